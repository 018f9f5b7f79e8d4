// What is said about a counter or a hex under the pointer.
#pragma once

#include <string>
#include <string_view>

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// "2433 · Éliane 2 · Hill"
std::string hex_summary(const Scenario& scenario, const Scene& scene, Hex hex);

/// `action` says what a click will do; it may be empty.
void draw_counter_tip(Desk& desk, const SceneCounter& counter, std::string_view action);
/// The odds for the unit in hand against the hex, if aiming it there leads to a combat.
void draw_aim_tip(Desk& desk, Hex hex);
/// What the rules say may come of moving what is in hand to the hex; often nothing.
std::string move_hint(const Desk& desk, Hex hex);
/// That hint, and the odds of the acting counter's fire on the hex. Returns whether there was either.
bool draw_order_tip(Desk& desk, const Click& click);
void draw_map_tip(Desk& desk, const Click& click);

}  // namespace setpiece::client
