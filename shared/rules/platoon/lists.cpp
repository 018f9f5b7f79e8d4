#include "rules/platoon/lists.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

namespace setpiece::platoon {
namespace {

constexpr int cheap_list = 2;

Counter peons() {
  return {.id = "peons",
          .label = "Peons",
          .name = "Band of peons",
          .look = {Symbol::Irregular, Echelon::Section},
          .steps = 6,
          .fields = {{"quality", "green"}, {"weapon", "hand-weapons"}}};
}

/// The first line with this value, or else the first of all.
std::optional<int> line_with(const std::vector<Line>& lines, std::string_view field, int value) {
  if (lines.empty()) return std::nullopt;
  const auto found = std::ranges::find(lines, value, [&](const Line& line) { return line.value(field); });
  return found == lines.end() ? 0 : static_cast<int>(found - lines.begin());
}

void file(List& list, const Line& line) {
  const std::string& kind = line.entry->kind;
  if (kind == "period") list.periods.push_back(line);
  if (kind == "faction") list.factions.push_back(line);
  if (kind == "example") list.examples.push_back(line);
  if (kind == "support")
    list.supports.push_back(
        {line, line.value("list"), line.value("most"), static_cast<Gift>(line.value("gives"))});
}

}  // namespace

int Line::value(std::string_view field) const {
  return value_of(schema().find_entry(entry->kind)->fields, entry->fields, field);
}

Lists::Lists(const Scenario& scenario) : patterns{peons()} {
  for (const CounterSheet& sheet : scenario.sheets) {
    std::map<std::string_view, PatternId> known;
    for (const ArmyList& army : sheet.lists) {
      List& made = all.emplace_back(List{&army});
      for (const ListEntry& entry : army.entries) {
        Line line{&entry};
        for (const std::string& id : entry.counters) {
          const auto counter = std::ranges::find(sheet.counters, id, &Counter::id);
          if (counter == sheet.counters.end()) continue;
          const auto [place, added] = known.try_emplace(id, static_cast<PatternId>(patterns.size()));
          if (added) patterns.push_back(*counter);
          line.patterns.push_back(place->second);
          line.gun = line.gun || static_cast<Kind>(
                                     value_of(schema().counter_fields, counter->fields, "kind")) == Kind::Gun;
        }
        file(made, line);
      }
      std::ranges::stable_sort(made.supports, {}, &Support::list);
    }
  }
}

Draft Lists::opening_draft(const Army& army) const {
  const auto wanted = [&](std::string_view field) {
    return value_of(schema().side_fields, army.fields, field);
  };
  const auto found = std::ranges::find(all, wanted("army"), [](const List& each) {
    return value_of(schema().list_fields, each.army->fields, "army");
  });
  if (wanted("army") == 0 || found == all.end()) return {};
  return {static_cast<int>(found - all.begin()), line_with(found->periods, "period", wanted("period")),
          line_with(found->factions, "faction", wanted("faction"))};
}

Draft Lists::with_list(const Draft& draft, int list_place) const {
  const int period = draft.list && draft.period ? list(draft).periods[*draft.period].value("period") : 0;
  const List& other = all[list_place];
  return {list_place, line_with(other.periods, "period", period), line_with(other.factions, "faction", 0),
          other.periods.empty() ? Core::Placed : Core::Platoon};
}

Draft Lists::with_period(Draft draft, int period) const {
  draft.period = period;
  const std::vector<int> open = examples(draft);
  draft.core = draft.core == Core::Example && !open.empty() ? Core::Example : Core::Platoon;
  draft.example = draft.core == Core::Example ? std::optional(open.front()) : std::nullopt;
  return draft;
}

std::vector<int> Lists::examples(const Draft& draft) const {
  std::vector<int> found;
  if (!draft.list || !draft.period) return found;
  const List& own = list(draft);
  for (int at = 0; at < count(own.examples); ++at)
    if (own.examples[at].value("period") == own.periods[*draft.period].value("period")) found.push_back(at);
  return found;
}

Traits Lists::traits(const Draft& draft, const Army& army) const {
  // An insertion leaves what is there already, so the strongest comes first.
  Fields written = army.fields;
  const auto add = [&written](const Fields& more) { written.insert(more.begin(), more.end()); };
  if (draft.list) {
    const List& own = list(draft);
    if (draft.example) add(own.examples[*draft.example].entry->fields);
    if (draft.faction) add(own.factions[*draft.faction].entry->fields);
    if (draft.period) add(own.periods[*draft.period].entry->fields);
    add(own.army->fields);
  }
  return Traits::from(written);
}

Patterns Lists::raised(const Draft& draft) const {
  Patterns units;
  if (!draft.list) return units;
  const List& own = list(draft);
  if (draft.core == Core::Platoon) units = own.periods[*draft.period].patterns;
  if (draft.core == Core::Example) units = own.examples[*draft.example].patterns;
  for (const int each : draft.supports)
    units.insert(units.end(), own.supports[each].patterns.begin(), own.supports[each].patterns.end());
  return units;
}

// Supports are sorted by price, so the last gun is the dearest.
std::optional<std::size_t> Lists::cheap_gun(const Draft& draft, const Traits& traits) const {
  for (std::size_t at = draft.supports.size(); traits.cheap_gun != 0 && at-- > 0;)
    if (list(draft).supports[draft.supports[at]].gun) return at;
  return std::nullopt;
}

int Lists::cost(const Draft& draft, const Traits& traits) const {
  const std::optional<std::size_t> cheap = cheap_gun(draft, traits);
  int points = 0;
  for (std::size_t at = 0; at < draft.supports.size(); ++at) {
    const int price = list(draft).supports[draft.supports[at]].list;
    points += at == cheap ? std::min(price, cheap_list) : price;
  }
  return points;
}

bool Lists::fits_example(const Draft& draft, const Traits& traits) const {
  const List& own = list(draft);
  const Line& example = own.examples[*draft.example];
  const auto fits = [&](std::optional<std::size_t> cheap) {
    std::array<int, support_lists + 1> taken{};
    for (std::size_t at = 0; at < draft.supports.size(); ++at)
      ++taken.at(at == cheap ? cheap_list : own.supports[draft.supports[at]].list);
    for (int number = 1; number <= support_lists; ++number)
      if (taken.at(number) > example.value(fmt::format("list-{}", number))) return false;
    return std::accumulate(taken.begin() + example.value("either-from"), taken.end(), 0) <=
           example.value("either");
  };
  for (std::size_t at = 0; at < draft.supports.size(); ++at)
    if (traits.cheap_gun != 0 && own.supports[draft.supports[at]].gun && fits(at)) return true;
  return fits(std::nullopt);
}

bool Lists::open_to(const Draft& draft, const Support& support) const {
  enum class For : std::uint8_t { All, Villista, Others };
  const auto whom = static_cast<For>(support.value("for"));
  const bool villista =
      draft.faction && faction_names.at(list(draft).factions[*draft.faction].value("faction")) == "villista";
  return whom == For::All || (whom == For::Villista) == villista;
}

}  // namespace setpiece::platoon
