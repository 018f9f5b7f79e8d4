// Patrols, command dice, leaders, deploying, Chain of Command dice and the period's events.
#include <map>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

Action patrol(const Battle& battle, Side side, int marker, Text hex) {
  return {verb::move, patrol_handle(side, marker), battle.hex(hex)};
}

TEST_CASE("Patrols stay chained, lock at 12 inches, and give jump-off points in cover behind them") {
  Battle battle;
  battle.scenario.markers.clear();
  battle.scenario.options["patrol-markers"] = "2";
  for (const Text hex : {"1005", "1205"}) battle.marker(red, "patrol", hex);
  for (const Text hex : {"1014", "1214"}) battle.marker(blue, "patrol", hex);
  for (const Text hex : {"1004", "1005", "1011"}) battle.ground(hex, "maize");
  battle.skip_to(Step::PatrolMove);
  CHECK(battle.view().refusal(patrol(battle, red, 0, "1009")));
  CHECK(battle.view().refusal(patrol(battle, red, 0, "1505")));
  battle.take(patrol(battle, red, 0, "1008"));
  CHECK(battle.view().refusal(patrol(battle, blue, 0, "1011")));
  battle.take(patrol(battle, blue, 0, "1012"));
  CHECK(battle.force(red).patrols[0].locked);
  CHECK(battle.force(blue).patrols[0].locked);
  CHECK(battle.view().refusal(patrol(battle, red, 0, "1007")));
  battle.take(patrol(battle, red, 1, "1209"));

  REQUIRE(battle.step() == Step::JumpOff);
  CHECK_FALSE(battle.may_pick_hex("1006"));
  CHECK_FALSE(battle.may_pick_hex("1011"));
  battle.pick_hex("1005");
  battle.skip_to(Step::CommandRoll);
  CHECK(battle.force(red).points == std::vector{battle.hex("1005"), battle.hex("1004")});
  REQUIRE(battle.force(blue).points.size() == 2);
  for (const Hex point : battle.force(blue).points) CHECK(point.row == battle.hex("1030").row);
}

TEST_CASE("The higher morale starts a meeting; an attacker has free patrol moves and the first phase") {
  for (const bool attack : {false, true}) {
    Battle battle;
    battle.scenario.markers.clear();
    battle.scenario.options["game"] = attack ? "attack" : "meeting";
    battle.roll("1");
    battle.roll("6");
    if (attack) battle.roll("3");
    CHECK(battle.force(red).patrols.size() == 4);
    CHECK(battle.asked() == (attack ? red : blue));
    CHECK(battle.state().tasks.back().amount == (attack ? 3 : 0));
    battle.skip_to(Step::CommandRoll);
    CHECK(battle.asked() == (attack ? red : blue));
    CHECK(battle.force(red).points.size() == 3);
  }
}

TEST_CASE("Each command die activates its own kind, and low dice add up") {
  for (const auto& [faces, expected] : std::map<Text, Text>{{"15556", "SM"},
                                                            {"25556", "S"},
                                                            {"35556", "J"},
                                                            {"45556", "OP"},
                                                            {"12556", "SMJ"},
                                                            {"22556", "SOP"},
                                                            {"13556", "SMJOP"}}) {
    Battle battle;
    battle.place(red, "S", "1010");
    battle.place(red, "M", "1210", "colt-mg");
    battle.place(red, "J", "1410", "leader");
    battle.place(red, "O", "1610", "leader senior");
    battle.place(red, "P", "", "aircraft steps=2");
    battle.phase(red, faces);
    std::string open;
    for (const Text name : {"S", "M", "J", "O", "P"})
      if (battle.may_pick(name)) open += name;
    CHECK(open == expected);
    CHECK(battle.force(red).pips == std::ranges::count(faces, '5'));
  }
}

TEST_CASE("Nothing acts twice in a phase, and the dice that are held are the ones spent") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.phase(red, "11244");
  battle.act(verb::die, "", "", 0);
  battle.act(verb::die, "", "", 1);
  battle.pick("A");
  battle.act(verb::pass);
  CHECK(battle.state().dice == std::vector<Die>{{1, true}, {1, true}, {2}, {4}, {4}});
  CHECK_FALSE(battle.may_pick("A"));
}

TEST_CASE("Two 6s keep the phase, three end the turn, and four bring a die and an event") {
  for (int sixes = 0; sixes <= 4; ++sixes) {
    Battle battle;
    battle.phase(red, std::string(sixes, '6') + "11111");
    if (sixes == 4) battle.roll("6");
    battle.act(verb::pass);
    CHECK(battle.asked() == (sixes >= 2 ? red : blue));
    CHECK(battle.state().turn == (sixes >= 3 ? 2 : 1));
    CHECK(battle.force(red).pips == (sixes == 4 ? 6 : 0));
    CHECK(battle.force(blue).mules == (sixes == 4));
  }
}

