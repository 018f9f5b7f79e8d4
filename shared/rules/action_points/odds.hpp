// A shot or an assault explained, with its exact odds. They suppose that whoever may re-roll does so below
// the mean, that no hit is traded, and that the owner gives spare hits to the bases that he values least.
#pragma once

#include "engine/combat.hpp"
#include "rules/action_points/attacks.hpp"

namespace setpiece::action_points {

/// Its odds are of the bases lost, the most first.
CombatSheet sheet_of(const Position& at, const Shot& shot);
/// Its odds are of the assaulter's winning, then of the target's.
CombatSheet sheet_of(const Position& at, const Melee& melee);

/// Whether so many successes, or with a need of 0 so many pips, are below the mean of such dice.
bool below_mean(int dice, int need, int score);

/// In the order in which the owner would have them hit.
Bases by_worth(const Position& at, Bases bases);

}  // namespace setpiece::action_points
