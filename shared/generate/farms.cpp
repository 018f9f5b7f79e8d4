// Ground at a few metres a hex. No two buildings touch, none stands on the edge, and every yard has a gate,
// so all open ground can be reached without climbing.
#include <algorithm>

#include "board/paths.hpp"
#include "generate/country.hpp"
#include "generate/noise.hpp"

namespace setpiece::generate {
namespace {

constexpr int plot_width = 4;  // Each plot of this size has some cover.
constexpr int hexes_a_knoll = 200;
constexpr int hexes_a_gully = 380;

using Hexes = std::vector<Hex>;

bool among(const Hexes& hexes, Hex hex) {
  return std::ranges::find(hexes, hex) != hexes.end();
}

class Farmer {
 public:
  explicit Farmer(Country& country)
      : country_(country),
        board_(country.board),
        grid_(country.grid()),
        front_(country.front),
        rng_(country.rng),
        going_(rng_, 2),
        uses_(grid_.size()) {}

  PerSide<Hex> run(std::vector<Objective>& objectives) {
    FarmNames names(rng_);
    int sort = rng_.below(3);
    for (Objective& objective : objectives) {
      objective.name = names.next();
      switch (sort++ % 3) {
        case 0: hacienda(objective.hex); break;
        case 1: hamlet(objective.hex); break;
        default: ranch(objective.hex);
      }
    }
    const PerSide<Hex> rear = street(objectives[objectives.size() / 2].hex);
    track(objectives);
    for (std::size_t left = 1 + grid_.size() / hexes_a_knoll; left > 0; --left) knoll();
    for (std::size_t left = 1 + grid_.size() / hexes_a_gully; left > 0; --left) gully();
    for (int rank = 0; rank < front_.ranks(); rank += plot_width)
      for (int file = 0; file < front_.files(); file += plot_width) plot(file, rank);
    return rear;
  }

 private:
  enum class Use : std::uint8_t { Free, Grown, Lane, Yard, House };

  [[nodiscard]] Use use(Hex hex) const { return uses_[grid_.index(hex)]; }
  [[nodiscard]] bool is_free(Hex hex) const { return grid_.contains(hex) && use(hex) == Use::Free; }
  [[nodiscard]] bool inland(Hex hex) const {
    return hex.column > 0 && hex.row > 0 && hex.column < grid_.columns - 1 && hex.row < grid_.rows - 1;
  }
  Direction any_way() { return directions[rng_.below(6)]; }
  Hex any_hex() { return grid_.hex(rng_.below(static_cast<int>(grid_.size()))); }

  void lay(Hex hex, Use use, std::initializer_list<Pattern> looks) {
    uses_[grid_.index(hex)] = use;
    if (const std::optional<TerrainId> kind = country_.terrain(looks)) board_.set_terrain(hex, *kind);
  }

  void mark(Hexside side, std::initializer_list<FeatureStyle> looks) {
    if (const std::optional<FeatureId> kind = country_.feature(looks)) board_.set_feature(side, *kind);
  }

  /// Free ground that touches no house or yard but those of `own`.
  [[nodiscard]] bool has_room(Hex hex, const Hexes& own) const {
    return is_free(hex) && inland(hex) && std::ranges::none_of(directions, [&](Direction way) {
             const Hex next = grid_.neighbour(hex, way);
             return use(next) >= Use::Yard && !among(own, next);
           });
  }

  /// The hexsides round some hexes, but for those that a house stands on.
  [[nodiscard]] std::vector<Hexside> outline(const Hexes& hexes) const {
    std::vector<Hexside> sides;
    for (const Hex hex : hexes) {
      for (const Direction way : directions) {
        const Hex next = grid_.neighbour(hex, way);
        if (grid_.contains(next) && !among(hexes, next) && use(next) != Use::House)
          sides.push_back({hex, way});
      }
    }
    return sides;
  }

  /// Walls a yard. Each gate opens on ground that is kept clear.
  void wall(const Hexes& yard, int gates, int high) {
    const std::vector<Hexside> sides = outline(yard);
    const int length = static_cast<int>(sides.size());
    const int first = rng_.below(length);
    for (int at = 0; at < length; ++at) {
      const Hexside side = sides[(first + at) % length];
      const Hex beyond = grid_.neighbour(side.hex, side.direction);
      if (at * gates % length < gates) {
        if (is_free(beyond)) lay(beyond, Use::Lane, {});
      } else if (at <= high) {
        mark(side, {FeatureStyle::HighWall, FeatureStyle::Wall});
      } else {
        mark(side, {FeatureStyle::Wall});
      }
    }
  }

