#include "client/battle/camera.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace setpiece::client {
namespace {

constexpr double glide_seconds = 0.35;
/// In board units: room for a hex's neighbours, who attack it or receive its retreat.
constexpr double edge = 2.75;

/// The nearest middle for a view of this width that stays between the two edges.
double between(double middle, double width, double low, double high) {
  return high - low < width ? (low + high) / 2 : std::clamp(middle, low + width / 2, high - width / 2);
}

}  // namespace

void Camera::glide_to(Point middle, Hex hex) {
  const Box seen = map_->visible();
  const Box board = grid_->bounds(grid_->all());
  const Point place = grid_->centre(hex);
  const Point slack{seen.width() * 0.3, seen.height() * 0.35};
  const double x = between(middle.x, seen.width(), board.min.x, board.max.x);
  const double y = between(middle.y, seen.height(), board.min.y, board.max.y);
  glide_ = Glide{seen.centre(),
                 {std::clamp(x, place.x - slack.x, place.x + slack.x),
                  std::clamp(y, place.y - slack.y, place.y + slack.y)}};
}

void Camera::centre_on(Hex hex) {
  if (hex != nowhere) glide_to(grid_->centre(hex), hex);
}

bool Camera::sees(Hex hex) const {
  const Point pixel = map_->to_pixel(grid_->centre(hex));
  const Box seen = map_->visible();
  // With the whole board in view, any move would only lose some of it.
  const Box board = ui::inset(grid_->bounds(grid_->all()), 1);
  const bool whole = seen.contains(board.min) && seen.contains(board.max);
  const double clearance = whole ? 0 : 2 * map_->hex_radius();
  if (std::ranges::any_of(blind_spots_,
                          [&](Box spot) { return ui::inset(spot, -clearance).contains(pixel); }))
    return false;
  return whole ||
         ui::inset(seen, std::min({edge, seen.width() / 4, seen.height() / 4})).contains(grid_->centre(hex));
}

void Camera::bring_into_view(Hex hex) {
  if (hex == nowhere || sees(hex)) return;
  const Box seen = map_->visible();
  const Point place = grid_->centre(hex);
  const Point slack{seen.width() / 7, seen.height() / 7};
  glide_to({std::clamp(seen.centre().x, place.x - slack.x, place.x + slack.x),
            std::clamp(seen.centre().y, place.y - slack.y, place.y + slack.y)},
           hex);
}

void Camera::advance(double seconds) {
  if (!glide_) return;
  glide_->progress = std::min(1.0, glide_->progress + seconds / glide_seconds);
  map_->centre_on(glide_->from + (glide_->to - glide_->from) * eased(glide_->progress));
  if (glide_->progress >= 1) glide_.reset();
}

}  // namespace setpiece::client
