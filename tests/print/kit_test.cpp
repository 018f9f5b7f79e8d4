#include "print/kit.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <set>

#include "print/chapters.hpp"
#include "print/counter_sheets.hpp"
#include "print/flow.hpp"
#include "print/lookalikes.hpp"
#include "print/map_plan.hpp"
#include "print/rows.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;
using namespace setpiece::print;

namespace {

Scenario shipped(const std::string& name) {
  Faults faults;
  return load_scenario(test::source_dir() / "maps" / (name + ".xml"), catalogue(), faults);
}

const RuleSet& rules_of(const Scenario& scenario) {
  return *find_rules(catalogue(), scenario.rules);
}

bool near(double a, double b) {
  return std::abs(a - b) < 1e-6;
}

std::string output_of(const std::string& command) {
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), pclose);
  std::string text;
  for (int letter = 0; (letter = std::fgetc(pipe.get())) != EOF;) text += static_cast<char>(letter);
  return text;
}

bool has_poppler() {
  return !output_of("command -v pdftotext").empty();
}

/// Without spaces or line ends, so that wrapping makes no difference.
std::string squeezed(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

std::vector<std::string> page_texts(const std::filesystem::path& file) {
  std::istringstream all(squeezed(output_of(fmt::format("pdftotext -raw -enc UTF-8 '{}' -", file.string()))));
  std::vector<std::string> pages;
  for (std::string page; std::getline(all, page, '\f');) pages.push_back(page);
  return pages;
}

bool has(const std::string& text, const std::string& words) {
  return text.find(squeezed(words)) != std::string::npos;
}

/// The left edge of a word on a page, in points.
double left_of(const std::string& boxes, const std::string& word) {
  const std::size_t at = boxes.find(">" + word + "<");
  REQUIRE(at != std::string::npos);
  return std::stod(boxes.substr(boxes.rfind("xMin=\"", at) + 6));
}

void check_cover(const Scenario& scenario, const MapPlan& plan) {
  const Grid& grid = scenario.board.grid();
  int uncovered = 0;
  paint::for_each_in(scenario.play_area(), [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    for (const Point corner : grid.corners(hex)) {
      const auto holds = [&](const MapPage& page) {
        return paint::grown(page.kept, 1e-6).contains(corner * plan.scale);
      };
      if (std::ranges::none_of(plan.pages, holds)) ++uncovered;
    }
  });
  CHECK(uncovered == 0);
  for (const MapPage& page : plan.pages) {
    CHECK(page.shown.width() <= plan.paper.x - 20 * mm);
    CHECK(page.shown.height() <= plan.paper.y - 30 * mm);
    if (const MapPage* right = plan.find({page.place.column + 1, page.place.row})) {
      CHECK(near(page.shown.max.x - right->shown.min.x, 10 * mm));
      CHECK(near(page.kept.max.x, right->kept.min.x));
    }
    if (const MapPage* below = plan.find({page.place.column, page.place.row + 1})) {
      CHECK(near(page.shown.max.y - below->shown.min.y, 10 * mm));
      CHECK(near(page.kept.max.y, below->kept.min.y));
    }
  }
}

void check_sheet(const CounterPage& sheet, Point paper) {
  double foot = 0;
  for (const Strip& strip : sheet) {
    CHECK(strip.squares.front().min.y - bleed > foot);
    foot = strip.squares.front().max.y + bleed;
    for (const Box square : strip.squares) {
      const Box back = behind(square, paper);
      const bool coincide = near(square.min.x, paper.x - back.max.x) &&
                            near(square.max.x, paper.x - back.min.x) && near(square.min.y, back.min.y);
      CHECK((coincide && near(square.width(), 16 * mm) && near(square.height(), 16 * mm) &&
             paint::encloses(paint::grown({{}, paper}, -12 * mm), square)));
    }
  }
}

std::multiset<CounterFace> faces_on(const CounterPage& sheet) {
  std::multiset<CounterFace> faces;
  for (const Strip& strip : sheet)
    for (const Chit& chit : strip.chits)
      for (const ChitSide& side : {chit.front, chit.back})
        if (const auto* face = std::get_if<CounterFace>(&side)) faces.insert(*face);
  return faces;
}

}  // namespace

