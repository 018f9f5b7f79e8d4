#include "study/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "xml/words.hpp"

namespace setpiece::study {

int drawn_margin(const Scenario& scenario) {
  if (scenario.levels.empty()) return 0;
  return std::max(std::ranges::min(scenario.levels, {}, &VictoryLevel::margin).margin - 1, 0);
}

std::string how_games_are_won(const Scenario& scenario) {
  std::string words = "A game is won by the scenario’s points, so a side can take the ground and still lose.";
  const int start = scenario.sides[Side::First].opening_points - scenario.sides[Side::Second].opening_points;
  if (start != 0)
    words += fmt::format(" One side ({}) starts {} ahead.",
                         scenario.sides[start > 0 ? Side::First : Side::Second].name,
                         counted(std::abs(start), "point"));
  if (const int margin = drawn_margin(scenario); margin > 0)
    words += fmt::format(" A lead of up to {} is a draw.", counted(margin, "point"));
  return words;
}

}  // namespace setpiece::study
