// The aircraft's course and its bombs.
#include "rules/platoon/doctrine/staff.hpp"

namespace setpiece::platoon {
namespace {

int bomb_value(const Staff& staff, UnitId target) {
  const Unit& victim = staff.unit(target);
  return staff.harm(work_out(staff.setup.tables, staff.numbers, blast_of(staff, Weapon::Bomb, victim)),
                    victim);
}

int course_value(const Staff& staff, Hex hex) {
  int best = 0;
  for (const UnitId foe : staff.foes)
    if (staff.distance(hex, staff.hex(foe)) <= staff.setup.tables.profile(Weapon::Bomb).most)
      best = std::max(best, bomb_value(staff, foe));
  return best - staff.gap(hex, staff.foes);
}

}  // namespace

// Few bombs hit, so it flies on dice that nobody else wants.
int flight_gain(const Staff& staff, UnitId id) {
  const Unit& unit = staff.unit(id);
  return !unit.acted && unit.sticks > 0 && !staff.foes.empty() ? man / (unit.present() ? 3 : 5) : 0;
}

Action fly(const Staff& staff, const Task& task, const Options& options) {
  if (task.step == Step::Bomb)
    return best_of(options, verb::pick,
                   [&](const Action& action) { return bomb_value(staff, *staff.head(action.hex)); });
  if (staff.unit(*task.unit).sticks == 0 && options.back().action.verb == verb::leave) return {verb::leave};
  return best_of(options, verb::pick, [&](const Action& action) { return course_value(staff, action.hex); });
}

}  // namespace setpiece::platoon
