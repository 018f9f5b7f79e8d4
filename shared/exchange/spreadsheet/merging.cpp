#include "exchange/spreadsheet/merging.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "xml/text.hpp"
#include "xml/words.hpp"

namespace setpiece::spreadsheet {
namespace {

std::map<std::string, CounterPlace> counters_by_id(const Scenario& scenario) {
  std::map<std::string, CounterPlace> all;
  for (std::size_t sheet = 0; sheet < scenario.sheets.size(); ++sheet)
    for (std::size_t at = 0; at < scenario.sheets[sheet].counters.size(); ++at)
      all.emplace(scenario.sheets[sheet].counters[at].id, CounterPlace{sheet, at});
  return all;
}

void copy_field(const std::string& id, const Fields& from, Fields& to) {
  if (const auto found = from.find(id); found != from.end()) {
    to[id] = found->second;
  } else {
    to.erase(id);
  }
}

void copy_value(const Column& column, const Counter& from, Counter& to) {
  switch (column.holds) {
    case Holds::Label: to.label = from.label; break;
    case Holds::Name: to.name = from.name; break;
    case Holds::Formation: to.formation = from.formation; break;
    case Holds::Symbol: to.look.symbol = from.look.symbol; break;
    case Holds::Size: to.look.echelon = from.look.echelon; break;
    case Holds::Colour: to.look.body = from.look.body; break;
    case Holds::Box: to.look.box = from.look.box; break;
    case Holds::Ink: to.look.ink = from.look.ink; break;
    case Holds::Steps: to.steps = from.steps; break;
    case Holds::Field: copy_field(column.field->id, from.fields, to.fields); break;
    case Holds::ReducedField: copy_field(column.field->id, from.reduced, to.reduced); break;
    case Holds::Id:
    case Holds::Rules:
    case Holds::Title:
    case Holds::Notes: break;
  }
}

/// Numbers the name if it is among `taken`, which are in small letters, and takes it.
std::string take_name(std::set<std::string>& taken, const std::string& wanted, char joint) {
  std::string name = wanted;
  for (int number = 2; !taken.insert(text::lower(name)).second; ++number)
    name = fmt::format("{}{}{}", wanted, joint, number);
  return name;
}

std::size_t sheet_to_fill(Scenario& scenario, const CounterSheet& from) {
  std::vector<CounterSheet>& sheets = scenario.sheets;
  auto home = std::ranges::find_if(sheets, [](const CounterSheet& sheet) {
    return sheet.file.empty() && sheet.counters.empty() && sheet.lists.empty();
  });
  if (home == sheets.end()) {
    std::set<std::string> titles;
    for (const CounterSheet& sheet : sheets) titles.insert(text::lower(sheet.title));
    home = sheets.insert(home, {.title = take_name(titles, from.title.empty() ? "Counters" : from.title, ' '),
                                .rules = scenario.rules});
  }
  if (home->notes.empty()) home->notes = from.notes;
  return static_cast<std::size_t>(home - sheets.begin());
}

/// Events call for units by id or by formation, so a new id must be neither.
void give_fresh_ids(const Scenario& scenario, std::vector<Counter>& added) {
  std::set<std::string> taken;
  for (const CounterSheet& sheet : scenario.sheets)
    for (const Counter& counter : sheet.counters)
      taken.insert({text::lower(counter.id), text::lower(counter.formation)});
  for (Counter& counter : added) {
    counter.id = take_name(taken, counter.id, '-');
    counter.source = {};
    taken.insert(text::lower(counter.formation));
  }
}

}  // namespace

Update whole_update(CounterSheet sheet, const Schema& schema) {
  return {std::move(sheet), Columns(schema.counter_fields).all()};
}

std::string Merged::text() const {
  std::vector<std::string> deeds;
  const auto tell = [&](std::string_view deed, int number, std::string_view ending) {
    if (number > 0)
      deeds.push_back(
          fmt::format("{} {}{}", deed, deeds.empty() ? counted(number, "counter") : grouped(number), ending));
  };
  tell("added", added, "");
  tell("changed", changed, "");
  tell("found", same, " the same");
  return capitalised(joined(deeds, "there were no counters")) + ".";
}

int count_namesakes(const Scenario& scenario, const CounterSheet& sheet) {
  const std::map<std::string, CounterPlace> known = counters_by_id(scenario);
  return static_cast<int>(std::ranges::count_if(
      sheet.counters, [&](const Counter& counter) { return known.contains(counter.id); }));
}

Merged merge_counters(Scenario& scenario, const Update& update, Namesakes namesakes) {
  const std::map<std::string, CounterPlace> known = counters_by_id(scenario);
  Merged merged;
  std::vector<Counter> fresh;
  for (const Counter& counter : update.sheet.counters) {
    const auto namesake = known.find(counter.id);
    if (namesake == known.end() || namesakes == Namesakes::Copy) {
      fresh.push_back(counter);
      continue;
    }
    Counter& old = scenario.sheets[namesake->second.sheet].counters[namesake->second.index];
    const Counter before = old;
    for (const Column& column : update.columns) copy_value(column, counter, old);
    if (old == before) {
      ++merged.same;
    } else if (merged.changed++ == 0) {
      merged.first = namesake->second;
    }
  }
  if (fresh.empty()) return merged;
  if (known.size() + fresh.size() > max_units)
    throw BadInput(
        {}, fmt::format("the scenario would have more than the {} counters that are allowed", max_units));
  merged.added = static_cast<int>(fresh.size());
  give_fresh_ids(scenario, fresh);
  const std::size_t home = sheet_to_fill(scenario, update.sheet);
  scenario.sheets[home].counters = std::move(fresh);
  merged.first = {home, 0};
  return merged;
}

}  // namespace setpiece::spreadsheet
