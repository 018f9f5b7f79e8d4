// Choices of a hex that cost no action points.
#include "rules/action_points/doctrine/outlook.hpp"
#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// How much a unit would gain by the general's being with its leader.
int need_of_general(const Staff& staff, const Plan& plan, BaseId leader) {
  const UnitId unit = staff.unit_of(leader);
  const Task task = staff.task(plan, leader);
  const int each = task.stance == Stance::Attack ? 14 : 6;
  return each * count(staff.of(unit)) + (staff.problems(unit).size() >= 2 ? point : 0);
}

bool on_the_attack(const Plan& plan) {
  return 2 * std::ranges::count(plan.orders, Stance::Attack, &Order::stance) > std::ssize(plan.orders);
}

}  // namespace

Action choose(const Staff& staff, const Plan& plan, const GeneralMove& frame, const View& /*view*/) {
  const Reach reach = general_reach(staff, frame.general, frame.hexes);
  const Hex here = staff.base(frame.general).hex;
  const Task task = staff.task(plan, frame.general);
  const Outlook outlook(staff, {frame.general}, {Stance::Hold, here}, here, reach.stops.back().cost);
  std::vector<std::pair<Hex, int>> leaders;
  for (const BaseId id :
       staff.bases([&](BaseId each) { return staff.base(each).leads && staff.side(each) == staff.us; }))
    leaders.emplace_back(staff.base(id).hex, need_of_general(staff, plan, id));
  HexMap<int> troops;
  for (const Group& group : groups_of(staff, staff.us, {frame.general})) troops[group.hex] += group.size;

  int most = std::numeric_limits<int>::min();
  // It is exact only where it is more than `most`.
  const auto value = [&](const Reach::Stop& stop) {
    if (task.strict) return -staff.approach(task.goal, Kind::Foot).from(stop.hex);
    int use = -unlimited;
    for (const auto& [hex, need] : leaders)
      use = std::max(use, hex == stop.hex ? need : need / 3 - 4 * staff.distance(hex, stop.hex));
    if (leaders.empty()) use = 0;
    use -= stop.cost * (staff.traits.general_rolls_each_hex ? 6 : 1);
    if (use <= most) return use;
    const int escort = troops[stop.hex];
    if (escort >= staff.numbers.stack) return -unlimited;
    // He may be left alone when they move on, and if he rolls for each hex he may be stranded.
    const int off = outlook.nearest_enemy(stop.hex);
    const int risk = off > 5 ? 0 : outlook.party.price / (off * off + 2) / (1 + escort);
    return use - risk;
  };
  Hex best = here;
  for (const Reach::Stop& stop : reach.stops)
    if (const int each = value(stop); each > most) {
      best = stop.hex;
      most = each;
    }
  return best == here ? Action{verb::pass} : Action{verb::move, group_handle(frame.general), best};
}

Action choose(const Staff& staff, const Plan& plan, const Retreat& frame, const View& view) {
  const Bases bases = staff.living(frame.bases);
  const Outlook outlook(staff, bases, staff.task(plan, bases.front()), staff.base(bases.front()).hex, 1);
  const Hex from = outlook.party.hex;
  return best_of(view.options(), [&](const Action& action) {
    if (action.verb != verb::pick) return -unlimited;
    const Direction way = *staff.setup.grid().direction(from, action.hex);
    const Bases barred =
        staff.among(bases, [&](BaseId id) { return !ground_bar(staff, staff.base(id), from, way).empty(); });
    const int lost = count(barred) + (has_room(staff, bases, action.hex) ? 0 : 1);
    return outlook.posture(action.hex) - outlook.danger(action.hex) / 2 - 2 * lost * outlook.party.price;
  });
}

