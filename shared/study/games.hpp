// Many games of one battle, computer against computer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/rule_set.hpp"

namespace setpiece::study {

/// With the rules, all that decides a study's results.
struct Design {
  std::shared_ptr<const Scenario> scenario;
  PerSide<std::string> players{{"regular", "regular"}};  ///< Computer levels.
  std::uint64_t first_seed = 1;
  int games = 1;
  int effort = 100;  ///< See Seat::effort.

  /// Games are counted from 1.
  [[nodiscard]] std::uint64_t seed_of(int game) const { return first_seed + (game - 1); }
};

struct Played {
  int game = 0;
  std::uint64_t seed = 0;
  std::optional<Side> winner;
  int score = 0;
  int turns = 0;
  PerSide<int> steps_lost;
  std::vector<std::optional<Moment>> fell;  ///< For each of places_of() the scenario.
  Moment ended{};
  friend bool operator==(const Played&, const Played&) = default;
};

/// One for each core.
int usual_jobs();

/// Is told how many games are done, from any thread but never from two at once.
using Watcher = std::function<void(int done)>;

/// Every game in order, the same for any number of threads. If one fails, this throws std::runtime_error with
/// its seed.
std::vector<Played> play_games(const RuleSet& rules, const Design& design, int jobs = usual_jobs(),
                               const Watcher& watcher = {});

}  // namespace setpiece::study
