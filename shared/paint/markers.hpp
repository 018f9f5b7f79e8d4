// Strongpoints, trenches, dumps, airstrips, mines, casualties, dust, fire and flags.
#pragma once

#include <span>

#include "engine/scene.hpp"
#include "paint/pen.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::paint {

/// Adding or removing a marker changes nothing further than this from its hex's centre.
inline constexpr double marker_reach = 3.2;

/// The colour of whoever holds a marker, or grey.
Colour holder_colour(const Scenario& scenario, const SceneMarker& marker);

/// The pairs of neighbours that saps join: all of them, less one side of every triangle.
std::vector<std::array<Hex, 2>> sap_links(const Grid& grid, const std::vector<Hex>& sorted_hexes);

/// Paints all but those that have tokens. A trench of level 0 is a parapet round its hex, and not a sap;
/// a jump-off point of level 0 is a pennant and stores, and not dug at all.
void paint_markers(Pen pen, const Patch& patch, const Scenario& scenario,
                   std::span<const SceneMarker> markers);

/// What stands above the counters: an objective's flag or, with a count, casualties.
struct Token {
  int size = 0;  ///< Pixels a side.
  Colour colour;
  int count = 0;
  std::optional<Side> side;
  friend auto operator<=>(const Token&, const Token&) = default;
};

/// None for a marker that lies on the ground.
std::optional<Token> token_for(const Scenario& scenario, const SceneMarker& marker, double scale);
/// Where a marker's token stands, in pixels.
Box token_box(const Grid& grid, const SceneMarker& marker, double scale);
void paint_token(Pen pen, const Token& token, Point corner);

/// Where the flag of an objective stands, in pixels.
Box flag_box(const Grid& grid, Hex hex, double scale);
/// The first side's is a swallowtail, the second's is square with a white disc, and nobody's is a pale
/// pennant.
void paint_flag(Pen pen, Box pixels, Colour colour, std::optional<Side> side = Side::First);

}  // namespace setpiece::paint
