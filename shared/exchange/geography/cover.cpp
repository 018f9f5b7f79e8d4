// Areas are painted on a fine raster, and each hex takes what covers enough of it.
#include <algorithm>
#include <array>
#include <numbers>
#include <set>
#include <utility>

#include "exchange/geography/draft.hpp"
#include "hex/snap.hpp"

namespace setpiece::geography {
namespace {

constexpr double hex_area = 1.5 * std::numbers::sqrt3;

// Parts of a hex.
constexpr double most_of_it = 0.5;
constexpr double settled_share = 0.3;
constexpr double house_share = 0.4;      ///< Where a house fills a hex.
constexpr double village_roofs = 0.025;  ///< Where it does not.
constexpr double town_roofs = 0.25;
constexpr double least_village = 0.03;  ///< A smaller patch of houses does not claim a hex.
constexpr double square_metres_a_house = 120;

/// A Cover or, above those, one of the board's own kinds.
using Ink = std::uint8_t;
constexpr Ink first_named_ink = static_cast<Ink>(Cover::Hall) + 1;

struct Patch {
  Figure figure;
  Ink ink = 0;
  int layer = 0;
  double area = 0;
};

class Raster {
 public:
  explicit Raster(const Grid& grid) : box_(grid.bounds(grid.all())) {
    constexpr double most_samples = 48e6;
    step_ = std::max(0.2, std::sqrt(box_.width() * box_.height() / most_samples));
    columns_ = static_cast<int>(box_.width() / step_) + 1;
    rows_ = static_cast<int>(box_.height() / step_) + 1;
    inks_.resize(static_cast<std::size_t>(columns_) * rows_);
  }

  [[nodiscard]] double work(const Curve& ring) const {
    double rows = 0;
    Point from = ring.back();
    for (const Point to : ring) rows += std::abs(row_from(to.y) - row_from(std::exchange(from, to).y));
    const Box box = box_round(ring);
    return 400 * rows + 0.1 * (column_from(box.max.x) - column_from(box.min.x)) *
                            (row_from(box.max.y) - row_from(box.min.y));
  }

  /// Paints what an odd number of the rings enclose.
  void paint(const std::vector<Curve>& rings, Ink ink) {
    std::vector<std::pair<int, int>> crossings;
    for (const Curve& ring : rings) {
      Point from = ring.back();
      for (const Point to : ring) {
        const int end = row_from(std::max(from.y, to.y));
        for (int row = row_from(std::min(from.y, to.y)); row < end; ++row)
          crossings.emplace_back(
              row, column_from(std::lerp(from.x, to.x, (place(0, row).y - from.y) / (to.y - from.y))));
        from = to;
      }
    }
    std::ranges::sort(crossings);
    for (std::size_t at = 1; at < crossings.size(); at += 2) {
      const auto row = inks_.begin() + std::ptrdiff_t{crossings[at].first} * columns_;
      std::fill(row + crossings[at - 1].second, row + crossings[at].second, ink);
    }
  }

  /// The samples in a hex.
  void sample(const Grid& grid, Hex hex, std::vector<Ink>& found) const {
    constexpr double half_width = std::numbers::sqrt3 / 2;
    found.clear();
    const Point centre = grid.centre(hex);
    const int left = column_from(centre.x - 1);
    const int right = column_from(centre.x + 1);
    for (int row = row_from(centre.y - 1), end = row_from(centre.y + 1); row < end; ++row) {
      for (int column = left; column < right; ++column) {
        Point out = place(column, row) - centre;
        if (grid.orientation == Orientation::Pointy) std::swap(out.x, out.y);
        if (std::abs(out.y) <= half_width && std::abs(out.x) * half_width + std::abs(out.y) / 2 <= half_width)
          found.push_back(inks_[static_cast<std::size_t>(row) * columns_ + column]);
      }
    }
  }

