// The lines that a board will show, before they are fitted to the grid.
#pragma once

#include <vector>

#include "exchange/geography/draft.hpp"

namespace setpiece::geography {

struct Way {
  FeatureId kind{};
  FeatureStyle style{};
  Curve curve;
};

/// Chooses the lines that suit the scale and the rules, joins those of a kind that meet end to end, and cuts
/// them a little beyond the board. One that ends at the edge of the data is led off the board.
std::vector<Way> gather_ways(Draft& draft);

}  // namespace setpiece::geography
