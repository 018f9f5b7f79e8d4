// Counters as the siege rules read and print them.
#pragma once

#include <vector>

#include "engine/scene.hpp"
#include "rules/siege/setup.hpp"

namespace setpiece::siege {

/// It refers to the counter, which must outlive it.
UnitType unit_type(const Counter& counter, Side side);

/// With no badges.
CounterFace counter_face(const UnitType& type, int steps, int morale_lost = 0);

/// A typical counter of each sort.
std::vector<Counter> stock_counters();

}  // namespace setpiece::siege
