#include "editor/forms/episode_edits.hpp"

#include <algorithm>

#include "xml/text.hpp"

namespace setpiece::editor::forms {

Moment moment_for_episode(const Scenario& scenario, std::size_t position) {
  const std::vector<Episode>& episodes = scenario.history.episodes;
  if (position == 0) return scenario.calendar.start;
  const Moment before = episodes.at(position - 1).when;
  if (position < episodes.size()) return before + (episodes[position].when - before) / 2;
  return before + std::chrono::hours{6};
}

std::size_t follow_episode(const Scenario& before, const Scenario& now, std::size_t position) {
  if (position >= before.history.episodes.size()) return position;
  const Episode& followed = before.history.episodes[position];
  const std::vector<Episode>& episodes = now.history.episodes;
  if (position < episodes.size() && episodes[position] == followed) return position;
  const auto found = std::ranges::find(episodes, followed);
  return found == episodes.end() ? position : static_cast<std::size_t>(found - episodes.begin());
}

void click_hex(Disposition& disposition, Hex hex) {
  std::vector<Hex>& hexes = disposition.hexes;
  if (disposition.kind == Disposition::Kind::Position) {
    if (std::erase(hexes, hex) == 0) hexes.push_back(hex);
  } else if (!hexes.empty() && hexes.back() == hex) {
    hexes.pop_back();
  } else {
    hexes.push_back(hex);
  }
}

std::optional<std::vector<Hex>> parse_hexes(std::string words, const Grid& grid) {
  std::ranges::replace(words, ',', ' ');
  std::vector<Hex> hexes;
  for (const std::string_view label : text::words(words)) {
    const std::optional<Hex> hex = grid.parse(label);
    if (!hex) return std::nullopt;
    hexes.push_back(*hex);
  }
  return hexes;
}

}  // namespace setpiece::editor::forms
