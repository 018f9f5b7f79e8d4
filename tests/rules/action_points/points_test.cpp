// The sheets' boxes "Turn sequence", "Action points" and "Cost of actions".
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

/// The purposes of the dice and the sorts of stop, each once in a row, until the second turn.
std::vector<std::string> first_turn(Battle& battle) {
  std::vector<std::string> seen;
  battle.skip_until([&] {
    const State now = battle.state();
    if (now.turn > 1) return true;
    std::string what = battle.rolling();
    if (battle.at<Assets>()) what = "asset?";
    if (battle.at<Bonuses>()) what = "bonus?";
    if (battle.at<Kindling>()) what = "fire?";
    if (battle.at<GeneralMove>()) what = "general?";
    if (battle.at<Provoked>()) what = "opportunity?";
    if (battle.at<Command>()) what = "units?";
    if (!what.empty()) seen.push_back((now.active == red ? "red " : "blue ") + what);
    return false;
  });
  return seen;
}

/// What one base pays to leave such ground with six points. It goes into scrub, so that nobody gallops.
int leaving_cost(Book book, const char* troops, const char* terrain) {
  Battle battle(book);
  battle.place(red, "A", "0505", troops);
  battle.ground("0505", terrain);
  battle.ground("0506", "scrub");
  battle.activate("0505", 6);
  return battle.cost("0506").value();
}

/// What the base pays for the deed, beside a casualty and with no leader; nothing if it is not offered.
std::optional<int> deed_cost(Book book, const char* troops, Verb deed) {
  Battle battle(book);
  battle.place(red, "A", "0505", troops);
  battle.place(red, "B", "0505", "1 leader");
  battle.skip_to_orders(red);
  battle.kill("0505", 1);
  battle.activate("0505", 6);
  if (!battle.offers(deed)) return std::nullopt;
  battle.act(deed);
  if (!battle.rolling().empty()) battle.roll("4");
  return 6 - battle.points();
}

/// The least die with which the troops can assault; nothing if none will do.
std::optional<int> assault_price(Book book, const char* troops) {
  for (int die = 1; die <= die_faces; ++die) {
    Battle battle(book);
    battle.place(red, "A", "0505", troops);
    battle.place(blue, "B", "0506", "1");
    battle.activate("0505", die);
    if (battle.offers("ssault")) return die;
  }
  return std::nullopt;
}

void miss(Battle& battle, const char* hex) {
  battle.shoot(hex);
  battle.score(0);
  battle.hold_fire();
}

}  // namespace

TEST_CASE("Mexico, turn sequence: asset, general, morale, opportunity, units, reinforcements, countdown") {
  Battle battle(Book::Mexico);
  battle.scenario.options.erase("few-bases");
  battle.scenario.sides[red].fields.erase("surge-dice");
  battle.place(red, "A", "0505", "3");
  battle.place(red, "G", "0303", "1 general");
  battle.place(red, "R", "", "6 officer");
  battle.place(blue, "B", "0506", "5 officer");
  CHECK(first_turn(battle) == std::vector<std::string>{"red asset?", "red the general's move", "red general?",
                                                       "red morale", "red opportunity?", "red units?",
                                                       "red reinforcements", "blue opportunity?",
                                                       "blue units?", "blue countdown"});
}

TEST_CASE("AK47, turn sequence: events, bonuses, general, morale, units, communications twice, countdown") {
  Battle battle(Book::BushWar);
  battle.scenario.options.erase("few-bases");
  battle.scenario.sides[red].fields.insert({{"sirocco", "yes"}, {"fires", "1"}, {"men-bonuses", "1"}});
  battle.ground("0404", "scrub");
  battle.place(red, "A", "0505", "3");
  battle.place(red, "G", "0303", "1 general");
  battle.place(red, "H", "", "1 helicopter");
  battle.place(blue, "B", "0506", "5 leader");
  CHECK(first_turn(battle) ==
        std::vector<std::string>{"red sirocco", "red fire?", "red helicopter", "red bonus?", "red general?",
                                 "red morale", "red units?", "red communications", "red communications",
                                 "red countdown", "blue units?", "blue communications", "blue communications",
                                 "blue countdown"});
}

