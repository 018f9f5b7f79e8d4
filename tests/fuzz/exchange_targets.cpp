// Tiled maps, spreadsheets, GeoJSON and heights.
#include <fmt/core.h>

#include "exchange/geography/geography.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "exchange/tiled/tiled.hpp"
#include "generate/generate.hpp"
#include "paint/bitmap.hpp"
#include "paint/image.hpp"
#include "paint/scan_file.hpp"
#include "rules/catalogue.hpp"
#include "target.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::fuzz {
namespace {

const RuleSet& any_rules(std::string_view input) {
  return *catalogue()[input.size() % catalogue().size()];
}

std::string shaded_png() {
  paint::Image image({11, 6});
  image.plot([](int x, int y) { return paint::Ink{rgb(0x111111 * (x + y)), 1.0}; });
  return image.png();
}

Texts tiled_seeds() {
  const auto map = [](std::string_view size, std::string_view encoding, std::string_view data) {
    return fmt::format(R"(<map orientation="hexagonal" {} tilewidth="60" tileheight="40" hexsidelength="20"
 staggeraxis="x" staggerindex="odd"><properties><property name="metres-a-hex" value="90"/></properties>
<tileset firstgid="1" name="Set" tilewidth="4" tileheight="4" margin="1" spacing="1"><image source="sheet.png" trans="ff00ff"/>
<tile id="0" class="open"/><tile id="1" x="0" y="0" width="2" height="2"><image source="sheet.png"/></tile></tileset>
<group offsetx="2"><layer name="Ground" offsety="1"><data {}>{}</data></layer></group><objectgroup>
<object name="tip" x="58" y="20"><point/></object><object name="oval" x="4" y="2" width="60" height="90" rotation="9"><ellipse/></object>
<object name="wood" type="area" x="0" y="0"><polygon points="0,0 90,10 70,100"/></object>
<object type="road" x="30" y="20"><polyline points="0,0 40,20 40,60"/></object>
<object type="river" x="40" y="0"><polyline points="0,0 20,20 0,40"/></object></objectgroup></map>)",
                       size, encoding, data);
  };
  const std::string_view fixed = R"(width="2" height="2")";
  Texts seeds{map(fixed, R"(encoding="csv")", "1,4026531842,0,1"),
              map(fixed, "", R"(<tile gid="1"/><tile gid="2"/><tile/><tile gid="1"/>)"),
              map(fixed, R"(encoding="base64")", "AQAAAAIAAPAAAAAAAQAAEA=="),
              map(fixed, R"(encoding="base64" compression="zlib")", "eJxjZGBgYGJg+ACkGBgZGAQACLwBBQ=="),
              map(fixed, R"(encoding="base64" compression="zstd")", "KLUv/SAQgQAAAQAAAAIAAPAAAAAAAQAAEA=="),
              map(R"(infinite="1" width="9" height="9")", R"(encoding="csv")",
                  R"(<chunk x="-1" y="-2" width="3" height="2">1,0,2,1,1,2</chunk>)")};
  for (const Scenario& scenario : {ford(), small_battle(*catalogue().back())}) {
    Faults left_out;
    tiled::save(scenario, rules_of(scenario), desk() / "own.tmx", left_out);
    seeds.push_back(read_file(desk() / "own.tmx"));
  }
  return seeds;
}

void take_tiled(std::string_view input) {
  static const std::filesystem::path sheet = desk().write("sheet.png", shaded_png());
  Faults faults;
  const tiled::Map map(input, sheet.parent_path() / "input.tmx", faults);
  const RuleSet* named = find_rules(catalogue(), map.rules().value_or(""));
  const RuleSet& rules = named != nullptr ? *named : any_rules(input);
  if (by_lot(input, 2)) static_cast<void>(map.tiles(0, rules.schema));
  use(map.scenario(rules, {}, faults), input);
}

Texts csv_seeds() {
  Texts seeds{
      "sep=;\r\nForces\r\nName;Steps;Fire;Close;Rules\r\n\"A \"\"1\"\"\";2,0;3;4;siege\r\nTotal;2;3;4\r\n"};
  for (const RuleSet* rules : catalogue()) {
    Faults left_out;
    seeds.push_back(spreadsheet::write(small_battle(*rules).sheets, rules->schema, "seed.csv", left_out));
  }
  return seeds;
}

