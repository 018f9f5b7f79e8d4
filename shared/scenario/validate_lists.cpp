#include "scenario/validate_lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "scenario/checker.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

using text::quote;

class ListValidator : Checker {
 public:
  ListValidator(const Schema& schema, Faults& faults) : Checker(faults), schema_(schema) {}

  void sheet(const CounterSheet& sheet) {
    if (sheet.lists.empty()) return;
    ids_ = text::ids(sheet.counters);
    std::ranges::sort(ids_);
    for (const ArmyList& each : sheet.lists) list(each);
  }

 private:
  void list(const ArmyList& list) {
    const Subject subject = named("list", list.id, list.source);
    if (schema_.entry_kinds.empty()) {
      error(subject, fmt::format("is an army list, but the rules {} have none", quote(schema_.rules)));
      return;
    }
    identity(subject, list.id);
    fields(subject, schema_.list_fields, list.fields);
    Checker entries(faults());  // Another list may use the same ids.
    for (const ListEntry& entry : list.entries) {
      const EntryKind* kind = schema_.find_entry(entry.kind);
      if (kind == nullptr) {
        faults().error(entry.source.origin,
                       fmt::format("<{}> does not belong in <list>{}", entry.kind,
                                   text::advice(text::ids(schema_.entry_kinds), entry.kind)));
        continue;
      }
      Subject line = named(entry.kind, entry.id, entry.source);
      line.what.append(" of ").append(subject.what);
      entries.identity(line, entry.id);
      fields(line, kind->fields, entry.fields);
      counters(line, entry.counters);
    }
  }

  void counters(const Subject& subject, const std::vector<std::string>& fielded) {
    if (fielded.size() > max_entry_counters)
      error(subject, fmt::format("has more than the limit of {} counters", max_entry_counters));
    for (const std::string_view id : std::set<std::string_view>(fielded.begin(), fielded.end())) {
      if (text::words(id).size() != 1) {
        error(subject, fmt::format("names the counter {}, but an id in a list must be one word", quote(id)));
      } else if (!std::ranges::binary_search(ids_, id)) {
        // Each suggestion looks at every counter, which is too slow for thousands of them.
        error(subject, fmt::format("names the counter {}, which is not on its sheet{}", quote(id),
                                   suggestions_left_-- > 0 ? text::suggestion(ids_, id) : ""));
      }
    }
  }

  const Schema& schema_;
  std::vector<std::string_view> ids_;  ///< Of the sheet's counters, sorted.
  int suggestions_left_ = 50;
};

}  // namespace

void validate_lists(const Scenario& scenario, const Schema& schema, Faults& faults) {
  ListValidator validator(schema, faults);
  for (const CounterSheet& sheet : scenario.sheets) validator.sheet(sheet);
}

}  // namespace setpiece
