// Boards of a few metres a hex, with their markers and counters.
#include <set>

#include "paint/buildings.hpp"
#include "paint/changes.hpp"
#include "paint/counters.hpp"
#include "paint/pictures.hpp"
#include "paint/stacks.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

constexpr double scale = 30;
constexpr Colour grass = rgb(0x40c040);
constexpr Hex middle{3, 3};
constexpr TerrainId built{1};
constexpr FeatureId high_wall{0};

Scenario village(Pattern pattern, int columns = 8) {
  Scenario scenario{.board = Board({columns, 7, GENERATE(Orientation::Flat, Orientation::Pointy)})};
  scenario.board.metres_a_hex = 9;
  scenario.board.terrain_kinds = {{"grass", "", grass}, {"built", "", rgb(0xd3a878), pattern}};
  scenario.board.feature_kinds = {{"high", "", rgb(0x6e4a2c), FeatureStyle::HighWall},
                                  {"low", "", rgb(0xb08a5e), FeatureStyle::Wall},
                                  {"barricade", "", rgb(0x8a7a58), FeatureStyle::Barricade}};
  scenario.sides[Side::First].colour = rgb(0xb8452f);
  return scenario;
}

Box whole(const Scenario& scenario) {
  const Grid& grid = scenario.board.grid();
  return {{}, whole_pixels(scaled(grid.bounds(grid.all()), scale)).max};
}

Pixels view(const Scenario& scenario, const std::vector<SceneMarker>& markers = {}) {
  return ground(scenario, markers, scale, whole(scenario));
}

Point middle_of(const Grid& grid, Hexside side) {
  const auto [from, to] = ends_of(grid, side);
  return between(from, to) * scale;
}

SceneCounter counter(Symbol symbol, int men) {
  return {.hex = middle,
          .face = {.look = {.symbol = symbol}, .label = "Section", .factors = "+3", .bases = men}};
}

}  // namespace

TEST_CASE("A building fills its hex to the corners, and none of the next") {
  Scenario scenario = village(GENERATE(Pattern::Adobe, Pattern::Masonry, Pattern::Paving));
  scenario.board.set_terrain(middle, built);
  const Grid& grid = scenario.board.grid();
  const Pixels picture = view(scenario);
  const auto green = [&](Point corner, double part) {
    const Colour colour = colour_at(picture, between(grid.centre(middle), corner, part) * scale);
    return colour.green > colour.red + 30;
  };
  for (const Point corner : grid.corners(middle)) {
    CHECK_FALSE(green(corner, 0.9));
    CHECK(green(corner, 1.4));
  }
}

TEST_CASE("Touching houses are one building until a wall parts them") {
  Scenario scenario = village(Pattern::Adobe);
  Board& board = scenario.board;
  const Hexside shared{middle, Direction{1}};
  for (const Hex hex : {middle, board.grid().neighbour(middle, shared.direction)})
    board.set_terrain(hex, built);
  const Box all = board.grid().bounds(board.grid().all());
  REQUIRE(buildings_in(board, all).size() == 1);
  CHECK(buildings_in(board, all).front().walls.size() == 10);
  const double joined = brightness(colour_at(view(scenario), middle_of(board.grid(), shared)));
  board.set_feature(shared, high_wall);
  CHECK(buildings_in(board, all).size() == 2);
  CHECK(brightness(colour_at(view(scenario), middle_of(board.grid(), shared))) < joined - 30);
}

TEST_CASE("Tiles of a close-up board join without a seam") {
  const Pattern pattern = GENERATE(Pattern::Adobe, Pattern::Masonry, Pattern::Street, Pattern::Paving,
                                   Pattern::Crops, Pattern::Trees);
  Scenario scenario = village(pattern, 14);
  const Grid& grid = scenario.board.grid();
  // One with a dome, one that sprawls, and one that is long.
  for (const auto& hexes : {grid.within({2, 4}, 1), grid.within({10, 4}, 2), grid.line({0, 0}, {13, 0})}) {
    for (const Hex hex : hexes) scenario.board.set_terrain(hex, built);
  }
  for (const Direction way : directions)
    scenario.board.set_feature({{6, 3}, way}, static_cast<FeatureId>(index(way) % 3));
  const std::vector<SceneMarker> markers{{MarkerLook::JumpOff, {3, 2}, Side::First},
                                         {MarkerLook::BeatenZone, {4, 3}, Side::First},
                                         {.look = MarkerLook::Breach, .hex = {6, 3}, .edge = Direction{3}},
                                         {.look = MarkerLook::Wire, .hex = {7, 5}, .edge = Direction{0}}};
  const Pixels all = view(scenario, markers);
  int count = 0;
  for_each_in(squares_under(whole(scenario), 170), [&](Hex square) {
    const Box tile = common(square_box(square, 170), whole(scenario));
    count += differing(ground(scenario, markers, scale, tile), all, tile.min, 12);
  });
  CAPTURE(pattern);
  CHECK(count == 0);
}

