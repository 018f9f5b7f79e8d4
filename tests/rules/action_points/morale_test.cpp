// The sheets' boxes "Morale", with casualty markers and new leaders.
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

/// Blue has these troops in 0505, of which red's turn kills so many.
void hurt(Battle& battle, const char* troops, int killed) {
  battle.scenario.options.erase("few-bases");
  battle.scenario.options["stack"] = "12";
  battle.place(blue, "B", "0505", troops);
  battle.kill("0505", killed);
}

}  // namespace

TEST_CASE("Morale if 2 problems: 2 casualty markers, another 2, no leader, only 4 bases left") {
  const auto [troops, killed, tests] = GENERATE(table<const char*, int, bool>({
      {"10 leader", 3, false},
      {"10 leader", 4, true},
      {"10", 1, false},
      {"10", 2, true},
      {"7 leader", 2, false},
      {"6 leader", 2, true},
      {"5 leader", 1, false},
      {"5", 0, false},
      {"4", 0, true},
  }));
  CAPTURE(troops, killed);
  Battle battle(GENERATE(from_range(both_books)));
  hurt(battle, troops, killed);
  battle.skip_to_orders(blue, 2);
  // In each of its own turns.
  CHECK(battle.thrown("morale") == (tests ? 2 : 0));
}

TEST_CASE("Morale: units only in Mexico, and foot only in AK47") {
  const auto [book, troops, tests] = GENERATE(table<Book, const char*, int>({{Book::Mexico, "4 mounted", 1},
                                                                             {Book::Mexico, "4 gun", 0},
                                                                             {Book::BushWar, "4 gun", 0},
                                                                             {Book::BushWar, "4 tank", 0}}));
  Battle battle(book);
  hurt(battle, troops, 2);
  battle.skip_to_orders(blue);
  CHECK(battle.thrown("morale") == tests);
  CHECK(battle.markers("0505") == 2 * tests);
}

TEST_CASE("Morale: bases still in reserve count towards the 4") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(blue, "B", "", "3").arrives = 9;
  hurt(battle, "4 leader", 2);
  battle.skip_to_orders(blue);
  CHECK(battle.thrown("morale") == 0);
}

TEST_CASE("Morale: 2D6, and 9 or more = OK") {
  const auto [faces, passes] = GENERATE(table<const char*, bool>({{"45", true}, {"26", false}}));
  Battle battle(GENERATE(from_range(both_books)));
  hurt(battle, "10 leader", 4);
  battle.skip_to_roll("morale");
  battle.roll(faces);
  CHECK(battle.rolling() == (passes ? "" : "morale losses"));
  CHECK_FALSE(battle.rerolls());
}

TEST_CASE("Morale: the leader with the general allows a re-roll") {
  const bool with_him = GENERATE(true, false);
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(blue, "B", "0506", "1");
  battle.place(blue, "G", with_him ? "0505" : "0506", "1 general");
  hurt(battle, "10 leader", 4);
  battle.skip_to_roll("morale");
  battle.roll("44");
  REQUIRE(battle.rerolls() == (with_him ? std::optional(blue) : std::nullopt));
  if (!with_him) return;
  battle.act(verb::reroll);
  battle.roll("36");
  CHECK(battle.at<Command>());
}

TEST_CASE(
    "Morale, fail: 5D6 raw, 4D6 average, 3D6 veteran; in AK47 4D6, with a professional or militia re-roll") {
  const auto [book, troops, faces, chooser] =
      GENERATE(table<Book, const char*, const char*, std::optional<Side>>({
          {Book::Mexico, "10 raw", "12346", std::nullopt},
          {Book::Mexico, "10", "2345", std::nullopt},
          {Book::Mexico, "10 veteran", "345", std::nullopt},
          {Book::BushWar, "10 militia", "2345", red},
          {Book::BushWar, "10", "2345", std::nullopt},
          {Book::BushWar, "10 professional", "2345", blue},
      }));
  CAPTURE(book, troops);
  Battle battle(book);
  hurt(battle, troops, 2);
  battle.skip_to_roll("morale");
  battle.roll("11");
  battle.roll(faces);
  CHECK(battle.rerolls() == chooser);
  battle.keep();
  // Each 4, 5 or 6 loses a base, with no save and no marker.
  CHECK(battle.count("0505") == 8 - 2);
  CHECK(battle.markers("0505") == 2);
  CHECK(battle.victory_points(red) == 4);
}

TEST_CASE("Morale, fail: the owner picks the bases from any hex, and a unit can lose them all") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(blue, "B", "0909", "1");
  hurt(battle, "2", 0);
  battle.skip_to_roll("morale");
  battle.roll("11");
  battle.score(1);
  battle.choose("in 0909");
  CHECK(battle.count("0909") == 0);
  CHECK(battle.count("0505") == 2);
  battle.skip_to_roll("morale");
  battle.roll("11");
  battle.score(4);
  CHECK(battle.count("0505") == 0);
  CHECK(battle.victory_points(red) == 3);
}

TEST_CASE("AK47, morale: the opponent is not asked for a re-roll once every militia base is lost") {
  Battle battle(Book::BushWar);
  hurt(battle, "2 militia", 0);
  battle.skip_to_roll("morale");
  battle.roll("11");
  battle.sixes(2);
  CHECK(battle.at<Command>());
  CHECK(battle.count("0505") == 0);
}

TEST_CASE("Remove casualty: one marker goes from the hex, and no base returns") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3 leader");
  battle.place(red, "A", "0506", "1");
  battle.kill("0505", 2);
  battle.activate("0506", 6);
  CHECK_FALSE(battle.offers(verb::remove_casualty));
  battle.activate("0505", 3);
  battle.act(verb::remove_casualty);
  CHECK(battle.markers("0505") == 1);
  CHECK(battle.count("0505") == 1);
  CHECK_FALSE(battle.offers(verb::remove_casualty));
}

TEST_CASE("New leader: 3 to 6 succeeds; on 1 or 2 the base is removed in Mexico, and stays in AK47") {
  const Book book = GENERATE(from_range(both_books));
  const int die = GENERATE(1, 2, 3, 6);
  Battle battle(book);
  battle.place(red, "A", "0505", "3");
  battle.activate("0505", 2);
  battle.act(verb::new_leader);
  battle.roll(std::to_string(die));
  CHECK(battle.leaders("0505") == (die >= 3 ? 1 : 0));
  CHECK(battle.count("0505") == (die < 3 && book == Book::Mexico ? 2 : 3));
  CHECK(battle.offers(verb::new_leader) == (die < 3));
}

TEST_CASE("New leader: not while the old one is still to come") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3");
  battle.place(red, "A", "", "1 leader");
  battle.activate("0505", 2);
  CHECK_FALSE(battle.offers(verb::new_leader));
}

}  // namespace setpiece::action_points::test
