#include "engine/match.hpp"
#include "formats/save_file.hpp"
#include "formats/sheet_xml.hpp"
#include "sample.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

const RuleSet& with_lists() {
  static const RuleSet rules = [] {
    RuleSet copy = *sample_catalogue().front();
    copy.schema.list_fields = {Field::number("rating", 0, -3, 3, "")};
    copy.schema.entry_kinds = {{"core", "Core", {}},
                               {"support", "Support", {Field::number("cost", 1, 1, 6, "")}}};
    return copy;
  }();
  return rules;
}

/// From line 15 of the sample's sheet.
constexpr const char* lists = R"(  <!-- the regulars -->
  <list id="line" name="The Line" text="Steady." rating="1">
    <support id="gun" counters="gun" cost="3"/>
    <!-- twice over -->
    <core name="Platoon" id="gun" text="Two of one." counters="a1 a3 a1"/>
    <support id="wire"/>
    <!-- more to come -->
  </list>
  <list id="levy">
    <support id="gun"/>
  </list>
</counters>)";

struct Listed : Sample {
  explicit Listed(const std::string& written = lists) {
    counters = replaced(counters, "</counters>", written);
  }

  Scenario read(const RuleSet& rules = with_lists()) {
    folder.write("boards/b.xml", board);
    folder.write("c.xml", counters);
    return load_scenario(folder.write("s.xml", scenario), {&rules}, faults);
  }
};

}  // namespace

TEST_CASE("army lists say what their file says, and are written again byte for byte") {
  Listed sample;
  const CounterSheet sheet = sample.read().sheets.at(0);
  CHECK(listed(sample.faults).empty());
  CHECK(sheet.lists == std::vector<ArmyList>{{"line",
                                              "The Line",
                                              "Steady.",
                                              {{"rating", "1"}},
                                              {{"support", "gun", "gun", "", {"gun"}, {{"cost", "3"}}},
                                               {"core", "gun", "Platoon", "Two of one.", {"a1", "a3", "a1"}},
                                               {"support", "wire", "wire"}}},
                                             {"levy", "levy", "", {}, {{"support", "gun", "gun"}}}});
  CHECK(xml::to_string(formats::write_sheet(sheet, formats::Standing::Root)) == sample.counters);
}

TEST_CASE("a list may name its counters in any letter case") {
  Listed sample(replaced(lists, "a1 a3 a1", " A1  a3 "));
  CHECK(sample.read().sheets.at(0).lists.at(0).entries.at(1).counters ==
        std::vector<std::string>{"a1", "a3"});
}

TEST_CASE("each slip in an army list is one fault, at its line") {
  const std::vector<std::array<std::string, 3>> slips{
      {"a1 a3 a1", "guns a3 guns",
       R"(c.xml:19: core "gun" of list "line" names the counter "guns", which is not on its sheet; did you mean "gun"?)"},
      {"\"levy\"", "'line'", R"(c.xml:23: list "line" is given twice; the first is on line 16)"},
      {"id=\"levy\"", "", "c.xml:23: this list needs an id"},
      {"\"wire\"", "'gun'",
       R"(c.xml:20: support "gun" of list "line" is given twice; the first is on line 17)"},
      {"id=\"wire\"", "", R"(c.xml:20: this support of list "line" needs an id)"},
      {"cost=\"3\"", "cost='7'",
       R"(c.xml:17: support "gun" of list "line" has cost="7"; expected a whole number from 1 to 6)"},
      {"cost=", "cots=", R"(c.xml:17: <support> has no attribute "cots"; did you mean "cost"?)"},
      {"rating=\"1\"", "rating='x'",
       R"(c.xml:16: list "line" has rating="x"; expected a whole number from -3 to 3)"},
      {"<core", "<corr", R"(c.xml:19: <corr> does not belong in <list>; did you mean "core"?)"},
  };
  for (const auto& [from, to, fault] : slips) {
    Listed sample(replaced(lists, from, to));
    CHECK(sample.shortened(refusal([&] { sample.read(); })) == fault);
  }
}

TEST_CASE("a list under rules that have none is one fault") {
  Listed sample("<list id='line' rating='1'><core id='a' cost='1'/></list></counters>");
  CHECK(sample.shortened(refusal([&] { sample.load(); })) ==
        R"(c.xml:15: list "line" is an army list, but the rules "skirmish" have none)");
}

TEST_CASE("army lists come back from a save") {
  Scenario scenario = *skirmish_scenario({{Side::First, "0405"}, {Side::Second, "0402"}});
  CounterSheet& sheet = scenario.sheets.front();
  const std::string id = sheet.counters.front().id;
  sheet.lists = {{"line", "Line", "", {{"rating", "2"}}, {{"core", "two", "Two", "A pair.", {id, id}}}}};
  const Match match(with_lists(), std::make_shared<const Scenario>(scenario), 7);
  Faults faults;
  const MatchRecord saved =
      read_save(xml::parse(xml::to_string(write_save(match.record())), "g.xml"), {&with_lists()}, faults);
  CHECK(saved.scenario->sheets.front().lists == sheet.lists);
}