TEST_CASE("Lengthening a building repaints its far end") {
  Scenario before = village(Pattern::Masonry, 80);
  for (int column = 50; column < 64; ++column) before.board.set_terrain({column, 3}, built);
  Scenario after = before;
  after.board.set_terrain({64, 3}, built);
  Changes changes;
  changes.compare(before, after);
  const Grid& grid = before.board.grid();
  CHECK(changes.touch(box_round(grid.centre({50, 3}), {0.1, 0.1}), scale));
  CHECK_FALSE(changes.touch(box_round(grid.centre({5, 3}), {0.1, 0.1}), scale));
}

TEST_CASE("Wire and breaches lie on their own hexside, and are repainted when that changes") {
  const Scenario scenario = village(Pattern::Adobe);
  const Grid& grid = scenario.board.grid();
  const Pixels bare = view(scenario);
  const SceneMarker marker{.look = GENERATE(MarkerLook::Wire, MarkerLook::Breach),
                           .hex = middle,
                           .edge = GENERATE(Direction{0}, Direction{4})};
  const Pixels marked = view(scenario, {marker});
  for (const Direction way : directions) {
    const Point at = middle_of(grid, {middle, way});
    CHECK((difference(colour_at(bare, at), colour_at(marked, at)) > 20) == (way == marker.edge));
  }
  SceneMarker other = marker;
  other.edge = Direction{2};
  Changes changes;
  changes.compare(grid, std::array{marker}, std::array{other});
  CHECK(changes.touch(box_round(grid.centre(middle), {1, 1}), scale));
}

TEST_CASE("A jump-off point that is not dug shows round a counter, and joins no sap") {
  const Scenario scenario = village(Pattern::Adobe);
  const Grid& grid = scenario.board.grid();
  const Hex next = grid.neighbour(middle, Direction{2});
  const SceneMarker sap{MarkerLook::Trench, next, Side::First, 1};
  const Box there = counter_box(grid.centre(next), scale);
  const auto joined = [&](int level) {
    return ground(scenario, {sap}, scale, there).rgba !=
           ground(scenario, {sap, {MarkerLook::JumpOff, middle, Side::First, level}}, scale, there).rgba;
  };
  CHECK(joined(1));
  CHECK_FALSE(joined(0));

  const Pixels marked = view(scenario, {{MarkerLook::JumpOff, middle, Side::First}});
  const Box covered = counter_box(grid.centre(middle), scale);
  int red = 0;
  for_each_pixel(marked, [&](Point at) {
    if (!covered.contains(at) && difference(colour_at(marked, at), rgb(0xb8452f)) < 30) ++red;
  });
  CHECK(red > 100);
}

TEST_CASE("Leaders who share a section's hex hide nothing that it prints, whoever is raised") {
  const Grid grid{7, 7, GENERATE(Orientation::Flat, Orientation::Pointy)};
  std::vector<SceneCounter> counters(GENERATE(1U, 2U, 3U), counter(Symbol::Leader, 1));
  counters.push_back(counter(Symbol::Infantry, 14));
  for (std::size_t i = 0; i < counters.size(); ++i) counters[i].handle = static_cast<Handle>(i);
  const std::vector<Seat> seats = stack_counters(grid, counters, scale);
  REQUIRE(seats.size() == counters.size());
  CHECK(seats == stack_counters(grid, counters, scale, std::array{counters.front().handle}));
  const Seat& section = seats.front();
  CHECK(section.counter == counters.size() - 1);
  CHECK_FALSE(
      piece_for(counters.back(), grid.orientation, static_cast<int>(section.box.width())).face.label.empty());
  for (const Seat& leader : std::span(seats).subspan(1)) {
    CHECK_FALSE(overlap(leader.box, grown(section.box, -2)));
    CHECK(grid.at(leader.box.centre() * (1 / scale)) == middle);
  }
}

TEST_CASE("A leader, an orderly and a patrol can be told apart on the smallest counters that have signs") {
  std::set<std::vector<std::uint8_t>> pictures;
  for (const Symbol symbol : {Symbol::Leader, Symbol::Medic, Symbol::Scout, Symbol::Infantry}) {
    const Piece piece = piece_for(counter(symbol, 1), Orientation::Flat, 12);
    pictures.insert(Image::of({{}, {12, 12}}, [&](Pen& pen) { paint_piece(pen, piece, {}); }).pixels().rgba);
  }
  CHECK(pictures.size() == 4);
}
