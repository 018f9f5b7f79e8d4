#include <random>

#include "ai/player.hpp"
#include "engine/match.hpp"
#include "generate/generate.hpp"
#include "paint/bitmap.hpp"
#include "support/shipped.hpp"
#include "tiled/imported.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::test {
namespace {

namespace fs = std::filesystem;

fs::path exported(const Scenario& scenario, const Scratch& folder) {
  Faults faults;
  tiled::save(scenario, rules_called(scenario.rules), folder / "out.tmx", faults);
  return folder / "out.tmx";
}

void check_same(Scenario original, const Imported& back) {
  CHECK(back.said.empty());
  original.board_file.clear();
  for (CounterSheet& sheet : original.sheets) sheet.file.clear();
  CHECK((back.scenario.board == original.board));
  CHECK((back.scenario.units == original.units));
  CHECK((back.scenario == original));
}

bool shell(const std::string& command) {
  // NOLINTNEXTLINE(cert-env33-c)
  return std::system(
             fmt::format("(export QT_QPA_PLATFORM=offscreen; {}) >/dev/null 2>&1", command).c_str()) == 0;
}

/// Random ground, heights, hexsides and an area with holes, out to the edges.
Scenario jumble(const Grid& grid) {
  Scenario scenario = generate::blank_scenario(rules_called("siege"), grid, 40, "A <jumble> & more");
  Board& board = scenario.board;
  board.terrain_kinds.push_back({"lava", "Lava", rgb(0xc04020), Pattern::Rocks, 2, {{"cost", "9"}}});
  board.areas.push_back({"Patches"});
  board.labels.push_back({"Là-bas", {0, 1}, LabelStyle::Water});
  std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (std::size_t at = 0; at < grid.size(); ++at) {
    const Hex hex = grid.hex(at);
    board.set_terrain(hex,
                      at % 11 == 5 ? off_map : static_cast<TerrainId>(random() % board.terrain_kinds.size()));
    board.set_height(hex, static_cast<int>(random() % (max_height + 1)));
    if (at < 200 && random() % 3 != 0) board.areas.back().hexes.push_back(hex);
    for (int count = 0; at < 200 && count < 12; ++count)
      board.set_feature({hex, directions.at(random() % 6)},
                        static_cast<FeatureId>(random() % board.feature_kinds.size()));
  }
  return scenario;
}

Grid any_grid() {
  return {9,
          7,
          GENERATE(Orientation::Flat, Orientation::Pointy),
          GENERATE(Stagger::Even, Stagger::Odd),
          {5, 0, true}};
}

/// Level open ground, with a counter of each side: "a" on 0202, whose picture is at 48,140, and "b" on 0505.
Scenario duel() {
  const RuleSet& rules = rules_called("siege");
  Scenario scenario = generate::blank_scenario(rules, {6, 6}, 150, "Duel");
  for (const char* id : {"a", "b"}) {
    scenario.sheets.front().counters.push_back(rules.stock.front());
    scenario.sheets.front().counters.back().id = id;
  }
  scenario.units = {{"a", Side::First, {1, 1}}, {"b", Side::Second, {4, 4}}};
  scenario.goals = {{"a", Stance::Attack, {4, 4}}};
  return scenario;
}

}  // namespace

TEST_CASE("Every shipped battle comes back whole, and can be played") {
  for (const auto& battle : shipped_battles()) {
    CAPTURE(battle->title);
    const Scratch folder;
    const Imported back = imported(exported(*battle, folder));
    CAPTURE(back.said);
    check_same(*battle, back);
    check_as_file(back.scenario);
    Match match(rules_called(battle->rules), std::make_shared<const Scenario>(back.scenario), 1);
    for (const Side side : both_sides) match.seat(side).player = "random";
    for (int step = 0; step < 20 && !std::holds_alternative<Outcome>(match.pending()); ++step)
      ai::play_step(match);

    const Imported other = imported(folder / "out.tmx", battle->rules == "corps" ? "platoon" : "corps");
    CHECK(other.says("for other rules"));
    check_as_file(other.scenario);
  }
}

