// Marks at given pixels of ImGui's current window. They take no room in its layout.
#pragma once

#include <string>
#include <string_view>

#include "ui/map_view.hpp"
#include "ui/theme.hpp"

namespace setpiece::ui::draw {

enum class Align : std::uint8_t { Left, Centre, Right };

void fill(Box box, Colour colour, double rounding = 0, double opacity = 1);
void outline(Box box, Colour colour, double rounding = 0, double thickness = 1);
void image(const Sprite& sprite, Box box, double rounding = 0, double opacity = 1);

/// From its top left corner, wrapped if a width is given.
void text(Point corner, std::string_view words, Font which, Colour colour, double wrap = 0);
/// One line, half-way down the box. If it is too long it ends in an ellipsis.
void label(Box box, std::string_view words, Font which, Colour colour, Align align = Align::Left);
/// A share of a track, from 0 to 1.
void bar(Box box, double share, Colour colour);
/// A square of a side's colour. The second's has a corner marked, as its counters do.
void swatch(Box box, Colour colour, Side side);
/// A small triangle that points up for what is good and down for what is bad; nothing for 0.
void verdict(Point middle, int worth, Colour colour);
/// A six-sided die with its pips, or any other as a diamond with a figure.
void die(Box box, int face, Colour body = palette::text, int sides = 6);
// These have a dark rim, to stand out on a map.
void line(Point from, Point to, Colour colour, double thickness);
/// A triangle `size` long, whose tip is at `tip`. `forward` is one unit long.
void arrowhead(Point tip, Point forward, double size, Colour colour);
/// Words on a dark plate, kept inside `within`. Returns the plate.
Box tag(Point middle, std::string_view words, Colour colour, Box within);

}  // namespace setpiece::ui::draw
