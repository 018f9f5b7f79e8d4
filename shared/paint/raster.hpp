// Flat colour put straight into an image's pixels. Cairo sorts every edge of a path, and first turns a
// stroke into a polygon; for a map's thousands of small marks that is several times slower than this.
#pragma once

#include "paint/pen.hpp"

namespace setpiece::paint {

/// These paint the context's path and leave it there. They return false, having done nothing, for what only
/// Cairo can do: a vector surface, a clip that is not a box of whole pixels, dashes or square ends.
[[nodiscard]] bool fill_directly(cairo_t* context, Ink ink);
[[nodiscard]] bool stroke_directly(cairo_t* context, Ink ink, double width);

}  // namespace setpiece::paint
