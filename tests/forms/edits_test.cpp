#include <algorithm>

#include "editor/document/bulk_edits.hpp"
#include "editor/forms/bindings.hpp"
#include "editor/forms/board_edits.hpp"
#include "editor/forms/counter_edits.hpp"
#include "editor/forms/lists.hpp"
#include "editor/forms/selection.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace setpiece::editor::forms {
namespace {

using Positions = std::vector<std::size_t>;
using Words = std::vector<std::string>;

const RuleSet& rules() {
  return *find_rules(catalogue(), "siege");
}

/// Two companies of a regiment and a battery, all in the battle.
Scenario battle() {
  Scenario scenario = generate::blank_scenario(rules(), {8, 6}, 150, "Trial");
  scenario.sheets[0].counters = {
      {"a", "1/7", "1st Company", "7th"}, {"b", "2/7", "2nd Company", "7th"}, {"c", "Guns", "Guns"}};
  scenario.units = {{"a", Side::First, {1, 1}}, {"b", Side::First, {1, 1}}, {"c", Side::Second, {5, 4}}};
  scenario.objectives = {{"The ford", {1, 1}, Side::Second}};
  return scenario;
}

Words each(const Scenario& scenario, std::string Counter::*member) {
  Words words;
  for (const Counter& counter : scenario.sheets[0].counters) words.push_back(counter.*member);
  return words;
}

bool sound(const Scenario& scenario) {
  Faults faults;
  validate(scenario, rules().schema, faults);
  return !faults.has_errors();
}

TEST_CASE("A new counter takes its formation's label only where several make one unit") {
  for (const std::string id : {"siege", "mexico", "bush-war", "corps", "platoon"}) {
    CounterSheet sheet = battle().sheets[0];
    dress_as_formation(sheet, Positions{1}, *find_rules(catalogue(), id));
    CHECK(sheet.counters[1].label == (id == "mexico" || id == "bush-war" ? "1/7" : "2/7"));
  }
}

TEST_CASE("A slot reads one scenario and changes another") {
  const Scenario shown = battle();
  Scenario changed = shown;
  const Binding<int> points = whole(shown)[&Scenario::objectives][0][&Objective::points][Side::Second];
  points.set(changed, 7);
  CHECK(changed.objectives[0].points == PerSide<int>{{0, 7}});
  CHECK(points.value == 0);

  changed.objectives.clear();
  const Scenario before = changed;
  points.set(changed, 9);
  CHECK(changed == before);
}

TEST_CASE("One change reaches every selected counter, and only the member that was changed") {
  const Scenario shown = battle();
  Scenario changed = shown;
  Binding<int>(counters_at(shown, 0, 2, {0, 2})[&Counter::steps]).set(changed, 4);
  const std::vector<Counter>& counters = changed.sheets[0].counters;
  CHECK(std::vector{counters[0].steps, counters[1].steps, counters[2].steps} == std::vector{4, 1, 4});
  CHECK(each(changed, &Counter::label) == Words{"1/7", "2/7", "Guns"});
}

TEST_CASE("A selection grows by ticks and by ranges of what is listed") {
  Selection selection({4});
  selection.extend(9, Positions{1, 4, 6, 9, 12});
  CHECK(selection.items() == Positions{4, 6, 9});
  CHECK(selection.lead() == 4);
  selection.toggle(4);
  selection.toggle(1);
  CHECK(selection.items() == Positions{1, 6, 9});
  selection.trim(6);
  CHECK(selection.items() == Positions{1});
  selection.trim(0);
  CHECK_FALSE(selection.lead());
}

TEST_CASE("Duplicates count on past the labels in use, and join their formation") {
  Scenario scenario = battle();
  const std::vector models{scenario.sheets[0].counters[2], scenario.sheets[0].counters[0]};
  CHECK(add_series(scenario, 0, models, 2) == Positions{5, 6, 2, 3});
  CHECK(each(scenario, &Counter::label) == Words{"1/7", "2/7", "3/7", "4/7", "Guns", "Guns 2", "Guns 3"});
  CHECK(each(scenario, &Counter::name)[2] == "3rd Company");
  CHECK(formations_in(scenario.sheets[0]) == std::vector<FormationSize>{{"7th", 4}});
  CHECK_THROWS_AS(add_series(scenario, 0, models, 10000), BadInput);
  CHECK(sound(scenario));
}

TEST_CASE("Counters leave and join the battle") {
  Scenario scenario = battle();
  remove_counters(scenario, 0, Positions{0, 2});
  CHECK(each(scenario, &Counter::id) == Words{"b"});
  REQUIRE(scenario.units.size() == 1);
  enlist(scenario, 0, Positions{0}, Side::Second);
  CHECK(scenario.units == std::vector<Placement>{{"b", Side::Second, {1, 1}}});
  enlist(scenario, 0, Positions{0}, std::nullopt);
  CHECK(scenario.units.empty());
  enlist(scenario, 0, Positions{0}, Side::First);
  CHECK(scenario.units == std::vector<Placement>{{"b", Side::First, nowhere}});
}

TEST_CASE("Units are listed by when they enter") {
  Scenario scenario = battle();
  scenario.calendar.turns = 5;
  set_entry(scenario.units[0], Entry::OnCall, scenario.calendar);
  set_entry(scenario.units[1], Entry::OnTurn, scenario.calendar);
  CHECK(scenario.units[1].arrives == 2);
  CHECK(by_arrival(scenario.units) == Positions{2, 1, 0});
  set_entry(scenario.units[0], Entry::AtStart, scenario.calendar);
  CHECK(scenario.units[0].there_from_start());
}

TEST_CASE("Goals and effects are offered formations, then units") {
  Words names;
  for (const UnitName& unit : unit_names(battle()))
    names.push_back(unit.name + "=" + std::to_string(unit.members));
  CHECK(names == Words{"7th=2", "a=0", "b=0", "c=0"});
  CHECK(things_in(battle(), {1, 1}).size() == 3);
}

TEST_CASE("Every fresh trigger and effect is sound") {
  Scenario scenario = battle();
  for (const auto when : {Trigger::Kind::Turn, Trigger::Kind::Falls, Trigger::Kind::Losses}) {
    ScriptedEvent event{"Event " + std::to_string(scenario.events.size()), fresh_trigger(when, scenario)};
    using enum Effect::Kind;
    for (const auto what : {Arrive, Withdraw, Set, Score, Text})
      event.effects.push_back(fresh_effect(what, scenario, rules().schema));
    scenario.events.push_back(event);
  }
  CHECK(sound(scenario));
  CHECK(scenario.events[1].when.side == Side::First);
}

TEST_CASE("Holding a formation back puts on call only those that were there from the start") {
  Scenario scenario = battle();
  scenario.units[1].arrives = 3;
  CHECK(any_there_from_start(scenario, "7th"));
  hold_back(scenario, "7th");
  CHECK(entry_of(scenario.units[0]) == Entry::OnCall);
  CHECK(entry_of(scenario.units[1]) == Entry::OnTurn);
  CHECK(entry_of(scenario.units[2]) == Entry::AtStart);
  CHECK_FALSE(any_there_from_start(scenario, "7th"));
  CHECK_FALSE(any_there_from_start(scenario, "nobody"));
}

TEST_CASE("A cell is overridden once, and not at all with its standard result") {
  const Table table{"fire", "Fire", {"1", "2"}, {"a"}, {{"-", "D"}}};
  Scenario scenario;
  set_cell(scenario, table, 0, 1, "X");
  set_cell(scenario, table, 0, 1, "-");
  CHECK(scenario.cells == std::vector<CellOverride>{{"fire", "2", "a", "-"}});
  set_cell(scenario, table, 0, 1, "D");
  CHECK(scenario.cells.empty());
}

TEST_CASE("A window stays a block when a corner passes the other") {
  Scenario scenario = battle();
  set_window_corner(scenario, &HexRect::last, {4, 3});
  set_window_corner(scenario, &HexRect::first, {6, 1});
  CHECK(scenario.window == HexRect{{4, 1}, {6, 3}});
}

TEST_CASE("A marker of another kind keeps only the fields that it has") {
  Marker marker{.kind = "trench", .fields = {{"level", "2"}}};
  set_kind(marker, *rules().schema.find_marker("assault-base"));
  CHECK(marker.fields == Fields{{"level", "2"}});
  set_kind(marker, *rules().schema.find_marker("supply"));
  CHECK(marker.fields.empty());
}

TEST_CASE("A duplicate stands after its original") {
  Scenario scenario = battle();
  scenario.levels = {{"Slight", 1}, {"Great", 9}};
  const Scenario shown = scenario;
  const ListEdits edits = plain_edits("level", whole(shown)[&Scenario::levels], {"New", 20},
                                      [](VictoryLevel& copy) { ++copy.margin; });
  edits.duplicate(scenario, 0);
  edits.remove(scenario, 2);
  edits.add(scenario);
  CHECK(scenario.levels == std::vector<VictoryLevel>{{"Slight", 1}, {"Slight", 2}, {"New", 20}});
}

TEST_CASE("A variant of a standard terrain plays as its model did") {
  std::vector<TerrainKind> kinds{{.id = "jungle", .name = "Jungle", .fields = {{"cost", "5"}}}};
  add_variant(kinds, kinds[0], rules().schema);
  CHECK(kinds[1].id == "jungle-2");
  CHECK(rules().schema.value(kinds[1], "cost") == 5);
  CHECK(rules().schema.value(kinds[1], "fire-shift") == -1);
}

TEST_CASE("A road is unbroken on a board that is laid out anew, and is saved so") {
  Scenario drawn = battle();
  const FeatureId road = *drawn.board.find_feature("road");
  const Grid grid = drawn.board.grid();
  // 0201 touches 0302 only while even columns are the lower.
  drawn.board.set_feature({{1, 0}, *grid.direction({1, 0}, {2, 1})}, road);
  drawn.board.set_height({2, 1}, 3);
  const test::Scratch folder;
  Faults faults;
  save_scenario(drawn, folder / "a.xml", Packing::SelfContained);
  Scenario scenario = load_scenario(folder / "a.xml", catalogue(), faults);

  relay(scenario.board, Orientation::Flat, Stagger::Odd);
  const Board& board = scenario.board;
  const auto joined = [&](Hex a, Hex b) {
    return board.features({a, *board.grid().direction(a, b)}).has(road);
  };
  const auto by_way_of = [&](Hex middle) { return joined({1, 0}, middle) && joined(middle, {2, 1}); };
  CHECK(by_way_of({1, 1}) != by_way_of({2, 0}));
  CHECK(board.height({2, 1}) == 3);
  save_scenario(scenario, folder / "b.xml", Packing::SelfContained);
  CHECK(load_scenario(folder / "b.xml", catalogue(), faults).board == board);
}

}  // namespace
}  // namespace setpiece::editor::forms
