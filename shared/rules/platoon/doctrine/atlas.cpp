#include "rules/platoon/doctrine/atlas.hpp"

#include "board/paths.hpp"

namespace setpiece::platoon {
namespace {

/// Further than a battle's marching. Beyond it the crow's flight will do.
constexpr int horizon = 60 * stride;

std::optional<int> effort(const Position& at, Gait gait, Hex to, const Way& way) {
  const Ground& ground = at.setup.ground(to);
  const int slog = stride + (ground.heavy && !way.road ? 3 : 0);
  if (gait == Gait::Wheels)
    return way.barred || way.obstacle || ground.building ? std::nullopt : std::optional(slog);
  const int going = slog + (ground.building ? 4 : 0) + (ground.cover == Cover::Open ? 3 : 0);
  if (!way.barred) return going + (way.obstacle ? (way.medium ? 12 : 5) : 0);
  const std::optional<int> opening = way.breachable ? breach_effort(gait) : std::nullopt;
  return opening ? std::optional(going + *opening) : std::nullopt;
}

}  // namespace

std::optional<int> breach_effort(Gait gait) {
  if (gait == Gait::Dynamite) return stride;
  return gait == Gait::Crowbars ? std::optional(4 * stride) : std::nullopt;
}

Approach::Approach(const Position& at, Hex goal, Gait gait) : grid_(at.setup.grid()), goal_(goal) {
  const Reach outwards = reach(
      at.setup.board(), {&goal, 1}, horizon, [&](Hex to, Direction back, Hex from) -> std::optional<int> {
        if (!at.setup.passable(from)) return std::nullopt;
        // Those who cannot stand in the goal can still come up to it.
        const bool beside = !at.setup.passable(to) || (gait == Gait::Wheels && at.distance(to, goal) <= 2);
        return beside ? stride : effort(at, gait, to, at.way(to, back));
      });
  costs_ = HexMap<int>(outwards.stops.size());
  for (const Reach::Stop& stop : outwards.stops) costs_[stop.hex] = stop.cost;
}

int Approach::from(Hex hex) const {
  const int* cost = costs_.find(hex);
  return cost != nullptr ? *cost : horizon + stride * grid_.distance(hex, goal_);
}

Atlas& Atlas::of(const Position& at) {
  thread_local Atlas atlas;
  const std::shared_ptr<const Scenario>& scenario = at.setup.scenario;
  const bool other = atlas.scenario_.owner_before(scenario) || scenario.owner_before(atlas.scenario_);
  if (other) atlas.names_.clear();
  if (other || atlas.wire_ != at.state.wire || atlas.breaches_ != at.state.breaches) {
    atlas.scenario_ = scenario;
    atlas.wire_ = at.state.wire;
    atlas.breaches_ = at.state.breaches;
    atlas.approaches_.clear();
    ++atlas.edition_;
  }
  return atlas;
}

const Approach& Atlas::approach(const Position& at, Hex goal, Gait gait) {
  return approaches_.try_emplace({goal, gait}, at, goal, gait).first->second;
}

bool Atlas::in_sight(const Position& at, Spot from, Spot to) {
  const auto number = [&](Spot spot) -> std::uint64_t {
    return 2 * at.setup.grid().index(spot.hex) + (spot.roof ? 1 : 0);
  };
  const std::uint64_t one = number(from);
  const std::uint64_t other = number(to);
  const std::uint64_t ends = std::min(one, other) << 32U | std::max(one, other);
  Line& line = lines_[ends * std::uint64_t{0x9e3779b97f4a7c15} >> (64U - line_bits)];
  if (line.ends != ends || line.edition != edition_) line = {ends, edition_, platoon::in_sight(at, from, to)};
  return line.clear;
}

const std::vector<std::size_t>& Atlas::named(const Setup& setup, const std::string& name) {
  const auto [entry, fresh] = names_.try_emplace(name);
  if (fresh) entry->second = setup.scenario->units_named(name);
  return entry->second;
}

}  // namespace setpiece::platoon
