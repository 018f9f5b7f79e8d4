// The sheet's Movement box, and the house rules on facing, stacking and arrivals.
#include <fmt/format.h>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

/// Red's A, in 1005, with the enemy far away.
Battle alone(Text troops) {
  Battle battle;
  battle.place(red, "A", "1005", troops);
  battle.place(red, "Camp", "0110", "artillery");
  battle.place(blue, "Enemy", "2040");
  return battle;
}

/// The same between banks of water, so that there is no way round what lies in column 10.
Battle in_a_lane(Text troops) {
  Battle battle = alone(troops);
  for (int at = 1; at <= 30; ++at)
    for (const Text column : {"09", "11"}) battle.ground(fmt::format("{}{:02}", column, at), "water");
  return battle;
}

int reach_of(Battle battle) {
  battle.skip_to(Stop::Moves, red);
  const int furthest = battle.reach("A");
  const int start = battle.unit("A").hex.row + 1;
  CHECK_FALSE(battle.may(verb::move, "A", row(start + furthest + 1)));
  if (furthest > 0) battle.move("A", row(start + furthest));
  return battle.unit("A").hex.row + 1 - start;
}

/// How far it goes from 1025 in one retreat move.
int retreat_of(Text troops, Text going = "open") {
  Battle battle = in_a_lane(troops);
  battle.scenario.units[0].hex = battle.hex("1025");
  battle.ground("1024", going);
  battle.brief("A", Task::Retreat);
  battle.skip_to(Stop::Moves, blue);
  return 24 - battle.unit("A").hex.row;
}

TEST_CASE("Movement, Forward: foot 8, 16 and 12 inches") {
  for (const Text troops : {"line", "column", "artillery limbered"}) {
    CHECK(reach_of(alone(troops)) == hexes(8));
    CHECK(retreat_of(troops) == hexes(12));
  }
  CHECK(reach_of(alone("march")) == hexes(16));
  CHECK(reach_of(alone("artillery march")) == hexes(16));
}

TEST_CASE("Movement, Forward: mounted 12, 24 and 18 inches") {
  for (const Text troops : {"cavalry", "artillery horse limbered"}) {
    CHECK(reach_of(alone(troops)) == hexes(12));
    CHECK(reach_of(alone(fmt::format("{} march", troops))) == hexes(24));
    CHECK(retreat_of(troops) == hexes(18));
  }
}

TEST_CASE("Movement, Leaders: 30 inches, ignoring terrain, except that they may not enter impassable") {
  Battle battle = in_a_lane("leader");
  CHECK(reach_of(battle) == hexes(30));
  battle.ground("1006", "woods");
  battle.ground("1007", "crag");
  battle.feature("1007", "1008", "wall");
  CHECK(reach_of(battle) == hexes(30));
  battle.ground("1012", "water");
  CHECK(reach_of(battle) == 6);
  battle.feature("1008", "1009", "river");
  CHECK(reach_of(battle) == 3);
}

TEST_CASE("Movement, Obstacle: -2 inches for each, or -4 on the march") {
  for (const Text kind : {"hedge", "wall", "stream"}) {
    for (const auto& [troops, reaches] : std::map<Text, std::array<int, 2>>{
             {"line", {3, 2}}, {"march", {6, 4}}, {"cavalry", {5, 4}}, {"cavalry march", {10, 8}}}) {
      Battle battle = in_a_lane(troops);
      INFO(kind << " " << troops);
      battle.feature("1005", "1006", kind);
      CHECK(reach_of(battle) == reaches[0]);
      battle.feature("1006", "1007", kind);
      CHECK(reach_of(battle) == reaches[1]);
    }
  }
}

