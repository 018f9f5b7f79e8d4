// What follows a side's name and colour. Counters on a sheet with a file of its own are left alone, since
// other battles may use them.
#pragma once

#include <string>
#include <string_view>

#include "scenario/scenario.hpp"

namespace setpiece::editor {

/// The card of a side's counters, until the designer chooses another.
Colour card_colour(Colour side);

/// Its counters that still have the card of its old colour follow.
void recolour_side(Scenario& scenario, Side side, Colour colour);
/// Its formations whose names begin with its old name follow.
void retitle_side(Scenario& scenario, Side side, const std::string& name);

/// Null unless a sheet inside the scenario has it.
Counter* private_counter(Scenario& scenario, std::string_view id);
/// Gives the side's card to a counter that has never been given a colour.
void dress_for_side(Counter& counter, const Army& side);

}  // namespace setpiece::editor
