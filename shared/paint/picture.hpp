// A battle as one image, with no window.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::paint {

/// Rows from the top, four bytes a pixel: red, green, blue, alpha (not premultiplied).
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

/// The largest picture of this shape that is centred on `area` (board units) and shows all of it.
Pixels picture(const Scenario& scenario, const Scene& scene, Box area, int width, int height);

}  // namespace setpiece::paint
