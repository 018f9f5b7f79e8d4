#include "rules/corps/search.hpp"

namespace setpiece::corps {
namespace {

/// For a heap with the cheapest on top. It is a total order, so every machine finds the same paths.
bool later(const Search::Node& a, const Search::Node& b) {
  return std::tie(a.spent, a.previous, a.hex, a.facing) > std::tie(b.spent, b.previous, b.hex, b.facing);
}

int turns_between(Corner a, Corner b) {
  const int apart = std::abs(static_cast<int>(a) - static_cast<int>(b));
  return std::min(apart, 6 - apart);
}

}  // namespace

Search::Search(const Position& at, UnitId id, bool charging, const HexTest& enough)
    : Search(at, id, charging, enough, nowhere) {}

Search::Search(const Position& at, UnitId id, Hex goal) : Search(at, id, false, {}, goal) {}

Search::Search(const Position& at, UnitId id, bool charging, const HexTest& enough, Hex goal)
    : at_(at),
      id_(id),
      charging_(charging),
      pace_(at.arm(id) != Arm::Leader && at.unit(id).shape == Shape::March ? Pace::March : Pace::Tactical),
      nimble_(at.arm(id) == Arm::Leader || moving_shape(at, id) >= Shape::March),
      goal_(goal),
      least_step_(whole_move / allowance(at, id, pace_) * 100 /
                  (pace_ == Pace::March ? at.numbers.road_march : 100)),
      cells_(64) {
  const Unit& unit = at.unit(id);
  mark_enemy();
  const bool reforms = at.arm(id) != Arm::Leader && moving_shape(at, id) != unit.shape;
  const int spent = unit.turn.spent + (reforms && !unit.turn.free_shape ? reform_cost : 0);
  for (const Corner corner : corners) {
    const bool free =
        reforms || at.all_round(id) || (unit.turn.free_facings >> static_cast<int>(corner) & 1) != 0;
    if (corner == unit.facing || (free && !nimble_)) offer(unit.hex, corner, spent, -1);
  }
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, later);
    const Node node = queue_.back();
    queue_.pop_back();
    if (node.spent > budget_) return;
    if (node.hex == goal_) budget_ = node.spent;
    Cell& cell = cells_[node.hex];
    int& place = cell.nodes[at_index(node.facing)];
    if (place >= 0) continue;
    place = count(nodes_);
    nodes_.push_back(node);
    const bool stops = cell.front && node.hex != unit.hex;
    if (enough && node.hex != unit.hex && enough(node.hex)) {
      found_ = true;
      return;
    }
    if (!stops) expand(count(nodes_) - 1);
  }
}

void Search::mark_enemy() {
  const Side other = enemy(at_.side(id_));
  const bool leader = at_.arm(id_) == Arm::Leader;
  const int within = 2 * allowance(at_, id_, pace_) * at_.numbers.road_march / 100;
  for (const UnitId each : at_.setup.armies[other]) {
    const Unit& unit = at_.unit(each);
    if (!unit.present() || at_.arm(each) == Arm::Leader || at_.distance(unit.hex, at_.hex(id_)) > within)
      continue;
    cells_[unit.hex].enemy = true;
    if (leader || at_.numbers.fronts_stop == 0 || unit.shape >= Shape::March) continue;
    // A square that has just formed does not stop the charges that were declared before it did.
    if (charging_ && unit.turn.tested && unit.shape == Shape::Square) continue;
    for (const Direction direction : directions) {
      const Hex next = at_.setup.grid().neighbour(unit.hex, direction);
      if (at_.faces(each, next) && !at_.setup.way(unit.hex, direction).barred) cells_[next].front = true;
    }
  }
}

void Search::offer(Hex hex, Corner facing, int spent, int previous) {
  if (spent + (goal_ == nowhere ? 0 : least_step_ * at_.distance(hex, goal_)) > budget_) return;
  int& queued = cells_[hex].queued[at_index(facing)];
  if (spent >= queued) return;
  queued = spent;
  queue_.push_back({hex, facing, spent, previous});
  std::ranges::push_heap(queue_, later);
}

// More than a whole move if the way is barred.
int Search::cost_of(Hex from, Direction direction, Hex to) {
  const Cell* next = cells_.find(to);
  if (next != nullptr && next->enemy) return whole_move + 1;
  int& cost = cells_[from].steps[index(direction)];
  if (cost != 0) return cost;
  cost = step_cost(at_, id_, pace_, from, direction).value_or(whole_move + 1);
  if (pace_ == Pace::March && at_.nearest(enemy(at_.side(id_)), to) <= at_.numbers.march_distance)
    cost = whole_move + 1;
  return cost;
}

// Enters the next hex with this facing, and may then turn so many corners either way.
void Search::step(int place, Direction direction, Corner facing, int turns) {
  const Node from = nodes_[place];
  const Hex to = at_.setup.grid().neighbour(from.hex, direction);
  if (from.spent + least_step_ > budget_) return;
  if (const Cell* cell = nimble_ ? cells_.find(to) : nullptr;
      cell != nullptr && cell->queued[at_index(facing)] <= from.spent + least_step_)
    return;
  const int cost = cost_of(from.hex, direction, to);
  for (int turn = -turns; turn <= turns; ++turn) offer(to, turned(facing, turn), from.spent + cost, place);
}

// Rule 4.3: one corner's turn for each hex entered, before it or after.
void Search::expand(int place) {
  const Node node = nodes_[place];
  if (nimble_) {
    for (const Direction direction : directions) step(place, direction, node.facing, 0);
    return;
  }
  for (const Direction direction : front_of(node.facing)) step(place, direction, node.facing, 1);
  step(place, front_of(turned(node.facing, -1)).front(), turned(node.facing, -1), 0);
  step(place, front_of(turned(node.facing, 1)).back(), turned(node.facing, 1), 0);
  if (charging_ || node.spent + reform_cost > budget_) return;
  for (const Corner corner : corners) offer(node.hex, corner, node.spent + reform_cost, place);
}

int Search::best(Hex hex) const {
  const Cell* cell = cells_.find(hex);
  int chosen = -1;
  if (cell == nullptr) return chosen;
  const auto rank = [&](int node) {
    return std::pair(nodes_[node].spent, turns_between(nodes_[node].facing, at_.unit(id_).facing));
  };
  for (const int node : cell->nodes)
    if (node >= 0 && (chosen < 0 || rank(node) < rank(chosen))) chosen = node;
  return chosen;
}

Route Search::route(int node) const {
  const Node& end = nodes_[node];
  const Cell& cell = *cells_.find(end.hex);
  Route route{.facing = end.facing, .spent = end.spent};
  for (int place = node; place >= 0; place = nodes_[place].previous)
    if (route.path.empty() || route.path.back() != nodes_[place].hex) route.path.push_back(nodes_[place].hex);
  std::ranges::reverse(route.path);
  route.halted = cell.front && route.path.size() > 1;
  for (const Corner corner : corners) {
    const int other = cell.nodes[at_index(corner)];
    if (nimble_ || (other >= 0 && nodes_[other].spent <= end.spent))
      route.free_facings |= 1 << static_cast<int>(corner);
  }
  // It ends facing the way that it has come, over its last hexes.
  if (nimble_ && route.path.size() > 1)
    route.facing = at_.setup.towards(route.path[std::max(count(route.path) - 3, 0)], end.hex);
  return route;
}

}  // namespace setpiece::corps
