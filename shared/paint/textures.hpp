// What is drawn over each terrain's colour.
#pragma once

#include "board/board.hpp"
#include "paint/growth.hpp"

namespace setpiece::paint {

void paint_texture(Pen pen, const Patch& patch, const Board& board, const Growth& growth,
                   const Samples& relief);

}  // namespace setpiece::paint
