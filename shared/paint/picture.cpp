#include "paint/picture.hpp"

#include "paint/battle.hpp"
#include "paint/image.hpp"

namespace setpiece::paint {

Pixels picture(const Scenario& scenario, const Scene& scene, Box area, int width, int height) {
  const Point size{static_cast<double>(width), static_cast<double>(height)};
  const double scale = std::min(size.x / std::max(area.width(), 1.0), size.y / std::max(area.height(), 1.0));
  const Point corner = rounded(area.centre() * scale - size * 0.5);
  const Box pixels{corner, corner + size};
  // These are thumbnails on a screen, which a map's credit would cover.
  const BattlePainter battle(scenario, scene, scale, pixels);
  return Image::of(pixels, [&](Pen& pen) { battle.paint(pen, pixels); }).pixels();
}

}  // namespace setpiece::paint
