// How the computer fights the action-point games.
#pragma once

#include "engine/doctrine.hpp"
#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points {

std::shared_ptr<const Doctrine> make_doctrine(const Sheet& sheet);

}  // namespace setpiece::action_points
