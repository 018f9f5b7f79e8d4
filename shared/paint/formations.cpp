#include "paint/formations.hpp"

#include "paint/symbols.hpp"

namespace setpiece::paint {
namespace {

/// Draws about the counter's middle, in sides of it, with x to the front.
class Mark {
 public:
  Mark(Pen& pen, Colour ink, double size) : pen_(pen), ink_(ink), halo_(std::max(0.05, 1.6 / size)) {}

  /// As wide as a hex, so that neighbours join in one line of battle, and clear of an enemy's that faces it.
  void line() {
    pen_.polygon(Line{{0.56, -0.8}, {0.56, 0.8}, {-0.2, 0.42}, {-0.2, -0.42}});
    pen_.fade({0.56, 0}, {ink_, 0.5}, {-0.2, 0}, {ink_, 0.05});
    mirrored({{0.82, 0}, {0.7, 0.12}, {0.7, 0.8}, {0.53, 0.8}});
    solid();
  }

  void battery() {
    for (const double y : {-0.36, 0.0, 0.36})
      pen_.polygon(Line{{0.4, y - 0.075}, {0.95, y - 0.05}, {0.95, y + 0.05}, {0.4, y + 0.075}});
    pen_.box({{0.56, -0.54}, {0.7, 0.54}});
    solid();
  }

  void column() {
    mirrored({{1.1, 0}, {0.54, 0.44}, {0.66, 0.19}, {-0.88, 0.19}, {-0.72, 0}});
    solid();
  }

  void march() {
    for (const double x : {-0.92, -0.76, -0.6, 0.6, 0.76}) pen_.circle({x, 0}, 0.062);
    solid();
    chevron();
  }

  /// A pole before, and a pair of wheels behind.
  void limber() {
    pen_.box({{-0.78, -0.035}, {0.95, 0.035}}).box({{-0.79, -0.22}, {-0.72, 0.22}});
    for (const double y : {-0.22, 0.22}) pen_.box(box_round({-0.755, y}, {0.32, 0.1}), 0.04);
    solid();
    chevron();
  }

  void square() {
    pen_.box(box_round({}, {1.3, 1.3}));
    for (const double x : {-0.58, 0.58})
      for (const double y : {-0.58, 0.58}) pen_.box(box_round({x, y}, {0.26, 0.26}));
    solid();
  }

  void all_round() {
    pen_.square_ends();
    pen_.box(box_round({}, {1.2, 1.2}), 0.14).keep().stroke({paper, 0.85}, 0.06 + halo_);
    pen_.dashes(0.17, 0.115);
    pen_.stroke(ink_, 0.06);
  }

 private:
  /// A polygon from its right half.
  void mirrored(Line half) {
    half.reserve(2 * half.size());
    for (std::size_t at = half.size(); at-- > 0;) half.push_back({half[at].x, -half[at].y});
    pen_.polygon(half);
  }
  void solid() { pen_.keep().stroke({paper, 0.9}, halo_).fill(ink_); }
  void chevron() {
    pen_.line(Line{{0.8, -0.2}, {1, 0}, {0.8, 0.2}}).keep().stroke({paper, 0.9}, 0.075 + halo_);
    pen_.stroke(ink_, 0.075);
  }

  Pen& pen_;
  Colour ink_;
  double halo_;
};

}  // namespace

void paint_formation(Pen pen, const CounterLook& look, Box counter, Shape shape, std::optional<int> degrees) {
  pen.place(counter.centre(), counter.width());
  Mark mark(pen, deepened(look.body), counter.width());
  if (shape == Shape::Square) return mark.square();
  if (!degrees) return mark.all_round();
  pen.follow({{}, bearing(*degrees)});
  switch (shape) {
    case Shape::Column: return mark.column();
    case Shape::March: return mark.march();
    case Shape::Limbered: return mark.limber();
    default: return is_gun(look.symbol) ? mark.battery() : mark.line();
  }
}

}  // namespace setpiece::paint