TEST_CASE("A turn has sixteen phases at most") {
  Battle battle;
  for (int round = 0; round < 8; ++round) battle.phase(blue);
  CHECK(battle.state().turn == 1);
  battle.act(verb::pass);
  CHECK(battle.state().turn == 2);
}

TEST_CASE("A junior leader has two initiatives and reaches 6 inches; a senior three and 9") {
  for (const auto& [rank, number] : std::map<Text, int>{{"leader junior", 2}, {"leader senior", 3}}) {
    Battle battle;
    battle.place(red, "L", "1010", rank);
    battle.place(red, "A", "1010");
    battle.place(red, "Near", row(10 + number));
    battle.place(red, "Far", row(11 + number));
    battle.shock("A", 5);
    battle.lead("L");
    CHECK_FALSE(battle.may_pick("Far"));
    battle.pick("Near");
    battle.act(verb::pass);
    while (battle.may(verb::rally)) battle.act(verb::rally);
    CHECK(battle.unit("A").shock == 6 - number);
    // All that is left to him is his own move.
    CHECK(battle.reach("L") == 4);
  }
}

TEST_CASE("Green troops deploy within 4 inches, regulars 6 and elite 9, and may fire but not move") {
  for (const auto& [quality, hexes] : std::map<Text, int>{{"green", 1}, {"regular", 2}, {"elite", 3}}) {
    Battle battle;
    battle.point(red, "1005");
    battle.place(red, "A", "", quality);
    battle.place(blue, "T", "1015");
    battle.activate("A");
    CHECK_FALSE(battle.may_pick_hex(row(6 + hexes)));
    battle.pick_hex(row(5 + hexes));
    CHECK(battle.reach("A") == 0);
    battle.act(verb::fire, "", "1015");
    CHECK(battle.dice() == 6);
  }
}

TEST_CASE("A leader who has just deployed does not go along with a team") {
  Battle battle;
  battle.point(red, "1005");
  battle.place(red, "A", "1005");
  battle.place(red, "L", "", "leader");
  battle.lead("L");
  battle.pick_hex("1005");
  battle.pick("A");
  battle.act(verb::move, "A", "1007");
  battle.roll("33");
  CHECK(battle.where("A") == "1007");
  CHECK(battle.where("L") == "1005");
}

TEST_CASE("Deploying takes a 4 with no officer behind, and under a barrage") {
  Battle battle;
  battle.place(red, "A", "");
  bool rolled = true;
  SECTION("No officer") {
    battle.fields(red, "adjutant=no");
  }
  SECTION("A barrage") {
    battle.fields(blue, "barrage");
  }
  SECTION("A senior leader off the table") {
    battle.fields(red, "adjutant=no");
    battle.place(red, "L", "", "leader senior");
    rolled = false;
  }
  SECTION("The barrage lifts after the first turn") {
    battle.fields(blue, "barrage");
    battle.end_turn();
    rolled = false;
  }
  battle.activate("A");
  if (rolled) {
    battle.roll("3");
    CHECK(battle.step() == Step::Command);
    CHECK_FALSE(battle.may_pick("A"));
    battle.activate("A");
    battle.roll("4");
  }
  CHECK(battle.step() == Step::Deploy);
}

TEST_CASE("An enemy next to a jump-off point blocks it, and captures it as the turn ends") {
  Battle battle;
  battle.point(red, "1005");
  battle.place(red, "A", "");
  battle.place(red, "B", "1510");
  battle.place(blue, "T", "1006");
  battle.phase(red);
  CHECK_FALSE(battle.may_pick("A"));
  battle.end_turn();
  CHECK(battle.asked() == red);
  battle.roll("4");
  CHECK(battle.force(red).points.empty());
  CHECK(battle.force(red).morale == 8);
  battle.activate("A");
  CHECK(battle.may_pick_hex("1801"));
}

TEST_CASE("Late units arrive in their hex, cavalry mounted, or wait if it is taken") {
  Battle battle;
  battle.place(red, "A", "1010", "horses arrives=2");
  battle.place(red, "B", "1010", "arrives=2");
  battle.place(red, "C", "1210", "horses on-foot arrives=2");
  battle.phase(red);
  CHECK(battle.unit("A").place == Place::Due);
  battle.end_turn();
  CHECK(battle.where("A") == "1010");
  CHECK(battle.unit("A").mounted);
  CHECK(battle.unit("B").place == Place::Waiting);
  CHECK_FALSE(battle.unit("C").mounted);
}

