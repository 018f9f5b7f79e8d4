// The sheets' boxes "Assault dice" and "Fall backs".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

struct Fight {
  Book book{};
  const char* assaulters = "";
  const char* defenders = "";
  const char* terrain = "open";
  bool is_short = false;
  bool pinned = false;
};

/// Red assaults 0506 from 0505, and blue holds its fire.
void begin(Battle& battle, const Fight& fight) {
  battle.scenario.options["stack"] = "20";
  const char* start = fight.is_short ? "0505" : "0504";
  battle.place(red, "A", start, fight.assaulters);
  battle.place(blue, "B", "0506", fight.defenders);
  battle.ground("0506", fight.terrain);
  battle.skip_to_orders(red);
  if (fight.pinned) battle.pin("0506");
  battle.activate(start, 6);
  if (!fight.is_short) battle.move("0505");
  battle.hold_fire();
  battle.assault("0506");
  battle.hold_fire();
}

/// The assaulter's dice and the target's.
std::pair<int, int> dice_of(const Fight& fight) {
  Battle battle(fight.book);
  begin(battle, fight);
  std::pair<int, int> dice;
  for (int nth = 0; nth < 2; ++nth) {
    (battle.roller() == red ? dice.first : dice.second) = battle.dice();
    battle.score(0);
  }
  return dice;
}

/// Between equals, so that the target throws first.
void throw_sixes(Battle& battle, int assaulter, int target) {
  battle.score(target);
  battle.score(assaulter);
}

constexpr Book mexican = Book::Mexico;
constexpr Book bush = Book::BushWar;

}  // namespace

TEST_CASE("Assault dice: 2D6 a base, for at most 6 bases, or in AK47 8 raw assaulters") {
  for (const Book book : both_books) {
    CHECK(dice_of({book, "1", "1"}) == std::pair(2, 2));
    CHECK(dice_of({book, "4", "3"}) == std::pair(8, 6));
    CHECK(dice_of({book, "9", "7"}) == std::pair(12, 12));
  }
  CHECK(dice_of({bush, "9 militia", "9 militia"}) == std::pair(16, 12));
  CHECK(dice_of({mexican, "9 raw", "9 raw"}) == std::pair(12, 12));
  CHECK(dice_of({bush, "2 technical", "2 armoured-mg"}) == std::pair(4, 4));
}

TEST_CASE("Mexico, assaulter: officer +1") {
  CHECK(dice_of({mexican, "3 officer", "3 officer"}) == std::pair(7, 6));
}

TEST_CASE("Mexico, assaulter: foot short assault +1 (max 5)") {
  CHECK(dice_of({mexican, "3", "1", "open", true}).first == 6 + 3);
  CHECK(dice_of({mexican, "6", "1", "open", true}).first == 12 + 5);
  CHECK(dice_of({mexican, "2 mounted", "1", "scrub", true}).first == 4);
}

TEST_CASE("Mexico, assaulter: bombers +2 (max 1)") {
  CHECK(dice_of({mexican, "3 bombers=1", "3 bombers=1"}) == std::pair(6 + 2, 6));
  CHECK(dice_of({mexican, "3 bombers=2", "1"}).first == 6 + 2);
}

TEST_CASE("Mexico, assaulter and target: mounted not in scenery +1 (max 3)") {
  CHECK(dice_of({mexican, "2 mounted", "2 mounted"}) == std::pair(4 + 2, 4 + 2));
  CHECK(dice_of({mexican, "5 mounted", "4 mounted"}) == std::pair(10 + 3, 8 + 3));
  CHECK(dice_of({mexican, "2 mounted", "2 mounted", "scrub"}) == std::pair(4, 4));
}

TEST_CASE("Mexico, assaulter: target in solid buildings -1 (max 4)") {
  CHECK(dice_of({mexican, "3", "1", "solid-buildings"}) == std::pair(6 - 3, 2));
  CHECK(dice_of({mexican, "6", "1 gun", "solid-buildings"}).first == 12 - 4);
}

