// A person's standing orders, as the doctrine carries them out.
#include "camp.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

namespace {

struct Ordered : Camp {
  const Doctrine& doctrine() { return *match().rules().doctrine; }

  void order(const std::string& id, Stance stance, const char* label = nullptr) {
    orders.push_back({handle(id), stance, hex(label)});
  }
  std::optional<Action> next() { return doctrine().obey(match().view(decider()), orders); }
  /// Until the dice, or until the orders have no more to say.
  void obey() {
    const Side side = decider();
    while (match().pending() == Pending(Decide{side})) {
      const std::optional<Action> action = next();
      if (!action) return;
      REQUIRE_FALSE(match().act(side, *action));
    }
  }

  std::vector<Order> orders;
};

}  // namespace

TEST_CASE_METHOD(Ordered, "Only the besieger can be ordered to dig") {
  CHECK(std::ranges::count(doctrine().stances(match().view(besieger)), Stance::Dig) == 1);
  CHECK(std::ranges::count(doctrine().stances(match().view(garrison)), Stance::Dig) == 0);
}

TEST_CASE_METHOD(Ordered,
                 "An order to dig saps up to its goal, with no other unit, and never ends the phase") {
  post("0705");
  add("b", battalion, "1206");
  supply();
  CHECK_FALSE(next());
  order("a", Stance::Dig, "0705");
  CHECK_FALSE(doctrine().obey(match().view(garrison), orders));
  for (const int turn : {1, 2}) {
    go_to(besieger, Phase::Dig, turn);
    obey();
    CHECK(state().phase == Phase::Dig);
    CHECK(scenario.board.grid().distance(unit("a").hex, hex("0705")) == 3 - turn);
  }
  CHECK(unit("b").hex == hex("1206"));
}

TEST_CASE_METHOD(Ordered, "An order to hold marches the unit there, and one to rest leaves it be") {
  marker("strongpoint", "0505", garrison);
  add("reserve", legion, "0101");
  add("idle", legion, "0102");
  order("reserve", Stance::Hold, "0505");
  order("staff", Stance::Rest);
  go_to(garrison, Phase::Move);
  obey();
  CHECK(unit("reserve").hex == hex("0505"));
  CHECK((unit("staff").hex == hex("0205") && unit("idle").hex == hex("0102")));
  CHECK(state().phase == Phase::Move);
}

TEST_CASE_METHOD(Ordered, "An order to attack assaults with the ordered units alone") {
  post("0505", {garrison, 1, {{"morale", "3"}}});
  marker("assault-base", "0605", besieger);
  add("b", battalion, "0605");
  add("c", battalion, "0605");
  order("b", Stance::Attack, "0505");
  go_to(besieger, Phase::Assault);
  obey();
  REQUIRE(rolling() == "fire");
  CHECK((unit("b").assaulted && !unit("c").assaulted));
}

TEST_CASE_METHOD(Ordered, "The airdrop is left to the person until every unit has a free hand") {
  add("post", legion, "0505");
  order("staff", Stance::Free);
  roll({1});
  CHECK_FALSE(next());
  CHECK_FALSE(doctrine().routine(match().view(garrison)));
  order("post", Stance::Free);
  CHECK(next() == Action{verb::commit});
}

TEST_CASE_METHOD(Ordered, "Who takes a hit is routine, and falls where it destroys nothing") {
  post("0505");
  add("team", {garrison, 1, {{"morale", "4"}}}, "0505");
  add("guns", besieging_guns, nullptr);
  supply();
  bombard(besieger, "0505", 2);
  order("post", Stance::Hold);
  CHECK_FALSE(next());
  CHECK_FALSE(doctrine().routine(match().view(besieger)));
  CHECK(doctrine().routine(match().view(garrison)) == Action{verb::pick, handle("post")});
}

TEST_CASE_METHOD(Ordered, "Holding after a spent assault is routine; whether to go on with one is not") {
  post("0505", unarmed);
  add("b", battalion, "0605");
  supply();
  assault(besieger, "0505");
  round(1, 5);
  roll({1, 1});
  CHECK_FALSE(doctrine().routine(match().view(besieger)));
  act(verb::pass);
  CHECK(doctrine().routine(match().view(garrison)) == Action{verb::commit});
}

TEST_CASE_METHOD(Ordered, "Defensive fire is routine unless there are shells to spend on it") {
  const bool guns = GENERATE(false, true);
  post("0505");
  add("b", battalion, "0605");
  add("c", battalion, "0504");
  if (guns) add("battery", battery, nullptr);
  supply();
  assault(besieger, "0505");
  REQUIRE(decider() == garrison);
  CHECK(doctrine().routine(match().view(garrison)).has_value() == !guns);
}

TEST_CASE_METHOD(Ordered, "An order to attack a strongpoint saps up to it, and storms it from the base") {
  post("0705", {garrison, 1, {{"morale", "3"}}});
  add("b", battalion, "1206");
  supply();
  order("a", Stance::Attack, "0705");
  for (const int turn : {1, 2}) {
    go_to(besieger, Phase::Dig, turn);
    obey();
    CHECK(unit("a").dug);
    CHECK(scenario.board.grid().distance(unit("a").hex, hex("0705")) == 3 - turn);
  }
  go_to(besieger, Phase::Assault, 3);
  obey();
  CHECK(unit("a").assaulted);
}

TEST_CASE_METHOD(Ordered, "An order to attack spares a battalion that is on its last step") {
  post("0505", {garrison, 1, {{"close", "1"}, {"morale", "3"}}});
  marker("assault-base", "0605", besieger);
  add("b", battalion, "0605");
  add("worn", battalion, "0605").steps_lost = 2;
  order("worn", Stance::Attack, "0505");
  go_to(besieger, Phase::Assault);
  CHECK_FALSE(next());
  order("b", Stance::Attack, "0505");
  obey();
  CHECK((unit("b").assaulted && !unit("worn").assaulted));
}

TEST_CASE_METHOD(Ordered, "An order to dig starts a sap even though another has come nearer") {
  post("0505");
  marker("trench", "0405", besieger);
  add("b", battalion, "1206");
  supply();
  order("a", Stance::Dig, "0505");
  obey();
  CHECK(unit("a").dug);
}
