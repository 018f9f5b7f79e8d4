// Rules 3.1 and 4: where a unit can move or charge. A path depends on facing, so the search is over hexes and
// corners together.
#pragma once

#include "board/paths.hpp"
#include "rules/corps/position.hpp"

namespace setpiece::corps {

enum class Pace : std::uint8_t { Tactical, March, Retreat };

/// Of its own moves.
Pace pace_of(const Position& at, UnitId id);
/// In hexes.
int allowance(const Position& at, UnitId id, Pace pace);

/// Rule 4.2: the parts of whole_move that hexes take a unit at one pace.
class Gait {
 public:
  Gait(const Position& at, UnitId id, Pace pace);

  [[nodiscard]] int open() const { return open_; }
  /// Of the cheapest step.
  [[nodiscard]] int least() const { return road_; }
  /// Of such ground off the road; 0 if it cannot be entered so.
  [[nodiscard]] int entry(const Ground& ground) const {
    if (!ground.passable || (cavalry_ && !ground.cavalry)) return 0;
    return ground.bad_going ? bad_going_ : open_;
  }
  /// Over the hexside into ground with this entry(); nothing if it cannot.
  [[nodiscard]] std::optional<int> step(Way way, int entry) const {
    if (way.barred || (!way.road && entry == 0)) return std::nullopt;
    return way.road ? road_ : entry + (way.obstacle ? obstacle_ : 0);
  }

 private:
  int open_;
  int road_;
  int bad_going_;
  int obstacle_;
  bool cavalry_;
};

/// For the next hex; nothing if the ground bars it.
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
/// The enemy's hexes in its arc and reach, in order, if it may charge at all.
std::vector<Hex> charge_prospects(const Position& at, UnitId id);
/// Those of them that it can charge.
std::vector<Hex> charge_targets(const Position& at, UnitId id);
/// To the hex from which it makes contact; with `contact`, to that one.
std::optional<Route> charge_route(const Position& at, UnitId id, Hex target, Hex contact = nowhere);
Refusal why_not_charge(const Position& at, UnitId id, Hex target);

}  // namespace setpiece::corps
