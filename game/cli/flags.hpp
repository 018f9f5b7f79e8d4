// The values of flags. Each of these throws BadUsage, with what is allowed.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>

#include "cli/commands.hpp"
#include "engine/rule_set.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {

/// The position of the value among `names`.
std::size_t choose(std::string_view flag, text::Names names, std::string_view typed);

const RuleSet& choose_rules(std::string_view typed);
Orientation choose_orientation(const std::optional<std::string>& typed);

/// `unit` is for the message: "pixels".
template <class Number>
std::optional<Number> within(std::string_view flag, const std::optional<std::string>& typed, Number least,
                             Number most, std::string_view unit) {
  if (!typed) return std::nullopt;
  const std::optional<Number> number = text::number<Number>(*typed);
  if (number && *number >= least && *number <= most) return number;
  throw BadUsage(
      fmt::format("{} is {}; expected {}, from {} to {}", flag, text::quote(*typed), unit, least, most));
}

/// Refuses a flag that was given where it would do nothing. `use` ends the sentence "--flag is for".
void only_for(std::string_view use, bool applies,
              std::initializer_list<std::pair<std::string_view, bool>> given);

}  // namespace setpiece::cli
