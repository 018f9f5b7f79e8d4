// What the editor asks of the map: repainting after an edit, hidden layers and a scan to trace.
#include "paint/changes.hpp"
#include "paint/pictures.hpp"
#include "paint/scan_file.hpp"
#include "paint/showcase.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "support/scratch.hpp"
#include "xml/safe_file.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using setpiece::test::containing;

namespace {

Pixels drafted(const Scenario& scenario, const Drafting& drafting, double scale, Box pixels) {
  return Image::of(pixels, [&](Pen& pen) { paint_ground(pen, scenario, {}, scale, pixels, drafting); })
      .pixels();
}

Scenario plain(int side) {
  Scenario scenario;
  scenario.board = Board(Grid{side, side});
  scenario.board.terrain_kinds = {{.id = "open", .colour = rgb(0xe0e0b0)},
                                  {.id = "wood", .colour = rgb(0x408040), .pattern = Pattern::Trees}};
  scenario.board.feature_kinds = {{.id = "road", .colour = rgb(0xb08050), .style = FeatureStyle::Road}};
  return scenario;
}

/// Red on the left and blue on the right.
Image two_colours(double side) {
  Image image({side, side});
  image.plot([&](int x, int) { return Ink(x < side / 2 ? rgb(0xff0000) : rgb(0x0000ff)); });
  return image;
}

}  // namespace

TEST_CASE("An edit changes no pixel outside what is painted again") {
  const Scenario before = test::showcase().scenario;
  const Grid& grid = before.board.grid();
  const Hex hex{grid.columns / 2, grid.rows / 2};
  Scenario after = before;
  SECTION("terrain and height") {
    after.board.set_terrain(hex, TerrainId{1});
    after.board.set_height(hex, 30);
  }
  SECTION("hexsides") {
    for (const FeatureId id : {FeatureId{0}, FeatureId{1}}) after.board.set_feature({hex, Direction{2}}, id);
  }
  Changes changes;
  changes.compare(before, after);
  for (const double scale : {1.5, 6.0, 14.0}) {
    const Box all = whole_pixels(scaled(grid.bounds(grid.all()), scale));
    const Pixels was = drafted(before, {}, scale, all);
    const Pixels is = drafted(after, {}, scale, all);
    int missed = 0;
    test::for_each_pixel(is, [&](Point at) {
      // Cairo rounds the edges of one long path a little differently when another part of it moves.
      if (test::difference(test::colour_at(was, at), test::colour_at(is, at)) <= 2) return;
      if (!changes.touch(scaled({all.min + at, all.min + at + Point{1, 1}}, 1 / scale), scale)) ++missed;
    });
    CHECK(test::differing(is, was, {}, 2) > 0);
    CHECK(missed == 0);
  }
}

TEST_CASE("Only a change of looks repaints the whole board") {
  const Scenario before = plain(100);
  const Box far{{100, 100}, {110, 110}};
  const auto reaches_far = [&](auto edit) {
    Scenario after = before;
    edit(after);
    Changes changes;
    changes.compare(before, after);
    return changes.touch(far, 40);
  };
  CHECK_FALSE(reaches_far([](Scenario& s) { s.board.set_terrain({3, 3}, TerrainId{1}); }));
  CHECK_FALSE(reaches_far([](Scenario& s) { s.title = s.board.terrain_kinds[0].name = "Other"; }));
  CHECK_FALSE(reaches_far([](Scenario& s) { s.board.terrain_kinds.push_back({.id = "new"}); }));
  CHECK(reaches_far([](Scenario& s) { s.board.terrain_kinds[0].colour = black; }));
  CHECK(reaches_far([](Scenario& s) { s.sides[Side::Second].colour = white; }));
  CHECK(reaches_far([](Scenario& s) { s.window = HexRect{{0, 0}, {5, 5}}; }));
  CHECK(reaches_far([](Scenario& s) { s = plain(101); }));
}

