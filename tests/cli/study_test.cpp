#include <fmt/core.h>

#include <algorithm>

#include "desk.hpp"

using namespace setpiece::test;
namespace fs = std::filesystem;

namespace {

Arguments operator+(Arguments some, const Arguments& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

struct Study : Desk {
  Arguments sweep{"study",     "ford.xml",       "--games", "11",
                  "--players", "regular,random", "--set",   "arrives:11=2,never"};

  void check_same(const fs::path& one, const fs::path& other) const {
    for (const char* file :
         {"games.csv", "summary.json", "report.html", "typical.xml", "highest.xml", "lowest.xml"}) {
      INFO(file);
      REQUIRE_FALSE(contents(path() / one / file).empty());
      CHECK((contents(path() / one / file) == contents(path() / other / file)));
    }
  }

  void check_refused(const Arguments& arguments, std::string_view why) const {
    const Run result = run(arguments);
    INFO(result.err);
    CHECK(result.status == 1);
    CHECK(has(result.err, why));
  }
};

}  // namespace

TEST_CASE_METHOD(Desk, "a study is the same on any number of cores, and each row is a game of play") {
  edit("ford.xml", "</account>",
       "</account><fell place='The knoll' to='viet-minh' date='1954-03-14 02:00'/>"
       "<losses side='france' low='90' high='120' men-a-step='60'/>");
  const Arguments flags{"study", "ford.xml", "--games", "9", "--seed", "20", "--players", "regular,random"};
  const auto with = [&flags](Arguments more) {
    more.insert(more.begin(), flags.begin(), flags.end());
    return more;
  };
  const Json summary = json(with({"--out", "a/b", "--jobs", "1"}));
  const Run told = run(with({"--out", "c", "--jobs", "4"}));
  const std::string table = contents(*this / "a/b/games.csv");
  CHECK(table == contents(*this / "c/games.csv"));
  CHECK(
      table.starts_with("game,seed,winner,score,turns,steps_lost:viet-minh,steps_lost:france,men_lost:france,"
                        "fell:The knoll,fell:The post,fell:The bridge,ended\n"));
  CHECK(std::ranges::count(table, '\n') == 10);

  int won = 0;
  for (int game = 1; game <= 9; ++game) {
    const std::string seed = std::to_string(19 + game);
    const Json played = json({"play", "ford.xml", "--seed", seed, "--players", "regular,random"});
    const std::string winner = played["winner"].is_null() ? "" : played["winner"].get<std::string>();
    CHECK(has(table, fmt::format("\n{},{},{},{},{},", game, seed, winner, played["score"].get<int>(),
                                 played["turns"].get<int>())));
    if (winner == "viet-minh") ++won;
  }
  CHECK(summary["wins"]["viet-minh"]["games"] == won);
  CHECK(summary["places"][0]["real"] == "1954-03-14 02:00");
  CHECK(summary["losses"]["france"]["men"]["median"] ==
        60 * summary["losses"]["france"]["steps"]["median"].get<int>());
  CHECK(has(told.out, "1954-03-14 02:00"));
  CHECK(has(told.out, "90 to 120"));
  CHECK(told.err.empty());
}

TEST_CASE_METHOD(Study, "shards merge into the files of one run") {
  json(sweep + Arguments{"--out", "whole"});
  for (const char* shard : {"1", "2", "3"})
    json(sweep + Arguments{"--shard", std::string(shard) + "/3", "--out", shard});
  json({"merge", "3", "1", "2", "--out", "joined"});
  check_same("whole", "joined");

  check_refused({"merge", "1", "3", "--out", "no"}, "this is missing: 2");
  fs::copy(path() / "2", path() / "again", fs::copy_options::recursive);
  check_refused({"merge", "1", "2", "3", "again", "--out", "no"}, "shard 2/3 is given twice");
  check_refused({"merge", "1", "2", "3", "--out", "2"}, "one of the shards");
  json(sweep + Arguments{"--shard", "2/3", "--seed", "2", "--out", "seed"});
  check_refused({"merge", "1", "seed", "3", "--out", "no"}, "it has another seed");
  json(sweep + Arguments{"--shard", "2/4", "--out", "quarter"});
  check_refused({"merge", "1", "quarter", "3", "--out", "no"}, "another number of shards");
  fs::resize_file(path() / "again/record/games.txt", fs::file_size(path() / "again/record/games.txt") - 20);
  check_refused({"merge", "1", "again", "3", "--out", "no"}, "has only 7 of its 8 games");
  edit("ford.xml", "hex=\"0102\"", "hex=\"0103\"");
  json(sweep + Arguments{"--shard", "2/3", "--out", "moved"});
  check_refused({"merge", "1", "moved", "3", "--out", "no"}, "another scenario");
  CHECK_FALSE(fs::exists(path() / "no"));
}

TEST_CASE_METHOD(Study, "the recipe for GNU parallel gives the files of one run") {
  json(sweep + Arguments{"--out", "whole"});
  const Run result =
      run(Arguments{"3", "my results"} + Arguments(sweep.begin() + 1, sweep.end()),
          {.program = source_dir() / "docs/recipes/study-in-shards.sh",
           .environment = {{"PATH", built_cli().parent_path().string() + ":/usr/local/bin:/usr/bin:/bin"}}});
  INFO(result.err);
  REQUIRE(result.status == 0);
  check_same("whole", "my results");
}

TEST_CASE_METHOD(Study, "a study goes on from wherever it was stopped") {
  json(sweep + Arguments{"--out", "whole", "--jobs", "1"});
  const std::string games = contents(path() / "whole/record/games.txt");
  const std::size_t fifth_end = [&] {
    std::size_t at = 0;
    for (int line = 0; line < 5; ++line) at = games.find('\n', at + 1);
    return at;
  }();
  const auto [length, kept] = GENERATE(table<int, int>({{-9, 4}, {0, 5}, {1, 5}, {30, 5}}));
  fs::create_directory(path() / "cut");
  fs::copy(path() / "whole/record", path() / "cut/record");
  fs::resize_file(path() / "cut/record/games.txt", fifth_end + length);
  const Run resumed = run(sweep + Arguments{"--out", "cut"});
  CHECK(has(resumed.out, fmt::format("already has {} of the 22 games", kept)));
  check_same("whole", "cut");
  const Run again = run(sweep + Arguments{"--out", "cut"});
  CHECK(has(again.out, "already has 22 of"));
  CHECK((resumed.err + again.err).empty());
}

TEST_CASE_METHOD(Study, "a study survives a damaged line and a full disk, and can be made longer") {
  json(sweep + Arguments{"--out", "whole"});
  Arguments shorter = sweep;
  shorter[3] = "4";
  json(shorter + Arguments{"--out", "d"});
  std::string games = contents(path() / "d/record/games.txt");
  games.insert(games.find('\n') + 1, "1");
  write("d/record/games.txt", games);
  CHECK(has(run(shorter + Arguments{"--out", "d"}).err, "games.txt:2: warning: this line is damaged"));

  Arguments long_one = sweep;
  long_one[3] = "500";
  const Run full = run(long_one + Arguments{"--out", "d"}, {.room = 20000});
  CHECK(full.status == 1);
  CHECK(has(full.err, "games.txt: cannot write"));
  const Run fewer = run(sweep + Arguments{"--out", "d"});
  CHECK(has(fewer.out, "already has 22 of the 22"));
  CHECK(has(fewer.err, "more games than were asked for"));
  check_same("whole", "d");
}

TEST_CASE_METHOD(Study, "another study's games are dropped only when that is asked") {
  json(sweep + Arguments{"--out", "d"});
  const std::string table = contents(path() / "d/games.csv");
  check_refused(sweep + Arguments{"--out", "d", "--seed", "50"},
                "another seed; choose another folder, or add --restart");
  check_refused({"study", "d/typical.xml", "--out", "d", "--restart"}, "would write over this file");
  CHECK(contents(path() / "d/games.csv") == table);
  json(sweep + Arguments{"--out", "d", "--seed", "50", "--restart"});
  json(sweep + Arguments{"--out", "fresh", "--seed", "50"});
  check_same("d", "fresh");
}

TEST_CASE_METHOD(Study, "a sweep gives paired differences") {
  // Points at the end change no decision of a random player, so every pair differs by just so many.
  edit("ford.xml", "</scenario>",
       "<what-if id='gift' name='=1+1'/><event name='Gift' what-if='gift' when='turn' turn='1'>"
       "<score side='viet-minh' points='1000'/></event></scenario>");
  const Arguments flags{"study", "ford.xml", "--games", "6", "--players", "random,random"};
  const Json found = json(flags + Arguments{"--each-what-if", "--out", "d"});
  CHECK(found["variants"][1]["name"] == "=1+1");
  CHECK(found["variants"][1]["difference"]["score"] == Json{{"mean", 1000}, {"low", 1000}, {"high", 1000}});
  CHECK(found["variants"][1]["difference"]["wins"]["viet-minh"]["mean"].get<double>() ==
        Approx(1 - found["wins"]["viet-minh"]["share"].get<double>()));
  const std::string table = contents(path() / "d/games.csv");
  CHECK(has(table, ",ended,variant,set:what-if:gift\n1,1,"));
  CHECK(has(table, ",1,no\n1,1,viet-minh,"));
  CHECK(table.ends_with(",2,yes\n"));

  const Run idle = run(flags + Arguments{"--set", "event:Gift=1,2", "--out", "idle"});
  CHECK(has(idle.out, "With “event:Gift = 2”, every game went just as in the first"));

  const Json timed =
      json(flags + Arguments{"--what-if", "gift", "--set", "event:Gift=1,never", "--out", "e"});
  CHECK(timed["variants"][1]["difference"]["score"]["mean"] == -1000);
  CHECK(timed["command"] ==
        "setpiece-cli study ford.xml --games 6 --seed 1 --players random,random "
        "--set what-if:gift=yes --set event:Gift=1,never --out DIR");
}

TEST_CASE_METHOD(Study, "a study from a save plays on from it, and its examples are saves that verify") {
  json({"play", "ford.xml", "--seed", "77", "--until-turn", "1", "--save", "s.xml"});
  const Json found = json({"study", "s.xml", "--games", "7", "--out", "d"});
  CHECK(found["first_turn"] == 2);
  CHECK(found["course"][0]["turn"] == 1);
  const std::string table = contents(path() / "d/games.csv");
  for (int seed = 1; seed <= 7; ++seed) {
    const Json played = json({"play", "s.xml", "--seed", std::to_string(seed)});
    CHECK(has(table, fmt::format("\n{0},{0},{1},{2},", seed,
                                 played["winner"].is_null() ? "" : played["winner"].get<std::string>(),
                                 played["score"].get<int>())));
  }
  CHECK(json({"replay", "d/typical.xml"})["score"] == found["score"]["median"]);
  CHECK(json({"replay", "d/highest.xml"})["score"] == found["score"]["p95"]);
  CHECK(json({"replay", "d/lowest.xml"})["score"] == found["score"]["p5"]);
  check_refused({"study", "d/typical.xml", "--out", "e"}, "this battle is over");

  for (const char* shard : {"1", "2"})
    json({"study", "s.xml", "--games", "7", "--shard", std::string(shard) + "/2", "--out", shard});
  json({"merge", "1", "2", "--out", "joined"});
  check_same("d", "joined");
}

TEST_CASE_METHOD(Study, "a study does not write over files that no study wrote") {
  write("mine/games.csv", "my own");
  check_refused(sweep + Arguments{"--out", "mine"}, "games.csv: this is no part of a study");
  check_refused(sweep + Arguments{"--out", "mine", "--restart"}, "games.csv: this is no part of a study");
  CHECK(contents(path() / "mine/games.csv") == "my own");
}

TEST_CASE_METHOD(Study, "a study says what was set, whom that moved, and what a win means") {
  const std::string told = run({"study", "quatre-bras", "--games", "1", "--players", "random", "--set",
                                "arrives:Brunswick=never", "-o", "late"})
                               .out;
  CHECK(has(told, "Set: arrives:Brunswick = never\nArrivals changed: brunswick\n"));
  CHECK(has(run({"check", "quatre-bras"}).out, "\n    Brunswick corps\n"));

  CHECK(has(run({"study", "beatrice", "--games", "6", "-o", "hill"}).out, "(France) starts 25 points ahead"));
  const std::string page = contents(path() / "hill/report.html");
  CHECK(has(page, "Béatrice, the last place to fall in history, fell in"));
  CHECK(has(page, "(France) starts 25 points ahead"));
}
