#include "formats/sheet_xml.hpp"
#include "sample.hpp"
#include "support/awkward_text.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;
using namespace std::chrono_literals;

namespace {

std::string sheet_text(const CounterSheet& sheet) {
  return xml::to_string(formats::write_sheet(sheet, formats::Standing::Root));
}

}  // namespace

TEST_CASE("a scenario says what its file says") {
  Sample sample;
  const Scenario s = sample.load();
  CHECK(listed(sample.faults).empty());
  CHECK(s.title == "Béa & co");
  CHECK(s.summary == "In a line.");
  CHECK(s.briefing == "One.\n\nTwo.");
  CHECK(s.sides[Side::First] ==
        Army{"red", "Red", {0xb8, 0x45, 0x2f}, Emblem::Star, "Attack.", -3, 2, {{"shells", "9"}}});
  CHECK(s.sides[Side::Second].name == "blue");
  CHECK(s.calendar ==
        Calendar{std::chrono::local_days{1954y / 3 / 13} + 17h + 30min, 90min, 4, 5h + 45min, 18h});
  CHECK(s.window == HexRect{{0, 0}, {3, 2}});
  CHECK(s.units ==
        std::vector<Placement>{
            {"a1", Side::First, {0, 0}, 0, false, 0, true, facing_side(Direction{2}), {{"tired", "yes"}}},
            {"a2", Side::First, {0, 1}, 2, false, 1},
            {"gun", Side::Second, nowhere}});
  CHECK(s.markers == std::vector<Marker>{{"trench", {2, 1}, Side::Second, "Sap", {{"depth", "2"}}}});
  CHECK(s.objectives == std::vector<Objective>{{"Knoll", {2, 2}, Side::Second, {{4, 10}}, {{1, 0}}}});
  CHECK(s.levels == std::vector<VictoryLevel>{{"Rout", 8}});
  CHECK(s.options == Fields{{"stacking", "2"}});
  CHECK(s.cells == std::vector<CellOverride>{{"fire", "low", "1", "K"}});
  CHECK(s.history == History{"Red won.", "At length.", {{"A book", "https://example.org/?a=1&b=2"}}});
}

TEST_CASE("a formation's attributes are its counters' defaults") {
  const std::vector<Counter> counters = Sample().load().sheets.at(0).counters;
  const CounterLook look{.echelon = Echelon::Company, .body = rgb(0xd9826b)};
  REQUIRE(counters.size() == 4);
  CHECK(
      counters[0] ==
      Counter{
          "a1", "1/1", "First Company", "First", look, 2, {{"fire", "6"}, {"close", "3"}}, {{"fire", "4"}}});
  CHECK(counters[1].fields == Fields{{"fire", "6"}, {"close", "5"}, {"quality", "elite"}});
  CHECK(counters[1].reduced == Fields{{"fire", "4"}, {"close", "2"}});
  CHECK(counters[2] == Counter{"a3", "a3", "a3", "First", {Symbol::Mortar}});
  CHECK(counters[3] ==
        Counter{"gun", "gun", "gun", "", {.symbol = Symbol::AntiAir, .box = rgb(1), .ink = rgb(0xffffff)}});
}

TEST_CASE("what is read is written again byte for byte") {
  Sample sample;
  const Scenario scenario = sample.load();
  save_scenario(scenario, sample.folder / "again.xml", Packing::AsWritten);
  save_board(scenario.board, sample.folder / "board.xml");
  CHECK(contents(sample.folder / "again.xml") == sample.scenario);
  CHECK(contents(sample.folder / "board.xml") == sample.board);
  CHECK(sheet_text(scenario.sheets[0]) == sample.counters);
}

TEST_CASE("a self-contained copy needs no other file, keeps every comment and is stable") {
  Sample sample;
  const Scenario scenario = sample.load();
  const Scratch elsewhere;
  save_scenario(scenario, elsewhere / "one.xml", Packing::SelfContained);
  const Scenario copy = load_scenario(elsewhere / "one.xml", sample_catalogue(), sample.faults);
  CHECK(copy == inlined(scenario));
  save_scenario(copy, elsewhere / "two.xml", Packing::SelfContained);
  const std::string text = contents(elsewhere / "two.xml");
  CHECK(text == contents(elsewhere / "one.xml"));
  for (const char* kept : {"first", "shared", "the town", "the brook", "the better one"})
    CHECK(has(text, "<!-- " + std::string(kept) + " -->"));
}

