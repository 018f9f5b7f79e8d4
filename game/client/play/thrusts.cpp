#include "client/play/thrusts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "client/play/orders.hpp"
#include "formats/words.hpp"

namespace setpiece::client {
namespace {

/// No two hexes of a group are further apart.
constexpr int widest_group = 4;

std::size_t hexes_in(const Thrust& thrust) {
  std::size_t hexes = 0;
  for (const std::vector<Hex>& group : thrust.groups) hexes += group.size();
  return hexes;
}

void join(const Grid& grid, Thrust& thrust, Hex hex) {
  // Those on either side of the goal would make one arrow that starts on top of it.
  const auto near = [&](Hex other) {
    const int nearer = std::min(grid.distance(hex, thrust.goal), grid.distance(other, thrust.goal));
    return grid.distance(hex, other) <= std::min(widest_group, nearer);
  };
  const auto group = std::ranges::find_if(
      thrust.groups, [&near](const std::vector<Hex>& each) { return std::ranges::all_of(each, near); });
  (group != thrust.groups.end() ? *group : thrust.groups.emplace_back()).push_back(hex);
}

}  // namespace

std::vector<Thrust> thrusts_of(const Grid& grid, std::span<const Arrow> arrows) {
  std::vector<Thrust> thrusts;
  for (const Arrow& arrow : arrows) {
    if (arrow.order == "Free") continue;
    const auto found = std::ranges::find_if(
        thrusts, [&arrow](const Thrust& each) { return each.goal == arrow.to && each.order == arrow.order; });
    Thrust& thrust = found != thrusts.end() ? *found : thrusts.emplace_back(Thrust{arrow.order, arrow.to});
    if (arrow.from != arrow.to) join(grid, thrust, arrow.from);
  }
  std::ranges::stable_sort(thrusts, std::greater{}, hexes_in);
  return thrusts;
}

std::vector<std::string> thrust_lines(const Scenario& scenario, const Scene& scene,
                                      std::span<const Thrust> thrusts) {
  std::vector<std::string> lines;
  lines.reserve(thrusts.size());
  std::map<std::string, std::size_t> staying;
  for (const Thrust& thrust : thrusts) {
    const auto objective = std::ranges::find(scenario.objectives, thrust.goal, &Objective::hex);
    if (thrust.groups.empty())
      ++staying[thrust.order];
    else
      lines.push_back(fmt::format(
          "{} {}: {}", thrust.order,
          objective != scenario.objectives.end() ? objective->name : place_name(scenario, scene, thrust.goal),
          counted(hexes_in(thrust), "stack")));
  }
  for (const auto& [order, hexes] : staying)
    lines.push_back(fmt::format("{} where they stand: {}", order, counted(hexes, "stack")));
  return lines;
}

}  // namespace setpiece::client
