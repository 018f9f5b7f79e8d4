// Which ways a placed unit can be turned, by what its rules say.
#pragma once

#include <vector>

#include "engine/rule_set.hpp"

namespace setpiece::editor {

/// Clockwise from north. None if the rules have no facings, or draw up their troops but not this counter.
std::vector<Facing> facings_for(const RuleSet& rules, const Grid& grid, const Counter* counter,
                                const Placement& unit);

}  // namespace setpiece::editor
