// The shape of a board: which hexes exist, what they touch, where they lie and what they are called.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hex/hex.hpp"

namespace setpiece {

enum class Orientation : std::uint8_t { Flat, Pointy };

/// Which columns sit half a hex lower (flat), or which rows half a hex to the right (pointy),
/// counting the first as number one: with Even, 0201 is lower than 0101.
enum class Stagger : std::uint8_t { Even, Odd };

/// How hexes are labelled: two numbers of equal width, two digits each or as many as the grid needs.
struct Numbering {
  int first_column = 1;
  int first_row = 1;
  bool row_first = false;
  friend bool operator==(Numbering, Numbering) = default;
};

/// Geometry holds for hexes beyond the edges too; only index() and label() need a hex of the grid.
struct Grid {
  int columns = 1;
  int rows = 1;
  Orientation orientation = Orientation::Flat;
  Stagger stagger = Stagger::Even;
  Numbering numbering;

  [[nodiscard]] HexRect all() const { return {{0, 0}, {columns - 1, rows - 1}}; }
  [[nodiscard]] bool contains(Hex hex) const { return all().contains(hex); }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
  [[nodiscard]] std::size_t index(Hex hex) const {
    return static_cast<std::size_t>(hex.row) * columns + hex.column;
  }
  [[nodiscard]] Hex hex(std::size_t at) const {
    return {static_cast<int>(at % columns), static_cast<int>(at / columns)};
  }

  [[nodiscard]] Axial axial(Hex hex) const;
  [[nodiscard]] Hex hex(Axial place) const;
  /// From any hex to its neighbour on that side.
  [[nodiscard]] Axial step(Direction direction) const;
  [[nodiscard]] Hex neighbour(Hex hex, Direction direction) const;
  /// The side of `from` that it shares with `to`, if they touch.
  [[nodiscard]] std::optional<Direction> direction(Hex from, Hex to) const;
  [[nodiscard]] int distance(Hex a, Hex b) const;
  /// One name for both views of a hexside; it is from a hex of the grid if either is.
  [[nodiscard]] Hexside canonical(Hexside side) const;
  /// The grid's hexes no further than `radius` from `middle`, nearest first.
  [[nodiscard]] std::vector<Hex> within(Hex middle, int radius) const;
  /// An unbroken line of hexes, both ends included, and the same hexes from either end.
  [[nodiscard]] std::vector<Hex> line(Hex from, Hex to) const;

  [[nodiscard]] Point centre(Hex hex) const;
  /// Clockwise: side `d` runs from corner `d` to corner `d + 1`.
  [[nodiscard]] std::array<Point, 6> corners(Hex hex) const;
  /// The hex whose outline holds the point.
  [[nodiscard]] Hex at(Point point) const;
  /// The smallest box that holds these hexes whole.
  [[nodiscard]] Box bounds(HexRect hexes) const;
  /// A block of the grid's hexes that includes every one touching the box; it may be empty.
  [[nodiscard]] HexRect covering(Box box) const;

  [[nodiscard]] std::string label(Hex hex) const;
  /// The hex with this label, if the grid has it.
  [[nodiscard]] std::optional<Hex> parse(std::string_view text) const;
  /// A compass point in small letters: "n", "ne", "e" and so on.
  [[nodiscard]] std::string_view name(Direction direction) const;
  [[nodiscard]] std::optional<Direction> parse_direction(std::string_view text) const;
  /// The same for a side; a corner is "n", "nne", "ene", "e" and so on.
  [[nodiscard]] std::string_view name(Facing facing) const;
  [[nodiscard]] std::optional<Facing> parse_facing(std::string_view text) const;
  /// Clockwise from north.
  [[nodiscard]] int degrees(Facing facing) const;

  friend bool operator==(const Grid&, const Grid&) = default;
};

// What follows is inline because searches spend most of their time in it.

inline Axial Grid::axial(Hex hex) const {
  const int shift = stagger == Stagger::Odd ? 1 : 0;
  if (orientation == Orientation::Flat) return {hex.column, hex.row - ((hex.column + shift) >> 1)};
  return {hex.column - ((hex.row + shift) >> 1), hex.row};
}

inline Hex Grid::hex(Axial place) const {
  const int shift = stagger == Stagger::Odd ? 1 : 0;
  if (orientation == Orientation::Flat) return {place.q, place.r + ((place.q + shift) >> 1)};
  return {place.q + ((place.r + shift) >> 1), place.r};
}

inline Axial Grid::step(Direction direction) const {
  // A pointy grid starts one step further round.
  static constexpr std::array<Axial, 7> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
  return steps[setpiece::index(direction) + (orientation == Orientation::Pointy ? 1 : 0)];
}

inline Hex Grid::neighbour(Hex hex, Direction direction) const {
  return this->hex(axial(hex) + step(direction));
}

inline int Grid::distance(Hex a, Hex b) const {
  const Axial apart = axial(a) - axial(b);
  return (std::abs(apart.q) + std::abs(apart.r) + std::abs(apart.q + apart.r)) / 2;
}

}  // namespace setpiece
