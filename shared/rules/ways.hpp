// What the features on one hexside come to for movement.
#pragma once

#include <optional>
#include <vector>

#include "board/board.hpp"

namespace setpiece {

/// `kinds` has a Way for each of the board's feature kinds. This settles `barred`, `obstacle` and `road`, and
/// `join(all, one)` whatever else a Way holds. A bridge or ford replaces what it crosses.
template <class Way>
Way way_across(const Board& board, Hexside side, const std::vector<Way>& kinds, const auto& join) {
  const FeatureSet features = board.features(side);
  Way all;
  if (features.empty()) return all;
  std::optional<bool> crossing_hinders;
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    if (!features.has(static_cast<FeatureId>(at))) continue;
    const Way& one = kinds[at];
    if (course(board.feature_kinds[at].style) == Course::Crossing)
      crossing_hinders = one.obstacle && crossing_hinders.value_or(true);
    all.barred = all.barred || one.barred;
    all.obstacle = all.obstacle || one.obstacle;
    all.road = all.road || one.road;
    join(all, one);
  }
  if (crossing_hinders) {
    all.barred = false;
    all.obstacle = *crossing_hinders;
  }
  return all;
}

}  // namespace setpiece
