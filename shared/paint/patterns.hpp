// Patterns, by which areas can be told apart without their colours.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hex/grid.hpp"
#include "paint/pen.hpp"

namespace setpiece::paint {

enum class Hatching : std::uint8_t { Dots, Falling, Level, Crossed, Upright, Rising, Squared };

/// For the shades of a key, in order.
Hatching nth_pattern(std::size_t at);

/// The strokes that cover a box, and overrun it. A dot is a stroke of no length.
std::vector<std::array<Point, 2>> strokes_of(Hatching pattern, Box box, double spacing);

/// The pen draws in pixels of the board at `scale`. The work grows with the hexes inside its clip.
void paint_pattern(Pen pen, const Grid& grid, double scale, std::span<const Hex> hexes, Hatching pattern,
                   Ink ink);

}  // namespace setpiece::paint
