#include <sys/stat.h>

#include <set>

#include "paint/image.hpp"
#include "support/packed.hpp"
#include "tiled/imported.hpp"

namespace setpiece::test {
namespace {

constexpr std::string_view two_by_two =
    R"(<layer name="Ground" width="2" height="2"><data encoding="csv">1,2,0,1</data></layer>)";

/// Its <map> is line 2, and the body begins on line 3. The hexes are squashed: 60 by 40, with sides of 20.
std::string map_of(std::string_view body, std::string_view size = R"(width="2" height="2")") {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" {} tilewidth="60" tileheight="40" hexsidelength="20" staggeraxis="x" staggerindex="odd">
{}
</map>)",
                     size, body);
}

std::string layer_of(std::string_view attributes, std::string_view data) {
  return fmt::format("<layer name=\"Ground\">\n<data {}>{}</data></layer>", attributes, data);
}

Imported from_text(std::string_view text, const tiled::Choices& choices = {}) {
  const Scratch folder;
  return imported(folder.write("a.tmx", text), {}, choices);
}

std::string refusal(std::string_view text) {
  try {
    Faults faults;
    (void)tiled::Map(text, "a.tmx", faults).scenario(rules_called("siege"), {}, faults);
  } catch (const BadInput& failure) {
    return failure.what();
  }
  return "no refusal";
}

std::string ground_of(const Board& board) {
  std::string ids;
  for (std::size_t at = 0; at < board.grid().size(); ++at) {
    const Hex hex = board.grid().hex(at);
    ids.append(at > 0 ? " " : "").append(board.contains(hex) ? board.kind(hex).id : "-");
  }
  return ids;
}

std::string labels_of(const Board& board) {
  std::string all;
  for (const Label& label : board.labels)
    all += fmt::format("{}@{} ", label.text, board.grid().label(label.hex));
  return all;
}

}  // namespace

TEST_CASE("The samples give the cells that Tiled finds, under every rule set") {
  const char* reference = std::getenv("SETPIECE_REFERENCE_DIR");
  if (reference == nullptr) {
    WARN("skipped: SETPIECE_REFERENCE_DIR is not set");
    return;
  }
  const std::filesystem::path folder = std::filesystem::path(reference) / "samples/tmx";
  std::istringstream table(contents(folder / "expected.tsv"));
  std::string file;
  std::getline(table, file);
  std::string axis;
  std::string stagger;
  int samples = 0;
  for (int columns = 0, rows = 0, cells = 0, tiles = 0;
       table >> file >> columns >> rows >> axis >> stagger >> cells >> tiles; ++samples) {
    const bool infinite = file.find("infinite") != std::string::npos;
    for (const RuleSet* rules : catalogue()) {
      CAPTURE(file, rules->id);
      const Scenario scenario = imported(folder / file, rules->id).scenario;
      const Grid& grid = scenario.board.grid();
      CHECK(grid == Grid{infinite ? 13 : columns, infinite ? 10 : rows,
                         axis == "x" ? Orientation::Flat : Orientation::Pointy,
                         stagger == "odd" ? Stagger::Even : Stagger::Odd});
      std::multiset<TerrainId> ground;
      for (std::size_t at = 0; at < grid.size(); ++at) ground.insert(scenario.board.terrain(grid.hex(at)));
      ground.erase(off_map);
      CHECK(std::ssize(ground) == cells);
      check_as_file(scenario);
      Faults faults;
      CHECK(std::ssize(tiled::Map(folder / file, faults).tiles(0, rules->schema)) == tiles);
    }
  }
  CHECK(samples >= 9);
}

TEST_CASE("Every encoding gives the same ground, whatever the flag bits") {
  // The cells are 1, 2 with all four flags, 0 and 1 with the turn of 120 degrees.
  const auto [attributes, data] = GENERATE(table<std::string, std::string>({
      {R"(encoding="csv")", "\r\n1,4026531842,\r\n0, 268435457\r\n"},
      {R"(encoding="csv")", "<![CDATA[1,4026531842,0,268435457]]><!-- </data> -->"},
      {"", R"(<tile gid="1"/> <tile gid = '4026531842'></tile><tile/><tile gid="268435457" />)"},
      {R"(encoding="base64")", "\n AQAAAAIAAPAAAAAAAQAAEA==\n"},
      {R"(encoding="base64" compression="zlib")", "eJxjZGBgYGJg+ACkGBgZGAQACLwBBQ=="},
      {R"(encoding="base64" compression="gzip")", "H4sIAAAAAAACA2NkYGBgYmD4AKQYGBkYBADA8BWdEAAAAA=="},
      {R"(encoding="base64" compression="zstd")", "KLUv/SAQgQAAAQAAAAIAAPAAAAAAAQAAEA=="},
  }));
  CAPTURE(attributes, data);
  const Imported result = from_text(map_of(layer_of(attributes, data)));
  CHECK(ground_of(result.scenario.board) == "tile-1 tile-2 - tile-1");
  CHECK(result.says("left out the flips and turns of 2 tiles"));
}

