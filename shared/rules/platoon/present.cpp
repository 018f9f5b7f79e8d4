// The table as a Scene.
#include <fmt/format.h>

#include "rules/platoon/faces.hpp"
#include "rules/platoon/play/play.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::platoon {
namespace {

constexpr std::array<std::pair<const char*, const char*>, die_faces> die_words{{
    {"Team",
     "Activates a weapon team, a section, a car or the orderly. Dice of 1 to 3 can be added together."},
    {"Section", "Activates a section or a car. Dice of 1 to 3 can be added together."},
    {"Junior", "Activates a junior leader, with his initiatives. With a 1 it makes a 4."},
    {"Senior", "Activates a senior leader, with his initiatives, or an aircraft."},
    {"Pip", "A pip towards a Chain of Command die."},
    {"Phase", "Two 6s keep the next phase; three end the turn too; four also bring a full die and an event."},
}};

SceneCounter counter_of(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Side side = at.side(id);
  const bool pointed =
      at.has_front(unit) || at.kind(id) == Kind::Aircraft || unit.posture == Posture::Overwatch;
  const bool done = at.kind(id) == Kind::Leader ? unit.leader.acted : unit.acted;
  const bool raised = at_index(id) >= at.setup.scenario->units.size();
  return {.handle = handle_of(id),
          .side = side,
          .hex = unit.hex,
          .face = face_of(at, unit),
          .facing = pointed && unit.present() ? std::optional(facing_side(unit.facing)) : std::nullopt,
          .spent = done && side == at.state.active,
          .name = at.kind(id) != at.type(id).kind
                      ? at.leader_called(id)
                      : at.type(id).name + at.label(unit).substr(at.type(id).label.size()),
          .details = details_of(at, unit),
          .formation = !raised                                     ? ""
                       : at.force(side).draft.core == Core::Placed ? "Support"
                                                                   : "Platoon",
          .waiting = !unit.present()};
}

void add_patrols(const Position& at, Side side, Scene& scene) {
  CounterLook look = at.setup.types[at_index(at.setup.type_of(peon_pattern, side))].look;
  look.symbol = Symbol::Scout;
  look.echelon = Echelon::None;
  for (int place = 0; const Patrol& marker : at.force(side).patrols) {
    SceneCounter counter{.handle = patrol_handle(side, place++),
                         .side = side,
                         .hex = marker.hex,
                         .face = {.look = look, .label = "Patrol"},
                         .spent = marker.used,
                         .name = "Patrol",
                         .details = marker.used ? "It has given its jump-off point"
                                                : "A jump-off point can go in cover behind it"};
    if (marker.locked) counter.face.badges.push_back({"L", "Locked: it has met the enemy", rgb(0x8a8f98)});
    scene.counters.push_back(std::move(counter));
  }
}

std::vector<SceneMarker> markers(const Position& at) {
  std::vector<SceneMarker> all;
  for (const Side side : both_sides) {
    const Force& force = at.force(side);
    for (const Hex hex : force.entrenchments)
      all.push_back(
          {.look = MarkerLook::Trench, .hex = hex, .side = side, .details = "Entrenchment: hard cover"});
    for (const Hex hex : force.points)
      all.push_back({.look = MarkerLook::JumpOff,
                     .hex = hex,
                     .side = side,
                     .details = at.blocked(side, hex) ? "Jump-off point, blocked by the enemy"
                                                      : "Jump-off point: troops deploy near it"});
    for (const Hex hex : force.covered)
      all.push_back({.look = MarkerLook::BeatenZone,
                     .hex = hex,
                     .side = side,
                     .details = "Under covering fire: shots from here need one more to hit"});
  }
  for (const Hexside side : at.state.wire)
    all.push_back({.look = MarkerLook::Wire,
                   .hex = side.hex,
                   .details = "Barbed wire: only dynamite opens it",
                   .edge = side.direction});
  for (const Hexside side : at.state.breaches)
    all.push_back(
        {.look = MarkerLook::Breach, .hex = side.hex, .details = "A breach", .edge = side.direction});
  for (SceneMarker& flag : at.state.ledger.markers(*at.setup.scenario)) all.push_back(std::move(flag));
  return all;
}

std::vector<Track> tracks(const Position& at, Side viewer) {
  const auto morale = [&](Side side) {
    return at.force(side).morale == 0 && at.state.stage != Stage::Over
               ? "–"
               : std::to_string(at.force(side).morale);
  };
  const auto pips = [&](Side side) { return std::to_string(at.force(side).pips); };
  const Side other = enemy(viewer);
  return {
      {"Morale", fmt::format("{} : {}", morale(viewer), morale(other)),
       fmt::format("Your force morale, and the enemy's. From {} down command dice are lost. You are beaten "
                   "at {}, and he at {}.",
                   at.numbers.wavering, at.setup.camps[viewer].beaten_at, at.setup.camps[other].beaten_at)},
      {"Pips", fmt::format("{} : {}", pips(viewer), pips(other)),
       fmt::format(
           "Yours, and the enemy's. Each 5 on a command die is a pip, and {} make a Chain of Command die.",
           at.numbers.pips_a_die)},
      {"Phase", at.state.phase == 0 ? "–" : std::to_string(at.state.phase),
       fmt::format("A turn ends on three 6s, by a Chain of Command die, or after {} phases.",
                   at.numbers.longest_turn)}};
}

/// Who acts, and at what.
void show_action(const Position& at, Situation& now) {
  if (at.state.tasks.empty()) return;
  const Task& top = at.state.tasks.back();
  if (top.step >= Step::HazardRoll && top.step != Step::React && top.unit && at.unit(*top.unit).in_battle())
    now.acting = handle_of(*top.unit);
  if (top.step == Step::React) now.target = at.hex(*top.unit);
  for (const Task& task : at.state.tasks) {
    if (!is_due(at, task)) continue;
    if (task.step >= Step::FireRoll && task.step <= Step::ArmourRoll) {
      if (top.step != Step::Orders && top.step != Step::Deploy) now.target = at.hex(*task.other);
      if (task.unit && at.unit(*task.unit).present())
        now.arrows.push_back({at.hex(*task.unit), at.hex(*task.other), true});
    }
    if (task.step != Step::AttackRoll && task.step != Step::DefenceRoll) continue;
    for (const UnitId id : at.contacts(task.side, at.hex(*task.unit))) {
      now.target = at.hex(id);
      now.arrows.push_back({at.hex(*task.unit), at.hex(id)});
    }
  }
}

}  // namespace

