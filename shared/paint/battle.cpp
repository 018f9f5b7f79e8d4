#include "paint/battle.hpp"

#include "paint/counters.hpp"
#include "paint/ground.hpp"
#include "paint/labels.hpp"
#include "paint/markers.hpp"
#include "paint/signs.hpp"

namespace setpiece::paint {

void paint_battle(Pen pen, const Scenario& scenario, const Scene& scene, double scale, Box pixels) {
  // In blocks, which bounds the memory and keeps Cairo's paths short.
  constexpr double block = 512;
  for_each_in(squares_under({{}, size_of(pixels)}, block), [&](Hex square) {
    paint_ground(pen, scenario, scene.markers, scale,
                 common(moved(square_box(square, block), pixels.min), pixels));
  });

  const Grid& grid = scenario.board.grid();
  pen.box(pixels).clip();
  if (grid.contains(scene.situation.target)) paint_target(pen, grid, scale, scene.situation.target);
  const std::vector<Seat> seats = stack_counters(grid, scene.counters, scale);
  for (const PlacedLabel& label : place_labels(scenario, scene.markers, seats, scale)) {
    // Half a name is worse than none.
    if (encloses(pixels, label.box)) paint_caption(pen, label.caption, label.box.min);
  }
  for (const Seat& seat : seats) {
    if (!overlap(grown(seat.box, scale), pixels)) continue;
    paint_piece(pen,
                piece_for(scene.counters[seat.counter], grid.orientation, static_cast<int>(seat.box.width())),
                seat.box.min);
  }
  for (const SceneMarker& marker : scene.markers) {
    if (const std::optional<Token> token = token_for(scenario, marker, scale))
      paint_token(pen, *token, token_box(grid, marker, scale).min);
  }
  for (const Arrow& arrow : scene.situation.arrows) paint_arrow(pen, grid, scale, arrow);
}

}  // namespace setpiece::paint
