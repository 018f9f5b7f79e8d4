#include "editor/document/side_edits.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "editor/document/edits.hpp"

namespace setpiece::editor {
namespace {

std::vector<Counter*> private_counters_of(Scenario& scenario, Side side) {
  std::set<std::string_view> ids;
  for (const Placement& unit : scenario.units)
    if (unit.side == side) ids.insert(unit.counter);
  std::vector<Counter*> found;
  for (CounterSheet& sheet : scenario.sheets)
    for (Counter& counter : sheet.counters)
      if (sheet.file.empty() && ids.contains(counter.id)) found.push_back(&counter);
  return found;
}

}  // namespace

Colour card_colour(Colour side) {
  const auto paler = [](int part) {
    return static_cast<std::uint8_t>(part + ((255 - part) * 45 + 50) / 100);
  };
  return {paler(side.red), paler(side.green), paler(side.blue)};
}

void recolour_side(Scenario& scenario, Side side, Colour colour) {
  const Colour old = card_colour(std::exchange(scenario.sides[side].colour, colour));
  for (Counter* counter : private_counters_of(scenario, side))
    if (counter->look.body == old) counter->look.body = card_colour(colour);
}

void retitle_side(Scenario& scenario, Side side, const std::string& name) {
  const std::string old = std::exchange(scenario.sides[side].name, name);
  if (old.empty() || name.empty()) return;
  std::set<std::string> named_after;
  for (const Counter* counter : private_counters_of(scenario, side))
    if (counter->formation == old || counter->formation.starts_with(old + ' '))
      named_after.insert(counter->formation);
  for (const CounterSheet& sheet : scenario.sheets)
    for (const Counter& counter : sheet.counters)
      if (!sheet.file.empty()) named_after.erase(counter.formation);
  for (const std::string& formation : named_after)
    rename_formation(scenario, formation, name + formation.substr(old.size()));
}

Counter* private_counter(Scenario& scenario, std::string_view id) {
  for (CounterSheet& sheet : scenario.sheets) {
    const auto found = std::ranges::find(sheet.counters, id, &Counter::id);
    if (found != sheet.counters.end()) return sheet.file.empty() ? &*found : nullptr;
  }
  return nullptr;
}

void dress_for_side(Counter& counter, const Army& side) {
  if (counter.look.body == CounterLook{}.body) counter.look.body = card_colour(side.colour);
}

}  // namespace setpiece::editor
