// New counters from RuleSet::stock.
//
// Stock counters that name the same formation are the parts of a typical one. The first of them starts a new
// formation, and the others join one: that of the selected unit if it is of their sort, or else the side's
// latest. Parts with the first one's label are pieces of one unit, and look alike; any other is a unit by
// itself, with its own symbol and number. Stock that names no formation goes into one that has the side's
// name.
#pragma once

#include <span>

#include "editor/tools/bench.hpp"

namespace setpiece::editor {

/// One of the stock as it would be added for the chosen side.
Counter stock_counter(const Bench& bench, std::size_t which);
/// Whether it would join a formation of its sort that is in the battle already.
bool joins_formation(const Bench& bench, std::size_t which);
/// Gives a counter from stock_counter() an id of its own and, if need be, a label and name.
void number_apart(Counter& counter, const Scenario& scenario, const Counter& pattern);
/// What comes to hand once this is placed: after the first part of a formation its second, or else the same.
std::size_t next_in_stock(std::span<const Counter> stock, std::size_t placed);

/// The formation that a unit from the stock would join, for a counter that has none; empty if there is none.
std::string formation_for_stray(const Bench& bench);

}  // namespace setpiece::editor
