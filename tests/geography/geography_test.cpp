#include "exchange/geography/geography.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "board/paths.hpp"
#include "formats/scenario_file.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/source_dir.hpp"

namespace setpiece::geography {
namespace {

using namespace std::string_literals;

// Most files here are a square kilometre on the equator, in flat hexes of 100 m. Columns are 86.6 m apart, so
// it takes 12 of them and 11 rows, and the middle is at column 5.5 and row 5.25.
constexpr double metres_east = 111319.49;
constexpr double metres_north = 110574.27;

std::string metres(double east, double north) {
  return fmt::format("[{:.8f},{:.8f}]", east / metres_east, north / metres_north);
}

/// `down` counts from the centre of the first hex; every other column is half a hex lower.
std::string spot(double column, double down) {
  return metres((column - 5.5) * 86.6025, (5.25 - down) * 100);
}

std::string spots(const std::vector<Point>& places) {
  std::vector<std::string> each;
  each.reserve(places.size());
  for (const Point place : places) each.push_back(spot(place.x, place.y));
  return fmt::format("[{}]", fmt::join(each, ","));
}

std::string feature(std::string_view tags, std::string_view type, std::string_view coordinates) {
  return fmt::format(
      R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":{}}}}})", tags, type,
      coordinates);
}

std::string point(std::string_view tags, double column, double down) {
  return feature(tags, "Point", spot(column, down));
}

std::string line(std::string_view tags, const std::vector<Point>& places) {
  return feature(tags, "LineString", spots(places));
}

std::string ring(Point from, Point to) {
  return spots({from, {to.x, from.y}, to, {from.x, to.y}, from});
}

std::string block(std::string_view tags, Point from, Point to) {
  return feature(tags, "Polygon", "[" + ring(from, to) + "]");
}

std::string collection(const std::vector<std::string>& features, std::string_view members = "") {
  return fmt::format(R"({{"type":"FeatureCollection",{}"features":[{}]}})", members,
                     fmt::join(features, ",\n"));
}

std::string square(const std::vector<std::string>& features) {
  return collection(features, fmt::format(R"("bbox":[{0},{1},{2},{3}],)", -500 / metres_east,
                                          -500 / metres_north, 500 / metres_east, 500 / metres_north));
}

struct Import {
  explicit Import(const std::string& text, std::string_view rules = "corps",
                  const Choices& choices = {.metres_a_hex = 100}) {
    Faults faults;
    board =
        Survey(text, "a.geojson", faults).scenario(*find_rules(catalogue(), rules), choices, faults).board;
    for (const Fault& fault : faults.all()) warnings.append(fault.text()).append("\n");
  }

  [[nodiscard]] std::set<Hex> hexes(std::string_view terrain) const {
    std::set<Hex> found;
    for (std::size_t at = 0; at < board.grid().size(); ++at)
      if (board.kind(board.grid().hex(at)).id == terrain) found.insert(board.grid().hex(at));
    return found;
  }
  [[nodiscard]] bool has(Hexside side, std::string_view kind) const {
    const auto id = board.find_feature(kind);
    return id && board.features(side).has(*id);
  }
  [[nodiscard]] std::set<Hexside> sides(std::string_view kind) const {
    std::set<Hexside> found;
    for (std::size_t at = 0; at < board.grid().size(); ++at)
      for (const Direction direction : directions)
        if (const Hexside side{board.grid().hex(at), direction}; has(side, kind))
          found.insert(board.grid().canonical(side));
    return found;
  }
  template <class Open>
  [[nodiscard]] bool joins(Hex from, Hex to, const Open& open) const {
    const auto cost = [&](Hex hex, Direction direction, Hex) {
      return open(Hexside{hex, direction}) ? std::optional(1) : std::nullopt;
    };
    return reach(board, std::vector{from}, unlimited, cost).find(to) != nullptr;
  }
  [[nodiscard]] bool dry_way(Hex from, Hex to) const {
    return joins(from, to, [&](Hexside side) { return !has(side, "river") && !has(side, "stream"); });
  }
  [[nodiscard]] bool road_way(Hex from, Hex to) const {
    return joins(from, to, [&](Hexside side) { return has(side, "road") || has(side, "track"); });
  }
  [[nodiscard]] bool warns(std::string_view words) const { return warnings.find(words) != std::string::npos; }

