// The arrows and outlines with which a guide's card points at hexes and controls. They take no clicks.
#pragma once

#include "client/play/lesson.hpp"
#include "ui/map_view.hpp"

namespace setpiece::client {

/// Nothing else on the screen has this colour.
inline constexpr Colour guide_colour = rgb(0xb84df0);

/// Call it once the panels have been drawn. `board` is the map's part of the window. The marks close in as
/// `progress` goes from 0 to 1, to catch the eye.
void draw_guide_marks(const GuideCard& card, const Pointing& pointing, const ui::MapView& map,
                      const Grid& grid, Box board, double progress);

}  // namespace setpiece::client
