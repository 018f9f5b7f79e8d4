// Dry watercourses, which run on from hex to hex.
#pragma once

#include "board/board.hpp"
#include "paint/growth.hpp"

namespace setpiece::paint {

void paint_gullies(Pen& pen, const Patch& patch, const Board& board, const Growth& growth);

}  // namespace setpiece::paint
