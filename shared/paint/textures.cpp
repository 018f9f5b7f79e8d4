#include "paint/textures.hpp"

#include "paint/buildings.hpp"
#include "paint/farmland.hpp"
#include "paint/gullies.hpp"
#include "paint/noise.hpp"
#include "paint/plants.hpp"
#include "paint/steadings.hpp"
#include "paint/streets.hpp"
#include "paint/town.hpp"

namespace setpiece::paint {
namespace {

class Texture {
 public:
  Texture(Pen& pen, const Patch& patch, const Growth& growth, double size)
      : pen_(pen),
        patch_(patch),
        growth_(growth),
        colour_(growth.colour),
        strength_(texture_strength(patch)),
        size_(size) {}

  void edge(Ink ink, double width) { outline().stroke(ink, patch_.width(width, 0.8)); }

  void plain() {
    for (const Spot& spot : spots(0.42, 0.3, 0.5)) pen_.circle(spot.place, 0.016 * spot.size);
    pen_.fill({darker(colour_, 0.5), 0.25 * patch_.shown(18, 40)});
  }

  void trees() {
    edge({darker(colour_, 0.35), 0.55}, 0.03);
    if (size_ > 1) return plant(pen_, patch_, spots(0.58, 0.17, 1, 0.2), {Species::Tree, 0.38, colour_});
    const bool small = patch_.scale < 16;
    plant(pen_, patch_, spots(small ? 0.56 : 0.4, 0.08, 0.9), {Species::Tree, small ? 0.3 : 0.235, colour_});
  }

  void scrub() {
    edge({darker(colour_, 0.3), 0.25}, 0.02);
    plant(pen_, patch_, spots(0.5, 0.2, 0.5 * size_),
          {Species::Tree, 0.09 * size_, mix(colour_, rgb(0x5f8446), 0.45)});
    if (patch_.scale < 18) return;
    for (const Spot& spot : spots(0.63, 0.3, 0.5)) tuft(spot.place, 0.08 * spot.size);
    pen_.stroke({darker(colour_, 0.45), 0.4}, patch_.width(0.014, 0.7));
  }

  void cactus() {
    edge({darker(colour_, 0.3), 0.25}, 0.02);
    plain();
    std::vector<Spot> nopals;
    std::vector<Spot> magueys;
    for (const Spot& spot : spots(0.5, 0.15, 0.8, 0.3)) (spot.size < 1 ? nopals : magueys).push_back(spot);
    plant(pen_, patch_, magueys, {Species::Maguey, 0.16 * size_, mix(colour_, rgb(0x5a8c80), 0.85)});
    plant(pen_, patch_, nopals, {Species::Nopal, 0.18 * size_, mix(colour_, rgb(0x62904a), 0.85)});
  }

  /// Rows of plants, each a whorl of leaves.
  void maize() {
    outline().keep().fill({rgb(0xb8a468), 0.3});
    pen_.stroke({darker(colour_, 0.4), 0.45}, patch_.width(0.025, 0.8));
    if (strength_ <= 0) return;
    constexpr Point spacing{0.25, 0.375};
    const Box reach = grown(patch_.area, 0.5);
    std::vector<Spot> plants;
    const HexRect cells = squares_under({{reach.min.x / spacing.x, reach.min.y / spacing.y},
                                         {reach.max.x / spacing.x, reach.max.y / spacing.y}},
                                        1);
    for_each_in(cells, [&](Hex cell) {
      Scatter scatter(cell, 140);
      const Point place{cell.column * spacing.x, (cell.row + 0.5) * spacing.y};
      if (growth_.presence.at(place) < 0.17) return;
      pen_.segment(place - Point{spacing.x / 2, -0.04}, place + Point{spacing.x / 2, 0.04});
      plants.push_back({place + scatter.offset(0.025), 1, scatter.next()});
    });
    pen_.stroke({rgb(0x80602c), 0.16 * strength_}, 0.13);
    plant(pen_, patch_, plants, {Species::Maize, 0.16, mix(colour_, rgb(0x6c9440), 0.75)});
  }

