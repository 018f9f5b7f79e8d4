// Renaming and removing what other parts of a scenario name.
#include "editor/document/references.hpp"

#include <algorithm>
#include <set>

#include "editor/document/bulk_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/list_edits.hpp"
#include "scenario/history.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

using Names = std::set<std::string, std::less<>>;

bool names_units(const Effect& effect) {
  return effect.kind == Effect::Kind::Arrive || effect.kind == Effect::Kind::Withdraw;
}

/// All that a goal or an effect can name.
Names unit_names(const Scenario& scenario) {
  Names names;
  for (const Placement& unit : scenario.units) names.insert(unit.counter);
  for (const Counter* counter : scenario.unit_counters())
    if (counter != nullptr) names.insert(counter->formation);
  return names;
}

Names objective_names(const Scenario& scenario) {
  Names names;
  for (const Objective& objective : scenario.objectives) names.insert(objective.name);
  return names;
}

Names what_if_ids(const Scenario& scenario) {
  Names ids;
  for (const WhatIf& what_if : scenario.what_ifs) ids.insert(what_if.id);
  return ids;
}

/// The places that falls name, and that are there.
Names dated_places(const Scenario& scenario) {
  Names names;
  for (const Fall& fall : scenario.history.falls)
    if (!objectives_at(scenario, fall.place).empty()) names.insert(fall.place);
  return names;
}

void rename_in_falls(Scenario& scenario, const std::string& from, const std::string& to) {
  for (Fall& fall : scenario.history.falls)
    if (!from.empty() && fall.place == from) fall.place = to;
}

Names gone(Names before, const Names& after) {
  std::erase_if(before, [&](const std::string& name) { return name.empty() || after.contains(name); });
  return before;
}

/// The one that a unit of this id stands for; null if there is none.
const Counter* find_counter(const Scenario& scenario, std::string_view id) {
  for (const CounterSheet& sheet : scenario.sheets) {
    const auto found = std::ranges::find(sheet.counters, id, &Counter::id);
    if (found != sheet.counters.end()) return &*found;
  }
  return nullptr;
}

bool has_formation(const Scenario& scenario, std::string_view name) {
  return std::ranges::any_of(scenario.sheets, [&](const CounterSheet& sheet) {
    return std::ranges::count(sheet.counters, name, &Counter::formation) > 0;
  });
}

bool is_free(const Scenario& scenario, std::string_view name) {
  return !name.empty() && find_counter(scenario, name) == nullptr && !has_formation(scenario, name);
}

bool is_placed(const Scenario& scenario, std::string_view id) {
  return std::ranges::count(scenario.units, id, &Placement::counter) > 0;
}

void rename_in_script(Scenario& scenario, const std::string& from, const std::string& to) {
  if (from.empty()) return;
  for (Goal& goal : scenario.goals)
    if (goal.units == from) goal.units = to;
  for (ScriptedEvent& event : scenario.events)
    for (Effect& effect : event.effects)
      if (effect.units == from) effect.units = to;
}

void rename_in_lists(CounterSheet& sheet, const std::string& from, const std::string& to) {
  for (ArmyList& list : sheet.lists)
    for (ListEntry& entry : list.entries) std::ranges::replace(entry.counters, from, to);
}

template <class Item>
Item take(std::vector<Item>& items, std::size_t at) {
  Item item = std::move(items.at(at));
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
  return item;
}

template <class Item>
std::vector<Item> take_all(std::vector<Item>& items, std::span<const std::size_t> positions) {
  std::vector<Item> taken;
  taken.reserve(positions.size());
  for (const std::size_t at : positions) taken.push_back(std::move(items.at(at)));
  std::vector<Item> kept;
  for (std::size_t at = 0; at < items.size(); ++at)
    if (!std::ranges::binary_search(positions, at)) kept.push_back(std::move(items[at]));
  items = std::move(kept);
  return taken;
}

Names ids_of(const std::vector<Counter>& counters) {
  Names ids;
  for (const Counter& counter : counters) ids.insert(counter.id);
  return ids;
}

