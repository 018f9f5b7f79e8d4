// Rule 7 on the map: who sees whom, and in what cover. Units are taken by value, so that a caller can ask
// about one that is not yet there.
#pragma once

#include "rules/platoon/position.hpp"

namespace setpiece::platoon {

/// Where eyes are.
struct Spot {
  Hex hex;
  bool roof = false;
};

/// The same both ways.
bool in_sight(const Position& at, Spot a, Spot b);
/// That of the target's hex, roof or entrenchment, or of a wall on the side that the fire comes from.
Cover cover_from(const Position& at, Hex from, Spot target);

/// Why the unit can shoot at nothing, wherever it is.
Why cannot_fire(const Position& at, const Unit& firer);
/// It takes no account of sight.
Firing firing_of(const Position& at, const Unit& firer, const Unit& target, bool moving);
Firing blast_of(const Position& at, Weapon weapon, const Unit& target);
/// It has no dice if the target is out of sight or range.
Shot shot_at(const Position& at, const Unit& firer, const Unit& target, bool moving = false);
/// Whether it would have to turn first, which halves its dice.
bool must_turn(const Position& at, const Unit& firer, Hex target);

/// The enemy's heads and aircraft, but for lone men beside a team of their own.
Units exposed(const Position& at, Side of_enemy_to);
/// Those of them that the unit can shoot at.
Units targets(const Position& at, const Unit& firer, bool moving);
/// Rule 7.5: the target, and the teams beside it that share its hits.
Units sharers(const Position& at, const Unit& firer, UnitId target);
/// Rule 12.3: the enemy heads that a stick could reach.
Units dynamite_targets(const Position& at, const Unit& thrower);
/// The hexes beyond the walls and wire round a hex that can be breached.
std::vector<Hex> breachable(const Position& at, Hex from);

/// Rule 9.2. `defenders` are heads.
struct Clash {
  Pool attack;
  Pool defence;
  int attacker_men = 0;
  int defender_men = 0;
};
/// The attacker fights from `from`, with the leaders who are with it now.
Clash clash(const Position& at, UnitId attacker, Hex from, int movement_dice, bool with_working = false);

}  // namespace setpiece::platoon
