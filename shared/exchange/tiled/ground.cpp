#include "exchange/tiled/ground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "exchange/tiled/kinds.hpp"
#include "formats/prose.hpp"

namespace setpiece::tiled {
namespace {

constexpr std::size_t max_kinds = 65000;

/// A value for each tile. Those with small numbers, as nearly all have, are found at once.
template <class Value>
class ByGid {
 public:
  Value& operator[](Gid gid) {
    const auto number = static_cast<std::size_t>(gid);
    return number < small_.size() ? small_[number] : large_[gid];
  }
  [[nodiscard]] bool has(Gid gid) const {
    const auto number = static_cast<std::size_t>(gid);
    return number < small_.size() ? small_[number] != Value{} : large_.contains(gid);
  }

 private:
  std::vector<Value> small_ = std::vector<Value>(std::size_t{1} << 16U);
  std::map<Gid, Value> large_;
};

/// Visits the cells that have a tile.
template <class Visit>
void for_each_tile(const TileLayer& layer, const Visit& visit) {
  for (const auto& [cells, gids] : layer.chunks) {
    const Gid* gid = gids.data();
    for (int row = cells.first.row; row <= cells.last.row; ++row)
      for (int column = cells.first.column; column <= cells.last.column; ++column, ++gid)
        if (*gid != Gid::None) visit(Hex{column, row}, *gid);
  }
}

Hex within(HexRect span, Hex cell) {
  return {cell.column - span.first.column, cell.row - span.first.row};
}

BadInput too_many_kinds(const TileLayer& layer) {
  return {layer.origin, fmt::format("layer {} has more than the limit of {} different tiles",
                                    text::quote(layer.name), max_kinds)};
}

/// It has the same number as its id.
std::string name_of(const TileRef& tile, std::uint32_t gid) {
  constexpr std::size_t longest = 80;
  const auto usable = [](const std::string& name) { return !name.empty() && name.size() <= longest; };
  if (tile.entry != nullptr) {
    if (usable(tile.entry->type)) return fmt::format("{} {}", tile.entry->type, gid);
    if (std::string stem = tile.entry->image.file.stem().string(); usable(stem)) return stem;
  }
  const bool named = tile.tileset != nullptr && usable(tile.tileset->name);
  return fmt::format("{} {}", named ? tile.tileset->name : "Tile", gid);
}

Tile tile_for(const Tmx& map, Gid gid, std::size_t number, const Schema& schema) {
  const TileRef tile = map.find(gid);
  const auto as = [](const TerrainKind& kind) { return Tile{kind.id, kind.name, kind.colour, 0, true}; };
  if (tile.entry != nullptr) {
    Remarks said_elsewhere;
    if (is_described(*tile.entry)) return as(described_kind(*tile.entry, schema, said_elsewhere));
    if (const TerrainKind* kind = kind_called(schema.terrain_kinds, tile.entry->type)) return as(*kind);
  }
  return {fmt::format("tile-{}", static_cast<std::uint32_t>(gid)),
          formats::one_line(name_of(tile, static_cast<std::uint32_t>(gid))), spare_colour(number)};
}

std::vector<const TileEntry*> described_tiles(const Tmx& map) {
  std::vector<const TileEntry*> tiles;
  std::set<const Tileset*> seen;
  for (const auto& [first, tileset] : map.tilesets) {
    if (!seen.insert(tileset.get()).second) continue;
    for (const auto& [id, tile] : tileset->tiles)
      if (is_described(tile)) tiles.push_back(&tile);
  }
  return tiles;
}

/// The board's terrain kinds, each id once.
class KindList {
 public:
  KindList(std::vector<TerrainKind>& kinds, const TileLayer& layer) : kinds_(kinds), layer_(layer) {}

  TerrainId add(const TerrainKind& kind) {
    const auto [found, fresh] = ids_.emplace(kind.id, static_cast<TerrainId>(kinds_.size()));
    if (fresh && kinds_.size() == static_cast<std::size_t>(off_map)) throw too_many_kinds(layer_);
    if (fresh) kinds_.push_back(kind);
    return found->second;
  }

  /// A board's own kinds come back whether or not a hex has them.
  void add_described(const Tmx& map, const Schema& schema, Remarks& remarks) {
    for (const TileEntry* tile : described_tiles(map)) {
      const TerrainKind kind = described_kind(*tile, schema, remarks);
      const auto at = static_cast<std::size_t>(add(kind));
      if (kinds_[at] != kind)
        remarks.left_out("tile description", "with the type of an earlier tile", tile->origin, tile->type);
    }
  }

