// Changes to army lists. As in edits.hpp, an index must be in range.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "scenario/scenario.hpp"

namespace setpiece::editor {

/// The ids of the counters that the sheet's lists field.
std::set<std::string_view> patterns_of(const CounterSheet& sheet);

// Each of these gives what it adds an id of its own if that is taken, and returns its position.

std::size_t add_list(Scenario& scenario, std::size_t sheet, ArmyList list);
/// After the last of its kind.
std::size_t add_entry(ArmyList& list, ListEntry entry);

// These return false, and change nothing, if the id is empty or taken.

bool rename_list(Scenario& scenario, std::size_t sheet, std::size_t list, std::string_view id);
bool rename_entry(ArmyList& list, std::size_t entry, std::string_view id);

/// One more unit of the pattern, beside any others. Throws BadInput if its id cannot be written in a list.
void field_counter(ListEntry& entry, const std::string& id);

}  // namespace setpiece::editor