TEST_CASE("Mexico, assaulter: target is foot in scattered buildings or on a rough hill -1 (max 2)") {
  CHECK(dice_of({mexican, "5", "1", "scattered-buildings"}).first == 10 - 2);
  CHECK(dice_of({mexican, "5", "1", "rough-hill"}).first == 10 - 2);
  CHECK(dice_of({mexican, "1 bombers=1", "1", "rough-hill"}).first == 2 + 2 - 1);
  CHECK(dice_of({mexican, "5", "1 mounted", "rough-hill"}).first == 10);
  CHECK(dice_of({mexican, "5", "1 gun", "rough-hill"}).first == 10);
  CHECK(dice_of({mexican, "5", "1", "wood"}).first == 10);
}

TEST_CASE("Mexico, target: pinned -1 (max 5)") {
  CHECK(dice_of({mexican, "1", "3", "open", false, true}).second == 6 - 3);
  CHECK(dice_of({mexican, "1", "6", "open", false, true}).second == 12 - 5);
}

TEST_CASE("Mexico, target: MG base +2 (max 2)") {
  CHECK(dice_of({mexican, "1", "4 mgs=1"}).second == 8 + 2);
  CHECK(dice_of({mexican, "1", "4 mgs=3"}).second == 8 + 4);
}

TEST_CASE("Mexico, assault dice: minimum 2D6") {
  CHECK(dice_of({mexican, "1", "1", "solid-buildings", false, true}) == std::pair(2, 2));
}

TEST_CASE("Mexico, assault: better quality can re-roll, and must go first") {
  const auto [ours, theirs, better] = GENERATE(table<const char*, const char*, std::optional<Side>>(
      {{"2 veteran", "2", red}, {"2 raw", "2", blue}, {"2", "2", std::nullopt}}));
  Battle battle(mexican);
  begin(battle, {mexican, ours, theirs});
  if (better) CHECK(battle.roller() == better);
  CHECK(battle.dice() == 4);
  battle.roll("6555");
  CHECK(battle.rerolls() == better);
  battle.keep();
  battle.roll("5555");
  CHECK_FALSE(battle.rerolls());
  // The one casualty is the second thrower's.
  CHECK(battle.count(better == red ? "0506" : "0505") == 1);
  CHECK(battle.count(better == red ? "0505" : "0506") == 2);
}

TEST_CASE("Mexico, mounted: cannot assault into solid buildings, defences, arroyos or rough hills") {
  const std::string terrain =
      GENERATE(as<const char*>{}, "solid-buildings", "defences", "arroyo", "rough-hill", "wood");
  Battle battle(mexican);
  battle.place(red, "A", "0505", "2 mounted");
  battle.place(blue, "B", "0506", "2");
  if (terrain == "defences")
    battle.defences("0506");
  else
    battle.ground("0506", terrain);
  battle.activate("0505", 6);
  CHECK(battle.offers("assault") == (terrain == "wood"));
}

TEST_CASE("Assault: a base that has only shot still makes a short one") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3 mgs=1");
  battle.place(blue, "B", "0506", "1");
  battle.activate("0505", 5);
  battle.shoot("0506");
  battle.score(0);
  battle.hold_fire();
  battle.assault("0506");
  battle.hold_fire();
  battle.score(0);
  // The machine gun takes no part.
  CHECK(battle.dice() == 2 * 3);
}

TEST_CASE("AK47, assaulter and target: each step better +1") {
  CHECK(dice_of({bush, "3 professional", "3"}) == std::pair(7, 6));
  CHECK(dice_of({bush, "3 professional", "3 militia"}) == std::pair(8, 6));
  CHECK(dice_of({bush, "3 militia", "3"}) == std::pair(6, 7));
  CHECK(dice_of({bush, "3 militia", "3 professional"}) == std::pair(6, 8));
}

TEST_CASE("AK47, assaulter: leader +1, short assault +1") {
  CHECK(dice_of({bush, "3 leader", "3 leader"}) == std::pair(7, 6));
  CHECK(dice_of({bush, "7", "1", "open", true}).first == 12 + 6);
  CHECK(dice_of({bush, "2 tank", "1", "open", true}).first == 4 + 2);
}

