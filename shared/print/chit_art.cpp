#include "paint/counters.hpp"
#include "paint/markers.hpp"
#include "print/chits.hpp"
#include "print/type.hpp"

namespace setpiece::print {
namespace {

/// A chit is drawn in a square of this side, and then scaled.
constexpr int side_units = 100;

void draw_look(Pen pen, MarkerLook look, Colour colour, bool levelled, Side owner) {
  if (look == MarkerLook::Objective) return paint::paint_flag(pen, {{22, 6}, {84, 68}}, colour, owner);
  constexpr Grid grid{7, 7};
  constexpr Hex middle{3, 3};
  Scenario sample{.board = Board(grid)};
  sample.sides[owner].colour = colour;
  std::vector<SceneMarker> markers{{look, middle, owner, levelled ? 1 : 0}};
  if (look == MarkerLook::Trench && levelled) {
    for (const Direction way : {Direction{1}, Direction{4}})
      markers.push_back({look, grid.neighbour(middle, way), owner, 1});
  }
  const paint::Patch patch{paint::box_round(grid.centre(middle), {2.1, 2.1}), 31};
  pen.place(Point{50, 37} - grid.centre(middle) * patch.scale, patch.scale);
  pen.box(patch.area).clip();
  paint::paint_markers(pen, patch, sample, markers);
}

void draw_sign(Pen& pen, const Sign& sign, Side owner) {
  const Colour ink = paint::ink_on(ground_of(sign));
  if (sign.look) {
    draw_look(pen, *sign.look, sign.colour, !sign.large.empty(), owner);
    show(pen, sign.large, fitted(sign.large, {.size = 26, .bold = true, .ink = ink}, 22), {9, 28});
  } else {
    if (owner == Side::Second) pen.polygon(std::array<Point, 3>{{{3, 3}, {25, 3}, {3, 25}}}).fill(ink);
    show(pen, sign.large, fitted(sign.large, {.size = 46, .bold = true, .ink = ink}, 78), {50, 52},
         Align::Centre);
  }
  constexpr double room = 84;
  Style style{.size = 15.5, .bold = true, .ink = ink};
  const Words caption = roman(shortened(sign.caption, style, 2.5 * room));
  style.size *= std::min(1.0, room / std::max(widest_word(caption, style), 1.0));
  while (wrap(caption, style, room).size() > 2) style.size *= 0.92;
  std::vector<TextLine> lines = wrap(caption, style, room);
  for (TextLine& line : lines) line.height = style.size * 1.02;
  const double middle = sign.look ? 80 : 75;
  show(pen, lines, {50, middle - style.size * 0.51 * static_cast<double>(lines.size())}, Align::Centre);
}

}  // namespace

Colour ground_of(const ChitSide& side) {
  if (const auto* sign = std::get_if<Sign>(&side))
    return sign->look ? paint::lighter(sign->colour, 0.82) : sign->colour;
  return paint::printed_colour(std::get<CounterFace>(side));
}

void draw_chit(Pen pen, const ChitSide& side, Box square, Side owner) {
  pen.place(square.min, square.width() / side_units);
  if (const auto* sign = std::get_if<Sign>(&side)) return draw_sign(pen, *sign, owner);
  const auto& face = std::get<CounterFace>(side);
  // On the screen, badges overhang the right edge.
  if (face.badges.empty()) {
    pen.place({3, 3}, 0.94);
  } else {
    pen.place({2, 9}, 0.82);
  }
  paint::paint_face(pen, face, side_units, owner);
}

}  // namespace setpiece::print
