// What `regular` does in small set pieces. Its strength and its balance are tested in tests/ai.
#include <fmt/format.h>

#include "battle.hpp"
#include "rules/corps/corps.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::corps;
using corps::test::Battle;
using corps::test::blue;
using corps::test::red;

namespace {

const Doctrine& doctrine() {
  return *rule_set().doctrine;
}

Action advice(Battle& battle) {
  const View view = battle.view();
  return doctrine().follow(view, doctrine().plans(view, 1).front());
}

/// The doctrine plays Red until the turn begins, while Blue does nothing and every shot misses.
void play_red(Battle& battle, int turn) {
  while (battle.stop() != Stop::Over && battle.state().turn < turn) {
    if (battle.asked() == red && battle.dice() == 0)
      REQUIRE_FALSE(battle.match().act(red, advice(battle)));
    else
      battle.skip();
  }
}

}  // namespace

TEST_CASE("The doctrine marches up, and meets the enemy in line and facing him") {
  Battle battle;
  battle.place(red, "Foot", "1002", "march");
  battle.place(blue, "Enemy", "1030", "bp=6");
  battle.objective("Farm", "1030", blue);
  play_red(battle, 2);
  CHECK(battle.unit("Foot").shape == Shape::March);
  play_red(battle, 8);
  const Unit foot = battle.unit("Foot");
  CHECK(foot.shape == Shape::Line);
  CHECK(battle.scenario.board.grid().distance(foot.hex, battle.hex("1030")) <= 6);
  CHECK(battle.facing("Foot").starts_with("s"));
}

TEST_CASE("The doctrine unlimbers guns that have a target, and leaves them there") {
  Battle battle;
  battle.place(red, "Guns", "1010", "artillery limbered bp=2");
  battle.place(red, "Foot", "1110");
  battle.place(blue, "Enemy", "1015");
  battle.objective("Ridge", "1110", red);
  play_red(battle, 2);
  const std::string site = battle.where("Guns");
  play_red(battle, 5);
  CHECK(battle.unit("Guns").shape == Shape::Line);
  CHECK(battle.where("Guns") == site);
}

TEST_CASE("The doctrine charges a shaken unit, and not a fresh one in stone buildings") {
  const bool shaken = GENERATE(true, false);
  Battle battle;
  battle.place(red, "Foot", "1010", "bp=5");
  battle.place(blue, "Enemy", "1012", shaken ? "bp=1" : "bp=5");
  if (!shaken) battle.ground("1012", "stone-buildings");
  battle.objective("Farm", "1012", blue);
  battle.skip_to(Stop::Charges, red);
  CHECK(advice(battle).verb == (shaken ? verb::charge : verb::pass));
}

TEST_CASE("The doctrine forms square against cavalry, and a standing answer can refuse to") {
  Battle battle;
  battle.place(red, "Horse", "1010", "cavalry");
  battle.place(blue, "Foot", "1014");
  battle.charge("Horse", "1014");
  battle.skip_to(Stop::Square, blue);
  const std::optional<Asked> asked = doctrine().asked(battle.view());
  REQUIRE(asked);
  CHECK(doctrine().questions().at(asked->question).id == "square");
  CHECK(asked->actions == std::vector<Action>{{verb::confirm}, {verb::confirm}, {verb::pass}});
  CHECK_FALSE(doctrine().asked(battle.match().view(red)));
}

TEST_CASE("The doctrine leaves square when no cavalry is near") {
  Battle battle;
  battle.place(red, "Foot", "1010", "square");
  battle.place(blue, "Enemy", "1016");
  battle.objective("Ridge", "1010", red);
  play_red(battle, 2);
  CHECK(battle.unit("Foot").shape == Shape::Line);
}

TEST_CASE("The doctrine pulls out a unit that is nearly broken") {
  Battle battle;
  battle.place(red, "Worn", "1010", "bp=6").steps_lost = 5;
  for (const char* hex : {"1005", "1105"}) battle.place(red, hex, hex, "bp=8");
  battle.place(blue, "Enemy", "1012");
  battle.objective("Ridge", "1005", red);
  play_red(battle, 2);
  CHECK(battle.scenario.board.grid().distance(battle.unit("Worn").hex, battle.hex("1012")) > 2);
}

TEST_CASE("The doctrine follows a designer's goal, and goes on to another objective when it has fallen") {
  Battle battle;
  battle.place(red, "Foot", "1010");
  battle.place(blue, "Enemy", "1039");
  battle.objective("Near", "1012", blue);
  battle.objective("Far", "0316", blue);
  battle.scenario.goals.push_back({"Red corps", Stance::Attack, battle.hex("0316")});
  play_red(battle, 2);
  CHECK(battle.corps("Foot").order == Command{Task::Attack, battle.hex("0316")});
  play_red(battle, 14);
  CHECK(battle.state().ledger.holders.front() == red);
}

TEST_CASE("Standing orders move only the units that have them, and never end the phase") {
  Battle battle;
  battle.place(red, "Sent", "1010");
  battle.place(red, "Left", "1210");
  battle.place(blue, "Enemy", "1030");
  battle.skip_to(Stop::Moves, red);
  const std::vector<Order> orders{{handle_of(battle.id("Sent")), Stance::Attack, battle.hex("1016")}};
  while (const std::optional<Action> action = doctrine().obey(battle.view(), orders)) {
    REQUIRE(action->unit == orders.front().unit);
    REQUIRE_FALSE(battle.match().act(red, *action));
  }
  CHECK(battle.stop() == Stop::Moves);
  CHECK(battle.scenario.board.grid().distance(battle.unit("Sent").hex, battle.hex("1016")) < 6);
  CHECK(battle.where("Left") == "1210");
}

TEST_CASE("A person whose whole army is free gets a legal answer for every question") {
  Battle battle;
  std::vector<Order> orders;
  for (const Side side : both_sides) {
    int column = 8;
    for (const char* troops : {"bp=6", "cavalry", "bp=5", "artillery bp=2", "leader rating=1"}) {
      const std::string hex = fmt::format("{:02}{}", column++, side == red ? 10 : 17);
      battle.place(side, hex, hex, troops);
      orders.push_back({handle_of(battle.id(hex)), Stance::Free});
    }
  }
  battle.objective("Farm", "1014", blue);
  battle.scenario.calendar.turns = 12;
  Match& match = battle.match();
  int questions = 0;
  while (battle.stop() != Stop::Over) {
    if (battle.dice() > 0) {
      match.roll();
      continue;
    }
    const View view = battle.view();
    if (const std::optional<Asked> asked = doctrine().asked(view)) {
      ++questions;
      REQUIRE(asked->actions.size() == doctrine().questions().at(asked->question).answers.size());
      for (const Action& action : asked->actions) REQUIRE_FALSE(view.refusal(action));
    }
    REQUIRE_FALSE(match.act(view.side(), doctrine().obey(view, orders).value_or(Action{verb::pass})));
  }
  CHECK(questions > 1);
  CHECK(battle.state().ledger.steps_lost[red] + battle.state().ledger.steps_lost[blue] > 0);
}