TEST_CASE("AK47, target: tank +1; pinned or gun or mortar or RCL -1; MG +2") {
  CHECK(dice_of({bush, "2 tank", "2 tank"}) == std::pair(4, 6));
  CHECK(dice_of({bush, "1", "3", "open", false, true}).second == 6 - 3);
  CHECK(dice_of({bush, "1", "2 gun"}).second == 4 - 2);
  CHECK(dice_of({bush, "1", "3 mortars=1 recoilless=1"}).second == 6 - 2);
  CHECK(dice_of({bush, "1", "2 mortars=1", "open", false, true}).second == 4 - 2);
  CHECK(dice_of({bush, "1", "4 mgs=3"}).second == 8 + 6);
  CHECK(dice_of({bush, "1", "8 mgs=1 mortars=2"}).second == 12 + 2);
}

TEST_CASE("AK47, target: foot in solid building or jungle +1") {
  CHECK(dice_of({bush, "3", "3", "jungle"}) == std::pair(6, 9));
  CHECK(dice_of({bush, "3", "3", "solid-buildings"}) == std::pair(6, 9));
  CHECK(dice_of({bush, "3", "3", "wood"}).second == 6);
  CHECK(dice_of({bush, "3", "2 technical", "jungle"}).second == 4);
  CHECK(dice_of({bush, "3", "2 gun", "jungle"}).second == 2);
}

TEST_CASE("AK47, assault: the target rolls first and the assaulter second, and each can re-roll") {
  Battle battle(bush);
  begin(battle, {bush, "2 professional", "2"});
  for (const Side side : {blue, red}) {
    CHECK(battle.roller() == side);
    battle.sixes(0);
    REQUIRE(battle.rerolls() == side);
    battle.act(verb::reroll);
    battle.sixes(1);
  }
  CHECK(battle.count("0505") == 1);
  CHECK(battle.count("0506") == 1);
}

TEST_CASE("AK47, assault: vehicles save on 4, +2 tank, +1 light armour, -1 solid building or jungle") {
  const auto [troops, terrain, least] = GENERATE(table<const char*, const char*, int>({
      {"2 technical", "open", 4},
      {"2 armoured-gun", "open", 3},
      {"2 tank", "open", 2},
      {"2 technical", "wood", 4},
      {"2 technical", "jungle", 5},
      {"2 tank", "solid-buildings", 3},
  }));
  const bool enough = GENERATE(true, false);
  const bool assaulting = GENERATE(true, false);
  CAPTURE(troops, terrain, assaulting);
  Battle battle(bush);
  begin(battle, {bush, assaulting ? troops : "2", assaulting ? "2" : troops, terrain});
  throw_sixes(battle, assaulting ? 0 : 1, assaulting ? 1 : 0);
  battle.roll(std::to_string(enough ? least : least - 1));
  CHECK(battle.count(assaulting ? "0505" : "0506") == (enough ? 2 : 1));
}

TEST_CASE("AK47, assault: a dead vehicle counts as 2 casualties, and towed guns have no save") {
  Battle battle(bush);
  SECTION("a vehicle") {
    begin(battle, {bush, "4", "2 technical"});
    throw_sixes(battle, 1, 1);
    battle.roll("3");
    CHECK(battle.roller() == red);
  }
  SECTION("a gun") {
    begin(battle, {bush, "4", "2 gun"});
    throw_sixes(battle, 1, 1);
    CHECK(battle.roller() == blue);
  }
  CHECK(battle.rolling() == "at those who fall back");
  CHECK(battle.count("0506") == 1);
}

TEST_CASE("Assault: each 6 is a casualty; the target wins unless it suffers more or is destroyed") {
  const auto [caused, suffered, winner] = GENERATE(table<int, int, Side>(
      {{0, 0, blue}, {1, 1, blue}, {1, 2, blue}, {1, 0, red}, {2, 1, red}, {3, 3, red}, {3, 4, red}}));
  const Book book = GENERATE(from_range(both_books));
  CAPTURE(caused, suffered);
  Battle battle(book);
  begin(battle, {book, "6", "3"});
  throw_sixes(battle, caused, suffered);
  if (caused < 3) {
    CHECK(battle.roller() == winner);
    battle.score(0);
    if (winner == red) battle.pick("0507");
  }
  CHECK(battle.count(winner == red ? "0506" : "0505") == 6 - suffered);
  CHECK(battle.count(winner == red ? "0507" : "0506") == 3 - caused);
  CHECK(battle.thrown("saves") == 0);
}

