// The sheets' boxes "The General".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {

TEST_CASE("Mexico, the general: moves D6 hexes, whatever the ground") {
  Battle battle(Book::Mexico);
  battle.place(red, "G", "0502", "1 general");
  for (const char* hex : {"0502", "0503", "0504"}) battle.ground(hex, "wood");
  battle.roll("3");
  CHECK_FALSE(battle.cost("0506"));
  CHECK(battle.why_not("0506") == Refusal{"The general cannot get that far.", "10.1"});
  battle.move("0505");
  CHECK(battle.count("0505") == 1);
  CHECK_FALSE(battle.can_pick("0505"));
  CHECK(battle.why_not_counter("0505").rule == "10.1");
}

TEST_CASE("AK47, the general: moves on 2 to 6, again and again") {
  Battle battle(Book::BushWar);
  battle.place(red, "G", "0502", "1 general");
  battle.move("0510");
  for (const char* die : {"2", "3", "4", "5", "6", "2", "2", "1"}) battle.roll(die);
  CHECK(battle.count("0509") == 1);
  CHECK(battle.at<Command>());
}

TEST_CASE("The general: with the leader he adds 1 to all the unit's AP rolls, though the leader moves off") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(red, "A", "0506", "2");
  battle.place(red, "A", "0909", "2");
  battle.place(red, "G", "0505", "1 general");
  battle.activate("0505", 3);
  CHECK(battle.points() == 4);
  battle.move("0504");
  for (const char* hex : {"0506", "0909"}) {
    battle.activate(hex, 3);
    CHECK(battle.points() == 4);
  }
  battle.skip_to_orders(red, 2);
  battle.activate("0506", 3);
  CHECK(battle.points() == 3);
}

TEST_CASE("The general: with other bases of a led unit he adds nothing") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(red, "A", "0509", "2");
  battle.place(red, "G", "0509", "1 general");
  battle.activate("0509", 0);
  battle.roll("3");
  CHECK(battle.rerolls() == blue);
  battle.keep();
  CHECK(battle.points() == 3);
}

TEST_CASE("The general: counts as the leader if the leader is dead") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.options.erase("few-bases");
  battle.place(red, "A", "0505", "2");
  battle.place(red, "A", "0506", "2");
  battle.place(red, "G", "0505", "1 general");
  battle.activate("0505", 0);
  CHECK(battle.thrown("morale") == 0);
  battle.roll("3");
  CHECK(battle.rerolls() == red);
  battle.keep();
  CHECK(battle.points() == 3);
  battle.move("0503");
  battle.activate("0506", 0);
  battle.roll("3");
  CHECK_FALSE(battle.rerolls());
}

TEST_CASE("The general: alone he draws no opportunity fire, takes no objective and disturbs no cover") {
  const Book book = GENERATE(from_range(both_books));
  Battle battle(book);
  battle.place(red, "G", "0504", "1 general");
  battle.place(red, "A", "0504", "1 leader taking-cover");
  battle.place(blue, "B", "0506", "3");
  battle.objective("Well", "0505", blue);
  if (book == Book::Mexico) battle.roll("1");
  battle.move("0505");
  if (book == Book::BushWar) battle.roll("2");
  CHECK(battle.at<Command>());
  CHECK(battle.victory_points(blue) == 10);
  CHECK(battle.taking_cover("0504"));
}

TEST_CASE("The general: with a unit, opportunity fire can hit him in AK47 but not in Mexico") {
  const Book book = GENERATE(from_range(both_books));
  Battle battle(book);
  battle.place(red, "G", "0505", "1 general");
  battle.place(red, "A", "0504", "1");
  battle.place(blue, "B", "0506", "3");
  battle.activate("0504", 3);
  battle.move("0505");
  battle.choose("Fire");
  battle.score(3);
  while (battle.at<Hits>()) battle.act(verb::pick);
  while (battle.rolling() == "saves") battle.sixes(0);
  CHECK(battle.count("0505") == (book == Book::Mexico ? 1 : 0));
}

TEST_CASE("The general: saves on 2 to 6, at any range") {
  const int die = GENERATE(1, 2);
  const char* hex = GENERATE(as<const char*>{}, "0506", "0507");
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "1");
  battle.place(blue, "G", hex, "1 general");
  battle.activate("0505", 3);
  battle.shoot(hex);
  battle.score(1);
  battle.roll(std::to_string(die));
  CHECK(battle.count(hex) == die - 1);
  CHECK(battle.markers(hex) == 0);
  CHECK(battle.victory_points(red) == (die == 1 ? 5 : 0));
  // He has a range of 0.
  CHECK(battle.at<Activation>());
}

TEST_CASE("The general: no save in assaults or fall backs") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3");
  battle.place(blue, "G", "0506", "1 general");
  battle.place(blue, "B", "0506", "1");
  battle.activate("0505", 4);
  battle.assault("0506");
  battle.hold_fire();
  battle.score(0);
  SECTION("assault") {
    battle.score(2);
  }
  SECTION("fall back") {
    battle.score(1);
    battle.choose("rifle base");
    battle.score(1);
  }
  CHECK(battle.count("0506", Kind::General) == 0);
  CHECK(battle.match().ledger().steps_lost[blue] == 2);
}

}  // namespace setpiece::action_points::test
