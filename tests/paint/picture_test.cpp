#include <unistd.h>
#include <zlib.h>

#include <limits>
#include <mutex>
#include <random>

#include "paint/battle.hpp"
#include "paint/credit.hpp"
#include "paint/deflate.hpp"
#include "paint/picture_file.hpp"
#include "paint/pictures.hpp"
#include "paint/png.hpp"
#include "paint/raster.hpp"
#include "paint/showcase.hpp"
#include "paint/svg.hpp"
#include "paint/text.hpp"
#include "support/catch.hpp"
#include "xml/safe_file.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;
namespace fs = std::filesystem;

namespace {

struct ScratchFile {
  ~ScratchFile() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }
  fs::path path = fs::temp_directory_path() / ("setpiece-picture-" + std::to_string(getpid()) + ".png");
};

int big_endian(const std::string& bytes, std::size_t at) {
  int value = 0;
  for (const char byte : bytes.substr(at, 4)) value = value * 256 + static_cast<unsigned char>(byte);
  return value;
}

/// As libpng reads it.
Pixels decoded(const fs::path& file) {
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> png(
      cairo_image_surface_create_from_png(file.c_str()), cairo_surface_destroy);
  REQUIRE(cairo_surface_status(png.get()) == CAIRO_STATUS_SUCCESS);
  const Point size{1.0 * cairo_image_surface_get_width(png.get()),
                   1.0 * cairo_image_surface_get_height(png.get())};
  return Image::of({{}, size},
                   [&](Pen& pen) {
                     cairo_set_source_surface(pen.context(), png.get(), 0, 0);
                     cairo_paint(pen.context());
                   })
      .pixels();
}

std::string written(const Showcase& battle, double hex_size, PictureFormat format) {
  const ScratchFile file;
  write_picture(battle.scenario, battle.scene, hex_size, format, file.path);
  return read_file(file.path);
}

int occurrences(const std::string& text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// In pixels.
double painted_area(const Pixels& pixels) {
  double area = 0;
  for_each_pixel(pixels, [&](Point at) { area += pixel(pixels, at)[3] / 255.0; });
  return area;
}

}  // namespace

TEST_CASE("Text is made safe for Cairo") {
  CHECK(printable("Điện Biên Phủ") == "Điện Biên Phủ");
  CHECK(printable("B\xE9"
                  "atrice") == "B\uFFFDatrice");
  CHECK(printable("\xEF\xBF\xBF\xEF\xB7\x90") == "\uFFFD\uFFFD");
  CHECK(printable(std::string("a\0b\nc", 5)) == "a b c");
  CHECK(printable(std::string(100000, 'x')) == std::string(80, 'x') + "…");
}

TEST_CASE("Hostile text spoils nothing that is drawn after it") {
  const std::string text =
      GENERATE(as<std::string>{}, "\xFF\xFE", "\xC3", "\xED\xA0\x80", "\xC0\x80", "\xF4\x90\x80\x80",
               "\xEF\xBF\xBE", "", " ", "%s <&> \u202E", "\u0301\u0301", std::string(50000, 'W'));
  Showcase battle = showcase();
  battle.scene.situation = {};
  battle.scene.counters.resize(1);
  battle.scene.counters[0].hex = {2, 2};
  battle.scene.counters[0].face.label = battle.scene.counters[0].face.factors = text;
  battle.scene.counters[0].face.badges = {{text, text, white}};
  battle.scene.markers = {{MarkerLook::Fort, {2, 2}, Side::First, 0, text}};
  battle.scenario.board.labels = {{text, {2, 3}}};
  SceneCounter last{Handle{1}, Side::First, {3, 2}};
  last.face.look.box = rgb(0xff00ff);
  last.face.look.symbol = Symbol::Armour;
  battle.scene.counters.push_back(last);

  const Pixels pixels = picture(battle.scenario, battle.scene,
                                box_round(battle.scenario.board.grid().centre({3, 2}), {6, 6}), 300, 300);
  CHECK(colour_at(pixels, {150, 150}) == rgb(0xff00ff));
}

TEST_CASE("Text shrinks to the room that it is given") {
  const std::string text = GENERATE(as<std::string>{}, "11/III/13 DBLE", "WWWWWWWWWWWWWWWWWWWWWWWW");
  const Pixels pixels = Image::of({{}, {200, 40}}, [&](Pen& pen) {
                          write_within(pen, text, {Typeface::Bold, 20}, {100, 20}, 60, black);
                        }).pixels();
  CHECK(encloses({{69, 0}, {131, 40}}, inked(pixels)));
  CHECK(inked(pixels).width() > 50);
}

