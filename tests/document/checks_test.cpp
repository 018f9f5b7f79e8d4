#include "editor/document/checks.hpp"

#include <atomic>

#include "document/studio.hpp"
#include "editor/document/scene.hpp"
#include "scenario/review.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using namespace setpiece::test;
using Kind = Spot::Kind;

namespace {

struct Checked : Studio {
  [[nodiscard]] std::string words() const {
    std::string all;
    for (const Finding& finding : check(scenario, document.rules())) all += finding.words + '\n';
    return all;
  }
  [[nodiscard]] Spot first_spot() const { return check(scenario, document.rules()).at(0).spot; }

  void draw(std::string_view feature, const std::vector<std::string_view>& labels) {
    Board& board = scenario.board;
    for (std::size_t next = 1; next < labels.size(); ++next) {
      const Hex from = at(scenario, labels[next - 1]);
      board.set_feature({from, board.grid().direction(from, at(scenario, labels[next])).value()},
                        board.find_feature(feature).value());
    }
  }
};

}  // namespace

TEST_CASE("shipped scenarios have no findings") {
  for (const auto& battle : shipped_battles()) {
    INFO(battle->title);
    for (const Finding& finding : check(*battle, *find_rules(catalogue(), battle->rules)))
      FAIL_CHECK(finding.words);
    CHECK(review(*battle).empty());
  }
}

TEST_CASE_METHOD(Checked, "a fault has its spot, and no file or line") {
  REQUIRE(words().empty());
  SECTION("of the rules") {
    scenario.units[0].hex = {2, 2};
    CHECK(words() == "The garrison (blue) shares 0303 with the enemy\n");
    CHECK(first_spot() == Spot{Kind::Unit, 2, 0, {2, 2}});
  }
  SECTION("doubled") {
    scenario.sheets.push_back({.counters = {{.id = "x"}, {.id = "a1"}}});
    CHECK(words() == "Counter \"a1\" is given twice\n");
    CHECK(first_spot() == Spot{Kind::Counter, 1, 1});
  }
  SECTION("in an effect") {
    scenario.events[1].effects[1].units = "nobody";
    CHECK(first_spot() == Spot{Kind::Event, 1});
  }
  SECTION("errors before warnings") {
    scenario.units[0].arrives = 9;
    scenario.objectives[0].hex = {7, 0};
    CHECK(first_spot() == Spot{Kind::Objective, 0, 0, {7, 0}});
  }
}

TEST_CASE_METHOD(Checked, "a gap of up to two hexes breaks a road") {
  SECTION("one") {
    draw("road", {"0404", "0505"});
    draw("road", {"0705", "0805"});
    CHECK(words() == "The road between 0302 and 0404 is broken\nThe road between 0505 and 0705 is broken\n");
    CHECK(first_spot() == Spot{.kind = Kind::Hex, .hex = {2, 1}});
  }
  SECTION("three") {
    draw("road", {"0704", "0804"});
    CHECK(words().empty());
  }
  SECTION("a fork") {
    draw("road", {"0201", "0202"});
    CHECK(words().empty());
  }
}

TEST_CASE_METHOD(Checked, "roads need bridges, and bridges need water") {
  draw("road", {"0302", "0402", "0502", "0602"});
  CHECK(words() == "The road between 0502 and 0602 crosses the river with no bridge or ford\n");
  draw("bridge", {"0502", "0602"});
  CHECK(words().empty());
  draw("bridge", {"0704", "0705"});
  CHECK(words() == "The bridge between 0704 and 0705 crosses nothing\n");
  scenario.window = {{0, 0}, {5, 4}};
  CHECK(words().empty());
}

TEST_CASE_METHOD(Checked, "a side must be able to reach the lowest level") {
  // Red can have 6 for the post and 2 for steps; blue, 4 and 6.
  scenario.levels = {{"Rout", 30}, {"Win", 8}};
  CHECK(words().empty());
  scenario.levels[1].margin = 9;
  CHECK(words() == "Side \"red\" has no way to win: its lead is 8 at best, and a win needs 9\n");
  CHECK(first_spot().kind == Kind::Victory);
  scenario.events[0].effects.push_back({.kind = Effect::Kind::Score, .side = Side::Second, .points = -1});
  CHECK(words().empty());
  remove_objective(scenario, 0);
  CHECK(has(words(), "The scenario has no objectives"));
}

TEST_CASE_METHOD(Studio, "background checks end on the newest snapshot") {
  std::atomic<int> calls = 0;
  BackgroundChecks checks(document.rules(), [&] { ++calls; });
  CHECK(checks.findings()->empty());
  for (const std::string title : {"A", "B", ""}) {
    retitle(title);
    checks.submit(document.snapshot());
  }
  checks.wait();
  CHECK(checks.findings()->at(0).words == "The scenario needs a title");
  const int so_far = calls;
  checks.submit(document.snapshot());
  CHECK_FALSE(checks.busy());
  checks.wait();
  CHECK(calls == so_far);
  CHECK(so_far > 0);
}

TEST_CASE_METHOD(Studio, "the scene shows everything, whatever the faults") {
  scenario.units[2].arrives = 3;
  scenario.units[2].steps_lost = 9;
  scenario.units.push_back({.counter = "missing", .hex = {50, 50}});
  scenario.objectives.push_back({.name = "Bridge", .hex = {4, 1}});
  scenario.objectives.push_back({.name = "Unplaced", .hex = nowhere});
  const Scene scene = design_scene(scenario, document.rules());
  REQUIRE(scene.counters.size() == 4);
  CHECK(scene.counters[0].face.hidden);
  CHECK_FALSE(scene.counters[0].face.back);
  CHECK(scene.counters[1].face.badges.at(0).letter == "E");
  CHECK(scene.find(Handle{2})->name == "The garrison");
  CHECK(scene.counters[2].face.badges.at(0).letter == "3");
  CHECK(scene.counters[2].face.steps == 1);
  CHECK(scene.counters[3].hex == nowhere);
  std::vector<std::string> names;
  names.reserve(scene.markers.size());
  for (const SceneMarker& marker : scene.markers) names.push_back(marker.name);
  CHECK(names == std::vector<std::string>{"The post", "", "", "Bridge"});
  CHECK(scene.markers[1].look == MarkerLook::Trench);
  CHECK(scene.markers[1].level == 2);
}
