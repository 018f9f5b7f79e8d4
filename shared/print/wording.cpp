#include "formats/words.hpp"
#include "print/chapters.hpp"

namespace setpiece::print {

std::string spoken(std::string_view id) {
  std::string text = capitalised(id);
  std::ranges::replace(text, '-', ' ');
  return text;
}

std::string fields_text(const Fields& fields) {
  std::vector<std::string> parts;
  parts.reserve(fields.size());
  for (const auto& [id, value] : fields)
    parts.push_back(value == "yes" ? id : fmt::format("{}: {}", id, value));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string value_text(const Field& field, int value) {
  if (field.type == FieldType::Switch) return value != 0 ? "yes" : "no";
  if (field.type == FieldType::Choice) return field.choices.at(value);
  return field.low < 0 ? signed_text(value) : std::to_string(value);
}

std::string turn_text(const Calendar& calendar, int turn) {
  return fmt::format("{}, {}", calendar.date_text(turn), calendar.time_text(turn));
}

}  // namespace setpiece::print
