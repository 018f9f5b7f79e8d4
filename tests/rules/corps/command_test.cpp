// The sheet's Leader Casualty, Change of Orders and Corps Morale boxes, and what each order allows.
#include <fmt/format.h>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

/// Red's corps is A and its leader, Ney, both in 1020. The enemy is far away.
Battle a_corps(int rating = 0, Text troops = "bp=8") {
  Battle battle;
  battle.place(red, "A", "1020", troops);
  battle.place(red, "Ney", "1020", fmt::format("leader rating={}", rating));
  battle.place(blue, "Enemy", "2040");
  return battle;
}

/// A second corps, so that Red can lose its first and fight on.
Battle two_corps(int rating = 0, Text troops = "bp=8") {
  Battle battle = a_corps(rating, troops);
  battle.place(red, "Guard", "0210", "corps=Guard");
  return battle;
}

/// Each total of two dice that makes this true, as "8-12".
std::string totals(const Battle& battle, const std::function<bool(Battle&)>& holds) {
  std::vector<int> found;
  for (int total = 2; total <= 12; ++total) {
    Battle tried = battle;
    tried.roll_total(total);
    if (holds(tried)) found.push_back(total);
  }
  if (found.empty() || found.back() - found.front() + 1 != count(found))
    return fmt::format("{}", fmt::join(found, " "));
  return fmt::format("{}-{}", found.front(), found.back());
}

/// Ney, rated 2, has been hit in turn 1.
Battle ney_hit() {
  Battle battle = a_corps(2);
  battle.hurt("A", 2);
  battle.skip_to(Stop::LeaderRoll);
  battle.roll("11");
  REQUIRE(std::get<Chance>(battle.match().pending()).faces == 8);
  return battle;
}

/// The turn in which he is back; 0 if that is not by the fifteenth.
int returns_in(Battle& battle) {
  while (battle.match().turn() <= 15)
    if (battle.comes_to(Stop::Return)) return battle.match().turn();
  return 0;
}

TEST_CASE("Melee Losses: leader casualty roll 2D6 <= his unit's BP losses") {
  for (const int lost : {2, 3, 7}) {
    Battle battle = a_corps(0, "bp=16");
    battle.hurt("A", lost);
    battle.skip_to(Stop::LeaderRoll, red);
    CHECK(totals(battle, [](Battle& tried) { return tried.stop() == Stop::WoundRoll; }) ==
          fmt::format("2-{}", lost));
  }
  Battle battle = a_corps();
  for (int turn = 0; turn < 2; ++turn) {
    battle.hurt("A", 1);
    CHECK_FALSE(battle.comes_to(Stop::LeaderRoll));
  }
}

TEST_CASE("A leader's risk counts fire and melee together, and outlives his unit") {
  Battle battle = a_corps(0, "bp=3");
  battle.place(red, "Beside", "1120", "leader army");
  battle.place(blue, "B", "1021");
  battle.charge("B", "1020");
  battle.skip_to(Stop::FireRoll, blue);
  battle.roll("1");
  battle.fight(6, 1);
  CHECK(battle.unit("A").place == Place::Lost);
  REQUIRE(battle.subject() == "Ney");
  CHECK(totals(battle, [](Battle& tried) { return tried.stop() == Stop::WoundRoll; }) == "2-3");
  battle.roll("66");
  CHECK_FALSE(battle.comes_to(Stop::LeaderRoll));
}

TEST_CASE("Leader Casualty 1-4: he is killed or leaves the field") {
  for (const auto& [face, words] : std::map<Text, Text>{
           {"1", "killed"}, {"2", "mortally"}, {"3", "critically wounded"}, {"4", "badly wounded"}}) {
    Battle battle = ney_hit();
    battle.roll(face);
    CHECK(battle.told(blue, words));
    CHECK(battle.unit("Ney").absent_until == never);
    CHECK(returns_in(battle) == 0);
  }
}

TEST_CASE("Leader Casualty 5: wounded, out for 2D6 turns") {
  Battle battle = ney_hit();
  battle.roll("5");
  battle.roll("63");
  CHECK(returns_in(battle) == 1 + 9);
}

TEST_CASE("Leader Casualty 6: lightly wounded, out for 1D6 turns") {
  Battle battle = ney_hit();
  battle.roll("6");
  battle.roll("4");
  CHECK(returns_in(battle) == 1 + 4);
}

TEST_CASE("Leader Casualty 7: shaken, out for 1 turn") {
  Battle battle = ney_hit();
  battle.roll("7");
  CHECK(returns_in(battle) == 1 + 1);
}

TEST_CASE("Leader Casualty 8: flesh wound, no effect") {
  Battle battle = ney_hit();
  battle.roll("8");
  CHECK(battle.unit("Ney").absent_until == 0);
  CHECK(battle.stop() == Stop::Orders);
}

