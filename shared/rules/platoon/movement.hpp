// Rules 5.2 and 6: where a unit can deploy, where it can go, and how far the dice take it.
#pragma once

#include "board/paths.hpp"
#include "rules/platoon/position.hpp"

namespace setpiece::platoon {

using Path = std::vector<Hex>;

/// A unit about to move.
struct March {
  UnitId unit{};
  Pace pace{};
  Units party;  ///< Those who go with it.
};

Why cannot_move(const Position& at, UnitId id);
bool has_pace(const Position& at, UnitId id, Pace pace);
int movement_dice(const Position& at, UnitId id, Pace pace);
/// The leaders who would go with a team, or the passengers of a motorcar.
Units escorts(const Position& at, UnitId id);
bool can_assault(const Position& at, UnitId id);

/// As far as the best throw would take it. A stop's cost is its number of hexes.
Reach reach_of(const Position& at, const March& march);
/// Whether that reach has a hex to end in; much quicker.
bool has_somewhere_to_go(const Position& at, const March& march);
/// Why a hex is not in that reach.
Refusal why_out_of_reach(const Position& at, const March& march, Hex hex);
/// In thousandths, the chance of going the whole of a path that starts at the unit's hex.
int arrival_chance(const Position& at, const March& march, const Path& path);
/// The part of the path that a throw covers.
Path covered_by(const Position& at, const March& march, Path path, const Roll& roll);
/// The part that can still be gone as things stand: up to the first enemy, and ending where there is room.
Path clipped(const Position& at, const March& march, Path path);
bool has_room(const Position& at, const March& march, Hex hex);

/// Rules 8.3 and 9.3: homeward and away from the enemy. Only its own hex if there is no way.
Path line_of_flight(const Position& at, UnitId id, int hexes);
/// Rule 14.2: the longest move towards the nearest enemy.
Path line_of_advance(const Position& at, const March& march);

/// Sorted.
std::vector<Hex> deployment_hexes(const Position& at, UnitId id, bool mounted);

}  // namespace setpiece::platoon
