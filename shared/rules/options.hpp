// A rule set's options, each of which fills one member of its struct of numbers.
#pragma once

#include <vector>

#include "scenario/schema.hpp"

namespace setpiece {

template <class Numbers>
struct Option {
  int Numbers::*member;
  Field field;
};

template <class Numbers>
FieldList fields_of(const std::vector<Option<Numbers>>& options) {
  FieldList fields;
  fields.reserve(options.size());
  for (const Option<Numbers>& option : options) fields.push_back(option.field);
  return fields;
}

/// What is not written, or is not valid, has its fallback.
template <class Numbers>
Numbers read_options(const std::vector<Option<Numbers>>& options, const Fields& written) {
  Numbers numbers;
  for (const auto& [member, field] : options) {
    const auto found = written.find(field.id);
    numbers.*member =
        found == written.end() ? field.fallback : field.parse(found->second).value_or(field.fallback);
  }
  return numbers;
}

}  // namespace setpiece
