#include "paint/landform.hpp"

#include <set>

#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

constexpr double wear = 0.75;  // How far the relief is blurred, in board units.

Lattice lattice_for(const Patch& patch) {
  // A power of two: at least two pixels, and no finer than a hex's curves need.
  const double step =
      std::max(patch.scale > 56 ? 0.125 : 0.25, std::exp2(std::ceil(std::log2(patch.pixels(2)))));
  return {squares_under(grown(patch.area, 1 + wear + 4 * step), step), step};
}

/// A weighted vote of the hexes round a point.
class Blend {
 public:
  void add(TerrainId kind, int height, double weight) {
    total_ += weight;
    height_ += height * weight;
    int at = 0;
    while (at < count_ && votes_[at].kind != kind) ++at;
    if (at == count_) votes_[count_++].kind = kind;
    votes_[at].weight += weight;
  }

  [[nodiscard]] double height() const { return total_ > 0 ? height_ / total_ : 0; }

  [[nodiscard]] Cover cover() const {
    if (total_ <= 0) return {};
    Vote first;
    Vote second;
    for (const Vote vote : std::span(votes_).first(count_)) {
      if (vote.weight > second.weight) second = vote;
      if (second.weight > first.weight) std::swap(first, second);
    }
    return {first.kind, second.kind, first.weight / total_, second.weight / total_};
  }

 private:
  struct Vote {
    TerrainId kind = off_map;
    double weight = 0;
  };

  std::array<Vote, 7> votes_;
  int count_ = 0;
  double total_ = 0;
  double height_ = 0;
};

/// The seven hexes that bear on a point. The next point most often has the same seven.
class Neighbourhood {
 public:
  /// When `exact`, a hex among others unlike it weighs more, so that a lone village or knoll still fills it.
  Neighbourhood(const Board& board, Box area, bool exact) : board_(board), exact_(exact) {
    // Exact members are dear, and each is wanted dozens of times.
    if (!exact) return;
    block_ = hexes_under(board.grid(), grown(area, 2));
    for_each_in(block_, [&](Hex hex) { weighed_.push_back(weighed(hex)); });
  }

  Blend blend(Point place) {
    const Point from_middle = place - members_[0].centre;
    if (dot(from_middle, from_middle) > 0.75) move_to(board_.grid().at(place));
    Blend blend;
    for (const Member& member : members_) {
      // The weight dies out two radii away, where the next ring of hexes begins.
      const Point away = place - member.centre;
      const double nearness = 1 - dot(away, away) / 4;
      if (nearness > 0 && member.kind != off_map)
        blend.add(member.kind, member.height, nearness * nearness * member.weight);
    }
    return blend;
  }

 private:
  struct Member {
    Point centre{HUGE_VAL, HUGE_VAL};
    TerrainId kind = off_map;
    int height = 0;
    double weight = 1;
  };

  void move_to(Hex middle) {
    members_[0] = member(middle);
    for (const Direction way : directions)
      members_[1 + index(way)] = member(board_.grid().neighbour(middle, way));
  }

  [[nodiscard]] Member member(Hex hex) const {
    if (!exact_) return ground(hex);
    return weighed_.at((hex.row - block_.first.row) * block_.columns() + hex.column - block_.first.column);
  }

  [[nodiscard]] Member weighed(Hex hex) const {
    Member found = ground(hex);
    const auto unlike = std::ranges::count_if(directions, [&](Direction way) {
      const Member other = ground(board_.grid().neighbour(hex, way));
      return other.kind != found.kind || other.height != found.height;
    });
    constexpr std::array<double, 7> weights{1, 1, 1, 1.05, 1.2, 1.45, 1.8};
    found.weight = weights[unlike];
    return found;
  }

  /// The ground carries on past the grid's edge as it was there.
  [[nodiscard]] Member ground(Hex hex) const {
    const Grid& grid = board_.grid();
    const Hex source{std::clamp(hex.column, 0, grid.columns - 1), std::clamp(hex.row, 0, grid.rows - 1)};
    const TerrainId kind = board_.terrain(source);
    const bool known = static_cast<std::size_t>(kind) < board_.terrain_kinds.size();
    return {grid.centre(hex), known ? kind : off_map, board_.height(source)};
  }

  const Board& board_;
  bool exact_;
  HexRect block_;
  std::vector<Member> weighed_;
  std::array<Member, 7> members_;
};

/// Cuts gullies into high ground, which would otherwise shade like a heap of cones. A level top stays level.
void erode(Samples& relief) {
  const Samples smooth = relief;
  for (int y = 0; y < relief.lattice.rows(); ++y) {
    for (int x = 0; x < relief.lattice.columns(); ++x) {
      double& height = relief.values[relief.lattice.index(x, y)];
      if (height <= 1.5) continue;
      const Point place = relief.lattice.place(x, y);
      const Point bent = place + drift(place, 2.3, 8) * 0.8;
      const double gullies = 0.75 * std::abs(drift(bent, 3.7, 9).x) + 0.25 * std::abs(drift(bent, 1.6, 10).y);
      const double sloping = std::min(1.0, 4 * length(smooth.slope(place)));
      height += sloping * std::min(1.0, (height - 1.5) / 2) * (gullies - 0.3);
    }
  }
}

}  // namespace

Landform::Landform(const Board& board, const Patch& patch)
    : heights_(lattice_for(patch)), relief_(lattice()), cover_(lattice().size()) {
  Neighbourhood hexes(board, {lattice().corner(), lattice().place(lattice().columns(), lattice().rows())},
                      lattice().step <= 0.5);
  for (int y = 0; y < lattice().rows(); ++y) {
    for (int x = 0; x < lattice().columns(); ++x) {
      // A slight waver keeps the grid's rhythm out of long edges.
      const Point place = lattice().place(x, y);
      const Blend blend = hexes.blend(place + drift(place, 1.3, 1) * 0.17);
      heights_.values[lattice().index(x, y)] = blend.height();
      cover_[lattice().index(x, y)] = blend.cover();
    }
  }
  relief_ = heights_.blurred(static_cast<int>(wear / lattice().step));
  if (lattice().step <= 0.5) erode(relief_);
}

std::vector<TerrainId> Landform::kinds() const {
  std::set<TerrainId> found;
  TerrainId last = off_map;
  for (const Cover& cover : cover_) {
    if (cover.first != last && cover.first != off_map) found.insert(cover.first);
    last = cover.first;
  }
  return {found.begin(), found.end()};
}

Samples Landform::presence(TerrainId kind) const {
  Samples samples(lattice());
  std::ranges::transform(cover_, samples.values.begin(), [kind](const Cover& cover) {
    if (cover.first == kind) return cover.first_share - cover.second_share;
    return (cover.second == kind ? cover.second_share : 0) - cover.first_share;
  });
  return samples;
}

}  // namespace setpiece::paint
