// Words one at a time, for lists that may be too long to split at once.
#pragma once

#include <cstddef>
#include <string_view>

namespace setpiece::text {

/// Takes the first of text::words() off `rest`. It is empty when there are no more.
inline std::string_view take_word(std::string_view& rest) {
  const auto is_blank = [](char each) {
    return each <= ' ' && (each == ' ' || each == '\t' || each == '\r' || each == '\n');
  };
  std::size_t start = 0;
  while (start < rest.size() && is_blank(rest[start])) ++start;
  std::size_t end = start;
  while (end < rest.size() && !is_blank(rest[end])) ++end;
  const std::string_view word = rest.substr(start, end - start);
  rest.remove_prefix(end);
  return word;
}

}  // namespace setpiece::text
