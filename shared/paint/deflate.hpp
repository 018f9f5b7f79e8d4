// A quick compressor for a picture's filtered rows.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace setpiece::paint {

/// Deflate blocks (RFC 1951) that are not the last, end on a whole byte and refer to nothing before them, so
/// that they can be joined. ISA-L makes them, because zlib would add half to the time of a whole picture.
std::string deflated(std::span<const std::uint8_t> bytes);

}  // namespace setpiece::paint
