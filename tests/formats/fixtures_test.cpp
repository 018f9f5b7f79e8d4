// The files under fixtures/ are as users have them. They are never regenerated: a new version gets a new
// folder. frozen_test.py pins their bytes, and opens those that only setpiece-cli reads.
#include <fmt/format.h>

#include <set>

#include "ai/player.hpp"
#include "formats/board_xml.hpp"
#include "formats/prose.hpp"
#include "formats/save_file.hpp"
#include "formats/scenario_file.hpp"
#include "formats/scenario_xml.hpp"
#include "formats/settings.hpp"
#include "formats/sheet_xml.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/source_dir.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;
using formats::Standing;

namespace {

constexpr std::string_view nothing;

std::filesystem::path fixture(const std::string& name) {
  return source_dir() / "tests/formats/fixtures/v1" / name;
}

Scenario frozen_scenario(const std::string& name) {
  Faults faults;
  Scenario scenario = load_scenario(fixture(name), catalogue(), faults);
  CHECK(listed(faults).empty());
  return scenario;
}

MatchRecord frozen_save(const std::string& name) {
  Faults faults;
  auto record = std::get<MatchRecord>(load_battle(fixture(name), catalogue(), faults));
  CHECK(listed(faults).empty());
  return record;
}

/// The first thing in `frozen` that `again` lacks, or nothing. A later program may write more.
std::string lost(const xml::Element& frozen, const xml::Element& again) {
  const auto whole = [&](const xml::Attribute& each) {
    return std::ranges::count(again.attributes, each) == 1;
  };
  if (frozen.name != again.name || frozen.comments != again.comments ||
      !std::ranges::all_of(frozen.attributes, whole) ||
      formats::one_line(frozen.text) != formats::one_line(again.text))
    return fmt::format("<{}> on line {}", frozen.name, frozen.origin.line);
  auto next = again.children.begin();
  for (const xml::Element& child : frozen.children) {
    next = std::ranges::find(next, again.children.end(), child.name, &xml::Element::name);
    if (next == again.children.end()) return lost(child, {});
    if (std::string inner = lost(child, *next++); !inner.empty()) return inner;
  }
  return "";
}

std::string lost_from(const std::string& name, const xml::Element& again) {
  return lost(xml::load(fixture(name)), again);
}

void play_out(Match& match) {
  for (const Side side : both_sides)
    if (match.seat(side).player == human_player) match.seat(side).player = "regular";
  for (int steps = 0; steps < 100000 && !std::holds_alternative<Outcome>(match.pending()); ++steps)
    ai::play_step(match, 1);
  CHECK(std::holds_alternative<Outcome>(match.pending()));
}

/// What each side sees at the end of a journal, for which no rules are run.
PerSide<Scene> watched(const MatchRecord& record) {
  PerSide<Scene> scenes;
  for (const Entry& entry : record.journal)
    for (const Side side : both_sides) entry.changes[side].apply(scenes[side]);
  return scenes;
}

/// The next revision of these rules, in which each number or result has moved down a row of its table.
RuleSet with_changed_tables(RuleSet rules) {
  std::vector<CellOverride> cells;
  for (const Table& table : rules.schema.tables) {
    const std::size_t rows = table.rows.size();
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string& above = table.cells[(row + rows - 1) % rows][column];
        if (above != "-" && table.cells[row][column] != "-")
          cells.push_back({table.id, table.columns[column], table.rows[row], above});
      }
    }
  }
  ++rules.revision;
  rules.start = [start = rules.start, cells](const std::shared_ptr<const Scenario>& scenario,
                                             Events& events) {
    Scenario changed = *scenario;
    changed.cells = cells;
    return start(std::make_shared<const Scenario>(std::move(changed)), events);
  };
  return rules;
}

void gather_names(const xml::Element& element, std::set<std::string>& names) {
  names.insert(element.name);
  if (element.name == "scenario" || element.name == "state") return;
  for (const xml::Element& child : element.children) gather_names(child, names);
}

const std::vector<std::string>& save_names() {
  static const std::vector<std::string> names{"saves/siege.xml",  "saves/corps.xml",    "saves/platoon.xml",
                                              "saves/mexico.xml", "saves/bush-war.xml", "ford-save.xml"};
  return names;
}

}  // namespace

