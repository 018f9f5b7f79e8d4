// Rule 11: supply lines, the ground that each side controls, and what the airlift comes to.
#pragma once

#include "rules/siege/movement.hpp"

namespace setpiece::siege {

/// The hexes that a side's supply lines reach.
class SupplyLines {
 public:
  SupplyLines(const Position& at, Side side) : SupplyLines(at, side, Front(at, side)) {}
  [[nodiscard]] Supply to(Hex hex) const;

 private:
  SupplyLines(const Position& at, Side side, const Front& front);

  Flood main_;
  Flood outlying_;
};

/// Rule 11.3. A hex within five of a work goes with the nearest, and a tie to the besieger.
class Control {
 public:
  /// Only hexes within `radius` of `middle` may then be asked about.
  Control(const Position& at, Hex middle, int radius);
  [[nodiscard]] std::optional<Side> of(Hex hex) const;

 private:
  const Position& at_;
  std::vector<const Work*> near_;
};

struct DropZone {
  explicit DropZone(const Position& at);
  [[nodiscard]] int per_cent() const;

  std::vector<Hex> held;
  std::vector<Hex> lost;
};

/// Rules 11.3 and 11.4, as things stand.
Airlift airlift_now(const Position& at);
/// Rule 11.6: the loads that the garrison eats in a turn.
int rations_needed(const Position& at);
/// Rule 11.5: the paratroops that can be asked for, in the order in which they come.
Units paratroops_ready(const Position& at);
/// Rule 11.7: who would get a replacement step, the first in line first.
Units awaiting_replacements(const Position& at, Side side);
/// Rule 11.5: a company that jumps loses a step on this or less.
int landing_hazard(const Airlift& airlift);

}  // namespace setpiece::siege
