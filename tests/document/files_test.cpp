#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "document/studio.hpp"
#include "editor/document/bulk_edits.hpp"
#include "editor/document/recent.hpp"
#include "editor/document/recovery.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using namespace setpiece::test;
using Paths = std::vector<fs::path>;

TEST_CASE_METHOD(Studio, "saving writes only the files that have changed") {
  CHECK(save().empty());
  paint("0404");
  CHECK(save() == Paths{ground});
  CHECK_FALSE(document.modified());
  CHECK(contents(ford) == ford_scenario);
  const std::string before = contents(ground);
  paint("0504");
  save();
  CHECK(contents(ground) == replaced(before, ">j..j....<", ">j..jj...<"));
  document.undo();
  CHECK(save() == Paths{ground});
  CHECK(contents(ground) == before);
  retitle("New");
  CHECK(save() == Paths{ford});
  for (const char* kept : {"my:tag=\"kept\"", "<!-- shared ground -->", "<!-- the van -->"})
    CHECK(has(contents(ford), kept));
  CHECK(contents(forces) == ford_counters);
}

TEST_CASE_METHOD(Studio, "saving a board and a sheet together leaves the scenario's own text as it was") {
  paint("0404");
  document.edit("Name", [](Scenario& s) { s.sheets[0].counters[0].name = "The van"; });
  CHECK(save() == Paths{ground, forces});
  CHECK(contents(ford) == ford_scenario);
  CHECK(bytes_of(open(ford).document.scenario()) == bytes_of(document.scenario()));
  paint("0405");
  CHECK(files.at_risk(document.scenario(), ford).empty());
}

TEST_CASE_METHOD(Studio, "counters with one id stay in their own formations") {
  document.edit("Double",
                [](Scenario& s) { s.sheets[0].counters.push_back({.id = "a1", .formation = "Second"}); });
  save();
  CHECK(bytes_of(open(ford).document.scenario()) == bytes_of(document.scenario()));
}

TEST_CASE_METHOD(Studio, "a file that cannot be read whole is refused") {
  write("work/ford.xml", replaced(std::string(ford_scenario), "hex='0102'", "hex='9999'"));
  CHECK(has(refusal([&] { open(ford); }), "ford.xml:10: <unit> has hex=\"9999\""));
  write("work/ford.xml", ford_scenario);
  fs::remove(forces);
  CHECK(has(refusal([&] { open(ford); }), "there is no file"));
}

TEST_CASE_METHOD(Studio, "what could not be opened again replaces nothing") {
  document.edit("Spoil", [](Scenario& s) { s.board.labels[0].hex = {50, 50}; });
  CHECK_THROWS_AS(save(), BadInput);
  CHECK(contents(ground) == ford_board);
  CHECK(document.modified());
}

TEST_CASE_METHOD(Studio, "Save As keeps every name right, in the history too") {
  retitle("Moved");
  const fs::path moved = path() / "elsewhere/deep/ford.xml";
  CHECK(files.save(document, moved) == Paths{moved});
  CHECK(open(moved).document.scenario() == document.scenario());
  CHECK(has(contents(moved), "<!-- shared ground -->\n  <board file=\"../../work/boards/ground.xml\"/>"));
  document.undo();
  CHECK(file_of(document.scenario()) == moved);
  CHECK(document.scenario().tracing->file == "../../work/scan.png");
  CHECK(shared_files(document.scenario()) == Paths{ground, forces});
  CHECK(files.at_risk(document.scenario(), ford) == Paths{ford});
  CHECK_THROWS_AS(files.save(document, ford), BadInput);
  CHECK_THROWS_AS(files.save(document, ground, Overwrite::Yes), BadInput);
  CHECK(contents(ford) == ford_scenario);
  CHECK(files.save(document, ford, Overwrite::Yes) == Paths{ford});
  CHECK(open(ford).document.scenario() == scenario);
}

TEST_CASE_METHOD(Studio, "a change on disk is noticed, and not overwritten unasked") {
  const std::string theirs = replaced(std::string(ford_board), "Ban Keo", "Theirs");
  write("work/boards/ground.xml", theirs);
  retitle("New");
  CHECK(save() == Paths{ford});
  paint("0404");
  CHECK(files.at_risk(document.scenario(), ford) == Paths{ground});
  CHECK_THROWS_AS(save(), BadInput);
  CHECK(contents(ground) == theirs);
  files.save(document, ford, Overwrite::Yes);
  CHECK(files.at_risk(document.scenario(), ford).empty());
  fs::remove(forces);
  CHECK(save() == Paths{forces});
}

