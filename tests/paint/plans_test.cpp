#include "paint/plans.hpp"

#include "paint/changes.hpp"
#include "paint/pictures.hpp"
#include "paint/showcase.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

constexpr double scale = 30;
constexpr Hex middle{4, 4};

Box round_middle(const Grid& grid) {
  return whole_pixels(scaled(box_round(grid.centre(middle), {4, 4}), scale));
}

}  // namespace

TEST_CASE("Each state of a fort, an airstrip and a mine has a picture of its own") {
  const Scenario scenario = showcase().scenario;
  const Grid& grid = scenario.board.grid();
  const auto check_apart = [&](const SceneMarker& a, const SceneMarker& b) {
    const Box box = round_middle(grid);
    CHECK(differing(ground(scenario, {a}, scale, box), ground(scenario, {b}, scale, box), {}, 30) > 20);
    Changes changes;
    changes.compare(grid, std::vector{a}, std::vector{b});
    CHECK_FALSE(changes.empty());
  };
  for (const int damage : {0, 1, 2})
    check_apart({.look = MarkerLook::Fort, .hex = middle, .damage = damage},
                {.look = MarkerLook::Fort, .hex = middle, .damage = damage + 1});
  for (const MarkerLook look : {MarkerLook::Airstrip, MarkerLook::Mine})
    for (const int level : {0, 1}) check_apart({look, middle, {}, level}, {look, middle, {}, level + 1});
}

TEST_CASE("A wash tints its own hexes thinly, and no others") {
  const Grid grid{9, 9};
  const Box box = round_middle(grid);
  const Pixels pixels = Image::of(box, [&](Pen& pen) {
                          paint_wash(pen, grid, scale, {rgb(0xff0000), {middle, {0, 0}}});
                        }).pixels();
  const auto opacity = [&](Hex hex) { return pixel(pixels, grid.centre(hex) * scale - box.min)[3]; };
  CHECK(opacity(middle) > 50);
  CHECK(opacity(middle) < 128);
  for (const Direction way : directions) CHECK(opacity(grid.neighbour(middle, way)) == 0);
}
