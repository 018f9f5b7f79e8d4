#include "exchange/spreadsheet/mistakes.hpp"

#include <fmt/core.h>

#include "xml/text.hpp"
#include "xml/words.hpp"

namespace setpiece::spreadsheet {
namespace {

/// "rows 3, 5 to 9 and 12"
std::string rows_text(const std::vector<int>& rows) {
  constexpr std::size_t most_parts = 12;
  std::vector<std::string> parts;
  std::size_t at = 0;
  while (at < rows.size() && parts.size() < most_parts) {
    std::size_t last = at;
    while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1) ++last;
    if (last == at + 1) last = at;
    parts.push_back(last == at ? std::to_string(rows[at]) : fmt::format("{} to {}", rows[at], rows[last]));
    at = last + 1;
  }
  if (at < rows.size()) parts.push_back(fmt::format("{} more", rows.size() - at));
  return (rows.size() == 1 ? "row " : "rows ") + joined(parts);
}

}  // namespace

void Mistakes::add(const Row& row, std::size_t column, std::string_view heading, Fault fault) {
  std::string kind = fault.cause;
  const std::string cell = text::quote(row[column]);
  if (const std::size_t at = kind.find(cell); at != std::string::npos) kind.erase(at, cell.size());
  const auto [place, fresh] = places_.emplace(std::pair(column, std::move(kind)), mistakes_.size());
  if (!fresh) return mistakes_[place->second].later_rows.push_back(row.number);
  fault.cause = fmt::format("{}{}: {}", row.place(column),
                            heading.empty() ? "" : fmt::format(" ({})", heading), fault.cause);
  mistakes_.push_back({std::move(fault)});
}

void Mistakes::tell(Faults& faults) {
  for (auto& [fault, rows] : mistakes_) {
    if (!rows.empty()) fault.cause += fmt::format(" (likewise in {})", rows_text(rows));
    faults.add(std::move(fault));
  }
  *this = {};
}

}  // namespace setpiece::spreadsheet
