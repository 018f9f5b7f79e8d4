// Mexico's steps "Asset" and "Reinforcements".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

/// Red has its usual dice.
Battle with_assets() {
  Battle battle(Book::Mexico);
  battle.scenario.sides[red].fields = {{"edge", "west"}};
  return battle;
}

void call(Battle& battle, Asset asset, const char* faces) {
  battle.act(verb::of(asset));
  battle.act(verb::confirm);
  battle.roll(faces);
}

}  // namespace

TEST_CASE("Mexico, asset: once per turn, and a second only if the first is successful") {
  Battle battle = with_assets();
  battle.place(blue, "B", "0505", "2");
  SECTION("no 6") {
    call(battle, Asset::Surge, "5555");
  }
  SECTION("a 6") {
    call(battle, Asset::Surge, "1116");
    CHECK_FALSE(battle.offers(verb::of(Asset::Surge)));
    call(battle, Asset::Barrage, "1116");
    battle.choose("Call it off");
  }
  CHECK(battle.at<Command>());
}

TEST_CASE("Mexico, asset: its 10 dice must last the battle") {
  Battle battle = with_assets();
  battle.act(verb::of(Asset::Surge));
  while (battle.offers(verb::more)) battle.act(verb::more);
  battle.act(verb::less);
  battle.act(verb::confirm);
  CHECK(battle.dice() == 9);
  battle.skip_until([&] { return battle.at<Assets>(); });
  call(battle, Asset::Surge, "1");
  battle.skip_until([&] { return battle.at<Assets>(); });
  CHECK_FALSE(battle.offers(verb::of(Asset::Surge)));
  CHECK(battle.offers(verb::of(Asset::Barrage)));
}

TEST_CASE("Mexico, surge: +1 to one unit's rolls, for one turn") {
  Battle battle = with_assets();
  battle.place(red, "A", "0505", "2 officer");
  battle.place(red, "C", "0808", "2 officer");
  call(battle, Asset::Surge, "6111");
  battle.pick_counter("0505");
  battle.activate("0505", 3);
  CHECK(battle.points() == 4);
  battle.activate("0808", 3);
  CHECK(battle.points() == 3);
  battle.skip_to_orders(red, 2);
  battle.activate("0505", 3);
  CHECK(battle.points() == 3);
}

TEST_CASE("Mexico, stretchers: lift 2 of the side's own markers") {
  Battle battle = with_assets();
  battle.place(red, "A", "0505", "6 officer");
  battle.place(red, "C", "0808", "2 officer");
  battle.place(blue, "B", "0909", "2 officer");
  CHECK_FALSE(battle.offers(verb::of(Asset::Stretchers)));
  battle.kill("0505", 2);
  battle.kill("0808", 1);
  battle.kill("0909", 1);
  call(battle, Asset::Stretchers, "6111");
  CHECK_FALSE(battle.can_pick("0909"));
  battle.pick("0505");
  battle.pick("0808");
  CHECK(battle.markers("0505") == 1);
  CHECK(battle.markers("0808") == 0);
  CHECK(battle.at<Assets>());
}

TEST_CASE("Mexico, barrage: the hex is the target of a fight, which kills a general one time in nine") {
  const bool saved = GENERATE(true, false);
  Battle battle = with_assets();
  battle.place(blue, "General", "0505", "1 general");
  call(battle, Asset::Barrage, "6111");
  battle.pick("0505");
  battle.roll("3");
  CHECK(battle.match().scenes()[blue].situation.target == battle.hex("0505"));
  battle.roll("3");
  battle.roll(saved ? "2" : "1");
  CHECK(battle.count("0505") == (saved ? 1 : 0));
  CHECK(battle.match().scenes()[blue].situation.target == nowhere);
  std::vector<Event::Fought> fights;
  for (const Event& event : battle.match().journal().back().events)
    if (const auto* fought = std::get_if<Event::Fought>(&event.detail)) fights.push_back(*fought);
  REQUIRE(fights.size() == 1);
  CHECK(fights[0].sheet.title == "Shelling of 0505");
  CHECK(fights[0].sheet.odds.at(fights[0].result).probability == Approx(saved ? 8 / 9.0 : 1 / 9.0));
}

