// Rules 10 and 13: a campaign's nights and days.
#include "camp.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

TEST_CASE_METHOD(Camp, "A turn has one night and one day unless there is an assault, and three at most") {
  post("0505", unarmed);
  add("b", battalion, "0605");
  const auto when = [&] { return match().scenes()[besieger].situation.when; };
  supply();
  CHECK(when() == "Night of 1 January 1970");
  CHECK(state().ledger.clock == 3 * 60);
  SECTION("none") {
    go_to(garrison, Phase::Move);
    CHECK(when() == "2 January 1970");
    CHECK(state().ledger.clock == 16 * 60);
    act(verb::pass);
    act(verb::pass);
  }
  SECTION("one") {
    probe("0505");
    go_to(besieger, Phase::Move);
    CHECK(state().round == 2);
    CHECK(when() == "Night of 2 January 1970");
    go_to(garrison, Phase::Assault);
    act(verb::pass);
  }
  SECTION("every night") {
    for (int night = 1; night <= 3; ++night) {
      go_to(besieger, Phase::Assault);
      CHECK(state().round == night);
      probe("0505");
    }
    go_to(garrison, Phase::Assault);
    act(verb::pass);
  }
  CHECK((state().turn == 2 && state().round == 1));
  CHECK(rolling() == "the weather");
}

TEST_CASE_METHOD(Camp, "Diggers move again in the second night") {
  post("0505", unarmed);
  add("b", battalion, "0605");
  supply();
  act(verb::dig, "a", "1105");
  probe("0505");
  go_to(besieger, Phase::Move);
  CHECK(cost("a", "1005") == 2);
}

TEST_CASE_METHOD(Camp, "Movement points are tripled") {
  add("slow", {besieger, 1, {{"move", "4"}}}, "1201");
  go_to(besieger, Phase::Move);
  CHECK(cost("slow", "0601") == 12);
  CHECK_FALSE(cost("slow", "0501"));
}

TEST_CASE_METHOD(Camp, "No zone of control reaches into one's own trench") {
  const bool trench = GENERATE(false, true);
  add("post", legion, "0705");
  add("b", battalion, "0905");
  if (trench) marker("trench", "0805", besieger);
  go_to(besieger, Phase::Move);
  CHECK(cost("b", "0706") == (trench ? 4 : 6));
}

TEST_CASE_METHOD(Camp, "A unit stops when it enters an enemy work") {
  add("b", battalion, "1201");
  marker("trench", "1005", garrison);
  go_to(besieger, Phase::Move);
  act(verb::move, "a", "1005");
  CHECK(work("1005").side == besieger);
  CHECK(refused(verb::move, "a", "0905") == "13.1");
}

TEST_CASE_METHOD(Camp,
                 "An empty strongpoint within three hexes of the garrison is entered only from a work") {
  const auto [strongpoint, trench, rule] = GENERATE(table<const char*, const char*, std::string>(
      {{"0505", "0905", "13.1"}, {"0505", "0605", "allowed"}, {"0605", "0905", "allowed"}}));
  marker("strongpoint", strongpoint, garrison);
  marker("trench", trench, besieger);
  go_to(besieger, Phase::Move);
  CHECK(refused(verb::move, "a", strongpoint) == rule);
}

TEST_CASE_METHOD(Camp, "Ground within two hexes of two strongpoints is entered only by digging") {
  marker("strongpoint", "0503", garrison);
  SECTION("One strongpoint does not close it") {
    go_to(besieger, Phase::Move);
    CHECK(refused(verb::move, "a", "0505") == "allowed");
  }
  SECTION("Two do, though they are empty") {
    marker("strongpoint", "0507", garrison);
    go_to(besieger, Phase::Move);
    CHECK_THAT(reason(verb::move, "a", "0505"), setpiece::test::containing("swept from two strongpoints"));
  }
  SECTION("A trench opens it") {
    marker("strongpoint", "0507", garrison);
    marker("trench", "0505", besieger);
    go_to(besieger, Phase::Move);
    CHECK(refused(verb::move, "a", "0505") == "allowed");
  }
}

