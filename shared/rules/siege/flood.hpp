// The search of board/paths.hpp, with the same ways and the same ties, over a Chart. Since no step is free it
// needs no heap; and it can lean towards an aim, stop when it has seen enough, and go on later.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "rules/siege/chart.hpp"

namespace setpiece::siege {

/// The best way found to a hex.
struct Way {
  int cost = 0;
  int steps = 0;
  std::int64_t spread = 0;  ///< The sum of its hexes' squared distances from the first start.
  Hex hex;
  Axial place;
  Tile tile{};
  int previous = -1;     ///< The position in Flood::ways of the hex before; -1 for a start.
  bool waiting = false;  ///< To be looked at and led on from.

  /// The order of Reach::stops.
  friend bool operator<(const Way& a, const Way& b) {
    return std::tie(a.cost, a.steps, a.spread, a.hex) < std::tie(b.cost, b.steps, b.spread, b.hex);
  }
};

/// Looks at a way, and again if a straighter one of that cost turns up. Returns how near to the aim a hex
/// must be to matter from now on, or one of the two answers below.
using Scout = std::function<int(const Way&)>;
inline constexpr int anywhere = unlimited;
/// Only ways that tie with this one still matter.
inline constexpr int enough = -1;

/// From its start to its end, both included.
struct Route {
  std::vector<Hex> path;
  int cost = 0;
};

class Flood {
 public:
  /// Ways are looked at in the order of their cost plus their distance from the aim, if there is one.
  Flood(const Chart& chart, std::span<const Hex> starts, int budget, Hex aim = nowhere);
  Flood(const Chart& chart, Hex start, int budget, Hex aim = nowhere)
      : Flood(chart, std::span(&start, 1), budget, aim) {}
  Flood(Flood&&) = default;
  Flood& operator=(Flood&&) = default;

  /// `leads_on(way)` says whether a way may go further, `cost(from, direction, to)` prices a step
  /// between tiles in play, and `look` is as a Scout.
  template <class LeadsOn, class Cost, class Look>
  void run(const LeadsOn& leads_on, const Cost& cost, const Look& look);
  template <class Cost, class Look>
  void run(const Cost& cost, const Look& look) {
    run([](const Way& /*way*/) { return true; }, cost, look);
  }
  /// Runs to the first of the hexes that pass the test.
  template <class Cost, class Test>
  std::optional<Way> nearest(const Cost& cost, const Test& test) {
    std::optional<Way> best;
    run(cost, [&](const Way& way) {
      if (test(way) && (!best || way < *best)) best = way;
      return best ? enough : anywhere;
    });
    return best;
  }

  /// With no aim, every way that costs less than this has been looked at.
  [[nodiscard]] int level() const { return level_; }
  /// Null unless the best way there has been looked at.
  [[nodiscard]] const Way* find(Hex hex) const {
    const int slot = store_->slots[static_cast<std::size_t>(chart_->tile(hex))];
    return slot >= 0 && !store_->ways[slot].waiting ? &store_->ways[slot] : nullptr;
  }
  [[nodiscard]] const std::vector<Way>& ways() const { return store_->ways; }
  [[nodiscard]] std::optional<Route> route_to(Hex hex) const;
  /// After a run to the end.
  [[nodiscard]] Reach reach() const;

 private:
  struct Store {
    std::vector<int> slots;  ///< For each tile, its position in `ways`, or -1.
    std::vector<Way> ways;
    std::vector<std::vector<int>> queues;  ///< For each level, positions in `ways`.
    int levels = 0;                        ///< No queue from here on has been used.
  };

  /// A hex that is not in play is left out.
  void start(Hex hex);
  /// Takes the step from the way at `from`, unless a better way leads there.
  void extend(int from, Direction direction, Tile to, int cost);
  void enqueue(int slot);

  const Chart* chart_;
  int budget_;
  std::optional<Axial> aim_;
  int level_ = 0;
  std::shared_ptr<Store> store_;
};

/// A Scout that wants every hex.
inline constexpr auto everything = [](const Way& /*way*/) { return anywhere; };

/// A Scout that wants only the aim.
inline auto only(Hex aim) {
  return [aim](const Way& way) { return way.hex == aim ? enough : 0; };
}

template <class LeadsOn, class Cost, class Look>
void Flood::run(const LeadsOn& leads_on, const Cost& cost, const Look& look) {
  Store& store = *store_;
  const Chart& chart = *chart_;
  for (int last = unlimited; level_ < store.levels && level_ <= last; ++level_) {
    // The queue grows as it is read.
    for (std::size_t turn = 0; turn < store.queues[level_].size(); ++turn) {
      const int slot = store.queues[level_][turn];
      if (!std::exchange(store.ways[slot].waiting, false)) continue;
      const Way& way = store.ways[slot];
      const int near = look(way);
      last = std::min(last, near == enough ? level_ : budget_ + near);
      if (!leads_on(way)) continue;
      // The ways move as more are found.
      const Tile from = way.tile;
      const int so_far = way.cost;
      for (const Direction direction : directions) {
        const Tile to = chart.next(from, direction);
        const int known = store.slots[static_cast<std::size_t>(to)];
        const int to_spend = (known >= 0 ? store.ways[known].cost : budget_) - so_far;
        if (to_spend <= 0 || !chart.in_play(to)) continue;
        if (const int price = cost(from, direction, to); price <= to_spend)
          extend(slot, direction, to, so_far + price);
      }
    }
  }
}

}  // namespace setpiece::siege
