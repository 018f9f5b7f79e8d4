// Each weapon: its dice, its range, and what it does to cover.
#include <fmt/format.h>

#include "duel.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

/// "6 on 4" for six dice that need 4; empty if it cannot fire.
std::string aim(Text firer, int inches, Text target = "") {
  Battle battle;
  const std::string hex = row(5 + inches / 3);
  battle.place(red, "A", "1005", firer);
  battle.place(blue, "T", hex, target);
  battle.activate("A");
  if (!battle.may(verb::fire, "", hex)) return "";
  battle.act(verb::fire, "", hex);
  if (battle.step() == Step::MishapRoll) battle.roll("12");
  return fmt::format("{} on {}", battle.dice(), battle.need());
}

Cover cover_against(Text firer, Text terrain) {
  Duel duel(firer);
  duel.ground("1014", terrain);
  return duel.cover("A", "T");
}

TEST_CASE("Rifles") {
  CHECK(aim("steps=6", 18) == "6 on 4");
  CHECK(aim("steps=7 junior", 21) == "7 on 5");
  CHECK(aim("steps=1", 72) == "1 on 5");
}

TEST_CASE("Pistols") {
  CHECK(aim("leader pistol", 9) == "1 on 4");
  CHECK(aim("leader pistol", 12).empty());
}

TEST_CASE("The automatic pistol") {
  CHECK(aim("leader automatic-pistol", 9) == "2 on 4");
  CHECK(aim("leader automatic-pistol", 12).empty());
  Battle battle;
  battle.place(red, "A", "1010", "leader automatic-pistol");
  battle.place(blue, "T", "1012");
  battle.fire("A", "1012");
  battle.roll("14");
  battle.roll("4");
  battle.roll("55");
  CHECK(battle.unit("T").men == 4);
}

TEST_CASE("Mixed weapons") {
  CHECK(aim("mixed steps=8", 12) == "4 on 4");
  CHECK(aim("mixed steps=7", 15) == "4 on 5");
  CHECK(aim("mixed steps=1", 24) == "1 on 5");
  CHECK(aim("mixed steps=8", 27).empty());
}

TEST_CASE("Hand weapons") {
  CHECK(aim("hand-weapons", 3).empty());
}

TEST_CASE("The potato digger") {
  CHECK(aim("potato-digger steps=3", 18) == "8 on 4");
  CHECK(aim("potato-digger steps=2", 21) == "8 on 5");
  CHECK(aim("potato-digger steps=1", 18) == "5 on 4");
  Duel duel("potato-digger");
  duel.fire("A", "1014");
  duel.score("11");
  CHECK_FALSE(duel.unit("A").jammed);
  duel.fire("A", "1014");
  duel.score("1116");
  duel.roll("6");
  CHECK(duel.unit("T").men == 5);
  for (const Text face : {"4", "5"}) {
    duel.activate("A");
    CHECK_FALSE(duel.may(verb::fire, "", "1014"));
    duel.act(verb::unjam);
    duel.roll(face);
  }
  CHECK(duel.fire("A", "1014") == 8);
}

TEST_CASE("The Colt or Hotchkiss machine gun") {
  CHECK(aim("colt-mg steps=4", 18) == "6 on 4");
  CHECK(aim("colt-mg steps=2", 21) == "6 on 5");
  CHECK(aim("colt-mg steps=1", 18) == "4 on 4");
  CHECK(aim("colt-mg facing=n", 18) == "3 on 4");
  Duel duel("colt-mg");
  duel.fire("A", "1014");
  duel.score("111");
  CHECK_FALSE(duel.unit("A").jammed);
}

TEST_CASE("The light machine gun") {
  CHECK(aim("light-mg steps=2", 18) == "4 on 4");
  CHECK(aim("light-mg steps=1", 21) == "4 on 5");
}

TEST_CASE("The armoured car's machine gun") {
  CHECK(aim("tripod-mg steps=4", 24) == "8 on 4");
  CHECK(aim("tripod-mg steps=4 facing=n", 27) == "8 on 5");
  CHECK(aim("tripod-mg steps=1", 24) == "5 on 4");
  CHECK(cover_against("tripod-mg", "house") == Cover::Light);
}

