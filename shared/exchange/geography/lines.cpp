// Fits ways to the grid so that what meets on the ground meets on the board, and a road keeps to its bank.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "exchange/geography/banks.hpp"
#include "exchange/geography/ways.hpp"
#include "hex/hex_map.hpp"
#include "hex/snap.hpp"
#include "xml/words.hpp"

namespace setpiece::geography {
namespace {

/// Kinds that join each other, and of which a hexside has only one.
enum class Network : std::uint8_t { Water, Fences, Roads, Rails, Crossings };

Network network(FeatureStyle style) {
  if (style == FeatureStyle::River || style == FeatureStyle::Stream) return Network::Water;
  if (style == FeatureStyle::Railway) return Network::Rails;
  if (course(style) == Course::Crossing) return Network::Crossings;
  return course(style) == Course::Along ? Network::Fences : Network::Roads;
}

/// A corner of a hex, by its rounded place.
using Corner = std::pair<long, long>;

Corner corner_at(Point place) {
  return {std::lround(place.x * 4), std::lround(place.y * 4)};
}

Point nearest_corner(const Grid& grid, Point point) {
  return std::ranges::min(grid.corners(grid.at(point)), {}, [&](Point corner) {
    const Point out = corner - point;
    return out.x * out.x + out.y * out.y;
  });
}

std::vector<Hex> without_spurs(const std::vector<Hex>& chain) {
  std::vector<Hex> kept;
  for (const Hex hex : chain) {
    if (kept.size() > 1 && kept[kept.size() - 2] == hex) {
      kept.pop_back();
    } else {
      kept.push_back(hex);
    }
  }
  return kept;
}

class Draughtsman {
 public:
  explicit Draughtsman(Draft& draft)
      : draft_(draft), board_(draft.board), grid_(draft.grid()), banks_(grid_) {}

  void run() {
    const std::vector<Way> ways = gather_ways(draft_);
    find_marks();
    draw_along(ways, Network::Water);
    draw_along(ways, Network::Fences);
    draw_through(ways, Network::Roads);
    draw_through(ways, Network::Rails);
    for (const Hexside side : roads_)
      if (on(side, Network::Roads) || on(side, Network::Rails)) clear_way(side);
    place_lone_crossings();
    for (const Hexside side : waters_) drown(side);
    if (guessed_ > 0)
      draft_.remarks.push_back(
          fmt::format("the data has no bridge or ford at {} where a road crosses water on the board; "
                      "roads and railways were given bridges, and tracks fords",
                      counted(guessed_, "place")));
    if (causeways_ > 0)
      draft_.remarks.push_back(
          fmt::format("{} of water became land, to carry a road", counted(causeways_, "hex")));
  }

 private:
  struct Mark {
    Point place;
    FeatureStyle style{};
    const Figure* figure = nullptr;
  };

  [[nodiscard]] FeatureStyle style_of(FeatureId id) const {
    return board_.feature_kinds[static_cast<std::size_t>(id)].style;
  }
  [[nodiscard]] Hex beyond(Hexside side) const { return grid_.neighbour(side.hex, side.direction); }

  [[nodiscard]] std::optional<FeatureId> on(Hexside side, Network wanted) const {
    side = grid_.canonical(side);
    if (!grid_.contains(side.hex)) return std::nullopt;
    const FeatureSet features = board_.features(side);
    for (std::size_t at = 0; !features.empty() && at < board_.feature_kinds.size(); ++at)
      if (const auto id = static_cast<FeatureId>(at); features.has(id) && network(style_of(id)) == wanted)
        return id;
    return std::nullopt;
  }

  [[nodiscard]] bool is_wet(Hexside side) const {
    return on(side, Network::Water) || waters_beyond_.contains(grid_.canonical(side));
  }

  void put(std::span<const Hexside> sides, FeatureId kind) {
    const Network family = network(style_of(kind));
    for (const Hexside each : sides) {
      const Hexside side = grid_.canonical(each);
      if (!grid_.contains(side.hex) && family == Network::Water) waters_beyond_.insert(side);
      if (!grid_.contains(side.hex) || on(side, family)) continue;
      if (family == Network::Fences && on(side, Network::Water)) continue;
      board_.set_feature(side, kind);
      if (family == Network::Water) waters_.push_back(side);
      if (family == Network::Roads || family == Network::Rails) roads_.push_back(side);
    }
  }

