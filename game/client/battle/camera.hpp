// Glides the map to where the player should be looking.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "ui/map_view.hpp"

namespace setpiece::client {

class Camera {
 public:
  Camera(ui::MapView& map, const Grid& grid) : map_(&map), grid_(&grid) {}

  /// These ignore `nowhere`.
  void centre_on(Hex hex);
  /// Moves only if it does not see the hex, and then no further than it needs to.
  void bring_into_view(Hex hex);
  /// Whether the hex is on the screen, and not at its edge.
  [[nodiscard]] bool sees(Hex hex) const;

  /// Pixels where something lies over the map.
  void set_blind_spots(std::vector<Box> pixels) { blind_spots_ = std::move(pixels); }

  void advance(double seconds);
  void stop() { glide_.reset(); }
  [[nodiscard]] bool moving() const { return glide_.has_value(); }

 private:
  /// Towards `middle`, but showing no more of the void beyond the board than it must to keep `hex` well in
  /// view.
  void glide_to(Point middle, Hex hex);

  struct Glide {
    Point from;
    Point to;
    double progress = 0;
  };

  ui::MapView* map_;
  const Grid* grid_;
  std::vector<Box> blind_spots_;
  std::optional<Glide> glide_;
};

/// A progress from 0 to 1 that starts and ends gently.
constexpr double eased(double progress) {
  return progress * progress * (3 - 2 * progress);
}

}  // namespace setpiece::client
