#include "study/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/values.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::study {
namespace {

constexpr std::string_view never = "never";

std::size_t position_among(text::Names names, std::string_view name, std::string_view lack) {
  if (const auto found = text::find(names, name)) return *found;
  throw BadSetting(
      fmt::format("{} {}{}", lack, text::quote(name), names.empty() ? "" : text::advice(names, name)));
}

[[noreturn]] void reject(const Setting& setting, std::string_view expected) {
  throw BadSetting(fmt::format("{} is given as {}; expected {}{}", setting.key, text::quote(setting.value),
                               expected, text::number_doubt(setting.value)));
}

/// A turn's number or, with a sign, so many turns later or sooner than `usual`.
int turn_of(const Setting& setting, int usual, int least) {
  const std::optional<int> number = text::typed_number<int>(setting.value);
  if (!number || *number > max_turns || *number < -max_turns)
    reject(setting, "a turn's number, +N or -N turns, or never");
  return std::max(setting.value.find_first_of("+-") == 0 ? usual + *number : *number, least);
}

void switch_what_if(Scenario& scenario, std::string_view id, const Setting& setting) {
  WhatIf& what_if =
      scenario.what_ifs[position_among(text::ids(scenario.what_ifs), id, "this scenario has no what-if")];
  const std::optional<bool> on = text::yes_or_no(setting.value);
  if (!on) reject(setting, "yes or no");
  what_if.on = *on;
}

void time_event(Scenario& scenario, std::string_view name, const Setting& setting) {
  std::set<std::string_view> named;
  for (const ScriptedEvent& event : scenario.events)
    if (!event.name.empty()) named.insert(event.name);
  const std::vector<std::string_view> names(named.begin(), named.end());
  const std::string found(names[position_among(names, name, "this scenario has no event")]);
  for (ScriptedEvent& event : scenario.events) {
    if (event.name != found) continue;
    const bool timed = event.when.kind == Trigger::Kind::Turn;
    if (!timed && setting.value.find_first_of("+-") == 0)
      reject(setting, "a turn's number or never, since it has no turn of its own");
    const int after_the_end = scenario.calendar.turns + 1;
    event.when = {.turn = text::same_word(setting.value, never) ? after_the_end
                                                                : turn_of(setting, event.when.turn, 1)};
  }
}

std::vector<std::string_view> unit_names(const Scenario& scenario) {
  std::vector<std::string_view> names;
  for (const Counter* counter : scenario.unit_counters()) {
    names.emplace_back(counter->id);
    if (!counter->formation.empty()) names.emplace_back(counter->formation);
  }
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

void time_arrival(Scenario& scenario, std::string_view name, const Setting& setting) {
  const std::vector<std::string_view> names = unit_names(scenario);
  const std::string_view found = names[position_among(names, name, "this scenario has no unit or formation")];
  for (const std::size_t at : scenario.units_named(found)) {
    Placement& unit = scenario.units[at];
    if (unit.on_call)
      throw BadSetting(
          fmt::format("{} comes when an event calls for it; give that event a turn with event:NAME=TURN",
                      text::quote(unit.counter)));
    unit.arrives = text::same_word(setting.value, never) ? max_turns : turn_of(setting, unit.arrives, 0);
    if (unit.arrives <= scenario.calendar.turns) continue;
    // No event will call for it.
    unit.arrives = 0;
    unit.on_call = true;
  }
}

void set_cell(Scenario& scenario, const Schema& schema, std::string_view place, const Setting& setting) {
  const std::vector<std::string_view> parts = text::split(place, ':');
  if (parts.size() != 3) throw BadSetting(text::quote(setting.key) + " should be cell:TABLE:COLUMN:ROW");
  const Table& table =
      schema.tables[position_among(text::ids(schema.tables), parts[0], "these rules have no table")];
  const std::vector<std::string_view> results = table.results();
  CellOverride cell{
      table.id,
      table.columns[position_among(text::views(table.columns), parts[1], "this table has no column")],
      table.rows[position_among(text::views(table.rows), parts[2], "this table has no row")],
      std::string(results[position_among(results, setting.value, "this table has no result")])};
  std::erase_if(scenario.cells, [&](const CellOverride& old) {
    return old.table == cell.table && old.column == cell.column && old.row == cell.row;
  });
  scenario.cells.push_back(std::move(cell));
}

void set_option(Scenario& scenario, const FieldList& options, const Setting& setting) {
  const Field& option =
      options[position_among(text::ids(options), setting.key, "these rules have no option")];
  if (!option.parse(setting.value)) reject(setting, option.expected());
  scenario.options[option.id] = formats::as_known(option, setting.value);
}

void apply(Scenario& scenario, const Schema& schema, const Setting& setting) {
  const std::size_t colon = setting.key.find(':');
  if (colon == std::string::npos) return set_option(scenario, schema.options, setting);
  const std::string_view key = setting.key;
  const std::string_view name = text::trim(key.substr(colon + 1));
  constexpr std::array<std::string_view, 4> kinds{"what-if", "arrives", "event", "cell"};
  switch (position_among(kinds, text::trim(key.substr(0, colon)), "there is no kind of key called")) {
    case 0: return switch_what_if(scenario, name, setting);
    case 1: return time_arrival(scenario, name, setting);
    case 2: return time_event(scenario, name, setting);
    default: return set_cell(scenario, schema, name, setting);
  }
}

/// Empty for a what-if that is left as it was.
std::string name_of(const Scenario& scenario, const Setting& setting) {
  if (setting.key.starts_with(what_if_key)) {
    if (const auto found = text::find(text::ids(scenario.what_ifs),
                                      std::string_view(setting.key).substr(what_if_key.size()))) {
      const WhatIf& what_if = scenario.what_ifs[*found];
      if (text::yes_or_no(setting.value) == what_if.on) return "";
      return (what_if.on ? "Without: " : "") + what_if.name;
    }
  }
  return setting.key + " = " + setting.value;
}

}  // namespace

Scenario varied(Scenario scenario, const RuleSet& rules, const Settings& settings) {
  if (settings.empty()) return scenario;
  for (const Setting& setting : settings) apply(scenario, rules.schema, setting);
  Faults faults;
  validate(scenario, rules.schema, faults);
  if (!faults.has_errors() && rules.check) rules.check(scenario, faults);
  faults.throw_if_errors();
  return scenario;
}

std::string name_of(const Scenario& scenario, const Settings& settings) {
  std::vector<std::string> names;
  names.reserve(settings.size());
  for (const Setting& setting : settings) names.push_back(name_of(scenario, setting));
  std::erase(names, "");
  return names.empty() ? "As designed" : fmt::format("{}", fmt::join(names, "; "));
}

}  // namespace setpiece::study
