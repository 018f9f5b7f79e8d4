#include "scenario/scenario.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "xml/text.hpp"

namespace setpiece {

std::vector<std::string_view> Scenario::side_ids() const {
  return text::ids(sides.values);
}

std::optional<Side> Scenario::find_side(std::string_view id) const {
  const auto found = text::find(side_ids(), id);
  if (!found) return std::nullopt;
  return both_sides[*found];
}

std::vector<const Counter*> Scenario::unit_counters() const {
  std::map<std::string_view, const Counter*> by_id;
  for (const CounterSheet& sheet : sheets)
    for (const Counter& counter : sheet.counters) by_id.emplace(counter.id, &counter);
  std::vector<const Counter*> counters;
  counters.reserve(units.size());
  for (const Placement& unit : units) {
    const auto found = by_id.find(unit.counter);
    counters.push_back(found != by_id.end() ? found->second : nullptr);
  }
  return counters;
}

std::vector<std::size_t> Scenario::units_named(std::string_view name) const {
  const auto unit = std::ranges::find(units, name, &Placement::counter);
  if (unit != units.end()) return {static_cast<std::size_t>(unit - units.begin())};
  if (name.empty()) return {};
  std::set<std::string_view> ids;
  for (const CounterSheet& sheet : sheets)
    for (const Counter& counter : sheet.counters)
      if (counter.formation == name) ids.insert(counter.id);
  std::vector<std::size_t> members;
  for (std::size_t at = 0; at < units.size(); ++at)
    if (ids.contains(units[at].counter)) members.push_back(at);
  return members;
}

bool Scenario::in_force(const ScriptedEvent& event) const {
  return event.what_if.empty() || std::ranges::any_of(what_ifs, [&event](const WhatIf& what_if) {
           return what_if.on && what_if.id == event.what_if;
         });
}

Table Scenario::overridden(Table table) const {
  for (const CellOverride& cell : cells) {
    if (cell.table != table.id) continue;
    const auto row = text::find(text::views(table.rows), cell.row);
    const auto column = text::find(text::views(table.columns), cell.column);
    if (row && column) table.cells[*row][*column] = cell.result;
  }
  return table;
}

}  // namespace setpiece
