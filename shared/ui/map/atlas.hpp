// Counters, names and other small pictures, painted once into one texture and drawn together.
#pragma once

#include <map>
#include <variant>

#include "paint/captions.hpp"
#include "paint/counters.hpp"
#include "paint/markers.hpp"
#include "ui/map/quads.hpp"

namespace setpiece::ui::map {

struct Ring {
  int size = 0;
  bool bold = false;
  friend auto operator<=>(const Ring&, const Ring&) = default;
};

struct Tag {
  std::string text;
  friend auto operator<=>(const Tag&, const Tag&) = default;
};

using Stamp = std::variant<paint::Piece, paint::Caption, Ring, paint::Token, Tag>;

class Atlas {
 public:
  Atlas();

  /// Queues a stamp with its top left corner, margin aside, on a whole pixel of the window.
  void put(sf::RenderTarget& target, const Stamp& stamp, Point corner);
  /// Draws what is queued.
  void flush(sf::RenderTarget& target);

 private:
  struct Slot {
    Box extent;  ///< From the stamp's corner.
    Point texel;
  };

  Slot add(sf::RenderTarget& target, const Stamp& stamp);

  sf::Texture texture_;
  std::map<Stamp, Slot> slots_;
  Quads queued_;
  // Stamps fill shelves from left to right; when the last shelf is full, all are forgotten.
  Point cursor_;
  double shelf_height_ = 0;
};

}  // namespace setpiece::ui::map
