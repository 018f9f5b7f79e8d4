#include "desk.hpp"

namespace setpiece::test {
namespace {

constexpr std::string_view two_layers =
    R"(<map orientation="hexagonal" width="3" height="2" tilewidth="32" tileheight="28"
 hexsidelength="16" staggeraxis="x" staggerindex="odd">
<tileset firstgid="1" name="land" tilewidth="32" tileheight="28" tilecount="3"><tile id="0" type="jungle"/></tileset>
<layer name="Ground" width="3" height="2"><data encoding="csv">1,1,2,2,2,0</data></layer>
<layer name="Roofs" width="3" height="2"><data encoding="csv">0,0,0,0,1,0</data></layer>
</map>)";

}  // namespace

TEST_CASE_METHOD(Desk, "a battle that has been through Tiled plays the same game") {
  CHECK(std::filesystem::exists(json({"convert", "ford.xml", "ford.tmx"}).at("tileset").get<std::string>()));
  json({"convert", "ford.tmx", "back.xml"});
  CHECK(json({"check", "back.xml"}) == json({"check", "ford.xml"}));
  CHECK(json({"play", "back.xml"}) == json({"play", "ford.xml"}));
}

TEST_CASE_METHOD(Desk, "flags choose a Tiled map's layer and the terrain of its tiles") {
  write("m.tmx", two_layers);
  CHECK(json({"convert", "m.tmx", "m.xml"}).at("left_out").dump().find("Roofs") != std::string::npos);
  Json terrain = json({"check", "m.xml"}).at("terrain");
  CHECK(terrain.at("jungle") == 2);
  terrain.erase("jungle");
  REQUIRE(terrain.size() == 1);

  json({"convert", "m.tmx", "m.xml", "--tile", terrain.begin().key() + "=swamp"});
  CHECK(json({"check", "m.xml"}).at("terrain") == Json{{"jungle", 2}, {"swamp", 3}});
  const Run named = run({"convert", "m.tmx", "m.xml", "--tile", "Land 2=hill"});
  CHECK(named.err.find("m.tmx names no rule set, so siege was chosen") != std::string::npos);
  CHECK(json({"check", "m.xml"}).at("terrain") == Json{{"jungle", 2}, {"hill", 3}});
  CHECK(json({"convert", "m.tmx", "m.xml"}).at("left_out").size() == 1);
  CHECK(run({"convert", "m.tmx", "m.xml", "--rules", "siege"}).err.find("chosen") == std::string::npos);
  for (const char* layer : {"2", "roofs"}) {
    json({"convert", "m.tmx", "m.xml", "--layer", layer});
    CHECK(json({"check", "m.xml"}).at("terrain") == Json{{"jungle", 1}});
  }
  CHECK(run({"convert", "m.tmx", "m.xml", "--layer", "3"}).status == 2);
  CHECK(run({"convert", "m.tmx", "m.tmx"}).status == 1);
  CHECK(run({"check", "m.tmx"}).err.find("this file is a Tiled map") != std::string::npos);
}

TEST_CASE_METHOD(Desk, "a damaged import names its line, and leaves the old file") {
  write("m.tmx", replaced(std::string(two_layers), "1,1,2,2,2,0", "1,1,2"));
  write("m.xml", "mine");
  const Run result = run({"convert", "m.tmx", "m.xml"});
  CHECK(result.status == 1);
  CHECK(result.err.starts_with("m.tmx:4: "));
  CHECK(contents(*this / "m.xml") == "mine");
}

TEST_CASE_METHOD(Desk, "counters that have been through a spreadsheet play the same game") {
  const Json before = json({"play", "ford.xml"});
  json({"convert", "ford-counters.xml", "c.csv"});
  std::filesystem::remove(*this / "ford-counters.xml");
  json({"convert", "c.csv", "ford-counters.xml"});
  CHECK(json({"play", "ford.xml"}) == before);
}

