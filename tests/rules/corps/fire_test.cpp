// The sheet's Small Arms, Artillery and Fire Effect Modifiers boxes, and the fire columns of its Terrain box.
#include <fmt/format.h>

#include <algorithm>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

/// Red's A, in 1010, and Blue's T, which cannot fire back.
Battle shooting(Text firer, Text target = "", int range = 1) {
  Battle battle;
  battle.place(red, "A", row(10), firer);
  battle.place(blue, "T", row(10 + range), fmt::format("weapon=none bp=8 {}", target));
  return battle;
}

/// "2 dice at 4": found by throwing each face, and counting what T loses.
std::string shot(Battle battle) {
  if (!battle.comes_to(Stop::FireRoll, red)) return "no fire";
  const int dice = battle.dice();
  int need = 0;
  for (int face = 1; face <= 6; ++face) {
    Game game = battle.game();
    Events silent;
    game.resolve({std::vector<int>(dice, face)}, silent);
    const int lost = battle.bp("T") - state_of(game).units[at_index(battle.id("T"))].bp;
    if (lost == dice && need == face - 1)
      need = face;
    else if (lost != 0)
      return fmt::format("{} lost to {}s", lost, face);
  }
  return fmt::format("{} at {}", dice, need);
}

struct Cell {
  int inches = 0;  ///< 0 for a dash.
  int more_dice = 0;
};

struct WeaponRow {
  const char* id;
  std::array<Cell, 3> bands;
};

void check_bands(Text arm, const WeaponRow& weapon) {
  const std::string firer = fmt::format("{} weapon={}", arm, weapon.id);
  int last = 0;
  for (std::size_t band = 0; band < weapon.bands.size(); ++band) {
    const Cell cell = weapon.bands[band];
    if (cell.inches == 0) continue;
    for (const int range : {last + 1, hexes(cell.inches)}) {
      INFO(weapon.id << " at " << range);
      CHECK(shot(shooting(firer, "", range)) ==
            fmt::format("{} at {}", 1 + cell.more_dice, band == 2 ? 2 : 4));
    }
    last = hexes(cell.inches);
  }
  INFO(weapon.id);
  CHECK(shot(shooting(firer, "", last + 1)) == "no fire");
}

TEST_CASE("Small Arms: each weapon at both edges of each band") {
  for (const WeaponRow& weapon : {WeaponRow{"smoothbore-musket", {{{}, {3}, {}}}},
                                  {"smoothbore-carbine", {{{}, {}, {3}}}},
                                  {"rifled-musket", {{{}, {4}, {8}}}},
                                  {"rifled-carbine", {{{}, {3}, {}}}},
                                  {"bl-rifled-musket", {{{4, 1}, {}, {8}}}},
                                  {"bl-carbine", {{{3, 1}, {}, {}}}},
                                  {"chassepot", {{{8, 1}, {}, {16}}}}})
    check_bands("infantry", weapon);
  check_bands("artillery", {"mitrailleuse", {{{8, 1}, {16}, {}}}});
}

TEST_CASE("Artillery: each gun at both edges of each band") {
  for (const WeaponRow& weapon : {WeaponRow{"light-smoothbore", {{{3, 1}, {6}, {12}}}},
                                  {"medium-smoothbore", {{{3, 1}, {9}, {18}}}},
                                  {"heavy-smoothbore", {{{3, 1}, {12, 1}, {24, 1}}}},
                                  {"medium-bl-rifle", {{{}, {15, 1}, {30}}}},
                                  {"heavy-bl-rifle", {{{}, {18, 2}, {36, 1}}}},
                                  {"medium-rifle", {{{3, 1}, {12}, {24}}}},
                                  {"heavy-rifle", {{{3, 2}, {15, 1}, {30, 1}}}}})
    check_bands("artillery", weapon);
}

TEST_CASE("A die of CV or less hits, but a 1 always does and a 6 never") {
  CHECK(shot(shooting("cv=2")) == "1 at 2");
  CHECK(shot(shooting("cv=5")) == "1 at 5");
  CHECK(shot(shooting("cv=6")) == "1 at 5");
  CHECK(shot(shooting("cv=1 square")) == "1 at 1");
}

TEST_CASE("Fire Effect Modifiers: target is deployed artillery 1/2") {
  CHECK(shot(shooting("", "artillery")) == "1 at 2");
  CHECK(shot(shooting("artillery", "artillery", 2)) == "1 at 2");
  CHECK(shot(shooting("", "artillery limbered")) == "1 at 4");
}

TEST_CASE("Fire Effect Modifiers: smoothbore small arms against cavalry 1/2") {
  CHECK(shot(shooting("", "cavalry")) == "1 at 2");
  CHECK(shot(shooting("cavalry weapon=smoothbore-carbine", "cavalry")) == "1 at 1");
  CHECK(shot(shooting("weapon=rifled-musket", "cavalry")) == "1 at 4");
  CHECK(shot(shooting("cavalry weapon=rifled-carbine", "cavalry")) == "1 at 4");
  CHECK(shot(shooting("artillery weapon=light-smoothbore", "cavalry", 2)) == "1 at 4");
}