 private:
  std::vector<TerrainKind>& kinds_;
  const TileLayer& layer_;
  std::map<std::string, TerrainId> ids_;
};

TerrainKind kind_for(const Tile& tile, std::string_view chosen, const Schema& schema, const Origin& origin) {
  const TerrainKind* standard = kind_called(schema.terrain_kinds, chosen.empty() ? tile.id : chosen);
  if (!chosen.empty() && standard == nullptr) {
    throw BadInput({origin.file}, fmt::format("these rules have no terrain {}{}", text::quote(chosen),
                                              text::advice(text::ids(schema.terrain_kinds), chosen)));
  }
  const bool same = standard != nullptr && (!chosen.empty() || standard->id == tile.id);
  return same ? *standard : TerrainKind{tile.id, tile.name, tile.colour};
}

void lay_heights(const Tmx& map, const TileLayer& layer, HexRect span, Board& board, Remarks& remarks) {
  ByGid<int> heights;  // One more than the height; 0 until it is known.
  std::size_t strays = 0;
  const auto height_of = [&](Gid gid) {
    const TileEntry* tile = map.find(gid).entry;
    return tile != nullptr ? text::number<int>(property(tile->properties, "height")).value_or(-1) : -1;
  };
  for_each_tile(layer, [&](Hex cell, Gid gid) {
    const int height = heights.has(gid) ? heights[gid] - 1 : height_of(gid);
    if (height < 0 || height > max_height) return void(++strays);
    heights[gid] = height + 1;
    if (span.contains(cell)) board.set_height(within(span, cell), height);
  });
  if (strays > 0)
    remarks.add("left out", "tile", "without a height in the layer of heights", layer.origin, {}, strays);
}

}  // namespace

Palette palette_of(const Tmx& map, const TileLayer& layer, const Schema& schema, Pictures pictures) {
  Palette palette;
  ByGid<int> hexes;
  for_each_tile(layer, [&](Hex, Gid gid) {
    if (hexes[gid]++ > 0) return;
    if (palette.gids.size() == max_kinds) throw too_many_kinds(layer);
    palette.gids.push_back(gid);
  });
  std::ranges::sort(palette.gids);
  palette.tiles.reserve(palette.gids.size());
  for (const Gid gid : palette.gids) {
    palette.tiles.push_back(tile_for(map, gid, palette.tiles.size(), schema));
    palette.tiles.back().hexes = hexes[gid];
  }
  // A board that was once imported may have a kind with the id that a new tile would get.
  std::set<std::string_view> taken;
  for (const TileEntry* tile : described_tiles(map)) taken.insert(tile->type);
  for (Tile& tile : palette.tiles)
    while (!tile.named && taken.contains(tile.id)) tile.id += 'b';
  look_at_images(map, palette.gids, palette.tiles, pictures);
  return palette;
}

HexRect span_of(const Tmx& map, const TileLayer& layer) {
  const auto filled = [](const Chunk& chunk) {
    return std::ranges::any_of(chunk.gids, [](Gid gid) { return gid != Gid::None; });
  };
  if (std::ranges::none_of(layer.chunks, filled)) {
    throw BadInput(layer.origin,
                   fmt::format("layer {} has no tiles, so it makes no board{}", text::quote(layer.name),
                               map.layers.size() > 1 ? "; choose another layer" : ""));
  }
  if (map.declared) return *map.declared;
  HexRect span{{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
  for_each_tile(layer, [&](Hex cell, Gid) {
    span = {{std::min(span.first.column, cell.column), std::min(span.first.row, cell.row)},
            {std::max(span.last.column, cell.column), std::max(span.last.row, cell.row)}};
  });
  if (std::max(span.columns(), span.rows()) > max_board_side) {
    throw BadInput(layer.origin,
                   fmt::format("the tiles of layer {0} span {1} by {2} hexes; the limit is {3} by {3}",
                               text::quote(layer.name), span.columns(), span.rows(), max_board_side));
  }
  return span;
}

Grid grid_of(const Tmx& map, HexRect span) {
  Grid grid{span.columns(), span.rows(), map.geometry.orientation, map.geometry.stagger};
  const int cropped = grid.orientation == Orientation::Flat ? span.first.column : span.first.row;
  if (cropped % 2 != 0) grid.stagger = grid.stagger == Stagger::Even ? Stagger::Odd : Stagger::Even;
  return grid;
}

void lay_ground(const Tmx& map, HexRect span, const Schema& schema, const Choices& choices, Board& board,
                Remarks& remarks) {
  const TileLayer& layer = map.layers[choices.layer];
  const Palette palette = palette_of(map, layer, schema, Pictures::Without);
  KindList kinds(board.terrain_kinds, layer);
  kinds.add_described(map, schema, remarks);
  if (board.terrain_kinds.empty() || property(map.properties, "rules") != schema.rules)
    for (const TerrainKind& kind : schema.terrain_kinds) kinds.add(kind);
  ByGid<TerrainId> terrains;
  for (std::size_t at = 0; at < palette.gids.size(); ++at) {
    const std::string_view chosen = at < choices.terrains.size() ? choices.terrains[at] : std::string_view();
    terrains[palette.gids[at]] = kinds.add(kind_for(palette.tiles[at], chosen, schema, layer.origin));
  }

  const Grid& grid = board.grid();
  std::vector<TerrainId> ground(grid.size(), off_map);
  std::size_t beyond = 0;
  for_each_tile(layer, [&](Hex cell, Gid gid) {
    if (!span.contains(cell)) return void(++beyond);
    ground[grid.index(within(span, cell))] = terrains[gid];
  });
  for (int row = 0; row < grid.rows; ++row)
    for (int column = 0; column < grid.columns; ++column)
      if (const TerrainId id = ground[grid.index({column, row})]; id != TerrainId{})
        board.set_terrain({column, row}, id);

  if (map.heights) lay_heights(map, *map.heights, span, board, remarks);
  if (beyond > 0) remarks.add("left out", "tile", "beyond the map's size", layer.origin, {}, beyond);
  if (layer.flipped > 0)
    remarks.add("left out the flips and turns of", "tile", "", layer.origin, {}, layer.flipped);
}

}  // namespace setpiece::tiled
