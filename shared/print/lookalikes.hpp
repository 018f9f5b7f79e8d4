// Letters for the kinds of terrain that a printed map's art would not tell apart.
#pragma once

#include "print/type.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::print {

/// For each of the board's terrain kinds; empty unless another in play has its pattern and much its colour.
/// Ground that covers a fifth of the map goes without, if its lookalikes have theirs.
std::vector<std::string> terrain_letters(const Scenario& scenario);

/// On a pale disc.
void draw_terrain_letter(Pen& pen, const std::string& letter, Point middle, double size);

}  // namespace setpiece::print
