// AK47's boxes "Communications" and "Place bonuses".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

void signal(Battle& battle, const char* faces) {
  battle.skip_to_roll("communications");
  battle.roll(faces);
}

void give(Battle& battle, Bonus bonus, const char* die) {
  battle.act(verb::of(bonus));
  battle.roll(die);
}

}  // namespace

TEST_CASE("AK47, communications: the line for each total") {
  const auto [faces, offer] = GENERATE(table<const char*, const char*>({{"11", "Get back"},
                                                                        {"12", "Get back"},
                                                                        {"13", "Get back"},
                                                                        {"14", "A in 0505"},
                                                                        {"15", "half ready"},
                                                                        {"16", "half ready"},
                                                                        {"26", "half ready"},
                                                                        {"36", "Shell"},
                                                                        {"46", "Shell"},
                                                                        {"56", "Strike"},
                                                                        {"66", "Strike"}}));
  CAPTURE(faces);
  Battle battle(Book::BushWar);
  for (const char* hex : {"0505", "0506"}) battle.place(red, "A", hex, "3");
  for (const char* unit : {"R", "S"}) battle.place(red, unit, "", "3 leader");
  battle.place(blue, "B", "0909", "3");
  for (const char* hex : {"0505", "0506"}) battle.kill(hex, 1);
  signal(battle, faces);
  CHECK(battle.offers(offer));
}

TEST_CASE("AK47, 11 and 12, aircraft: no deviation, all in the hex are hit, and it is pinned") {
  Battle battle(Book::BushWar);
  battle.place(blue, "B", "0505", "3");
  battle.place(blue, "T", "0505", "1 tank");
  battle.place(blue, "C", "0506", "1");
  battle.ground("0505", "scrub");
  signal(battle, "56");
  battle.pick("0505");
  battle.roll("233");
  battle.roll("2");
  CHECK(battle.count("0505") == 3);
  CHECK(battle.pinned("0505") == 2);
  CHECK(battle.pinned("0506") == 0);
  CHECK(battle.rolling() == "communications");
}

TEST_CASE("AK47, 9 and 10, HE: 3 hexes left to right; deviation 1 = short, 6 = over; it hits friends too") {
  const auto [die, struck] = GENERATE(table<const char*, std::vector<std::string>>({
      {"1", {"0404", "0405", "0406"}},
      {"2", {"0504", "0505", "0506"}},
      {"5", {"0504", "0505", "0506"}},
      {"6", {"0603", "0604", "0605"}},
  }));
  const std::vector<std::string> all{"0403", "0404", "0405", "0406", "0503", "0504", "0505",
                                     "0506", "0507", "0603", "0604", "0605", "0606"};
  Battle battle(Book::BushWar);
  for (const std::string& hex : all) battle.place(hex < "05" ? red : blue, hex, hex, "1 leader");
  signal(battle, "45");
  battle.pick("0505");
  battle.roll(die);
  while (battle.rolling() != "communications") battle.sixes(battle.rolling() == "shelling" ? 1 : 0);
  std::vector<std::string> emptied;
  for (const std::string& hex : all)
    if (battle.count(hex) == 0) emptied.push_back(hex);
  CHECK(emptied == struck);
}

TEST_CASE("AK47, HE: each target rolls 1D6, 3 to 6 hits, and any kill pins all the foot") {
  const bool kill = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.place(blue, "B", "0505", "4");
  battle.place(blue, "Gun", "0505", "1 gun");
  signal(battle, "45");
  battle.pick("0505");
  for (const char* faces : {"3", "1236", "2", kill ? "34" : "44"}) battle.roll(faces);
  CHECK(battle.count("0505") == (kill ? 4 : 5));
  CHECK(battle.pinned("0505") == (kill ? 3 : 0));
}

TEST_CASE("AK47, HE: 1 of the hexes must be visible to the shooter's army") {
  Battle battle(Book::BushWar);
  battle.camps = false;
  battle.place(red, "A", "0505", "1 leader");
  battle.place(blue, "B", "0509", "1 leader");
  battle.ground("0508", "jungle");
  signal(battle, "45");
  CHECK(battle.can_pick("0509"));
  CHECK_FALSE(battle.can_pick("0510"));
  CHECK(battle.why_not("0510").rule == "11.2");
}

TEST_CASE("AK47, HE: it may fall off the table") {
  Battle battle(Book::BushWar);
  signal(battle, "45");
  battle.pick("1212");
  battle.roll("6");
  CHECK(battle.rolling() == "communications");
}

