#include "editor/document/list_edits.hpp"

#include <algorithm>

#include "editor/document/fresh.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

using Ids = std::set<std::string>;

/// In small letters.
Ids list_ids(const Scenario& scenario) {
  Ids ids;
  for (const CounterSheet& sheet : scenario.sheets)
    for (const ArmyList& list : sheet.lists) ids.insert(text::lower(list.id));
  return ids;
}

Ids entry_ids(const ArmyList& list, std::string_view kind) {
  Ids ids;
  for (const ListEntry& entry : list.entries)
    if (entry.kind == kind) ids.insert(text::lower(entry.id));
  return ids;
}

bool rename(std::string& id, std::string_view wanted, const Ids& taken) {
  wanted = text::trim(wanted);
  if (wanted.empty() || (!text::same_word(id, wanted) && taken.contains(text::lower(wanted)))) return false;
  id = wanted;
  return true;
}

}  // namespace

std::set<std::string_view> patterns_of(const CounterSheet& sheet) {
  std::set<std::string_view> ids;
  for (const ArmyList& list : sheet.lists)
    for (const ListEntry& entry : list.entries) ids.insert(entry.counters.begin(), entry.counters.end());
  return ids;
}

std::size_t add_list(Scenario& scenario, std::size_t sheet, ArmyList list) {
  list.id = fresh_name(list_ids(scenario), list.id, '-');
  list.source = {};
  for (ListEntry& entry : list.entries) entry.source = {};
  std::vector<ArmyList>& lists = scenario.sheets.at(sheet).lists;
  lists.push_back(std::move(list));
  return lists.size() - 1;
}

std::size_t add_entry(ArmyList& list, ListEntry entry) {
  entry.id = fresh_name(entry_ids(list, entry.kind), entry.id, '-');
  entry.source = {};
  std::size_t place = list.entries.size();
  for (std::size_t at = 0; at < list.entries.size(); ++at)
    if (list.entries[at].kind == entry.kind) place = at + 1;
  list.entries.insert(list.entries.begin() + static_cast<std::ptrdiff_t>(place), std::move(entry));
  return place;
}

bool rename_list(Scenario& scenario, std::size_t sheet, std::size_t list, std::string_view id) {
  return rename(scenario.sheets.at(sheet).lists.at(list).id, id, list_ids(scenario));
}

bool rename_entry(ArmyList& list, std::size_t entry, std::string_view id) {
  ListEntry& renamed = list.entries.at(entry);
  return rename(renamed.id, id, entry_ids(list, renamed.kind));
}

void field_counter(ListEntry& entry, const std::string& id) {
  if (text::words(id).size() != 1)
    throw BadInput(Origin{}, "A counter in a list needs an id of one word, not " + text::quote(id) + ".");
  entry.counters.insert(std::ranges::find(entry.counters, id), id);
}

}  // namespace setpiece::editor
