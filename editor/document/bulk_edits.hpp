// Edits of edits.hpp for thousands of things at once, which look through the scenario only once.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "scenario/scenario.hpp"

namespace setpiece::editor {

/// Returns the position that each ends in.
std::vector<std::size_t> add_counters(Scenario& scenario, std::size_t sheet, std::vector<Counter> added);

// `positions` rise.
/// They leave the army lists too, though their entries stay.
void remove_counters(Scenario& scenario, std::size_t sheet, std::span<const std::size_t> positions);
void remove_units(Scenario& scenario, std::span<const std::size_t> positions);

}  // namespace setpiece::editor