TEST_CASE("Turn Order 8: leaders return within 6 inches of a subordinate unit") {
  Battle battle = ney_hit();
  battle.roll("7");
  returns_in(battle);
  CHECK(battle.view().options().size() == 37);
  CHECK_FALSE(battle.may(verb::pick, "", row(20 + hexes(6) + 1)));
  battle.act(verb::pick, "", row(20 + hexes(6)));
  CHECK(battle.where("Ney") == "1023");
  CHECK(battle.unit("Ney").absent_until == 0);
}

/// The totals on which a new order gets through to Ney.
std::string passes(Battle battle, Task task = Task::Move) {
  battle.order("Ney", task, task == Task::Retreat ? "" : "1030");
  battle.skip_to(Stop::OrderRoll, red);
  return totals(battle, [task](Battle& tried) { return tried.corps("A").order.task == task; });
}

Battle sent_from(int apart, int sender = 0, int receiver = 0) {
  Battle battle = a_corps(receiver);
  battle.place(red, "Emperor", row(20 + apart), fmt::format("leader army rating={}", sender));
  return battle;
}

TEST_CASE("Change of Orders: 2D6 requires 8+, plus the leadership of sending and receiving leaders") {
  CHECK(passes(a_corps()) == "8-12");
  // One hex off is -1.
  CHECK(passes(sent_from(1, 1, 0)) == "8-12");
  CHECK(passes(sent_from(1, 0, 2)) == "7-12");
  CHECK(passes(sent_from(1, 3, 2)) == "4-12");
}

TEST_CASE("Change of Orders: -1 per 12 inches or part, and +2 in base to base contact") {
  CHECK(passes(sent_from(0)) == "6-12");
  CHECK(passes(sent_from(1)) == "9-12");
  CHECK(passes(sent_from(hexes(12))) == "9-12");
  CHECK(passes(sent_from(hexes(12) + 1)) == "10-12");
  CHECK(passes(sent_from(hexes(24))) == "10-12");
  CHECK(passes(sent_from(hexes(24) + 1)) == "11-12");
}

TEST_CASE("Change of Orders: 2 always fails, 12 always passes") {
  CHECK(passes(sent_from(0, 3, 3)) == "3-12");
  Battle far = sent_from(20);
  far.scenario.units[1].hex = far.hex("1001");
  CHECK(passes(far) == "12-12");
}

TEST_CASE("Change of Orders: only fail on 2 if the formation is on reserve, or it is a retreat order") {
  CHECK(passes(sent_from(20), Task::Retreat) == "3-12");
  Battle battle = sent_from(20);
  battle.brief("Ney", Task::Reserve);
  CHECK(passes(battle) == "3-12");
}

TEST_CASE("A stand-in is rated 0") {
  Battle battle = ney_hit();
  battle.roll("1");
  CHECK(passes(battle) == "8-12");
}

TEST_CASE("A stand-in adds nothing in a melee, and runs no risk") {
  Battle battle = a_corps();
  battle.place(blue, "B", "1022", "bp=6");
  battle.hurt("A", 2);
  battle.skip_to(Stop::LeaderRoll);
  battle.roll("11");
  battle.roll("1");
  battle.skip_to_turn(2);
  battle.charge("B", "1020");
  battle.fight(6, 2);
  CHECK(battle.told(red, "B wins by 4"));
  CHECK_FALSE(battle.comes_to(Stop::LeaderRoll));
}

TEST_CASE("An order that fails leaves the old one, and is sent again unless it is withdrawn") {
  Battle battle = a_corps();
  battle.order("Ney", Task::Move, "1030");
  battle.skip_to(Stop::OrderRoll);
  battle.roll("11");
  CHECK(battle.corps("A").order.task == Task::Hold);
  battle.skip_to(Stop::Orders, red);
  SECTION("sent again") {
    battle.skip_to(Stop::OrderRoll);
    battle.roll("66");
    CHECK(battle.corps("A").order == Command{Task::Move, battle.hex("1030")});
  }
  SECTION("withdrawn") {
    battle.act(verb::cancel, "Ney");
    CHECK_FALSE(battle.comes_to(Stop::OrderRoll));
  }
}

TEST_CASE("A corps that is held takes no new order before its turn") {
  Battle battle = two_corps(0, "held-until=2");
  battle.skip_to(Stop::Orders, red);
  CHECK(battle.refusal(verb::of(Task::Move), "Ney", "1030") == "8.1");
  battle.skip_to_turn(2);
  CHECK(passes(battle) == "8-12");
}

/// A is cavalry, with an enemy to charge in 1024 and the usual radius for Hold.
Battle under(Task task, Text point = "") {
  Battle battle = a_corps(0, "cavalry");
  battle.scenario.options.erase("hold-radius");
  battle.place(blue, "B", "1024", "artillery limbered");
  battle.brief("Ney", task, point);
  return battle;
}

