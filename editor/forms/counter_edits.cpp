#include "editor/forms/counter_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "editor/document/bulk_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/side_edits.hpp"
#include "editor/forms/wording.hpp"

namespace setpiece::editor::forms {

std::vector<FormationSize> formations_in(const CounterSheet& sheet) {
  std::vector<FormationSize> formations;
  std::map<std::string_view, std::size_t> places;
  for (const Counter& counter : sheet.counters) {
    if (counter.formation.empty()) continue;
    const auto [place, first] = places.try_emplace(counter.formation, formations.size());
    if (first) formations.push_back({counter.formation});
    ++formations[place->second].counters;
  }
  return formations;
}

std::string fresh_formation_name(const Scenario& scenario) {
  return unused("Formation 1",
                [&scenario](const std::string& name) { return fresh_counter_id(scenario, name) != name; });
}

bool matches(const Counter& counter, std::string_view formation, std::string_view words) {
  if (!formation.empty() && counter.formation != formation) return false;
  return words.empty() || mentions(counter.label, words) || mentions(counter.name, words) ||
         mentions(counter.id, words);
}

Slot<Counter> counters_at(const Scenario& scenario, std::size_t sheet, std::size_t shown,
                          const std::vector<std::size_t>& positions) {
  // Every member's slot copies the route, and thousands may be selected.
  const auto route = [sheet, shared = std::make_shared<const std::vector<std::size_t>>(positions)](
                         Scenario& changed, const Slot<Counter>::Visitor& visit) {
    for (const std::size_t at : *shared) visit(changed.sheets.at(sheet).counters.at(at));
  };
  return {scenario.sheets[sheet].counters[shown], route, positions.size() > 1};
}

std::vector<std::size_t> add_series(Scenario& scenario, std::size_t sheet, std::span<const Counter> models,
                                    int copies) {
  if (scenario.sheets[sheet].counters.size() + models.size() * copies > max_units)
    throw BadInput(Origin{}, fmt::format("That would put more than {} counters on one sheet.", max_units));
  std::set<std::string> labels;
  for (const CounterSheet& each : scenario.sheets)
    for (const Counter& counter : each.counters) labels.insert(counter.label);

  std::vector<Counter> added;
  for (Counter counter : models) {
    for (int copy = 0; copy < copies; ++copy) {
      while (!labels.insert(counter.label).second) {
        counter.label = counted_on(counter.label);
        counter.name = counted_on(counter.name);
      }
      counter.id = id_of(counter.label);
      added.push_back(counter);
    }
  }
  return add_counters(scenario, sheet, std::move(added));
}

bool has_units_in_parts(const RuleSet& rules) {
  const auto one_unit = [](const Counter& a, const Counter& b) {
    return !a.formation.empty() && a.formation == b.formation && a.label == b.label;
  };
  return std::ranges::adjacent_find(rules.stock, one_unit) != rules.stock.end();
}

void dress_as_formation(CounterSheet& sheet, std::span<const std::size_t> positions, const RuleSet& rules) {
  if (!has_units_in_parts(rules)) return;
  for (const std::size_t at : positions) {
    Counter& counter = sheet.counters[at];
    if (counter.formation.empty()) continue;
    const Counter& first = *std::ranges::find(sheet.counters, counter.formation, &Counter::formation);
    counter.label = first.label;
    counter.look = {counter.look.symbol, first.look.echelon, first.look.body, first.look.box, first.look.ink};
  }
}

std::optional<std::size_t> unit_of(const Scenario& scenario, std::string_view id) {
  const auto found = std::ranges::find(scenario.units, id, &Placement::counter);
  if (found == scenario.units.end()) return std::nullopt;
  return found - scenario.units.begin();
}

void enlist(Scenario& scenario, std::size_t sheet, std::span<const std::size_t> positions,
            std::optional<Side> side) {
  std::map<std::string, std::size_t> units;
  for (std::size_t at = 0; at < scenario.units.size(); ++at) units.emplace(scenario.units[at].counter, at);
  std::set<std::size_t> leaving;
  for (const std::size_t at : positions) {
    Counter& counter = scenario.sheets[sheet].counters[at];
    const std::string& id = counter.id;
    if (side && scenario.sheets[sheet].file.empty()) dress_for_side(counter, scenario.sides[*side]);
    const auto unit = units.find(id);
    if (unit == units.end()) {
      if (side) scenario.units.push_back({.counter = id, .side = *side});
    } else if (side) {
      scenario.units[unit->second].side = *side;
    } else {
      leaving.insert(unit->second);
    }
  }
  remove_units(scenario, std::vector(leaving.begin(), leaving.end()));
}

}  // namespace setpiece::editor::forms
