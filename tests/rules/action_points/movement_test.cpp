// Ground, roads, transports, mounted troops and stacking.
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {

TEST_CASE("Movement: the cost is of the hex left, not of the one entered") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  for (const char* hex : {"0506", "0405", "0605"}) battle.ground(hex, "wood");
  battle.activate("0505", 3);
  CHECK(battle.cost("0506") == 1);
  CHECK(battle.cost("0507") == 3);
  CHECK(battle.why_not("0508") == Refusal{"They have too few action points to get there.", "4.1"});
  battle.move("0506");
  CHECK(battle.points() == 2);
}

TEST_CASE("Movement: which ground is difficult") {
  const auto [book, terrain, cost] = GENERATE(table<Book, const char*, int>({
      {Book::Mexico, "fields", 1},
      {Book::Mexico, "cactus", 1},
      {Book::Mexico, "hill", 1},
      {Book::Mexico, "scattered-buildings", 1},
      {Book::Mexico, "rough-hill", 2},
      {Book::Mexico, "arroyo", 2},
      {Book::Mexico, "marsh", 2},
      {Book::Mexico, "solid-buildings", 2},
      {Book::BushWar, "huts", 1},
      {Book::BushWar, "dead-ground", 1},
      {Book::BushWar, "jungle", 2},
      {Book::BushWar, "rough-hill", 2},
      {Book::BushWar, "marsh", 2},
      {Book::BushWar, "solid-buildings", 2},
  }));
  CAPTURE(terrain);
  Battle battle(book);
  battle.place(red, "A", "0505", "1");
  battle.ground("0505", terrain);
  battle.activate("0505", 6);
  CHECK(battle.cost("0506") == cost);
}

TEST_CASE("Movement: defences and obstacles cost as difficult ground") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "1 leader");
  battle.place(red, "A", "0808", "1");
  battle.defences("0808");
  battle.feature("0505", "0506", "wire");
  battle.feature("0505", "0504", "stream");
  battle.feature("0505", "0504", "road");
  battle.activate("0505", 6);
  CHECK(battle.cost("0506") == 2);
  CHECK(battle.cost("0504") == 1);
  battle.activate("0808", 6);
  CHECK(battle.cost("0809") == 2);
}

TEST_CASE("Movement: rivers, water and the enemy bar the way, and each says so") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "1");
  battle.place(blue, "B", "0404", "1");
  battle.feature("0505", "0506", "river");
  battle.feature("0505", "0605", "river");
  battle.feature("0505", "0605", "bridge");
  battle.ground("0504", "water");
  battle.activate("0505", 1);
  CHECK(battle.cost("0605") == 1);
  for (const char* hex : {"0506", "0504", "0404"}) CHECK_FALSE(battle.cost(hex));
  CHECK(battle.why_not("0506") == Refusal{"There is no bridge or ford there.", "4.2"});
  CHECK(battle.why_not("0504") == Refusal{"That ground can be entered only by road.", "4.2"});
  CHECK_THROWS_WITH(battle.move("0506"), "refused: There is no bridge or ford there.");
}

TEST_CASE("AK47, roads: in their direction vehicles exit scenery as if into the open") {
  const auto [troops, along, across] =
      GENERATE(table<const char*, int, int>({{"1 tank", 1, 4}, {"1", 2, 2}, {"1 gun", 4, 4}}));
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", troops);
  battle.ground("0505", "jungle");
  battle.feature("0505", "0506", "road");
  battle.activate("0505", 6);
  CHECK(battle.cost("0506") == along);
  CHECK(battle.cost("0504") == across);
}

TEST_CASE("AK47: vehicles enter marsh only by road") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "1 technical");
  battle.ground("0504", "marsh");
  battle.ground("0506", "marsh");
  battle.feature("0505", "0506", "track");
  battle.activate("0505", 6);
  CHECK(battle.cost("0506") == 1);
  CHECK_FALSE(battle.cost("0504"));
  CHECK(battle.why_not("0504").why == "Vehicles and guns can enter that ground only by road.");
}

TEST_CASE("AK47, transports: 2 to 6 exits open ground or by road, and 3 to 6 exits a template") {
  const auto [terrain, road, least] =
      GENERATE(table<const char*, bool, int>({{"open", false, 2}, {"scrub", false, 3}, {"jungle", true, 2}}));
  const bool enough = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "4 leader aboard");
  battle.ground("0505", terrain);
  if (road) battle.feature("0505", "0506", "road");
  battle.activate("0505", 0);
  battle.move("0506");
  battle.roll(std::to_string(enough ? least : least - 1));
  CHECK(battle.count(enough ? "0506" : "0505") == 4);
}

TEST_CASE("AK47, transports: no AP, one hex at a time, and then debus") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0502", "4 leader mgs=1 aboard");
  battle.place(blue, "B", "0507", "1");
  battle.activate("0502", 0);
  battle.move("0505");
  battle.roll("2");
  CHECK(battle.count("0503") == 4);
  battle.roll("2");
  SECTION("fail: they can debus in the same hex") {
    battle.roll("1");
    CHECK_FALSE(battle.offers(verb::move));
    battle.act(verb::get_out);
    CHECK(battle.at<Command>());
    CHECK(std::ranges::count(battle.bases("0504"), false, &Base::aboard) == 4);
  }
  SECTION("otherwise one hex after debus, but no foot AP and no shooting") {
    battle.roll("2");
    CHECK(battle.why_not("0507") == Refusal{"Passengers cannot shoot or assault.", "4.3"});
    battle.act(verb::get_out);
    CHECK_FALSE(battle.can_pick("0507"));
    CHECK_FALSE(battle.cost("0503"));
    battle.move("0504");
    CHECK(battle.count("0504") == 4);
    CHECK(battle.at<Command>());
  }
  CHECK(battle.thrown("action points") == 0);
}

