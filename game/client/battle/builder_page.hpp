// Choosing a force: its lists in place of the map, and the force so far in place of the side panel.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

// Call them only while there is a Tabletop::recruitment.
void draw_army_lists(Desk& desk, Box box);
void draw_chosen_force(Desk& desk, Box box);

}  // namespace setpiece::client
