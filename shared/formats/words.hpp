// Small pieces of text that the programs print.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <concepts>
#include <cstdlib>
#include <string>
#include <string_view>

#include "hex/grid.hpp"

namespace setpiece {

inline std::string capitalised(std::string_view words) {
  std::string text(words);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

/// "NE"
inline std::string compass_point(const Grid& grid, auto way) {
  std::string name(grid.name(way));
  for (char& letter : name) letter += 'A' - 'a';
  return name;
}

/// With a plus or a true minus sign.
inline std::string signed_text(int number) {
  return number == 0 ? "0" : fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

/// "13 March 2026, 17:00", in local time.
std::string when_text(std::chrono::system_clock::time_point moment);

inline std::string plural(std::string_view noun) {
  if (noun == "man") return "men";
  return fmt::format("{}{}", noun, noun.ends_with('x') ? "es" : "s");
}

/// "1 step", "2 steps", "2 hexes"
std::string counted(std::integral auto number, std::string_view noun) {
  return fmt::format("{} {}", number, number == 1 ? std::string(noun) : plural(noun));
}

}  // namespace setpiece
