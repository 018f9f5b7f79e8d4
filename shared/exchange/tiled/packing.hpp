// Base64, the three compressions of a layer, and that of a tileset's image.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "xml/fault.hpp"

namespace setpiece::tiled {

/// `origin` is where the text begins. Throws BadInput.
std::string from_base64(std::string_view text, Origin origin);

/// Stops just past `expected` bytes, so a bomb costs nothing. Throws BadInput if the data is damaged.
std::string unpacked(std::string bytes, std::string_view compression, std::size_t expected,
                     const Origin& origin);

/// Of rows with four bytes a pixel. Cairo's own encoder would take a fifth of the time of a large export.
std::string quick_png(std::span<const std::uint8_t> rgba, int width);

}  // namespace setpiece::tiled
