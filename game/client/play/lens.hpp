// Which of the rule set's overlays lies on the map. It is worked out only while it is shown.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/play/tabletop.hpp"

namespace setpiece::client {

class Lens {
 public:
  /// Call it after the tabletop may have changed. While play is being shown, the last picture stays.
  void update(const Tabletop& tabletop);

  /// For their names and help. Only the one that is shown is sure to be up to date.
  [[nodiscard]] const std::vector<Overlay>& all() const { return overlays_; }
  /// Null if none is.
  [[nodiscard]] const Overlay* shown() const;
  /// Shows that one or, if it is shown already, none.
  void toggle(std::size_t which);

 private:
  std::vector<Overlay> overlays_;
  std::optional<std::size_t> chosen_;
  std::optional<View> view_;  ///< That they were worked out from.
  int stop_ = -1;
};

}  // namespace setpiece::client
