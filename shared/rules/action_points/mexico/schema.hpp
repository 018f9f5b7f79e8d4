// What a designer may write for the mexico rules.
#pragma once

#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points::mexico {

const Traits& traits();
const std::vector<Option>& options();
const Schema& schema();
Muster muster(const Counter& counter, int bases);
Ground ground(const TerrainKind& kind);

}  // namespace setpiece::action_points::mexico
