#include "engine/adapter.hpp"
#include "engine/odds.hpp"
#include "field.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

namespace {

/// Nine against three at 0505 is 3-1: BD, DD, DD, D1+T, D1+T, D1+T.
struct Contact : Battlefield {
  Contact() {
    add("a", battalion, "0605");
    add("post", unarmed, "0505");
  }

  void declare() {
    skip_to(besieger, Phase::Assault);
    act(verb::target, "", "0505");
  }
};

}  // namespace

TEST_CASE_METHOD(
    Contact, "An assault has three rounds, each after defensive fire, and disorder then becomes tiredness") {
  marker("strongpoint", "0505", garrison);  // 1-1.
  assault(besieger, "0505");
  REQUIRE(rolling() == "fire");
  round(1, 3);  // BT.
  roll({1, 1});
  act(verb::commit);
  round(1, 3);
  roll({1, 1});
  act(verb::commit);
  round(1, 4);  // BD.
  CHECK((unit("a").disorganised && unit("post").disorganised));
  REQUIRE(decider() == garrison);
  act(verb::commit);
  CHECK(state().frames.empty());
  for (const char* id : {"a", "post"}) CHECK((unit(id).tired && !unit(id).disorganised));
}

TEST_CASE_METHOD(
    Contact, "Disorder halves strength, rounding up, and a second D costs the garrison a step and the hex") {
  assault(besieger, "0505");
  round(1, 1);  // BD.
  CHECK(preview().basis == "5 against 2 starts at 2-1");
  act(verb::commit);
  round(1, 3);  // DD.
  CHECK(unit("post").steps == 2);
  REQUIRE(decider() == garrison);
  CHECK_FALSE(offers(verb::back));
  act(verb::withdraw, "", "0405");
  // The attacker is disorganised, so he cannot advance.
  CHECK(unit("a").hex == hex("0605"));
  CHECK(state().frames.empty());
}

TEST_CASE_METHOD(Contact, "A result takes one step from a unit, even with a second D") {
  assault(besieger, "0505");
  round(1, 2);  // DD, and so 4-1.
  act(verb::commit);
  round(1, 3);  // D1+T.
  roll({6});
  CHECK(unit("post").steps == 2);
}

TEST_CASE_METHOD(Contact, "A second D routs a battalion to the nearest jungle, hidden and tired") {
  ground("0604", "jungle");
  ground("0805", "jungle");
  marker("strongpoint", "0505", garrison);
  add("other", battalion, "0805").hidden = true;
  const int old_veil = unit("other").veil;
  assault(besieger, "0505");
  round(1, 1);  // AD.
  act(verb::commit);
  round(1, 3);  // 5 against 3 in a strongpoint is 1-2: AD.
  CHECK(unit("a").hex == hex("0805"));
  CHECK((unit("a").hidden() && unit("a").tired && !unit("a").disorganised));
  CHECK(unit("other").veil != old_veil);
  CHECK(match().scenes()[garrison].find(handle("a")) == nullptr);
  CHECK(state().frames.empty());
}

TEST_CASE_METHOD(Contact, "With no path to the jungle, a rout is a step instead") {
  marker("strongpoint", "0505", garrison);
  add("behind", unarmed, "0706");
  add("beyond", unarmed, "0704");
  assault(besieger, "0505");
  round(1, 1);
  act(verb::commit);
  round(1, 3);
  CHECK(unit("a").hex == hex("0605"));
  CHECK(unit("a").steps == 2);
  CHECK(state().besieger_losses == 31);
}

TEST_CASE_METHOD(Contact, "The lead sets the morale shift and takes the first step; then every unit checks") {
  add("paras", paratroops, "0505");
  add("b", battalion, "0605");
  add("c", battalion, "0604");
  declare();
  CHECK(shift("Morale") == -1);
  act(verb::commit);
  REQUIRE(decider() == garrison);
  act(verb::lead, "post");
  act(verb::commit);
  roll({1});  // Column 4: T.
  roll({1});
  CHECK(shift("Morale") == 0);
  CHECK(column() == "4-1");
  roll({3});
  CHECK(unit("post").steps == 2);
  CHECK(unit("paras").steps == 2);
  roll({5, 5});
  CHECK(unit("post").disorganised);
  CHECK_FALSE(unit("paras").disorganised);
}

