// Rule 4: where bases can go, and what it costs them.
#pragma once

#include "board/paths.hpp"
#include "engine/options.hpp"
#include "rules/action_points/position.hpp"

namespace setpiece::action_points {

/// Why the ground bars such a base from the next hex; empty if it does not.
std::string_view ground_bar(const Position& at, const Base& base, Hex from, Direction direction);
/// Whether the ground of this hex would hold the base, however it came there.
bool can_stand(const Position& at, const Base& base, Hex hex);
/// Rule 1.4: how much of a hex's limit they take up.
int bulk(const Position& at, const Bases& bases);
/// Whether they may join whoever is in the hex.
bool has_room(const Position& at, const Bases& bases, Hex hex);

/// Rule 4.1: which row of the cost table it pays.
Deed leaving(const Position& at, Kind kind, Hex from, Direction direction);
/// Takes the cost of one hex from the purse. Changes nothing, and says no, if it cannot pay.
bool pay_for_step(const Position& at, Base& purse, Hex from, Direction direction);
/// Rule 4.3: what the die must show for passengers to leave the hex.
int ride_need(const Position& at, Hex from, Direction direction);

/// Whether these bases, which are in one hex, could go together to any next hex.
bool can_move(const Position& at, const Bases& bases);
/// The same, for one that has anything left to spend.
bool can_step(const Position& at, BaseId id);
/// Where all of these bases, which are in one hex, can go together.
Reach reach_of(const Position& at, const Bases& bases);
/// Rule 10.1.
Reach general_reach(const Position& at, BaseId general, int hexes);
/// Why they cannot go there, for a hex outside their reach.
Refusal why_not_reach(const Position& at, const Bases& bases, Hex hex);

}  // namespace setpiece::action_points