TEST_CASE("A PNG holds the play area at the size asked for") {
  Showcase battle = showcase();
  battle.scenario.window = HexRect{{2, 2}, {6, 5}};
  const ScratchFile file;
  write_picture(battle.scenario, battle.scene, 40, PictureFormat::Png, file.path);
  const std::string bytes = read_file(file.path);
  CHECK(bytes.substr(1, 3) == "PNG");
  // Five columns span 8 radii and four staggered rows 4.5 times the root of 3, with half a radius all round.
  CHECK(big_endian(bytes, 16) == 180);
  CHECK(big_endian(bytes, 20) == 176);
}

TEST_CASE("A picture that is too large or has no size is refused, and the old file kept") {
  const Showcase battle = showcase();
  const ScratchFile file;
  write_atomically(file.path, "old");
  const PictureFormat format = GENERATE(PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf);
  for (const double size : {2500.0, 9000.0, 1e300}) {
    CHECK_THROWS_MATCHES(write_picture(battle.scenario, battle.scene, size, format, file.path), BadInput,
                         Catch::Matchers::Predicate<BadInput>([](const BadInput& error) {
                           return std::string_view(error.what()).find("too large") != std::string_view::npos;
                         }));
  }
  for (const double size :
       {0.0, -4.0, std::numeric_limits<double>::infinity(), std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_THROWS_AS(write_picture(battle.scenario, battle.scene, size, format, file.path), BadInput);
  }
  CHECK_THROWS_AS(picture(battle.scenario, battle.scene, {{}, {9, 9}}, 40000, 10), BadInput);
  CHECK(read_file(file.path) == "old");
}

TEST_CASE("A vector file of a vast map is refused with advice") {
  Scenario scenario = showcase().scenario;
  const auto [rows, pattern] = GENERATE(std::pair{301, Pattern::Plain}, std::pair{101, Pattern::Town});
  scenario.board = Board(Grid{100, rows});
  scenario.board.terrain_kinds = {{"ground", "", white, pattern}};
  for_each_in(scenario.board.grid().all(), [&](Hex hex) { scenario.board.set_terrain(hex, TerrainId{0}); });
  const ScratchFile file;
  CHECK_THROWS_WITH(
      write_picture(scenario, {}, 10, GENERATE(PictureFormat::Svg, PictureFormat::Pdf), file.path),
      Catch::Matchers::Predicate<std::string>([](const std::string& message) {
        return occurrences(message, "a map of 100 x ") == 1 && occurrences(message, "write a PNG") == 1;
      }));
  CHECK(!fs::exists(file.path));
}

TEST_CASE("A picture's format goes by its extension") {
  CHECK(picture_format("a.svg/Map.PNG") == PictureFormat::Png);
  CHECK(picture_format("map.Svg") == PictureFormat::Svg);
  CHECK(picture_format("map.pdf") == PictureFormat::Pdf);
  CHECK(!picture_format("png"));
  CHECK(!picture_format("map.png.txt"));
}

TEST_CASE("zlib inflates what is deflated, whatever it holds") {
  std::mt19937 random(7);
  const std::size_t size = GENERATE(1, 7, 8, 17, 264, 265, 9000, 524288, 1100003);
  // Runs of every length, noise, and bytes so unevenly common that their codes must be cut short.
  const unsigned longest_run = GENERATE(1U, 40U, 600U, 2000000U);
  const bool skewed = GENERATE(false, true);
  std::vector<std::uint8_t> bytes(size);
  for (std::size_t at = random() % longest_run; at < size; at += 1 + random() % longest_run)
    bytes[at] = static_cast<std::uint8_t>(skewed ? std::countr_zero(random()) : random());
  std::string packed = deflated(bytes) + deflated(bytes) + std::string{'\x03', '\0'};
  std::vector<std::uint8_t> twice(2 * size + 1);
  z_stream stream{};
  REQUIRE(inflateInit2(&stream, -MAX_WBITS) == Z_OK);
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = twice.data();
  stream.avail_out = static_cast<uInt>(twice.size());
  CHECK(inflate(&stream, Z_FINISH) == Z_STREAM_END);
  inflateEnd(&stream);
  CHECK(stream.total_out == 2 * size);
  CHECK(std::equal(bytes.begin(), bytes.end(), twice.begin()));
  CHECK(std::equal(bytes.begin(), bytes.end(), &twice[size]));
}

TEST_CASE("A PNG in bands holds the very pixels painted, on any number of threads") {
  const Point size = GENERATE(Point{1, 1}, Point{512, 512}, Point{531, 1100});
  const Box frame{{-7, 30}, size + Point{-7, 30}};
  Image noise(size);
  std::mt19937 random(3);
  noise.plot([&](int, int y) {
    return rgb(static_cast<std::uint32_t>(random()) & (y % 9 < 4 ? 0xFFFFFFU : 0x030100U));
  });
  const Pixels expected = noise.pixels();
  std::mutex one_at_a_time;
  const auto paint = [&](Pen& pen, Box) {
    const std::scoped_lock lock(one_at_a_time);
    noise.stamp(pen, frame.min, 1);
  };
  const ScratchFile file;
  stream_png(frame, paint, 1, file.path);
  const std::string alone = read_file(file.path);
  CHECK((decoded(file.path).rgba == expected.rgba));
  stream_png(frame, paint, 5, file.path);
  CHECK((read_file(file.path) == alone));

  const auto fail = [](Pen&, Box) { throw BadInput(Origin{}, "no paint"); };
  CHECK_THROWS_AS(stream_png(frame, fail, 2, file.path), BadInput);
  CHECK((read_file(file.path) == alone));
}

TEST_CASE("Parts of a battle join up, with names and counters that lie across them") {
  const Showcase battle = showcase();
  const Box frame{{}, {900, 640}};
  const BattlePainter painter(battle.scenario, battle.scene, 30, frame);
  const Pixels whole = Image::of(frame, [&](Pen& pen) { painter.paint(pen, frame); }).pixels();
  int wrong = 0;
  for_each_in(squares_under(frame, 130), [&](Hex square) {
    const Box box = common(square_box(square, 130), frame);
    wrong +=
        differing(Image::of(box, [&](Pen& pen) { painter.paint(pen, box); }).pixels(), whole, box.min, 48);
  });
  CHECK(wrong == 0);
}

TEST_CASE("Paint put straight into an image covers the area of its shape") {
  const Point shift = GENERATE(Point{}, Point{0.3, 0.71});
  const auto area = [&](auto draw) {
    return painted_area(Image::of({{}, {100, 100}}, [&](Pen& pen) {
                          pen.place(shift);
                          draw(pen);
                        }).pixels());
  };
  const auto near = [](double found, double expected) { return std::abs(found / expected - 1) < 0.015; };
  const auto fill = [](Pen& pen) { CHECK(fill_directly(pen.context(), black)); };
  const double pi = full_turn / 2;
  CHECK(near(area([&](Pen& pen) { fill(pen.circle({50, 50}, 30)); }), 900 * pi));
  CHECK(near(area([&](Pen& pen) { fill(pen.line(Line{{5, 5}, {95, 9}, {5, 25}})); }), 900));
  CHECK(near(area([&](Pen& pen) { fill(pen.circle({}, 900)); }), 10000));
  CHECK(near(area([&](Pen& pen) { fill(pen.circle(Point{100, 0} - shift, 40)); }), 400 * pi));
  for (const auto rule : {CAIRO_FILL_RULE_WINDING, CAIRO_FILL_RULE_EVEN_ODD}) {
    const double found = area([&](Pen& pen) {
      cairo_set_fill_rule(pen.context(), rule);
      fill(pen.box({{10, 10}, {50, 50}}).box({{30, 30}, {70, 70}}));
    });
    CHECK(near(found, rule == CAIRO_FILL_RULE_WINDING ? 2800 : 2400));
  }
  // A line 100 long, drawn there and back, is painted once.
  for (const double width : {1.0, 2.5, 12.0}) {
    const double found = area([&](Pen& pen) {
      CHECK(stroke_directly(pen.line(Line{{10, 20}, {90, 80}, {10, 20}}).context(), {black, 0.5}, width));
    });
    CHECK(near(found, (100 * width + pi * width * width / 4) / 2));
  }
  // What it leaves to Cairo is still clipped.
  CHECK(near(area([&](Pen& pen) {
               pen.circle({50, 50}, 20).clip();
               CHECK(!fill_directly(pen.box({{}, {100, 100}}).context(), black));
               pen.fill(black);
             }),
             400 * pi));
}

TEST_CASE("An SVG is as large as the PNG, and a designer's words in it are only text") {
  Showcase battle = showcase();
  battle.scenario.window = HexRect{{2, 2}, {6, 5}};
  battle.scenario.title = "</title><script>&\xFF\x01";
  battle.scenario.board.notes = "Map data: <b>Ours</b>";
  battle.scenario.board.labels = {{"]]><a d=\"M\">", {4, 4}}};
  battle.scene.markers.clear();
  battle.scene.counters.resize(1);
  battle.scene.counters[0].hex = {2, 2};
  battle.scene.counters[0].face.label = "1 <BEP>";
  const std::string svg = written(battle, 80, PictureFormat::Svg);
  // Twice the PNG's 180 by 176.
  CHECK(occurrences(svg, R"(width="360px" height="352px" viewBox="0 0 360 352")") == 1);
  CHECK(occurrences(svg, "<title>&lt;/title&gt;&lt;script&gt;&amp;\uFFFD </title>") == 1);
  CHECK(occurrences(svg, ">]]&gt;&lt;a d=\"M\"&gt;</text>") == 1);
  CHECK(occurrences(svg, ">1 &lt;BEP&gt;</text>") == 1);
  CHECK(occurrences(svg, ">Map data: &lt;b&gt;Ours&lt;/b&gt;</text>") == 1);
}

TEST_CASE("An SVG's outlines are shortened without moving") {
  const std::string svg = finished_svg(
      R"svg(<svg><path d="M 10 20.004 L 9.5 20.126 C 1 2 3 4 5 6 Z M 10 120 "/><path d="M 1.23456 0 L 2 0 " transform="matrix(0,40,-40,0,0,0)"/></svg>)svg",
      {9, 9}, "", {});
  CHECK(occurrences(svg, R"(d="m10 20l-.5 .13c-8.5-18.13-6.5-16.13-4.5-14.13zm0 100")") == 1);
  CHECK(occurrences(svg, R"(d="m1.235 0l.765 0")") == 1);
}

TEST_CASE("A vector file's only image is the shading of its hills") {
  const Showcase battle = showcase();
  const double hex_size = GENERATE(3, 24, 80);
  CHECK(occurrences(written(battle, hex_size, PictureFormat::Svg), "<image") == 1);
  const std::string pdf = written(battle, hex_size, PictureFormat::Pdf);
  CHECK(occurrences(pdf, "/Subtype /Image") == 2);  // With its mask.
  if (hex_size == 80) CHECK(occurrences(pdf, "/ToUnicode") > 0);
}

TEST_CASE("The credit for a map's data is found in its notes, and printed in the corner") {
  Showcase battle = showcase();
  Board& board = battle.scenario.board;
  board.notes = "Its Map data: is estimated.";
  CHECK(map_credit(board).empty());
  const ScratchFile file;
  write_picture(battle.scenario, battle.scene, 60, PictureFormat::Png, file.path);
  const Pixels plain = decoded(file.path);

  board.notes = "Woods are estimated.\n\n  Map data: © Some\r\n  contributors \n\nHeights too.";
  CHECK(map_credit(board) == "Map data: © Some contributors");
  write_picture(battle.scenario, battle.scene, 60, PictureFormat::Png, file.path);
  const Pixels credited = decoded(file.path);
  REQUIRE(credited.height == plain.height);
  REQUIRE(credited.width == plain.width);
  Line changed;
  for_each_pixel(credited, [&](Point at) {
    if (colour_at(credited, at) != colour_at(plain, at)) changed.push_back(at);
  });
  REQUIRE(changed.size() > 1000);
  // The margin is a quarter of a hex.
  const Box plate = box_of(changed);
  CHECK(plate.min.y >= plain.height - 15);
  CHECK(plate.max.x == credited.width - 1);
  CHECK(plate.width() < 200);
  CHECK(std::ranges::count_if(changed, [&](Point at) { return brightness(colour_at(credited, at)) < 150; }) >
        50);  // Its letters.
}

TEST_CASE("A vector file grows in step with its map, though one terrain covers it all") {
  const Pattern pattern = GENERATE(Pattern::Adobe, Pattern::Crops, Pattern::Paving);
  const auto bytes = [&](int side) {
    Showcase battle;
    Board& board = battle.scenario.board = Board(Grid{side, side});
    board.terrain_kinds = {{"ground", "", white, pattern}};
    for_each_in(board.grid().all(), [&](Hex hex) { board.set_terrain(hex, TerrainId{0}); });
    return written(battle, 80, PictureFormat::Svg).size();
  };
  CAPTURE(pattern);
  CHECK(bytes(16) < 5 * bytes(8));
}
