// Paces, obstacles, sight, horses, cars and the aircraft.
#include <fmt/format.h>

#include <map>

#include "battle.hpp"
#include "rules/platoon/fire.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

/// Walls in column 10 on both hands, so that there is no way round.
void lane(Battle& battle) {
  for (int number = 5; number <= 25; ++number)
    for (const int column : {9, 11}) battle.ground(fmt::format("{:02}{:02}", column, number), "water");
}

/// How far the troops get from 1010 with these dice, making for the furthest hex that they may.
int hexes_moved(Battle& battle, Text faces, Pace pace = Pace::Normal) {
  battle.activate("A");
  if (pace != Pace::Normal) battle.pace(pace);
  battle.act(verb::move, "A", row(10 + battle.reach("A")));
  battle.roll(faces);
  return battle.distance("A", "1010");
}

bool sees(Battle& battle, Text from, Text to, bool from_roof = false) {
  return in_sight(battle.at(), {battle.hex(from), from_roof}, {battle.hex(to)});
}

TEST_CASE("Each pace throws its dice, and inches are rounded to the nearest hex") {
  struct Case {
    const char* troops;
    Pace pace;
    const char* faces;
    int hexes;
  };
  for (const Case& each :
       {Case{"", Pace::Normal, "13", 1}, Case{"", Pace::Normal, "23", 2}, Case{"", Pace::Normal, "66", 4},
        Case{"", Pace::Tactical, "1", 0}, Case{"", Pace::Tactical, "5", 2}, Case{"", Pace::Firing, "4", 1},
        Case{"", Pace::Double, "566", 6}, Case{"horses", Pace::Normal, "444", 4},
        Case{"horses", Pace::Double, "6666", 8}, Case{"horses on-foot", Pace::Normal, "33", 2},
        Case{"mondragon-75", Pace::Normal, "6", 2}, Case{"mondragon-75 horses", Pace::Normal, "66", 4},
        Case{"motorcar", Pace::Double, "333", 3}, Case{"tripod-mg", Pace::Double, "333", 3}}) {
    INFO(each.troops << " " << each.faces);
    Battle battle;
    battle.place(red, "A", "1010", each.troops);
    CHECK(hexes_moved(battle, each.faces, each.pace) == each.hexes);
    CHECK(battle.unit("A").shock == (each.pace == Pace::Double && !battle.at().on_wheels(battle.id("A"))));
    CHECK((battle.unit("A").posture == Posture::Tactical) == (each.pace == Pace::Tactical));
  }
}

TEST_CASE("Shock, heavy going, buildings and obstacles slow a move") {
  Battle battle;
  lane(battle);
  battle.place(red, "A", "1010");
  int hexes = 0;
  SECTION("Open: 6 and 3") {
    hexes = 3;
  }
  SECTION("An inch for each shock") {
    battle.shock("A", 5);
    hexes = 1;
  }
  SECTION("Heavy going: an inch for each die") {
    battle.ground("1011", "cactus");
    hexes = 2;
  }
  SECTION("A building: the better die") {
    battle.ground("1011", "house");
    hexes = 2;
  }
  SECTION("A low obstacle: the better die") {
    battle.feature("1010", "1011", "hedge");
    hexes = 2;
  }
  SECTION("A medium obstacle: the worse die") {
    battle.feature("1010", "1011", "wall");
    hexes = 1;
  }
  CHECK(hexes_moved(battle, "63") == hexes);
}

