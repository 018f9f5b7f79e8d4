// Rule 4: where bases can go, and what it costs them.
#pragma once

#include "board/paths.hpp"
#include "engine/options.hpp"
#include "rules/action_points/position.hpp"

namespace setpiece::action_points {

/// The ground that one step crosses, from a hex in play to the next.
struct Crossing {
  Crossing(const Position& at, Hex hex, Direction direction)
      : Crossing(at, at.setup.ground(hex), hex, direction, at.setup.grid().neighbour(hex, direction)) {}
  /// For a search, which knows more already.
  Crossing(const Position& at, const Ground& here, Hex hex, Direction direction, Hex next)
      : from(&here),
        to(at.setup.scenario->in_play(next) ? &at.setup.ground(next) : nullptr),
        way(at.setup.way(hex, direction)),
        on_fire(!at.state.fires.empty() && has(at.state.fires, next)) {}

  const Ground* from;
  const Ground* to = nullptr;  ///< Null if that is not in play.
  Way way;
  bool on_fire = false;

  /// Why it is closed to such a base; empty if it is not.
  [[nodiscard]] std::string_view bar(const Position& at, const Base& base) const;
  /// Rule 4.1: which row of the cost table it pays.
  [[nodiscard]] Deed leaving(Kind kind) const;
  /// Rule 4.4: a gallop is from open ground to open ground.
  [[nodiscard]] bool gallops() const {
    return !from->scenery() && !way.obstacle && to != nullptr && !to->scenery();
  }
  /// Takes its cost from the purse. Changes nothing, and says no, if that cannot pay.
  bool pay(const Position& at, Base& purse) const;
};

inline std::string_view ground_bar(const Position& at, const Base& base, Hex from, Direction direction) {
  return Crossing(at, from, direction).bar(at, base);
}
/// Whether the ground of this hex would hold the base, however it came there.
bool can_stand(const Position& at, const Base& base, Hex hex);
/// Rule 1.4: how much of a hex's limit they take up.
int bulk(const Position& at, const Bases& bases);
inline int bulk(const Position& at, Kind kind) {
  return is_vehicle(kind) ? at.numbers.vehicle_room : 1;
}
/// Whether they may join whoever is in the hex.
bool has_room(const Position& at, const Bases& bases, Hex hex);
/// The same, if that is not the enemy.
bool may_enter(const Position& at, const Bases& bases, Hex hex);

/// Rule 4.3: what the die must show for passengers to leave the hex.
int ride_need(const Position& at, Hex from, Direction direction);

/// Whether these bases, which are in one hex, could go together to any next hex.
bool can_move(const Position& at, const Bases& bases);
/// The same, for one that has anything left to spend.
bool can_step(const Position& at, BaseId id);
bool can_each_step(const Position& at, const Bases& bases);

/// Why they cannot go there, for a hex outside their reach.
Refusal why_not_reach(const Position& at, const Bases& bases, Hex hex);

// reach.cpp
/// Where all of these bases, which are in one hex, can go together.
Reach reach_of(const Position& at, const Bases& bases);
/// Rule 10.1.
Reach general_reach(const Position& at, BaseId general, int hexes);

}  // namespace setpiece::action_points
