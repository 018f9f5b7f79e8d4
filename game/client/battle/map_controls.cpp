#include "client/battle/map_controls.hpp"

#include <algorithm>

#include "client/battle/advice_view.hpp"
#include "client/battle/answers_view.hpp"
#include "client/play/chronicle.hpp"
#include "client/replay/history_view.hpp"
#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "paint/patterns.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Kind = ButtonStyle::Kind;

struct Tab {
  std::string id;
  std::string label;
  std::string hint;
  std::string tip;
  bool lit = false;
};

struct Tray {
  Box box;
  std::optional<std::size_t> clicked;
};

double tab_width(const Tab& tab) {
  return button_width(tab.label, {.kind = Kind::Primary, .small = true, .hint = tab.hint}) - px(4);
}

Point tray_size(const std::vector<Tab>& tabs) {
  double width = px(3);
  for (const Tab& tab : tabs) width += tab_width(tab) + px(3);
  return {width, px(30)};
}

Tray draw_tray(const std::vector<Tab>& tabs, Point corner) {
  Tray tray{box_at(corner, tray_size(tabs))};
  draw::fill(tray.box, palette::bar, px(6), 0.92);
  corner = corner + Point{px(3), px(3)};
  for (std::size_t at = 0; at < tabs.size(); ++at) {
    const Tab& tab = tabs[at];
    move_to(corner);
    const ButtonStyle style{.kind = tab.lit ? Kind::Primary : Kind::Quiet,
                            .size = {tab_width(tab), px(24)},
                            .small = true,
                            .hint = tab.hint,
                            .tip = tab.tip};
    if (button(tab.id, tab.label, style)) tray.clicked = at;
    corner.x += style.size.x + px(3);
  }
  return tray;
}

void draw_pattern(Box box, paint::Hatching pattern) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(vec(box.min), vec(box.max), true);
  for (const auto& [from, to] : paint::strokes_of(pattern, box, px(5))) {
    if (from == to)
      list.AddCircleFilled(vec(from), static_cast<float>(px(3) / 2), ink(palette::bar));
    else
      list.AddLine(vec(from), vec(to), ink(palette::bar));
  }
  list.PopClipRect();
}

/// From its bottom right corner.
Box draw_key(const setpiece::Overlay& overlay, Point corner, bool patterns) {
  double width = 0;
  for (const auto& shade : overlay.shades) width = std::max(width, measure(shade.meaning, Font::Small).x);
  const Point size{width + px(40), px(20) * static_cast<double>(overlay.shades.size()) + px(10)};
  const Box key{corner - size, corner};
  if (overlay.shades.empty()) return {};
  draw::fill(key, palette::bar, px(6), 0.92);
  Box row = box_at(key.min + Point{px(10), px(5)}, {size.x - px(16), px(20)});
  for (const auto& shade : overlay.shades) {
    const Box swatch = box_at(row.min + Point{-px(2), px(2)}, {px(16), px(16)});
    draw::fill(swatch, patterns ? mix(shade.colour, palette::text, 0.5) : shade.colour, px(2));
    if (patterns) draw_pattern(swatch, paint::nth_pattern(&shade - overlay.shades.data()));
    draw::label({row.min + Point{px(20), 0}, row.max}, shade.meaning, Font::Small, palette::text);
    row = box_at(row.min + Point{0, px(20)}, row.max - row.min);
  }
  return key;
}

/// Command dice have the plain digits.
const keys::Command& overlay_keys(const Desk& desk) {
  return desk.tabletop.playback().has_command_dice() ? keys::overlay_beside_dice : keys::overlay;
}

void draw_overlays(Desk& desk, Box room, std::vector<Box>& covered) {
  const Point corner = room.max;
  Lens& lens = desk.lens;
  if (lens.all().empty()) return;
  std::vector<Tab> tabs;
  tabs.reserve(lens.all().size());
  for (const setpiece::Overlay& overlay : lens.all()) {
    const std::string number = std::to_string(tabs.size() + 1);
    tabs.push_back({"overlay:" + number, overlay.name,
                    tabs.size() < 9 ? overlay_keys(desk).name(tabs.size()) : "", overlay.help,
                    &overlay == lens.shown()});
  }
  if (tray_size(tabs).x > room.width())
    for (Tab& tab : tabs) tab.hint.clear();
  Tray tray = draw_tray(tabs, corner - tray_size(tabs));
  covered.push_back(tray.box);
  Point key_corner{corner.x, tray.box.min.y - px(6)};
  if (lens.shown() != nullptr) {
    probe::fact("overlay", lens.shown()->name);
    covered.push_back(draw_key(*lens.shown(), key_corner, desk.shell.settings.patterns));
    key_corner.y -= covered.back().height() + px(6);
  }
  // It comes and goes with the pointer, so it must not take the pointer off the map.
  if (desk.instruments.arc) {
    probe::fact("arc", desk.instruments.arc->name);
    draw_key(*desk.instruments.arc, key_corner, desk.shell.settings.patterns);
  }

  // While a die is wanted the digits are its faces.
  for (std::size_t at = 0; at < std::min<std::size_t>(tabs.size(), 9); ++at) {
    if (desk.tabletop.waiting() != Waiting::Dice && desk.shell.pressed(overlay_keys(desk), at))
      tray.clicked = at;
  }
  if (tray.clicked) lens.toggle(*tray.clicked);
}