TEST_CASE("Movement, Bad going: 1/2 speed") {
  for (const Text kind : {"woods", "rough", "marsh"}) {
    for (const auto& [troops, expected] : std::map<Text, int>{{"line", 2}, {"march", 4}, {"cavalry", 3}}) {
      Battle battle = in_a_lane(troops);
      for (int at = 6; at < 20; ++at) battle.ground(row(at), kind);
      CHECK(reach_of(battle) == expected);
    }
  }
  CHECK(retreat_of("line", "woods") == 5);
  for (const auto& [troops, expected] : std::map<Text, int>{{"line", 3}, {"cavalry", 1}}) {
    Battle battle = in_a_lane(troops);
    battle.ground("1007", "crag");
    CHECK(reach_of(battle) == expected);
  }
}

TEST_CASE("Movement, Road: ignore other terrain, and march movement x 1.5 while on it") {
  for (const auto& [troops, expected] :
       std::map<Text, int>{{"line", 4}, {"cavalry", 6}, {"march", 12}, {"cavalry march", 18}}) {
    Battle battle = in_a_lane(troops);
    battle.road(5, 30);
    battle.ground("1006", "woods");
    battle.ground("1007", "crag");
    battle.feature("1007", "1008", "stream");
    CHECK(reach_of(battle) == expected);
  }
  // Six hexes of road are half the march.
  Battle part = in_a_lane("march");
  part.road(5, 11);
  CHECK(reach_of(part) == 10);
}

TEST_CASE("Movement, River: impassable except at bridges or fords") {
  Battle battle = in_a_lane("line");
  battle.feature("1006", "1007", "river");
  CHECK(reach_of(battle) == 1);
  SECTION("a bridge") {
    battle.feature("1006", "1007", "bridge");
    CHECK(reach_of(battle) == 4);
  }
  SECTION("a ford, which is an obstacle") {
    battle.feature("1006", "1007", "ford");
    CHECK(reach_of(battle) == 3);
  }
}

TEST_CASE("Movement, Reform: uses half the movement allowance") {
  const auto after = [](Text troops, Shape shape) {
    Battle battle = alone(troops);
    battle.skip_to(Stop::Moves, red);
    battle.act(verb::of(shape), "A");
    return reach_of(battle);
  };
  CHECK(after("line", Shape::Column) == 2);
  CHECK(after("cavalry", Shape::Column) == 3);
  CHECK(after("column", Shape::March) == 4);
  CHECK(after("march", Shape::Line) == 2);
  CHECK(after("artillery", Shape::Limbered) == 2);
  CHECK(reach_of(alone("square")) == 2);
  CHECK(reach_of(alone("artillery")) == 2);

  Battle battle = alone("column");
  battle.move("A", "1007");
  CHECK(battle.may(verb::of(Shape::Line), "A"));
  battle.move("A", "1008");
  CHECK(battle.refusal(verb::of(Shape::Line), "A") == "4.3");
}

TEST_CASE("One reform gives any formation and any facing, in either order") {
  Battle battle = in_a_lane("line facing=nnw");
  battle.skip_to(Stop::Moves, red);
  SECTION("formation first") {
    battle.act(verb::of(Shape::Column), "A");
    battle.face("A", "sse");
  }
  SECTION("facing first") {
    battle.face("A", "sse");
    battle.act(verb::of(Shape::Column), "A");
  }
  SECTION("or on the way") {}
  CHECK(reach_of(battle) == 2);
}

TEST_CASE("A unit turns one corner for nothing with each hex that it enters") {
  CHECK(reach_of(in_a_lane("facing=e")) == 4);
  CHECK(reach_of(in_a_lane("facing=nne")) == 2);
  CHECK(reach_of(in_a_lane("march facing=nne")) == 8);
  Battle battle = alone("line");
  battle.move("A", "1009");
  CHECK_THROWS(battle.face("A", "nnw"));
  battle.face("A", "ssw");
  CHECK_THROWS(battle.face("A", "w"));
}

