// Values that several forms show, and whose changes are more than an assignment. None needs a window.
#pragma once

#include <string>
#include <vector>

#include "editor/document/spot.hpp"
#include "editor/forms/slot.hpp"

namespace setpiece::editor::forms {

/// When a unit enters.
enum class Entry : std::uint8_t { AtStart, OnTurn, OnCall };
Entry entry_of(const Placement& unit);
void set_entry(Placement& unit, Entry entry, const Calendar& calendar);

/// Whether the unit, or any of the formation, is there from the start, where no event can bring it in.
bool any_there_from_start(const Scenario& scenario, const std::string& name);
/// Those of them that are there from the start wait to be called instead.
void hold_back(Scenario& scenario, const std::string& name);

/// Positions in `units`: those there from the start, then by turn, then those on call.
std::vector<std::size_t> by_arrival(const std::vector<Placement>& units);

/// It keeps the fields that the new kind has too.
void set_kind(Marker& marker, const MarkerKind& kind);

/// With its name counted on, if another has it.
void add_objective(Scenario& scenario, Objective objective);
/// Renaming it takes the events along.
Binding<std::string> objective_name(const Scenario& scenario, std::size_t objective);

/// The units, markers, objectives, labels and areas in a hex, in that order.
std::vector<Spot> things_in(const Scenario& scenario, Hex hex);
/// Where a sheet has the counter; Kind::None if none has it.
Spot find_counter(const Scenario& scenario, std::string_view id);

/// What a goal or an effect can name: the formations that have units in the battle, then the units.
struct UnitName {
  std::string name;
  std::string label;
  Side side{};
  std::size_t members = 0;  ///< Of a formation; none for a unit.
};
std::vector<UnitName> unit_names(const Scenario& scenario);

/// A cell that is given its standard result is no longer overridden.
void set_cell(Scenario& scenario, const Table& standard, std::size_t row, std::size_t column,
              std::string_view result);

/// Moves one corner of the window, and orders the corners so that they still make a block.
void set_window_corner(Scenario& scenario, Hex HexRect::*corner, Hex hex);

/// The halves of a moment. 24:00 is read as 00:00, so that typing a time never moves the day.
Binding<std::chrono::local_days> day_of(const Binding<Moment>& moment);
Binding<std::chrono::minutes> time_of(const Binding<Moment>& moment);

/// Of the first place that has no fall yet, to the enemy of its holder, as the latest fall is dated.
Fall fresh_fall(const Scenario& scenario);

/// With values that make sense in this scenario, and nothing left of another kind.
Trigger fresh_trigger(Trigger::Kind kind, const Scenario& scenario);
Effect fresh_effect(Effect::Kind kind, const Scenario& scenario, const Schema& schema);
/// The value starts as the scenario has it.
void set_option_of(Effect& effect, const Field& option, const Scenario& scenario);

}  // namespace setpiece::editor::forms
