// The decoder is compiled here so that it has no other formats, and a limit on its memory.
#include "paint/bitmap.hpp"

#include <cstring>
#include <utility>

#include "xml/safe_file.hpp"

// The static analyser is for this project's code, and sees only the declarations.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) (std::cmp_greater(size, setpiece::max_file_bytes) ? nullptr : std::calloc(size, 1))
#define STBI_REALLOC(block, size) \
  (std::cmp_greater(size, setpiece::max_file_bytes) ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
// It copies an empty chunk of a PNG to a null pointer.
#define memcpy(to, from, size) ((size) == 0 ? nullptr : std::memcpy(to, from, size))
#endif
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wold-style-cast"
#include <stb_image.h>
#pragma GCC diagnostic pop
#undef memcpy

namespace setpiece::paint {
namespace {

const stbi_uc* start_of(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

}  // namespace

bool is_png_or_jpeg(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF");
}

std::optional<BitmapHeader> bitmap_header(std::string_view bytes) {
  const int size = static_cast<int>(bytes.size());
  BitmapHeader header;
  int channels = 0;
  if (stbi_info_from_memory(start_of(bytes), size, &header.width, &header.height, &channels) == 0)
    return std::nullopt;
  // A BMP that begins with its top row has a height below zero.
  constexpr int longest = 1 << 24;
  if (header.height < 0 && header.height >= -longest) header.height = -header.height;
  if (header.width < 1 || header.height < 1) return std::nullopt;
  header.coloured = channels > 2;
  header.deep = stbi_is_16_bit_from_memory(start_of(bytes), size) != 0;
  return header;
}

template <class Sample>
std::optional<Bitmap<Sample>> Bitmap<Sample>::unpack(std::string_view bytes, Channels channels) {
  const int size = static_cast<int>(bytes.size());
  const int wanted = static_cast<int>(channels);
  Bitmap made;
  int found = 0;
  if constexpr (sizeof(Sample) == 1) {
    made.samples_.reset(
        stbi_load_from_memory(start_of(bytes), size, &made.width_, &made.height_, &found, wanted));
  } else {
    made.samples_.reset(
        stbi_load_16_from_memory(start_of(bytes), size, &made.width_, &made.height_, &found, wanted));
  }
  if (!made.samples_) return std::nullopt;
  made.count_ = static_cast<std::size_t>(made.width_) * made.height_ * wanted;
  return made;
}

template class Bitmap<std::uint8_t>;
template class Bitmap<std::uint16_t>;

}  // namespace setpiece::paint