TEST_CASE("Mexico, fall backs: 2D6, each 5 or 6 an extra kill, with a re-roll if of better quality") {
  const auto [theirs, again] = GENERATE(table<const char*, bool>({{"3 veteran", true}, {"3", false}}));
  Battle battle(mexican);
  begin(battle, {mexican, "4", theirs});
  throw_sixes(battle, 0, 0);
  battle.roll("45");
  CHECK(battle.rerolls() == (again ? std::optional(blue) : std::nullopt));
  battle.keep();
  // The losing assaulter is in his launch hex, and has finished.
  CHECK(battle.count("0505") == 3);
  CHECK(battle.at<Command>());
}

TEST_CASE("Mexico, fall backs: no re-roll is offered once every loser is dead") {
  Battle battle(mexican);
  begin(battle, {mexican, "1", "3 veteran"});
  throw_sixes(battle, 0, 0);
  battle.roll("15");
  CHECK(battle.at<Command>());
  CHECK(battle.count("0505") == 0);
}

TEST_CASE("AK47, fall-backs: D6 per pursuer base (max 4), 5 or 6 dead, and only vehicles save") {
  Battle battle(bush);
  SECTION("foot") {
    const auto [theirs, faces] = GENERATE(table<const char*, const char*>({{"2", "45"}, {"6", "1345"}}));
    begin(battle, {bush, "4", theirs});
    throw_sixes(battle, 0, 0);
    battle.roll(faces);
    CHECK(battle.count("0505") == 3);
    CHECK(battle.at<Command>());
  }
  SECTION("vehicles") {
    begin(battle, {bush, "2 armoured-mg", "2"});
    throw_sixes(battle, 0, 0);
    battle.roll("56");
    battle.roll("23");
    CHECK(battle.count("0505") == 1);
  }
}

TEST_CASE("Fall backs: the target chooses its hex, and can carry 1 casualty marker per base") {
  const Book book = GENERATE(from_range(both_books));
  const bool carry = GENERATE(true, false);
  Battle battle(book);
  begin(battle, {book, "6", "5"});
  throw_sixes(battle, 3, 0);
  battle.score(0);
  CHECK(battle.decider() == blue);
  for (const char* hex : {"0605", "0606", "0507", "0406", "0405"}) CHECK(battle.can_pick(hex));
  CHECK_FALSE(battle.can_pick("0505"));
  CHECK(battle.why_not("0505").rule == "8.4");
  if (!carry) battle.act(verb::carry);
  battle.pick("0606");
  CHECK(battle.markers("0606") == (carry ? 2 : 0));
  CHECK(battle.pinned("0606") == 0);
  // Those left behind are prisoners.
  CHECK(battle.markers("0506") == 0);
  CHECK(battle.victory_points(red) == 3 + (carry ? 1 : 3));
  // Neither move provokes fire, and the winner goes on with the point that he has left.
  CHECK(battle.at<Activation>());
  CHECK(battle.points() == 1);
}

TEST_CASE("Fall backs: with nowhere to go the loser is destroyed") {
  const Book book = GENERATE(from_range(both_books));
  Battle battle(book);
  for (const char* hex : {"0605", "0606", "0406", "0405"}) battle.ground(hex, "water");
  battle.feature("0506", "0507", "river");
  begin(battle, {book, "4", "3"});
  throw_sixes(battle, 1, 0);
  battle.score(0);
  CHECK(battle.match().ledger().steps_lost[blue] == 3);
  CHECK(battle.count("0506") == 4);
}

TEST_CASE("Assault: passengers get out to meet it") {
  Battle battle(bush);
  begin(battle, {bush, "2", "2 aboard"});
  CHECK(std::ranges::count(battle.bases("0506"), false, &Base::aboard) == 2);
}

}  // namespace setpiece::action_points::test
