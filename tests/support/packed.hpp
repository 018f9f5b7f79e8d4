// Bytes as Tiled packs a layer.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace setpiece::test {

inline std::string zlib_in_base64(std::string_view bytes) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
           bytes.size());
  packed.resize(size);
  std::string text;
  std::uint32_t held = 0;
  unsigned bits = 0;
  for (const char each : packed) {
    held = held << 8U | static_cast<unsigned char>(each);
    for (bits += 8; bits >= 6; bits -= 6) text += alphabet[held >> (bits - 6) & 63U];
  }
  if (bits > 0) text += alphabet[held << (6 - bits) & 63U];
  return text.append((4 - text.size() % 4) % 4, '=');
}

}  // namespace setpiece::test