TEST_CASE("a scenario, a board and a counter sheet of version 1 open whole") {
  const auto [folder, name] =
      GENERATE(table<std::string, std::string>({{"outpost/", "outpost.xml"}, {"farm/", "farm.xml"}}));
  const Scenario scenario = frozen_scenario(folder + name);
  CHECK(lost_from(folder + name, formats::write_scenario(scenario, Standing::Root, fixture(folder))) ==
        nothing);
  CHECK(lost_from(folder + "counters.xml", formats::write_sheet(scenario.sheets.at(0), Standing::Root)) ==
        nothing);
  if (!scenario.board_file.empty())
    CHECK(lost_from(folder + "board.xml", formats::write_board(scenario.board, Standing::Root)) == nothing);
}

TEST_CASE("the frozen scenarios mean what they say") {
  const Scenario ford = frozen_scenario("ford.xml");
  CHECK(ford.board.kind({4, 3}).name == "Village");
  CHECK(ford.board.height({5, 2}) == 2);
  CHECK(ford.history.episodes.at(0).dispositions.at(2).hexes == std::vector<Hex>{{0, 1}, {3, 2}, {5, 2}});
  CHECK(ford.unit_counters().at(1)->fields == Fields{{"fire", "6"}, {"close", "8"}});

  const Scenario outpost = frozen_scenario("outpost/outpost.xml");
  CHECK(outpost.title == "The Outpost at Nà Lơi");
  CHECK(outpost.units.at(4).hex == Hex{4, 2});  // Its labels give the row first, and count from 0.
  CHECK(outpost.board.height({7, 4}) == 11);
  CHECK_FALSE(outpost.board.contains({7, 0}));
  CHECK(outpost.objectives.at(1).points == PerSide<int>{{3, 0}});
  CHECK(outpost.events.at(2).when.steps == 4);
  CHECK(outpost.history.victor == Side::First);
  CHECK(outpost.history.tolls.at(0).men_a_step == 60);

  const ArmyList rebels = frozen_scenario("farm/farm.xml").sheets.at(0).lists.at(0);
  CHECK(rebels.entries.at(0).counters == std::vector<std::string>{"chief", "troop", "troop"});
  CHECK(rebels.entries.at(3).fields == Fields{{"list", "3"}, {"most", "1"}});
}

TEST_CASE("settings of version 1 open whole, and newer ones say so") {
  Faults faults;
  const Settings settings = Settings::load(fixture("settings.xml"), faults);
  CHECK(listed(faults).empty());
  CHECK(settings.speed == Speed::Fast);
  CHECK(settings.scale == 125);
  CHECK(settings.routine == Routine::Always);
  CHECK(settings.answers.at("platoon").at("overwatch") == "never");
  const Scratch folder;
  settings.save(folder / "s.xml");
  CHECK(lost_from("settings.xml", xml::load(folder / "s.xml")) == nothing);
  CHECK(Settings::load(folder.write("s.xml", "<settings version='99' scale='200'/>"), faults) == Settings{});
  CHECK(has(listed(faults), "from a newer Setpiece"));
}

TEST_CASE("a save of version 1 opens whole, resumes in mid-combat and plays to the end") {
  const std::string name = GENERATE(from_range(save_names()));
  CAPTURE(name);
  const MatchRecord record = frozen_save(name);
  CHECK(lost_from(name, write_save(record)) == nothing);
  Match match(*find_rules(catalogue(), record.scenario->rules), record);
  CHECK(lost(record.state, match.snapshot()) == nothing);
  CHECK_FALSE(std::holds_alternative<Outcome>(match.pending()));
  play_out(match);
}

TEST_CASE("between them the frozen saves use every rule set, and every element of a save") {
  std::set<std::string> rules;
  std::set<std::string> names;
  for (const std::string& name : save_names()) {
    rules.insert(frozen_save(name).scenario->rules);
    gather_names(xml::load(fixture(name)), names);
  }
  CHECK(rules == std::set<std::string>{"siege", "corps", "platoon", "mexico", "bush-war"});
  CHECK(fmt::format("{}", fmt::join(names, " ")) ==
        "act answer arrow badge bookmark counter dial dice die die-modifier first-tally fought heading "
        "intent journal "
        "line lost marker markers moved note odds opening order part phase plan pool roll save scenario "
        "script seat "
        "second-tally seen share shift situation special state story strategy thrown track working");
}

