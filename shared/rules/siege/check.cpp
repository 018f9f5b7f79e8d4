#include <fmt/format.h>

#include "board/paths.hpp"
#include "rules/siege/position.hpp"
#include "rules/siege/schema.hpp"

namespace setpiece::siege {
namespace {

void check_works(const Setup& setup, Faults& faults) {
  for (const Marker& marker : setup.scenario->markers) {
    const MarkerLook look = schema().find_marker(marker.kind)->look;
    const Work* work = setup.opening_works.find(marker.hex);
    const std::string label = setup.grid().label(marker.hex);
    if (look == MarkerLook::Mine && (work == nullptr || !work->strongpoint()))
      faults.error(marker.source.origin,
                   fmt::format("a mine lies under a strongpoint, and {} has none", label));
    else if (look == MarkerLook::Mine && work->side == setup.besieger)
      faults.error(
          marker.source.origin,
          fmt::format("a mine lies under one of the garrison's strongpoints, and {} is the besieger's",
                      label));
    const bool is_work =
        look == MarkerLook::Fort || look == MarkerLook::Trench || look == MarkerLook::JumpOff;
    if (is_work && setup.site(marker.hex)->marker != &marker)
      faults.error(
          marker.source.origin,
          fmt::format("{} already has a strongpoint, trench or assault base; a hex holds one", label));
  }
}

void check_campaign(const Setup& setup, Faults& faults) {
  const Scenario& scenario = *setup.scenario;
  if (setup.campaign && setup.main_source == nowhere)
    faults.error(scenario.options_source.origin,
                 "a campaign needs a supply marker for the garrison that is not outlying: the drop zone lies "
                 "round it");
  for (const ScriptedEvent& event : scenario.events)
    for (const Effect& effect : event.effects)
      if (effect.kind == Effect::Kind::Set && effect.option == "campaign")
        faults.error(effect.source.origin,
                     "an event cannot set \"campaign\": a battle is one from the start, or never");
}

void check_units(const Setup& setup, Faults& faults) {
  const Numbers numbers = Numbers::from(setup.scenario->options);
  HexMap<PerSide<int>> stacks;
  for (std::size_t i = 0; i < setup.types.size(); ++i) {
    const Placement& unit = setup.scenario->units[i];
    const auto error = [&](const std::string& cause) {
      faults.error(unit.source.origin, fmt::format("unit \"{}\" {}", unit.counter, cause));
    };
    const Arm arm = setup.types[i].arm;
    if (arm == Arm::Tanks && value_of(schema().placement_fields, unit.fields, "tired") != 0)
      error("is tanks, which are never tired");
    if (arm == Arm::Aircraft && has(setup.paratroops, static_cast<UnitId>(i)))
      error("is aircraft, which cannot come by parachute");
    if (unit.hex == nowhere) {
      if (arm != Arm::Guns && arm != Arm::Aircraft)
        error("is off the map, where only guns and aircraft can be");
      if (unit.hidden) error("is off the map, where it cannot be hidden");
      continue;
    }
    if (arm == Arm::Aircraft) error("is aircraft, which stay off the map: hex=\"off-map\"");
    if (!unit.there_from_start()) continue;
    const int limit = numbers.stack_limit(unit.side == setup.besieger);
    PerSide<int>& stack = stacks[unit.hex];
    const std::string label = setup.grid().label(unit.hex);
    if (stack[enemy(unit.side)] > 0) error(fmt::format("shares {} with the enemy", label));
    if (++stack[unit.side] > limit) error(fmt::format("overstacks {}: the limit is {} units", label, limit));
  }
}

/// Warns of an objective that would score for a side whose units could never get there, even unopposed.
void check_objectives(const Setup& setup, Side side, Faults& faults) {
  const Scenario& scenario = *setup.scenario;
  std::vector<const Objective*> wanted;
  for (const Objective& objective : scenario.objectives)
    if (objective.holder != side && (objective.points[side] > 0 || objective.points_a_turn[side] > 0))
      wanted.push_back(&objective);
  std::vector<Hex> starts;
  int move = 0;
  for (const UnitId id : setup.armies[side]) {
    const Hex hex = scenario.units[static_cast<std::size_t>(id)].hex;
    if (hex == nowhere) continue;
    starts.push_back(hex);
    move = std::max(move, setup.types[static_cast<std::size_t>(id)].full.move);
  }
  if (wanted.empty() || starts.empty()) return;

  const Numbers numbers = Numbers::from(scenario.options);
  const int trench_cost = numbers.trench_cost;
  if (setup.campaign) move *= numbers.pace * numbers.impulses;
  const Reach reached = reach(
      setup.board(), starts, move * scenario.calendar.turns, [&](Hex from, Direction direction, Hex to) {
        const std::optional<int> cost = setup.passage(from, direction, Arm::Infantry).cost;
        return cost && move > 0
                   ? std::optional(std::min({*cost, move, setup.site(to) != nullptr ? trench_cost : move}))
                   : std::nullopt;
      });
  HexMap<bool> within(reached.stops.size());
  for (const Reach::Stop& stop : reached.stops) within[stop.hex] = true;
  for (const Objective* objective : wanted)
    if (within.find(objective->hex) == nullptr)
      faults.warn(objective->source.origin,
                  fmt::format("objective \"{}\" is unreachable: no unit of {} can get there in {} turn{}",
                              objective->name, scenario.sides[side].name, scenario.calendar.turns,
                              scenario.calendar.turns == 1 ? "" : "s"));
}

void check_shells(const Setup& setup, Faults& faults) {
  for (const Side side : both_sides) {
    const Army& army = setup.scenario->sides[side];
    const bool guns = std::ranges::any_of(
        setup.types, [side](const UnitType& type) { return type.side == side && type.arm == Arm::Guns; });
    if (guns && !army.fields.contains("shells"))
      faults.warn(army.source.origin,
                  fmt::format("side \"{}\" has guns but no shells=\"...\", so they cannot fire", army.id));
  }
}

}  // namespace

void check_scenario(const Scenario& scenario, Faults& faults) {
  if (!find_besieger(scenario))
    faults.error(scenario.sides[Side::Second].source.origin,
                 "both sides have the same role; one is the besieger and one the garrison");
  // The pointer owns nothing: the set-up does not outlive this call.
  const Setup setup(std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario));
  check_works(setup, faults);
  check_units(setup, faults);
  check_campaign(setup, faults);
  check_shells(setup, faults);
  for (const Side side : both_sides) check_objectives(setup, side, faults);
}

}  // namespace setpiece::siege