  void remove(Hexside side, Network family) {
    if (const auto id = on(side, family)) board_.set_feature(grid_.canonical(side), *id, false);
  }

  /// The bridges, fords and culverts that the data gives.
  void find_marks() {
    for (const Figure& figure : draft_.figures) {
      const Meaning& meaning = draft_.meaning(figure);
      if (!meaning.crossing) continue;
      // A footbridge that is not drawn carries no road.
      if (figure.form == Form::Line && meaning.style && board_.metres_a_hex > meaning.coarsest) continue;
      const Curve curve = draft_.outline(figure);
      const Mark mark{box_round(curve).centre(), *meaning.crossing, &figure};
      if (!grid_.contains(grid_.at(mark.place))) continue;
      constexpr std::size_t most_a_hex = 8;
      if (std::vector<Mark>& marks = marks_[grid_.at(mark.place)]; marks.size() < most_a_hex)
        marks.push_back(mark);
      if (draft_.named_feature(figure) || (figure.form == Form::Points && mark.style == FeatureStyle::Ford))
        lone_.push_back(mark);
    }
  }

  [[nodiscard]] Point middle(Hexside side) const {
    return (grid_.centre(side.hex) + grid_.centre(beyond(side))) * 0.5;
  }

  [[nodiscard]] std::optional<FeatureStyle> mark_near(Hexside side) const {
    std::optional<FeatureStyle> nearest;
    double least = 2.5;
    for (const Hex hex : grid_.within(side.hex, 2)) {
      const std::vector<Mark>* marks = marks_.find(hex);
      if (marks == nullptr) continue;
      for (const Mark& mark : *marks) {
        if (length(mark.place - middle(side)) >= least) continue;
        least = length(mark.place - middle(side));
        nearest = mark.style;
      }
    }
    return nearest;
  }

  void draw_along(const std::vector<Way>& ways, Network family) {
    std::map<Corner, FeatureId> ends;
    for (const Way& way : ways)
      if (network(way.style) == family)
        for (const Point end : {way.curve.front(), way.curve.back()})
          ends.emplace(corner_at(nearest_corner(grid_, end)), way.kind);
    for (const Way& way : ways) {
      if (network(way.style) != family) continue;
      const std::vector<Hexside> sides = snap_to_hexsides(grid_, way.curve);
      put(sides, way.kind);
      if (sides.empty()) ++draft_.omitted[Omission::Small]["short lines"];
      if (family == Network::Water) banks_.add(way.curve);
      join_along(way, sides, ends);
    }
  }

  /// Snapping smooths away a bend, and another way may end in it.
  void join_along(const Way& way, const std::vector<Hexside>& sides,
                  const std::map<Corner, FeatureId>& ends) {
    Point last = nearest_corner(grid_, way.curve.front());
    std::set<Corner> reached{corner_at(last), corner_at(nearest_corner(grid_, way.curve.back()))};
    for (const Hexside side : sides)
      reached.insert(corner_at(grid_.corners(side.hex)[index(side.direction)]));
    trace(way.curve, 0.1, [&](Point point) {
      const Point corner = nearest_corner(grid_, point);
      if (reached.contains(corner_at(corner))) {
        last = corner;
      } else if (const auto end = ends.find(corner_at(corner)); end != ends.end()) {
        put(snap_to_hexsides(grid_, Curve{last, corner}), end->second);
        reached.insert(end->first);
        last = corner;
      }
    });
  }

  struct RoadEnd {
    Hex hex;
    FeatureId kind{};
  };

  void draw_through(const std::vector<Way>& ways, Network family) {
    HexMap<RoadEnd> ends;
    for (const Way& way : ways)
      if (network(way.style) == family)
        for (const Point end : {way.curve.front(), way.curve.back()})
          ends[grid_.at(end)] = {banks_.hex_for(end), way.kind};
    const std::size_t first = roads_.size();
    for (const Way& way : ways) {
      if (network(way.style) != family) continue;
      Curve curve = way.curve;
      curve.insert(curve.begin(), grid_.centre(banks_.hex_for(curve.front())));
      curve.push_back(grid_.centre(banks_.hex_for(curve.back())));
      const std::vector<Hex> chain = keep_to_bank(snap_to_hexes(grid_, curve), way.curve);
      put(sides_crossed(grid_, chain), way.kind);
      if (chain.size() < 2) ++draft_.omitted[Omission::Small]["short lines"];
      join_through(way, chain, ends);
    }
    // From the last, so that a track gives way to a road.
    for (std::size_t at = roads_.size(); at > first; --at) break_triangle(roads_[at - 1], family);
  }

