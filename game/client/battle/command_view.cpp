#include "client/battle/command_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/battle/tips.hpp"
#include "client/play/command_dice.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// It stands over the map, where it hides none of the units that the die could activate.
void draw_die_tip(const TrayDie& die, const Choice* choice) {
  ImGui::SetNextWindowPos(vec(point(ImGui::GetWindowPos()) + Point{-px(6), px(52)}), ImGuiCond_Always,
                          {1, 0});
  const Tooltip tooltip;
  const Spacing spacing({8, 2});
  text(die.spent ? die.caption + " (spent)" : die.caption, Font::SmallBold, palette::text, px(300));
  if (!die.help.empty()) text(die.help, Font::Small, palette::muted, px(300));
  if (choice == nullptr) return;
  text(fmt::format("Click, or press {}: {}", die.face, choice->label), Font::SmallBold, palette::good,
       px(300));
}

void draw_tray_die(Desk& desk, int at, Box cell) {
  const TrayDie& die = desk.tabletop.scene().situation.tray[at];
  const auto offered = desk.tabletop.offer().dice.find(at);
  const Choice* choice = offered == desk.tabletop.offer().dice.end() ? nullptr : &offered->second;
  move_to(cell.min);
  const Touch area =
      touch(fmt::format("{}:{}", choice != nullptr ? "tray" : "idle-die", at), cell.max - cell.min);
  probe::fact(fmt::format("face:{}", at),
              fmt::format("{}{}", die.face, die.spent ? " spent" : (die.held ? " held" : "")));
  if (die.held || (area.hovered && choice != nullptr))
    draw::fill(cell, die.held ? palette::lit : palette::raised, px(6));
  const double side = std::min(px(44), cell.width() - px(8));
  const Box place = box_at({std::round(cell.centre().x - side / 2), cell.min.y + px(5)}, {side, side});
  const Colour live = die.held ? palette::even : palette::text;
  draw::die(place, die.face, die.spent ? palette::line : live);
  draw::label({{cell.min.x, cell.max.y - px(20)}, cell.max}, die.caption, Font::Tiny,
              die.spent ? palette::faint : live, draw::Align::Centre);
  if (area.hovered) draw_die_tip(die, choice);
  if (area.clicked && choice != nullptr) desk.choose(*choice);
}

}  // namespace

double command_tray_height(const Desk& desk) {
  const bool shown = desk.tabletop.playback().has_command_dice() && desk.tabletop.waiting() != Waiting::Over;
  return shown && !desk.reading_log ? px(78) : 0;
}

void draw_command_tray(Desk& desk, Box box) {
  if (box.height() <= 0) return;
  const Situation& now = desk.tabletop.scene().situation;
  draw::fill(box, palette::bar, px(6));
  draw::fill(box_at(box.min + Point{0, px(5)}, {px(4), box.height() - px(10)}), desk.army(now.active).colour,
             px(2));
  const Box inner{box.min + Point{px(8), px(4)}, box.max - Point{px(4), px(4)}};
  if (now.tray.empty())
    return draw::label(inner, "Command dice", Font::Small, palette::faint, draw::Align::Centre);
  const auto count = static_cast<double>(now.tray.size());
  const double pitch = std::min(px(84), std::floor(inner.width() / count));
  const double left = std::round(inner.centre().x - pitch * count / 2);
  for (int at = 0; at < std::ssize(now.tray); ++at)
    draw_tray_die(desk, at, box_at({left + pitch * at, inner.min.y}, {pitch - px(2), inner.height()}));
  if (desk.tabletop.offer().dice.empty()) return;
  for (int face = 1; face <= die_faces; ++face) {
    if (!desk.shell.pressed(keys::command_die, face - 1)) continue;
    if (const auto choice = die_showing(face, now, desk.tabletop.offer()))
      desk.choose(*choice);
    else
      desk.refusal = Refusal{fmt::format("There is no {} to pick up.", face)};
  }
}

void draw_acting(Desk& desk, const SceneCounter& counter) {
  const double side = px(52);
  const Touch head = touch("acting", {room().x, side});
  draw::image(desk.map.counter_sprite(counter.face, static_cast<int>(side), counter.side),
              box_at(head.box.min, {side, side}));
  const Box name{head.box.min + Point{side + px(10), 0}, {head.box.max.x, head.box.min.y + px(30)}};
  draw::label(name, counter.name,
              measure(counter.name, Font::Heading).x <= name.width() ? Font::Heading : Font::Bold,
              palette::text);
  draw::label({{name.min.x, name.max.y}, head.box.max}, counter.details.substr(0, counter.details.find('\n')),
              Font::Small, palette::muted);
  if (head.hovered) {
    desk.pointed_out = counter.hex;
    draw_counter_tip(desk, counter, "");
  }
  if (head.clicked) desk.camera.centre_on(counter.hex);
}

}  // namespace setpiece::client
