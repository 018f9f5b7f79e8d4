// Where each sap goes, when to mine, and which trenches to fill in.
#include <tuple>

#include "rules/siege/doctrine/posts.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

constexpr int least_chances = 3;

/// Nowhere if the unit can bring the works no nearer to the goal, and can add no base beside it.
Hex sap_end(const Staff& staff, const Saps& saps, UnitId id, Hex goal) {
  int gap = staff.distance(id, goal);
  // A person who orders a sap wants one from here, even if another has come nearer.
  const bool own_sap = staff.under_orders(id);
  for (const Work& work : staff.state.works)
    if (!own_sap && work.side == staff.us && !work.fresh)
      gap = std::min(gap, staff.grid().distance(work.hex, goal));
  const int far_enough = staff.has_work(goal, WorkKind::Strongpoint) || saps.front().has_enemy(goal) ? 1 : 0;

  int nearest = std::max(gap - 1, far_enough);
  std::pair least(nearest + 1, 0);
  std::vector<Hex> best;
  Flood flood = saps.explore(id, goal, [&](const Way& way) {
    const int distance = staff.grid().distance(way.hex, goal);
    if (distance > nearest || !saps.may_end(way)) return nearest;
    // Better beside two posts than one, and on the near side of a river.
    int merit = static_cast<int>(std::ranges::count_if(directions, [&](Direction direction) {
      return saps.front().spot(saps.front().chart().next(way.tile, direction)).enemy_work();
    }));
    if (distance == 1 &&
        staff.setup.passage(way.hex, *staff.grid().direction(way.hex, goal), Arm::Infantry).river)
      merit -= 2;
    const std::pair found(distance, -merit);
    if (found < least) best.clear();
    least = std::min(least, found);
    if (found == least) best.push_back(way.hex);
    return nearest = distance;
  });
  return flood.first_of(best);
}

/// A mine is timed for the last turn, under the strongest post that the saps have reached.
Hex mine_site(const Staff& staff) {
  const int spare_turns = staff.turns_left() - staff.state.numbers.mine_turns;
  Hex best = nowhere;
  int most = 0;
  for (const Work& work : staff.state.works) {
    if (spare_turns != 1 || bar_mine(staff, work.hex)) continue;
    const int fortified = staff.cover(work.hex).fortified;
    const int strength = 10 * fortified + staff.steps_of(staff.at(work.hex));
    if (strength > most) std::tie(best, most) = std::pair(work.hex, strength);
  }
  return best;
}

std::optional<UnitId> raiders(const Staff& staff, Hex trench) {
  for (const UnitId id : staff.commanded(able_to_sortie(staff, trench))) {
    const std::optional<Order> goal = staff.goal(id);
    if (to_fill(staff, id, trench) >= least_chances && staff.unit(id).steps > 1 &&
        (!goal || goal->stance != Stance::Rest))
      return id;
  }
  return std::nullopt;
}

}  // namespace

Action choose_digging(const Staff& staff, const Plan& plan) {
  const Saps saps(staff);
  for (const Order& order : plan.orders) {
    const UnitId id = unit_of(order.unit);
    if (order.stance != Stance::Dig || !staff.owns(order.unit) || bar_dig(staff, id)) continue;
    // Sent to attack but spared, it keeps away from the wire so as to take in recruits.
    if (staff.spared(id) && has(*staff.standing, Order{order.unit, Stance::Attack, order.goal})) continue;
    if (const Hex end = sap_end(staff, saps, id, order_for(staff, plan, id).goal); end != nowhere)
      return {verb::dig, order.unit, end};
  }
  const Hex site = staff.supreme() ? mine_site(staff) : nowhere;
  return site != nowhere ? Action{verb::mine, Handle::None, site} : Action{verb::pass};
}

Action choose_sortie(const Staff& staff) {
  Action best{verb::pass};
  int most = 0;
  for (const Work& work : staff.state.works) {
    if (work.strongpoint() || work.side == staff.us) continue;
    const auto posts = std::ranges::count_if(directions, [&](Direction direction) {
      const Hex next = staff.grid().neighbour(work.hex, direction);
      return staff.holds(staff.us, next) && staff.has_work(next, WorkKind::Strongpoint);
    });
    const std::optional<UnitId> id = posts > 0 ? raiders(staff, work.hex) : std::nullopt;
    const int value = id ? static_cast<int>(posts) * to_fill(staff, *id, work.hex) : 0;
    if (value > most) std::tie(best, most) = std::pair(Action{verb::sortie, Handle::None, work.hex}, value);
  }
  return best;
}

Action choose_raiders(const Staff& staff, const Sortie& sortie) {
  const std::optional<UnitId> id = raiders(staff, sortie.target);
  if (!id) return {verb::back};
  return id == sortie.unit ? Action{verb::commit} : Action{verb::pick, handle_of(*id)};
}

}  // namespace setpiece::siege
