#include "paint/plans.hpp"

#include <algorithm>
#include <array>

#include "paint/text.hpp"

namespace setpiece::paint {

void paint_wash(Pen pen, const Grid& grid, double scale, const Wash& wash) {
  pen.place({}, scale);
  const Patch patch{{}, scale};
  Box seen;
  cairo_clip_extents(pen.context(), &seen.min.x, &seen.min.y, &seen.max.x, &seen.max.y);
  std::vector<Hex> hexes = wash.hexes;
  std::erase_if(hexes, [&](Hex hex) { return !grown(seen, 3).contains(grid.centre(hex)); });
  std::ranges::sort(hexes);
  for (const Hex hex : hexes) pen.polygon(grid.corners(hex));
  pen.fill({wash.colour, wash.faint ? 0.2 : 0.34});
  for (const Hex hex : hexes) {
    for (const Direction way : directions)
      if (!std::ranges::binary_search(hexes, grid.neighbour(hex, way))) pen.line(ends_of(grid, {hex, way}));
  }
  pen.stroke({darker(wash.colour, 0.2), 0.9}, patch.width(0.05, 1.2));
}

void paint_mission(Pen pen, const Grid& grid, double scale, const Mission& mission) {
  pen.place({}, scale);
  const Patch patch{{}, scale};
  const Point goal = grid.centre(mission.goal);
  const double width = mission.bold ? patch.width(0.12, 3.5) : patch.width(0.08, 2.5);
  const double opacity = mission.bold ? 1 : 0.75;
  constexpr double ring = 0.93;
  {
    Pen dashed = pen;
    // Dots, because dashes are fire.
    dashed.dashes(width * 0.2, width * 2.8);
    for (const Hex from : mission.from) {
      const Point start = grid.centre(from);
      if (from != mission.goal) dashed.segment(start, goal + unit(start - goal) * ring);
    }
    dashed.keep()
        .stroke({paper, 0.7 * opacity}, width + patch.pixels(2))
        .stroke({mission.colour, opacity}, width);
  }
  pen.circle(goal, ring)
      .keep()
      .stroke({paper, 0.8}, width * 0.9 + patch.pixels(2))
      .stroke(mission.colour, width * 0.9);
  // On the ring, where no counter covers it.
  const Point tag = goal + heading(-0.41 * full_turn) * ring;
  const double radius = patch.width(0.24, 6);
  pen.circle(tag, radius).keep().fill(mission.colour).stroke(paper, patch.pixels(1));
  write(pen, mission.sign, {Typeface::Bold, radius * 1.5}, tag, white);
}

void paint_directive(Pen pen, const Grid& grid, double scale, const Directive& directive) {
  pen.place({}, scale);
  const Patch patch{{}, scale};
  const Point from = grid.centre(directive.from);
  const Point to = grid.centre(directive.to);
  const double edge = directive.bold ? patch.width(0.06, 2) : patch.width(0.03, 1);
  const double body = (directive.bold ? 0.42 : 0.13) * (directive.tentative ? 0.5 : 1);
  if (directive.from == directive.to) {
    const double radius = directive.tentative ? 1.35 : 1.1;
    pen.circle(to, radius - 0.12).stroke({directive.colour, body}, 0.24);
    pen.circle(to, radius);
  } else {
    pen.follow({from, unit(to - from)});
    const double tip = length(to - from) - 0.1;
    const double neck = std::max(0.8, tip - 1.2);
    const std::array<Point, 7> outline{{{0.5, -0.18},
                                        {neck, -0.34},
                                        {neck - 0.1, -0.78},
                                        {tip, 0},
                                        {neck - 0.1, 0.78},
                                        {neck, 0.34},
                                        {0.5, 0.18}}};
    pen.polygon(outline).keep().fill({directive.colour, body});
  }
  if (directive.tentative) pen.dashes(edge * 3, edge * 3);
  if (directive.bold) pen.keep().stroke({paper, 0.7}, edge + patch.pixels(2));
  pen.stroke({darker(directive.colour, 0.2), directive.bold ? 0.95 : 0.5}, edge);
}

void paint_directive_name(Pen pen, const Grid& grid, double scale, const Directive& directive) {
  pen.place({}, scale);
  const Patch patch{{}, scale};
  const Point from = grid.centre(directive.from);
  const Point to = grid.centre(directive.to);
  const Point ring{0, directive.tentative ? 1.35 : -1.1};
  const Point middle =
      directive.from == directive.to ? to + ring : between(from, to, directive.tentative ? 0.66 : 0.5);
  const Font font{Typeface::Bold, directive.bold ? patch.width(0.34, 12) : patch.width(0.26, 10)};
  const std::string words = directive.tentative ? directive.name + "?" : directive.name;
  const double opacity = directive.bold ? 0.95 : 0.55;
  pen.box(box_round(middle, {text_width(words, font) + font.size * 0.9, font.size * 1.45}), font.size * 0.4)
      .keep()
      .fill({darker(directive.colour, 0.3), opacity})
      .stroke({paper, opacity}, patch.pixels(1));
  write(pen, words, font, middle, white);
}

}  // namespace setpiece::paint
