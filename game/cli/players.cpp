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
  return names;
}

std::optional<PerSide<std::string>> parse_players(const std::optional<std::string>& typed) {
  if (!typed) return std::nullopt;
  const std::vector<std::string_view> levels = level_names();
  const std::vector<std::string_view> given = text::split(*typed, ',');
  PerSide<std::string> players;
  for (std::size_t at = 0; at < both_sides.size(); ++at) {
    const auto level =
        given.size() == both_sides.size() ? text::find(levels, text::trim(given[at])) : std::nullopt;
    if (!level) {
      throw BadUsage(fmt::format("--players is {}; expected two levels with a comma between them, each {}",
                                 text::quote(*typed), text::one_of(levels)));
    }
    players.values[at] = levels[*level];
  }
  return players;
}

std::string players_help() {
  std::vector<std::vector<std::string>> rows;
  for (const ai::Level& level : ai::levels())
    rows.push_back({std::string(level.name), std::string(level.description)});
  return "Players:\n" + columns(rows, "  ");
}

}  // namespace setpiece::cli