TEST_CASE("What bars the way depends on the troops and their pace") {
  struct Case {
    const char* troops;
    Pace pace;
    const char* bar;
    bool passes;
  };
  for (const Case& each :
       {Case{"", Pace::Normal, "high-wall", false}, Case{"", Pace::Normal, "wire", false},
        Case{"", Pace::Normal, "river", false}, Case{"", Pace::Tactical, "hedge", false},
        Case{"", Pace::Firing, "wall", false}, Case{"", Pace::Double, "hedge", false},
        Case{"", Pace::Double, "cactus", false}, Case{"", Pace::Double, "house", false},
        Case{"", Pace::Tactical, "house", true}, Case{"horses", Pace::Normal, "wall", true},
        Case{"horses", Pace::Normal, "house", false}, Case{"hotchkiss-37", Pace::Normal, "hedge", false},
        Case{"hotchkiss-37", Pace::Normal, "house", false}, Case{"motorcar", Pace::Normal, "hedge", false},
        Case{"tripod-mg", Pace::Normal, "house", false}}) {
    INFO(each.troops << " " << each.bar);
    Battle battle;
    lane(battle);
    if (battle.scenario.board.find_terrain(each.bar))
      battle.ground("1011", each.bar);
    else
      battle.feature("1010", "1011", each.bar);
    battle.place(red, "A", "1010", each.troops);
    battle.activate("A");
    if (each.pace != Pace::Normal) battle.pace(each.pace);
    CHECK(battle.may(verb::move, "A", "1011") == each.passes);
  }
}

TEST_CASE("A team passes through friends, stops short of their hex, and takes its leaders") {
  Battle battle;
  lane(battle);
  battle.place(red, "A", "1010");
  battle.place(red, "L", "1010", "leader");
  battle.place(red, "B", "1012");
  battle.move("A", "1013");
  SECTION("Through") {
    battle.roll("45");
    CHECK(battle.where("L") == "1013");
  }
  SECTION("Short") {
    battle.roll("33");
    CHECK(battle.where("L") == "1011");
  }
  CHECK(battle.where("A") == battle.where("L"));
}

TEST_CASE("A team that loses the company of its leader may be pinned") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=2");
  battle.place(red, "L", "1010", "leader");
  battle.shock("A", 3);
  SECTION("He goes") {
    battle.lead("L");
    battle.pick("L");
    battle.act(verb::move, "L", "1012");
  }
  SECTION("It goes") {
    battle.activate("A");
    battle.act(verb::escort);
    battle.act(verb::move, "A", "1011");
  }
  battle.roll("33");
  CHECK(battle.unit("A").pinned);
}

TEST_CASE("Moving and firing halves the dice, and only a section may move next to the enemy") {
  Battle battle;
  battle.place(red, "A", "1010", "colt-mg");
  battle.place(blue, "T", "1013");
  battle.activate("A");
  CHECK_FALSE(battle.may(verb::move, "A", "1012"));
  battle.pace(Pace::Firing);
  battle.act(verb::move, "A", "1011");
  battle.roll("3");
  battle.act(verb::fire, "", "1013");
  CHECK(battle.dice() == 3);
}

TEST_CASE("Buildings, trees, hills and high walls block sight, and a roof sees over them") {
  Battle battle;
  battle.ground("1010", "house");
  SECTION("Low things do not") {
    battle.ground("1012", "maize");
    battle.feature("1012", "1013", "wall");
    battle.place(red, "A", "1013");
    CHECK(sees(battle, "1010", "1016"));
  }
  for (const char* screen : {"house", "trees", "high-wall", "hill"}) {
    DYNAMIC_SECTION(screen) {
      if (Text(screen) == "high-wall")
        battle.feature("1012", "1013", screen);
      else
        battle.ground("1012", screen);
      if (Text(screen) == "hill") battle.scenario.board.set_height(battle.hex("1012"), 1);
      CHECK(sees(battle, "1010", "1012"));
      CHECK_FALSE(sees(battle, "1010", "1016"));
      CHECK(sees(battle, "1010", "1016", true));
      CHECK_FALSE(sees(battle, "1010", "1013", true));
    }
  }
  for (const bool both : {false, true}) {
    DYNAMIC_SECTION("Along a hexside " << both) {
      battle.ground("1110", "house");
      if (both) battle.ground("1111", "house");
      CHECK(sees(battle, "1010", "1210") == !both);
    }
  }
}

