// The suite that every rule set passes: seeded games with every stop examined.
#include <algorithm>

#include "examiner.hpp"
#include "generate/generate.hpp"
#include "recruiter.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/skirmish.hpp"

using namespace setpiece;

namespace {

/// Stops times units. Past this, a scenario gets only its least games: the pairings that have a doctrine.
constexpr std::size_t most_work = 200'000;
constexpr int least_games = 3;

void examine(const RuleSet& rules, const std::shared_ptr<const Scenario>& scenario, int seeds) {
  // Random players seldom come to blows, so the doctrine takes each seat in turn.
  const std::array<PerSide<const char*>, 4> pairings{
      {{{"regular", "regular"}}, {{"regular", "random"}}, {{"random", "regular"}}, {{"random", "random"}}}};
  // The skirmish game does not pass its empty turns by itself.
  const test::Rigour rigour{.least_options = &rules == &test::skirmish_rules() ? 1U : 2U};
  std::size_t work = 0;
  for (int seed = 0; seed < seeds && (seed < least_games || work < most_work); ++seed) {
    INFO(scenario->title << ", seed " << seed);
    int stops = 0;
    REQUIRE_NOTHROW(
        stops = test::Examiner(rules, scenario, seed, pairings[seed % pairings.size()], rigour).play());
    work += stops * scenario->units.size();
  }
}

}  // namespace

TEST_CASE("Seeded games of every shipped scenario are sound at every stop") {
  const auto battles = test::shipped_battles();
  for (const RuleSet* rules : catalogue())
    CHECK(std::ranges::any_of(battles, [rules](const auto& battle) { return battle->rules == rules->id; }));
  for (const auto& battle : battles) examine(*find_rules(catalogue(), battle->rules), battle, 16);
}

TEST_CASE("Seeded games of generated battles are sound at every stop, under every rule set") {
  const std::array<std::pair<Grid, int>, 3> battles{
      {{{8, 8}, 1}, {{9, 12, Orientation::Pointy}, 11}, {{20, 14, Orientation::Flat, Stagger::Odd}, 8}}};
  for (const RuleSet* rules : catalogue())
    for (const auto& [grid, units] : battles)
      examine(
          *rules,
          std::make_shared<const Scenario>(generate::generated_battle(*rules, grid, 150, "", units, units)),
          4);
}

TEST_CASE("Every support of every army list is bought and used in a game that is sound at every stop") {
  constexpr int most_games = 24;
  for (const RuleSet* rules : catalogue()) {
    if (rules->lists.empty()) continue;
    test::Recruiter recruiter(generate::blank_scenario(*rules, {8, 8}, rules->metres_a_hex, ""));
    CHECK_FALSE(recruiter.left().empty());
    for (int seed = 0; seed < most_games && !recruiter.left().empty(); ++seed) {
      INFO(rules->id << ", seed " << seed);
      Scenario scenario =
          generate::generated_battle(*rules, {24, 16}, rules->metres_a_hex, "", seed, rules->usual_units);
      scenario.calendar.turns = 2;
      for (const Side side : both_sides) {
        scenario.sides[side].fields["choose"] = "yes";
        scenario.sides[side].fields["support-points"] = "30";
      }
      recruiter.begin_game();
      test::Examiner(*rules, std::make_shared<const Scenario>(std::move(scenario)), seed,
                     {{"regular", "regular"}})
          .play([&recruiter](const Match& match) { return recruiter.steer(match); });
    }
    const std::set<std::string> unused = recruiter.left();
    CAPTURE(unused);
    CHECK(unused.empty());
  }
}

TEST_CASE("Seeded games of the test-only skirmish are sound at every stop") {
  const auto scenario = test::skirmish_scenario({{Side::First, "0402", "s"},
                                                 {Side::First, "0303", "se"},
                                                 {Side::First, "0603", "sw", true},
                                                 {Side::Second, "0406", "n", true},
                                                 {Side::Second, "0505", "nw"},
                                                 {Side::Second, "0205", "ne", true}});
  examine(test::skirmish_rules(), scenario, 40);
}
