// Rules 2 and 10: the initiative, the clock and the end.
#include "rules/corps/play/play.hpp"
#include "rules/nearest.hpp"
#include "rules/script.hpp"

namespace setpiece::corps {
namespace {

void heading(Play& play, const char* rule, const auto& text) {
  play.events.add([&] { return Event{text(), nowhere, rule, Event::Heading{}}; });
}

/// The places of the enemy's units on the field; failing those, of his others; failing those, of the side's
/// own.
Nearest places_to_face(const Setup& setup, Side side) {
  const auto rank = [side](const Placement& other) {
    return std::pair(other.side == side, !other.there_from_start());
  };
  const std::vector<Placement>& units = setup.scenario->units;
  const auto best = std::ranges::min_element(units, {}, rank);
  std::vector<Hex> hexes;
  for (const Placement& other : units)
    if (rank(other) == rank(*best)) hexes.push_back(other.hex);
  return {setup.grid(), std::move(hexes)};
}

/// As it is placed, or else towards the nearest of the enemy's places.
Corner opening_facing(const Setup& setup, const Placement& placed, const Nearest& places) {
  if (placed.facing) return static_cast<Corner>(index(*placed.facing));
  return setup.towards(placed.hex, places.to(placed.hex));
}

void begin_turn(Play& play) {
  const Calendar& calendar = play.setup.scenario->calendar;
  play.now.first.reset();
  play.now.ledger.clock = (play.state.turn - 1) * static_cast<int>(calendar.turn_length.count());
  for (Unit& unit : play.now.units) unit.turn = {.start = unit.hex};
  heading(play, "2.1",
          [&] { return fmt::format("Turn {}, {}", play.state.turn, calendar.time_text(play.state.turn)); });
  run_events(play);
  if (!brief(play, Side::First) && !brief(play, Side::Second)) play.wait(Stop::InitiativeRoll, Side::First);
}

/// Rule 10.1: how many of an army's corps count, and how many of those are retreating or gone.
struct Muster {
  int all = 0;
  int out = 0;
  [[nodiscard]] bool routed() const { return 2 * out > all; }
};

Muster muster(const Position& at, Side side) {
  int all = 0;
  int out = 0;
  for (const CorpsId id : at.formations(side)) {
    const Units& units = at.type(id).units;
    const auto uncalled = [&](UnitId each) {
      return at.unit(each).place == Place::Due && at.setup.scenario->units[at_index(each)].on_call;
    };
    const auto gone = [&](UnitId each) { return at.unit(each).place >= Place::Lost || uncalled(each); };
    // One that an event has taken away unshaken, or never calls, does not count either way.
    const bool retreats = at.corps(id).order.task == Task::Retreat;
    if (std::ranges::all_of(units, gone) && !retreats && at.losses(id) < at.numbers.shaken_share) continue;
    ++all;
    if (retreats || std::ranges::all_of(units, gone)) ++out;
  }
  return {all, out};
}

void warn_of_rout(Play& play, Side side) {
  const Muster army = muster(play, side);
  if (army.out == 0 || !Muster{army.all, army.out + 1}.routed()) return;
  play.note(nowhere, "10.1", [&] {
    return fmt::format("{}: {} of {} corps retreating or gone. One more loses the battle", play.name(side),
                       army.out, army.all);
  });
}

void end_battle(Play& play, const char* rule, const std::string& why) {
  play.wait(Stop::Over, Side::First);
  heading(play, rule, [&] { return why; });
}

void roll_initiative(Play& play, const Roll& roll) {
  const Side side = play.state.asked;
  const int rating = play.rating(play.commander(side));
  const int score = total(roll) + rating;
  play.thrown(roll, nowhere, "2.2", [&] {
    return Pool{.name = "Initiative: " + play.name(side),
                .note = rating == 0 ? "" : fmt::format("Add {}, making {}", rating, score)};
  });
  const int other = play.state.die;
  if (side == Side::First) {
    play.wait(Stop::InitiativeRoll, Side::Second);
    play.now.die = score;
  } else if (score == other) {
    play.wait(Stop::InitiativeRoll, Side::First);
  } else {
    play.wait(Stop::Precedence, score > other ? Side::Second : Side::First);
  }
}

void take_precedence(Play& play, const Action& action) {
  const Side first = action.verb == verb::second ? enemy(play.state.asked) : play.state.asked;
  play.note(nowhere, "2.2", [&] {
    return fmt::format("Initiative to {}: {} to go first", play.name(play.state.asked), play.name(first));
  });
  play.now.first = first;
  begin_charges(play, first);
}

}  // namespace

const Procedure initiative_roll{
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, 1, "initiative"};
        },
    .resolve = roll_initiative,
};

