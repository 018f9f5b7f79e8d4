#include <set>

#include "paint/markers.hpp"
#include "paint/pictures.hpp"
#include "paint/samples.hpp"
#include "paint/showcase.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

constexpr Colour sand = rgb(0xe0d8b0);
constexpr Colour moss = rgb(0x408040);

Scenario plain_field(const Grid& grid) {
  Scenario scenario;
  scenario.board = Board(grid);
  scenario.board.terrain_kinds = {{"sand", "", sand}, {"moss", "", moss}};
  scenario.board.feature_kinds = {{"river", "", rgb(0x2060e0), FeatureStyle::River},
                                  {"runway", "", rgb(0x606060), FeatureStyle::Runway}};
  return scenario;
}

Colour colour_of(const Scenario& scenario, Point place, double scale = 16) {
  const Point corner = rounded(place * scale);
  return colour_at(ground(scenario, {}, scale, {corner, corner + Point{1, 1}}), {});
}

Grid any_layout(int columns, int rows) {
  return {columns, rows, GENERATE(Orientation::Flat, Orientation::Pointy),
          GENERATE(Stagger::Even, Stagger::Odd)};
}

/// How many pixels differ between tiles and the whole picture.
int seams(const Scenario& scenario, const std::vector<SceneMarker>& markers, double scale) {
  const Grid& grid = scenario.board.grid();
  const Box all = whole_pixels(scaled(grown(grid.bounds(grid.all()), 1), scale));
  const Pixels whole = ground(scenario, markers, scale, all);
  const double side = std::ceil(scale * 6);
  int count = 0;
  for_each_in(squares_under(all, side), [&](Hex square) {
    const Box tile = common(square_box(square, side), all);
    // Cairo's coverage of an edge's pixels varies a little with the clip.
    count += differing(ground(scenario, markers, scale, tile), whole, tile.min - all.min, 12);
  });
  return count;
}

}  // namespace

TEST_CASE("A tile equals the same part of a whole picture") {
  Showcase battle = showcase({26, 16, GENERATE(Orientation::Flat, Orientation::Pointy)});
  battle.scenario.window = HexRect{{1, 1}, {23, 14}};
  battle.scenario.board.set_terrain({3, 7}, off_map);
  const double scale = GENERATE(1.3, 2.3, 7.7, 31.3);
  CAPTURE(scale);
  CHECK(seams(battle.scenario, battle.scene.markers, scale) == 0);
}

TEST_CASE("Tiles of dry country join without a seam") {
  const Grid grid{12, 9, GENERATE(Orientation::Flat, Orientation::Pointy)};
  Scenario scenario = plain_field(grid);
  const Pattern pattern = GENERATE(Pattern::Crops, Pattern::Cactus, Pattern::Gully, Pattern::Town);
  scenario.board.terrain_kinds[1] = {"dry", "", rgb(0xdcc79c), pattern};
  for (const auto& hexes : {grid.within({3, 5}, 2), grid.line({0, 0}, {11, 3}), grid.within({9, 7}, 0)}) {
    for (const Hex hex : hexes) scenario.board.set_terrain(hex, TerrainId{1});
  }
  CAPTURE(pattern);
  CHECK(seams(scenario, {}, GENERATE(7.7, 31.3)) == 0);
}

TEST_CASE("Tiles of stone villages and hedges join without a seam") {
  const Grid grid{12, 9, GENERATE(Orientation::Flat, Orientation::Pointy)};
  Scenario scenario = plain_field(grid);
  scenario.board.terrain_kinds[1] = {"stone", "", rgb(0xd6cdb6), GENERATE(Pattern::Houses, Pattern::Town)};
  scenario.board.feature_kinds[0] = {"hedge", "", moss, FeatureStyle::Hedge};
  for (const auto& hexes : {grid.within({3, 5}, 2), grid.within({9, 7}, 0)}) {
    for (const Hex hex : hexes) scenario.board.set_terrain(hex, TerrainId{1});
  }
  for (const Hex hex : grid.line({0, 0}, {11, 3})) {
    for (const Direction way : directions) scenario.board.set_feature({hex, way}, FeatureId{0});
  }
  CHECK(seams(scenario, {}, GENERATE(7.7, 31.3)) == 0);
}

