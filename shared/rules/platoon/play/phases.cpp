// Rules 4 and 10: phases, turns, the scenario's events and the end.
#include "rules/platoon/play/play.hpp"
#include "rules/script.hpp"

namespace setpiece::platoon {
namespace {

constexpr int pip_face = 5;
// So many sixes keep the next phase, end the turn, and bring a full die and an event.
constexpr int sixes_to_keep = 2;
constexpr int sixes_to_end = 3;
constexpr int sixes_for_event = 4;

int showing(const State& state, int face) {
  return static_cast<int>(std::ranges::count(state.dice, face, &Die::face));
}

void arrive(Play& play, UnitId id) {
  const Placement& placed = play.setup.scenario->units[at_index(id)];
  const Hex hex = placed.hex;
  const Side side = play.side(id);
  play.change(id).place = Place::Waiting;
  const std::optional<UnitId> head = play.head(hex);
  if (hex != nowhere && play.kind(id) != Kind::Aircraft &&
      (!head || (play.side(*head) == side && !(play.is_team(*head) && play.is_team(id))))) {
    play.change(id).mounted = play.unit(id).horses && play.kind(id) != Kind::Gun &&
                              value_of(schema().placement_fields, placed.fields, "on-foot") == 0;
    play.appear(id, hex);
  }
  play.note(play.hex(id), "4.4", [&] {
    return fmt::format("{} {}", play.called(id), play.unit(id).present() ? "arrives" : "is ready to deploy");
  });
}

bool holds_enough(const Position& at, Side side) {
  const std::vector<Objective>& objectives = at.setup.scenario->objectives;
  int taken = 0;
  for (std::size_t place = 0; place < objectives.size(); ++place)
    if (at.state.ledger.holders[place] == side && objectives[place].holder != side) ++taken;
  const int needed = at.setup.camps[side].objectives_to_win;
  return needed > 0 && taken >= needed;
}

void start_phase(Play& play, const Task& /*task*/) {
  const Calendar& calendar = play.setup.scenario->calendar;
  if (play.state.stage != Stage::Battle) {
    play.now.stage = Stage::Battle;
    for (const Side side : both_sides) play.change(side).patrols.clear();
  }
  ++play.now.phase;
  const auto length = static_cast<int>(calendar.turn_length.count());
  play.now.ledger.clock =
      (play.state.turn - 1) * length +
      std::min(play.state.phase - 1, play.numbers.longest_turn) * length / play.numbers.longest_turn;
  play.heading("4.1", [&] {
    return fmt::format("Turn {}, phase {}: {}", play.state.turn, play.state.phase,
                       play.name(play.state.active));
  });
  run_events(play);
  const std::vector<Placement>& placed = play.setup.scenario->units;
  for (std::size_t at = 0; at < placed.size(); ++at)
    if (play.state.units[at].place == Place::Due && !placed[at].on_call &&
        placed[at].arrives <= play.state.turn)
      arrive(play, static_cast<UnitId>(at));
  if (holds_enough(play, enemy(play.state.active)))
    play.note(nowhere, "10.3", [&] {
      return play.name(play.state.active) + " must retake an objective in this phase, or lose the battle";
    });
  play.push({Step::CommandRoll, play.state.active});
}

void roll_command(Play& play, const Task& task, const Roll& roll) {
  play.now.dice.clear();
  for (const int shown : roll.faces) play.now.dice.push_back({shown, shown >= pip_face});
  std::ranges::sort(play.now.dice, {}, &Die::face);
  const int sixes = showing(play.state, die_faces);
  const int pips = showing(play.state, pip_face) + (sixes >= sixes_for_event ? play.numbers.pips_a_die : 0);
  Force& force = play.change(task.side);
  force.pips = std::min(force.pips + pips, most_pips);
  play.thrown(task, roll, "4.2", [&] {
    std::vector<std::string> notes;
    if (pips > 0) notes.push_back(counted(pips, "pip"));
    if (sixes >= sixes_to_keep) notes.emplace_back("the next phase too");
    if (sixes >= sixes_to_end) notes.emplace_back("the turn will end");
    return Pool{.name = "Command dice", .note = notes.empty() ? "" : capitalised(joined(notes))};
  });
  play.push({Step::EndPhase, task.side});
  play.push({Step::Command, task.side});
  if (sixes >= sixes_for_event) play.push({Step::EventRoll, task.side});
}

bool spent_force(const Position& at, Side side) {
  return at
      .units_where(
          [&](UnitId id) { return at.side(id) == side && at.unit(id).place < Place::Lost && at.is_team(id); })
      .empty();
}

void finish_phase(Play& play, const Task& /*task*/) {
  const Side side = play.state.active;
  for (const UnitId id : play.army(side))
    if (play.kind(id) == Kind::Aircraft && play.unit(id).present() && !play.unit(id).acted) drift(play, id);
  if (holds_enough(play, enemy(side)))
    return play.end_battle(
        enemy(side), "10.3",
        fmt::format("Victory for {}: the ground that was taken has been held", play.name(enemy(side))));
  if (spent_force(play, side) && spent_force(play, enemy(side)))
    return play.end_battle({}, "10.3", "Neither side has a team left");
  for (const Side each : both_sides)
    if (spent_force(play, each))
      return play.end_battle(enemy(each), "10.3",
                             fmt::format("Defeat for {}: no team is left", play.name(each)));

  const int sixes = showing(play.state, die_faces);
  for (Unit& unit : play.now.units) unit.acted = unit.fresh = unit.leader.acted = false;
  play.change(enemy(side)).covered.clear();
  play.now.stalled = play.now.interrupted = false;
  play.now.dice.clear();
  if (sixes < sixes_to_keep) play.now.active = enemy(side);
  play.push({Step::BeginPhase});
  if (sixes >= sixes_to_end || play.state.phase >= play.numbers.longest_turn) play.push({Step::EndTurn});
}

void lose_points(Play& play, Side side) {
  for (const Hex point : std::vector(play.force(side).points)) {
    const std::optional<UnitId> head = play.head(point);
    if (!play.blocked(side, point) || (head && play.side(*head) == side && play.is_team(*head))) continue;
    std::erase(play.change(side).points, point);
    play.note(point, "5.4", [&] {
      return fmt::format("{}: the jump-off point at {} is captured", play.name(side), play.label(point));
    });
    setback(play, side, Setback::PointLost, point);
  }
}

void finish_turn(Play& play, const Task& /*task*/) {
  play.heading("4.3", [&] { return fmt::format("The end of turn {}", play.state.turn); });
  play.push({Step::BeginTurn});
  for (Unit& unit : play.now.units) {
    unit.posture = Posture::None;
    unit.leader.down = false;
  }
  for (const UnitId id : play.units_where([&](UnitId each) { return play.unit(each).pinned; })) {
    Unit& unit = play.change(id);
    unit.broken = unit.broken && unit.felt_shock() >= 2 * play.strength(id);
    if (unit.broken) {
      rout(play, id);
    } else if (unit.felt_shock() <= play.strength(id)) {
      unit.pinned = false;
      play.note(unit.hex, "8.2", [&] { return play.called(id) + " is no longer pinned"; });
    }
  }
  for (const Side side : both_sides) {
    play.change(side).covered.clear();
    play.change(side).barrage = false;
    lose_points(play, side);
  }
  play.now.ledger.end_turn(*play.setup.scenario);
}

}  // namespace

void run_events(Play& play) {
  const auto renumber = [&](const Fields& options) { play.now.numbers = Numbers::from(options); };
  const auto shift = [&](bool arriving, const std::vector<std::size_t>& named) {
    for (const std::size_t position : named) {
      const auto id = static_cast<UnitId>(position);
      const Place place = play.unit(id).place;
      if (arriving && place == Place::Due) arrive(play, id);
      if (arriving || place >= Place::Lost) continue;
      if (place != Place::Due)
        play.note(play.hex(id), "4.4", [&] { return play.called(id) + " is withdrawn from the battle"; });
      play.remove(id, Place::Gone);
    }
  };
  run_script(*play.setup.scenario, play.now.ledger, play.state.turn, play.events, renumber, shift);
}

const Procedure begin_phase{.run = start_phase};

const Procedure command_roll{
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{task.side, at.command_dice(task.side), "command"};
        },
    .resolve = roll_command,
};

const Procedure end_phase{.run = finish_phase};
const Procedure end_turn{.run = finish_turn};

const Procedure begin_turn{
    .run =
        [](Play& play, const Task& /*task*/) {
          if (play.state.turn >= play.setup.scenario->calendar.turns)
            return play.end_battle({}, "10.3", "The last turn has been played");
          ++play.now.turn;
          // A turn that a Chain of Command die has ended leaves its phase to be finished.
          play.now.phase = play.state.dice.empty() ? 0 : 1;
        },
};

}  // namespace setpiece::platoon
