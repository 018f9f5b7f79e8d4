// A plan in the making: the orders given so far, and the units still to be given one.
#pragma once

#include "rules/siege/doctrine/staff.hpp"

namespace setpiece::siege {

class Roster {
 public:
  /// It starts with the mobile units that the staff commands, having given those with a goal their orders.
  /// One that is to attack, or dig towards, what the computer picks is left free.
  explicit Roster(const Staff& staff);

  Units free;
  Plan plan;

  void order(UnitId id, Stance stance, Hex goal);
  [[nodiscard]] int sent_to(Hex hex) const;

 private:
  void obey(const Staff& staff, UnitId id, const Order& goal);

  HexMap<int> sent_;
};

}  // namespace setpiece::siege
