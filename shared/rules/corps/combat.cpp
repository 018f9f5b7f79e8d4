#include "rules/corps/combat.hpp"

#include <fmt/format.h>

namespace setpiece::corps {
namespace {

/// That of the target's hexside which faces the hex. A shot through a corner meets the better of two.
Cover side_cover(const Position& at, Hex target, Hex from) {
  const Grid& grid = at.setup.grid();
  const auto along = [&](Direction direction) {
    return twice_dot(grid.step(direction), grid.axial(from) - grid.axial(target));
  };
  const std::int64_t most = along(std::ranges::max(directions, {}, along));
  Cover cover = Cover::None;
  for (const Direction direction : directions)
    if (along(direction) == most) cover = std::max(cover, at.setup.way(target, direction).cover);
  return cover;
}

/// Where a charger is, or will be, when it strikes.
Hex striking_from(const Position& at, UnitId id) {
  const Hex contact = at.unit(id).turn.contact;
  return contact == nowhere ? at.hex(id) : contact;
}

MeleeSide side_of(const Position& at, const Units& units) {
  MeleeSide side;
  for (const UnitId id : units) {
    side.units.push_back(at.fighter(id));
    // Rule 1.4: among buildings it does not matter how they were drawn up.
    if (at.in_buildings(id) && side.units.back().shape == Shape::Square)
      side.units.back().shape = Shape::Column;
    for (const UnitId leader : at.leaders_in(at.hex(id)))
      side.leader = side.leader || at.unit(leader).absent_until == 0;
  }
  return side;
}

bool in_contact(const Position& at, UnitId id, Hex with) {
  const auto charged_it = [&](UnitId other) { return at.unit(other).turn.charged == at.hex(id); };
  return at.unit(id).turn.charged == with || std::ranges::any_of(at.troops_in(with), charged_it);
}

}  // namespace

Why bar_fire(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (at.type(id).weapon == Weapon::None) return Refusal{"It has nothing to fire with.", "5.1"};
  if (unit.shape >= Shape::March)
    return Refusal{unit.shape == Shape::March ? "It cannot fire on the march." : "Limbered guns cannot fire.",
                   "5.1"};
  if (at.arm(id) == Arm::Artillery && unit.turn.moved)
    return Refusal{"Guns cannot fire in a turn in which they have moved.", "5.1"};
  return std::nullopt;
}

Why bar_shot(const Position& at, UnitId id, Hex to) {
  if (Why why = bar_fire(at, id)) return why;
  const Units there = at.troops_in(to);
  if (there.empty() || at.side(there.front()) == at.side(id))
    return Refusal{"Fire is at enemy troops.", "5.1"};
  const int range = at.setup.tables.range(at.type(id).weapon);
  if (const int hexes = at.distance(at.hex(id), to); hexes > range)
    return Refusal{fmt::format("That is {} hexes off, and its range is {}.", hexes, range), "5.1"};
  if (!at.faces(id, to)) return Refusal{"That is not in its front arc.", "5.1"};
  if (at.engaged(id) && !in_contact(at, id, to))
    return Refusal{"In contact, it can fire only at its opponents.", "5.1"};
  if (!at.sees(at.hex(id), to))
    return Refusal{"It cannot see that hex: higher ground, woods, buildings or a unit is in the way.", "5.2"};
  return std::nullopt;
}

Units fire_targets(const Position& at, UnitId id) {
  Units targets = at.troops_near(enemy(at.side(id)), at.hex(id), at.setup.tables.range(at.type(id).weapon));
  if (targets.empty() || bar_fire(at, id)) return {};
  // As bar_shot(), without its words.
  const bool engaged = at.engaged(id);
  std::erase_if(targets, [&](UnitId other) {
    const Hex to = at.hex(other);
    return !at.faces(id, to) || (engaged && !in_contact(at, id, to)) || !at.sees(at.hex(id), to);
  });
  return targets;
}

std::optional<UnitId> usual_target(const Position& at, UnitId id) {
  const Units targets = fire_targets(at, id);
  if (targets.empty()) return std::nullopt;
  if (targets.size() == 1) return targets.front();
  return std::ranges::max(targets, {}, [&](UnitId target) {
    const Volley volley = at.setup.tables.volley(fire_case(at, id, target), at.numbers);
    return std::tuple(volley.dice * volley.need * (at.engaged(target) ? 2 : 1),
                      -at.distance(at.hex(id), at.hex(target)), -at.unit(target).bp, at.hex(target),
                      at.arm(target) != Arm::Artillery);
  });
}

FireCase fire_case(const Position& at, UnitId firer, UnitId target) {
  const Hex to = at.hex(target);
  const Ground ground = at.setup.ground(to);
  return {.firer = at.fighter(firer),
          .firer_built_up = at.in_buildings(firer),
          .target = at.fighter(target),
          .hits_taken = at.unit(target).hits,
          .hexes = at.distance(at.hex(firer), to),
          .flank = at.flanked_from(target, at.hex(firer)),
          .covers = {ground.cover, ground.redoubt ? Cover::Redoubt : Cover::None,
                     side_cover(at, to, at.hex(firer))}};
}

CombatSheet fire_sheet(const Position& at, UnitId firer, UnitId target) {
  CombatSheet sheet = at.setup.tables.sheet(fire_case(at, firer, target), at.numbers);
  sheet.title = fmt::format("{} fires at {}", at.labels({firer}), at.labels({target}));
  sheet.side = at.side(firer);
  for (Pool& pool : sheet.pools) pool.side = sheet.side;
  return sheet;
}

std::vector<Hex> melee_hexes(const Position& at) {
  std::vector<Hex> hexes;
  for (const Unit& unit : at.state.units)
    if (unit.turn.charged != nowhere) add_once(hexes, unit.turn.charged);
  std::ranges::sort(hexes);
  return hexes;
}

Units melee_attackers(const Position& at, Hex hex) {
  Units attackers = at.chargers(hex);
  std::ranges::stable_sort(attackers, std::greater{}, [&](UnitId id) { return at.unit(id).bp; });
  return attackers;
}

MeleeCase melee_case(const Position& at, Hex hex) {
  const Units attackers = melee_attackers(at, hex);
  const Ground ground = at.setup.ground(hex);
  const Tables& tables = at.setup.tables;
  // A hexside counts only if every attacker must cross one.
  int lined = tables.melee_cover(Cover::Fortified);
  for (const UnitId id : attackers)
    lined = std::min(lined, tables.melee_cover(side_cover(at, hex, striking_from(at, id))));
  return {.attacker = side_of(at, attackers),
          .defender = side_of(at, at.troops_in(hex)),
          .cover = std::max({tables.melee_cover(ground.cover),
                             ground.redoubt ? tables.melee_cover(Cover::Redoubt) : 0, lined}),
          .flank = std::ranges::any_of(attackers, [&](UnitId id) { return at.unit(id).turn.flank; })};
}

CombatSheet melee_sheet(const Position& at, Hex hex) {
  const Units attackers = melee_attackers(at, hex);
  CombatSheet sheet = melee_sheet(melee_case(at, hex), at.numbers, true);
  sheet.title = "Melee at " + at.place_name(hex);
  sheet.basis =
      fmt::format("{} against {}. {}", at.labels(attackers), at.labels(at.troops_in(hex)), sheet.basis);
  sheet.side = sheet.pools.front().side = at.side(attackers.front());
  sheet.pools.back().side = enemy(sheet.side);
  return sheet;
}

bool may_form_square(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (!unit.present() || at.arm(id) != Arm::Infantry || unit.turn.tested || unit.turn.charged != nowhere ||
      at.all_round(id))
    return false;
  return std::ranges::any_of(at.chargers(unit.hex), [&](UnitId charger) {
    return at.arm(charger) == Arm::Cavalry && at.unit(charger).turn.contact != nowhere;
  });
}

int square_need(const Position& at, UnitId id) {
  bool near = false;
  bool flank = false;
  for (const UnitId charger : at.chargers(at.hex(id))) {
    if (at.arm(charger) != Arm::Cavalry) continue;
    near = near || at.distance(at.hex(charger), at.hex(id)) <= at.numbers.short_charge;
    flank = flank || at.unit(charger).turn.flank;
  }
  return square_need(at.type(id).cv, near, at.unit(id).shape == Shape::Line, flank);
}

OrderCase order_case(const Position& at, CorpsId id, Task task) {
  const std::optional<UnitId> sender = at.commander(at.type(id).side);
  const std::optional<UnitId> receiver = at.figurehead(id);
  return {at.rating(sender), at.rating(at.leader(id)),
          sender && receiver ? std::optional(at.distance(at.hex(*sender), at.hex(*receiver))) : std::nullopt,
          at.corps(id).order.task == Task::Reserve || task == Task::Retreat};
}

}  // namespace setpiece::corps
