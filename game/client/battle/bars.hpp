// The bars above and below the board.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Many tracks get a row of their own.
double top_bar_height(const Desk& desk);
/// The title, the time, the phases, the tracks and the score.
void draw_top_bar(Desk& desk, Box box);
/// The prompt or the last refusal, and the hex under the pointer.
void draw_bottom_bar(Desk& desk, Box box);

/// A side's points, reason by reason.
void draw_points(const Army& army, const Tally& tally, double width);

}  // namespace setpiece::client
