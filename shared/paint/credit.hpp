// The credit that a map's data asks for.
#pragma once

#include <string>
#include <string_view>

#include "board/board.hpp"
#include "paint/pen.hpp"

namespace setpiece::paint {

/// The paragraphs of the board's notes that begin "Map data: ", those words included, as one line. Most
/// boards have none.
std::string map_credit(const Board& board);

/// What paint_credit() takes of a frame of this width, in whole pixels.
double credit_height(std::string_view credit, double width);

/// Small, in the bottom right corner of `frame`, in as many lines as it needs. An empty one paints nothing.
void paint_credit(Pen pen, std::string_view credit, Box frame);

}  // namespace setpiece::paint