TEST_CASE("A Chain of Command die interrupts, or springs an ambush, once in a phase") {
  Battle battle;
  battle.point(blue, "1020");
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014");
  battle.place(blue, "W", "", "colt-mg steps=4");
  battle.give_die(blue);
  battle.give_die(blue);
  battle.fire("A", "1014");
  REQUIRE(battle.asked() == blue);
  SECTION("Interrupt") {
    battle.act(verb::interrupt, "T");
    CHECK(battle.reach("T") == 4);
    battle.act(verb::fire, "", "1010");
  }
  SECTION("Ambush") {
    battle.act(verb::ambush, "W");
    battle.pick_hex("1018");
    CHECK(battle.where("W") == "1018");
  }
  CHECK(battle.dice() == 6);
  battle.score("66");
  battle.roll("66");
  CHECK(battle.force(blue).pips == 6);
  CHECK(battle.asked() == red);
  CHECK(battle.dice() == 4);
}

TEST_CASE("A team that has fired from overwatch cannot also interrupt") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014");
  battle.place(blue, "U", "1414");
  battle.edit("T", [](Unit& unit) { unit.posture = Posture::Overwatch; });
  battle.give_die(blue);
  battle.fire("A", "1014");
  battle.act(verb::fire, "T");
  battle.score("");
  CHECK(battle.may(verb::interrupt, "U"));
  CHECK_FALSE(battle.may(verb::interrupt, "T"));
}

TEST_CASE("A Chain of Command die avoids a test of force morale") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014", "steps=1");
  battle.give_die(blue);
  battle.fire("A", "1014");
  battle.skip_to(Step::FireRoll);
  battle.score("6");
  battle.roll("6");
  battle.act(verb::spend);
  CHECK(battle.step() == Step::Command);
  CHECK(battle.force(blue).morale == 10);
  CHECK(battle.force(blue).pips == 0);
}

TEST_CASE("A Chain of Command die ends the turn, and the phase goes on") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.shock("A", 6, true);
  battle.spend(red, Ploy::EndTurn);
  CHECK(battle.state().turn == 2);
  CHECK(battle.force(red).pips == 0);
  battle.pick("A");
  CHECK(battle.reach("A") == 2);
}

TEST_CASE("A Chain of Command die moves a jump-off point 18 inches, behind the leading team") {
  for (const int leading : {8, 20}) {
    Battle battle;
    battle.point(red, "1005");
    battle.place(red, "A", row(leading));
    battle.spend(red, Ploy::MovePoint);
    battle.pick_hex("1005");
    const int furthest = std::min(leading, 11);
    CHECK_FALSE(battle.may_pick_hex(row(furthest + 1)));
    battle.pick_hex(row(furthest));
    CHECK(battle.force(red).points == std::vector{battle.hex(row(furthest))});
    CHECK(battle.force(red).pips == 0);
  }
}

TEST_CASE("Red Persuasion arms a section that has a leader with three sticks") {
  Battle battle;
  battle.place(red, "A", "1010", "junior");
  battle.place(red, "B", "1210");
  battle.spend(red, Ploy::RedPersuasion);
  CHECK_FALSE(battle.may_pick("B"));
  battle.pick("A");
  CHECK(battle.unit("A").sticks == 3);
  CHECK(battle.force(red).pips == 0);
}

TEST_CASE("Tequila: a section ignores two shock and fires a die fewer") {
  Battle battle;
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014");
  battle.shock("A", 3);
  battle.spend(red, Ploy::Tequila);
  battle.pick("A");
  CHECK(battle.fire("A", "1014") == 5);
  battle.score("");
  battle.fire("T", "1010");
  battle.score("66666");
  battle.roll("44444");
  CHECK(battle.unit("A").shock == 8);
  CHECK_FALSE(battle.unit("A").pinned);
}

TEST_CASE("Ammunition shortage halves a section's firers, rounding up, until it is re-supplied") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=7");
  battle.place(blue, "T", "1014");
  battle.spend(blue, Ploy::Shortage);
  CHECK_FALSE(battle.may_pick("T"));
  battle.pick("A");
  CHECK(battle.fire("A", "1014") == 4);
  battle.score("");
  battle.end_turn();
  CHECK(battle.fire("A", "1014") == 4);
  battle.score("");
  battle.spend(red, Ploy::Resupply);
  battle.pick("A");
  CHECK(battle.fire("A", "1014") == 7);
}

