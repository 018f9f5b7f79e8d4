#include <fmt/core.h>

#include <algorithm>

#include "editor/forms/controls.hpp"
#include "editor/map/panels.hpp"
#include "editor/tools/pieces.hpp"

namespace setpiece::editor::map {

using namespace ui;

namespace {

/// For a setting whose values are the positions of its segments.
template <class Value>
void choose_among(Value& value, const std::vector<Segment>& all) {
  if (const auto clicked = segments(all, static_cast<std::size_t>(value)))
    value = static_cast<Value>(*clicked);
}

void number_row(std::string_view id, std::string_view label, int& value, forms::Range range) {
  const double field = px(130);
  draw::label(reserve({room().x - field, forms::control_height()}), label, Font::Body, palette::text);
  ImGui::SameLine(0, 0);
  value = forms::number_field(id, value, range, field).value_or(value);
}

void note(std::string_view words) {
  text(words, Font::Small, palette::muted);
}

void area_list(Desk& desk) {
  const bool any = desk.bench().has_selected(Spot::Kind::Area);
  Spot& selected = desk.workspace.selected;
  const std::vector<Area>& areas = desk.bench().board().areas;
  const Spacing close({0, 0});
  if (forms::list_row("area:new", {"A new area"}, !any)) selected = {};
  forms::visible_rows(areas.size(), [&](std::size_t at) {
    const Area& area = areas[at];
    if (forms::list_row(fmt::format("area:{}", at + 1), {area.name, std::to_string(area.hexes.size())},
                        any && selected.index == at))
      desk.workspace.jump = {.kind = Spot::Kind::Area,
                             .index = at,
                             .hex = area.hexes.empty() ? nowhere : area.hexes[area.hexes.size() / 2]};
  });
}

void ground_options(Desk& desk) {
  Settings& settings = desk.settings();
  const ToolId tool = desk.toolbox.chosen();
  choose_among(settings.medium, {{"medium:terrain", "Terrain"},
                                 {"medium:heights", "Height"},
                                 {"medium:outline", "Outline", "Which hexes the board has"},
                                 {"medium:area", "Area", "A part of the board with a name"}});
  if (tool == ToolId::Brush || tool == ToolId::Line || tool == ToolId::Eraser)
    number_row("brush-size", "Size", settings.size, {1, max_brush_size});
  if (tool == ToolId::Fill) toggle("fill-stops", "Stop at rivers and walls", settings.fill_stops_at_hexsides);
  if (settings.medium == Medium::Area) return area_list(desk);
  if (settings.medium == Medium::Terrain || settings.medium == Medium::Features) return show_palette(desk);
  if (!paints_hexes(tool)) return;
  if (settings.medium == Medium::Outline)
    return choose_among(settings.restore_outline,
                        {{"outline:cut", "Cut out"}, {"outline:restore", "Bring back"}});
  choose_among(settings.height_mode,
               {{"heights:set", "Set"}, {"heights:raise", "Raise"}, {"heights:lower", "Lower"}});
  if (settings.height_mode == HeightMode::Set)
    number_row("height", "Level", settings.height, {0, max_height});
}

void feature_options(Desk& desk) {
  static constexpr std::array<std::optional<FeatureStyle>, 3> crossings{FeatureStyle::Bridge,
                                                                        FeatureStyle::Ford, std::nullopt};
  caption("Where a road meets water");
  auto at =
      static_cast<std::size_t>(std::ranges::find(crossings, desk.settings().crossing) - crossings.begin());
  choose_among(at, {{"crossing:bridge", "Bridge"}, {"crossing:ford", "Ford"}, {"crossing:none", "Neither"}});
  desk.settings().crossing = crossings.at(at);
  show_palette(desk);
}

/// Small buttons, as many to a line as fit.
class Commands {
 public:
  bool add(std::string_view id, std::string_view label, std::string_view key, bool enabled = true) {
    const ButtonStyle style{.enabled = enabled, .small = true, .hint = key};
    if (std::exchange(begun_, true)) flow(button_width(label, style));
    return button(id, label, style);
  }

