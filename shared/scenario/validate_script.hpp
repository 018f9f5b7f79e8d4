#pragma once

#include "scenario/scenario.hpp"

namespace setpiece {

/// The part of validate() that checks what-ifs, events, goals and units on call.
void validate_script(const Scenario& scenario, const Schema& schema, Faults& faults);

}  // namespace setpiece
