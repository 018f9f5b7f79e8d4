// Charges, and the sheet's Form Square, Melee Modifiers, Melee Losses and Melee Results boxes.
#include <fmt/format.h>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

/// Red's A, so many hexes north of Blue's D, which is in 1020.
Battle facing_off(Text attacker, Text defender = "", int apart = 2) {
  Battle battle;
  battle.place(red, "A", row(20 - apart), attacker);
  battle.place(blue, "D", "1020", defender);
  return battle;
}

/// Every red unit of these names charges 1020.
Battle& all_charge(Battle& battle) {
  for (const Counter& counter : battle.scenario.sheets[0].counters)
    if (counter.label.starts_with('A')) battle.charge(counter.label, "1020");
  return battle;
}

/// "6 to 4": what each side adds to its die, as the log has it once the melee has been fought.
std::string scores(Battle battle) {
  all_charge(battle).fight(1, 1);
  std::vector<int> adds;
  for (const Entry& entry : battle.match().journal())
    for (const Event& event : entry.events)
      if (event.rule == "6.2") adds.push_back(std::stoi(event.text.substr(event.text.find("Add ") + 4)));
  const int lead = std::abs(adds.at(0) - adds.at(1));
  CHECK(battle.told(red, lead == 0 ? "a tie" : fmt::format("wins by {}", lead)));
  return fmt::format("{} to {}", adds[0], adds[1]);
}

bool can_charge(Battle battle, Text hex = "1020") {
  return battle.comes_to(Stop::Charges, red) && battle.may(verb::charge, "A", hex);
}

/// The highest face that forms the square.
int square_on(Battle battle) {
  all_charge(battle).skip_to(Stop::Square, blue);
  battle.act(verb::confirm);
  int highest = 0;
  for (int face = 1; face <= 6; ++face) {
    Battle tried = battle;
    tried.roll(std::to_string(face));
    if (tried.unit("D").shape == Shape::Square) highest = face;
    CHECK(tried.unit("D").shape == (highest == face ? Shape::Square : battle.unit("D").shape));
  }
  return highest;
}

TEST_CASE("A charge is a tactical move, at an enemy in the front arc and in sight") {
  CHECK(can_charge(facing_off("", "", hexes(8))));
  CHECK_FALSE(can_charge(facing_off("", "", hexes(8) + 1)));
  CHECK(can_charge(facing_off("cavalry", "", hexes(12))));
  CHECK_FALSE(can_charge(facing_off("cavalry", "", hexes(12) + 1)));
  CHECK(can_charge(facing_off("column", "", 1)));
  for (const Text troops : {"facing=e", "square", "march", "artillery", "leader"})
    CHECK_FALSE(can_charge(facing_off(troops)));

  Battle battle = facing_off("", "", 4);
  SECTION("friends in the way") {
    battle.place(red, "B", "1018", "artillery");
  }
  SECTION("bad going in the target's hex") {
    battle.ground("1020", "rough");
  }
  SECTION("a hedge") {
    battle.feature("1019", "1020", "hedge");
  }
  CHECK_FALSE(can_charge(battle));
}

TEST_CASE("Cavalry does not charge into buildings, and nobody charges across a river") {
  Battle town = facing_off("cavalry");
  town.ground("1020", "village");
  CHECK_FALSE(can_charge(town));
  Battle bank = facing_off("", "", 1);
  for (const Text from : {"1019", "1120", "1121", "1021", "0921", "0920"})
    bank.feature(from, "1020", "river");
  CHECK_FALSE(can_charge(bank));
  bank.feature("1019", "1020", "bridge");
  CHECK(scores(bank) == "4 to 5");
}

TEST_CASE("Turn Order 2: declare all charges, roll for squares, then move chargers") {
  Battle battle = facing_off("cavalry", "", 4);
  battle.place(red, "General", "1016", "leader");
  battle.place(red, "B", "1416", "cavalry");
  battle.place(blue, "E", "1420");
  battle.charge("A", "1020");
  battle.charge("B", "1420");
  battle.act(verb::pass);
  for (const Text name : {"D", "E"}) {
    REQUIRE(battle.stop() == Stop::Square);
    CHECK(battle.subject() == name);
    CHECK(battle.where("A") == "1016");
    battle.act(verb::confirm);
    battle.roll("1");
  }
  CHECK(battle.where("A") == "1019");
  CHECK(battle.where("General") == "1019");
  CHECK(battle.where("B") == "1419");
}

