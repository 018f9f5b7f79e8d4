#include "exchange/spreadsheet/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "exchange/spreadsheet/cells.hpp"
#include "xml/words.hpp"

namespace setpiece::spreadsheet {
namespace {

constexpr std::size_t most_rows_above = 100;
/// Of a title, only so much is kept.
constexpr std::size_t most_cells_above = 256;
constexpr std::size_t most_bytes_above = 256;

std::string slip(const Row& row, std::size_t at, const Column& meant) {
  return fmt::format("{}: there is no column {}; did you mean \"{}\"?", row.place(at), text::quote(row[at]),
                     meant.heading);
}

FieldList fields_of(const Catalogue& catalogue) {
  FieldList fields;
  for (const RuleSet* rules : catalogue)
    fields.insert(fields.end(), rules->schema.counter_fields.begin(), rules->schema.counter_fields.end());
  return fields;
}

struct Candidate {
  Layout layout;
  int headings = 0;
};

bool says_reduced(std::string_view cell) {
  const std::string key = key_of(cell);
  return key == "reduced" || key == "reducedside" || key == "back";
}

/// Headings in two rows, with "Reduced" over some fields, become one row.
void join_two_tiers(Row& upper, Rows& rows, const Columns& columns) {
  if (std::ranges::none_of(upper.cells, says_reduced)) return;
  Rows after = rows;
  Row lower;
  if (!after.next(lower)) return;
  lower.cells.resize(std::max(lower.cells.size(), upper.cells.size()));
  std::set<const Column*> seen;
  bool under_reduced = false;
  bool joined = false;
  for (std::size_t at = 0; at < lower.cells.size(); ++at) {
    if (!upper[at].empty()) under_reduced = says_reduced(upper[at]);
    if (lower[at].empty()) lower.cells[at] = upper[at];
    const Column* column = columns.find(lower[at]);
    if (column == nullptr || column->holds != Holds::Field) continue;
    // The file does not say how far a merged cell reached, so it ends at a field that has no front.
    const bool again = !seen.insert(column).second;
    under_reduced = under_reduced && (again || !upper[at].empty());
    if (under_reduced) lower.cells[at].insert(0, "reduced ");
    joined = joined || under_reduced;
  }
  if (!joined) return;
  upper = std::move(lower);
  rows = std::move(after);
}

/// The first row with two headings, or failing that the first with one: a title may well be "Name,My army".
void search(Rows rows, const Columns& columns, std::optional<Candidate>& best) {
  std::vector<Row> above;
  for (Row row; above.size() <= most_rows_above && rows.next(row); above.push_back(row)) {
    join_two_tiers(row, rows, columns);
    const int headings = count_headings(row, columns);
    if (headings > (best ? best->headings : 0)) best = Candidate{{above, row, rows}, headings};
    if (headings > 1) return;
    row.cells.resize(std::min(row.cells.size(), most_cells_above));
    for (std::string& cell : row.cells) cell.resize(std::min(cell.size(), most_bytes_above));
  }
}

/// With no headings found, says what is wrong with the row that comes nearest.
[[noreturn]] void refuse_headings(std::string_view text, const std::string& file, const Columns& columns) {
  Row row;
  for (const char separator : Rows::separators(text)) {
    if (!Rows(text, separator, file).next(row)) throw BadInput({file}, "the file is empty");
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      const Column* meant = columns.meant_by(row[at]);
      if (meant == nullptr || !meant->identifies()) continue;
      throw BadInput({file, row.line}, slip(row, at, *meant));
    }
  }
  throw BadInput({file, row.line},
                 fmt::format("row {}: expected headings, here or below, with a column called name, label or "
                             "id, and with commas, semicolons or tabs between them",
                             row.number));
}

/// Null if the file has no rules column, or nothing in it.
const RuleSet* named_rules(const Layout& layout, const RuleSet* given, const Catalogue& catalogue,
                           Faults& faults) {
  const Columns common(FieldList{});
  const std::vector<std::string>& headings = layout.headings.cells;
  const auto heading = std::ranges::find_if(headings, [&](const std::string& each) {
    const Column* column = common.find(each);
    return column != nullptr && column->holds == Holds::Rules;
  });
  if (heading == headings.end()) return nullptr;
  const auto at = static_cast<std::size_t>(heading - headings.begin());
  const std::vector<std::string_view> ids = rule_ids(catalogue);
  const RuleSet* named = nullptr;
  Rows rows = layout.body;
  for (Row row; rows.next(row);) {
    // In a row of another length the cell may be its neighbour's, which reading the row will report.
    if (row[at].empty() || row.cells.size() > headings.size() || common.find(row[at]) != nullptr ||
        says_total(row[row.first_filled()]))
      continue;
    const auto found = choice_among(ids, row[at]);
    const RuleSet* rules = found ? catalogue[*found] : nullptr;
    const Origin origin{rows.file(), row.line};
    if (given != nullptr) {
      if (rules == given) continue;
      faults.warn(origin, fmt::format("{}: the sheet is for the rules {}, but is read under \"{}\"",
                                      row.place(at), text::quote(row[at]), given->id));
      break;
    }
    if (rules == nullptr) {
      throw BadInput(origin, fmt::format("{}: there are no rules called {}{}", row.place(at),
                                         text::quote(row[at]), text::advice(ids, row[at])));
    }
    if (named != nullptr && named != rules) {
      throw BadInput(origin, fmt::format("{}: the rules are \"{}\" here but \"{}\" above; a sheet is for one "
                                         "rule set",
                                         row.place(at), rules->id, named->id));
    }
    named = rules;
  }
  return named;
}

/// How many headings are fields of these rules and then, negated, how many of their cells the rules refuse.
std::pair<int, int> fit(const Layout& layout, const RuleSet& rules) {
  constexpr int rows_sampled = 1000;
  const Columns columns(rules.schema.counter_fields);
  std::map<const Column*, std::size_t> fields;
  for (std::size_t at = 0; at < layout.headings.cells.size(); ++at) {
    const Column* column = columns.find(layout.headings[at]);
    if (column != nullptr && column->field != nullptr) fields.emplace(column, at);
  }
  int refused = 0;
  Rows rows = layout.body;
  Row row;
  for (int count = 0; count < rows_sampled && !fields.empty() && rows.next(row); ++count) {
    for (const auto& [column, at] : fields)
      if (!row[at].empty() && !field_value(*column->field, row[at])) ++refused;
  }
  return {static_cast<int>(fields.size()), -refused};
}

const RuleSet& fitting_rules(const Layout& layout, const Catalogue& catalogue) {
  Catalogue fittest;
  std::pair best{0, 0};
  for (const RuleSet* rules : catalogue) {
    const std::pair score = fit(layout, *rules);
    if (score > best) fittest.clear();
    best = std::max(best, score);
    if (score == best) fittest.push_back(rules);
  }
  if (fittest.size() == 1) return *fittest.front();
  // A slip may be all that hides them.
  const FieldList fields = fields_of(fittest);
  const Columns columns(fields);
  const Row& row = layout.headings;
  for (std::size_t at = 0; at < row.cells.size(); ++at) {
    const Column* meant = columns.find(row[at]) == nullptr ? columns.meant_by(row[at]) : nullptr;
    if (meant != nullptr) throw BadInput({layout.body.file(), row.line}, slip(row, at, *meant));
  }
  throw BadInput({layout.body.file(), layout.headings.line},
                 fmt::format("row {}: the columns do not tell which rules these counters are for; choose {} "
                             "with --rules, or in a column called rules",
                             layout.headings.number, text::one_of(rule_ids(fittest))));
}

std::string what_is_taken(const Columns& columns) {
  std::vector<std::string> headings;
  for (const Column& column : columns.all()) {
    if (column.holds <= Holds::Field) headings.push_back(column.heading);
  }
  return fmt::format(". Their columns are {}; for the reduced side, put \"reduced\" before a value's heading",
                     joined(headings));
}

bool is_called_name(std::string_view heading) {
  const std::string key = key_of(heading);
  return key == "name" || key == "unitname";
}

}  // namespace

