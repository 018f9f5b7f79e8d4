// The stages that draw a board from real ground, and what they share.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "exchange/geography/frame.hpp"
#include "exchange/geography/palette.hpp"

namespace setpiece::geography {

/// Why something is not on the board.
enum class Omission : std::uint8_t { Unknown, Outside, Minor, NoKind, Underground, Small, Built, Crowded };

/// A straight or bent line on the board.
using Curve = std::vector<Point>;

struct Draft {
  const Geodata& data;
  const Frame& frame;
  Board& board;
  Palette palette;
  std::vector<Figure> figures;  ///< Those that may touch the board.
  std::map<Omission, std::map<std::string, std::size_t>> omitted;
  std::vector<std::string> remarks;

  [[nodiscard]] const Grid& grid() const { return board.grid(); }
  [[nodiscard]] Box bounds() const { return grid().bounds(grid().all()); }
  /// Whether a house fills a hex.
  [[nodiscard]] bool close() const { return board.metres_a_hex < 30; }
  [[nodiscard]] bool looks(Hex hex, Pattern pattern) const {
    return grid().contains(hex) && board.kind(hex).pattern == pattern;
  }

  [[nodiscard]] const Meaning& meaning(const Figure& figure) const { return data.meanings[figure.meaning]; }
  [[nodiscard]] Curve outline(const Figure& figure) const { return frame.to_board(data.outline(figure)); }
  /// The terrain that the designer named for it, if any.
  [[nodiscard]] std::optional<TerrainId> named_terrain(const Figure& figure) const;
  [[nodiscard]] std::optional<FeatureId> named_feature(const Figure& figure) const;
  /// What it covers, if it is an area or a closed line and no kind is named for it.
  [[nodiscard]] Cover cover(const Figure& figure) const;
  /// How it is drawn as a line, if it is.
  [[nodiscard]] std::optional<FeatureStyle> style(const Figure& figure) const;

  void omit(Omission why, const Figure& figure);
  /// Throws BadInput if a stage would take more than some seconds. A unit is roughly a nanosecond.
  void afford(double work) const;
};

/// The parts of a curve that lie within the box.
std::vector<Curve> clipped(const Curve& curve, Box box);
double length(const Curve& curve);
/// Of a ring, in the board's units.
double area(const Curve& ring);
/// A point well inside the part of an area that is on the board; failing that, one of its outline.
Point inside(const Draft& draft, const Figure& figure);

// In the order in which they run.

/// The sea, areas and buildings.
void cover_ground(Draft& draft);
/// Waterways, walls, roads and their crossings.
void draw_lines(Draft& draft);
void place_names(Draft& draft);

}  // namespace setpiece::geography
