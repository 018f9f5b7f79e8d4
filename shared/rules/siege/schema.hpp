#pragma once

#include <string_view>

#include "rules/siege/works.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::siege {

inline constexpr int worst_hunger = 3;

const Schema& schema();

/// Roles, stacking, and what may stand where.
void check_scenario(const Scenario& scenario, Faults& faults);

}  // namespace setpiece::siege
