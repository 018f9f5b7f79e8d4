// The troops round one unit, as they stand in the way of sight.
#pragma once

#include "rules/corps/doctrine/staff.hpp"

namespace setpiece::corps {

class Throng {
 public:
  /// All but the unit itself. It answers for hexes no further than `radius` from it.
  Throng(const Staff& staff, UnitId id, int radius);

  [[nodiscard]] bool stands_in(Hex hex) const { return top(staff_.setup.grid().axial(hex)) > 0; }
  /// Rule 5.2.
  [[nodiscard]] bool sees(Hex from, Hex to) const;

 private:
  [[nodiscard]] std::size_t place(Axial hex) const {
    return at_index((hex.q - first_.q) * span_ + hex.r - first_.r);
  }
  [[nodiscard]] int top(Axial hex) const { return tops_[place(hex)]; }

  const Staff& staff_;
  int span_;
  Axial first_;
  std::vector<std::uint8_t> tops_;  ///< One more than the height of the ground where troops stand; else 0.
};

}  // namespace setpiece::corps
