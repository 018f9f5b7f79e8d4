#include "document/studio.hpp"
#include "editor/document/bulk_edits.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using namespace setpiece::test;
using Words = std::vector<std::string>;

namespace {

bool road_joins(const Scenario& scenario, std::string_view from, std::string_view to) {
  const auto way = scenario.board.grid().direction(at(scenario, from), at(scenario, to));
  return way && scenario.board.features({at(scenario, from), *way}).has(*scenario.board.find_feature("road"));
}

}  // namespace

TEST_CASE_METHOD(Studio, "a road keeps its form when a column is added on the west") {
  resize(scenario, {.west = 1});
  CHECK(road_joins(scenario, "0201", "0301"));
  CHECK(road_joins(scenario, "0301", "0402"));
  CHECK(has(bytes_of(scenario), "<!-- the lane -->\n      <hexes my:age=\"old\">0201 0301 0402</hexes>"));
}

TEST_CASE_METHOD(Studio, "all that is on a hex moves with it, and comes back") {
  const auto all_on = [&](std::string_view label) {
    const Scenario& s = document.scenario();
    const Hex hex = at(s, label);
    return s.board.kind(hex).id == "town" && s.board.labels[0].hex == hex && s.objectives[0].hex == hex &&
           s.units[2].hex == hex && s.markers[0].hex == hex && s.goals[0].hex == hex &&
           s.board.areas[0].hexes[0] == hex;
  };
  document.edit("Resize", [](Scenario& s) { resize(s, {.west = 2, .north = 1}); });
  CHECK(all_on("0504"));
  CHECK(document.scenario().tracing->pins[0].hex == Hex{2, 1});
  CHECK(has(bytes_of(document.scenario()), "<!-- the town -->\n      <row n=\"4\">....t.....</row>"));
  document.undo();
  CHECK(all_on("0303"));
}

TEST_CASE("growing any grid moves every hex by one distance, and cutting it back restores it") {
  REQUIRE(rc::check([] {
    Scenario before{.board = Board(any_grid())};
    const Grid grid = before.board.grid();
    const Hex a = any_hex(grid);
    const Hex b = any_hex(grid);
    before.units = {{.hex = a}, {.hex = b}, {.hex = nowhere}};
    before.board.set_height(a, 3);
    before.board.set_feature({b, directions[any_between(0, 5)]}, FeatureId{0});
    before.window = {a, a};
    const Margins more{any_between(0, 3), any_between(0, 3), any_between(0, 3), any_between(0, 3)};
    Scenario after = before;
    resize(after, more);
    const Grid& grown = after.board.grid();
    const Point change = grown.centre(after.units[0].hex) - grown.centre(after.units[1].hex) -
                         (grid.centre(a) - grid.centre(b));
    RC_ASSERT(std::abs(change.x) + std::abs(change.y) < 1e-9);
    RC_ASSERT(after.board.height(after.window->first) == 3);
    resize(after, {-more.west, -more.north, -more.east, -more.south});
    RC_ASSERT(after == before);
  }));
}

TEST_CASE_METHOD(Studio, "a cut says what it will remove, and removes just that") {
  CHECK(lost_by_resize(scenario, {.west = 3, .east = -2}).empty());
  CHECK(lost_by_resize(scenario, {.south = -2}) == Words{"unit \"a2\" on 0104", "event \"Reserve\""});
  CHECK(lost_by_resize(scenario, {.east = -5}) == Words{"part of area \"Town\""});
  scenario.window = {{0, 0}, {4, 4}};
  CHECK(lost_by_resize(scenario, {.east = -6}) ==
        Words{"unit \"post\" on 0303", "objective \"Post\" on 0303", "marker \"The post\" on 0303",
              "label \"Ban Keo\" on 0303", "the goal of \"First\" on 0303", "area \"Town\"",
              "part of the window", "event \"Fall\""});
  resize(scenario, {.east = -6});
  CHECK(scenario.window == HexRect{{0, 0}, {1, 4}});
  Faults faults;
  validate(scenario, document.rules().schema, faults);
  CHECK_FALSE(faults.has_errors());
  CHECK_FALSE(can_resize(scenario.board.grid(), {.west = -2, .east = 5}));
  CHECK_FALSE(can_resize(scenario.board.grid(), {.south = 1996}));
  CHECK(can_resize(scenario.board.grid(), {.south = 1995}));
}

