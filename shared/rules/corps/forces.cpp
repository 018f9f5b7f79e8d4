// Stock counters, and the forces of a generated battle.
#include <fmt/format.h>

#include "engine/deployment.hpp"
#include "rules/corps/corps.hpp"

namespace setpiece::corps {

std::vector<Counter> stock_counters() {
  return {{.id = "foot", .label = "Foot", .name = "Foot", .steps = 5}};
}

void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& /*rng*/) {
  for (Objective& objective : scenario.objectives) objective.points = {{10, 10}};
  for (const Deployment::Sector& sector : deployment.sectors) {
    for (const Side side : both_sides) {
      for (int nth = 0; nth < sector.units; ++nth) {
        Counter counter = stock_counters().front();
        counter.id = fmt::format("foot-{}", scenario.units.size() + 1);
        counter.fields["arm"] = std::array{"infantry", "cavalry", "artillery", "infantry"}.at(nth % 4);
        scenario.units.push_back({counter.id, side, sector.ground[side][nth]});
        scenario.sheets.front().counters.push_back(counter);
      }
    }
  }
}

}  // namespace setpiece::corps
