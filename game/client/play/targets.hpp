// The hexes that a side may pick, in order of what a combat there promises.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/play/tabletop.hpp"

namespace setpiece::client {

struct Target {
  Choice pick;
  std::optional<CombatSheet> sheet;  ///< With the party that would be proposed; nothing if no combat follows.
};

/// The best first, and those with no combat last. It uses only what the view shows.
std::vector<Target> ranked_targets(const View& view, const std::vector<Choice>& picks);

/// Whether the player is being asked, with leave to decline, for a combat that hurts his own side more.
bool is_rash(const Tabletop& tabletop);

/// Keeps the ranking for as long as the view stays the same.
class Targets {
 public:
  /// Call it only while a person is deciding.
  const std::vector<Target>& of(const Tabletop& tabletop) { return of(tabletop, tabletop.offer().hexes); }
  const std::vector<Target>& of(const Tabletop& tabletop, const std::vector<Choice>& picks);

 private:
  std::optional<View> view_;
  std::vector<Choice> picks_;
  std::vector<Target> ranked_;
};

}  // namespace setpiece::client
