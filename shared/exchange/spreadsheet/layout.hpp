// Where the table stands in a file, whose rules it is for, and what each of its columns holds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rule_set.hpp"
#include "exchange/spreadsheet/columns.hpp"
#include "exchange/spreadsheet/rows.hpp"

namespace setpiece::spreadsheet {

struct Layout {
  std::vector<Row> above;  ///< Titles and the like.
  Row headings;
  Rows body;
};

/// How many different columns the row names; 0 unless one of them identifies a counter.
int count_headings(const Row& row, const Columns& columns);

/// Finds the separator and the row of headings. Throws BadInput if there is none.
Layout find_layout(std::string_view text, const std::string& file, const Catalogue& catalogue);

/// `given` if it is not null; else those in the rules column; else the only ones that fit the columns best.
/// Throws BadInput if they cannot be told.
const RuleSet& rules_of(const Layout& layout, const RuleSet* given, const Catalogue& catalogue,
                        Faults& faults);

/// For each heading its column, or null if it is passed over.
std::vector<const Column*> match_headings(const Layout& layout, const Columns& columns,
                                          std::string_view rules, Faults& faults);

}  // namespace setpiece::spreadsheet
