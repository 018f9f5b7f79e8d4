#include "client/replay/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "client/battle/board_pane.hpp"
#include "client/noises.hpp"
#include "client/replay/history_view.hpp"
#include "client/replay/plans_view.hpp"
#include "client/replay/timeline_view.hpp"
#include "client/shortcuts.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Kind = ButtonStyle::Kind;

constexpr std::array paces{1, 3, 10};
constexpr double zoom_step = 1.2;
constexpr double polling = 1;  ///< In seconds.

struct Stepper {
  Stride stride;
  const char* noun;
  const char* label;
  const keys::Command* command;  ///< Back, then on.
};
constexpr std::array<Stepper, 3> steppers{{{Stride::Turn, "turn", "Turn", &keys::by_turn},
                                           {Stride::Combat, "combat", "Combat", &keys::by_combat},
                                           {Stride::Step, "step", "Step", &keys::by_step}}};

std::vector<Hex> occupied(const Scene& scene) {
  std::set<Hex> hexes;
  for (const SceneCounter& counter : scene.counters) hexes.insert(counter.hex);
  hexes.erase(nowhere);
  return {hexes.begin(), hexes.end()};
}

/// Where the last thing that the viewer was told happened.
Hex last_place(const Replay& replay) {
  for (const Event* event : replay.log(3))
    if (event->hex != nowhere) return event->hex;
  return nowhere;
}

/// Where the latest combat was, however much has been told of its outcome since.
Hex last_combat(const Replay& replay) {
  for (const Event* event : replay.log(40))
    if (event->hex != nowhere && std::holds_alternative<Event::Fought>(event->detail)) return event->hex;
  return last_place(replay);
}

void draw_stepper(Reading& reading, Strip& strip, const Stepper& stepper, bool forward) {
  Replay& replay = reading.replay;
  const std::size_t key = forward ? 1 : 0;
  const char* way = forward ? "next" : "previous";
  const std::string label = forward ? fmt::format("{} »", stepper.label) : fmt::format("« {}", stepper.label);
  const std::string help = fmt::format("The {} {} ({})", way, stepper.noun, stepper.command->name(key));
  const ButtonStyle style{.size = {button_width(label, {.small = true}), strip.free.height()},
                          .enabled = forward ? !replay.at_end() : !replay.at_start(),
                          .small = true,
                          .tip = help};
  move_to(strip.left(style.size.x + px(4)).min);
  if (!button(fmt::format("{}-{}", way, stepper.noun), label, style) &&
      !reading.desk.shell.pressed(*stepper.command, key))
    return;
  if (forward)
    replay.next(stepper.stride);
  else
    replay.previous(stepper.stride);
  if (stepper.stride != Stride::Turn)
    reading.desk.camera.bring_into_view(stepper.stride == Stride::Combat ? last_combat(replay)
                                                                         : last_place(replay));
  reading.desk.shell.window.redraw_in();
}

}  // namespace

void ReplayScreen::draw() {
  let_time_pass();
  if (cursor_.active())
    cursor_.take_keys(reading_.replay.scene(), occupied(reading_.replay.scene()));
  else if (reading_.desk.shell.pressed(keys::to_map))
    focus::go_to("map");
  const Point size = reading_.desk.shell.window.size();
  const double top = px(50);
  const double right = size.x - px(360);
  const double bottom = size.y - timeline_height(reading_) - px(reading_.weighing ? 50 : 44);
  draw_foot({{0, bottom}, {right, size.y}});
  panel_.draw({{right, top}, size});
  draw_top({{0, 0}, {size.x, top}});
  draw_board({{0, top}, {right, bottom}});
  probe::fact("screen", "replay");
  probe::fact("turn", std::to_string(reading_.replay.scene().situation.turn));
  probe::fact("moment", std::to_string(reading_.replay.moment()));
}

