// The controls that dialogs share.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "engine/rule_set.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {

/// The width of one of so many fields across what is left of the line.
double share_of_line(int fields);
/// A line of text under its caption. Returns whether it changed.
bool field(std::string_view id, std::string_view name, std::string& value, double width,
           const std::string& hint = {});
/// Returns whether the second is chosen.
bool either(ui::Segment first, ui::Segment second, bool second_chosen);

// These return whether the choice changed.
bool choose_rules(const Catalogue& catalogue, const RuleSet*& chosen);
bool choose_orientation(Orientation& chosen);

/// Nothing if nothing is typed. Throws BadInput, with a phrase that begins with `what`, if it is out of
/// range.
template <class Number>
std::optional<Number> typed_number(std::string_view what, std::string typed, Number least, Number most) {
  if (text::trim(typed).empty()) return std::nullopt;
  if (std::is_floating_point_v<Number>) std::ranges::replace(typed, ',', '.');
  const std::optional<Number> number = text::number<Number>(typed);
  if (number && *number >= least && *number <= most) return number;
  throw BadInput({}, fmt::format("{} must be a {}number from {} to {}", what,
                                 std::is_integral_v<Number> ? "whole " : "", least, most));
}

}  // namespace setpiece::editor
