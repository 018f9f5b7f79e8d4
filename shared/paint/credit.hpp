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

/// Small, in the bottom right corner of `frame`, in as many lines as it needs. An empty one paints nothing.
/// If the frame has a bare margin of so many pixels, and it can be read there, it keeps to that.
void paint_credit(Pen pen, std::string_view credit, Box frame, double margin = 0);

}  // namespace setpiece::paint