TEST_CASE("Cropping an infinite map keeps its stagger and its objects' hexes") {
  const int left = GENERATE(-3, -2, 4, 5);
  CAPTURE(left);
  // In Tiled the odd columns are lower, by 20 pixels.
  const bool lower = left % 2 != 0;
  const std::string body = fmt::format(
      R"({}<objectgroup><object name="First" x="{}" y="{}"><point/></object></objectgroup>)",
      layer_of(R"(encoding="csv")",
               fmt::format(R"(<chunk x="{}" y="-2" width="3" height="2">0,0,0,0,1,2</chunk>)", left - 1)),
      left * 40 + 30, lower ? 0 : -20);
  const Board board = from_text(map_of(body, R"(infinite="1" width="9999" height="9")")).scenario.board;
  CHECK(board.grid() == Grid{2, 1, Orientation::Flat, lower ? Stagger::Odd : Stagger::Even});
  CHECK(ground_of(board) == "tile-1 tile-2");
  CHECK(labels_of(board) == "First@0101 ");
}

TEST_CASE("Named objects of every shape become labels, and the rest are counted") {
  // The centres are 0101 at 30,20; 0201 at 70,40; 0102, which is empty, at 30,60; and 0202 at 70,80.
  const Imported result = from_text(map_of(fmt::format(R"(<group>{}</group><imagelayer name="Sky"/>
    <layer name="Roofs"><data encoding="csv">0,0,0,0</data></layer>
    <objectgroup>
      <object name="tip" x="58" y="20"><point/></object>
      <object name="slant" x="52" y="34"><point/></object>
      <object name="box" x="0" y="0" width="140" height="80"/>
      <object name="oval" x="40" y="20" width="60" height="120"><ellipse/></object>
      <object name="field" x="0" y="0"><polygon points="60,70 80,70 70,100"/></object>
      <object name="tile" gid="2147483649" x="40" y="60" width="60" height="40"/>
      <object name="turned" x="80" y="0" width="160" height="20" rotation="90"/>
      <object x="20" y="10" width="20" height="20"><text>two
        words</text></object>
      <object x="30" y="20"/><object x="30" y="20"/>
      <object name="hole" x="30" y="60"/><object name="far" x="1e300" y="-1e300"/>
    </objectgroup>
    <group offsetx="30" offsety="10"><objectgroup offsetx="10" offsety="50">
      <object name="moved" x="30" y="20"/></objectgroup></group>)",
                                                       two_by_two)));
  CHECK(labels_of(result.scenario.board) ==
        "tip@0101 slant@0201 box@0201 oval@0202 field@0202 tile@0201 turned@0202 two words@0101 moved@0202 ");
  CAPTURE(result.said);
  CHECK(result.says("left out 2 objects without a name"));
  CHECK(result.says(R"(left out 2 objects off the board: "hole", "far")"));
  CHECK(result.says(R"(left out 1 other tile layer: "Roofs")"));
  CHECK(result.says(R"(left out 1 image layer: "Sky")"));
}

TEST_CASE("Tiles take the terrain that they name, or else the colour of their pictures") {
  const Scratch folder;
  paint::Image image({11, 6});
  image.plot([](int x, int y) {
    return paint::Ink{x < 6 ? rgb(0x102030) : rgb(0x40a060), y < 3 ? 1.0 : 0.0};
  });
  folder.write("art/sheet.png", image.png());
  folder.write("art/set.tsx", R"(<tileset name="Set" tilewidth="4" tileheight="4" margin="1" spacing="1">
    <image source="sheet.png"/><tile id="0" class="OPEN GROUND"/></tileset>)");
  REQUIRE(mkfifo((folder / "pipe.tsx").c_str(), 0600) == 0);
  const auto file = folder.write("a.tmx", map_of(R"(<tileset firstgid="1" source="art/set.tsx"/>
    <tileset firstgid="10" source="gone.tsx"/><tileset firstgid="15" source="pipe.tsx"/>
    <tileset firstgid="20"><tile id="1" type="Village"/>
      <tile id="7" x="0" y="0" width="2" height="2"><image source="art/sheet.png"/></tile></tileset>
    <layer><data encoding="csv">1,2,11,21,27</data></layer>)",
                                                 R"(width="5" height="1")"));
  const Imported result = imported(file);
  const Board& board = result.scenario.board;
  CHECK(ground_of(board) == "open tile-2 tile-11 village tile-27");
  CHECK(board.kind({1, 0}).colour == rgb(0x40a060));
  CHECK(board.kind({4, 0}).colour == rgb(0x102030));
  CHECK(result.says(R"(2 tilesets that cannot be found: "gone.tsx", "pipe.tsx")"));

  Faults faults;
  const std::vector<tiled::Tile> tiles = tiled::Map(file, faults).tiles(0, rules_called("siege").schema);
  CHECK((tiles.at(0).named && !tiles.at(1).named));
  CHECK(tiles.at(1).rgba.size() == 64);
  CHECK(ground_of(imported(file, {}, {.terrains = {"", "village"}}).scenario.board) ==
        "open village tile-11 village tile-27");
  CHECK_THROWS_AS(imported(file, {}, {.terrains = {"lava"}}), BadInput);
}

