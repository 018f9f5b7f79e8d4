// The instruments, as they lie on the map.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Picks the arc to show: that of what is being turned, or is pointed at, or else is in hand. `plan` may be
/// null.
void choose_arc(Desk& desk, const Manoeuvre* plan, Handle pointed_at);
void add_instruments(ui::Overlay& overlay, const Desk& desk);
void draw_sight_line(const Desk& desk, Box board);

}  // namespace setpiece::client
