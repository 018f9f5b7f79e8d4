// Reach, paths and supply lines. The work grows with the hexes visited, not with the board.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "board/board.hpp"

namespace setpiece {

/// The cost, zero or more, of stepping from a hex to the next one; nothing where the way is barred.
/// It is asked only about hexes that the board contains, and may itself search.
using StepCost = std::function<std::optional<int>(Hex from, Direction direction, Hex to)>;
using HexTest = std::function<bool(Hex)>;

inline constexpr int unlimited = std::numeric_limits<int>::max() / 2;

/// The cheapest ways out from one or more starts.
struct Reach {
  struct Stop {
    Hex hex;
    int cost = 0;
    int previous = -1;    ///< The position in `stops` of the hex before; -1 for a start.
    bool may_end = true;  ///< Cleared by rules for hexes that a unit can only pass through.
    friend bool operator==(const Stop&, const Stop&) = default;
  };

  /// Cheapest first, starts included. Ties are broken the same way on every machine.
  std::vector<Stop> stops;

  [[nodiscard]] const Stop* find(Hex hex) const;
  /// From its start to `hex`, both included; empty if it was not reached.
  [[nodiscard]] std::vector<Hex> path_to(Hex hex) const;
  friend bool operator==(const Reach&, const Reach&) = default;
};

/// Every hex within `budget` of a start. Safe to call from several threads.
Reach reach(const Board& board, std::span<const Hex> starts, int budget, const StepCost& cost);

/// The cheapest path to the nearest hex that passes `goal`, both ends included; empty if there is none.
std::vector<Hex> path_to_nearest(const Board& board, Hex start, const StepCost& cost, const HexTest& goal);

}  // namespace setpiece
