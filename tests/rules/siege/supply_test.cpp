// Rule 11, but for the garrison's shares: weather, supply lines, the airlift, hunger, recruits and desertion.
#include "camp.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

TEST_CASE_METHOD(Camp, "The season adds to the weather die, and the weather cuts the airlift") {
  const auto [rains, monsoon, die, weather, loads] =
      GENERATE(table<int, int, int, Weather, int>({{0, 0, 4, Weather::Clear, 24},
                                                   {0, 0, 5, Weather::Overcast, 20},
                                                   {0, 0, 6, Weather::Overcast, 20},
                                                   {2, 3, 4, Weather::Clear, 24},
                                                   {1, 0, 3, Weather::Clear, 24},
                                                   {1, 0, 4, Weather::Overcast, 20},
                                                   {1, 2, 6, Weather::Rain, 14},
                                                   {1, 1, 1, Weather::Clear, 24},
                                                   {1, 1, 3, Weather::Overcast, 20},
                                                   {0, 1, 4, Weather::Rain, 14}}));
  scenario.options["rains-from"] = std::to_string(rains);
  scenario.options["monsoon-from"] = std::to_string(monsoon);
  roll({die});
  CHECK(state().weather == weather);
  CHECK(state().airlift.loads == loads);
}

TEST_CASE_METHOD(Camp, "A supply line has a length, and an outlying source leaves a unit isolated") {
  scenario.options["supply-range"] = "8";
  add("near", legion, "0605");
  add("far", legion, "0705");
  add("outpost", legion, "0812").steps_lost = 1;
  marker("supply", "0912", garrison);
  scenario.markers.back().fields["outlying"] = "yes";
  supply();
  CHECK(unit("near").supply == Supply::Supplied);
  CHECK((unit("far").supply == Supply::CutOff && unit("far").hunger == 1));
  CHECK((unit("outpost").supply == Supply::Isolated && unit("outpost").hunger == 0));
  CHECK(unit("outpost").steps == 1);
  CHECK(told(garrison, "0705 is cut off"));
  CHECK_FALSE(told(besieger, "0705 is cut off"));
}

TEST_CASE_METHOD(Camp, "Enemy works and uncontested zones of control cut a supply line") {
  add("corner", legion, "0101");  // Its neighbours are 0102 and 0201.
  Supply expected = Supply::CutOff;
  SECTION("zones") {
    add("b", battalion, "0202");
  }
  SECTION("zones with friends in them") {
    add("b", battalion, "0202");
    add("link", legion, "0102");
    add("other link", legion, "0103");
    expected = Supply::Supplied;
  }
  SECTION("works") {
    marker("trench", "0102", besieger);
    marker("strongpoint", "0201", besieger);
  }
  SECTION("works with a gap") {
    marker("trench", "0102", besieger);
    expected = Supply::Supplied;
  }
  supply();
  CHECK(unit("corner").supply == expected);
}

TEST_CASE_METHOD(Camp, "A besieging unit needs a line of any length to the jungle or to a source") {
  scenario.options["supply-range"] = "1";
  marker("supply", "1212", besieger);
  add("far", battalion, "0112").fields["hunger"] = "2";
  add("trapped", battalion, "0101").steps_lost = 1;
  add("block", legion, "0202");
  supply();
  CHECK((unit("far").supply == Supply::Supplied && unit("far").hunger == 1));
  CHECK((unit("trapped").supply == Supply::CutOff && unit("trapped").hunger == 1));
  CHECK(unit("trapped").steps == 2);
}

TEST_CASE_METHOD(
    Camp, "The lost share of the drop zone goes astray, and half of that becomes the besieger's shells") {
  scenario.options["drop-radius"] = "1";
  marker("trench", "0405", besieger);  // It ties for 0305 and 0306: two hexes of seven.
  roll({1});
  CHECK(state().airlift.zone == 71);
  CHECK(state().airlift.astray == 7);
  CHECK(state().airlift.loads == 17);
  CHECK(state().shells[besieger] == 9 + 16 + 3);
}

TEST_CASE_METHOD(Camp, "Flak in range and in good order sends loads astray, and is revealed") {
  add("flak", flak, "1205").hidden = true;
  int astray = 0;
  SECTION("ten per cent") {
    astray = 2;
  }
  SECTION("no more than three quarters") {
    scenario.options["flak-toll"] = "100";
    astray = 18;
  }
  SECTION("off the map") {
    scenario.units.back().hex = nowhere;
    scenario.units.back().hidden = false;
    astray = 2;
  }
  SECTION("tired") {
    scenario.units.back().fields["tired"] = "yes";
  }
  SECTION("out of range") {
    scenario.sheets[0].counters.back().fields["range"] = "9";
  }
  roll({1});
  CHECK(state().airlift.astray == astray);
  CHECK(state().airlift.loads == 24 - astray);
  CHECK(unit("flak").hidden() == (astray == 0));
}