  Board board;
  std::string warnings;
};

template <class Act>
void refused(const Act& act, std::string_view words) {
  std::string message = "nothing was refused";
  try {
    act();
  } catch (const BadInput& bad) {
    message = bad.what();
  }
  INFO(message << "\nshould have: " << words);
  CHECK(message.find(words) != std::string::npos);
}

Grid grid_of(const std::string& text, int metres_a_hex, Orientation orientation = Orientation::Flat) {
  Faults faults;
  return Survey(text, "a.geojson", faults).grid({metres_a_hex, orientation});
}

Import with_heights(const std::string& heights, const Levels& levels = {}, std::string_view rules = "corps") {
  return Import(square({point(R"("name":"A")", 1, 1)}), rules,
                {.metres_a_hex = 100, .relief = Relief(heights, "h.asc"), .levels = levels});
}

constexpr std::string_view wood = R"("natural":"wood")";
constexpr std::string_view river = R"("waterway":"river")";
constexpr std::string_view road = R"("highway":"primary")";

TEST_CASE("a board is in true metres, with north at the top") {
  // At 60 degrees a degree is 55,800 m east and 111,412 m north.
  const std::string north = collection({}, R"("bbox":[10,59.95,0,10.2,60.05,99],)");
  CHECK(grid_of(north, 10).columns == 1289);
  CHECK(grid_of(north, 10).rows == 1115);
  CHECK(grid_of(north, 10, Orientation::Pointy).columns == 1117);
  const Import made(square({feature(R"("name":"NE")", "Point", metres(390, 380))}));
  CHECK(made.board.grid().columns == 12);
  CHECK(made.board.grid().rows == 11);
  CHECK(made.board.labels.at(0).hex == Hex{10, 1});
  refused([&] { Import(north, "corps", {.metres_a_hex = 2}); }, "choose hexes of 7 m or more");
  refused([&] { Import(north, "corps", {.metres_a_hex = 0}); }, "a hex is 1 to");
}

TEST_CASE("the extent suits a point, a straight line, the antimeridian and a runaway river") {
  CHECK(grid_of(R"({"type":"Point","coordinates":[5,50]})", 100).size() == 64);
  const Grid straight =
      grid_of(feature(road, "LineString", "[" + metres(0, 0) + "," + metres(0, 2020) + "]"), 100);
  CHECK(straight.columns == 8);
  CHECK(straight.rows == 21);
  CHECK(grid_of(feature(road, "MultiLineString", "[[[179.99,0],[180,0]],[[-180,0],[-179.99,0]]]"), 100)
            .columns == 27);
  CHECK(grid_of(collection({}, R"("bbox":[179.99,0,-179.99,0.01],)"), 100).columns == 27);

  const std::vector features{block(wood, {1, 1}, {4, 4}), point(R"("name":"A")", 9, 9),
                             line(river, {{5, -900}, {5, 900}})};
  const Import cut(collection(features));
  CHECK(cut.board.grid().rows == 41);
  CHECK(cut.warns("run far beyond the rest"));
  CHECK(Import(square(features)).board.grid().rows == 11);
}

TEST_CASE("each program's way of writing a wood gives the same hexes") {
  const std::string outline = "[" + ring({1.5, 1.3}, {3.5, 3.2}) + "]";
  const std::set<Hex> expected{{2, 2}, {2, 3}, {3, 1}, {3, 2}};
  for (const char* tags :
       {R"("natural":"wood","name":null)",
        R"("tags":{"landuse":"forest"},"type":"way","meta":{"natural":"water"})", R"("NATURAL":" Wood ")",
        R"("osm_id":"1","landuse":null,"other_tags":"\"a\"=>\"x\\\"y\",\"natural\"=>\"wood\"")",
        R"("fclass":"forest","code":7201)", R"("terrain":"Woods","natural":"water")", R"("type":"forest")",
        R"("type":"multipolygon","landuse":"forest","@relations":[{"reltags":{"natural":"water"}}])"}) {
    INFO(tags);
    CHECK(Import(square({feature(tags, "Polygon", outline)})).hexes("woods") == expected);
  }
  CHECK(Import(square({feature(wood, "MultiPolygon", "[[]," + outline + "]")})).hexes("woods") == expected);
  CHECK(Import(square({feature(wood, "LineString", ring({1.5, 1.3}, {3.5, 3.2}))})).hexes("woods") ==
        expected);
  const Import mixed(square(
      {R"({"geometry":{"geometries":[{"coordinates":)" + outline +
           R"(,"type":"Polygon"}],"type":"GeometryCollection"},"properties":{"natural":"wood"},"type":"Feature"})",
       R"({"type":"Feature","properties":null,"geometry":null})"}));
  CHECK(mixed.hexes("woods") == expected);
  CHECK(mixed.warns("a.geojson:2: warning: left out, having no geometry"));
}

TEST_CASE("encodings and sequences of features change nothing") {
  const std::string first = block(wood, {1, 1}, {6, 6});
  const std::string second = feature(R"("name":"Mill")", "Point", "[0.001,0.001,250]");
  const std::string plain = collection({first, second});
  const Board expected = Import(plain).board;
  std::string wide;
  for (const char letter : plain) wide.append({letter, '\0'});
  const std::vector<std::string> texts{
      "\xEF\xBB\xBF" + plain,
      "\xFF\xFE" + wide,
      wide,
      first + "\r\n" + second + "\r\n",
      "\x1E" + first + "\n\x1E" + second,
      collection({first, second},
                 R"("crs":{"type":"name","properties":{"name":"urn:ogc:def:crs:OGC:1.3:CRS84"}},)")};
  for (const std::string& text : texts) CHECK(Import(text).board == expected);
}

TEST_CASE("a damaged file is refused with its line and cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" \n", "is empty"},
      {"{\"type\":\"Point\",\n\"coordinates\":[1,", "a.geojson:2: the file stops in the middle"},
      {"{\n\n\"type\" \"Point\"}", "a.geojson:3: this is not valid JSON"},
      {R"({"type":"Point","coordinates":[500000,4649776]})", "ogr2ogr -t_srs EPSG:4326"},
      {R"({"type":"Point","coordinates":[21.4,103]})", "longitude first"},
      {collection({}, R"("crs":{"type":"name","properties":{"name":"urn:ogc:def:crs:EPSG::3857"}},)"),
       "EPSG::3857\"; export it again"},
      {collection({}, R"("crs":{"type":"name","properties":{"name":"EPSG:104326"}},)"), "export it again"},
      {R"({"type":"Point","coordinates":["1","2"]})", "must be a number"},
      {R"({"type":"Point","coordinates":[1]})", "needs a longitude and a latitude"},
      {R"({"type":"LineString","coordinates":[[1,2],3,4]})", "mix numbers and lists"},
      {R"({"type":"Polygon","coordinates":[[1,2],[3,4]]})", "inside 3 pairs"},
      {R"({"type":"Polgon","coordinates":[]})", "did you mean \"Polygon\""},
      {R"({"version":0.6,"elements":[]})", "Overpass"},
      {R"({"type":"Topology"})", "TopoJSON"},
      {"<osm/>", "this is XML"},
      {"12", "not GeoJSON"},
      {collection({}), "no points, lines or areas"},
      {collection({}, R"("bbox":[2,1,1,2],)"), "west is east"},
      {R"({"a":)" + std::string(100, '['), "more than 64 deep"}};
  for (const auto& each : cases) refused([&] { Import{each.first}; }, each.second);
}