TEST_CASE_METHOD(Studio, "episodes move with the ground, and end at a cut") {
  using Kind = Disposition::Kind;
  scenario.history.episodes = {{.title = "Dusk",
                                .dispositions = {{Kind::Position, Side::First, "Split", {{1, 1}, {1, 4}}},
                                                 {Kind::Position, Side::First, "Gone", {{1, 4}}},
                                                 {Kind::Thrust, Side::Second, "Cut", {{2, 4}, {2, 0}}},
                                                 {Kind::Line, Side::Second, "Stub", {{3, 4}, {3, 3}}}}}};
  CHECK(lost_by_resize(scenario, {.south = -1}) == Words{"part of episode \"Dusk\""});
  resize(scenario, {.west = 2, .north = 1, .south = -1});
  CHECK(scenario.history.episodes[0].dispositions ==
        std::vector<Disposition>{{Kind::Position, Side::First, "Split", {{3, 2}}},
                                 {Kind::Thrust, Side::Second, "Cut", {{4, 4}, {4, 1}}}});
}

TEST_CASE_METHOD(Studio, "renumbering changes only the labels") {
  renumber(scenario, {10, 20, true});
  CHECK(scenario.units[0].hex == Hex{0, 1});
  CHECK(has(bytes_of(scenario), "<hexes my:age=\"old\">2010 2011 2112</hexes>"));
  CHECK_THROWS_AS(renumber(scenario, {-1, 1}), BadInput);
}

TEST_CASE_METHOD(Studio, "the kinds after a removed one keep their hexes") {
  remove_terrain_kind(scenario, TerrainId{0}, TerrainId{2});
  CHECK(scenario.board.kind({0, 0}).id == "jungle");
  CHECK(scenario.board.kind({4, 4}).id == "town");
  CHECK_FALSE(scenario.board.contains({7, 0}));
  CHECK_THROWS_AS(remove_terrain_kind(scenario, TerrainId{0}, TerrainId{0}), BadInput);
  remove_feature_kind(scenario, FeatureId{0});
  CHECK(road_joins(scenario, "0101", "0201"));
  CHECK(scenario.board.features({{4, 0}, directions[2]}).empty());
}

TEST_CASE_METHOD(Studio, "references follow a new name") {
  CHECK(rename_counter(scenario, 0, 1, " reserve "));
  CHECK(scenario.units[1].counter == "reserve");
  CHECK(scenario.events[0].effects[0].units == "reserve");
  CHECK(scenario.sheets[0].formations[0].members == Words{"a1", "reserve"});
  CHECK(rename_formation(scenario, scenario.sheets[0].counters[0].formation, "Guards"));
  CHECK(scenario.goals[0].units == "Guards");
  CHECK(has(bytes_of(scenario), "<formation name=\"Guards\" steps=\"3\""));
  CHECK(rename_objective(scenario, 0, "Fort"));
  CHECK(scenario.events[1].when.objective == "Fort");
  CHECK(rename_side(scenario, Side::First, "north"));
  CHECK(has(bytes_of(scenario), "<!-- dearer to them -->\n    <award side=\"north\""));
}

TEST_CASE_METHOD(Studio, "a name that would capture references is refused") {
  scenario.objectives.push_back({.name = "Bridge"});
  const Scenario before = scenario;
  for (const char* name : {"", " ", "post", "First"}) CHECK_FALSE(rename_counter(scenario, 0, 0, name));
  CHECK_FALSE(rename_formation(scenario, "First", "post"));
  CHECK_FALSE(rename_objective(scenario, 1, "Post"));
  CHECK_FALSE(rename_side(scenario, Side::First, "blue"));
  CHECK(scenario == before);
}

TEST_CASE_METHOD(Studio, "a removal takes what it leaves naming nothing, but not unfinished work") {
  scenario.goals.push_back({.units = "later"});
  remove_unit(scenario, 2);
  CHECK(scenario.events[1].effects.size() == 1);
  remove_counters(scenario, 0, std::array<std::size_t, 1>{1});
  CHECK(scenario.units.size() == 1);
  CHECK(scenario.events.size() == 1);
  CHECK(scenario.goals.size() == 2);
  remove_objective(scenario, 0);
  CHECK(scenario.events.empty());
  remove_sheet(scenario, 0);
  CHECK(scenario.units.empty());
  CHECK(scenario.goals == std::vector<Goal>{{.units = "later"}});
}

