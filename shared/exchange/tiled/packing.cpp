#include "exchange/tiled/packing.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <vector>

#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t no_digit = 64;
constexpr auto digit_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(no_digit);
  for (std::uint8_t at = 0; at < no_digit; ++at) values[static_cast<unsigned char>(alphabet[at])] = at;
  return values;
}();

BadInput damaged(std::string_view method, std::string_view cause, const Origin& origin) {
  return {origin, fmt::format("the layer's {} data is damaged: {}", method, text::lower(cause))};
}

std::string inflated(std::string& bytes, std::string_view method, std::size_t room, const Origin& origin) {
  constexpr int either_header = MAX_WBITS + 32;
  std::string out(room, '\0');
  z_stream stream{};
  if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  const int status = inflate(&stream, Z_FINISH);
  const std::string_view cause = stream.msg != nullptr ? stream.msg : "it is cut short";
  inflateEnd(&stream);
  if (stream.avail_out == 0) return out;
  if (status != Z_STREAM_END) throw damaged(method, cause, origin);
  if (stream.avail_in > 0) throw damaged(method, "something follows its end", origin);
  out.resize(room - stream.avail_out);
  return out;
}

std::string from_zstd(std::string_view bytes, std::size_t room, const Origin& origin) {
  std::string out(room, '\0');
  const std::size_t size = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out;
  if (ZSTD_getErrorCode(size) == ZSTD_error_srcSize_wrong) throw damaged("zstd", "it is cut short", origin);
  if (ZSTD_isError(size) != 0) throw damaged("zstd", ZSTD_getErrorName(size), origin);
  out.resize(size);
  return out;
}

std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size())
      .append(body)
      .append(big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size())));
}

}  // namespace

std::string from_base64(std::string_view text, Origin origin) {
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  char* out = bytes.data();
  std::uint32_t held = 0;
  unsigned bits = 0;
  bool padded = false;
  for (const char each : text) {
    const std::uint8_t value = digit_values[static_cast<unsigned char>(each)];
    if (value != no_digit && !padded) {
      held = held << 6U | value;
      bits += 6;
      if (bits < 8) continue;
      bits -= 8;
      *out++ = static_cast<char>(held >> bits);
    } else if (each == '=') {
      padded = true;
    } else if (each == '\n') {
      ++origin.line;
    } else if (value != no_digit) {
      throw damaged("base64", "it goes on after its closing \"=\"", origin);
    } else if (each != ' ' && each != '\t' && each != '\r') {
      const bool printable = each > ' ' && each <= '~';
      throw damaged("base64", printable ? fmt::format("it holds \"{}\"", each) : "it is not ascii", origin);
    }
  }
  bytes.resize(out - bytes.data());
  return bytes;
}

std::string unpacked(std::string bytes, std::string_view compression, std::size_t expected,
                     const Origin& origin) {
  if (compression.empty()) return bytes;
  if (compression == "zlib" || compression == "gzip")
    return inflated(bytes, compression, expected + 1, origin);
  if (compression == "zstd") return from_zstd(bytes, expected + 1, origin);
  throw BadInput(origin, fmt::format("<data> has compression={}; expected zlib, gzip or zstd",
                                     text::quote(compression)));
}

std::string quick_png(std::span<const std::uint8_t> rgba, int width) {
  using namespace std::string_view_literals;
  const std::size_t stride = std::size_t{4} * width;
  const std::size_t height = rgba.size() / stride;
  // Each row begins with a 0, for no filter.
  std::vector<Bytef> rows(rgba.size() + height);
  for (std::size_t y = 0; y < height; ++y)
    std::ranges::copy(rgba.subspan(y * stride, stride), &rows[y * (stride + 1) + 1]);
  uLongf size = compressBound(rows.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), rows.size(), Z_BEST_SPEED) !=
      Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  constexpr std::string_view eight_bit_rgba = "\x08\x06\0\0\0"sv;
  return std::string("\x89PNG\r\n\x1a\n")
      .append(png_chunk("IHDR", big_endian(width).append(big_endian(height)).append(eight_bit_rgba)))
      .append(png_chunk("IDAT", packed))
      .append(png_chunk("IEND", ""));
}

}  // namespace setpiece::tiled
