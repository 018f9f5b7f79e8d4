// Image files, unpacked within a limit on memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace setpiece::paint {

/// What a file says of itself, before it is unpacked.
struct BitmapHeader {
  int width = 0;
  int height = 0;
  bool coloured = false;
  bool deep = false;  ///< It has 16 bits a sample.

  [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(width) * height; }
};

bool is_png_or_jpeg(std::string_view bytes);

/// Of a PNG, JPEG, GIF or BMP. Nothing if it is another kind of file, damaged, or gigabytes unpacked.
std::optional<BitmapHeader> bitmap_header(std::string_view bytes);

/// Each ends with opacity, which brings out a colour that the file marks as clear.
enum class Channels : std::uint8_t { Grey = 2, Colour = 4 };

/// `Sample` is std::uint8_t or std::uint16_t.
template <class Sample>
class Bitmap {
 public:
  /// Nothing if the file is damaged, or if any stage of it is larger than a file may be.
  static std::optional<Bitmap> unpack(std::string_view bytes, Channels channels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Pixel by pixel, and row by row.
  [[nodiscard]] std::span<const Sample> samples() const { return {samples_.get(), count_}; }

 private:
  Bitmap() = default;

  int width_ = 0;
  int height_ = 0;
  std::size_t count_ = 0;
  std::unique_ptr<Sample, void (*)(void*)> samples_{nullptr, std::free};
};

}  // namespace setpiece::paint
