// Text as one cell of a CSV file that a spreadsheet will open.
#pragma once

#include <string>
#include <string_view>

namespace setpiece::formats {

/// Whether a spreadsheet would run the text.
bool is_formula(std::string_view text);

/// Quoted as RFC 4180 asks, and with an apostrophe before a formula, or before anything if `guarded`.
std::string csv_text(std::string_view text, bool guarded = false);

}  // namespace setpiece::formats
