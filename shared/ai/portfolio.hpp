// The strategies that a search tries.
#pragma once

#include "ai/strategy.hpp"

namespace setpiece::ai {

struct Candidate {
  Strategy strategy;
  std::string idea;  ///< "Everything on El Grillo"
};

/// At most `most`, and no two alike: the present strategy; the doctrine's own plans; and, with `scripts`,
/// one script for the whole army, and then the present strategy with one group or unit given another script.
std::vector<Candidate> portfolio(const View& view, const Brief& brief, const Strategy& present,
                                 std::size_t most, bool scripts, Rng& rng);

}  // namespace setpiece::ai
