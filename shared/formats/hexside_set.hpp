// Hexsides to be strung into runs, of which a large board has hundreds of thousands.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/board.hpp"

namespace setpiece::formats {

/// For each kind of feature, its hexsides in their canonical form, row by row.
std::vector<std::vector<Hexside>> marked_hexsides(const Board& board);

class HexsideSet {
 public:
  /// Each of the hexsides is named from a hex of the grid.
  HexsideSet(const Grid& grid, std::span<const Hexside> sides);

  /// Removes the hexside, named from either of its hexes, and says whether it was there.
  bool take(Hexside side);
  /// Puts back one that was taken.
  void put(Hexside side);

 private:
  bool exchange(Hexside side, bool present);

  Grid grid_;
  std::vector<std::uint8_t> bits_;  ///< For each hex, a bit a side.
};

}  // namespace setpiece::formats
