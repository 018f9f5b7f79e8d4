#include "editor/tools/labels.hpp"
#include "editor/tools/tracing.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using setpiece::test::containing;
using test::Easel;
using test::Labels;

TEST_CASE_METHOD(Easel, "The brush covers its rings, and adds a standard kind when it is first used") {
  settings.terrain = "jungle";
  settings.size = 2;
  toolbox.choose(ToolId::Brush);
  CHECK(toolbox.preview({centre("0303")}).hexes.size() == 7);
  stroke({Point{-9, -9}});
  CHECK(board().terrain_kinds.size() == 1);
  stroke("0303");
  CHECK(covered_by("jungle") == Labels{"0303", "0302", "0304", "0202", "0203", "0402", "0403"});
  CHECK(board().terrain_kinds.size() == 2);
  CHECK(document.undo_name() == "Paint Jungle");
}

TEST_CASE_METHOD(Easel, "A fast brush and the line leave no gaps, and the eraser takes them away") {
  settings.terrain = "jungle";
  use(GENERATE(ToolId::Brush, ToolId::Line), "0201 0205");
  CHECK(covered_by("jungle") == Labels{"0201", "0202", "0203", "0204", "0205"});
  use(ToolId::Eraser, "0202 0204");
  CHECK(covered_by("jungle") == Labels{"0201", "0205"});
}

TEST_CASE_METHOD(Easel, "A fill keeps to like ground, and can stop at a river") {
  settings.terrain = "jungle";
  use(ToolId::Line, "0601 0610");
  settings.terrain = "swamp";
  SECTION("terrain") {
    use(ToolId::Fill, "0101");
    CHECK(covered_by("swamp") == where([](Hex each) { return each.column < 5; }));
  }
  SECTION("a river") {
    draw("river", {{3.75, -3}, {3.75, 30}});
    settings.fill_stops_at_hexsides = true;
    use(ToolId::Fill, "0101");
    CHECK(covered_by("swamp") == where([](Hex each) { return each.column < 3; }));
  }
}

TEST_CASE_METHOD(Easel, "The lasso paints the hexes whose centres it encloses") {
  settings.terrain = "jungle";
  toolbox.choose(ToolId::Lasso);
  stroke({{1, 2}, {3.5, 2}, {3.5, 5.5}, {1, 5.5}});
  CHECK(covered_by("jungle") == Labels{"0202", "0203", "0303", "0304"});
}

TEST_CASE_METHOD(Easel, "Heights are set, or move one level a stroke within their limits") {
  settings.medium = Medium::Heights;
  settings.height = max_height;
  use(ToolId::Brush, "0301");
  settings.height_mode = HeightMode::Raise;
  stroke("0301 0303 0301 0303");
  CHECK(board().height(hex("0301")) == max_height);
  CHECK(board().height(hex("0302")) == 1);
  settings.height_mode = HeightMode::Lower;
  stroke("0301 0304");
  CHECK(board().height(hex("0301")) == max_height - 1);
  CHECK(where([&](Hex each) { return board().height(each) > 0; }) == Labels{"0301"});
  use(ToolId::Eyedropper, "0301");
  CHECK((settings.height_mode == HeightMode::Set && settings.height == max_height - 1));
}

TEST_CASE_METHOD(Easel, "Only the outline's own medium changes the outline") {
  settings.medium = Medium::Outline;
  use(ToolId::Brush, "0101 0102");
  settings.medium = Medium::Terrain;
  settings.terrain = "jungle";
  stroke("0101 0103");
  CHECK(covered_by("jungle") == Labels{"0103"});
  settings.medium = Medium::Outline;
  settings.restore_outline = true;
  stroke("0102 0103");
  CHECK(where([&](Hex each) { return !board().contains(each); }) == Labels{"0101"});
  CHECK(covered_by("jungle") == Labels{"0103"});
}

TEST_CASE_METHOD(Easel, "Painting an area makes one, then adds to the one selected") {
  settings.medium = Medium::Area;
  use(ToolId::Brush, "0101 0102 0101");
  stroke("0103");
  use(ToolId::Eraser, "0101");
  selected = {};
  use(ToolId::Brush, "0505");
  REQUIRE(board().areas.size() == 2);
  CHECK(board().areas[0].hexes == std::vector{hex("0102"), hex("0103")});
  CHECK(board().areas[1].name == "Area 2");
}

TEST_CASE_METHOD(Easel, "The eyedropper takes up terrain or a feature, and hands back") {
  settings.terrain = "jungle";
  use(ToolId::Line, "0303");
  draw_water("stream");
  settings.terrain = settings.feature = "";
  use(ToolId::Eyedropper, "0303");
  CHECK(settings.terrain == "jungle");
  CHECK(toolbox.chosen() == ToolId::Line);
  toolbox.choose(ToolId::Eyedropper);
  stroke({corner("0303", "se")});
  CHECK(settings.feature == "stream");
  CHECK(toolbox.chosen() == ToolId::Feature);
}