TEST_CASE("The map's pages cover every hex at true scale, and overlap by a centimetre") {
  for (const char* name : {"beatrice", "dien-bien-phu", "quatre-bras"}) {
    const Scenario scenario = shipped(name);
    const Grid& grid = scenario.board.grid();
    for (const KitOptions options : {KitOptions{Paper::A4, 22}, {Paper::Letter, 25.4}, {Paper::Letter, 10}}) {
      CAPTURE(name, options.hex_mm);
      const MapPlan plan = plan_map(scenario, options);
      const Point step = grid.centre(grid.neighbour({2, 2}, Direction{1})) - grid.centre({2, 2});
      CHECK(near(paint::length(step) * plan.scale, options.hex_mm / 25.4 * 72));
      CHECK(measure(scenario, options).map_pages == std::ssize(plan.pages));
      check_cover(scenario, plan);
    }
  }
}

TEST_CASE("The paper is turned if that saves pages, and pages with no board are left out") {
  // 13 columns of 22 mm hexes are 254 mm wide, and 7 rows are 165 mm high.
  const MapPlan wide = plan_map({.board = Board({13, 7})}, {});
  CHECK(wide.count == 1);
  CHECK(wide.paper.x > wide.paper.y);
  const MapPlan tall = plan_map({.board = Board({8, 10})}, {});
  CHECK(tall.count == 1);
  CHECK(tall.paper.x < tall.paper.y);

  Scenario corners{.board = Board({40, 40})};
  paint::for_each_in(corners.play_area(), [&](Hex hex) {
    if (hex != Hex{0, 0} && hex != Hex{39, 39}) corners.board.set_terrain(hex, off_map);
  });
  const MapPlan plan = plan_map(corners, {});
  REQUIRE(plan.count == 2);
  CHECK(plan.pages.front().name() == "A1");
  CHECK(MapPage{{11, 26}}.name() == "AA12");
  check_cover(corners, plan);
}

