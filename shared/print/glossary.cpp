#include <functional>
#include <utility>

#include "print/chapters.hpp"

namespace setpiece::print {
namespace {

/// Adds those of the fields that one of `owners` has among its `values`.
void explain(Listing& list, const std::string& title, const FieldList& fields, const auto& owners,
             auto values) {
  bool first = true;
  for (const Field& field : fields) {
    const auto uses = [&](const auto& owner) { return std::invoke(values, owner).contains(field.id); };
    if (std::ranges::none_of(owners, uses)) continue;
    if (std::exchange(first, false)) list.band(title);
    list.add({{bold(spoken(field.id))}, {roman(field.help)}, {roman(value_text(field, field.fallback))}});
  }
}

void explain_kinds(Listing& list, const auto& kinds, const auto& owners) {
  const Fields none;
  for (const auto& kind : kinds) {
    explain(list, kind.name, kind.fields, owners,
            [&](const auto& owner) -> const Fields& { return owner.kind == kind.id ? owner.fields : none; });
  }
}

}  // namespace

void write_glossary(Flow& flow, const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  const Schema& schema = battle.rules.schema;
  Listing list{.head = {"Word", "Meaning", "If not given"}};
  explain(list, "Of a side", schema.side_fields, scenario.sides.values, &Army::fields);
  std::vector<const Counter*> counters = battle.counters;
  std::vector<ArmyList> lists;
  std::vector<ListEntry> entries;
  for (const CounterSheet& sheet : scenario.sheets) {
    lists.insert(lists.end(), sheet.lists.begin(), sheet.lists.end());
    for (const Counter& pattern : sheet.counters)
      if (!sheet.lists.empty()) counters.push_back(&pattern);
  }
  for (const ArmyList& army : lists) entries.insert(entries.end(), army.entries.begin(), army.entries.end());
  explain(list, "Of a counter", schema.counter_fields, counters, &Counter::fields);
  explain(list, "Of a unit's state", schema.placement_fields, scenario.units, &Placement::fields);
  explain_kinds(list, schema.marker_kinds, scenario.markers);
  explain(list, "Of an army list", schema.list_fields, lists, &ArmyList::fields);
  explain_kinds(list, schema.entry_kinds, entries);
  if (!list.rows.empty()) flow.heading(2, "What the words mean");
  flow.table(list);
}

}  // namespace setpiece::print
