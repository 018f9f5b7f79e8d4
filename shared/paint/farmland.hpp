// Fields, wet and dry.
#pragma once

#include "paint/growth.hpp"

namespace setpiece::paint {

/// Small fields between dykes, some greener and some flooded.
void paint_paddy(Pen& pen, const Patch& patch, const Growth& growth);
/// Holdings cut into strips of ripe, green and ploughed land.
void paint_crops(Pen pen, const Patch& patch, const Growth& growth);

}  // namespace setpiece::paint
