#include "engine/scene.hpp"

#include <algorithm>

namespace setpiece {

int Tally::total() const {
  int sum = 0;
  for (const Line& line : points) sum += line.points;
  return sum;
}

const SceneCounter* Scene::find(Handle handle) const {
  const auto found = std::ranges::lower_bound(counters, handle, {}, &SceneCounter::handle);
  return found != counters.end() && found->handle == handle ? &*found : nullptr;
}

Scene all_seeing(const PerSide<Scene>& scenes, Side shown) {
  Scene scene{scenes[shown].situation, {}, scenes[shown].markers};
  for (const Side side : both_sides)
    for (const SceneCounter& counter : scenes[side].counters)
      if (counter.side == side) scene.counters.push_back(counter);
  std::ranges::sort(scene.counters, {}, &SceneCounter::handle);
  return scene;
}

SceneChange SceneChange::between(const Scene& before, const Scene& after) {
  SceneChange change;
  if (before.situation != after.situation) change.situation = after.situation;
  if (before.markers != after.markers) change.markers = after.markers;
  for (const SceneCounter& counter : after.counters) {
    const SceneCounter* old = before.find(counter.handle);
    if (old == nullptr || *old != counter) change.changed.push_back(counter);
  }
  for (const SceneCounter& counter : before.counters)
    if (after.find(counter.handle) == nullptr) change.removed.push_back(counter.handle);
  return change;
}

void SceneChange::apply(Scene& scene) const {
  if (situation) scene.situation = *situation;
  if (markers) scene.markers = *markers;
  if (!removed.empty()) {
    std::vector<Handle> gone = removed;
    std::ranges::sort(gone);
    std::erase_if(scene.counters, [&gone](const SceneCounter& counter) {
      return std::ranges::binary_search(gone, counter.handle);
    });
  }
  for (const SceneCounter& counter : changed) {
    const auto place = std::ranges::lower_bound(scene.counters, counter.handle, {}, &SceneCounter::handle);
    if (place != scene.counters.end() && place->handle == counter.handle)
      *place = counter;
    else
      scene.counters.insert(place, counter);
  }
}

}  // namespace setpiece