TEST_CASE_METHOD(Studio, "a shipped scenario is saved as a copy that needs nothing shipped") {
  install();
  const fs::path original = path() / "program/maps/beatrice.xml";
  const fs::path board = path() / "program/maps/boards/dien-bien-phu.xml";
  const std::string before = contents(board);
  opened = open(original);
  CHECK(needs_path(document.scenario()));
  const Paths others = sharers(document.scenario(), document.scenario().board_file);
  CHECK(std::ranges::count(others, path() / "program/maps/gabrielle.xml") == 1);
  CHECK(std::ranges::count(others, original) == 0);
  paint("3020");
  CHECK_THROWS_AS(files.save(document, original, Overwrite::Yes), BadInput);
  const fs::path copy = path() / "data/setpiece/maps/beatrice-copy.xml";
  CHECK(save() == Paths{copy});
  CHECK(user_scenarios() == Paths{copy});
  CHECK(contents(board) == before);
  CHECK(save_path(open(original).document.scenario()).filename() == "beatrice-copy-2.xml");
  fs::remove_all(path() / "program");
  Faults faults;
  CHECK(load_scenario(copy, catalogue(), faults) == document.scenario());
  document.undo();
  CHECK(save() == Paths{copy});
}

TEST_CASE_METHOD(Studio, "a user's scenario names a shipped board until it changes it") {
  const fs::path shipped = write("program/maps/boards/g.xml", ford_board);
  opened = open(
      write("work/ford.xml", replaced(std::string(ford_scenario), "boards/ground.xml", shipped.string())));
  retitle("New");
  save();
  CHECK(document.scenario().board_file == shipped);
  paint("0404");
  CHECK(save() == Paths{ford});
  CHECK(open(ford).document.scenario().board_file.empty());
  CHECK(contents(shipped) == ford_board);
}

TEST_CASE_METHOD(Studio, "a new scenario gets a free path, and relative names") {
  own_board(scenario);
  remove_sheet(scenario, 0);
  scenario.source = {};
  scenario.title = "Nà Sản: the ../night";
  scenario.tracing->file = name_for(scenario, path() / "data/scan.png");
  attach_sheet(scenario, document.rules().schema, forces);
  opened = {Document(document.rules(), scenario), Files(), {}};
  write("data/setpiece/maps/nà-sản-the-night.xml", "mine");
  CHECK(save() == Paths{path() / "data/setpiece/maps/nà-sản-the-night-2.xml"});
  CHECK(document.scenario().tracing->file == "../../scan.png");
  CHECK(document.scenario().sheets[0].file == "../../../work/forces.xml");
  CHECK(sharers(open(ford).document.scenario(), "forces.xml") == Paths{file_of(document.scenario())});
  write("work/forces.xml", "<counters version='1'/>");
  document.edit("Name", [](Scenario& s) { s.sheets[0].counters[0].name = "The van"; });
  CHECK(files.at_risk(document.scenario(), file_of(document.scenario())) == Paths{forces});
}

TEST_CASE_METHOD(Studio, "a sheet can be given a file, and be taken back") {
  const fs::path file = path() / "work/sheets/new.xml";
  CHECK_THROWS_AS(share_sheet(scenario, 0, ford), BadInput);
  CHECK_THROWS_AS(share_board(scenario, path() / "program/maps/b.xml"), BadInput);
  document.edit("Share", [&](Scenario& s) { share_sheet(s, add_sheet(s, "Guns"), file); });
  CHECK(save() == Paths{file, ford});
  CHECK(open(ford).document.scenario().sheets.at(1).title == "Guns");
  write("work/beside.xml", ford_scenario);
  CHECK(sharers(document.scenario(), "forces.xml") == Paths{path() / "work/beside.xml"});
  document.edit("Own",
                [](Scenario& s) { own_sheet(s, 0), remove_counters(s, 0, std::array<std::size_t, 1>{0}); });
  CHECK(save() == Paths{ford});
}

