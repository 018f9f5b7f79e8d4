// What a grid's hexes and directions are called.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "hex/grid.hpp"

namespace setpiece {
namespace {

constexpr std::array<std::string_view, 6> flat_names{"n", "ne", "se", "s", "sw", "nw"};
constexpr std::array<std::string_view, 6> pointy_names{"ne", "e", "se", "sw", "w", "nw"};

constexpr std::array<std::string_view, 6> flat_corners{"nnw", "nne", "e", "sse", "ssw", "w"};
constexpr std::array<std::string_view, 6> pointy_corners{"n", "ene", "ese", "s", "wsw", "wnw"};

bool same_letter(unsigned char given, char small) {
  return (given >= 'A' && given <= 'Z' ? given - 'A' + 'a' : given) == small;
}

/// The digits in each half of a label.
std::size_t digits(const Grid& grid) {
  const int highest =
      std::max(grid.numbering.first_column + grid.columns, grid.numbering.first_row + grid.rows) - 1;
  std::size_t count = 2;
  for (int rest = highest / 100; rest > 0; rest /= 10) ++count;
  return count;
}

std::optional<int> number(std::string_view text) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || text.front() == '-') return std::nullopt;
  return value;
}

}  // namespace

std::string Grid::label(Hex hex) const {
  int first = hex.column + numbering.first_column;
  int second = hex.row + numbering.first_row;
  if (numbering.row_first) std::swap(first, second);
  const std::size_t width = digits(*this);
  std::string text(2 * width, '0');
  int high = first;
  int low = second;
  for (std::size_t at = width; at-- > 0; high /= 10, low /= 10) {
    text[at] = static_cast<char>('0' + high % 10);
    text[width + at] = static_cast<char>('0' + low % 10);
  }
  // The general way is several times slower, and a large board's file has a million labels.
  const bool fits = first >= 0 && second >= 0 && high == 0 && low == 0;
  return fits ? text : fmt::format("{0:0{2}}{1:0{2}}", first, second, width);
}

std::optional<Hex> Grid::parse(std::string_view text) const {
  const std::size_t width = digits(*this);
  if (text.size() != 2 * width) return std::nullopt;
  std::optional<int> column = number(text.substr(0, width));
  std::optional<int> row = number(text.substr(width));
  if (!column || !row) return std::nullopt;
  if (numbering.row_first) std::swap(column, row);
  const Hex found{*column - numbering.first_column, *row - numbering.first_row};
  return contains(found) ? std::optional(found) : std::nullopt;
}

std::string_view Grid::name(Direction direction) const {
  return (orientation == Orientation::Flat ? flat_names : pointy_names)[setpiece::index(direction)];
}

std::string_view Grid::name(Facing facing) const {
  if (!is_corner(facing)) return name(directions[setpiece::index(facing)]);
  return (orientation == Orientation::Flat ? flat_corners : pointy_corners)[setpiece::index(facing)];
}

std::optional<Facing> Grid::parse_facing(std::string_view text) const {
  for (int at = 0; at < facing_count; ++at)
    if (std::ranges::equal(text, name(static_cast<Facing>(at)), same_letter)) return static_cast<Facing>(at);
  return std::nullopt;
}

int Grid::degrees(Facing facing) const {
  return (static_cast<int>(facing) + (orientation == Orientation::Flat ? facing_count - 1 : 0)) %
         facing_count * 30;
}

std::optional<Direction> Grid::parse_direction(std::string_view text) const {
  for (const Direction candidate : directions) {
    if (std::ranges::equal(text, name(candidate), same_letter)) return candidate;
  }
  return std::nullopt;
}

}  // namespace setpiece
