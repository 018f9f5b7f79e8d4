// Pictures for panels, each in a texture of its own.
#pragma once

#include <map>

#include "paint/counters.hpp"
#include "ui/map/quads.hpp"
#include "ui/map_view.hpp"

namespace setpiece::ui::map {

class Sprites {
 public:
  Sprite counter(const CounterFace& face, int pixels, Side side);
  Sprite overview(const Scenario& scenario, Point fit_pixels);
  /// The ground has changed.
  void forget_overviews() { overviews_.clear(); }
  /// Call once a frame: it frees pictures that the last two frames did not use, when there are many.
  void age();

 private:
  struct Entry {
    sf::Texture texture;
    std::size_t used = 0;
  };

  template <class Paint>
  Sprite serve(Entry& entry, Box pixels, Paint paint);

  std::map<paint::Piece, Entry> counters_;
  std::map<double, Entry> overviews_;  ///< By scale.
  std::size_t frame_ = 0;
};

}  // namespace setpiece::ui::map
