// The markers that a rulebook asks for, in its table headed "Marker, Front, Back, Colour, Copies".
#pragma once

#include "print/battle.hpp"

namespace setpiece::print {

inline constexpr int most_copies = 40;
inline constexpr Colour plain_colour = rgb(0xf4f1e4);

struct MarkerOrder {
  enum class Owner : std::uint8_t {
    Neither,
    Each,    ///< "each side": both get so many, in their own colours.
    Either,  ///< "either side": one's colour is on the front, and the other's on the back.
  };
  std::string name;
  std::string front;
  std::string back;
  Colour colour;
  Owner owner = Owner::Neither;
  int copies = 0;
  std::optional<MarkerLook> look;  ///< If the schema has a kind of marker of this name.
};

/// One for each of a row's fronts, which commas divide. Its backs go with them in order; a single back
/// serves them all, and with none they repeat the fronts. Copies, if more than one, grow with the battle.
std::vector<MarkerOrder> marker_orders(const Battle& battle);

}  // namespace setpiece::print
