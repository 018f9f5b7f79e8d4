// The sheet's Turn Order box and its clock; victory.
#include <fmt/format.h>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

Battle far_apart() {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.place(blue, "B", "1030");
  return battle;
}

/// A turn in which each side has something to do at every step. Each stop is "side step".
std::vector<std::string> full_turn(Side first) {
  Battle battle;
  battle.first = first;
  for (const Side side : both_sides) {
    const std::string name = side == red ? "Red" : "Blue";
    const int column = side == red ? 5 : 15;
    const auto at = [&](int row) { return fmt::format("{:02}{}", column, side == red ? row : 40 - row); };
    battle.place(side, name + " horse", at(18), "cavalry corps=Horse");
    battle.place(enemy(side), name + "'s prey", at(20), "bp=20");
    battle.place(enemy(side), name + "'s quarry", at(20), "leader");
  }
  battle.hurt("Red's prey", 14);
  battle.hurt("Blue's prey", 14);
  const std::map<Stop, Text> steps{{Stop::InitiativeRoll, "initiative"},
                                   {Stop::Charges, "charges"},
                                   {Stop::Square, "square"},
                                   {Stop::Moves, "moves"},
                                   {Stop::FireRoll, "fire"},
                                   {Stop::Melees, "melees"},
                                   {Stop::LeaderRoll, "leader"},
                                   {Stop::Orders, "orders"},
                                   {Stop::OrderRoll, "activation"},
                                   {Stop::MoraleRoll, "morale"}};
  std::vector<std::string> stops;
  for (; battle.match().turn() == 1; battle.skip()) {
    const bool reds = battle.asked() == red;
    if (steps.contains(battle.stop()))
      stops.push_back(fmt::format("{} {}", battle.asked() == first ? "1st" : "2nd", steps.at(battle.stop())));
    if (battle.stop() == Stop::Charges)
      battle.act(verb::charge, reds ? "Red horse" : "Blue horse", reds ? "0520" : "1520");
    if (battle.stop() == Stop::Orders)
      battle.act(verb::of(Task::Reserve), reds ? "Blue's quarry" : "Red's quarry");
  }
  // Both throw for the initiative, before either is first.
  std::sort(stops.begin(), stops.begin() + 2);
  return stops;
}

TEST_CASE("Turn Order 1-10: the steps come in the sheet's order") {
  const std::vector<std::string> expected{"1st initiative", "2nd initiative", "1st charges", "2nd square",
                                          "2nd charges",    "1st square",     "1st moves",   "2nd moves",
                                          "1st fire",       "2nd fire",       "1st melees",  "1st leader",
                                          "2nd leader",     "1st orders",     "2nd orders",  "1st activation",
                                          "2nd activation", "1st morale",     "2nd morale"};
  for (const Side first : both_sides) CHECK(full_turn(first) == expected);
}

TEST_CASE("Turn Order 1: D6 plus the CinC's leadership, re-rolling ties") {
  Battle battle = far_apart();
  battle.place(blue, "Duke", "1035", "leader army rating=2");
  battle.place(red, "Ney", "1010", "leader rating=3");
  battle.skip_to(Stop::InitiativeRoll);
  for (int reds = 1; reds <= 6; ++reds) {
    for (int blues = 1; blues <= 6; ++blues) {
      Battle tried = battle;
      tried.roll(std::to_string(reds));
      tried.roll(std::to_string(blues));
      CHECK(tried.stop() == (reds == blues + 2 ? Stop::InitiativeRoll : Stop::Precedence));
      CHECK(tried.asked() == (reds >= blues + 2 ? red : blue));
    }
  }
}

TEST_CASE("Turn Order 1: the highest chooses to be 1st or 2nd, afresh in each turn") {
  Battle battle = far_apart();
  for (const auto& [choice, first] : {std::pair(verb::second, blue), {verb::confirm, red}}) {
    battle.skip_to(Stop::Precedence, red);
    battle.act(choice);
    CHECK(battle.stop() == Stop::Moves);
    CHECK(battle.asked() == first);
    battle.skip_to_turn(battle.match().turn() + 1);
  }
}

TEST_CASE("TURN: 68 quarters of an hour run from 5.00 to 10.00 at night") {
  Battle battle = far_apart();
  CHECK_FALSE(battle.skip_to_end().winner);
  for (const Text heading :
       {"Turn 1, 05:00", "Turn 2, 05:15", "Turn 23, 10:30", "Turn 46, 16:15", "Turn 68, 21:45"})
    CHECK(battle.told(red, heading));
  CHECK(battle.match().turn() == 68);
  CHECK(battle.match().ledger().clock == 17 * 60);
}

TEST_CASE("A side loses once over half its corps are retreating or gone") {
  Battle battle = far_apart();
  battle.place(red, "C", "0510", "corps=Second");
  battle.objective("Farm", "0101", red);
  battle.hurt("A", 4);
  battle.skip_to_turn(2);
  battle.order("C", Task::Retreat);
  const Outcome outcome = battle.skip_to_end();
  CHECK(battle.match().turn() == 2);
  CHECK(outcome.winner == blue);
  CHECK(outcome.score == 10 - 4 - 100);
}

TEST_CASE("If both armies break in one turn, the points decide") {
  Battle battle = far_apart();
  battle.objective("Farm", "0101", red);
  battle.hurt("A", 4);
  battle.hurt("B", 4);
  CHECK(battle.skip_to_end() == Outcome{red, 10});
  CHECK(battle.match().turn() == 1);
}

TEST_CASE("After the last turn, objectives and BP lost decide") {
  Battle battle = far_apart();
  battle.scenario.calendar.turns = 2;
  battle.place(red, "Ney", "1010", "leader");
  battle.objective("Passed through", "1011", blue);
  battle.objective("Visited by a leader", "0810", blue);
  battle.objective("Never reached", "1035", blue);
  battle.hurt("B", 1);
  battle.brief("Ney", Task::Hold, "1010");
  battle.move("A", "1014");
  battle.move("Ney", "0810");
  CHECK(battle.skip_to_end() == Outcome{blue, 10 + 1 - 20});
  CHECK(battle.match().turn() == 2);
}

TEST_CASE("A corps that an event withdraws is not beaten") {
  Battle battle = far_apart();
  battle.scenario.calendar.turns = 3;
  battle.place(red, "C", "0510", "corps=Second");
  battle.place(red, "D", "0710", "corps=Third");
  battle.scenario.events.push_back(
      {"Recall", {.turn = 2}, {{.kind = Effect::Kind::Withdraw, .units = "Second"}}});
  battle.hurt("C", 1);
  battle.hurt("D", 4);
  battle.skip_to_end();
  CHECK(battle.unit("C").place == Place::Gone);
  CHECK(battle.match().turn() == 3);
}

}  // namespace
}  // namespace setpiece::corps::test
