// From a relief to levels and hills.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "exchange/geography/frame.hpp"
#include "exchange/geography/palette.hpp"
#include "exchange/geography/relief.hpp"
#include "xml/text.hpp"
#include "xml/words.hpp"

namespace setpiece::geography {
namespace {

/// A value for each hex; not a number where there is none.
using Layer = std::vector<float>;

constexpr std::string_view notes_lead = "Heights: ";
constexpr int usual_top = 6;
constexpr int valley_reach = 4;  ///< Ground is a hill if it is a level above any within so many hexes.
constexpr double steep_gradient = 0.35;
constexpr double steep_levels = 2.5;

struct Mean {
  double sum = 0;
  double weight = 0;

  void add(double value, double by = 1) {
    if (std::isnan(value)) return;
    sum += value * by;
    weight += by;
  }
  [[nodiscard]] float value() const { return weight > 0 ? static_cast<float>(sum / weight) : NAN; }
};

class Sampler {
 public:
  Sampler(const Relief::Parts& relief, Box place)
      : relief_(relief), place_(place), cell_{place.width() / relief.columns, place.height() / relief.rows} {}

  /// The mean of the cells in the hex or, where they are few, of a smooth surface through them.
  [[nodiscard]] float mean(const Grid& grid, Hex hex) const {
    const Point centre = grid.centre(hex);
    Mean mean;
    if (std::max(cell_.x, cell_.y) > 0.5) {
      mean.add(at(centre));
      for (const Point corner : grid.corners(hex)) mean.add(at(centre + (corner - centre) * 0.7));
      return mean.value();
    }
    const auto [left, top] = cell_at(centre - Point{1, 1});
    const auto [right, bottom] = cell_at(centre + Point{1, 1});
    for (int row = top; row <= bottom; ++row)
      for (int column = left; column <= right; ++column)
        if (grid.at(place_.min + Point{(column + 0.5) * cell_.x, (row + 0.5) * cell_.y}) == hex)
          mean.add(value(column, row));
    return mean.value();
  }

 private:
  [[nodiscard]] std::pair<int, int> cell_at(Point point) const {
    return {static_cast<int>(std::clamp((point.x - place_.min.x) / cell_.x, 0.0, relief_.columns - 1.0)),
            static_cast<int>(std::clamp((point.y - place_.min.y) / cell_.y, 0.0, relief_.rows - 1.0))};
  }
  [[nodiscard]] double value(int column, int row) const {
    return relief_.values[static_cast<std::size_t>(std::clamp(row, 0, relief_.rows - 1)) * relief_.columns +
                          std::clamp(column, 0, relief_.columns - 1)];
  }
  [[nodiscard]] double at(Point point) const {
    if (!place_.contains(point)) return NAN;
    const auto [own_column, own_row] = cell_at(point);
    if (std::isnan(value(own_column, own_row))) return NAN;
    const double x = (point.x - place_.min.x) / cell_.x - 0.5;
    const double y = (point.y - place_.min.y) / cell_.y - 0.5;
    const int left = static_cast<int>(std::floor(x));
    const int top = static_cast<int>(std::floor(y));
    Mean mean;
    for (const int row : {top, top + 1})
      for (const int column : {left, left + 1})
        mean.add(value(column, row), (1 - std::abs(x - column)) * (1 - std::abs(y - row)));
    return mean.value();
  }

