// Each parish of the board has a village, and roads join neighbouring parishes.
#include <algorithm>
#include <cstdlib>

#include "board/paths.hpp"
#include "generate/country.hpp"
#include "generate/noise.hpp"

namespace setpiece::generate {
namespace {

constexpr int parish_width = 10;
constexpr int high_road_spacing = 4;  // In parishes.

class Settlers {
 public:
  explicit Settlers(Country& country)
      : country_(country),
        board_(country.board),
        front_(country.front),
        going_(country.rng, 2),
        across_(std::max((front_.files() + parish_width / 3) / parish_width, 1)),
        deep_(std::max(front_.ranks() / parish_width, 2)),
        road_(country.feature({FeatureStyle::Road, FeatureStyle::Track})),
        track_(country.feature({FeatureStyle::Track, FeatureStyle::Road})),
        bridge_(country.feature({FeatureStyle::Bridge, FeatureStyle::Ford})),
        ford_(country.feature({FeatureStyle::Ford, FeatureStyle::Bridge})),
        stream_(country.feature({FeatureStyle::Stream})) {}

  PerSide<Hex> run() {
    for (int y = 0; y < deep_; ++y)
      for (int x = 0; x < across_; ++x) villages_.push_back(found_village(x, y));
    const int middle = across_ / 2;
    const PerSide<Hex> ends = high_road(middle);
    for (int x = middle % high_road_spacing; x < across_; x += high_road_spacing)
      if (x != middle) high_road(x);
    for (int y = 0; y < deep_; ++y) {
      for (int x = 0; x < across_; ++x) {
        if (x > 0) join(village(x - 1, y), village(x, y), y % high_road_spacing == 1 ? road_ : track_);
        if (y > 0 && (x - middle) % high_road_spacing != 0 && country_.rng.below(3) == 0)
          join(village(x, y - 1), village(x, y), track_);
      }
    }
    const std::optional<FeatureId> rails = country_.feature({FeatureStyle::Railway});
    if (rails && country_.rng.below(2) == 0) railway(*rails);
    return ends;
  }

 private:
  [[nodiscard]] Hex village(int x, int y) const { return villages_[y * across_ + x]; }

  /// Dry, level ground by the water.
  [[nodiscard]] int appeal(Hex hex) const {
    if (country_.looks(hex, Pattern::Marsh)) return 0;
    const bool clear = country_.looks(hex, Pattern::Plain) || country_.looks(hex, Pattern::Paddy);
    return 1 + (clear ? 3 : 0) + (country_.beside(hex, Course::Along) ? 1 : 0);
  }

  /// Somewhere in one of `parts` of a length, clear of its ends.
  int within_part(int part, int parts, int length) {
    const int first = part * length / parts + 1;
    return first + country_.rng.below((part + 1) * length / parts - 1 - first);
  }

  Hex found_village(int x, int y) {
    Hex site = nowhere;
    for (int tries = 0; tries < 6; ++tries) {
      const int file = within_part(x, across_, front_.files());
      const Hex hex = front_.hex(file, within_part(y, deep_, front_.ranks()));
      if (site == nowhere || appeal(hex) > appeal(site)) site = hex;
    }
    if (const std::optional<TerrainId> houses = country_.terrain({Pattern::Houses})) {
      board_.set_terrain(site, *houses);
      for (int more = country_.rng.below(3); more > 0; --more) {
        const Direction direction = directions[country_.rng.below(6)];
        if (!country_.has({site, direction}, Course::Along))
          board_.set_terrain(board_.grid().neighbour(site, direction), *houses);
      }
    }
    board_.labels.push_back({country_.names.next(), site, LabelStyle::Place});
    return site;
  }

