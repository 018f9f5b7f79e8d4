#include <fmt/core.h>

#include <algorithm>

#include "desk.hpp"

using namespace setpiece::test;
namespace fs = std::filesystem;

namespace {

int png_width(const std::string& png) {
  REQUIRE(png.starts_with("\x89PNG"));
  return static_cast<unsigned char>(png.at(18)) * 256 + static_cast<unsigned char>(png.at(19));
}

}  // namespace

TEST_CASE_METHOD(Desk, "help and version") {
  CHECK(run({"--version"}).out.starts_with("setpiece-cli "));
  for (const std::string command :
       {"list", "check", "odds", "play", "study", "merge", "replay", "render", "new", "convert"}) {
    CHECK(has(run({"--help"}).out, "  " + command + " "));
    const Run help = run({command, "--help"});
    CHECK(help.status == 0);
    CHECK(has(help.out, "setpiece-cli " + command));
  }
  CHECK(has(run({"odds", "--help"}).out, "besieger-losses"));
}

TEST_CASE_METHOD(Desk, "bad usage is status 2, and bad input status 1") {
  const auto [arguments, status, message] = GENERATE(table<Arguments, int, std::string>({
      {{}, 2, "a command is needed"},
      {{"chekc", "ford.xml"}, 2, "did you mean \"check\"?"},
      {{"check"}, 2, "SCENARIO"},
      {{"list", "--colour"}, 2, "--colour"},
      {{"study", "ford.xml"}, 2, "--out"},
      {{"study", "ford.xml", "--out", "d", "--games", "0"}, 2, "--games is \"0\""},
      {{"study", "ford.xml", "--out", "d", "--jobs", "all"}, 2, "--jobs is \"all\""},
      {{"study", "ford.xml", "--out", "d", "--set", "night-sihgt=2"}, 2, "did you mean \"night-sight\"?"},
      {{"study", "ford.xml", "--out", "d", "--set", "night-sight=far"}, 2, "a whole number"},
      {{"study", "ford.xml", "--out", "ford.xml"}, 1, "ford.xml: "},
      {{"study", "ford.xml", "--out", "d", "--shard", "0/4"}, 2, "--shard is \"0/4\""},
      {{"study", "ford.xml", "--out", "d", "--shard", "2/4", "--games", "3"}, 2, "among 4 shards"},
      {{"study", "ford.xml", "--out", "d", "--set", "night-sight=1", "--set", "night-sight=2"},
       2,
       "given twice"},
      {{"study", "ford.xml", "--out", "d", "--set", "arrives:12=3"}, 2, "no unit or formation \"12\""},
      {{"study", "ford.xml", "--out", "d", "--each-what-if"}, 2, "has no what-ifs"},
      {{"merge", ".", "--out", "d"}, 1, "no study's folder"},
      {{"play", "ford.xml", "--set", "night-sight=1,2"}, 2, "study compares them"},
      {{"play", "ford.xml", "--what-if", "rain"}, 2, "has no what-if \"rain\""},
      {{"play", "ford-save.xml", "--set", "night-sight=2"}, 2, "a save keeps"},
      {{"play", "ford.xml", "--players", "regular,novice,random"}, 2, "two levels"},
      {{"study", "ford.xml", "--game", "10", "-o", "x"},
       2,
       R"(study has no flag "--game"; did you mean "--games"?)"},
      {{"play", "celaya", "--set", "event:x=1"}, 2, "has no event \"x\"\n"},
      {{"play", "ford.xml", "--players", "regular,human"}, 2, "random, novice, regular, expert"},
      {{"play", "ford.xml", "--seed", "18446744073709551616"}, 2, "64 bits"},
      {{"play", "ford.xml", "--seed", "1.5"}, 2, "64 bits"},
      {{"play", "ford.xml", "--until-turn=-1"}, 2, "--until-turn"},
      {{"render", "ford.xml", "-o", "a.bmp"}, 2, "must end in .png"},
      {{"render", "ford.xml", "-o", "a.png", "--hex-size", "nan"}, 2, "--hex-size"},
      {{"render", "ford.xml", "-o", "a.png", "--side", "usa"}, 2, "viet-minh or france"},
      {{"render", "ford.xml", "-o", "a.png", "--kit"}, 2, "must end in .pdf"},
      {{"render", "ford.xml", "-o", "a.pdf", "--paper", "a5"}, 2, "--paper"},
      {{"render", "ford.xml", "-o", "a.pdf", "--kit", "--side", "france"}, 2, "--side is for a picture"},
      {{"convert", "ford.xml", "a.doc"}, 2, "must end in .xml"},
      {{"convert", "ford.xml", "a.svg"}, 2, "render makes pictures"},
      {{"convert", "ford.xml", "a.xml", "--layer", "2"}, 2, "--layer is for a Tiled map"},
      {{"convert", "ford.xml", "a.xml", "--levels", "2"}, 2, "--heights"},
      {{"convert", "ford-counters.xml", "a.tmx"}, 2, "counters alone"},
      {{"check", "beatrix"},
       1,
       "beatrix: no such file, and no shipped scenario of that name; did you mean \"beatrice\"?"},
      {{"check", "no/such.xml"}, 1, "no/such.xml: cannot read: no such file"},
      {{"check", "."}, 1, "this is a folder"},
      {{"check", "ford-board.xml"}, 1, "ford-board.xml:2: this file is a board, not a scenario"},
      {{"replay", "ford.xml"}, 1, "ford.xml:2: this file is a scenario, not a saved game"},
      {{"odds", "chess", "fire"}, 1, "expected siege"},
      {{"odds", "siege", "melee"}, 1, "expected fire or close"},
      {{"odds", "siege", "fire", "strenght=4"}, 1, "did you mean \"strength\"?"},
      {{"odds", "siege", "fire", "trench=4"}, 1, "trench=\"4\"; expected a whole number from 0 to 3"},
      {{"odds", "siege", "fire", "tired"}, 1, "key=value"},
      {{"odds", "siege", "fire", "strength=4", "Strength=5"}, 1, "given twice"},
      {{"play", "ford.xml", "--save", "no/such.xml"}, 1, "no/such.xml: cannot write"},
      {{"play", "ford.xml", "--save", "./ford.xml"}, 1, "this is the scenario itself"},
      {{"convert", "ford.xml", "a.xml", "--rules", "corps"}, 1, "--rules cannot change that"},
      {{"convert", "ford.xml", "ford-board.xml"}, 1, "the scenario needs this file"},
      {{"render", "ford.xml", "-o", "no/such.png"}, 1, "no/such.png: cannot write"},
      {{"render", "ford.xml", "-o", "a.png", "--hex-size", "9000"}, 1, "pixels"},
  }));
  const Run result = run(arguments);
  CAPTURE(arguments, result.err);
  CHECK(result.status == status);
  CHECK(has(result.err, message));
  CHECK(result.out.empty());
}

