#include "sample.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

/// One change to a file, and the start of the one fault that it makes.
struct Slip {
  std::string from;
  std::string to;
  std::string fault;
};

void check_slips(std::string Sample::*file, const std::vector<Slip>& slips) {
  for (const Slip& slip : slips) {
    Sample sample;
    sample.*file = replaced(sample.*file, slip.from, slip.to);
    const std::string message = sample.shortened(refusal([&] { sample.load(); }));
    CAPTURE(slip.to, message);
    CHECK(message.substr(0, slip.fault.size()) == slip.fault);
    CHECK(sample.faults.all().size() == 1);
  }
}

}  // namespace

TEST_CASE("each slip in a scenario is one fault, at its line") {
  check_slips(
      &Sample::scenario,
      {
          {"version=\"1\"", "version='2'",
           "s.xml:2: this is a scenario from a newer Setpiece: its format is version 2"},
          {"version=\"1\"", "", "s.xml:2: <scenario> needs the attribute version"},
          {"\"skirmish\"", "'skirmsh'",
           "s.xml:2: there are no rules called \"skirmsh\"; did you mean \"skirmish\"?"},
          {"title=\"Béa &amp; co\"", "", "s.xml:2: the scenario needs a title"},
          {"Two.", "<b>Two</b>", "s.xml:7: <b> does not belong in <p>"},
          {"#b8452f", "red", "s.xml:9: <side> has colour=\"red\"; expected a colour"},
          {"shells=\"9\"", "shells='1,5'",
           "s.xml:9: side \"red\" has shells=\"1,5\"; expected a whole number from 0 to 99"},
          {"1954-03-13", "03/04/1954",
           "s.xml:15: <calendar> has start=\"03/04/1954 17:30\"; expected a year, month"},
          {"1954-03-13", "1954-02-29", "s.xml:15: <calendar> has start="},
          {"05:45", "05:60", "s.xml:15: <calendar> has dawn=\"05:60\""},
          {"turns=\"4\"", "turns='many'", "s.xml:15: <calendar> has turns=\"many\""},
          {"boards/b.xml", "b.xml", "s.xml:17: <board> names \"b.xml\", but there is no file"},
          {"boards/b.xml", "boards", "s.xml:17: <board> names \"boards\", but there is no file"},
          {"boards/b.xml", "s.xml", "s.xml:17: <board> names \"s.xml\", which is this very file"},
          {"<board file=\"boards/b.xml\"/>", "", "s.xml:2: the scenario needs a <board>"},
          {"to=\"0403\"", "to='0909'",
           "s.xml:18: <window> has to=\"0909\"; expected a hex from 0101 to 0503"},
          {"\"c.xml\"", "'boards/b.xml'", "boards/b.xml:2: this file is a board, not a counter sheet"},
          {"hex=\"0101\"", "hex='101'", "s.xml:20: <unit> has hex=\"101\"; expected a hex from 0101 to 0503"},
          {"hex=\"0101\"", "", "s.xml:20: <unit> needs the attribute hex"},
          {"hex=\"0101\"", "hex='0502'", "s.xml:20: unit \"a1\" is on 0502, outside the window"},
          {"facing=\"se\"", "facing='up'",
           "s.xml:20: <unit> has facing=\"up\"; expected nnw, n, nne, ne, e, se, sse, s, ssw, sw, w or nw"},
          {"tired=", "tierd=", "s.xml:20: <unit> has no attribute \"tierd\"; did you mean \"tired\"?"},
          {"\"a2\"", "'a1'", "s.xml:21: unit \"a1\" is given twice; the first is on line 20"},
          {"\"gun\"", "'guns'", "s.xml:22: unit \"guns\" is on no counter sheet; did you mean \"gun\"?"},
          {"\"gun\" side=\"blue\"", "'gun' side='bleu'",
           "s.xml:22: <unit> has side=\"bleu\"; expected red or blue"},
          {"\"trench\"", "'moat'", "s.xml:23: these rules have no marker of kind \"moat\""},
          {"hex=\"0302\"", "hex='x'", "s.xml:23: <marker> has hex=\"x\""},
          {"<level", "<levle", "s.xml:27: <levle> does not belong in <scenario>; did you mean \"level\"?"},
          {"stacking=\"2\"", "stacking='0'", "s.xml:28: <options> has stacking=\"0\""},
          {"row=\"1\"", "row='7'", "s.xml:29: table \"fire\" has no row \"7\"; expected 1 or 2"},
      });
}

