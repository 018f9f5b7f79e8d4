// The sheets' boxes "Pinned".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {

TEST_CASE("Pinned: hits traded in pin the hex on 5 or 6, and cannot kill") {
  const auto [faces, pinned] = GENERATE(table<const char*, int>({{"44", 0}, {"15", 3}, {"66", 3}}));
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "4");
  battle.place(blue, "B", "0507", "2");
  battle.place(blue, "C", "0507", "1 mgs=1");
  battle.activate("0505", 2);
  battle.shoot("0507");
  battle.roll("1555");
  for (const Verb verb : {verb::more, verb::more, verb::more}) battle.act(verb);
  CHECK_FALSE(battle.offers(verb::more));
  battle.act(verb::less);
  battle.act(verb::confirm);
  battle.roll(faces);
  CHECK(battle.pinned("0507") == pinned);
  battle.choose("rifle base");
  battle.roll("1");
  CHECK(battle.count("0507") == 2);
}

TEST_CASE("Pinned: foot and guns in Mexico, only foot in AK47; never mounted, passengers or vehicles") {
  const auto [book, troops, can] = GENERATE(table<Book, const char*, bool>({
      {Book::Mexico, "1", true},
      {Book::Mexico, "1 mgs=1", true},
      {Book::Mexico, "1 gun", true},
      {Book::Mexico, "1 mounted", false},
      {Book::Mexico, "1 aboard", false},
      {Book::BushWar, "1", true},
      {Book::BushWar, "1 mortars=1", true},
      {Book::BushWar, "1 gun", false},
      {Book::BushWar, "1 technical", false},
      {Book::BushWar, "1 aboard", false},
  }));
  CAPTURE(book, troops);
  Battle battle(book);
  battle.feature("0507", "0508", "railway");
  battle.place(red, "A", "0505", "1 mgs=1");
  battle.place(blue, "B", "0507", troops);
  battle.activate("0505", 2);
  battle.shoot("0507");
  battle.sixes(1);
  REQUIRE(battle.offers(verb::more) == can);
  if (!can) return;
  battle.act(verb::more);
  battle.act(verb::confirm);
  battle.roll("5");
  CHECK(battle.pinned("0507") == 1);
}

TEST_CASE("Pinned: opportunity and return shooting are not affected") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0504", "1");
  battle.place(blue, "B", "0506", "3");
  battle.pin("0506");
  battle.activate("0504", 6);
  battle.shoot("0506");
  battle.score(0);
  battle.choose("Fire");
  battle.roll("111");
  battle.move("0505");
  battle.choose("Fire");
  CHECK(battle.dice() == 3);
}

TEST_CASE("Mexico, pinned: bases lose their next turn, and the marker is removed at its step 6") {
  Battle battle(Book::Mexico);
  battle.place(blue, "B", "0507", "3 officer");
  battle.pin("0507");
  battle.skip_to_orders(blue);
  CHECK_FALSE(battle.can_pick("0507"));
  CHECK(battle.why_not_counter("0507").rule == "7.2");
  CHECK(battle.pinned("0507") == 3);
  battle.skip_to_orders(red, 2);
  CHECK(battle.pinned("0507") == 0);
  battle.skip_to_orders(blue, 2);
  CHECK(battle.can_pick("0507"));
}

TEST_CASE("Mexico, fall backs: voluntary fall backers become pinned, and the whole hex that they join") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "2");
  battle.place(red, "C", "0504", "2 officer");
  battle.place(blue, "B", "0507", "1");
  if (GENERATE(false, true)) battle.pin("0505");
  battle.act(verb::fall_back);
  battle.pick_counter("0505");
  CHECK_FALSE(battle.can_pick("0506"));
  CHECK(battle.why_not("0506").rule == "8.5");
  battle.pick("0504");
  CHECK(battle.pinned("0504") == 4);
  battle.skip_to_orders(red, 2);
  CHECK_FALSE(battle.can_pick("0504"));
  battle.skip_to_orders(red, 3);
  CHECK(battle.pinned("0504") == 0);
}

TEST_CASE("Mexico, fall backs: from beside the enemy a voluntary one suffers 2D6; mounted are not pinned") {
  const bool mounted = GENERATE(false, true);
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", mounted ? "3 mounted" : "3");
  battle.place(blue, "B", "0506", "1");
  battle.skip_to_orders(red);
  battle.act(verb::fall_back);
  battle.pick_counter("0505");
  CHECK(battle.roller() == blue);
  battle.roll("45");
  battle.pick("0504");
  CHECK(battle.count("0504") == 2);
  CHECK(battle.markers("0504") == 1);
  CHECK(battle.pinned("0504") == (mounted ? 0 : 2));
  CHECK_FALSE(battle.can_pick("0504"));
}

TEST_CASE("AK47, pinned: bases lose 2 AP, take the pin with them, and keep it until it is removed") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "3 leader");
  battle.pin("0505");
  CHECK_FALSE(battle.offers(verb::fall_back));
  battle.activate("0505", 5);
  CHECK(battle.points() == 3);
  battle.move("0506");
  battle.skip_to_orders(red, 3);
  CHECK(battle.pinned("0506") == 3);
}

TEST_CASE("AK47, remove pin: 1 AP and 4 to 6, or 3 to 6 with any leader or the general") {
  const auto [troops, company, least] =
      GENERATE(table<const char*, const char*, int>({{"2", "1", 4},
                                                     {"1 mgs=1", "1", 4},
                                                     {"2 leader", "1", 3},
                                                     {"2", "1 leader", 3},
                                                     {"2", "1 general", 3}}));
  const bool enough = GENERATE(true, false);
  CAPTURE(troops, company);
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", troops);
  battle.place(red, "C", "0505", company);
  battle.skip_to_orders(red);
  battle.pin("0505");
  battle.activate("0505", 6);
  battle.act(verb::remove_pin);
  battle.roll(std::to_string(enough ? least : least - 1));
  CHECK(battle.points() == 3);
  CHECK((battle.pinned("0505") == 0) == enough);
  CHECK(battle.offers(verb::remove_pin) == !enough);
}

TEST_CASE("AK47, remove pin: with no AP a hex tries once, however its party is split") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "4");
  battle.pin("0505");
  battle.activate("0505", 2);
  CHECK_FALSE(battle.offers(verb::move));
  if (GENERATE(false, true)) battle.only(Kind::Foot);
  battle.act(verb::remove_pin);
  battle.roll("3");
  CHECK(battle.at<Command>());
}

}  // namespace setpiece::action_points::test