TEST_CASE("Mexico: a train keeps to the railway") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "4 officer aboard");
  battle.ground("0505", "solid-buildings");
  battle.feature("0505", "0506", "railway");
  battle.activate("0505", 0);
  CHECK_FALSE(battle.cost("0504"));
  CHECK(battle.why_not("0504") == Refusal{"A train keeps to the railway.", "4.3"});
  battle.move("0506");
  battle.roll("2");
  CHECK(battle.count("0506") == 4);
}

TEST_CASE("Mexico, mounted: gallop = 2 free movements") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0502", "3 mounted officer");
  SECTION("on top of their points") {
    battle.activate("0502", 2);
    CHECK(battle.cost("0504") == 0);
    CHECK(battle.cost("0506") == 2);
    CHECK_FALSE(battle.cost("0507"));
    battle.move("0503");
    battle.move("0505");
    CHECK(battle.points() == 1);
  }
  SECTION("not into scenery, nor once a point is spent") {
    battle.ground("0503", "scrub");
    battle.activate("0502", 4);
    battle.move("0503");
    CHECK(battle.points() == 3);
    battle.move("0504");
    battle.move("0505");
    CHECK(battle.points() == 1);
  }
  SECTION("round scenery, where that is the cheaper way") {
    battle.ground("0503", "scrub");
    battle.activate("0502", 1);
    CHECK(battle.cost("0504") == 1);
    battle.move("0504");
    CHECK(battle.count("0504") == 3);
  }
}

TEST_CASE("Mexico, mounted: dismounting is 1D6 per 4 bases or part, and each 5 or 6 loses a base") {
  const auto [bases, faces, left] = GENERATE(
      table<int, const char*, int>({{1, "4", 1}, {4, "5", 3}, {5, "14", 5}, {5, "46", 4}, {6, "56", 4}}));
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", std::to_string(bases) + " mounted");
  battle.activate("0505", 6);
  battle.act(verb::dismount);
  battle.roll(faces);
  CHECK(battle.count("0505") == left);
  CHECK(battle.count("0505", Kind::Foot) == left);
  CHECK(battle.markers("0505") == 0);
  CHECK(battle.victory_points(blue) == 0);
  CHECK_FALSE(battle.offers(verb::dismount));
}

TEST_CASE(
    "Mexico, mounted: once dismounted they pay as foot to assault, unless they are named shock troops") {
  const bool named = GENERATE(false, true);
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", named ? "2 mounted shock=yes" : "2 mounted");
  battle.place(blue, "B", "0506", "1");
  battle.activate("0505", 5);
  battle.act(verb::dismount);
  battle.roll("1");
  CHECK(battle.points() == 3);
  CHECK(battle.offers("assault") == named);
}

TEST_CASE("Mexico, check 6s: excess bases are placed by the opponent in proximity") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "4 officer");
  battle.place(red, "B", "0506", "4 officer");
  battle.place(red, "Full", "0507", "6 officer");
  battle.activate("0505", 1);
  battle.move("0506");
  CHECK(battle.count("0506") == 8);
  battle.act(verb::pass);
  REQUIRE(battle.decider() == blue);
  CHECK_FALSE(battle.can_pick("0507"));
  CHECK_FALSE(battle.can_pick("0504"));
  battle.pick("0505");
  battle.pick("0605");
  CHECK(battle.count("0506") == 6);
  CHECK(battle.leaders("0506") == 2);
  CHECK(battle.count("0605") == 1);
  CHECK(battle.state().active == blue);
  CHECK_FALSE(battle.taking_cover("0605"));
}

TEST_CASE("AK47, stacking: 12 bases, a vehicle counting 2") {
  const auto [troops, fits] = GENERATE(table<const char*, bool>({{"4", true}, {"5", false}}));
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", troops);
  battle.place(red, "B", "0506", "4 tank");
  battle.activate("0505", 6);
  CHECK(battle.cost("0506").has_value() == fits);
  CHECK(battle.cost("0507") == (fits ? 2 : 3));
  if (!fits) CHECK(battle.why_not("0506").rule == "1.4");
}

TEST_CASE("Taking cover: hexes with no ins or outs gain it, and lose it at the next") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "Still", "0303", "2 leader");
  battle.place(red, "A", "0505", "3 leader");
  battle.place(red, "Joined", "0506", "2 leader");
  battle.activate("0505", 1);
  battle.only(Kind::Foot);
  battle.move("0506");
  CHECK_FALSE(battle.taking_cover("0303"));
  battle.skip_to_orders(blue);
  CHECK(battle.taking_cover("0303"));
  CHECK_FALSE(battle.taking_cover("0505"));
  CHECK_FALSE(battle.taking_cover("0506"));
  battle.skip_to_orders(blue, 2);
  CHECK(battle.taking_cover("0505"));
  CHECK(battle.taking_cover("0506"));
  battle.activate("0505", 1);
  battle.only(Kind::Foot);
  battle.move("0506");
  CHECK_FALSE(battle.taking_cover("0505"));
  CHECK_FALSE(battle.taking_cover("0506"));
}

}  // namespace setpiece::action_points::test
