#include "exchange/spreadsheet/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "exchange/spreadsheet/cells.hpp"
#include "xml/encoding.hpp"
#include "xml/text.hpp"

namespace setpiece::spreadsheet {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t npos = std::string_view::npos;
// Excel's own limits: its columns, and 32,767 characters of four bytes each.
constexpr std::size_t max_columns = 16384;
constexpr std::size_t max_cell_bytes = std::size_t{128} << 10U;
/// Over 3 kB for each of the most counters allowed; or every row of a spreadsheet, saved empty.
constexpr std::size_t max_megabytes = 64;
/// Far more than a full sheet has, with its titles and totals.
constexpr int max_filled_rows = 100000;

/// The starts of .xlsx, .ods and .numbers; of .xls; and of their flat XML forms.
constexpr std::array workbooks{"PK\x03\x04"sv, "\xD0\xCF\x11\xE0"sv, "<?xml"sv};

/// The byte-order mark that UTF-16 text lacks, if it does. Its separators and digits are half zeros.
std::string_view missing_mark(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return {};
  const std::string_view start = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros.at(at % 2) += start[at] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 8 <= start.size() || fewer * 4 > more) return {};
  return zeros[1] > zeros[0] ? "\xFF\xFE" : "\xFE\xFF";
}

/// Western words have an accent here and there. A run of them is another alphabet in its own code page.
void doubt_code_page(std::string_view bytes, const std::string& file, Faults& faults) {
  constexpr int suspicious_run = 4;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return;
  int line = 1;
  int run = 0;
  while (!bytes.empty() && run < suspicious_run) {
    const auto character = xml::take_character(bytes);
    if (character == U'\n') ++line;
    run = character ? 0 : run + 1;
  }
  if (run < suspicious_run) return;
  faults.warn({file, line},
              "this is not UTF-8, and was read as windows-1252; if its letters come out wrong, save the file "
              "as \"CSV UTF-8\"");
}

/// What follows "sep=" on the first line; empty if that line is anything else.
std::string_view named_separator(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 5 || !text::same_word(text.substr(0, 4), "sep=")) return {};
  return ",;\t|:"sv.find(text[4]) != npos ? text.substr(4, 1) : ""sv;
}

}  // namespace

std::string decode(std::string_view bytes, const std::string& file, Faults& faults) {
  if (std::ranges::any_of(workbooks, [&](std::string_view start) { return bytes.starts_with(start); })) {
    throw BadInput({file},
                   "this is not CSV but a workbook, such as .xlsx or .ods, or another kind of document; open "
                   "it in your spreadsheet and save it as CSV");
  }
  if (bytes.size() > max_megabytes << 20U)
    throw BadInput({file}, fmt::format("the file is larger than the limit of {} MB for CSV", max_megabytes));
  try {
    const std::string_view mark = missing_mark(bytes);
    if (!mark.empty()) return xml::decode(std::string(mark).append(bytes), file);
    std::string utf8 = xml::decode(bytes, file);
    if (utf8 != bytes) doubt_code_page(bytes, file, faults);
    return utf8;
  } catch (const BadInput& bad) {
    Fault fault = bad.faults().front();
    if (const std::size_t at = fault.cause.find("XML"); at != npos) fault.cause.replace(at, 3, "CSV");
    throw BadInput({fault});
  }
}

std::string_view Row::operator[](std::size_t column) const {
  return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

std::size_t Row::filled() const {
  return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, &std::string::empty));
}

std::size_t Row::first_filled() const {
  return static_cast<std::size_t>(std::ranges::find_if_not(cells, &std::string::empty) - cells.begin());
}

std::string Row::place(std::size_t column) const {
  return fmt::format("row {}, column {}", number, column_letters(column));
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t alphabet = 26;
  std::string letters;
  for (std::size_t left = column + 1; left > 0; left = (left - 1) / alphabet)
    letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % alphabet));
  return letters;
}

std::string_view Rows::separators(std::string_view text) {
  const std::string_view named = named_separator(text);
  return named.empty() ? ",;\t" : named;
}

Rows::Rows(std::string_view text, char separator, std::string file)
    : rest_(text), separator_(separator), file_(std::move(file)) {
  if (named_separator(text).empty()) return;
  // Excel hides that line, so it is no row.
  rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
  ++line_;
}

bool Rows::next(Row& row) {
  while (!rest_.empty()) {
    if (rest_.front() == '\n') {
      rest_.remove_prefix(1);
      ++line_;
      ++number_;
      continue;
    }
    row.line = line_;
    row.number = ++number_;
    row.cells.clear();
    take_row(row);
    if (row.filled() == 0) continue;
    if (++filled_rows_ > max_filled_rows)
      throw BadInput({file_, row.line},
                     fmt::format("there are more than the limit of {} rows", max_filled_rows));
    return true;
  }
  return false;
}

void Rows::take_row(Row& row) {
  for (bool more = true; more;) {
    if (row.cells.size() == max_columns)
      refuse(row, fmt::format("there are more than the limit of {} columns", max_columns));
    row.cells.push_back(take_cell(row));
    more = rest_.starts_with(separator_);
    if (!rest_.empty()) rest_.remove_prefix(1);
  }
  ++line_;
}

std::string Rows::take_cell(const Row& row) {
  if (ends_cell(0)) return {};
  const std::size_t open = after_spaces(0);
  if (!rest_.substr(open).starts_with('"')) return take_bare_cell(row);

  std::size_t close = rest_.find('"', open + 1);
  while (close != npos && rest_.substr(close).starts_with("\"\"")) close = rest_.find('"', close + 2);
  if (close == npos) refuse(row, "a quotation mark opens this cell, and none closes it");
  const std::string_view inside = rest_.substr(open + 1, close - open - 1);
  const std::size_t end = after_spaces(close + 1);
  if (!ends_cell(end)) {
    // Typed by hand, as in: "Bigeard" Group
    if (inside.find('\n') == npos && inside.find(separator_) == npos) return take_bare_cell(row);
    refuse(row, "a quotation mark opens this cell, and the next one is not at the end of a cell; close it");
  }
  check_length(row, inside.size());
  std::string cell;
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) cell += inside[at];
  line_ += static_cast<int>(std::ranges::count(inside, '\n'));
  rest_.remove_prefix(end);
  return std::string(trimmed(cell));
}

std::string Rows::take_bare_cell(const Row& row) {
  std::size_t end = 0;
  while (!ends_cell(end)) ++end;
  check_length(row, end);
  const std::string_view cell = rest_.substr(0, end);
  rest_.remove_prefix(end);
  return std::string(trimmed(cell));
}

std::size_t Rows::after_spaces(std::size_t at) const {
  while (!ends_cell(at)) {
    const std::size_t space = space_at_start(rest_.substr(at));
    if (space == 0) break;
    at += space;
  }
  return at;
}

bool Rows::ends_cell(std::size_t at) const {
  return at >= rest_.size() || rest_[at] == separator_ || rest_[at] == '\n';
}

void Rows::check_length(const Row& row, std::size_t bytes) const {
  if (bytes > max_cell_bytes) refuse(row, "this cell is longer than any spreadsheet allows");
}

void Rows::refuse(const Row& row, std::string_view cause) const {
  throw BadInput({file_, line_}, fmt::format("{}: {}", row.place(row.cells.size()), cause));
}

}  // namespace setpiece::spreadsheet
