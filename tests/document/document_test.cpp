#include <rapidcheck.h>

#include "document/studio.hpp"
#include "editor/document/bulk_edits.hpp"
#include "editor/document/checks.hpp"
#include "editor/document/scene.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using namespace setpiece::test;

TEST_CASE_METHOD(Studio, "an edit is a step, and a snapshot outlasts it") {
  const auto before = document.snapshot();
  paint("0404");
  CHECK(document.modified());
  CHECK(document.undo_name() == "Paint");
  CHECK(before->board.terrain({3, 3}) == TerrainId{0});
  document.undo();
  CHECK_FALSE(document.modified());
  CHECK(document.undo_name().empty());
  CHECK(document.redo_name() == "Paint");
  retitle("Another");
  CHECK(document.redo_name().empty());
}

TEST_CASE_METHOD(Studio, "an edit that changes nothing, or throws, never happened") {
  const auto before = document.snapshot();
  paint("0101");
  CHECK_THROWS_AS(document.edit("Cut", [](Scenario& s) { s.title = "Half", resize(s, {.west = -8}); }),
                  BadInput);
  CHECK(document.snapshot() == before);
  CHECK(document.undo_name().empty());
}

TEST_CASE_METHOD(Studio, "a change that only a file would show is a step too") {
  document.edit("Comment", [](Scenario& s) { s.events[0].effects[0].source.comments = {"why"}; });
  CHECK(document.modified());
  document.undo();
  document.redo();
  CHECK(has(bytes_of(document.scenario()), "<!--why-->"));
}

TEST_CASE_METHOD(Studio, "a run is one step until it ends or is saved") {
  retitle("A", "title");
  retitle("Ab", "title");
  document.end_run();
  retitle("Abc", "title");
  document.mark_saved();
  retitle("Abcd", "title");
  for (const std::string title : {"Abc", "Ab", "The Ford"}) {
    document.undo();
    CHECK(document.scenario().title == title);
    CHECK(document.modified() == (title != "Abc"));
  }
  retitle("The For", "title");
  retitle("The Ford", "title");
  CHECK(document.undo_name().empty());
}

TEST_CASE_METHOD(Studio, "a stroke is one step, and a cancelled one keeps what could be redone") {
  document.begin_stroke();
  paint("0404");
  paint("0405");
  document.end_stroke();
  document.undo();
  CHECK(document.scenario() == scenario);
  document.begin_stroke();
  paint("0704");
  CHECK(document.modified());
  document.cancel_stroke();
  CHECK_FALSE(document.modified());
  CHECK(document.undo_name().empty());
  document.redo();
  CHECK(document.scenario().board.terrain({3, 4}) == TerrainId{1});
  CHECK(document.scenario().board.terrain({6, 3}) == TerrainId{0});
}

