// Rules 3.1 and 4: where a unit can move or charge. A path depends on facing, so the search is over hexes and
// corners together.
#pragma once

#include "board/paths.hpp"
#include "rules/corps/position.hpp"

namespace setpiece::corps {

enum class Pace : std::uint8_t { Tactical, March, Retreat };

/// In hexes.
int allowance(const Position& at, UnitId id, Pace pace);
/// Rule 4.2: the part of whole_move that the next hex takes; nothing if the ground bars it.
std::optional<int> step_cost(const Position& at, UnitId id, Pace pace, Hex from, Direction direction);
/// The shape that it takes to move: a square becomes a column, and guns limber.
Shape moving_shape(const Position& at, UnitId id);

struct Route {
  std::vector<Hex> path;  ///< Both ends included.
  Corner facing{};
  int spent = 0;         ///< In all this turn, once it is there.
  int free_facings = 0;  ///< A bit for each Corner that it could as cheaply have ended with.
  bool halted = false;
};

/// Why it cannot move at all.
Why bar_move(const Position& at, UnitId id);
bool can_move(const Position& at, UnitId id);
/// Costs are in hexes of its allowance, rounded up.
Reach move_reach(const Position& at, UnitId id);
std::optional<Route> move_route(const Position& at, UnitId id, Hex to);
/// For a hex that move_route() has no way to.
Refusal why_not_move(const Position& at, UnitId id, Hex to);

Why bar_charge(const Position& at, UnitId id);
/// The enemy's hexes that it can charge, in order.
std::vector<Hex> charge_targets(const Position& at, UnitId id);
/// To the hex from which it makes contact; with `contact`, to that one.
std::optional<Route> charge_route(const Position& at, UnitId id, Hex target, Hex contact = nowhere);
Refusal why_not_charge(const Position& at, UnitId id, Hex target);

}  // namespace setpiece::corps
