#include "client/battle/drill_drag.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/words.hpp"
#include "paint/shapes.hpp"
#include "ui/draw.hpp"
#include "ui/probe.hpp"
#include "ui/theme.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr Colour free_colour = rgb(0x6fdc7a);
constexpr Colour dear_colour = rgb(0xffa53c);

std::string words_for(const Grid& grid, const Compass::Turn& turn) {
  const std::string point = compass_point(grid, turn.facing);
  if (turn.label.empty()) return "Face " + point;
  return fmt::format("{} {}: {}", turn.label, point, turn.free ? "free" : "costs movement");
}

Colour colour_of(const Compass::Turn& turn) {
  if (turn.label.empty()) return palette::text;
  return turn.free ? free_colour : dear_colour;
}

}  // namespace

bool DrillDrag::begin(const Click& press, Point pixel) {
  const std::optional<Hex> goal = desk_->hand.drag_goal(press);
  if (!goal) return false;
  pivot_ = press.hex;
  goal_ = *goal;
  pressed_ = pixel;
  keyed_ = false;
  drill_ = {};
  try_out(goal_, drill_);
  compass_ = plan_->compass;
  // Where a formation goes depends on the way that it is to face, so every way is worth trying.
  if (goal_ != nowhere && desk_->hand.selected().empty() && compass_.present) {
    compass_.turns.clear();
    for (int at = static_cast<int>(*compass_.present) % 2; at < facing_count; at += 2)
      compass_.turns.push_back({static_cast<Facing>(at)});
  }
  return true;
}

void DrillDrag::turn_by_key(const Click& press, bool clockwise) {
  keyed_ = keyed() || begin(press, {});
  if (!keyed_ || compass_.turns.empty()) return;
  const auto from = static_cast<int>(drill_.facing.value_or(compass_.present.value_or(Facing{})));
  const auto steps = [&](const Compass::Turn& turn) {
    const int apart = (static_cast<int>(turn.facing) - from) * (clockwise ? 1 : -1);
    return (apart + 2 * facing_count - 1) % facing_count;
  };
  drill_ = {.facing = std::ranges::min_element(compass_.turns, {}, steps)->facing};
}

void DrillDrag::form_by_key(const Click& press, Shape shape) {
  keyed_ = keyed() || begin(press, {});
  if (keyed_ && std::ranges::count(compass_.forms, shape, &Compass::Form::shape) > 0)
    drill_ = {.shape = shape};
}

void DrillDrag::try_out(Hex goal, Drill drill) {
  const Trial trial{desk_->tabletop.stop(), desk_->hand.held(), goal, drill};
  if (std::exchange(trial_, trial) != trial || !plan_) plan_ = desk_->hand.rehearse(goal, drill);
}

Point DrillDrag::middle() const {
  return desk_->map.to_pixel(desk_->tabletop.scenario().board.grid().centre(pivot_));
}

double DrillDrag::radius() const {
  return std::clamp(desk_->map.hex_radius() * 1.55, px(46), px(80));
}

// Each shape has a side of the hex to itself, so that a drag straight to a corner meets none of them.
Box DrillDrag::place_of(const Compass::Form& form, Box board) const {
  const Point way =
      heading_of(desk_->tabletop.scenario().board.grid(), facing_side(static_cast<Direction>(form.shape)));
  const Point size{measure(form.label, Font::SmallBold).x + px(20), px(28)};
  // Near an edge the whole ring gives way, so that the names cannot pile up.
  const double ring = radius() + px(58);
  const Box room = inset(board, ring + px(44));
  const Point centre{std::max(room.min.x, std::min(middle().x, room.max.x)),
                     std::max(room.min.y, std::min(middle().y, room.max.y))};
  return paint::box_round(paint::rounded(centre + way * ring), size);
}