  const Relief::Parts& relief_;
  Box place_;
  Point cell_;
};

template <class Visit>
void each_neighbour(const Grid& grid, std::size_t at, const Visit& visit) {
  const Hex hex = grid.hex(at);
  for (const Direction direction : directions)
    if (const Hex next = grid.neighbour(hex, direction); grid.contains(next)) visit(grid.index(next));
}

/// Gives each hex without a value that of the nearest with one.
void fill_gaps(const Grid& grid, Layer& layer) {
  std::vector<std::size_t> queue;
  for (std::size_t at = 0; at < layer.size(); ++at)
    if (!std::isnan(layer[at])) queue.push_back(at);
  for (std::size_t done = 0; done < queue.size() && queue.size() < layer.size(); ++done) {
    each_neighbour(grid, queue[done], [&](std::size_t next) {
      if (!std::isnan(layer[next])) return;
      layer[next] = layer[queue[done]];
      queue.push_back(next);
    });
  }
}

Layer measure(const Board& board, const Relief::Parts& relief, Box place, Faults& warnings) {
  const Grid& grid = board.grid();
  const Sampler sampler(relief, place);
  Layer layer(grid.size(), NAN);
  std::size_t known = 0;
  std::size_t beyond = 0;
  std::size_t gaps = 0;
  for (std::size_t at = 0; at < layer.size(); ++at) {
    const Hex hex = grid.hex(at);
    if (!board.contains(hex)) continue;
    layer[at] = sampler.mean(grid, hex);
    if (!std::isnan(layer[at])) {
      ++known;
    } else if (place.contains(grid.centre(hex))) {
      ++gaps;
    } else if (!grown(place, {2, 2}).contains(grid.centre(hex))) {
      // A grid cut to the same box as the features misses the board's ragged rim, which is no fault.
      ++beyond;
    }
  }
  if (known == 0) throw BadInput({relief.file}, "it has no heights for any hex of the board");
  if (beyond > 0)
    warnings.warn({relief.file}, fmt::format("the grid misses {} of the board, which got the nearest height",
                                             counted(beyond, "hex")));
  if (gaps > 0)
    warnings.warn({relief.file},
                  fmt::format("it has no data for {}, which got the nearest height", counted(gaps, "hex")));
  fill_gaps(grid, layer);
  return layer;
}

void check(const Levels& levels, const Relief::Parts& relief) {
  if (levels.top && (*levels.top < 1 || *levels.top > max_height))
    throw BadInput({}, fmt::format("the highest level is from 1 to {}, not {}", max_height, *levels.top));
  if (!levels.metres_a_level) return;
  if (!relief.in_metres)
    throw BadInput(
        {relief.file},
        "an image has shades and not metres, so give the number of levels instead of the metres a level");
  if (const bool sound = *levels.metres_a_level >= 0.01 && *levels.metres_a_level <= 10000; !sound)
    throw BadInput({}, fmt::format("a level is 0.01 to 10000 metres, not {}", *levels.metres_a_level));
}

/// How much of the relief's own unit makes a level.
double step_for(const Levels& levels, bool in_metres, double range, int metres_a_hex) {
  if (levels.metres_a_level) return *levels.metres_a_level;
  if (levels.top || !in_metres) return range > 1e-3 ? range / levels.top.value_or(usual_top) : 1;
  // A wood or a house is one level high, and a level a hex should be a slope that matters.
  constexpr double most_levels = 15;
  const double least = std::max(std::min(metres_a_hex / 20.0, 50.0), range / most_levels);
  for (const double step : {2, 5, 10, 20, 25, 50, 100, 200, 250, 500})
    if (step >= least) return step;
  return std::ceil(least / 1000) * 1000;
}

/// Open ground that stands above its surroundings becomes a hill, since some rules look only at the kind.
void mark_hills(Board& board, const Layer& level, double steep) {
  const Grid& grid = board.grid();
  const std::optional<TerrainId> hill = first_terrain(board, {Pattern::Slope});
  if (!hill) return;
  const TerrainId crest =
      last_of_several(board, Pattern::Slope).value_or(first_terrain(board, {Pattern::Rocks}).value_or(*hill));
  const TerrainId open = open_ground(board);
  Layer floor = level;
  for (int pass = 0; pass < valley_reach; ++pass) {
    const Layer before = floor;
    for (std::size_t at = 0; at < floor.size(); ++at)
      each_neighbour(grid, at, [&](std::size_t next) { floor[at] = std::min(floor[at], before[next]); });
  }
  for (std::size_t at = 0; at < level.size(); ++at) {
    const Hex hex = grid.hex(at);
    if (board.terrain(hex) != open || board.height(hex) == 0 || level[at] - floor[at] < 0.99) continue;
    float drop = 0;
    each_neighbour(grid, at, [&](std::size_t next) { drop = std::max(drop, level[at] - level[next]); });
    board.set_terrain(hex, drop >= steep ? crest : *hill);
  }
}

void replace_note(Board& board, const std::string& note) {
  std::string notes;
  for (const std::string_view paragraph : text::split(board.notes, '\n'))
    if (!paragraph.empty() && !paragraph.starts_with(notes_lead)) notes.append(paragraph).append("\n\n");
  board.notes = notes.append(notes_lead).append(note);
}

}  // namespace

void raise_within(Board& board, const Relief::Parts& relief, Box place, const Levels& levels,
                  Faults& warnings) {
  check(levels, relief);
  if (!relief.doubt.empty()) warnings.warn({relief.file}, relief.doubt);
  const Grid& grid = board.grid();
  Layer layer = measure(board, relief, place, warnings);
  const auto [low, high] = std::ranges::minmax(layer);
  const double step = step_for(levels, relief.in_metres, high - low, board.metres_a_hex);
  const int top = levels.top.value_or(max_height);
  std::size_t capped = 0;
  for (std::size_t at = 0; at < layer.size(); ++at) {
    layer[at] = static_cast<float>((layer[at] - low) / step);
    if (!board.contains(grid.hex(at))) continue;
    const double level = std::round(layer[at]);
    capped += level > top ? 1 : 0;
    board.set_height(grid.hex(at), static_cast<int>(std::min<double>(level, top)));
  }
  if (capped > 0) {
    warnings.warn({relief.file},
                  fmt::format("{} cut down to level {}; {} metres a level would hold all the ground",
                              counted(capped, "hex") + (capped == 1 ? " was" : " were"), top,
                              std::ceil((high - low) / static_cast<float>(top))));
  }
  if (high - low < step / 2)
    warnings.warn({relief.file}, "the ground rises by less than half a level, so the board is flat");
  mark_hills(board, layer, relief.in_metres ? steep_gradient * board.metres_a_hex / step : steep_levels);

  const std::string name = printable(std::filesystem::path(relief.file).filename().string(), 80);
  replace_note(
      board,
      relief.in_metres
          ? fmt::format("from {}, averaged over each hex. Level 0 is at {:.0f} m, and a level is {:.4g} m.",
                        name, low, step)
          : fmt::format("from the shades of {}, averaged over each hex, with the lightest ground highest.",
                        name));
}

void raise(Board& board, const Relief& relief, const Levels& levels, Faults& warnings) {
  const Box bounds = board.grid().bounds(board.grid().all());
  raise_within(board, relief.parts(), bounds, levels, warnings);
  const double stretch = bounds.width() / bounds.height() / relief.parts().aspect;
  if (std::max(stretch, 1 / stretch) > 1.25) {
    warnings.warn({relief.parts().file},
                  fmt::format("it is not the shape of the board, so its hills are drawn {:.1f} times too {}",
                              std::max(stretch, 1 / stretch), stretch > 1 ? "wide" : "tall"));
  }
  board.notes += " They were stretched to fit the board.";
}

}  // namespace setpiece::geography
