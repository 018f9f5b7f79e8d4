#include "rules/siege/movement.hpp"

namespace setpiece::siege {

Front::Front(const Position& position, Side side)
    : at_(position),
      side_(side),
      spots_(position.state.units.size() + 4 * position.setup.armies[enemy(side)].size()) {
  for (const UnitId id : at_.setup.armies[side])
    if (at_.unit(id).place == Place::Map) ++spots_[at_.unit(id).hex].friends;
  for (const UnitId id : at_.setup.armies[enemy(side)]) {
    const Unit& unit = at_.unit(id);
    if (unit.place != Place::Map) continue;
    ++spots_[unit.hex].enemies;
    for (const Direction direction : directions) {
      const Passage passage = at_.setup.passage(unit.hex, direction, Arm::Infantry);
      Spot& next = spots_[at_.grid().neighbour(unit.hex, direction)];
      next.beside_enemy = true;
      next.zone = next.zone || (!unit.disorganised && (!passage.river || passage.bridged));
    }
  }
  if (!at_.campaign() || side != at_.setup.besieger) return;
  for (const Work& work : at_.state.works)
    if (work.strongpoint() && work.side != side)
      for (const Hex hex : at_.grid().within(work.hex, 2)) ++spots_[hex].posts_near;
}

Front::Spot Front::spot(Hex hex) const {
  const Spot* found = spots_.find(hex);
  return found != nullptr ? *found : Spot{};
}

std::optional<WorkKind> Front::work_of(Side holder, Hex hex) const {
  const Work* work = at_.work(hex);
  return work != nullptr && work->side == holder ? std::optional(work->kind) : std::nullopt;
}

bool Front::in_enemy_zone(Hex hex) const {
  if (!spot(hex).zone) return false;
  // Rule 13.1.
  return at_.campaign() ? !work_of(side_, hex) : work_of(side_, hex) != WorkKind::Strongpoint;
}

bool Front::halts(Hex hex) const {
  return in_enemy_zone(hex) || (at_.campaign() && at_.holds(enemy(side_), hex));
}

bool Front::open(Hex hex) const {
  if (has_enemy(hex) || (in_enemy_zone(hex) && spot(hex).friends == 0)) return false;
  return work_of(enemy(side_), hex).value_or(WorkKind::Strongpoint) == WorkKind::Strongpoint;
}

bool Front::in_crossfire(Hex hex) const {
  return posts_near(hex) > 1 && at_.work(hex) == nullptr && !at_.setup.ground(hex).refuge;
}

bool Front::wired_off(Hex from, Hex to) const {
  constexpr int covering_distance = 3;
  if (posts_near(to) == 0) return false;
  if (in_crossfire(to)) return true;
  if (work_of(enemy(side_), to) != WorkKind::Strongpoint || work_of(side_, from)) return false;
  return std::ranges::any_of(at_.setup.armies[enemy(side_)], [&](UnitId id) {
    return at_.unit(id).place == Place::Map && at_.grid().distance(at_.unit(id).hex, to) <= covering_distance;
  });
}

std::optional<int> Front::cost(Hex from, Direction direction, Hex to, Arm arm) const {
  const Passage passage = at_.setup.passage(from, direction, arm);
  if (!passage.cost || arm == Arm::Tanks || *passage.cost <= at_.state.numbers.trench_cost)
    return passage.cost;
  // Rule 4.2. A sap makes rough ground easy, but does not bridge a river.
  const bool sap = work_of(side_, to).value_or(WorkKind::Strongpoint) != WorkKind::Strongpoint;
  return sap && !passage.river ? std::min(*passage.cost, at_.state.numbers.trench_cost) : passage.cost;
}

Reach Front::reach(UnitId id, Hex goal) const {
  const Unit& unit = at_.unit(id);
  const int left = at_.allowance(id) - unit.spent;
  Reach found = reach_until(
      at_.setup.board(), unit.hex, left,
      [&](Hex from, Direction direction, Hex to) -> std::optional<int> {
        if (has_enemy(to) || (from != unit.hex && halts(from)) || wired_off(from, to)) return std::nullopt;
        const std::optional<int> step = cost(from, direction, to, at_.type(id).arm);
        // Rule 4.1. A unit can always move one hex.
        return step && from == unit.hex && unit.spent == 0 ? std::min(*step, left) : step;
      },
      [goal](Hex hex) { return hex == goal; });
  for (Reach::Stop& stop : found.stops) stop.may_end = stop.hex != unit.hex && has_room(stop.hex);
  return found;
}

bool Front::can_move(UnitId id) const {
  if (bar_move(at_, id)) return false;
  const Unit& unit = at_.unit(id);
  for (const Direction direction : directions) {
    const Hex next = at_.grid().neighbour(unit.hex, direction);
    const std::optional<int> step = cost(unit.hex, direction, next, at_.type(id).arm);
    if (step && has_room(next) && !wired_off(unit.hex, next) &&
        (unit.spent == 0 || unit.spent + *step <= at_.allowance(id)))
      return true;
  }
  return std::ranges::any_of(reach(id).stops, &Reach::Stop::may_end);
}

Barred Front::bar_destination(UnitId id, Hex hex) const {
  if (!at_.setup.scenario->in_play(hex)) return Bar{"That hex is outside the battlefield.", ""};
  if (hex == at_.unit(id).hex) return Bar{"It is there already.", ""};
  if (has_enemy(hex))
    return Bar{"The enemy holds that hex. Move next to it, and take it in the assault phase.", "4.3"};
  if (!has_room(hex)) return Bar{"That hex has no room for another unit.", "4.3"};
  if (reach(id, hex).stops.back().hex == hex) return std::nullopt;
  if (in_crossfire(hex))
    return Bar{"That ground is swept from two strongpoints. It can be entered only by digging.", "13.1"};
  if (wired_off(nowhere, hex))
    return Bar{
        "While the garrison is within three hexes, an empty strongpoint is entered only from one of your "
        "works.",
        "13.1"};

  const int left = at_.allowance(id) - at_.unit(id).spent;
  const StepCost ignoring_crossfire = [&](Hex from, Direction direction, Hex to) {
    return has_enemy(to) || (from != at_.unit(id).hex && halts(from))
               ? std::nullopt
               : cost(from, direction, to, at_.type(id).arm);
  };
  if (at_.campaign() &&
      setpiece::reach(at_.setup.board(), {&at_.unit(id).hex, 1}, left, ignoring_crossfire).find(hex) !=
          nullptr)
    return Bar{"The way there is swept from two strongpoints, and needs a trench.", "13.1"};
  const auto within = [&](Arm arm, bool through_enemy) {
    return setpiece::reach(at_.setup.board(), {&at_.unit(id).hex, 1}, left,
                           [&](Hex from, Direction direction, Hex to) {
                             return through_enemy || !has_enemy(to) ? cost(from, direction, to, arm)
                                                                    : std::nullopt;
                           })
               .find(hex) != nullptr;
  };
  if (within(at_.type(id).arm, false))
    return at_.campaign() ? Bar{"A unit must stop when it enters an enemy zone of control or work.", "13.1"}
                          : Bar{"A unit must stop when it enters an enemy zone of control.", "4.4"};
  if (within(at_.type(id).arm, true)) return Bar{"The enemy bars the way.", "4.3"};
  if (within(Arm::Infantry, false))
    return Bar{"Tanks need a road through jungle or swamp, and a bridge or ford over water.", "4.2"};
  return Bar{"That is further than the unit's movement points will take it.", "4.1"};
}

bool Front::surrounded(Hex hex) const {
  const StepCost line = [this](Hex from, Direction direction, Hex to) {
    return open(to) ? cost(from, direction, to, Arm::Infantry) : std::nullopt;
  };
  return path_to_nearest(at_.setup.board(), hex, line, [this](Hex place) { return is_source(place); })
      .empty();
}

Reach Front::supply_lines(std::vector<Hex> sources, int length) const {
  std::erase_if(sources, [this](Hex hex) { return !safe(hex); });
  return setpiece::reach(at_.setup.board(), sources, length, [this](Hex from, Direction direction, Hex to) {
    return safe(to) ? cost(from, direction, to, Arm::Infantry) : std::nullopt;
  });
}

bool Front::reaches_rear(Hex hex) const {
  const StepCost line = [this](Hex from, Direction direction, Hex to) {
    return safe(to) ? cost(from, direction, to, Arm::Infantry) : std::nullopt;
  };
  return !path_to_nearest(at_.setup.board(), hex, line, [this](Hex place) {
            return at_.setup.ground(place).refuge || is_source(place);
          }).empty();
}

bool Front::is_source(Hex hex) const {
  const std::vector<Hex>& sources = at_.setup.supply[side_];
  if (!sources.empty()) return has(sources, hex);
  return std::ranges::any_of(directions, [&](Direction direction) {
    return !at_.setup.scenario->in_play(at_.grid().neighbour(hex, direction));
  });
}

std::vector<Hex> Front::rout_path(UnitId id) const {
  if (at_.factors(id).move == 0) return {};
  const Hex start = at_.unit(id).hex;
  const StepCost flight = [&](Hex from, Direction direction, Hex to) {
    return safe(to) ? cost(from, direction, to, at_.type(id).arm) : std::nullopt;
  };
  return path_to_nearest(at_.setup.board(), start, flight, [&](Hex hex) {
    return at_.setup.ground(hex).refuge && !beside_enemy(hex) && (hex == start || has_room(hex));
  });
}

bool Front::may_withdraw(UnitId id, Hex to) const {
  return at_.factors(id).move > 0 && can_enter(at_, id, to) && safe(to) && has_room(to);
}

Hex Front::entry_near(Hex hex, Arm arm) const {
  const std::vector<Hex> path = path_to_nearest(
      at_.setup.board(), hex,
      [&](Hex from, Direction direction, Hex to) { return cost(from, direction, to, arm); },
      [this](Hex place) { return has_room(place); });
  return path.empty() ? nowhere : path.back();
}

Barred bar_move(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (unit.place != Place::Map) return Bar{"It is not on the map.", ""};
  if (at.factors(id).move == 0) return Bar{"It is dug in, and never moves.", "4.5"};
  if (unit.disorganised) return Bar{"A disorganised unit cannot move.", "8.2"};
  if (unit.dug) return Bar{"It has been digging, and cannot move before the second night.", "12.1"};
  if (unit.fired) return Bar{"It has fired in this impulse, so it cannot move.", "5.1"};
  if (unit.spent >= at.allowance(id))
    return at.campaign()
               ? Bar{"It has no movement left, or has stopped in an enemy zone of control or work.", "13.1"}
               : Bar{"It has no movement left, or has stopped in an enemy zone of control.", "4.1"};
  return std::nullopt;
}

bool can_enter(const Position& at, UnitId id, Hex hex) {
  if (!at.adjacent(id, hex)) return false;
  const Hex from = at.unit(id).hex;
  return at.setup.passage(from, *at.grid().direction(from, hex), at.type(id).arm).cost.has_value();
}

}  // namespace setpiece::siege
