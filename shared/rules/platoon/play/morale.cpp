// Rules 10.1 and 10.2: force morale.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int hold_faces = 4;

constexpr Words<12> setback_words{"A team breaks",
                                  "A team is wiped out",
                                  "A section breaks",
                                  "A section is lost",
                                  "A support weapon or vehicle is lost",
                                  "A junior leader is wounded",
                                  "A junior leader is lost",
                                  "A junior leader routs",
                                  "A senior leader is wounded",
                                  "A senior leader is lost",
                                  "A senior leader routs",
                                  "A jump-off point is lost"};

void lower_morale(Play& play, Side side, int points) {
  Force& force = play.change(side);
  points = std::min(points, force.morale);
  if (points <= 0) return;
  force.morale -= points;
  play.now.ledger.award(enemy(side), "Enemy morale lost", points * play.numbers.morale_points);
  play.note(nowhere, "10.1",
            [&] { return fmt::format("{}: force morale falls to {}", play.name(side), force.morale); });
  if (force.morale <= play.setup.camps[side].beaten_at)
    return play.end_battle(enemy(side), "10.3",
                           fmt::format("Defeat for {}: force morale has collapsed", play.name(side)));
  if (force.morale < play.numbers.wavering && !std::exchange(force.forfeited, true))
    play.push({Step::Forfeit, side});
}

/// The teams that a firing squad could take a man from.
Units ranks_of(const Position& at, Side side) {
  Units all = at.army(side);
  std::erase_if(all, [&](UnitId id) { return at.kind(id) > Kind::Gun; });
  return all;
}

void take_loss(Play& play, const Task& task, const Action& action) {
  if (action.verb != verb::hold) return lower_morale(play, task.side, task.amount);
  play.change(task.side).held = true;
  play.push({.step = Step::Loss, .side = task.side, .amount = task.amount - 1});
  play.push({Step::HoldRoll, task.side});
}

}  // namespace

void setback(Play& play, Side side, Setback cause, Hex place) {
  play.push({.step = Step::Test, .side = side, .hex = place, .setback = cause});
}

const Procedure morale_test{
    .prompt =
        [](const Position& at, const Task& task) {
          return fmt::format("{}. The test costs {} to {} of your {} force morale.",
                             setback_words[at_index(task.setback)], at.setup.tables.loss(task.setback, 1),
                             at.setup.tables.loss(task.setback, die_faces), at.force(task.side).morale);
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back({{verb::confirm}, Gesture::Confirm, "Take the test"});
          if (at.has_die(task.side))
            offers.push_back(button({verb::spend}, "Spend a Chain of Command die to avoid it"));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          if (action.verb == verb::confirm) return play.push(Step::SetbackRoll, task);
          pay_die(play, task.side);
          play.so(task.hex, "11.2", [&] {
            return fmt::format("{}: a Chain of Command die avoids a test of force morale",
                               play.name(task.side));
          });
        },
};

const Procedure setback_roll{
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "force morale"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const int points = std::min(play.setup.tables.loss(task.setback, total(roll)), most_morale);
          play.thrown(task, roll, "10.1", [&] {
            return Pool{
                .name = std::string(setback_words[at_index(task.setback)]),
                .note = points == 0 ? "Force morale holds" : fmt::format("It costs {} force morale", points)};
          });
          play.push({.step = Step::Loss, .side = task.side, .amount = points});
        },
};

const Procedure morale_loss{
    .due = [](const Position& /*at*/, const Task& task) { return task.amount > 0; },
    .prompt =
        [](const Position& at, const Task& task) {
          return fmt::format("Your force morale of {} is about to fall by {}.", at.force(task.side).morale,
                             task.amount);
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          const Force& force = at.force(task.side);
          offers.push_back({{verb::confirm}, Gesture::Confirm, "Accept the loss"});
          if (force.traits.hold != 0 && !force.held && !ranks_of(at, task.side).empty())
            offers.push_back(
                button({verb::hold}, "Hold! Save one point",
                       "Once in a battle. One to four of your own men go before a firing squad."));
        },
    .act = take_loss,
};

const Procedure hold_roll{
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{.side = task.side, .purpose = "Hold!", .faces = hold_faces};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          play.thrown(task, roll, "14.1", [] {
            return Pool{.name = "Hold!", .note = "So many men are shot", .faces = hold_faces};
          });
          play.push({.step = Step::Execute, .side = task.side, .amount = total(roll)});
        },
};

const Procedure execute{
    .due = [](const Position& /*at*/, const Task& task) { return task.amount > 0; },
    .prompt =
        [](const Position& /*at*/, const Task& task) {
          return fmt::format("Pick the team that loses a man ({} to go).", task.amount);
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          for (const UnitId id : ranks_of(at, task.side)) offers.push_back(pick(id, "Take a man from it"));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          const auto id = static_cast<UnitId>(action.unit);
          play.push({.step = Step::Execute, .side = task.side, .amount = task.amount - 1});
          play.push(Step::Steady, id);
          kill(play, id, 1);
        },
};

const Procedure forfeit{
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "With morale so low you lose a jump-off point. Pick which.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          for (const Hex point : at.force(task.side).points)
            offers.push_back(pick(point, "Give up " + at.label(point)));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          std::erase(play.change(task.side).points, action.hex);
          play.so(action.hex, "10.2", [&] {
            return fmt::format("{}: the jump-off point at {} is given up", play.name(task.side),
                               play.label(action.hex));
          });
        },
};

}  // namespace setpiece::platoon