TEST_CASE_METHOD(Studio, "a copy for play stands alone, and goes afterwards") {
  fs::path file;
  {
    const PlayCopy copy(scenario);
    file = copy.file();
    fs::remove_all(path() / "work");
    Faults faults;
    CHECK(load_scenario(file, catalogue(), faults).board == scenario.board);
  }
  CHECK_FALSE(fs::exists(file.parent_path()));
}

TEST_CASE_METHOD(Studio, "a killed editor's work comes back with its files") {
  paint("0404");
  retitle("Unsaved & <new>");
  const pid_t child = ::fork();
  if (child == 0) {
    Recovery recovery;
    recovery.watch(document, files);
    recovery.flush();
    std::raise(SIGKILL);
  }
  ::waitpid(child, nullptr, 0);
  const std::vector<Leftover> left = leftovers();
  REQUIRE(left.size() == 1);
  CHECK(left[0].original == ford);
  CHECK(left[0].title == "Unsaved & <new>");
  Opened back = recover(left[0], catalogue());
  CHECK(back.document.modified());
  CHECK(back.document.scenario() == document.scenario());
  CHECK(bytes_of(back.document.scenario()) == bytes_of(document.scenario()));
  CHECK(back.files.save(back.document, ford) == Paths{ground, ford});
  write(left[0].copy.string(), "<recovery/>");
  CHECK_THROWS_AS(recover(left[0], catalogue()), BadInput);
  discard(left[0]);
  CHECK(leftovers().empty());
}

TEST_CASE_METHOD(Studio, "a recovery copy of version 1 opens whole, and a newer one says so") {
  const fs::path frozen = source_dir() / "tests/formats/fixtures/v1/recovery.xml";
  const Opened back = recover({.copy = frozen}, catalogue());
  const Scenario& work = back.document.scenario();
  CHECK(work.title == "The Post at the Ford");
  CHECK(work.source.origin.file == "/home/designer/work/ford.xml");
  CHECK(work.board_file == "ford-board.xml");
  CHECK(work.board.kind(at(work, "0704")).id == "jungle");
  CHECK(work.sheets.at(0).counters.at(2).label == "9/13 DBLE");
  CHECK(back.files.known().size() == 3);
  const fs::path newer =
      write("newer.xml", replaced(contents(frozen), "recovery version=\"1", "recovery version=\"2"));
  CHECK(has(refusal([&] { recover({.copy = newer}, catalogue()); }), "from a newer Setpiece"));
}

TEST_CASE_METHOD(Studio, "a running editor's copy is not offered, and goes on a save or a clean exit") {
  const fs::path folder = path() / "data/setpiece/recovery";
  {
    Recovery recovery;
    const auto kept = [&] {
      recovery.watch(document, files);
      recovery.flush();
      return !fs::is_empty(folder);
    };
    paint("0404");
    CHECK(kept());
    CHECK(leftovers().empty());
    save();
    CHECK_FALSE(kept());
    paint("0405");
    CHECK(kept());
  }
  CHECK(fs::is_empty(folder));
}

TEST_CASE_METHOD(Studio, "work that was never saved outlives an exception") {
  scenario.source = {};
  own_board(scenario);
  own_sheet(scenario, 0);
  opened = {Document(document.rules(), scenario), Files(), {}};
  paint("0404");
  const auto crash = [&] {
    Recovery recovery;
    recovery.watch(document, files);
    throw std::runtime_error("a bug");
  };
  CHECK_THROWS(crash());
  const Opened back = recover(leftovers().at(0), catalogue());
  CHECK(needs_path(back.document.scenario()));
  CHECK(back.document.scenario() == document.scenario());
}

TEST_CASE_METHOD(Studio, "a copy that cannot be written is reported") {
  write("data/setpiece/recovery", "in the way");
  Recovery recovery;
  paint("0404");
  recovery.watch(document, files);
  recovery.flush();
  CHECK(has(recovery.failure(), "cannot make this folder"));
}

TEST_CASE_METHOD(Studio, "recent files are the last ten that exist") {
  write("config/setpiece/recent.xml", "<spoilt");
  CHECK(recent_files().empty());
  for (int number = 0; number < 12; ++number) note_recent(write(std::to_string(number), ""));
  note_recent(path() / "work/../5");
  fs::remove(path() / "10");
  std::string names;
  for (const fs::path& file : recent_files()) names += file.filename().string() + ' ';
  CHECK(names == "5 11 9 8 7 6 4 3 2 ");
}
