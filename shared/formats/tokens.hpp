// Lists of hexes, ids and numbers, with spaces between.
#pragma once

#include <string_view>
#include <vector>

#include "xml/take_word.hpp"

namespace setpiece::formats {

/// Calls `visit` with each word. A no-break space divides too, since a list may be pasted from a web page.
void each_token(std::string_view list, const auto& visit) {
  constexpr std::string_view no_break_space = "\u00a0";
  for (std::string_view word = text::take_word(list); !word.empty(); word = text::take_word(list)) {
    while (!word.empty()) {
      const std::string_view token = word.substr(0, word.find(no_break_space));
      if (!token.empty()) visit(token);
      word.remove_prefix(token.empty() ? no_break_space.size() : token.size());
    }
  }
}

inline std::vector<std::string_view> tokens(std::string_view list) {
  std::vector<std::string_view> all;
  each_token(list, [&all](std::string_view token) { all.push_back(token); });
  return all;
}

}  // namespace setpiece::formats
