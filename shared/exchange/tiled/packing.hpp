// Base64, and the three compressions of a layer.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "xml/fault.hpp"

namespace setpiece::tiled {

/// `origin` is where the text begins. Throws BadInput.
std::string from_base64(std::string_view text, Origin origin);

/// Stops just past `expected` bytes, so a bomb costs nothing. Throws BadInput if the data is damaged.
std::string unpacked(std::string bytes, std::string_view compression, std::size_t expected,
                     const Origin& origin);

}  // namespace setpiece::tiled
