// The sheets' boxes "Shooting", "Mortars" and "Saves".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

/// The dice of a paid shot down column 5; 0 if there is none.
int shot(Book book, const char* shooters, const char* targets, int range) {
  Battle battle(book);
  const std::string hex = std::string(range < 8 ? "050" : "05") + std::to_string(2 + range);
  battle.place(red, "A", "0502", shooters);
  battle.place(blue, "B", hex, targets);
  battle.activate("0502", 2);
  if (!battle.offers("Shoot")) return 0;
  battle.shoot(hex);
  return battle.dice();
}

void open_fire(Battle& battle, const char* from, const char* to) {
  battle.activate(from, 2);
  battle.shoot(to);
}

}  // namespace

TEST_CASE("Mexico, ranges and D6 per shot") {
  const auto [troops, range, dice] = GENERATE(table<const char*, int, int>(
      {{"1 mounted", 1, 1}, {"1", 3, 1}, {"1 bombers=1", 3, 1}, {"1 mgs=1", 4, 3}, {"1 gun", 8, 2}}));
  CAPTURE(troops);
  CHECK(shot(Book::Mexico, troops, "1", 1) == dice);
  CHECK(shot(Book::Mexico, troops, "1", range) == dice);
  CHECK(shot(Book::Mexico, troops, "1", range + 1) == 0);
}

TEST_CASE("Mexico, ranges: the officer has 0") {
  CHECK(shot(Book::Mexico, "1 officer", "1", 1) == 0);
  CHECK(shot(Book::Mexico, "4 officer", "1", 1) == 3);
}

TEST_CASE("AK47, range and D6 per shot at foot, towed gun, vehicle and tank") {
  const auto [troops, range, foot, gun, vehicle, tank] =
      GENERATE(table<const char*, int, int, int, int, int>({
          {"1", 3, 1, 1, 0, 0},
          {"1 leader", 3, 1, 1, 0, 0},
          {"1 recoilless=1", 4, 1, 2, 2, 2},
          {"1 recoilless-jeep", 4, 1, 2, 2, 2},
          {"1 armoured-gun", 4, 1, 2, 2, 2},
          {"1 mgs=1", 4, 3, 2, 1, 0},
          {"1 technical", 3, 3, 2, 1, 0},
          {"1 armoured-mg", 5, 3, 2, 1, 0},
          {"1 mortars=1", 5, 3, 2, 0, 0},
          {"1 gun", 5, 3, 2, 1, 1},
          {"1 tank", 5, 1, 2, 3, 3},
      }));
  CAPTURE(troops);
  CHECK(shot(Book::BushWar, troops, "1", range) == foot);
  CHECK(shot(Book::BushWar, troops, "1 mgs=1", range) == foot);
  CHECK(shot(Book::BushWar, troops, "1 gun", range) == gun);
  CHECK(shot(Book::BushWar, troops, "1 technical", range) == vehicle);
  CHECK(shot(Book::BushWar, troops, "1 armoured-mg", range) == vehicle);
  CHECK(shot(Book::BushWar, troops, "1 tank", range) == tank);
  CHECK(shot(Book::BushWar, troops, "1", range + 1) == 0);
}

TEST_CASE("Shooting: only the bases in range take part") {
  for (const Book book : both_books) {
    CHECK(shot(book, "4 mgs=1", "1", 3) == 6);
    CHECK(shot(book, "4 mgs=1", "1", 4) == 3);
  }
}

TEST_CASE("Shooting: max 6 bases, the strongest first") {
  CHECK(shot(Book::BushWar, "9 mgs=2", "1", 2) == 2 * 3 + 4);
  Battle battle(Book::Mexico);
  battle.scenario.options["stack"] = "9";
  battle.place(red, "A", "0505", "9 mgs=1");
  battle.place(blue, "B", "0507", "1");
  open_fire(battle, "0505", "0507");
  CHECK(battle.dice() == 3 + 5);
}

TEST_CASE("Mexico, shooting: +1D6 if the shooter is better, -1D6 if the target is, and a minimum of 1D6") {
  CHECK(shot(Book::Mexico, "3 veteran", "1", 2) == 4);
  CHECK(shot(Book::Mexico, "3 veteran", "1 raw", 2) == 4);
  CHECK(shot(Book::Mexico, "3 raw", "1 raw", 2) == 3);
  CHECK(shot(Book::Mexico, "3", "1 veteran", 2) == 2);
  CHECK(shot(Book::Mexico, "1 raw", "1 veteran", 2) == 1);
}

TEST_CASE("Mexico, shooting: a hex that splits its fire earns the quality die only once") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "2 veteran mgs=1");
  battle.place(blue, "B", "0507", "1");
  battle.activate("0505", 2);
  battle.only(Kind::MachineGun);
  battle.shoot("0507");
  CHECK(battle.dice() == 3 + 1);
  battle.score(0);
  battle.hold_fire();
  battle.only(Kind::Foot);
  battle.shoot("0507");
  CHECK(battle.dice() == 1);
}

