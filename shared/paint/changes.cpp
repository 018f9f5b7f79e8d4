#include "paint/changes.hpp"

#include <map>
#include <tuple>

#include "paint/buildings.hpp"
#include "paint/features.hpp"
#include "paint/markers.hpp"

namespace setpiece::paint {
namespace {

/// Beyond a changed hex, as far as its slopes, their shade and the trees on them can differ.
constexpr double land_reach = 4;
/// Lines and the lattice of the land keep a width of some pixels however small the hexes are.
constexpr double least_pixels = 16;

bool same_looks(const Scenario& a, const Scenario& b) {
  const auto terrain = [](const TerrainKind& kind) { return std::pair(kind.colour, kind.pattern); };
  const auto feature = [](const FeatureKind& kind) { return std::pair(kind.colour, kind.style); };
  // A kind at the end of a list shows only in the hexes that were changed to it, or from it.
  const auto agree = [](const auto& first, const auto& second, auto look) {
    const auto [ours, theirs] = std::ranges::mismatch(first, second, {}, look, look);
    return ours == first.end() || theirs == second.end();
  };
  return a.board.grid() == b.board.grid() && is_close_up(a.board) == is_close_up(b.board) &&
         a.window == b.window && agree(a.board.terrain_kinds, b.board.terrain_kinds, terrain) &&
         agree(a.board.feature_kinds, b.board.feature_kinds, feature) &&
         std::ranges::equal(a.sides.values, b.sides.values, {}, &Army::colour, &Army::colour);
}

/// The styles of the features that one board has on some hexside of the block, and the other lacks.
unsigned changed_styles(const Board& before, const Board& after, HexRect block) {
  const auto& kinds = std::max(before.feature_kinds, after.feature_kinds,
                               [](const auto& a, const auto& b) { return a.size() < b.size(); });
  unsigned styles = 0;
  for_each_in(block, [&](Hex hex) {
    for (const Direction way : directions) {
      const FeatureSet was = before.features({hex, way});
      const FeatureSet is = after.features({hex, way});
      for (std::size_t i = 0; was != is && i < kinds.size(); ++i) {
        const auto id = static_cast<FeatureId>(i);
        if (was.has(id) != is.has(id)) styles |= 1U << static_cast<unsigned>(kinds[i].style);
      }
    }
  });
  return styles;
}

}  // namespace

void Changes::compare(const Scenario& before, const Scenario& after) {
  everything_ = everything_ || !same_looks(before, after);
  if (everything_) return;
  for (const HexRect block : after.board.differences(before.board)) {
    const unsigned styles = changed_styles(before.board, after.board, block);
    // A runway is straightened from end to end, however long it is.
    if ((styles & 1U << static_cast<unsigned>(FeatureStyle::Runway)) != 0) everything_ = true;
    const Box bounds = after.board.grid().bounds(block);
    areas_.push_back(grown(bounds, styles != 0 ? feature_reach : land_reach));
    // A roof depends on the whole of its building.
    for (const Board* board : {&before.board, &after.board}) {
      for (const Building& building : buildings_in(*board, grown(bounds, 1))) {
        for (const Hex hex : building.hexes) {
          if (!bounds.contains(board->grid().centre(hex)) && !building.sprawling)
            areas_.push_back(box_round(board->grid().centre(hex), {3.2, 3.2}));
        }
      }
    }
  }
}

void Changes::compare(const Grid& grid, std::span<const SceneMarker> before,
                      std::span<const SceneMarker> after) {
  using Look = std::tuple<Hex, MarkerLook, std::optional<Side>, int, int, std::optional<Direction>>;
  std::map<Look, int> balance;
  for (const SceneMarker& marker : before)
    --balance[{marker.hex, marker.look, marker.side, marker.level, marker.damage, marker.edge}];
  for (const SceneMarker& marker : after)
    ++balance[{marker.hex, marker.look, marker.side, marker.level, marker.damage, marker.edge}];
  for (const auto& [look, count] : balance) {
    if (count != 0) areas_.push_back(grown(box_round(grid.centre(std::get<Hex>(look)), {}), marker_reach));
  }
}

bool Changes::touch(Box area, double scale) const {
  const Box near = grown(area, least_pixels / scale);
  return everything_ || std::ranges::any_of(areas_, [&](Box changed) { return overlap(changed, near); });
}

std::optional<Point> Changes::focus() const {
  if (everything_ || areas_.empty()) return std::nullopt;
  return areas_.front().centre();
}

}  // namespace setpiece::paint
