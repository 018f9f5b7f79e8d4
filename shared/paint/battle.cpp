#include "paint/battle.hpp"

#include "paint/counters.hpp"
#include "paint/credit.hpp"
#include "paint/ground.hpp"
#include "paint/markers.hpp"
#include "paint/medium.hpp"
#include "paint/signs.hpp"

namespace setpiece::paint {

BattlePainter::BattlePainter(const Scenario& scenario, const Scene& scene, double scale, Box frame)
    : scenario_(scenario),
      scene_(scene),
      scale_(scale),
      seats_(stack_counters(scenario.board.grid(), scene.counters, scale)),
      labels_(place_labels(scenario, scene.markers, seats_, scale)) {
  // Half a name is worse than none.
  std::erase_if(labels_, [&](const PlacedLabel& label) { return !encloses(frame, label.box); });
}

void BattlePainter::paint(Pen& pen, Box pixels) const {
  paint_below(pen, pixels);
  paint_above(pen, pixels);
}

void BattlePainter::paint_below(Pen pen, Box pixels) const {
  if (is_vector(pen)) {
    // In one piece, since a viewer would show the joins; and never so small that it is painted by the pixel.
    constexpr double all_outlined_from = 6;
    const double larger = std::max(1.0, all_outlined_from / scale_);
    pen.place({}, 1 / larger);
    return paint_ground(pen, scenario_, scene_.markers, scale_ * larger, scaled(pixels, larger));
  }
  // In blocks, which bounds the memory and keeps Cairo's paths short.
  constexpr double block = 512;
  for_each_in(squares_under({{}, size_of(pixels)}, block), [&](Hex square) {
    paint_ground(pen, scenario_, scene_.markers, scale_,
                 common(moved(square_box(square, block), pixels.min), pixels));
  });
}

void BattlePainter::paint_above(Pen pen, Box pixels) const {
  const Grid& grid = scenario_.board.grid();
  pen.box(pixels).clip();
  if (grid.contains(scene_.situation.target)) paint_target(pen, grid, scale_, scene_.situation.target);
  for (const PlacedLabel& label : labels_) {
    if (overlap(grown(label.box, label.caption.margin()), pixels))
      paint_caption(pen, label.caption, label.box.min);
  }
  for (const Seat& seat : seats_) {
    if (!overlap(grown(seat.box, seat.box.width() + 2), pixels)) continue;
    const Piece piece =
        piece_for(scene_.counters[seat.counter], grid.orientation, static_cast<int>(seat.box.width()));
    if (overlap(grown(seat.box, piece.margin() + 1), pixels)) paint_piece(pen, piece, seat.box.min);
  }
  for (const SceneMarker& marker : scene_.markers) {
    const std::optional<Token> token = token_for(scenario_, marker, scale_);
    if (!token) continue;
    const Box box = token_box(grid, marker, scale_);
    if (overlap(grown(box, token->size), pixels)) paint_token(pen, *token, box.min);
  }
  for (const Arrow& arrow : scene_.situation.arrows) paint_arrow(pen, grid, scale_, arrow);
}

void paint_battle(Pen pen, const Scenario& scenario, const Scene& scene, double scale, Box pixels) {
  BattlePainter(scenario, scene, scale, pixels).paint(pen, pixels);
  paint_credit(pen, map_credit(scenario.board), pixels);
}

}  // namespace setpiece::paint
