// Units, markers, objectives and labels: the things that stand on a hex. What changes one throws Declined if
// its layer is locked or hidden, or if nothing of the kind is selected.
#pragma once

#include "editor/tools/bench.hpp"

namespace setpiece::editor {

/// The counters that no unit and no army list uses, in the order of their sheets.
std::vector<const Counter*> unplaced_counters(const Scenario& scenario);

/// What the unit tool would place.
std::optional<Counter> counter_in_hand(const Bench& bench);
/// Nowhere is off the map. It faces as the selected unit of its side does, or else the middle of the board.
/// The next unplaced counter of its formation then comes to hand.
void place_counter(Bench& bench, Hex hex);

/// What shows on a hex, topmost first, and last the hex itself.
std::vector<Spot> things_on(const Bench& bench, Hex hex);
/// Where the selected thing stands now; nowhere if it has no one place.
Hex selected_hex(const Bench& bench);
/// The layer of a kind of thing on the map.
MapLayer layer_holding(Spot::Kind kind);

/// Only a unit can go nowhere, which is off the map.
void move_selected(Bench& bench, Hex to, bool whole_stack = false);
void delete_selected(Bench& bench);
/// The ways that the selected unit can face; none if no unit is selected.
std::vector<Facing> facings_of_selected(const Bench& bench);
/// A unit that faces none of them takes the first.
void turn_selected(Bench& bench, int clockwise);
void hide_selected(Bench& bench);
void raise_selected(Bench& bench);

}  // namespace setpiece::editor
