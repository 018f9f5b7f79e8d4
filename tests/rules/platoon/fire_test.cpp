// Cover, stances, losses and close combat.
#include <fmt/format.h>

#include <map>

#include "duel.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

TEST_CASE("Cover decides what a hit does") {
  for (const auto& [terrain, loss] :
       std::map<Text, std::pair<int, int>>{{"open", {2, 2}}, {"maize", {1, 2}}, {"house", {1, 1}}}) {
    Duel duel;
    duel.ground("1014", terrain);
    duel.hit("123456");
    CHECK(std::pair(6 - duel.unit("T").men, duel.unit("T").shock) == loss);
  }
}

TEST_CASE("A wall covers from its own side, an entrenchment from all, and a tactical stance adds a level") {
  Duel duel;
  duel.place(red, "Rear", "1018");
  SECTION("A wall") {
    duel.feature("1013", "1014", "wall");
    CHECK(duel.cover("A", "T") == Cover::Hard);
    CHECK(duel.cover("Rear", "T") == Cover::Open);
  }
  SECTION("An entrenchment") {
    duel.marker(blue, "entrenchment", "1014");
    CHECK(duel.cover("Rear", "T") == Cover::Hard);
  }
  SECTION("A tactical stance, until it fires") {
    duel.move("T", "1015", Pace::Tactical);
    duel.roll("3");
    CHECK(duel.cover("A", "T") == Cover::Light);
    duel.fire("T", "1010");
    CHECK(duel.cover("A", "T") == Cover::Open);
  }
}

TEST_CASE("Teams side by side in like cover share the fire, and a lone man beside one is safe") {
  Duel duel;
  duel.place(blue, "L", "1015", "leader");
  duel.place(blue, "Hidden", "0914");
  duel.ground("0914", "maize");
  SECTION("Dealt round") {
    duel.place(blue, "U", "1114");
    duel.hit("66644");
    CHECK(std::pair(duel.unit("T").men, duel.unit("T").shock) == std::pair(4, 1));
    CHECK(std::pair(duel.unit("U").men, duel.unit("U").shock) == std::pair(5, 1));
  }
  SECTION("No kill is wasted on a team with nobody left") {
    duel.place(blue, "U", "1114", "steps=1");
    duel.hit("6666");
    CHECK(duel.unit("T").men == 3);
  }
  CHECK(duel.unit("Hidden").men == 6);
  duel.activate("A");
  CHECK_FALSE(duel.may(verb::fire, "", "1015"));
}

TEST_CASE("Overwatch needs a leader, and fires once at an enemy who acts in its arc") {
  Duel duel("junior steps=7");
  duel.place(blue, "Rear", "1006");
  duel.activate("A");
  CHECK_FALSE(duel.may(verb::overwatch));
  duel.lead("A");
  duel.act(verb::overwatch);
  duel.pick_hex("1011");
  duel.fire("Rear", "1010");
  CHECK(duel.step() == Step::FireRoll);
  duel.score("");
  duel.fire("T", "1010");
  duel.act(verb::fire, "A");
  duel.score("66");
  duel.roll("44");
  CHECK(duel.asked() == blue);
  CHECK(duel.dice() == 5);
  CHECK(duel.unit("A").posture == Posture::None);
}

TEST_CASE("Overwatch catches a mover where he has least cover, and a pin stops him there") {
  Duel duel("", "steps=2");
  for (const Text hex : {"1014", "1015", "1017"}) duel.ground(hex, "maize");
  duel.edit("A", [](Unit& unit) { unit.posture = Posture::Overwatch; });
  duel.move("T", "1017");
  duel.roll("66");
  CHECK(duel.where("T") == "1016");
  duel.act(verb::fire, "A");
  SECTION("Pinned") {
    duel.score("666");
    duel.roll("333");
    CHECK(duel.where("T") == "1016");
  }
  SECTION("Missed") {
    duel.score("");
    CHECK(duel.where("T") == "1017");
  }
}

TEST_CASE("Covering fire costs the enemy one to hit, through his next phase") {
  Duel duel("junior");
  duel.lead("A");
  duel.act(verb::cover);
  duel.pick_hex("1014");
  for (const int need : {5, 4}) {
    duel.fire("T", "1010");
    CHECK(duel.need() == need);
    duel.score("");
  }
}

