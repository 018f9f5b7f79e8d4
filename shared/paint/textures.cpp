#include "paint/textures.hpp"

#include "paint/image.hpp"
#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

/// One tree, tuft or house.
struct Spot {
  Point place;
  double size;  ///< From 0.75 to 1.25.
  double whim;  ///< From 0 to 1.
};

/// A tree from above: a lobed crown with its shadow and sunlit clumps.
void paint_crown(Pen pen, Point middle, double radius, int kind, Colour leaf) {
  Scatter scatter({kind, 0}, 11);
  leaf = mix(leaf, scatter.next() < 0.5 ? rgb(0x3c7850) : rgb(0xb4c468), scatter.next(0, 0.26));
  pen.place(middle, radius * scatter.next(0.78, 1.2));
  const double turn = scatter.next();
  std::array<Point, 7> lobes;
  for (std::size_t i = 0; i < lobes.size(); ++i) {
    lobes[i] = heading((turn + static_cast<double>(i) / lobes.size()) * full_turn) * scatter.next(0.5, 0.66);
  }
  const auto add = [&](Point shift, double size) -> Pen& {
    for (const Point lobe : lobes) pen.circle(lobe + shift, size);
    return pen.circle(shift, 0.6);
  };
  const Colour shade = mix(leaf, rgb(0x0c3020), 0.6);
  const Colour sun = mix(leaf, rgb(0xf4f8b8), 0.3);
  add({0.18, 0.24}, 0.46).fill({shade, 0.3});
  add({}, 0.47).fill({shade, 0.3});
  add({}, 0.42).fade({-0.7, -0.8}, mix(leaf, sun, 0.7), {0.7, 0.8}, mix(leaf, shade, 0.18));
  for (const Point lobe : lobes) {
    if (lobe.x + lobe.y < 0.3) pen.circle(lobe * 0.75 - Point{0.08, 0.1}, 0.2);
  }
  pen.fill({sun, 0.45});
}

class Texture {
 public:
  Texture(Pen& pen, const Patch& patch, const Growth& growth)
      : pen_(pen), patch_(patch), growth_(growth), colour_(growth.colour), strength_(patch.shown(7, 18)) {}

  void edge(Ink ink, double width) { outline().stroke(ink, patch_.width(width, 0.8)); }

  void plain() {
    for (const Spot& spot : spots(0.42, 0.3, 0.5)) pen_.circle(spot.place, 0.016 * spot.size);
    pen_.fill({darker(colour_, 0.5), 0.25 * patch_.shown(18, 40)});
  }

  /// Small fields between dykes, some greener and some flooded.
  void paddy() {
    if (strength_ <= 0) return;
    std::array<std::vector<std::array<Point, 4>>, 3> tinted;
    std::vector<std::array<Point, 2>> dykes;
    for_each_in(squares_under(grown(patch_.area, 2.2), plot_size), [&](Hex cell) {
      const std::array plot{dyke_corner(cell, 0, 0), dyke_corner(cell, 1, 0), dyke_corner(cell, 1, 1),
                            dyke_corner(cell, 0, 1)};
      if (!overlap(box_of(plot), grown(patch_.area, 0.1))) return;
      if (growth_.presence.at(between(plot[0], plot[2])) < 0.15) return;
      Scatter scatter(cell, 3);
      if (const auto tint = static_cast<std::size_t>(scatter.next(0, 5)); tint < tinted.size()) {
        tinted[tint].push_back(plot);
      }
      dykes.push_back({plot[0], plot[1]});
      if (scatter.next() < 0.75) dykes.push_back({plot[0], plot[3]});
    });
    const std::array<Ink, 3> tints{{{rgb(0x8fb055), 0.085}, {rgb(0x8cbcb4), 0.08}, {rgb(0xfffbe0), 0.16}}};
    for (std::size_t i = 0; i < tints.size(); ++i) {
      for (const auto& plot : tinted[i]) pen_.polygon(plot);
      pen_.fill({tints[i].colour, tints[i].alpha * strength_});
    }
    for (const auto& dyke : dykes) pen_.line(dyke);
    pen_.stroke({mix(darker(colour_, 0.4), rgb(0x6f8a40), 0.4), 0.13 * strength_}, patch_.width(0.016, 0.7));
  }

  void trees() {
    edge({darker(colour_, 0.35), 0.55}, 0.03);
    const bool small = patch_.scale < 16;
    plant(spots(small ? 0.56 : 0.4, 0.08, 0.9), small ? 0.3 : 0.235, colour_);
  }

  void scrub() {
    edge({darker(colour_, 0.3), 0.25}, 0.02);
    plant(spots(0.5, 0.2, 0.5), 0.09, mix(colour_, rgb(0x5f8446), 0.45));
    if (patch_.scale < 18) return;
    for (const Spot& spot : spots(0.63, 0.3, 0.5)) tuft(spot.place, 0.08 * spot.size);
    pen_.stroke({darker(colour_, 0.45), 0.4}, patch_.width(0.014, 0.7));
  }

