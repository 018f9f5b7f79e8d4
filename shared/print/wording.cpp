#include "formats/spoken.hpp"
#include "formats/words.hpp"
#include "print/chapters.hpp"
#include "xml/text.hpp"

namespace setpiece::print {
namespace {

/// Nothing if it is not given.
std::optional<int> given(const Field& field, const Fields& fields) {
  const auto found = fields.find(field.id);
  return found != fields.end() ? field.parse(found->second) : std::nullopt;
}

std::string in_brief(const Field& field, int value) {
  std::string name = in_words(field.id);
  if (field.type == FieldType::Switch && value != 0) return name;
  return fmt::format("{}{}{}", name, field.type == FieldType::Number ? " " : ": ", value_text(field, value));
}

std::string in_full(const Field& field, int value) {
  if (field.help.empty() || field.type == FieldType::Choice) return in_brief(field, value);
  if (field.type == FieldType::Switch && value != 0) return field.help;
  // Such a help names the value better than its id does.
  if (field.type == FieldType::Number && field.help.starts_with("The "))
    return fmt::format("{}: {}", field.help, value_text(field, value));
  return fmt::format("{}: {} ({})", in_words(field.id), value_text(field, value), in_brackets(field.help));
}

}  // namespace

std::string spoken(std::string_view id) {
  return capitalised(in_words(id));
}

std::string in_brackets(std::string help) {
  if (help.size() > 1 && (help[1] < 'A' || help[1] > 'Z')) help.replace(0, 1, text::lower(help.substr(0, 1)));
  return help;
}

std::string fields_text(const FieldList& known, const Fields& fields) {
  std::vector<std::string> parts;
  for (const Field& field : known)
    if (const auto value = given(field, fields)) parts.push_back(in_brief(field, *value));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Words fields_explained(const FieldList& known, const Fields& fields, const std::set<std::string>& familiar) {
  std::vector<std::string> lines;
  for (const Field& field : known) {
    if (const auto value = given(field, fields))
      lines.push_back(
          capitalised(familiar.contains(field.id) ? in_brief(field, *value) : in_full(field, *value))
              .append("."));
  }
  return roman(fmt::format("{}", fmt::join(lines, familiar.empty() ? "\n" : " ")));
}

std::string value_text(const Field& field, int value) {
  if (field.type == FieldType::Switch) return value != 0 ? "yes" : "no";
  if (field.type == FieldType::Choice) return in_words(field.choices.at(value));
  return field.low < 0 ? signed_text(value) : std::to_string(value);
}

std::string turn_text(const Calendar& calendar, int turn) {
  return fmt::format("{}, {}", calendar.date_text(turn), calendar.time_text(turn));
}

}  // namespace setpiece::print