TEST_CASE("Turn sequence: the attacker goes first, whichever side that is") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.sides[blue].fields["role"] = "attacker";
  CHECK(battle.decider() == blue);
}

TEST_CASE("Action points: the die is the points of every base in the hex") {
  const int die = GENERATE(1, 2, 3, 4, 5, 6);
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3 leader");
  battle.activate("0505", die);
  for (const Base& base : battle.bases("0505")) CHECK(base.points == die);
}

TEST_CASE("Action points: with the leader the owner re-rolls, in proximity nobody, distant the opponent") {
  const auto [hex, chooser] = GENERATE(
      table<const char*, std::optional<Side>>({{"0505", red}, {"0506", std::nullopt}, {"0507", blue}}));
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(red, "A", "0506", "2");
  battle.place(red, "A", "0507", "2");
  battle.activate(hex, 0);
  battle.roll("3");
  REQUIRE(battle.rerolls() == chooser);
  if (!chooser) return;
  battle.act(verb::reroll);
  CHECK(battle.roller() == red);
  battle.roll("2");
  CHECK(battle.points() == 2);
}

TEST_CASE("Action points: with no leader every hex is distant") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2");
  battle.place(red, "B", "0505", "2 leader");
  battle.activate("0505", 0);
  battle.roll("3");
  CHECK(battle.rerolls() == blue);
}

TEST_CASE("Action points: nobody is asked for a re-roll that could not help") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "2 officer");
  battle.place(red, "A", "0509", "2");
  battle.activate("0505", 0);
  battle.roll("6");
  CHECK_FALSE(battle.rerolls());
  battle.activate("0509", 0);
  battle.roll("1");
  CHECK_FALSE(battle.rerolls());
}

TEST_CASE("Action points: max 3 hexes roll; the rest have a residual 1 AP in Mexico, and none in AK47") {
  const Book book = GENERATE(from_range(both_books));
  Battle battle(book);
  battle.place(red, "A", "0505", "1 leader");
  for (const char* hex : {"0506", "0507", "0508"}) battle.place(red, "A", hex, "1");
  for (const char* hex : {"0505", "0506", "0507"}) battle.activate(hex, 4);
  battle.act(verb::confirm);
  REQUIRE(battle.can_pick("0508") == (book == Book::Mexico));
  if (book == Book::BushWar) return;
  battle.pick_counter("0508");
  CHECK(battle.rolling().empty());
  CHECK(battle.points() == 1);
}

TEST_CASE(
    "Action points: no veteran or raw modifier in Mexico; in AK47 professional +1, militia -1, on foot") {
  const auto [book, troops, points] = GENERATE(table<Book, const char*, int>({
      {Book::Mexico, "2 veteran", 4},
      {Book::Mexico, "2 raw", 4},
      {Book::BushWar, "2 professional", 5},
      {Book::BushWar, "2 militia", 3},
      {Book::BushWar, "2 professional tank", 4},
      {Book::BushWar, "2 militia gun", 4},
  }));
  Battle battle(book);
  battle.place(red, "A", "0505", troops);
  battle.activate("0505", 4);
  CHECK(battle.points() == points);
}

TEST_CASE("Mexico, action points: D6 for each gun, with a re-roll") {
  Battle battle(Book::Mexico);
  battle.place(red, "A", "0505", "4 gun");
  for (const int die : {2, 3, 4, 5}) {
    battle.activate("0505", 0);
    battle.roll(std::to_string(die));
    CHECK(battle.rerolls() == red);
    battle.keep();
    CHECK(std::ranges::count(battle.bases("0505"), die, &Base::points) == 1);
  }
}

