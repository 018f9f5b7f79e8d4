// The map at true scale, and a small picture of how its pages fit together.
#pragma once

#include "print/battle.hpp"
#include "print/flow.hpp"
#include "print/map_plan.hpp"

namespace setpiece::print {

/// These draw from `battle` and `plan`, which must outlive them.
Pages map_pages(const Battle& battle, const MapPlan& plan);
Figure map_overview(const Battle& battle, const MapPlan& plan, Point room);

}  // namespace setpiece::print