 private:
  [[nodiscard]] Point place(int column, int row) const {
    return box_.min + Point{column + 0.5, row + 0.5} * step_;
  }
  [[nodiscard]] int from(double offset, int limit) const {
    return static_cast<int>(std::ceil(std::clamp(offset / step_ - 0.5, 0.0, 1.0 * limit)));
  }
  // The first sample at or beyond the coordinate.
  [[nodiscard]] int column_from(double x) const { return from(x - box_.min.x, columns_); }
  [[nodiscard]] int row_from(double y) const { return from(y - box_.min.y, rows_); }

  Box box_;
  double step_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Ink> inks_;
};

/// For each hex, more than 0 if it is sea: it goes with the nearest coast, so a gap in that floods nothing.
std::vector<int> find_sea(const Draft& draft) {
  const Grid& grid = draft.grid();
  std::vector<Curve> coasts;
  double work = 0;
  for (const Figure& figure : draft.figures) {
    if (!draft.meaning(figure).coast || figure.form == Form::Points) continue;
    for (Curve& part : clipped(draft.outline(figure), grown(draft.bounds(), {2, 2}))) {
      draft.afford(work += 12000 * length(part));
      coasts.push_back(std::move(part));
    }
  }
  if (coasts.empty()) return {};
  std::vector<int> sea(grid.size());
  for (const Curve& coast : coasts) {
    for (const Hexside side : snap_to_hexsides(grid, coast)) {
      const Hex ashore = grid.neighbour(side.hex, side.direction);
      if (grid.contains(side.hex)) ++sea[grid.index(side.hex)];
      if (grid.contains(ashore)) --sea[grid.index(ashore)];
    }
  }
  std::vector<std::size_t> queue;
  for (std::size_t at = 0; at < sea.size(); ++at)
    if (sea[at] != 0) queue.push_back(at);
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (const Direction direction : directions) {
      const Hex next = grid.neighbour(grid.hex(queue[done]), direction);
      if (!grid.contains(next) || sea[grid.index(next)] != 0) continue;
      sea[grid.index(next)] = sea[queue[done]];
      queue.push_back(grid.index(next));
    }
  }
  return sea;
}

class Coverer {
 public:
  explicit Coverer(Draft& draft) : draft_(draft), grid_(draft.grid()), roofs_(grid_.size()) {}

  void run() {
    const bool has_buildings = std::ranges::any_of(
        draft_.figures, [&](const Figure& figure) { return is_building(draft_.cover(figure)); });
    for (const Figure& figure : draft_.figures) gather(figure, has_buildings);
    // A clearing lies on its wood, and a pond on its clearing.
    std::ranges::stable_sort(patches_, {},
                             [](const Patch& patch) { return std::pair(patch.layer, -patch.area); });
    paint();
    for (const Patch& patch : patches_) show(patch);
    for (const Figure& figure : draft_.figures)
      if (figure.form != Form::Area) mark(figure);
    if (const std::size_t lone = lone_roofs(); lone > 0)
      draft_.omitted[Omission::Small][lone == 1 ? "lone building" : "lone buildings"] = lone;
  }

 private:
  void gather(const Figure& figure, bool has_buildings) {
    const Cover cover = draft_.cover(figure);
    const Meaning& meaning = draft_.meaning(figure);
    const std::optional<TerrainId> named = draft_.named_terrain(figure);
    if (named && figure.form == Form::Area) {
      patches_.push_back({figure, static_cast<Ink>(first_named_ink + static_cast<int>(*named)), 3,
                          area(draft_.outline(figure))});
    } else if (figure.form == Form::Points && is_building(meaning.cover) && !named && !draft_.close()) {
      const double metres_a_unit = draft_.board.metres_a_hex / std::numbers::sqrt3;
      for (const Point point : draft_.outline(figure))
        add_roof(point, square_metres_a_house / (metres_a_unit * metres_a_unit));
    } else if (is_settlement(cover) && draft_.close() && has_buildings) {
      draft_.omit(Omission::Built, figure);
    } else if (cover != Cover::None) {
      gather_area(figure, cover);
    }
  }