  void marsh() {
    edge({rgb(0x4f8a9a), 0.3}, 0.02);
    for (const Spot& pool : spots(0.9, 0.6, 0.55)) {
      Line shore;
      for (const double part : {0.0, 0.14, 0.29, 0.43, 0.57, 0.71, 0.86}) {
        const Point out =
            heading(part * full_turn) * (pool.size * (0.3 + 0.1 * std::sin(50 * (part + pool.whim))));
        shore.push_back(pool.place + Point{out.x, out.y * 0.5});
      }
      pen_.loop(shore);
    }
    pen_.fill({rgb(0x8cbcd0), 0.4 * strength_});
    const std::vector<Spot> tufts = spots(0.55, 0.25, 0.85);
    for (const Spot& spot : tufts) {
      pen_.segment(spot.place + Point{-0.2 * spot.size, 0.02}, spot.place + Point{0.2 * spot.size, 0.02});
      pen_.segment(spot.place + Point{-0.08, 0.09}, spot.place + Point{0.12, 0.09});
    }
    pen_.stroke({rgb(0x3f84a8), 0.6 * strength_}, patch_.width(0.02, 0.8));
    for (const Spot& spot : tufts) tuft(spot.place, 0.15 * spot.size);
    pen_.stroke({darker(colour_, 0.55), 0.7 * strength_}, patch_.width(0.018, 0.8));
  }

  /// Hachures that taper downhill, and little humps where the ground is level.
  void slope(const Samples& relief) {
    edge({darker(colour_, 0.3), 0.2}, 0.02);
    const Ink ink{mix(darker(colour_, 0.5), rgb(0x70481c), 0.5), 0.4 * strength_};
    std::vector<Spot> level;
    for (const Spot& spot : spots(0.24, 0.1, 0.95)) {
      const Point rise = relief.slope(spot.place);
      if (length(rise) < 0.04) {
        if (spot.whim < 0.1) level.push_back(spot);
        continue;
      }
      const Point up = unit(rise) * (std::min(0.14, 0.04 + 0.25 * length(rise)) * spot.size);
      const Point side = across(unit(rise)) * patch_.width(0.015, 0.5);
      pen_.polygon(std::array{spot.place + up - side, spot.place + up + side, spot.place - up});
    }
    pen_.fill(ink);
    for (const Spot& spot : level) {
      pen_.line(bend(spot.place - Point{0.12, 0}, spot.place - Point{0, 0.12}, spot.place + Point{0.12, 0}));
    }
    pen_.stroke(ink, patch_.width(0.018, 0.8));
  }

  /// Crags among scree, each with a face in the sun and a face in shade.
  void rocks() {
    edge({darker(colour_, 0.4), 0.35}, 0.02);
    for (const Spot& spot : spots(0.17, 0.05, 0.5)) pen_.circle(spot.place, 0.016 * spot.size);
    pen_.fill({darker(colour_, 0.5), 0.45 * patch_.shown(14, 30)});
    const std::vector<Spot> stones = spots(0.36 * std::sqrt(size_), 0.15, 0.85, 0.3);
    const auto add = [&](Point shift, std::initializer_list<double> corners) -> Pen& {
      for (const Spot& spot : stones) {
        Line stone;
        for (const double part : corners) {
          const Point out =
              heading((part + 0.14 * spot.whim) * full_turn) *
              (0.125 * size_ * spot.size * spot.size * (1 + 0.2 * std::sin(40 * (part + spot.whim))));
          stone.push_back(spot.place + shift + Point{out.x, out.y * 0.8});
        }
        pen_.polygon(stone);
      }
      return pen_;
    };
    const std::initializer_list<double> whole{0.0, 0.14, 0.3, 0.46, 0.62, 0.8};
    const Colour stone = mix(colour_, rgb(0xc4bcb0), 0.5);
    add({0.035, 0.04}, whole).fill({darker(colour_, 0.65), 0.4 * strength_});
    add({}, whole).fill({darker(stone, 0.25), strength_});
    add({}, {0.3, 0.46, 0.62, 0.8}).fill({lighter(stone, 0.5), strength_});
    add({}, whole).stroke({darker(colour_, 0.6), 0.75 * strength_}, patch_.width(0.012, 0.6));
  }

  /// Roofs from above, with one pitch in the sun.
  void houses() {
    edge({darker(colour_, 0.4), 0.4}, 0.02);
    std::vector<Spot> homes;
    std::vector<Spot> gardens;
    for (const Spot& spot : spots(0.42, 0.08, 0.92, 0.13))
      (spot.whim < 0.78 ? homes : gardens).push_back(spot);
    for (Spot& garden : gardens) garden.whim = garden.size - 0.5;
    plant(pen_, patch_, gardens, {Species::Tree, 0.085, mix(colour_, rgb(0x5f8446), 0.65)});
    const auto add = [&](Point shift, double from) -> Pen& {
      for (const Spot& spot : homes) {
        const double turn = drift(spot.place, 3, 5).x * 0.7 + (spot.whim < 0.35 ? -full_turn / 4 : 0);
        const Point along = heading(turn) * (0.115 * spot.size);
        const Point side = across(heading(turn)) * 0.072;

        const Point at = spot.place + shift;
        pen_.polygon(std::array{at - along + side * from, at + along + side * from, at + along + side,
                                at - along + side});
      }
      return pen_;
    };
    add({0.035, 0.04}, -1).fill({black, 0.3 * strength_});
    add({}, -1).fill({rgb(0xd2a474), strength_});
    add({}, 0).fill({rgb(0xa06c48), strength_});
    add({}, -1).stroke({rgb(0x4a3020), 0.8 * patch_.shown(14, 30)}, patch_.width(0.012, 0.6));
  }

