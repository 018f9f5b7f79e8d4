#include <future>

#include "editor/app/system/play_tests.hpp"
#include "editor/app/system/recipe.hpp"
#include "editor/app/system/sharing.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/files.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using namespace setpiece::test;
namespace fs = std::filesystem;

namespace {

Recipe plain_recipe() {
  return {.rules = catalogue().front(), .title = " The ford "};
}

fs::path script(const Scratch& scratch, const std::string& body) {
  fs::path file = scratch.write("game", "#!/bin/sh\n" + body);
  fs::permissions(file, fs::perms::owner_all);
  return file;
}

/// Plays one game to its end, and returns its failure.
std::optional<std::string> play(const fs::path& program, Side side) {
  const auto ended = std::make_shared<std::promise<void>>();
  PlayTests tests(program, [ended] { ended->set_value(); });
  tests.start(plain_recipe().make(), side);
  ended->get_future().wait();
  CHECK(tests.running() == 1);
  auto failure = tests.collect();
  CHECK(tests.running() == 0);
  return failure;
}

/// Saves one.xml with its board in board.xml, and with `twin` two.xml, which shares it.
Document with_board_file(const Scratch& scratch, bool twin) {
  Document document(*catalogue().front(), plain_recipe().make());
  document.edit("Share", [&](Scenario& scenario) { share_board(scenario, scratch / "board.xml"); });
  Files().save(document, scratch / "one.xml");
  if (twin) fs::copy_file(scratch / "one.xml", scratch / "two.xml");
  return open_scenario(scratch / "one.xml", catalogue()).document;
}

void raise(Scenario& scenario) {
  scenario.board.set_height({1, 1}, 3);
}

}  // namespace

TEST_CASE("A generated battle is unsaved work from the start, and a blank map is not") {
  Recipe recipe = plain_recipe();
  CHECK_FALSE(recipe.document(recipe.make()).modified());
  recipe.generated = true;
  CHECK(recipe.document(recipe.make()).modified());
}

TEST_CASE("A recipe gives the grid that was typed, or says which number is wrong") {
  Recipe recipe = plain_recipe();
  recipe.columns = " 12";
  recipe.first_row = "30";
  recipe.row_first = true;
  const Scenario scenario = recipe.make();
  CHECK(scenario.title == "The ford");
  CHECK(scenario.board.grid().label({11, 0}) == "3012");
  recipe.rows = "2001";
  CHECK_THROWS_WITH(recipe.make(), "rows must be a whole number from 1 to 2000");
  recipe.rows = "10";
  recipe.generated = true;
  recipe.units = "3";
  CHECK(recipe.make().units.size() == 6);
  recipe.seed = "-1";
  CHECK_THROWS_WITH(recipe.make(), "the seed must be a whole number from 0 up");
}

TEST_CASE("A play-test is given a copy, which goes when the game ends") {
  const Scratch scratch;
  const fs::path game =
      script(scratch, R"sh(cd "${0%/*}"; cp "$1" seen; printf %s "$1" >path; echo "$2 $3" >flags)sh");
  CHECK_FALSE(play(game, Side::Second));
  CHECK(contents(scratch / "flags") == "--side=blue --no-autosave\n");
  CHECK(open_scenario(scratch / "seen", catalogue()).document.scenario().title == "The ford");
  CHECK_FALSE(fs::exists(contents(scratch / "path")));
}

TEST_CASE("A game that fails or is missing is put in words") {
  const Scratch scratch;
  CHECK(play(script(scratch, "echo 'no room' >&2; exit 3"), Side::First) ==
        "The game ended with status 3.\nno room");
  PlayTests tests(scratch / "absent", [] {});
  CHECK_THROWS_WITH(tests.start(plain_recipe().make(), Side::First),
                    (scratch / "absent").string() + ": cannot be started: no such file or directory");
}

TEST_CASE("The first change to a shared board names its sharers, until it is allowed") {
  const Scratch scratch;
  const bool twin = GENERATE(true, false);
  Document document = with_board_file(scratch, twin);
  SharingWatch watch;
  CHECK_FALSE(watch.look(document.scenario()));
  document.edit("Retitle", [](Scenario& scenario) { scenario.title = "Another"; });
  CHECK_FALSE(watch.look(document.scenario()));
  document.edit("Raise", raise);
  const auto change = watch.look(document.scenario());
  REQUIRE(change.has_value() == twin);
  if (!twin) return;
  CHECK(change->others == std::vector{scratch / "two.xml"});
  watch.allow(*change);
  CHECK_FALSE(watch.look(document.scenario()));
}

TEST_CASE("A change to a board outside the scenario's folder is asked about, though nobody shares it") {
  const Scratch scratch;
  Scenario scenario = with_board_file(scratch, false).scenario();
  const fs::path board = locate(scenario, scenario.board_file);
  fs::remove(file_of(scenario));
  scenario.source.origin.file = (scratch / "gift" / "one.xml").string();
  scenario.board_file = GENERATE(true, false) ? board.string() : name_for(scenario, board);
  SharingWatch watch;
  CHECK_FALSE(watch.look(scenario));
  raise(scenario);
  const auto change = watch.look(scenario);
  REQUIRE(change);
  CHECK(change->file == board);
  CHECK(change->others.empty());
}

TEST_CASE("A board is made the scenario's own in the step that changed it") {
  const Scratch scratch;
  Document document = with_board_file(scratch, true);
  SharingWatch watch;
  watch.look(document.scenario());
  document.edit("Raise", raise);
  make_own(document, watch.look(document.scenario()).value());
  CHECK(document.scenario().board_file.empty());
  CHECK(document.scenario().board.height({1, 1}) == 3);
  CHECK(document.undo_name() == "Raise");
  document.undo();
  CHECK_FALSE(document.modified());
  CHECK_FALSE(watch.look(document.scenario()));
}
