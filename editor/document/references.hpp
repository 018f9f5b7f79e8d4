// What the files behind edits.hpp share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace setpiece::editor {

/// Runs `removal`, and then drops the goals, effects, events and falls that it has left naming nothing. Those
/// that named nothing before are unfinished work, and stay. Returns a phrase for each thing dropped.
std::vector<std::string> removing(Scenario& scenario, const std::function<void()>& removal);

}  // namespace setpiece::editor