TEST_CASE("A charge can be called off until it is sent in, and being next to the enemy is no melee") {
  Battle battle = facing_off("", "", 1);
  battle.charge("A", "1020");
  battle.act(verb::cancel, "A");
  CHECK_FALSE(battle.comes_to(Stop::MeleeRoll));
}

TEST_CASE("Form Square: D6 at or under CV, halved for a short charge, a line and a flank, cumulative") {
  const int near = hexes(6);
  CHECK(square_on(facing_off("cavalry", "column", near + 1)) == 4);
  CHECK(square_on(facing_off("cavalry", "column", near)) == 2);
  CHECK(square_on(facing_off("cavalry", "line", near + 1)) == 2);
  CHECK(square_on(facing_off("cavalry", "column facing=e", near + 1)) == 2);
  CHECK(square_on(facing_off("cavalry", "line cv=5", near + 1)) == 2);
  CHECK(square_on(facing_off("cavalry", "line cv=5", near)) == 1);
  CHECK(square_on(facing_off("cavalry", "march cv=3", near + 1)) == 3);
}

TEST_CASE("Form Square: 1 pass, 6 fail") {
  CHECK(square_on(facing_off("cavalry", "line cv=2 facing=e")) == 1);
  CHECK(square_on(facing_off("cavalry", "column cv=6", 4)) == 5);
}

TEST_CASE("Only infantry charged by cavalry tries to form square") {
  for (Battle battle : {facing_off(""), facing_off("cavalry", "cavalry"), facing_off("cavalry", "artillery"),
                        facing_off("cavalry", "square")})
    CHECK_FALSE(all_charge(battle).comes_to(Stop::Square));
}

TEST_CASE("Turn Order 3: the first side tries for square against the second side's charges") {
  Battle battle = facing_off("", "cavalry", 5);
  battle.charge("D", "1015");
  battle.act(verb::pass);
  CHECK(battle.stop() == Stop::Square);
  CHECK(battle.asked() == red);
}

TEST_CASE("A charge passes hex by hex beside a square that has formed since it was declared") {
  // Water leaves one way, down column 10, past E's flank.
  Battle battle = facing_off("cavalry", "", 6);
  battle.place(blue, "E", "1118", "facing=e");
  battle.place(red, "B", "1417", "cavalry facing=w");
  for (const Text hex : {"0915", "0916", "0917", "0918", "0919", "0920"}) battle.ground(hex, "water");
  battle.charge("A", "1020");
  battle.charge("B", "1118");
  battle.skip_to(Stop::Square);
  battle.act(verb::pass);
  battle.act(verb::confirm);
  battle.roll("1");
  REQUIRE(battle.unit("E").shape == Shape::Square);
  const Event::Moved& moved = std::get<Event::Moved>(battle.match().journal().back().events.at(2).detail);
  CHECK(moved.path.size() == 6);
  CHECK(battle.where("A") == "1019");
}

TEST_CASE("Melee Modifiers: current BP, the highest for multiple units") {
  CHECK(scores(facing_off("bp=6", "bp=3")) == "6 to 3");
  Battle worn = facing_off("bp=6", "bp=3");
  worn.hurt("A", 2);
  CHECK(scores(worn) == "4 to 3");
  Battle stack = facing_off("", "bp=2");
  stack.place(blue, "Guns", "1020", "artillery bp=3");
  CHECK(scores(stack) == "4 to 5");
}

TEST_CASE("Melee Modifiers: each additional unit +2, max +4") {
  Battle battle = facing_off("bp=2", "", 1);
  battle.place(red, "A2", "1120", "bp=5 facing=ssw");
  battle.ground("1020", "rough");
  Battle square = battle;
  square.scenario.units[1].facing = square.scenario.board.grid().parse_facing("nne");
  CHECK(scores(square) == "7 to 4");
  // From here on some come from behind the flank, which is +2 more.
  battle.place(red, "A3", "0920");
  CHECK(scores(battle) == "11 to 4");
  battle.place(red, "A4", "1021", "facing=nnw");
  CHECK(scores(battle) == "11 to 4");
}

TEST_CASE("Melee Modifiers: no additional unit for cavalry vs square") {
  Battle battle = facing_off("cavalry bp=5", "square", 1);
  battle.place(red, "A2", "0920", "cavalry");
  CHECK(scores(battle) == "5 to 10");
  battle.place(red, "A3", "1120", "facing=ssw");
  CHECK(scores(battle) == "7 to 10");
}

