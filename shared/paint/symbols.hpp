// The signs printed on counters. The pen draws in pixels.
#pragma once

#include "paint/pen.hpp"
#include "scenario/counter.hpp"

namespace setpiece::paint {

/// The strong ink of a pale colour's hue.
Colour deepened(Colour colour);

/// The framed symbol, in lines `weight` wide.
void paint_symbol(Pen pen, const CounterLook& look, Box frame, double weight);
/// A symbol with no frame, on a chip of a few pixels.
void paint_glyph(Pen pen, Symbol symbol, Box chip);
void paint_echelon(Pen pen, const CounterLook& look, Point middle, double height);
void paint_emblem(Pen pen, Emblem emblem, Colour body, Point middle, double radius);
/// A leader's star, an orderly's cross or else a patrol's eye, alone and `side` pixels across.
void paint_chit(Pen pen, const CounterLook& look, Point middle, double side);

}  // namespace setpiece::paint