void ReplayScreen::let_time_pass() {
  Shell& shell = reading_.desk.shell;
  Replay& replay = reading_.replay;
  if (reading_.weighing) {
    reading_.weighing->update();
    if (!reading_.weighing->done()) shell.window.redraw_in(polling);
  }
  if (shell.covered()) return;
  Camera& camera = reading_.desk.camera;
  const double seconds = shell.window.frame_seconds();
  const Hex before = replay.playback().focus();
  camera.advance(seconds);
  const Noises heard = replay.playback().noises();
  if (!camera.moving()) replay.advance(seconds * paces.at(pace_));
  if (pace_ + 1 < paces.size()) make_noises(shell, heard, replay.playback().noises());
  if (const Hex focus = replay.playback().focus(); focus != before && !dragging_)
    camera.bring_into_view(focus);
  if (replay.playing() || camera.moving()) shell.window.redraw_in();
}

void ReplayScreen::draw_top(Box box) {
  const Pane pane("replay-top", box, palette::bar);
  Desk& desk = reading_.desk;
  Strip strip{{box.min + Point{px(16), 0}, box.max - Point{px(16), 0}}};
  const char* leave = live() ? "Back to the battle" : "Back to the result";
  const ButtonStyle style{.size = {0, px(30)}, .small = true, .hint = "Esc"};
  move_to(strip.right(button_width(leave, style)).min + Point{0, px(10)});
  if (button("result", leave, style) || desk.shell.pressed(keys::back) || desk.shell.pressed(keys::replay)) {
    reading_.replay.set_playing(false);
    desk.replaying = false;
    if (!live()) desk.shell.page = Page::Result;
    desk.shell.window.redraw_in();
  }
  for (const Side side : {Side::Second, Side::First}) {
    strip.right(px(18));
    const std::string score =
        fmt::format("{} {}", desk.army(side).name, reading_.replay.scene().situation.tallies[side].total());
    draw::label(strip.right(measure(score, Font::Small).x + px(2)), score, Font::Small, palette::text);
    const Box chip = strip.right(px(16));
    draw::swatch(box_at({chip.min.x, chip.centre().y - px(6)}, {px(12), px(12)}), desk.army(side).colour,
                 side);
  }
  strip.right(px(16));
  draw::label(strip.free,
              fmt::format("{}: {}", live() ? "The battle so far" : "Replay", reading_.scenario().title),
              Font::Bold, palette::text);
}

void ReplayScreen::draw_foot(Box box) {
  const Pane pane("replay-foot", box, palette::bar);
  Shell& shell = reading_.desk.shell;
  Replay& replay = reading_.replay;
  const Box inner{box.min + Point{px(16), px(10)}, box.max - Point{px(16), 0}};
  Strip strip{box_at(inner.min, {inner.width(), px(30)})};
  for (const Stepper& stepper : steppers) draw_stepper(reading_, strip, stepper, false);
  move_to(strip.left(px(92)).min);
  const char* label = replay.at_end() ? "Play again" : "Play";
  const ButtonStyle style{
      .kind = Kind::Primary, .size = {px(88), px(30)}, .small = true, .tip = "Play or pause (Space)"};
  if (button("play", replay.playing() ? "Pause" : label, style) || shell.pressed(keys::play)) {
    replay.set_playing(!replay.playing());
    shell.window.redraw_in();
  }
  for (std::size_t at = steppers.size(); at > 0; --at)
    draw_stepper(reading_, strip, steppers.at(at - 1), true);
  if (shell.pressed(keys::to_end)) reading_.jump(reading_.match().journal().size());
  for (std::size_t at = paces.size(); at > 0; --at) {
    const int pace = paces.at(at - 1);
    move_to(strip.right(px(38)).min);
    const ButtonStyle look{.kind = pace_ == at - 1 ? Kind::Plain : Kind::Quiet,
                           .size = {px(38), px(30)},
                           .small = true,
                           .tip = "How fast it plays"};
    if (button(fmt::format("pace:{}", pace), fmt::format("{}×", pace), look)) pace_ = at - 1;
  }
  draw_timeline(reading_, {{inner.min.x, inner.max.y - timeline_height(reading_)}, inner.max});
}

