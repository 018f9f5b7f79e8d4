// What floats over the map: the overlays and their key, the speed of play, and the way to the order of
// battle.
#pragma once

#include <vector>

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Draws into the board's pane. Returns the boxes that it covers, where the pointer is not on the map.
std::vector<Box> draw_map_controls(Desk& desk, Box board);

}  // namespace setpiece::client