TEST_CASE("each slip in a board is one fault, at its line") {
  check_slips(
      &Sample::board,
      {
          {"version=\"1\"", "version='7'", "boards/b.xml:2: this is a board from a newer Setpiece"},
          {"columns=\"5\"", "columns='2001'",
           "boards/b.xml:2: <board> has columns=\"2001\"; expected a whole number from 1 to 2000"},
          {"colour=\"#d9c7a0\"", "", "boards/b.xml:8: terrain \"town\" needs a colour"},
          {"key=\"#\"", "key='j'", "boards/b.xml:8: terrain \"town\" has the key \"j\"; so has \"jungle\""},
          {"key=\"#\"", "key='-'", "boards/b.xml:8: terrain \"town\" has the key \"-\"; a key is"},
          {"key=\"#\"", "key='##'", "boards/b.xml:8: terrain \"town\" has the key \"##\"; all keys"},
          {".#...", ".#..", "boards/b.xml:12: row 2 has 4 characters, but 5 columns need 5"},
          {".#...", ".#.xx", "boards/b.xml:12: hex 0402 is \"x\"; expected the key of a <terrain>"},
          {".#...", ".#…", "boards/b.xml:12: row 2 holds a character that is not ASCII"},
          {"n=\"2\"", "n='3'", "boards/b.xml:12: <row> has n=\"3\"; expected 2"},
          {"<row n=\"3\">....j</row>", "", "boards/b.xml:9: <ground> has 2 rows, but the board has 3"},
          {"00100", "00?00", "boards/b.xml:17: hex 0302 is \"?\"; expected a height"},
          {"0302:ne", "0302", "boards/b.xml:22: <hexsides> lists \"0302\"; expected a hex"},
          {"0302:ne", "0302:w", "boards/b.xml:22: <hexsides> lists \"0302:w\", but the sides"},
          {"0302 0201", "0303 0201", "boards/b.xml:25: <hexes> goes from 0303 to 0201, which do not touch"},
          {"id=\"road\"", "id='lane' colour='#000000'",
           "boards/b.xml:24: <feature> needs the attribute style"},
          {"0302 0303", "0302 0304", "boards/b.xml:28: <area> lists \"0304\""},
          {"</board>", "", "boards/b.xml:30: the file ends too soon"},
      });
}

TEST_CASE("each slip in a counter sheet is one fault, at its line") {
  check_slips(&Sample::counters,
              {
                  {"\"skirmish\"", "'corps'", "c.xml:2: the counter sheet is for the rules \"corps\""},
                  {"fire=\"6\"", "fire='60'", "c.xml:3: <formation> has fire=\"60\""},
                  {"steps=\"2\"", "steps='2' color='#000000'",
                   "c.xml:3: <formation> has no attribute \"color\"; did you mean \"colour\"?"},
                  {"close=\"2\"", "close='x'", "c.xml:8: the reduced side of counter \"a2\" has close=\"x\""},
                  {"id=\"a3\"", "id='a1'", "c.xml:12: counter \"a1\" is given twice; the first is on line 5"},
                  {"id=\"a3\"", "", "c.xml:12: this counter needs an id"},
                  {"anti-air", "anti air", "c.xml:14: <counter> has symbol=\"anti air\"; expected infantry,"},
              });
}

TEST_CASE("one reading lists the faults of all three files, each from the top down") {
  Sample sample;
  sample.scenario =
      replaced(replaced(sample.scenario, "margin=\"8\"", "margin='0'"), "\"gun\"", "'nun' note='x'");
  sample.board = replaced(sample.board, "00100", "0010");
  sample.counters = replaced(sample.counters, "elite", "best");
  CHECK_THROWS_AS(sample.load(), BadInput);
  std::string places;
  for (const Fault& fault : sample.faults.all())
    places += fault.origin.file + ':' + std::to_string(fault.origin.line) + ' ';
  CHECK(sample.shortened(places) == "boards/b.xml:17 c.xml:7 s.xml:22 s.xml:22 s.xml:27 ");
}

TEST_CASE("the rules' own check runs, and only on a scenario that is otherwise sound") {
  RuleSet rules = *sample_catalogue().front();
  rules.check = [](const Scenario& scenario, Faults& faults) {
    faults.error(scenario.units[0].source.origin, "no");
  };
  Sample sample;
  sample.load();
  const auto faults_of = [&](const std::string& text) {
    Faults faults;
    return sample.shortened(
        refusal([&] { load_scenario(sample.folder.write("s.xml", text), {&rules}, faults); }));
  };
  CHECK(faults_of(sample.scenario) == "s.xml:20: no");
  CHECK_FALSE(has(faults_of(replaced(sample.scenario, "\"gun\"", "'nun'")), "s.xml:20"));
}

TEST_CASE("another program's XML is told apart") {
  Sample sample;
  sample.scenario = "<svg/>";
  CHECK(sample.shortened(refusal([&] { sample.load(); })) ==
        "s.xml:1: this file is not a scenario: its root element is <svg>, not <scenario>");
}

TEST_CASE("no-break spaces divide a list of hexes") {
  Sample sample;
  const Scenario clean = sample.load();
  sample.board = replaced(sample.board, ">0302 0303<", ">0302\u00a0\u00a00303<");
  sample.board = replaced(sample.board, "0302 0201 0101", "0302\u00a00201 \u00a00101");
  CHECK(sample.load().board == clean.board);
}
