// The faults in a scenario that only these rules can find.
#include "generate/generate.hpp"
#include "rules/corps/corps.hpp"
#include "support/catch.hpp"

using namespace setpiece;

namespace {

/// One unit a side, far from hex 0303, where the others are added.
struct Drafted {
  Scenario scenario = generate::blank_scenario(corps::rule_set(), {8, 8}, 200, "Trial");
  Hex here{2, 2};

  Drafted() {
    add("red", {}, "").hex = {0, 0};
    add("blue", {}, "").hex = {7, 7};
    scenario.units.back().side = Side::Second;
  }

  /// In a formation of its own, unless one is named.
  Placement& add(const std::string& id, Fields fields, const std::string& formation = "") {
    scenario.sheets.front().counters.push_back(
        {.id = id, .formation = formation.empty() ? id : formation, .fields = std::move(fields)});
    return scenario.units.emplace_back(Placement{.counter = id, .hex = here});
  }
  void lay(const char* terrain) {
    scenario.board.set_terrain(here, scenario.board.find_terrain(terrain).value());
  }

  [[nodiscard]] std::string faults() const {
    Faults found;
    validate(scenario, corps::rule_set().schema, found);
    if (!found.has_errors()) corps::rule_set().check(scenario, found);
    return found.all().empty() ? "" : BadInput(found.all()).what();
  }
};

const Fields leader{{"arm", "leader"}};
const Fields cavalry{{"arm", "cavalry"}};
const Fields artillery{{"arm", "artillery"}};

}  // namespace

TEST_CASE_METHOD(Drafted, "A counter has only what its arm can") {
  SECTION("a leader of two steps") {
    add("a", leader, "red");
    scenario.sheets.front().counters.back().steps = 2;
    CHECK(faults() == R"(unit "a" is a leader, who is one step)");
  }
  SECTION("infantry with guns") {
    add("a", {{"weapon", "mitrailleuse"}});
    CHECK(faults() == R"(unit "a" has mitrailleuses, which only artillery can have)");
  }
  SECTION("artillery with rifles") {
    add("a", {{"arm", "artillery"}, {"weapon", "chassepot"}});
    CHECK(faults() == R"(unit "a" has chassepots, which only infantry and cavalry can have)");
  }
}

TEST_CASE_METHOD(Drafted, "Each arm starts only in its own forms") {
  const std::string arm = GENERATE("infantry", "cavalry", "artillery");
  const std::string form = GENERATE("line", "column", "square", "march", "limbered");
  add("a", {{"arm", arm}}).fields["form"] = form;
  const bool barred = form == "square"   ? arm != "infantry"
                      : form == "column" ? arm == "artillery"
                                         : form == "limbered" && arm != "artillery";
  CHECK(faults() == (barred ? "unit \"a\" cannot take the form \"" + form + '"' : ""));
}

TEST_CASE_METHOD(Drafted, "A unit starts in the open, facing a corner, on ground that it could enter") {
  SECTION("hidden") {
    add("a", {}).hidden = true;
    CHECK(faults() == R"(unit "a" is hidden, but these rules hide no units)");
  }
  SECTION("facing a hexside") {
    add("a", {}).facing = scenario.board.grid().parse_facing("n");
    CHECK(faults() ==
          R"(unit "a" faces a hexside, but under these rules a unit faces a corner, such as "nnw")");
  }
  SECTION("off the map") {
    add("a", {}).hex = nowhere;
    CHECK(faults() == R"(unit "a" is off the map: give it the hex where it enters, and the turn)");
  }
  SECTION("in water") {
    lay("water");
    add("a", {});
    CHECK(faults() == R"(unit "a" cannot stand in 0303, which is Water)");
  }
  SECTION("on a crag") {
    lay("crag");
    add("guns", artillery);
    add("a", cavalry);
    CHECK(faults() == R"(unit "a" cannot stand in 0303, which is Crag)");
    scenario.board.set_feature({here, directions.front()}, scenario.board.find_feature("track").value());
    CHECK(faults().empty());
  }
}

TEST_CASE_METHOD(Drafted, "A hex holds one unit, one battery and any leaders of a side") {
  add("foot", {}, "First");
  add("guns", artillery, "First");
  add("general", leader, "First");
  add("commander", {{"arm", "leader"}, {"army", "yes"}}, "First");
  REQUIRE(faults().empty());
  SECTION("one more") {
    Placement& more = add("a", GENERATE(cavalry, artillery));
    CHECK(faults() ==
          R"(unit "a" overstacks 0303: a hex holds one unit of infantry or cavalry, and one of artillery)");
    more.arrives = 2;
    CHECK(faults().empty());
  }
  SECTION("an enemy") {
    add("a", {}).side = Side::Second;
    CHECK_THAT(faults(), Catch::Matchers::StartsWith(R"(unit "a" shares 0303 with the enemy)"));
  }
}

TEST_CASE_METHOD(Drafted, "A formation has troops and one leader") {
  SECTION("two leaders") {
    add("a", leader, "red");
    add("b", leader, "red");
    CHECK(faults() == R"(unit "b" is a second leader for "red"; the army's leader has army="yes")");
  }
  SECTION("no troops") {
    add("a", leader, "First");
    CHECK(faults() == R"(warning: "First" has a leader but no troops; the army's leader has army="yes")");
  }
  SECTION("no leader") {
    add("a", {}, "red");
    CHECK(faults() == R"(warning: "red" has no leader, so it ignores no failure of morale)");
  }
}

TEST_CASE_METHOD(Drafted, "A square cannot be placed among buildings") {
  lay("village");
  add("a", {}).fields["form"] = "square";
  CHECK(faults() == R"(unit "a" cannot form square among buildings)");
}

TEST_CASE_METHOD(Drafted, "A changed cell of the cover table must suit its column") {
  scenario.cells = {{"cover", "melee", "wall", "3"}, {"cover", "artillery", "wall", "half"}};
  CHECK(faults().empty());
  scenario.cells = {{"cover", "melee", "wall", "half"}};
  CHECK(faults() == R"(the cover table's melee column takes a number or -, not "half")");
  scenario.cells = {{"cover", "artillery", "wall", "3"}};
  CHECK(faults() == R"(the cover table's artillery column takes half, light, ones or -, not "3")");
}
