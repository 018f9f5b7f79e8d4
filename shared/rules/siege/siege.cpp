#include "rules/siege/siege.hpp"

#include "engine/adapter.hpp"
#include "rules/siege/counters.hpp"
#include "rules/siege/doctrine/doctrine.hpp"
#include "rules/siege/forces.hpp"
#include "rules/siege/odds_tables.hpp"
#include "rules/siege/rules.hpp"
#include "rules/siege/schema.hpp"

namespace setpiece::siege {

std::string_view rulebook();  // Embedded by the build.

const RuleSet& rule_set() {
  static const RuleSet rules{
      .id = schema().rules,
      .title = "Siege",
      .revision = 2,
      .schema = schema(),
      .verbs = {verb_names.begin(), verb_names.end()},
      .rulebook = rulebook(),
      .odds = odds_tables(),
      .doctrine = make_doctrine(),
      .stock = stock_counters(),
      .face = [](const Counter& counter,
                 int steps) { return counter_face(unit_type(counter, Side::First), steps); },
      .raise_forces = raise_forces,
      .check = check_scenario,
      .start =
          [](std::shared_ptr<const Scenario> scenario, Events& events) {
            const auto bound = std::make_shared<const SiegeRules>(std::move(scenario));
            return make_game(bound, bound->opening(events));
          },
  };
  return rules;
}

}  // namespace setpiece::siege
