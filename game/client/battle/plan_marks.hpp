// The computer's plans on the map: solid arrows over the counters, unlike any order that is in force.
#pragma once

#include <span>
#include <vector>

#include "client/play/thrusts.hpp"
#include "ui/map_view.hpp"

namespace setpiece::client {

struct PlanMarks {
  std::vector<Thrust> thrusts;
  Colour colour;
};

/// In the present pane, whose box is `board`.
void draw_plans(const ui::MapView& map, const Grid& grid, const Scene& scene, Box board,
                std::span<const PlanMarks> plans);

}  // namespace setpiece::client
