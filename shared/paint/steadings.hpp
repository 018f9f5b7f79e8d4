// Stone farms and villages, with pitched roofs of slate and tile.
#pragma once

#include "board/board.hpp"
#include "paint/growth.hpp"

namespace setpiece::paint {

/// Houses and towns are built of what they stand on: stone on grey ground, and otherwise earth or timber.
bool built_of_stone(const Growth& growth);

/// A lone hex of houses is a farm round its yard, and any other a street.
void paint_steadings(Pen& pen, const Patch& patch, const Board& board, const Growth& growth);

}  // namespace setpiece::paint
