// The cost of the cheapest way to one hex, searched for only as far out as it is asked about.
#pragma once

#include <algorithm>

#include "board/paths.hpp"
#include "hex/hex_map.hpp"

namespace setpiece {

class Distances {
 public:
  /// `a_hex` is what a hex of open ground costs. Beyond the `horizon` the crow's flight will do.
  Distances(Hex goal, int a_hex, int horizon) : goal_(goal), a_hex_(a_hex), horizon_(horizon) {}

  [[nodiscard]] Hex goal() const { return goal_; }

  /// `outwards` is a StepCost for a search from the goal. It must be the same at every call.
  int from(const Board& board, Hex hex, const auto& outwards) {
    while (true) {
      if (const int* cost = costs_.find(hex)) return *cost;
      const int direct = a_hex_ * board.grid().distance(hex, goal_);
      if (searched_ == horizon_) return horizon_ + direct;
      searched_ = std::min(2 * std::max(searched_, direct + 4 * a_hex_), horizon_);
      const Reach found = reach(board, {&goal_, 1}, searched_, outwards);
      costs_ = HexMap<int>(found.stops.size());
      for (const Reach::Stop& stop : found.stops) costs_[stop.hex] = stop.cost;
    }
  }

 private:
  Hex goal_;
  int a_hex_;
  int horizon_;
  int searched_ = 0;
  HexMap<int> costs_;
};

}  // namespace setpiece
