// What differs between painting pixels and writing a vector file.
#pragma once

#include <string>
#include <vector>

#include "paint/pen.hpp"

namespace setpiece::paint {

/// Whether the pen's strokes are kept as shapes, to be shown at any size.
inline bool is_vector(const Pen& pen) {
  return cairo_surface_get_type(cairo_get_target(pen.context())) != CAIRO_SURFACE_TYPE_IMAGE;
}

/// Throws BadInput if Cairo has failed.
void check_status(cairo_status_t status);

/// A line that write() painted.
struct Lettering {
  std::string text;      ///< As printable() gives it.
  cairo_matrix_t place;  ///< Takes the origin to the start of its baseline on the surface.
  double size;
  double width;
};

/// The key under which a vector context may hold a std::vector<Lettering>, for write() to add to.
inline constexpr cairo_user_data_key_t transcript_key{};

}  // namespace setpiece::paint