TEST_CASE("Melee Modifiers: attached leader +1") {
  Battle battle = facing_off("");
  battle.place(red, "Red leader", "1018", "leader rating=3");
  battle.place(blue, "Behind", "1021", "leader army");
  CHECK(scores(battle) == "5 to 4");
  battle.place(blue, "Blue leader", "1020", "leader");
  battle.place(blue, "Second", "1020", "leader army");
  CHECK(scores(battle) == "5 to 5");
}

TEST_CASE("Terrain: the Melee column, for infantry or artillery defending cover") {
  for (const auto& [kind, add] : std::map<Text, int>{{"wooden-village", 1},
                                                     {"village", 2},
                                                     {"stone-buildings", 3},
                                                     {"fortified-town", 4},
                                                     {"hedge", 1},
                                                     {"stream", 1},
                                                     {"wall", 1},
                                                     {"redoubt", 2},
                                                     {"rough", 0},
                                                     {"woods", 0}}) {
    const auto defended_by = [&, cover = kind](Text defender) {
      Battle battle = facing_off("weapon=chassepot", defender, 1);
      if (cover == "redoubt")
        battle.redoubt("1020");
      else if (battle.scenario.board.find_feature(cover))
        battle.feature("1019", "1020", cover);
      else
        battle.ground("1020", cover);
      return scores(battle);
    };
    INFO(kind);
    CHECK(defended_by("infantry") == fmt::format("4 to {}", 4 + add));
    CHECK(defended_by("artillery") == fmt::format("6 to {}", 4 + add));
    CHECK(defended_by("cavalry") == "4 to 4");
  }
}

TEST_CASE("A wall is no cover if one attacker comes round it") {
  Battle battle = facing_off("", "", 1);
  battle.feature("1019", "1020", "wall");
  battle.place(red, "A2", "0920");
  CHECK(scores(battle) == "6 to 4");
}

TEST_CASE("Melee Modifiers: cavalry weight medium +1 or heavy +2, not vs square") {
  CHECK(scores(facing_off("cavalry", "cavalry weight=medium")) == "4 to 5");
  CHECK(scores(facing_off("cavalry weight=heavy", "cavalry")) == "6 to 4");
  CHECK(scores(facing_off("cavalry weight=heavy", "square")) == "4 to 10");
}

TEST_CASE("Melee Modifiers: square vs cavalry +6, infantry vs square or artillery +2") {
  CHECK(scores(facing_off("cavalry", "square")) == "4 to 10");
  CHECK(scores(facing_off("", "square")) == "6 to 4");
  CHECK(scores(facing_off("column", "artillery")) == "6 to 4");
}

TEST_CASE("Melee Modifiers: cavalry vs column or artillery +2, vs line +4") {
  CHECK(scores(facing_off("cavalry", "column")) == "6 to 4");
  CHECK(scores(facing_off("cavalry", "march")) == "6 to 4");
  CHECK(scores(facing_off("cavalry", "artillery weapon=heavy-bl-rifle")) == "6 to 4");
  CHECK(scores(facing_off("cavalry", "line")) == "8 to 4");
  CHECK(scores(facing_off("line", "cavalry")) == "4 to 8");
}

TEST_CASE("Melee Modifiers: those become +1/+2 vs rifled muskets, +0/+0 vs breechloading small arms") {
  CHECK(scores(facing_off("cavalry", "column weapon=rifled-musket")) == "5 to 4");
  CHECK(scores(facing_off("cavalry", "line weapon=rifled-musket")) == "6 to 4");
  for (const Text weapon : {"bl-rifled-musket", "bl-carbine", "chassepot"})
    for (const Text form : {"column", "line"})
      CHECK(scores(facing_off("cavalry", fmt::format("{} weapon={}", form, weapon))) == "4 to 4");
}

TEST_CASE("Melee Modifiers: attacking from behind flank or vs limbered artillery +2") {
  CHECK(scores(facing_off("", "facing=nne")) == "4 to 4");
  CHECK(scores(facing_off("", "facing=e")) == "6 to 4");
  CHECK(scores(facing_off("", "facing=ssw")) == "6 to 4");
  // With the +2 against any artillery.
  CHECK(scores(facing_off("", "artillery limbered")) == "8 to 4");
  CHECK(scores(facing_off("", "artillery limbered facing=e")) == "8 to 4");
}

