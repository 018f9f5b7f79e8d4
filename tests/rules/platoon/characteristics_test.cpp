// The armies' characteristics and special supports, and the scenarios that the rules refuse.
#include <fmt/format.h>

#include "builder.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

TEST_CASE("Paper Thin: the first team wiped out costs one force morale, with no roll") {
  Battle battle;
  battle.fields(blue, "army=government period=early hold=no");
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014", "steps=1");
  battle.place(blue, "U", "1314", "steps=1");
  for (const Text hex : {"1014", "1314"}) {
    battle.fire("A", hex);
    battle.score("6");
    battle.roll("6");
    CHECK(battle.force(blue).morale == 9);
    CHECK((battle.step() == Step::SetbackRoll) == (hex == "1314"));
  }
  Battle later;
  later.fields(blue, "army=government period=middle");
  CHECK(later.force(blue).traits.paper_thin == 0);
}

TEST_CASE("Hold!: once, a point of force morale is saved for one to four men") {
  Battle battle;
  battle.fields(blue, "army=government period=late");
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014", "steps=1");
  battle.place(blue, "U", "1314", "steps=1");
  battle.place(blue, "V", "1020");
  const auto lose_two = [&](Text hex) {
    battle.fire("A", hex);
    battle.score("6");
    battle.roll("6");
    battle.roll("6");
  };
  lose_two("1014");
  battle.act(verb::hold);
  CHECK_THROWS(battle.roll("5"));
  battle.roll("3");
  for (int man = 0; man < 3; ++man) battle.pick("V");
  CHECK(battle.unit("V").men == 3);
  CHECK(battle.force(blue).morale == 9);
  lose_two("1314");
  CHECK(battle.force(blue).morale == 7);
}

TEST_CASE("Venerable: on 4 or more the major has an initiative fewer") {
  for (const int face : {3, 4}) {
    Builder builder("army=government support-points=0");
    builder.field("Platoon");
    builder.skip_to(Step::VenerableRoll);
    builder.roll(std::to_string(face));
    CHECK(builder.unit("Major").leader.initiatives == (face == 4 ? 2 : 3));
    CHECK(builder.unit("Lieut").leader.initiatives == 3);
  }
}

TEST_CASE("Press gang: one regular section becomes two green ones") {
  Builder builder("army=government period=early support-points=0");
  builder.field_with("Press gang");
  builder.pick("Sec 2");
  for (const Text name : {"Sec 2", "Sec 4"}) {
    CHECK(builder.unit(name).quality == Quality::Green);
    CHECK(builder.unit(name).figures() == 7);
  }
  CHECK(builder.unit("Sec 3").quality == Quality::Regular);
  CHECK(builder.at().called(builder.id("Sec 4")) == "Rifle section 4");
  const Scene scene = builder.view().present();
  CHECK(scene.find(handle_of(builder.id("Sec 4")))->face.badges.at(0).letter == "G");
  CHECK(scene.find(handle_of(builder.id("Sec 3")))->face.badges.empty());
}

TEST_CASE("Like units whose label has a number are told apart by a letter") {
  Builder builder("army=government period=early support-points=8");
  builder.field("Platoon");
  builder.buy("37 mm Hotchkiss");
  builder.buy("37 mm Hotchkiss");
  builder.act(verb::confirm);
  builder.skip_to(Step::MoraleRoll);
  CHECK(builder.at().called(builder.id("37 mm A")) == "37 mm Hotchkiss A");
  CHECK(builder.at().called(builder.id("37 mm B")) == "37 mm Hotchkiss B");
}

TEST_CASE("Dynamite boys: three join a section, which then has no horses") {
  Builder builder("army=revolutionary");
  builder.field_with("Dynamite boys");
  builder.pick("Trp 1");
  CHECK(builder.unit("Trp 1").boys == 3);
  CHECK_FALSE(builder.unit("Trp 1").horses);
}

TEST_CASE("Dynamite boys: each leaves when he has thrown, and a stick is lost with its boy") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=2 dynamite-boys=3");
  battle.place(blue, "T", "1013");
  CHECK(battle.fire("A", "1013") == 2);
  battle.score("");
  battle.activate("A");
  battle.act(verb::dynamite);
  battle.act(verb::fire, "", "1013");
  battle.score("");
  CHECK(battle.unit("A").boys == 2);
  CHECK(battle.state().ledger.steps_lost[red] == 0);
  battle.fire("T", "1010");
  battle.score("6");
  battle.roll("6");
  CHECK(battle.unit("A").boys == 1);
  CHECK(battle.unit("A").men == 2);
}

