#include "client/battle/tips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

void line(std::string_view words, Font which = Font::Small, Colour colour = palette::text) {
  if (!words.empty()) text(words, which, colour, px(290));
}

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
}

void describe_counter(Desk& desk, const SceneCounter& counter) {
  const double side = px(64);
  draw::image(desk.map.counter_sprite(counter.face, static_cast<int>(side), counter.side),
              reserve({side, side}));
  ImGui::SameLine();
  ImGui::BeginGroup();
  line(counter.name, Font::Bold);
  line(counter.details, Font::Small, palette::muted);
  for (const Badge& badge : counter.face.badges)
    line(fmt::format("{}: {}", badge.letter, badge.meaning), Font::Small, palette::even);
  ImGui::EndGroup();
}

void describe_hexsides(const Board& board, Hex hex) {
  for (std::size_t kind = 0; kind < board.feature_kinds.size(); ++kind) {
    std::vector<std::string> sides;
    for (const Direction direction : directions) {
      if (board.features({hex, direction}).has(static_cast<FeatureId>(kind)))
        sides.push_back(compass_point(board.grid(), direction));
    }
    if (!sides.empty())
      line(fmt::format("{}: {}", board.feature_kinds[kind].name, fmt::join(sides, ", ")), Font::Small,
           palette::muted);
  }
}

void describe_hex(const Tabletop& tabletop, Hex hex) {
  const Board& board = tabletop.scenario().board;
  line(hex_summary(tabletop.scenario(), tabletop.scene(), hex), Font::SmallBold);
  if (board.height(hex) > 0) line(fmt::format("Height {}", board.height(hex)), Font::Small, palette::muted);
  describe_hexsides(board, hex);
  for (const SceneMarker& marker : tabletop.scene().markers)
    if (marker.hex == hex) line(marker.details, Font::Small, palette::muted);
}

void describe_click(std::string_view action) {
  if (!action.empty()) line(fmt::format("Click: {}", action), Font::SmallBold, palette::good);
}

/// What an attack on the hex by the party in hand would come to.
void describe_attack(Desk& desk, Hex hex) {
  if (!(desk.tabletop.party_acting() || desk.tabletop.commanding()) ||
      desk.tabletop.offer().find(hex) == nullptr)
    return;
  for (const Target& target : desk.targets.of(desk.tabletop)) {
    if (target.pick.action.hex != hex || !target.sheet) continue;
    line(target.sheet->basis, Font::Small, palette::even);
    line(fmt::format("{:.0f}% to succeed", chance_of_success(*target.sheet) * 100), Font::SmallBold,
         palette::even);
  }
}

void describe_odds(const Target& target) {
  const CombatSheet& sheet = *target.sheet;
  line(sheet.title, Font::Bold);
  line(sheet.basis, Font::Small, palette::muted);
  for (const ResultOdds& odds : sheet.odds) {
    const Colour ill = odds.worth < 0 ? palette::bad : palette::even;
    if (odds.probability < 0.005) continue;
    const Colour colour = odds.worth > 0 ? palette::good : ill;
    figure_row(odds.meaning, fmt::format("{:.0f}%", odds.probability * 100), colour, Font::Small, px(277));
    ImGui::SameLine(0, 0);
    draw::verdict(reserve({px(13), line_height(Font::Small)}).centre() + Point{px(2), 0}, odds.worth, colour);
  }
  line(sheet.note, Font::Small, palette::muted);
  describe_click(target.pick.label);
  probe::fact("aim-odds", fmt::format("{:.0f}", chance_of_success(sheet) * 100));
}

/// Puts the next tooltip on the far side of a hex, where it cannot hide the way there.
void place_beyond(const Desk& desk, Hex from, Hex to) {
  const Grid& grid = desk.tabletop.scenario().board.grid();
  const Point start = desk.map.to_pixel(grid.centre(from));
  const Point end = desk.map.to_pixel(grid.centre(to));
  const Point window = desk.shell.window.size();
  const bool left = (end.x < start.x && end.x > px(360)) || end.x > window.x - px(360);
  const bool above = (end.y < start.y && end.y > px(260)) || end.y > window.y - px(260);
  const double clear = desk.map.hex_radius() * 0.7;
  ImGui::SetNextWindowPos(vec(end + Point{left ? -clear : clear, above ? -clear : clear}), ImGuiCond_Always,
                          {left ? 1.0F : 0.0F, above ? 1.0F : 0.0F});
}