TEST_CASE("AK47, action points: vehicles and towed guns re-roll only with a partner in the hex") {
  const std::string arm = GENERATE(as<const char*>{}, "tank", "gun");
  const bool together = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "1 " + arm);
  battle.place(red, "A", together ? "0505" : "0506", "1 " + arm);
  battle.place(red, "Strangers", "0505", "1 " + arm);
  battle.activate("0505", 0);
  battle.roll("3");
  CHECK(battle.rerolls() == (together ? std::optional(red) : std::nullopt));
}

TEST_CASE("Units do things: one hex and one unit at a time, and nobody twice") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(red, "A", "0506", "2");
  battle.place(red, "B", "0808", "2 leader");
  battle.activate("0505", 4);
  CHECK(battle.why_not_counter("0506").why.starts_with("One hex at a time"));
  battle.act(verb::confirm);
  CHECK(battle.why_not_counter("0505").why == "They have finished for this turn.");
  CHECK_FALSE(battle.can_pick("0808"));
  CHECK(battle.why_not_counter("0808").why == "One unit at a time: finish A first.");
  battle.choose("Finish A");
  CHECK(battle.can_pick("0808"));
  CHECK_FALSE(battle.can_pick("0506"));
  battle.skip_to_orders(red, 2);
  CHECK(battle.can_pick("0505"));
}

TEST_CASE("Units do things: the bases of a hex may split, each with the full points") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "3 leader mgs=1");
  battle.activate("0505", 4);
  CHECK_FALSE(battle.cost("0508"));
  CHECK(battle.why_not("0508").why.starts_with("A machine gun cannot get that far"));
  battle.only(Kind::Foot);
  battle.move("0509");
  CHECK(battle.points() == 4);
  battle.move("0503");
  CHECK(battle.count("0509") == 1);
  CHECK(battle.count("0503") == 2);
}

TEST_CASE("Cost of actions: leave difficult, and leave any other") {
  const auto [book, troops, difficult, other] = GENERATE(table<Book, const char*, int, int>({
      {Book::Mexico, "1", 2, 1},
      {Book::Mexico, "1 bombers=1", 2, 1},
      {Book::Mexico, "1 mounted", 4, 1},
      {Book::Mexico, "1 mgs=1", 4, 2},
      {Book::Mexico, "1 gun", 4, 4},
      {Book::BushWar, "1", 2, 1},
      {Book::BushWar, "1 mgs=1", 4, 2},
      {Book::BushWar, "1 recoilless=1", 4, 2},
      {Book::BushWar, "1 mortars=1", 4, 2},
      {Book::BushWar, "1 gun", 4, 4},
      {Book::BushWar, "1 technical", 4, 1},
      {Book::BushWar, "1 tank", 4, 1},
  }));
  CAPTURE(book, troops);
  CHECK(leaving_cost(book, troops, "wood") == difficult);
  CHECK(leaving_cost(book, troops, "open") == other);
  CHECK(leaving_cost(book, troops, "scrub") == other);
}

TEST_CASE("Cost of actions: first shot 1, second shot 3, and no third") {
  const auto [book, troops] = GENERATE(table<Book, const char*>({{Book::Mexico, "1"},
                                                                 {Book::Mexico, "1 mounted"},
                                                                 {Book::Mexico, "1 mgs=1"},
                                                                 {Book::Mexico, "1 gun"},
                                                                 {Book::BushWar, "1"},
                                                                 {Book::BushWar, "1 mgs=1"},
                                                                 {Book::BushWar, "1 gun"},
                                                                 {Book::BushWar, "1 tank"}}));
  const int die = GENERATE(3, 4, 6);
  CAPTURE(book, troops, die);
  Battle battle(book);
  battle.place(red, "A", "0505", troops);
  battle.place(blue, "B", "0506", "1");
  battle.activate("0505", die);
  miss(battle, "0506");
  REQUIRE(battle.offers("Shoot") == (die >= 4));
  if (die < 4) return;
  CHECK(battle.points() == die - 1);
  miss(battle, "0506");
  CHECK_FALSE(battle.offers("Shoot"));
}