TEST_CASE("the frozen saves mean what they say") {
  const MatchRecord ford = frozen_save("ford-save.xml");
  const Scene scene = all_seeing(watched(ford), Side::First);
  REQUIRE(scene.find(Handle{2}) != nullptr);
  CHECK(scene.find(Handle{2})->face.label == "9/13 DBLE");
  CHECK(scene.situation.target == Hex{5, 2});

  const MatchRecord siege = frozen_save("saves/siege.xml");
  CHECK(siege.typed_dice);
  CHECK(siege.dice == Rng{21, Stream::Dice, 3});
  CHECK(siege.seats[Side::First].orders == std::vector<Order>{{Handle{0}, Stance::Attack, {4, 2}}});
  CHECK(siege.bookmarks == std::vector<Bookmark>{{1, ""}, {26, "Before the clash"}});
  // Only its owner knows the reserve, which is the eighth unit.
  CHECK(watched(siege)[Side::First].find(Handle{7}) != nullptr);
  CHECK(watched(siege)[Side::Second].find(Handle{7}) == nullptr);

  const MatchRecord corps = frozen_save("saves/corps.xml");
  CHECK(corps.curtain);
  CHECK(corps.seats[Side::Second].answers == Fields{{"initiative", "second"}, {"square", "ask"}});

  const Seat expert = frozen_save("saves/mexico.xml").seats[Side::First];
  CHECK(expert.effort == 2);
  CHECK(expert.mind.strategy == Strategy{1, {{Handle::None, Stance::Attack, {4, 2}}}});
  CHECK(watched(frozen_save("saves/platoon.xml"))[Side::First].situation.tray.size() == 5);
  CHECK(frozen_save("saves/bush-war.xml").journal.size() == 37);
}

TEST_CASE("each frozen save waits for the roll or the decision at which it stopped") {
  const auto [name, side, rolls] =
      GENERATE(table<std::string, Side, bool>({{"siege", Side::Second, true},
                                               {"corps", Side::First, true},
                                               {"platoon", Side::Second, true},
                                               {"mexico", Side::First, false},
                                               {"bush-war", Side::Second, true}}));
  CAPTURE(name);
  const Pending pending =
      Match(*find_rules(catalogue(), name), frozen_save("saves/" + name + ".xml")).pending();
  REQUIRE(std::holds_alternative<Chance>(pending) == rolls);
  CHECK((rolls ? std::get<Chance>(pending).side : std::get<Decide>(pending).side) == side);
}

TEST_CASE("after a table has changed, a save is resumed and watched, but not verified") {
  const std::string name = GENERATE(from_range(save_names().begin(), save_names().end() - 1));
  CAPTURE(name);
  const MatchRecord record = frozen_save(name);
  const RuleSet& today = *find_rules(catalogue(), record.scenario->rules);
  const RuleSet later = with_changed_tables(today);
  CHECK(has(refusal([&] { verify(later, record); }),
            fmt::format("not played wholly under revision {} of the {} rules, so it cannot be verified; it "
                        "can still be resumed",
                        later.revision, later.id)));

  Match match(later, record);
  CHECK(lost(record.state, match.snapshot()) == nothing);
  play_out(match);
  Match unchanged(today, record);
  play_out(unchanged);
  const bool tables_tell = match.journal() != unchanged.journal();
  CHECK(tables_tell);

  Faults faults;
  const MatchRecord again =
      read_save(xml::parse(xml::to_string(write_save(match.record())), "g.xml"), {&later}, faults);
  CHECK(again.revision == 0);
  REQUIRE(again.journal.size() > record.journal.size());
  CHECK(std::equal(record.journal.begin(), record.journal.end(), again.journal.begin()));
  const bool ends_as_played = watched(again) == match.scenes();
  CHECK(ends_as_played);
}

TEST_CASE("the examples in the manual make a sound scenario") {
  const std::string manual = contents(source_dir() / "docs/formats.md");
  const Scratch folder;
  for (const std::string name : {"ford.xml", "ford-board.xml", "ford-counters.xml"}) {
    const std::size_t start = manual.find("<?xml", manual.find('`' + name + "`:"));
    folder.write(name, manual.substr(start, manual.find("```", start) - start));
  }
  Faults faults;
  CHECK(load_scenario(folder / "ford.xml", catalogue(), faults).units.size() == 3);
  CHECK(listed(faults).empty());
}
