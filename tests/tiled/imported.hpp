#pragma once

#include <fmt/core.h>

#include "exchange/tiled/tiled.hpp"
#include "formats/scenario_file.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace setpiece::test {

inline const RuleSet& rules_called(std::string_view id) {
  return *find_rules(catalogue(), id);
}

struct Imported {
  Scenario scenario;
  std::string said;  ///< A line for each warning.

  [[nodiscard]] bool says(std::string_view words) const { return said.find(words) != std::string::npos; }
};

inline Imported imported(const std::filesystem::path& file, std::string_view rules = {},
                         const tiled::Choices& choices = {}) {
  Faults faults;
  const tiled::Map map(file, faults);
  Imported result{map.scenario(
      rules_called(rules.empty() ? map.rules().value_or("siege") : std::string(rules)), choices, faults)};
  for (const Fault& fault : faults.all()) result.said.append(fault.text()).append("\n");
  return result;
}

/// As `setpiece-cli convert` and then `check` would see it.
inline void check_as_file(const Scenario& scenario) {
  const Scratch folder;
  save_scenario(scenario, folder / "battle.xml", Packing::SelfContained);
  Faults faults;
  CHECK((load_scenario(folder / "battle.xml", catalogue(), faults).board == scenario.board));
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
  const std::size_t at = text.find(old);
  CAPTURE(old);
  REQUIRE(at != std::string::npos);
  return text.replace(at, old.size(), with);
}

}  // namespace setpiece::test
