// The faults in a scenario that only these rules can find.
#include <fmt/format.h>

#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points {
namespace {

void check_counter(const Sheet& sheet, const Counter& counter, Faults& faults) {
  // With room for them all, which of its bases would be special?
  const Muster whole = sheet.muster(counter, 2 * max_steps);
  const auto special =
      std::ranges::count_if(whole.kinds, [&](Kind kind) { return kind != whole.kinds.back(); }) +
      (whole.leader ? 1 : 0);
  if (special > counter.steps)
    faults.error(counter.source.origin,
                 fmt::format("counter \"{}\" has {} special bases, but only {} in all: raise its steps",
                             counter.id, special, counter.steps));
  if (whole.kinds.back() == Kind::General && counter.steps > 1)
    faults.error(counter.source.origin,
                 fmt::format("counter \"{}\" is a general, who is one step", counter.id));
}

void check_unit(const Setup& setup, const UnitType& unit, Faults& faults) {
  const std::vector<const Counter*> counters = setup.scenario->unit_counters();
  const std::string_view leader = setup.sheet.traits().leader;
  int leaders = 0;
  std::optional<std::size_t> last;
  for (const BaseId id : unit.bases) {
    const Recruit& base = setup.bases[at_index(id)];
    if (std::exchange(last, base.placement) == base.placement) continue;
    const Counter& counter = *counters[base.placement];
    const auto error = [&](std::string_view cause) {
      faults.error(setup.placement(id).source.origin,
                   fmt::format("unit \"{}\" {} formation \"{}\"", counter.id, cause, unit.name));
    };
    if (arm_of(base.kind) != unit.arm) error("is of another arm than the rest of");
    if (setup.sheet.muster(counter, 1).quality != unit.quality)
      error("is of another quality than the rest of");
    if (base.leads && ++leaders > 1) error(fmt::format("has a second {} for", leader));
  }
  if (unit.arm == Arm::Troops && leaders == 0)
    faults.warn(setup.placement(unit.bases.front()).source.origin,
                fmt::format("\"{}\" has no {}, so it starts with a morale problem and slow orders", unit.name,
                            leader));
}

void check_places(const Setup& setup, Faults& faults) {
  const Scenario& scenario = *setup.scenario;
  const State empty{.numbers = setup.sheet.numbers(scenario.options)};
  const Position at(setup, empty);
  HexMap<PerSide<int>> stacks;
  std::optional<std::size_t> faulted;
  for (const Recruit& base : setup.bases) {
    const Placement& unit = scenario.units[base.placement];
    const auto error = [&](const std::string& cause) {
      if (std::exchange(faulted, base.placement) != base.placement)
        faults.error(unit.source.origin, fmt::format("unit \"{}\" {}", unit.counter, cause));
    };
    if (unit.hidden) error("is hidden, but these rules hide nothing");
    if (!base.aboard && value_of(setup.sheet.schema().placement_fields, unit.fields, "aboard") != 0)
      error("is aboard, where only foot can be");
    if (unit.hex == nowhere || base.kind == Kind::Helicopter) continue;
    const std::string label = setup.grid().label(unit.hex);
    const auto any_way = [&](bool Way::*kind) {
      return std::ranges::any_of(directions,
                                 [&](Direction direction) { return setup.way(unit.hex, direction).*kind; });
    };
    if (base.aboard && at.traits.rides_rails_only) {
      if (!any_way(&Way::rail)) error(fmt::format("is aboard a train, but {} has no railway", label));
    } else if (!can_stand(at, {.kind = base.kind, .aboard = base.aboard}, unit.hex) && !any_way(&Way::road)) {
      error(fmt::format("cannot stand in {}, which is {}", label, setup.board().kind(unit.hex).name));
    }
    if (!unit.there_from_start() || base.reserve) continue;
    PerSide<int>& stack = stacks[unit.hex];
    if (stack[enemy(unit.side)] > 0) error(fmt::format("shares {} with the enemy", label));
    stack[unit.side] += is_vehicle(base.kind) ? at.numbers.vehicle_room : 1;
    if (stack[unit.side] > at.numbers.stack)
      error(fmt::format("overstacks {}: the limit is {} bases", label, at.numbers.stack));
  }
}

}  // namespace

void check_scenario(const Sheet& sheet, const Scenario& scenario, Faults& faults) {
  if (!find_attacker(scenario, sheet.schema()))
    faults.error(scenario.sides[Side::Second].source.origin,
                 "both sides have the same role; one attacks and one defends");
  int bases = 0;
  for (const Counter* counter : scenario.unit_counters()) {
    check_counter(sheet, *counter, faults);
    bases += counter->steps;
  }
  if (bases > max_bases)
    return faults.error(scenario.source.origin,
                        fmt::format("the scenario has more than the limit of {} bases", max_bases));
  // The pointer owns nothing: the set-up does not outlive this call.
  const Setup setup(sheet, std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario));
  for (const UnitType& unit : setup.units) check_unit(setup, unit, faults);
  check_places(setup, faults);
}

}  // namespace setpiece::action_points
