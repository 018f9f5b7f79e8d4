// The corps rules, after Crusader's "Balance of Power".
#pragma once

#include "engine/rule_set.hpp"

namespace setpiece::corps {

const RuleSet& rule_set();

std::vector<OddsTable> odds_tables();
std::shared_ptr<const Doctrine> make_doctrine();
std::vector<Counter> stock_counters();
void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng);
void check_scenario(const Scenario& scenario, Faults& faults);

}  // namespace setpiece::corps