TEST_CASE("A square that forms against a charge in its flank has no flank") {
  Battle battle = facing_off("cavalry", "facing=e");
  battle.charge("A", "1020");
  battle.skip_to(Stop::Square);
  battle.act(verb::confirm);
  battle.roll("1");
  battle.fight(6, 1);
  CHECK(battle.told(red, "D wins by 1"));
}

TEST_CASE("Melee Losses: the losing side takes 1 BP per 2 points of difference") {
  for (const auto& [die, lost] : std::map<int, int>{{2, 0}, {3, 1}, {4, 1}, {5, 2}, {6, 2}}) {
    Battle won = facing_off("");
    Battle repulsed = won;
    all_charge(won).fight(die, 1);
    CHECK((won.bp("A") == 4 && won.bp("D") == 4 - lost));
    all_charge(repulsed).fight(1, die);
    CHECK((repulsed.bp("A") == 4 - lost && repulsed.bp("D") == 4));
  }
}

TEST_CASE("Melee Losses: the first BP from the unit with the highest current BP, then the second highest") {
  // They add 5 + 4, against 12.
  const std::map<int, std::array<int, 3>> left_by_die{{6, {3, 4, 4}}, {4, {3, 3, 4}}, {2, {2, 3, 4}}};
  for (const auto& [die, left] : left_by_die) {
    Battle battle = facing_off("bp=3", "bp=12", 1);
    battle.place(red, "A2", "1120", "bp=4 facing=ssw");
    battle.place(red, "A3", "0920", "bp=5");
    battle.ground("1020", "wooden-village");
    all_charge(battle).fight(die, 4);
    CHECK(std::array{battle.bp("A"), battle.bp("A2"), battle.bp("A3")} == left);
  }
}

TEST_CASE("Melee Losses: infantry or artillery that lose to cavalry suffer double") {
  const auto left = [](Text attacker, Text defender, int attack, int defence, Text loser) {
    Battle battle = facing_off(attacker, defender);
    all_charge(battle).fight(attack, defence);
    return battle.bp(loser);
  };
  CHECK(left("cavalry", "bp=8", 4, 1, "D") == 6);
  CHECK(left("cavalry", "artillery bp=6", 5, 1, "D") == 2);
  CHECK(left("bp=8", "cavalry", 1, 3, "A") == 6);
  CHECK(left("cavalry", "cavalry", 5, 1, "D") == 2);
  CHECK(left("cavalry", "square", 4, 2, "A") == 2);
  CHECK(left("cavalry bp=8", "bp=2", 6, 1, "D") == 0);
}

TEST_CASE("Melee Results: the loser falls back 6 inches on foot and 9 mounted, facing the enemy") {
  for (const auto& [troops, inches] : std::map<Text, int>{
           {"bp=6 facing=ssw", 6}, {"cavalry", 9}, {"artillery bp=6", 6}, {"artillery horse bp=6", 9}}) {
    Battle battle = facing_off("weapon=chassepot", troops);
    battle.place(blue, "General", "1020", "leader");
    all_charge(battle).fight(4, 1);
    INFO(troops);
    CHECK(battle.where("D") == row(20 + hexes(inches)));
    CHECK(battle.where("General") == battle.where("D"));
    CHECK(battle.facing("D").starts_with("nn"));
    CHECK(battle.where("A") == "1019");
  }
}

TEST_CASE("Melee Results: artillery limber, square becomes column") {
  for (const auto& [troops, shape] : std::map<Text, Shape>{{"artillery", Shape::Limbered},
                                                           {"artillery march", Shape::Limbered},
                                                           {"square", Shape::Column},
                                                           {"march", Shape::Column},
                                                           {"line", Shape::Line}}) {
    Battle battle = facing_off("", troops);
    all_charge(battle).fight(2, 1);
    INFO(troops);
    CHECK(battle.unit("D").shape == shape);
  }
}

TEST_CASE("On a tie the attacker falls back unhurt") {
  Battle battle = facing_off("");
  all_charge(battle).fight(3, 3);
  CHECK(battle.where("A") == "1016");
  CHECK(battle.facing("A").starts_with("ss"));
  CHECK((battle.bp("A") == 4 && battle.bp("D") == 4 && battle.where("D") == "1020"));
}

