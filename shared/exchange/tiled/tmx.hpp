// A TMX file as plain values, in Tiled's own terms.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/kinds.hpp"
#include "hex/grid.hpp"

namespace setpiece::tiled {

/// A tile's number among all the map's tilesets.
enum class Gid : std::uint32_t { None };
/// The other four bits of a cell flip or turn its tile.
inline constexpr std::uint32_t gid_bits = 0x0FFFFFFF;

using Properties = Fields;
/// Empty if there is none of that name.
std::string_view property(const Properties& properties, std::string_view name);

// What Setpiece calls the things that it writes.
inline constexpr std::string_view own_property = "setpiece";  ///< Of the map, and of special layers.
inline constexpr std::string_view heights_role = "heights";
inline constexpr std::string_view anchor_type = "first-hex";
inline constexpr std::string_view counter_prefix = "counter.";
inline constexpr std::string_view award_infix = " for ";

/// A block of cells, row by row. A finite map has one a layer.
struct Chunk {
  HexRect cells;
  std::vector<Gid> gids;
};

struct TileLayer {
  std::string name;
  Origin origin;
  Point offset;  ///< In pixels, with that of its groups.
  std::vector<Chunk> chunks;
  std::size_t flipped = 0;  ///< How many of its tiles are flipped or turned.
};

struct ImageFile {
  std::filesystem::path file;
  std::optional<Colour> transparent;
};

struct TileEntry {
  std::string type;
  Properties properties;
  Origin origin;
  ImageFile image;  ///< In a collection of images.
  int x = 0;        ///< The part of that image; all of it if the size is 0.
  int y = 0;
  int width = 0;
  int height = 0;
};

struct Tileset {
  std::string name;
  int tile_width = 0;
  int tile_height = 0;
  int margin = 0;
  int spacing = 0;
  ImageFile image;
  Point anchor{0, 1};  ///< Where a tile object's position lies in its picture, in widths and heights.
  std::map<std::uint32_t, TileEntry> tiles;
};

enum class Outline : std::uint8_t { Spot, Open, Closed };

/// In the map's pixels, with its rotation and all offsets applied.
struct Object {
  std::string name;
  std::string type;
  std::string text;
  Properties properties;
  Origin origin;
  Point middle;
  Outline outline = Outline::Spot;
  bool drawn = false;  ///< A polyline or a polygon, and not just a box.
  bool turned = false;
  std::vector<Point> points;
};

struct ObjectLayer {
  std::string name;
  Properties properties;
  Origin origin;
  std::vector<Object> objects;
};

/// The map's hexes in pixels.
struct Geometry {
  Orientation orientation = Orientation::Flat;
  Stagger stagger = Stagger::Even;
  int tile_width = 0;
  int tile_height = 0;
  int side = 0;
};

/// A tile within its tileset, which is null if the map has none for it.
struct TileRef {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0;
  const TileEntry* entry = nullptr;
};

struct Tmx {
  Origin origin;
  Geometry geometry;
  std::optional<HexRect> declared;  ///< Nothing for an infinite map.
  Properties properties;
  Origin battle_origin;                                              ///< Of Setpiece's own property.
  std::map<std::uint32_t, std::shared_ptr<const Tileset>> tilesets;  ///< By first gid.
  std::vector<TileLayer> layers;
  std::optional<TileLayer> heights;
  std::vector<ObjectLayer> object_layers;
  std::vector<std::pair<std::string, Origin>> image_layers;

  [[nodiscard]] TileRef find(Gid gid) const;
};

/// Throws BadInput.
Tmx read_tmx(std::string_view bytes, const std::filesystem::path& file, Faults& warnings);

}  // namespace setpiece::tiled