TEST_CASE("The 37 mm Hotchkiss") {
  CHECK(aim("hotchkiss-37", 6).empty());
  CHECK(aim("hotchkiss-37", 9) == "6 on 4");
  CHECK(aim("hotchkiss-37", 60) == "6 on 4");
  CHECK(aim("hotchkiss-37", 30, "tripod-mg") == "4 on 5");
  CHECK(cover_against("hotchkiss-37", "maize") == Cover::Open);
}

TEST_CASE("The 75 mm Mondragón") {
  CHECK(aim("mondragon-75", 6).empty());
  CHECK(aim("mondragon-75", 9) == "8 on 4");
  CHECK(aim("mondragon-75", 30, "tripod-mg") == "6 on 5");
  CHECK(cover_against("mondragon-75", "house") == Cover::Light);
}

TEST_CASE("The dynamite gun") {
  CHECK(aim("dynamite-gun", 18).empty());
  CHECK(aim("dynamite-gun", 21) == "10 on 5");
  CHECK(aim("dynamite-gun", 30) == "10 on 5");
  CHECK(aim("dynamite-gun", 33).empty());
  Battle battle;
  battle.place(red, "A", "1010", "dynamite-gun");
  battle.place(blue, "T", "1018");
  battle.fire("A", "1018");
  battle.roll("11");
  CHECK(battle.unit("A").place == Place::Lost);
  battle.roll("1");
  CHECK(battle.force(red).morale == 9);
  CHECK(battle.step() == Step::Command);
}

TEST_CASE("A team is among the lost, though its leader carries on") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1012", "junior steps=2");
  battle.fire("A", "1012");
  battle.score("6");
  battle.roll("6");
  battle.roll("6");
  REQUIRE(battle.unit("T").present());
  CHECK(battle.view().present().situation.tallies[blue].units_lost == std::vector<std::string>{"T"});
}

TEST_CASE("Dynamite") {
  Battle battle;
  battle.ground("1013", "house");
  battle.ground("1008", "rocks");
  battle.feature("1010", "1111", "high-wall");
  battle.place(red, "A", "1010", "dynamite=3");
  battle.place(red, "L", "0910", "leader");
  for (const Text hex : {"1013", "1008", "1110", "0610"}) battle.place(blue, hex, hex);
  battle.lead("L");
  battle.act(verb::dynamite, "A");
  CHECK_FALSE(battle.may(verb::fire, "", "1110"));
  CHECK_FALSE(battle.may(verb::fire, "", "0610"));
  CHECK(battle.view().why_not(Handle::None, battle.hex("0610")).value().why ==
        "They are 4 hexes away, and a stick is thrown 2 to 3.");
  SECTION("Three dice, and no cover counts") {
    battle.act(verb::fire, "", "1008");
    battle.roll("144");
    battle.roll("53");
    CHECK(battle.unit("1008").men == 5);
    CHECK(battle.unit("1008").shock == 1);
  }
  SECTION("Four in a building, and two 1s are a dud") {
    battle.act(verb::fire, "", "1013");
    battle.roll("1166");
  }
  SECTION("Three 1s go off among the throwers") {
    battle.act(verb::fire, "", "1013");
    battle.roll("1116");
    battle.roll("114");
    battle.roll("5");
    CHECK(battle.unit("A").men == 5);
  }
  for (const int face : {2, 3}) {
    DYNAMIC_SECTION("A breach, on " << face) {
      battle.act(verb::breach, "", "1111");
      battle.roll(std::to_string(face));
      CHECK(battle.at().touching(battle.hex("1010"), battle.hex("1111")) == (face == 3));
    }
  }
  CHECK(battle.step() == Step::Lead);
  CHECK(battle.state().tasks.back().amount == 1);
  CHECK(battle.unit("A").sticks == 2);
  CHECK(battle.unit("1013").men == 6);
}

TEST_CASE("The target's quality sets the need") {
  CHECK(aim("", 18, "green") == "6 on 3");
  CHECK(aim("", 21, "green") == "6 on 4");
  CHECK(aim("", 18, "elite") == "6 on 5");
  CHECK(aim("", 21, "elite") == "6 on 6");
}

}  // namespace
}  // namespace setpiece::platoon::test
