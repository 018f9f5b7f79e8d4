#pragma once

#include <cstddef>
#include <cstdint>

#include "hex/hex.hpp"

namespace setpiece::editor {

/// One thing in a scenario: what is selected, or where a fault lies.
struct Spot {
  enum class Kind : std::uint8_t {
    None,
    // On the map.
    Hex,
    Unit,
    Marker,
    Objective,
    Label,
    Area,
    // In a counter sheet.
    Sheet,
    Counter,
    // In a form.
    Heading,
    Board,
    Terrain,
    Feature,
    Side,
    Calendar,
    Victory,
    Options,
    Cell,
    Event,
    Goal,
    History,
    WhatIf,
    Fall,
    Toll,
  };

  Kind kind = Kind::None;
  std::size_t index = 0;  ///< In the scenario's list of that kind. It may be stale: check it before use.
  std::size_t sheet = 0;  ///< For a counter, which sheet's list.
  Hex hex = nowhere;      ///< Where to look, if anywhere.
  friend bool operator==(const Spot&, const Spot&) = default;
};

}  // namespace setpiece::editor
