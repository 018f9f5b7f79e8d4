#include "paint/town.hpp"

#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

constexpr double block_size = 0.62;
/// Half a street's width, as a part of a block's.
constexpr double kerb = 0.09;
constexpr int lots = 3;
constexpr int roof_colours = 5;
constexpr Colour wall_colour = rgb(0x5a3c2a);

using Quad = std::array<Point, 4>;

class Block {
 public:
  explicit Block(Hex cell)
      : cell_(cell), corners_{crossing(0, 0), crossing(1, 0), crossing(1, 1), crossing(0, 1)} {}

  /// From (0, 0) to (1, 1) is the ground inside its streets.
  [[nodiscard]] Point at(Point part) const {
    const Point in = Point{kerb, kerb} + part * (1 - 2 * kerb);
    return between(between(corners_[0], corners_[1], in.x), between(corners_[3], corners_[2], in.x), in.y);
  }
  [[nodiscard]] Quad quad(Box part) const {
    return {at(part.min), at({part.max.x, part.min.y}), at(part.max), at({part.min.x, part.max.y})};
  }

 private:
  [[nodiscard]] Point crossing(int right, int down) const {
    const Hex corner{cell_.column + right, cell_.row + down};
    const Point place{corner.column * block_size, corner.row * block_size};
    return place + drift(place, 3.5, 17) * 0.4 + Scatter(corner, 18).offset(0.03);
  }

  Hex cell_;
  Quad corners_;
};

/// Gathers a patch's buildings, so that each colour is painted once.
class Builder {
 public:
  Builder(const Patch& patch, const Growth& growth) : patch_(patch), growth_(growth) {}

  void build(Hex cell) {
    const Block block(cell);
    const Point middle = block.at({0.5, 0.5});
    if (!grown(patch_.area, 0.55).contains(middle)) return;
    Scatter scatter(cell, 19);
    const double use = growth_.presence.at(middle) > 0.75 ? scatter.next() : 1;
    if (use < 0.05) return plaza(block);
    if (use < 0.1) return church(block);
    for_each_in({{0, 0}, {lots - 1, lots - 1}}, [&](Hex lot) {
      const Quad house = block.quad(square_box(lot, 1.0 / lots));
      const auto roof = static_cast<std::size_t>(scatter.next(0, roof_colours));
      const double whim = scatter.next();
      const Point place = between(house[0], house[2]);
      if (growth_.presence.at(place) < 0.08) return;
      if (lot != Hex{1, 1} && whim > 0.06) return roofs_[roof].push_back(house);
      if (whim < 0.45) trees_.push_back(place);
    });
  }

  void paint(Pen& pen) const {
    constexpr std::array colours{rgb(0xf2e6cc), rgb(0xe4c79c), rgb(0xd8a888), rgb(0xc48866), rgb(0xe8cdb4)};
    const double strength = texture_strength(patch_);
    const auto add_all = [&](Point shift) -> Pen& {
      for (const auto& houses : roofs_) {
        for (const Quad& house : houses)
          pen.polygon(Quad{house[0] + shift, house[1] + shift, house[2] + shift, house[3] + shift});
      }
      return pen;
    };
    for (const Quad& lawn : lawns_) pen.polygon(lawn);
    pen.fill({rgb(0xb4c088), strength});
    add_all({0.03, 0.036}).fill({darker(wall_colour, 0.3), 0.5 * strength});
    for (std::size_t i = 0; i < roofs_.size(); ++i) {
      for (const Quad& house : roofs_[i]) pen.polygon(house);
      pen.fill({mix(colours.at(i), growth_.colour, 0.15), strength});
    }
    add_all({}).stroke({wall_colour, 0.6 * patch_.shown(12, 40)}, patch_.width(0.01, 0.6));
    for (const Point tree : trees_) pen.circle(tree, 0.052);
    pen.fill({rgb(0x668c50), strength});
    for (const Point dome : domes_) {
      pen.circle(dome + Point{0.025, 0.03}, 0.1).fill({wall_colour, 0.45 * strength});
      pen.circle(dome, 0.1).keep().fade(dome - Point{0.07, 0.07}, {rgb(0xfbeeb8), strength},
                                        dome + Point{0.08, 0.08}, {rgb(0xb88434), strength});
      pen.circle(dome, 0.02).stroke({wall_colour, 0.8 * strength}, patch_.width(0.012, 0.6));
    }
  }

 private:
  void plaza(const Block& block) {
    lawns_.push_back(block.quad({{0.05, 0.05}, {0.95, 0.95}}));
    for (const Point tree : block.quad({{0.25, 0.25}, {0.75, 0.75}})) trees_.push_back(tree);
  }

  void church(const Block& block) {
    for (const Box part :
         {Box{{0, 0.32}, {1, 0.68}}, Box{{0.48, 0.02}, {0.82, 0.32}}, Box{{0.48, 0.68}, {0.82, 0.98}}})
      roofs_.front().push_back(block.quad(part));
    domes_.push_back(block.at({0.65, 0.5}));
  }

  const Patch& patch_;
  const Growth& growth_;
  std::array<std::vector<Quad>, roof_colours> roofs_;  ///< By colour.
  std::vector<Quad> lawns_;
  std::vector<Point> trees_;
  std::vector<Point> domes_;
};

}  // namespace

void paint_town(Pen& pen, const Patch& patch, const Growth& growth) {
  if (texture_strength(patch) <= 0) return;
  Builder builder(patch, growth);
  for_each_in(squares_under(grown(patch.area, 1), block_size), [&](Hex cell) { builder.build(cell); });
  builder.paint(pen);
}

}  // namespace setpiece::paint
