// Moving many units with one click.
#pragma once

#include <optional>
#include <span>

#include "client/play/tabletop.hpp"

namespace setpiece::client {

struct Marched {
  int present = 0;  ///< Of the units, those on the map.
  int moved = 0;
  std::optional<Refusal> refusal;
};

/// Each unit that can get nearer to the goal goes as near as it can, the nearest first, and into its side's
/// works where they are as near. It is one step to undo.
Marched march_towards(Tabletop& tabletop, std::span<const Handle> units, Hex goal);

}  // namespace setpiece::client
