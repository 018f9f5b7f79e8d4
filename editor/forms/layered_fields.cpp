#include "editor/forms/layered_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "editor/forms/wording.hpp"

namespace setpiece::editor::forms {
namespace {

constexpr double control_width = 166;

Change saying(const Field& field, const Slot<Fields>& written, std::optional<int> value) {
  return written.change([&field, value](Fields& fields) {
    if (value)
      fields[field.id] = field_text(field, *value);
    else
      fields.erase(field.id);
  });
}

void layered_field(const Form& form, const Field& field, const Slot<Fields>& written,
                   const std::string& unsaid) {
  const auto found = written->find(field.id);
  const std::optional<int> said = found == written->end() ? std::nullopt : field.parse(found->second);
  const Refusal refusal = [&field](const std::string& words) {
    if (words.empty() || field.parse(words)) return std::string();
    return fmt::format("A whole number from {} to {}, or nothing", field.low, field.high);
  };
  form.line({title_of(field.id), field.help}, control_width, [&](const std::string& id, double width) {
    if (field.type == FieldType::Number) {
      const auto typed = line_field(id, said ? std::to_string(*said) : "", width, refusal, unsaid);
      return typed ? saying(field, written, field.parse(*typed)) : Change();
    }
    const std::array<Option, 3> options{{{"No"}, {"Yes"}, {unsaid}}};
    const auto picked = choice_field(id, options.at(said.value_or(2)), options, width);
    if (!picked) return Change();
    return saying(field, written, *picked < 2 ? std::optional(static_cast<int>(*picked)) : std::nullopt);
  });
}

}  // namespace

void layered_fields(const Form& form, const FieldList& fields, const Slot<Fields>& written,
                    const std::string& unsaid) {
  const Form own = form.part(form.id("field"));
  for (const Field& field : fields) {
    const bool listed = std::ranges::count(form.schema().list_fields, field.id, &Field::id) > 0;
    if (listed && field.type != FieldType::Choice)
      layered_field(own, field, written, unsaid);
    else
      own.field(field, written);
  }
}

}  // namespace setpiece::editor::forms