void ReplayScreen::steer(Box box) {
  Desk& desk = reading_.desk;
  if (!std::exchange(framed_, true) || desk.shell.pressed(keys::action)) {
    desk.camera.stop();
    desk.camera.set_blind_spots({});
    show_the_action(desk, reading_.replay.scene(), box);
  }
  if (const auto at = desk.shell.pressed(keys::zoom))
    desk.map.zoom(*at == 0 ? zoom_step : 1 / zoom_step, box.centre());
  cursor_.keep(reading_.replay.scene(), box, occupied(reading_.replay.scene()), focus::Role::Surface);
  const bool hovered =
      ImGui::IsWindowHovered() && !desk.shell.covered() && !switches_.contains(point(ImGui::GetMousePos()));
  const ImGuiIO& input = ImGui::GetIO();
  const Point pointer = point(input.MousePos);
  if (dragging_ && ImGui::IsMousePosValid()) desk.map.pan(point(input.MouseDelta));
  dragging_ = ImGui::IsAnyMouseDown() && (dragging_ || hovered);
  if (hovered && input.MouseWheel != 0) desk.map.zoom(std::pow(zoom_step, input.MouseWheel), pointer);
  if (dragging_) desk.camera.stop();
  if (!hovered || dragging_ || reading_.replay.playing()) return;
  if (const SceneCounter* counter = reading_.replay.scene().find(desk.map.counter_at(pointer))) {
    const Tooltip tooltip;
    text(counter->name, Font::Bold, palette::text, px(320));
    text(counter->details, Font::Small, palette::muted, px(320));
  }
}

void ReplayScreen::draw_switches(Point corner) {
  Desk& desk = reading_.desk;
  const bool planned = reading_.replay.planned(Side::First) || reading_.replay.planned(Side::Second);
  const double width = px(84);
  switches_ = {corner - Point{(width + px(3)) * (planned ? 2 : 1) + px(3), 0}, corner + Point{0, px(30)}};
  draw::fill(switches_, palette::bar, px(6), 0.92);
  Strip strip{inset(switches_, px(3))};
  const auto flipped = [&](const char* id, const char* label, const keys::Command& key, bool& on,
                           const char* help) {
    move_to(strip.left(width + px(3)).min);
    const std::string hint = key.name();
    const ButtonStyle style{.kind = on ? Kind::Primary : Kind::Quiet,
                            .size = {width, px(24)},
                            .small = true,
                            .hint = hint,
                            .tip = help};
    if (!button(id, label, style) && !desk.shell.pressed(key)) return false;
    on = !on;
    desk.shell.window.redraw_in();
    return true;
  };
  if (bool on = reading_.plans_shown && !desk.instruments.history;
      planned &&
      flipped("intent", "Plans", keys::plans, on,
              "What the computer meant to do at this moment, as arrows. A bare ring is to hold that hex.")) {
    reading_.plans_shown = on;
    desk.instruments.history = false;
  }
  if (flipped("history", "History", keys::history, desk.instruments.history,
              "Where the troops really were on this date") &&
      desk.instruments.history)
    reading_.tab = Reading::Tab::History;
}

void ReplayScreen::draw_board(Box box) {
  Desk& desk = reading_.desk;
  const Replay& replay = reading_.replay;
  desk.map.set_viewport(box);
  const Pane pane("replay-board", box, palette::bar, {}, 0);
  steer(box);
  desk.map.set_patterns(desk.shell.settings.patterns);
  ui::Overlay overlay{.fanned = cursor_.fanning() ? cursor_.hex() : nowhere};
  add_playback(overlay, replay.playback(), reading_.scenario().board.grid());
  if (desk.map.draw(desk.shell.window.target(), replay.scene(), overlay)) desk.shell.window.redraw_in();
  cursor_.draw();
  const Box inner = inset(box, px(9));
  // Two sets of arrows at once cannot be told apart.
  if (desk.instruments.history)
    draw_history_marks(desk, reading_.date(), box, inner.min);
  else if (reading_.plans_shown)
    draw_plan_marks(reading_, box);
  draw_switches({inner.max.x, inner.min.y});
}

}  // namespace setpiece::client