TEST_CASE("A dynamite boy who leaves may leave his section pinned") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=2 dynamite-boys=1");
  battle.place(blue, "T", "1013");
  battle.shock("A", 3);
  battle.activate("A");
  battle.act(verb::dynamite);
  battle.act(verb::fire, "", "1013");
  battle.score("");
  CHECK(battle.unit("A").pinned);
}

TEST_CASE("Advance!: Villista cavalry makes for the enemy on 4 or more as it deploys") {
  for (const int face : {3, 4}) {
    Battle battle;
    battle.fields(red, "army=revolutionary faction=villista");
    battle.point(red, "1005");
    battle.place(red, "A", "", "horses");
    battle.place(blue, "T", "1020");
    battle.activate("A");
    battle.act(verb::saddle);
    battle.pick_hex("1005");
    battle.roll(std::to_string(face));
    if (face == 4) battle.roll("333");
    CHECK(battle.distance("A", "1020") == (face == 4 ? 12 : 15));
  }
}

TEST_CASE("Villistas have the Dorados and no entrenchments") {
  for (const Text faction : {"villista", "zapatista", "none"}) {
    Builder builder(fmt::format("army=revolutionary faction={}", faction));
    builder.field("Platoon");
    CHECK(builder.open("Dorados") == (faction == "villista"));
    CHECK(builder.open("Seasoned regulars") == (faction != "villista"));
    CHECK(builder.open("Entrenchment") == (faction != "villista"));
  }
}

TEST_CASE("Artillery: one Villista gun is bought from list 2, and has a horse team") {
  Builder builder("army=revolutionary faction=villista");
  builder.field("Platoon");
  builder.buy("75 mm Mondragón");
  CHECK(builder.points_left() == "28 of 30");
  builder.buy("37 mm Hotchkiss");
  CHECK(builder.points_left() == "24 of 30");
  builder.act(verb::confirm);
  CHECK(builder.unit("75 mm").horses);
  CHECK_FALSE(builder.unit("37 mm").horses);
}

TEST_CASE("Little Discipline: Zapatistas have four command dice") {
  for (const Text faction : {"zapatista", "villista"}) {
    Battle battle;
    battle.fields(red, fmt::format("army=revolutionary faction={}", faction));
    battle.skip_to(Step::CommandRoll);
    CHECK(battle.dice() == (faction == "zapatista" ? 4 : 5));
  }
}

TEST_CASE("Toothless: green Zapatistas shoot no further than 24 inches") {
  for (const Text quality : {"green", "regular"}) {
    Battle battle;
    battle.fields(red, "army=revolutionary faction=zapatista");
    battle.place(red, "A", "1010", quality);
    battle.place(blue, "T", "1018");
    battle.place(blue, "U", "1001");
    battle.activate("A");
    CHECK(battle.may(verb::fire, "", "1018"));
    CHECK(battle.may(verb::fire, "", "1001") == (quality == "regular"));
  }
}

TEST_CASE("A scenario that the rules cannot play is refused with its cause") {
  const auto refused = [](const std::function<void(Battle&)>& set_up, Text words) {
    Battle battle;
    battle.ground("0505", "house");
    battle.ground("0606", "water");
    battle.place(red, "A", "1010");
    set_up(battle);
    std::string cause;
    try {
      battle.match();
    } catch (const std::runtime_error& error) {
      cause = error.what();
    }
    INFO(cause << " should say " << words);
    CHECK(cause.find(words) != std::string::npos);
  };
  struct Case {
    const char* hex;
    const char* troops;
    const char* words;
  };
  for (const Case& each :
       {Case{"1010", "", "overstacks 1010"}, Case{"0606", "", "cannot be entered"},
        Case{"0505", "mondragon-75", "cannot enter a building"},
        Case{"", "machine-gun", "cannot have weapon"}, Case{"", "leader steps=2", "one step"},
        Case{"", "aircraft junior", "has no leader"}, Case{"", "junior steps=1", "a step for each man"},
        Case{"", "motorcar horses", "cannot have horses"},
        Case{"", "colt-mg dynamite=1", "cannot have dynamite"}})
    refused([&](Battle& battle) { battle.place(red, "B", each.hex, each.troops); }, each.words);
  refused([](Battle& battle) { battle.place(blue, "B", "1010", "leader"); }, "with the enemy");
  refused([](Battle& battle) { battle.point(red, "0606"); }, "cannot be entered");
  refused([](Battle& battle) { battle.fields(red, "choose"); }, "needs an army");
  refused(
      [](Battle& battle) {
        battle.scenario.cells.push_back({"weapons", "firepower", "rifle", "-"});
      },
      "needs a number");
  refused(
      [](Battle& battle) {
        battle.fields(red, "army=government");
        battle.scenario.sheets.pop_back();
      },
      "mexico-lists.xml");
}

}  // namespace
}  // namespace setpiece::platoon::test
