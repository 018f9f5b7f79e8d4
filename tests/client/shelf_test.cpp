#include "client/play/shelf.hpp"

#include "client/fixture.hpp"
#include "formats/settings.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "xml/safe_file.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

void end_turns(Match& match, int turns) {
  for (int turn = 0; turn < turns; ++turn)
    for (const Side side : both_sides) REQUIRE_FALSE(match.act(side, {skirmish_end}));
}

}  // namespace

TEST_CASE("A new game leaves an unfinished one's autosave alone") {
  const Scratch scratch;
  const Shelf shelf(scratch.path());
  Match older = ambush(Mode::BothSides);
  Autosave olders(shelf, older, {});
  olders.now(older);
  CHECK(shelf.games().empty());
  end_turns(older, 1);
  olders.each_turn(older);
  const std::filesystem::path kept = shelf.newest_autosave()->file;
  const std::string bytes = read_file(kept);

  Match newer = ambush(Mode::BothSides);
  Autosave newers(shelf, newer, {});
  end_turns(newer, 2);
  newers.each_turn(newer);
  CHECK(shelf.games().size() == 2);
  CHECK(read_file(kept) == bytes);

  Autosave resumed(shelf, older, kept);
  end_turns(older, 1);
  resumed.now(older);
  CHECK(shelf.games().size() == 2);
  CHECK(read_file(kept) != bytes);
}

TEST_CASE("A named game is not written over by playing on, and a finished one is not continued") {
  const Scratch scratch;
  const Shelf shelf(scratch.path());
  Match match = ambush(Mode::BothSides);
  shelf.save(match, " Élan 100% ");
  const std::filesystem::path named = scratch.path() / "saves" / "Élan 100%.xml";
  const std::string bytes = read_file(named);
  Autosave autosave(shelf, match, named);
  end_turns(match, 1);
  autosave.each_turn(match);
  CHECK(shelf.newest_autosave());
  end_turns(match, 3);
  autosave.each_turn(match);
  CHECK_FALSE(shelf.newest_autosave());
  CHECK(shelf.has("Last finished battle"));
  CHECK(read_file(named) == bytes);
}

TEST_CASE("A shelf that takes no autosaves is left as it was") {
  const Scratch scratch;
  const Shelf shelf(scratch.path(), false);
  Match match = ambush(Mode::BothSides);
  Autosave autosave(shelf, match, {});
  end_turns(match, 1);
  autosave.now(match);
  CHECK(std::filesystem::is_empty(scratch.path()));
}

TEST_CASE("Names stay inside the folder, and failures are put in words") {
  const Scratch scratch;
  const Shelf shelf(scratch.path());
  CHECK_THROWS_AS(shelf.file_for("../up"), BadInput);
  CHECK_THROWS_AS(shelf.file_for("  "), BadInput);
  CHECK(shelf.new_autosave("../up") == scratch.path() / "autosaves" / "..-up.xml");
  write_atomically(scratch.path() / "saves", "in the way");
  CHECK_THROWS_AS(shelf.save(ambush(Mode::Solo), "one"), BadInput);
}

TEST_CASE("Settings are kept, and a damaged file gives the usual ones") {
  const Scratch scratch;
  const std::filesystem::path file = scratch.path() / "new" / "settings.xml";
  Faults faults;
  CHECK(Settings::load(file, faults) == Settings{});
  const Settings chosen{Speed::Fast, 150,  Routine::Always, {{"skirmish", {{"fire", "always"}}}},
                        false,       true, "expert",        400,
                        1400,        800};
  chosen.save(file);
  CHECK(Settings::load(file, faults) == chosen);
  CHECK(faults.all().empty());
  write_atomically(file, R"(<settings speed="slow"/>)");
  CHECK(Settings::load(file, faults) == Settings{.speed = Speed::Slow});
  CHECK(faults.all().empty());
  write_atomically(file, "<settings");
  CHECK(Settings::load(file, faults) == Settings{});
  CHECK(faults.has_errors());
}
