#include "ui/map/scan_file.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>

#include "paint/image.hpp"
#include "xml/fault.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::ui {
namespace {

/// Most significant byte first; zero past the end.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t count) {
  if (at + count > bytes.size()) return 0;
  std::size_t number = 0;
  for (const char byte : bytes.substr(at, count)) number = number * 256 + static_cast<unsigned char>(byte);
  return number;
}

/// What the header promises. SFML would find the memory for it before it could be refused.
std::optional<Point> stated_size(std::string_view bytes) {
  const auto size = [&](std::size_t width_at, std::size_t height_at, std::size_t count) {
    return Point{static_cast<double>(number_at(bytes, width_at, count)),
                 static_cast<double>(number_at(bytes, height_at, count))};
  };
  if (bytes.starts_with("\x89PNG")) return size(16, 20, 4);
  if (!bytes.starts_with("\xff\xd8")) return std::nullopt;
  for (std::size_t at = 2; at < bytes.size();) {
    const std::size_t marker = number_at(bytes, at, 2);
    if (marker >= 0xffc0 && marker <= 0xffc2) return size(at + 7, at + 5, 2);
    const bool padding = marker < 0xff00 || marker == 0xffff;
    at += padding ? 1 : 2 + number_at(bytes, at + 2, 2);
  }
  return Point{};
}

}  // namespace

std::shared_ptr<const paint::Scan> read_scan(const std::filesystem::path& file) {
  const auto refusal = [&](const std::string& cause) { return BadInput(Origin{file.string()}, cause); };
  // A scenario may name anything as its scan.
  if (std::error_code missing; std::filesystem::exists(file, missing) && !is_plain_file(file))
    throw refusal("this is not a PNG or JPEG image");
  const std::string bytes = read_file(file);
  const std::optional<Point> size = stated_size(bytes);
  if (!size) throw refusal("this is not a PNG or JPEG image");
  if (size->x * size->y > paint::max_image_pixels) {
    throw refusal(fmt::format("at {:.0f} x {:.0f} pixels the image is too large; the most is {:.0f} million",
                              size->x, size->y, paint::max_image_pixels / 1e6));
  }
  sf::Image image;
  std::streambuf* const complaints = sf::err().rdbuf(nullptr);
  const bool read = size->x * size->y > 0 && image.loadFromMemory(bytes.data(), bytes.size());
  sf::err().rdbuf(complaints);
  if (!read) throw refusal("the image is damaged, or of a variety that cannot be read");
  const sf::Vector2u sides = image.getSize();
  return std::make_shared<const paint::Scan>(
      sides.x, sides.y, std::span(image.getPixelsPtr(), std::size_t{4} * sides.x * sides.y));
}

}  // namespace setpiece::ui
