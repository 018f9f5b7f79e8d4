// What `convert` reads.
#pragma once

#include <optional>

#include "cli/battle.hpp"

namespace setpiece::cli {

/// A battle, or a counter sheet by itself.
struct Cargo {
  const RuleSet* rules = nullptr;
  std::optional<Battle> battle;
  std::optional<CounterSheet> sheet;
  bool imported = false;  ///< It was not in one of our own formats.
  std::string remark;     ///< What the user should know, though nothing is left out.
};

/// Reads the request's input, with any heights. What does not cross is added to `left_out`.
Cargo take_in(const ConvertRequest& request, Faults& left_out);

}  // namespace setpiece::cli
