// From a CSV file's bytes to rows of cells, one row at a time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "xml/fault.hpp"

namespace setpiece::spreadsheet {

/// UTF-8 with "\n" for every line end. Throws BadInput on what is not text, such as a workbook.
std::string decode(std::string_view bytes, const std::string& file, Faults& faults);

struct Row {
  int line = 0;                    ///< Where it starts in the file.
  int number = 0;                  ///< As a spreadsheet shows it.
  std::vector<std::string> cells;  ///< Without the spaces around them.

  /// Empty beyond the row's end.
  [[nodiscard]] std::string_view operator[](std::size_t column) const;
  /// How many cells hold something.
  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] std::size_t first_filled() const;
  /// For messages: "row 3, column B".
  [[nodiscard]] std::string place(std::size_t column) const;
};

/// "A" for 0, "AA" for 26.
std::string column_letters(std::size_t column);

/// A place in a text that outlives it. A copy goes on by itself, so a table can be read twice.
class Rows {
 public:
  /// The separator that a first line such as "sep=;" names, or else those that spreadsheets use.
  static std::string_view separators(std::string_view text);

  Rows(std::string_view text, char separator, std::string file);

  /// Reads the next row that holds anything; false at the end. Throws BadInput on quotes that do not pair.
  bool next(Row& row);

  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] const std::string& file() const { return file_; }

 private:
  void take_row(Row& row);
  std::string take_cell(const Row& row);
  std::string take_bare_cell(const Row& row);
  [[nodiscard]] std::size_t after_spaces(std::size_t at) const;
  [[nodiscard]] bool ends_cell(std::size_t at) const;
  void check_length(const Row& row, std::size_t bytes) const;
  [[noreturn]] void refuse(const Row& row, std::string_view cause) const;

  std::string_view rest_;
  char separator_;
  std::string file_;
  int line_ = 1;
  int number_ = 0;
  int filled_rows_ = 0;
};

}  // namespace setpiece::spreadsheet