TEST_CASE("AK47, shooting: quality adds no dice") {
  CHECK(shot(Book::BushWar, "3 professional", "1 militia", 2) == 3);
  CHECK(shot(Book::BushWar, "3 militia", "1 professional", 2) == 3);
}

TEST_CASE("Shooting: 5 and 6 hit, 4 to 6 save, and fails become casualties") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "6");
  battle.place(blue, "B", "0507", "3");
  open_fire(battle, "0505", "0507");
  battle.roll("123456");
  battle.choose("Keep every hit");
  CHECK(battle.roller() == blue);
  battle.roll("34");
  CHECK(battle.count("0507") == 2);
  CHECK(battle.markers("0507") == 1);
  CHECK(battle.victory_points(red) == 1);
}

TEST_CASE("Crowded = re-roll: more than 4 of any bases in Mexico; 4+ foot in AK47, and 8+ 1 better to hit") {
  const auto [book, troops, others, again, need] = GENERATE(table<Book, const char*, const char*, bool, int>({
      {Book::Mexico, "3", "1", false, 5},
      {Book::Mexico, "4", "1", true, 5},
      {Book::Mexico, "3 mounted", "2 gun", true, 5},
      {Book::BushWar, "2", "1", false, 5},
      {Book::BushWar, "3", "1 mortars=1", true, 5},
      {Book::BushWar, "3", "2 tank", false, 5},
      {Book::BushWar, "6", "1", true, 5},
      {Book::BushWar, "7", "1", true, 4},
  }));
  CAPTURE(book, troops, others);
  Battle battle(book);
  battle.place(red, "A", "0505", "3");
  battle.place(blue, "B", "0507", troops);
  battle.place(blue, "C", "0507", others);
  open_fire(battle, "0505", "0507");
  CHECK(battle.need() == need);
  battle.sixes(1);
  REQUIRE(battle.rerolls() == (again ? std::optional(red) : std::nullopt));
  if (!again) return;
  battle.act(verb::reroll);
  battle.roll("111");
  CHECK(battle.at<Provoked>());
}

TEST_CASE("AK47, shooting: a shot is at one sort of target, and a crowd of foot does not expose a vehicle") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "1 recoilless=1");
  battle.place(blue, "B", "0507", "8");
  battle.place(blue, "C", "0507", "1 technical");
  battle.activate("0505", 2);
  battle.pick("0507");
  if (battle.offers("technical instead")) battle.choose("technical instead");
  battle.act(verb::confirm);
  battle.roll("45");
  battle.roll("3");
  CHECK(battle.count("0507") == 8);
  CHECK(battle.count("0507", Kind::Technical) == 0);
  CHECK(battle.markers("0507") == 0);
}

TEST_CASE("Sight: into and out of scenery, but not through tall scenery, a hill or friends") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2");
  battle.place(blue, "B", "0508", "2");
  battle.ground("0505", "wood");
  battle.ground("0508", "wood");
  std::string why;
  SECTION("over low scenery") {
    battle.ground("0506", "marsh");
  }
  SECTION("through a wood") {
    battle.ground("0506", "wood");
    why = "They cannot see that hex.";
  }
  SECTION("through a hill") {
    battle.scenario.board.set_height(battle.hex("0506"), 1);
    why = "They cannot see that hex.";
  }
  SECTION("through friends") {
    battle.place(red, "C", "0506", "1");
    why = "Your own troops are in the way.";
  }
  SECTION("from a hill, over friends") {
    battle.place(red, "C", "0506", "1");
    battle.scenario.board.set_height(battle.hex("0505"), 1);
  }
  battle.activate("0505", 2);
  CHECK(battle.can_pick("0508") == why.empty());
  if (!why.empty()) CHECK(battle.why_not("0508") == Refusal{why, "5.2"});
}

TEST_CASE("Shooting: a refusal names the range or the weapon") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "2");
  battle.place(blue, "B", "0509", "2");
  battle.place(blue, "C", "0503", "1 tank");
  battle.activate("0505", 2);
  CHECK(battle.why_not("0509") == Refusal{"That is 4 hexes off, and they can shoot only 3.", "5.1"});
  CHECK(battle.why_not("0503") == Refusal{"None of them has a weapon for that target at this range.", "5.1"});
}

TEST_CASE("AK47, mortars: no proximity shooting") {
  CHECK(shot(Book::BushWar, "1 mortars=1", "1", 1) == 0);
  CHECK(shot(Book::BushWar, "1 mortars=1", "1", 2) == 3);
}

TEST_CASE("AK47, mortars: direct shooting only, with the crowded re-roll and no deviation") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "1 mortars=1");
  battle.place(blue, "B", "0508", "4");
  battle.place(blue, "C", "0502", "4");
  battle.ground("0503", "jungle");
  battle.activate("0505", 2);
  CHECK_FALSE(battle.can_pick("0502"));
  battle.shoot("0508");
  CHECK(battle.rolling() == "to hit");
  battle.sixes(0);
  CHECK(battle.rerolls() == red);
}