TEST_CASE("Each arm has its own formations") {
  const auto forms = [](Text troops, Text terrain = "open") {
    Battle battle = alone(troops);
    battle.ground("1005", terrain);
    battle.skip_to(Stop::Moves, red);
    std::vector<Text> names;
    for (const Shape shape : {Shape::Line, Shape::Column, Shape::Square, Shape::March, Shape::Limbered})
      if (battle.may(verb::of(shape), "A")) names.push_back(shape_names[at_index(shape)]);
    return fmt::format("{}", fmt::join(names, " "));
  };
  CHECK(forms("infantry") == "column square march");
  CHECK(forms("infantry", "village") == "column march");
  CHECK(forms("cavalry") == "column march");
  CHECK(forms("artillery") == "march limbered");
  CHECK(forms("leader").empty());
}

TEST_CASE("A marching unit stays over 8 inches from the enemy") {
  Battle battle = alone("march");
  battle.place(blue, "Near", "1013");
  CHECK(reach_of(battle) == 8 - hexes(8) - 1);
  Battle near = alone("column");
  near.place(blue, "Near", row(5 + hexes(8)));
  near.skip_to(Stop::Moves, red);
  CHECK_FALSE(near.may(verb::of(Shape::March), "A"));
}

TEST_CASE("A hex holds one unit and one of guns, and friends can be passed through") {
  Battle battle = in_a_lane("line");
  battle.place(red, "Horse", "1006", "cavalry");
  battle.place(red, "Guns", "1007", "artillery");
  battle.place(blue, "Blue guns", "1009", "artillery limbered");
  battle.skip_to(Stop::Moves, red);
  CHECK(battle.refusal(verb::move, "A", "1006") == "1.3");
  CHECK(battle.may(verb::move, "A", "1007"));
  CHECK(battle.refusal(verb::move, "A", "1009") == "3.1");
  CHECK_FALSE(battle.may(verb::move, "Horse", "1010"));
}

TEST_CASE("A unit stops in an enemy's front, unless he is marching or limbered") {
  for (const auto& [troops, expected] : std::map<Text, int>{{"facing=w", 1},
                                                            {"square facing=e", 1},
                                                            {"facing=e", 4},
                                                            {"march facing=w", 4},
                                                            {"artillery limbered facing=w", 4}}) {
    Battle battle = in_a_lane("line");
    battle.ground("1107", "open");
    battle.place(blue, "Beside", "1107", troops);
    INFO(troops);
    CHECK(reach_of(battle) == expected);
  }
}

TEST_CASE("A leader who is alone escapes to his nearest unit when the enemy enters his hex") {
  Battle battle = in_a_lane("line");
  battle.place(blue, "General", "1007", "leader");
  battle.place(blue, "Nearer", "1030");
  battle.place(blue, "Not his", "1020", "corps=Other");
  battle.move("A", "1009");
  CHECK(battle.where("General") == "1030");
}

TEST_CASE("Those still to come never join a corps that is retreating") {
  Battle battle = alone("line");
  battle.place(red, "Late", "1001", "arrives=1");
  battle.brief("A", Task::Retreat);
  battle.skip_to(Stop::Moves, blue);
  CHECK(battle.unit("Late").place == Place::Gone);
}

TEST_CASE("Arrivals enter as their side begins to move, are given an order, and may move at once") {
  Battle battle = alone("line");
  battle.place(red, "Late", "1005", "march corps=Second arrives=2");
  battle.place(blue, "Too near", "1009", "march arrives=2");
  battle.skip_to_turn(2);
  CHECK(battle.where("Late").empty());
  battle.brief("Late", Task::Move, "1030");
  CHECK(battle.scenario.board.grid().distance(battle.unit("Late").hex, battle.hex("1005")) == 1);
  battle.act(verb::pass);
  CHECK(battle.stop() == Stop::Moves);
  CHECK(battle.reach("Late") == 8);
  CHECK(battle.where("Too near").empty());
  battle.skip_to(Stop::Moves, blue);
  CHECK(battle.where("Too near") == "1009");
  CHECK(battle.unit("Too near").shape == Shape::Column);
}

}  // namespace
}  // namespace setpiece::corps::test
