// The tileset that goes with an exported map: terrain, then heights, then pieces, each from a new row.
#pragma once

#include "engine/rule_set.hpp"
#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

/// It refers to the scenario, which must outlive it.
class TileSheet {
 public:
  /// Throws BadInput if the board has too many kinds of terrain for one image.
  TileSheet(const Scenario& scenario, const RuleSet& rules);

  [[nodiscard]] Gid terrain(TerrainId id) const {
    const auto at = static_cast<std::uint32_t>(id);
    return Gid{at < scenario_.board.terrain_kinds.size() ? at + 1 : 0};
  }
  [[nodiscard]] Gid height(int level) const {
    return static_cast<Gid>(level > 0 ? first_height_ + level : 0);
  }
  [[nodiscard]] Gid flag(std::optional<Side> holder) const;
  /// Of one of Scenario::units; none if it has no counter, or there are too many to paint.
  [[nodiscard]] Gid unit(std::size_t at) const { return units_[at]; }
  /// Of one of Scenario::markers; likewise.
  [[nodiscard]] Gid marker(std::size_t at) const { return markers_[at]; }

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const;
  [[nodiscard]] std::string png() const;

 private:
  const Scenario& scenario_;
  int columns_ = 0;
  int first_height_ = 0;
  int first_flag_ = 0;
  std::vector<SceneMarker> marker_looks_;
  std::vector<SceneCounter> faces_;
  std::vector<Gid> units_;
  std::vector<Gid> markers_;
};

}  // namespace setpiece::tiled