TEST_CASE("A hidden layer looks as if nothing were on it") {
  const Scenario bare = plain(6);
  Scenario drawn = bare;
  const MapLayer layer = GENERATE(MapLayer::Terrain, MapLayer::Heights, MapLayer::Roads);
  if (layer == MapLayer::Terrain) drawn.board.set_terrain({2, 2}, TerrainId{1});
  if (layer == MapLayer::Heights) drawn.board.set_height({2, 2}, 3);
  if (layer == MapLayer::Roads) drawn.board.set_feature({{2, 2}, Direction{1}}, FeatureId{0});
  Drafting hiding;
  hiding.hidden.set(layer, true);
  const Box box{{0, 0}, {140, 140}};
  CHECK(test::differing(drafted(drawn, {}, 20, box), drafted(bare, {}, 20, box), {}, 2) > 0);
  CHECK(test::differing(drafted(drawn, hiding, 20, box), drafted(bare, hiding, 20, box), {}, 2) == 0);
}

TEST_CASE("Two points move, scale and turn a scan") {
  // A hundred pixels to the right on the scan are ten units down the board.
  const auto fit = ScanFit::through({{{50, 20}, {150, 20}}}, {{{3, 4}, {3, 14}}});
  REQUIRE(fit);
  CHECK(length(fit->to_board({50, 40}) - Point{1, 4}) < 1e-9);
  CHECK(length(fit->to_scan({1, 4}) - Point{50, 40}) < 1e-9);
  CHECK_FALSE(ScanFit::through({{{5, 5}, {5, 5}}}, {{{0, 0}, {1, 1}}}));
  CHECK_FALSE(ScanFit::through({{{5, 5}, {6, 6}}}, {{{1, 1}, {1, 1}}}));
}

TEST_CASE("A scan lies over the terrain and under the roads") {
  const test::Scratch folder;
  write_atomically(folder / "scan.png", two_colours(400).png());
  Scenario scenario = plain(8);
  scenario.board.set_feature({{2, 2}, Direction{3}}, FeatureId{0});
  const Drafting drafting{.scan = paint::read_scan(folder / "scan.png"), .fit = {{0, 0}, {0.025, 0}}};
  const Pixels pixels = drafted(scenario, drafting, 20, {{0, 0}, {200, 200}});
  CHECK(test::colour_at(pixels, {60, 35}) == rgb(0xff0000));
  CHECK(test::colour_at(pixels, {120, 35}) == rgb(0x0000ff));
  CHECK(test::colour_at(pixels, {60, 80}).green > 100);
}

TEST_CASE("A large scan keeps its own measure when it is scaled down") {
  const std::vector<std::uint8_t> clear(4 * 9000 * 3, 0);
  const Drafting drafting{.scan = std::make_shared<const Scan>(9000, 3, clear), .fit = {{-8990, 2}, {1, 0}}};
  CHECK(drafting.scan->size() == Point{9000, 3});
  CHECK(test::colour_at(drafted(plain(8), drafting, 20, {{0, 0}, {100, 100}}), {60, 69}).blue > 250);
}

TEST_CASE("A scan that cannot be read is refused with its name and the cause") {
  const test::Scratch folder;
  const auto read = [&](const std::string& bytes) {
    write_atomically(folder / "scan", bytes);
    return paint::read_scan(folder / "scan");
  };
  using namespace std::string_literals;
  const std::string png = two_colours(40).png();
  CHECK_THROWS_WITH(paint::read_scan(folder / "absent.png"), containing("absent.png"));
  CHECK_THROWS_WITH(read("GIF89a"), containing("scan: this is not a PNG or JPEG"));
  CHECK_THROWS_WITH(read(png.substr(0, 50)), containing("damaged"));
  CHECK_THROWS_WITH(read("\xff\xd8\xff"), containing("damaged"));
  CHECK_THROWS_WITH(read(png.substr(0, 16) + "\0\0\x40\0\0\0\x10\0"s + png.substr(24)),
                    containing("16384 x 4096 pixels the image is too large"));
  CHECK_THROWS_WITH(read(png.substr(0, 16) + "\0\1\0\0\0\1\0\0"s + png.substr(24)),
                    containing("far too large"));
  CHECK_THROWS_WITH(read("\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x0b\x08\x40\0\x80\0\1\1\x11\0"s),
                    containing("32768 x 16384"));
}