TEST_CASE("Mexico, barrage: each base is hit on 3 to 6; HE pins foot and guns, though they save") {
  Battle battle = with_assets();
  battle.place(blue, "B", "0505", "2");
  battle.place(blue, "Guns", "0504", "1 gun");
  battle.place(blue, "Horse", "0506", "1 mounted");
  call(battle, Asset::Barrage, "6111");
  battle.pick("0505");
  battle.roll("3");
  SECTION("hits") {
    for (const char* faces : {"23", "4", "3", "4", "3", "4"}) battle.roll(faces);
    CHECK(battle.pinned("0505") == 2);
    CHECK(battle.pinned("0504") == 1);
    CHECK(battle.pinned("0506") == 0);
  }
  SECTION("misses") {
    for (const char* faces : {"22", "2", "2"}) battle.roll(faces);
    CHECK(battle.pinned("0505") + battle.pinned("0504") == 0);
  }
  CHECK(battle.at<Assets>());
  CHECK(battle.victory_points(red) == 0);
}

TEST_CASE(
    "Mexico, reinforcements: attacker 6D6, defender 4D6, re-roll allowed; 4 to 6, or raw 3 to 6, a base") {
  const auto [side, troops, faces, bases] = GENERATE(table<Side, const char*, const char*, int>({
      {red, "6 officer", "123456", 3},
      {red, "6 officer raw", "123456", 4},
      {blue, "6 officer veteran", "2345", 2},
      {blue, "6 officer raw", "2345", 3},
      {blue, "1 officer", "3456", 1},
  }));
  CAPTURE(troops);
  Battle battle(Book::Mexico);
  battle.place(side, "R", "", troops);
  battle.skip_to_roll("reinforcements");
  battle.roll(faces);
  // Nobody is asked once all that wait have come.
  CHECK(battle.rerolls() == (bases > 1 ? std::optional(side) : std::nullopt));
  battle.keep();
  const char* edge = side == red ? "0105" : "1205";
  CHECK_FALSE(battle.can_pick("0605"));
  CHECK_FALSE(battle.can_pick(side == red ? "1205" : "0105"));
  battle.pick(edge);
  CHECK(battle.count(edge) == bases);
  CHECK(battle.leaders(edge) == 1);
}

TEST_CASE("Mexico, barrage: those whom their own side pins lose one turn, not two") {
  Battle battle = with_assets();
  battle.place(red, "A", "0504", "1 officer");
  battle.place(blue, "B", "0505", "1");
  call(battle, Asset::Barrage, "6111");
  battle.pick("0505");
  for (const char* die : {"3", "1", "6", "6"}) battle.roll(die);
  battle.skip_to_orders(red);
  CHECK(battle.pinned("0504") == 1);
  CHECK_FALSE(battle.can_pick("0504"));
  battle.skip_to_orders(red, 2);
  CHECK(battle.can_pick("0504"));
}

TEST_CASE("Mexico, reinforcements: one unit is named first, and enters at its own hex") {
  Battle battle(Book::Mexico);
  battle.place(red, "First", "0303", "4 officer reserve");
  battle.place(red, "Second", "0404", "4 officer reserve");
  battle.place(red, "Late", "0505", "4 officer reserve").arrives = 2;
  battle.act(verb::pass);
  CHECK_FALSE(battle.offers("Late"));
  battle.choose("Second");
  battle.score(2);
  CHECK(battle.count("0404") == 2);
  CHECK(battle.count("0303") == 0);
  CHECK(battle.state().active == blue);
}

}  // namespace setpiece::action_points::test
