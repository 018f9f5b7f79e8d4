#include "rules/action_points/audit.hpp"

#include <fmt/format.h>

namespace setpiece::action_points {

std::optional<Flaw> audit(const Position& at) {
  if (at.state.bases.size() != at.setup.bases.size() || at.state.units.size() != at.setup.units.size())
    return Flaw{.cause = fmt::format("the scenario has {} bases in {} units, but the state has {} in {}",
                                     at.setup.bases.size(), at.setup.units.size(), at.state.bases.size(),
                                     at.state.units.size())};
  for (std::size_t nth = 0; nth < at.state.bases.size(); ++nth) {
    const Base& base = at.state.bases[nth];
    if (base.present() == (base.hex == nowhere))
      return Flaw{"base", nth, "a base has a hex if it is present, and only then"};
    if (base.present() && at.holder(base.hex) != at.setup.bases[nth].side)
      return Flaw{"base", nth, "it shares its hex with the enemy"};
  }
  return std::nullopt;
}

}  // namespace setpiece::action_points
