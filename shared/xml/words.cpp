#include "xml/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace setpiece {
namespace {

char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

std::string capitalised(std::string_view words) {
  std::string text(words);
  if (!text.empty()) text.front() = capital(text.front());
  return text;
}

std::string upper(std::string_view words) {
  std::string text(words);
  std::ranges::transform(text, text.begin(), capital);
  return text;
}

std::string grouped(long long number) {
  const std::string digits = std::to_string(std::llabs(number));
  std::string written = number < 0 ? "−" : "";
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at > 0 && (digits.size() - at) % 3 == 0) written += ',';
    written += digits[at];
  }
  return written;
}

std::string signed_text(int number) {
  return number > 0 ? '+' + grouped(number) : grouped(number);
}

std::string plural(std::string_view noun) {
  if (noun == "man") return "men";
  if (noun == "die") return "dice";
  return fmt::format("{}{}", noun, noun.ends_with('x') ? "es" : "s");
}

std::string joined(std::span<const std::string> items, std::string_view none) {
  std::string list(items.empty() ? none : "");
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) list += at + 1 == items.size() ? " and " : ", ";
    list += items[at];
  }
  return list;
}

}  // namespace setpiece
