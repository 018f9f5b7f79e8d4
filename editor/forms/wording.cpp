#include "editor/forms/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/spoken.hpp"
#include "xml/text.hpp"
#include "xml/words.hpp"

namespace setpiece::editor::forms {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view ordinal_ending(long long number) {
  static constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
  return number % 100 / 10 == 1 || number % 10 > 3 ? endings[0] : endings[number % 10];
}

bool in_word(char character) {
  return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') ||
         static_cast<unsigned char>(character) > 127;
}

}  // namespace

std::string title_of(std::string_view id) {
  return capitalised(in_words(id));
}

std::string id_of(std::string_view title) {
  std::string id;
  for (const char character : text::lower(title)) {
    if (in_word(character)) {
      id += character;
    } else if (!id.empty() && id.back() != '-') {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return id;
}

bool mentions(std::string_view words, std::string_view part) {
  return text::lower(words).find(text::lower(part)) != std::string::npos;
}

std::string counted_on(std::string_view label) {
  const std::size_t start = std::min(label.find_first_of(digits), label.size());
  const std::size_t end = std::min(label.find_first_not_of(digits, start), label.size());
  constexpr std::size_t most_digits = 18;
  if (start == end || end - start > most_digits) {
    if (start == end) return fmt::format("{}{}2", label, label.empty() ? "" : " ");
    return fmt::format("{}{}", label.substr(0, start + 1), counted_on(label.substr(start + 1)));
  }
  const long long number = *text::number<long long>(label.substr(start, end - start));
  std::string_view rest = label.substr(end);
  const bool ordinal = rest.starts_with(ordinal_ending(number)) && (rest.size() == 2 || !in_word(rest[2]));
  if (ordinal) rest.remove_prefix(2);
  return fmt::format("{}{:0{}}{}{}", label.substr(0, start), number + 1, end - start,
                     ordinal ? ordinal_ending(number + 1) : "", rest);
}

std::string unused(std::string name, const std::function<bool(const std::string&)>& taken) {
  while (taken(name)) name = counted_on(name);
  return name;
}

bool reflow(std::span<char> prose, double width, const std::function<double(std::string_view)>& measure) {
  const std::string before(prose.begin(), prose.end());
  const std::string_view now(prose.data(), prose.size());
  const auto line_end = [](std::string_view words, std::size_t at) {
    return at < words.size() && words[at] == '\n';
  };
  for (std::size_t at = 0; at < prose.size(); ++at)
    if (line_end(before, at) && !line_end(before, at - 1) && !line_end(before, at + 1)) prose[at] = ' ';

  std::size_t line = 0;
  for (std::size_t at = 0; at < prose.size(); ++at) {
    // A break beside another would read as the end of a paragraph.
    if (prose[at] == ' ' && at > line && at + 1 < prose.size() && prose[at + 1] != ' ' &&
        prose[at + 1] != '\n') {
      const std::size_t word_end = std::min(now.find_first_of(" \n", at + 1), now.size());
      if (measure(now.substr(line, word_end - line)) > width) prose[at] = '\n';
    }
    if (prose[at] == '\n') line = at + 1;
  }
  return now != before;
}

std::string field_text(const Field& field, int value) {
  if (field.type == FieldType::Switch) return value != 0 ? "yes" : "no";
  return field.type == FieldType::Choice ? field.choices.at(value) : std::to_string(value);
}

int field_value(const Field& field, const Fields& written, int otherwise) {
  const auto found = written.find(field.id);
  return found != written.end() ? field.parse(found->second).value_or(otherwise) : otherwise;
}

std::string hex_text(const Grid& grid, Hex hex) {
  if (hex == nowhere) return "off the map";
  return grid.contains(hex) ? grid.label(hex) : "beyond the board";
}

std::string side_name(const Scenario& scenario, Side side) {
  const Army& army = scenario.sides[side];
  return army.name.empty() ? army.id : army.name;
}

}  // namespace setpiece::editor::forms
