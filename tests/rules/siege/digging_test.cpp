// Rule 12: saps, mines and sorties.
#include "camp.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;
using setpiece::test::containing;

TEST_CASE_METHOD(Camp, "A sap costs movement points and labour, more in the rain and near a strongpoint") {
  SECTION("clear") {
    supply();
    CHECK(cost("a", "0805") == 4 * (2 + 6));
    CHECK(refused(verb::dig, "a", "0705") == "12.1");
  }
  SECTION("rain") {
    scenario.options["monsoon-from"] = "1";
    supply(6);
    CHECK(cost("a", "0905") == 3 * (2 + 9));
    CHECK_FALSE(cost("a", "0805"));
  }
  SECTION("near a strongpoint") {
    post("0705");
    supply();
    CHECK(cost("a", "0905") == 8 + 8 + 14);
    CHECK_FALSE(cost("a", "0805"));
  }
  SECTION("along finished trenches") {
    for (const char* label : {"1105", "1005"}) marker("trench", label, besieger);
    supply();
    CHECK(cost("a", "0505") == std::nullopt);
    CHECK(cost("a", "0605") == 2 + 2 + 4 * 8);
    CHECK_FALSE(cost("a", "1005"));
  }
  SECTION("one hex, whatever it costs") {
    scenario.options["sap-cost"] = "99";
    supply();
    CHECK(cost("a", "1105"));
    CHECK_FALSE(cost("a", "1005"));
  }
}

TEST_CASE_METHOD(Camp, "A sap leaves fresh trenches, and its diggers stay put for the first night") {
  add("b", battalion, "1205");
  add("post", legion, "0805");
  supply();
  act(verb::dig, "a", "0905");
  CHECK(unit("a").hex == hex("0905"));
  CHECK_FALSE(has_work("1205"));
  CHECK(state().works.all().size() == 1 + 3);
  CHECK(work("0905") ==
        Work{.kind = WorkKind::Trench, .hex = hex("0905"), .side = besieger, .level = 1, .fresh = true});
  CHECK_THAT(reason(verb::dig, "a", "0904"), containing("dug once"));
  CHECK_THAT(reason(verb::dig, "b", "0905"), containing("nothing to dig"));
  go_to(besieger, Phase::Move);
  CHECK(refused(verb::move, "a", "0904") == "12.1");
  act(verb::move, "b", "0906");
  act(verb::target, "", "0805");
  CHECK(refused(verb::toggle, "a") == "12.1");
}

TEST_CASE_METHOD(Camp, "Only infantry under cover digs, and jungle only near a strongpoint") {
  add("open", battalion, "0909");
  add("guns", besieging_guns, "1201");
  marker("strongpoint", "1003", garrison);
  marker("strongpoint", "1107", besieger);
  supply();
  CHECK_THAT(reason(verb::dig, "open", "0809"), containing("starts from the jungle"));
  CHECK_THAT(reason(verb::dig, "guns", "1101"), containing("Only infantry"));
  CHECK_THAT(reason(verb::dig, "a", "1206"), containing("nothing to dig"));
  CHECK_THAT(reason(verb::dig, "a", "1107"), containing("nothing to dig"));
  CHECK_THAT(reason(verb::dig, "a", "1003"), containing("take it by assault"));
  act(verb::dig, "a", "1204");
  CHECK(work("1204").level == 1);
}

TEST_CASE_METHOD(Camp, "A sap ends at the wire, unless it starts from a strongpoint") {
  const std::string kind = GENERATE("trench", "assault-base", "strongpoint");
  post("0705");
  marker(kind.c_str(), "0805", besieger);
  add("b", battalion, "0805");
  supply();
  if (kind == "strongpoint")
    CHECK(cost("b", "0706") == 2 + 12);
  else
    CHECK_THAT(reason(verb::dig, "b", "0706"), containing("goes no further"));
}

