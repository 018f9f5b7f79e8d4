#include <functional>

#include "scenario/scenario.hpp"
#include "support/catch.hpp"
#include "support/sample_schema.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

Scenario sound() {
  Scenario scenario{.title = "T", .rules = "skirmish", .board = Board(Grid{4, 4})};
  scenario.sides = {{Army{.id = "red"}, Army{.id = "blue"}}};
  scenario.board.terrain_kinds = {{.id = "open"}};
  scenario.sheets = {{.counters = {{.id = "alpha", .steps = 2}, {.id = "bravo"}}}};
  scenario.units = {{"bravo", Side::First, {0, 0}}, {"alpha", Side::Second, {3, 3}}};
  return scenario;
}

std::string faults_after(const std::function<void(Scenario&)>& change) {
  Scenario s = sound();
  change(s);
  Faults faults;
  validate(s, sample_schema(), faults);
  return listed(faults);
}

}  // namespace

TEST_CASE("a sound scenario has no faults, even with a unit off the map") {
  CHECK(faults_after([](Scenario& s) { s.units[0].hex = nowhere; }).empty());
}

TEST_CASE("faults of the whole") {
  CHECK(faults_after([](Scenario& s) { s.title = ""; }) == "the scenario needs a title");
  CHECK(faults_after([](Scenario& s) { s.sides[Side::Second].id = "red"; }) == "side \"red\" is given twice");
  CHECK(has(faults_after([](Scenario& s) { s.calendar.turns = 0; }), "the calendar has turns=\"0\""));
  CHECK(has(faults_after([](Scenario& s) { s.options["stacking"] = "0"; }), "stacking=\"0\""));
  CHECK(has(faults_after([](Scenario& s) { s.window = {{0, 0}, {9, 9}}; }), "the window is not a block"));
  CHECK(has(faults_after([](Scenario& s) { s.sheets[0].rules = "corps"; }), "is for the rules \"corps\""));
  CHECK(faults_after([](Scenario& s) {
          s.levels = {{"a", 5}, {"b", 5}};
        }) == "a level with margin 5 is given twice");
}

TEST_CASE("faults of the board") {
  CHECK(has(faults_after([](Scenario& s) { s.board.set_terrain({1, 1}, TerrainId{1}); }), "does not list"));
  CHECK(has(faults_after([](Scenario& s) { s.board.areas = {{"Far", {{4, 0}}}}; }), "reaches beyond"));
  CHECK(has(faults_after([](Scenario& s) { s.board.labels = {{"Far", {0, 4}}}; }), "is not on the board"));
  CHECK(faults_after([](Scenario& s) { s.board.feature_kinds.resize(1); }) == "this feature needs an id");
}

TEST_CASE("faults of units and markers") {
  CHECK(faults_after([](Scenario& s) { s.units[1].counter = "alhpa"; }) ==
        "unit \"alhpa\" is on no counter sheet; did you mean \"alpha\"?");
  CHECK(faults_after([](Scenario& s) { s.units[1].counter = "bravo"; }) == "unit \"bravo\" is given twice");
  CHECK(faults_after([](Scenario& s) { s.units[1].steps_lost = 2; }) ==
        "unit \"alpha\" has steps-lost=\"2\"; expected a whole number from 0 to 1");
  CHECK(faults_after([](Scenario& s) {
          s.window = {{0, 0}, {2, 2}};
        }) == "unit \"alpha\" is on 0404, outside the window from 0101 to 0303");
  CHECK(faults_after([](Scenario& s) {
          s.board.set_terrain({0, 0}, off_map);
        }) == "unit \"bravo\" is on 0101, outside the board's outline");
  CHECK(faults_after([](Scenario& s) { s.units.resize(20001); }) ==
        "the scenario has more than the limit of 20000 units");
  CHECK(faults_after([](Scenario& s) {
          s.markers = {{"fort", {1, 1}}};
        }) == "these rules have no marker of kind \"fort\"; expected trench");
}

TEST_CASE("what is merely odd is a warning") {
  CHECK(faults_after([](Scenario& s) { s.units.pop_back(); }) == "warning: side \"blue\" has no units");
  CHECK(faults_after([](Scenario& s) { s.units[0].arrives = 2; }) ==
        "warning: unit \"bravo\" arrives on turn 2, but the last turn is 1");
}

TEST_CASE("a changed cell must be a cell, and hold one of the table's results") {
  CHECK(faults_after([](Scenario& s) {
          s.cells = {{"fire", "mid", "1", "X"}};
        }) ==
        "table \"fire\" has no column \"mid\"; expected low or high\n"
        "table \"fire\" has no result \"X\"; expected -, D or K");
  Scenario scenario = sound();
  scenario.cells = {{"fire", "high", "1", "K"}, {"close", "low", "1", "K"}};
  CHECK(scenario.overridden(sample_schema().tables[0]).cells ==
        std::vector<std::vector<std::string>>{{"-", "K"}, {"D", "K"}});
}

TEST_CASE("units find their counters") {
  Scenario scenario = sound();
  scenario.units.push_back({"zulu"});
  const std::vector<Counter>& sheet = scenario.sheets[0].counters;
  CHECK(scenario.unit_counters() == std::vector<const Counter*>{&sheet[1], sheet.data(), nullptr});
}

TEST_CASE("a unit faces and hides only as its rules allow") {
  const auto faults_under = [](Facings facings, std::optional<Facing> facing, bool hidden = false) {
    Scenario s = sound();
    s.units[0].facing = facing;
    s.units[0].hidden = hidden;
    Faults faults;
    validate(s, Schema{.rules = "skirmish", .facings = facings}, faults);
    return listed(faults);
  };
  const Grid grid{4, 4};
  CHECK(faults_under(Facings::Sides, grid.parse_facing("n")).empty());
  CHECK(faults_under(Facings::Corners, grid.parse_facing("e")).empty());
  CHECK(has(faults_under(Facings::Corners, grid.parse_facing("n")),
            R"("bravo" faces a hexside, but under these rules a unit faces a corner, such as "nnw")"));
  CHECK(has(faults_under(Facings::Sides, grid.parse_facing("e")),
            R"("bravo" faces a corner, but under these rules a unit faces a hexside, such as "se")"));
  CHECK(has(faults_under(Facings::None, grid.parse_facing("n")), "has a facing, which these rules ignore"));
  CHECK(faults_under(Facings::None, {}, true) == R"(unit "bravo" is hidden, but these rules hide no units)");
}
