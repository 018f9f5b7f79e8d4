// Rule 2: the opening position, and the forces as they take the field.
#include <fmt/format.h>

#include "rules/nearest.hpp"
#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int venerable_need = 4;
constexpr int quality_morale = 2;

/// Each of the side's units faces as it is placed, or else its threat().
void face_the_enemy(Play& play, Side side) {
  const Units teams = play.teams(enemy(side));
  std::vector<Hex> hexes;
  hexes.reserve(teams.size());
  for (const UnitId id : teams) hexes.push_back(play.hex(id));
  const Nearest nearest(play.setup.grid(), std::move(hexes));
  const std::vector<Placement>& units = play.setup.scenario->units;
  for (std::size_t at = 0; at < units.size(); ++at) {
    const Placement& placed = units[at];
    if (placed.side != side || !play.state.units[at].present()) continue;
    const auto threat = [&] {
      return nearest.empty() ? play.threat(side, placed.hex) : nearest.to(placed.hex);
    };
    play.now.units[at].facing = placed.facing ? static_cast<Direction>(index(*placed.facing))
                                              : play.setup.towards(placed.hex, threat());
  }
}

void place_unit(Play& play, const Placement& placed, TypeId type) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().placement_fields, placed.fields, id);
  };
  Unit& unit = play.now.units.emplace_back(new_unit(play.setup, play.numbers, type));
  unit.men -= std::min(placed.steps_lost, unit.men);
  unit.sticks += value("dynamite");
  unit.boys = value("dynamite-boys");
  unit.horses = unit.horses && unit.boys == 0;
  if (!placed.there_from_start()) unit.place = Place::Due;
  if (!placed.there_from_start() || placed.hex == nowhere) return;
  unit.place = Place::Present;
  unit.hex = placed.hex;
  unit.mounted = unit.horses && play.kind(unit) != Kind::Gun && value("on-foot") == 0 &&
                 !play.setup.ground(unit.hex).building;
}

void raise_force(Play& play, Side side, std::vector<Task>& gifts) {
  const Lists& lists = play.setup.lists;
  Force& force = play.change(side);
  if (!force.draft.list) return;
  const auto raise = [&](const Patterns& patterns, bool drawn) {
    for (const PatternId pattern : patterns) {
      Unit unit = new_unit(play.setup, play.numbers, play.setup.type_of(pattern, side));
      unit.horses = unit.horses || (drawn && play.kind(unit) == Kind::Gun);
      play.raise(unit);
    }
  };
  Draft core = force.draft;
  core.supports.clear();
  for (const UnitId id : play.units_where([&](UnitId each) { return play.side(each) == side; }))
    if (core.core != Core::Placed) play.remove(id, Place::Gone);
  raise(lists.raised(core), false);
  std::vector<std::string> names;
  for (std::size_t at = 0; at < force.draft.supports.size(); ++at) {
    const Support& support = lists.list(core).supports[force.draft.supports[at]];
    raise(support.patterns, lists.cheap_gun(force.draft, force.traits) == at);
    force.adjutant = force.adjutant || support.gift == Gift::Adjutant;
    force.barrage = force.barrage || support.gift == Gift::Barrage;
    gifts.push_back({.side = side, .gift = support.gift});
    names.push_back(support.entry->name);
  }
  if (!names.empty())
    play.note(nowhere, "2.3",
              [&] { return fmt::format("Supports for {}: {}", play.name(side), fmt::join(names, "; ")); });
}

// The tasks are pushed last first.
void take_the_field(Play& play, const Task& /*task*/) {
  std::vector<Task> gifts;
  for (const Side side : both_sides) raise_force(play, side, gifts);
  play.now.stage = Stage::Patrols;
  std::ranges::stable_sort(gifts, std::greater{},
                           [](const Task& each) { return std::pair(each.side, each.gift); });
  const auto scouts = [&](Side side) {
    return static_cast<int>(std::ranges::count(gifts, Task{.side = side, .gift = Gift::Scouts}));
  };
  play.push({Step::BeginPhase});
  for (const Task& each : gifts)
    if (each.gift == Gift::Entrenchment || each.gift == Gift::Wire) play.push(Step::Fortify, each);
  play.push({.step = Step::OpenPatrols, .amount = scouts(Side::First), .round = scouts(Side::Second)});
  for (const Side side : {Side::Second, Side::First}) {
    play.push({Step::MoraleRoll, side});
    play.push({Step::VenerableRoll, side});
  }
  for (const Task& each : gifts)
    if (each.gift != Gift::Nothing && each.gift <= Gift::DynamiteBoys) play.push(Step::Allot, each);
}

