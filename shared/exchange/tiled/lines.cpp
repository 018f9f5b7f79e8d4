#include "exchange/tiled/lines.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include "formats/hexside_set.hpp"
#include "hex/snap.hpp"

namespace setpiece::tiled {
namespace {

double gap(Point a, Point b) {
  const Point apart = a - b;
  return std::sqrt(apart.x * apart.x + apart.y * apart.y);
}

Hexside from_beyond(const Grid& grid, Hexside side) {
  return {grid.neighbour(side.hex, side.direction), opposite(side.direction)};
}

Point start_of(const Grid& grid, Hexside side) {
  return grid.corners(side.hex)[index(side.direction)];
}

Point end_of(const Grid& grid, Hexside side) {
  return start_of(grid, {side.hex, turned(side.direction, 1)});
}

Point centre_beyond(const Grid& grid, Hexside side) {
  return grid.centre(grid.neighbour(side.hex, side.direction));
}

/// Strings hexsides into lines, and rubs each out as it goes.
class Tracer {
 public:
  Tracer(const Grid& grid, std::span<const Hexside> sides, Course course)
      : left_(grid, sides), grid_(grid), course_(course) {}

  void trace_from(Hexside seed, std::vector<Line>& lines) {
    if (left_.take(seed)) lines.push_back(line_through(seed));
  }

 private:
  std::optional<Hexside> take_next(Hexside side) {
    if (course_ == Course::Along) {
      const Direction next = turned(side.direction, 1);
      for (const Hexside way :
           {Hexside{side.hex, next}, Hexside{grid_.neighbour(side.hex, next), turned(side.direction, -1)}})
        if (left_.take(way)) return way;
      return std::nullopt;
    }
    for (const int turn : {0, 1, -1, 2, -2}) {
      const Hexside way{grid_.neighbour(side.hex, side.direction), turned(side.direction, turn)};
      if (left_.take(way)) return way;
    }
    return std::nullopt;
  }

  void follow(std::optional<Hexside> side, Line& line) {
    for (; side; side = take_next(*side))
      line.push_back(course_ == Course::Along ? end_of(grid_, *side) : centre_beyond(grid_, *side));
  }

  Line line_through(Hexside seed) {
    if (course_ == Course::Crossing) {
      const Point from = grid_.centre(seed.hex);
      const Point across = centre_beyond(grid_, seed) - from;
      return {from + across * 0.25, from + across * 0.75};
    }
    Line line;
    follow(from_beyond(grid_, seed), line);
    std::ranges::reverse(line);
    follow(seed, line);
    return line;
  }