TEST_CASE("Thousands of distinct tiles are thousands of kinds") {
  std::string cells = "1";
  for (int gid = 2; gid <= 5000; ++gid) cells += fmt::format(",{}", gid * 50000);
  const Scenario scenario =
      from_text(map_of(layer_of(R"(encoding="csv")", cells), R"(width="100" height="50")")).scenario;
  std::set<Colour> colours;
  for (const TerrainKind& kind : scenario.board.terrain_kinds) colours.insert(kind.colour);
  CHECK(colours.size() > 4900);
  check_as_file(scenario);
}

TEST_CASE("A damaged map is refused with its file, line and cause") {
  const std::string zlib = R"(encoding="base64" compression="zlib")";
  const std::string zstd = R"(encoding="base64" compression="zstd")";
  const std::string good = map_of(two_by_two);
  const auto layer = [](std::string_view attributes, std::string_view data) {
    return map_of(layer_of(attributes, data));
  };
  const std::string bomb = test::zlib_in_base64(std::string(8'000'000, '\0'));
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(good, "hexagonal", "isometric"), R"(a.tmx:2: the map's orientation is "isometric")"},
      {replaced(good, R"(width="2")", R"(width="2001")"), "a.tmx:2: the map is 2001 by 2 hexes"},
      {replaced(good, R"("odd")", R"("both")"), R"(a.tmx:2: <map> has staggerindex="both")"},
      {map_of(""), "a.tmx:2: the map has no tile layer"},
      {good.substr(0, good.find("0,1<")), "a.tmx:3: this <data> is never closed"},
      {layer(R"(encoding="csv")", "1,1,1"), R"(a.tmx:4: layer "Ground" has 3 cells here, but 2 by 2 need 4)"},
      {layer(R"(encoding="csv")", "1,1,1,1,1"), "a.tmx:4: layer \"Ground\" has 5 cells"},
      {layer(R"(encoding="csv")", "\n1,1,\n-1,1"), R"(a.tmx:6: layer "Ground" holds "-1")"},
      {layer(R"(encoding="csv")", "1,1,4294967296,1"), R"(a.tmx:4: layer "Ground" holds "4294967296")"},
      {layer(R"(encoding="csv")", "0,0,0,0"), R"(a.tmx:3: layer "Ground" has no tiles)"},
      {layer("", "\n<tile gid=\"x\"/>"), R"(a.tmx:5: <tile> has gid="x")"},
      {layer(R"(encoding="base64")", "\nAQ*A"),
       R"(a.tmx:5: the layer's base64 data is damaged: it holds "*")"},
      {layer(R"(encoding="base64")", "AQAA"), "a.tmx:4: layer \"Ground\" is cut short"},
      {layer(zlib, std::string("eJxjZGBgYGJg+ACkGBgZGAQACLwBBQ==").substr(0, 12)),
       "a.tmx:4: the layer's zlib data is damaged"},
      {layer(zstd, "eJxjZGBgYGJg+ACkGBgZGAQACLwBBQ=="), "a.tmx:4: the layer's zstd data is damaged"},
      {layer(R"(encoding="base64" compression="lzma")", "AAAA"), R"(a.tmx:4: <data> has compression="lzma")"},
      {layer(zlib, bomb), R"(a.tmx:4: layer "Ground" unpacks to more than the 4 cells)"},
      {map_of(layer_of(R"(encoding="csv")", R"(<chunk x="0" y="0" width="1" height="1">1</chunk>
         <chunk x="90000" y="0" width="1" height="1">1</chunk>)"),
              R"(infinite="1")"),
       R"(a.tmx:3: the tiles of layer "Ground" span 90001 by 1 hexes)"},
  };
  for (const auto& [text, expected] : cases) CHECK(refusal(text).substr(0, expected.size()) == expected);
}

}  // namespace setpiece::test
