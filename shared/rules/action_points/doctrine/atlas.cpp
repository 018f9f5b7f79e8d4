#include "rules/action_points/doctrine/atlas.hpp"

#include "board/sight.hpp"
#include "rules/action_points/movement.hpp"

namespace setpiece::action_points {
namespace {

/// Further than a battle's marching. Beyond it the crow's flight will do.
constexpr int horizon = 48;

}  // namespace

Approach::Approach(const Setup& setup, Hex goal, Kind kind) : grid_(setup.grid()), goal_(goal) {
  const State empty;
  const Position at(setup, empty);
  const Base walker{.kind = kind};
  const Reach outwards =
      reach(setup.board(), {&goal, 1}, horizon, [&](Hex to, Direction back, Hex from) -> std::optional<int> {
        if (!setup.scenario->in_play(from)) return std::nullopt;
        // Those who cannot stand in the goal can still come up to it.
        const bool beside = to == goal && !can_stand(at, walker, goal);
        const Crossing crossing(at, from, opposite(back));
        if (!beside && !crossing.bar(at, walker).empty()) return std::nullopt;
        return setup.cost(kind, crossing.leaving(kind)).value_or(1);
      });
  costs_ = HexMap<int>(outwards.stops.size());
  for (const Reach::Stop& stop : outwards.stops) costs_[stop.hex] = stop.cost;
}

int Approach::from(Hex hex) const {
  const int* cost = costs_.find(hex);
  return cost != nullptr ? *cost : horizon + grid_.distance(hex, goal_);
}

Atlas& Atlas::of(const Setup& setup) {
  thread_local Atlas atlas;
  if (atlas.scenario_.owner_before(setup.scenario) || setup.scenario.owner_before(atlas.scenario_)) {
    atlas = {};
    atlas.scenario_ = setup.scenario;
  }
  return atlas;
}

const Approach& Atlas::approach(const Setup& setup, Hex goal, Kind kind) {
  const Kind like =
      is_vehicle(kind) ? Kind::Technical : (kind == Kind::Gun || kind == Kind::Mounted ? kind : Kind::Foot);
  return approaches_.try_emplace({goal, like}, setup, goal, like).first->second;
}

const std::vector<std::size_t>& Atlas::named(const Setup& setup, const std::string& name) {
  const auto [entry, fresh] = names_.try_emplace(name);
  if (fresh) entry->second = setup.scenario->units_named(name);
  return entry->second;
}

bool Atlas::in_sight(const Setup& setup, Hex from, Hex to) {
  const Axial apart = setup.grid().axial(to) - setup.grid().axial(from);
  if (std::max(std::abs(apart.q), std::abs(apart.r)) > remembered)
    return setpiece::in_sight(setup.board(), from, to);
  Line& line = lines_[from][at_index(apart.q + remembered) * span + at_index(apart.r + remembered)];
  if (line == Line::Unknown) line = setpiece::in_sight(setup.board(), from, to) ? Line::Clear : Line::Blocked;
  return line == Line::Clear;
}

}  // namespace setpiece::action_points