TEST_CASE("AK47, 6 to 8, reinforcements: a vehicle unit on, or half a foot unit ready") {
  Battle battle(Book::BushWar);
  battle.place(red, "Foot", "0303", "5 leader reserve");
  battle.place(red, "Tanks", "", "2 tank");
  signal(battle, "33");
  battle.choose("Foot: get half ready");
  CHECK(battle.count("0303") == 0);
  signal(battle, "34");
  battle.choose("Tanks: enter now");
  battle.pick("0108");
  CHECK(battle.count("0108") == 2);
  battle.skip_to_orders(red, 2);
  CHECK(battle.count("0303") == 0);
  signal(battle, "44");
  CHECK(battle.count("0303") == 5);
}

TEST_CASE("AK47, 5, message from the leader: remove 1 casualty, anywhere") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "2");
  battle.kill("0505", 2);
  signal(battle, "23");
  CHECK(battle.markers("0505") == 1);
  CHECK(battle.rolling() == "communications");
}

TEST_CASE(
    "AK47, 2 to 4, the damned militia: 3, 2 or 1 foot bases come back, weapons too, to existing bases") {
  const auto [quality, back] =
      GENERATE(table<std::string, int>({{" militia", 3}, {"", 2}, {" professional", 1}}));
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "2 leader taking-cover" + quality);
  battle.place(red, "A", "0808", "5 mgs=1" + quality);
  battle.place(red, "Tanks", "0303", "2 tank");
  battle.kill("0808", 5);
  battle.kill("0303", 1);
  battle.pin("0505");
  signal(battle, "22");
  CHECK(battle.count("0505") == 2 + back);
  CHECK(battle.count("0505", Kind::MachineGun) == 1);
  // They do not change pinned or taking cover status.
  CHECK(battle.pinned("0505") == 2 + back);
  CHECK(battle.taking_cover("0505"));
  CHECK(battle.match().ledger().steps_lost[red] == 6 - back);
}

TEST_CASE("AK47, the damned militia: a lost leader comes back as a plain base") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "2");
  battle.place(red, "A", "0808", "1 leader");
  battle.kill("0808", 1);
  signal(battle, "22");
  CHECK(battle.count("0505") == 3);
  CHECK(battle.leaders("0505") == 0);
}

TEST_CASE("AK47, communications: a scenario may deny HE and aircraft, or give them for nothing") {
  Battle battle(Book::BushWar);
  battle.place(blue, "B", "0505", "1");
  battle.scenario.sides[red].fields.insert(
      {{"he", "no"}, {"aircraft", "no"}, {"opening-aircraft", "1"}, {"opening-he", "1"}, {"free-he", "1"}});
  battle.choose("Strike 0505");
  battle.roll("6");
  battle.choose("Call it off");
  battle.choose("End the turn");
  battle.choose("Call it off");
  battle.roll("66");
  battle.roll("55");
  battle.skip_to_orders(blue);
  battle.skip_to_roll("countdown");
  battle.score(0);
  battle.choose("End the turn");
  CHECK(battle.offers("Shell"));
}

TEST_CASE("AK47, bonuses: given to unit leaders only, spent, and effective on 4 to 6 for a turn") {
  const bool works = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.scenario.sides[red].fields["leader-bonuses"] = "1";
  battle.place(red, "Leaderless", "0303", "2");
  battle.place(red, "Tanks", "0404", "2 tank");
  battle.place(red, "A", "0505", "2 leader");
  // A, the camp, and to keep it.
  CHECK(battle.view().options().size() == 3);
  give(battle, Bonus::Leader, works ? "4" : "3");
  CHECK(battle.at<Command>());
  battle.activate("0505", 3);
  CHECK(battle.points() == (works ? 4 : 3));
  battle.skip_to_orders(red, 2);
  battle.activate("0505", 3);
  CHECK(battle.points() == 3);
}

TEST_CASE("AK47, bonuses: Men assault for 3, Equipment hits on 4, and Cause adds 2 to morale") {
  Battle battle(Book::BushWar);
  battle.scenario.sides[red].fields.insert(
      {{"men-bonuses", "1"}, {"equipment-bonuses", "1"}, {"cause-bonuses", "1"}});
  battle.place(red, "A", "0505", "8 leader");
  battle.place(blue, "B", "0506", "2");
  SECTION("Men") {
    give(battle, Bonus::Men, "4");
    battle.activate("0505", 3);
    battle.assault("0506");
    CHECK(battle.points() == 0);
  }
  SECTION("Equipment") {
    give(battle, Bonus::Equipment, "4");
    battle.activate("0505", 3);
    battle.shoot("0506");
    CHECK(battle.need() == 4);
  }
  SECTION("Cause") {
    const bool enough = GENERATE(true, false);
    battle.kill("0505", 4);
    give(battle, Bonus::Cause, "4");
    battle.skip_to_roll("morale");
    battle.roll(enough ? "34" : "33");
    CHECK(battle.at<Command>() == enough);
  }
}

}  // namespace setpiece::action_points::test
