// Handfuls of dice, gathered as they would lie on the table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/events.hpp"

namespace setpiece::client {

struct Throw {
  Pool pool;
  Roll roll;
  bool in_combat = false;
  std::optional<Roll> replaced;  ///< What the dice showed before they were thrown again.
  std::string outcome;           ///< What came of it, if that is not for a combat to tell.

  /// Whether the dice are added up, and none succeeds or fails by itself.
  [[nodiscard]] bool totalled() const { return pool.need == 0 && !pool.at_most; }
  [[nodiscard]] bool succeeds(int face) const {
    return pool.at_most ? face <= pool.need : pool.need > 0 && face >= pool.need;
  }
  /// How many succeeded or, where none has to, their total.
  [[nodiscard]] int score() const;
};

/// The throws of one combat so far, or a single throw outside combat.
struct DiceTray {
  std::vector<Throw> throws;
  Hex target = nowhere;  ///< Of the combat.
  bool rolling = false;  ///< The last throw has not come to rest, so its faces must not show yet.
  bool fresh = true;     ///< Nothing else has happened since, but what came of it.

  /// `fought_over` is the hex being fought over at the time, if any. Returns whether the dice only join
  /// others of their kind, as one base's saves join another's.
  bool add(const Event::Thrown& thrown, Hex fought_over);
};

/// The chance that a combat goes the way of the side that makes it.
double chance_of_success(const CombatSheet& sheet);

}  // namespace setpiece::client
