// The buttons and keys that turn and form what is in hand.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

void draw_drill(Desk& desk);

}  // namespace setpiece::client
