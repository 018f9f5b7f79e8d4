#include "editor/forms/bindings.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "editor/document/edits.hpp"
#include "editor/forms/wording.hpp"
#include "scenario/history.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

template <class Thing>
void find_things(std::vector<Spot>& found, Spot::Kind kind, const std::vector<Thing>& things, Hex hex) {
  for (std::size_t at = 0; at < things.size(); ++at)
    if (things[at].hex == hex) found.push_back({.kind = kind, .index = at, .hex = hex});
}

/// The first unit that suits, or else the first of all.
template <class Test>
std::string likely_units(const Scenario& scenario, Test suits) {
  const auto unit = std::ranges::find_if(scenario.units, suits);
  if (unit != scenario.units.end()) return unit->counter;
  return scenario.units.empty() ? "" : scenario.units.front().counter;
}

}  // namespace

Entry entry_of(const Placement& unit) {
  if (unit.on_call) return Entry::OnCall;
  return unit.arrives == 0 ? Entry::AtStart : Entry::OnTurn;
}

void set_entry(Placement& unit, Entry entry, const Calendar& calendar) {
  unit.on_call = entry == Entry::OnCall;
  if (entry != Entry::OnTurn) {
    unit.arrives = 0;
  } else if (unit.arrives == 0) {
    unit.arrives = std::min(2, calendar.turns);
  }
}

bool any_there_from_start(const Scenario& scenario, const std::string& name) {
  return std::ranges::any_of(scenario.units_named(name),
                             [&](std::size_t at) { return scenario.units[at].there_from_start(); });
}

void hold_back(Scenario& scenario, const std::string& name) {
  for (const std::size_t at : scenario.units_named(name))
    if (scenario.units[at].there_from_start()) scenario.units[at].on_call = true;
}

std::vector<std::size_t> by_arrival(const std::vector<Placement>& units) {
  std::vector<std::size_t> order(units.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&units](std::size_t at) { return units[at].on_call ? max_turns + 1 : units[at].arrives; });
  return order;
}

void set_kind(Marker& marker, const MarkerKind& kind) {
  marker.kind = kind.id;
  std::erase_if(marker.fields, [&kind](const auto& written) {
    const auto field = std::ranges::find(kind.fields, written.first, &Field::id);
    return field == kind.fields.end() || !field->parse(written.second);
  });
}

void add_objective(Scenario& scenario, Objective objective) {
  objective.name = unused(objective.name, [&scenario](const std::string& name) {
    return std::ranges::count(scenario.objectives, name, &Objective::name) > 0;
  });
  objective.source = {};
  scenario.objectives.push_back(std::move(objective));
}

Binding<std::string> objective_name(const Scenario& scenario, std::size_t objective) {
  return {scenario.objectives[objective].name, [objective](Scenario& changed, const std::string& name) {
            rename_objective(changed, objective, name);
          }};
}

std::vector<Spot> things_in(const Scenario& scenario, Hex hex) {
  std::vector<Spot> found;
  find_things(found, Spot::Kind::Unit, scenario.units, hex);
  find_things(found, Spot::Kind::Marker, scenario.markers, hex);
  find_things(found, Spot::Kind::Objective, scenario.objectives, hex);
  find_things(found, Spot::Kind::Label, scenario.board.labels, hex);
  const std::vector<Area>& areas = scenario.board.areas;
  for (std::size_t at = 0; at < areas.size(); ++at)
    if (std::ranges::count(areas[at].hexes, hex) > 0)
      found.push_back({.kind = Spot::Kind::Area, .index = at, .hex = hex});
  return found;
}

Spot find_counter(const Scenario& scenario, std::string_view id) {
  for (std::size_t sheet = 0; sheet < scenario.sheets.size(); ++sheet) {
    const std::vector<Counter>& counters = scenario.sheets[sheet].counters;
    const auto found = std::ranges::find(counters, id, &Counter::id);
    if (found != counters.end())
      return {Spot::Kind::Counter, static_cast<std::size_t>(found - counters.begin()), sheet};
  }
  return {};
}

