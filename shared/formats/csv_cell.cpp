#include "formats/csv_cell.hpp"

namespace setpiece::formats {

bool is_formula(std::string_view text) {
  return text.find_first_of("=+-@\t\r") == 0;
}

std::string csv_text(std::string_view text, bool guarded) {
  std::string cell = guarded || is_formula(text) ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  // Spreadsheets in many languages divide cells at semicolons or tabs.
  return text.find_first_of(",\"\r\n;\t") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace setpiece::formats
