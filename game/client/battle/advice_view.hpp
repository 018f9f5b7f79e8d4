// The computer thinking in the side panel: for itself, or for "Advise me", which has arrows too.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Nothing unless play is waiting for a computer. Its button takes the place of a title, so that a click that
/// comes too late does no harm.
void draw_pondering(Desk& desk);

/// Once a frame. It collects the advice, and shows all of it on the map as it comes.
void await_advice(Desk& desk);
/// What the button and its key do: ask, cut the thinking short, or put the advice away.
void press_advice(Desk& desk);

// These draw nothing unless advice has been asked for.

void draw_advice(Desk& desk);
void draw_advice_arrows(const Desk& desk, Box board);

}  // namespace setpiece::client
