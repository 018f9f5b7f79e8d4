#include "paint/png.hpp"

#include <zlib.h>

#include <cstring>
#include <deque>
#include <future>

#include <utility>

#include "paint/deflate.hpp"
#include "paint/image.hpp"
#include "paint/medium.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::paint {
namespace {

constexpr int block_side = 512;
constexpr double most_band_bytes = 300e6;  // In all the threads together.

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
  std::string bytes = big_endian(data.size());
  bytes.reserve(data.size() + 12);
  bytes.append(type).append(data);
  bytes += big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()) + 4, bytes.size() - 4));
  return bytes;
}

using Lanes = Bytef __attribute__((vector_size(16)));

/// Paeth's filter, on many bytes at once. Both rows start a pixel early.
void subtract_guesses(const Bytef* row, const Bytef* above, std::size_t count, Bytef* out) {
  const auto load = [](const Bytef* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
  };
  const auto gap = [](Lanes a, Lanes b) -> Lanes { return (a > b ? a : b) - (a < b ? a : b); };
  for (std::size_t at = 0; at < count; at += sizeof(Lanes)) {
    const Lanes left = load(row + at);
    const Lanes up = load(above + at + 3);
    const Lanes corner = load(above + at);
    // How far each is from left + up - corner. The corner cannot win unless it lies between the others.
    const Lanes left_error = gap(up, corner);
    const Lanes up_error = gap(left, corner);
    const Lanes corner_error = (left >= corner) == (up >= corner) ? ~Lanes{} : gap(left_error, up_error);
    const Lanes nearer = left_error <= up_error ? left : up;
    const Lanes error = left_error <= up_error ? left_error : up_error;
    const Lanes difference = load(row + at + 3) - (error <= corner_error ? nearer : corner);
    std::memcpy(out + at, &difference, sizeof difference);
  }
}

/// Rows of the picture as PNG has them: a filter's number, then red, green and blue for each pixel.
class Rows {
 public:
  explicit Rows(Point size)
      : stride_(1 + 3 * static_cast<std::size_t>(size.x)),
        bytes_(stride_ * static_cast<std::size_t>(size.y)) {}

  void take(Image& block, std::size_t left) {
    cairo_surface_t* surface = cairo_get_target(block.pen().context());
    cairo_surface_flush(surface);
    const auto* pixel = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
    const int width = block.width();
    for (int y = 0; y < block.height(); ++y) {
      Bytef* out = &bytes_[y * stride_ + 1 + 3 * left];
      for (int x = 0; x < width; ++x) {
        const std::uint32_t colour = *pixel++;
        *out++ = static_cast<Bytef>(colour >> 16U);
        *out++ = static_cast<Bytef>(colour >> 8U);
        *out++ = static_cast<Bytef>(colour);
      }
    }
  }

  /// Leaves each byte as its difference from Paeth's guess at it. The first row, whose neighbour is in
  /// another band, can only go by the pixel to the left.
  std::span<const Bytef> filtered() {
    constexpr Bytef by_left = 1;
    constexpr Bytef by_paeth = 4;
    // Copies, with a black pixel before them and room for a last, partial step.
    std::vector<Bytef> above(stride_ + 2 + sizeof(Lanes));
    std::vector<Bytef> here = above;
    std::vector<Bytef> differences = above;
    for (std::size_t start = 0; start < bytes_.size(); start += stride_) {
      std::copy_n(&bytes_[start + 1], stride_ - 1, &here[3]);
      subtract_guesses(here.data(), above.data(), stride_ - 1, differences.data());
      bytes_[start] = start == 0 ? by_left : by_paeth;
      std::copy_n(differences.data(), stride_ - 1, &bytes_[start + 1]);
      std::swap(here, above);
    }
    return bytes_;
  }

 private:
  std::size_t stride_;
  std::vector<Bytef> bytes_;
};

struct Band {
  std::string chunk;
  uLong checksum;  ///< Of its rows, before they were compressed.
  std::size_t length;
};

Band make_band(Box pixels, const BlockPainter& paint) {
  Rows rows(size_of(pixels));
  for_each_in(squares_under({{}, size_of(pixels)}, block_side), [&](Hex square) {
    const Box box = common(moved(square_box(square, block_side), pixels.min), pixels);
    Image block = Image::of(box, [&](Pen& pen) {
      paint(pen, box);
      check_status(cairo_status(pen.context()));
    });
    rows.take(block, static_cast<std::size_t>(square.column) * block_side);
  });
  const std::span<const Bytef> bytes = rows.filtered();
  return {chunk("IDAT", deflated(bytes)), adler32_z(1, bytes.data(), bytes.size()), bytes.size()};
}

std::string opening(Point size) {
  using namespace std::string_literals;
  const std::string eight_bit_colour = "\x08\x02\0\0\0"s;
  const std::string zlib_header = "\x78\x01";
  return "\x89PNG\r\n\x1A\n" +
         chunk("IHDR", big_endian(static_cast<std::size_t>(size.x)) +
                           big_endian(static_cast<std::size_t>(size.y)) + eight_bit_colour) +
         chunk("IDAT", zlib_header);
}

std::string closing(uLong checksum) {
  const std::string empty_last_block{'\x03', '\0'};
  return chunk("IDAT", empty_last_block + big_endian(checksum)) + chunk("IEND", "");
}

}  // namespace

void stream_png(Box pixels, const BlockPainter& paint, unsigned threads, const std::filesystem::path& file) {
  const auto affordable = static_cast<std::size_t>(most_band_bytes / (pixels.width() * block_side * 4));
  const std::size_t at_once = std::max<std::size_t>(1, std::min<std::size_t>(threads, affordable));
  std::deque<std::future<Band>> coming;
  double top = pixels.min.y;
  const auto start_bands = [&] {
    for (; coming.size() < at_once && top < pixels.max.y; top += block_side) {
      const Box band = common({{pixels.min.x, top}, {pixels.max.x, top + block_side}}, pixels);
      coming.push_back(std::async(std::launch::async, make_band, band, std::cref(paint)));
    }
  };
  std::string piece;
  uLong checksum = 1;
  bool closed = false;
  write_in_pieces(file, [&]() -> std::string_view {
    if (piece.empty()) {
      piece = opening(size_of(pixels));
    } else if (!coming.empty()) {
      Band band = coming.front().get();
      coming.pop_front();
      checksum = adler32_combine(checksum, band.checksum, static_cast<z_off_t>(band.length));
      piece = std::move(band.chunk);
    } else if (std::exchange(closed, true)) {
      return {};
    } else {
      piece = closing(checksum);
    }
    start_bands();
    return piece;
  });
}

}  // namespace setpiece::paint
