// Blocks of flat-roofed houses round their yards, on a grid of streets.
#pragma once

#include "paint/growth.hpp"

namespace setpiece::paint {

void paint_town(Pen& pen, const Patch& patch, const Growth& growth);

}  // namespace setpiece::paint
