// From a tile layer to a board's terrain and heights.
#pragma once

#include "exchange/tiled/remarks.hpp"
#include "exchange/tiled/tile_pictures.hpp"

namespace setpiece::tiled {

/// A layer's distinct tiles, in the order of their numbers.
struct Palette {
  std::vector<Gid> gids;
  std::vector<Tile> tiles;
};

/// Throws BadInput if there are more than a board can have kinds.
Palette palette_of(const Tmx& map, const TileLayer& layer, const Schema& schema, Pictures pictures);

/// The cells that become the board. Throws BadInput if there are none, or too many.
HexRect span_of(const Tmx& map, const TileLayer& layer);
Grid grid_of(const Tmx& map, HexRect span);

/// Adds to the board's terrain kinds, and gives each hex its terrain and height. Throws BadInput for a
/// choice that is no terrain of the rules.
void lay_ground(const Tmx& map, HexRect span, const Schema& schema, const Choices& choices, Board& board,
                Remarks& remarks);

}  // namespace setpiece::tiled
