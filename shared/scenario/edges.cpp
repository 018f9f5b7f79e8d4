#include "scenario/edges.hpp"

#include <cstdlib>

namespace setpiece {

Field edge_field() {
  return Field::choice("edge", {"by-position", "north", "east", "south", "west"},
                       "Its home edge; unless it says, the one behind it as it faces the enemy");
}

Edge home_edge(const Scenario& scenario, Side side) {
  if (const int named = value_of({edge_field()}, scenario.sides[side].fields, "edge"); named != 0)
    return static_cast<Edge>(named - 1);
  PerSide<std::int64_t> columns;
  PerSide<std::int64_t> rows;
  PerSide<std::int64_t> placed;
  for (const Placement& unit : scenario.units) {
    if (unit.hex == nowhere) continue;
    columns[unit.side] += unit.hex.column;
    rows[unit.side] += unit.hex.row;
    ++placed[unit.side];
  }
  // From the middle of the enemy to the middle of this side, without dividing.
  const Side other = enemy(side);
  const std::int64_t east = columns[side] * placed[other] - columns[other] * placed[side];
  const std::int64_t south = rows[side] * placed[other] - rows[other] * placed[side];
  if (east == 0 && south == 0) return side == Side::First ? Edge::West : Edge::East;
  if (std::abs(east) >= std::abs(south)) return east > 0 ? Edge::East : Edge::West;
  return south > 0 ? Edge::South : Edge::North;
}

std::vector<Hex> edge_hexes(const Scenario& scenario, Edge edge) {
  const HexRect area = scenario.play_area();
  const bool upright = edge == Edge::East || edge == Edge::West;
  const int along = upright ? area.rows() : area.columns();
  const int deep = upright ? area.columns() : area.rows();
  std::vector<Hex> hexes;
  for (int line = 0; line < along; ++line) {
    for (int depth = 0; depth < deep; ++depth) {
      const int in = edge == Edge::North || edge == Edge::West ? depth : deep - 1 - depth;
      const Hex hex{area.first.column + (upright ? in : line), area.first.row + (upright ? line : in)};
      if (!scenario.in_play(hex)) continue;
      hexes.push_back(hex);
      break;
    }
  }
  return hexes;
}

}  // namespace setpiece