TEST_CASE("A kit that cannot be printed is refused with advice, and nothing is written") {
  const test::Scratch folder;
  Scenario scenario = shipped("beatrice");
  const RuleSet& rules = rules_of(scenario);
  CHECK_THROWS_WITH(write_kit(scenario, rules, {.hex_mm = 5}, folder / "kit.pdf"),
                    "a printed hex must be from 10 to 60 mm across");
  scenario.window.reset();
  scenario.board = Board({2000, 2000});
  std::string message;
  try {
    write_kit(scenario, rules, {}, folder / "kit.pdf");
  } catch (const BadInput& refusal) {
    message = refusal.what();
  }
  CHECK(has(squeezed(message), "at most 200; choose smaller hexes"));
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("Every unit has its counters, and their backs lie behind their fronts") {
  for (const auto& scenario : test::shipped_battles()) {
    CAPTURE(scenario->title);
    const KitOptions options{scenario->units.size() % 2 == 0 ? Paper::A4 : Paper::Letter};
    const Battle battle(*scenario, rules_of(*scenario), options);
    std::multiset<CounterFace> printed;
    for (const CounterPage& sheet : lay_out_chits(all_chits(battle), options)) {
      check_sheet(sheet, paper_size(options.paper));
      printed.merge(faces_on(sheet));
    }
    int missing = 0;
    const auto take = [&](const auto& matches) {
      const auto found = std::ranges::find_if(printed, matches);
      if (found == printed.end()) {
        ++missing;
      } else {
        printed.erase(found);
      }
    };
    for (const Counter* counter : battle.counters) {
      for (int steps = 1; steps <= counter->steps; ++steps) {
        if (battle.losses == Losses::Removed) {
          take([&](const CounterFace& face) { return face.label == counter->label; });
        } else if (battle.losses == Losses::Flipped || steps == 1 || steps == counter->steps) {
          take([wanted = battle.rules.face(*counter, steps)](const CounterFace& face) {
            return face == wanted;
          });
        }
      }
    }
    CHECK(missing == 0);
  }
}

TEST_CASE("The markers that a rulebook lists are on the sheets") {
  const std::map<std::string, std::string> wanted{{"beatrice", "Disorganised"},
                                                  {"celaya", "Pinned"},
                                                  {"quifangondo", "Casualties"},
                                                  {"quatre-bras", "Square"},
                                                  {"hacienda", "Shock"}};
  for (const auto& [name, caption] : wanted) {
    const Scenario scenario = shipped(name);
    std::set<std::string> captions;
    for (const ChitGroup& group : all_chits(Battle(scenario, rules_of(scenario), {})))
      for (const Chit& chit : group.chits)
        if (const auto* sign = std::get_if<Sign>(&chit.front)) captions.insert(sign->caption);
    CHECK(captions.contains(caption));
    CHECK(captions.contains("Victory points"));
  }
}

TEST_CASE("Text wraps within its room, and loses nothing") {
  const std::string text = "Điện Biên Phủ, Ciudad Juárez and " + std::string(90, 'W') + " at last";
  std::string kept;
  for (const TextLine& line : wrap(roman(text), body_style, 80)) {
    CHECK(line.width <= 80.001);
    for (const TextLine::Run& run : line.runs) kept += run.text;
  }
  CHECK(squeezed(kept) == squeezed(text));
  CHECK(cleaned("a\xff\tb") == "a\uFFFD b");
}

TEST_CASE("A long table repeats its head on every page, and a long row goes on overleaf") {
  if (!has_poppler()) return;
  Listing list{.head = {"Heading", "Other"}};
  for (int row = 0; row < 120; ++row) list.add({{roman(fmt::format("row{}.", row))}, {roman("x")}});
  list.add({{roman("long")}, {roman(std::string(20000, 'z'))}});
  Flow flow(Paper::Letter);
  flow.table(list);
  const test::Scratch folder;
  const std::vector<std::string> pages = page_texts(folder.write("table.pdf", pdf_of(flow.take(), "A list")));
  CHECK(pages.size() > 3);
  for (const std::string& page : pages) CHECK(has(page, "Heading Other"));
  const std::string all = fmt::format("{}", fmt::join(pages, ""));
  for (int row = 0; row < 120; ++row) CHECK(has(all, fmt::format("row{}.", row)));
  CHECK(std::ranges::count(all, 'z') == 20000);
}

TEST_CASE("Kinds of terrain that look alike get letters") {
  Scenario scenario = shipped("quatre-bras");
  // Open ground, corn, woods, hamlet, stone farm, pond.
  CHECK(terrain_letters(scenario) == std::vector<std::string>{"", "", "", "H", "S", ""});
  std::vector<TerrainKind>& kinds = scenario.board.terrain_kinds;
  kinds[5].pattern = kinds[0].pattern;
  kinds[5].colour = kinds[0].colour;
  kinds[4].colour = rgb(0x804030);
  CHECK(terrain_letters(scenario) == std::vector<std::string>{"", "", "", "", "", "P"});
}

TEST_CASE("Values are put in words, in the order of the rules") {
  const FieldList known{Field::number("fire", 0, 0, 9, "The most dice"),
                        Field::number("barrage-dice", 0, 0, 99, "Dice to spend"),
                        Field::choice("arm", {"foot", "armoured-mg"}, "How it fights"),
                        Field::toggle("choose", false, "It may choose")};
  const Fields given{{"arm", "armoured-mg"}, {"barrage-dice", "18"}, {"choose", "yes"}, {"fire", "6"}};
  CHECK(fields_text(known, given) == "fire 6, barrage dice 18, arm: armoured MG, choose");
  CHECK(markdown::plain(fields_explained(known, given)) ==
        "The most dice: 6.\nBarrage dice: 18 (dice to spend).\nArm: armoured MG.\nIt may choose.");
  CHECK(spoken("bl-rifled-musket") == "Breech-loading rifled musket");
}

TEST_CASE("A heading and its words stay with their table") {
  Listing list{.head = {"Heading"}};
  for (int row = 0; row < 6; ++row) list.add({{roman("row")}});
  for (double filled = 600; filled < 750; filled += 10) {
    Flow flow(Paper::A4);
    flow.figure({{10, filled}, [](Pen&) {}});
    flow.heading(2, "Army");
    flow.introduce(roman("About it."), {}, list);
    flow.table(list);
    CHECK(flow.take().back().bookmarks.size() == 1);
  }
}

TEST_CASE("A kit of each rule set has every unit, table cell and hex number as text") {
  if (!has_poppler()) return;
  const test::Scratch folder;
  for (const char* name : {"beatrice", "celaya", "quifangondo", "quatre-bras", "hacienda"}) {
    CAPTURE(name);
    const Scenario scenario = shipped(name);
    const RuleSet& rules = rules_of(scenario);
    const int count = write_kit(scenario, rules, {Paper::Letter, 14}, folder / "kit.pdf");
    const std::vector<std::string> pages = page_texts(folder / "kit.pdf");
    CHECK(std::ssize(pages) == count);
    const std::string all = fmt::format("{}", fmt::join(pages, ""));
    for (const Counter* counter : scenario.unit_counters()) CHECK(has(all, counter->name));
    for (const Table& table : rules.schema.tables)
      for (const auto& row : scenario.overridden(table).cells)
        CHECK(has(all, fmt::format("{}", fmt::join(row, ""))));
    CHECK(has(all, scenario.board.grid().label(scenario.play_area().last)));
    // Counting from 0, a leaf's front is even.
    const auto front =
        std::ranges::find_if(pages, [](const auto& page) { return has(page, "sheet 1, front"); });
    REQUIRE(front != pages.end());
    CHECK((front - pages.begin()) % 2 == 0);
    CHECK(has(front[1], "sheet 1, back"));
    CHECK(has(pages.front(), fmt::format("The counters {}", front - pages.begin() + 1)));
  }
}

TEST_CASE("The file is true to scale, credits its map, marks changed cells, and is the same each time") {
  if (!has_poppler()) return;
  const test::Scratch folder;
  Scenario scenario = shipped("beatrice");
  CHECK(has(squeezed(scenario.board.notes), "Map data: Nam Yum © OpenStreetMap contributors"));
  scenario.board.notes = "Map data: © Nguyễn Ibáñez";
  // A height beside a hex's number would move it.
  paint::for_each_in({{27, 13}, {33, 13}}, [&](Hex hex) { scenario.board.set_height(hex, 0); });
  scenario.cells.push_back({"fire", "12", "1", "3D"});
  const KitOptions options{Paper::A4, 19};
  const int count = write_kit(scenario, rules_of(scenario), options, folder / "a.pdf");
  write_kit(scenario, rules_of(scenario), options, folder / "b.pdf");
  CHECK((test::contents(folder / "a.pdf") == test::contents(folder / "b.pdf")));

  const std::vector<std::string> pages = page_texts(folder / "a.pdf");
  const int first_map = count - measure(scenario, options).map_pages;
  for (int page = first_map; page < count; ++page) CHECK(has(pages.at(page), "Map data: © Nguyễn Ibáñez"));
  CHECK(has(fmt::format("{}", fmt::join(pages, "")), "3D usually 1D*"));
  CHECK(has(pages.front(), "Béatrice"));
  const auto tables = std::ranges::find_if(pages, [](const auto& page) { return has(page, "3D usually"); });
  REQUIRE(tables != pages.end());
  for (const char* words :
       {"Die <1 1 2", "T: one unit checks morale", "Die 1-2 2-3", "BT: one unit of each side"})
    CHECK(has(*tables, words));

  // Six columns of flat-topped hexes are 3√3 times a hex's width across.
  const std::string boxes = output_of(
      fmt::format("pdftotext -bbox -f {0} -l {0} '{1}' -", first_map + 1, (folder / "a.pdf").string()));
  CHECK(std::abs((left_of(boxes, "3414") - left_of(boxes, "2814")) / mm - 3 * std::sqrt(3.0) * 19) < 0.02);
}
