// Between a map's pixels and a board's plane.
#pragma once

#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

/// Tiled's hexes may be squashed or have sides of any length; their outlines go exactly to the board's.
class Layout {
 public:
  /// `first` is the cell that becomes the board's first hex, and `offset` that of the ground's layer.
  explicit Layout(const Geometry& geometry, Hex first = {}, Point offset = {});

  /// Wild positions come back finite, and far from any board.
  [[nodiscard]] Point to_board(Point pixel) const;
  /// For regular hexes and no cropping, as Setpiece writes them.
  [[nodiscard]] Point to_pixels(Point on_board) const;

 private:
  /// Swaps the axes of a pointy map, so that all else can think of flat hexes.
  [[nodiscard]] Point as_flat(Point point) const { return flat_ ? point : Point{point.y, point.x}; }

  bool flat_;
  Point first_;
  Point offset_;
  double side_;
  double slant_ = 0;  ///< How far a corner juts beyond the sides.
  double height_ = 0;
};

/// That of the maps that Setpiece writes: 64 pixels from corner to corner.
Geometry export_geometry(const Grid& grid);

}  // namespace setpiece::tiled
