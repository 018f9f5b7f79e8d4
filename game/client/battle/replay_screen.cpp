#include "client/battle/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "client/battle/board_pane.hpp"
#include "client/play/shares.hpp"
#include "client/shortcuts.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "paint/shapes.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr std::array paces{1, 3, 10};
constexpr double zoom_step = 1.2;
constexpr std::size_t most_lines = 6;

/// A side's hue, bright enough to stand out from its own counters and from the ground.
Colour vivid(Colour colour) {
  const ImVec4 plain = ImGui::ColorConvertU32ToFloat4(ink(colour));
  float hue = 0;
  float saturation = 0;
  float value = 0;
  ImGui::ColorConvertRGBtoHSV(plain.x, plain.y, plain.z, hue, saturation, value);
  const ImU32 bright = ImColor::HSV(hue, std::min(saturation * 2, 0.66F), 1);
  const auto part = [bright](int shift) { return (bright >> shift) & 0xffU; };
  return rgb(part(IM_COL32_R_SHIFT) << 16 | part(IM_COL32_G_SHIFT) << 8 | part(IM_COL32_B_SHIFT));
}

/// Where anyone stands, or anything is to be won. Troops that have yet to deploy may come on anywhere.
Box battlefield(const Scenario& scenario, const Scene& scene) {
  const Grid& grid = scenario.board.grid();
  std::vector<Point> places;
  places.reserve(scene.counters.size() + scenario.objectives.size());
  for (const SceneCounter& counter : scene.counters)
    if (counter.hex != nowhere) places.push_back(grid.centre(counter.hex));
  if (places.empty() || has_reserves(scene)) return grid.bounds(scenario.play_area());
  for (const Objective& objective : scenario.objectives) places.push_back(grid.centre(objective.hex));
  return paint::grown(paint::box_of(places), 2);
}

}  // namespace

void ReplayScreen::draw() {
  let_time_pass();
  const Point size = desk_->shell.window.size();
  const double top = px(50);
  const double right = size.x - px(360);
  draw_panel({{right, top}, size});
  draw_top({{0, 0}, {size.x, top}});
  draw_board({{0, top}, {right, size.y}});
  probe::fact("screen", "replay");
  probe::fact("turn", std::to_string(replay_.scene().situation.turn));
}

void ReplayScreen::let_time_pass() {
  Shell& shell = desk_->shell;
  if (shell.covered()) return;
  Camera& camera = desk_->camera;
  const double seconds = shell.window.frame_seconds();
  const Hex before = replay_.playback().focus();
  camera.advance(seconds);
  if (!camera.moving()) replay_.advance(seconds * paces.at(pace_));
  if (const Hex focus = replay_.playback().focus(); focus != before && !dragging_)
    camera.bring_into_view(focus);
  if (replay_.playing() || camera.moving()) shell.window.redraw_in();
}

void ReplayScreen::draw_top(Box box) {
  const Pane pane("replay-top", box, palette::bar);
  const Scenario& scenario = desk_->tabletop.scenario();
  const Situation& now = replay_.scene().situation;
  Strip strip{{box.min + Point{px(16), 0}, box.max - Point{px(16), 0}}};
  for (const Side side : {Side::Second, Side::First}) {
    const std::string score = fmt::format("{} {}", desk_->army(side).name, now.tallies[side].total());
    draw::label(strip.right(measure(score, Font::Small).x + px(2)), score, Font::Small, palette::text);
    const Box chip = strip.right(px(16));
    draw::fill(box_at({chip.min.x, chip.centre().y - px(5)}, {px(10), px(10)}), desk_->army(side).colour,
               px(2));
    strip.right(px(18));
  }
  const std::string title = "Replay: " + scenario.title;
  draw::label(strip.left(measure(title, Font::Bold).x + px(16)), title, Font::Bold, palette::text);
  const Calendar& calendar = scenario.calendar;
  draw::label(strip.free,
              now.when.empty()
                  ? fmt::format("{} · {}", calendar.date_text(now.turn), calendar.time_text(now.turn))
                  : now.when,
              Font::Small, palette::muted);
}

void ReplayScreen::draw_panel(Box box) {
  const Pane pane("replay-panel", box, palette::panel);
  const Box inner = inset(box, px(16));
  const double controls = inner.max.y - px(120);
  const double log = controls - std::round(inner.height() * 0.24);
  draw_controls({{inner.min.x, controls}, inner.max});
  draw::fill({{box.min.x, log - px(6)}, {box.max.x, controls - px(10)}},
             mix(palette::panel, palette::bar, 0.6));
  draw_log({{inner.min.x, log}, {inner.max.x, controls - px(14)}});

  const Region region("intents", {inner.min, {inner.max.x, log - px(12)}});
  const Spacing spacing({8, 2});
  const Situation& now = replay_.scene().situation;
  text(capitalised(turn_text(now, desk_->tabletop.scenario().calendar.turns)), Font::Heading);
  text(replay_.at_end() ? "The battle is over."
                        : desk_->army(now.active).name + " to play. Nothing is hidden.",
       Font::Small, palette::muted);
  divider();
  if (!replay_.planned(Side::First) && !replay_.planned(Side::Second)) {
    text("No computer made plans in this battle.", Font::Small, palette::muted);
    return;
  }
  toggle("intent", "Show what the computer meant", intents_shown_,
         fmt::format("Its plan of this moment, as arrows. A bare ring is to hold that hex. The key is {}.",
                     keys::advice.name()));
  if (desk_->shell.pressed(keys::advice)) intents_shown_ = !intents_shown_;
  for (const Side side : both_sides)
    if (intents_shown_ && replay_.planned(side)) draw_intent(side);
}

