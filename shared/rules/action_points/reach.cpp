// Rule 4: the search for where a party can go.
#include "rules/action_points/movement.hpp"

namespace setpiece::action_points {
namespace {

/// A path is searched for in eighths of a point, so that of two equally dear the one that keeps away from the
/// enemy comes first.
constexpr int eighths = 8;
/// Passengers, and a general who rolls for each hex, are sent no further than this at one time.
constexpr int longest_ride = 12;

/// Bases of one side that share a hex.
struct Bystanders {
  Hex hex;
  bool enemy = false;
  int bulk = 0;
  friend bool operator==(const Bystanders&, const Bystanders&) = default;
};

/// All that a search depends on.
struct Journey {
  std::uint64_t battle = 0;
  std::vector<Base> purses;  ///< One of each sort in the party.
  int budget = 0;
  std::optional<int> hexes;  ///< The limit, for those who do not pay points.
  int room = 0;              ///< For others, in a hex that the party enters.
  std::vector<Bystanders> bystanders;
  std::vector<Hex> fires;
  Numbers numbers;
  friend bool operator==(const Journey&, const Journey&) = default;
};

int gallop_of(const std::vector<Base>& purses) {
  int hexes = unlimited;
  for (const Base& purse : purses)
    hexes = std::min(hexes, purse.kind == Kind::Mounted ? purse.free_moves : 0);
  return hexes;
}

Journey journey_of(const Position& at, const Bases& party, const std::vector<Base>& purses, int budget,
                   std::optional<int> hexes = {}) {
  Journey journey{at.setup.serial, purses,    budget, hexes, at.numbers.stack - bulk(at, party), {},
                  at.state.fires,  at.numbers};
  const Side own = at.side(party.front());
  // The enemy matters from a hex beyond the furthest.
  const int radius = gallop_of(purses) + budget / eighths + 1;
  std::vector<Bystanders>& all = journey.bystanders;
  all.reserve(32);
  for (const Side side : both_sides) {
    if (side == own && !at.traits.stack_bars_moves) continue;
    for (const BaseId id : at.near(side, purses.front().hex, radius)) {
      const Base& base = at.base(id);
      if (base.hex == purses.front().hex && has(party, id)) continue;
      if (all.empty() || all.back().hex != base.hex || all.back().enemy != (side != own))
        all.push_back({base.hex, side != own});
      all.back().bulk += bulk(at, base.kind);
    }
  }
  return journey;
}

/// Who stands where, as one party needs to know it.
class Traffic {
 public:
  Traffic(const Position& at, const Journey& journey)
      : room_(at.traits.stack_bars_moves ? journey.room : unlimited), hexes_(4 * journey.bystanders.size()) {
    for (const Bystanders& each : journey.bystanders) {
      if (!each.enemy) {
        hexes_[each.hex].bulk += each.bulk;
        continue;
      }
      hexes_[each.hex].enemy = true;
      for (const Direction direction : directions)
        hexes_[at.setup.grid().neighbour(each.hex, direction)].watched = true;
    }
  }

  /// What entering the hex adds to the search's cost; nothing if it is closed.
  [[nodiscard]] std::optional<int> toll(Hex hex) const {
    const Cell* cell = hexes_.find(hex);
    if (cell == nullptr) return 0;
    if (cell->enemy || cell->bulk > room_) return std::nullopt;
    return cell->watched ? 1 : 0;
  }

 private:
  struct Cell {
    bool enemy = false;
    bool watched = false;
    int bulk = 0;
  };
  int room_;
  HexMap<Cell> hexes_;
};

/// A search asks about all the ways out of one hex together.
class Crossings {
 public:
  explicit Crossings(const Position& at) : at_(at) {}

  Crossing operator()(Hex from, Direction direction, Hex to) {
    if (std::exchange(hex_, from) != from) ground_ = &at_.setup.ground(from);
    return {at_, *ground_, from, direction, to};
  }