TEST_CASE("saved in another folder, a scenario still finds its board and sheets") {
  Sample sample;
  const Scenario scenario = sample.load();
  save_scenario(scenario, sample.folder.write("mine/copy.xml", ""), Packing::AsWritten);
  const Scenario copy = sample.reload("mine/copy.xml");
  CHECK(copy.board_file == "../boards/b.xml");
  CHECK(inlined(copy) == inlined(scenario));
}

TEST_CASE("through a link, a scenario's files are found beside the scenario itself") {
  Sample sample;
  const Scenario scenario = sample.load();
  std::filesystem::create_symlink("../s.xml", sample.folder / "boards/link.xml");
  CHECK(sample.reload("boards/link.xml") == scenario);
  save_scenario(scenario, sample.folder / "boards/link.xml", Packing::AsWritten);
  CHECK(contents(sample.folder / "s.xml") == sample.scenario);
}

TEST_CASE("other ways to type the same thing") {
  const auto [from, to] = GENERATE(table<std::string, std::string>({
      {"rules=\"skirmish\"", "rules=' Skirmish'"},
      {"counter=\"a1\" side=\"red\" hex=\"0101\"", "counter='A1 ' side='RED' hex=' 0101 '"},
      {"facing=\"se\" tired=\"yes\"", "facing='SE' tired='Yes'"},
      {"off-map", "Off-Map"},
      {"kind=\"trench\"", "kind='Trench'"},
      {"column=\"low\" row=\"1\" result=\"K\"", "column='Low' row='1' result='k'"},
      {"#b8452f", "B8452F"},
      {"1954-03-13 17:30", "1954/3/13T17:30:00"},
      {"05:45", "5:45"},
      {"boards/b.xml", "boards\\b.xml"},
      {"from=\"0101\" to=\"0403\"", "from='0401' to='0103'"},
      {"<p>One.</p>\n    <p>Two.</p>", "One.\n  \n Two."},
      {"In a line.", "\n In  a\n line.\n"},
  }));
  CAPTURE(to);
  Sample sample;
  const Scenario clean = sample.load();
  sample.scenario = replaced(sample.scenario, from, to);
  CHECK(inlined(sample.load()) == inlined(clean));
}

TEST_CASE("an edited sheet keeps its formations and gives back the edited counters") {
  Sample sample;
  Scenario scenario = inlined(sample.load());
  std::vector<Counter>& counters = scenario.sheets[0].counters;
  counters[0].fields.erase("close");
  counters[1].reduced.clear();
  counters[2].formation = "Second";
  counters.insert(counters.begin() + 2,
                  Counter{.id = "new", .formation = "First", .fields = {{"fire", "1"}}});
  save_scenario(scenario, sample.folder / "edited.xml", Packing::AsWritten);
  CHECK(sample.reload("edited.xml") == scenario);
  CHECK(has(sheet_text(scenario.sheets[0]),
            R"(<formation name="First" size="company" colour="#d9826b" steps="2" fire="6">)"));
}

TEST_CASE("users' text stays text") {
  Sample sample;
  const Scenario clean = inlined(sample.load());
  REQUIRE(rc::check([&] {
    Scenario s = clean;
    for (std::string* name :
         {&s.title, &s.sides[Side::First].id, &s.sheets[0].counters[0].label, &s.markers[0].name,
          &s.sheets[0].counters[3].formation, &s.board.labels[0].text, &s.board.terrain_kinds[2].id})
      *name = '[' + any_awkward_text() + ']';
    s.briefing = "<p>&amp; ]]> <!--\n\n" + std::string(300, 'x') + " y";
    s.objectives[0].points = {{any_between(0, 2), any_between(0, 2)}};
    s.objectives[0].points_a_turn = {{any_between(0, 2), any_between(0, 2)}};
    save_scenario(s, sample.folder / "any.xml", Packing::SelfContained);
    RC_ASSERT(sample.reload("any.xml") == s);
  }));
}
