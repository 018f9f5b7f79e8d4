#include "paint/image.hpp"

#include <fmt/core.h>

#include "paint/medium.hpp"
#include "xml/fault.hpp"

namespace setpiece::paint {
namespace {

cairo_surface_t* make_surface(Point size) {
  const double width = std::ceil(size.x);
  const double height = std::ceil(size.y);
  const bool some = width >= 1 && height >= 1;  // False too for what is not a number.
  if (!some) throw BadInput(Origin{}, "a picture must be at least one pixel each way");
  if (std::max(width, height) > max_image_side || width * height > max_image_pixels) {
    throw BadInput(Origin{},
                   fmt::format("a picture of {:.0f} x {:.0f} pixels is too large: the limits are {} a "
                               "side and {:.0f} million in all; choose a smaller hex size",
                               width, height, max_image_side, max_image_pixels / 1e6));
  }
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(width), static_cast<int>(height));
}

}  // namespace

void check_status(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    throw BadInput(Origin{}, fmt::format("the picture cannot be made: {}", cairo_status_to_string(status)));
  }
}

Image::Image(Point size)
    : surface_(make_surface(size), cairo_surface_destroy),
      context_(cairo_create(surface_.get()), cairo_destroy) {
  check_status(cairo_status(context_.get()));
}

std::uint32_t Image::packed(Ink ink) {
  const auto part = [&](int channel) { return static_cast<std::uint32_t>(channel * ink.alpha); };
  return part(255) << 24U | part(ink.colour.red) << 16U | part(ink.colour.green) << 8U |
         part(ink.colour.blue);
}

std::uint32_t* Image::row(int y) const {
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface_.get());
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface_.get()) + y * stride);
}

void Image::set(Point pixel, Ink ink) {
  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= width() || pixel.y >= height()) return;
  cairo_surface_flush(surface_.get());
  row(static_cast<int>(pixel.y))[static_cast<int>(pixel.x)] = packed(ink);
  cairo_surface_mark_dirty(surface_.get());
}

void Image::stretch(Pen pen, Point corner, double step) const {
  pen.place(corner, step);
  cairo_set_source_surface(pen.context(), surface_.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(pen.context()), CAIRO_FILTER_BILINEAR);
  cairo_paint(pen.context());
}

void Image::stamp(Pen& pen, Point corner, double opacity) const {
  cairo_set_source_surface(pen.context(), surface_.get(), corner.x, corner.y);
  cairo_pattern_set_filter(cairo_get_source(pen.context()), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(pen.context(), opacity);
}

Pixels Image::pixels() const {
  cairo_surface_flush(surface_.get());
  Pixels result{width(), height(), {}};
  result.rgba.resize(std::size_t{4} * result.width * result.height);
  std::uint8_t* out = result.rgba.data();
  for (int y = 0; y < result.height; ++y) {
    for (const std::uint32_t pixel : std::span(row(y), result.width)) {
      const std::uint32_t alpha = pixel >> 24U;
      const auto channel = [&](unsigned shift) {
        const std::uint32_t value = pixel >> shift & 0xFFU;
        return static_cast<std::uint8_t>(alpha == 255 || alpha == 0 ? value : value * 255 / alpha);
      };
      *out++ = channel(16);
      *out++ = channel(8);
      *out++ = channel(0);
      *out++ = static_cast<std::uint8_t>(alpha);
    }
  }
  return result;
}

std::string Image::png() const {
  check_status(cairo_status(context_.get()));
  std::string bytes;
  const auto append = [](void* to, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(to)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  };
  check_status(cairo_surface_write_to_png_stream(surface_.get(), append, &bytes));
  return bytes;
}

}  // namespace setpiece::paint