TEST_CASE_METHOD(Easel, "A river and a road follow one fast drag without a gap") {
  draw_water();
  for (const char* label : {"0302", "0303", "0304"})
    for (const char* way : {"ne", "se"}) CHECK(features(label, way) == Labels{"river"});
  CHECK(beside("river") == Labels{"0302", "0303", "0304", "0401", "0402", "0403", "0404"});
  draw("road", {centre("0801"), centre("0804")});
  CHECK(beside("road") == Labels{"0801", "0802", "0803", "0804"});
}

TEST_CASE_METHOD(Easel,
                 "A road and a river share a hexside with the chosen crossing, whichever comes second") {
  using Case = std::pair<std::optional<FeatureStyle>, Labels>;
  const auto [crossing, expected] =
      GENERATE(Case{FeatureStyle::Bridge, {"river", "road", "bridge"}},
               Case{FeatureStyle::Ford, {"river", "road", "ford"}}, Case{std::nullopt, {"river", "road"}});
  settings.crossing = crossing;
  const bool river_first = GENERATE(true, false);
  if (river_first) draw_water();
  draw("road", {centre("0202"), centre("0504")});
  if (!river_first) draw_water();
  CHECK(features("0303", "se") == expected);
  CHECK(features("0303", "nw") == Labels{"road"});

  control = true;
  draw("road", {centre("0202"), centre("0504")});
  CHECK(features("0303", "se") == Labels{"river"});
}

TEST_CASE_METHOD(Easel, "A crossing is placed by a click on water, and takes the place of its like") {
  draw("bridge", {centre("0303")});
  CHECK_THAT(notice, containing("needs something to cross"));
  CHECK_FALSE(document.modified());
  draw_water();
  for (const std::string crossing : {"bridge", "ford"}) {
    draw(crossing, {centre("0303") + Point{0.4, 0.3}});
    CHECK(features("0303", "se") == Labels{"river", crossing});
  }
  draw_water("stream");
  draw_water("wire");
  CHECK(features("0303", "se") == Labels{"stream", "ford", "wire"});
}

TEST_CASE_METHOD(Easel, "The eraser rubs out only the sort of feature in hand") {
  draw("road", {centre("0202"), centre("0504")});
  draw_water();
  toolbox.choose(ToolId::Eraser);
  stroke({corner("0303", "ne"), corner("0303", "se"), corner("0303", "s")});
  CHECK(features("0303", "se") == Labels{"road"});
  CHECK(features("0302", "ne") == Labels{"river"});
}

TEST_CASE("A board with no room for another kind of feature says so, and is left as it was") {
  Scenario full = test::bare_battle();
  for (int at = 0; at < max_feature_kinds; ++at)
    full.board.feature_kinds.push_back({.id = "own" + std::to_string(at)});
  Easel easel(full);
  easel.draw_water();
  CHECK_THAT(easel.notice, containing("16 kinds of feature"));
  CHECK_FALSE(easel.document.modified());
}

TEST_CASE_METHOD(Easel, "A label is placed and then typed, and a cancelled one adds no step") {
  use(ToolId::Label, "0303");
  toolbox.bench().draft.value().text = "Ban";
  CHECK(toolbox.cancel());
  stroke("0303");
  toolbox.bench().draft.value().text = "  ";
  toolbox.run(finish_label);
  CHECK(document.undo_name().empty());
  CHECK_FALSE(document.modified());

  stroke("0303");
  toolbox.bench().draft.value().text = " Ban Keo";
  stroke("0303");
  CHECK(toolbox.bench().draft.value().text == "Ban Keo");
  toolbox.bench().draft->text = "Nam Co";
  settings.label_style = LabelStyle::Water;
  toolbox.choose(ToolId::Pick);
  CHECK(board().labels == std::vector<Label>{{"Nam Co", hex("0303"), LabelStyle::Water}});
}

TEST_CASE_METHOD(Easel, "The play window is dragged from any corner, and the whole board is no window") {
  use(ToolId::Window, "0806 0203");
  CHECK(scenario().window == HexRect{hex("0203"), hex("0806")});
  stroke({Point{-1e9, -1e9}, Point{1e9, 1e9}});
  CHECK_FALSE(scenario().window);
}

TEST_CASE_METHOD(Easel, "Four clicks line a scan up, as one step") {
  const Point size{1000, 1000};
  document.edit("Scan",
                [&](Scenario& changed) { changed.tracing = first_tracing("scan.png", size, grid()); });
  toolbox.bench().scan_size = size;
  const paint::ScanFit first = fit_of(*scenario().tracing, grid()).value();
  CHECK(paint::length(first.to_board(size * 0.5) - grid().bounds(grid().all()).centre()) < 0.05);

  toolbox.choose(ToolId::Tracing);
  for (const Point place : {first.to_board({100.5, 500.5}), centre("0302"), first.to_board({900.5, 500.5})})
    stroke({place});
  CHECK(document.undo_name() == "Scan");
  stroke("0308");
  CHECK(paint::length(fit_of(*scenario().tracing, grid())->to_board({500.5, 500.5}) - centre("0305")) < 1e-6);
  document.undo();
  CHECK(fit_of(*scenario().tracing, grid()) == first);

  stroke("0505");
  stroke("0101");
  stroke("0606");
  stroke("0101");
  CHECK_THAT(notice, containing("must be apart"));
}