TEST_CASE_METHOD(Contact, "A1+T costs the attacking lead a step, and checks attackers in every hex") {
  add("b", battalion, "0604");
  ground("0505", "steep-hill");
  marker("strongpoint", "0505", garrison);
  scenario.options["strongpoint-close-shift"] = "-9";
  declare();
  act(verb::lead, "b");
  act(verb::commit);
  round(1, 1);
  CHECK(unit("b").steps == 2);
  roll({5, 4});
  CHECK((unit("a").disorganised && !unit("b").disorganised));
  CHECK(preview().die_modifiers.at(0).amount == -1);
}

TEST_CASE_METHOD(Contact, "A unit in good order must take the hit while there is one") {
  add("second", unarmed, "0505");
  add("b", battalion, "0605");
  assault(besieger, "0505");
  round(1, 2);
  CHECK(unit("second").disorganised);
  act(verb::commit);
  round(1, 2);
  CHECK(unit("post").disorganised);
  CHECK(unit("second").steps == 3);
}

TEST_CASE_METHOD(Contact, "D2 drives the defender out, and with nowhere to go he surrenders") {
  const bool cut_off = GENERATE(false, true);
  add("b", battalion, "0605");
  if (cut_off) add("c", battalion, "0404").fields["tired"] = "yes";
  assault(besieger, "0505");
  round(1, 4);
  CHECK(unit("post").steps == 2);
  roll({1});
  if (!cut_off) {
    CHECK(refused(verb::withdraw, "", "0604") == "6.6");
    act(verb::withdraw, "", "0405");
  }
  CHECK(unit("post").place == (cut_off ? Place::Lost : Place::Map));
  CHECK(state().ledger.steps_lost[garrison] == (cut_off ? 3 : 1));
  if (cut_off) CHECK(refused(verb::toggle, "c") == "4.3");
  act(verb::commit);
  CHECK(unit("a").hex == hex("0505"));
  CHECK(unit("b").hex == hex("0505"));
}

TEST_CASE_METHOD(Contact, "A defender may withdraw after any round, but not before the first") {
  add("guns", battery, nullptr);
  assault(besieger, "0505");
  CHECK_FALSE(offers(verb::withdraw));
  act(verb::toggle, "guns");
  round(1, 4);
  roll({1});
  act(GENERATE(verb::commit, verb::pass));
  act(verb::withdraw);
  act(verb::withdraw, "", "0404");
  CHECK(unit("post").disorganised);
  act(verb::commit);
  CHECK(unit("a").hex == hex("0505"));
  CHECK(unit("post").disorganised);
}

TEST_CASE_METHOD(Contact, "A river counts only if every attacker crosses it") {
  feature("0605", "0505", "river");
  add("b", battalion, "0504");
  declare();
  CHECK(shift("Across a river") == 0);
  CHECK(shift("Two hexsides") == 1);
  act(verb::toggle, "b");
  CHECK(shift("Across a river") == -1);
  CHECK(shift("Two hexsides") == 0);
}

TEST_CASE_METHOD(Contact, "Only a hill that joins the target's lifts the hill's shift") {
  const bool joined = GENERATE(false, true);
  ground("0505", "hill");
  ground(joined ? "0605" : "0706", "hill");
  declare();
  CHECK(shift("Hill") == (joined ? 0 : -1));
}

TEST_CASE_METHOD(
    Contact, "A strongpoint is surrounded by zones of control and trenches, unless friends contest them") {
  marker("strongpoint", "0505", garrison);
  marker("supply", "0101", garrison);
  for (const char* label : {"0504", "0404"}) marker("trench", label, besieger);
  int expected = 1;
  SECTION("a gap") {
    expected = 0;
  }
  SECTION("closed by a trench") {
    marker("trench", "0405", besieger);
  }
  SECTION("closed by a zone of control") {
    add("block", battalion, "0306");
  }
  SECTION("held open by a friend") {
    add("block", battalion, "0406");
    add("friend", unarmed, "0405");
    expected = 0;
  }
  declare();
  CHECK(shift("Surrounded") == expected);
}

