// The mexico rules, after Peter Pig's "Fighting for Mexico".
#pragma once

#include "engine/rule_set.hpp"

namespace setpiece::action_points {
class Sheet;
}

namespace setpiece::action_points::mexico {

const RuleSet& rule_set();
const Sheet& sheet();
std::vector<OddsTable> odds_tables();
std::vector<Counter> stock_counters();
void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng);

}  // namespace setpiece::action_points::mexico
