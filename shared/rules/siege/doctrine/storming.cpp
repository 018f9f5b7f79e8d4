// When to assault, with whom, and when to stop.
#include <limits>
#include <tuple>

#include "rules/siege/combat.hpp"
#include "rules/siege/doctrine/staff.hpp"
#include "rules/siege/play/procedures.hpp"

namespace setpiece::siege {
namespace {

/// Whether an objective would be left open to the enemy if this unit went.
bool last_holder(const Staff& staff, UnitId id, const Units& going) {
  const Hex hex = staff.unit(id).hex;
  if (staff.stake(hex) == 0 || !staff.threatened(hex, 2)) return false;
  return std::ranges::none_of(staff.at(hex), [&](UnitId other) {
    return other != id && !has(going, other) && staff.is(other, Arm::Infantry);
  });
}

/// Whether its goal keeps it out of assaults, or its order keeps it for another.
bool wanted_elsewhere(const Staff& staff, const Plan& plan, UnitId id, Hex target) {
  const std::optional<Order> goal = staff.goal(id);
  if (!staff.commands(id) || (goal && goal->stance != Stance::Attack)) return true;
  // A person who names a hex means that one.
  if (staff.standing != nullptr && goal && goal->goal != nowhere && goal->goal != target && staff.campaign())
    return true;
  const Order order = order_for(staff, plan, id);
  return order.stance == Stance::Attack && order.goal != target && !has(staff.state.struck, order.goal) &&
         staff.count_at(order.goal, staff.them) > 0 && !bar_assault(staff, id, order.goal);
}

bool may_feed(const Staff& staff, const Plan& plan, UnitId id, Hex target) {
  return staff.campaign() ? !wanted_elsewhere(staff, plan, id, target) : staff.commands(id);
}

/// In a campaign a hex not taken tonight is reinforced by tomorrow, so nobody is spared who helps; but those
/// who only happen to be near are not worn out for nothing.
bool better_without(const Staff& staff, const Order& order, Hex target, const Staff::Prospect& with,
                    const Staff::Prospect& without) {
  if (!staff.campaign()) return without.value >= with.value;
  return without.edge > with.edge ||
         (order.goal != target && without.edge >= std::min(with.edge, ample_edge));
}

}  // namespace

Units storming_party(const Staff& staff, const Plan& plan, const Muster& muster) {
  if (!staff.besieging() && !staff.temper.counterattacks) return {};
  const Hex target = muster.target;
  Units party = those(siege::muster(staff, muster.purpose, staff.us, target).party,
                      [&](UnitId id) { return !wanted_elsewhere(staff, plan, id, target); });
  // The garrison does not give up one post to win another.
  const bool can_hold =
      staff.besieging() || std::ranges::any_of(party, [&](UnitId id) { return !last_holder(staff, id, {}); });
  if (!can_hold || !staff.any(party, Arm::Infantry)) return {};

  // One worn or exposed unit can spoil a whole attack, so try leaving each out, the most worn first.
  Units worn_first = party;
  std::ranges::stable_sort(worn_first, std::greater{}, [&](UnitId id) {
    return std::tuple(staff.depletion(id), staff.unit(id).tired, !staff.jump_off(staff.unit(id).hex));
  });
  Units all = party;
  const Staff::Prospect with_all = staff.prospect(all, target);
  Staff::Prospect best = with_all;
  for (const UnitId id : worn_first) {
    const Units without = those(party, [id](UnitId other) { return other != id; });
    if (!staff.any(without, Arm::Infantry)) continue;
    const Staff::Prospect prospect = staff.prospect(without, target);
    if (better_without(staff, order_for(staff, plan, id), target, best, prospect))
      std::tie(party, best) = std::pair(without, prospect);
  }
  if (staff.worth_it(best, target)) return party;
  // An order to attack is met with everyone, if the few that would lose least cannot meet it.
  if ((staff.campaign() || staff.ordered(target)) && staff.worth_it(with_all, target)) return all;
  return {};
}

Action choose_assault(const Staff& staff, const Plan& plan) {
  Action best{verb::pass};
  int most = std::numeric_limits<int>::min();
  const Front front(staff, staff.them);
  for (const Hex target : staff.hexes_of(staff.setup.armies[staff.them])) {
    if (!front.beside_enemy(target)) continue;
    // In a campaign, troops behind works are assaulted only by plan.
    if (staff.campaign() && staff.work(target) != nullptr && !about_to_assault(plan, target)) continue;
    if (bar_assault_target(staff, target)) continue;
    const Units party = storming_party(staff, plan, {Muster::Purpose::Assault, staff.us, target});
    if (party.empty()) continue;
    const int value = staff.prospect(party, target).value;
    if (value > most) std::tie(best, most) = std::pair(Action{verb::target, Handle::None, target}, value);
  }
  const bool may_sortie = staff.campaign() && !staff.besieging();
  return best.verb == verb::pass && may_sortie ? choose_sortie(staff) : best;
}

Action choose_to_press(const Staff& staff, const Plan& plan, const Assault& assault, const Options& options) {
  const Staff::Prospect present = staff.prospect(assault.attackers, assault.target);
  for (const Choice& choice : options) {
    if (choice.action.verb != verb::feed ||
        !may_feed(staff, plan, unit_of(choice.action.unit), assault.target))
      continue;
    // Try the relief on a copy.
    Seen trial{staff.us, staff.state};
    Events silent;
    Play play(staff.setup, trial.known, silent);
    auto& fed = std::get<Assault>(trial.known.frames.back());
    act(play, fed, choice.action);
    const Staff::Prospect then = Staff(staff.setup, trial).prospect(fed.attackers, assault.target);
    if (then.value > present.value && staff.worth_it(then, assault.target)) return choice.action;
  }
  // A person's order is not a reason to fight a regiment to its end.
  const bool bled = present.edge < ample_edge &&
                    std::ranges::any_of(assault.attackers, [&](UnitId id) { return staff.spared(id); });
  return {!bled && staff.worth_it(present, assault.target) ? verb::commit : verb::pass};
}

Action choose_advance(const Staff& staff, const Plan& plan, const Assault& assault) {
  const Hex target = assault.target;
  Units able = able_to_advance(staff, assault);
  // The besieger holds what he takes with his worn troops, and keeps the fresh for the next assault.
  std::ranges::stable_sort(able, {}, [&](UnitId id) {
    return std::tuple(!staff.is(id, Arm::Infantry), last_holder(staff, id, {}),
                      staff.besieging() ? staff.unit(id).steps : -staff.unit(id).steps);
  });
  Units going;
  for (const UnitId id : able) {
    const Hex goal = order_for(staff, plan, id).goal;
    const bool on_the_way =
        staff.grid().distance(target, goal) < staff.grid().distance(staff.unit(id).hex, goal);
    const bool takes_prize = staff.stake(target) > 0 && going.empty() && staff.besieging();
    const bool useful = (staff.stake(target) > 0 || on_the_way) && !last_holder(staff, id, going);
    if ((takes_prize || useful) && std::ssize(going) < staff.stack_limit(staff.us)) going.push_back(id);
  }
  const bool holdable = !staff.campaign() || staff.any(going, Arm::Infantry);
  return going.empty() || !holdable ? Action{verb::pass} : assemble(assault.party, going);
}

bool should_withdraw(const Staff& staff, const Assault& assault, const Options& options) {
  constexpr int hopeless = 100;
  if (assault.stage != Assault::Stage::Defence || staff.stake(assault.target) > 0) return false;
  if (std::ranges::find(options, Action{verb::withdraw}, &Choice::action) == options.end()) return false;
  const Units defenders = staff.at(assault.target);
  return staff.prospect(assault.attackers, assault.target).edge >= hopeless &&
         std::ranges::none_of(defenders, [&](UnitId id) { return ways_out(staff, {id}).empty(); });
}

}  // namespace setpiece::siege
