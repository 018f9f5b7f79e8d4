#include "paint/pen.hpp"

#include "paint/raster.hpp"

namespace setpiece::paint {

Colour mix(Colour from, Colour to, double part) {
  const auto channel = [part](int a, int b) {
    // Twice over and halved, which rounds without a call.
    return static_cast<std::uint8_t>((static_cast<int>(2 * (a + (b - a) * part)) + 1) / 2);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Colour darker(Colour colour, double part) {
  return mix(colour, rgb(0x0c0e10), part);
}

Colour lighter(Colour colour, double part) {
  return mix(colour, rgb(0xfffff4), part);
}

double brightness(Colour colour) {
  return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

Colour ink_on(Colour ground) {
  return brightness(ground) > 135 ? rgb(0x14161a) : white;
}

Pen::Pen(cairo_t* context) : context_(context) {
  cairo_save(context_);
  cairo_set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
}

void Pen::place(Point origin, double scale) {
  cairo_translate(context_, origin.x, origin.y);
  cairo_scale(context_, scale, scale);
}

void Pen::follow(Station station) {
  place(station.place);
  cairo_rotate(context_, std::atan2(station.forward.y, station.forward.x));
}

void Pen::square_ends() {
  cairo_set_line_cap(context_, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(context_, CAIRO_LINE_JOIN_MITER);
}

void Pen::dashes(double on, double off) {
  const std::array<double, 2> lengths{on, off};
  cairo_set_dash(context_, lengths.data(), 2, 0);
}

Pen& Pen::segment(Point from, Point to) {
  return line(std::array{from, to});
}

Pen& Pen::line(std::span<const Point> points) {
  cairo_new_sub_path(context_);
  for (const Point p : points) cairo_line_to(context_, p.x, p.y);
  return *this;
}

Pen& Pen::polygon(std::span<const Point> points) {
  line(points);
  cairo_close_path(context_);
  return *this;
}

Pen& Pen::loop(std::span<const Point> points) {
  Point from = between(points.back(), points.front());
  cairo_move_to(context_, from.x, from.y);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point to = between(points[i], points[(i + 1) % points.size()]);
    const Point a = between(from, points[i], 2.0 / 3);
    const Point b = between(to, points[i], 2.0 / 3);
    cairo_curve_to(context_, a.x, a.y, b.x, b.y, to.x, to.y);
    from = to;
  }
  cairo_close_path(context_);
  return *this;
}

Pen& Pen::circle(Point middle, double radius) {
  cairo_new_sub_path(context_);
  cairo_arc(context_, middle.x, middle.y, radius, 0, full_turn);
  cairo_close_path(context_);
  return *this;
}

Pen& Pen::box(Box box, double corner_radius) {
  if (corner_radius <= 0) {
    cairo_rectangle(context_, box.min.x, box.min.y, box.width(), box.height());
    return *this;
  }
  const Box inner = grown(box, -corner_radius);
  double angle = 0;
  cairo_new_sub_path(context_);
  for (const Point p : {inner.max, {inner.min.x, inner.max.y}, inner.min, {inner.max.x, inner.min.y}}) {
    cairo_arc(context_, p.x, p.y, corner_radius, angle, angle + full_turn / 4);
    angle += full_turn / 4;
  }
  cairo_close_path(context_);
  return *this;
}

Pen& Pen::keep() {
  keep_ = true;
  return *this;
}

Pen& Pen::fill(Ink ink) {
  if (fill_directly(context_, ink)) return finish();
  use(ink);
  cairo_fill_preserve(context_);
  return finish();
}

Pen& Pen::fade(Point from, Ink first, Point to, Ink last) {
  cairo_pattern_t* ramp = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
  double offset = 0;
  for (const Ink ink : {first, last}) {
    cairo_pattern_add_color_stop_rgba(ramp, offset++, ink.colour.red / 255.0, ink.colour.green / 255.0,
                                      ink.colour.blue / 255.0, ink.alpha);
  }
  cairo_set_source(context_, ramp);
  cairo_pattern_destroy(ramp);
  cairo_fill_preserve(context_);
  return finish();
}

Pen& Pen::stroke(Ink ink, double width) {
  if (stroke_directly(context_, ink, width)) return finish();
  use(ink);
  cairo_set_line_width(context_, width);
  cairo_stroke_preserve(context_);
  return finish();
}

void Pen::clip() {
  cairo_clip(context_);
}

void Pen::use(Ink ink) {
  cairo_set_source_rgba(context_, ink.colour.red / 255.0, ink.colour.green / 255.0, ink.colour.blue / 255.0,
                        ink.alpha);
}

Pen& Pen::finish() {
  if (!keep_) cairo_new_path(context_);
  keep_ = false;
  return *this;
}

}  // namespace setpiece::paint
