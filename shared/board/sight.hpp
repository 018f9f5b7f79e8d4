#pragma once

#include <functional>

#include "board/board.hpp"

namespace setpiece {

/// Whether ground and screening terrain leave the line between two hexes clear. The answer is the same
/// both ways. The ends never block; a line along a hexside is blocked only if both its hexes would block.
/// Eyes are half a level above the ground. A hex that the board does not contain is never in sight.
bool in_sight(const Board& board, Hex a, Hex b);

/// How many levels above its ground a hex is blocked by what stands or hangs there.
using Screens = std::function<int(Hex)>;

/// The same, where troops or smoke block too.
bool in_sight(const Board& board, Hex a, Hex b, const Screens& screens);

}  // namespace setpiece