TEST_CASE_METHOD(Camp, "Infantry bombards only by day, and only those who are in no work") {
  add("post", legion, "0505");
  add("open", battalion, "0605");
  add("dug in", battalion, "0604");
  marker("trench", "0604", besieger);
  add("guns", besieging_guns, nullptr);
  add("battery", battery, nullptr);
  go_to(besieger, Phase::Bombard);
  act(verb::target, "", "0505");
  CHECK(refused(verb::toggle, "open") == "13.2");
  act(verb::back);
  go_to(garrison, Phase::Bombard);
  act(verb::target, "", "0604");
  CHECK(refused(verb::toggle, "post") == "13.2");
  act(verb::back);
  act(verb::target, "", "0605");
  CHECK(refused(verb::toggle, "post") == "allowed");
}

TEST_CASE_METHOD(Camp, "Day shows the hidden in the open at any distance; trenches keep them from the guns") {
  scenario.options["day-sight"] = "1";
  add("open", battalion, "1101").hidden = true;
  add("sapper", battalion, "0905").hidden = true;
  marker("trench", "0905", besieger);
  add("battery", battery, nullptr);
  go_to(besieger, Phase::Move);
  CHECK(unit("open").hidden());
  go_to(garrison, Phase::Bombard);
  CHECK((!unit("open").hidden() && unit("sapper").hidden()));
  CHECK(refused(verb::target, "", "1101") == "allowed");
  CHECK(refused(verb::target, "", "0905") == "5.2");
}

TEST_CASE_METHOD(Camp, "Bases and strongpoints shelter attackers, and any work cuts the wire") {
  const auto [kind, wire, storming] = GENERATE(table<std::string, int, int>(
      {{"", -4, 1}, {"trench", 0, 1}, {"assault-base", 0, 0}, {"strongpoint", 0, 0}}));
  post("0505", unarmed);
  for (const char* id : {"b", "c"}) add(id, battalion, "0605");
  add("reserve", battalion, "0705");
  if (!kind.empty()) marker(kind.c_str(), "0605", besieger);
  go_to(besieger, Phase::Assault);
  act(verb::target, "", "0505");
  CHECK(shift("Uncut wire") == wire);  // 18 against 3 is two rungs above 4-1.
  act(verb::commit);
  CHECK(shift("Storming") == storming);
  round(1, 2);  // 2-3 gives AD, and 3-1 DD.
  CHECK(offers(verb::feed, "reserve") == (kind == "assault-base"));
}

TEST_CASE_METHOD(Camp, "There is no wire round troops in the open, nor against the garrison") {
  add("post", legion, "0505");
  add("b", battalion, "0605");
  marker("strongpoint", "0605", besieger);
  add("c", battalion, "0504");
  go_to(besieger, Phase::Assault);
  act(verb::target, "", "0505");
  act(verb::toggle, "b");
  CHECK(shift("Uncut wire") == 0);
  act(verb::back);
  go_to(garrison, Phase::Assault);
  act(verb::target, "", "0605");
  CHECK((shift("Uncut wire") == 0 && shift("Strongpoint") == -3));
}

TEST_CASE_METHOD(
    Camp, "A stormed strongpoint is damaged, and does not serve the besieger until the next day is over") {
  post("0505", {garrison, 1, {{"fire", "5"}, {"morale", "3"}}});
  add("b", battalion, "0605");
  marker("assault-base", "0605", besieger);
  add("paras", paratroops, "0305");
  supply();
  assault(besieger, "0505");
  round(2, 6);  // D on column 4. Then 5 against 1, -3 and +1 for morale, is 3-1: D1+T.
  REQUIRE(unit("b").disorganised);
  act(verb::commit);
  CHECK(unit("b").hex == hex("0505"));
  CHECK(work("0505").damage == 1);

  go_to(garrison, Phase::Move);
  act(verb::move, "paras", "0405");
  for (const int strongpoint : {0, -3}) {
    go_to(garrison, Phase::Assault);
    act(verb::target, "", "0505");
    CHECK(shift("Strongpoint") == strongpoint);
    CHECK(shift("Damaged") == (strongpoint == 0 ? 0 : 1));
    act(verb::back);
    act(verb::pass);
  }
}

TEST_CASE_METHOD(Camp, "Aircraft strike at half strength under cloud, and not at all in the rain") {
  const auto [die, basis] = GENERATE(table<int, std::string>(
      {{1, "Strength 5 starts on column 5"}, {2, "Strength 3 starts on column 3"}, {4, ""}}));
  scenario.options["monsoon-from"] = "1";
  add("planes", aircraft, nullptr);
  add("battery", battery, nullptr);
  supply(die);
  go_to(garrison, Phase::Bombard);
  act(verb::target, "", "1205");
  if (basis.empty())
    CHECK(refused(verb::toggle, "planes") == "13.4");
  else
    CHECK(preview().basis == basis);
}

