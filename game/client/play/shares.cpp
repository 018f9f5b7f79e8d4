#include "client/play/shares.hpp"

#include <algorithm>

namespace setpiece::client {
namespace {

bool is_extra(const Scenario& scenario, const SceneCounter& counter) {
  return counter.shares.empty() && static_cast<std::size_t>(counter.handle) >= scenario.units.size();
}

}  // namespace

bool is_raised(const Scenario& scenario, const SceneCounter& counter) {
  return is_extra(scenario, counter) && !counter.formation.empty();
}

bool is_mere_marker(const Scenario& scenario, const SceneCounter& counter) {
  return is_extra(scenario, counter) && counter.formation.empty();
}

bool has_reserves(const Scene& scene) {
  return std::ranges::any_of(scene.counters, &SceneCounter::waiting);
}

std::vector<Share> shares_of(const SceneCounter& counter) {
  return counter.shares.empty() ? std::vector<Share>{{counter.handle, counter.face.steps}} : counter.shares;
}

std::optional<int> steps_in(const SceneCounter& counter, Handle unit) {
  if (counter.handle == unit) return counter.face.steps;
  const auto found = std::ranges::find(counter.shares, unit, &Share::unit);
  return found == counter.shares.end() ? std::nullopt : std::optional(found->steps);
}

const SceneCounter* main_counter(const Scene& scene, Handle unit) {
  if (const SceneCounter* whole = scene.find(unit)) return whole;
  const auto most = std::ranges::max_element(
      scene.counters, {}, [unit](const SceneCounter& counter) { return steps_in(counter, unit); });
  return most != scene.counters.end() && steps_in(*most, unit) ? &*most : nullptr;
}

std::vector<Handle> units_in(const Scene& scene, std::span<const Handle> counters) {
  std::vector<Handle> units;
  for (const Handle handle : counters) {
    const SceneCounter* counter = scene.find(handle);
    for (const Share& share : counter != nullptr ? shares_of(*counter) : std::vector<Share>{{handle}})
      if (std::ranges::count(units, share.unit) == 0) units.push_back(share.unit);
  }
  return units;
}

std::vector<Handle> counters_with(const Scene& scene, std::span<const Handle> units) {
  std::vector<Handle> counters;
  for (const SceneCounter& counter : scene.counters) {
    if (std::ranges::any_of(units, [&](Handle unit) { return steps_in(counter, unit).has_value(); }))
      counters.push_back(counter.handle);
  }
  return counters;
}

}  // namespace setpiece::client
