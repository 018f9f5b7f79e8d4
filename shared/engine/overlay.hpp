// Tints that a rule set offers to lay over the map. They are worked out when asked for, and never saved.
#pragma once

#include <string>
#include <vector>

#include "board/colour.hpp"
#include "hex/hex.hpp"

namespace setpiece {

struct Overlay {
  /// One colour of the key, and where it lies.
  struct Shade {
    std::string meaning;
    Colour colour;
    std::vector<Hex> hexes;
  };

  std::string name;  ///< The same throughout a battle: "Supply".
  std::string help;
  std::vector<Shade> shades;  ///< No hex is in two.
};

/// Whether one hex can be seen from another, as things stand.
struct SightLine {
  bool clear = true;
  std::string why;  ///< What blocks it: "A unit is in the way."
};

}  // namespace setpiece
