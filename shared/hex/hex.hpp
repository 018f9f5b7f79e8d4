// Places on a hex grid. What touches what depends on the grid: see grid.hpp.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace setpiece {

/// A hex by column and row, counted from zero at the top left.
struct Hex {
  int column = 0;
  int row = 0;
  friend constexpr auto operator<=>(Hex, Hex) = default;
};

/// No hex: off the map, or not yet on it. No grid contains it.
inline constexpr Hex nowhere{-30000, -30000};

/// Coordinates in which a shape keeps its form wherever it is moved.
struct Axial {
  int q = 0;
  int r = 0;
  friend constexpr auto operator<=>(Axial, Axial) = default;
  friend constexpr Axial operator+(Axial a, Axial b) { return {a.q + b.q, a.r + b.r}; }
  friend constexpr Axial operator-(Axial a, Axial b) { return {a.q - b.q, a.r - b.r}; }
  friend constexpr Axial operator*(Axial a, int times) { return {a.q * times, a.r * times}; }
};

/// Twice the scalar product of two offsets, in hex widths: always a whole number.
constexpr std::int64_t twice_dot(Axial a, Axial b) {
  return std::int64_t{a.q} * (2 * b.q + b.r) + std::int64_t{a.r} * (2 * b.r + b.q);
}

/// A side of a hex, clockwise. The first is north on a flat-topped grid and north-east on a pointy one.
enum class Direction : std::uint8_t {};

inline constexpr std::array<Direction, 6> directions{Direction{0}, Direction{1}, Direction{2},
                                                     Direction{3}, Direction{4}, Direction{5}};

constexpr int index(Direction direction) {
  return static_cast<int>(direction);
}
constexpr Direction turned(Direction direction, int clockwise) {
  return static_cast<Direction>(((index(direction) + clockwise) % 6 + 6) % 6);
}
constexpr Direction opposite(Direction direction) {
  return turned(direction, 3);
}

/// The way that a counter points: one of twelve, clockwise. The even ones are a hex's corners, as
/// Grid::corners numbers them, and the odd ones its sides.
enum class Facing : std::uint8_t {};
inline constexpr int facing_count = 12;

constexpr Facing facing_side(Direction direction) {
  return static_cast<Facing>(2 * index(direction) + 1);
}
constexpr Facing facing_corner(int corner) {
  return static_cast<Facing>(2 * corner);
}
constexpr bool is_corner(Facing facing) {
  return static_cast<int>(facing) % 2 == 0;
}
/// The number of its corner or side, from 0 to 5.
constexpr int index(Facing facing) {
  return static_cast<int>(facing) / 2;
}

/// A hexside, named from one of its two hexes. Grid::canonical gives both names one form.
struct Hexside {
  Hex hex;
  Direction direction{};
  friend constexpr auto operator<=>(Hexside, Hexside) = default;
};

/// A block of columns and rows, both corners included.
struct HexRect {
  Hex first;
  Hex last;

  [[nodiscard]] constexpr int columns() const { return last.column - first.column + 1; }
  [[nodiscard]] constexpr int rows() const { return last.row - first.row + 1; }
  [[nodiscard]] constexpr bool contains(Hex hex) const {
    return hex.column >= first.column && hex.column <= last.column && hex.row >= first.row &&
           hex.row <= last.row;
  }
  friend constexpr bool operator==(HexRect, HexRect) = default;
};

/// A point on the plane, x to the right and y down. On a board the unit is a hex's centre-to-corner
/// radius, and the centre of hex {0, 0} is the origin unless the stagger shifts that hex.
struct Point {
  double x = 0;
  double y = 0;
  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
};

/// An upright rectangle.
struct Box {
  Point min;
  Point max;

  [[nodiscard]] constexpr double width() const { return max.x - min.x; }
  [[nodiscard]] constexpr double height() const { return max.y - min.y; }
  [[nodiscard]] constexpr Point centre() const { return (min + max) * 0.5; }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
  }
  friend constexpr bool operator==(Box, Box) = default;
};

}  // namespace setpiece