TEST_CASE("A hedge grows on its hexside and leaves both centres bare") {
  const Grid grid = any_layout(5, 5);
  for (const Direction way : directions) {
    Scenario scenario = plain_field(grid);
    scenario.board.feature_kinds[0] = {"hedge", "", moss, FeatureStyle::Hedge};
    scenario.board.set_feature({{2, 2}, way}, FeatureId{0});
    const Point here = grid.centre({2, 2});
    const Point there = grid.centre(grid.neighbour({2, 2}, way));
    const Colour middle = colour_of(scenario, between(here, there), 32);
    CHECK(middle.green > middle.red + 25);
    CHECK(difference(colour_of(scenario, here), sand) < 8);
    CHECK(difference(colour_of(scenario, there), sand) < 8);
  }
}

TEST_CASE("A gully runs on into the next hex of gully, and into no other") {
  const Grid grid = any_layout(7, 7);
  const Point here = grid.centre({3, 3});
  for (const Direction way : directions) {
    const Scenario bare = plain_field(grid);
    Scenario scenario = bare;
    scenario.board.terrain_kinds[1] = {"gully", "", sand, Pattern::Gully};
    for (const Hex hex : {Hex{3, 3}, grid.neighbour({3, 3}, way)})
      scenario.board.set_terrain(hex, TerrainId{1});
    // The most that the ground changes along a hexside: a bank, if one crosses it.
    const auto change_at = [&](Direction side) {
      const Point step = grid.centre(grid.neighbour({3, 3}, side)) - here;
      int most = 0;
      for (int part = -4; part <= 4; ++part) {
        const Point place = here + step * 0.53 + across(step) * (part * 0.04);
        most = std::max(most, difference(colour_of(scenario, place, 32), colour_of(bare, place, 32)));
      }
      return most;
    };
    CHECK(change_at(way) > 40);
    CHECK(change_at(turned(way, 2)) < 12);
  }
}

TEST_CASE("The ground is opaque at every scale, beyond the board too") {
  const Showcase battle = showcase();
  const Pixels pixels = ground(battle.scenario, {}, GENERATE(0.2, 3.0, 20.0), {{-60, -60}, {90, 90}});
  int clear = 0;
  for (std::size_t i = 3; i < pixels.rgba.size(); i += 4) clear += pixels.rgba[i] == 255 ? 0 : 1;
  CHECK(clear == 0);
}

TEST_CASE("Smoothing leaves a lone hex most of its own ground and none of its neighbours'") {
  const Grid grid = any_layout(7, 7);
  Scenario scenario = plain_field(grid);
  scenario.board.set_terrain({3, 3}, TerrainId{1});
  for (const Direction way : directions) {
    const Point next = grid.centre(grid.neighbour({3, 3}, way));
    CHECK(difference(colour_of(scenario, between(grid.centre({3, 3}), next, 0.33)), moss) < 12);
    CHECK(difference(colour_of(scenario, between(grid.centre({3, 3}), next, 0.7)), sand) < 12);
  }
}

TEST_CASE("A hill is lit from the north-west") {
  const Grid grid{9, 9};
  Scenario scenario = plain_field(grid);
  for (const Hex hex : grid.within({4, 4}, 1)) scenario.board.set_height(hex, 3 - grid.distance(hex, {4, 4}));
  const Point top = grid.centre({4, 4});
  CHECK(colour_of(scenario, top - Point{1.2, 1.2}).green >
        colour_of(scenario, top + Point{1.2, 1.2}).green + 30);
}

TEST_CASE("A river follows its hexside and leaves both centres dry") {
  const Grid grid = any_layout(5, 5);
  for (const Direction way : directions) {
    Scenario scenario = plain_field(grid);
    scenario.board.set_feature({{2, 2}, way}, FeatureId{0});
    const Point here = grid.centre({2, 2});
    const Point there = grid.centre(grid.neighbour({2, 2}, way));
    const Colour middle = colour_of(scenario, between(here, there));
    CHECK(middle.blue > middle.red + 40);
    CHECK(difference(colour_of(scenario, here), sand) < 8);
    CHECK(difference(colour_of(scenario, there), sand) < 8);
  }
}

