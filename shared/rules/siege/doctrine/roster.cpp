#include "rules/siege/doctrine/roster.hpp"

namespace setpiece::siege {

Roster::Roster(const Staff& staff) {
  for (const UnitId id : staff.setup.armies[staff.us]) {
    if (staff.unit(id).place != Place::Map || !staff.commands(id)) continue;
    if (staff.factors(id).move > 0) free.push_back(id);
    if (const std::optional<Order> goal = staff.goal(id)) obey(staff, id, *goal);
  }
}

void Roster::order(UnitId id, Stance stance, Hex goal) {
  plan.orders.push_back({handle_of(id), stance, goal});
  if (goal != nowhere) ++sent_[goal];
  std::erase(free, id);
}

int Roster::sent_to(Hex hex) const {
  const int* sent = sent_.find(hex);
  return sent != nullptr ? *sent : 0;
}

void Roster::obey(const Staff& staff, UnitId id, const Order& goal) {
  const Hex here = staff.unit(id).hex;
  const Hex place = goal.goal == nowhere ? here : goal.goal;
  if (goal.stance == Stance::Dig) {
    if (goal.goal != nowhere) order(id, Stance::Dig, place);
  } else if (goal.stance != Stance::Attack) {
    order(id, place == here ? goal.stance : Stance::Hold, place);
  } else if (goal.goal != nowhere) {
    const bool taken = staff.ours(place) || staff.count_at(place, staff.us) > 0;
    // Once a designer's objective is taken, the unit is free for other work; a person's is held.
    if (!staff.ours(place) || staff.standing != nullptr)
      order(id, taken ? Stance::Hold : Stance::Attack, place);
  }
}

}  // namespace setpiece::siege
