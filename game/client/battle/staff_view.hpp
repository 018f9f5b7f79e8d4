// The side panel's part in commanding many units: orders, warnings, summaries and dials.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

// Each draws nothing unless it has something to show.

/// The standing orders of what the hand holds, and the buttons that change them.
void draw_order_bar(Desk& desk);
void draw_warnings(Desk& desk);
void draw_summary(Desk& desk);
void draw_dials(Desk& desk);

/// Zero when there are none to show.
double errand_buttons_height(const Desk& desk);
void draw_errand_buttons(Desk& desk, Box box);

}  // namespace setpiece::client
