// Whether a state that was read from a file is one that the rules can go on from.
#pragma once

#include "rules/action_points/position.hpp"

namespace setpiece::action_points {

struct Flaw {
  std::string_view element;  ///< The name of the snapshot's child that has it; empty for the whole.
  std::size_t position = 0;  ///< Among the children of that name.
  std::string cause;
};

std::optional<Flaw> audit(const Position& at);

}  // namespace setpiece::action_points
