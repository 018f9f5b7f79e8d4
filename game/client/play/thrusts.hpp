// A plan's arrows, gathered until they are few enough to read.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::client {

/// All who have one order about one hex.
struct Thrust {
  std::string order;
  Hex goal;
  /// Where they stand, neighbours together. Those already at the goal are left out.
  std::vector<std::vector<Hex>> groups;
};

/// Those with the most hexes first. Units that are left to themselves have none.
std::vector<Thrust> thrusts_of(const Grid& grid, std::span<const Arrow> arrows);

/// "Attack La Bufa: 3 stacks", and at the end one line for each order to stay.
std::vector<std::string> thrust_lines(const Scenario& scenario, const Scene& scene,
                                      std::span<const Thrust> thrusts);

}  // namespace setpiece::client
