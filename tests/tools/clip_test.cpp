#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using setpiece::test::containing;
using test::Easel;
using test::Labels;

namespace {

/// A wood of seven hexes round 0202, with a knoll, a wall, a name and a trench, all selected.
void make_wood(Easel& easel) {
  easel.settings.terrain = "jungle";
  easel.settings.size = 2;
  easel.use(ToolId::Brush, "0202");
  easel.draw("wall", {easel.centre("0202") + Point{0, -0.7}});
  easel.document.edit("Furnish", [&](Scenario& scenario) {
    scenario.board.set_height(easel.hex("0302"), 4);
    scenario.board.labels = {{"Wood", easel.hex("0103")}};
    scenario.markers = {{"trench", easel.hex("0303"), Side::Second, "", {{"level", "2"}}}};
  });
  easel.toolbox.choose(ToolId::Select);
  easel.settings.select_by_lasso = true;
  std::vector<Point> loop;
  for (const Point corner : easel.grid().corners(easel.hex("0202")))
    loop.push_back(paint::between(easel.centre("0202"), corner, 2.4));
  easel.stroke(loop);
}

}  // namespace

TEST_CASE_METHOD(Easel, "A copied shape holds together on columns of the other parity") {
  make_wood(*this);
  REQUIRE(covered_by("jungle") == Labels{"0202", "0201", "0203", "0102", "0103", "0302", "0303"});
  toolbox.cut();
  CHECK((covered_by("jungle").empty() && beside("wall").empty() && board().labels.empty() &&
         scenario().markers.empty()));
  toolbox.paste();
  CHECK(toolbox.preview({centre("0505")}).sketch.tints.size() == 7);
  stroke("0505");
  CHECK(covered_by("jungle") == Labels{"0505", "0504", "0506", "0404", "0405", "0604", "0605"});
  CHECK(where([&](Hex each) { return board().height(each) == 4; }) == Labels{"0604"});
  CHECK(beside("wall") == Labels{"0505", "0504"});
  CHECK(board().labels.at(0).hex == hex("0405"));
  CHECK(scenario().markers ==
        std::vector<Marker>{{"trench", hex("0605"), Side::Second, "", {{"level", "2"}}}});
  CHECK(toolbox.chosen() == ToolId::Select);
}

TEST_CASE("The clipboard outlives its document, and matches kinds by id") {
  Clip clipboard;
  {
    Easel first(test::bare_battle(), &clipboard);
    make_wood(first);
    first.toolbox.copy();
  }
  Scenario other = test::bare_battle({9, 9, GENERATE(Orientation::Flat, Orientation::Pointy), Stagger::Odd});
  other.board.terrain_kinds.push_back({.id = "sand"});
  other.board.terrain_kinds.push_back({.id = "jungle", .name = "Forest"});
  Easel second(other, &clipboard);
  second.toolbox.paste();
  second.stroke("0505");
  CHECK(second.covered_by("jungle") ==
        second.where([&](Hex hex) { return second.grid().distance(hex, second.hex("0505")) <= 1; }));
  CHECK(second.board().terrain_kinds == other.board.terrain_kinds);
  CHECK(second.beside("wall").size() == 2);
}

TEST_CASE_METHOD(Easel, "A paste is cut off at the edge, doubles nothing and spares a locked layer") {
  make_wood(*this);
  toolbox.copy();
  toolbox.paste();
  shift = true;
  stroke("0202");
  CHECK(document.undo_name() == "Furnish");
  settings.locked.set(MapLayer::Heights, true);
  stroke("0110");
  CHECK(covered_by("jungle").size() == 7 + 4);
  CHECK(where([&](Hex each) { return board().height(each) > 0; }) == Labels{"0302"});
  CHECK_THAT(notice, containing("Heights"));
}

TEST_CASE_METHOD(Easel, "A rectangle selects a block; Shift adds and Ctrl takes away") {
  toolbox.copy();
  CHECK(notice == "Select some hexes first.");
  use(ToolId::Select, "0303 0202");
  shift = true;
  stroke("0909");
  shift = false;
  control = true;
  stroke("0202 0203");
  CHECK(toolbox.bench().marked == std::vector{hex("0302"), hex("0303"), hex("0909")});
  CHECK_FALSE(document.modified());
}
