// The most promising of a phase's targets, where there are too many to look over on the map.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

void draw_targets(Desk& desk);

}  // namespace setpiece::client
