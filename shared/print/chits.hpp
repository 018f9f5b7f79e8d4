// Every piece of card that a battle needs on a table.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "print/battle.hpp"
#include "print/page.hpp"

namespace setpiece::print {

/// One side of a marker.
struct Sign {
  std::string large;  ///< A letter or a figure.
  std::string caption;
  Colour colour;
  std::optional<MarkerLook> look;  ///< Drawn as on the map, in that colour.
  friend bool operator==(const Sign&, const Sign&) = default;
};

using ChitSide = std::variant<CounterFace, Sign>;

struct Chit {
  ChitSide front;
  ChitSide back;
  Side front_owner{};  ///< Each shows its owner by a shape as well as a colour.
  Side back_owner{};
};

/// They start a new row of a sheet.
struct ChitGroup {
  std::string title;
  std::vector<Chit> chits;
};

std::vector<Chit> unit_chits(const Battle& battle, const Counter& counter, Side side);
/// Each side's units, its army lists' patterns and its markers; then the markers that both use.
std::vector<ChitGroup> all_chits(const Battle& battle);

/// The colour that runs out to its edges, and beyond them.
Colour ground_of(const ChitSide& side);
/// On that colour, with a margin for the knife.
void draw_chit(Pen pen, const ChitSide& side, Box square, Side owner = Side::First);

}  // namespace setpiece::print
