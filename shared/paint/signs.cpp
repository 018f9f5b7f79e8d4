#include "paint/signs.hpp"

#include <set>

#include "paint/noise.hpp"
#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

constexpr Colour attack_red = rgb(0xd92b1c);
constexpr Colour slate = rgb(0x22272e);
constexpr Font tag_font{Typeface::Bold, 14};

/// Turns the pen to board units.
Patch on_board(Pen& pen, double scale) {
  pen.place({}, scale);
  return {{}, scale};
}

std::array<Point, 4> arrowhead(Station tip, double size) {
  const Point back = tip.place - tip.forward * size;
  const Point wing = across(tip.forward) * (size * 0.55);
  return {tip.place, back + wing, back + tip.forward * (size * 0.22), back - wing};
}

Line arc_of(const Grid& grid, const Arrow& arrow) {
  const Point from = grid.centre(arrow.from);
  const Point to = grid.centre(arrow.to);
  const Point side = across(to - from) * 0.2;
  const Point pull = between(from, to) + (side.y > 0 ? side * -1 : side);
  const double clear = std::min(0.72, length(to - from) * 0.25);
  return bend(from + unit(pull - from) * clear, pull, to + unit(pull - to) * clear, 32);
}

void paint_fire(Pen& pen, const Patch& patch, Line arc) {
  const double width = patch.width(0.07, 2);
  const double rim = patch.width(0.05, 2);
  const Station tip{arc.back(), unit(arc.back() - arc[arc.size() - 3])};
  const auto head = arrowhead(tip, width * 5.5);
  while (arc.size() > 2 && length(arc.back() - tip.place) < width * 3) arc.pop_back();
  {
    Pen dashed = pen;
    dashed.dashes(width * 2.8, width * 2.8);
    dashed.line(arc).keep().stroke({paper, 0.9}, width + rim).stroke(attack_red, width);
  }
  pen.polygon(head).keep().stroke({paper, 0.9}, rim).fill(attack_red);
}

void paint_assault(Pen& pen, const Patch& patch, Point from, Point to) {
  const double half = length(to - from) / 2;
  const double tip = std::max(0.3, half - 0.57);
  pen.follow({between(from, to), unit(to - from)});
  const double neck = tip - 0.33;
  const std::array<Point, 7> shape{{{-tip, -0.13},
                                    {neck, -0.11},
                                    {neck - 0.03, -0.27},
                                    {tip, 0},
                                    {neck - 0.03, 0.27},
                                    {neck, 0.11},
                                    {-tip, 0.13}}};
  pen.polygon(shape).keep().stroke({black, 0.35}, patch.width(0.13, 3.5));
  pen.keep().stroke(paper, patch.width(0.075, 2));
  pen.fade({-tip, 0}, darker(attack_red, 0.2), {tip, 0}, lighter(attack_red, 0.08));
}

}  // namespace

void paint_region(Pen pen, const Grid& grid, double scale, std::span<const Hex> hexes, Ink tint,
                  Colour edge) {
  const Patch patch = on_board(pen, scale);
  const std::set<Hex> inside(hexes.begin(), hexes.end());
  const auto outline = [&](Pen& with) -> Pen& {
    for (const Hex hex : inside) {
      for (const Direction way : directions) {
        if (!inside.contains(grid.neighbour(hex, way))) with.line(ends_of(grid, {hex, way}));
      }
    }
    return with;
  };
  {
    // The tint is thin, to leave the ground readable, and gathers towards the edge.
    Pen within = pen;
    for (const Hex hex : inside) within.polygon(grid.corners(hex));
    within.keep().fill(tint).clip();
    outline(within)
        .keep()
        .stroke({tint.colour, tint.alpha * 0.6}, 0.44)
        .stroke({tint.colour, tint.alpha * 0.8}, 0.24);
  }
  outline(pen);
  const double width = patch.width(0.05, 1.5);
  pen.keep().stroke({ink_on(edge), 0.45}, width + patch.pixels(2)).stroke(edge, width);
}

void paint_target(Pen pen, const Grid& grid, double scale, Hex hex) {
  const Patch patch = on_board(pen, scale);
  const double width = patch.width(0.1, 2);
  pen.polygon(grid.corners(hex)).keep().fill({attack_red, 0.2});
  pen.keep().stroke({attack_red, 0.22}, width * 3);
  pen.keep().stroke(paper, width + patch.pixels(2)).stroke(attack_red, width);
}