TEST_CASE_METHOD(Camp, "A sap wins back an empty trench") {
  marker("trench", "1005", garrison, 2);
  supply();
  act(verb::dig, "a", "1005");
  CHECK((work("1005").side == besieger && work("1005").level == 2));
}

TEST_CASE_METHOD(Camp, "Manned trenches deepen from their second turn, but not in the rain") {
  scenario.options["monsoon-from"] = "1";
  for (const char* label : {"1105", "1005", "0905"}) marker("trench", label, besieger);
  supply();
  act(verb::dig, "a", "0805");
  end_turn();
  CHECK((work("0805").level == 1 && !work("0805").fresh));
  CHECK(work("0905").level == 2);
  CHECK(work("1005").level == 1);
  supply(6);
  end_turn();
  CHECK(work("0805").level == 1);
  end_turn();
  CHECK(work("0805").level == 2);
  end_turn();
  CHECK((work("0805").level == 3 && work("0905").level == 3));
}

TEST_CASE_METHOD(Camp, "A trench next to a strongpoint becomes an assault base when the turn ends") {
  post("0905");
  supply();
  act(verb::dig, "a", "1005");
  CHECK(work("1005").kind == WorkKind::Trench);
  end_turn();
  CHECK(work("1005").kind == WorkKind::AssaultBase);
  CHECK(work("1105").kind == WorkKind::Trench);
}

TEST_CASE_METHOD(Camp, "A mine needs a base and explosive, takes four turns, and wrecks its strongpoint") {
  post("0705").fields["fortified"] = "2";
  add("paras", paratroops, "0705");
  marker("strongpoint", "0706", garrison);
  marker("assault-base", "0805", besieger);
  add("guns", besieging_guns, nullptr);
  supply();
  CHECK_THAT(reason(verb::mine, "", "0205"), containing("assault bases or strongpoints next to it"));
  CHECK_THAT(reason(verb::mine, "", "0805"), containing("under one of the enemy's strongpoints"));
  act(verb::mine, "", "0705");
  CHECK(told(garrison, "Miners are heard under 0705"));
  CHECK_THAT(reason(verb::mine, "", "0705"), containing("already"));
  CHECK_THAT(reason(verb::mine, "", "0706"), containing("no explosive"));
  go_to(besieger, Phase::Bombard, 4);
  CHECK(refused(verb::blow, "", "0705") == "12.4");
  go_to(besieger, Phase::Bombard, 5);
  act(verb::blow, "", "0705");
  act(verb::pick, "paras");
  CHECK((work("0705").damage == 3 && !work("0705").mined));
  CHECK((unit("paras").steps == 1 && unit("post").steps == 2));
  CHECK((unit("paras").disorganised && unit("post").disorganised));
  go_to(besieger, Phase::Dig, 6);
  CHECK_FALSE(offers(verb::mine));
}

TEST_CASE_METHOD(Camp, "A mine spares the last step in the hex") {
  post("0705");
  scenario.units.back().steps_lost = 1;
  scenario.options["volunteers"] = "0";
  marker("mine", "0705", besieger);
  go_to(besieger, Phase::Bombard);
  act(verb::blow, "", "0705");
  CHECK((unit("post").steps == 1 && unit("post").disorganised));
}

TEST_CASE_METHOD(Camp, "A mine stands still without a base, and is saved if its strongpoint falls") {
  marker("strongpoint", "0905", garrison);
  marker("strongpoint", "0805", garrison);
  marker("mine", "0905", besieger);
  scenario.markers.back().fields["turns"] = "2";
  go_to(besieger, Phase::Dig, 2);
  CHECK(work("0905").mine_turns == 2);
  act(verb::dig, "a", "1005");
  go_to(besieger, Phase::Move, 3);
  act(verb::move, "a", "0905");
  CHECK_FALSE(work("0905").mined);
  go_to(besieger, Phase::Dig, 4);
  CHECK(refused(verb::mine, "", "0805") == "allowed");
}

