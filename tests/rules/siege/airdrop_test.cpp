// Rules 11.5 and 11.7: the garrison shares out its loads.
#include "camp.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

TEST_CASE_METHOD(Camp, "Loads go on rations, companies and replacements, and the rest are shells") {
  scenario.options["airlift"] = "12";
  jumper("late", paratroops, "0205", 2);
  jumper("first", paratroops, "0205");
  jumper("second", paratroops, "0205");
  add("worn", legion, "0305").steps_lost = 1;
  roll({1});
  const auto shares = [&] {
    std::vector<std::string> values;
    for (const Track& dial : match().scenes()[garrison].situation.dials) values.push_back(dial.value);
    return values;
  };
  CHECK(shares() == std::vector<std::string>{"1", "2 of 2", "1 of 1", "6"});
  CHECK(match().scenes()[besieger].situation.dials.empty());
  CHECK_FALSE(offers(verb::more_companies));
  CHECK_FALSE(offers(verb::more_replacements));
  CHECK(refused(verb::move, "staff", "0206") == "11.5");
  act(verb::less_companies);
  act(verb::more_rations);
  act(verb::commit);
  CHECK(state().shells[garrison] == 9 + 7);
  CHECK(state().rations == 1);
  CHECK((unit("worn").steps == 2 && !unit("worn").raw));
  CHECK(unit("first").hex == hex("0205"));

  go_to(garrison, Phase::Move);
  CHECK(unit("second").place == Place::Due);
  end_turn();
  roll({1});
  act(verb::less_companies);
  act(verb::commit);
  CHECK(unit("second").place == Place::Map);
  CHECK(unit("late").place == Place::Due);
}

TEST_CASE_METHOD(Camp, "No more can be shared out than came, and short rations are pointed out") {
  scenario.options["airlift"] = "2";
  jumper("paras", paratroops, "0205");
  roll({1});
  CHECK_FALSE(offers(verb::more_companies));
  act(verb::less_rations);
  CHECK_FALSE(offers(verb::less_rations));
  CHECK_THAT(match().scenes()[garrison].situation.prompt, setpiece::test::containing("Rations are 1 short"));
  act(verb::more_companies);
  CHECK_FALSE(offers(verb::more_rations));
  act(verb::commit);
  CHECK(unit("staff").hunger == 2);
  CHECK(unit("paras").hunger == 0);
  CHECK(state().shells[garrison] == 9);
}

TEST_CASE_METHOD(Camp, "With nothing to share out, the drop asks nothing") {
  scenario.options["airlift"] = "0";
  roll({1});
  CHECK(state().phase == Phase::Dig);
}

TEST_CASE_METHOD(
    Camp, "Replacements go to the most worn, then to infantry, then to the steadiest; never to tanks") {
  const int volunteers = GENERATE(1, 2, 3, 9);
  scenario.options["volunteers"] = std::to_string(volunteers);
  add("tanks", tanks, "0301").steps_lost = 2;
  add("guns", {garrison, 2, {{"arm", "guns"}, {"morale", "6"}}}, "0302").steps_lost = 1;
  add("legion", legion, "0303").steps_lost = 1;
  add("paras", paratroops, "0304").steps_lost = 1;
  add("worn", unarmed, "0305").steps_lost = 2;
  supply();
  CHECK(unit("worn").steps == 2);
  CHECK(unit("paras").steps == (volunteers >= 2 ? 2 : 1));
  CHECK(unit("legion").steps == (volunteers >= 3 ? 2 : 1));
  CHECK(unit("guns").steps == (volunteers >= 4 ? 2 : 1));
  CHECK(unit("tanks").steps == 1);
}

TEST_CASE_METHOD(Camp, "A company lands in the nearest work that has room and is not cut off") {
  jumper("paras", paratroops, "0605");
  const char* expected = nullptr;
  SECTION("near its own hex") {
    marker("strongpoint", "0805", garrison);
    expected = "0805";
  }
  SECTION("at the source, if its own hex is cut off") {
    marker("strongpoint", "0605", garrison);
    scenario.options["supply-range"] = "6";
    expected = "0205";
  }
  SECTION("in the open, if every work is full") {
    scenario.options["garrison-stack"] = "1";
    expected = "0605";
  }
  SECTION("nowhere") {
    scenario.options["garrison-stack"] = "1";
    scenario.options["supply-range"] = "1";
  }
  supply();
  CHECK(unit("paras").hex == hex(expected));
  CHECK(told(garrison, "turns back") == (expected == nullptr));
  CHECK(state().phase == Phase::Dig);
}

TEST_CASE_METHOD(Camp, "A jump costs a step on 1 under flak or into a shrunken zone, and on 2 with both") {
  const auto [guns, trenches, die, steps] = GENERATE(table<bool, bool, int, int>({{true, false, 1, 1},
                                                                                  {true, false, 2, 2},
                                                                                  {false, true, 1, 1},
                                                                                  {false, true, 2, 2},
                                                                                  {true, true, 2, 1},
                                                                                  {true, true, 3, 2}}));
  scenario.options["drop-radius"] = "1";
  if (guns) add("flak", flak, "1205");
  if (trenches)
    for (const char* label : {"0105", "0305"}) marker("trench", label, besieger);
  jumper("paras", paratroops, "0205");
  supply();
  REQUIRE(rolling() == "a landing");
  roll({die});
  CHECK(unit("paras").steps == steps);
}

TEST_CASE_METHOD(Camp, "A company of one step does not roll for its landing") {
  add("flak", flak, "1205");
  jumper("team", {garrison, 1, {{"morale", "5"}}}, "0205");
  supply();
  CHECK(unit("team").place == Place::Map);
  CHECK(rolling().empty());
}

TEST_CASE_METHOD(Camp, "A jump reveals only those whom it lands beside, and then cannot be taken back") {
  marker("strongpoint", "0605", garrison);
  add("beside", battalion, "0705").hidden = true;
  add("beyond", battalion, "0905").hidden = true;
  jumper("paras", paratroops, "0605");
  supply();
  CHECK_FALSE(unit("beside").hidden());
  CHECK(unit("beyond").hidden());
  CHECK(match().undo_refusal(garrison));
}
