#include "formats/board_runs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/hexside_set.hpp"
#include "formats/prose.hpp"
#include "formats/tokens.hpp"
#include "formats/values.hpp"
#include "xml/limits.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

/// Each hexside is named from the hex that the run has on its right hand (a river) or is leaving (a road).
using Run = std::vector<Hexside>;

Hexside from_beyond(Hexside side, const Grid& grid) {
  return {grid.neighbour(side.hex, side.direction), opposite(side.direction)};
}

// A run may be too long to hold, so these hand each hexside to `visit` as it is read.

void parse_sides_of_hex(xml::Reader& reader, const Grid& grid, std::string_view word, const auto& visit) {
  const std::size_t colon = word.find(':');
  const auto hex = grid.parse(word.substr(0, colon));
  if (!hex || colon == std::string_view::npos || word.rfind(':') != colon) {
    return reader.error(fmt::format("<hexsides> lists {}; expected {}, a colon and its sides, with no spaces",
                                    text::quote(word), expected_hex(grid)));
  }
  for (std::size_t start = colon + 1, end = 0; start <= word.size(); start = end + 1) {
    end = std::min(word.find(',', start), word.size());
    const auto direction = grid.parse_direction(word.substr(start, end - start));
    if (!direction) {
      return reader.error(fmt::format("<hexsides> lists {}, but the sides of a hex are {}", text::quote(word),
                                      expected_facing(grid)));
    }
    visit(Hexside{*hex, *direction});
  }
}

void parse_hexes(xml::Reader& reader, const Grid& grid, const auto& visit) {
  const std::vector<Hex> hexes = read_hexes(reader, grid);
  if (hexes.size() == 1) reader.error("<hexes> needs at least two hexes to run between");
  for (std::size_t at = 1; at < hexes.size(); ++at) {
    if (const auto direction = grid.direction(hexes[at - 1], hexes[at])) {
      visit(Hexside{hexes[at - 1], *direction});
    } else if (!xml::is_hopeless(reader.faults())) {
      reader.error(fmt::format("<hexes> goes from {} to {}, which do not touch", grid.label(hexes[at - 1]),
                               grid.label(hexes[at])));
    }
  }
}

void parse_run(xml::Reader& reader, const Grid& grid, const auto& visit) {
  if (reader.element().name == "hexes") return parse_hexes(reader, grid, visit);
  each_token(reader.content(), [&](std::string_view word) {
    if (!xml::is_hopeless(reader.faults())) parse_sides_of_hex(reader, grid, word, visit);
  });
}

// A run is kept under its name and text, so that it can be told whether it still holds.
std::string key_of(const xml::Element& run) {
  return run.name + ' ' + one_line(run.text);
}

xml::Element run_of(const std::string& key) {
  const std::size_t space = key.find(' ');
  return {.name = key.substr(0, space), .text = key.substr(space + 1), .flowing = true};
}

/// Strings loose hexsides into runs.
class Tracer {
 public:
  Tracer(const Grid& grid, HexsideSet& left, Course course) : grid_(grid), left_(left), course_(course) {}

  /// The seed has been taken already.
  xml::Element through(Hexside seed) {
    if (course_ == Course::Through && !is_inland(seed)) return as_hexsides({seed});
    const Run ahead = follow(seed);
    Run run = follow(from_beyond(seed, grid_));
    std::ranges::reverse(run);
    for (Hexside& side : run) side = from_beyond(side, grid_);
    run.push_back(seed);
    run.insert(run.end(), ahead.begin(), ahead.end());
    return course_ == Course::Through ? as_hexes(run) : as_hexsides(run);
  }

 private:
  [[nodiscard]] bool is_inland(Hexside side) const {
    return grid_.contains(side.hex) && grid_.contains(grid_.neighbour(side.hex, side.direction));
  }