  void join_through(const Way& way, const std::vector<Hex>& chain, const HexMap<RoadEnd>& ends) {
    std::set<Hex> reached(chain.begin(), chain.end());
    Hex last = chain.front();
    Hex previous = nowhere;
    trace(way.curve, 0.1, [&](Point point) {
      const Hex hex = grid_.at(point);
      if (std::exchange(previous, hex) == hex) return;
      if (reached.contains(hex)) last = hex;
      const RoadEnd* end = ends.find(hex);
      if (end == nullptr || reached.contains(end->hex)) return;
      Hex from = last;
      for (const Direction direction : directions)
        if (reached.contains(beyond({end->hex, direction})) && !is_wet({end->hex, direction}))
          from = beyond({end->hex, direction});
      put(sides_crossed(grid_, grid_.line(from, end->hex)), end->kind);
      reached.insert(end->hex);
    });
  }

  /// Between the ends of a stretch of road, the way through hexes beside it that crosses least water.
  [[nodiscard]] std::vector<Hex> driest_way(std::span<const Hex> stretch) const {
    std::map<Hex, Hex> came_from;
    for (const Hex hex : stretch)
      for (const Hex near : around(grid_, hex)) came_from[near] = nowhere;
    // Crossings, steps, the hex, and the hex before.
    std::set<std::tuple<int, int, Hex, Hex>> queue{{0, 0, stretch.back(), stretch.back()}};
    while (came_from.at(stretch.front()) == nowhere) {
      const auto [crossings, steps, hex, before] = queue.extract(queue.begin()).value();
      if (came_from.at(hex) != nowhere) continue;
      came_from.at(hex) = before;
      for (const Direction direction : directions) {
        const auto next = came_from.find(beyond({hex, direction}));
        if (next != came_from.end() && next->second == nowhere)
          queue.emplace(crossings + (is_wet({hex, direction}) ? 1 : 0), steps + 1, next->first, hex);
      }
    }
    std::vector<Hex> way{stretch.front()};
    while (way.back() != stretch.back()) way.push_back(came_from.at(way.back()));
    return way;
  }

  /// The steps of a chain that cross water.
  [[nodiscard]] std::vector<std::size_t> wet_steps(std::span<const Hex> chain) const {
    const std::vector<Hexside> sides = sides_crossed(grid_, chain);
    std::vector<std::size_t> wet;
    for (std::size_t at = 0; at < sides.size(); ++at)
      if (is_wet(sides[at])) wet.push_back(at);
    return wet;
  }

  /// A way with fewer crossings, if the stretch has more than the real road; otherwise empty.
  [[nodiscard]] std::vector<Hex> drier_way(std::span<const Hex> stretch, const HexMap<int>& real) const {
    const std::vector<std::size_t> wet = wet_steps(stretch);
    std::set<Hex> near;
    for (const std::size_t step : wet)
      for (const Hex hex : {stretch[step], stretch[step + 1]})
        for (const Hex each : around(grid_, hex)) near.insert(each);
    std::size_t due = 0;
    for (const Hex hex : near)
      if (const int* count = real.find(hex)) due += *count;
    if (due >= wet.size()) return {};
    std::vector<Hex> way = driest_way(stretch);
    if (wet_steps(way).size() >= wet.size()) way.clear();
    return way;
  }

  /// A road beside a river passes through hexes of both banks, and would gain a pair of bridges each time.
  [[nodiscard]] std::vector<Hex> keep_to_bank(std::vector<Hex> chain, const Curve& curve) const {
    constexpr int most_passes = 8;
    if (wet_steps(chain).size() < 2) return chain;
    const HexMap<int> real = banks_.crossings(curve);
    for (int pass = 0; pass < most_passes; ++pass) {
      std::vector<Hex> drier = drier_chain(chain, real);
      if (drier == chain) break;
      chain = std::move(drier);
    }
    return chain;
  }