TEST_CASE_METHOD(Contact, "A change in the loss count applies at once") {
  scenario.options["opening-losses"] = "20";
  add("guns", battery, nullptr);
  declare();
  CHECK(shift("Fresh army") == 1);
  act(verb::commit);
  act(verb::commit);
  roll({4});
  CHECK(state().besieger_losses == 21);
  CHECK(shift("Fresh army") == 0);
}

TEST_CASE_METHOD(Contact, "Only an assault base covers attackers of a strongpoint") {
  const auto [kind, strongpoint, expected] = GENERATE(table<const char*, bool, int>(
      {{"assault-base", true, -1}, {"trench", true, 1}, {"trench", false, -1}}));
  marker(kind, "0605", besieger);
  if (strongpoint) marker("strongpoint", "0505", garrison);
  assault(besieger, "0505");
  CHECK(shift("") == expected);
}

TEST_CASE_METHOD(Contact, "Fresh battalions are fed through an assault base, relieving the most worn") {
  const bool base = GENERATE(false, true);
  marker(base ? "assault-base" : "trench", "0605", besieger);
  marker("strongpoint", "0505", garrison);
  add("worn", battalion, "0605").steps_lost = 1;
  add("reserve", battalion, "0706");
  add("tired", battalion, "0705").fields["tired"] = "yes";
  assault(besieger, "0505");
  round(1, 3);
  CHECK(refused(verb::feed, "tired") == "6.5");
  CHECK(refused(verb::feed, "reserve") == (base ? "allowed" : "6.5"));
  if (!base) return;
  act(verb::feed, "reserve");
  CHECK(unit("reserve").hex == hex("0605"));
  CHECK(unit("worn").hex == hex("0706"));
  CHECK(preview().basis == "18 against 2 starts at 9-1");
  CHECK(preview().die_modifiers.empty());
}

TEST_CASE_METHOD(Contact, "Guns support one assault an impulse, for a shell a round") {
  add("guns", battery, nullptr);
  add("b", battalion, "0609");
  add("other", unarmed, "0509");
  assault(besieger, "0505");
  round(4, 3);
  CHECK(state().shells[garrison] == 8);
  act(verb::pass);
  act(verb::commit);
  assault(besieger, "0509");
  CHECK(preview().basis == "Strength 0 starts on column <1");
}

TEST_CASE_METHOD(Battlefield, "Attacking tanks double the lead's morale once, and need infantry") {
  add("block", battalion, "0505");
  add("paras", paratroops, "0506");
  add("blue", tanks, "0506");
  add("red", tanks, "0405");
  skip_to(garrison, Phase::Assault);
  act(verb::target, "", "0505");
  CHECK(shift("Morale") == 6);
  CHECK(shift("Fresh") == 0);
  act(verb::toggle, "paras");
  CHECK_FALSE(offers(verb::commit));
}

TEST_CASE_METHOD(Battlefield,
                 "Defending tanks double nothing, and a critical hit strikes a tank or the commander") {
  add("a", battalion, "0605");
  add("b", battalion, "0605");
  add("post", unarmed, "0505");
  add("tanks", {garrison, 3, {{"arm", "tanks"}, {"close", "1"}}}, "0505");
  assault(besieger, "0505");
  roll({1});
  CHECK(shift("Morale") == 0);
  roll({1});  // 4-1: DD*/AD.
  CHECK((unit("post").disorganised && unit("b").disorganised));
  REQUIRE(rolling() == "critical hit");
  const int die = GENERATE(1, 2, 3, 5, 6);
  roll({die});
  CHECK(unit("tanks").steps == (die <= 2 ? 2 : 3));
  CHECK(shift("Morale") == (die == 6 ? 1 : 0));
}

TEST_CASE_METHOD(Battlefield, "Tanks alone withdraw from an assault, or are lost") {
  const bool trapped = GENERATE(false, true);
  add("a", battalion, "0605");
  add("tanks", tanks, "0505");
  for (const char* label : {"0504", "0404"}) ground(label, "swamp");
  if (trapped) ground("0405", "jungle");
  assault(besieger, "0505");
  CHECK(unit("tanks").hex == (trapped ? nowhere : hex("0405")));
  CHECK_FALSE(unit("tanks").disorganised);
  CHECK(offers(verb::commit));
}

