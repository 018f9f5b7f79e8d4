// How the map is shared out among pages. Boxes are in points at true scale, from the board's origin.
#pragma once

#include <string>
#include <vector>

#include "print/page.hpp"

namespace setpiece::print {

/// Neighbouring pages both show this much.
inline constexpr double map_overlap = 10 * mm;

struct MapPage {
  Hex place;  ///< Its column and row among the pages.
  Box kept;   ///< Between its cut marks. These boxes meet edge to edge.
  Box shown;  ///< With the overlap.

  /// "B3": a letter for the row, and a number for the column.
  [[nodiscard]] std::string name() const;
};

struct MapPlan {
  double scale = 1;  ///< Points to a board unit.
  Box whole;
  Point paper;  ///< Turned whichever way needs fewer pages.
  Box window;   ///< Where the map may lie on that paper.
  int count = 0;
  std::vector<MapPage>
      pages;  ///< Row by row, without those that have no board. Empty if there are far too many.

  [[nodiscard]] const MapPage* find(Hex place) const;
};

MapPlan plan_map(const Scenario& scenario, const KitOptions& options);

}  // namespace setpiece::print