  /// A house of one or two hexes with a walled yard, as far as there is room.
  void homestead(Hex site, Direction way, bool long_house, int yard_hexes) {
    if (!has_room(site, {})) return;
    Hexes own{site};
    lay(site, Use::House, {Pattern::Adobe, Pattern::Masonry});
    if (const Hex wing = grid_.neighbour(site, way); long_house && has_room(wing, own)) {
      lay(wing, Use::House, {Pattern::Adobe, Pattern::Masonry});
      own.push_back(wing);
    }
    Hexes yard;
    const int hand = rng_.below(2) == 0 ? 1 : -1;
    for (int turn = long_house ? 1 : 0; turn < 6 && std::ssize(yard) < yard_hexes; ++turn) {
      const Hex hex = grid_.neighbour(site, turned(way, turn * hand));
      if (has_room(hex, own)) {
        lay(hex, Use::Yard, {});
        own.push_back(hex);
        yard.push_back(hex);
      } else if (!yard.empty()) {
        break;
      }
    }
    if (!yard.empty()) wall(yard, 1, 0);
  }

  /// A stone house and an outbuilding, with a walled patio between them.
  void hacienda(Hex middle) {
    const Direction way = any_way();
    const int outbuilding = 3 + rng_.below(2);
    Hexes yard{middle};
    lay(middle, Use::Yard, {Pattern::Paving});
    for (int turn = 0; turn < 6; ++turn) {
      const Hex hex = grid_.neighbour(middle, turned(way, turn));
      if (turn < 2) {
        lay(hex, Use::House, {Pattern::Masonry, Pattern::Adobe});
      } else if (turn == outbuilding) {
        lay(hex, Use::House, {Pattern::Adobe, Pattern::Masonry});
      } else {
        lay(hex, Use::Yard, {Pattern::Paving});
        yard.push_back(hex);
      }
    }
    wall(yard, 2, 2);
  }

  /// Three houses round a little square.
  void hamlet(Hex middle) {
    lay(middle, Use::Lane, {Pattern::Paving});
    const Direction first = any_way();
    for (int turn = 1; turn < 6; turn += 2)
      lay(grid_.neighbour(middle, turned(first, turn)), Use::Lane, {Pattern::Street});
    for (int turn = 0; turn < 6; turn += 2) {
      const Direction way = turned(first, turn);
      const bool long_house = rng_.below(2) == 0;
      homestead(grid_.neighbour(middle, way), way, long_house, 1 + rng_.below(2));
    }
  }

  /// A long house with a corral, and a cottage near it.
  void ranch(Hex middle) {
    const Direction way = any_way();
    homestead(middle, way, true, 2);
    const Direction back = turned(way, 3);
    const Hex cottage = grid_.neighbour(grid_.neighbour(middle, back), back);
    if (grid_.contains(cottage)) homestead(cottage, back, false, 0);
  }

  /// From one hex until it is `within` so many of another, round houses and yards.
  [[nodiscard]] Hexes way_to(Hex from, Hex to, int within) const {
    constexpr int leeway = 4;
    const HexRect near{{std::min(from.column, to.column) - leeway, std::min(from.row, to.row) - leeway},
                       {std::max(from.column, to.column) + leeway, std::max(from.row, to.row) + leeway}};
    const StepCost cost = [&](Hex /*here*/, Direction /*way*/, Hex next) -> std::optional<int> {
      if (!near.contains(next) || use(next) >= Use::Yard) return std::nullopt;
      if (!inland(next)) return 20;
      return use(next) == Use::Lane ? 4 : 7 + 2 * going_.at(spot_of(grid_, next)) / Noise::most;
    };
    return path_to_nearest(board_, from, cost, [&](Hex hex) { return grid_.distance(hex, to) <= within; });
  }

  /// How near a lane can come to a place.
  [[nodiscard]] int approach(Hex place) const { return use(place) >= Use::Yard ? 2 : 0; }

  /// From the attacker's edge to the defender's, by way of a farm.
  PerSide<Hex> street(Hex farm) {
    PerSide<Hex> ends;
    for (const Side side : both_sides) {
      const int file = std::clamp(front_.file(farm) - 3 + rng_.below(7), 1, front_.files() - 2);
      ends[side] = front_.hex(file, side == Side::First ? 0 : front_.ranks() - 1);
    }
    Hexes way = way_to(ends[Side::First], farm, approach(farm));
    const Hexes onward = way_to(way.empty() ? ends[Side::First] : way.back(), ends[Side::Second], 0);
    way.insert(way.end(), onward.begin(), onward.end());
    for (const Hex hex : way)
      if (!country_.looks(hex, Pattern::Paving)) lay(hex, Use::Lane, {Pattern::Street});
    return ends;
  }

