// How a unit is drawn up and which way it faces, as a mark that lies under its counter. The pen draws in
// pixels.
#pragma once

#include <optional>

#include "paint/pen.hpp"
#include "scenario/counter.hpp"

namespace setpiece::paint {

/// The way that points so many degrees clockwise from the top.
inline Point bearing(int degrees) {
  return heading((degrees / 360.0 - 0.25) * full_turn);
}

constexpr bool is_gun(Symbol symbol) {
  return symbol == Symbol::Cannon || symbol == Symbol::Artillery;
}

/// It reaches beyond the counter by less than two thirds of a side. With no facing, the unit faces all round.
void paint_formation(Pen pen, const CounterLook& look, Box counter, Shape shape, std::optional<int> degrees);

}  // namespace setpiece::paint
