// Numbers with the commas, points and spaces that people and spreadsheets put in them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "xml/text.hpp"

namespace setpiece::text {

/// "3" for "3,0", "1.5" for "1,5", "12000" for "12 000", "-2" for "−2". Anything that is not surely a number
/// comes back as typed, but for the spaces around it.
std::string plain_number(std::string_view typed);

/// For messages: why a number such as "1,000" or "2.500" cannot be read, beginning "; ". Empty for any other.
std::string number_doubt(std::string_view typed);

/// As number(), and else as number() reads the plain form.
template <class Number>
std::optional<Number> typed_number(std::string_view typed) {
  const std::optional<Number> exact = number<Number>(typed);
  return exact ? exact : number<Number>(plain_number(typed));
}

}  // namespace setpiece::text
