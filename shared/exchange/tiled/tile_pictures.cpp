#include "exchange/tiled/tile_pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "exchange/tiled/tilesets.hpp"
#include "paint/bitmap.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::tiled {
namespace {

constexpr std::size_t max_image_pixels = 36'000'000;
constexpr long long max_pixels_in_all = 150'000'000;
constexpr int picture_side = 64;
constexpr std::size_t most_pictures = 8192;

using Bitmap = paint::Bitmap<std::uint8_t>;

/// `work_left` counts bytes and pixels alike. Nothing if the file is no usable picture.
std::optional<Bitmap> load(const std::filesystem::path& file, long long& work_left) {
  if (work_left <= 0 || !is_plain_file(file)) return std::nullopt;
  try {
    const std::string bytes = read_file(file);
    work_left -= std::ssize(bytes);
    const std::optional<paint::BitmapHeader> header = paint::bitmap_header(bytes);
    if (!header || header->pixels() > max_image_pixels) return std::nullopt;
    work_left -= static_cast<long long>(header->pixels());
    return Bitmap::unpack(bytes, paint::Channels::Colour);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

/// The tile's pixels in its image; nothing if they lie outside.
std::optional<HexRect> part_of(const Bitmap& bitmap, const TileRef& tile) {
  long long x = 0;
  long long y = 0;
  int width = tile.tileset->tile_width;
  int height = tile.tileset->tile_height;
  if (tile.entry != nullptr && !tile.entry->image.file.empty()) {
    x = tile.entry->x;
    y = tile.entry->y;
    width = tile.entry->width > 0 ? tile.entry->width : bitmap.width();
    height = tile.entry->height > 0 ? tile.entry->height : bitmap.height();
  } else if (width > 0) {
    const int margin = tile.tileset->margin;
    const int spacing = tile.tileset->spacing;
    const long long columns = std::max((bitmap.width() - margin + spacing) / (width + spacing), 1);
    x = margin + tile.id % columns * (width + spacing);
    y = margin + tile.id / columns * (height + spacing);
  }
  if (width < 1 || height < 1 || x + width > bitmap.width() || y + height > bitmap.height())
    return std::nullopt;
  const Hex first{static_cast<int>(x), static_cast<int>(y)};
  return HexRect{first, {first.column + width - 1, first.row + height - 1}};
}

void look(const Bitmap& bitmap, HexRect part, std::optional<Colour> transparent, Tile& tile, bool keep) {
  const int step = (std::max(part.columns(), part.rows()) + picture_side - 1) / picture_side;
  std::array<long long, 4> sums{};
  for (int y = part.first.row; y <= part.last.row; y += step) {
    for (int x = part.first.column; x <= part.last.column; x += step) {
      const std::uint8_t* pixel = &bitmap.samples()[4 * (static_cast<std::size_t>(y) * bitmap.width() + x)];
      const std::uint8_t alpha = transparent == Colour{pixel[0], pixel[1], pixel[2]} ? 0 : pixel[3];
      for (int channel = 0; channel < 3; ++channel) sums[channel] += 1LL * pixel[channel] * alpha;
      sums[3] += alpha;
      if (keep) tile.rgba.insert(tile.rgba.end(), {pixel[0], pixel[1], pixel[2], alpha});
    }
  }
  if (keep) {
    tile.width = (part.columns() + step - 1) / step;
    tile.height = (part.rows() + step - 1) / step;
  }
  const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / sums[3]); };
  if (!tile.named && sums[3] > 0) tile.colour = {mean(0), mean(1), mean(2)};
}

const ImageFile& image_of(const TileRef& tile) {
  return tile.entry != nullptr && !tile.entry->image.file.empty() ? tile.entry->image : tile.tileset->image;
}

}  // namespace

void look_at_images(const Tmx& map, std::span<const Gid> gids, std::span<Tile> tiles, Pictures pictures) {
  std::map<std::filesystem::path, std::vector<std::size_t>> by_image;
  for (std::size_t at = 0; at < gids.size(); ++at) {
    const TileRef tile = map.find(gids[at]);
    if (tile.tileset != nullptr && (pictures == Pictures::With || !tiles[at].named))
      by_image[image_of(tile).file].push_back(at);
  }
  long long work_left = max_pixels_in_all;
  for (const auto& [file, users] : by_image) {
    const std::optional<Bitmap> bitmap = load(file, work_left);
    if (!bitmap) continue;
    for (const std::size_t at : users) {
      const TileRef tile = map.find(gids[at]);
      if (const auto part = part_of(*bitmap, tile))
        look(*bitmap, *part, image_of(tile).transparent, tiles[at],
             pictures == Pictures::With && at < most_pictures);
    }
  }
}

Colour spare_colour(std::size_t number) {
  // Steps of irrational parts of each range never come back to where they were.
  const auto part = [&](double step) { return std::fmod(static_cast<double>(number) * step + 0.25, 1.0); };
  const double hue = 2 * std::numbers::pi * part(std::numbers::phi);
  const double light = 150 + 55 * part(std::numbers::sqrt2);
  const double strength = 24 + 24 * part(std::numbers::sqrt3);
  const auto channel = [&](int third) {
    return static_cast<std::uint8_t>(light + strength * std::cos(hue - third * 2 * std::numbers::pi / 3));
  };
  return {channel(0), channel(1), channel(2)};
}

}  // namespace setpiece::tiled