void paint_arrow(Pen pen, const Grid& grid, double scale, const Arrow& arrow) {
  if (!grid.contains(arrow.from) || !grid.contains(arrow.to) || arrow.from == arrow.to ||
      !arrow.order.empty())
    return;
  const Patch patch = on_board(pen, scale);
  if (arrow.fire) {
    paint_fire(pen, patch, arc_of(grid, arrow));
  } else {
    paint_assault(pen, patch, grid.centre(arrow.from), grid.centre(arrow.to));
  }
}

Box arrow_bounds(const Grid& grid, const Arrow& arrow) {
  return grown(box_of(arc_of(grid, arrow)), 1);
}

void paint_path(Pen pen, const Grid& grid, double scale, std::span<const Hex> path) {
  if (path.size() < 2) return;
  const Patch patch = on_board(pen, scale);
  const auto centre = [&](std::size_t i) { return grid.centre(path[i]); };
  const std::size_t last = path.size() - 1;
  Line line{centre(0) + unit(centre(1) - centre(0)) * 0.72};
  for (std::size_t i = 1; i < last; ++i) {
    const Line turn =
        bend(between(centre(i - 1), centre(i)), centre(i), between(centre(i), centre(i + 1)), 10);
    line.insert(line.end(), turn.begin(), turn.end());
  }
  const Point forward = unit(centre(last) - centre(last - 1));
  line.push_back(centre(last) - forward * 0.15);
  const double width = patch.width(0.11, 2);
  const double rim = patch.width(0.06, 2);
  const auto head = arrowhead({centre(last) + forward * 0.2, forward}, width * 4.6);
  pen.line(line).stroke(slate, width + rim);
  pen.polygon(head).keep().stroke(slate, rim).fill(rgb(0xffd23c));
  pen.line(line).stroke(rgb(0xffd23c), width);
}

void paint_burst(Pen pen, const Grid& grid, double scale, Hex hex, double age) {
  age = std::clamp(age, 0.0, 1.0);
  const double spread = 1 - (1 - age) * (1 - age) * (1 - age);
  const double left = 1 - age;
  pen.place(grid.centre(hex) * scale, scale);
  Scatter scatter(hex, 50);
  pen.circle({}, 0.4 + 1.2 * spread).stroke({paper, 0.7 * left * left}, 0.02 + 0.1 * left);
  for (int i = 0; i < 9; ++i) {
    const Point puff =
        heading(i * full_turn / 9) * (scatter.next(0.35, 0.75) * spread) - Point{0, 0.25 * age};
    pen.circle(puff, scatter.next(0.25, 0.42) * (0.4 + spread * 0.8))
        .fill({rgb(0x453c36), 0.5 * left * spread});
  }
  constexpr int points = 22;
  std::array<Point, points> flash;
  for (int i = 0; i < points; ++i) {
    flash[i] = heading(i * full_turn / points) * (i % 2 == 0 ? scatter.next(0.75, 1.15) : 0.45);
  }
  pen.place({}, 0.35 + 0.75 * spread);
  for (const Colour heat : {rgb(0xe2481c), rgb(0xffb02e), rgb(0xfff8d0)}) {
    pen.polygon(flash).fill({heat, std::clamp(1.6 - 2.2 * age, 0.0, 1.0)});
    pen.place({}, 0.66);
  }
}

Point tag_size(const std::string& text) {
  return {std::ceil(text_width(text, tag_font)) + 16, 24};
}

void paint_tag(Pen pen, const std::string& text, Point corner) {
  const Box tag{corner, corner + tag_size(text)};
  pen.box(grown(tag, -0.5), 6).keep().fill({slate, 0.94}).stroke({rgb(0xffd23c), 0.9}, 1);
  write(pen, text, tag_font, tag.centre(), paper);
}

void paint_tray(Pen pen, Box tray) {
  for (const double spread : {6.0, 4.0, 2.0})
    pen.box(grown(moved(tray, {0, 2}), spread), 8 + spread).fill({black, 0.1});
  pen.box(grown(tray, -0.5), 8).keep().fill({rgb(0x3a414b), 0.96}).stroke({paper, 0.6}, 1);
}

}  // namespace setpiece::paint