 private:
  bool begun_ = false;
};

void pick_options(Desk& desk) {
  Toolbox& toolbox = desk.toolbox;
  if (desk.bench().has_selected(Spot::Kind::Unit)) {
    const Placement unit = desk.bench().scenario().units[desk.workspace.selected.index];
    Commands commands;
    if (!facings_of_selected(desk.bench()).empty() && commands.add("unit:turn", "Turn", "C"))
      toolbox.run([](Bench& bench) { turn_selected(bench, 1); });
    if ((desk.bench().schema().hides || unit.hidden) &&
        commands.add("unit:hide", unit.hidden ? "Reveal" : "Hide", "H"))
      toolbox.run(hide_selected);
    if (commands.add("unit:raise", "To the top", "Page Up")) toolbox.run(raise_selected);
    if (commands.add("unit:off-map", "Off the map", "", unit.hex != nowhere))
      toolbox.run([](Bench& bench) { move_selected(bench, nowhere); });
  } else {
    note("Drag with the right button to look about, and turn the wheel to zoom. Home shows the whole board.");
  }
  show_palette(desk);
}

void select_options(Desk& desk) {
  Toolbox& toolbox = desk.toolbox;
  choose_among(desk.settings().select_by_lasso,
               {{"select:rectangle", "Rectangle"}, {"select:lasso", "Lasso"}});
  const bool any = !desk.bench().marked.empty();
  Commands commands;
  if (commands.add("copy", "Copy", "Ctrl+C", any)) toolbox.copy();
  if (commands.add("cut", "Cut", "Ctrl+X", any)) toolbox.cut();
  if (commands.add("paste", "Paste", "Ctrl+V", toolbox.can_paste())) toolbox.paste();
  if (commands.add("clear", "Clear", "Delete", any)) toolbox.erase();
  note(
      "A copy holds terrain, heights, hexsides, labels and markers, but no hidden layer. It can be pasted "
      "into another scenario.");
}

void window_options(Desk& desk) {
  const Scenario& scenario = desk.bench().scenario();
  const Grid& grid = scenario.board.grid();
  const HexRect area = scenario.play_area();
  if (!scenario.window) return note("The whole board is in play.");
  if (grid.contains(area.first) && grid.contains(area.last))
    note(fmt::format("From {} to {} is in play.", grid.label(area.first), grid.label(area.last)));
  if (forms::small_button("whole-board", "Play on the whole board"))
    desk.workspace.document.edit("Remove the play window", [](Scenario& changed) { changed.window.reset(); });
}

}  // namespace

void show_side_choice(Desk& desk) {
  switch (desk.toolbox.chosen()) {
    case ToolId::Unit: caption("Give them to"); break;
    case ToolId::Marker: caption("Made by"); break;
    case ToolId::Objective: caption("Held at the start by"); break;
    default: return;
  }
  const auto& [first, second] = desk.bench().scenario().sides.values;
  choose_among(desk.settings().side, {{"side:first", first.name}, {"side:second", second.name}});
  gap(8);
}

void show_options(Desk& desk) {
  switch (desk.toolbox.chosen()) {
    case ToolId::Pick: return pick_options(desk);
    case ToolId::Select:
    case ToolId::Paste: return select_options(desk);
    case ToolId::Feature: return feature_options(desk);
    case ToolId::Window: return window_options(desk);
    case ToolId::Tracing: return show_tracing(desk);
    case ToolId::Label:
      return choose_among(desk.settings().label_style,
                          {{"label:place", "Place"}, {"label:water", "Water"}, {"label:region", "Region"}});
    case ToolId::Unit: return show_tray(desk);
    case ToolId::Marker: return show_marker_kinds(desk);
    case ToolId::Objective: return note("Once it is placed, give it its name and its points on the right.");
    default: ground_options(desk);
  }
}

}  // namespace setpiece::editor::map
