// Scenarios that the rules must refuse.
#include "camp.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

TEST_CASE_METHOD(Battlefield, "A set-up that breaks the rules is refused") {
  add("a", battalion, "0505");
  add("post", legion, "0101");
  REQUIRE(faults().empty());
  std::string expected;
  SECTION("overstacked") {
    add("b", battalion, "0505");
    add("c", battalion, "0505");
    expected = "unit \"c\" overstacks 0505: the limit is 2 units";
  }
  SECTION("mixed") {
    add("b", legion, "0505");
    expected = "unit \"b\" shares 0505 with the enemy";
  }
  SECTION("infantry off the map") {
    add("b", legion, nullptr);
    expected = "unit \"b\" is off the map, where only guns and aircraft can be";
  }
  SECTION("two works") {
    marker("strongpoint", "0101", garrison);
    marker("trench", "0101", garrison);
    expected = "0101 already has a strongpoint, trench or assault base; a hex holds one";
  }
  SECTION("one role") {
    for (const Side side : both_sides) scenario.sides[side].fields["role"] = "garrison";
    expected = "both sides have the same role; one is the besieger and one the garrison";
  }
  CHECK(faults() == expected);
}

TEST_CASE_METHOD(Battlefield, "Either side can be the besieger") {
  add("a", battalion, "0505");
  add("post", legion, "0101");
  scenario.sides[Side::Second].fields["role"] = "besieger";
  CHECK(decider() == Side::Second);
}

TEST_CASE_METHOD(Camp, "A campaign's set-up that breaks the rules is refused") {
  REQUIRE(faults().empty());
  std::string expected;
  SECTION("no main source") {
    scenario.markers.front().fields["outlying"] = "yes";
    expected =
        "a campaign needs a supply marker for the garrison that is not outlying: the drop zone lies round it";
  }
  SECTION("a mine under nothing") {
    marker("trench", "0505", garrison);
    marker("mine", "0505", besieger);
    expected = "a mine lies under a strongpoint, and 0505 has none";
  }
  SECTION("a mine under the miners") {
    marker("strongpoint", "0505", besieger);
    marker("mine", "0505", besieger);
    expected = "a mine lies under one of the garrison's strongpoints, and 0505 is the besieger's";
  }
  SECTION("aircraft on the map") {
    add("planes", aircraft, "0505");
    expected = "unit \"planes\" is aircraft, which stay off the map: hex=\"off-map\"";
  }
  SECTION("aircraft by parachute") {
    jumper("planes", aircraft, nullptr);
    expected = "unit \"planes\" is aircraft, which cannot come by parachute";
  }
  SECTION("an event that ends the campaign") {
    scenario.events.push_back(
        {"Truce", {.turn = 2}, {{.kind = Effect::Kind::Set, .option = "campaign", .value = "no"}}});
    expected = "an event cannot set \"campaign\": a battle is one from the start, or never";
  }
  CHECK(faults() == expected);
}
