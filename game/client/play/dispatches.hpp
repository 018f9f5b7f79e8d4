// Sums up, each time that a person has the game back, what happened while they did not.
#pragma once

#include <cstddef>
#include <vector>

#include "client/play/summary.hpp"
#include "client/play/tabletop.hpp"

namespace setpiece::client {

class Dispatches {
 public:
  explicit Dispatches(const Tabletop& tabletop);

  /// Call it after the tabletop may have changed.
  void update(const Tabletop& tabletop);
  /// The latest summary for the viewer. Someone who sees everything gets none.
  [[nodiscard]] const std::vector<SummaryLine>& lines(const Tabletop& tabletop) const;
  /// Whether nothing has been done since it was made.
  [[nodiscard]] bool fresh(const Tabletop& tabletop) const;

 private:
  /// The side's last decision outside a fight.
  struct Mark {
    std::size_t entries = 0;
    Scene scene;
    int errands_run = 0;
    std::vector<SummaryLine> lines;
    bool fresh = false;
  };

  PerSide<Mark> marks_;
};

}  // namespace setpiece::client
