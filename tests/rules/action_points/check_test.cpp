// One case for each fault that only these rules can find.
#include "generate/generate.hpp"
#include "rules/action_points/bush_war/bush_war.hpp"
#include "rules/action_points/mexico/mexico.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;
using namespace setpiece::action_points;

namespace {

/// A sound battle: "a" in 0101 for formation "First", and the enemy's "z" in 0505.
struct Checked {
  explicit Checked(const RuleSet& game = mexico::rule_set()) : rules(game) {
    const Fields led{{game.id == "mexico" ? "officer" : "leader", "yes"}};
    add("a", 3, led, {0, 0});
    add("z", 3, led, {4, 4}, "Last").side = Side::Second;
  }

  Placement& add(std::string id, int bases, Fields fields, Hex hex = {1, 0},
                 std::string formation = "First") {
    battle.sheets[0].counters.push_back(
        {.id = id, .formation = std::move(formation), .steps = bases, .fields = std::move(fields)});
    return battle.units.emplace_back(Placement{.counter = std::move(id), .hex = hex});
  }
  void paint(Hex hex, std::string_view terrain) {
    battle.board.set_terrain(hex, *battle.board.find_terrain(terrain));
  }
  void lay(Hex hex, std::string_view feature) {
    battle.board.set_feature({hex, Direction{3}}, *battle.board.find_feature(feature));
  }

  [[nodiscard]] std::string faults() const {
    Faults found;
    validate(battle, rules.schema, found);
    if (!found.has_errors()) rules.check(battle, found);
    std::string words;
    for (const Fault& fault : found.all())
      words.append(fault.severity == Severity::Error ? "" : "warning: ").append(fault.cause);
    return words;
  }

  const RuleSet& rules;
  Scenario battle = generate::blank_scenario(rules, {6, 6}, 150, "");
};

struct CheckedBushWar : Checked {
  CheckedBushWar() : Checked(bush_war::rule_set()) {}
};

}  // namespace

TEST_CASE_METHOD(Checked, "A counter's bases must add up") {
  REQUIRE(faults().empty());
  SECTION("special bases") {
    add("b", 3, {{"mgs", "1"}, {"bombers", "2"}});
    CHECK(faults().empty());
    battle.sheets[0].counters[0].fields["mgs"] = "3";
    CHECK(
        faults() ==
        R"(counter "a" has 4 special bases, counting any officer, but only 3 in all: give it more bases (steps))");
  }
  SECTION("a general") {
    add("b", 2, {{"arm", "general"}});
    CHECK(faults() == R"(counter "b" is a general, who is one base (step), not 2)");
  }
  SECTION("guns have none") {
    add("b", 1, {{"arm", "gun"}, {"mgs", "2"}}, {1, 0}, "Guns");
    CHECK(faults() == R"(warning: counter "b" is guns, so its officer and special bases count for nothing)");
  }
  SECTION("no reduced side") {
    battle.sheets[0].counters[0].reduced["quality"] = "raw";
    CHECK(faults() == R"(warning: counter "a" has a reduced side, which these rules never use)");
  }
}

TEST_CASE_METHOD(Checked, "A formation has one arm, one quality and one officer") {
  SECTION("arm") {
    add("b", 1, {{"arm", "gun"}});
    CHECK(faults() == R"(unit "b" is guns, but formation "First" is troops: give it a formation of its own)");
  }
  SECTION("quality") {
    add("b", 1, {{"quality", "raw"}});
    CHECK(faults() ==
          R"(unit "b" is raw, but formation "First" is average: all its counters need the same quality)");
  }
  SECTION("two officers") {
    add("b", 1, {{"officer", "yes"}});
    CHECK(faults() == R"(unit "b" has a second officer for formation "First", whose first is in "a")");
  }
  SECTION("none") {
    add("b", 1, {}, {1, 0}, "Second");
    CHECK_THAT(faults(), Catch::Matchers::StartsWith(R"(warning: "Second" has no officer)"));
  }
}

TEST_CASE_METHOD(Checked, "Bases start only where they may be") {
  SECTION("riders aboard") {
    add("b", 2, {{"arm", "mounted"}}).fields["aboard"] = "yes";
    CHECK(faults() == R"(unit "b" is aboard a train, which carries only men on foot)");
  }
  SECTION("a train") {
    add("b", 2, {}).fields["aboard"] = "yes";
    CHECK(faults() == R"(unit "b" is aboard a train, but 0201 has no railway)");
    lay({1, 0}, "railway");
    CHECK(faults().empty());
  }
  SECTION("water") {
    paint({0, 0}, "water");
    CHECK(faults() == R"(unit "a" cannot stand in 0101, which is Water)");
    lay({0, 0}, "road");
    CHECK(faults().empty());
  }
  SECTION("with the enemy") {
    add("b", 2, {}, {4, 4});
    CHECK(faults() == R"(unit "b" shares 0505 with the enemy)");
  }
  SECTION("too many") {
    add("b", 3, {}, {0, 0});
    CHECK(faults().empty());
    add("c", 1, {}, {0, 0});
    CHECK(faults() == R"(unit "c" overstacks 0101: the limit is 6 bases)");
    battle.units.back().arrives = 2;
    CHECK(faults().empty());
  }
}

TEST_CASE_METHOD(CheckedBushWar, "Vehicles take double room, and keep out of marsh") {
  add("b", 5, {{"arm", "tank"}}, {0, 0}, "Tanks");
  CHECK(faults() == R"(unit "b" overstacks 0101: the limit is 12 bases)");
  battle.sheets[0].counters.back().steps = 4;
  CHECK(faults().empty());
  paint({0, 0}, "marsh");
  CHECK(faults() == R"(unit "b" cannot stand in 0101, which is Marsh)");
}

TEST_CASE_METHOD(Checked, "One side attacks, and the bases have a limit") {
  SECTION("roles") {
    battle.sides[Side::Second].fields["role"] = "attacker";
    CHECK(faults() == "both sides have the same role; one attacks and one defends");
  }
  SECTION("bases") {
    for (int at = 0; at < 1000; ++at) add(std::to_string(at), 20, {}, nowhere);
    CHECK(faults() == "the scenario has more than the limit of 20000 bases");
  }
}

TEST_CASE_METHOD(Checked, "A table of numbers takes any from 1 to 9") {
  battle.cells = {{"weapons", "range", "mg", "6"}};
  CHECK(faults().empty());
  battle.cells = {{"weapons", "range", "mg", "0"}};
  CHECK_THAT(faults(), setpiece::test::containing("\"0\""));
}