TEST_CASE("holes stay open, small areas lie on large ones, and a small village shows") {
  const Import made(square(
      {block(R"("natural":"water")", {7.4, 7.5}, {8.6, 8.5}),
       feature(wood, "Polygon", "[" + ring({-2, -2}, {14, 14}) + "," + ring({1.4, 1.5}, {2.6, 2.5}) + "]"),
       block(R"("landuse":"residential")", {5.85, 1.85}, {6.15, 2.15}), point(R"("place":"hamlet")", 2, 8),
       block(R"("natural":"scrub")", {9.9, 3.9}, {10.1, 4.1})}));
  CHECK(made.hexes("open") == std::set<Hex>{{2, 2}});
  CHECK(made.hexes("water") == std::set<Hex>{{8, 8}});
  CHECK(made.hexes("village") == std::set<Hex>{{2, 8}, {6, 2}});
  CHECK(made.warns("too small to show in hexes of 100 m: 1 natural=scrub"));
}

TEST_CASE("buildings make a village by their share of a hex") {
  // A hex is 8,660 square metres; these are 69, 346 and 3,118.
  constexpr std::string_view house = R"("building":"yes")";
  const Import made(square({block(house, {2, 2}, {2.08, 2.1}), block(house, {4, 4}, {4.2, 4.2}),
                            block(house, {7.7, 7.7}, {8.3, 8.3})}));
  CHECK(made.hexes("village") == std::set<Hex>{{4, 4}});
  CHECK(made.hexes("stone-buildings") == std::set<Hex>{{8, 8}});
  CHECK(made.warns("1 lone building"));
  // In hexes of 70 square metres, 1,386 are about twenty.
  const Import close(square({block(house, {4, 4}, {4.4, 4.4})}), "platoon", {.metres_a_hex = 9});
  CHECK(close.hexes("house").size() >= 18);
  CHECK(close.hexes("house").size() <= 25);
}