TEST_CASE_METHOD(Desk, "every listed scenario checks without a warning, by name and by path") {
  const Json all = json({"list"});
  CHECK(all.at(0).at("name") == "beatrice");
  CHECK(all.at(0).at("title") == "Béatrice");
  CHECK(all.at(0).at("rules") == "siege");
  CHECK(all.at(0).at("sides") == Json{"viet-minh", "france"});
  for (const Json& each : all) {
    CHECK(fs::path(each.at("path").get<std::string>()).is_absolute());
    CHECK(json({"check", each.at("name")}) == json({"check", each.at("path")}));
    CHECK(run({"check", each.at("name")}).err.empty());
  }
}

TEST_CASE_METHOD(Desk, "an installed program finds its data from its own place, unless told another") {
  write("usr/share/setpiece/maps/broken.xml", "<scenario");
  json({"convert", "ford.xml", "usr/share/setpiece/maps/mine.xml"});
  fs::create_directory(*this / "usr/bin");
  fs::copy(built_cli(), *this / "usr/bin/cli");
  const Run installed = run({"list", "--json"}, {.program = *this / "usr/bin/cli"});
  CHECK(Json::parse(installed.out).at(0).at("path") == (*this / "usr/share/setpiece/maps/mine.xml").string());
  CHECK(installed.status == 1);
  CHECK(has(installed.err, "broken.xml:1: "));
  CHECK(run({"check", "mine"}, {.environment = {{"SETPIECE_DATA_DIR", "usr/share/setpiece"}}}).status == 0);
  CHECK(has(run({"list"}, {.environment = {{"SETPIECE_DATA_DIR", "usr"}}}).err, "no scenarios are here"));
}

