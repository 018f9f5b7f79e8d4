// Where counters lie, in pixels of the board at some scale.
#pragma once

#include <span>
#include <vector>

#include "engine/scene.hpp"
#include "paint/shapes.hpp"

namespace setpiece::paint {

struct Seat {
  std::size_t counter = 0;  ///< Its place in the list that was laid out.
  Box box;                  ///< On whole pixels.
  friend bool operator==(const Seat&, const Seat&) = default;
};

/// Pixels a side.
int counter_size(double scale);
/// The square of a lone counter on this place of the board.
Box counter_box(Point place, double scale);
/// The same for this counter. One that has a shape is smaller, to leave room for its mark, and so is a
/// general.
Box counter_box(const SceneCounter& counter, Point place, double scale);

/// In drawing order. `raised` counters go to the top of their stacks and `lifted` ones are left out, as are
/// those off the map and those too deep in a stack to show. A few counters of bases that share a hex are
/// smaller, and lie side by side. So do a unit that has a shape and its guns, with their leaders behind them.
/// Tokens that share a hex with one counter of bases are small, and lie along its foot.
std::vector<Seat> stack_counters(const Grid& grid, std::span<const SceneCounter> counters, double scale,
                                 std::span<const Handle> raised = {}, std::span<const Handle> lifted = {});

}  // namespace setpiece::paint