TEST_CASE("Sight is the same both ways") {
  Rng rng{7};
  Battle battle;
  Board& board = battle.scenario.board;
  const auto any_hex = [&] { return Hex{2 + rng.below(12), 2 + rng.below(12)}; };
  for (int thing = 0; thing < 8; ++thing) {
    for (const Text terrain : {"house", "stone-building", "trees"})
      board.set_terrain(any_hex(), board.find_terrain(terrain).value());
    board.set_height(any_hex(), 1 + rng.below(2));
    board.set_feature({any_hex(), directions.at(rng.below(6))}, board.find_feature("high-wall").value());
  }
  const Position at = battle.at();
  int clear = 0;
  int lopsided = 0;
  for (int line = 0; line < 4000; ++line) {
    std::array<Spot, 2> ends{{{any_hex()}, {any_hex()}}};
    for (Spot& end : ends) end.roof = at.setup.ground(end.hex).building && rng.below(2) == 0;
    clear += in_sight(at, ends[0], ends[1]) ? 1 : 0;
    lopsided += in_sight(at, ends[0], ends[1]) != in_sight(at, ends[1], ends[0]) ? 1 : 0;
  }
  CHECK(lopsided == 0);
  CHECK(clear > 400);
  CHECK(clear < 3600);
}

TEST_CASE("Men climb to a roof, and have its cover") {
  for (const auto& [building, cover] :
       std::map<Text, Cover>{{"house", Cover::Light}, {"stone-building", Cover::Hard}}) {
    Battle battle;
    battle.ground("1010", building);
    battle.place(red, "A", "1010");
    battle.place(blue, "T", "1016");
    battle.activate("A");
    CHECK(battle.cover("T", "A") == Cover::Hard);
    battle.act(verb::climb);
    CHECK(battle.unit("A").roof);
    CHECK(battle.cover("T", "A") == cover);
  }
}

TEST_CASE("Riders fire at half dice, but for the Dorados, and have cover a level worse") {
  for (const Text troops : {"horses steps=7", "horses dorados steps=7"}) {
    Battle battle;
    battle.ground("1010", "maize");
    battle.place(red, "A", "1010", troops);
    battle.place(blue, "T", "1014");
    CHECK(battle.fire("A", "1014") == (troops == "horses steps=7" ? 4 : 7));
    CHECK(battle.cover("T", "A") == Cover::Open);
    battle.score("");
    battle.activate("A");
    CHECK_THROWS(battle.pace(Pace::Tactical));
    battle.act(verb::saddle);
    CHECK(battle.step() == Step::Command);
    CHECK(battle.cover("T", "A") == Cover::Light);
    CHECK(battle.fire("A", "1014") == 7);
  }
}

TEST_CASE("A gun needs two men to move") {
  for (const int men : {1, 2}) {
    Battle battle;
    battle.place(red, "A", "1010", fmt::format("hotchkiss-37 steps={}", men));
    battle.activate("A");
    CHECK(battle.reach("A") == (men == 2 ? 2 : 0));
  }
}

TEST_CASE("A motorcar carries six figures, twice as far on a street") {
  for (const int men : {6, 7}) {
    Battle battle;
    for (int number = 10; number <= 20; ++number) battle.ground(row(number), "street");
    battle.place(red, "A", "1010", "motorcar");
    battle.place(red, "B", "1010", fmt::format("steps={}", men));
    CHECK(hexes_moved(battle, "45") == 6);
    CHECK(battle.where("B") == (men == 6 ? "1016" : "1010"));
    CHECK(battle.may_pick("B") == (men == 7));
  }
}

TEST_CASE("The armoured car is proof against bullets; net hits shock, immobilise and destroy it") {
  for (int net = 0; net <= 3; ++net) {
    Battle battle;
    battle.place(red, "Rifles", "1210");
    battle.place(red, "Gun", "1010", "mondragon-75");
    battle.place(blue, "Car", "1015", "tripod-mg junior steps=4");
    battle.activate("Rifles");
    CHECK_FALSE(battle.may(verb::fire, "", "1015"));
    CHECK(battle.fire("Gun", "1015") == 6);
    battle.score(std::string(net + 1, '5') + "4");
    CHECK(battle.asked() == blue);
    battle.roll("45");
    CHECK(battle.unit("Car").shock == (net == 1 ? 1 : 0));
    CHECK(battle.unit("Car").immobile == (net == 2));
    CHECK(battle.unit("Car").present() == (net < 3));
  }
}

