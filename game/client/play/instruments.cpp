#include "client/play/instruments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/sight.hpp"

namespace setpiece::client {

Sighting sighting(const Tabletop& tabletop, Hex from, Hex to) {
  const Board& board = tabletop.scenario().board;
  const int hexes = board.grid().distance(from, to);
  const std::string distance = fmt::format("{} {} ({} m)", hexes, hexes == 1 ? "hex" : "hexes",
                                           std::int64_t{hexes} * board.metres_a_hex);
  const View view = tabletop.match().view(tabletop.commander().value_or(Side::First));
  if (const std::optional<SightLine> line = view.sight(from, to))
    return {line->clear, distance + (line->clear ? ", in sight" : ", out of sight. " + line->why)};
  const bool clear = in_sight(board, from, to);
  return {clear, distance + (clear ? ", and the ground leaves it in sight"
                                   : ", out of sight. The ground is in the way.")};
}

std::optional<Overlay> arc_of(const Tabletop& tabletop, Handle unit) {
  const SceneCounter* counter = tabletop.scene().find(unit);
  if (counter == nullptr || tabletop.waiting() == Waiting::Play) return std::nullopt;
  return tabletop.match().view(tabletop.viewer().value_or(counter->side)).field_of_fire(unit);
}

bool has_fronts(const Scene& scene) {
  return std::ranges::any_of(scene.counters,
                             [](const SceneCounter& counter) { return counter.facing || counter.shape; });
}

}  // namespace setpiece::client