TEST_CASE_METHOD(Camp,
                 "A sortie needs morale less the level, and 1 less against a guard; 1 succeeds and 6 hurts") {
  const auto [level, guarded, die, filled] = GENERATE(table<int, bool, int, bool>({{1, false, 3, true},
                                                                                   {1, false, 4, false},
                                                                                   {2, false, 2, true},
                                                                                   {2, false, 3, false},
                                                                                   {1, true, 2, true},
                                                                                   {1, true, 3, false},
                                                                                   {3, true, 1, true},
                                                                                   {3, true, 2, false},
                                                                                   {1, false, 6, false}}));
  add("post", legion, "0505");
  add("reserve", legion, "0101");
  marker("trench", "0705", besieger, level);
  marker("trench", "0301", besieger);
  if (guarded) add("guard", battalion, "0805");
  go_to(garrison, Phase::Assault);
  act(verb::sortie, "", "0705");
  act(verb::commit);
  roll({die});
  CHECK(has_work("0705") != filled);
  CHECK((unit("post").tired && unit("post").hex == hex("0505")));
  CHECK(unit("post").steps == (die == 6 ? 1 : 2));
  act(verb::pass);
  CHECK(state().turn == 2);
}

TEST_CASE_METHOD(
    Camp, "A sortie is by fresh infantry within two hexes, once a trench, and the steadiest is proposed") {
  add("post", legion, "0505");
  add("paras", paratroops, "0505");
  add("tanks", tanks, "0505");
  add("tired", legion, "0605").fields["tired"] = "yes";
  for (const char* label : {"0705", "0805", "0305"}) marker("trench", label, besieger);
  go_to(garrison, Phase::Assault);
  CHECK(refused(verb::sortie, "", "0805") == "12.5");
  act(verb::sortie, "", "0705");
  CHECK(std::get<Sortie>(state().frames.back()).unit == unit_of(handle("paras")));
  for (const char* id : {"tanks", "tired", "staff"}) CHECK(refused(verb::pick, id) == "12.5");
  act(verb::pick, "post");
  act(verb::commit);
  roll({5});
  CHECK_FALSE(unit("paras").tired);
  CHECK_THAT(reason(verb::sortie, "", "0705"), containing("attacked once"));
}

TEST_CASE_METHOD(Camp, "A hidden unit that is picked for a sortie stays hidden until it goes") {
  post("0505");
  scenario.units.back().hidden = true;
  marker("trench", "0705", besieger);
  go_to(garrison, Phase::Assault);
  act(verb::sortie, "", "0705");
  CHECK_FALSE(std::get<Sortie>(state().frames.back()).unit);
  CHECK(match().scenes()[besieger].situation.arrows.empty());
  act(verb::commit);
  CHECK_FALSE(unit("post").hidden());
}

TEST_CASE_METHOD(Camp, "A captured trench is filled in once it is left empty; the garrison's own stay") {
  marker("trench", "0405", besieger);
  marker("trench", "0101", garrison);
  go_to(garrison, Phase::Move);
  act(verb::move, "staff", "0405");
  go_to(garrison, Phase::Move, 2);
  CHECK(work("0405").side == garrison);
  act(verb::move, "staff", "0205");
  end_turn();
  CHECK_FALSE(has_work("0405"));
  CHECK(told(besieger, "The trench at 0405 is filled in"));
  CHECK(has_work("0101"));
}

TEST_CASE_METHOD(Camp, "Taking a strongpoint back fills in the empty trenches next to it") {
  const Troops picket{besieger, 1, {{"morale", "1"}}};
  marker("strongpoint", "0505", besieger);
  add("holder", picket, "0505");
  add("guard", picket, "0604");
  for (const char* label : {"0604", "0605", "0705"}) marker("trench", label, besieger);
  for (const char* id : {"p", "q"}) add(id, paratroops, "0405");
  supply();
  assault(garrison, "0505");
  round(1, 6);
  act(verb::commit);
  REQUIRE(work("0505").side == garrison);
  CHECK_FALSE(has_work("0605"));
  CHECK((has_work("0604") && has_work("0705")));
}
