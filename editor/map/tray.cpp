// The counters that are not on the map: those still to be placed, and those that support from afar.
#include <fmt/core.h>

#include <algorithm>

#include "editor/map/panels.hpp"
#include "editor/tools/pieces.hpp"
#include "editor/tools/stock.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"

namespace setpiece::editor::map {

using namespace ui;

namespace {

/// Returns whether the button has just gone down on it: a drag may follow.
template <class Face>
bool counter_tile(Desk& desk, std::string_view id, double side, bool first, bool chosen,
                  std::string_view name, Face face) {
  if (!first) flow(side);
  const Touch area = tile(id, {side, side}, chosen);
  const Box picture = inset(area.box, px(3));
  if (ImGui::IsItemVisible())
    draw::image(desk.workspace.view.counter_sprite(face(), static_cast<int>(picture.width()),
                                                   desk.toolbox.settings().side),
                picture);
  const bool taken = ImGui::IsItemActivated();
  if (!desk.toolbox.pressed()) tip(name);
  return taken;
}

bool tray_tile(Desk& desk, std::string_view id, const Counter& counter, bool first, bool chosen) {
  const RuleSet& rules = desk.workspace.document.rules();
  return counter_tile(desk, id, px(60), first, chosen, counter.name,
                      [&] { return rules.face(counter, counter.steps); });
}

/// A counter goes to the side that has some of its formation already or, failing that, of its colour.
void suggest_side(Desk& desk, const Counter& counter) {
  const Scenario& scenario = desk.bench().scenario();
  const std::vector<const Counter*> placed = scenario.unit_counters();
  auto like = std::ranges::find_if(placed, [&](const Counter* other) {
    return other != nullptr && !counter.formation.empty() && other->formation == counter.formation;
  });
  if (like == placed.end()) {
    like = std::ranges::find_if(placed, [&](const Counter* other) {
      return other != nullptr && other->look.body == counter.look.body &&
             counter.look.body != CounterLook{}.body;
    });
  }
  if (like != placed.end()) desk.settings().side = scenario.units[like - placed.begin()].side;
}

void show_unplaced(Desk& desk) {
  const std::shared_ptr<const Scenario> scenario = desk.workspace.document.snapshot();
  std::vector<const Counter*> counters = unplaced_counters(*scenario);
  // Formations in the order of their first counters, though their counters may lie apart.
  std::map<std::string_view, std::size_t> ranks;
  for (const Counter* counter : counters) ranks.emplace(counter->formation, ranks.size());
  std::ranges::stable_sort(counters, {},
                           [&](const Counter* counter) { return ranks.at(counter->formation); });

  Settings& settings = desk.settings();
  for (std::size_t at = 0; at < counters.size(); ++at) {
    const Counter& counter = *counters[at];
    const bool first = at == 0 || counter.formation != counters[at - 1]->formation;
    if (first) caption(counter.formation.empty() ? "In no formation" : counter.formation);
    if (!tray_tile(desk, "tray:" + counter.id, counter, first,
                   !settings.stock && settings.counter == counter.id))
      continue;
    settings.stock.reset();
    settings.counter = counter.id;
    suggest_side(desk, counter);
    desk.toolbox.press(desk.pointer());
  }
  if (!counters.empty()) gap(10);
}

void show_stock(Desk& desk) {
  const std::vector<Counter>& stock = desk.workspace.document.rules().stock;
  std::string heading;
  for (std::size_t at = 0; at < stock.size(); ++at) {
    const std::string& sort = stock[at].formation;
    const bool in_parts = !sort.empty() && std::ranges::count(stock, sort, &Counter::formation) > 1;
    const std::string wanted = in_parts                               ? "New " + sort
                               : at == 0 || heading == "New counters" ? "New counters"
                                                                      : "Others";
    const bool first = std::exchange(heading, wanted) != wanted;
    if (first) caption(heading);
    Counter counter = stock_counter(desk.bench(), at);
    if (in_parts)
      counter.name +=
          joins_formation(desk.bench(), at) ? ": joins " + counter.formation : ": starts a formation";
    if (!tray_tile(desk, "stock:" + counter.id, counter, first, desk.settings().stock == at)) continue;
    desk.settings().stock = at;
    desk.toolbox.press(desk.pointer());
  }
}

}  // namespace

void show_tray(Desk& desk) {
  const Spacing close({1, 3});
  show_unplaced(desk);
  show_stock(desk);
  gap(8);
  if (link("design-counters", "Design your own…")) desk.workspace.jump = {.kind = Spot::Kind::Sheet};
}

void show_off_map(Desk& desk, Box box) {
  desk.off_map_box = box;
  probe::spot("off-map", box.max - Point{px(14), px(6)});
  const bool placing = desk.toolbox.chosen() == ToolId::Unit && counter_in_hand(desk.bench());
  draw::fill(box, palette::bar, px(5));
  if ((placing || desk.toolbox.pressed()) && desk.pointer().over == Pointer::Over::OffMapBox)
    draw::outline(box, palette::accent, px(5));
  const Region region("off-map units", inset(box, px(3)));
  const Spacing close({0, 0});
  bool first = true;
  std::optional<Handle> taken;
  for (const SceneCounter& counter : desk.scene().counters) {
    if (counter.hex != nowhere) continue;
    const auto unit = static_cast<std::size_t>(counter.handle);
    const bool chosen = desk.bench().has_selected(Spot::Kind::Unit) && desk.workspace.selected.index == unit;
    const std::string id = "off-map:" + desk.bench().scenario().units[unit].counter;
    if (counter_tile(desk, id, px(52), std::exchange(first, false), chosen, counter.name,
                     [&] { return counter.face; }))
      taken = counter.handle;
  }
  if (first)
    draw::label(box, "Drop units here to keep them off it", Font::Small, palette::faint, draw::Align::Centre);

  Pointer pointer = desk.pointer();
  if (placing) {
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      desk.toolbox.press(pointer);
  } else if (taken) {
    desk.toolbox.choose(ToolId::Pick);
    pointer.unit = *taken;
    desk.toolbox.press(pointer);
  }
}

}  // namespace setpiece::editor::map
