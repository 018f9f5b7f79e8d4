// Small pieces of English, for any layer that speaks to people.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace setpiece {

/// With its first letter a capital, if that is one of a to z.
std::string capitalised(std::string_view words);
/// With a to z made capitals.
std::string upper(std::string_view words);
/// "12,500", with a true minus sign.
std::string grouped(long long number);
/// With a plus or a true minus sign.
std::string signed_text(int number);
/// "steps", "hexes", "men", "dice"
std::string plural(std::string_view noun);
/// "a, b and c"; `none` if there are no items.
std::string joined(std::span<const std::string> items, std::string_view none = "nobody");

/// "1 step", "2 hexes", "1,000 games"
std::string counted(std::integral auto number, std::string_view noun) {
  return grouped(static_cast<long long>(number)) + ' ' + (number == 1 ? std::string(noun) : plural(noun));
}

}  // namespace setpiece
