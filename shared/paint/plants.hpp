// Trees, bushes and cactus.
#pragma once

#include "paint/pen.hpp"

namespace setpiece::paint {

/// One tree, tuft or house.
struct Spot {
  Point place;
  double size;  ///< From 0.75 to 1.25.
  double whim;  ///< From 0 to 1.
};

enum class Species : std::uint8_t { Tree, Nopal, Maguey, Maize };

struct Plant {
  Species species;
  double radius;
  Colour leaf;
};

/// Puts one on each spot, and no two neighbours quite alike.
void plant(Pen pen, const Patch& patch, std::span<const Spot> spots, Plant sort);

}  // namespace setpiece::paint
