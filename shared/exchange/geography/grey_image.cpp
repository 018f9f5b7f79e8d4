// PNG and JPEG. The decoder is compiled here so that it has no other formats, and a limit on its memory.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "exchange/geography/relief.hpp"
#include "xml/safe_file.hpp"

// The static analyser is for this project's code, and sees only the declarations.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) ((size) > setpiece::max_file_bytes ? nullptr : std::calloc(size, 1))
#define STBI_REALLOC(block, size) ((size) > setpiece::max_file_bytes ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
#endif
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wold-style-cast"
#include <stb_image.h>
#pragma GCC diagnostic pop

namespace setpiece::geography {
namespace {

template <class Sample>
void take_shades(Sample* decoded, int channels, Relief::Parts& relief) {
  const std::unique_ptr<Sample, void (*)(void*)> owner(decoded, stbi_image_free);
  if (decoded == nullptr) throw BadInput({relief.file}, "the image is damaged or has been cut short");
  // JPEG leaves a little colour in greys.
  constexpr int slack = sizeof(Sample) == 1 ? 8 : 8 * 257;
  const std::size_t pixels = static_cast<std::size_t>(relief.columns) * relief.rows;
  std::size_t coloured = 0;
  relief.values.reserve(pixels);
  for (std::size_t at = 0; at < pixels; ++at) {
    const Sample* pixel = decoded + at * channels;
    const bool clear = channels % 2 == 0 && pixel[channels - 1] == 0;
    auto shade = static_cast<float>(pixel[0]);
    if (channels > 2 && !clear) {
      const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
      coloured += most - least > slack ? 1 : 0;
      shade = static_cast<float>(299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]) / 1000;
    }
    relief.values.push_back(clear ? NAN : shade);
  }
  if (coloured > pixels / 100)
    relief.doubt =
        "the image is in colour, and its brightness was taken for height; a tinted or shaded map gives false "
        "hills";
}

}  // namespace

void read_png_or_jpeg(std::string_view bytes, Relief::Parts& relief) {
  const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int across = 0;
  int down = 0;
  int channels = 0;
  if (stbi_info_from_memory(start, size, &across, &down, &channels) == 0)
    throw BadInput({relief.file}, "the image is damaged, or far too large");
  relief.measure(across, down, 0);
  const bool deep = stbi_is_16_bit_from_memory(start, size) != 0;
  // Asking for an alpha channel brings out a colour that the file marks as clear.
  const int wanted = channels > 2 ? 4 : 2;
  if (static_cast<std::size_t>(across) * down * wanted * (deep ? 2 : 1) > max_file_bytes / 4 * 3)
    throw BadInput({relief.file},
                   fmt::format("{} by {} is too large in 16-bit colour; save it as grey", across, down));
  if (deep) {
    take_shades(stbi_load_16_from_memory(start, size, &across, &down, &channels, wanted), wanted, relief);
  } else {
    take_shades(stbi_load_from_memory(start, size, &across, &down, &channels, wanted), wanted, relief);
  }
}

}  // namespace setpiece::geography