/// A doubled id's units stay with the counter that remains.
void remove_units_of(Scenario& scenario, Names ids) {
  for (const CounterSheet& sheet : scenario.sheets)
    for (const Counter& counter : sheet.counters) ids.erase(counter.id);
  std::erase_if(scenario.units, [&](const Placement& unit) { return ids.contains(unit.counter); });
}

}  // namespace

std::vector<std::string> removing(Scenario& scenario, const std::function<void()>& removal) {
  Names units = unit_names(scenario);
  Names objectives = objective_names(scenario);
  Names what_ifs = what_if_ids(scenario);
  Names places = dated_places(scenario);
  removal();
  units = gone(std::move(units), unit_names(scenario));
  objectives = gone(std::move(objectives), objective_names(scenario));
  what_ifs = gone(std::move(what_ifs), what_if_ids(scenario));
  places = gone(std::move(places), dated_places(scenario));

  std::vector<std::string> dropped;
  std::erase_if(scenario.goals, [&](const Goal& goal) {
    if (units.contains(goal.units)) dropped.push_back("the goal of " + text::quote(goal.units));
    return units.contains(goal.units);
  });
  std::erase_if(scenario.history.falls, [&](const Fall& fall) {
    if (places.contains(fall.place)) dropped.push_back("the fall of " + text::quote(fall.place));
    return places.contains(fall.place);
  });
  std::vector<ScriptedEvent> events;
  for (ScriptedEvent& event : scenario.events) {
    const bool lessened = std::erase_if(event.effects, [&](const Effect& effect) {
                            return names_units(effect) && units.contains(effect.units);
                          }) > 0;
    const bool never = what_ifs.contains(event.what_if) ||
                       (event.when.kind == Trigger::Kind::Falls && objectives.contains(event.when.objective));
    if (never || (lessened && event.effects.empty())) {
      dropped.push_back("event " + text::quote(event.name));
      continue;
    }
    if (lessened) dropped.push_back("part of event " + text::quote(event.name));
    events.push_back(std::move(event));
  }
  scenario.events = std::move(events);
  return dropped;
}

bool rename_counter(Scenario& scenario, std::size_t sheet, std::size_t counter, std::string_view id) {
  Counter& renamed = scenario.sheets.at(sheet).counters.at(counter);
  const std::string from = renamed.id;
  const std::string to(text::trim(id));
  if (to == from) return !to.empty();
  if (!is_free(scenario, to)) return false;
  CounterSheet& home = scenario.sheets[sheet];
  if (text::words(to).size() > 1 && patterns_of(home).contains(from)) return false;
  if (&*std::ranges::find(home.counters, from, &Counter::id) == &renamed) rename_in_lists(home, from, to);
  if (find_counter(scenario, from) == &renamed) {
    if (is_placed(scenario, from) || !has_formation(scenario, from)) rename_in_script(scenario, from, to);
    for (Placement& unit : scenario.units)
      if (unit.counter == from) unit.counter = to;
  }
  renamed.id = to;
  for (Formation& formation : home.formations) {
    const auto member = std::ranges::find(formation.members, from);
    if (formation.name != renamed.formation || member == formation.members.end()) continue;
    *member = to;
    break;
  }
  return true;
}

bool rename_formation(Scenario& scenario, std::string_view from, std::string_view to) {
  // Either view may be of a name that is about to change.
  const std::string old(from);
  const std::string name(text::trim(to));
  if (old.empty() || name == old) return !old.empty();
  if (!is_free(scenario, name)) return false;
  if (!is_placed(scenario, old)) rename_in_script(scenario, old, name);
  for (CounterSheet& sheet : scenario.sheets) {
    for (Counter& counter : sheet.counters)
      if (counter.formation == old) counter.formation = name;
    for (Formation& formation : sheet.formations)
      if (formation.name == old) formation.name = formation.defaults.formation = name;
  }
  return true;
}