bool may_charge(Battle battle) {
  return battle.comes_to(Stop::Charges, red) && battle.may(verb::charge, "A", "1024");
}

std::string bars_move(Battle battle, Text hex) {
  battle.skip_to(Stop::Moves, red);
  return battle.refusal(verb::move, "A", hex);
}

TEST_CASE("Hold: stay within 12 inches of the point, and charge only inside that") {
  CHECK(may_charge(under(Task::Hold, row(24 - hexes(12)))));
  CHECK_FALSE(may_charge(under(Task::Hold, row(23 - hexes(12)))));
  CHECK(bars_move(under(Task::Hold, "1016"), "1022").empty());
  CHECK(bars_move(under(Task::Hold, "1016"), "1023") == "8.2");
  CHECK(bars_move(under(Task::Hold, "1035"), "1021").empty());
  CHECK(bars_move(under(Task::Hold, "1035"), "1019") == "8.2");
}

TEST_CASE("Move: towards the point, with no charges") {
  CHECK_FALSE(may_charge(under(Task::Move, "1024")));
  CHECK(bars_move(under(Task::Move, "1030"), "1022").empty());
  CHECK(bars_move(under(Task::Move, "1030"), "1019") == "8.2");
}

TEST_CASE("Reserve: stand still") {
  Battle battle = under(Task::Reserve);
  CHECK_FALSE(may_charge(battle));
  CHECK(bars_move(battle, "1021") == "8.2");
  battle.skip_to(Stop::Moves, red);
  CHECK(battle.may(verb::of(Shape::Column), "A"));
}

TEST_CASE("Attack: units may charge, and half of them must close on the point") {
  CHECK(may_charge(under(Task::Attack, "1001")));
  CHECK(bars_move(under(Task::Attack, "1035"), "1019") == "8.2");

  Battle battle = a_corps();
  for (const Text hex : {"0819", "1219", "1418"}) battle.place(red, hex, hex);
  battle.brief("Ney", Task::Attack, "1035");
  battle.move("1418", "1420");
  CHECK(battle.may(verb::move, "0819", "0818"));
  CHECK(battle.view().reminders().size() == 1);
  battle.act(verb::pass);
  CHECK(battle.scenario.board.grid().distance(battle.unit("A").hex, battle.hex("1035")) == 14);
  CHECK((battle.where("0819") == "0819" && battle.where("1219") == "1219"));
}

TEST_CASE("A unit over 12 inches from its leader may not advance or charge") {
  for (const int apart : {hexes(12), hexes(12) + 1}) {
    Battle battle = a_corps(0, "cavalry");
    battle.scenario.units[1].hex = battle.hex(row(20 - apart));
    battle.place(blue, "B", "1024");
    CHECK(may_charge(battle) == (apart == hexes(12)));
    CHECK(bars_move(battle, "1021") == (apart == hexes(12) ? "" : "8.4"));
    CHECK(bars_move(battle, "1019").empty());
  }
}

TEST_CASE("A unit on the march may come up from beyond its leader's reach") {
  Battle battle = a_corps(0, "march");
  battle.scenario.units[1].hex = battle.hex("1002");
  CHECK(bars_move(battle, "1024").empty());
}

/// All that Blue is shown and told in two turns, while Red's corps is under one order and is sent another.
std::vector<std::string> blue_account(Task task, Text point, Task next, Text next_point, Text dice) {
  Battle battle = a_corps();
  battle.objective("Farm", "1030", blue);
  std::vector<std::string> account;
  battle.brief("Ney", task, point);
  battle.move("A", "1022");
  battle.order("Ney", next, next_point);
  battle.skip_to(Stop::OrderRoll);
  battle.roll(dice);
  Scene scene;
  for (const Entry& entry : battle.match().journal()) {
    entry.changes[blue].apply(scene);
    account.push_back(scene.situation.prompt);
    for (const Arrow& arrow : scene.situation.arrows) account.push_back(arrow.order);
    for (const SceneCounter& counter : scene.counters) account.push_back(counter.details);
    for (const Event& event : entry.events)
      if (event.audience.includes(blue)) account.push_back(event.text + event.rule);
  }
  account.push_back(xml::to_string([&] {
    Rng rng;
    return battle.match().view(blue).imagine(rng).snapshot();
  }()));
  return account;
}

TEST_CASE("A side's view and log are the same whatever the enemy's orders") {
  const std::vector<std::string> account = blue_account(Task::Attack, "1035", Task::Hold, "0505", "66");
  CHECK(blue_account(Task::Hold, "1022", Task::Reserve, "", "66") == account);
  CHECK(blue_account(Task::Move, "1040", Task::Attack, "1030", "11") == account);
  CHECK(blue_account(Task::Move, "1040", Task::Retreat, "", "11") == account);
}

