// The countdown, and who has won.
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {

TEST_CASE("Countdown: Mexico's 21 falls by the defender's D6, and AK47's 36 by each side's, with a re-roll") {
  const auto [book, start, first] =
      GENERATE(table<Book, int, Side>({{Book::Mexico, 21, blue}, {Book::BushWar, 36, red}}));
  const char* die = GENERATE(as<const char*>{}, "1", "6");
  Battle battle(book);
  battle.skip_to_roll("countdown");
  CHECK(battle.roller() == first);
  battle.roll(die);
  CHECK(battle.rerolls() == first);
  battle.act(verb::reroll);
  battle.roll("4");
  CHECK(battle.state().countdown == start - 4);
  battle.skip_to_roll("countdown");
  CHECK(battle.roller() == blue);
}

TEST_CASE("Countdown: the battle ends at 0 or less") {
  const int die = GENERATE(3, 4, 5);
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.options["countdown"] = "4";
  battle.skip_to_roll("countdown");
  battle.roll(std::to_string(die));
  battle.keep();
  CHECK(std::holds_alternative<Outcome>(battle.match().pending()) == (die >= 4));
}

TEST_CASE("The end: also after the scenario's last turn") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.calendar.turns = 2;
  CHECK(battle.skip_to_end() == Outcome{});
  CHECK(battle.match().turn() == 2);
  CHECK(battle.state().active == blue);
}

TEST_CASE("The end: a side with only its general left has lost the field") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.camps = false;
  battle.place(red, "A", "0505", "2 leader");
  battle.place(blue, "B", "0909", "1 leader");
  battle.place(blue, "G", "0910", "1 general");
  battle.objective("Well", "1010", blue);
  battle.kill("0909", 1);
  CHECK(battle.skip_to_end() == Outcome{red, 11});
  CHECK(battle.match().turn() == 1);
}

TEST_CASE("Victory: 1 for a base, 3 for a gun or vehicle, 5 for the general") {
  const auto [book, troops, points] =
      GENERATE(table<Book, const char*, int>({{Book::Mexico, "1", 1},
                                              {Book::Mexico, "1 mgs=1", 1},
                                              {Book::Mexico, "1 gun", 3},
                                              {Book::Mexico, "1 general", 5},
                                              {Book::BushWar, "1 mortars=1", 1},
                                              {Book::BushWar, "1 gun", 3},
                                              {Book::BushWar, "1 technical", 3},
                                              {Book::BushWar, "1 general", 5}}));
  Battle battle(book);
  battle.place(red, "A", "0505", "1 gun");
  battle.place(blue, "B", "0508", troops);
  battle.activate("0505", 1);
  battle.shoot("0508");
  battle.score(1);
  battle.score(0);
  CHECK(battle.skip_to_end().score == points);
}

TEST_CASE("Victory: an objective is its last visitor's, and markers overrun are prisoners") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.levels = {{"Win", 5}, {"Decisive", 15}};
  battle.place(red, "A", "0505", "2 leader");
  battle.place(blue, "B", "0506", "2");
  battle.objective("Well", "0506", blue);
  battle.kill("0506", 2);
  battle.activate("0505", 2);
  battle.move("0507");
  CHECK(battle.markers("0506") == 0);
  CHECK(battle.skip_to_end() == Outcome{red, 10 + 2 + 2, "Win"});
}

}  // namespace setpiece::action_points::test
