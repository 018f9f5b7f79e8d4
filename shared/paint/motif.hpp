// Shapes that a vector file holds once, however often they are stamped.
#pragma once

#include <memory>

#include "paint/pen.hpp"

namespace setpiece::paint {

class Motif {
 public:
  /// What `draw` puts in a box of whole pixels.
  template <class Draw>
  Motif(Box pixels, Draw draw) : corner_(pixels.min) {
    const cairo_rectangle_t extents{0, 0, pixels.width(), pixels.height()};
    surface_.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface_.get()),
                                                                     cairo_destroy);
    Pen pen(context.get());
    pen.place(corner_ * -1);
    draw(pen);
  }

  /// With its origin on `place`.
  void stamp(Pen& pen, Point place, double opacity) const {
    cairo_set_source_surface(pen.context(), surface_.get(), place.x + corner_.x, place.y + corner_.y);
    cairo_paint_with_alpha(pen.context(), opacity);
  }

 private:
  Point corner_;
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_{nullptr, cairo_surface_destroy};
};

}  // namespace setpiece::paint
