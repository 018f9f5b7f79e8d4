// Where leaders stand, and what the army's leader spends on morale.
#include "rules/corps/doctrine/staff.hpp"

namespace setpiece::corps {
namespace {

/// What a move must gain.
constexpr int trouble = 6;

/// He keeps his units in command, and stands with a sound one that may fight hand to hand.
int corps_post(const Staff& staff, const Units& units, Hex hex) {
  int value = 0;
  for (const UnitId id : units) {
    const int hexes = staff.distance(hex, staff.hex(id));
    const int weight = staff.spent(id) ? 1 : (staff.arm(id) == Arm::Artillery ? 2 : 4);
    value -= weight * (hexes > staff.numbers.command_range ? 12 + hexes / 2 : hexes / 2);
    if (hexes == 0 && staff.arm(id) != Arm::Artillery && !staff.spent(id))
      value +=
          8 +
          (staff.troops_near(staff.them, hex, staff.numbers.foot_move).empty() ? 0 : 8 + staff.unit(id).bp);
  }
  return value;
}

/// He rides to the corps that are to have new orders, and otherwise keeps among them all, out of the fight.
int army_post(const Staff& staff, const std::vector<std::pair<Hex, bool>>& heads, Hex hex) {
  int value = -8 * std::max(3 - staff.nearest(staff.them, hex), 0);
  for (const auto& [head, wanted] : heads) {
    const int hexes = staff.distance(hex, head);
    const int steps = (hexes + staff.numbers.order_distance - 1) / staff.numbers.order_distance;
    value -= hexes / 2 + (wanted ? 20 * (hexes == 0 ? -2 : steps) : 0);
  }
  return value;
}

std::optional<Action> ride(const Staff& staff, UnitId id, Hex to) {
  if (to == staff.hex(id)) return std::nullopt;
  if (move_route(staff, id, to)) return Action{verb::move, handle_of(id), to};
  const Reach reach = move_reach(staff, id);
  Hex best = staff.hex(id);
  for (const Reach::Stop& stop : reach.stops)
    if (stop.may_end && staff.distance(stop.hex, to) < staff.distance(best, to)) best = stop.hex;
  return best == staff.hex(id) ? std::nullopt : std::optional(Action{verb::move, handle_of(id), best});
}

}  // namespace

std::optional<Action> move_leader(const Staff& staff, const Plan& plan, UnitId id) {
  if (staff.unit(id).turn.moved || bar_move(staff, id)) return std::nullopt;
  const std::optional<CorpsId> corps = staff.type(id).corps;
  Units units = corps ? staff.present(staff.type(*corps).units) : Units();
  const bool has_troops = !units.empty();
  if (const std::optional<Mission> given = staff.standing_order(id); given && !has_troops)
    return given->goal == nowhere ? std::nullopt : ride(staff, id, given->goal);
  if (!has_troops) units = staff.troops(staff.us);

  std::vector<Hex> posts;
  for (const UnitId each : units) posts.push_back(staff.hex(each));
  std::vector<std::pair<Hex, bool>> heads;
  for (const CorpsId each : has_troops ? std::vector<CorpsId>() : staff.formations(staff.us)) {
    const std::optional<UnitId> head = staff.figurehead(each);
    if (!head || staff.corps(each).broken) continue;
    heads.emplace_back(staff.hex(*head), new_order(staff, plan, each).has_value());
    posts.push_back(staff.hex(*head));
  }
  const auto value = [&](Hex hex) {
    return has_troops ? corps_post(staff, units, hex) : army_post(staff, heads, hex);
  };
  Hex best = staff.hex(id);
  int most = value(best) + trouble;
  for (const Hex hex : posts) {
    const int worth = value(hex);
    if (worth > most) best = hex;
    most = std::max(most, worth);
  }
  return ride(staff, id, best);
}

Action place_returning(const Staff& staff, const Options& options) {
  // His stand-in has been keeping the best post.
  const Hex post = staff.hex(*staff.state.unit);
  return std::ranges::min(options, {},
                          [&](const Choice& choice) { return staff.distance(choice.action.hex, post); })
      .action;
}

// A wreck would only fail again, so the failure is kept for a sounder corps if one is near to needing it.
bool lends_failure(const Staff& staff) {
  const CorpsId failing = *staff.state.formation;
  if (staff.losses(failing) < staff.numbers.wrecked_share || staff.turns_left() <= 2) return true;
  return std::ranges::none_of(staff.formations(staff.us), [&](CorpsId id) {
    const int losses = staff.losses(id);
    return !staff.corps(id).broken && losses < staff.numbers.wrecked_share &&
           losses + 10 >= staff.numbers.shaken_share;
  });
}

}  // namespace setpiece::corps
