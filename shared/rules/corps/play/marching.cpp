// The moves that the rules make for a player: arrivals, falling back, retreats, and an Attack that lags.
#include "rules/corps/movement.hpp"
#include "rules/corps/obedience.hpp"
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

/// How much further than its distance a unit may fall back, to find a free hex.
constexpr int overshoot = 2;
/// How far from its own hex an arrival looks for room.
constexpr int entry_radius = 3;

bool enemy_troops_in(const Position& at, Side side, Hex hex) {
  const Units there = at.troops_in(hex);
  return !there.empty() && at.side(there.front()) != side;
}

/// The shape in which it moves near the enemy.
Shape closed_up(const Position& at, UnitId id) {
  return at.arm(id) == Arm::Artillery ? Shape::Limbered : Shape::Column;
}

/// Every hex that it can get to and is no enemy's costs 1.
StepCost open_ways(const Position& at, UnitId id) {
  return [&at, id](Hex from, Direction direction, Hex to) -> std::optional<int> {
    if (!step_cost(at, id, Pace::Retreat, from, direction) || enemy_troops_in(at, at.side(id), to))
      return std::nullopt;
    return 1;
  };
}

void retreat_unit(Play& play, UnitId id) {
  const Side side = play.side(id);
  HexMap<bool> enemies(play.setup.armies[enemy(side)].size());
  for (const UnitId each : play.troops(enemy(side))) enemies[play.hex(each)] = true;
  const auto cost = [&](Hex from, Direction direction, Hex to) {
    return enemies.find(to) != nullptr ? std::nullopt : step_cost(play, id, Pace::Retreat, from, direction);
  };
  // In hundredths of a move, so that a long way cannot overflow.
  const StepCost coarse = [&](Hex from, Direction direction, Hex to) {
    const std::optional<int> fine = cost(from, direction, to);
    return fine ? std::optional(*fine / (whole_move / 100)) : std::nullopt;
  };
  // A leader keeps with his troops, for as long as he has any on the table.
  const Units kept =
      play.arm(id) == Arm::Leader ? play.present(play.type(*play.type(id).corps).units) : Units();
  std::vector<Hex> path = path_to_nearest(play.setup.board(), play.hex(id), coarse, [&](Hex hex) {
    return kept.empty() ? play.setup.on_home_edge(side, hex)
                        : std::ranges::any_of(kept, [&](UnitId each) { return play.hex(each) == hex; });
  });
  if (path.empty()) return;
  int left = whole_move;
  std::size_t reached = 0;
  while (reached + 1 < path.size() &&
         (left -= *cost(path[reached], *play.setup.grid().direction(path[reached], path[reached + 1]),
                        path[reached + 1])) >= 0)
    ++reached;
  const bool leaves = kept.empty() && reached + 1 == path.size();
  while (!leaves && reached > 0 && !play.has_room(id, path[reached])) --reached;
  path.resize(reached + 1);
  Unit& unit = play.change(id);
  if (play.arm(id) != Arm::Leader) unit.shape = closed_up(play, id);
  if (reached > 0) unit.facing = play.setup.towards(path.front(), path.back());
  unit.turn.spent = whole_move;
  play.travel(id, path, "retreats to", "9.3");
  if (!leaves) return;
  play.so(path.back(), "9.3", [&] { return fmt::format("{} leaves the field", play.labels({id})); });
  play.remove(id, Place::Gone);
}

}  // namespace

// Rule 2.3.
void bring_arrivals(Play& play, Side side) {
  for (const UnitId id : play.setup.armies[side]) {
    const Placement& placed = play.setup.scenario->units[at_index(id)];
    const Place place = play.unit(id).place;
    if (place != Place::Called && (place != Place::Due || placed.on_call || placed.arrives > play.state.turn))
      continue;
    if (play.retreating(id)) {
      play.remove(id, Place::Gone);
      continue;
    }
    const StepCost any_way = [&](Hex from, Direction direction, Hex /*to*/) {
      return step_cost(play, id, Pace::Tactical, from, direction) ? std::optional(1) : std::nullopt;
    };
    const Reach near = reach(play.setup.board(), {&placed.hex, 1}, entry_radius, any_way);
    std::vector<Reach::Stop> free = near.stops;
    std::erase_if(free, [&](const Reach::Stop& stop) { return !play.has_room(id, stop.hex); });
    if (free.empty()) continue;
    const Hex hex = free.front().hex;
    Unit& unit = play.change(id);
    unit.place = Place::Present;
    unit.turn = {.start = hex};
    if (unit.shape == Shape::March && play.nearest(enemy(side), hex) <= play.numbers.march_distance)
      unit.shape = closed_up(play, id);
    play.note(hex, "2.3",
              [&] { return fmt::format("{} arrives at {}", play.labels({id}), play.label(hex)); });
    play.enter(id, hex);
  }
}

