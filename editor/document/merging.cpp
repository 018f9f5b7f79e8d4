#include "editor/document/merging.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "editor/document/bulk_edits.hpp"
#include "editor/document/edits.hpp"

namespace setpiece::editor {
namespace {

std::map<std::string, Spot> counters_by_id(const Scenario& scenario) {
  std::map<std::string, Spot> all;
  for (std::size_t sheet = 0; sheet < scenario.sheets.size(); ++sheet)
    for (std::size_t at = 0; at < scenario.sheets[sheet].counters.size(); ++at)
      all.emplace(scenario.sheets[sheet].counters[at].id, Spot{Spot::Kind::Counter, at, sheet});
  return all;
}

std::size_t sheet_to_fill(Scenario& scenario, const CounterSheet& from) {
  const auto empty = std::ranges::find_if(scenario.sheets, [](const CounterSheet& sheet) {
    return sheet.file.empty() && sheet.counters.empty() && sheet.lists.empty();
  });
  const std::size_t at = empty != scenario.sheets.end()
                             ? static_cast<std::size_t>(empty - scenario.sheets.begin())
                             : add_sheet(scenario, from.title);
  if (scenario.sheets[at].notes.empty()) scenario.sheets[at].notes = from.notes;
  return at;
}

}  // namespace

int count_namesakes(const Scenario& scenario, const CounterSheet& sheet) {
  const std::map<std::string, Spot> known = counters_by_id(scenario);
  return static_cast<int>(std::ranges::count_if(
      sheet.counters, [&](const Counter& counter) { return known.contains(counter.id); }));
}

Merged merge_counters(Scenario& scenario, const CounterSheet& sheet, Namesakes namesakes) {
  const std::map<std::string, Spot> known = counters_by_id(scenario);
  Merged merged;
  std::vector<Counter> fresh;
  for (const Counter& counter : sheet.counters) {
    const auto namesake = known.find(counter.id);
    if (namesake == known.end() || namesakes == Namesakes::Copy) {
      fresh.push_back(counter);
      continue;
    }
    Counter& old = scenario.sheets[namesake->second.sheet].counters[namesake->second.index];
    if (old == counter) {
      ++merged.same;
      continue;
    }
    if (merged.changed++ == 0) merged.first = namesake->second;
    xml::Source source = std::move(old.source);
    old = counter;
    old.source = std::move(source);
  }
  if (fresh.empty()) return merged;
  if (known.size() + fresh.size() > max_units)
    throw BadInput(
        {}, fmt::format("the scenario would have more than the {} counters that are allowed", max_units));
  merged.added = static_cast<int>(fresh.size());
  const std::size_t home = sheet_to_fill(scenario, sheet);
  merged.first = {Spot::Kind::Counter, add_counters(scenario, home, std::move(fresh)).front(), home};
  return merged;
}

}  // namespace setpiece::editor
