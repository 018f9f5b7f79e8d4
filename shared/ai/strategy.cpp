#include "ai/strategy.hpp"

#include <algorithm>
#include <cstdlib>

namespace setpiece::ai {
namespace {

const Order* script_for(const Strategy& strategy, Handle unit) {
  auto found = std::ranges::find(strategy.scripts, unit, &Order::unit);
  if (found == strategy.scripts.end())
    found = std::ranges::find(strategy.scripts, Handle::None, &Order::unit);
  return found == strategy.scripts.end() ? nullptr : &*found;
}

}  // namespace

Brief::Brief(const Match& match, Side side)
    : doctrine(match.rules().doctrine.get()),
      enemy_doctrine(doctrine),
      grid(match.scenario()->board.grid()),
      objectives(match.scenario()->objectives),
      last_turn(match.scenario()->calendar.turns),
      effort(match.seat(side).effort) {}

Brief Brief::seasoned() const {
  Brief other = *this;
  other.doctrine = &doctrine->seasoned();
  return other;
}

Plan plan_under(const Strategy& strategy, const View& view, const Brief& brief, const Ledger& ledger) {
  Plan plan = std::move(brief.doctrine->plans(view, strategy.variant + 1).back());
  for (Order& order : plan.orders) {
    const Order* script = script_for(strategy, order.unit);
    if (script == nullptr || script->stance == Stance::Free) continue;
    const auto objective = std::ranges::find(brief.objectives, script->goal, &Objective::hex);
    const bool taken = objective != brief.objectives.end() &&
                       ledger.holders[objective - brief.objectives.begin()] == view.side();
    order = {order.unit, script->stance == Stance::Attack && taken ? Stance::Hold : script->stance,
             script->goal};
  }
  return plan;
}

Hex place_of(const Scene& scene, Handle unit) {
  if (const SceneCounter* counter = scene.find(unit)) return counter->hex;
  for (const SceneCounter& counter : scene.counters)
    if (std::ranges::count(counter.shares, unit, &Share::unit) > 0) return counter.hex;
  return nowhere;
}

std::vector<Order> standing_still(const Scene& scene, std::span<const Order> units, Stance stance) {
  std::vector<Order> scripts;
  for (const Order& order : units)
    if (const Hex hex = place_of(scene, order.unit); hex != nowhere)
      scripts.push_back({order.unit, stance, hex});
  return scripts;
}

std::vector<Hex> likeliest_objectives(const Scene& scene, const Brief& brief, const Ledger& ledger,
                                      Side side) {
  std::vector<std::tuple<bool, int, Hex>> ranked;
  ranked.reserve(brief.objectives.size());
  for (std::size_t at = 0; at < brief.objectives.size(); ++at) {
    int distances = 0;
    for (const SceneCounter& counter : scene.counters)
      if (counter.side == side && counter.hex != nowhere)
        distances += brief.grid.distance(counter.hex, brief.objectives[at].hex);
    ranked.emplace_back(ledger.holders[at] == side, distances, brief.objectives[at].hex);
  }
  std::ranges::sort(ranked);
  std::vector<Hex> hexes(ranked.size());
  std::ranges::transform(ranked, hexes.begin(), [](const auto& each) { return std::get<Hex>(each); });
  return hexes;
}

}  // namespace setpiece::ai