TEST_CASE("Cost of actions: even with the points, no base shoots three times") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "1 professional");
  battle.place(blue, "B", "0507", "1");
  battle.activate("0505", 6);
  miss(battle, "0507");
  miss(battle, "0507");
  CHECK(battle.points() == 3);
  CHECK(battle.why_not("0507") == Refusal{"No base shoots three times.", "3.5"});
}

TEST_CASE("Cost of actions: assault 4, shock assault 3, and never for weapons or guns") {
  const auto [book, troops, price] = GENERATE(table<Book, const char*, std::optional<int>>({
      {Book::Mexico, "1", 4},
      {Book::Mexico, "1 bombers=1", 4},
      {Book::Mexico, "1 shock=yes", 3},
      {Book::Mexico, "1 mounted", 3},
      {Book::Mexico, "1 mounted shock=no", 4},
      {Book::Mexico, "1 mounted bombers=1", 4},
      {Book::Mexico, "1 mgs=1", std::nullopt},
      {Book::Mexico, "1 mgs=1 shock=yes", std::nullopt},
      {Book::Mexico, "1 gun", std::nullopt},
      {Book::Mexico, "1 gun shock=yes", std::nullopt},
      {Book::BushWar, "1", 4},
      {Book::BushWar, "1 tank", 4},
      {Book::BushWar, "1 mgs=1", std::nullopt},
      {Book::BushWar, "1 recoilless=1", std::nullopt},
      {Book::BushWar, "1 mortars=1", std::nullopt},
      {Book::BushWar, "1 gun", std::nullopt},
  }));
  CAPTURE(book, troops);
  CHECK(assault_price(book, troops) == price);
}

TEST_CASE("Cost of actions: remove casualty 2 and new leader 1, but not for guns or vehicles") {
  const auto [book, troops, able] =
      GENERATE(table<Book, const char*, bool>({{Book::Mexico, "1", true},
                                               {Book::Mexico, "1 mounted", true},
                                               {Book::Mexico, "1 mgs=1", true},
                                               {Book::Mexico, "1 gun", false},
                                               {Book::BushWar, "1", true},
                                               {Book::BushWar, "1 mgs=1", true},
                                               {Book::BushWar, "1 gun", false},
                                               {Book::BushWar, "1 tank", false}}));
  CAPTURE(book, troops);
  CHECK(deed_cost(book, troops, verb::remove_casualty) == (able ? std::optional(2) : std::nullopt));
  CHECK(deed_cost(book, troops, verb::new_leader) == (able ? std::optional(1) : std::nullopt));
}

TEST_CASE("Mexico, cost of actions: dismount 2, for mounted only") {
  CHECK(deed_cost(Book::Mexico, "1 mounted", verb::dismount) == 2);
  for (const char* troops : {"1", "1 mgs=1", "1 gun"})
    CHECK_FALSE(deed_cost(Book::Mexico, troops, verb::dismount));
}

TEST_CASE("Cost of actions: any single action for all AP, if it is the base's only one") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "1 gun");
  battle.place(blue, "B", "0508", "1");
  battle.activate("0505", 3);
  SECTION("as its only act") {
    CHECK_FALSE(battle.cost("0503"));
    battle.move("0504");
    CHECK(battle.count("0504") == 1);
    CHECK(battle.at<Command>());
  }
  SECTION("not after another") {
    miss(battle, "0508");
    CHECK(battle.at<Command>());
  }
}

TEST_CASE("AK47, cost of actions: with no points there is no single action") {
  Battle battle(Book::BushWar);
  battle.place(red, "A", "0505", "2 militia");
  battle.activate("0505", 1);
  CHECK(battle.at<Command>());
}

TEST_CASE("A scenario can change a cell of the cost table") {
  Battle battle(Book::Mexico);
  battle.scenario.cells.push_back({"costs", "foot", "leave-other", "3"});
  battle.place(red, "A", "0505", "1");
  battle.activate("0505", 6);
  CHECK(battle.cost("0506") == 3);
}

}  // namespace setpiece::action_points::test