TEST_CASE_METHOD(Battlefield,
                 "A lost strongpoint can be counterattacked at once, and shelters its captor only later") {
  marker("strongpoint", "0505", garrison);
  scenario.objectives.push_back(
      {.name = "Post", .hex = hex("0505"), .holder = garrison, .points = {{10, 0}}});
  add("a", battalion, "0605");
  add("post", unarmed, "0505").steps_lost = 2;
  add("paras", paratroops, "0405");
  scenario.options["strongpoint-close-shift"] = "-1";
  assault(besieger, "0505");
  round(1, 6);
  act(verb::commit);
  CHECK(state().ledger.holders[0] == besieger);
  REQUIRE(decider() == garrison);
  CHECK(shift("Strongpoint") == 0);
  act(verb::pass);
  skip_to(garrison, Phase::Assault);
  act(verb::target, "", "0505");
  CHECK(shift("Strongpoint") == -1);
}

TEST_CASE_METHOD(Contact, "Exact odds drive a round through its morale check") {
  assault(besieger, "0505");
  roll({1});
  Events silent;
  Game game = match().rules().start(match().scenario(), silent);
  game.restore(match().snapshot());
  double step_lost = 0;
  double disorganised = 0;
  for (const Branch& branch : exact_odds(game, [](const Game&, Side) { return std::nullopt; })) {
    const CounterFace face = branch.game.observe(besieger).present().find(handle("post"))->face;
    if (face.steps == 2) step_lost += branch.probability;
    if (!face.badges.empty()) disorganised += branch.probability;
  }
  CHECK(step_lost == Approx(3.0 / 6));
  CHECK(disorganised == Approx(3.0 / 6 + 3.0 / 6 * 2 / 6));
}

TEST_CASE_METHOD(Battlefield,
                 "A routing unit takes nothing on its way, and keeps out of enemy strongpoints") {
  marker("strongpoint", "0505", garrison);
  marker("strongpoint", "0706", garrison);
  ground("0805", "jungle");
  scenario.objectives.push_back({.name = "Well", .hex = hex("0705"), .holder = garrison});
  add("a", battalion, "0605");
  add("post", unarmed, "0505");
  assault(besieger, "0505");
  round(1, 1);
  act(verb::commit);
  round(1, 3);
  CHECK(unit("a").hex == hex("0805"));
  CHECK(state().ledger.holders[0] == garrison);
  CHECK(state().works.all()[1].side == garrison);
}

TEST_CASE_METHOD(Battlefield, "A defender that routs is no lost step, and does not force the others out") {
  const Troops weak{besieger, 3, {{"close", "1"}, {"morale", "4"}}};
  add("a", weak, "0505");
  add("b", weak, "0505");
  add("post", {garrison, 3, {{"close", "4"}, {"morale", "4"}}}, "0405");
  assault(garrison, "0505");
  for (int count = 1; count <= 3; ++count) {
    round(1, 3);  // DD.
    if (count < 3) act(verb::commit);
  }
  CHECK(unit("a").hidden() != unit("b").hidden());
  REQUIRE(decider() == besieger);
  CHECK(offers(verb::commit));
}

TEST_CASE_METHOD(Contact, "Defensive fire falls on attackers, but a D in an assault base strikes all") {
  marker("assault-base", "0605", besieger);
  add("bystander", battalion, "0605");
  add("guns", battery, nullptr);
  declare();
  act(verb::toggle, "bystander");
  act(verb::commit);
  act(verb::commit);
  roll({6});  // Column 3: 1D.
  CHECK(unit("a").steps == 2);
  CHECK(unit("bystander").steps == 3);
  CHECK((unit("a").disorganised && unit("bystander").disorganised));
}

TEST_CASE_METHOD(Contact, "A lead that the player has named stays when the party changes") {
  add("shaky", {besieger, 3, {{"close", "9"}, {"morale", "2"}}}, "0605");
  add("c", battalion, "0604");
  declare();
  act(verb::lead, "shaky");
  act(verb::toggle, "c");
  CHECK(shift("Morale") == -2);
  act(verb::toggle, "shaky");
  CHECK(shift("Morale") == 0);
}
