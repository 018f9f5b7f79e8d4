#include "rules/corps/movement.hpp"

#include <fmt/format.h>

#include "rules/corps/obedience.hpp"
#include "rules/corps/search.hpp"

namespace setpiece::corps {
namespace {

constexpr int bad_going_cost = 2;

Why ground_bar(const Position& at, UnitId id, Hex to) {
  const Ground ground = at.setup.ground(to);
  const auto by_road = [&](Direction direction) { return at.setup.way(to, direction).road; };
  if (std::ranges::any_of(directions, by_road)) return std::nullopt;
  if (!ground.passable) return Refusal{"That ground is impassable.", "4.2"};
  if (!ground.cavalry && at.arm(id) == Arm::Cavalry)
    return Refusal{"Cavalry cannot enter that ground.", "4.2"};
  return std::nullopt;
}

/// What stands in the way of a charge before any path is looked for.
Why bar_target(const Position& at, UnitId id, Hex target) {
  const Units there = at.troops_in(target);
  if (there.empty() || at.side(there.front()) == at.side(id))
    return Refusal{"A charge is at enemy troops.", "3.1"};
  const int reach = allowance(at, id, Pace::Tactical);
  if (at.distance(at.hex(id), target) > reach)
    return Refusal{fmt::format("It can charge only {} hexes.", reach), "3.1"};
  if (!at.faces(id, target)) return Refusal{"That is not in its front arc.", "3.1"};
  if (at.arm(id) == Arm::Cavalry && at.in_buildings(there.front()))
    return Refusal{"Cavalry cannot charge into buildings.", "3.1"};
  if (!at.sees(at.hex(id), target))
    return Refusal{"It cannot see that hex: higher ground, woods, buildings or a unit is in the way.", "5.2"};
  return orders_bar_charge(at, id, target);
}

/// The cheapest node from which it could go on into the target's hex; -1 if there is none.
int contact_node(const Position& at, UnitId id, const Search& search, Hex target, Hex contact) {
  for (int place = 0; place < count(search.nodes()); ++place) {
    const Search::Node& node = search.nodes()[place];
    if (at.distance(node.hex, target) != 1 || (contact != nowhere && node.hex != contact)) continue;
    const std::optional<Direction> direction = at.setup.grid().direction(node.hex, target);
    const std::array<Direction, 2> front = front_of(node.facing);
    if (*direction != front.front() && *direction != front.back()) continue;
    const std::optional<int> last = step_cost(at, id, Pace::Tactical, node.hex, *direction);
    if (last && node.spent + *last <= whole_move && at.has_room(id, node.hex)) return place;
  }
  return -1;
}

/// To the node that `end` picks from a search towards the goal, unless that is -1. Most ways are straight and
/// over good ground, and a search for one of those is far smaller, so it is tried first.
std::optional<Route> route_to(const Position& at, UnitId id, bool charging, Hex goal, const auto& end) {
  const Pace pace = pace_of(at, id);
  const int hexes = std::min(at.distance(at.hex(id), goal), allowance(at, id, pace));
  const int straight = at.unit(id).turn.spent + hexes * Gait(at, id, pace).open();
  for (const int budget : {std::min(straight, whole_move), whole_move}) {
    const Search search(at, id, charging, goal, budget);
    if (const int node = end(search); node >= 0) return search.route(node);
    if (budget == whole_move) break;
  }
  return std::nullopt;
}

}  // namespace

Pace pace_of(const Position& at, UnitId id) {
  return at.arm(id) != Arm::Leader && at.unit(id).shape == Shape::March ? Pace::March : Pace::Tactical;
}

int allowance(const Position& at, UnitId id, Pace pace) {
  const Numbers& numbers = at.numbers;
  if (at.arm(id) == Arm::Leader) return numbers.leader_move;
  const std::array foot{numbers.foot_move, numbers.foot_march, numbers.foot_retreat};
  const std::array mounted{numbers.mounted_move, numbers.mounted_march, numbers.mounted_retreat};
  return (at.type(id).mounted ? mounted : foot).at(at_index(pace));
}

Gait::Gait(const Position& at, UnitId id, Pace pace)
    : open_(whole_move / allowance(at, id, pace)),
      road_(pace == Pace::March ? open_ * 100 / at.numbers.road_march : open_),
      bad_going_(at.arm(id) == Arm::Leader ? open_ : bad_going_cost * open_),
      obstacle_(at.arm(id) == Arm::Leader ? 0 : (pace == Pace::March ? 2 : 1) * open_),
      cavalry_(at.arm(id) == Arm::Cavalry) {}

std::optional<int> step_cost(const Position& at, UnitId id, Pace pace, Hex from, Direction direction) {
  const Hex to = at.setup.grid().neighbour(from, direction);
  if (!at.setup.scenario->in_play(to)) return std::nullopt;
  const Gait gait(at, id, pace);
  return gait.step(at.setup.way(from, direction), gait.entry(at.setup.ground(to)));
}

Shape moving_shape(const Position& at, UnitId id) {
  const Shape shape = at.unit(id).shape;
  if (shape == Shape::Square) return Shape::Column;
  return shape == Shape::Line && at.arm(id) == Arm::Artillery ? Shape::Limbered : shape;
}

Why bar_move(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (at.engaged(id)) return Refusal{"It is in contact with the enemy.", "4.1"};
  if (at.retreating(id)) return Refusal{"Its corps is retreating, and moves by itself.", "9.3"};
  if (at.order(id).task == Task::Reserve && at.arm(id) != Arm::Leader)
    return Refusal{"Its corps is in reserve, and stands still.", "8.2"};
  if (unit.turn.halted) return Refusal{"It has stopped in front of the enemy.", "4.4"};
  if (unit.turn.spent >= whole_move) return Refusal{"It has used all its movement.", "4.1"};
  return std::nullopt;
}

bool can_move(const Position& at, UnitId id) {
  if (bar_move(at, id)) return false;
  const Leash leash(at, id);
  return Search(at, id, [&](Hex hex) { return leash.allows(hex) && at.has_room(id, hex); }).found();
}

Reach move_reach(const Position& at, UnitId id) {
  Reach reach;
  if (bar_move(at, id)) return reach;
  const Leash leash(at, id);
  const Search search(at, id);
  const int hex = whole_move / allowance(at, id, search.pace());
  std::vector<int> places(search.cells(), -1);
  for (const Search::Node& node : search.nodes()) {
    if (places[node.cell] >= 0) continue;
    const int previous = node.previous < 0 ? -1 : places[search.nodes()[node.previous].cell];
    places[node.cell] = count(reach.stops);
    reach.stops.push_back({node.hex, previous < 0 ? 0 : (node.spent - at.unit(id).turn.spent + hex - 1) / hex,
                           previous, previous >= 0 && leash.allows(node.hex) && at.has_room(id, node.hex)});
  }
  return reach;
}

std::optional<Route> move_route(const Position& at, UnitId id, Hex to) {
  if (!at.setup.scenario->in_play(to) || to == at.hex(id) || bar_move(at, id) || !at.has_room(id, to) ||
      !Leash(at, id).allows(to))
    return std::nullopt;
  return route_to(at, id, false, to, [to](const Search& search) { return search.best(to); });
}

Refusal why_not_move(const Position& at, UnitId id, Hex to) {
  if (Why why = bar_move(at, id)) return *why;
  if (!at.setup.scenario->in_play(to)) return {"That is outside the battlefield."};
  if (to == at.hex(id)) return {"It is there already."};
  const Units there = at.troops_in(to);
  if (!there.empty() && at.side(there.front()) != at.side(id))
    return {"The enemy is there. Only a charge, declared before movement, attacks him.", "3.1"};
  if (at.arm(id) != Arm::Leader && !at.chargers(to).empty())
    return {"That hex has been charged. Only a leader can join it before the melee.", "1.3"};
  if (!at.has_room(id, to))
    return {"A hex holds one unit of infantry or cavalry, one of artillery, and their own leaders.", "1.3"};
  if (Why why = ground_bar(at, id, to)) return *why;
  if (at.arm(id) != Arm::Leader && at.unit(id).shape == Shape::March &&
      at.nearest(enemy(at.side(id)), to) <= at.numbers.march_distance)
    return {fmt::format("On the march it must stay over {} hexes from the enemy. Form column or line first.",
                        at.numbers.march_distance),
            "4.1"};
  if (Why why = Leash(at, id).why_not(to)) return *why;
  return {"It cannot get that far: the ground, turning and the enemy's fronts all count.", "4.2"};
}

Why bar_charge(const Position& at, UnitId id) {
  if (at.arm(id) != Arm::Infantry && at.arm(id) != Arm::Cavalry)
    return Refusal{"Only infantry and cavalry charge.", "3.1"};
  if (at.unit(id).shape > Shape::Column) return Refusal{"Only a line or a column can charge.", "3.1"};
  if (!at.chargers(at.hex(id)).empty()) return Refusal{"It has been charged itself.", "3.1"};
  return orders_bar_charge(at, id);
}

std::vector<Hex> charge_prospects(const Position& at, UnitId id) {
  std::vector<Hex> targets;
  if (at.arm(id) == Arm::Artillery) return targets;
  const Units near = at.troops_near(enemy(at.side(id)), at.hex(id), allowance(at, id, Pace::Tactical));
  for (const UnitId each : near)
    if (at.faces(id, at.hex(each))) add_once(targets, at.hex(each));
  if (targets.empty() || bar_charge(at, id)) return {};
  std::ranges::sort(targets);
  return targets;
}

std::vector<Hex> charge_targets(const Position& at, UnitId id) {
  std::vector<Hex> targets = charge_prospects(at, id);
  std::erase_if(targets, [&](Hex target) { return !charge_route(at, id, target); });
  return targets;
}

std::optional<Route> charge_route(const Position& at, UnitId id, Hex target, Hex contact) {
  if (contact == nowhere && (bar_charge(at, id) || bar_target(at, id, target))) return std::nullopt;
  return route_to(at, id, true, target,
                  [&](const Search& search) { return contact_node(at, id, search, target, contact); });
}

Refusal why_not_charge(const Position& at, UnitId id, Hex target) {
  if (Why why = bar_charge(at, id)) return *why;
  return bar_target(at, id, target)
      .value_or(Refusal{"It cannot reach a free hex next to that one, with movement left to go in.", "3.1"});
}

}  // namespace setpiece::corps