void allot_gift(Play& play, const Task& task, const Action& action) {
  const auto id = static_cast<UnitId>(action.unit);
  if (task.gift == Gift::Dynamite) return give_dynamite(play, id);
  Unit& unit = play.change(id);
  if (task.gift == Gift::Elite) unit.quality = Quality::Elite;
  if (task.gift == Gift::DynamiteBoys) {
    unit.boys += play.numbers.sticks;
    unit.horses = unit.mounted = false;
  }
  if (task.gift == Gift::PressGang) {
    unit.quality = Quality::Green;
    Unit pressed = new_unit(play.setup, play.numbers, unit.type);
    pressed.quality = Quality::Green;
    play.raise(pressed);
  }
  play.note(play.hex(id), "2.3", [&] {
    return fmt::format("{} {}", play.called(id),
                       task.gift == Gift::Elite       ? "becomes elite"
                       : task.gift == Gift::PressGang ? "is swapped for two green sections"
                                                      : "is joined by dynamite boys");
  });
}

std::optional<UnitId> senior_officer(const Position& at, Side side) {
  const Units seniors = at.units_where([&](UnitId id) {
    return at.side(id) == side && at.type(id).rank == Rank::Senior && at.unit(id).leader.initiatives > 1;
  });
  return seniors.empty() ? std::nullopt : std::optional(seniors.front());
}

/// Rule 2.4: a force is green or elite if most of its men are.
int morale_modifier(const Position& at, Side side) {
  std::array<int, 3> men{};
  for (const UnitId id : at.army(side)) men.at(at_index(at.unit(id).quality)) += at.unit(id).ranks();
  const auto [green, regular, elite] = men;
  return at.force(side).traits.morale_bonus + (green > regular + elite ? -quality_morale : 0) +
         (elite > green + regular ? quality_morale : 0);
}

}  // namespace

void give_dynamite(Play& play, UnitId id) {
  play.change(id).sticks += play.numbers.sticks;
  play.note(play.hex(id), "12.3", [&] {
    return fmt::format("{} of dynamite for {}", counted(play.numbers.sticks, "stick"), play.called(id));
  });
}

void open_battle(Play& play) {
  const Scenario& scenario = *play.setup.scenario;
  play.now.ledger = Ledger::opening(scenario);
  play.now.numbers = Numbers::from(scenario.options);
  for (std::size_t at = 0; at < scenario.units.size(); ++at)
    place_unit(play, scenario.units[at], static_cast<TypeId>(at));
  for (const Side side : both_sides) {
    const Camp& camp = play.setup.camps[side];
    const Draft draft = play.setup.lists.opening_draft(scenario.sides[side]);
    play.change(side) = {.draft = draft,
                         .traits = play.setup.lists.traits(draft, scenario.sides[side]),
                         .budget = camp.support_points,
                         .adjutant = camp.adjutant,
                         .barrage = camp.barrage};
  }
  for (const Marker& marker : scenario.markers) {
    if (marker.kind == "jump-off") add_once(play.change(marker.side).points, marker.hex);
    if (marker.kind == "entrenchment") add_once(play.change(marker.side).entrenchments, marker.hex);
  }
  for (const Side side : both_sides) face_the_enemy(play, side);
  run_events(play);
  play.now.tasks = {
      {Step::Raise},       {Step::ChooseSupports, Side::Second}, {Step::ChooseSupports, Side::First},
      {Step::SupportRoll}, {Step::ChooseArmy, Side::Second},     {Step::ChooseArmy, Side::First}};
}

const Procedure raise_units{
    .due = [](const Position& at, const Task& /*task*/) { return at.state.stage == Stage::Choosing; },
    .run = take_the_field,
};

const Procedure allot{
    .prompt = [](const Position& /*at*/, const Task& task) -> std::string {
      if (task.gift == Gift::PressGang) return "Pick the regular section to swap for two green ones.";
      if (task.gift == Gift::Elite) return "Pick the section that is to be elite.";
      return task.gift == Gift::Dynamite
                 ? "Pick the section that gets the dynamite."
                 : "Pick the section that the dynamite boys join. It will fight on foot.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          for (const UnitId id : at.army(task.side))
            if (can_take(at, at.unit(id), task.gift)) offers.push_back(pick(id, "Choose this section"));
        },
    .act = allot_gift,
};

const Procedure venerable_roll{
    .due =
        [](const Position& at, const Task& task) {
          return at.force(task.side).traits.venerable != 0 && senior_officer(at, task.side);
        },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "the senior officer's age"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const UnitId id = *senior_officer(play, task.side);
          const bool old = total(roll) >= venerable_need;
          if (old) --play.change(id).leader.initiatives;
          play.thrown(task, roll, "14.1", [&] {
            return Pool{.name = "Venerable",
                        .need = venerable_need,
                        .note = play.leader_called(id) +
                                (old ? " is old, and has one initiative fewer" : " is in his prime")};
          });
        },
};

const Procedure morale_roll{
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "starting force morale"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const int modifier = morale_modifier(play, task.side);
          const int morale =
              std::clamp(play.setup.tables.starting_morale(total(roll) + modifier), 1, most_morale);
          play.change(task.side).morale = morale;
          play.thrown(task, roll, "2.4", [&] {
            return Pool{
                .name = modifier == 0 ? "Force morale" : fmt::format("Force morale, with {:+}", modifier),
                .note = fmt::format("{} for {}", morale, play.name(task.side))};
          });
        },
};

}  // namespace setpiece::platoon