TEST_CASE_METHOD(Camp, "The airstrip adds loads until guns or trenches reach it") {
  scenario.options["drop-radius"] = "1";
  marker("airstrip", "0206", garrison);
  int die = 1;
  std::pair expected(Airstrip::Open, 30);
  SECTION("a trench five hexes off") {
    marker("trench", "0706", besieger);
  }
  SECTION("a trench four hexes off") {
    marker("trench", "0606", besieger);
    expected = {Airstrip::Closed, 24};
  }
  SECTION("guns") {
    add("guns", besieging_guns, "1206");
    SECTION("with shells") {
      expected = {Airstrip::Shelled, 27};
    }
    SECTION("under cloud") {
      die = 5;
      expected = {Airstrip::Shelled, 20 + 3};
    }
    SECTION("with none") {
      scenario.sides[besieger].fields["shells"] = "0";
    }
    SECTION("out of range") {
      scenario.sheets[0].counters.back().fields["range"] = "9";
    }
  }
  roll({die});
  CHECK(state().airlift.airstrip == expected.first);
  CHECK(state().airlift.loads == expected.second);
}

TEST_CASE_METHOD(Camp,
                 "The garrison eats a load for so many steps or part of them, but not for those cut off") {
  scenario.options["steps-a-ration"] = "2";
  scenario.options["airlift"] = "0";
  scenario.options["supply-range"] = "8";
  scenario.sides[garrison].fields["rations"] = "10";
  add("near", unarmed, "0305").fields["hunger"] = "2";
  add("far", unarmed, "0905");
  supply();
  CHECK(state().rations == 7);
  CHECK(unit("near").hunger == 1);
}

TEST_CASE_METHOD(Camp, "Hunger stops at 2 on half rations, and on less costs a step by the second turn") {
  const auto [loads, hunger, steps] =
      GENERATE(table<int, int, int>({{4, 0, 2}, {3, 2, 2}, {2, 2, 2}, {1, 3, 1}}));
  const int turn = loads == 1 ? 2 : 3;
  scenario.options["steps-a-ration"] = "1";
  scenario.options["airlift"] = std::to_string(loads);
  post("0305");
  go_to(besieger, Phase::Dig, turn);
  CHECK(unit("post").hunger == hunger);
  CHECK(unit("post").steps == steps);
  CHECK(state().rations == 0);
}

TEST_CASE_METHOD(Camp,
                 "A unit that is cut off cannot rest, then loses heart, then starves to its last step") {
  scenario.options["supply-range"] = "2";
  post("0605").fields["damage"] = "1";
  scenario.units.back().fields["tired"] = "yes";
  supply();
  CHECK(face("post").factors == "3·3·4");
  go_to(besieger, Phase::Dig, 2);
  CHECK(unit("post").tired);
  CHECK(work("0605").damage == 1);
  CHECK(face("post").factors == "3·3·3");
  go_to(besieger, Phase::Dig, 3);
  CHECK(unit("post").steps == 1);
  go_to(besieger, Phase::Dig, 4);
  CHECK(unit("post").place == Place::Lost);
  CHECK(state().ledger.steps_lost[garrison] == 2);
}

TEST_CASE_METHOD(Camp,
                 "Recruits go to the most worn battalions out of contact, which are raw until they rest") {
  scenario.options["besieger-replacements"] = "1";
  add("engaged", battalion, "0305").steps_lost = 2;
  add("bruised", battalion, "1201").steps_lost = 1;
  add("worn", battalion, "1202").steps_lost = 2;
  scenario.units.back().hidden = true;
  supply();
  CHECK(unit("engaged").steps == 1);
  CHECK((unit("bruised").steps == 2 && !unit("bruised").raw));
  CHECK(unit("worn").steps == 2);
  CHECK(face("worn").factors == "6·9·3");
  CHECK(state().besieger_losses == 30);
  CHECK(told(besieger, "worn takes in"));
  CHECK_FALSE(told(garrison, "worn"));
  end_turn();
  CHECK(face("worn").factors == "6·9·4");
}

TEST_CASE_METHOD(Camp, "Shaky infantry wavers when hungry or near the besieger's works") {
  add("thai", auxiliaries, "0505");
  bool wavers = true;
  SECTION("a trench three hexes off") {
    marker("trench", "0805", besieger);
  }
  SECTION("hungry") {
    scenario.units.back().fields["hunger"] = "2";
  }
  SECTION("a trench four hexes off") {
    marker("trench", "0905", besieger);
    wavers = false;
  }
  SECTION("steadier") {
    marker("trench", "0805", besieger);
    scenario.sheets[0].counters.back().fields["morale"] = "3";
    wavers = false;
  }
  supply();
  CHECK((rolling() == "desertion") == wavers);
}

TEST_CASE_METHOD(Camp, "A wavering unit is revealed, and deserts on 1 or 2, which is no loss") {
  const int die = GENERATE(2, 3);
  add("thai", auxiliaries, "0505").hidden = true;
  ground("0505", "village");
  marker("trench", "0805", besieger);
  supply();
  CHECK_FALSE(unit("thai").hidden());
  roll({die});
  CHECK(unit("thai").place == (die == 2 ? Place::Gone : Place::Map));
  CHECK(state().ledger.steps_lost[garrison] == 0);
  CHECK(state().phase == Phase::Dig);
}