TEST_CASE("AK47, mortars: they alone shoot in and out of dead ground, but from the next hex") {
  const char* dead = GENERATE(as<const char*>{}, "0505", "0507");
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "3 mortars=1");
  battle.place(blue, "B", "0507", "1");
  battle.ground(dead, "dead-ground");
  battle.activate("0505", 4);
  battle.shoot("0507");
  CHECK(battle.dice() == 3);
  battle.score(0);
  CHECK(battle.at<Activation>());
  battle.only(Kind::Foot);
  CHECK(battle.why_not("0507") == Refusal{"Only mortars shoot into or out of dead ground.", "5.2"});
  battle.move("0506");
  battle.hold_fire();
  CHECK(battle.can_pick("0507"));
}

TEST_CASE("Saves: each modifier, cumulative; 1 always fails and 6 always saves") {
  const auto [book, troops, terrain, near, least] =
      GENERATE(table<Book, const char*, const char*, bool, int>({
          {Book::Mexico, "1", "open", false, 4},
          {Book::Mexico, "1", "scrub", false, 3},
          {Book::Mexico, "1 gun", "arroyo", false, 3},
          {Book::Mexico, "1", "solid-buildings", false, 2},
          {Book::Mexico, "1 officer", "open", false, 3},
          {Book::Mexico, "1 taking-cover", "open", false, 3},
          {Book::Mexico, "1", "open", true, 5},
          {Book::Mexico, "1 officer taking-cover", "scrub", true, 2},
          {Book::Mexico, "1", "solid-buildings", true, 3},
          {Book::Mexico, "1 officer taking-cover", "solid-buildings", false, 2},
          {Book::Mexico, "1 mounted", "scrub", false, 4},
          {Book::Mexico, "1 mounted", "solid-buildings", false, 4},
          {Book::Mexico, "1 mounted taking-cover", "open", false, 4},
          {Book::Mexico, "1 mounted officer", "open", false, 3},
          {Book::BushWar, "1", "open", false, 4},
          {Book::BushWar, "1", "scrub", false, 3},
          {Book::BushWar, "1 gun", "scrub", false, 3},
          {Book::BushWar, "1 leader", "open", false, 3},
          {Book::BushWar, "1 taking-cover", "open", false, 3},
          {Book::BushWar, "1 gun taking-cover", "open", false, 3},
          {Book::BushWar, "1", "jungle", false, 2},
          {Book::BushWar, "1 gun", "solid-buildings", false, 2},
          {Book::BushWar, "1 leader taking-cover", "jungle", false, 2},
          {Book::BushWar, "1 aboard", "scrub", false, 4},
          {Book::BushWar, "1 technical taking-cover", "jungle", false, 4},
          {Book::BushWar, "1 recoilless-jeep", "scrub", false, 4},
          {Book::BushWar, "1 armoured-mg", "open", false, 3},
          {Book::BushWar, "1 armoured-gun", "open", false, 3},
          {Book::BushWar, "1 tank", "open", false, 2},
          {Book::BushWar, "1", "open", true, 5},
          {Book::BushWar, "1 tank", "open", true, 3},
      }));
  const bool enough = GENERATE(true, false);
  CAPTURE(book, troops, terrain, near);
  const char* hex = near ? "0506" : "0507";
  Battle battle(book);
  battle.place(red, "A", "0505", "1 gun");
  battle.place(blue, "B", hex, troops);
  battle.ground(hex, terrain);
  open_fire(battle, "0505", hex);
  battle.score(1);
  battle.roll(std::to_string(enough ? least : least - 1));
  CHECK(battle.count(hex) == (enough ? 1 : 0));
}

TEST_CASE("Saves: a 6 saves whatever is needed, and defences are solid cover") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.options["save"] = "6";
  battle.place(red, "A", "0505", "1");
  battle.place(blue, "B", "0506", "1");
  const bool dug_in = GENERATE(false, true);
  if (dug_in) battle.defences("0506");
  open_fire(battle, "0505", "0506");
  battle.score(1);
  CHECK(battle.need() == (dug_in ? 5 : 6));
}

TEST_CASE("Saves: the owner chooses the bases, and each has a hit before any has two") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "6");
  battle.place(blue, "B", "0507", "3 leader mgs=1");
  open_fire(battle, "0505", "0507");
  SECTION("fewer hits than bases") {
    battle.score(2);
    CHECK(battle.decider() == blue);
    battle.choose("machine gun");
    CHECK_FALSE(battle.offers("machine gun"));
    battle.choose("rifle base");
    battle.roll("1");
    battle.roll("1");
    CHECK(battle.count("0507") == 1);
    CHECK(battle.leaders("0507") == 1);
  }
  SECTION("more hits than bases") {
    battle.score(4);
    battle.choose("rifle base");
    for (const char* die : {"3", "4", "4", "3"}) battle.roll(die);
    CHECK(battle.count("0507") == 2);
    CHECK(battle.count("0507", Kind::MachineGun) == 1);
    CHECK(battle.leaders("0507") == 1);
  }
}

}  // namespace setpiece::action_points::test
