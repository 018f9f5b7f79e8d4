#include "rules/action_points/movement.hpp"

#include <fmt/format.h>

namespace setpiece::action_points {
namespace {

/// A path is searched for in eighths of a point, so that of two equally dear the one that keeps away from the
/// enemy comes first.
constexpr int eighths = 8;
/// Passengers, and a general who rolls for each hex, are sent no further than this at one time.
constexpr int longest_ride = 12;

bool on_wheels(const Base& base) {
  return base.aboard || base.kind == Kind::Gun || is_vehicle(base.kind);
}

/// Who stands where, as one party needs to know it.
class Traffic {
 public:
  Traffic(const Position& at, const Bases& party) : at_(at), room_(at.numbers.stack - bulk(at, party)) {
    const Side side = at.side(party.front());
    for (const Hex hex : at.hexes(enemy(side))) {
      hexes_[hex].enemy = true;
      for (const Direction direction : directions)
        hexes_[at.setup.grid().neighbour(hex, direction)].watched = true;
    }
    if (!at.traits.stack_bars_moves) return;
    for (const BaseId id : at.bases([&](BaseId each) { return at.side(each) == side && !has(party, each); }))
      hexes_[at.base(id).hex].bulk += bulk(at, {id});
  }

  /// What entering the hex adds to the search's cost; nothing if it is closed.
  [[nodiscard]] std::optional<int> toll(Hex hex) const {
    const Cell* cell = hexes_.find(hex);
    if (cell == nullptr) return 0;
    if (cell->enemy || (at_.traits.stack_bars_moves && cell->bulk > room_)) return std::nullopt;
    return cell->watched ? 1 : 0;
  }

