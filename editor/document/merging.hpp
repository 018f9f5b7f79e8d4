// Taking another sheet's counters into a scenario.
#pragma once

#include <cstdint>

#include "editor/document/spot.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::editor {

/// What becomes of a counter whose id the scenario has.
enum class Namesakes : std::uint8_t { Replace, Copy };

struct Merged {
  int added = 0;
  int changed = 0;
  int same = 0;
  Spot first;  ///< The first counter that was added or else changed.
};

int count_namesakes(const Scenario& scenario, const CounterSheet& sheet);

/// A replaced counter keeps its sheet, its units and its comments. New ones fill an empty sheet of the
/// scenario's own, or else a new one. Throws BadInput if there would be too many.
Merged merge_counters(Scenario& scenario, const CounterSheet& sheet, Namesakes namesakes);

}  // namespace setpiece::editor