  formats::HexsideSet left_;
  Grid grid_;
  Course course_;
};

Direction nearest_side(const std::array<Point, 6>& corners, Point point) {
  Direction nearest{};
  double least = std::numeric_limits<double>::max();
  for (int side = 0; side < 6; ++side) {
    const Point apart = (corners[side] + corners[side < 5 ? side + 1 : 0]) * 0.5 - point;
    const double squared = apart.x * apart.x + apart.y * apart.y;
    nearest = squared < least ? directions[side] : nearest;
    least = std::min(least, squared);
  }
  return nearest;
}

/// The hexside that one leg of a line plainly stands for. Snapping would smooth away sharp bends.
std::optional<Hexside> plain_side(const Grid& grid, Course course, Point from, Point to) {
  constexpr double near = 0.3;
  if (course != Course::Through) {
    const Point middle = (from + to) * 0.5;
    const Hex hex = grid.at(middle);
    const std::array<Point, 6> corners = grid.corners(hex);
    const Hexside side{hex, nearest_side(corners, middle)};
    const Point start = corners[index(side.direction)];
    const Point end = corners[index(turned(side.direction, 1))];
    if (std::max(gap(start, from), gap(end, to)) < near || std::max(gap(start, to), gap(end, from)) < near)
      return side;
    if (course == Course::Along) return std::nullopt;
  }
  const Hex first = grid.at(from);
  const Hex second = grid.at(to);
  const auto direction = grid.direction(first, second);
  const bool centred = std::max(gap(grid.centre(first), from), gap(grid.centre(second), to)) < near;
  if (!direction || (course == Course::Through && !centred)) return std::nullopt;
  return Hexside{first, *direction};
}

}  // namespace

std::vector<std::vector<Line>> feature_lines(const Board& board) {
  const std::vector<std::vector<Hexside>> marked = formats::marked_hexsides(board);
  std::vector<std::vector<Line>> lines(marked.size());
  for (std::size_t kind = 0; kind < marked.size(); ++kind) {
    Tracer tracer(board.grid(), marked[kind], course(board.feature_kinds[kind].style));
    for (const Hexside seed : marked[kind]) tracer.trace_from(seed, lines[kind]);
  }
  return lines;
}

std::vector<Hexside> hexsides_of(const Grid& grid, Course course, std::span<const Point> line,
                                 double& length_left) {
  if (line.size() == 1) {
    const Hex hex = grid.at(line.front());
    return {{hex, nearest_side(grid.corners(hex), line.front())}};
  }
  std::vector<Hexside> sides;
  sides.reserve(line.size());
  const auto snap = [&](std::span<const Point> stretch) {
    for (std::size_t at = 1; at < stretch.size(); ++at) length_left -= gap(stretch[at - 1], stretch[at]);
    if (stretch.size() < 2 || length_left < 0) return;
    const std::vector<Hexside> snapped = course == Course::Along
                                             ? snap_to_hexsides(grid, stretch)
                                             : sides_crossed(grid, snap_to_hexes(grid, stretch));
    sides.insert(sides.end(), snapped.begin(), snapped.end());
  };
  std::size_t loose = 0;
  for (std::size_t at = 1; at < line.size(); ++at) {
    const auto side = plain_side(grid, course, line[at - 1], line[at]);
    if (!side) continue;
    snap(line.subspan(loose, at - loose));
    sides.push_back(*side);
    loose = at;
  }
  snap(line.subspan(loose));
  return sides;
}

std::vector<Line> outlines(const Grid& grid, const std::vector<Hex>& hexes) {
  std::vector<Hex> sorted = hexes;
  std::ranges::sort(sorted);
  const auto inside = [&](Hex hex) { return std::ranges::binary_search(sorted, hex); };
  std::set<Hexside> border;
  for (const Hex hex : sorted)
    for (const Direction direction : directions)
      if (!inside(grid.neighbour(hex, direction))) border.insert({hex, direction});
  std::vector<Line> loops;
  while (!border.empty()) {
    Line& loop = loops.emplace_back();
    for (Hexside side = *border.begin(); border.erase(side) > 0;) {
      loop.push_back(start_of(grid, side));
      const Direction next = turned(side.direction, 1);
      const Hex ahead = grid.neighbour(side.hex, next);
      side = inside(ahead) ? Hexside{ahead, turned(side.direction, -1)} : Hexside{side.hex, next};
    }
  }
  return loops;
}

std::vector<Hex> enclosed(const Grid& grid, const std::vector<Line>& loops, long long& work_left) {
  // Centres lie on straight files, which are columns of flat hexes or rows of pointy ones.
  const bool flat = grid.orientation == Orientation::Flat;
  const int files = flat ? grid.columns : grid.rows;
  const auto filed = [&](Point p) { return flat ? Point{p.x / 1.5, p.y} : Point{p.y / 1.5, p.x}; };
  const auto hex_at = [&](int file, int along) { return flat ? Hex{file, along} : Hex{along, file}; };
  const auto above = [](double value, int most) {
    return std::clamp(static_cast<int>(std::ceil(value)), 0, most);
  };

  std::vector<std::pair<int, double>> crossings;
  for (const Line& loop : loops) {
    for (std::size_t at = 0; at < loop.size() && work_left >= 0; ++at) {
      const Point from = filed(loop[at]);
      const Point to = filed(loop[(at + 1) % loop.size()]);
      const int end = above(std::max(from.x, to.x), files);
      for (int file = above(std::min(from.x, to.x), files); file < end; ++file, --work_left)
        crossings.emplace_back(file, std::lerp(from.y, to.y, (file - from.x) / (to.x - from.x)));
    }
  }
  std::ranges::sort(crossings);
  std::vector<Hex> hexes;
  for (std::size_t at = 1; at < crossings.size() && work_left >= 0; at += 2) {
    const int file = crossings[at].first;
    const auto first_after = [&](double place) {
      return above((place - filed(grid.centre(hex_at(file, 0))).y) / std::numbers::sqrt3,
                   flat ? grid.rows : grid.columns);
    };
    const int end = first_after(crossings[at].second);
    for (int along = first_after(crossings[at - 1].second); along < end; ++along, --work_left)
      hexes.push_back(hex_at(file, along));
  }
  std::ranges::sort(hexes);
  return hexes;
}

}  // namespace setpiece::tiled
