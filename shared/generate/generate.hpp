// New scenarios for any rule set: blank ones, and whole battles from a seed.
#pragma once

#include <cstdint>
#include <string>

#include "engine/rule_set.hpp"

namespace setpiece::generate {

inline constexpr int least_battle_side = 8;  ///< Columns and rows of a generated battle.
inline constexpr int max_units_a_side = max_units / 2;

/// A level board of the rules' first terrain with all their standard kinds, two sides, a calendar and an
/// empty counter sheet, with a second for any army lists. It has no errors. An empty title is replaced.
/// Throws BadInput if the grid or the scale is out of range.
Scenario blank_scenario(const RuleSet& rules, const Grid& grid, int metres_a_hex, std::string title);

/// A playable battle with `units` a side, and no faults or warnings. The same arguments give the same battle
/// on every machine. An empty title becomes the name of the place.
/// Throws BadInput, whose text is for the user, if the board is too small or the units cannot fit.
Scenario generated_battle(const RuleSet& rules, const Grid& grid, int metres_a_hex, std::string title,
                          std::uint64_t seed, int units);

/// A number of units a side that suits these rules on a board of this size.
int usual_units(const RuleSet& rules, const Grid& grid);

}  // namespace setpiece::generate
