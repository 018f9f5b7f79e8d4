// Asking after every unit's neighbours, in a battle so large that scanning them all each time would tell.
#pragma once

#include <memory>
#include <utility>

#include "rules/siege/position.hpp"

namespace setpiece::siege {

/// While it lasts, a crowded position has a Vicinity, and no unit may move.
class Standstill {
 public:
  explicit Standstill(Position& at) : at_(at), before_(at.vicinity) {
    constexpr std::size_t crowd = 1000;
    if (!before_ && at.state.units.size() > crowd) at.vicinity = Vicinity<UnitId>::on(at.grid());
  }
  Standstill(const Standstill&) = delete;
  Standstill& operator=(const Standstill&) = delete;
  ~Standstill() { at_.vicinity = std::move(before_); }

 private:
  Position& at_;
  std::shared_ptr<Vicinity<UnitId>> before_;
};

}  // namespace setpiece::siege