  void marsh() {
    edge({rgb(0x4f8a9a), 0.3}, 0.02);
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

  void rocks() {
    edge({darker(colour_, 0.4), 0.35}, 0.02);
    const std::vector<Spot> stones = spots(0.42, 0.25, 0.7);
    const auto add = [&](Point shift) -> Pen& {
      for (const Spot& spot : stones) {
        Line stone;
        for (const double part : {0.0, 0.17, 0.42, 0.58, 0.81}) {
          const Point out = heading((part + spot.whim) * full_turn) * (0.12 * spot.size * spot.size);
          stone.push_back(spot.place + shift + Point{out.x, out.y * 0.75});
        }
        pen_.polygon(stone);
      }
      return pen_;
    };
    add({0.03, 0.04}).fill({darker(colour_, 0.6), 0.5 * strength_});
    add({}).keep().fill({lighter(colour_, 0.3), strength_});
    pen_.stroke({darker(colour_, 0.55), 0.7 * strength_}, patch_.width(0.012, 0.6));
  }

  /// Roofs from above, with one pitch in the sun.
  void houses() {
    edge({darker(colour_, 0.4), 0.4}, 0.02);
    const std::vector<Spot> homes = spots(0.42, 0.08, 0.95, 0.13);
    const auto add = [&](Point shift, double from) -> Pen& {
      for (const Spot& spot : homes) {
        const double turn = drift(spot.place, 3, 5).x * 0.7 + (spot.whim < 0.35 ? -full_turn / 4 : 0);
        const Point along = heading(turn) * (0.135 * spot.size);
        const Point side = across(heading(turn)) * 0.085;
        const Point at = spot.place + shift;
        pen_.polygon(std::array{at - along + side * from, at + along + side * from, at + along + side,
                                at - along + side});
      }
      return pen_;
    };
    add({0.035, 0.04}, -1).fill({black, 0.3 * strength_});
    add({}, -1).fill({rgb(0xc08e5e), strength_});
    add({}, 0).fill({rgb(0x87573a), strength_});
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
  static constexpr double plot_size = 0.56;

  static Point dyke_corner(Hex cell, int right, int down) {
    const Hex corner{cell.column + right, cell.row + down};
    const Point place{corner.column * plot_size, corner.row * plot_size};
    return place + drift(place, 4.5, 2) * 1.0 + drift(place, 1.5, 6) * 0.12 + Scatter(corner, 4).offset(0.05);
  }

  Pen& outline() {
    for (const Line& loop : growth_.presence.contours(0)) pen_.loop(loop);
    return pen_;
  }

  /// A share of the places on a shaken lattice that lie at least `depth` inside the terrain.
  [[nodiscard]] std::vector<Spot> spots(double spacing, double depth, double share,
                                        double shake = 0.4) const {
    std::vector<Spot> found;
    if (strength_ <= 0) return found;
    const Box reach = grown(patch_.area, 0.7);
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

  /// A few crowns are painted once and stamped all over, which is many times quicker than outlining each.
  void plant(const std::vector<Spot>& plants, double radius, Colour leaf) {
    constexpr int kinds = 8;
    const auto kind_of = [](const Spot& spot) { return static_cast<int>(spot.whim * kinds); };
    // But a few huge ones are cheaper as they are.
    if (plants.empty() || radius * patch_.scale > 48) {
      for (const Spot& spot : plants) paint_crown(pen_, spot.place, radius, kind_of(spot), leaf);
      return;
    }
    const double reach = std::ceil(radius * patch_.scale * 2) + 1;
    std::vector<Image> crowns;
    crowns.reserve(kinds);
    for (int kind = 0; kind < kinds; ++kind) {
      crowns.push_back(Image::of(grown({}, reach),
                                 [&](Pen& pen) { paint_crown(pen, {}, radius * patch_.scale, kind, leaf); }));
    }
    Pen pen = pen_;
    pen.place({}, 1 / patch_.scale);
    for (const Spot& spot : plants) {
      const Point corner = rounded(spot.place * patch_.scale) - Point{reach, reach};
      crowns[kind_of(spot)].stamp(pen, corner, strength_);
    }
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
};

}  // namespace

void paint_texture(Pen pen, const Patch& patch, const Growth& growth, const Samples& relief) {
  Texture texture(pen, patch, growth);
  switch (growth.pattern) {
    case Pattern::Plain: return texture.plain();
    case Pattern::Paddy: return texture.paddy();
    case Pattern::Trees: return texture.trees();
    case Pattern::Scrub: return texture.scrub();
    case Pattern::Marsh: return texture.marsh();
    case Pattern::Slope: return texture.slope(relief);
    case Pattern::Crops:
    case Pattern::Cactus:
    case Pattern::Gully:
    case Pattern::Town:
    case Pattern::Rocks: return texture.rocks();
    case Pattern::Houses: return texture.houses();
    case Pattern::Water: return texture.water();
  }
}

}  // namespace setpiece::paint
