// Rules 2 and 13: the order of play, and its end.
#include "rules/action_points/play/procedures.hpp"
#include "rules/script.hpp"

namespace setpiece::action_points {
namespace {

void begin_side(Play& play) {
  const Calendar& calendar = play.setup.scenario->calendar;
  const auto minutes = static_cast<int>(calendar.turn_length.count());
  play.now.step = 0;
  play.now.ledger.clock =
      (play.state.turn - 1) * minutes + (play.state.active == play.setup.attacker ? 0 : minutes / 2);
  play.events.add([&] {
    return Event{fmt::format("Turn {}, {}: {}", play.state.turn, calendar.time_text(play.state.turn),
                             play.name(play.state.active)),
                 nowhere, "2.1", Event::Heading{}};
  });
  run_events(play);
  play.sheet.steps().front().begin(play);
}

void end_side(Play& play) {
  for (Base& base : play.now.bases)
    base = {base.hex, base.kind, base.status, base.leads, base.aboard, base.pin};
  for (Unit& unit : play.now.units) unit = {.half_ready = unit.half_ready};
  play.now.acting.reset();
  play.now.stirred.clear();
}

/// Whether it has nobody left but a general, on the table or to come.
bool beaten(const Position& at, Side side) {
  for (std::size_t index = 0; index < at.state.bases.size(); ++index) {
    const auto id = static_cast<BaseId>(index);
    const Base& base = at.base(id);
    const bool uncalled = base.status == Status::Coming && at.setup.placement(id).on_call;
    const Arm arm = arm_of(base.kind);
    if (at.side(id) == side && base.status <= Status::Present && !uncalled && arm != Arm::General &&
        arm != Arm::Air)
      return false;
  }
  return true;
}

bool end_if_beaten(Play& play) {
  for (const Side side : both_sides) {
    if (!beaten(play, side)) continue;
    // The field is the victor's.
    if (!beaten(play, enemy(side)))
      for (const Objective& objective : play.setup.scenario->objectives)
        play.now.ledger.enter(*play.setup.scenario, objective.hex, enemy(side));
    end_battle(play, fmt::format("No troops are left to {}", play.name(side)));
    return true;
  }
  return false;
}

}  // namespace

void open_battle(Play& play) {
  const Scenario& scenario = *play.setup.scenario;
  State& state = play.now;
  state.active = play.setup.attacker;
  state.ledger = Ledger::opening(scenario);
  state.numbers = play.sheet.numbers(scenario.options);
  state.countdown = state.numbers.countdown;
  state.units.resize(play.setup.units.size());
  for (const Recruit& recruit : play.setup.bases) {
    const Placement& placed = scenario.units[recruit.placement];
    const bool here = placed.there_from_start() && !recruit.reserve && recruit.kind != Kind::Helicopter;
    state.bases.push_back({here ? placed.hex : nowhere, recruit.kind, here ? Status::Present : Status::Coming,
                           recruit.leads, recruit.aboard});
    if (here && value_of(play.sheet.schema().placement_fields, placed.fields, "taking-cover") != 0)
      add_once(state.taking_cover, placed.hex);
  }
  play.sheet.open(play);
  begin_side(play);
}

void next_step(Play& play) {
  run_events(play);
  const std::span<const Step> steps = play.sheet.steps();
  if (play.state.step + 1 < std::ssize(steps)) {
    steps[++play.now.step].begin(play);
    return;
  }
  end_side(play);
  const bool turn_ends = play.state.active != play.setup.attacker;
  if (turn_ends) play.now.ledger.end_turn(*play.setup.scenario);
  if (end_if_beaten(play)) return;
  if (play.state.countdown <= 0) return end_battle(play, "The countdown has run out");
  if (turn_ends && play.state.turn >= play.setup.scenario->calendar.turns)
    return end_battle(play, "The last turn has been played");
  if (turn_ends) ++play.now.turn;
  play.now.active = enemy(play.state.active);
  begin_side(play);
}

void run_events(Play& play) {
  const auto renumber = [&](const Fields& options) {
    const int start = play.numbers.countdown;
    play.now.numbers = play.sheet.numbers(options);
    play.now.countdown = std::max(play.state.countdown + play.numbers.countdown - start, 0);
  };
  const auto shift = [&](bool arriving, const std::vector<std::size_t>& named) {
    Bases leaving;
    for (std::size_t index = 0; index < play.state.bases.size(); ++index) {
      const auto id = static_cast<BaseId>(index);
      const Status status = play.base(id).status;
      if (!has(named, play.recruit(id).placement) || status >= Status::Dead) continue;
      if (!arriving)
        leaving.push_back(id);
      else if (status == Status::Coming)
        play.change(id).status = Status::Called;
    }
    if (!play.living(leaving).empty())
      play.note(nowhere, "2.2",
                [&] { return fmt::format("{} withdrew from the battle", play.who(play.living(leaving))); });
    for (const BaseId id : leaving) play.withdraw(id);
  };
  run_script(*play.setup.scenario, play.now.ledger, play.state.turn, play.events, renumber, shift);
}

void end_battle(Play& play, const std::string& why) {
  play.now.over = true;
  play.events.add([&] { return Event{why, nowhere, "13.1", Event::Heading{}}; });
}

// Rule 5.6.
void mark_taking_cover(Play& play) {
  for (const Hex hex : play.hexes(play.state.active))
    if (!has(play.state.stirred, hex)) add_once(play.now.taking_cover, hex);
}

void begin_countdown(Play& play) {
  play.push(Countdown{},
            Throw{.purpose = Purpose::Countdown, .side = play.state.active, .chooser = Chooser::Owner});
}

void proceed(Play& play, Countdown /*frame*/) {
  play.now.countdown = std::max(play.state.countdown - play.state.score, 0);
  play.so(nowhere, "13.1", [&] { return fmt::format("The countdown stands at {}", play.state.countdown); });
}

}  // namespace setpiece::action_points
