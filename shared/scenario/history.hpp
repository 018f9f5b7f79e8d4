// The places that a scenario's history can name, and the checks on that history.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "scenario/scenario.hpp"

namespace setpiece {

inline constexpr int max_men = 100'000'000;
inline constexpr int max_men_a_step = 100'000;

/// The positions in `objectives` of those with this name or, if there is none, of those in the area of this
/// name.
std::vector<std::size_t> objectives_at(const Scenario& scenario, std::string_view place);

/// Every objective's name, then that of each area which holds one; each once.
std::vector<std::string_view> place_names(const Scenario& scenario);

/// The part of validate() that checks falls and tolls.
void validate_history(const Scenario& scenario, Faults& faults);

}  // namespace setpiece
