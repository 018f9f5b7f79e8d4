#include "cli/players.hpp"

#include <fmt/core.h>

#include "ai/player.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {

std::vector<std::string_view> level_names() {
  std::vector<std::string_view> names;
  for (const ai::Level& level : ai::levels()) names.push_back(level.name);
  for (const ai::Level& partner : ai::sparring_partners()) names.push_back(partner.name);
  return names;
}

std::optional<PerSide<std::string>> parse_players(const std::optional<std::string>& typed) {
  if (!typed) return std::nullopt;
  const std::vector<std::string_view> levels = level_names();
  std::vector<std::string_view> given = text::split(*typed, ',');
  if (given.size() == 1) given.push_back(given.front());
  PerSide<std::string> players;
  for (std::size_t at = 0; at < both_sides.size(); ++at) {
    const auto level =
        given.size() == both_sides.size() ? text::find(levels, text::trim(given[at])) : std::nullopt;
    if (!level) {
      throw BadUsage(
          fmt::format("--players is {}; expected a level, or two levels with a comma between them, each {}",
                      text::quote(*typed), text::one_of(levels)));
    }
    players.values[at] = levels[*level];
  }
  return players;
}

int parse_count(std::string_view flag, const std::optional<std::string>& typed, int fallback, int most) {
  if (!typed) return fallback;
  const int count = text::number<int>(*typed).value_or(0);
  if (count < 1 || count > most)
    throw BadUsage(
        fmt::format("{} is {}; expected a whole number from 1 to {}", flag, text::quote(*typed), most));
  return count;
}

std::string players_help() {
  const auto listed = [](std::span<const ai::Level> levels) {
    std::vector<std::vector<std::string>> rows;
    for (const ai::Level& level : levels)
      rows.push_back({std::string(level.name), std::string(level.description)});
    return columns(rows, "  ");
  };
  return "Players:\n" + listed(ai::levels()) +
         "\n\nSparring partners, for trying a scenario against cheap play:\n" +
         listed(ai::sparring_partners());
}

}  // namespace setpiece::cli