 private:
  const Position& at_;
  Hex hex_ = nowhere;
  const Ground* ground_ = nullptr;
};

/// Where they can all get to by galloping alone, each at the hexes that it takes.
HexMap<int> gallop_reach(const Position& at, const Traffic& traffic, const std::vector<Base>& purses) {
  const int hexes = gallop_of(purses);
  if (hexes == 0) return HexMap<int>();
  const Base& first = purses.front();
  Crossings crossings(at);
  const Reach found =
      reach(at.setup.board(), {&first.hex, 1}, hexes, [&](Hex from, Direction direction, Hex to) {
        const Crossing crossing = crossings(from, direction, to);
        const bool open = crossing.gallops() && crossing.bar(at, first).empty() && traffic.toll(to);
        return open ? std::optional(1) : std::nullopt;
      });
  HexMap<int> steps(found.stops.size());
  for (const Reach::Stop& stop : found.stops) steps[stop.hex] = stop.cost;
  return steps;
}

Reach search(const Position& at, const Journey& journey) {
  const Traffic traffic(at, journey);
  const HexMap<int> gallop = gallop_reach(at, traffic, journey.purses);
  const auto gallops_on = [&](Hex from, Hex to) {
    const int* before = gallop.find(from);
    const int* after = before == nullptr ? nullptr : gallop.find(to);
    return after != nullptr && *after > *before;
  };
  Crossings crossings(at);
  std::vector<Base> sorts;
  for (const Base& purse : journey.purses) add_once(sorts, {.kind = purse.kind, .aboard = purse.aboard});
  return reach(
      at.setup.board(), {&journey.purses.front().hex, 1}, journey.budget,
      [&](Hex from, Direction direction, Hex to) -> std::optional<int> {
        const std::optional<int> toll = traffic.toll(to);
        if (!toll) return std::nullopt;
        const Crossing crossing = crossings(from, direction, to);
        int dearest = 1;
        for (const Base& sort : sorts) {
          if (!crossing.bar(at, sort).empty()) return std::nullopt;
          if (sort.aboard || sort.kind == Kind::General) continue;
          dearest = std::max(dearest, at.setup.cost(sort.kind, crossing.leaving(sort.kind)).value_or(1));
        }
        if (crossing.gallops() && gallops_on(from, to)) return *toll;
        const int risk = sorts.front().aboard ? ride_need(at, from, direction) - at.numbers.ride_open : 0;
        return dearest * eighths + *toll + std::max(risk, 0);
      });
}

/// Keeps the stops no more than so many hexes out, and gives each that number as its cost.
Reach within_hexes(const Reach& found, int hexes) {
  Reach kept;
  std::vector<int> places;
  places.reserve(found.stops.size());
  for (const Reach::Stop& stop : found.stops) {
    const int previous = stop.previous < 0 ? -1 : places[stop.previous];
    const int steps = previous < 0 ? 0 : kept.stops[previous].cost + 1;
    const bool keep = stop.previous < 0 || (previous >= 0 && steps <= hexes);
    places.push_back(keep ? count(kept.stops) : -1);
    if (keep) kept.stops.push_back({stop.hex, steps, previous, stop.previous >= 0});
  }
  return kept;
}

/// Follows each path of the search with the bases' own points.
class Walk {
 public:
  Walk(const Position& at, std::vector<Base> purses, std::size_t expected)
      : at_(at), sorts_(purses.size()), left_(std::move(purses)) {
    left_.reserve(sorts_ * (expected + 1));
    reach.stops.reserve(expected);
    reach.stops.push_back({left_.front().hex, 0, -1, false});
  }

  /// Returns the new stop's place, or -1 if any of them cannot pay.
  int extend(int from, Hex to) {
    const Hex hex = reach.stops[from].hex;
    const Crossing crossing(at_, hex, *at_.setup.grid().direction(hex, to));
    int spent = 0;
    for (std::size_t nth = 0; nth < sorts_; ++nth) {
      Base purse = left_[from * sorts_ + nth];
      if (!crossing.pay(at_, purse)) {
        left_.resize(reach.stops.size() * sorts_);
        return -1;
      }
      spent = std::max(spent, left_[nth].points - purse.points);
      left_.push_back(purse);
    }
    reach.stops.push_back({to, spent, from});
    return count(reach.stops) - 1;
  }

  Reach reach;

 private:
  const Position& at_;
  std::size_t sorts_;
  std::vector<Base> left_;  ///< The purses at each stop, one stop after another.
};

Reach paid_for(const Position& at, const Journey& journey) {
  const Reach found = search(at, journey);
  Walk walk(at, journey.purses, found.stops.size());
  std::vector<int> places;
  places.reserve(found.stops.size());
  for (const Reach::Stop& stop : found.stops) {
    const int from = stop.previous < 0 ? -1 : places[stop.previous];
    places.push_back(stop.previous < 0 ? 0 : (from < 0 ? -1 : walk.extend(from, stop.hex)));
  }
  return std::move(walk.reach);
}

/// One move is searched for to choose it, to allow it and to make it, so each thread keeps its last answers.
Reach recalled(const Position& at, Journey journey) {
  thread_local std::array<std::pair<Journey, Reach>, 4> recent;
  thread_local std::size_t next = 0;
  for (const auto& [asked, found] : recent)
    if (asked == journey) return found;
  Reach found = journey.hexes ? within_hexes(search(at, journey), *journey.hexes) : paid_for(at, journey);
  recent[next++ % recent.size()] = {std::move(journey), found};
  return found;
}

}  // namespace

Reach reach_of(const Position& at, const Bases& bases) {
  if (bases.empty()) return {};
  std::vector<Base> purses;
  purses.reserve(bases.size());
  for (const BaseId id : bases) add_once(purses, at.base(id));
  if (purses.front().aboard)
    return recalled(at, journey_of(at, bases, purses, 2 * longest_ride * eighths, longest_ride));

  // The search is by the dearest base's costs, and the dearest single hex is 4.
  int most = 0;
  for (const Base& purse : purses) {
    const int free =
        purse.kind == Kind::Mounted ? at.setup.cost(purse.kind, Deed::LeaveOther).value_or(1) : 4;
    most = std::max(most, purse.points + std::max(free, 1) * purse.free_moves);
  }
  Reach found = recalled(at, journey_of(at, bases, purses, most * (eighths + 1)));
  // Rule 3.6 may pay for a next hex that is beyond their points, or whose cheapest path is roundabout.
  const Hex start = found.stops.front().hex;
  for (const Direction direction : directions) {
    const Hex next = at.setup.grid().neighbour(start, direction);
    if (found.find(next) != nullptr) continue;
    const Crossing crossing(at, start, direction);
    const auto open = [&](const Base& purse) { return crossing.bar(at, purse).empty(); };
    if (!std::ranges::all_of(purses, open) || !may_enter(at, bases, next)) continue;
    if (Walk walk(at, purses, 2); walk.extend(0, next) > 0) found.stops.push_back(walk.reach.stops.back());
  }
  return found;
}

Reach general_reach(const Position& at, BaseId general, int hexes) {
  if (at.traits.general_rolls_each_hex) hexes = longest_ride;
  return recalled(at, journey_of(at, {general}, {at.base(general)}, hexes * (eighths + 1), hexes));
}

}  // namespace setpiece::action_points