bool rename_objective(Scenario& scenario, std::size_t objective, std::string_view name) {
  Objective& renamed = scenario.objectives.at(objective);
  const std::string to(text::trim(name));
  if (to.empty() || to == renamed.name) return !to.empty();
  if (objective_names(scenario).contains(to) || dated_places(scenario).contains(to)) return false;
  const bool meant = &*std::ranges::find(scenario.objectives, renamed.name, &Objective::name) == &renamed;
  for (ScriptedEvent& event : scenario.events)
    if (meant && !renamed.name.empty() && event.when.objective == renamed.name) event.when.objective = to;
  if (meant) rename_in_falls(scenario, renamed.name, to);
  renamed.name = to;
  return true;
}

bool rename_area(Scenario& scenario, std::size_t area, std::string_view name) {
  std::vector<Area>& areas = scenario.board.areas;
  const std::string from = areas.at(area).name;
  const std::string to(text::trim(name));
  if (to.empty() || to == from) return !to.empty();
  if (std::ranges::count(areas, to, &Area::name) > 0) return false;
  // A fall means an objective of its name before an area.
  const Names objectives = objective_names(scenario);
  if (!objectives.contains(from) && std::ranges::count(scenario.history.falls, from, &Fall::place) > 0) {
    if (objectives.contains(to)) return false;
    rename_in_falls(scenario, from, to);
  }
  areas[area].name = to;
  return true;
}

bool rename_what_if(Scenario& scenario, std::size_t what_if, std::string_view id) {
  WhatIf& renamed = scenario.what_ifs.at(what_if);
  const std::string to(text::trim(id));
  if (to.empty() || to == renamed.id) return !to.empty();
  if (what_if_ids(scenario).contains(to)) return false;
  const bool meant = &*std::ranges::find(scenario.what_ifs, renamed.id, &WhatIf::id) == &renamed;
  for (ScriptedEvent& event : scenario.events)
    if (meant && !renamed.id.empty() && event.what_if == renamed.id) event.what_if = to;
  renamed.id = to;
  return true;
}

bool rename_side(Scenario& scenario, Side side, std::string_view id) {
  const std::string to(text::trim(id));
  if (to.empty() || to == scenario.sides[enemy(side)].id) return false;
  // What was kept of each award goes by the id of its side.
  const std::string first = scenario.sides[Side::First].id;
  scenario.sides[side].id = to;
  for (Objective& objective : scenario.objectives)
    for (xml::Source& award : objective.source.parts)
      award.key = scenario.sides[award.key == first ? Side::First : Side::Second].id;
  return true;
}

void remove_units(Scenario& scenario, std::span<const std::size_t> positions) {
  removing(scenario, [&] { take_all(scenario.units, positions); });
}

void remove_unit(Scenario& scenario, std::size_t unit) {
  remove_units(scenario, {&unit, 1});
}

void remove_objective(Scenario& scenario, std::size_t objective) {
  removing(scenario, [&] { take(scenario.objectives, objective); });
}

void remove_area(Scenario& scenario, std::size_t area) {
  removing(scenario, [&] { take(scenario.board.areas, area); });
}

void remove_what_if(Scenario& scenario, std::size_t what_if) {
  removing(scenario, [&] { take(scenario.what_ifs, what_if); });
}

void remove_counters(Scenario& scenario, std::size_t sheet, std::span<const std::size_t> positions) {
  removing(scenario, [&] {
    CounterSheet& home = scenario.sheets.at(sheet);
    const Names ids = ids_of(take_all(home.counters, positions));
    remove_units_of(scenario, ids);
    const Names lost = gone(ids, ids_of(home.counters));
    const auto is_lost = [&lost](const std::string& id) { return lost.contains(id); };
    for (ArmyList& list : home.lists)
      for (ListEntry& entry : list.entries) std::erase_if(entry.counters, is_lost);
    std::vector<Formation> formations;
    for (Formation& formation : home.formations) {
      const bool emptied = std::erase_if(formation.members, is_lost) > 0 &&
                           std::ranges::count(home.counters, formation.name, &Counter::formation) == 0;
      if (!emptied) formations.push_back(std::move(formation));
    }
    home.formations = std::move(formations);
  });
}

void remove_sheet(Scenario& scenario, std::size_t sheet) {
  removing(scenario, [&] { remove_units_of(scenario, ids_of(take(scenario.sheets, sheet).counters)); });
}

}  // namespace setpiece::editor
