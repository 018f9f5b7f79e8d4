#include "paint/markers.hpp"

#include <set>

#include "paint/pictures.hpp"
#include "paint/stacks.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

constexpr double scale = 40;
constexpr Hex middle{2, 2};

Pixels picture_of(const Grid& grid, const SceneMarker& marker) {
  Scenario scenario{.board = Board(grid)};
  scenario.sides[Side::First].colour = rgb(0xb8452f);
  const Box pixels{{}, {320, 320}};
  return Image::of(pixels,
                   [&](Pen& pen) {
                     if (const auto token = token_for(scenario, marker, scale))
                       paint_token(pen, *token, token_box(grid, marker, scale).min);
                     pen.place({}, scale);
                     paint_markers(pen, {scaled(pixels, 1 / scale), scale}, scenario, std::array{marker});
                   })
      .pixels();
}

}  // namespace

TEST_CASE("Casualties show their number and side, clear of the counters") {
  Grid grid{5, 5};
  grid.orientation = GENERATE(Orientation::Flat, Orientation::Pointy);
  std::set<std::vector<std::uint8_t>> pictures;
  for (const Side side : both_sides) {
    for (const int level : {1, 2, 12}) {
      const Pixels picture = picture_of(grid, {MarkerLook::Casualties, middle, side, level});
      pictures.insert(picture.rgba);
      const Box stone = grown(inked(picture), -3);
      CHECK(grid.at(stone.centre() * (1 / scale)) == middle);
      for (const Hex hex : grid.within(middle, 1))
        CHECK_FALSE(overlap(stone, counter_box(grid.centre(hex), scale)));
    }
  }
  CHECK(pictures.size() == 6);
}

TEST_CASE("Dust and fire cover their hex, and the ground shows through dust") {
  const Grid grid{5, 5};
  const Point centre = grid.centre(middle) * scale;
  const MarkerLook look = GENERATE(MarkerLook::Dust, MarkerLook::Fire);
  const Pixels picture = picture_of(grid, {look, middle});
  CHECK(encloses(inked(picture), box_round(centre, Point{1.5, 1.5} * scale)));
  CHECK(encloses(box_round(centre, Point{2.5, 2.5} * scale), inked(picture)));
  if (look == MarkerLook::Dust) CHECK(pixel(picture, centre + Point{0, 0.85 * scale})[3] < 160);
}

TEST_CASE("A parapet shows all round a counter") {
  const Grid grid{5, 5};
  const Box counter = counter_box(grid.centre(middle), scale);
  CHECK(encloses(inked(picture_of(grid, {MarkerLook::Trench, middle, Side::First})), grown(counter, 6)));
}
