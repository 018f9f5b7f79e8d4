#include "rules/corps/search.hpp"

namespace setpiece::corps {
namespace {

// Where the parts of an Offer begin. The options allow no move of more than 90 hexes, so each fits.
constexpr int place_shift = 3;
constexpr int previous_shift = 20;
constexpr int spent_shift = 40;

constexpr int part(std::uint64_t offer, int from, int to) {
  return static_cast<int>((offer & ((std::uint64_t{1} << to) - 1)) >> from);
}

constexpr std::array<Corner, 6> left_of{Corner{5}, Corner{0}, Corner{1}, Corner{2}, Corner{3}, Corner{4}};
constexpr std::array<Corner, 6> right_of{Corner{1}, Corner{2}, Corner{3}, Corner{4}, Corner{5}, Corner{0}};

int turns_between(Corner a, Corner b) {
  const int apart = std::abs(static_cast<int>(a) - static_cast<int>(b));
  return std::min(apart, 6 - apart);
}

}  // namespace

Search::Search(const Position& at, UnitId id, const HexTest& enough)
    : Search(at, id, false, enough, nowhere, whole_move) {}

Search::Search(const Position& at, UnitId id, bool charging, Hex goal, int budget)
    : Search(at, id, charging, {}, goal, budget) {}

Search::Search(const Position& at, UnitId id, bool charging, const HexTest& enough, Hex goal, int budget)
    : at_(at),
      id_(id),
      charging_(charging),
      pace_(pace_of(at, id)),
      gait_(at, id, pace_),
      nimble_(at.arm(id) == Arm::Leader || moving_shape(at, id) >= Shape::March),
      start_(at.hex(id)),
      goal_(goal),
      radius_(std::max(budget - at.unit(id).turn.spent, 0) / gait_.least()),
      budget_(budget),
      flat_(at.setup.grid().orientation == Orientation::Flat),
      window_(at_index(2 * radius_ + 1) * at_index(2 * radius_ + 1), -1) {
  const Unit& unit = at.unit(id);
  for (const int odd : {0, 1})
    for (const Direction direction : directions) {
      const Hex next = at.setup.grid().neighbour({odd, odd}, direction);
      strides_[odd][index(direction)] = {next.column - odd, next.row - odd};
    }
  // Cells are held by reference, so they must never move.
  cells_.reserve(window_.size());
  nodes_.reserve(window_.size() * (nimble_ ? 1 : 4));
  queue_.reserve(window_.size() * 2);
  mark_enemy();
  const bool reforms = at.arm(id) != Arm::Leader && moving_shape(at, id) != unit.shape;
  const int spent = unit.turn.spent + (reforms && !unit.turn.free_shape ? reform_cost : 0);
  const int free = reforms || at.all_round(id) ? 0b111111 : unit.turn.free_facings;
  Cell& own = cells_[cell_of(start_)];
  for (const Corner corner : corners)
    if (corner == unit.facing || (!nimble_ && (free >> static_cast<int>(corner) & 1) != 0))
      offer(own, corner, spent, -1);
  std::vector<Offer> batch;
  batch.reserve(queue_.capacity());
  while (!queue_.empty()) {
    take_cheapest(batch);
    for (const Offer way : batch)
      if (!settle(way, enough)) return;
  }
}

int Search::place_of(Hex hex) const {
  return (hex.column - start_.column + radius_) * (2 * radius_ + 1) + hex.row - start_.row + radius_;
}

inline Hex Search::neighbour(Hex hex, Direction direction) const {
  const Hex stride = strides_[(flat_ ? hex.column : hex.row) & 1][index(direction)];
  return {hex.column + stride.column, hex.row + stride.row};
}

inline std::int16_t Search::cell_of(Hex hex) {
  const std::int16_t known = window_[place_of(hex)];
  return known >= 0 ? known : add_cell(hex);
}

std::int16_t Search::add_cell(Hex hex) {
  const int place = place_of(hex);
  window_[place] = static_cast<std::int16_t>(cells_.size());
  Cell& cell = cells_.emplace_back();
  cell.hex = hex;
  cell.place = place;
  cell.closed = !at_.setup.scenario->in_play(hex);
  for (const Hex other : shunned_)
    cell.closed = cell.closed || at_.distance(hex, other) <= at_.numbers.march_distance;
  if (!cell.closed) cell.entry = gait_.entry(at_.setup.ground(hex));
  if (goal_ != nowhere) cell.remaining = gait_.least() * at_.distance(hex, goal_);
  return window_[place];
}

void Search::mark_enemy() {
  const bool stopped = at_.arm(id_) != Arm::Leader && at_.numbers.fronts_stop != 0;
  const int within = radius_ + std::max(pace_ == Pace::March ? at_.numbers.march_distance : 0, 1);
  const Units near = at_.troops_near(enemy(at_.side(id_)), start_, within);
  if (pace_ == Pace::March)
    for (const UnitId each : near) shunned_.push_back(at_.hex(each));
  for (const UnitId each : near) {
    const Unit& unit = at_.unit(each);
    if (at_.distance(start_, unit.hex) <= radius_) cells_[cell_of(unit.hex)].closed = true;
    if (!stopped || unit.shape >= Shape::March) continue;
    // A square that has just formed does not stop the charges that were declared before it did.
    if (charging_ && unit.turn.tested && unit.shape == Shape::Square) continue;
    const bool all_round = at_.all_round(each);
    const auto [left, right] = front_of(unit.facing);
    for (const Direction direction : directions) {
      if (!all_round && direction != left && direction != right) continue;
      const Hex next = at_.setup.grid().neighbour(unit.hex, direction);
      if (at_.distance(start_, next) <= radius_ && !at_.setup.way(unit.hex, direction).barred)
        cells_[cell_of(next)].front = true;
    }
  }
}

// Every step costs something, so nothing can join the cheapest offers while they are settled. They were made
// in the order of their previous nodes, and so are nearly sorted.
void Search::take_cheapest(std::vector<Offer>& batch) {
  const Offer least = std::ranges::min(queue_) >> spent_shift;
  batch.clear();
  auto kept = queue_.begin();
  for (const Offer way : queue_) {
    if (way >> spent_shift != least) {
      *kept++ = way;
      continue;
    }
    batch.push_back(way);
    for (auto at = batch.end() - 1; at != batch.begin() && at[-1] > way; --at) std::iter_swap(at, at - 1);
  }
  queue_.erase(kept, queue_.end());
}

// Returns whether the search goes on.
bool Search::settle(Offer way, const HexTest& enough) {
  const auto spent = static_cast<int>(way >> spent_shift);
  if (spent > budget_) return false;
  const int number = window_[part(way, place_shift, previous_shift)];
  const int facing = part(way, 0, place_shift);
  Cell& cell = cells_[number];
  if (cell.nodes[facing] >= 0) return true;
  if (cell.hex == goal_) budget_ = spent;
  const int place = cell.nodes[facing] = count(nodes_);
  nodes_.push_back(
      {cell.hex, static_cast<Corner>(facing), spent, part(way, previous_shift, spent_shift) - 1, number});
  const bool first = !std::exchange(cell.reached, true);
  found_ = first && enough && cell.hex != start_ && enough(cell.hex);
  if (!found_ && (!cell.front || cell.hex == start_)) expand(place, first);
  return !found_;
}

inline void Search::offer(Cell& cell, Corner facing, int spent, int previous) {
  int& queued = cell.queued[at_index(facing)];
  if (spent >= queued || spent + cell.remaining > budget_) return;
  queued = spent;
  queue_.push_back(static_cast<Offer>(spent) << spent_shift |
                   static_cast<Offer>(previous + 1) << previous_shift |
                   static_cast<Offer>(cell.place) << place_shift | static_cast<Offer>(facing));
}

// The cost is more than a whole move if the way is barred.
void Search::find_step(int from, Direction direction) {
  Cell& cell = cells_[from];
  const std::int16_t next = cell.next[index(direction)] = cell_of(neighbour(cell.hex, direction));
  const Cell& to = cells_[next];
  cell.steps[index(direction)] =
      to.closed ? whole_move + 1
                : gait_.step(at_.setup.way(cell.hex, direction), to.entry).value_or(whole_move + 1);
}

// Enters the next hex with this facing. If it `turns`, it may then turn a corner either way.
template <bool turns>
inline void Search::step(int place, Direction direction, Corner facing) {
  const Node& from = nodes_[place];
  const Cell& cell = cells_[from.cell];
  if (cell.steps[index(direction)] == 0) find_step(from.cell, direction);
  const int spent = from.spent + cell.steps[index(direction)];
  Cell& to = cells_[cell.next[index(direction)]];
  offer(to, facing, spent, place);
  if constexpr (turns) {
    offer(to, left_of[at_index(facing)], spent, place);
    offer(to, right_of[at_index(facing)], spent, place);
  }
}

// Rule 4.3: one corner's turn for each hex entered, before it or after. Only the `first` way into a hex is
// worth a reform.
void Search::expand(int place, bool first) {
  const Node& node = nodes_[place];
  if (node.spent + gait_.least() <= budget_) {
    if (nimble_) {
      for (const Direction direction : directions) {
        // Most of the hexes round have been offered as cheaply already.
        const int next = window_[place_of(neighbour(node.hex, direction))];
        if (next < 0 || cells_[next].queued[at_index(node.facing)] > node.spent + gait_.least())
          step<false>(place, direction, node.facing);
      }
      return;
    }
    // The sides are numbered as the corners on their left.
    const Corner left = left_of[at_index(node.facing)];
    const Corner right = right_of[at_index(node.facing)];
    step<true>(place, static_cast<Direction>(left), node.facing);
    step<true>(place, static_cast<Direction>(node.facing), node.facing);
    step<false>(place, static_cast<Direction>(left_of[at_index(left)]), left);
    step<false>(place, static_cast<Direction>(right), right);
  }
  if (!first || nimble_ || charging_) return;
  for (const Corner corner : corners) offer(cells_[node.cell], corner, node.spent + reform_cost, place);
}

int Search::best(Hex hex) const {
  int chosen = -1;
  if (at_.distance(start_, hex) > radius_ || window_[place_of(hex)] < 0) return chosen;
  const auto rank = [&](int node) {
    return std::pair(nodes_[node].spent, turns_between(nodes_[node].facing, at_.unit(id_).facing));
  };
  for (const int node : cells_[window_[place_of(hex)]].nodes)
    if (node >= 0 && (chosen < 0 || rank(node) < rank(chosen))) chosen = node;
  return chosen;
}

Route Search::route(int node) const {
  const Node& end = nodes_[node];
  const Cell& cell = cells_[end.cell];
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