  std::optional<Hexside> take_next(Hexside side) {
    if (course_ != Course::Through) {
      const Direction next_side = turned(side.direction, 1);
      for (const Hexside way : {Hexside{side.hex, next_side},
                                Hexside{grid_.neighbour(side.hex, next_side), turned(side.direction, -1)}})
        if (left_.take(way)) return way;
      return std::nullopt;
    }
    const Hex next = grid_.neighbour(side.hex, side.direction);
    for (const int turn : {0, 1, -1, 2, -2}) {
      const Hexside way{next, turned(side.direction, turn)};
      if (is_inland(way) && left_.take(way)) return way;
    }
    return std::nullopt;
  }

  Run follow(Hexside from) {
    Run run;
    for (auto way = take_next(from); way; way = take_next(*way)) run.push_back(*way);
    return run;
  }

  [[nodiscard]] xml::Element as_hexes(const Run& run) const {
    std::vector<Hex> hexes{run.front().hex};
    for (const Hexside side : run) hexes.push_back(grid_.neighbour(side.hex, side.direction));
    return {.name = "hexes", .text = hexes_text(hexes, grid_), .flowing = true};
  }

  [[nodiscard]] xml::Element as_hexsides(const Run& run) const {
    std::string words;
    Hex last = nowhere;
    for (const Hexside each : run) {
      const Hexside side = grid_.contains(each.hex) ? each : from_beyond(each, grid_);
      if (!words.empty()) words += side.hex == last ? ',' : ' ';
      if (side.hex != last) words.append(grid_.label(side.hex)).push_back(':');
      words += grid_.name(side.direction);
      last = side.hex;
    }
    return {.name = "hexsides", .text = words, .flowing = true};
  }

  const Grid& grid_;
  HexsideSet& left_;
  Course course_;
};

}  // namespace

void read_runs(std::vector<xml::Reader>& runs, Board& board, FeatureId feature, xml::Source& source) {
  source.parts.reserve(runs.size());
  for (xml::Reader& run : runs) {
    parse_run(run, board.grid(), [&](Hexside side) { board.set_feature(side, feature); });
    source.keep(key_of(run.element()), run.finish());
  }
}

void move_runs(xml::Source& source, const Grid& from, const Grid& to, Hex shift) {
  for (xml::Source& kept : source.parts) {
    xml::Element run = run_of(kept.key);
    std::string moved;
    for (const std::string_view word : tokens(run.text)) {
      const std::string_view label = word.substr(0, word.find(':'));
      const Hex old = from.parse(label).value_or(nowhere);
      const Hex hex{old.column + shift.column, old.row + shift.row};
      if (to.contains(hex)) moved.append(to.label(hex)).append(word.substr(label.size())).append(" ");
    }
    // One that is cut away never holds again, but stays for the sake of its comments.
    run.text = moved.empty() ? "gone" : moved;
    kept.key = key_of(run);
  }
}

void write_runs(xml::Writer& writer, const Board& board, FeatureId feature, std::vector<Hexside> marked) {
  const FeatureKind& kind = board.feature_kinds[static_cast<std::size_t>(feature)];
  HexsideSet loose(board.grid(), marked);
  std::size_t left = marked.size();
  Run taken;
  for (const xml::Source& kept : kind.source.parts) {
    xml::Element element = run_of(kept.key);
    Faults faults;
    xml::Reader reader(element, faults);
    bool holds = true;
    taken.clear();
    parse_run(reader, board.grid(), [&](Hexside side) {
      holds = holds && board.features(side).has(feature);
      if (holds && loose.take(side)) taken.push_back(side);
    });
    if (faults.has_errors() || !holds) {
      for (const Hexside side : taken) loose.put(side);
      continue;
    }
    left -= taken.size();
    writer.add(xml::Writer(std::move(element), writer.part(kept.key)).finish());
  }
  if (left == 0) return;
  // They come row by row, and runs begin column by column.
  std::ranges::stable_sort(marked, {}, [](Hexside side) { return side.hex.column; });
  Tracer tracer(board.grid(), loose, course(kind.style));
  for (const Hexside seed : marked)
    if (loose.take(seed)) writer.add(tracer.through(seed));
}

}  // namespace setpiece::formats