Action choose(const Staff& staff, const Plan& /*plan*/, const Arrival& frame, const View& view) {
  const BaseId first = frame.bases.front();
  const std::optional<Order> order = staff.directive(first);
  std::vector<Hex> goals;
  if (order && order->goal != nowhere) goals.push_back(order->goal);
  if (goals.empty())
    for (const Objective& objective : staff.setup.scenario->objectives) goals.push_back(objective.hex);
  const Bases comrades = staff.of(staff.unit_of(first));
  return best_of(view.options(), [&](const Action& action) {
    int march = goals.empty() ? 0 : unlimited;
    for (const Hex goal : goals)
      march = std::min(march, staff.approach(goal, staff.kind(first)).from(action.hex));
    const int apart =
        comrades.empty() ? 0 : std::min(staff.distance(staff.base(comrades.front()).hex, action.hex), 6);
    const int crowd = count(staff.in(action.hex));
    return -march - apart - (crowd >= 3 ? 2 * crowd : 0) - 4 * count(staff.beside(action.hex, staff.them));
  });
}

// The enemy's excess goes into the open, and under our guns.
Action choose(const Staff& staff, const Plan& /*plan*/, const Overflow& /*frame*/, const View& view) {
  const std::vector<Objective>& objectives = staff.setup.scenario->objectives;
  return best_of(view.options(), [&](const Action& action) {
    const bool gift = std::ranges::find(objectives, action.hex, &Objective::hex) != objectives.end();
    return 2 * count(staff.beside(action.hex, staff.us)) -
           static_cast<int>(staff.setup.ground(action.hex).cover) - (staff.holder(action.hex) ? 2 : 0) -
           (gift ? 20 : 0);
  });
}

// Dust helps whoever must cross open ground: over the enemy's weapons, or else over his own men.
Action choose(const Staff& staff, const Plan& plan, const Sirocco& /*frame*/, const View& view) {
  const std::vector<Group> own = groups_of(staff, staff.us);
  const std::vector<Group> other = groups_of(staff, staff.them);
  const bool attacking = on_the_attack(plan);
  return best_of(view.options(), [&](const Action& action) {
    const HexRect dust{action.hex, {action.hex.column + 1, action.hex.row + 1}};
    int sum = 0;
    for (const Group& group : other)
      if (dust.contains(group.hex))
        sum += attacking ? 2 * group.dice(staff, Kind::Foot, 2, Fire::Paid) : -group.size;
    for (const Group& group : own)
      if (dust.contains(group.hex)) sum += attacking && group.assaults ? group.size : -group.size;
    return sum;
  });
}

// A fire is set where it lies on the way of most of the enemy to what we hold.
Action choose(const Staff& staff, const Plan& plan, const Kindling& /*frame*/, const View& view) {
  const std::vector<Group> other = groups_of(staff, staff.them);
  const std::vector<Objective>& objectives = staff.setup.scenario->objectives;
  return best_of(view.options(), [&](const Action& action) {
    if (action.verb == verb::pass) return 0;
    int sum = on_the_attack(plan) ? -10 : -1;
    for (std::size_t nth = 0; nth < objectives.size(); ++nth) {
      if (staff.state.ledger.holders[nth] != staff.us) continue;
      const Hex goal = objectives[nth].hex;
      for (const Group& group : other)
        if (staff.distance(group.hex, action.hex) + staff.distance(action.hex, goal) ==
            staff.distance(group.hex, goal))
          sum += 2 * group.size / staff.distance(action.hex, goal);
    }
    return sum;
  });
}

Action choose(const Staff& staff, const Plan& /*plan*/, const Sortie& frame, const View& view) {
  const Group helicopter(staff, {frame.helicopter});
  const std::vector<Group> other = groups_of(staff, staff.them);
  const auto shot = [&](Hex from, const Group& target) {
    return shot_value(staff, {helicopter, from}, stand_of(staff, target), 0);
  };
  return best_of(view.options(), [&](const Action& action) {
    if (action.verb == verb::pass) return 1;
    int best = 0;
    for (const Group& target : other) {
      if (frame.stage == Sortie::Stage::Fly) {
        if (staff.distance(action.hex, target.hex) == 1) return 0;
        best = std::max(best, shot(action.hex, target));
      } else if (has(target.bases, base_of(action.unit))) {
        best = shot(helicopter.hex, target);
      }
    }
    return best;
  });
}

}  // namespace setpiece::action_points
