// The head of the side panel where phases are played with command dice.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// It is 0 until a phase has had a tray, and then stays, so that the panel does not jump between phases.
double command_tray_height(const Desk& desk);
void draw_command_tray(Desk& desk, Box box);
/// The counter whose orders are being given or carried out.
void draw_acting(Desk& desk, const SceneCounter& counter);

}  // namespace setpiece::client
