// Rules 2 and 10: the order of a battle's turns, impulses and phases, and how it ends.
#include "rules/siege/movement.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/schema.hpp"
#include "rules/siege/standstill.hpp"

namespace setpiece::siege {
namespace {

// Rule 2.2.
void bring_arrivals(Play& play) {
  for (const UnitId id : play.setup.armies[play.state.active]) {
    const Placement& placement = play.setup.scenario->units[static_cast<std::size_t>(id)];
    const bool due =
        play.unit(id).place == Place::Due && !placement.on_call && placement.arrives <= play.state.turn;
    if (!due && play.unit(id).place != Place::Called) continue;
    if (has(play.setup.paratroops, id)) continue;
    const bool off_map = placement.hex == nowhere;
    const Hex entry =
        off_map ? nowhere : Front(play, play.state.active).entry_near(placement.hex, play.type(id).arm);
    if (off_map || entry != nowhere) play.arrive(id, entry);
  }
}

/// Rule 10.2. A campaign's nights are dated at 23:00, a day apart, and its days at the following noon.
void set_clock(Play& play) {
  using namespace std::chrono_literals;
  const Calendar& calendar = play.setup.scenario->calendar;
  const Moment start = calendar.start_of(play.state.turn);
  Moment moment = start;
  if (play.campaign() && play.state.phase != Phase::Supply) {
    moment = std::chrono::floor<std::chrono::days>(start) + 23h + 24h * (play.state.round - 1) +
             (play.night() ? 0h : 13h);
    moment = std::clamp(moment, start, start + calendar.turn_length);
  }
  play.now.ledger.clock = static_cast<int>((moment - calendar.start).count());
}

void begin(Play& play, Side side, Phase phase) {
  play.now.active = side;
  play.now.phase = phase;
  for (Unit& unit : play.now.units) {
    unit.spent = 0;
    unit.fired = unit.assaulted = unit.supported = unit.dug = false;
  }
  // Rule 13.3. In a campaign, what the besieger took in the night is not his to use until the next.
  for (Work& work : play.now.works)
    work.overrun = work.overrun && play.campaign() && phase == Phase::Bombard &&
                   side == play.setup.garrison() && work.side != side;
  set_clock(play);
  play.events.add([&] {
    const int turn = play.state.turn;
    return Event{fmt::format("Turn {}, {}: {}", turn,
                             play.campaign() ? play.when() : play.setup.scenario->calendar.time_text(turn),
                             phase == Phase::Supply ? "weather and supply" : play.name(side)),
                 nowhere, play.campaign() ? "10.2" : "2.1", Event::Heading{}};
  });
  run_events(play);
  if (phase == Phase::Supply)
    play.push(Upkeep{});
  else
    bring_arrivals(play);
  play.expose();
}

void begin_turn(Play& play) {
  play.now.round = 1;
  if (play.campaign())
    begin(play, play.setup.garrison(), Phase::Supply);
  else
    begin(play, play.setup.besieger, Phase::Bombard);
}

// Rule 9.2.
bool battle_ends(const Position& at) {
  if (at.state.turn >= at.setup.scenario->calendar.turns) return true;
  if (!at.state.ledger.holds_all(at.setup.besieger)) return false;
  return at.state.numbers.ends_when_taken != 0 ||
         std::ranges::none_of(at.setup.armies[enemy(at.setup.besieger)], [&](UnitId id) {
           return at.is(id, Arm::Infantry) && (at.unit(id).present() || at.unit(id).coming());
         });
}

void finish(Play& play, std::optional<Side> victor, const char* how, const char* rule) {
  play.now.phase = Phase::Over;
  play.now.ledger.victor = victor;
  if (victor) play.now.ledger.victory_points = play.state.numbers.outright_points;
  play.events.add([&] { return Event{how, nowhere, rule, Event::Heading{}}; });
}

void end_turn(Play& play) {
  recover(play);
  play.now.ledger.end_turn(*play.setup.scenario);
  if (!battle_ends(play)) {
    ++play.now.turn;
    begin_turn(play);
  } else if (play.campaign() && play.state.numbers.holds_out != 0 &&
             !play.state.ledger.holds_all(play.setup.besieger)) {
    finish(play, play.setup.garrison(), "The camp has held out", "14.2");
  } else {
    finish(play, std::nullopt, "The battle is over", "9.2");
  }
}

void end_impulse(Play& play) {
  const Side besieger = play.setup.besieger;
  if (play.state.active == besieger) {
    begin(play, play.setup.garrison(), Phase::Bombard);
  } else if (play.camp_is_falling()) {
    for (const Objective& objective : play.setup.scenario->objectives)
      play.now.ledger.enter(*play.setup.scenario, objective.hex, besieger);
    finish(play, besieger, "The camp has fallen", "14.1");
  } else if (std::exchange(play.now.fought, false) && play.state.round < play.state.numbers.impulses) {
    ++play.now.round;
    begin(play, besieger, Phase::Bombard);
  } else {
    end_turn(play);
  }
}

}  // namespace

void end_phase(Play& play) {
  play.now.struck.clear();
  switch (play.state.phase) {
    case Phase::Supply: begin(play, play.setup.besieger, Phase::Dig); break;
    case Phase::Dig: play.now.phase = Phase::Bombard; break;
    case Phase::Bombard: play.now.phase = Phase::Move; break;
    case Phase::Move: play.now.phase = Phase::Assault; break;
    default: end_impulse(play);
  }
}

void open_battle(Play& play) {
  const Scenario& scenario = *play.setup.scenario;
  State& state = play.now;
  state.numbers = Numbers::from(scenario.options);
  for (std::size_t i = 0; i < scenario.units.size(); ++i) {
    const Placement& placement = scenario.units[i];
    const auto value = [&](std::string_view field) {
      return value_of(schema().placement_fields, placement.fields, field);
    };
    Unit unit{.steps = play.setup.types[i].steps - placement.steps_lost,
              .tired = value("tired") != 0,
              .hunger = value("hunger"),
              .raw = value("raw") != 0};
    if (placement.there_from_start()) {
      unit.place = placement.hex == nowhere ? Place::OffMap : Place::Map;
      unit.hex = placement.hex;
    }
    state.units.push_back(unit);
  }
  // Numbered by where they stand, the backs of the counters say nothing of their fronts.
  for (const Side side : both_sides) {
    state.shells[side] = value_of(schema().side_fields, scenario.sides[side].fields, "shells");
    const Standstill standstill(play);
    for (const Hex hex : play.hexes_of(play.setup.armies[side])) {
      const Units hidden =
          those(play.at(hex), [&](UnitId id) { return scenario.units[static_cast<std::size_t>(id)].hidden; });
      if (!hidden.empty()) play.hide(hidden);
    }
  }
  state.works = play.setup.opening_works;
  state.mines_dug = static_cast<int>(std::ranges::count_if(state.works, &Work::mined));
  state.rations = value_of(schema().side_fields, scenario.sides[play.setup.garrison()].fields, "rations");
  state.besieger_losses = play.state.numbers.opening_losses;
  state.ledger = Ledger::opening(scenario);
  // Whoever starts in a hex holds it.
  for (std::size_t i = 0; i < state.units.size(); ++i) {
    if (state.units[i].place != Place::Map) continue;
    state.ledger.enter(scenario, state.units[i].hex, scenario.units[i].side);
    if (Work* work = state.works.find(state.units[i].hex)) work->side = scenario.units[i].side;
  }
  state.ledger.ripe.clear();
  begin_turn(play);
}

}  // namespace setpiece::siege