  /// From the attacker's edge to the defender's.
  PerSide<Hex> high_road(int x) {
    PerSide<Hex> ends;
    for (int y = 1; y < deep_; ++y) join(village(x, y - 1), village(x, y), road_);
    for (const Side side : both_sides) {
      const bool first = side == Side::First;
      const int file = within_part(x, across_, front_.files());
      ends[side] = front_.hex(file, first ? 0 : front_.ranks() - 1);
      join(village(x, first ? 0 : deep_ - 1), ends[side], road_);
      const Hex beyond = front_.hex(file, first ? -1 : front_.ranks());
      if (road_) board_.set_feature({ends[side], *board_.grid().direction(ends[side], beyond)}, *road_);
    }
    return ends;
  }

  /// Nearly straight from the attacker's edge to the defender's, and near the middle of the front.
  void railway(FeatureId rails) {
    const Grid& grid = board_.grid();
    const int from = front_.files() / 2 - 3 + country_.rng.below(6);
    const int to = std::clamp(from - 1 + country_.rng.below(3), 1, front_.files() - 2);
    std::vector<Hex> line = grid.line(front_.hex(from, 0), front_.hex(to, front_.ranks() - 1));
    line.insert(line.begin(), front_.hex(from, -1));
    line.push_back(front_.hex(to, front_.ranks()));
    for (std::size_t at = 1; at < line.size(); ++at) {
      const Hex inside = line[at == 1 ? 1 : at - 1];
      const Hexside side{inside, *grid.direction(inside, line[at == 1 ? 0 : at])};
      board_.set_feature(side, rails);
      if (!bridge_ || !country_.has(side, Course::Along)) continue;
      if (ford_) board_.set_feature(side, *ford_, false);
      board_.set_feature(side, *bridge_);
    }
  }

  [[nodiscard]] int effort(Hexside side, Hex to) const {
    if (country_.has(side, Course::Through)) return 2;
    // Going that varies keeps a road from running dead straight over the plain.
    int cost = 6 + 3 * going_.at(spot_of(board_.grid(), to)) / Noise::most +
               4 * std::abs(board_.height(to) - board_.height(side.hex));
    if (country_.looks(to, Pattern::Marsh)) cost += 8;
    if (country_.looks(to, Pattern::Trees) || country_.looks(to, Pattern::Slope)) cost += 2;
    return country_.has(side, Course::Along) ? cost + 18 : cost;
  }

  void join(Hex from, Hex to, std::optional<FeatureId> kind) {
    if (!kind) return;
    // Keeping the search near the two ends keeps a huge board's time in step with its size.
    const HexRect near{{std::min(from.column, to.column) - 2, std::min(from.row, to.row) - 2},
                       {std::max(from.column, to.column) + 2, std::max(from.row, to.row) + 2}};
    const StepCost cost = [&](Hex here, Direction direction, Hex next) {
      return near.contains(next) ? std::optional(effort({here, direction}, next)) : std::nullopt;
    };
    const std::vector<Hex> path = path_to_nearest(board_, from, cost, [to](Hex hex) { return hex == to; });
    for (std::size_t at = 1; at < path.size(); ++at)
      pave({path[at - 1], *board_.grid().direction(path[at - 1], path[at])}, *kind);
  }

  void pave(Hexside side, FeatureId kind) {
    if (country_.has(side, Course::Through)) return;
    board_.set_feature(side, kind);
    if (!bridge_ || !ford_ || !country_.has(side, Course::Along)) return;
    const bool shallow = kind != road_ && stream_ && board_.features(side).has(*stream_);
    board_.set_feature(side, shallow ? *ford_ : *bridge_);
  }

  Country& country_;
  Board& board_;
  const Front& front_;
  Noise going_;
  int across_;
  int deep_;
  std::optional<FeatureId> road_;
  std::optional<FeatureId> track_;
  std::optional<FeatureId> bridge_;
  std::optional<FeatureId> ford_;
  std::optional<FeatureId> stream_;
  std::vector<Hex> villages_;
};

}  // namespace

PerSide<Hex> settle(Country& country) {
  return Settlers(country).run();
}

}  // namespace setpiece::generate
