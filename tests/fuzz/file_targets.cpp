// Scenarios, drafts, boards, counter sheets and saves.
#include <algorithm>
#include <map>

#include "ai/player.hpp"
#include "client/play/summary.hpp"
#include "client/play/timeline.hpp"
#include "editor/document/checks.hpp"
#include "editor/document/scene.hpp"
#include "formats/board_xml.hpp"
#include "formats/save_file.hpp"
#include "formats/scenario_xml.hpp"
#include "formats/sheet_xml.hpp"
#include "rules/catalogue.hpp"
#include "target.hpp"

namespace setpiece::fuzz {
namespace {

using formats::Standing;

/// Named from the desk, so that the files it names are looked for there.
xml::Element parsed(std::string_view input) {
  return xml::parse(input, desk() / "input.xml");
}

Texts scenario_seeds() {
  Texts seeds{text_of(ford())};
  for (const RuleSet* rules : catalogue()) seeds.push_back(text_of(small_battle(*rules)));
  return seeds;
}

void take_scenario(std::string_view input) {
  Faults faults;
  const auto battle = read_battle(parsed(input), catalogue(), faults);
  if (const auto* scenario = std::get_if<Scenario>(&battle)) use(*scenario, input);
}

Scenario draft_of(std::string_view input) {
  Faults faults;
  return formats::collecting(
      faults, [&](Faults& found) { return formats::read_draft(parsed(input), catalogue(), found); });
}

void take_draft(std::string_view input) {
  const Scenario draft = draft_of(input);
  if (!is_small(draft)) return;
  unrefused("a draft cannot be worked on", [&] {
    static_cast<void>(editor::check(draft, rules_of(draft)));
    const Scene scene = editor::design_scene(draft, rules_of(draft));
    if (by_lot(input, 8)) draw(draft, scene);
    const std::string written = text_of(draft);
    const Scenario again = draft_of(written);
    if (again != draft) expect(text_of(again) == written, "a draft is read back otherwise");
  });
}

// A board names no rules, so here its title does.
Texts board_seeds() {
  Texts seeds{shipped("tests/formats/fixtures/v1/ford-board.xml")};
  for (const RuleSet* rules : catalogue()) {
    xml::Element board = formats::write_board(small_battle(*rules).board, Standing::Root);
    seeds.push_back(xml::to_string(board.set("title", rules->id)));
  }
  return seeds;
}

const RuleSet& rules_named(const xml::Element& root, std::string_view attribute) {
  const std::string* id = root.find(attribute);
  const RuleSet* rules = id != nullptr ? find_rules(catalogue(), *id) : nullptr;
  return rules != nullptr ? *rules : *catalogue().front();
}

Board board_of(const xml::Element& root, const Schema& schema) {
  Faults faults;
  return formats::collecting(faults, [&](Faults& found) {
    xml::Reader reader(root, found);
    Board board = formats::read_board(reader, Standing::Root, schema);
    validate(board, schema, found);
    return board;
  });
}

void take_board(std::string_view input) {
  const xml::Element root = parsed(input);
  const Schema& schema = rules_named(root, "title").schema;
  const Scenario ground{.board = board_of(root, schema)};
  if (!is_small(ground)) return;
  unrefused("a board cannot be read back", [&] {
    const std::string written = xml::to_string(formats::write_board(ground.board, Standing::Root));
    expect(board_of(parsed(written), schema) == ground.board, "a board is read back otherwise");
  });
  if (by_lot(input, 4)) draw(ground, {});
}

Texts sheet_seeds() {
  Texts seeds{shipped("tests/formats/fixtures/v1/ford-counters.xml"), shipped("counters/mexico-lists.xml")};
  for (const RuleSet* rules : catalogue()) {
    xml::Element sheet = formats::write_sheet(small_battle(*rules).sheets.front(), Standing::Root);
    seeds.push_back(xml::to_string(sheet.set("rules", rules->id)));
  }
  return seeds;
}

CounterSheet sheet_of(const xml::Element& root, const Schema& schema) {
  Faults faults;
  return formats::collecting(faults, [&](Faults& found) {
    xml::Reader reader(root, found);
    return formats::read_sheet(reader, Standing::Root, schema);
  });
}

/// It takes the place of a small battle's own sheet or, if it has army lists, the sides choose from them.
void take_sheet(std::string_view input) {
  const xml::Element root = parsed(input);
  const RuleSet& rules = rules_named(root, "rules");
  const CounterSheet sheet = sheet_of(root, rules.schema);
  for (const Counter& counter : sheet.counters) static_cast<void>(rules.face(counter, 1));
  static std::map<const RuleSet*, Scenario> battles;
  if (!battles.contains(&rules)) battles.emplace(&rules, small_battle(rules));
  Scenario scenario = battles.at(&rules);
  scenario.sheets = {sheet};
  std::erase_if(scenario.units, [&](const Placement& unit) {
    return std::ranges::count(sheet.counters, unit.counter, &Counter::id) == 0;
  });
  if (!sheet.lists.empty())
    for (const Side side : both_sides)
      scenario.sides[side].fields = {
          {"choose", "yes"}, {"army", side == Side::First ? sheet.lists.front().id : sheet.lists.back().id}};
  Faults faults;
  validate(scenario, rules.schema, faults);
  if (!faults.has_errors() && rules.check) rules.check(scenario, faults);
  faults.throw_if_errors();
  use(scenario, input);
}

Texts save_seeds() {
  Texts seeds{shipped("tests/formats/fixtures/v1/ford-save.xml")};
  for (const RuleSet* rules : catalogue()) {
    // Only the last few steps before the first roll on a table are in its journal, which keeps it short.
    Match match(*rules, std::make_shared<const Scenario>(small_battle(*rules)), 1, Match::Journal::None);
    for (const Side side : both_sides) match.seat(side).player = "regular";
    while (!std::holds_alternative<Outcome>(match.pending()) && !match.view(Side::First).preview())
      ai::play_step(match, 1);
    MatchRecord record = match.record();
    record.journal.emplace_back();
    for (const Side side : both_sides)
      record.journal.back().changes[side] = SceneChange::between({}, match.view(side).present());
    Match kept(*rules, std::move(record));
    play_on(kept, 4);
    kept.bookmarks().push_back({2, "The first shot"});
    seeds.push_back(xml::to_string(write_save(kept.record())));
  }
  return seeds;
}

void watch(const Match& match, std::string_view input) {
  const std::vector<Entry>& journal = match.journal();
  static_cast<void>(luck(journal));
  if (journal.empty()) return;
  for (const Side side : both_sides) {
    const client::Timeline timeline(journal, side);
    static_cast<void>(timeline.turn_at(timeline.moment_at(timeline.place_of(journal.size()) / 2)));
    static_cast<void>(client::summarise(*match.scenario(), side, {}, journal));
  }
  Scene scene;
  for (const Entry& entry : journal) entry.changes[Side::First].apply(scene);
  if (by_lot(input, 4)) draw(*match.scenario(), scene);
}

void take_save(std::string_view input) {
  Faults faults;
  const MatchRecord record = read_save(parsed(input), catalogue(), faults);
  if (!is_small(*record.scenario)) return;
  const RuleSet& rules = rules_of(*record.scenario);
  Match match(rules, record);
  unrefused("a save that resumes cannot be used", [&] {
    watch(match, input);
    if (by_lot(input, 3)) {
      const MatchRecord again =
          read_save(parsed(xml::to_string(write_save(match.record()))), catalogue(), faults);
      expect(again.journal == match.journal(), "a journal is read back otherwise");
      expect(Match(rules, again).digest() == match.digest(), "a save is read back otherwise");
    }
    for (const Side side : both_sides) {
      Seat& seat = match.seat(side);
      if (!seat.orders.empty()) static_cast<void>(rules.doctrine->obey(match.view(side), seat.orders));
      // The expert keeps to the strategy in the file, and has no time to search for another.
      seat.player = seat.mind.next_review > 0 ? "expert" : "regular";
      if (seat.mind.next_review > 0) seat.mind.next_review = 2 * max_turns;
    }
    play_on(match, 4);
  });
  try {
    if (by_lot(input, 4)) static_cast<void>(verify(rules, record));
  } catch (const BadInput&) {
    // An edited save need not verify.
  }
}

}  // namespace

void add_file_targets(std::vector<Target>& targets) {
  const Texts lore{"maps", "counters", "docs/formats.md"};
  targets.push_back({"scenario", Grammar::Xml, scenario_seeds, take_scenario, lore});
  targets.push_back({"draft", Grammar::Xml, scenario_seeds, take_draft, lore});
  targets.push_back({"board", Grammar::Xml, board_seeds, take_board, {"maps/boards"}});
  targets.push_back({"counters", Grammar::Xml, sheet_seeds, take_sheet, {"counters"}});
  targets.push_back({"save", Grammar::Xml, save_seeds, take_save, {"docs/formats.md"}});
}

}  // namespace setpiece::fuzz