/// Puts the next tooltip where it cannot hide the fan.
void place_beside(Box fan, Point window) {
  const bool left = fan.max.x + px(400) > window.x;
  const bool low = fan.centre().y > window.y / 2;
  ImGui::SetNextWindowPos(vec({left ? fan.min.x - px(6) : fan.max.x + px(6), low ? fan.max.y : fan.min.y}),
                          ImGuiCond_Always, {left ? 1.0F : 0.0F, low ? 1.0F : 0.0F});
}

std::string click_words(const Meaning& meaning) {
  if (const auto* choice = std::get_if<Choice>(&meaning)) return choice->label;
  if (std::holds_alternative<March>(meaning)) return "send the formation here, or as near as it can get";
  if (std::holds_alternative<Direct>(meaning)) return "make this the goal of the order";

  const auto* select = std::get_if<Select>(&meaning);
  if (select == nullptr) return {};
  return select->units.empty() ? "clear the selection"
                               : "select " + counted(static_cast<int>(select->units.size()), "unit");
}

}  // namespace

std::string hex_summary(const Scenario& scenario, const Scene& scene, Hex hex) {
  const Board& board = scenario.board;
  std::vector<std::string> parts{board.grid().label(hex)};
  for (const SceneMarker& marker : scene.markers)
    if (marker.hex == hex) add_once(parts, marker.name);
  if (parts.size() == 1) {
    for (const Area& area : board.areas)
      if (std::ranges::find(area.hexes, hex) != area.hexes.end()) add_once(parts, area.name);
  }
  add_once(parts, board.kind(hex).name);
  return fmt::format("{}", fmt::join(parts, " · "));
}

void draw_counter_tip(Desk& desk, const SceneCounter& counter, std::string_view action) {
  const Tooltip tooltip;
  describe_counter(desk, counter);
  describe_click(action);
}

void draw_aim_tip(Desk& desk, Hex hex) {
  if (desk.tabletop.writing_orders()) return;
  const std::vector<Target>& targets = desk.targets.of(desk.tabletop, desk.hand.aims());
  const auto target =
      std::ranges::find(targets, hex, [](const Target& each) { return each.pick.action.hex; });
  if (target == targets.end() || !target->sheet) return;
  const Tooltip tooltip;
  const Spacing spacing({8, 2});
  describe_odds(*target);
}

std::string move_hint(const Desk& desk, Hex hex) {
  const Hand& hand = desk.hand;
  return hand.reaches(hex) && !hand.aiming() ? desk.tabletop.view()->hint(hand.selected().front(), hex) : "";
}

bool draw_order_tip(Desk& desk, const Click& click) {
  const Hex hex = desk.under_pointer;
  if (!desk.tabletop.view()) return false;
  const std::string hint = move_hint(desk, hex);
  const Target* target = nullptr;
  if (desk.tabletop.commanding() && desk.tabletop.offer().find(hex) != nullptr) {
    for (const Target& each : desk.targets.of(desk.tabletop))
      if (each.pick.action.hex == hex && each.sheet) target = &each;
  }
  if (hint.empty() && target == nullptr) return false;
  if (const SceneCounter* acting = desk.tabletop.acting_counter();
      acting != nullptr && acting->hex != nowhere)
    place_beyond(desk, acting->hex, hex);
  const Tooltip tooltip;
  const Spacing spacing({8, 2});
  const Choice* rival = desk.hand.rival_of_move(click, hex);
  if (target != nullptr)
    describe_odds(*target);
  else if (rival != nullptr)
    describe_click(rival->label);
  if (rival != nullptr) line("Shift+click: move there", Font::SmallBold, palette::good);
  line(hint);
  probe::fact("hint", hint.substr(0, hint.find('\n')));
  return true;
}

void draw_map_tip(Desk& desk, const Click& click) {
  if (const auto fan = desk.map.fan_pixels()) place_beside(*fan, desk.shell.window.size());
  const Tooltip tooltip;
  const Spacing spacing({8, 2});
  if (const SceneCounter* counter = desk.tabletop.scene().find(click.unit)) {
    describe_counter(desk, *counter);
    gap(6);
  }
  describe_hex(desk.tabletop, desk.under_pointer);
  describe_click(click_words(desk.hand.meaning(click)));
  describe_attack(desk, desk.under_pointer);
}

}  // namespace setpiece::client
