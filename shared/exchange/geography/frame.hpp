// Which part of the globe a board shows, and where each place falls on it.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "exchange/geography/geojson.hpp"

namespace setpiece::geography {

inline double length(Point offset) {
  return std::hypot(offset.x, offset.y);
}
inline Box joined(Box a, Box b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}
inline Box grown(Box box, Point by) {
  return {box.min - by, box.max + by};
}
inline bool overlap(Box a, Box b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
/// Of at least one point.
Box box_round(std::span<const Point> points);

/// Where the data lies, in degrees: x east and y north.
struct Extent {
  explicit Extent(const Geodata& data);

  bool wraps = false;  ///< It crosses the antimeridian, so western longitudes count on from 180.
  bool given = false;  ///< By a bbox.
  Box whole;
  std::optional<Box> core;  ///< Without a few figures that run far beyond all the others.
};

/// A plane with north up, true to scale at the middle of the board.
class Frame {
 public:
  /// Throws BadInput if the scale is out of range. The grid may be over the limits.
  Frame(const Extent& extent, int metres_a_hex, Orientation orientation);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// The degrees that the board was made to hold.
  [[nodiscard]] Box held() const { return held_; }
  /// Whether that is less than the data.
  [[nodiscard]] bool trimmed() const { return trimmed_; }
  /// By what part distances east and west are wrong at the worse of the top and bottom edges.
  [[nodiscard]] double distortion() const;

  [[nodiscard]] Point to_board(Point degrees) const;
  [[nodiscard]] Point to_board(Position position) const;
  [[nodiscard]] std::vector<Point> to_board(std::span<const Position> positions) const;
  [[nodiscard]] Box to_board(Box degrees) const;

 private:
  bool wraps_;
  bool trimmed_ = false;
  Box held_;
  Point scale_;  ///< The board's units to a degree.
  Grid grid_;
  Point middle_;
};

}  // namespace setpiece::geography