  void water() {
    for (const double depth : {0.55, 0.9}) {
      for (const Line& loop : growth_.presence.contours(depth)) pen_.loop(loop);
      pen_.fill({mix(colour_, rgb(0x2a6494), 0.5), 0.16});
    }
    edge(darker(colour_, 0.35), 0.035);
    for (const Spot& spot : spots(0.7, 0.7, 0.6)) {
      const Point half{0.16 * spot.size, 0};
      pen_.line(bend(spot.place - half, spot.place - half * 0.4 + Point{0, 0.06}, spot.place));
      pen_.line(bend(spot.place, spot.place + half * 0.4 + Point{0, 0.06}, spot.place + half));
    }
    pen_.stroke({lighter(colour_, 0.6), 0.7 * strength_}, patch_.width(0.018, 0.8));
  }

 private:
  Pen& outline() {
    for (const Line& loop : growth_.presence.contours(0)) pen_.loop(loop);
    return pen_;
  }

  /// A share of the places on a shaken lattice that lie at least `depth` inside the terrain.
  [[nodiscard]] std::vector<Spot> spots(double spacing, double depth, double share,
                                        double shake = 0.4) const {
    std::vector<Spot> found;
    if (strength_ <= 0) return found;
    const Box reach = grown(patch_.area, 0.7 * size_);
    for_each_in(squares_under(grown(reach, spacing), spacing), [&](Hex cell) {
      Scatter scatter(cell, 16 + static_cast<unsigned>(growth_.pattern));
      const Point place =
          (Point{cell.column + (cell.row % 2 == 0 ? 0.25 : 0.75), cell.row + 0.5} + scatter.offset(shake)) *
          spacing;
      if (scatter.next() > share || !reach.contains(place) || growth_.presence.at(place) < depth) return;
      found.push_back({place, scatter.next(0.75, 1.25), scatter.next()});
    });
    return found;
  }

  void tuft(Point root, double height) {
    for (const double lean : {-0.6, 0.0, 0.6}) {
      pen_.segment(root + Point{lean * height * 0.4, 0},
                   root + Point{lean * height, -height * (1 - std::abs(lean) * 0.4)});
    }
  }

  Pen& pen_;
  const Patch& patch_;
  const Growth& growth_;
  Colour colour_;
  double strength_;  ///< Textures fade out as hexes shrink.
  double size_;      ///< Of trees, bushes and stones.
};

}  // namespace

void paint_texture(Pen pen, const Patch& patch, const Board& board, const Growth& growth,
                   const Samples& relief) {
  Texture texture(pen, patch, growth, is_close_up(board) ? 1.7 : 1);
  if (built_of_stone(growth)) {
    texture.edge({darker(growth.colour, 0.4), 0.4}, 0.02);
    return paint_steadings(pen, patch, board, growth);
  }
  switch (growth.pattern) {
    case Pattern::Street: paint_ruts(pen, patch, board, growth); return texture.plain();
    // These three are drawn to their hexes, over every texture.
    case Pattern::Adobe:
    case Pattern::Masonry:
    case Pattern::Paving:

    case Pattern::Plain: return texture.plain();
    case Pattern::Paddy: return paint_paddy(pen, patch, growth);
    case Pattern::Trees: return texture.trees();
    case Pattern::Scrub: return texture.scrub();
    case Pattern::Marsh: return texture.marsh();
    case Pattern::Slope: return texture.slope(relief);
    case Pattern::Crops: return is_close_up(board) ? texture.maize() : paint_crops(pen, patch, growth);
    case Pattern::Cactus: return texture.cactus();
    case Pattern::Gully: return paint_gullies(pen, patch, board, growth);
    case Pattern::Town:
      texture.edge({darker(growth.colour, 0.4), 0.3}, 0.02);
      return paint_town(pen, patch, growth);
    case Pattern::Rocks: return texture.rocks();
    case Pattern::Houses: return texture.houses();
    case Pattern::Water: return texture.water();
  }
}

}  // namespace setpiece::paint