void ReplayScreen::draw_intent(Side side) {
  gap(6);
  const PlanMarks plan = plan_of(side);
  const Replay::Intent* intent = replay_.intent(side);
  const std::string& name = desk_->army(side).name;
  text(
      intent != nullptr ? fmt::format("{}: the plan of turn {}", name, intent->turn) : name + ": no plan yet",
      Font::SmallBold, plan.colour);
  const std::vector<std::string> lines =
      thrust_lines(desk_->tabletop.scenario(), replay_.scene(), plan.thrusts);
  const std::size_t listed = lines.size() > most_lines ? most_lines - 1 : lines.size();
  for (std::size_t at = 0; at < listed; ++at) text(lines[at], Font::Small);
  if (listed == lines.size()) return;
  text(fmt::format("And {} more", lines.size() - listed), Font::Small, palette::muted);
  tip(fmt::format("{}", fmt::join(std::span(lines).subspan(listed), "\n")));
}

PlanMarks ReplayScreen::plan_of(Side side) const {
  return {thrusts_of(desk_->tabletop.scenario().board.grid(), replay_.arrows(side)),
          vivid(desk_->army(side).colour)};
}

// As many of the latest lines as fit.
void ReplayScreen::draw_log(Box box) const {
  double bottom = box.max.y;
  for (const Event& event : replay_.playback().log() | std::views::reverse) {
    const bool heading = std::holds_alternative<Event::Heading>(event.detail);
    const Font which = heading ? Font::SmallBold : Font::Small;
    bottom -= measure(event.text, which, box.width()).y + px(1);
    if (bottom < box.min.y) return;
    draw::text({box.min.x, bottom}, event.text, which, heading ? palette::even : palette::text, box.width());
  }
}

void ReplayScreen::draw_controls(Box box) {
  Shell& shell = desk_->shell;
  const auto command = [&shell](Box place, std::string_view id, std::string_view label, Shortcut key,
                                bool enabled, ButtonStyle::Kind kind = ButtonStyle::Kind::Plain) {
    move_to(place.min);
    const std::string hint = key.name();
    const ButtonStyle style{
        .kind = kind, .size = place.max - place.min, .enabled = enabled, .small = true, .hint = hint};
    const bool given = button(id, label, style) || (enabled && shell.pressed(key));
    if (given) shell.window.redraw_in();
    return given;
  };
  const double half = std::floor((box.width() - px(6)) / 2);
  const auto row = [&box](double down) {
    return Strip{box_at(box.min + Point{0, px(down)}, {box.width(), px(34)})};
  };
  Strip turns = row(0);
  if (command(turns.left(half), "previous-turn", "Previous turn", {Key::Left}, !replay_.at_start()))
    replay_.previous_turn();
  if (command(turns.right(half), "next-turn", "Next turn", {Key::Right}, !replay_.at_end()))
    replay_.next_turn();

  Strip play = row(40);
  const char* label = replay_.at_end() ? "Play again" : "Play";
  if (command(play.left(half), "play", replay_.playing() ? "Pause" : label, keys::skip, true,
              ButtonStyle::Kind::Primary) ||
      shell.pressed(keys::pause))
    replay_.set_playing(!replay_.playing());
  if (command(row(86).free, "result", "Back to the result", keys::back, true)) {
    desk_->replaying = false;
    shell.page = Page::Result;
  }
  const Region region("paces", play.right(half));
  std::vector<Segment> all;
  all.reserve(paces.size());
  for (const int pace : paces)
    all.push_back({fmt::format("pace:{}", pace), fmt::format("{}×", pace), "How fast it plays"});
  pace_ = segments(all, pace_).value_or(pace_);
}

void ReplayScreen::steer(Box box) {
  Desk& desk = *desk_;
  if (!std::exchange(framed_, true) || desk.shell.pressed(keys::action)) {
    desk.camera.stop();
    desk.camera.set_blind_spots({});
    desk.map.frame(battlefield(desk.tabletop.scenario(), replay_.scene()));
  }
  if (desk.shell.pressed(keys::zoom_in)) desk.map.zoom(zoom_step, box.centre());
  if (desk.shell.pressed(keys::zoom_out)) desk.map.zoom(1 / zoom_step, box.centre());
  const bool hovered = ImGui::IsWindowHovered() && !desk.shell.covered();
  const ImGuiIO& input = ImGui::GetIO();
  const Point pointer = point(input.MousePos);
  if (dragging_ && ImGui::IsMousePosValid()) desk.map.pan(point(input.MouseDelta));
  dragging_ = ImGui::IsAnyMouseDown() && (dragging_ || hovered);
  if (hovered && input.MouseWheel != 0) desk.map.zoom(std::pow(zoom_step, input.MouseWheel), pointer);
  if (dragging_) desk.camera.stop();
  if (!hovered || dragging_ || replay_.playing()) return;
  if (const SceneCounter* counter = replay_.scene().find(desk.map.counter_at(pointer))) {
    const Tooltip tooltip;
    text(counter->name, Font::Bold, palette::text, px(320));
    text(counter->details, Font::Small, palette::muted, px(320));
  }
}

void ReplayScreen::draw_board(Box box) {
  Desk& desk = *desk_;
  desk.map.set_viewport(box);
  const Pane pane("replay-board", box, palette::bar, {}, 0);
  steer(box);
  const Grid& grid = desk.tabletop.scenario().board.grid();
  ui::Overlay overlay;
  add_playback(overlay, replay_.playback(), grid);
  if (desk.map.draw(desk.shell.window.target(), replay_.scene(), overlay)) desk.shell.window.redraw_in();
  if (intents_shown_)
    draw_plans(desk.map, grid, replay_.scene(), box, std::array{plan_of(Side::First), plan_of(Side::Second)});
}

}  // namespace setpiece::client
