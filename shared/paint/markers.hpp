// Strongpoints, trenches, dumps, airstrips, mines and flags.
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

/// Paints all but objectives, whose flags fly above the counters.
void paint_markers(Pen pen, const Patch& patch, const Scenario& scenario,
                   std::span<const SceneMarker> markers);

/// Where the flag of an objective stands, in pixels.
Box flag_box(const Grid& grid, Hex hex, double scale);
void paint_flag(Pen pen, Box pixels, Colour colour);

}  // namespace setpiece::paint