TEST_CASE_METHOD(Studio, "new counters and sheets get fresh names") {
  CHECK(add_counter(scenario, 0, scenario.sheets[0].counters[0]) == 2);
  CHECK(scenario.sheets[0].counters[2].id == "a1-2");
  CHECK(fresh_counter_id(scenario, "A1-2") == "A1-3");
  CHECK(fresh_counter_id(scenario, "first") == "first-2");
  CHECK(scenario.sheets[add_sheet(scenario, "Forces")].title == "Forces 2");
}

TEST_CASE_METHOD(Studio, "only a sheet that fits is attached") {
  const Schema& schema = document.rules().schema;
  const auto refused = [&](const fs::path& file) {
    return refusal([&] { attach_sheet(scenario, schema, file); });
  };
  CHECK(has(refused(forces), "uses this file already"));
  CHECK(has(refused(write("same.xml", ford_counters)), "same.xml:4: "));
  CHECK(has(refused(ford), "not a counter sheet"));
  CHECK(has(refused(write("o.xml", "<counters version='1' rules='o'/>")), "rules \"o\""));
  CHECK(attach_sheet(scenario, schema,
                     write("more.xml", "<counters version='1'><counter id='z'/></counters>")) == 1);
  CHECK(scenario.sheets[1].file == "../more.xml");
}

TEST_CASE_METHOD(Studio, "falls follow their places") {
  scenario.history.falls = {{"Post"}, {"Town"}, {"Unfinished"}};
  const auto places = [this] {
    Words names;
    for (const Fall& fall : scenario.history.falls) names.push_back(fall.place);
    return names;
  };
  CHECK_FALSE(rename_objective(scenario, 0, "Town"));
  CHECK_FALSE(rename_area(scenario, 0, "Post"));
  CHECK(rename_objective(scenario, 0, "Fort"));
  CHECK(rename_area(scenario, 0, "City"));
  CHECK(places() == Words{"Fort", "City", "Unfinished"});

  SECTION("an area goes") {
    remove_area(scenario, 0);
    CHECK(places() == Words{"Fort", "Unfinished"});
  }
  SECTION("an area's last objective goes") {
    remove_objective(scenario, 0);
    CHECK(places() == Words{"Unfinished"});
  }
  SECTION("both are cut off the board") {
    CHECK_THAT(lost_by_resize(scenario, {.west = -4}),
               Catch::Matchers::VectorContains<std::string>("the fall of \"City\""));
  }
}

TEST_CASE_METHOD(Studio, "events follow their what-if") {
  scenario.what_ifs = {{"rain"}, {"fog"}};
  scenario.events[0].what_if = "rain";
  CHECK_FALSE(rename_what_if(scenario, 0, "fog"));
  CHECK(rename_what_if(scenario, 0, "snow"));
  CHECK(scenario.events[0].what_if == "snow");
  remove_what_if(scenario, 1);
  CHECK(scenario.events.size() == 2);
  remove_what_if(scenario, 0);
  REQUIRE(scenario.events.size() == 1);
  CHECK(scenario.events[0].name == "Fall");
}

TEST_CASE_METHOD(Studio, "the record is saved under a side's new id, even when it has faults") {
  document.edit("Record", [](Scenario& s) {
    s.what_ifs = {{"rain", "Rain", "It pours.", true}};
    s.events[0].what_if = "snow";
    s.history.falls = {{"Nowhere", Side::Second, s.calendar.start, "A note"},
                       {"", Side::First, s.calendar.start}};
    s.history.tolls = {{Side::Second, 9, 3, 50}};
    rename_side(s, Side::Second, "green");
  });
  save();
  CHECK(has(contents(ford), "<losses side=\"green\""));
  const Scenario reopened = open(ford).document.scenario();
  CHECK(reopened.history == document.scenario().history);
  CHECK(reopened.what_ifs == document.scenario().what_ifs);
  CHECK(reopened.events == document.scenario().events);
}
