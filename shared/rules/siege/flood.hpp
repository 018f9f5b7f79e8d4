// The search of board/paths.hpp, with the same ways and the same ties, over a Chart. Since no step is free it
// needs no heap, and it breaks only the ties that it is asked about. It can lean towards an aim, stop when it
// has seen enough, and go on later.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rules/siege/chart.hpp"

namespace setpiece::siege {

/// A hex, and the least that it costs to get there: 0 only for a start.
struct Way {
  Hex hex;
  Tile tile{};
  int cost = 0;
};

/// Looks at a way, and returns how near to the aim a hex must be to matter from now on, or one of the three
/// answers below.
using Scout = std::function<int(const Way&)>;
inline constexpr int anywhere = unlimited;
/// Only what ties with this way, or with a part of it, still matters.
inline constexpr int only_ties = -1;
/// Stops at once, which leaves ties open: the flood then gives costs, but no route.
inline constexpr int enough = -2;

/// From its start to its end, both included.
struct Route {
  std::vector<Hex> path;
  int cost = 0;
};

class Flood {
 public:
  /// Ways are looked at in the order of their cost plus their distance from the aim, if there is one.
  /// A start that is not in play is left out.
  Flood(const Chart& chart, std::span<const Hex> starts, int budget, Hex aim = nowhere);
  Flood(const Chart& chart, Hex start, int budget, Hex aim = nowhere)
      : Flood(chart, std::span(&start, 1), budget, aim) {}
  Flood(Flood&&) = default;
  Flood& operator=(Flood&&) = default;

  /// `leads_on(way)` says whether a way may go further, `cost(from, direction, to)` prices a step between
  /// tiles in play, and `look` is as a Scout.
  template <class LeadsOn, class Cost, class Look>
  void run(const LeadsOn& leads_on, const Cost& cost, const Look& look);
  template <class Cost, class Look>
  void run(const Cost& cost, const Look& look) {
    run([](const Way& /*way*/) { return true; }, cost, look);
  }
  /// Runs until any way passes the test.
  template <class Cost, class Test>
  bool finds(const Cost& cost, const Test& test) {
    bool found = false;
    run(cost, [&](const Way& way) { return (found = test(way)) ? enough : anywhere; });
    return found;
  }
  /// With no aim, runs to the first of the hexes that pass the test; nowhere if none does.
  template <class Cost, class Test>
  Hex nearest(const Cost& cost, const Test& test) {
    std::vector<Hex> found;
    run(cost, [&](const Way& way) {
      if (test(way)) found.push_back(way.hex);
      return found.empty() ? anywhere : only_ties;
    });
    return first_of(found);
  }

  /// With no aim, every way that costs less than this has been looked at.
  [[nodiscard]] int level() const { return level_; }
  /// `barred` unless the way there has been looked at.
  [[nodiscard]] int cost_to(Hex hex) const {
    const Node& found = node(chart_->tile(hex));
    return found.settled ? found.cost : barred;
  }
  [[nodiscard]] bool reached(Hex hex) const { return cost_to(hex) != barred; }

  /// The hex before this one on any of the cheapest ways to it. It has been reached, and is not a start.
  [[nodiscard]] Hex step_back(Hex hex) const;

  // These are for a flood from one start.

  /// Of hexes that have been reached, the first in the order of Reach::stops; nowhere if there are none.
  Hex first_of(const std::vector<Hex>& hexes);
  std::optional<Route> route_to(Hex hex);
  /// After a run to the end.
  Reach reach();

 private:
  struct Node {
    int cost = barred;
    int merit = -1;             ///< A position in Store::merits, once it has been worked out.
    std::uint16_t entries = 0;  ///< A bit for each direction of a step that gets here at that cost.
    bool settled = false;
  };
  struct Queued {
    Tile tile{};
    int next = -1;
  };
  /// Among ways of one cost, the best is the shortest and then the straightest.
  struct Merit {
    int steps = 0;
    std::int64_t spread = 0;  ///< The sum of its hexes' squared distances from the start.
    Tile previous = uncharted;
  };
  struct Store {
    std::vector<Node> nodes;     ///< For each tile.
    std::vector<Queued> queued;  ///< All that ever were, linked by level.
    std::vector<int> heads;      ///< For each level, a position in `queued`, or -1.
    std::vector<Merit> merits;
    std::vector<Tile> unranked;
  };

  [[nodiscard]] Node& node(Tile tile) const { return nodes_[static_cast<std::size_t>(tile)]; }
  template <class Cost>
  void lead_on(const Way& way, const Cost& cost);
  void enqueue(Tile tile, int cost);
  /// The reference lasts until the next call.
  const Merit& merit(Tile tile);
  /// Works out the merit if those of the hexes before it are known; or else adds them to `unranked`.
  void rank(Tile tile);
  bool before(Tile a, Tile b);

  const Chart* chart_;
  int budget_;
  std::optional<Axial> aim_;
  int level_ = 0;
  std::shared_ptr<Store> store_;
  std::span<Node> nodes_;
};

/// A Scout that wants every hex.
inline constexpr auto everything = [](const Way& /*way*/) { return anywhere; };

/// A Scout that wants only the aim, and gives this answer there.
inline auto until(Hex aim, int answer) {
  return [aim, answer](const Way& way) { return way.hex == aim ? answer : 0; };
}

template <class LeadsOn, class Cost, class Look>
void Flood::run(const LeadsOn& leads_on, const Cost& cost, const Look& look) {
  Store& store = *store_;
  for (int last = unlimited; level_ < std::ssize(store.heads) && level_ <= last; ++level_) {
    while (store.heads[level_] >= 0) {
      const auto [tile, next] = store.queued[store.heads[level_]];
      store.heads[level_] = next;
      if (std::exchange(node(tile).settled, true)) continue;
      const Way way{chart_->hex(tile), tile, node(tile).cost};
      const int near = look(way);
      if (leads_on(way)) lead_on(way, cost);
      if (near == enough) return;
      last = std::min(last, near == only_ties ? level_ : budget_ + near);
    }
  }
}

template <class Cost>
void Flood::lead_on(const Way& way, const Cost& cost) {
#pragma GCC unroll 6
  for (int side = 0; side < 6; ++side) {
    const auto direction = static_cast<Direction>(side);
    const Tile to = chart_->next(way.tile, direction);
    Node& there = node(to);
    const int to_spend = std::min(there.cost, budget_) - way.cost;
    if (to_spend <= 0 || !chart_->in_play(to)) continue;
    const int price = cost(way.tile, direction, to);
    if (price > to_spend) continue;
    if (way.cost + price < there.cost) enqueue(to, way.cost + price);
    there.entries = static_cast<std::uint16_t>(there.entries | 1U << static_cast<unsigned>(side));
  }
}

}  // namespace setpiece::siege
