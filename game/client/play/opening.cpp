#include "client/play/opening.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "formats/save_file.hpp"

namespace setpiece::client {
namespace {

/// Counters up to this many hexes further from the enemy than the nearest are part of the action too.
constexpr int depth_of_front = 3;
constexpr double margin = 2.5;  ///< In board units.

std::vector<Hex> front(const Grid& grid, const Scene& scene) {
  PerSide<std::set<Hex>> held;
  for (const SceneCounter& counter : scene.counters)
    if (counter.hex != nowhere) held[counter.side].insert(counter.hex);

  std::vector<std::pair<int, Hex>> ranges;
  for (const Side side : both_sides) {
    for (const Hex hex : held[side]) {
      int range = unlimited;
      for (const Hex other : held[enemy(side)]) range = std::min(range, grid.distance(hex, other));
      ranges.emplace_back(range, hex);
    }
  }
  std::ranges::sort(ranges);
  std::vector<Hex> hexes;
  for (const auto& [range, hex] : ranges)
    if (range <= ranges.front().first + depth_of_front) hexes.push_back(hex);
  return hexes;
}

}  // namespace

Battle Battle::of(std::filesystem::path file, const RuleSet& rules,
                  std::shared_ptr<const Scenario> scenario) {
  const Match opening(rules, scenario, 0, Match::Journal::None);
  return {std::move(file), &rules, std::move(scenario),
          opening.view(Side::First).present().situation.open_ended};
}

std::variant<Battle, Match> open_battle(const std::filesystem::path& file, const Catalogue& catalogue,
                                        Faults& faults) {
  auto loaded = load_battle(file, catalogue, faults);
  if (auto* record = std::get_if<MatchRecord>(&loaded)) {
    const RuleSet& rules = *find_rules(catalogue, record->scenario->rules);
    return Match(rules, std::move(*record));
  }
  auto scenario = std::make_shared<const Scenario>(std::get<Scenario>(std::move(loaded)));
  return Battle::of(file, *find_rules(catalogue, scenario->rules), scenario);
}

Scene public_scene(const Battle& battle) {
  const Match match(*battle.rules, battle.scenario, 0);
  Scene scene;
  for (const Side side : both_sides) {
    for (const SceneCounter& counter : match.scenes()[enemy(side)].counters)
      if (counter.side == side) scene.counters.push_back(counter);
  }
  std::ranges::stable_sort(scene.counters, {}, &SceneCounter::handle);
  const std::vector<SceneMarker>& others = match.scenes()[Side::Second].markers;
  for (const SceneMarker& marker : match.scenes()[Side::First].markers) {
    const auto same = [&marker](const SceneMarker& other) {
      return other.hex == marker.hex && other.look == marker.look;
    };
    if (std::ranges::any_of(others, same)) scene.markers.push_back(marker);
  }
  return scene;
}

Box action_area(const Scenario& scenario, const Scene& scene) {
  const Grid& grid = scenario.board.grid();
  const std::vector<Hex> hexes = front(grid, scene);
  if (hexes.empty()) return grid.bounds(scenario.play_area());
  // About the mean place, so that a straggler widens the view without pulling it off the crowd.
  Point middle;
  for (const Hex hex : hexes) middle = middle + grid.centre(hex) * (1 / static_cast<double>(hexes.size()));
  Point half;
  for (const Hex hex : hexes) {
    const Point offset = grid.centre(hex) - middle;
    half = {std::max(half.x, std::abs(offset.x) + margin), std::max(half.y, std::abs(offset.y) + margin)};
  }
  return {middle - half, middle + half};
}

Point busiest_place(const Scenario& scenario, const Scene& scene, Point size) {
  const Grid& grid = scenario.board.grid();
  const Point half{size.x / 2 - 1, size.y / 2 - 1};
  Point best = grid.bounds(scenario.play_area()).centre();
  int most = 0;
  for (const Hex hex : front(grid, scene)) {
    const Box area{grid.centre(hex) - half, grid.centre(hex) + half};
    PerSide<int> count;
    Point sum;
    for (const SceneCounter& counter : scene.counters) {
      if (counter.hex == nowhere || !area.contains(grid.centre(counter.hex))) continue;
      ++count[counter.side];
      sum = sum + grid.centre(counter.hex);
    }
    const int all = count[Side::First] + count[Side::Second];
    const int interest = all + 4 * std::min(count[Side::First], count[Side::Second]);
    if (interest <= most) continue;
    most = interest;
    best = sum * (1.0 / all);
  }
  return best;
}

}  // namespace setpiece::client