TEST_CASE_METHOD(Desk, "check counts what is in play, and warns on standard error") {
  CHECK(json({"check", "ford.xml"}) == Json::parse(R"({"rules": "siege", "columns": 8, "rows": 5, "units": 3,
      "terrain": {"open": 29, "jungle": 6, "hill": 3, "village": 1}, "what_ifs": []})"));
  edit("ford.xml", "to=\"0805\"", "to='0604' why='smaller'");
  CHECK(json({"check", "ford.xml"}) == Json::parse(R"({"rules": "siege", "columns": 6, "rows": 4, "units": 3,
      "terrain": {"open": 17, "jungle": 4, "hill": 2, "village": 1}, "what_ifs": []})"));
  CHECK(run({"check", "ford.xml"}).err.starts_with("ford.xml:16: warning: "));
}

TEST_CASE_METHOD(Desk, "check reviews a scenario that has no errors") {
  CHECK(run({"check", "ford.xml"}).err.empty());
  edit("ford-board.xml", "<hexsides>0303:se</hexsides>", "");
  const Run result = run({"check", "ford.xml"});
  CHECK(result.status == 0);
  CHECK(result.err ==
        "ford-board.xml:28: warning: the road between 0303 and 0403 crosses the river with no bridge or "
        "ford\n");
}

TEST_CASE_METHOD(Desk, "check lists the faults of every file") {
  edit("ford.xml", "hidden=", "hiden=");
  edit("ford-board.xml", ".....hh.", ".....hh");
  const Run result = run({"check", "ford.xml", "--json"});
  CHECK(result.status == 1);
  CHECK(result.err ==
        "ford-board.xml:11: row 3 has 7 characters, but 8 columns need 8\n"
        "ford.xml:18: <unit> has no attribute \"hiden\"; did you mean \"hidden\"?\n");
}

TEST_CASE_METHOD(Desk, "odds gives the column and each result's chance") {
  const Arguments assault{
      "odds",         "siege",           "close",          "attack=18", "defend=5",
      "Terrain=Hill", "strongpoint=yes", "concentric=yes", "morale=1",  "besieger-losses=14"};
  const Json odds = json(assault);
  CHECK(odds.at("column") == "2-1");
  CHECK(odds.at("outcomes").size() == 4);
  for (const auto& [code, faces] : {std::pair{"AD", 1}, {"BD", 1}, {"DD", 2}, {"D1+T", 2}})
    CHECK(odds.at("outcomes").at(code).get<double>() == Approx(faces / 6.0));
  const std::string words = run(assault).out;
  CHECK(has(words, "-3  Strongpoint"));
  CHECK(has(words, "33.3%  DD"));
}

TEST_CASE_METHOD(Desk, "odds gives the chance of each loss from a pool of dice") {
  // Each of two dice hits on 5 or 6, and the one base saves each hit on 4 to 6: it survives (5/6)².
  const Arguments shot{"odds", "mexico", "shoot", "rifles=2", "bases=1"};
  const Json outcomes = json(shot).at("outcomes");
  CHECK(outcomes.size() == 2);
  CHECK(outcomes.at("0").get<double>() == Approx(25 / 36.0));
  CHECK(outcomes.at("1").get<double>() == Approx(11 / 36.0));
  const std::string words = run(shot).out;
  for (const char* part : {"To hit", "Saves", "30.6%", "1 base lost", "69.4%", "No loss"}) {
    CAPTURE(part);
    CHECK(has(words, part));
  }
}

TEST_CASE_METHOD(Desk, "a game stopped, saved and resumed is the unbroken game") {
  const std::string players = GENERATE("regular,regular", "random,regular");
  const std::string seed = "18446744073709551615";
  const Json whole = json({"play", "beatrice", "--players", players, "--seed", seed});
  CHECK(whole.at("finished") == true);
  for (const int turn : {0, 1, 2}) {
    const Json part = json({"play", "beatrice", "--players", players, "--seed", seed, "--until-turn",
                            std::to_string(turn), "--save", "é g.xml"});
    CHECK(part.at("turns") == turn);
    CHECK(part.at("winner").is_null());
    CHECK(json({"replay", "é g.xml"}) == part);
    CHECK(json({"play", "é g.xml", "--seed", seed}) == whole);
    CHECK(json({"play", "é g.xml", "--save", "é g.xml"}) == whole);
    CHECK(json({"replay", "é g.xml"}) == whole);
  }
}

