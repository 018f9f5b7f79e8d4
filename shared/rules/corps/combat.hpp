// Rules 5 and 6: fire and melee as they stand on the map.
#pragma once

#include "rules/corps/position.hpp"

namespace setpiece::corps {

/// Why it cannot fire at all.
Why bar_fire(const Position& at, UnitId id);
/// Why it cannot fire at the enemy in this hex.
Why bar_shot(const Position& at, UnitId id, Hex to);
/// The enemy units that it can fire at.
Units fire_targets(const Position& at, UnitId id);
/// The one that it fires at unless told otherwise: those who charge first, then where it would do most.
std::optional<UnitId> usual_target(const Position& at, UnitId id);
FireCase fire_case(const Position& at, UnitId firer, UnitId target);
CombatSheet fire_sheet(const Position& at, UnitId firer, UnitId target);

/// The hexes that have been charged and not yet fought over, in order.
std::vector<Hex> melee_hexes(const Position& at);
/// Those who have charged the hex, the one that leads first.
Units melee_attackers(const Position& at, Hex hex);
MeleeCase melee_case(const Position& at, Hex hex);
CombatSheet melee_sheet(const Position& at, Hex hex);

/// Rule 3.3: whether cavalry has declared a charge on it, and it could answer with a square.
bool may_form_square(const Position& at, UnitId id);
int square_need(const Position& at, UnitId id);

OrderCase order_case(const Position& at, CorpsId id, Task task);

}  // namespace setpiece::corps