TEST_CASE_METHOD(Desk, "counters are merged with a scenario, and only in the columns that they have") {
  write("q.csv", "id,fire\n428,7\n");
  CHECK(run({"convert", "q.csv", "out.xml", "--into", "ford.xml"}).err == "Changed 1 counter.\n");
  json({"convert", "ford.xml", "before.csv"});
  json({"convert", "out.xml", "after.csv"});
  CHECK(contents(*this / "after.csv") == replaced(contents(*this / "before.csv"), ",3,,6,9,", ",3,,7,9,"));
  json({"convert", "ford-counters.xml", "out.xml", "--into", "out.xml"});
  CHECK(json({"play", "out.xml"}) == json({"play", "ford.xml"}));
  CHECK(run({"convert", "ford.xml", "out.xml", "--into", "ford.xml"}).status == 2);

  edit("ford.xml", R"(hidden="yes")", R"(steps-lost="2")");
  write("q.csv", "id,steps\n428,1\n");
  const Run refused = run({"convert", "q.csv", "bad.xml", "--into", "ford.xml"});
  CHECK(refused.err.find("q.csv: with these counters the scenario would have") != std::string::npos);
  CHECK(!std::filesystem::exists(*this / "bad.xml"));
}

TEST_CASE_METHOD(Desk, "convert replaces no file of another kind") {
  write("q.csv", "id,fire\n428,7\n");
  write("m.tmx", two_layers);
  write("noted.xml", "<?xml version='1.0'?>\n<!-- <counters> -->\n<scenario\n");
  json({"play", "ford.xml", "--save", "g.xml"});
  for (const auto& [in, out, words] : {std::tuple{"q.csv", "ford.xml", "add --into ford.xml"},
                                       {"q.csv", "noted.xml", "this is a scenario"},
                                       {"m.tmx", "ford-counters.xml", "this is a counter sheet"},
                                       {"m.tmx", "ford-board.xml", "this is a board"},
                                       {"ford.xml", "g.xml", "this is a saved game"}}) {
    const std::string before = contents(*this / out);
    const Run result = run({"convert", in, out});
    CAPTURE(in, out, result.err);
    CHECK(result.status == 1);
    CHECK(result.err.find(words) != std::string::npos);
    CHECK(contents(*this / out) == before);
  }
}

TEST_CASE_METHOD(Desk, "a Tiled map in JSON is to be saved as TMX") {
  for (const char* name : {"m.tmj", "m.json"}) {
    write(name, R"({"height": 2, "layers": [], "tiledversion": "1.8.2", "type": "map"})");
    CHECK(run({"convert", name, "m.xml"}).err.find("save it as TMX") != std::string::npos);
  }
}

TEST_CASE_METHOD(Desk, "real ground takes its scale from a flag, and any map takes heights") {
  // A hundredth of a degree at the equator is 1,113 m: about 11 hexes of 100 m from north to south.
  write("wood.geojson",
        R"({"type": "Feature", "properties": {"natural": "wood"}, "geometry": {"type": "Polygon",
        "coordinates": [[[0, 0], [0.01, 0], [0.01, 0.01], [0, 0.01], [0, 0]]]}})");
  json({"convert", "wood.geojson", "wood.xml", "--hex-metres", "100", "--credit", "A. Surveyor & sons"});
  const int rows = json({"check", "wood.xml"}).at("rows");
  CHECK((rows >= 11 && rows <= 14));
  CHECK(contents(*this / "wood.xml").find("A. Surveyor &amp; sons") != std::string::npos);

  write("slope.asc", "ncols 2\nnrows 1\nxllcorner 5000\nyllcorner 5000\ncellsize 500\n10 90\n");
  json({"convert", "ford-board.xml", "slope.xml", "--heights", "slope.asc", "--levels", "7"});
  const std::string written = contents(*this / "slope.xml");
  const std::size_t first_row =
      written.find("\">", written.find("<row n=\"2\"", written.find("<heights>"))) + 2;
  CHECK(written[first_row] == '0');
  CHECK(written[first_row + 7] == '7');
}

TEST_CASE_METHOD(Desk, "render writes the format that the name asks for") {
  json({"render", "ford.xml", "-o", "p.SVG"});
  CHECK(contents(*this / "p.SVG").find("<svg") != std::string::npos);
  CHECK(!json({"render", "ford.xml", "-o", "p.pdf"}).contains("pages"));
  CHECK(contents(*this / "p.pdf").starts_with("%PDF"));
  const int small = json({"render", "ford.xml", "-o", "k.pdf", "--kit"}).at("pages");
  CHECK(json({"render", "ford.xml", "-o", "k.pdf", "--paper", "Letter", "--hex-mm", "60"}).at("pages") >
        small);
}

}  // namespace setpiece::test