/// From the top right corner.
Box draw_instruments(Desk& desk, Point corner) {
  Tabletop& tabletop = desk.tabletop;
  Instruments& instruments = desk.instruments;
  const bool shared = tabletop.shares_screen();
  const bool has_orders =
      shared || std::ranges::any_of(tabletop.scene().situation.arrows,
                                    [](const Arrow& arrow) { return !arrow.order.empty(); });
  std::vector<Tab> tabs{{"sight-line", "Sight", keys::sight.name(),
                         "Measure the distance and the line of sight between two hexes",
                         instruments.sighting}};
  if (has_fronts(tabletop.scene()) || tabletop.playback().has_command_dice())
    tabs.push_back({"arcs", "Arcs", keys::arcs.name(),
                    "The arc and ranges of the counter in hand, or pointed at", instruments.arcs});
  if (has_orders)
    tabs.push_back(
        {"order-arrows", "Orders", keys::orders.name(),
         shared ? "Your own orders: have the other player look away first" : "Your orders, as arrows",
         shared ? !tabletop.hides_orders() : instruments.orders});
  const bool has_episodes = !tabletop.scenario().history.episodes.empty();
  if (has_episodes)
    tabs.push_back(
        {"history", "History", keys::history.name(),
         "Where the troops really were on this date. The replay (J) has the account and its sources.",
         instruments.history});
  const Tray tray = draw_tray(tabs, corner - Point{tray_size(tabs).x, 0});
  const auto asked = [&](std::string_view id, const keys::Command& shortcut) {
    return (tray.clicked && tabs[*tray.clicked].id == id) || desk.shell.pressed(shortcut);
  };

  if (asked("sight-line", keys::sight)) {
    instruments.sighting = !instruments.sighting;
    instruments.eye =
        desk.hand.selected().empty() ? nowhere : desk.hand.place_of(desk.hand.selected().front());
  }
  if (has_episodes && asked("history", keys::history)) instruments.history = !instruments.history;
  if (asked("arcs", keys::arcs)) instruments.arcs = !instruments.arcs;
  if (!asked("order-arrows", keys::orders)) return tray.box;
  if (!shared) instruments.orders = !instruments.orders;
  if (shared) {
    desk.deed = [&tabletop] {
      tabletop.set_peeking(tabletop.hides_orders());
      return std::nullopt;
    };
  }
  return tray.box;
}

void draw_advice_button(Desk& desk, Point corner, std::vector<Box>& covered) {
  if (desk.tabletop.recruitment()) return;
  if (desk.shell.pressed(keys::advice)) press_advice(desk);
  if (!desk.tabletop.view()) return;
  const std::vector<Tab> tabs{{"advise", "Advise me", keys::advice.name(),
                               "What the computer would do in your place, knowing only what you know",
                               desk.adviser.active()}};
  const Tray tray = draw_tray(tabs, corner - Point{tray_size(tabs).x, 0});
  covered.push_back(tray.box);
  if (tray.clicked) press_advice(desk);
}

void draw_speeds(Desk& desk, Point corner, std::vector<Box>& covered) {
  const Tabletop& tabletop = desk.tabletop;
  const bool own_doing =
      tabletop.commander() == tabletop.scene().situation.active && tabletop.staff().errand() == Errand::None;
  if ((tabletop.waiting() != Waiting::Play && tabletop.waiting() != Waiting::Paused) || own_doing) return;
  Speed& speed = desk.shell.settings.speed;
  std::vector<Tab> tabs;
  tabs.reserve(speed_names.size());
  for (const std::string_view name : speed_names)
    tabs.push_back({fmt::format("pace:{}", name), capitalised(name), "", "",
                    tabs.size() == static_cast<std::size_t>(speed)});
  const Tray tray = draw_tray(tabs, corner - Point{tray_size(tabs).x, 0});
  covered.push_back(tray.box);
  if (tray.clicked) speed = static_cast<Speed>(*tray.clicked);
}

}  // namespace

std::vector<Box> draw_map_controls(Desk& desk, Box board) {
  const Box inner = inset(board, px(9));
  std::vector<Box> covered;
  if (const Scenario& scenario = desk.tabletop.scenario();
      desk.instruments.history && !scenario.history.episodes.empty())
    draw_history_marks(desk, date_of(scenario.calendar, desk.tabletop.scene().situation), board,
                       inner.min + Point{0, px(36)});
  if (!desk.forces_open && !desk.tabletop.recruitment()) {
    const Tray tray =
        draw_tray({{"show-forces", "Forces", keys::forces.name(), "The order of battle"}}, inner.min);
    covered.push_back(tray.box);
    desk.forces_open = tray.clicked.has_value();
  }
  if (has_answers(desk)) {
    const Point corner = covered.empty() ? inner.min : Point{covered.back().max.x + px(6), inner.min.y};
    const Tray tray = draw_tray(
        {{"answers", "Standing answers", keys::answers.name(), "Which choices are made for you, and how"}},
        corner);
    covered.push_back(tray.box);
    if (tray.clicked) desk.shell.page = Page::Answers;
  }
  draw_overlays(desk, inner, covered);
  covered.push_back(draw_instruments(desk, {inner.max.x, inner.min.y}));
  const Point second_row{inner.max.x, covered.back().max.y + px(6)};
  draw_advice_button(desk, second_row, covered);
  draw_speeds(desk, second_row, covered);
  return covered;
}

}  // namespace setpiece::client
