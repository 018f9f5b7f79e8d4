#pragma once

#include "scenario/scenario.hpp"

namespace setpiece {

/// The part of validate() that checks army lists.
void validate_lists(const Scenario& scenario, const Schema& schema, Faults& faults);

}  // namespace setpiece