TEST_CASE("Troops and guns fall back together, and round friends who are in the way") {
  Battle battle = facing_off("bp=6");
  battle.place(blue, "Guns", "1020", "artillery");
  SECTION("together") {
    all_charge(battle).fight(2, 1);
    CHECK((battle.where("D") == "1023" && battle.where("Guns") == "1023"));
  }
  SECTION("round friends") {
    battle.place(blue, "Reserve", "1023");
    all_charge(battle).fight(2, 1);
    CHECK(battle.where("D") != "1023");
    CHECK(battle.scenario.board.grid().distance(battle.unit("D").hex, battle.hex("1020")) == 3);
    CHECK(battle.bp("D") == 4);
  }
}

TEST_CASE("With no room to fall back, the loser loses 1 more BP") {
  Battle battle = facing_off("");
  for (const Text hex : {"0921", "1021", "1121"}) battle.ground(hex, "water");
  all_charge(battle).fight(3, 1);
  CHECK(battle.where("D") == "1020");
  CHECK(battle.bp("D") == 2);
}

TEST_CASE("Melee Results: the winner may take ground if BUA") {
  Battle battle = facing_off("bp=8");
  battle.objective("Farm", "1020", blue);
  SECTION("in the open") {
    all_charge(battle).fight(1, 1);
    CHECK(battle.stop() != Stop::TakeGround);
  }
  SECTION("in buildings") {
    battle.ground("1020", "village");
    all_charge(battle).fight(1, 1);
    REQUIRE(battle.stop() == Stop::TakeGround);
    Battle outside = battle;
    outside.act(verb::pass);
    CHECK(outside.where("A") == "1019");
    battle.act(verb::pick, "A");
    CHECK(battle.where("A") == "1020");
    CHECK(battle.match().ledger().holders.at(0) == red);
  }
}

TEST_CASE("Turn Order 7: the first side decides the order, and each melee is completed before the next") {
  Battle battle = facing_off("");
  battle.first = blue;
  battle.place(red, "B", "1418");
  battle.place(blue, "E", "1420");
  battle.charge("A", "1020");
  battle.charge("B", "1420");
  battle.skip_to(Stop::Melees);
  CHECK(battle.asked() == blue);
  battle.act(verb::pick, "", "1420");
  battle.fight(2, 1);
  CHECK((battle.where("E") == "1423" && battle.where("D") == "1020"));
  battle.fight(2, 1);
  CHECK(battle.where("D") == "1023");
}

TEST_CASE("Turn Order 7: the first side decides whom a charger that has been charged meets first") {
  Battle battle = facing_off("");
  battle.place(blue, "E", "1219", "facing=w");
  battle.charge("A", "1020");
  battle.skip_to(Stop::Charges, blue);
  CHECK(battle.refusal(verb::charge, "D", "1019") == "3.1");
  battle.charge("E", "1019");
  battle.skip_to(Stop::Melees, red);
  SECTION("it wins its own charge, and must still meet the other") {
    battle.act(verb::pick, "", "1020");
    battle.fight(2, 1);
    CHECK(battle.stop() == Stop::MeleeRoll);
    CHECK(battle.state().hex == battle.hex("1019"));
  }
  SECTION("it falls back from its own, and the other comes to nothing") {
    battle.act(verb::pick, "", "1020");
    battle.fight(1, 2);
    CHECK(battle.stop() == Stop::Orders);
  }
  SECTION("it falls back from the other, and its own comes to nothing") {
    battle.act(verb::pick, "", "1019");
    battle.fight(2, 1);
    CHECK(battle.stop() == Stop::Orders);
    CHECK(battle.where("D") == "1020");
  }
}

TEST_CASE("Fire comes before the melee, and may leave nobody to fight it") {
  for (const Side firer : both_sides) {
    Battle battle = facing_off("bp=1", "bp=1");
    all_charge(battle).skip_to(Stop::FireRoll, firer);
    battle.roll("1");
    CHECK_FALSE(battle.comes_to(Stop::MeleeRoll));
  }
}

TEST_CASE("A unit in contact cannot move, and only a leader can join a hex that has been charged") {
  Battle battle = facing_off("cavalry", "artillery");
  battle.place(blue, "Foot", "1022");
  battle.place(blue, "General", "1022", "leader");
  all_charge(battle).skip_to(Stop::Moves, blue);
  CHECK(battle.refusal(verb::move, "D", "1021") == "4.1");
  CHECK_FALSE(battle.may(verb::of(Shape::Limbered), "D"));
  CHECK(battle.refusal(verb::move, "Foot", "1020") == "1.3");
  CHECK(battle.may(verb::move, "General", "1020"));
}

}  // namespace
}  // namespace setpiece::corps::test
