// Rule 8.2: what a corps' order lets its units do.
#pragma once

#include "rules/corps/position.hpp"

namespace setpiece::corps {

/// Rule 8.4.
bool out_of_command(const Position& at, UnitId id);
/// Why its orders do not let the unit charge at all, or, with a hex, at that hex.
Why orders_bar_charge(const Position& at, UnitId id, Hex target = nowhere);
/// How many more of the corps' units must still close on the objective of its Attack.
int closers_wanted(const Position& at, CorpsId id);
/// Whether the unit has closed on it, or need not.
bool has_closed(const Position& at, UnitId id);

/// The hexes that its orders let one unit move to.
class Leash {
 public:
  Leash(const Position& at, UnitId id);
  /// Cheap, and with no words.
  [[nodiscard]] bool allows(Hex hex) const { return broken(hex) == Bond::None; }
  [[nodiscard]] Why why_not(Hex hex) const;

 private:
  enum class Bond : std::uint8_t { None, Command, Order };
  [[nodiscard]] Bond broken(Hex hex) const;

  const Position& at_;
  UnitId id_;
  Command order_;
  int radius_;                    ///< Of the order's point, inside which it is free.
  int must_beat_ = 0;             ///< Outside that, it must end nearer than this.
  std::optional<int> clearance_;  ///< Out of command, how far it is from the enemy.
};

}  // namespace setpiece::corps