  [[nodiscard]] std::vector<Hex> drier_chain(const std::vector<Hex>& chain, const HexMap<int>& real) const {
    constexpr std::size_t most_at_once = 5;
    const std::vector<std::size_t> wet = wet_steps(chain);
    std::vector<Hex> kept;
    std::size_t copied = 0;
    for (std::size_t over = 0; over < wet.size(); ++over) {
      for (std::size_t back = over + 1;
           back < std::min(wet.size(), over + most_at_once) && wet[over] + 1 >= copied; ++back) {
        const std::vector<Hex> way =
            drier_way(std::span(chain).subspan(wet[over], wet[back] - wet[over] + 2), real);
        if (way.empty()) continue;
        for (; copied <= wet[over]; ++copied) kept.push_back(chain[copied]);
        kept.insert(kept.end(), way.begin() + 1, way.end());
        copied = wet[back] + 2;
      }
    }
    for (; copied < chain.size(); ++copied) kept.push_back(chain[copied]);
    return without_spurs(kept);
  }

  /// Three hexes that all touch need only two stretches of road.
  void break_triangle(Hexside side, Network family) {
    const std::optional<FeatureId> kind = on(side, family);
    if (!kind) return;
    const auto as_good = [&](Hexside other) {
      const std::optional<FeatureId> found = on(other, family);
      return found && style_of(*found) <= style_of(*kind) &&
             (on(side, Network::Water) || !on(other, Network::Water));
    };
    for (const int turn : {-1, 1}) {
      if (as_good({side.hex, turned(side.direction, turn)}) &&
          as_good({beyond(side), turned(side.direction, 2 * turn)})) {
        remove(side, family);
        return;
      }
    }
  }

  /// Takes a road over water and through walls.
  void clear_way(Hexside side) {
    remove(side, Network::Fences);
    const std::optional<FeatureId> road = on(side, Network::Roads);
    for (const Hex hex : {side.hex, beyond(side)}) {
      if (draft_.looks(hex, Pattern::Water)) {
        board_.set_terrain(hex, open_ground(board_));
        ++causeways_;
      }
      // A street narrower than a hex must not run through the houses.
      if (draft_.close() && (draft_.looks(hex, Pattern::Adobe) || draft_.looks(hex, Pattern::Masonry)))
        board_.set_terrain(hex, first_terrain(board_, {Pattern::Street}).value_or(open_ground(board_)));
    }
    if (!on(side, Network::Water) || on(side, Network::Crossings)) return;
    const bool track = road && style_of(*road) == FeatureStyle::Track && !on(side, Network::Rails);
    const std::optional<FeatureStyle> marked = mark_near(side);
    if (!marked) ++guessed_;
    if (const auto kind =
            draft_.palette.feature(marked.value_or(track ? FeatureStyle::Ford : FeatureStyle::Bridge)))
      board_.set_feature(side, *kind);
  }

  /// A ford, or a bridge that the designer drew, needs no road.
  void place_lone_crossings() {
    for (const Mark& mark : lone_) {
      std::vector<Hexside> near;
      for (const Hex hex : grid_.within(grid_.at(mark.place), 1))
        for (const Direction direction : directions)
          if (on({hex, direction}, Network::Water)) near.push_back({hex, direction});
      if (std::ranges::any_of(near, [&](Hexside side) { return on(side, Network::Crossings).has_value(); }))
        continue;
      const std::optional<FeatureId> kind = draft_.palette.feature(mark.style);
      if (near.empty() || !kind) {
        draft_.omit(Omission::Small, *mark.figure);
      } else {
        board_.set_feature(
            std::ranges::min(near, {}, [&](Hexside side) { return length(middle(side) - mark.place); }),
            *kind);
      }
    }
  }

  /// A river's line runs on through its lakes, where the board has no use for it.
  void drown(Hexside side) {
    if (draft_.looks(side.hex, Pattern::Water) &&
        (draft_.looks(beyond(side), Pattern::Water) || !grid_.contains(beyond(side))))
      remove(side, Network::Water);
  }

  Draft& draft_;
  Board& board_;
  const Grid& grid_;
  Banks banks_;
  HexMap<std::vector<Mark>> marks_;
  std::vector<Mark> lone_;
  std::vector<Hexside> waters_;
  std::set<Hexside> waters_beyond_;  ///< Just off the board, where a road may already have crossed.
  std::vector<Hexside> roads_;
  std::size_t guessed_ = 0;
  std::size_t causeways_ = 0;
};

}  // namespace

void draw_lines(Draft& draft) {
  Draughtsman(draft).run();
}

}  // namespace setpiece::geography
