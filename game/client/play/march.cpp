#include "client/play/march.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace setpiece::client {
namespace {

/// 2 for a fort or a jump-off point of the side's own, 1 for its trench, and 0 for anywhere else.
int shelter(const Scene& scene, Side side, Hex hex) {
  for (const SceneMarker& marker : scene.markers) {
    if (marker.hex != hex || marker.side != side) continue;
    if (marker.look == MarkerLook::Fort || marker.look == MarkerLook::JumpOff) return 2;
    if (marker.look == MarkerLook::Trench) return 1;
  }
  return 0;
}

/// Of the hexes in reach that are nearest the goal, the best sheltered and then the cheapest; nowhere unless
/// that is nearer than `range`.
Hex best_stop(const Match& match, Side side, const Reach& reach, Hex goal, int range) {
  const Grid& grid = match.scenario()->board.grid();
  const Scene& scene = match.scenes()[side];
  Hex best = nowhere;
  for (const Reach::Stop& stop : reach.stops) {
    const int left = grid.distance(stop.hex, goal);
    if (!stop.may_end || left > range) continue;
    if (left == range && (best == nowhere || shelter(scene, side, stop.hex) <= shelter(scene, side, best)))
      continue;
    best = stop.hex;
    range = left;
  }
  return best;
}

/// Those sent to a fort of their own that find it full take another this near, rather than stand outside.
constexpr int overflow_range = 3;

/// The side's fort nearest the goal that the unit is in or can enter; nowhere unless the goal is one too.
Hex nearest_fort(const Match& match, Side side, const Reach& reach, Hex from, Hex goal) {
  const Grid& grid = match.scenario()->board.grid();
  Hex best = nowhere;
  std::pair least{overflow_range + 1, false};
  bool to_fort = false;
  for (const SceneMarker& fort : match.scenes()[side].markers) {
    if (fort.look != MarkerLook::Fort || fort.side != side) continue;
    to_fort = to_fort || fort.hex == goal;
    const Reach::Stop* stop = reach.find(fort.hex);
    const std::pair rank{grid.distance(fort.hex, goal), fort.hex != from};
    if (rank >= least || (fort.hex != from && (stop == nullptr || !stop->may_end))) continue;
    best = fort.hex;
    least = rank;
  }
  return to_fort ? best : nowhere;
}

}  // namespace

Marched march_towards(Tabletop& tabletop, std::span<const Handle> units, Hex goal) {
  if (auto busy = tabletop.busy()) return {.refusal = std::move(busy)};
  const Match& match = tabletop.match();
  const Grid& grid = tabletop.scenario().board.grid();
  const Side side = tabletop.view()->side();
  std::vector<std::pair<int, Handle>> column;
  for (const Handle unit : units) {
    const SceneCounter* counter = tabletop.offered_counter(unit);
    if (counter != nullptr && counter->hex != nowhere)
      column.emplace_back(grid.distance(counter->hex, goal), unit);
  }
  std::ranges::sort(column);

  const Situation then = match.scenes()[side].situation;
  const std::size_t before = match.journal().size();
  auto waiting = column.begin();
  std::optional<Refusal> refusal = tabletop.act_in_turn([&]() -> std::optional<Action> {
    // The last possible move may have ended the phase.
    const Situation& now = match.scenes()[side].situation;
    if (now.turn != then.turn || now.phase != then.phase || now.when != then.when) return std::nullopt;
    const View view = match.view(side);
    const Offer offer(view.options());
    while (waiting != column.end()) {
      const auto [range, unit] = *waiting++;
      if (!offer.can_move(unit)) continue;
      Action action = offer.find(unit)->moves.front().action;
      const Reach reach = view.reach(unit);
      const Hex from = match.scenes()[side].find(unit)->hex;
      action.hex = nearest_fort(match, side, reach, from, goal);
      if (action.hex == nowhere) action.hex = best_stop(match, side, reach, goal, range);
      if (action.hex != nowhere && action.hex != from) return action;
    }
    return std::nullopt;
  });
  return {static_cast<int>(column.size()), static_cast<int>(match.journal().size() - before),
          std::move(refusal)};
}

}  // namespace setpiece::client