void retreat(Play& play, CorpsId id) {
  Units units = play.present(play.type(id).units);
  // Those furthest from the enemy make way for the rest.
  std::ranges::stable_sort(units, std::greater{},
                           [&](UnitId each) { return play.nearest(enemy(play.side(each)), play.hex(each)); });
  if (const std::optional<UnitId> leader = play.leader(id)) units.push_back(*leader);
  for (const UnitId each : units)
    if (play.unit(each).present() && !play.engaged(each)) retreat_unit(play, each);
}

void press_attack(Play& play, CorpsId id) {
  if (closers_wanted(play, id) == 0) return;
  const Hex point = play.corps(id).order.point;
  Units units = play.present(play.type(id).units);
  std::ranges::stable_sort(units, {}, [&](UnitId each) {
    return std::pair(play.unit(each).shape == Shape::Square, play.distance(play.hex(each), point));
  });
  for (const UnitId each : units) {
    if (closers_wanted(play, id) == 0) return;
    if (play.arm(each) == Arm::Artillery || has_closed(play, each)) continue;
    const int apart = play.distance(play.unit(each).turn.start, point);
    const Reach reach = move_reach(play, each);
    const auto nearer = std::ranges::find_if(reach.stops, [&](const Reach::Stop& stop) {
      return stop.may_end && play.distance(stop.hex, point) < apart;
    });
    if (nearer == reach.stops.end()) continue;
    const Route route = *move_route(play, each, nearer->hex);
    play.change(each).shape = moving_shape(play, each);
    play.change(each).facing = route.facing;
    // The enemy sees the move, but not the reason.
    play.note(
        play.hex(each), "8.2", [&] { return fmt::format("{} obeys the order to attack", play.label(each)); },
        play.side(each));
    play.travel_with_leaders(each, route.path, "moves to", "4.1");
  }
}

bool fall_back(Play& play, UnitId id, Hex from) {
  const Hex start = play.hex(id);
  const int hexes = play.type(id).mounted ? play.numbers.mounted_fall_back : play.numbers.foot_fall_back;
  const StepCost open = open_ways(play, id);
  const Reach away =
      reach(play.setup.board(), {&start, 1}, hexes + overshoot, [&](Hex here, Direction direction, Hex to) {
        return play.distance(to, from) > play.distance(here, from) ? open(here, direction, to) : std::nullopt;
      });
  // The full distance or a little more; failing that, as far as it can. Then the straightest, clear of the
  // enemy.
  const Grid& grid = play.setup.grid();
  const Axial back = grid.axial(start) - grid.axial(from);
  const auto rank = [&](const Reach::Stop& stop) {
    const int short_by = stop.cost >= hexes ? stop.cost - hexes : overshoot + hexes - stop.cost;
    return std::tuple(stop.cost > 0 && !play.has_room(id, stop.hex), short_by,
                      play.nearest(enemy(play.side(id)), stop.hex) <= 1,
                      -twice_dot(back, grid.axial(stop.hex) - grid.axial(start)));
  };
  const Reach::Stop end = std::ranges::min(away.stops, {}, rank);
  Unit& unit = play.change(id);
  unit.turn.charged = nowhere;
  if (unit.shape != Shape::Line || play.arm(id) == Arm::Artillery) unit.shape = closed_up(play, id);
  unit.facing = play.setup.towards(end.hex, from);
  play.travel_with_leaders(id, away.path_to(end.hex), "falls back to", "6.4");
  return end.cost >= hexes;
}

}  // namespace setpiece::corps
