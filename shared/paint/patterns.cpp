#include "paint/patterns.hpp"

#include <cmath>

#include "paint/shapes.hpp"

namespace setpiece::paint {

Hatching nth_pattern(std::size_t at) {
  return static_cast<Hatching>(at % (static_cast<std::size_t>(Hatching::Squared) + 1));
}

std::vector<std::array<Point, 2>> strokes_of(Hatching pattern, Box box, double spacing) {
  std::vector<std::array<Point, 2>> strokes;
  // On multiples of the step, so that the pattern runs on from one box into the next.
  const auto each = [](double from, double to, double step, const auto& visit) {
    for (auto at = static_cast<int>(std::floor(from / step)); at * step <= to; ++at) visit(at * step);
  };
  const auto add = [&strokes](Point from, Point to) { strokes.push_back({from, to}); };
  const Point low = box.min;
  const Point high = box.max;
  if (pattern == Hatching::Dots) {
    each(low.y, high.y, spacing, [&](double y) {
      each(low.x, high.x, spacing, [&](double x) { add({x, y}, {x, y}); });
    });
  }
  if (pattern == Hatching::Level || pattern == Hatching::Squared)
    each(low.y, high.y, spacing, [&](double y) { add({low.x, y}, {high.x, y}); });
  if (pattern == Hatching::Upright || pattern == Hatching::Squared)
    each(low.x, high.x, spacing, [&](double x) { add({x, low.y}, {x, high.y}); });
  const double slant = spacing * 1.4;
  if (pattern == Hatching::Rising || pattern == Hatching::Crossed)
    each(low.x + low.y, high.x + high.y, slant, [&](double sum) {
      add({sum - low.y, low.y}, {sum - high.y, high.y});
    });
  if (pattern == Hatching::Falling || pattern == Hatching::Crossed)
    each(low.x - high.y, high.x - low.y, slant, [&](double gap) {
      add({gap + low.y, low.y}, {gap + high.y, high.y});
    });
  return strokes;
}

void paint_pattern(Pen pen, const Grid& grid, double scale, std::span<const Hex> hexes, Hatching pattern,
                   Ink ink) {
  pen.place({}, scale);
  const Patch patch{{}, scale};
  Box seen;
  cairo_clip_extents(pen.context(), &seen.min.x, &seen.min.y, &seen.max.x, &seen.max.y);
  Line centres;
  for (const Hex hex : hexes) {
    if (!grown(seen, 1).contains(grid.centre(hex))) continue;
    centres.push_back(grid.centre(hex));
    pen.polygon(grid.corners(hex));
  }
  if (centres.empty()) return;
  pen.clip();
  for (const auto& [from, to] : strokes_of(pattern, grown(box_of(centres), 1), patch.width(0.3, 7)))
    pen.segment(from, to + Point{patch.pixels(0.1), 0});
  pen.stroke(ink, patch.width(0.035, 1) * (pattern == Hatching::Dots ? 2.6 : 1));
}

}  // namespace setpiece::paint
