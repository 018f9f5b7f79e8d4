// A unit as a counter shows it.
#pragma once

#include "engine/scene.hpp"
#include "rules/platoon/position.hpp"

namespace setpiece::platoon {

CounterFace face_of(const Position& at, const Unit& unit);
/// Outside any game, with the standard numbers.
CounterFace counter_face(const Counter& counter, int steps);
std::string details_of(const Position& at, const Unit& unit);

}  // namespace setpiece::platoon
