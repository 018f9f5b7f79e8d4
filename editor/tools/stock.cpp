#include "editor/tools/stock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "editor/document/edits.hpp"
#include "editor/document/side_edits.hpp"

namespace setpiece::editor {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::array box_colours{rgb(0xffffff), rgb(0xf5d95a), rgb(0x9fd49a), rgb(0xa8d4f0),
                                 rgb(0xf4a9b8), rgb(0xf5b06a), rgb(0xcdb4ea), rgb(0xc4c4bc)};

std::string numbered(std::string label, const std::string& number) {
  const std::size_t leading = label.find_first_not_of(digits);
  return leading == 0 ? label + " " + number : label.replace(0, leading, number);
}

/// Whether this part of a formation is a unit by itself.
bool stands_alone(const Counter& part, std::span<const Counter> stock) {
  return std::ranges::find(stock, part.formation, &Counter::formation)->label != part.label;
}

/// A counter of the formation that this part of one would join; null if it starts its own.
const Counter* comrade_of(const Bench& bench, const Counter& part) {
  const std::vector<Counter>& stock = bench.document.rules().stock;
  if (part.formation.empty() || &*std::ranges::find(stock, part.formation, &Counter::formation) == &part)
    return nullptr;
  const Scenario& scenario = bench.scenario();
  const std::vector<const Counter*> counters = scenario.unit_counters();
  const auto of_its_sort = [&](const Counter& other) {
    if (stands_alone(part, stock)) return other.formation != scenario.sides[bench.settings.side].name;
    return std::ranges::any_of(stock, [&](const Counter& each) {
      return each.formation == part.formation && (other.id == each.id || other.id.starts_with(each.id + '-'));
    });
  };
  const auto fits = [&](std::size_t unit) {
    const Counter* other = counters[unit];
    return other != nullptr && scenario.units[unit].side == bench.settings.side &&
           !other->formation.empty() && of_its_sort(*other);
  };
  if (bench.has_selected(Spot::Kind::Unit) && fits(bench.selected.index))
    return counters[bench.selected.index];
  for (std::size_t unit = counters.size(); unit-- > 0;)
    if (fits(unit)) return counters[unit];
  return nullptr;
}

/// It takes the comrade's looks, and the fields in which the stock's parts of a formation are all alike.
void join(Counter& counter, const Counter& comrade, const RuleSet& rules) {
  const FieldList& fields = rules.schema.counter_fields;
  for (const Field& field : fields) {
    const auto differs = [&](const Counter& part) {
      return part.formation == counter.formation &&
             value_of(fields, part.fields, field.id) != value_of(fields, counter.fields, field.id);
    };
    if (std::ranges::any_of(rules.stock, differs)) continue;
    counter.fields.erase(field.id);
    if (const auto theirs = comrade.fields.find(field.id); theirs != comrade.fields.end())
      counter.fields.insert(*theirs);
  }
  counter.formation = comrade.formation;
  counter.label = comrade.label;
  counter.look = comrade.look;
}

/// It takes the comrade's colours, and the first number that no unit of its side and kind has.
void serve_with(Counter& counter, const Counter& comrade, const Scenario& scenario, Side side) {
  counter.formation = comrade.formation;
  counter.look = {counter.look.symbol, counter.look.echelon, comrade.look.body, comrade.look.box,
                  comrade.look.ink};
  std::set<std::string_view> labels;
  const std::vector<const Counter*> placed = scenario.unit_counters();
  for (std::size_t unit = 0; unit < placed.size(); ++unit)
    if (placed[unit] != nullptr && scenario.units[unit].side == side) labels.insert(placed[unit]->label);
  int number = 1;
  while (labels.contains(numbered(counter.label, std::to_string(number)))) ++number;
  counter.label = numbered(counter.label, std::to_string(number));
  counter.name += fmt::format(" {}", number);
}

/// A formation of its own, in the colours of the side's others but for its box.
void found(Counter& counter, const Scenario& scenario, Side side) {
  const Army& army = scenario.sides[side];
  std::set<std::string_view> formations;
  std::set<std::string_view> labels;
  std::map<Colour, int> boxes;
  const std::vector<const Counter*> placed = scenario.unit_counters();
  for (std::size_t unit = 0; unit < placed.size(); ++unit) {
    if (placed[unit] == nullptr || scenario.units[unit].side != side) continue;
    const Counter& other = *placed[unit];
    if (formations.insert(other.formation).second) ++boxes[other.look.box];
    labels.insert(other.label);
    counter.look.body = other.look.body;
    counter.look.ink = other.look.ink;
  }
  for (const CounterSheet& sheet : scenario.sheets)
    for (const Counter& other : sheet.counters) formations.insert(other.formation);
  counter.look.box = std::ranges::min(box_colours, {}, [&](Colour colour) { return boxes[colour]; });
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("{} {} {}", army.name, counter.formation, number);
    const bool plain = number == 1 && counter.label.find_first_of(digits) != 0;
    const std::string label = plain ? counter.label : numbered(counter.label, std::to_string(number));
    if (formations.contains(name) || labels.contains(label)) continue;
    counter.formation = name;
    counter.label = label;
    return;
  }
}

}  // namespace

Counter stock_counter(const Bench& bench, std::size_t which) {
  const Army& army = bench.scenario().sides[bench.settings.side];
  const RuleSet& rules = bench.document.rules();
  Counter counter = rules.stock[which];
  counter.look.body = card_colour(army.colour);
  if (counter.formation.empty()) {
    counter.formation = army.name;
  } else if (const Counter* comrade = comrade_of(bench, rules.stock[which])) {
    if (stands_alone(rules.stock[which], rules.stock)) {
      serve_with(counter, *comrade, bench.scenario(), bench.settings.side);
    } else {
      join(counter, *comrade, rules);
    }
  } else {
    found(counter, bench.scenario(), bench.settings.side);
  }
  return counter;
}

std::string formation_for_stray(const Bench& bench) {
  const std::vector<Counter>& stock = bench.document.rules().stock;
  const auto part = std::ranges::find_if(
      stock, [&](const Counter& each) { return !each.formation.empty() && stands_alone(each, stock); });
  const Counter* comrade = part == stock.end() ? nullptr : comrade_of(bench, *part);
  return comrade != nullptr ? comrade->formation : "";
}

bool joins_formation(const Bench& bench, std::size_t which) {
  return comrade_of(bench, bench.document.rules().stock[which]) != nullptr;
}

void number_apart(Counter& counter, const Scenario& scenario, const Counter& pattern) {
  const std::string id = fresh_counter_id(scenario, counter.id);
  if (id == counter.id) return;
  counter.id = id;
  if (!pattern.formation.empty()) return;
  // The number that makes its id unlike the others does the same for its face and its name.
  const std::string number = id.substr(id.find_last_not_of(digits) + 1);
  counter.label = numbered(counter.label, number);
  counter.name += " " + number;
}

std::size_t next_in_stock(std::span<const Counter> stock, std::size_t placed) {
  const std::string& sort = stock[placed].formation;
  const bool first = placed == 0 || stock[placed - 1].formation != sort;
  return !sort.empty() && first && placed + 1 < stock.size() && stock[placed + 1].formation == sort
             ? placed + 1
             : placed;
}

}  // namespace setpiece::editor