TEST_CASE("Any ground comes back, on every kind of grid") {
  const Scratch folder;
  const Scenario scenario = jumble(any_grid());
  check_same(scenario, imported(exported(scenario, folder)));
}

TEST_CASE("A map with longer hex labels comes back") {
  const Scratch folder;
  const Scenario scenario = jumble({250, 200});
  check_same(scenario, imported(exported(scenario, folder)));
}

TEST_CASE("Units keep the nearest facing when the hexes turn") {
  const RuleSet& rules = rules_called("corps");
  Scenario scenario = generate::blank_scenario(rules, {12, 12}, 150, "Turned");
  scenario.sheets.front().counters = {rules.stock.front()};
  scenario.units = {{rules.stock.front().id, Side::First, {2, 2}}};
  scenario.units[0].facing = scenario.board.grid().parse_facing("e");
  const Scratch folder;
  const std::string text = contents(exported(scenario, folder));
  const Imported back =
      imported(folder.write("out.tmx", replaced(text, R"(staggeraxis="x")", R"(staggeraxis="y")")));
  CAPTURE(back.said);
  REQUIRE(back.scenario.units.size() == 1);
  CHECK(back.scenario.board.grid().name(back.scenario.units[0].facing.value()) == "ese");
  CHECK(back.says("turned 1 unit to the nearest facing"));
}

TEST_CASE("What a designer changes in Tiled comes back") {
  const Scratch folder;
  const std::string text = contents(exported(duel(), folder));
  const auto with = [&](std::string_view old, std::string_view changed) {
    Imported back = imported(folder.write("out.tmx", replaced(text, old, changed)));
    check_as_file(back.scenario);
    return back;
  };
  const auto adding = [&](std::string_view layer) { return with("</map>", fmt::format("{}</map>", layer)); };

  SECTION("a counter moved, or moved off the board") {
    CHECK(with(R"(x="48" y="140")", R"(x="101.5" y="160.25")").scenario.units.at(0).hex == Hex{2, 2});
    const Imported back = with(R"(x="48" y="140")", R"(x="-500" y="140")");
    CHECK(back.scenario.units.size() == 1);
    CHECK(back.says("left out 1 object off the board"));
  }
  SECTION("a counter copied and strengthened") {
    const Scenario scenario =
        adding(R"(<objectgroup><object name="Fresh" type="unit" x="32" y="28"><properties>
      <property name="counter" value="a"/><property name="side" value="red"/><property name="my note" value="x"/>
      <property name="counter.steps" value="7"/></properties></object></objectgroup>)")
            .scenario;
    REQUIRE(scenario.units.size() == 3);
    CHECK(scenario.units[2].counter == "a-2");
    CHECK(scenario.unit_counters()[2]->steps == 7);
    CHECK(scenario.unit_counters()[2]->name == "Fresh");
    CHECK(scenario.unit_counters()[0]->steps == rules_called("siege").stock.front().steps);
  }
  SECTION("a cell repainted, and one rubbed out from under a counter") {
    const Imported back = with("\n1,1,1,1,1,1,\n1,1,", "\n2,1,1,1,1,1,\n1,0,");
    CHECK(back.scenario.board.terrain({0, 0}) == TerrainId{1});
    CHECK(back.scenario.units.size() == 1);
    CHECK(back.says(
        fmt::format(R"(1 unit that the rules refuse (is on 0202, outside the board's outline): "{}")",
                    rules_called("siege").stock.front().name)));
  }
  SECTION("a counter rotated") {
    CHECK(with(R"(x="48" y="140")", R"(x="48" y="140" rotation="15")")
              .says("left out the rotation of 1 object"));
  }
  SECTION("lines drawn freehand") {
    const Board board =
        adding(R"(<objectgroup name="Roads"><object x="30" y="25"><polyline points="0,0 4,118"/></object>
      <object type="river" x="108" y="60"><polyline points="0,0 20,3 41,-6"/></object>
      <object type="bridge" x="128" y="58"><point/></object></objectgroup>)")
            .scenario.board;
    Board expected = duel().board;
    for (const int row : {0, 1}) expected.set_feature({{0, row}, Direction{3}}, *board.find_feature("road"));
    for (const char* id : {"river", "bridge"})
      expected.set_feature({{2, 0}, Direction{3}}, *board.find_feature(id));
    CHECK((board == expected));
  }
  SECTION("the ground moved by a resize") {
    const Imported back = with(R"(type="first-hex" x="32" y="28")", R"(type="first-hex" x="32" y="84")");
    CHECK(back.scenario.goals.at(0).hex == Hex{4, 5});
  }
  SECTION("the stored battle damaged, or made to name a file") {
    for (const Imported& back :
         {with("&lt;calendar", "&lt;&lt;calendar"), with("&lt;counters", R"(&lt;counters file="out.tmx")")}) {
      CHECK(back.says("stored battle that cannot be used"));
      CHECK((back.scenario.board == duel().board));
    }
  }
}

