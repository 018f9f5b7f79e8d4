// A GeoJSON file, reduced to what a board needs.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "exchange/geography/meaning.hpp"

namespace setpiece::geography {

/// In ten-millionths of a degree, which is about a centimetre.
struct Position {
  static constexpr double to_a_degree = 1e7;
  std::int32_t longitude = 0;
  std::int32_t latitude = 0;
  friend constexpr auto operator<=>(Position, Position) = default;
};

/// Some points, a line, or a ring. It is never empty.
struct Run {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

enum class Form : std::uint8_t { Points, Line, Area };

/// Points and lines have one run. An area has its outline and then its holes.
struct Figure {
  Form form = Form::Points;
  std::uint32_t first_run = 0;
  std::uint32_t runs = 0;
  std::uint32_t meaning = 0;
};

struct Geodata {
  std::string file;
  std::string title;
  std::string credit;
  std::optional<Box> bbox;  ///< In degrees, x east and y north. Across the antimeridian, max.x is over 180.
  std::vector<Position> positions;
  std::vector<Run> runs;
  std::vector<Figure> figures;
  std::vector<Meaning> meanings{Meaning{}};

  [[nodiscard]] std::span<const Run> runs_of(const Figure& figure) const {
    return std::span(runs).subspan(figure.first_run, figure.runs);
  }
  [[nodiscard]] std::span<const Position> along(Run run) const {
    return std::span(positions).subspan(run.first, run.count);
  }
  [[nodiscard]] std::span<const Position> outline(const Figure& figure) const {
    return along(runs[figure.first_run]);
  }
};

/// It has at least one figure, or a bbox. Throws BadInput.
Geodata read_geojson(std::string bytes, const std::string& file, Faults& warnings);

}  // namespace setpiece::geography
