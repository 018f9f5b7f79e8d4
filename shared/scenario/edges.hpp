// A side's home edge, for the rules that have one.
#pragma once

#include "scenario/scenario.hpp"

namespace setpiece {

enum class Edge : std::uint8_t { North, East, South, West };

/// For a schema's side_fields.
Field edge_field();
/// The one that the side names, or else the one behind it as it faces the enemy.
Edge home_edge(const Scenario& scenario, Side side);
/// The outermost hex in play of each column or row.
std::vector<Hex> edge_hexes(const Scenario& scenario, Edge edge);

}  // namespace setpiece
