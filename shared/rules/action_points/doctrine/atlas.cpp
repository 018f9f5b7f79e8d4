#include "rules/action_points/doctrine/atlas.hpp"

#include "board/sight.hpp"
#include "rules/action_points/movement.hpp"

namespace setpiece::action_points {
namespace {

/// Further than a battle's marching.
constexpr int horizon = 48;

}  // namespace

int Approach::from(Hex hex) const {
  return known_.from(setup_.board(), hex, [this](Hex to, Direction back, Hex from) -> std::optional<int> {
    static const State empty;
    if (!setup_.scenario->in_play(from)) return std::nullopt;
    const Position at(setup_, empty);
    const Base walker{.kind = kind_};
    // Those who cannot stand in the goal can still come up to it.
    const bool beside = to == known_.goal() && !can_stand(at, walker, to);
    const Crossing crossing(at, from, opposite(back));
    if (!beside && !crossing.bar(at, walker).empty()) return std::nullopt;
    return setup_.cost(kind_, crossing.leaving(kind_)).value_or(1);
  });
}

Atlas& Atlas::of(const Setup& setup) {
  thread_local Atlas atlas;
  if (atlas.scenario_.owner_before(setup.scenario) || setup.scenario.owner_before(atlas.scenario_)) {
    atlas = {};
    atlas.scenario_ = setup.scenario;
  }
  return atlas;
}

Approach Atlas::approach(const Setup& setup, Hex goal, Kind kind) {
  const Kind like =
      is_vehicle(kind) ? Kind::Technical : (kind == Kind::Gun || kind == Kind::Mounted ? kind : Kind::Foot);
  return {setup, like, approaches_.try_emplace({goal, like}, goal, 1, horizon).first->second};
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
