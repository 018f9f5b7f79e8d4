// The faults in a scenario that only these rules can find.
#include <fmt/format.h>

#include "rules/corps/corps.hpp"
#include "rules/corps/position.hpp"

namespace setpiece::corps {
namespace {

std::string flaw_of_counter(const UnitType& type) {
  const bool gun = type.weapon >= Weapon::Mitrailleuse && type.weapon != Weapon::None;
  if (type.arm == Arm::Leader) return type.counter->steps > 1 ? "is a leader, who is one step" : "";
  if (type.weapon == Weapon::None || gun == (type.arm == Arm::Artillery)) return "";
  return fmt::format("has {}, which only {} can have", weapon_names[at_index(type.weapon)],
                     gun ? "artillery" : "infantry and cavalry");
}

std::string flaw_of_place(const Setup& setup, const UnitType& type, const Placement& unit) {
  if (unit.hex == nowhere) return "is off the map: give it the hex where it enters, and the turn";
  const auto form = static_cast<Shape>(value_of(schema().placement_fields, unit.fields, "form"));
  if (type.arm != Arm::Leader && !can_form(type.arm, form))
    return fmt::format("cannot take the form \"{}\"", shape_names[at_index(form)]);
  const Ground ground = setup.ground(unit.hex);
  if (type.arm == Arm::Infantry && form == Shape::Square && built_up(ground.cover))
    return "cannot form square among buildings";
  const bool road = std::ranges::any_of(
      directions, [&](Direction direction) { return setup.way(unit.hex, direction).road; });
  if (road || (ground.passable && (ground.cavalry || type.arm != Arm::Cavalry))) return "";
  return fmt::format("cannot stand in {}, which is {}", setup.grid().label(unit.hex),
                     setup.board().kind(unit.hex).name);
}

void check_units(const Setup& setup, Faults& faults) {
  HexMap<Units> stacks;
  for (std::size_t at = 0; at < setup.types.size(); ++at) {
    const Placement& unit = setup.scenario->units[at];
    const UnitType& type = setup.types[at];
    const auto error = [&](const std::string& cause) {
      if (!cause.empty())
        faults.error(unit.source.origin, fmt::format("unit \"{}\" {}", unit.counter, cause));
    };
    error(flaw_of_counter(type));
    error(flaw_of_place(setup, type, unit));
    if (type.arm == Arm::Leader && type.corps &&
        setup.corps[at_index(*type.corps)].leader != static_cast<UnitId>(at))
      error(fmt::format("is a second leader for \"{}\"; the army's leader has army=\"yes\"",
                        setup.corps[at_index(*type.corps)].name));
    if (unit.hex == nowhere || !unit.there_from_start()) continue;
    for (const UnitId id : stacks[unit.hex]) {
      const UnitType& other = setup.types[at_index(id)];
      const std::string label = setup.grid().label(unit.hex);
      if (other.side != type.side)
        error(fmt::format("shares {} with the enemy", label));
      else if (type.arm != Arm::Leader && other.arm != Arm::Leader &&
               (type.arm == Arm::Artillery) == (other.arm == Arm::Artillery))
        error(fmt::format("overstacks {}: a hex holds one unit of infantry or cavalry, and one of artillery",
                          label));
    }
    stacks[unit.hex].push_back(static_cast<UnitId>(at));
  }
}

/// The cover table has numbers in one column and words in the others.
void check_cells(const Scenario& scenario, Faults& faults) {
  for (const CellOverride& cell : scenario.cells) {
    const bool melee = cell.column == "melee";
    const bool number = cell.result.find_first_not_of("0123456789") == std::string::npos;
    if (cell.table == "cover" && cell.result != "-" && melee != number)
      faults.error(cell.source.origin,
                   fmt::format("the cover table's {} column takes {} or -, not \"{}\"", cell.column,
                               melee ? "a number" : "half, light, ones", cell.result));
  }
}

}  // namespace

void check_scenario(const Scenario& scenario, Faults& faults) {
  // The pointer owns nothing: the set-up does not outlive this call.
  const Setup setup(std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario));
  check_units(setup, faults);
  check_cells(scenario, faults);
  for (const CorpsType& corps : setup.corps) {
    const Origin& origin =
        scenario.units[at_index(corps.leader.value_or(corps.units.empty() ? UnitId{} : corps.units.front()))]
            .source.origin;
    if (corps.units.empty())
      faults.warn(origin, fmt::format("\"{}\" has a leader but no troops; the army's leader has army=\"yes\"",
                                      corps.name));
    if (!corps.leader && corps.units.size() > 1)
      faults.warn(origin,
                  fmt::format("\"{}\" has no leader, so it ignores no failure of morale", corps.name));
  }
}

}  // namespace setpiece::corps