 private:
  struct Cell {
    bool enemy = false;
    bool watched = false;
    int bulk = 0;
  };
  const Position& at_;
  int room_;
  HexMap<Cell> hexes_;
};

/// Rule 4.4: a gallop is from open ground to open ground.
bool gallops(const Position& at, Hex from, Direction direction) {
  return !at.setup.ground(from).scenery() && !at.setup.way(from, direction).obstacle &&
         !at.setup.ground(at.setup.grid().neighbour(from, direction)).scenery();
}

/// Where they can all get to by galloping alone, each at the hexes that it takes.
Reach gallop_reach(const Position& at, const Traffic& traffic, const std::vector<Base>& purses) {
  int hexes = unlimited;
  for (const Base& purse : purses)
    hexes = std::min(hexes, purse.kind == Kind::Mounted ? purse.free_moves : 0);
  if (hexes == 0) return {};
  const Base& first = purses.front();
  return reach(at.setup.board(), {&first.hex, 1}, hexes, [&](Hex from, Direction direction, Hex to) {
    const bool open =
        traffic.toll(to) && ground_bar(at, first, from, direction).empty() && gallops(at, from, direction);
    return open ? std::optional(1) : std::nullopt;
  });
}

Reach search(const Position& at, const Bases& bases, const std::vector<Base>& purses, int budget) {
  const Traffic traffic(at, bases);
  const Hex start = at.base(bases.front()).hex;
  const Reach gallop = gallop_reach(at, traffic, purses);
  const auto costs_nothing = [&](Hex from, Direction direction, Hex to) {
    const Reach::Stop* before = gallop.find(from);
    const Reach::Stop* after = gallop.find(to);
    return before != nullptr && after != nullptr && after->cost > before->cost &&
           gallops(at, from, direction);
  };
  return reach(
      at.setup.board(), {&start, 1}, budget,
      [&](Hex from, Direction direction, Hex to) -> std::optional<int> {
        const std::optional<int> toll = traffic.toll(to);
        if (!toll) return std::nullopt;
        int dearest = 1;
        for (const Base& purse : purses) {
          if (!ground_bar(at, purse, from, direction).empty()) return std::nullopt;
          if (purse.aboard || purse.kind == Kind::General) continue;
          dearest = std::max(dearest,
                             at.setup.cost(purse.kind, leaving(at, purse.kind, from, direction)).value_or(1));
        }
        if (costs_nothing(from, direction, to)) return *toll;
        const int risk = purses.front().aboard ? ride_need(at, from, direction) - at.numbers.ride_open : 0;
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
  Walk(const Position& at, std::vector<Base> purses) : at_(at), left_{std::move(purses)} {
    reach.stops.push_back({left_.front().front().hex, 0, -1, false});
  }

  /// Returns the new stop's place, or -1 if any of them cannot pay.
  int extend(int from, Hex to) {
    const Hex hex = reach.stops[from].hex;
    const Direction direction = *at_.setup.grid().direction(hex, to);
    std::vector<Base> purses = left_[from];
    int spent = 0;
    for (std::size_t at = 0; at < purses.size(); ++at) {
      if (!pay_for_step(at_, purses[at], hex, direction)) return -1;
      spent = std::max(spent, left_.front()[at].points - purses[at].points);
    }
    left_.push_back(std::move(purses));
    reach.stops.push_back({to, spent, from});
    return count(reach.stops) - 1;
  }

  Reach reach;

 private:
  const Position& at_;
  std::vector<std::vector<Base>> left_;
};

bool all_may_enter(const Position& at, const Bases& bases, Direction direction) {
  const Hex from = at.base(bases.front()).hex;
  const Hex to = at.setup.grid().neighbour(from, direction);
  return std::ranges::all_of(
             bases, [&](BaseId id) { return ground_bar(at, at.base(id), from, direction).empty(); }) &&
         at.holder(to) != enemy(at.side(bases.front())) && has_room(at, bases, to);
}

}  // namespace

bool can_stand(const Position& at, const Base& base, Hex hex) {
  const Ground ground = at.setup.ground(hex);
  return ground.passable && !has(at.state.fires, hex) && (ground.vehicles || !on_wheels(base));
}

std::string_view ground_bar(const Position& at, const Base& base, Hex from, Direction direction) {
  const Hex to = at.setup.grid().neighbour(from, direction);
  if (!at.setup.scenario->in_play(to)) return "That is outside the battlefield.";
  if (has(at.state.fires, to)) return "That hex is on fire.";
  const Way way = at.setup.way(from, direction);
  if (base.aboard && at.traits.rides_rails_only) return way.rail ? "" : "A train keeps to the railway.";
  if (way.barred) return "There is no bridge or ford there.";
  if (way.road || can_stand(at, base, to)) return "";
  return at.setup.ground(to).passable ? "Vehicles and guns can enter that ground only by road."
                                      : "That ground can be entered only by road.";
}

int bulk(const Position& at, const Bases& bases) {
  int sum = 0;
  for (const BaseId id : bases) sum += is_vehicle(at.kind(id)) ? at.numbers.vehicle_room : 1;
  return sum;
}

bool has_room(const Position& at, const Bases& bases, Hex hex) {
  return !at.traits.stack_bars_moves || bulk(at, at.in(hex)) + bulk(at, bases) <= at.numbers.stack;
}

Deed leaving(const Position& at, Kind kind, Hex from, Direction direction) {
  const Way way = at.setup.way(from, direction);
  // Rule 4.4.
  if (way.road && is_vehicle(kind)) return Deed::LeaveOther;
  return way.obstacle || at.setup.ground(from).difficult ? Deed::LeaveDifficult : Deed::LeaveOther;
}

bool pay_for_step(const Position& at, Base& purse, Hex from, Direction direction) {
  if (purse.free_moves > 0 && (purse.kind != Kind::Mounted || gallops(at, from, direction))) {
    --purse.free_moves;
  } else {
    const std::optional<int> cost = at.setup.cost(purse.kind, leaving(at, purse.kind, from, direction));
    if (!Position::affords(purse, cost)) return false;
    purse.points = std::max(purse.points - *cost, 0);
    purse.free_moves = 0;
  }
  purse.moved = purse.acted = true;
  return true;
}

int ride_need(const Position& at, Hex from, Direction direction) {
  const Way way = at.setup.way(from, direction);
  const bool easy = way.road || (way.rail && at.traits.rides_rails_only) ||
                    (!at.setup.ground(from).scenery() && !way.obstacle);
  return easy ? at.numbers.ride_open : at.numbers.ride_scenery;
}

bool can_move(const Position& at, const Bases& bases) {
  return !bases.empty() && std::ranges::any_of(directions, [&](Direction direction) {
    return all_may_enter(at, bases, direction) && std::ranges::all_of(bases, [&](BaseId id) {
             Base purse = at.base(id);
             return purse.aboard || pay_for_step(at, purse, purse.hex, direction);
           });
  });
}

bool can_step(const Position& at, BaseId id) {
  const Base& base = at.base(id);
  return (base.points > 0 || base.free_moves > 0) && can_move(at, {id});
}

Reach reach_of(const Position& at, const Bases& bases) {
  if (bases.empty()) return {};
  std::vector<Base> purses;
  for (const BaseId id : bases) add_once(purses, at.base(id));
  if (purses.front().aboard)
    return within_hexes(search(at, bases, purses, 2 * longest_ride * eighths), longest_ride);

  // The search is by the dearest base's costs, and the dearest single hex is 4.
  int most = 0;
  for (const Base& purse : purses) {
    const int free =
        purse.kind == Kind::Mounted ? at.setup.cost(purse.kind, Deed::LeaveOther).value_or(1) : 4;
    most = std::max(most, purse.points + std::max(free, 1) * purse.free_moves);
  }
  const Reach found = search(at, bases, purses, most * (eighths + 1));
  Walk walk(at, std::move(purses));
  std::vector<int> places;
  places.reserve(found.stops.size());
  for (const Reach::Stop& stop : found.stops) {
    const int from = stop.previous < 0 ? -1 : places[stop.previous];
    places.push_back(stop.previous < 0 ? 0 : (from < 0 ? -1 : walk.extend(from, stop.hex)));
  }
  // Rule 3.6 may pay for a next hex that is beyond their points, or whose cheapest path is roundabout.
  const Hex start = walk.reach.stops.front().hex;
  for (const Direction direction : directions) {
    const Hex next = at.setup.grid().neighbour(start, direction);
    if (walk.reach.find(next) == nullptr && all_may_enter(at, bases, direction)) walk.extend(0, next);
  }
  return std::move(walk.reach);
}

Reach general_reach(const Position& at, BaseId general, int hexes) {
  if (at.traits.general_rolls_each_hex) hexes = longest_ride;
  return within_hexes(search(at, {general}, {at.base(general)}, hexes * (eighths + 1)), hexes);
}

Refusal why_not_reach(const Position& at, const Bases& bases, Hex hex) {
  const Base& first = at.base(bases.front());
  if (hex == first.hex) return {"They are there already."};
  if (at.holder(hex) == enemy(at.side(bases.front()))) return {"The enemy is there.", "4.2"};
  if (!has_room(at, bases, hex))
    return {fmt::format("There is no room for them all: a hex holds {} bases, and a vehicle counts as {}.",
                        at.numbers.stack, at.numbers.vehicle_room),
            "1.4"};
  for (const BaseId id : bases) {
    const std::optional<Direction> way = at.setup.grid().direction(first.hex, hex);
    if (!way && can_stand(at, at.base(id), hex) && !(first.aboard && at.traits.rides_rails_only)) continue;
    // Further off, a hex is closed only if every way into it is.
    std::string_view bar;
    for (const Hex from : way ? std::vector{first.hex} : at.setup.neighbours(hex)) {
      bar = ground_bar(at, at.base(id), from, *at.setup.grid().direction(from, hex));
      if (bar.empty()) break;
    }
    if (!bar.empty()) return {std::string(bar), first.aboard ? "4.3" : "4.2"};
  }
  if (first.kind == Kind::General) return {"The general cannot get that far.", "10.1"};
  if (first.aboard) return {"That is too far to go at one time.", "4.3"};
  const Bases slow = at.among(bases, [&](BaseId id) { return reach_of(at, {id}).find(hex) == nullptr; });
  if (slow.empty() || slow.size() == bases.size())
    return {"They have too few action points to get there.", "4.1"};
  return {fmt::format("{} cannot get that far. Drop bases from the party by clicking them in the panel.",
                      capital(at.list(slow))),
          "4.1"};
}

}  // namespace setpiece::action_points
