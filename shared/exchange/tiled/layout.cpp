#include "exchange/tiled/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hex/snap.hpp"

namespace setpiece::tiled {
namespace {

constexpr double root3 = std::numbers::sqrt3;

double tamed(double value) {
  constexpr double furthest = max_snap_range / 2;
  return std::isfinite(value) ? std::clamp(value, -furthest, furthest) : furthest;
}

}  // namespace

Layout::Layout(const Geometry& geometry, Hex first, Point offset)
    : flat_(geometry.orientation == Orientation::Flat),
      first_(as_flat({1.0 * first.column, 1.0 * first.row})),
      offset_(offset),
      side_(geometry.side) {
  // Tiled rounds a tile down to an even size.
  const auto even = [](int size) { return static_cast<double>(std::max(size - size % 2, 2)); };
  const Point size = as_flat({even(geometry.tile_width), even(geometry.tile_height)});
  slant_ = std::trunc((size.x - side_) / 2);
  height_ = size.y;
}

Point Layout::to_board(Point pixel) const {
  const Point at = as_flat(pixel - offset_);
  const double pitch = slant_ + side_;
  const double column = std::floor(at.x / pitch);
  const double into = at.x - column * pitch;
  const double across = into < slant_ ? into / slant_ / 2 - 1 : (into - slant_) / std::max(side_, 1.0) - 0.5;
  return as_flat(
      {tamed((column - first_.x) * 1.5 + across), tamed((at.y / height_ - 0.5 - first_.y) * root3)});
}

Point Layout::to_pixels(Point on_board) const {
  const Point at = as_flat(on_board);
  return as_flat({(at.x + 1) * side_, (at.y / root3 + 0.5) * height_});
}

Geometry export_geometry(const Grid& grid) {
  constexpr int corners = 64;
  constexpr int sides = 56;
  const bool flat = grid.orientation == Orientation::Flat;
  return {grid.orientation, grid.stagger, flat ? corners : sides, flat ? sides : corners, corners / 2};
}

}  // namespace setpiece::tiled
