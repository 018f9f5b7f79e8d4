// What a designer may write for the bush-war rules.
#pragma once

#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points::bush_war {

const Traits& traits();
const std::vector<Option>& options();
const Schema& schema();
Muster muster(const Counter& counter, int bases);
Ground ground(const TerrainKind& kind);

}  // namespace setpiece::action_points::bush_war