TEST_CASE_METHOD(Desk, "seeds and players have defaults, and another seed gives a save new dice") {
  const Json usual = json({"play", "beatrice"});
  CHECK(json({"play", "beatrice", "--seed", "1", "--players", "Regular, regular"}) == usual);
  CHECK(json({"play", "beatrice", "--players", "regular"}) == usual);
  CHECK(json({"play", "ford.xml", "--seed", "-1"}) ==
        json({"play", "ford.xml", "--seed", "18446744073709551615"}));
  json({"play", "beatrice", "--until-turn", "1", "--save", "g.xml"});
  edit("g.xml", "player=\"regular\"", "player='human'");
  CHECK(json({"play", "g.xml"}) == usual);
  const Json other = json({"play", "g.xml", "--seed", "2", "--save", "other.xml"});
  CHECK(other.at("digest") != usual.at("digest"));
  CHECK(json({"replay", "other.xml"}) == other);
  edit("g.xml", "player='human'", "player='oracle'");
  CHECK(has(run({"play", "g.xml"}).err, "unknown player \"oracle\""));
}

TEST_CASE_METHOD(Desk, "the account tells the battle and its result") {
  const std::string account = run({"play", "ford.xml"}).out;
  CHECK(account.starts_with("The Post at the Ford\nViet Minh (regular) against France (regular), seed 1\n"));
  CHECK(has(account, "\nTurn 1"));
  CHECK(has(account, "428/141"));
  CHECK(account.ends_with(json({"play", "ford.xml"}).at("digest").get<std::string>() + '\n'));
}

TEST_CASE_METHOD(Desk, "replay names the line of a roll that was changed") {
  json({"play", "beatrice", "--until-turn", "1", "--save", "g.xml"});
  std::string save = contents(*this / "g.xml");
  const std::size_t face = save.find("faces=\"", save.find("<roll ")) + 7;
  save.at(face) = save[face] == '1' ? '2' : '1';
  write("g.xml", save);
  const Run result = run({"replay", "g.xml"});
  CHECK(result.status == 1);
  CHECK(result.err.starts_with("g.xml:" + std::to_string(1 + std::ranges::count(save.substr(0, face), '\n')) +
                               ": "));
}

TEST_CASE_METHOD(Desk, "a converted scenario stands alone, and a save stays a save") {
  const Json played = json({"play", "ford.xml", "--save", "g.xml"});
  CHECK(json({"convert", "ford.xml", "one.xml"}).at("path") == (*this / "one.xml").string());
  fs::remove(*this / "ford-board.xml");
  fs::remove(*this / "ford-counters.xml");
  CHECK(json({"play", "one.xml"}) == played);
  for (const char* name : {"one.xml", "g.xml"}) {
    fs::remove(*this / "copy.XML");
    json({"convert", name, "copy.XML"});
    CHECK(contents(*this / "copy.XML") == contents(*this / name));
  }
}

TEST_CASE_METHOD(Desk, "render draws at the size asked for, and hides from a side what it does not know") {
  const auto picture = [this](Arguments arguments) {
    arguments.insert(arguments.begin(), {"render", "-o", "p.png"});
    json(arguments);
    return contents(*this / "p.png");
  };
  // Eight flat-topped columns are six and a quarter hexes wide; the margin is under one more.
  const int width = png_width(picture({"ford.xml", "--hex-size", "40"}));
  CHECK((width >= 250 && width < 290));
  const std::string opening = picture({"ford.xml"});
  CHECK((picture({"ford.xml", "--side", "france"}) != opening));
  json({"play", "ford.xml", "--save", "g.xml"});
  CHECK((picture({"g.xml"}) != opening));
}

TEST_CASE_METHOD(Desk, "a closed pipe or a full disk is a message, and the old file stays") {
  for (const Arguments& arguments : {Arguments{"play", "ford.xml"}, Arguments{"--help"}}) {
    const Run piped = run(arguments, {.closed_pipe = true});
    CHECK(piped.status == 1);
    CHECK(piped.err == "standard output: cannot write: broken pipe\n");
  }
  write("g.xml", "old");
  const Run full = run({"play", "ford.xml", "--save", "g.xml"}, {.room = 500});
  CHECK(full.status == 1);
  CHECK(full.err.starts_with("g.xml: cannot write: "));
  CHECK(contents(*this / "g.xml") == "old");
}

TEST_CASE_METHOD(Desk, "new writes a blank map that passes check") {
  const Json written = json({"new", "--rules", "siege", "--size", "7X3", "--orientation", "pointy", "--title",
                             "Hill <1> & 2", "-o", "blank.xml"});
  CHECK(fs::equivalent(written.at("path").get<std::string>(), *this / "blank.xml"));
  CHECK(json({"check", "blank.xml"}) == Json{{"rules", "siege"},
                                             {"columns", 7},
                                             {"rows", 3},
                                             {"units", 0},
                                             {"terrain", {{"open", 21}}},
                                             {"what_ifs", Json::array()}});
  CHECK(has(run({"check", "blank.xml"}).out, "Hill <1> & 2"));
  CHECK(has(contents(*this / "blank.xml"), "orientation=\"pointy\""));
}

