// Heights from a PNG or a JPEG.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "exchange/geography/relief.hpp"
#include "paint/bitmap.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::geography {
namespace {

template <class Sample>
void take_shades(std::string_view bytes, paint::Channels wanted, Relief::Parts& relief) {
  const auto bitmap = paint::Bitmap<Sample>::unpack(bytes, wanted);
  if (!bitmap || bitmap->width() != relief.columns || bitmap->height() != relief.rows)
    throw BadInput({relief.file}, "the image is damaged or has been cut short");
  const int channels = static_cast<int>(wanted);
  // JPEG leaves a little colour in greys.
  constexpr int slack = sizeof(Sample) == 1 ? 8 : 8 * 257;
  const std::size_t pixels = static_cast<std::size_t>(relief.columns) * relief.rows;
  std::size_t coloured = 0;
  relief.values.reserve(pixels);
  for (std::size_t at = 0; at < pixels; ++at) {
    const Sample* pixel = &bitmap->samples()[at * channels];
    const bool clear = pixel[channels - 1] == 0;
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
  const std::optional<paint::BitmapHeader> header = paint::bitmap_header(bytes);
  if (!header) throw BadInput({relief.file}, "the image is damaged, or far too large");
  relief.measure(header->width, header->height, 0);
  const auto wanted = header->coloured ? paint::Channels::Colour : paint::Channels::Grey;
  if (header->pixels() * static_cast<int>(wanted) * (header->deep ? 2 : 1) > max_file_bytes / 4 * 3)
    throw BadInput({relief.file}, fmt::format("{} by {} is too large in 16-bit colour; save it as grey",
                                              header->width, header->height));
  if (header->deep) {
    take_shades<std::uint16_t>(bytes, wanted, relief);
  } else {
    take_shades<std::uint8_t>(bytes, wanted, relief);
  }
}

}  // namespace setpiece::geography
