// The faults in a scenario that only these rules can find.
#include <fmt/format.h>

#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points {
namespace {

constexpr std::array<std::string_view, 5> arm_names{"troops", "guns", "vehicles", "aircraft", "a general"};

/// With room for them all, how many of its bases would be special.
int specials_of(const Sheet& sheet, const Counter& counter) {
  const Muster whole = sheet.muster(counter, 2 * max_steps);
  const auto unlike =
      std::ranges::count_if(whole.kinds, [&](Kind kind) { return kind != whole.kinds.back(); });
  return static_cast<int>(unlike) + (whole.leader ? 1 : 0);
}

void check_counter(const Sheet& sheet, const Counter& counter, Faults& faults) {
  const Origin& origin = counter.source.origin;
  const Arm arm = arm_of(sheet.muster(counter, 1).kinds.front());
  const std::string_view leader = sheet.traits().leader;
  Counter as_troops = counter;
  as_troops.fields.erase("arm");
  const int special = specials_of(sheet, as_troops);
  if (arm != Arm::Troops && special > 0)
    faults.warn(origin, fmt::format("counter \"{}\" is {}, so its {} and special bases count for nothing",
                                    counter.id, arm_names.at(at_index(arm)), leader));
  if (arm == Arm::Troops && special > counter.steps)
    faults.error(origin, fmt::format("counter \"{}\" has {} special bases, counting any {}, but only {} in "
                                     "all: give it more bases (steps)",
                                     counter.id, special, leader, counter.steps));
  if (arm == Arm::General && counter.steps > 1)
    faults.error(origin, fmt::format("counter \"{}\" is a general, who is one base (step), not {}",
                                     counter.id, counter.steps));
  if (!counter.reduced.empty())
    faults.warn(origin,
                fmt::format("counter \"{}\" has a reduced side, which these rules never use", counter.id));
}

void check_unit(const Setup& setup, const UnitType& unit, std::span<const Counter* const> counters,
                Faults& faults) {
  const Traits& traits = setup.sheet.traits();
  const Counter* leader = nullptr;
  std::optional<std::size_t> last;
  for (const BaseId id : unit.bases) {
    const Recruit& base = setup.bases[at_index(id)];
    if (std::exchange(last, base.placement) == base.placement) continue;
    const Counter& counter = *counters[base.placement];
    const auto error = [&](std::string_view cause) {
      faults.error(setup.placement(id).source.origin, fmt::format("unit \"{}\" {}", counter.id, cause));
    };
    const Quality quality = setup.sheet.muster(counter, 1).quality;
    if (arm_of(base.kind) != unit.arm) {
      error(fmt::format("is {}, but formation \"{}\" is {}: give it a formation of its own",
                        arm_names.at(at_index(arm_of(base.kind))), unit.name,
                        arm_names.at(at_index(unit.arm))));
    } else if (quality != unit.quality) {
      error(fmt::format("is {}, but formation \"{}\" is {}: all its counters need the same quality",
                        traits.qualities.at(at_index(quality)), unit.name,
                        traits.qualities.at(at_index(unit.quality))));
    }
    if (!base.leads) continue;
    if (leader != nullptr)
      error(fmt::format("has a second {} for formation \"{}\", whose first is in \"{}\"", traits.leader,
                        unit.name, leader->id));
    if (leader == nullptr) leader = &counter;
  }
  if (unit.arm == Arm::Troops && leader == nullptr)
    faults.warn(setup.placement(unit.bases.front()).source.origin,
                fmt::format("\"{0}\" has no {1}, so it starts with a morale problem and slow orders: switch "
                            "on \"{1}\" for one of its counters",
                            unit.name, traits.leader));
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

    if (!base.aboard && value_of(setup.sheet.schema().placement_fields, unit.fields, "aboard") != 0)
      error(fmt::format("is aboard a {}, which carries only men on foot", at.traits.transport));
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
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (const Counter* counter : counters) {
    check_counter(sheet, *counter, faults);
    bases += counter->steps;
  }
  if (bases > max_bases)
    return faults.error(scenario.source.origin,
                        fmt::format("the scenario has more than the limit of {} bases", max_bases));
  // The pointer owns nothing: the set-up does not outlive this call.
  const Setup setup(sheet, std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario));
  for (const UnitType& unit : setup.units) check_unit(setup, unit, counters, faults);
  check_places(setup, faults);
}

}  // namespace setpiece::action_points