  void gather_area(const Figure& figure, Cover cover) {
    const Curve outline = draft_.outline(figure);
    const double size = area(outline);
    if (is_building(cover) && !draft_.close() && size < hex_area) {
      // Osmium writes a closed way twice: as a line and as an area.
      const Box box = box_round(outline);
      if (buildings_.insert({box.min.x, box.min.y, box.max.x, box.max.y}).second)
        add_roof(box.centre(), size);
      return;
    }
    const int layer = is_building(cover) ? 2 : (cover == Cover::Water ? 1 : 0);
    patches_.push_back({figure, static_cast<Ink>(cover), layer, size});
  }

  void add_roof(Point place, double size) {
    const Hex hex = grid_.at(place);
    if (!grid_.contains(hex)) return;
    roofs_[grid_.index(hex)] += static_cast<float>(size / hex_area);
    roofed_.push_back(hex);
  }

  [[nodiscard]] std::vector<Curve> rings(const Figure& figure) const {
    std::vector<Curve> all;
    all.reserve(figure.runs);
    for (const Run run : draft_.data.runs_of(figure))
      all.push_back(draft_.frame.to_board(draft_.data.along(run)));
    return all;
  }

  void paint() {
    Raster raster(grid_);
    double work = 0;
    for (const Patch& patch : patches_)
      for (const Curve& ring : rings(patch.figure)) draft_.afford(work += raster.work(ring));
    for (const Patch& patch : patches_) raster.paint(rings(patch.figure), patch.ink);
    const std::vector<int> sea = find_sea(draft_);
    std::vector<Ink> samples;
    for (std::size_t at = 0; at < grid_.size(); ++at) {
      raster.sample(grid_, grid_.hex(at), samples);
      Ink ink = choose(samples, roofs_[at]);
      if (!sea.empty() && sea[at] > 0 && ink < first_named_ink) ink = static_cast<Ink>(Cover::Water);
      draft_.board.set_terrain(grid_.hex(at), terrain(ink));
    }
  }

  TerrainId terrain(Ink ink) {
    return ink >= first_named_ink ? static_cast<TerrainId>(ink - first_named_ink)
                                  : draft_.palette.terrain(static_cast<Cover>(ink));
  }

  [[nodiscard]] Ink choose(const std::vector<Ink>& samples, double roofs) const {
    std::array<std::uint8_t, 256> counts{};
    Ink commonest = 0;
    for (const Ink ink : samples) {
      ++counts[ink];
      if (ink != 0 && (commonest == 0 || counts[ink] > counts[commonest])) commonest = ink;
    }
    const auto share = [&](Cover cover) {
      return counts[static_cast<Ink>(cover)] / static_cast<double>(samples.size());
    };
    const auto ink = [](Cover cover) { return static_cast<Ink>(cover); };
    const bool covered = share(Cover::None) <= most_of_it;
    if (commonest >= first_named_ink && covered) return commonest;
    if (share(Cover::Water) >= most_of_it) return ink(Cover::Water);
    const double buildings = share(Cover::House) + share(Cover::Hall);
    if (draft_.close() && buildings >= house_share)
      return ink(share(Cover::Hall) > share(Cover::House) ? Cover::Hall : Cover::House);
    if (!draft_.close()) roofs += buildings;
    if (roofs >= town_roofs || share(Cover::Town) >= most_of_it) return ink(Cover::Town);
    if (roofs >= village_roofs || share(Cover::Village) + share(Cover::Town) >= settled_share)
      return ink(Cover::Village);
    // Houses and water have had their chance.
    return covered ? commonest_land(counts) : Ink{0};
  }

  static Ink commonest_land(const std::array<std::uint8_t, 256>& counts) {
    return static_cast<Ink>(
        std::max_element(counts.begin() + 1, counts.begin() + static_cast<int>(Cover::Village)) -
        counts.begin());
  }