int count_headings(const Row& row, const Columns& columns) {
  std::set<const Column*> named;
  for (const std::string& cell : row.cells)
    if (const Column* column = columns.find(cell)) named.insert(column);
  return std::ranges::any_of(named, &Column::identifies) ? static_cast<int>(named.size()) : 0;
}

Layout find_layout(std::string_view text, const std::string& file, const Catalogue& catalogue) {
  const FieldList fields = fields_of(catalogue);
  const Columns columns(fields);

  std::optional<Candidate> best;
  std::vector<Fault> first_refusal;
  for (const char separator : Rows::separators(text)) {
    try {
      search(Rows(text, separator, file), columns, best);
    } catch (const BadInput& bad) {
      // Quotes that pair under the right separator may not under this one.
      if (first_refusal.empty()) first_refusal = bad.faults();
    }
  }
  if (best) return std::move(best->layout);
  if (!first_refusal.empty()) throw BadInput(first_refusal);
  refuse_headings(text, file, columns);
}

const RuleSet& rules_of(const Layout& layout, const RuleSet* given, const Catalogue& catalogue,
                        Faults& faults) {
  const RuleSet* named = named_rules(layout, given, catalogue, faults);
  if (given != nullptr) return *given;
  return named != nullptr ? *named : fitting_rules(layout, catalogue);
}

std::vector<const Column*> match_headings(const Layout& layout, const Columns& columns,
                                          std::string_view rules, Faults& faults) {
  const Row& row = layout.headings;
  const Origin origin{layout.body.file(), row.line};
  // "Unit" is the name only where no column is called so.
  const bool unit_gives_way = std::ranges::any_of(row.cells, is_called_name);
  std::vector<const Column*> matched(row.cells.size());
  std::map<const Column*, std::size_t> places;
  std::string taken = what_is_taken(columns);
  for (std::size_t at = 0; at < matched.size(); ++at) {
    if (row[at].empty()) continue;
    const bool spare = unit_gives_way && key_of(row[at]) == "unit";
    if (const Column* column = spare ? nullptr : columns.find(row[at])) {
      const auto [first, fresh] = places.emplace(column, at);
      if (fresh) {
        matched[at] = column;
        continue;
      }
      const std::string advice =
          column->holds == Holds::Field
              ? fmt::format("; for the reduced side, call it \"reduced {}\"", column->heading)
              : "";
      faults.error(origin, fmt::format("{}: column {} is \"{}\" too{}", row.place(at),
                                       column_letters(first->second), column->heading, advice));
    } else if (const Column* meant = spare ? nullptr : columns.meant_by(row[at])) {
      faults.error(origin, slip(row, at, *meant));
    } else {
      faults.warn(origin,
                  fmt::format("{}: counters under the rules \"{}\" have no {}; the column is left out{}",
                              row.place(at), rules, text::quote(row[at]), std::exchange(taken, {})));
    }
  }
  return matched;
}

}  // namespace setpiece::spreadsheet
