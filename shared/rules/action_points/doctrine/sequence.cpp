// Which counter acts next: fire before movement, so that targets are pinned and lines of sight still clear.
#include "rules/action_points/doctrine/outlook.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

int nearest(const Staff& staff, const std::vector<Hex>& hexes, Hex from) {
  int least = unlimited;
  for (const Hex hex : hexes) least = std::min(least, staff.distance(from, hex));
  return least;
}

/// Whether it is where it should be, with nothing to shoot at or see to.
bool at_ease(const Staff& staff, const Task& task, const Bases& counter, int enemy_off) {
  const Base& first = staff.base(counter.front());
  const auto concerned = [&](BaseId id) {
    return staff.base(id).pinned() || enemy_off <= std::max(staff.setup.weapon(staff.kind(id)).range, 4);
  };
  return task.stance != Stance::Attack && task.goal == first.hex && !first.aboard &&
         staff.markers(first.hex) == 0 &&
         (task.strict || staff.setup.ground(first.hex).cover != Cover::None) &&
         std::ranges::none_of(counter, concerned) &&
         (staff.type(staff.unit_of(counter.front())).arm != Arm::Troops ||
          !staff.leaderless(staff.unit_of(counter.front())));
}

/// A pinned counter that would be much better off a hex further back.
std::optional<BaseId> hopeless(const Staff& staff, const Plan& plan) {
  if (!staff.traits.pin_costs_turn ||
      staff.bases([&](BaseId id) { return staff.base(id).pinned() && staff.commands(id); }).empty())
    return std::nullopt;
  for (const Bases& counter : free_to_fall_back(staff)) {
    const Base& first = staff.base(counter.front());
    const Task task = staff.task(plan, counter.front());
    if (!first.pinned() || task.strict || !staff.commands(counter.front())) continue;
    const Outlook outlook(staff, counter, task, first.hex, 1);
    // They stay pinned for another turn, and may be shot at as they go.
    const int cost = outlook.party.price * (outlook.nearest_enemy(first.hex) == 1 ? 3 : 2) / 2;
    for (const Hex hex : retreat_hexes(staff, {counter, true}))
      if (!staff.holder(hex) && outlook.posture(hex) > outlook.posture(first.hex) + cost)
        return counter.front();
  }
  return std::nullopt;
}

}  // namespace

Action choose(const Staff& staff, const Plan& plan, const Command& /*frame*/, const View& /*view*/) {
  const std::optional<UnitId> acting = staff.state.acting;
  const std::vector<Hex> enemies = staff.hexes(staff.them);
  std::optional<std::pair<std::array<int, 5>, BaseId>> best;
  for (const Bases& counter : waiting_counters(staff)) {
    const BaseId first = counter.front();
    if (!staff.commands(first)) continue;
    const Task task = staff.task(plan, first);
    const Hex hex = staff.base(first).hex;
    const int off = nearest(staff, enemies, hex);
    if (at_ease(staff, task, counter, off)) continue;
    const UnitId unit = staff.unit_of(first);
    const bool attacks = task.stance == Stance::Attack;
    // The leader waits for the rest, who roll the better for his being near, unless the rolls would run out.
    const bool leads = std::ranges::any_of(counter, [&](BaseId id) { return staff.base(id).leads; });
    const bool last_roll = staff.unit(unit).rolls + 1 >= staff.numbers.rolled_hexes;
    const int arm = staff.type(unit).arm == Arm::Guns ? 0 : (attacks ? 2 : 1);
    const int place = leads ? (last_roll ? -1 : 1) : (count(counter) == 1 ? 1 : 0);
    const std::array rank{acting == unit ? 0 : 1, arm, place, off == 1 ? 1 : 0,
                          staff.distance(hex, task.goal)};
    if (!best || rank < best->first) best = {rank, first};
  }
  if (best && acting && acting != staff.unit_of(best->second)) return {verb::confirm};
  if (best) return {verb::pick, group_handle(best->second)};
  return {hopeless(staff, plan) ? verb::fall_back : verb::pass};
}

Action choose(const Staff& staff, const Plan& plan, const Withdrawal& /*frame*/, const View& /*view*/) {
  const std::optional<BaseId> first = hopeless(staff, plan);
  return first ? Action{verb::pick, group_handle(*first)} : Action{verb::back};
}

}  // namespace setpiece::action_points
