// What a commander lays over the map: shaded areas, and where units have been told to go.
#pragma once

#include <string>
#include <vector>

#include "board/colour.hpp"
#include "hex/grid.hpp"

namespace setpiece::paint {

class Pen;

struct Wash {
  Colour colour;
  std::vector<Hex> hexes;
  bool faint = false;  ///< Other tints are to show through it.
  friend bool operator==(const Wash&, const Wash&) = default;
};

/// Units bound for one hex with one purpose.
struct Mission {
  std::vector<Hex> from;
  Hex goal;
  Colour colour;
  std::string sign;   ///< A letter.
  bool bold = false;  ///< It is the one being looked at.
  friend bool operator==(const Mission&, const Mission&) = default;
};

/// An order from one hex to another, or about the hex that it starts in.
struct Directive {
  Hex from;
  Hex to;
  std::string name;
  Colour colour;
  bool tentative = false;
  bool bold = false;

  friend bool operator==(const Directive&, const Directive&) = default;
};

// The pen draws in pixels of the board at `scale`.

/// The work grows with the hexes inside the pen's clip.
void paint_wash(Pen pen, const Grid& grid, double scale, const Wash& wash);
void paint_mission(Pen pen, const Grid& grid, double scale, const Mission& mission);

/// A broad arrow, or a ring if it goes nowhere.
void paint_directive(Pen pen, const Grid& grid, double scale, const Directive& directive);
void paint_directive_name(Pen pen, const Grid& grid, double scale, const Directive& directive);

}  // namespace setpiece::paint
