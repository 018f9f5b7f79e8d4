// The cheapest ways for one unit to each hex and facing within its move.
#pragma once

#include <functional>

#include "rules/corps/movement.hpp"

namespace setpiece::corps {

class Search {
 public:
  struct Node {
    Hex hex;
    Corner facing{};
    int spent = 0;
    int previous = -1;
    int cell = 0;  ///< The same for the nodes of one hex, and less than cells().
  };

  /// For a move. It ends early at a hex, other than its own, that passes `enough`.
  Search(const Position& at, UnitId id, const HexTest& enough = {});
  /// For a move or a charge to one hex, with no more spent in all than `budget`. It finds the same ways
  /// there, and may leave out any others. A charge allows no reform.
  Search(const Position& at, UnitId id, bool charging, Hex goal, int budget);

  /// Cheapest first.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] int cells() const { return count(cells_); }
  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] Pace pace() const { return pace_; }
  /// To a node.
  [[nodiscard]] Route route(int node) const;
  /// The cheapest node at the hex, and of those the least turned from how it began; -1 if there is none.
  [[nodiscard]] int best(Hex hex) const;

 private:
  /// A hex that the search has met.
  struct Cell {
    Hex hex;
    int place = 0;      ///< In `window_`.
    int entry = 0;      ///< Gait::entry.
    int remaining = 0;  ///< The least that it could cost from here to the goal.
    bool closed = false;
    bool front = false;
    bool reached = false;
    std::array<int, 6> steps{};          ///< The cost of leaving by each side; 0 until it is known.
    std::array<std::int16_t, 6> next{};  ///< The cell there, once the cost is known.
    std::array<int, 6> nodes{-1, -1, -1, -1, -1, -1};
    std::array<int, 6> queued{unlimited, unlimited, unlimited, unlimited, unlimited, unlimited};
  };
  /// A way that waits to become a node: what it spends, its previous node, its hex and its facing, in one
  /// number. That is a total order, so every machine finds the same paths.
  using Offer = std::uint64_t;

  Search(const Position& at, UnitId id, bool charging, const HexTest& enough, Hex goal, int budget);
  [[nodiscard]] int place_of(Hex hex) const;
  [[nodiscard]] Hex neighbour(Hex hex, Direction direction) const;
  std::int16_t cell_of(Hex hex);
  std::int16_t add_cell(Hex hex);
  void mark_enemy();
  void take_cheapest(std::vector<Offer>& batch);
  bool settle(Offer way, const HexTest& enough);
  void find_step(int from, Direction direction);
  void offer(Cell& cell, Corner facing, int spent, int previous);
  void expand(int place, bool first);
  template <bool turns>
  void step(int place, Direction direction, Corner facing);

  const Position& at_;
  UnitId id_;
  bool charging_;
  Pace pace_;
  Gait gait_;
  bool nimble_;  ///< It turns for nothing.
  Hex start_;
  Hex goal_;
  int radius_;  ///< No move goes further.
  int budget_;
  bool found_ = false;
  /// The columns and rows to each neighbour, for a hex in an even or an odd line of the grid.
  std::array<std::array<Hex, 6>, 2> strides_;
  bool flat_;
  std::vector<Hex> shunned_;  ///< The enemy that a march must keep away from.
  /// The cell of each hex within the radius, or -1, in the order of hexes.
  std::vector<std::int16_t> window_;
  std::vector<Cell> cells_;
  std::vector<Node> nodes_;
  std::vector<Offer> queue_;
};

}  // namespace setpiece::corps