TEST_CASE("More shock than men pins a team, until a turn ends with no more") {
  Duel duel("", "junior");
  duel.hit("444444");
  CHECK_FALSE(duel.unit("T").pinned);
  duel.hit("4");
  CHECK(duel.unit("T").pinned);
  CHECK(duel.cover("A", "T") == Cover::Light);
  duel.activate("T");
  CHECK(duel.reach("T") == 0);
  duel.act(verb::fire, "", "1010");
  // Six less three for shock, halved and rounded up.
  duel.roll("22");
  duel.end_turn();
  CHECK(duel.unit("T").pinned);
  duel.lead("T");
  duel.act(verb::rally);
  CHECK(duel.unit("T").pinned);
  duel.end_turn();
  CHECK_FALSE(duel.unit("T").pinned);
}

TEST_CASE("Shock of twice its men breaks a team, which runs, and routs unless it is rallied") {
  Duel duel("", "junior steps=3");
  duel.hit("444444");
  duel.roll("33");
  CHECK(duel.distance("T", "1014") == 4);
  CHECK(duel.distance("T", "1010") == 8);
  duel.roll("3");
  CHECK(duel.force(blue).morale == 8);
  duel.phase(blue, "11444");
  CHECK_FALSE(duel.may_pick("T"));
  SECTION("Rallied") {
    duel.lead("T");
    duel.act(verb::rally);
    duel.end_turn();
    CHECK(duel.unit("T").pinned);
    CHECK_FALSE(duel.unit("T").broken);
  }
  SECTION("Routed") {
    duel.end_turn();
    CHECK(duel.unit("T").place == Place::Lost);
    duel.roll("4");
    CHECK(duel.force(blue).morale == 6);
  }
}

TEST_CASE("Each loss has its own test of force morale") {
  struct Case {
    const char* troops;
    const char* effects;
    Setback setback;
  };
  for (const Case& each :
       {Case{"steps=1", "6", Setback::SectionLost}, Case{"light-mg steps=1", "6", Setback::TeamLost},
        Case{"colt-mg steps=1", "6", Setback::SupportLost},
        Case{"colt-mg steps=1", "44", Setback::TeamBreaks},
        Case{"hotchkiss-37 steps=1", "44", Setback::SupportLost}, Case{"motorcar", "6", Setback::SupportLost},
        Case{"leader senior", "6", Setback::SeniorKilled}}) {
    Duel duel("", each.troops);
    duel.hit(each.effects);
    duel.skip_to(Step::SetbackRoll);
    CHECK(duel.state().tasks.back().setback == each.setback);
    CHECK(duel.asked() == blue);
  }
}

TEST_CASE("A die at or under the kills hits a leader, who is killed, put out of action or wounded") {
  Duel duel("", "junior steps=7");
  duel.place(blue, "Medic", "1015", "medic");
  duel.hit("66");
  SECTION("Missed") {
    duel.roll("3");
    CHECK(duel.unit("T").men == 4);
    CHECK(duel.step() == Step::Command);
  }
  for (int face = 1; face <= 6; ++face) {
    DYNAMIC_SECTION("Hit, and then a " << face) {
      const bool down = face == 2 || face == 3;
      duel.roll("2");
      duel.roll(std::to_string(face));
      CHECK(duel.unit("T").men == 5);
      CHECK(duel.unit("T").leader == Leader{face == 1 ? 0 : down ? 2 : 1, down});
      CHECK(duel.state().tasks.back().setback ==
            (face == 1 ? Setback::JuniorKilled : Setback::JuniorWounded));
      if (face == 2) duel.end_turn();
      if (face == 3) {
        duel.activate("Medic");
        duel.act(verb::tend);
      }
      CHECK_FALSE(duel.unit("T").leader.down);
    }
  }
}

TEST_CASE("Three 1s near the enemy's edge are stray shots, where the scenario says so") {
  for (const int range : {16, 17}) {
    Duel duel;
    duel.fields(red, fmt::format("stray-range={}", range));
    duel.fire("A", "1014");
    duel.score("111");
    CHECK(duel.force(red).morale == (range == 17 ? 9 : 10));
  }
}

