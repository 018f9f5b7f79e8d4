// Small pieces of the text that rules give to players.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace setpiece {

/// "1 base", "2 bases", "2 hexes"
inline std::string several(int number, std::string_view noun) {
  const std::string_view plural = noun.ends_with('x') ? "es" : "s";
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : plural);
}

inline std::string dice_text(int number) {
  return fmt::format("{} {}", number, number == 1 ? "die" : "dice");
}

inline std::string capital(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

inline std::string upper(std::string_view words) {
  std::string all;
  for (const char letter : words) all += capital({letter});
  return all;
}

/// "a, b and c"
inline std::string joined(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return parts.empty() ? "nobody" : parts.front();
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

}  // namespace setpiece