TEST_CASE("A runway along a staggered row is straight") {
  const Grid grid{12, 5};
  Scenario scenario = plain_field(grid);
  for (int column = 1; column < 9; ++column) {
    scenario.board.set_feature({{column, 2}, *grid.direction({column, 2}, {column + 1, 2})}, FeatureId{1});
  }
  for (const double part : {0.125, 0.375, 0.625, 0.875}) {
    const Point on_axis = between(grid.centre({1, 2}), grid.centre({9, 2}), part);
    CHECK(difference(colour_of(scenario, on_axis + Point{0, 0.15}), rgb(0x606060)) < 20);
    CHECK(difference(colour_of(scenario, on_axis - Point{0, 0.7}), sand) < 20);
  }
}

TEST_CASE("Ground out of play is veiled, and hexes off the map are bare table") {
  const Grid grid{9, 9};
  Scenario scenario = plain_field(grid);
  scenario.window = HexRect{{3, 3}, {8, 8}};
  scenario.board.set_terrain({6, 6}, off_map);
  const double scale = GENERATE(3.0, 16.0);
  CHECK(difference(colour_of(scenario, grid.centre({4, 4}), scale), sand) < 8);
  CHECK(colour_of(scenario, grid.centre({1, 1}), scale).red == Approx(sand.red * 0.6).margin(25));
  CHECK(colour_of(scenario, grid.centre({6, 6}), scale) == table_colour);
  CHECK(colour_of(scenario, grid.centre({-2, 4}), scale) == table_colour);
}

TEST_CASE("A marker changes nothing beyond its reach") {
  const Showcase battle = showcase();
  const Grid& grid = battle.scenario.board.grid();
  constexpr double scale = 14;
  for (std::size_t i = 0; i < battle.scene.markers.size(); ++i) {
    std::vector<SceneMarker> fewer = battle.scene.markers;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    const Point centre = grid.centre(battle.scene.markers[i].hex);
    const Box wide = whole_pixels(scaled(grown({centre, centre}, 6), scale));
    const Box near = whole_pixels(scaled(grown({centre, centre}, marker_reach), scale));
    const Pixels with = ground(battle.scenario, battle.scene.markers, scale, wide);
    const Pixels without = ground(battle.scenario, fewer, scale, wide);
    int beyond = 0;
    for_each_pixel(with, [&](Point at) {
      if (!near.contains(wide.min + at) && difference(colour_at(with, at), colour_at(without, at)) > 12)
        ++beyond;
    });
    CHECK(beyond == 0);
  }
}

TEST_CASE("Saps join every trench in a cluster without making a triangle") {
  const Grid grid = any_layout(9, 9);
  std::vector<Hex> hexes = grid.within({4, 4}, 2);
  std::ranges::sort(hexes);
  const auto links = sap_links(grid, hexes);
  // Nineteen hexes have 42 inner hexsides, 14 in each direction.
  CHECK(links.size() == 28);
  std::set<Hex> joined{hexes.front()};
  for (std::size_t pass = 0; pass < hexes.size(); ++pass) {
    for (const auto& link : links) {
      if (joined.contains(link[0]) || joined.contains(link[1])) joined.insert(link.begin(), link.end());
    }
  }
  CHECK(joined.size() == 19);
  for (const Direction way : directions) {
    const auto three =
        std::set<Hex>{{4, 4}, grid.neighbour({4, 4}, way), grid.neighbour({4, 4}, turned(way, 1))};
    CHECK(sap_links(grid, {three.begin(), three.end()}).size() == 2);
  }
}

TEST_CASE("The contour of a cone is a circle") {
  Samples cone({{{-20, -20}, {20, 20}}, 0.25});
  for_each_in({{0, 0}, {40, 40}}, [&](Hex at) {
    cone.values[cone.lattice.index(at.column, at.row)] = 5 - length(cone.lattice.place(at.column, at.row));
  });
  const std::vector<Line> loops = cone.contours(1.9);
  REQUIRE(loops.size() == 1);
  for (const Point point : loops.front()) CHECK(length(point) == Approx(3.1).margin(0.01));
  CHECK(cone.contours(6).empty());
}