std::vector<UnitName> unit_names(const Scenario& scenario) {
  const std::vector<const Counter*> counters = scenario.unit_counters();
  std::vector<UnitName> names;
  std::map<std::string_view, std::size_t> formations;
  for (std::size_t at = 0; at < counters.size(); ++at) {
    if (counters[at] == nullptr || counters[at]->formation.empty()) continue;
    const std::string& formation = counters[at]->formation;
    const auto [place, first] = formations.emplace(formation, names.size());
    if (first) names.push_back({formation, formation, scenario.units[at].side});
    ++names[place->second].members;
  }
  for (std::size_t at = 0; at < counters.size(); ++at) {
    const Placement& unit = scenario.units[at];
    names.push_back({unit.counter, counters[at] != nullptr ? counters[at]->label : unit.counter, unit.side});
  }
  return names;
}

void set_cell(Scenario& scenario, const Table& standard, std::size_t row, std::size_t column,
              std::string_view result) {
  const auto same_cell = [&](const CellOverride& cell) {
    return cell.table == standard.id && text::same_word(cell.row, standard.rows[row]) &&
           text::same_word(cell.column, standard.columns[column]);
  };
  const auto found = std::ranges::find_if(scenario.cells, same_cell);
  if (result == standard.cells[row][column]) {
    std::erase_if(scenario.cells, same_cell);
  } else if (found != scenario.cells.end()) {
    found->result = result;
  } else {
    scenario.cells.push_back(
        {standard.id, standard.columns[column], standard.rows[row], std::string(result)});
  }
}

void set_window_corner(Scenario& scenario, Hex HexRect::*corner, Hex hex) {
  HexRect area = scenario.play_area();
  area.*corner = hex;
  scenario.window = {
      {std::min(area.first.column, area.last.column), std::min(area.first.row, area.last.row)},
      {std::max(area.first.column, area.last.column), std::max(area.first.row, area.last.row)}};
}

Binding<std::chrono::local_days> day_of(const Binding<Moment>& moment) {
  using std::chrono::local_days;
  const local_days day = std::chrono::floor<std::chrono::days>(moment.value);
  return shown_as<local_days>(
      moment, [day](Moment) { return day; },
      [time = moment.value - day](local_days other) { return other + time; });
}

Binding<std::chrono::minutes> time_of(const Binding<Moment>& moment) {
  using std::chrono::minutes;
  const std::chrono::local_days day = day_of(moment).value;
  return shown_as<minutes>(
      moment, [day](Moment whole) { return whole - day; },
      [day](minutes other) { return day + other % std::chrono::days{1}; });
}

Fall fresh_fall(const Scenario& scenario) {
  const std::vector<Fall>& falls = scenario.history.falls;
  Fall fall{.when = falls.empty() ? scenario.calendar.start : falls.back().when};
  for (const std::string_view place : place_names(scenario)) {
    if (std::ranges::count(falls, place, &Fall::place) > 0) continue;
    fall.place = place;
    fall.to =
        enemy(scenario.objectives[objectives_at(scenario, place).front()].holder.value_or(Side::Second));
    break;
  }
  return fall;
}

Trigger fresh_trigger(Trigger::Kind kind, const Scenario& scenario) {
  Trigger trigger{.kind = kind};
  if (kind == Trigger::Kind::Falls && !scenario.objectives.empty()) {
    const Objective& objective = scenario.objectives.front();
    trigger.objective = objective.name;
    trigger.side = enemy(objective.holder.value_or(Side::Second));
  }
  return trigger;
}

Effect fresh_effect(Effect::Kind kind, const Scenario& scenario, const Schema& schema) {
  Effect effect{.kind = kind};
  if (kind == Effect::Kind::Arrive) {
    effect.units = likely_units(scenario, [](const Placement& unit) { return !unit.there_from_start(); });
  } else if (kind == Effect::Kind::Withdraw) {
    effect.units = likely_units(scenario, [](const Placement& unit) { return unit.there_from_start(); });
  } else if (kind == Effect::Kind::Score) {
    effect.points = 1;
  } else if (kind == Effect::Kind::Set && !schema.options.empty()) {
    set_option_of(effect, schema.options.front(), scenario);
  }
  return effect;
}

void set_option_of(Effect& effect, const Field& option, const Scenario& scenario) {
  effect.option = option.id;
  effect.value = field_text(option, field_value(option, scenario.options, option.fallback));
}

}  // namespace setpiece::editor::forms
