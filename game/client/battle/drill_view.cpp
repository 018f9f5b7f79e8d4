#include "client/battle/drill_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "ui/draw.hpp"
#include "ui/panes.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

void ask_for(Desk& desk, Drill drill) {
  desk.deed = [&hand = desk.hand, drill] { return hand.perform(nowhere, drill); };
}

void row_heading(std::string_view words) {
  draw::label(reserve({px(40), px(26)}), words, Font::Small, palette::muted);
}

void draw_turns(Desk& desk, const Compass& compass) {
  const Grid& grid = desk.tabletop.scenario().board.grid();
  row_heading("Face");
  for (const Compass::Turn& turn : compass.turns) {
    flow(px(38));
    const Touch area = touch(fmt::format("face:{}", grid.name(turn.facing)), {px(38), px(26)});
    const bool present = turn.facing == compass.present;
    draw::fill(area.box,
               mix(present ? palette::lit : palette::raised, palette::text, area.hovered ? 0.12 : 0), px(5));
    const Point way = heading_of(grid, turn.facing);
    const Colour cost = turn.free ? palette::good : palette::even;
    const Colour colour = turn.label.empty() ? palette::text : cost;
    draw::line(area.box.centre() - way * px(9), area.box.centre(), colour, px(3));
    draw::arrowhead(area.box.centre() + way * px(11), way, px(12), colour);
    const Point bar = Point{-way.y, way.x} * px(5);
    const Point tail = area.box.centre() - way * px(8);
    if (!turn.label.empty() && !turn.free) draw::line(tail - bar, tail + bar, colour, px(2));
    tip(turn.label.empty()
            ? "As it faces now"
            : fmt::format("{} {}: {}. {} and {} turn left and right", turn.label,
                          compass_point(grid, turn.facing), turn.free ? "free" : "costs movement",
                          keys::turn.name(0), keys::turn.name(1)));
    if (area.clicked) ask_for(desk, {.facing = turn.facing});
  }
}

void draw_forms(Desk& desk, const Compass& compass) {
  row_heading("Form");
  for (const Compass::Form& form : compass.forms) {
    const std::string shortcut = keys::shapes.name(static_cast<std::size_t>(form.shape));
    const ButtonStyle style{
        .size = {measure(form.label, Font::SmallBold).x + px(16), px(26)}, .small = true, .tip = shortcut};
    flow(style.size.x);
    if (button("form:" + form.label, form.label, style)) ask_for(desk, {.shape = form.shape});
  }
}

}  // namespace

void draw_drill(Desk& desk) {
  Hand& hand = desk.hand;
  if (!hand.drills()) return;
  const Compass compass(desk.tabletop.offer(), desk.tabletop.scene(), hand.held());
  const Spacing spacing({4, 4});
  if (compass.turns.size() > 1) draw_turns(desk, compass);
  if (!compass.forms.empty()) draw_forms(desk, compass);
  gap(4);

  if (const auto at = desk.shell.pressed(keys::turn))
    desk.deed = [&hand, at] { return hand.wheel(*at == 1); };
  if (const auto at = desk.shell.pressed(keys::shapes)) ask_for(desk, {.shape = static_cast<Shape>(*at)});
}

}  // namespace setpiece::client
