// What one cell says, as people type it and as spreadsheets leave it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "scenario/schema.hpp"
#include "xml/text.hpp"

namespace setpiece::spreadsheet {

/// The bytes of the space that the text starts with, be it no-break or invisible; 0 if there is none.
std::size_t space_at_start(std::string_view text);
std::string_view trimmed(std::string_view text);
/// A name without its case, spaces, punctuation or American spelling, for comparing.
std::string key_of(std::string_view name);

// Text. An apostrophe before it keeps a spreadsheet from changing it, and tells us to take it as it stands.

/// A cell, quoted if need be, of which text_of() gives the text back after any spreadsheet has saved it.
std::string cell_of(std::string_view text);
std::string text_of(std::string_view cell);

/// What a spreadsheet seems to have done to the text that was typed.
enum class Damage : std::uint8_t { None, Date, Exponent, ErrorCode, DayNumber, LostLetters };
Damage damage_to(std::string_view cell);

/// "Total", "Grand total", "Guards Total".
bool says_total(std::string_view cell);

// Values. Each is nothing if the cell holds none of its kind.

/// "3", and also "3.0", "3,0" and "3E+00".
std::optional<int> whole_number(std::string_view cell);
std::optional<std::size_t> choice_among(text::Names choices, std::string_view cell);
/// A cross or a tick, beside which an empty cell means no.
bool is_tick(std::string_view cell);
bool is_dash(std::string_view cell);
/// As a counter sheet would write it.
std::optional<std::string> field_value(const Field& field, std::string_view cell);

}  // namespace setpiece::spreadsheet
