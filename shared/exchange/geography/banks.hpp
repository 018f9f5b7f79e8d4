// Following curves closely, and where they truly cross water.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "exchange/geography/draft.hpp"
#include "hex/hex_map.hpp"

namespace setpiece::geography {

/// Visits points along the curve, its own among them, no more than `spacing` apart.
template <class Visit>
void trace(const Curve& curve, double spacing, const Visit& visit) {
  visit(curve.front());
  for (std::size_t leg = 1; leg < curve.size(); ++leg) {
    const Point span = curve[leg] - curve[leg - 1];
    const int parts = static_cast<int>(length(span) / spacing) + 1;
    for (int part = 1; part < parts; ++part) visit(curve[leg - 1] + span * (1.0 * part / parts));
    visit(curve[leg]);
  }
}

/// A hex and its neighbours, whether on the grid or not.
inline std::array<Hex, 7> around(const Grid& grid, Hex hex) {
  std::array<Hex, 7> hexes{hex};
  for (const Direction direction : directions) hexes[1 + index(direction)] = grid.neighbour(hex, direction);
  return hexes;
}

/// The true courses of the water, for telling which bank a place is on.
class Banks {
 public:
  explicit Banks(const Grid& grid) : grid_(grid) {}

  void add(const Curve& curve) {
    constexpr std::size_t most_a_hex = 32;
    Point from = curve.front();
    trace(curve, 0.5, [&](Point to) {
      if (length(to - from) < 0.1 && to != curve.back()) return;
      std::vector<Leg>& legs = legs_[grid_.at(from)];
      if (legs.size() < most_a_hex) legs.push_back({from, to});
      from = to;
    });
  }

  /// The nearest hex whose centre is on the same bank.
  [[nodiscard]] Hex hex_for(Point place) const {
    const Hex own = grid_.at(place);
    std::array<Hex, 7> near = around(grid_, own);
    std::ranges::stable_sort(near, {}, [&](Hex hex) { return length(grid_.centre(hex) - place); });
    for (const Hex hex : near)
      if (crossings(Leg{place, grid_.centre(hex)}) % 2 == 0) return hex;
    return own;
  }

  /// How often the curve crosses water in each hex.
  [[nodiscard]] HexMap<int> crossings(const Curve& curve) const {
    HexMap<int> found;
    Point from = curve.front();
    trace(curve, 0.5, [&](Point to) {
      if (const int count = crossings(Leg{from, to}); count > 0) found[grid_.at(to)] += count;
      from = to;
    });
    return found;
  }

 private:
  struct Leg {
    Point from;
    Point to;

    [[nodiscard]] bool has_on_left(Point point) const {
      return (to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x);
    }
    [[nodiscard]] bool parts(const Leg& other) const {
      return has_on_left(other.from) != has_on_left(other.to);
    }
  };

  /// Of a walk no longer than a hex.
  [[nodiscard]] int crossings(const Leg& walk) const {
    int count = 0;
    for (const Hex hex : around(grid_, grid_.at((walk.from + walk.to) * 0.5))) {
      const std::vector<Leg>* legs = legs_.find(hex);
      if (legs == nullptr) continue;
      for (const Leg& leg : *legs) count += leg.parts(walk) && walk.parts(leg) ? 1 : 0;
    }
    return count;
  }

  const Grid& grid_;
  HexMap<std::vector<Leg>> legs_;
};

}  // namespace setpiece::geography
