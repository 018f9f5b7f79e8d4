#include "paint/ground.hpp"

#include "paint/features.hpp"
#include "paint/image.hpp"
#include "paint/markers.hpp"
#include "paint/medium.hpp"
#include "paint/motif.hpp"
#include "paint/terrain.hpp"
#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

constexpr Colour grid_colour = rgb(0x3c3620);
constexpr double veil_strength = 0.44;
constexpr double veiled_by_hex_from = 4;

void paint_grid(Pen pen, const Patch& patch, const Grid& grid) {
  const double strength = patch.shown(7, 24);
  if (strength <= 0) return;

  // Each hex draws three sides, and its neighbours the rest.
  for_each_in(hexes_under(grid, patch.area), [&](Hex hex) {
    const auto corners = grid.corners(hex);
    pen.line(std::span(corners).first(4));
  });
  // The pale line shows where the dark one cannot: over woods and shade.
  pen.keep().stroke({paper, 0.13 * strength}, patch.width(0.05, 2));
  pen.stroke({grid_colour, 0.28 * strength}, patch.width(0.014, 0.9));
}

void paint_numbers(Pen pen, const Patch& patch, const Scenario& scenario) {
  const double strength = patch.shown(26, 38);
  if (strength <= 0) return;
  const Grid& grid = scenario.board.grid();
  const Font font{Typeface::Sans, std::clamp(patch.scale * 0.2, 8.0, 15.0)};
  const Point above{0, grid.orientation == Orientation::Flat ? -0.71 : -0.68};
  const Point half_height{0, font.size * capital_height / 2};
  pen.place({}, 1 / patch.scale);
  for_each_in(grid.covering(grown(patch.area, 0.2)), [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    const Ink ink = brightness(scenario.board.kind(hex).colour) < 170 ? Ink{paper, 0.62 * strength}
                                                                      : Ink{grid_colour, 0.42 * strength};
    const Point baseline = rounded((grid.centre(hex) + above) * patch.scale + half_height);
    write(pen, grid.label(hex), font, baseline - half_height, ink);
  });
}

void paint_heights(Pen pen, const Patch& patch, const Board& board) {
  if (patch.scale < 9) return;
  const Font font{Typeface::Bold, std::clamp(patch.scale * 0.55, 9.0, 24.0)};
  pen.place({}, 1 / patch.scale);
  for_each_in(board.grid().covering(grown(patch.area, 0.2)), [&](Hex hex) {
    if (!board.contains(hex) || board.height(hex) == 0) return;
    const std::string figure = std::to_string(board.height(hex));
    const Point middle = rounded(board.grid().centre(hex) * patch.scale);
    trace(pen, figure, font, middle).stroke({paper, 0.85}, 3);
    write(pen, figure, font, middle, rgb(0x5a3410));
  });
}

void paint_scan_beyond(Pen pen, const Patch& patch, const Board& board, const Drafting& drafting) {
  if (patch.scale < veiled_by_hex_from) return;
  for_each_in(hexes_under(board.grid(), patch.area), [&](Hex hex) {
    if (!board.contains(hex)) pen.polygon(board.grid().corners(hex));
  });
  pen.clip();
  drafting.scan->paint(pen, drafting.fit, patch.scale, drafting.opacity / 2);
}

double veil_over(const Scenario& scenario, Hex hex) {
  if (!scenario.board.contains(hex)) return 1;
  return scenario.play_area().contains(hex) ? 0 : veil_strength;
}

/// For hexes so small that there are more of them than is worth outlining.
void veil_by_pixel(Pen& pen, const Patch& patch, const Scenario& scenario) {
  const Point corner = rounded(patch.area.min * patch.scale);
  Image veil(rounded(size_of(patch.area) * patch.scale));
  veil.plot([&](int x, int y) {
    const Point place = (corner + Point{x + 0.5, y + 0.5}) * (1 / patch.scale);
    return Ink{table_colour, veil_over(scenario, scenario.board.grid().at(place))};
  });
  veil.stretch(pen, patch.area.min, patch.pixels(1));
}

void veil_by_hex(Pen& pen, const Patch& patch, const Scenario& scenario) {
  const Grid& grid = scenario.board.grid();
  const HexRect block = hexes_under(grid, grown(patch.area, 1));
  for (const double strength : {veil_strength, 1.0}) {
    for_each_in(block, [&](Hex hex) {
      if (veil_over(scenario, hex) >= strength) pen.polygon(grid.corners(hex));
    });
    pen.fill({table_colour, strength});
  }
  for_each_in(block, [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    for (const Direction way : directions) {
      if (!scenario.in_play(grid.neighbour(hex, way))) pen.line(ends_of(grid, {hex, way}));
    }
  });
  pen.keep()
      .stroke({table_colour, 0.85}, patch.width(0.11, 2.4))
      .stroke(rgb(0xe6dcb8), patch.width(0.035, 0.9));
}

void paint_table(Pen pen, Box pixels, double scale) {
  if (!is_vector(pen)) {
    pen.box(pixels).fill(table_colour);
    return;
  }
  // Cairo keeps the region that a page's motifs cover, clipped or not, and slows to a crawl as trees fray its
  // edge. One motif under them all keeps it a rectangle.
  const Box wide = grown(pixels, 3 * scale);
  const Box square{{}, {16, 16}};
  pen.place(wide.min, std::max(wide.width(), wide.height()) / square.width());
  Motif(square, [&](Pen& own) { own.box(square).fill(table_colour); }).stamp(pen, {}, 1);
}

void paint_board(Pen& pen, const Patch& patch, const Scenario& scenario, std::span<const SceneMarker> markers,
                 const Drafting& drafting) {
  paint_terrain(pen, patch, scenario.board, drafting.hidden);
  if (drafting.scan) drafting.scan->paint(pen, drafting.fit, patch.scale, drafting.opacity);
  if (drafting.shows(MapLayer::Grid)) paint_grid(pen, patch, scenario.board.grid());
  paint_features(pen, patch, scenario.board, drafting.hidden);
  if (drafting.shows(MapLayer::Grid)) paint_numbers(pen, patch, scenario);
  if (drafting.height_numbers) paint_heights(pen, patch, scenario.board);
  if (patch.scale < veiled_by_hex_from) {
    veil_by_pixel(pen, patch, scenario);
  } else {
    veil_by_hex(pen, patch, scenario);
  }
  if (drafting.shows(MapLayer::Markers)) paint_markers(pen, patch, scenario, markers);
}

}  // namespace

void paint_ground(Pen pen, const Scenario& scenario, std::span<const SceneMarker> markers, double scale,
                  Box pixels, const Drafting& drafting) {
  const Patch patch{scaled(pixels, 1 / scale), scale};
  const Grid& grid = scenario.board.grid();
  pen.box(pixels).clip();
  paint_table(pen, pixels, scale);
  pen.place({}, scale);
  if (overlap(grown(patch.area, patch.width(0.1, 2)), grid.bounds(grid.all())))
    paint_board(pen, patch, scenario, markers, drafting);
  // A scan that overhangs the board shows dimly, so that any point of it can be lined up.
  if (drafting.scan) paint_scan_beyond(pen, patch, scenario.board, drafting);
}

}  // namespace setpiece::paint
