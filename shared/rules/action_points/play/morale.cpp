// Rule 9.2.
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

constexpr int problems_for_a_test = 2;
constexpr int cause_bonus = 2;

int morale_need(const Position& at, UnitId unit) {
  return at.numbers.morale_pass - (at.unit(unit).has(Bonus::Cause) ? cause_bonus : 0);
}

void test(Play& play, Morale frame) {
  for (; frame.unit < count(play.setup.units); ++frame.unit) {
    const auto unit = static_cast<UnitId>(frame.unit);
    if (play.type(unit).side != play.state.active) continue;
    const Bases bases = play.of(unit);
    const std::vector<std::string_view> problems = play.problems(unit);
    if (bases.empty() || count(problems) < problems_for_a_test) continue;
    const Hex hex = play.base(bases.front()).hex;
    play.note(hex, "9.2", [&] {
      return fmt::format("{} must test morale, needing {}: {}", play.label(unit), morale_need(play, unit),
                         fmt::join(problems, ", "));
    });
    return play.push(Morale{frame.unit, Morale::Stage::Tested},
                     Throw{Purpose::Morale, play.state.active, 2, 0, hex,
                           play.general_with_leader(unit) ? Chooser::Owner : Chooser::Nobody, bases.front(),
                           std::max(morale_need(play, unit), 1)});
  }
}

}  // namespace

void begin_morale(Play& play) {
  play.push(Morale{});
}

void proceed(Play& play, Morale frame) {
  if (frame.stage == Morale::Stage::Look) return test(play, frame);
  const auto unit = static_cast<UnitId>(frame.unit);
  const Bases bases = play.of(unit);
  if (bases.empty()) return play.push(Morale{frame.unit + 1});
  if (frame.stage == Morale::Stage::Fled)
    return play.push(Morale{frame.unit + 1}, Losses{Peril::Flight},
                     hits_on(bases, play.state.score, Peril::Flight));
  const Hex hex = play.base(bases.front()).hex;
  const bool passed = play.state.score >= morale_need(play, unit);
  play.so(hex, "9.2",
          [&] { return fmt::format("{} {}", play.label(unit), passed ? "held firm" : "failed"); });
  if (passed) return play.push(Morale{frame.unit + 1});
  const Flight flight = play.sheet.flight(play, unit);
  play.push(Morale{frame.unit, Morale::Stage::Fled},
            Throw{Purpose::Flight, play.state.active, flight.dice, play.numbers.morale_loss, hex,
                  flight.chooser, bases.front()});
}

}  // namespace setpiece::action_points
