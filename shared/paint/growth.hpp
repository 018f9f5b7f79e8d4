// What every texture is drawn from.
#pragma once

#include "board/kinds.hpp"
#include "paint/pen.hpp"
#include "paint/samples.hpp"

namespace setpiece::paint {

/// One kind of terrain within a patch.
struct Growth {
  TerrainId kind;
  Pattern pattern;
  Colour colour;
  Samples presence;  ///< Above 0 where it is.
};

/// Textures fade out as hexes shrink.
inline double texture_strength(const Patch& patch) {
  return patch.shown(7, 18);
}

}  // namespace setpiece::paint
