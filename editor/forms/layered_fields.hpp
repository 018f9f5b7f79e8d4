// The fields of something that takes from an army list whatever it does not say itself.
#pragma once

#include <string>

#include "editor/forms/form.hpp"

namespace setpiece::editor::forms {

/// As Form::fields. But for a switch or a number that an army list can give too, saying nothing differs from
/// every value, so it is offered as well, under the name `unsaid`.
void layered_fields(const Form& form, const FieldList& fields, const Slot<Fields>& written,
                    const std::string& unsaid);

}  // namespace setpiece::editor::forms
