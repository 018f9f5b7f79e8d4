#include "client/battle/camera.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace setpiece::client {
namespace {

constexpr double glide_seconds = 0.35;
/// In board units: room for a hex's neighbours, who attack it or receive its retreat.
constexpr double edge = 2.75;

}  // namespace

void Camera::centre_on(Hex hex) {
  if (hex != nowhere) glide_ = Glide{map_->visible().centre(), grid_->centre(hex)};
}

bool Camera::sees(Hex hex) const {
  if (ui::inset(blind_spot_, -2 * map_->hex_radius()).contains(map_->to_pixel(grid_->centre(hex))))
    return false;
  const Box seen = map_->visible();
  return ui::inset(seen, std::min({edge, seen.width() / 4, seen.height() / 4})).contains(grid_->centre(hex));
}

void Camera::bring_into_view(Hex hex) {
  if (hex == nowhere || sees(hex)) return;
  const Box seen = map_->visible();
  const Point place = grid_->centre(hex);
  const Point slack{seen.width() / 7, seen.height() / 7};
  glide_ = Glide{seen.centre(),
                 {std::clamp(seen.centre().x, place.x - slack.x, place.x + slack.x),
                  std::clamp(seen.centre().y, place.y - slack.y, place.y + slack.y)}};
}

void Camera::advance(double seconds) {
  if (!glide_) return;
  glide_->progress = std::min(1.0, glide_->progress + seconds / glide_seconds);
  map_->centre_on(glide_->from + (glide_->to - glide_->from) * eased(glide_->progress));
  if (glide_->progress >= 1) glide_.reset();
}

}  // namespace setpiece::client
