// What it means to win one of a study's games.
#pragma once

#include <string>

#include "scenario/scenario.hpp"

namespace setpiece::study {

/// The greatest lead in points that is still a draw.
int drawn_margin(const Scenario& scenario);

/// A few sentences, so that a win on points is not mistaken for taking the field.
std::string how_games_are_won(const Scenario& scenario);

}  // namespace setpiece::study
