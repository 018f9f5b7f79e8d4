// A quick compressor for a picture's filtered rows.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace setpiece::paint {

/// Deflate blocks (RFC 1951) that are not the last, end on a whole byte and refer to nothing before them, so
/// that they can be joined. It knows only Huffman codes and runs of zeros: on a painted map that is about as
/// small as zlib makes it, in a fraction of the time.
std::string deflated(std::span<const std::uint8_t> bytes);

}  // namespace setpiece::paint
