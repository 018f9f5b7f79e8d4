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
  };

  /// A charge allows no reform. The search ends early at a hex, other than its own, that passes `enough`.
  Search(const Position& at, UnitId id, bool charging, const HexTest& enough = {});
  /// For a move to one hex. It finds the same ways there, and may leave out any others.
  Search(const Position& at, UnitId id, Hex goal);

  /// Cheapest first.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] Pace pace() const { return pace_; }
  /// To a node.
  [[nodiscard]] Route route(int node) const;
  /// The cheapest node at the hex, and of those the least turned from how it began; -1 if there is none.
  [[nodiscard]] int best(Hex hex) const;

 private:
  struct Cell {
    bool enemy = false;
    bool front = false;
    std::array<int, 6> steps{};  ///< The cost of leaving by each side; 0 until it is known.
    std::array<int, 6> nodes{-1, -1, -1, -1, -1, -1};
    std::array<int, 6> queued{unlimited, unlimited, unlimited, unlimited, unlimited, unlimited};
  };
  Search(const Position& at, UnitId id, bool charging, const HexTest& enough, Hex goal);
  void mark_enemy();
  [[nodiscard]] int cost_of(Hex from, Direction direction, Hex to);
  void offer(Hex hex, Corner facing, int spent, int previous);
  void expand(int place);
  void step(int place, Direction direction, Corner facing, int turns);

  const Position& at_;
  UnitId id_;
  bool charging_;
  Pace pace_;
  bool nimble_;  ///< It turns for nothing.
  Hex goal_;
  int least_step_;
  int budget_ = whole_move;
  bool found_ = false;
  HexMap<Cell> cells_;
  std::vector<Node> nodes_;
  std::vector<Node> queue_;
};

}  // namespace setpiece::corps
