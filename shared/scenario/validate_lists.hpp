#pragma once

#include "scenario/scenario.hpp"

namespace setpiece {

inline constexpr std::size_t max_entry_counters = 99;

/// The part of validate() that checks army lists.
void validate_lists(const Scenario& scenario, const Schema& schema, Faults& faults);

}  // namespace setpiece
