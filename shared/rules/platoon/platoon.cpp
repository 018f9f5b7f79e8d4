#include "rules/platoon/platoon.hpp"

#include "engine/adapter.hpp"
#include "rules/platoon/faces.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::platoon {

// Embedded by the build.
std::string_view platoon_rulebook();
std::string_view platoon_lists();

const RuleSet& rule_set() {
  static const RuleSet rules{
      .id = schema().rules,
      .title = "Platoon",
      .revision = 1,
      .schema = schema(),
      .verbs = {verb_names.begin(), verb_names.end()},
      .rulebook = platoon_rulebook(),
      .odds = odds_tables(),
      .doctrine = make_doctrine(),
      .metres_a_hex = 9,
      .usual_units = 7,
      .lists = platoon_lists(),
      .stock = stock_counters(),
      .face = counter_face,
      .raise_forces = raise_forces,
      .check = check_scenario,
      .start =
          [](std::shared_ptr<const Scenario> scenario, Events& events) {
            const auto bound = std::make_shared<const PlatoonRules>(std::move(scenario));
            return make_game(bound, bound->opening(events));
          },
  };
  return rules;
}

}  // namespace setpiece::platoon
