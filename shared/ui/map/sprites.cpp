#include "ui/map/sprites.hpp"

#include "paint/ground.hpp"
#include "paint/image.hpp"

namespace setpiece::ui::map {

using namespace paint;

template <class Paint>
Sprite Sprites::serve(Entry& entry, Box pixels, Paint paint) {
  if (entry.texture.getSize().x == 0) {
    upload(entry.texture, Image::of(pixels, paint).pixels());
    entry.texture.setSmooth(true);
  }
  entry.used = frame_;
  return {.texture = entry.texture.getNativeHandle(), .size = size_of(pixels)};
}

Sprite Sprites::counter(const CounterFace& face, int pixels, Side side) {
  pixels = std::clamp(pixels, 4, 1024);
  // Inset, to leave room for badges and the shadow.
  const int inset = pixels / 24;
  // A group's badges stand half outside it.
  const bool overhang = (face.bases > 0 || paint::is_token(face)) && !face.badges.empty();
  const Piece piece{.face = face, .size = pixels - pixels / (overhang ? 7 : 14) - inset, .side = side};
  return serve(counters_[{.face = face, .size = pixels, .side = side}], {{}, Point{1, 1} * pixels},
               [&](Pen& pen) {
                 paint_piece(pen, piece, Point{1, 1} * inset);
               });
}

Sprite Sprites::overview(const Scenario& scenario, Point fit_pixels) {
  const Box area = scenario.board.grid().bounds(scenario.play_area());
  const double scale =
      std::min(std::max(fit_pixels.x, 1.0) / area.width(), std::max(fit_pixels.y, 1.0) / area.height());
  const Point corner = rounded(area.min * scale);
  const Point size = size_of(area) * scale;
  const Box pixels{corner, corner + Point{std::max(1.0, std::floor(size.x + 1e-6)),
                                          std::max(1.0, std::floor(size.y + 1e-6))}};
  return serve(overviews_[scale], pixels, [&](Pen& pen) { paint_ground(pen, scenario, {}, scale, pixels); });
}

void Sprites::age() {
  ++frame_;
  const auto unused = [this](const auto& entry) { return entry.second.used + 2 < frame_; };
  if (counters_.size() > 256) std::erase_if(counters_, unused);
  if (overviews_.size() > 2) std::erase_if(overviews_, unused);
}

}  // namespace setpiece::ui::map
