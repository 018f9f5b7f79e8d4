#include "editor/document/facings.hpp"

#include <algorithm>

namespace setpiece::editor {

std::vector<Facing> facings_for(const RuleSet& rules, const Grid& grid, const Counter* counter,
                                const Placement& unit) {
  const Facings sort = rules.schema.facings;
  if (sort == Facings::None || (rules.shape && counter != nullptr && !rules.shape(*counter, unit))) return {};
  std::vector<Facing> ways;
  ways.reserve(directions.size());
  for (const Direction way : directions)
    ways.push_back(sort == Facings::Corners ? facing_corner(index(way)) : facing_side(way));
  std::ranges::sort(ways, {}, [&](Facing way) { return grid.degrees(way); });
  return ways;
}

}  // namespace setpiece::editor
