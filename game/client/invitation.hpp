// The start screen's way into the guided game.
#pragma once

#include "client/shell.hpp"

namespace setpiece::client {

/// Across the top of the box, and hard to miss for a newcomer. Returns the height that it takes, with a gap.
double draw_invitation(Shell& shell, Box box, bool newcomer);

}  // namespace setpiece::client