TEST_CASE("a word is read in the sense that its feature gives it") {
  const Import made(square({line(R"("man_made":"pipeline","type":"water")", {{1, 1}, {9, 1}}),
                            block(R"("boundary":"administrative","place":"town")", {0, 0}, {11, 10}),
                            point(R"("highway":"bus_stop","name":"High Street")", 4, 4)}));
  CHECK(made.hexes("open").size() == 132);
  CHECK(made.board.labels.empty());
  const Import estate(square({block(R"("fclass":"residential")", {2, 2}, {6, 6})}), "corps",
                      {.metres_a_hex = 50});
  CHECK_FALSE(estate.hexes("village").empty());
  CHECK(estate.sides("road").empty());
  CHECK(Import(square({line(R"("terrain":"marsh")", {{2, 1}, {2, 3}})})).hexes("marsh") ==
        std::set<Hex>{{2, 1}, {2, 2}, {2, 3}});
}

TEST_CASE("the sea is on the right of a coastline") {
  const Import made(square({line(R"("natural":"coastline")", {{8.5, 14}, {8.5, -3}})}));
  CHECK(made.hexes("water").size() == 33);
  CHECK(made.hexes("water").contains({9, 0}));
}

TEST_CASE("a river follows hexsides, and a road crosses it once") {
  const std::string flow = line(river, {{5.5, -3}, {5.5, 14}});
  const Import made(
      square({flow, line(road, {{2, 2}, {8, 5}}), line(R"("highway":"track")", {{2, 7}, {8, 10}})}));
  for (int row = 1; row < 10; ++row) {
    CHECK(made.has({{5, row}, Direction{1}}, "river"));
    CHECK(made.has({{5, row}, Direction{2}}, "river"));
  }
  CHECK(made.sides("road").size() == 6);
  CHECK(made.sides("bridge").size() == 1);
  CHECK(made.has({{5, 3}, Direction{2}}, "bridge"));
  CHECK(made.has({{5, 8}, Direction{2}}, "ford"));
  CHECK(Import(square({flow, line(road, {{2, 2}, {8, 5}}), point(R"("ford":"yes")", 5.5, 3.75)}))
            .has({{5, 3}, Direction{2}}, "ford"));
  CHECK_FALSE(Import(collection({line(river, {{5.5, 0}, {5.5, 10}}), block(wood, {0, 0}, {11, 10})}))
                  .dry_way({0, 5}, {11, 5}));
}

TEST_CASE("a road beside a river keeps to its bank, and ways that meet stay joined") {
  std::mt19937 random(7);
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random() % 1000) / 1000;
  };
  for (int round = 0; round < 40; ++round) {
    INFO(round);
    const Point top{between(4, 7), -3};
    const Point fork{between(4, 7), between(4, 6)};
    const Point foot{between(4, 7), 14};
    const Point aside{0.15, 0};
    const Point culvert = fork + Point{-1, 0};
    const Import made(
        square({line(river, {top, fork, foot}), line(R"("waterway":"stream")", {{-3, 5}, culvert}),
                line(R"("waterway":"stream","tunnel":"culvert")", {culvert, fork}),
                line(road, {top + aside, fork + aside, foot + aside}), line(road, {fork + aside, {10, 5}}),
                line(R"("highway":"track")", {(fork + aside + Point{10, 5}) * 0.5, {10, 9}})}));
    CHECK_FALSE(made.dry_way({0, 0}, {0, 10}));
    CHECK_FALSE(made.dry_way({0, 0}, {11, 0}));
    CHECK(made.road_way({10, 5}, {10, 9}));
    CHECK(made.sides("bridge").empty());
  }
}