  /// From farm to farm.
  void track(const std::vector<Objective>& farms) {
    Hex from = nowhere;
    for (std::size_t at = 1; at < farms.size(); ++at) {
      if (from == nowhere) from = doorstep(farms[0].hex, farms[1].hex);
      const Hexes way = way_to(from, farms[at].hex, approach(farms[at].hex));
      for (std::size_t step = 0; step < way.size(); ++step) {
        if (is_free(way[step])) lay(way[step], Use::Lane, {});
        if (step > 0) mark({from, *grid_.direction(from, way[step])}, {FeatureStyle::Track});
        from = way[step];
      }
    }
  }

  /// Where the way from another farm ends.
  [[nodiscard]] Hex doorstep(Hex farm, Hex other) const {
    Hexes open = grid_.within(farm, approach(farm));
    std::erase_if(open, [&](Hex hex) { return use(hex) >= Use::Yard; });
    return std::ranges::min(open, {}, [&](Hex hex) { return grid_.distance(hex, other); });
  }

  /// Up to so many free hexes that hang together.
  Hexes clump(Hex seed, int size) {
    Hexes hexes{seed};
    for (int tries = 0; tries < 4 * size && std::ssize(hexes) < size; ++tries) {
      const Hex from = hexes[rng_.below(static_cast<int>(hexes.size()))];
      const Hex next = grid_.neighbour(from, any_way());
      if (is_free(next) && !among(hexes, next)) hexes.push_back(next);
    }
    return hexes;
  }

  Hexes grow(Hex seed, int least, int most, std::initializer_list<Pattern> looks) {
    Hexes hexes = clump(seed, least + rng_.below(most - least + 1));
    for (const Hex hex : hexes) lay(hex, Use::Grown, looks);
    return hexes;
  }

  void knoll() {
    const Hex top = any_hex();
    const Hexes hexes = grid_.within(top, 1);
    if (!std::ranges::all_of(hexes, [&](Hex hex) { return is_free(hex); })) return;
    for (const Hex hex : hexes) {
      board_.set_height(hex, 1);
      lay(hex, Use::Grown, {Pattern::Slope});
    }
    lay(hexes[rng_.below(static_cast<int>(hexes.size()))], Use::Grown, {Pattern::Rocks});
  }

  void gully() {
    Hex hex = any_hex();
    const Direction way = any_way();
    Hexes bed;
    for (int length = 5 + rng_.below(5); length > 0 && is_free(hex); --length) {
      bed.push_back(hex);
      hex = grid_.neighbour(hex, turned(way, rng_.below(2)));
    }
    if (bed.size() < 3) return;
    for (const Hex each : bed) lay(each, Use::Grown, {Pattern::Gully});
  }

  /// A field with a hedge along part of its edge.
  void field(Hex seed) {
    const Hexes hexes = grow(seed, 4, 7, {Pattern::Crops, Pattern::Scrub});
    const Direction lee = any_way();
    for (const Hexside side : outline(hexes)) {
      const bool hedged =
          side.direction == lee || side.direction == turned(lee, 1) || side.direction == turned(lee, 2);
      if (hedged && board_.features(side).empty()) mark(side, {FeatureStyle::Hedge});
    }
  }

  void plot(int file, int rank) {
    Hexes sites;
    for (int y = rank; y < std::min(rank + plot_width, front_.ranks()); ++y)
      for (int x = file; x < std::min(file + plot_width, front_.files()); ++x)
        if (is_free(front_.hex(x, y))) sites.push_back(front_.hex(x, y));
    if (sites.empty()) return;
    rng_.shuffle(sites);
    const Hex site = sites.front();
    const int lot = rng_.below(12);
    if (lot < 2 && has_room(site, {})) {
      homestead(site, any_way(), lot == 0, 1);
    } else if (lot < 5) {
      field(site);
    } else if (lot < 7) {
      grow(site, 2, 4, {Pattern::Trees, Pattern::Scrub});
    } else if (lot < 9) {
      grow(site, 2, 4, {Pattern::Cactus, Pattern::Scrub});
    } else if (lot < 10) {
      grow(site, 1, 2, {Pattern::Rocks, Pattern::Scrub});
    } else {
      grow(site, 3, 6, {Pattern::Scrub, Pattern::Trees});
    }
    if (is_free(sites.back())) grow(sites.back(), 1, 2, {Pattern::Scrub, Pattern::Trees});
  }

  Country& country_;
  Board& board_;
  const Grid& grid_;
  const Front& front_;
  Rng& rng_;
  Noise going_;
  std::vector<Use> uses_;  ///< By Grid::index.
};

}  // namespace

bool is_close(const Country& country) {
  return country.terrain({Pattern::Adobe, Pattern::Masonry}).has_value();
}

PerSide<Hex> farm_close(Country& country, std::vector<Objective>& objectives) {
  return Farmer(country).run(objectives);
}

}  // namespace setpiece::generate
