#include "print/map_pages.hpp"

#include <fmt/format.h>

#include <memory>

#include "paint/credit.hpp"
#include "paint/ground.hpp"
#include "paint/image.hpp"
#include "paint/labels.hpp"
#include "paint/markers.hpp"
#include "print/lookalikes.hpp"

namespace setpiece::print {
namespace {

using paint::for_each_in;
using paint::grown;
using paint::scaled;
using paint::size_of;
using Labels = std::vector<paint::PlacedLabel>;

/// The art is drawn as for a screen with so many pixels to a board unit, and then scaled.
constexpr double art_scale = 56;
constexpr Colour grid_ink = rgb(0x3c3620);

/// The kit draws its own grid and numbers, which must be stronger on paper than on a screen.
paint::Drafting without_grid() {
  paint::Drafting drafting;
  drafting.hidden.set(paint::MapLayer::Grid, true);
  return drafting;
}

/// Leaves bare paper round the hexes in play, and outlines them. The pen draws in board units.
void trim(Pen pen, const Scenario& scenario, Box area, double weight) {
  const Grid& grid = scenario.board.grid();
  const HexRect block = paint::hexes_under(grid, grown(area, 1));
  for_each_in(block, [&](Hex hex) {
    if (!scenario.in_play(hex)) pen.polygon(grid.corners(hex));
  });
  pen.keep().fill(paint::white).stroke(paint::white, weight);
  for_each_in(block, [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    for (const Direction way : directions)
      if (!scenario.in_play(grid.neighbour(hex, way))) pen.line(paint::ends_of(grid, {hex, way}));
  });
  pen.stroke(grid_ink, weight * 1.2);
}

void draw_grid(Pen pen, const Scenario& scenario, Box area, double weight) {
  const Grid& grid = scenario.board.grid();
  pen.square_ends();
  for_each_in(paint::hexes_under(grid, area), [&](Hex hex) {
    const auto corners = grid.corners(hex);
    pen.line(std::span(corners).first(4));
  });
  // The pale line shows where the dark one cannot: over woods and shade.
  pen.keep().stroke({paint::paper, 0.3}, 3 * weight).stroke({grid_ink, 0.6}, weight);
}

/// The middle of a box at the head of a hex, or further in if that is taken. All is in pixels.
Point clear_of(const std::vector<Box>& taken, Point centre, double rise, Point size) {
  for (const double part : {1.0, 0.8, 0.6, 0.4, 0.2, -0.6}) {
    const Box box = paint::box_round(centre - Point{0, rise * part}, size);
    if (std::ranges::none_of(taken, [&](Box other) { return paint::overlap(other, box); }))
      return box.centre();
  }
  return centre - Point{0, rise};
}

/// At the foot of a hex, where a counter hides least; or else wherever round its edge is free.
Point place_for_letter(const std::vector<Box>& taken, Point centre, double size) {
  const double reach = art_scale * 0.84 - size / 2;
  for (const int hour : {6, 3, 9, 4, 8, 2, 10}) {
    const Point middle = centre + paint::heading((hour - 3) * paint::full_turn / 12) * reach;
    const Box box = paint::box_round(middle, {size, size});
    if (std::ranges::none_of(taken, [&](Box other) { return paint::overlap(other, box); })) return middle;
  }
  return centre;
}

/// Each hex's number, its height unless that is 0, and any letter for its terrain. The pen draws in pixels.
void draw_numbers(Pen& pen, const Battle& battle, const Labels& labels, Box area, double size) {
  const Scenario& scenario = battle.scenario;
  const Grid& grid = scenario.board.grid();
  std::vector<Box> taken;
  taken.reserve(labels.size() + scenario.objectives.size());
  for (const paint::PlacedLabel& label : labels) taken.push_back(label.box);
  for (const Objective& objective : scenario.objectives)
    taken.push_back(paint::flag_box(grid, objective.hex, art_scale));
  const Style figures{.size = size, .ink = grid_ink};
  const Style brown{.size = size, .ink = rgb(0x7a4416)};
  const double rise = art_scale * (grid.orientation == Orientation::Flat ? 0.8 : 0.72) - size * 0.45;
  for_each_in(grid.covering(area), [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    const std::string number = grid.label(hex);
    const int level = scenario.board.height(hex);
    const std::string height = std::to_string(level);
    const double width = width_of(number, figures) + (level == 0 ? 0 : size + width_of(height, brown));
    const Point tag{width + size * 0.4, size * 1.04};
    const Point middle = clear_of(taken, grid.centre(hex) * art_scale, rise, tag);
    pen.box(paint::box_round(middle, tag), size * 0.3).fill({paint::paper, 0.74});
    const Point start = middle + Point{-width / 2, size * 0.357};
    show(pen, number, figures, start);
    const std::string& letter = battle.letters[static_cast<std::size_t>(scenario.board.terrain(hex))];
    if (!letter.empty()) {
      taken.push_back(paint::box_round(middle, tag));
      draw_terrain_letter(pen, letter, place_for_letter(taken, grid.centre(hex) * art_scale, size * 1.4),
                          size);
      taken.pop_back();
    }
    if (level == 0) return;
    const Point foot = start + Point{width_of(number, figures) + size * 0.25, 0};
    pen.polygon(std::array{foot, foot + Point{size * 0.35, -size * 0.66}, foot + Point{size * 0.7, 0}})
        .fill(brown.ink);
    show(pen, height, brown, start + Point{width, 0}, Align::Right);
  });
}

void draw_flags(Pen& pen, const Battle& battle, double scale, Box pixels) {
  for (const SceneMarker& marker : battle.fixtures) {
    const Box box = paint::token_box(battle.scenario.board.grid(), marker, scale);
    const auto token = paint::token_for(battle.scenario, marker, scale);
    if (token && paint::overlap(grown(box, 4), pixels)) paint::paint_token(pen, *token, box.min);
  }
}

/// The pen draws in points from the board's origin.
void draw_map(Pen pen, const Battle& battle, const Labels& labels, Box shown, double scale) {
  const Scenario& scenario = battle.scenario;
  const Box area = scaled(shown, 1 / scale);
  const Box pixels = paint::whole_pixels(scaled(grown(area, 0.1), art_scale));

  pen.box(shown).clip();
  pen.place({}, scale / art_scale);
  {
    // What lies beyond the board is dark, and would show as a hairline at the edge of the clip.
    Pen ground = pen;
    ground.box(scaled(scenario.board.grid().bounds(scenario.play_area()), art_scale)).clip();
    paint::paint_ground(ground, scenario, battle.fixtures, art_scale, pixels, without_grid());
  }
  {
    Pen units = pen;
    units.place({}, art_scale);
    draw_grid(units, scenario, area, std::max(0.016, 0.45 / scale));
    trim(units, scenario, area, 0.04);
  }
  const double number_points = std::clamp(scale * 0.175, 4.0, 9.0);
  draw_numbers(pen, battle, labels, area, number_points * art_scale / scale);
  for (const paint::PlacedLabel& label : labels)
    if (paint::overlap(grown(label.box, 8), pixels)) paint::paint_caption(pen, label.caption, label.box.min);
  draw_flags(pen, battle, art_scale, pixels);
}

/// The names of what is in play.
Labels labels_of(const Battle& battle) {
  Scenario shown = battle.scenario;
  std::erase_if(shown.board.labels, [&](const Label& label) { return !battle.scenario.in_play(label.hex); });
  return paint::place_labels(shown, battle.fixtures, {}, art_scale);
}

void draw_cut_marks(Pen& pen, Box shown, Box kept) {
  constexpr double from = 0.8 * mm;
  constexpr double to = 4.5 * mm;
  for (const double x : {kept.min.x, kept.max.x})
    pen.segment({x, shown.min.y - from}, {x, shown.min.y - to})
        .segment({x, shown.max.y + from}, {x, shown.max.y + to});
  for (const double y : {kept.min.y, kept.max.y})
    pen.segment({shown.min.x - from, y}, {shown.min.x - to, y})
        .segment({shown.max.x + from, y}, {shown.max.x + to, y});
  pen.stroke(paint::black, 0.4);
}

void draw_neighbours(Pen& pen, const MapPlan& plan, Hex place, Box shown) {
  const auto name = [&](int columns, int rows, Point baseline, double turn) {
    const MapPage* other = plan.find({place.column + columns, place.row + rows});
    if (other == nullptr) return;
    Pen turned = pen;
    turned.follow({baseline, paint::heading(turn * paint::full_turn)});
    show(turned, "joins " + other->name(), {.size = 7.5, .ink = soft_ink}, {}, Align::Centre);
  };
  const Point middle = shown.centre();
  name(0, -1, {middle.x, shown.min.y - 1.6 * mm}, 0);
  name(0, 1, {middle.x, shown.max.y + 3.4 * mm}, 0);
  name(-1, 0, {shown.min.x - 1.6 * mm, middle.y}, -0.25);
  name(1, 0, {shown.max.x + 1.6 * mm, middle.y}, 0.25);
}

void draw_margins(Pen& pen, const Battle& battle, const MapPlan& plan, const MapPage& page) {
  const double left = 16 * mm;
  const double right = plan.paper.x - left;
  show(pen, "Map " + page.name(), {.size = 11, .bold = true, .ink = accent_ink}, {left, 10 * mm});
  show(pen,
       fmt::format("Print at 100%, on one side. A hex is {:g} mm from side to side, and stands for {} m.",
                   battle.options.hex_mm, battle.scenario.board.metres_a_hex),
       {.size = 7, .ink = soft_ink}, {right, 10 * mm}, Align::Right);
  const std::string credit = paint::map_credit(battle.scenario.board);
  // It has room for two lines, or three smaller ones. The first pages have it in full.
  Style style{.size = 6.5, .ink = soft_ink};
  if (wrap(roman(credit), style, right - left).size() > 2) style.size = 4.6;
  std::vector<TextLine> lines =
      wrap(roman(shortened(credit, style, 2.7 * (right - left))), style, right - left);
  lines.resize(std::min<std::size_t>(lines.size(), 3));
  show(pen, lines, {left, plan.window.max.y + 5 * mm});
}

void draw_overview(Pen& pen, const Battle& battle, const MapPlan& plan, double part) {
  constexpr double pixels_a_point = 3;
  const double scale = plan.scale * part * pixels_a_point;
  const Box area = scaled(plan.whole, 1 / plan.scale);
  const Box pixels = paint::whole_pixels(scaled(area, scale));
  pen.place(plan.whole.min * -part);
  paint::Image::of(pixels, [&](Pen& image) {
    paint::paint_ground(image, battle.scenario, battle.fixtures, scale, pixels, without_grid());
    Pen units = image;
    units.place({}, scale);
    trim(units, battle.scenario, area, 1.5 / scale);
    units.place({}, 1 / scale);
    draw_flags(units, battle, scale, pixels);
  }).stretch(pen, pixels.min * (1 / pixels_a_point), 1 / pixels_a_point);
  for (const MapPage& page : plan.pages) {
    const Box box = scaled(page.kept, part);
    pen.box(box).stroke(accent_ink, 0.6);
    const Style style =
        fitted(page.name(), {.size = 8, .bold = true, .ink = paint::white}, box.width() * 0.42);
    const Point size{width_of(page.name(), style) + style.size * 0.5, style.size * 1.25};
    pen.box({box.min, box.min + size}).fill(accent_ink);
    show(pen, page.name(), style, box.min + Point{size.x / 2, style.size * 0.96}, Align::Centre);
  }
}

}  // namespace

Pages map_pages(const Battle& battle, const MapPlan& plan) {
  const auto labels = std::make_shared<const Labels>(labels_of(battle));
  Pages pages;
  pages.reserve(plan.pages.size());
  for (const MapPage& page : plan.pages) {
    Page& made = pages.emplace_back(Page{plan.paper});
    if (pages.size() == 1) made.bookmarks.push_back({1, "The map"});
    made.bookmarks.push_back({2, "Map " + page.name()});
    made.marks.emplace_back([&battle, &plan, &page, labels](Pen& pen) {
      draw_margins(pen, battle, plan, page);
      pen.place(plan.window.centre() - page.shown.centre());
      draw_map(pen, battle, *labels, page.shown, plan.scale);
      draw_cut_marks(pen, page.shown, page.kept);
      draw_neighbours(pen, plan, page.place, page.shown);
    });
  }
  return pages;
}

Figure map_overview(const Battle& battle, const MapPlan& plan, Point room) {
  const double part = std::min(room.x / plan.whole.width(), room.y / plan.whole.height());
  return {size_of(plan.whole) * part,
          [&battle, &plan, part](Pen& pen) { draw_overview(pen, battle, plan, part); }};
}

}  // namespace setpiece::print
