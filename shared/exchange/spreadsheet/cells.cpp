#include "exchange/spreadsheet/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "formats/csv_cell.hpp"
#include "formats/names.hpp"

namespace setpiece::spreadsheet {
namespace {

using formats::spelt;

constexpr std::size_t npos = std::string_view::npos;
constexpr auto no_break_spaces = spelt("\u00a0", "\u202f");
constexpr auto spaces = spelt(" ", "\t", "\n", "\u00a0", "\u202f", "\u2009", "\u200b", "\u3000", "\ufeff");

// Spreadsheets write these in their user's language: English, French, German, Spanish, Italian and others.
constexpr auto yeses = spelt("yes", "true", "y", "1", "vrai", "oui", "wahr", "ja", "verdadero", "verdadeiro",
                             "vero", "waar", "si", "sí");
constexpr auto noes = spelt("no", "false", "n", "0", "faux", "non", "falsch", "nein", "falso", "onwaar");
constexpr auto months =
    spelt("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "janv",
          "févr", "mars", "avr", "mai", "juin", "juil", "août", "déc", "mär", "mrz", "okt", "dez", "ene",
          "abr", "ago", "dic", "mag", "giu", "lug", "ott", "fev", "mrt", "mei");
constexpr auto long_months = spelt("january", "february", "march", "april", "june", "july", "august",
                                   "september", "october", "november", "december");
constexpr auto error_codes = spelt("#name?", "#ref!", "#value!", "#div/0!", "#n/a", "#num!", "#null!",
                                   "#nom?", "#¿nombre?", "#wert!", "#bezug!", "#error!");

bool among(text::Names words, std::string_view word) {
  return std::ranges::any_of(words, [&](std::string_view each) { return text::same_word(each, word); });
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

/// Printable ASCII, and no space.
bool is_plain(char letter) {
  return letter > ' ' && letter <= '~';
}

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = text.find(old); at != npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

std::string with_plain_spaces(std::string_view text) {
  return replaced(replaced(text, no_break_spaces[0], " "), no_break_spaces[1], " ");
}

/// A short text's runs of digits and of letters. Its outline has "9" for each number, "M" for each month,
/// "w" for each other word, and the rest as it is: "9-M" for "13-Jan".
struct Parts {
  std::string outline;
  std::vector<std::string_view> numbers;
  std::vector<std::string_view> words;  ///< Not the months.

  explicit Parts(std::string_view text) {
    constexpr std::size_t longest_value = 40;
    if (text.size() > longest_value) return;
    while (!text.empty()) text.remove_prefix(take(text));
  }

 private:
  std::size_t take(std::string_view text) {
    const auto kind = is_digit(text.front()) ? is_digit : is_letter;
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, kind));
    if (run.empty()) {
      outline += text.front();
    } else if (is_digit(text.front())) {
      outline += '9';
      numbers.push_back(run);
    } else if (among(months, run) || among(long_months, run)) {
      outline += 'M';
    } else {
      outline += 'w';
      words.push_back(run);
    }
    return std::max<std::size_t>(run.size(), 1);
  }
};

/// Whether a spreadsheet may take the text for a date, a time, a number or a truth, and save it otherwise.
bool is_convertible(std::string_view text) {
  constexpr std::size_t most_digits_shown = 11;
  if (among(spelt("true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "falso"), text))
    return true;
  const Parts parts(text);
  if (parts.numbers.empty()) return !text.empty() && std::ranges::all_of(text, is_digit);
  if (parts.outline == "9")
    return text.size() > most_digits_shown || (text.size() > 1 && text.front() == '0');
  // No part of a date has three digits, so 11/141 is safe.
  if (among(spelt("9/9", "9-9", "9/9/9", "9-9-9"), parts.outline))
    return std::ranges::count(parts.numbers, 3, &std::string_view::size) == 0;
  if (parts.words.empty()) return true;
  if (parts.words.size() > 1 || !is_digit(text.front())) return false;
  if (text::same_word(parts.words.front(), "e")) return is_digit(text.back());
  return parts.outline.ends_with("9 w") && among(spelt("a", "p", "am", "pm"), parts.words.front());
}

bool is_date(const Parts& parts) {
  const auto is_year = [](std::string_view number) {
    return number.size() == 4 && (number.starts_with("19") || number.starts_with("20"));
  };
  const auto is_pair = [](std::string_view number) { return number.size() == 2; };
  if (among(spelt("9-M", "M-9", "9.M", "M.9", "9. M", "9/M", "M/9", "M 9", "9-M.", "M.-9", "9-M-9"),
            parts.outline))
    return is_pair(parts.numbers.front()) || (parts.numbers.front().size() == 1 && parts.outline[1] == '-');
  if (!among(spelt("9/9/9", "9-9-9", "9.9.9"), parts.outline.substr(0, parts.outline.find(' '))))
    return false;
  // 2/1/26 is a company of a battalion of a regiment; 02/01/26 and 2/1/2026 are not.
  const std::span three = std::span(parts.numbers).first(3);
  return is_year(three.front()) || is_year(three.back()) || std::ranges::all_of(three, is_pair);
}

/// Saving in a Windows code page turns each letter that it lacks into a question mark.
bool has_lost_letters(std::string_view cell) {
  return std::ranges::adjacent_find(cell, [](char a, char b) { return a == '?' && is_letter(b); }) !=
             cell.end() ||
         cell.find("???") != npos || cell.find("\ufffd") != npos;
}

/// The text of ="1/13", which is another way to keep a spreadsheet off it.
std::optional<std::string_view> text_formula(std::string_view cell) {
  if (cell.size() < 3 || !cell.starts_with("=\"") || cell.find('"', 2) != cell.size() - 1)
    return std::nullopt;
  return cell.substr(2, cell.size() - 3);
}

/// Whether a spreadsheet, or our own reader, would make something else of the bare text. A text with its own
/// apostrophes is judged by what follows them, so that "'t Hooft" needs none and "'=" needs one more.
bool needs_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  return text.empty() || formats::is_formula(text) || is_convertible(text) ||
         damage_to(text) != Damage::None || says_total(text) ||
         among(spelt("id", "label", "name", "unit", "unitname"), key_of(text)) ||
         with_plain_spaces(text) != text || space_at_start(text) > 0;
}

std::optional<bool> yes_or_no(std::string_view cell) {
  if (among(yeses, cell) || is_tick(cell) || whole_number(cell) == 1) return true;
  if (among(noes, cell) || is_dash(cell) || whole_number(cell) == 0) return false;
  return std::nullopt;
}

}  // namespace

std::size_t space_at_start(std::string_view text) {
  if (text.empty() || is_plain(text.front())) return 0;
  const auto* space =
      std::ranges::find_if(spaces, [&](std::string_view each) { return text.starts_with(each); });
  return space != spaces.end() ? space->size() : 0;
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t space = space_at_start(text)) text.remove_prefix(space);
  for (std::size_t before = 0; before != text.size() && !text.empty() && !is_plain(text.back());) {
    before = text.size();
    for (const std::string_view space : spaces)
      if (text.ends_with(space)) text.remove_suffix(space.size());
  }
  return text;
}

std::string key_of(std::string_view name) {
  std::string key = text::lower(with_plain_spaces(name));
  std::erase_if(key, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
  return replaced(replaced(replaced(key, "color", "colour"), "armor", "armour"), "ized", "ised");
}

std::string cell_of(std::string_view text) {
  return formats::csv_text(text, needs_guard(text));
}

std::string text_of(std::string_view cell) {
  if (cell.starts_with('\'') && needs_guard(cell)) return std::string(cell.substr(1));
  return with_plain_spaces(text_formula(cell).value_or(cell));
}

Damage damage_to(std::string_view cell) {
  if (cell.starts_with('\'')) return Damage::None;
  const Parts parts(cell);
  if (among(error_codes, cell) || cell.starts_with("####") || cell.starts_with("Err:5"))
    return Damage::ErrorCode;
  if (is_date(parts)) return Damage::Date;
  if (among(spelt("9.9w+9", "9,9w+9", "9w+9"), parts.outline) && parts.words.front() == "E")
    return Damage::Exponent;
  // The days from 2023 to 2036, as a spreadsheet counts them.
  if (parts.outline == "9" && cell.size() == 5 && cell >= "45000" && cell < "50000") return Damage::DayNumber;
  return has_lost_letters(cell) ? Damage::LostLetters : Damage::None;
}

bool says_total(std::string_view cell) {
  if (cell.starts_with('\'')) return false;
  const std::vector<std::string_view> words = text::words(cell);
  const auto is_total = [](std::string_view word) {
    return among(spelt("total", "totals", "subtotal", "totaux", "totale", "summe", "gesamt"), key_of(word));
  };
  return !words.empty() && (is_total(words.front()) || is_total(words.back()) || key_of(cell) == "sum");
}

std::optional<int> whole_number(std::string_view cell) {
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  std::string written = replaced(text_formula(cell).value_or(cell), "\u2212", "-");
  std::ranges::replace(written, ',', '.');
  // That is a thousand in half the world.
  if (written.ends_with(".000") && written != "0.000") return std::nullopt;
  const auto number = text::number<double>(written);
  if (!number || !(std::abs(*number) < 1e9) || *number != std::trunc(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<std::size_t> choice_among(text::Names choices, std::string_view cell) {
  if (const auto exact = text::find(choices, cell)) return exact;
  const std::string key = key_of(cell);
  for (std::size_t at = 0; at < choices.size(); ++at)
    if (key_of(choices[at]) == key) return at;
  if (is_dash(cell)) {
    if (const auto none = text::find(choices, "none")) return none;
  }
  const auto answer = yes_or_no(cell);
  return answer ? text::find(choices, *answer ? "yes" : "no") : std::nullopt;
}

bool is_tick(std::string_view cell) {
  return among(spelt("x", "×", "✓", "✔"), cell);
}

bool is_dash(std::string_view cell) {
  return among(spelt("-", "–", "—"), cell);
}

std::optional<std::string> field_value(const Field& field, std::string_view cell) {
  if (field.type == FieldType::Choice) {
    const auto choice = choice_among(text::views(field.choices), cell);
    return choice ? std::optional(field.choices[*choice]) : std::nullopt;
  }
  if (field.type == FieldType::Switch) {
    const auto answer = yes_or_no(cell);
    return answer ? std::optional<std::string>(*answer ? "yes" : "no") : std::nullopt;
  }
  const auto number = whole_number(cell);
  if (!number || *number < field.low || *number > field.high) return std::nullopt;
  return std::to_string(*number);
}

}  // namespace setpiece::spreadsheet
