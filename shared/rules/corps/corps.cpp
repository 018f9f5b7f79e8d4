#include "rules/corps/corps.hpp"

#include "engine/adapter.hpp"
#include "rules/corps/rules.hpp"

namespace setpiece::corps {

std::string_view corps_rulebook();  // Embedded by the build.

const RuleSet& rule_set() {
  static const RuleSet rules{
      .id = schema().rules,
      .title = "Corps",
      .revision = 1,
      .schema = schema(),
      .verbs = {verb_names.begin(), verb_names.end()},
      .rulebook = corps_rulebook(),
      .odds = odds_tables(),
      .doctrine = make_doctrine(),
      .metres_a_hex = 200,
      .stock = stock_counters(),
      .face = [](const Counter& counter,
                 int steps) { return counter_face(unit_type(counter, Side::First), steps); },
      .shape = opening_shape,
      .raise_forces = raise_forces,
      .check = check_scenario,
      .start =
          [](std::shared_ptr<const Scenario> scenario, Events& events) {
            const auto bound = std::make_shared<const CorpsRules>(std::move(scenario));
            return make_game(bound, bound->opening(events));
          },
  };
  return rules;
}

}  // namespace setpiece::corps