TEST_CASE("The dice of a close combat") {
  struct Case {
    const char* attacker;
    const char* defender;
    const char* terrain;
    int attack;
    int defence;
  };
  for (const Case& each :
       {Case{"", "", "open", 6, 8}, Case{"junior steps=7", "green", "open", 11, 8},
        Case{"green", "elite", "open", 6, 12}, Case{"", "", "maize", 6, 10}, Case{"", "", "house", 6, 12},
        Case{"", "light-mg steps=2", "open", 6, 8}, Case{"", "colt-mg steps=4", "open", 6, 12},
        Case{"", "colt-mg steps=4 facing=s", "open", 6, 3}, Case{"horses", "", "open", 9, 9},
        Case{"horses", "", "maize", 6, 12}, Case{"mixed steps=8", "hand-weapons", "open", 8, 8}}) {
    INFO(each.attacker << " against " << each.defender << " in " << each.terrain);
    Duel duel(each.attacker, each.defender);
    duel.ground("1014", each.terrain);
    duel.charge();
    CHECK(duel.dice() == each.attack);
    duel.score("");
    CHECK(duel.asked() == blue);
    CHECK(duel.dice() == each.defence);
  }
  Duel duel;
  duel.shock("T", 7, true);
  duel.charge();
  duel.score("");
  CHECK(duel.dice() == 3);
}

TEST_CASE("The loser of a close combat falls back by the margin") {
  for (const auto& [margin, result] :
       std::map<int, std::pair<int, int>>{{1, {2, 0}}, {2, {3, 1}}, {3, {4, 2}}, {4, {6, 4}}}) {
    for (const bool wins : {true, false}) {
      Duel duel;
      duel.charge();
      const std::string kills(margin, '5');
      duel.fight(wins ? kills : "", wins ? "" : kills);
      const Text loser = wins ? "T" : "A";
      CHECK(std::pair(duel.distance(loser, wins ? "1014" : "1013"), duel.unit(loser).shock) == result);
      CHECK(duel.unit(loser).men == 6 - margin);
      CHECK(duel.unit(loser).broken == (margin == 4));
    }
  }
}

TEST_CASE("Equal losses are fought again, three times, and a 6 also shocks") {
  Duel duel;
  duel.charge();
  duel.fight("6", "5");
  CHECK(std::pair(duel.unit("T").men, duel.unit("T").shock) == std::pair(5, 1));
  CHECK(std::pair(duel.unit("A").men, duel.unit("A").shock) == std::pair(5, 0));
  duel.fight("", "");
  duel.fight("", "");
  CHECK(duel.distance("A", "1013") == 2);
  CHECK(duel.where("T") == "1014");
}

TEST_CASE("There is no close combat across a barrier") {
  Duel duel;
  duel.feature("1013", "1014", "high-wall");
  duel.charge();
  CHECK(duel.where("A") == "1013");
  CHECK(duel.step() == Step::Command);
}

TEST_CASE("Men whose way back is full of friends surrender, and never share a hex") {
  Duel duel;
  for (const Text hex : {"0914", "0915", "1114", "1115", "0916", "1116", "1016"}) duel.ground(hex, "water");
  duel.place(blue, "U", "1015");
  duel.charge();
  duel.fight("5", "");
  CHECK(duel.unit("T").place == Place::Lost);
}

TEST_CASE("Nobody of the losing side is left next to the enemy") {
  SECTION("The leader with a gun that is overrun") {
    Duel duel("", "hotchkiss-37");
    duel.place(blue, "L", "1014", "leader");
    duel.charge();
    duel.fight("5", "");
    duel.roll("6");
    CHECK(duel.unit("T").place == Place::Lost);
    CHECK(duel.distance("L", "1014") == 2);
  }
  SECTION("The motorcar with a section") {
    Duel duel;
    duel.place(blue, "Car", "1014", "motorcar");
    duel.charge();
    duel.fight("5", "");
    CHECK(duel.unit("Car").place == Place::Lost);
  }
  SECTION("The leader of attackers who are wiped out") {
    Duel duel("steps=1");
    duel.place(red, "L", "1010", "leader");
    duel.charge();
    duel.fight("", "5");
    duel.roll("6");
    duel.skip_to(Step::Command);
    CHECK(duel.distance("L", "1013") == 2);
  }
}

}  // namespace
}  // namespace setpiece::platoon::test