TEST_CASE("The enemy is not told why a lagging attack moves") {
  Battle battle = a_corps();
  battle.brief("Ney", Task::Attack, "1035");
  battle.skip_to_turn(2);
  CHECK(battle.told(red, "obeys the order to attack"));
  CHECK(battle.told(blue, "A moves to"));
  CHECK_FALSE(battle.told(blue, "attack"));
}

TEST_CASE("An order to retreat shows") {
  Battle battle = two_corps();
  battle.order("Ney", Task::Retreat);
  battle.skip_to_turn(2);
  CHECK(battle.told(blue, "Red corps is to retreat"));
}

/// The totals on which the corps stands; "no test" if it takes none.
std::string stands(Battle battle, int lost) {
  battle.hurt("A", lost);
  if (!battle.comes_to(Stop::MoraleRoll)) return "no test";
  return totals(battle, [](Battle& tried) { return !tried.corps("A").broken; });
}

TEST_CASE("Corps Morale: at 50% losses 8+ to pass, at 75% losses 10+") {
  const Battle battle = two_corps(0, "bp=20");
  CHECK(stands(battle, 9) == "no test");
  CHECK(stands(battle, 10) == "8-12");
  CHECK(stands(battle, 14) == "8-12");
  CHECK(stands(battle, 15) == "10-12");
  CHECK(stands(two_corps(0, "cavalry"), 2) == "8-12");
}

TEST_CASE("Losses are a share of all the BP that the corps began with") {
  Battle battle = two_corps();
  SECTION("with those still to come") {
    battle.place(red, "Late", "1001", "arrives=9");
    CHECK(stands(battle, 5) == "no test");
    CHECK(stands(battle, 6) == "8-12");
  }
  SECTION("without those lost before the battle") {
    battle.scenario.units[0].steps_lost = 4;
    CHECK(stands(battle, 1) == "no test");
    CHECK(stands(battle, 2) == "8-12");
  }
}

/// Fails a test in each turn, and says how many it took to break the corps.
int failures_to_break(Battle battle, bool lend) {
  battle.hurt("A", 4);
  int failures = 0;
  for (; !battle.corps("A").broken; ++failures) {
    battle.skip_to(Stop::MoraleRoll, red);
    battle.roll("34");
    if (battle.stop() == Stop::Lend) battle.act(lend ? verb::confirm : verb::pass);
  }
  return failures;
}

TEST_CASE("Corps Morale: ignore failures up to the leader's 0-3, then retreat") {
  for (int rating = 0; rating <= 3; ++rating) CHECK(failures_to_break(two_corps(rating), true) == rating + 1);
}

TEST_CASE("Corps Morale: the army leader may use his free failures") {
  Battle battle = two_corps(1);
  battle.place(red, "Emperor", "0101", "leader army rating=2");
  CHECK(failures_to_break(battle, true) == 4);
  CHECK(failures_to_break(battle, false) == 2);
}

TEST_CASE("Turn Order 10: a corps that fails retreats at once, and then in every turn until it has left") {
  Battle battle = two_corps();
  battle.objective("Farm", "1017", blue);
  battle.place(red, "Guns", "1020", "artillery bp=1");
  battle.hurt("A", 5);
  battle.skip_to(Stop::MoraleRoll);
  battle.roll("11");
  CHECK((battle.unit("A").shape == Shape::Column && battle.unit("Guns").shape == Shape::Limbered));
  for (int moves = 1; moves <= 3; ++moves) {
    CHECK(battle.unit("A").hex.row == 19 - moves * hexes(12));
    CHECK(battle.unit("Ney").hex.row == battle.unit("A").hex.row);
    battle.skip_to(Stop::Moves, red);
    CHECK_FALSE(battle.may(verb::of(Shape::Line), "A"));
    battle.skip_to(Stop::Orders, red);
    CHECK_FALSE(battle.may(verb::of(Task::Reserve), "Ney"));
    CHECK_FALSE(battle.comes_to(Stop::MoraleRoll));
  }
  for (const Text name : {"A", "Guns", "Ney"}) CHECK(battle.unit(name).place == Place::Gone);
  CHECK(battle.match().ledger().steps_lost[red] == 5);
  CHECK(battle.match().ledger().holders.at(0) == blue);
}

TEST_CASE("A retreat that was ordered can be countermanded, with its leader still there") {
  Battle battle = two_corps(2);
  battle.scenario.units[0].hex = battle.scenario.units[1].hex = battle.hex("1009");
  battle.brief("Ney", Task::Retreat);
  CHECK(passes(battle) == "6-12");
}

}  // namespace
}  // namespace setpiece::corps::test
