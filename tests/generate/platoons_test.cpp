// Generated battles at a few metres a hex, where the forces wait off the table.
#include <algorithm>
#include <set>

#include "board/paths.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "scenario/review.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace setpiece;

namespace {

const RuleSet& rules() {
  return *find_rules(catalogue(), "platoon");
}

Scenario battle(int seed, int units = 7, const Grid& grid = {24, 16}) {
  return generate::generated_battle(rules(), grid, 9, "", seed, units);
}

Grid varied_grid(int seed) {
  return {8 + seed * 7 % 31, 8 + seed * 11 % 23, seed % 2 == 0 ? Orientation::Flat : Orientation::Pointy,
          seed % 4 < 2 ? Stagger::Even : Stagger::Odd};
}

bool is(const Board& board, Hex hex, const char* field) {
  return rules().schema.value(board.kind(hex), field) != 0;
}

/// A counter's men, and every field that the rules read.
std::vector<int> profile(const Counter& counter) {
  const FieldList& fields = rules().schema.counter_fields;
  std::vector<int> values{counter.steps};
  values.reserve(fields.size() + 1);
  for (const Field& field : fields) values.push_back(value_of(fields, counter.fields, field.id));
  return values;
}

std::multiset<std::vector<int>> force_of(const Scenario& scenario, Side side) {
  std::multiset<std::vector<int>> force;
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (std::size_t at = 0; at < counters.size(); ++at)
    if (scenario.units[at].side == side) force.insert(profile(*counters[at]));
  return force;
}

std::multiset<std::vector<int>> listed_platoon(const Scenario& scenario, Side side) {
  const Fields& chosen = scenario.sides[side].fields;
  const CounterSheet& sheet = scenario.sheets.at(1);
  const ArmyList& list = *std::ranges::find(sheet.lists, chosen.at("army"), &ArmyList::id);
  std::multiset<std::vector<int>> force;
  for (const std::string& id : std::ranges::find(list.entries, chosen.at("period"), &ListEntry::id)->counters)
    force.insert(profile(*std::ranges::find(sheet.counters, id, &Counter::id)));
  return force;
}

}  // namespace

TEST_CASE("A new scenario has the rules' army lists, and keeps them in its file") {
  const Scenario blank = generate::blank_scenario(rules(), {8, 8}, 9, "");
  REQUIRE(blank.sheets.size() == 2);
  CHECK(blank.sheets[0].counters.empty());
  CHECK(blank.sheets[1].lists.size() == 2);
  const test::Scratch folder;
  save_scenario(battle(1), folder / "a.xml", Packing::AsWritten);
  Faults faults;
  CHECK(load_scenario(folder / "a.xml", catalogue(), faults) == battle(1));
  CHECK(faults.all().empty());
}

TEST_CASE("The rules' usual force is one platoon from each army's list, off the table") {
  REQUIRE(generate::usual_units(rules(), {42, 28}) == 7);
  for (int seed = 0; seed < 20; ++seed) {
    const Scenario scenario = battle(seed);
    CHECK(scenario.sides[Side::First].fields.at("army") != scenario.sides[Side::Second].fields.at("army"));
    CHECK(std::ranges::count(scenario.units, nowhere, &Placement::hex) == 14);
    for (const Side side : both_sides) CHECK(force_of(scenario, side) == listed_platoon(scenario, side));
  }
}

TEST_CASE("Only a force of about a platoon may be changed for another") {
  for (const int units : {1, 4, 5, 9, 10})
    CHECK(battle(1, units).sides[Side::First].fields.contains("choose") == (units == 5 || units == 9));
}

TEST_CASE("A meeting's objectives lie midway, and an attack's behind a chain of patrols") {
  std::set<std::string> games;
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Scenario scenario = battle(seed);
    const bool meeting = *games.insert(scenario.options.at("game")).first == "meeting";
    const bool north = scenario.sides[Side::Second].fields.at("edge") == "north";
    REQUIRE(scenario.objectives.size() == 3);
    for (const Objective& objective : scenario.objectives) {
      const int from_defender = north ? objective.hex.row : 15 - objective.hex.row;
      CHECK(objective.holder == (meeting ? std::nullopt : std::optional(Side::Second)));
      CHECK((meeting ? from_defender == 7 || from_defender == 8 : from_defender < 7));
    }
    REQUIRE(scenario.markers.size() == (meeting ? 0 : 4));
    for (std::size_t at = 1; at < scenario.markers.size(); ++at)
      CHECK(scenario.board.grid().distance(scenario.markers[at - 1].hex, scenario.markers[at].hex) == 4);
  }
  CHECK(games == std::set<std::string>{"attack", "meeting"});
}

TEST_CASE("Every farm has a house, cover is never far, and no open ground is walled off") {
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const Scenario scenario = battle(seed, 1 + seed % 24, varied_grid(seed));
    const Board& board = scenario.board;
    const Grid& grid = board.grid();
    const auto any_within = [&](Hex middle, int radius, const char* field) {
      return std::ranges::any_of(grid.within(middle, radius), [&](Hex hex) { return is(board, hex, field); });
    };
    for (const Objective& objective : scenario.objectives) REQUIRE(any_within(objective.hex, 1, "building"));
    REQUIRE(review(scenario).empty());

    std::size_t open = 0;
    std::size_t bare = 0;
    for (std::size_t at = 0; at < grid.size(); ++at) {
      open += is(board, grid.hex(at), "building") ? 0 : 1;
      bare += any_within(grid.hex(at), 5, "cover") ? 0 : 1;
    }
    REQUIRE(bare == 0);
    const StepCost on_foot = [&](Hex from, Direction way, Hex to) -> std::optional<int> {
      const FeatureSet features = board.features({from, way});
      if (is(board, to, "building") || features.has(*board.find_feature("wall")) ||
          features.has(*board.find_feature("high-wall")))
        return std::nullopt;
      return 1;
    };
    REQUIRE(reach(board, std::array{Hex{0, 0}}, unlimited, on_foot).stops.size() == open);
  }
}