void take_csv(std::string_view input) {
  Faults faults;
  const CounterSheet sheet = spreadsheet::read(input, "input.csv", nullptr, catalogue(), faults);
  const RuleSet* rules = find_rules(catalogue(), sheet.rules);
  expect(rules != nullptr, "a sheet does not name its rules");
  unrefused("a sheet cannot be read back", [&] {
    const std::string written = spreadsheet::write({&sheet, 1}, rules->schema, "again.csv", faults);
    expect(spreadsheet::read(written, "again.csv", rules, catalogue(), faults).counters == sheet.counters,
           "a sheet is read back otherwise");
  });
  Scenario scenario = generate::blank_scenario(*rules, {2, 2}, rules->metres_a_hex, "");
  scenario.sheets = {sheet};
  for (const Side side : both_sides) scenario.sides[side].fields.clear();
  use(scenario, input);
}

Texts geojson_seeds() {
  return {
      shipped("docs/examples/valley.geojson"),
      R"({"type":"Feature","properties":{"natural":"coastline"},"geometry":{"type":"MultiLineString","coordinates":[[[179.99,1],[180,1.01]],[[-180,1.01],[-179.99,1]]]}}
{"type":"Feature","id":"way/1","properties":{"other_tags":"\"building\"=>\"church\"","name":"A"},"geometry":{"type":"GeometryCollection","geometries":[
{"type":"MultiPoint","coordinates":[[179.995,1.001,7]]},
{"type":"MultiPolygon","coordinates":[[[[179.99,1],[179.999,1],[179.999,1.009],[179.99,1]],[[179.996,1.001],[179.998,1.001],[179.998,1.003],[179.996,1.001]]]]}]}})"};
}

void take_geojson(std::string_view input) {
  static const geography::Relief relief(shipped("docs/examples/valley.asc"), "valley.asc");
  Faults faults;
  const geography::Survey survey(std::string(input), "input.geojson", faults);
  geography::Choices choices{.metres_a_hex = 20};
  if (by_lot(input, 3)) choices.relief = relief;
  const auto hexes = [](const Grid& grid) { return 1.0 * grid.columns * grid.rows; };
  while (hexes(survey.grid(choices)) > 200 && choices.metres_a_hex < 100'000) choices.metres_a_hex *= 2;
  use(survey.scenario(any_rules(input), choices, faults), input);
}

void take_heights(std::string_view input) {
  static const Board level = ford().board;
  static Faults warnings;
  static const geography::Survey survey(
      R"({"type":"LineString","coordinates":[[-30.52,45.19],[-30.48,45.21]]})", "line.geojson", warnings);
  const geography::Relief relief(input, "input");
  Faults faults;
  Board board = level;
  geography::raise(board, relief, by_lot(input, 2) ? geography::Levels{} : geography::Levels{.top = 9},
                   faults);
  validate(board, catalogue().front()->schema, faults);
  expect(!faults.has_errors(), "heights have made a board with errors");
  if (by_lot(input, 4))
    use(survey.scenario(any_rules(input), {.metres_a_hex = 500, .relief = relief}, faults), input);
}

Texts grid_seeds() {
  return {
      shipped("docs/examples/valley.asc"),
      "NCOLS 3\nNROWS 2\nXLLCENTER 5000\nYLLCENTER 7000\nDX 30\nDY 20\nNODATA_VALUE -1\n1,5 2 -1\n4 5e1 6\n"};
}

Texts image_seeds() {
  return {"P2\n# grey\n3 2\n9\n1 2 3\n4 5 9\n", "P5 2 2 255 abcd", "P5 2 1 65535 abcd", shaded_png()};
}

Texts scan_seeds() {
  return {shaded_png()};
}

void take_scan(std::string_view input) {
  const std::optional<paint::BitmapHeader> header = paint::bitmap_header(input);
  if (header && header->pixels() > 1'000'000 && header->pixels() <= 64'000'000) return;  // Only slow.
  const Point size = paint::read_scan(desk().write("scan", input))->size();
  expect(header && size.x == header->width && size.y == header->height,
         "a scan is not of the size that it states");
}

}  // namespace

void add_exchange_targets(std::vector<Target>& targets) {
  targets.push_back({"tiled", Grammar::Xml, tiled_seeds, take_tiled});
  targets.push_back({"csv", Grammar::Lines, csv_seeds, take_csv});
  targets.push_back({"geojson", Grammar::Lines, geojson_seeds, take_geojson});
  targets.push_back({"grid", Grammar::Lines, grid_seeds, take_heights});
  targets.push_back({"image", Grammar::Lines, image_seeds, take_heights});
  targets.push_back({"scan", Grammar::Bytes, scan_seeds, take_scan});
}

}  // namespace setpiece::fuzz
