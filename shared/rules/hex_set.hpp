// A set of a grid's hexes that never changes once it is filled, for rules to ask about in their inner loops.
#pragma once

#include <vector>

#include "hex/grid.hpp"

namespace setpiece {

class HexSet {
 public:
  explicit HexSet(const Grid& grid) : grid_(grid), bits_(grid.size()) {}

  /// A hex beyond the grid is ignored.
  void add(Hex hex) {
    if (grid_.contains(hex)) bits_[grid_.index(hex)] = true;
  }
  /// Needs a hex of the grid.
  [[nodiscard]] bool has(Hex hex) const { return bits_[grid_.index(hex)]; }

 private:
  Grid grid_;
  std::vector<bool> bits_;
};

}  // namespace setpiece
