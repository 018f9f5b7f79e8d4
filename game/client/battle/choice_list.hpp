// The choices that are not among the main buttons, in the side panel.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Units, hexes and further buttons.
void draw_choices(Desk& desk);
/// The same without the hexes, for a party whose targets are listed apart.
void draw_party_choices(Desk& desk);
/// The counters that wait to deploy, and those that are off the map and not among the choices.
void draw_off_map(Desk& desk);

}  // namespace setpiece::client
