// The platoon rules: the Mexican Revolution lists for Too Fat Lardies' "Chain of Command", on our own reading
// of its core.
#pragma once

#include "engine/rule_set.hpp"

namespace setpiece::platoon {

const RuleSet& rule_set();

std::vector<OddsTable> odds_tables();
std::shared_ptr<const Doctrine> make_doctrine();
std::vector<Counter> stock_counters();
void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng);
void check_scenario(const Scenario& scenario, Faults& faults);

}  // namespace setpiece::platoon