TEST_CASE("Fire Effect Modifiers: long range 1/2, and halves add up, rounding down") {
  CHECK(shot(shooting("weapon=rifled-musket cv=5", "", 3)) == "1 at 2");
  CHECK(shot(shooting("weapon=rifled-musket cv=3", "", 3)) == "1 at 1");
  CHECK(shot(shooting("weapon=rifled-musket cv=5", "artillery", 3)) == "1 at 1");
}

TEST_CASE("Fire Effect Modifiers: square or non light in BUA firing 1/2") {
  CHECK(shot(shooting("square")) == "1 at 2");
  CHECK(shot(shooting("column")) == "1 at 2");
  for (const auto& [firer, expected] : std::map<Text, Text>{{"line", "1 at 2"},
                                                            {"column", "1 at 2"},
                                                            {"light", "1 at 4"},
                                                            {"light column", "1 at 4"},
                                                            {"artillery", "2 at 2"}}) {
    Battle battle = shooting(firer);
    battle.ground("1010", "village");
    INFO(firer);
    CHECK(shot(battle) == expected);
  }
}

TEST_CASE("Fire Effect Modifiers: against square or from behind flank +1D") {
  CHECK(shot(shooting("", "square")) == "2 at 4");
  CHECK(shot(shooting("", "square facing=ssw")) == "2 at 4");
  for (const Text corner : {"nnw", "nne"})
    CHECK(shot(shooting("", fmt::format("facing={}", corner))) == "1 at 4");
  for (const Text corner : {"e", "sse", "ssw", "w"})
    CHECK(shot(shooting("", fmt::format("facing={}", corner))) == "2 at 4");
  Battle town = shooting("artillery", "facing=ssw", 2);
  town.ground("1012", "wooden-village");
  CHECK(shot(town) == "1 at 4");
}

TEST_CASE("Terrain: the Artillery and S.Arms columns") {
  struct Row {
    Text kind;
    int artillery;  ///< What CV 4 needs.
    int small_arms;
    Text target = "";
  };
  for (const Row& each : {Row{"wooden-village", 4, 2},
                          {"village", 2, 2},
                          {"stone-buildings", 2, 1},
                          {"fortified-town", 1, 1},
                          {"hedge", 4, 4},
                          {"river", 4, 4},
                          {"wall", 4, 2},
                          {"redoubt", 2, 2},
                          {"rough", 4, 4},
                          {"woods", 4, 4},
                          {"woods", 4, 2, "light"}}) {
    const auto under_cover = [&](Text firer) {
      Battle battle = shooting(firer, each.target, 2);
      if (each.kind == "redoubt")
        battle.redoubt("1012");
      else if (battle.scenario.board.find_feature(each.kind))
        battle.feature("1011", "1012", each.kind);
      else
        battle.ground("1012", each.kind);
      return shot(battle);
    };
    INFO(each.kind << " " << each.target);
    CHECK(under_cover("artillery") == fmt::format("1 at {}", each.artillery));
    CHECK(under_cover("weapon=rifled-musket") == fmt::format("1 at {}", each.small_arms));
    CHECK(under_cover("artillery weapon=mitrailleuse") == fmt::format("2 at {}", each.small_arms));
  }
}

TEST_CASE("Only the best cover counts, and a wall only on the firer's side") {
  Battle battle = shooting("");
  battle.feature("1011", "1012", "wall");
  CHECK(shot(battle) == "1 at 4");
  battle.feature("1010", "1011", "wall");
  battle.ground("1011", "village");
  CHECK(shot(battle) == "1 at 2");
}

TEST_CASE("Who cannot fire") {
  CHECK(shot(shooting("march")) == "no fire");
  CHECK(shot(shooting("artillery limbered")) == "no fire");
  CHECK(shot(shooting("cavalry")) == "no fire");
  CHECK(shot(shooting("facing=e")) == "no fire");
  CHECK(shot(shooting("square facing=nnw")) == "1 at 2");

  Battle guns = shooting("artillery limbered", "", 4);
  guns.skip_to(Stop::Moves, red);
  SECTION("guns that unlimber where they stand can") {
    guns.act(verb::of(Shape::Line), "A");
    CHECK(shot(guns) == "1 at 4");
  }
  SECTION("guns that have moved") {
    guns.move("A", "1011");
    guns.act(verb::of(Shape::Line), "A");
    CHECK(shot(guns) == "no fire");
  }
}

TEST_CASE("Woods, buildings, crests and troops block fire, and leaders do not") {
  Battle battle = shooting("artillery", "", 4);
  Text expected = "no fire";
  SECTION("woods") {
    battle.ground("1012", "woods");
  }
  SECTION("buildings") {
    battle.ground("1012", "village");
  }
  SECTION("a crest") {
    battle.scenario.board.set_height(battle.hex("1012"), 1);
  }
  SECTION("friends") {
    battle.place(red, "B", "1012");
  }
  SECTION("a leader") {
    battle.place(red, "B", "1012", "leader");
    expected = "1 at 4";
  }
  SECTION("friends below a height") {
    battle.place(red, "B", "1011");
    battle.scenario.board.set_height(battle.hex("1010"), 1);
    expected = "1 at 4";
  }
  CHECK(shot(battle) == expected);
}

