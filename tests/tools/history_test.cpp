// Whatever a tool does is one step of history, and can be taken back.
#include <rapidcheck.h>

#include "editor/tools/kinds.hpp"
#include "editor/tools/labels.hpp"
#include "editor/tools/pieces.hpp"
#include "editor/tools/tracing.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using setpiece::test::containing;
using test::bytes_of;
using test::Easel;

namespace {

/// Something for every tool to change on 0303, and a copy of that hex on the clipboard.
struct Furnished : Easel {
  Furnished() {
    settings.terrain = "jungle";
    use(ToolId::Brush, "0303");
    settings.stock = 0;
    use(ToolId::Unit, "0303");
    use(ToolId::Select, "0303");
    toolbox.copy();
    toolbox.bench().scan_size = Point{500, 500};
    document.edit("Before", [&](Scenario& changed) {
      changed.tracing = first_tracing("scan.png", {500, 500}, grid());
    });
    document.mark_saved();
    settings.terrain = "swamp";
  }

  void begin(ToolId tool) {
    toolbox.choose(tool);
    toolbox.press({.place = centre("0303"), .unit = Handle{0}});
    for (const char* label : {"0803", "0808", "0408"}) toolbox.drag({centre(label)});
  }
  void finish() {
    toolbox.release({centre("0408")});
    if (toolbox.bench().draft) toolbox.bench().draft->text = "Name";
    toolbox.run(finish_label);
  }
};

constexpr std::array<std::pair<ToolId, MapLayer>, 11> layered_tools{{
    {ToolId::Pick, MapLayer::Counters},
    {ToolId::Brush, MapLayer::Terrain},
    {ToolId::Fill, MapLayer::Terrain},
    {ToolId::Line, MapLayer::Terrain},
    {ToolId::Lasso, MapLayer::Terrain},
    {ToolId::Eraser, MapLayer::Terrain},
    {ToolId::Feature, MapLayer::Hexsides},
    {ToolId::Label, MapLayer::Labels},
    {ToolId::Unit, MapLayer::Counters},
    {ToolId::Marker, MapLayer::Markers},
    {ToolId::Objective, MapLayer::Markers},
}};

std::vector<ToolId> editing_tools() {
  std::vector<ToolId> tools{ToolId::Window, ToolId::Paste};
  for (const auto& entry : layered_tools) tools.push_back(entry.first);
  return tools;
}

int any(int least, int most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

template <class Value>
Value any_to(Value last) {
  return static_cast<Value>(any(0, static_cast<int>(last)));
}

template <class Kind>
std::string any_id(const std::vector<Kind>& kinds) {
  return kinds[any_to(kinds.size() - 1)].id;
}

void set_at_random(Easel& easel) {
  Settings& settings = easel.settings;
  settings.medium = any_to(Medium::Features);
  settings.terrain = any_id(terrain_on_offer(easel.toolbox.bench()));
  settings.feature = any_id(features_on_offer(easel.toolbox.bench()));
  settings.marker = any_id(test::siege_rules().schema.marker_kinds);
  settings.stock = any_to(test::siege_rules().stock.size() - 1);
  settings.height_mode = any_to(HeightMode::Lower);
  settings.size = any(1, 3);
  settings.side = any_to(Side::Second);
  settings.select_by_lasso = any_to(true);
  settings.restore_outline = any_to(true);
  settings.locked = {};
  if (any(0, 5) == 0) settings.locked.set(any_to(MapLayer::Counters), true);
  easel.shift = any(0, 4) == 0;
  easel.control = any(0, 4) == 0;
  easel.toolbox.choose(any_to(ToolId::Paste));
}

void act_at_random(Easel& easel) {
  Toolbox& toolbox = easel.toolbox;
  const auto pointer = [&] {
    return Pointer{{any(-20, 190) / 10.0, any(-20, 190) / 10.0},
                   easel.shift,
                   easel.control,
                   static_cast<Handle>(any(-1, 2))};
  };
  toolbox.press(pointer());
  for (int moves = any(0, 3); moves > 0; --moves) {
    toolbox.drag(pointer());
    RC_ASSERT(toolbox.preview(pointer()).hexes.size() <= easel.grid().size());
    if (any(0, 14) == 0) any_to(true) ? easel.document.undo() : toolbox.back_out();
  }
  toolbox.release(pointer());
  RC_ASSERT(!toolbox.prompt().empty());
  if (toolbox.bench().draft) toolbox.bench().draft->text = "A <name> & more";
  switch (any(0, 7)) {
    case 0: return toolbox.cut();
    case 1: return toolbox.erase();
    case 2: return toolbox.run(raise_selected);
    case 3: return toolbox.run(hide_selected);
    default: return toolbox.copy();
  }
}

}  // namespace

TEST_CASE_METHOD(Furnished,
                 "Each tool's stroke marks the document changed, and one undo gives the saved bytes") {
  const ToolId tool = GENERATE(from_range(editing_tools()));
  CAPTURE(static_cast<int>(tool));
  const std::string saved = bytes_of(scenario());
  begin(tool);
  finish();
  CHECK(document.modified());
  CHECK(bytes_of(scenario()) != saved);
  document.undo();
  CHECK(bytes_of(scenario()) == saved);
  CHECK_FALSE(document.modified());
}

TEST_CASE_METHOD(Furnished, "Esc in the middle of a stroke leaves no trace, nor does the rest of the drag") {
  const Spot before = selected;
  begin(GENERATE(from_range(editing_tools())));
  toolbox.back_out();
  toolbox.drag({centre("0101")});
  finish();
  CHECK_FALSE(document.modified());
  CHECK(document.undo_name() == "Before");
  CHECK(selected == before);
}

TEST_CASE_METHOD(Furnished, "A locked or hidden layer refuses each tool, and says why") {
  const auto [tool, layer] = GENERATE(from_range(layered_tools));
  const bool locked = GENERATE(true, false);
  (locked ? settings.locked : settings.hidden).set(layer, true);
  begin(tool);
  finish();
  CHECK_FALSE(document.modified());
  CHECK_THAT(notice, containing(std::string(layer_name(layer))) && containing(locked ? "locked" : "hidden"));
}

TEST_CASE("Any run of strokes undoes to the same bytes, and redoes to the same again") {
  REQUIRE(rc::check([] {
    Furnished easel;
    for (int strokes = any(1, 16); strokes > 0; --strokes) {
      set_at_random(easel);
      act_at_random(easel);
    }
    easel.toolbox.choose(ToolId::Pick);
    RC_ASSERT(!easel.document.in_stroke());
    const std::string edited = bytes_of(easel.scenario());
    int steps = 0;
    for (; !easel.document.undo_name().empty(); ++steps) easel.document.undo();
    RC_ASSERT(bytes_of(easel.scenario()) == bytes_of(test::bare_battle()));
    for (; steps > 0; --steps) easel.document.redo();
    RC_ASSERT(bytes_of(easel.scenario()) == edited);
  }));
}