  [[nodiscard]] bool is_built(Hex hex) const {
    return std::ranges::any_of(std::array{Pattern::Houses, Pattern::Town, Pattern::Adobe, Pattern::Masonry},
                               [&](Pattern pattern) { return draft_.looks(hex, pattern); });
  }

  /// Puts houses on the hex, unless some beside it already stand for the place.
  void settle(Hex hex, Cover cover) {
    if (std::ranges::none_of(grid_.within(hex, 1), [&](Hex near) { return is_built(near); }))
      draft_.board.set_terrain(hex, draft_.palette.terrain(cover));
  }

  /// Gives a hex to a small patch that must be seen, and counts the others that got none.
  void show(const Patch& patch) {
    const Curve outline = draft_.outline(patch.figure);
    const bool broad = patch.area > 2 * length(outline);
    if (broad || patch.ink == static_cast<Ink>(Cover::Open)) return;
    const Hex middle = grid_.at(inside(draft_, patch.figure));
    if (!grid_.contains(middle)) return;
    const auto cover = static_cast<Cover>(patch.ink);
    const auto shown = [&](Hex hex) {
      if (!grid_.contains(hex)) return false;
      if (is_settlement(cover) || is_building(cover)) return is_built(hex);
      return patch.ink >= first_named_ink ? draft_.board.terrain(hex) == terrain(patch.ink)
                                          : draft_.palette.is(cover, draft_.board.terrain(hex));
    };
    if (shown(middle) || std::ranges::any_of(outline, [&](Point point) { return shown(grid_.at(point)); }))
      return;
    if (patch.ink >= first_named_ink || (is_building(cover) && patch.area > hex_area / 3)) {
      draft_.board.set_terrain(middle, terrain(patch.ink));
    } else if (is_settlement(cover) &&
               (patch.area >= least_village * hex_area || !draft_.meaning(patch.figure).name.empty())) {
      settle(middle, Cover::Village);
    } else {
      draft_.omit(Omission::Small, patch.figure);
    }
  }

  /// Points and lines that stand for ground.
  void mark(const Figure& figure) {
    const std::optional<TerrainId> named = draft_.named_terrain(figure);
    const Cover cover = draft_.meaning(figure).cover;
    if (figure.form == Form::Line) {
      if (named && !draft_.named_feature(figure)) mark_along(figure, *named);
      return;
    }
    for (const Point point : draft_.outline(figure)) {
      const Hex hex = grid_.at(point);
      if (!grid_.contains(hex)) continue;
      if (named) {
        draft_.board.set_terrain(hex, *named);
      } else if (is_settlement(cover) && !draft_.close()) {
        settle(hex, cover);
      } else if (is_building(cover) && draft_.close()) {
        draft_.board.set_terrain(hex, draft_.palette.terrain(cover));
      }
    }
  }

  void mark_along(const Figure& figure, TerrainId id) {
    for (const Curve& part : clipped(draft_.outline(figure), draft_.bounds())) {
      draft_.afford(line_work_ += 5000 * length(part));
      for (const Hex hex : snap_to_hexes(grid_, part))
        if (grid_.contains(hex)) draft_.board.set_terrain(hex, id);
    }
  }

  [[nodiscard]] std::size_t lone_roofs() const {
    return std::ranges::count_if(roofed_, [&](Hex hex) { return !is_built(hex); });
  }

  Draft& draft_;
  const Grid& grid_;
  std::vector<Patch> patches_;
  std::vector<float> roofs_;  ///< The part of each hex that small buildings cover.
  std::vector<Hex> roofed_;
  std::set<std::array<double, 4>> buildings_;
  double line_work_ = 0;
};

}  // namespace

void cover_ground(Draft& draft) {
  Coverer(draft).run();
}

}  // namespace setpiece::geography