TEST_CASE("A target can be changed, and guns picked out of a stack") {
  Battle battle = shooting("artillery", "", 3);
  battle.place(blue, "Guns", "1013", "artillery weapon=none");
  battle.place(blue, "Far", "1416", "weapon=none");
  battle.skip_to(Stop::Aims, red);
  CHECK(battle.refusal(verb::aim, "A", "1014") == "5.1");
  std::string hit = "T";
  SECTION("as it is given") {}
  SECTION("the guns") {
    battle.act(verb::aim_at_guns, "A", battle.where(hit = "Guns"));
  }
  SECTION("another hex") {
    battle.act(verb::aim, "A", battle.where(hit = "Far"));
  }
  const int before = battle.bp(hit);
  battle.skip_to(Stop::FireRoll);
  battle.roll("1");
  CHECK(battle.bp(hit) == before - 1);
  CHECK(battle.match().ledger().steps_lost[blue] == 1);
}

TEST_CASE("A unit in contact fires only at its opponents") {
  Battle battle = shooting("weapon=rifled-musket", "", 2);
  battle.place(blue, "Other", "1212", "weapon=none");
  Battle free = battle;
  free.move("A", "1011");
  free.skip_to(Stop::Aims, red);
  CHECK(free.may(verb::aim, "A", "1212"));
  battle.charge("A", "1012");
  CHECK(shot(battle) == "1 at 4");
  CHECK_FALSE(battle.comes_to(Stop::Aims));
}

TEST_CASE("Turn Order 6: hits are applied and units removed only after all firing is complete") {
  Battle battle;
  battle.place(red, "A", "1010", "bp=1");
  battle.place(blue, "T", "1011", "bp=1");
  battle.skip_to(Stop::FireRoll, red);
  battle.roll("1");
  CHECK(battle.bp("T") == 1);
  REQUIRE(battle.subject() == "T");
  battle.roll("1");
  CHECK(battle.unit("A").place == Place::Lost);
  CHECK(battle.unit("T").place == Place::Lost);
}

TEST_CASE("Where a BP takes several hits, the odd ones are carried over") {
  Battle battle = shooting("artillery");
  battle.scenario.options["hits-a-bp"] = "3";
  for (const int left : {8, 7, 6}) {
    battle.skip_to(Stop::FireRoll);
    battle.roll("11");
    CHECK(battle.bp("T") == left);
    battle.skip_to_turn(battle.match().turn() + 1);
  }
}

struct Shooter {
  Side side;
  std::string name;
  std::string hex;
  std::string troops;
  std::vector<int> dice;
};

/// What each has left, when each throws the first of its own dice at the target that it is given.
std::map<std::string, int> fire_fight(const std::vector<Shooter>& units, Side first) {
  Battle battle;
  battle.first = first;
  for (const Shooter& each : units) battle.place(each.side, each.name, each.hex, each.troops);
  battle.skip_to(Stop::FireRoll);
  while (battle.stop() == Stop::FireRoll) {
    const std::vector<int>& dice = std::ranges::find(units, battle.subject(), &Shooter::name)->dice;
    battle.roll(fmt::format("{}", fmt::join(dice.begin(), dice.begin() + battle.dice(), "")));
  }
  std::map<std::string, int> left;
  for (const Shooter& each : units) left[each.name] = battle.bp(each.name);
  return left;
}

TEST_CASE("Fire gives the same result in any order of resolution") {
  Rng rng{6};
  int removed = 0;
  for (int field = 0; field < 12; ++field) {
    std::vector<Shooter> units;
    for (int nth = 0; nth < 12; ++nth) {
      // Two ranks a side, so that a unit which is removed has been blocking a line of sight.
      const int rank = nth / 3;
      constexpr std::array<Text, 4> kinds{"weapon=chassepot", "artillery", "weapon=rifled-musket square",
                                          "weapon=rifled-musket"};
      units.push_back({rank < 2 ? red : blue,
                       fmt::format("U{}", nth),
                       fmt::format("{}{}", 10 + nth % 3 * (1 + field % 2), 10 + rank),
                       fmt::format("{} bp={}", kinds.at(rng.below(4)), 1 + rng.below(2)),
                       {1 + rng.below(6), 1 + rng.below(6), 1 + rng.below(6)}});
    }
    const std::map<std::string, int> expected = fire_fight(units, red);
    for (const auto& [name, bp] : expected) removed += bp == 0 ? 1 : 0;
    for (const Side first : {blue, red, blue}) {
      for (int at = count(units) - 1; at > 0; --at) std::swap(units[at], units[rng.below(at + 1)]);
      CHECK(fire_fight(units, first) == expected);
    }
  }
  CHECK(removed > 12);
}

}  // namespace
}  // namespace setpiece::corps::test
