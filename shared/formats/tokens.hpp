// Lists of hexes, ids and numbers, with spaces between.
#pragma once

#include <string_view>
#include <vector>

#include "xml/text.hpp"

namespace setpiece::formats {

/// As text::words(), but a no-break space divides too, since a list may be pasted from a web page.
inline std::vector<std::string_view> tokens(std::string_view list) {
  constexpr std::string_view no_break_space = "\u00a0";
  std::vector<std::string_view> all;
  for (std::string_view word : text::words(list)) {
    while (!word.empty()) {
      const std::string_view token = word.substr(0, word.find(no_break_space));
      if (!token.empty()) all.push_back(token);
      word.remove_prefix(token.empty() ? no_break_space.size() : token.size());
    }
  }
  return all;
}

}  // namespace setpiece::formats