const Procedure precedence{
    .prompt = [](const Position& /*at*/) -> std::string {
      return "You have the initiative. The first side charges first and picks the melees; the second moves "
             "last.";
    },
    .offer =
        [](const Position& /*at*/, Options& offers) {
          offers = {{{verb::confirm}, Gesture::Confirm, "Go first"},
                    {{verb::second}, Gesture::Button, "Go second"}};
        },
    .act = take_precedence,
};

void open_battle(Play& play) {
  const Scenario& scenario = *play.setup.scenario;
  play.now.ledger = Ledger::opening(scenario);
  play.now.numbers = Numbers::from(scenario.options);
  play.now.corps.resize(play.setup.corps.size());
  const PerSide<Nearest> faced{
      {places_to_face(play.setup, Side::First), places_to_face(play.setup, Side::Second)}};
  for (std::size_t at = 0; at < scenario.units.size(); ++at) {
    const Placement& placed = scenario.units[at];
    const UnitType& type = play.setup.types[at];
    play.now.units.push_back({.place = placed.there_from_start() ? Place::Present : Place::Due,
                              .hex = placed.there_from_start() ? placed.hex : nowhere,
                              .facing = opening_facing(play.setup, placed, faced[placed.side]),
                              .shape = opening_shape(*type.counter, placed).value_or(Shape::Line),
                              .bp = type.counter->steps - placed.steps_lost});
  }
  begin_turn(play);
}

void end_turn(Play& play) {
  const Scenario& scenario = *play.setup.scenario;
  play.now.ledger.clock = play.state.turn * static_cast<int>(scenario.calendar.turn_length.count());
  run_events(play);
  play.now.ledger.end_turn(scenario);
  const PerSide<bool> beaten{{muster(play, Side::First).routed(), muster(play, Side::Second).routed()}};
  if (beaten[Side::First] && beaten[Side::Second])
    return end_battle(play, "10.1", "Both armies have had enough");
  for (const Side side : both_sides) {
    if (!beaten[side]) continue;
    play.now.ledger.victor = enemy(side);
    play.now.ledger.victory_points = play.numbers.outright_points;
    return end_battle(
        play, "10.1",
        fmt::format("Defeat for {}: over half the corps are retreating or gone", play.name(side)));
  }
  if (play.state.turn >= scenario.calendar.turns)
    return end_battle(play, "10.2", "The last turn has been played");
  for (const Side side : both_sides) warn_of_rout(play, side);
  ++play.now.turn;
  begin_turn(play);
}

void run_events(Play& play) {
  const auto renumber = [&](const Fields& options) { play.now.numbers = Numbers::from(options); };
  const auto shift = [&](bool arriving, const std::vector<std::size_t>& named) {
    for (const std::size_t position : named) {
      const auto id = static_cast<UnitId>(position);
      const Place place = play.unit(id).place;
      if (arriving && place == Place::Due) play.change(id).place = Place::Called;
      if (arriving || place >= Place::Lost) continue;
      if (place == Place::Present)
        play.note(play.hex(id), "2.4",
                  [&] { return fmt::format("{} is withdrawn from the battle", play.labels({id})); });
      play.remove(id, Place::Gone);
    }
  };
  run_script(*play.setup.scenario, play.now.ledger, play.state.turn, play.events, renumber, shift);
}

}  // namespace setpiece::corps
