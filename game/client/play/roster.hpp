// A side's order of battle, as far as play has been shown.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/play/tabletop.hpp"

namespace setpiece::client {

struct Roster {
  enum class Whereabouts : std::uint8_t { Present, Coming, Lost, Gone };

  struct Unit {
    Handle handle = Handle::None;
    std::string label;
    std::string name;
    Whereabouts whereabouts = Whereabouts::Present;
    int steps = 0;
    int full_steps = 0;
    int arrives = 0;  ///< The first turn on which it can come, if that is still ahead; else 0.
    Hex hex = nowhere;
    std::vector<Badge> badges;
    std::optional<Order> order;
  };

  struct Formation {
    std::string name;
    std::vector<Unit> units;

    /// Those that are present or still to come.
    [[nodiscard]] std::vector<Handle> commandable() const;
    [[nodiscard]] int count(Whereabouts whereabouts) const;
    /// Those on hand, and those that the units which have come had at full strength.
    [[nodiscard]] int steps() const;
    [[nodiscard]] int full_steps() const;
    /// The stances of the units that can be commanded, each once; nothing stands for those with no order.
    [[nodiscard]] std::vector<std::optional<Stance>> stances() const;
  };

  Roster() = default;
  Roster(const Tabletop& tabletop, Side side);

  [[nodiscard]] std::vector<Handle> commandable() const;

  /// In the scenario's order, and then those raised from a list. Units of no formation are gathered in one.
  std::vector<Formation> formations;
};

}  // namespace setpiece::client