TEST_CASE("The aircraft comes on with a 4, drifts 8 inches, banks, and returns by the edge that it left") {
  Battle battle;
  battle.place(red, "Plane", "", "aircraft steps=2");
  battle.activate("Plane", "44111");
  CHECK_FALSE(battle.may_pick_hex("1002"));
  battle.pick_hex("1001");
  battle.roll("333");
  battle.phase(blue);
  CHECK(battle.where("Plane") == "1003");
  battle.phase(blue);
  CHECK(battle.where("Plane") == "1006");
  battle.activate("Plane", "44111");
  battle.roll("222");
  for (const Text hex : {"1007", "1008", "1207", "0807"}) CHECK(battle.may_pick_hex(hex));
  for (const Text hex : {"1009", "1106", "1005"}) CHECK_FALSE(battle.may_pick_hex(hex));
  battle.pick_hex("1207");
  for (int phases = 0; phases < 4; ++phases) battle.phase(blue);
  CHECK(battle.unit("Plane").place == Place::Waiting);
  battle.activate("Plane", "44111");
  CHECK(battle.may_pick_hex("2010"));
  CHECK_FALSE(battle.may_pick_hex("1001"));
}

TEST_CASE("A bomb needs spotting, falls left, true or right, and has three dice with cover a level worse") {
  for (const auto& [fall, victim] : std::map<Text, Text>{
           {"1", "Left"}, {"2", "Left"}, {"3", "T"}, {"4", "T"}, {"5", "Right"}, {"6", "Right"}, {"", ""}}) {
    Battle battle;
    battle.place(red, "Plane", "1006", "aircraft steps=2 facing=s");
    for (const auto& [name, hex] : std::map<Text, Text>{{"T", "1009"}, {"Left", "1110"}, {"Right", "0910"}}) {
      battle.place(blue, name, hex);
      battle.ground(hex, "maize");
    }
    battle.activate("Plane", "44111");
    battle.roll("222");
    battle.pick_hex("1008");
    CHECK_FALSE(battle.may_pick_hex("1110"));
    battle.pick_hex("1009");
    battle.roll(fall.empty() ? "3" : "4");
    if (!fall.empty()) {
      battle.roll(fall);
      battle.roll("443");
      battle.roll("53");
      CHECK(battle.unit(victim).men == 5);
      CHECK(battle.unit(victim).shock == 1);
    }
    CHECK(battle.unit("Plane").sticks == (fall.empty() ? 4 : 3));
  }
}

TEST_CASE("The aircraft is shot at as at effective range, and may crash and explode") {
  Battle battle;
  battle.place(red, "Plane", "1010", "aircraft steps=2 facing=s");
  battle.place(blue, "A", "1014");
  battle.place(blue, "Far", "1019");
  // It drifts to 1013.
  battle.activate("A");
  battle.act(verb::fire, "Plane");
  CHECK(battle.need() == 5);
  battle.score("555");
  battle.roll("553");
  CHECK_FALSE(battle.unit("Plane").present());
  SECTION("It comes down far away") {
    battle.roll("4");
  }
  SECTION("It crashes") {
    battle.roll("5");
    battle.roll("333");
    battle.roll("4");
  }
  SECTION("It explodes, two hexes from A and three from the other") {
    battle.roll("5");
    battle.roll("333");
    battle.roll("5");
    battle.roll("44222");
    battle.roll("55");
    CHECK(battle.unit("A").men == 4);
  }
  CHECK(battle.step() == Step::SetbackRoll);
  CHECK(battle.asked() == red);
}

}  // namespace
}  // namespace setpiece::platoon::test
