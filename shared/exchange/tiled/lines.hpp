// Hexside features as polylines, and areas as polygons, on the board's plane.
#pragma once

#include <span>
#include <vector>

#include "board/board.hpp"

namespace setpiece::tiled {

using Line = std::vector<Point>;

/// For each of the board's kinds of feature: lines along its hexsides, across them or from centre to centre.
std::vector<std::vector<Line>> feature_lines(const Board& board);

/// The hexsides that a line stands for, on the grid or beyond. A single point stands for the nearest.
/// Where the line has to be snapped, its length is taken from `length_left`; none is snapped beyond that.
std::vector<Hexside> hexsides_of(const Grid& grid, Course course, std::span<const Point> line,
                                 double& length_left);

/// Closed lines round the hexes, and round the holes among them.
std::vector<Line> outlines(const Grid& grid, const std::vector<Hex>& hexes);
/// The grid's hexes inside an odd number of the outlines, sorted. Each hex and crossing is taken from
/// `work_left`, and the result is incomplete if that falls below 0.
std::vector<Hex> enclosed(const Grid& grid, const std::vector<Line>& loops, long long& work_left);

}  // namespace setpiece::tiled
