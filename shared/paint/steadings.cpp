#include "paint/steadings.hpp"

#include "paint/noise.hpp"
#include "paint/plants.hpp"

namespace setpiece::paint {
namespace {

/// The most that a grey's red, green and blue may differ.
constexpr int grey_spread = 36;
constexpr Colour slate = rgb(0x6f7884);
constexpr Colour tile = rgb(0xb85c40);

struct Building {
  Point middle;
  Point half;  ///< Half its size, east and south, before the plan is turned. The ridge runs the longer way.
};

constexpr std::array<Building, 5> farm{{{{-0.36, 0.04}, {0.1, 0.26}},
                                        {{0.37, 0.0}, {0.09, 0.22}},
                                        {{0, -0.33}, {0.46, 0.13}},
                                        {{-0.2, 0.38}, {0.26, 0.11}},
                                        {{0.35, 0.37}, {0.13, 0.1}}}};

constexpr std::array<Building, 10> street{{{{-0.55, -0.22}, {0.16, 0.095}},
                                           {{-0.22, -0.28}, {0.1, 0.16}},
                                           {{0.13, -0.22}, {0.19, 0.1}},
                                           {{0.52, -0.25}, {0.14, 0.095}},
                                           {{-0.5, 0.24}, {0.18, 0.1}},
                                           {{-0.1, 0.22}, {0.16, 0.095}},
                                           {{0.23, 0.3}, {0.1, 0.18}},
                                           {{0.56, 0.22}, {0.15, 0.09}},
                                           {{0.16, -0.56}, {0.15, 0.085}},
                                           {{-0.16, 0.56}, {0.16, 0.085}}}};

constexpr std::array<Building, 7> halls{{{{-0.3, -0.24}, {0.38, 0.12}},
                                         {{-0.1, -0.53}, {0.32, 0.11}},
                                         {{0.28, -0.25}, {0.11, 0.15}},
                                         {{0.56, -0.22}, {0.12, 0.18}},
                                         {{0.3, 0.25}, {0.38, 0.13}},
                                         {{-0.42, 0.3}, {0.23, 0.17}},
                                         {{0.08, 0.56}, {0.28, 0.1}}}};

bool is_built(Pattern pattern) {
  return pattern == Pattern::Houses || pattern == Pattern::Town;
}

bool stands_alone(const Board& board, Hex hex) {
  return std::ranges::none_of(directions, [&](Direction way) {
    const Hex next = board.grid().neighbour(hex, way);
    return board.contains(next) && is_built(board.kind(next).pattern);
  });
}

/// `along` and `side` run from the middle to a gable and to an eave.
void paint_roof(Pen& pen, const Patch& patch, Point middle, Point along, Point side, Colour colour) {
  const double strength = patch.shown(5, 10);
  if (dot(side, {1, 1}) < 0) side = side * -1;  // Towards the pitch that is in shade.
  const auto add = [&](Point at, double from) -> Pen& {
    return pen.polygon(
        std::array{at - along + side * from, at + along + side * from, at + along + side, at - along + side});
  };
  add(middle + Point{0.045, 0.05}, -1).fill({black, 0.32 * strength});
  add(middle, -1).fill({lighter(colour, 0.25), strength});
  add(middle, 0).fill({darker(colour, 0.15), strength});
  add(middle, -1).stroke({darker(colour, 0.65), 0.85 * patch.shown(12, 28)}, patch.width(0.014, 0.6));
}

void paint_orchard(Pen& pen, const Patch& patch, Point centre, Scatter& scatter) {
  constexpr int places = 14;
  std::vector<Spot> trees;
  for (int i = 0; i < places; ++i) {
    const Spot tree{centre + heading(full_turn * i / places) * scatter.next(0.62, 0.76),
                    scatter.next(0.75, 1.25), scatter.next()};
    if (scatter.next() < 0.6) trees.push_back(tree);
  }
  if (texture_strength(patch) > 0) plant(pen, patch, trees, {Species::Tree, 0.09, rgb(0x86a468)});
}

}  // namespace

bool built_of_stone(const Growth& growth) {
  const auto [least, most] = std::minmax({growth.colour.red, growth.colour.green, growth.colour.blue});
  return is_built(growth.pattern) && most - least <= grey_spread;
}

void paint_steadings(Pen& pen, const Patch& patch, const Board& board, const Growth& growth) {
  for_each_in(board.grid().covering(grown(patch.area, 0.5)), [&](Hex hex) {
    if (!board.contains(hex) || board.terrain(hex) != growth.kind) return;
    Scatter scatter(hex, 41);
    const Point centre = board.grid().centre(hex);
    const Point east = heading(scatter.next(-0.5, 0.5));
    const Point south = across(east);
    std::span<const Building> plan = halls;
    if (growth.pattern == Pattern::Houses) {
      plan = stands_alone(board, hex) ? std::span<const Building>(farm) : street;
      paint_orchard(pen, patch, centre, scatter);
    }
    const double tiled = growth.pattern == Pattern::Houses ? 0.6 : 0.2;
    for (const auto& [middle, half] : plan) {
      Point along = east * half.x;
      Point side = south * half.y;
      if (half.y > half.x) std::swap(along, side);
      paint_roof(pen, patch, centre + east * middle.x + south * middle.y, along, side,
                 scatter.next() < tiled ? tile : slate);
    }
  });
}

}  // namespace setpiece::paint