void DrillDrag::follow(Point pointer, Box board) {
  const Hand& hand = desk_->hand;
  if (!hand.drills()) cancel();
  if (!active()) {
    if (hand.drills() && !hand.aim() && !hand.group_reach().empty() && desk_->under_pointer != nowhere)
      try_out(desk_->under_pointer, {});
    else
      plan_.reset();
    return;
  }
  if (keyed_) return try_out(goal_, drill_);
  drill_ = {};
  for (const Compass::Form& form : compass_.forms)
    if (place_of(form, board).contains(pointer)) drill_.shape = form.shape;
  const bool out =
      paint::length(pointer - middle()) > radius() * 0.4 && paint::length(pointer - pressed_) > px(14);
  const Compass::Turn* turn = compass_.towards(desk_->tabletop.scenario().board.grid(), pointer - middle());
  if (out && !drill_.shape && turn != nullptr) drill_.facing = turn->facing;
  try_out(goal_, drill_);
}

void DrillDrag::release() {
  if (active() && (goal_ != nowhere || drill_ != Drill{}))
    desk_->deed = [&hand = desk_->hand, goal = goal_, drill = drill_] { return hand.perform(goal, drill); };
  cancel();
}

void DrillDrag::draw(Box board) const {
  if (plan_) draw_ghosts();
  if (active()) draw_compass(board);
}

void DrillDrag::draw_ghosts() const {
  const Grid& grid = desk_->tabletop.scenario().board.grid();
  const double hex = desk_->map.hex_radius();
  const double side = std::round(hex * 1.15);
  for (const SceneCounter& counter : plan_->after) {
    const SceneCounter* now = desk_->tabletop.scene().find(counter.handle);
    if (now == nullptr || (now->hex == counter.hex && now->facing == counter.facing)) continue;
    const Point centre = paint::rounded(desk_->map.to_pixel(grid.centre(counter.hex)));
    const bool escorted =
        !counter.shape && std::ranges::count(plan_->after, counter.hex, &SceneCounter::hex) > 1;
    if (now->hex != counter.hex && !escorted)
      draw::image(desk_->map.counter_sprite(counter.face, static_cast<int>(side), counter.side),
                  paint::box_round(centre, {side, side}), 0, 0.7);
    if (!counter.facing) continue;
    const Point way = heading_of(grid, *counter.facing);
    draw::arrowhead(centre + way * hex, way, hex * 0.36, palette::text);
  }
}

void DrillDrag::draw_compass(Box board) const {
  const Grid& grid = desk_->tabletop.scenario().board.grid();
  std::string words = compass_.turns.size() > 1 ? "Drag towards a corner to face it" : "It cannot turn";
  if (keyed_ && compass_.turns.size() > 1) words = keys::turn.names() + " turn it";
  Colour colour = palette::text;
  for (const Compass::Turn& turn : compass_.turns) {
    const Point way = heading_of(grid, turn.facing);
    const bool chosen = turn.facing == drill_.facing;
    draw::line(middle() + way * (radius() * 0.55), middle() + way * (radius() - px(4)), colour_of(turn),
               px(chosen ? 6 : 2));
    draw::arrowhead(middle() + way * (radius() + px(chosen ? 18 : 6)), way, px(chosen ? 24 : 15),
                    colour_of(turn));
    const Point bar = paint::across(way) * px(7);
    const Point shaft = middle() + way * (radius() - px(13));
    if (!turn.label.empty() && !turn.free) draw::line(shaft - bar, shaft + bar, dear_colour, px(3));
    if (!chosen) continue;
    words = words_for(grid, turn);
    colour = colour_of(turn);
  }
  for (const Compass::Form& form : compass_.forms) {
    const Box place = place_of(form, board);
    const bool chosen = form.shape == drill_.shape;
    draw::fill(place, chosen ? palette::accent : palette::bar, px(14), 0.94);
    draw::outline(place, chosen ? palette::text : palette::faint, px(14));
    draw::label(place, form.label, Font::SmallBold, palette::text, draw::Align::Centre);
    probe::spot("ring:" + form.label, place.centre());
    if (chosen) words = (keyed_ ? "" : "Let go for: ") + form.label;
  }
  if (plan_ && plan_->unturned > 0 && plan_->after.size() > 1)
    words += fmt::format(" ({} cannot)", plan_->unturned);
  if (keyed_) words += fmt::format(" · {} goes", keys::click.name());
  const double clear = radius() + px(compass_.forms.empty() ? 40 : 92);
  const bool below = middle().y + clear + px(50) < board.max.y;
  draw::tag(middle() + Point{0, below ? clear : -clear}, words, colour, board);
  probe::fact("drag", words);
}

}  // namespace setpiece::client