TEST_CASE("minor ways depend on the scale, and what is left out is counted") {
  const std::string text = square(
      {line(road, {{2, 1}, {2, 9}}), line(R"("highway":"service")", {{4, 1}, {4, 9}}),
       line(R"("highway":"service")", {{6, 1}, {6, 9}}), line(R"("barrier":"hedge")", {{8.5, 1}, {8.5, 9}}),
       line(R"("power":"line")", {{0, 0}, {9, 9}}), line(R"("railway":"rail")", {{10, 1}, {10, 9}}),
       block(R"("natural":"water")", {6, 2}, {8, 5})});
  const Import made(text, "siege");
  CHECK(made.sides("road").size() == 8);
  CHECK(made.sides("railway").size() == 8);
  CHECK(made.warns("too minor for hexes of 100 m: 2 highway=service"));
  CHECK(made.warns("no such kind: 1 barrier=hedge"));
  CHECK(made.warns("no meaning on a board: 1 power=line"));
  CHECK(made.warns("Water is a new kind that plays as Swamp"));
  CHECK_FALSE(Import(text).sides("hedge").empty());
  CHECK_FALSE(Import(text, "corps", {.metres_a_hex = 20}).warns("highway=service"));
  CHECK(Import(square({line(R"("type":"Track","highway":"footway")", {{2, 1}, {2, 9}})}))
            .sides("track")
            .size() == 8);
}

TEST_CASE("a hex has one label, and a river one name") {
  const Import made(square({point(R"("amenity":"cafe","name":"Cafe")", 2, 2),
                            point(R"("place":"village","name":"Ham\u0001let")", 2.1, 2),
                            line(R"("waterway":"river","name":"Aune")", {{8, 0}, {8, 8}}),
                            line(R"("waterway":"river","name":"Aune")", {{8, 8}, {8, 10}})}));
  CHECK(made.board.labels == std::vector<Label>{{"Ham let", {2, 2}}, {"Aune", {8, 4}, LabelStyle::Water}});
  CHECK(made.warns("\"Cafe\""));
}

TEST_CASE("the data's credit is kept") {
  const std::string place = point(R"("name":"A")", 1, 1);
  CHECK(Import(collection(
                   {place},
                   R"("attribution":"<a href='x'>&copy; County survey</a>","license":{"name":"CC BY 4.0"},)"),
               "corps", {.credit = "Traced by me"})
            .board.notes.starts_with("Map data: © County survey. CC BY 4.0. Traced by me\n\n"));
  for (const char* id : {R"("@id":"node/1")", R"("osm_id":7)", R"("id":"way/2")"})
    CHECK(Import(point(id, 1, 1))
              .board.notes.starts_with(
                  "Map data: © OpenStreetMap contributors, under the Open Database Licence (ODbL)"));
  CHECK(Import(collection({point(R"("Attribution":"Parish map","source":"survey")", 1, 1)}))
            .board.notes.starts_with("Map data: Parish map\n"));
  CHECK(Import(place).board.notes.find("Map data") == std::string::npos);
  CHECK(Import(line(road, {{1, 1}, {5, 5}})).warns("does not say whose data it is"));
}

TEST_CASE("a grid in degrees lies where it says") {
  // Cells of 0.001 degrees that rise 10 m each to the east: 7.78 m a column.
  std::string rows;
  for (int row = 0; row < 14; ++row) rows += "0 10 20 30 40 50 60 70 80 90 100 110 120 130\r\n";
  const Import made =
      with_heights("ncols 14\nnrows 14\nxllcorner -0.007\nyllcorner -0.007\ncellsize 0.001\n" + rows,
                   {.metres_a_level = 7.78});
  for (int column = 0; column < 12; ++column) CHECK(made.board.height({column, 5}) == column);
  CHECK(made.board.kind({0, 5}).id == "open");
  CHECK(made.board.kind({6, 5}).id == "hill");
  CHECK(made.warnings.empty());
  CHECK(
      with_heights(
          "DY 0,001\r\nYLLCENTER -0,0065\r\nNROWS 14\r\nDX 0,001\r\nXLLCENTER -0,0065\r\nNCOLS 14\r\n" + rows,
          {.metres_a_level = 7.78})
          .board == made.board);
  CHECK(with_heights("ncols 14 nrows 14 xllcorner 0 yllcorner -0.007 cellsize 0.001\n" + rows)
            .warns("the grid misses"));
  CHECK(with_heights("ncols 14 nrows 14 xllcorner 500000 yllcorner 0 cellsize 30\n" + rows, {.top = 4})
            .warns("stretched over the board"));
  CHECK(with_heights("ncols 14 nrows 14 xllcorner 0 yllcorner 0 cellsize 30\n" + rows, {.metres_a_level = 1})
            .warns("cut down to level 35"));
  CHECK(with_heights("ncols 3 nrows 1 xllcorner 0 yllcorner 0 cellsize 30 NODATA_value -1\n5 -1 90")
            .warns("no data for"));
  refused([&] { with_heights("ncols 14 nrows 14 xllcorner 8 yllcorner 47 cellsize 0.001\n" + rows); },
          "misses the board");
}