namespace {

int any(std::size_t count) {
  return any_between(0, static_cast<int>(count) - 1);
}

/// Few enough that they are often doubled.
/// None differs from a name in the battle only by letter case, which reading would put right.
std::string any_name() {
  return std::array{"", "a1", "a2", "First", "red", "blue", "<Béa & co>"}[any(7)];
}

void any_board_edit(Scenario& s) {
  Board& board = s.board;
  const Hex hex = any_hex(board.grid());
  const auto kind = static_cast<TerrainId>(any(board.terrain_kinds.size()));
  const auto feature = static_cast<FeatureId>(any(std::max<std::size_t>(board.feature_kinds.size(), 1)));
  const Margins margins{any_between(-2, 2), any_between(-2, 2), any_between(-2, 2), any_between(-2, 2)};
  const int choice = any(10);
  if (choice == 0) board.set_terrain(hex, any(4) == 0 ? off_map : kind);
  if (choice == 1) board.set_height(hex, any(max_height));
  if (choice == 2 && !board.feature_kinds.empty()) board.set_feature({hex, directions[any(6)]}, feature);
  if ((choice == 3 || choice == 4) && can_resize(board.grid(), margins)) resize(s, margins);
  if (choice == 5) renumber(s, {any(120), any(3), any(2) == 0});
  if (choice == 6 && kind != TerrainId{}) remove_terrain_kind(s, kind, TerrainId{});
  if (choice == 7 && !board.feature_kinds.empty()) remove_feature_kind(s, feature);
  if (choice == 8) board.terrain_kinds.push_back({.id = any_name(), .name = any_name(), .screen = any(99)});
  if (choice == 9) board.labels.push_back({any_name(), hex});
}

void any_counter_edit(Scenario& s) {
  if (s.sheets.empty() || any(8) == 0) add_sheet(s, any_name());
  const int sheet = any(s.sheets.size());
  std::vector<Counter>& counters = s.sheets[sheet].counters;
  if (counters.empty() || any(4) == 0) add_counter(s, sheet, {.id = any_name(), .formation = any_name()});
  const int counter = any(counters.size());
  switch (any(9)) {
    case 0: rename_counter(s, sheet, counter, any_name()); break;
    case 1: rename_formation(s, counters[counter].formation, any_name()); break;
    case 2: remove_counters(s, sheet, std::array{static_cast<std::size_t>(counter)}); break;
    case 3: remove_sheet(s, sheet); break;
    case 4: counters[counter].id = any_name(); break;
    case 5: counters[counter].steps = any_between(-1, 30); break;
    case 6: counters[counter].fields["fire"] = std::to_string(any(200)); break;
    case 7: counters[counter].formation = any_name(); break;
    default: own_sheet(s, sheet);
  }
}

void any_battle_edit(Scenario& s) {
  const Hex hex = any_hex(s.board.grid());
  const Side side = both_sides[any(2)];
  const int number = any_between(-20000, 20000);
  const int choice = any(12);
  if (choice == 0) s.units.push_back({any_name(), side, hex, number, false, any(30)});
  if (choice == 1 && !s.units.empty()) remove_unit(s, any(s.units.size()));
  if (choice == 2) s.objectives.push_back({any_name(), any(3) == 0 ? nowhere : hex, side, {{number, 1}}});
  if (choice == 3 && !s.objectives.empty()) remove_objective(s, 0);
  if (choice == 4) s.sides[side].id = any_name();
  if (choice == 5) rename_side(s, side, any_name());
  if (choice == 6) s.window = {hex, hex};
  if (choice == 7) s.calendar.turns = s.sides[side].opening_points = number;
  if (choice == 8) s.levels.push_back({any_name(), number});
  if (choice == 9) s.goals.push_back({any_name(), Stance::Rest, hex, number});
  if (choice == 10) s.markers.push_back({any_name(), hex, side, any_name(), {{"level", "9"}}});
  if (choice == 11)
    s.events.push_back({any_name(),
                        {.kind = Trigger::Kind::Falls, .objective = any_name(), .side = side},
                        {{.kind = Effect::Kind::Score, .side = side, .points = number}}});
}

void any_step(Document& document) {
  const auto edit = [&] {
    document.edit("Edit", std::array{any_board_edit, any_counter_edit, any_battle_edit}[any(3)]);
  };
  const int choice = any(5);
  if (choice > 1) return edit();
  document.begin_stroke();
  for (int left = any(4); left > 0; --left) edit();
  choice == 0 ? document.cancel_stroke() : document.end_stroke();
}

}  // namespace

TEST_CASE("any run of edits undoes and redoes to the same bytes") {
  const Studio studio;
  REQUIRE(rc::check([&] {
    Document document(studio.document.rules(), studio.scenario);
    std::vector<std::string> history{bytes_of(document.scenario())};
    for (int left = any(25); left > 0; --left) {
      any_step(document);
      if (bytes_of(document.scenario()) != history.back()) history.push_back(bytes_of(document.scenario()));
    }
    // A step may leave the bytes as they were, as taking a sheet inside does here.
    const auto walk = [&](auto more, auto move) {
      std::vector<std::string> seen{bytes_of(document.scenario())};
      while (!(document.*more)().empty()) {
        (document.*move)();
        if (bytes_of(document.scenario()) != seen.back()) seen.push_back(bytes_of(document.scenario()));
      }
      return seen;
    };
    RC_ASSERT(walk(&Document::undo_name, &Document::undo) == std::vector(history.rbegin(), history.rend()));
    RC_ASSERT(!document.modified());
    RC_ASSERT(walk(&Document::redo_name, &Document::redo) == history);
  }));
}

TEST_CASE("whatever the edits, it can be checked and drawn, and what is saved reopens equal") {
  REQUIRE(rc::check([] {
    Studio studio;
    for (int left = any(25); left > 0; --left) any_step(studio.document);
    studio.save();
    const Scenario& saved = studio.document.scenario();
    Opened again = open(studio.ford);
    RC_ASSERT(bytes_of(again.document.scenario()) == bytes_of(saved));
    RC_ASSERT(again.document.scenario() == saved);
    RC_ASSERT(again.files.save(again.document, studio.ford).empty());
    const RuleSet& rules = studio.document.rules();
    RC_ASSERT(check(again.document.scenario(), rules) == check(saved, rules));
    RC_ASSERT(design_scene(saved, rules).counters.size() == saved.units.size());
  }));
}
