#include "cli/flags.hpp"

#include "formats/names.hpp"
#include "rules/catalogue.hpp"

namespace setpiece::cli {

std::size_t choose(std::string_view flag, text::Names names, std::string_view typed) {
  if (const auto found = text::find(names, text::trim(typed))) return *found;
  throw BadUsage(fmt::format("{} is {}{}", flag, text::quote(typed), text::advice(names, typed)));
}

const RuleSet& choose_rules(std::string_view typed) {
  return *catalogue()[choose("--rules", rule_ids(catalogue()), typed)];
}

Orientation choose_orientation(const std::optional<std::string>& typed) {
  if (!typed) return Orientation::Flat;
  return static_cast<Orientation>(choose("--orientation", formats::names<Orientation>, *typed));
}

void only_for(std::string_view use, bool applies,
              std::initializer_list<std::pair<std::string_view, bool>> given) {
  for (const auto& [flag, present] : given)
    if (present && !applies) throw BadUsage(fmt::format("{} is for {}", flag, use));
}

}  // namespace setpiece::cli
