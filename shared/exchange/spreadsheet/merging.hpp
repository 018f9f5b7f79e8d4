// Taking a file's counters into a scenario.
#pragma once

#include <cstdint>
#include <filesystem>

#include "engine/rule_set.hpp"
#include "exchange/spreadsheet/columns.hpp"

namespace setpiece::spreadsheet {

/// Counters, and which of their values the file gives. The rest are only defaults.
struct Update {
  CounterSheet sheet;
  std::vector<Column> columns;
};

/// As load(), for a scenario under these rules.
Update load_update(const std::filesystem::path& file, const RuleSet& rules, const Catalogue& catalogue,
                   Faults& warnings);
/// A sheet that gives every value.
Update whole_update(CounterSheet sheet, const Schema& schema);

/// What becomes of a counter whose id the scenario has.
enum class Namesakes : std::uint8_t { Update, Copy };

struct CounterPlace {
  std::size_t sheet = 0;
  std::size_t index = 0;
};

struct Merged {
  int added = 0;
  int changed = 0;
  int same = 0;
  std::optional<CounterPlace> first;  ///< The first counter that was added or else changed.

  /// "Added 1 counter, changed 2, and found 5 the same."
  [[nodiscard]] std::string text() const;
};

int count_namesakes(const Scenario& scenario, const CounterSheet& sheet);

/// An updated counter keeps its sheet, its units, its comments and whatever the file has no column for. New
/// ones fill an empty sheet of the scenario's own, or else a new one. Throws BadInput if there would be too
/// many.
Merged merge_counters(Scenario& scenario, const Update& update, Namesakes namesakes);

}  // namespace setpiece::spreadsheet