TEST_CASE("Peons!: six appear near an enemy who is by a building, and may charge") {
  Battle battle;
  battle.fields(red, "army=revolutionary");
  battle.fields(blue, "army=government");
  battle.ground("1016", "house");
  battle.place(red, "A", "1216");
  battle.place(blue, "T", "1014");
  battle.place(blue, "U", "1022");
  SECTION("Not for the Government") {
    CHECK_THROWS(battle.spend(blue, Ploy::Peons));
  }
  SECTION("Not on an objective") {
    battle.scenario.objectives.push_back({.name = "Well", .hex = battle.hex("1012")});
    battle.spend(red, Ploy::Peons);
    CHECK_FALSE(battle.may_pick_hex("1012"));
    CHECK(battle.may_pick_hex("1016"));
  }
  SECTION("For the Revolution") {
    battle.spend(red, Ploy::Peons);
    for (const Text hex : {"1011", "1013", "1020"}) CHECK_FALSE(battle.may_pick_hex(hex));
    battle.pick_hex("1012");
    CHECK(battle.unit("Peons").men == 6);
    CHECK_FALSE(battle.may(verb::move, "Peons", "1011"));
    battle.act(verb::move, "Peons", "1013");
    battle.roll("12");
    CHECK(battle.step() == Step::AttackRoll);
    CHECK(battle.dice() == 6);
  }
}

TEST_CASE("Stubborn mules stop the enemy's next deployment for a phase, on 4 or more") {
  for (const int face : {3, 4}) {
    Battle battle;
    battle.place(blue, "T", "");
    battle.place(blue, "U", "");
    battle.place(blue, "V", "1020");
    battle.place(blue, "Car", "", "motorcar");
    battle.spend(red, Ploy::Mules);
    // A car does not come by a jump-off point.
    battle.activate("Car");
    battle.pick_hex("1030");
    battle.activate("T");
    battle.roll(std::to_string(face));
    if (face == 3) battle.pick_hex("2030");
    CHECK(battle.unit("T").present() == (face == 3));
    battle.skip_to(Step::Command);
    CHECK(battle.may_pick("U") == (face == 3));
    battle.activate("U");
    CHECK(battle.step() == Step::Deploy);
  }
}

TEST_CASE("Low force morale costs command dice") {
  for (const auto& [morale, dice] : std::map<int, int>{{5, 5}, {4, 4}, {3, 3}, {2, 2}, {1, 2}}) {
    Battle battle;
    battle.edit([morale = morale](State& state) { state.forces[red].morale = morale; });
    CHECK(battle.dice() == dice);
  }
}

TEST_CASE("At force morale 3 a jump-off point is given up, and at 0 the side is beaten") {
  for (const int morale : {6, 5, 2}) {
    Battle battle;
    battle.place(red, "A", "1010");
    battle.place(blue, "T", "1014", "steps=1");
    battle.edit([&](State& state) { state.forces[blue].morale = morale; });
    battle.fire("A", "1014");
    battle.score("6");
    battle.roll("6");
    battle.roll("3");
    CHECK(battle.force(blue).morale == morale - 2);
    CHECK(battle.force(blue).points.empty() == (morale == 5));
    CHECK(battle.outcome().value_or(Outcome{}).winner == (morale == 2 ? std::optional(red) : std::nullopt));
  }
}

TEST_CASE("Objectives win outright when they are kept through an enemy phase") {
  Battle battle;
  battle.fields(red, "objectives-to-win=1");
  battle.scenario.objectives.push_back({"Well", battle.hex("1012"), blue, {{5, 5}}});
  battle.place(red, "A", "1010");
  battle.move("A", "1012");
  battle.roll("33");
  battle.phase(blue);
  CHECK_FALSE(battle.outcome());
  int warnings = 0;
  for (const Entry& entry : battle.match().journal())
    for (const Event& event : entry.events) warnings += event.text.ends_with("or lose the battle") ? 1 : 0;
  CHECK(warnings == 1);
  battle.act(verb::pass);
  CHECK(battle.outcome().value().winner == red);
}

TEST_CASE("After the last turn, men and morale lost decide") {
  Battle battle;
  battle.scenario.calendar.turns = 1;
  battle.place(red, "A", "1010");
  battle.place(blue, "T", "1014", "steps=1");
  battle.fire("A", "1014");
  battle.score("6");
  battle.roll("6");
  battle.roll("6");
  battle.end_turn();
  CHECK(battle.outcome().value().score == 1 + 2 * 3);
}

}  // namespace
}  // namespace setpiece::platoon::test