TEST_CASE_METHOD(Camp, "Aircraft fly once a turn, for no shells, and give no defensive fire") {
  post("0505", unarmed);
  add("b", battalion, "0605");
  add("planes", aircraft, nullptr);
  add("battery", battery, nullptr);
  supply();
  const int shells = state().shells[garrison];
  assault(besieger, "0505");
  CHECK(refused(verb::toggle, "planes") == "6.3");
  act(verb::toggle, "battery");
  round(1, 5);
  roll({1, 1});
  act(verb::pass);
  act(verb::commit);
  bombard(garrison, "1205", 2);
  CHECK(unit("a").disorganised);
  CHECK(state().shells[garrison] == shells);
  go_to(besieger, Phase::Move);
  for (const int turn : {1, 2}) {
    go_to(garrison, Phase::Bombard, turn);
    act(verb::target, "", "0605");
    CHECK(refused(verb::toggle, "planes") == (turn == 1 ? "13.4" : "allowed"));
    act(verb::back);
  }
}

TEST_CASE_METHOD(Camp, "Only revealed flak in range and in good order spoils a strike") {
  const auto [label, hidden, tired, expected] =
      GENERATE(table<const char*, bool, const char*, int>({{"1202", false, "no", -1},
                                                           {"1201", false, "no", 0},
                                                           {"1202", true, "no", 0},
                                                           {"1202", false, "yes", 0}}));
  add("planes", aircraft, nullptr);
  Placement& guns = add("flak", {besieger, 1, {{"arm", "guns"}, {"flak", "1"}, {"range", "3"}}}, label);
  guns.hidden = hidden;
  guns.fields["tired"] = tired;
  go_to(garrison, Phase::Bombard);
  act(verb::target, "", "1205");
  CHECK(shift("Flak") == expected);
}

TEST_CASE_METHOD(Camp, "A bombardment damages a strongpoint when its number beats the fortification") {
  // Twelve against a strongpoint is column 8: D*, 1, 1D, 2.
  const auto [fortified, before, die, after] = GENERATE(table<int, int, int, int>(
      {{0, 0, 1, 0}, {0, 0, 2, 1}, {0, 0, 4, 1}, {1, 0, 2, 0}, {1, 1, 4, 2}, {2, 0, 4, 0}, {0, 3, 4, 3}}));
  post("0505", unarmed).fields = {{"fortified", std::to_string(fortified)},
                                  {"damage", std::to_string(before)}};
  add("guns", besieging_guns, nullptr);
  supply();
  bombard(besieger, "0505", die);
  CHECK(work("0505").damage == after);
}

TEST_CASE_METHOD(Camp, "Infantry that rests in a strongpoint repairs a point, except in the rain") {
  const auto [troops, die, moves, damage] = GENERATE(table<Troops, int, bool, int>(
      {{legion, 1, false, 1}, {legion, 6, false, 2}, {legion, 1, true, 2}, {tanks, 1, false, 2}}));
  scenario.options["monsoon-from"] = "1";
  post("0505", troops).fields["damage"] = "2";
  supply(die);
  go_to(garrison, Phase::Move);
  if (moves)
    for (const char* label : {"0405", "0505"}) act(verb::move, "post", label);
  end_turn();
  CHECK(work("0505").damage == damage);
}

TEST_CASE_METHOD(Camp, "When the turn ends, besiegers under cover and out of contact hide again") {
  add("sapper", battalion, "0905");
  add("engaged", battalion, "0305");
  add("holder", battalion, "0909");
  add("open", battalion, "0901");
  add("villagers", legion, "0101");
  ground("0101", "village");
  for (const char* label : {"0905", "0305"}) marker("trench", label, besieger);
  marker("strongpoint", "0909", besieger);
  end_turn();
  for (const char* id : {"a", "sapper"}) CHECK(match().scenes()[garrison].find(handle(id)) == nullptr);
  for (const char* id : {"engaged", "holder", "open", "villagers"}) CHECK_FALSE(unit(id).hidden());
}