Scene PlatoonRules::present(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const State& state = at.state;
  const bool preparing = state.stage < Stage::Battle;
  Scene scene{.situation = {.turn = state.turn,
                            .night = setup_.scenario->calendar.is_night(state.turn),
                            .active = preparing ? state.tasks.back().side : state.active,
                            .phases = {"Forces", "Patrols", "Battle"},
                            .phase = static_cast<int>(std::min(state.stage, Stage::Battle)),
                            .tracks = tracks(at, seen.viewer),
                            .prompt = prompt(seen)},
              .markers = markers(at)};
  Situation& now = scene.situation;
  show_action(at, now);
  for (const Die& die : state.dice)
    now.tray.push_back(
        {die.face, die.spent, die.held, die_words.at(die.face - 1).first, die_words.at(die.face - 1).second});
  for (const Side side : both_sides) now.tallies[side] = state.ledger.tally(*setup_.scenario, side);
  for (std::size_t place = 0; place < state.units.size(); ++place) {
    const auto id = static_cast<UnitId>(place);
    if (at.unit(id).in_battle()) scene.counters.push_back(counter_of(at, id));
    // A team is lost even if its leader carries on.
    if (at.unit(id).place == Place::Lost || (at.unit(id).in_battle() && at.kind(id) != at.type(id).kind))
      now.tallies[at.side(id)].units_lost.push_back(at.label(at.unit(id)));
  }
  for (const Side side : both_sides) add_patrols(at, side, scene);
  return scene;
}

}  // namespace setpiece::platoon