TEST_CASE_METHOD(Desk, "new with a seed writes the same playable battle every time") {
  for (const char* file : {"a.xml", "b.xml"})
    json({"new", "--rules", "siege", "--size", "20x15", "--seed", "12", "--units", "7", "-o", file});
  CHECK(contents(*this / "a.xml") == contents(*this / "b.xml"));
  CHECK(json({"check", "a.xml"}).at("units") == 14);
  CHECK(run({"check", "a.xml"}).err.empty());
  CHECK(json({"play", "a.xml"}).at("finished") == true);
}

TEST_CASE_METHOD(Desk, "new says what it cannot do, and writes nothing") {
  const auto refused = [this](Arguments arguments, int status, const char* cause) {
    arguments.insert(arguments.begin(), {"new", "-o", "a.xml", "--rules"});
    const Run result = run(arguments);
    CAPTURE(arguments, result.err);
    CHECK(result.status == status);
    CHECK(has(result.err, cause));
    CHECK_FALSE(fs::exists(*this / "a.xml"));
  };
  refused({"seige", "--size", "9x9"}, 2, "did you mean \"siege\"");
  for (const char* size : {"9", "9x9x9", "0x9", "9x2001", "x"})
    refused({"siege", "--size", size}, 2, "as in 24x18");
  refused({"siege", "--size", "9x9", "--units", "3"}, 2, "--units needs --seed");
  refused({"siege", "--size", "9x9", "--seed", "1", "--units", "0"}, 2, "from 1 to 10000");
  refused({"siege", "--size", "9x9", "--orientation", "round"}, 2, "flat or pointy");
  refused({"siege", "--size", "8x8", "--seed", "1", "--units", "99"}, 1, "room for 24 units a side");
}

TEST_CASE_METHOD(Desk, "new does not replace a scenario that the game lists") {
  fs::create_directories(*this / "setpiece/maps");
  write("setpiece/maps/mine.xml", "my work");
  const Conditions home{.environment = {{"XDG_DATA_HOME", path().string()}}};
  CHECK(run({"new", "--rules", "siege", "--size", "9x9", "-o", "setpiece/maps/mine.xml"}, home).status == 1);
  CHECK(contents(*this / "setpiece/maps/mine.xml") == "my work");
  CHECK(run({"new", "--rules", "siege", "--size", "9x9", "-o", "setpiece/maps/next.xml"}, home).status == 0);
  CHECK_FALSE(has(run({"list"}, home).out, "next"));
}

TEST_CASE_METHOD(Desk, "what-ifs are listed, switched and saved") {
  const int plain = json({"play", "ford.xml"})["score"];
  edit("ford.xml", "<history ",
       "<what-if id='gift' name='A gift'>Free points.</what-if><what-if id='fine' on='yes'/>"
       "<event what-if='gift' when='turn' turn='1'><score side='viet-minh' points='1000'/></event>"
       "<event what-if='fine' when='turn' turn='1'><score side='france' points='5000'/></event><history ");
  CHECK(json({"check", "ford.xml"})["what_ifs"][0] ==
        Json{{"id", "gift"}, {"name", "A gift"}, {"text", "Free points."}, {"on", false}});
  CHECK(has(run({"check", "ford.xml"}).out, "gift  off  A gift"));
  CHECK(json({"play", "ford.xml"})["score"] < -4500);
  CHECK(json({"play", "--what-if", "fine=no", "ford.xml"})["score"] == plain);

  json({"play", "ford.xml", "--what-if", "gift", "--what-if", "fine=no", "--until-turn", "0", "--save",
        "s.xml"});
  CHECK(json({"play", "s.xml"})["score"] > 500);
  const Json studied = json({"study", "ford.xml", "--what-if", "gift", "--what-if", "fine=no", "--set",
                             "night-sight=5", "--games", "3", "--out", "d"});
  CHECK(studied["score"]["p5"] > 500);
  CHECK(studied["options"]["night-sight"] == "5");
  CHECK(has(run({"play", "ford.xml", "--what-if", "gfit"}).err, "did you mean \"gift\"?"));
}
