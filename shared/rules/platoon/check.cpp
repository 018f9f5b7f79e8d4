// The faults that only the platoon rules can find in a scenario.
#include <fmt/format.h>

#include <map>

#include "rules/platoon/platoon.hpp"
#include "rules/platoon/position.hpp"

namespace setpiece::platoon {
namespace {

/// Empty if there is nothing wrong.
using Flaw = std::string;

bool weapon_suits(const UnitType& type) {
  if (type.kind == Kind::MachineGun || type.kind == Kind::ArmouredCar)
    return type.weapon >= Weapon::PotatoDigger && type.weapon <= Weapon::TripodMg;
  return type.kind == Kind::Gun ? type.weapon >= Weapon::DynamiteGun : is_small_arm(type.weapon);
}

Flaw flaw_of_counter(const UnitType& type) {
  const std::string_view kind = kind_names[at_index(type.kind)];
  if (!weapon_suits(type))
    return fmt::format("has kind=\"{}\", which cannot have weapon=\"{}\"", kind,
                       weapon_names[at_index(type.weapon)]);
  if ((type.kind == Kind::Motorcar || type.kind >= Kind::Leader) && type.steps != 1)
    return fmt::format("has kind=\"{}\", which is one man, so it has one step", kind);
  if (type.kind > Kind::ArmouredCar && type.kind != Kind::Leader && type.rank != Rank::None)
    return fmt::format("has kind=\"{}\", which has no leader", kind);
  if (type.kind != Kind::Leader && type.men() < 1) return "needs a step for each man, and one for its leader";
  if (type.horses && type.kind >= Kind::ArmouredCar && type.kind <= Kind::Aircraft)
    return "has an engine, so it cannot have horses";
  return {};
}

Flaw flaw_of_place(const Setup& setup, const UnitType& type, const Placement& unit) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().placement_fields, unit.fields, id);
  };
  if (value("dynamite") + value("dynamite-boys") > 0 && type.kind != Kind::Section)
    return "is no section, so it cannot have dynamite";
  if (unit.hex == nowhere || type.kind == Kind::Aircraft) return {};
  const std::string label = setup.grid().label(unit.hex);
  if (!setup.passable(unit.hex)) return fmt::format("is in {}, which cannot be entered", label);
  if (setup.ground(unit.hex).building && type.kind >= Kind::Gun && type.kind <= Kind::Motorcar)
    return fmt::format("is in {}, but guns and cars cannot enter a building", label);
  return {};
}

void check_units(const Setup& setup, Faults& faults) {
  const std::vector<Placement>& units = setup.scenario->units;
  std::map<Hex, std::vector<const UnitType*>> stacks;
  for (std::size_t at = 0; at < units.size(); ++at) {
    const Placement& unit = units[at];
    const UnitType& type = setup.types[at];
    const auto error = [&](const Flaw& flaw) {
      if (!flaw.empty()) faults.error(unit.source.origin, fmt::format("unit \"{}\" {}", unit.counter, flaw));
    };
    error(flaw_of_counter(type));
    error(flaw_of_place(setup, type, unit));
    if (unit.hex == nowhere || !unit.there_from_start() || type.kind == Kind::Aircraft) continue;
    for (const UnitType* other : stacks[unit.hex]) {
      if (other->side != type.side)
        error(fmt::format("shares {} with the enemy", setup.grid().label(unit.hex)));
      else if (std::max(type.kind, other->kind) <= Kind::ArmouredCar)
        error(fmt::format("overstacks {}: a hex holds one team", setup.grid().label(unit.hex)));
    }
    stacks[unit.hex].push_back(&type);
  }
}

void check_side(const Setup& setup, Side side, Faults& faults) {
  const Army& army = setup.scenario->sides[side];
  const int named = value_of(schema().side_fields, army.fields, "army");
  if (named != 0 && !setup.lists.opening_draft(army).list)
    faults.error(army.source.origin, fmt::format("side \"{}\" has army=\"{}\", but no counter sheet has such "
                                                 "a list; add counters/mexico-lists.xml",
                                                 army.id, army_names.at(named)));
  if (named == 0 && setup.camps[side].chooses)
    faults.error(army.source.origin,
                 fmt::format("side \"{}\" may choose its force, so it needs an army to start from", army.id));
}

}  // namespace

void check_scenario(const Scenario& scenario, Faults& faults) {
  // The pointer owns nothing: the set-up does not outlive this call.
  const Setup setup(std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario));
  check_units(setup, faults);
  for (const Side side : both_sides) check_side(setup, side, faults);
  for (const Counter& pattern : setup.lists.patterns)
    if (const Flaw flaw = flaw_of_counter(unit_type(pattern, Side::First)); !flaw.empty())
      faults.error(pattern.source.origin, fmt::format("counter \"{}\" {}", pattern.id, flaw));
  for (const Marker& marker : scenario.markers)
    if (marker.kind != "patrol" && !setup.passable(marker.hex))
      faults.error(marker.source.origin, fmt::format("the marker in {} is on ground that cannot be entered",
                                                     setup.grid().label(marker.hex)));
  for (const CellOverride& cell : scenario.cells) {
    const bool limit = cell.table == "weapons" && (cell.column == "close" || cell.column == "most");
    if (cell.result == "-" && !limit)
      faults.error(cell.source.origin, "a dash means no limit of range, and this cell needs a number");
  }
}

}  // namespace setpiece::platoon