TEST_CASE("Tiled itself opens, saves and draws an export") {
  if (!shell("command -v tiled && command -v tmxrasterizer")) {
    WARN("skipped: Tiled is not installed");
    return;
  }
  const Scratch folder;
  const auto run = [&](std::string_view command) {
    REQUIRE(shell(fmt::format("cd '{0}' && HOME='{0}' {1}", folder.path().string(), command)));
  };
  const auto resave = [&](const Scenario& scenario) {
    exported(scenario, folder);
    run("tiled --export-map tmx out.tmx again.tmx");
    const Imported back = imported(folder / "again.tmx");
    CAPTURE(scenario.title, back.said);
    check_same(scenario, back);
  };

  SECTION("battles") {
    std::map<std::string, int> seen;
    for (const auto& battle : shipped_battles())
      if (seen[battle->rules]++ == 0) resave(*battle);
    run("tiled --export-map json out.tmx out.json");
    CHECK(contents(folder / "out.json").find(R"("type":"unit")") != std::string::npos);
  }
  SECTION("each hex is drawn where the board has it") {
    const Grid grid = any_grid();
    resave(jumble(grid));
    Scenario scenario = generate::blank_scenario(rules_called("siege"), grid, 150, "");
    scenario.board.terrain_kinds = {{"red", "Red", rgb(0xe02020)}, {"blue", "Blue", rgb(0x2020e0)}};
    for (std::size_t at = 0; at < grid.size(); at += 4)
      scenario.board.set_terrain(grid.hex(at), TerrainId{1});
    exported(scenario, folder);
    run("tmxrasterizer out.tmx out.png");
    const auto drawn =
        paint::Bitmap<std::uint8_t>::unpack(read_file(folder / "out.png"), paint::Channels::Colour);
    REQUIRE(drawn);
    const int width = drawn->width();
    const int height = drawn->height();
    const Box all = grid.bounds(grid.all());
    int wrong = 0;
    for (std::size_t at = 0; at < grid.size(); ++at) {
      for (const Point corner : grid.corners(grid.hex(at))) {
        const Point place = grid.centre(grid.hex(at)) * 0.2 + corner * 0.8 - all.min;
        const std::uint8_t* pixel =
            drawn->samples().data() + 4L * (static_cast<int>(place.y / all.height() * height) * width +
                                            static_cast<int>(place.x / all.width() * width));
        wrong += pixel[3] != 255 || (pixel[2] > pixel[0]) != (at % 4 == 0) ? 1 : 0;
      }
    }
    CHECK(wrong == 0);
  }
}

}  // namespace setpiece::test
