// Playing a strategy out in an imagined world, against the doctrine.
#pragma once

#include "ai/strategy.hpp"

namespace setpiece::ai {

struct Trial {
  int lead = 0;  ///< The searcher's, in points.
  std::optional<Side> winner;
  bool finished = false;  ///< The game came to its end.
  int stops = 0;
  int turn = 0;  ///< In which it stopped.
};

/// Where a trial stops, if the game has not ended.
struct Horizon {
  int turn = max_turns;  ///< The last that is played.
  int stops = unlimited;
};

/// One `world` gives every strategy the same hidden things and, as far as their games run alike, the same
/// dice. If the brief's `hurry` is set meanwhile, the result means nothing.
Trial play_out(const View& view, const Brief& brief, const Strategy& strategy, std::uint64_t world,
               Horizon horizon);

bool hurried(const Brief& brief);

}  // namespace setpiece::ai
