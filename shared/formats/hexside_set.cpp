#include "formats/hexside_set.hpp"

#include <algorithm>

namespace setpiece::formats {
namespace {

bool is_bare(const Board& board, Hex hex) {
  const auto bare = [&](int side) { return board.features({hex, directions[side]}).empty(); };
  return bare(0) && bare(1) && bare(2) && bare(3) && bare(4) && bare(5);
}

void gather(const Board& board, Hex hex, std::vector<std::vector<Hexside>>& marked) {
  const Grid& grid = board.grid();
  for (const Direction direction : directions) {
    const FeatureSet features = board.features({hex, direction});
    if (features.empty()) continue;
    if (opposite(direction) < direction && grid.contains(grid.neighbour(hex, direction))) continue;
    for (std::size_t kind = 0; kind < marked.size() && kind < max_feature_kinds; ++kind)
      if (features.has(static_cast<FeatureId>(kind))) marked[kind].push_back({hex, direction});
  }
}

}  // namespace

std::vector<std::vector<Hexside>> marked_hexsides(const Board& board) {
  std::vector<std::vector<Hexside>> marked(board.feature_kinds.size());
  for (int row = 0; row < board.grid().rows; ++row)
    for (int column = 0; column < board.grid().columns; ++column)
      if (!is_bare(board, {column, row})) gather(board, {column, row}, marked);
  return marked;
}

HexsideSet::HexsideSet(const Grid& grid, std::span<const Hexside> sides)
    : grid_(grid), bits_(sides.empty() ? 0 : grid.size()) {
  for (const Hexside side : sides) put(side);
}

void HexsideSet::put(Hexside side) {
  exchange(side, true);
  exchange({grid_.neighbour(side.hex, side.direction), opposite(side.direction)}, true);
}

bool HexsideSet::exchange(Hexside side, bool present) {
  if (bits_.empty() || !grid_.contains(side.hex)) return false;
  std::uint8_t& bits = bits_[grid_.index(side.hex)];
  const unsigned bit = 1U << static_cast<unsigned>(side.direction);
  const bool was = (bits & bit) != 0;
  bits = static_cast<std::uint8_t>(present ? bits | bit : bits & ~bit);
  return was;
}

bool HexsideSet::take(Hexside side) {
  const bool was = exchange(side, false);
  if (!was && grid_.contains(side.hex)) return false;
  return exchange({grid_.neighbour(side.hex, side.direction), opposite(side.direction)}, false) || was;
}

}  // namespace setpiece::formats
