// Tiles' colours and pictures, from their tilesets' images.
#pragma once

#include <span>

#include "exchange/tiled/tiled.hpp"
#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

enum class Pictures : std::uint8_t { Without, With };

/// Gives each of `tiles`, whose numbers are `gids`, its picture and, unless it is named, that picture's
/// average colour. Those whose images cannot be had stay as they are.
void look_at_images(const Tmx& map, std::span<const Gid> gids, std::span<Tile> tiles, Pictures pictures);

/// A muted colour, far from those of the numbers just before.
Colour spare_colour(std::size_t number);

}  // namespace setpiece::tiled