TEST_CASE("grey images give heights, averaged over each hex") {
  // A PNG of two 16-bit pixels, 256 and 511, which eight bits could not tell apart.
  const std::string png =
      "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x01"
      "\x10\x00\x00\x00\x00\x81\xD9\xFC\x15\x00\x00\x00\x0D\x49\x44\x41\x54\x78\x9C\x63\x60\x64\x60\xFC"
      "\x0F\x00\x01\x0A\x01\x02\x12\xD6\xFA\x72\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"s;
  for (const std::string& image :
       {png, "P5 2 1 65535\n\x01\x00\x01\xFF"s, "P2\n# two\n2 1\n999\n256 511\n"s}) {
    CHECK(Relief(image, "h").lowest() == 256);
    CHECK(Relief(image, "h").highest() == 511);
    const Import made = with_heights(image, {.top = 3});
    CHECK(made.board.height({0, 0}) == 0);
    CHECK(made.board.height({11, 0}) == 3);
  }
  // Fine stripes of black and white are as high as an even grey.
  std::string stripes = "P5 600 100 255\n";
  for (int at = 0; at < 60000; ++at)
    stripes += static_cast<char>(at % 600 >= 400 ? 254 : (at % 600 < 200 ? 0 : at % 2 * 254));
  CHECK(with_heights(stripes, {.top = 2}).board.height({6, 5}) == 1);
  refused([&] { with_heights(png, {.metres_a_level = 5}); }, "shades and not metres");
  refused([&] { Relief(png.substr(0, 45), "h"); }, "damaged");
  refused([&] { Relief(std::string(png).replace(16, 8, "\0\0\x40\0\0\0\x40\0"s), "h"); },
          "more than 40 million");
}

TEST_CASE("damaged heights are refused with their line and cause") {
  const std::string head = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 5\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {head + "1 2\n3\n", "h:7: the heights stop after 3 of 4"},
      {head + "1 2\n3 4\n5", "h:8: there are more heights"},
      {head + "1 2\n3 x", "h:7: a height must be a number, not \"x\""},
      {head + "-9999 -9999 nan -3.4e38", "it has no heights"},
      {"ncols 2\nnrow 2\n", "did you mean \"nrows\""},
      {"ncols 2\nnrows 2\n1 2 3 4", "lacks cellsize"},
      {"ncols 99999\nnrows 99999\n", "more than 40 million"},
      {"P5 4 4 255\nabc", "cut short"},
      {"II*\0"s, "gdal_translate"},
      {"", "must be an ESRI ASCII grid"}};
  for (const auto& each : cases) refused([&] { Relief(each.first, "h"); }, each.second);
}

TEST_CASE("the manual's valley suits every rule set, and is read back from its file") {
  const std::filesystem::path examples = test::source_dir() / "docs/examples";
  const test::Scratch scratch;
  Faults left_out;
  const Survey survey(examples / "valley.geojson", left_out);
  for (const RuleSet* rules : catalogue()) {
    INFO(rules->id);
    const Choices choices{std::max(rules->metres_a_hex, 25),
                          rules->id == "corps" ? Orientation::Pointy : Orientation::Flat,
                          Relief(examples / "valley.asc")};
    const Scenario made = survey.scenario(*rules, choices, left_out);
    CHECK(made.title == "Pont-sur-Aune");
    CHECK(made.board.grid() == survey.grid(choices));
    const Pattern village = made.board.kind(made.board.labels.at(0).hex).pattern;
    CHECK((village == Pattern::Houses || village == Pattern::Street));
    save_scenario(made, scratch / "valley.xml", Packing::SelfContained);
    Faults faults;
    CHECK(load_scenario(scratch / "valley.xml", catalogue(), faults).board == made.board);
  }
}

}  // namespace
}  // namespace setpiece::geography
