#include "paint/plans.hpp"

#include <algorithm>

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
  pen.fill({wash.colour, 0.34});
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

}  // namespace setpiece::paint
