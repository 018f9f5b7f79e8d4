// What the Counters page does to a sheet, which needs no window.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/forms/slot.hpp"
#include "engine/rule_set.hpp"

namespace setpiece::editor::forms {

struct FormationSize {
  std::string name;
  std::size_t counters = 0;
  friend bool operator==(const FormationSize&, const FormationSize&) = default;
};
/// In the order of their first counters.
std::vector<FormationSize> formations_in(const CounterSheet& sheet);
/// One that no formation or counter has.
std::string fresh_formation_name(const Scenario& scenario);

/// Whether the counter is in the formation, if one is named, and has the words in a name of its own.
bool matches(const Counter& counter, std::string_view formation, std::string_view words);

/// The counter at `shown`, and through it all those at `positions`.
Slot<Counter> counters_at(const Scenario& scenario, std::size_t sheet, std::size_t shown,
                          const std::vector<std::size_t>& positions);

/// Adds so many of each model, with labels and names counted on past those in use. Returns their positions.
/// Throws BadInput if the sheet would have more counters than a battle can have units.
std::vector<std::size_t> add_series(Scenario& scenario, std::size_t sheet, std::span<const Counter> models,
                                    int copies);
/// Whether the rules' stock makes one unit of several counters.
bool has_units_in_parts(const RuleSet& rules);
/// Where it does, these take the label and colours of their formation's first.
void dress_as_formation(CounterSheet& sheet, std::span<const std::size_t> positions, const RuleSet& rules);

/// The position in `units` of the counter with this id.
std::optional<std::size_t> unit_of(const Scenario& scenario, std::string_view id);
/// Gives the counters to a side, off the map if they are new to the battle, or takes them out of it.
void enlist(Scenario& scenario, std::size_t sheet, std::span<const std::size_t> positions,
            std::optional<Side> side);

}  // namespace setpiece::editor::forms
