// Opportunity and return fire.
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {

TEST_CASE("Opportunity fire: at those who enter proximity, hitting on 6, before they go on") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0503", "3");
  battle.place(blue, "B", "0605", "3");
  battle.activate("0503", 6);
  battle.move("0504");
  CHECK(battle.at<Activation>());
  battle.move("0505");
  REQUIRE(battle.decider() == blue);
  battle.choose("Fire");
  battle.roll("556");
  CHECK(battle.rolling() == "saves");
  CHECK(battle.roller() == red);
  battle.roll("4");
  CHECK(battle.count("0505") == 2);
  // It provokes nothing, and the survivors have their points.
  CHECK(battle.at<Activation>());
  CHECK(battle.points() == 4);
}

TEST_CASE("Opportunity fire: it interrupts a move, once for each enemy hex and each hex entered") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0504", "2");
  battle.place(blue, "B", "0605", "1");
  battle.place(blue, "C", "0405", "1");
  battle.activate("0504", 3);
  battle.move("0507");
  for (const char* hex : {"0505", "0505", "0506", "0506"}) {
    CHECK(battle.count(hex) == 2);
    battle.choose("Fire");
    battle.score(0);
  }
  CHECK(battle.count("0507") == 2);
}

TEST_CASE("Opportunity fire: a move ends when nobody is left to make it") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0504", "1");
  battle.place(blue, "B", "0605", "1");
  battle.place(blue, "C", "0405", "1");
  battle.activate("0504", 3);
  battle.move("0507");
  battle.choose("Fire");
  battle.score(1);
  battle.score(0);
  CHECK(battle.at<Command>());
  CHECK(battle.markers("0505") == 1);
}

TEST_CASE("Opportunity fire: at a declared assault, by its target alone") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3");
  battle.place(blue, "B", "0506", "2");
  battle.place(blue, "C", "0504", "3");
  battle.activate("0505", 4);
  battle.assault("0506");
  battle.choose("Fire");
  CHECK(battle.dice() == 2);
  battle.score(1);
  battle.score(0);
  battle.score(0);
  // The two who are left, in a short assault.
  CHECK(battle.rolling() == "assault");
  CHECK(battle.dice() == 6);
}

TEST_CASE("Mexico, step 4: the waiting player shoots now at one hex in proximity") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "2");
  battle.place(red, "C", "0507", "2");
  battle.place(red, "Far", "0706", "2");
  battle.place(blue, "B", "0506", "3");
  REQUIRE(battle.decider() == blue);
  CHECK_FALSE(battle.offers("Far"));
  battle.choose("Fire at C in 0507");
  battle.roll("556");
  battle.roll("1");
  CHECK(battle.count("0507") == 1);
  CHECK(battle.at<Command>());
}

TEST_CASE("Return fire: by the survivors, hitting on 6, with no pin and no reply") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3");
  battle.place(blue, "B", "0508", "3");
  battle.activate("0505", 4);
  battle.shoot("0508");
  battle.score(1);
  battle.score(0);
  battle.choose("Fire");
  battle.roll("56");
  CHECK(battle.rolling() == "saves");
  battle.roll("3");
  CHECK(battle.count("0505") == 2);
  CHECK(battle.at<Activation>());
  // The second shot is answered too.
  battle.shoot("0508");
  battle.score(0);
  CHECK(battle.offers("Hold fire"));
}

TEST_CASE("Return fire: only with the range, and never by passengers") {
  const auto [book, troops, hex] = GENERATE(table<Book, const char*, const char*>({
      {Book::Mexico, "3", "0509"},
      {Book::Mexico, "3 mounted", "0507"},
      {Book::Mexico, "1 officer", "0506"},
      {Book::BushWar, "3", "0509"},
      {Book::BushWar, "3 aboard", "0507"},
      {Book::BushWar, "1 mortars=1", "0506"},
  }));
  CAPTURE(troops);
  Battle battle(book);
  battle.place(red, "A", "0505", "1 mgs=1");
  battle.place(blue, "B", hex, troops);
  battle.activate("0505", 6);
  battle.shoot(hex);
  battle.score(0);
  CHECK(battle.at<Activation>());
}

TEST_CASE("Provoked fire: in AK47 3 militia, 4 regular or 5 professional shoot; in Mexico 6, with quality") {
  const auto [book, troops, dice] =
      GENERATE(table<Book, const char*, int>({{Book::BushWar, "8 militia", 3},
                                              {Book::BushWar, "8", 4},
                                              {Book::BushWar, "8 professional", 5},
                                              {Book::BushWar, "8 mgs=1", 6},
                                              {Book::Mexico, "6", 6},
                                              {Book::Mexico, "6 raw", 5}}));
  Battle battle(book);
  battle.place(red, "A", "0504", "1");
  battle.place(blue, "B", "0506", troops);
  battle.activate("0504", 6);
  if (GENERATE(true, false)) {
    battle.move("0505");
  } else {
    battle.shoot("0506");
    battle.score(0);
  }
  battle.choose("Fire");
  CHECK(battle.dice() == dice);
}

TEST_CASE("AK47, provoked fire: choose which unit to hit") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0504", "1");
  battle.place(red, "C", "0505", "1 mgs=1");
  battle.place(blue, "B", "0506", "3");
  battle.activate("0504", 6);
  battle.move("0505");
  const bool other = GENERATE(false, true);
  // The machine gun is worth more, so it is proposed.
  battle.choose(other ? "Fire at A" : "Fire");
  battle.score(2);
  battle.score(0);
  CHECK(battle.count("0505") == 1);
  CHECK(battle.count("0505", Kind::MachineGun) == (other ? 1 : 0));
}

TEST_CASE("AK47, provoked fire: at a super crowded hex it re-rolls, and hits on 5") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0504", "8");
  battle.place(blue, "B", "0506", "3");
  battle.activate("0504", 6);
  battle.move("0505");
  battle.choose("Fire");
  CHECK(battle.need() == 5);
  battle.sixes(0);
  CHECK(battle.rerolls() == blue);
}

TEST_CASE("AK47, foot AT: 1D6 at proximity, in opportunity or return fire only") {
  const char* vehicle = GENERATE(as<const char*>{}, "1 tank", "1 technical");
  const bool armed = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0504", vehicle);
  battle.place(blue, "B", "0506", armed ? "2" : "2 anti-tank=no");
  battle.activate("0504", 6);
  battle.shoot("0506");
  battle.score(0);
  CHECK(battle.at<Activation>());
  battle.move("0505");
  REQUIRE(battle.at<Provoked>() == armed);
  if (!armed) return;
  battle.choose("Fire");
  battle.roll("55");
  battle.shoot("0506");
  battle.score(0);
  battle.choose("Fire");
  battle.roll("55");
  battle.activate("0506", 2);
  CHECK_FALSE(battle.can_pick("0505"));
}

}  // namespace setpiece::action_points::test
