// The preview against every roll of the machine, and the odds tables against values worked out apart from it.
#include "engine/odds.hpp"

#include <map>
#include <sstream>

#include "battle.hpp"
#include "engine/adapter.hpp"
#include "rules/action_points/rules.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

constexpr double tolerance = 1e-8;

State state_of(const Game& game) {
  return TypedView<ActionPointRules>::of(game.observe(red)).seen().known;
}

/// Re-rolls below the mean, trades nothing, holds fire and takes the first choice, until the combat is over.
std::optional<Action> by_the_book(const Game& game, Side side) {
  const Frame top = state_of(game).frames.back();
  if (std::holds_alternative<Activation>(top) || std::holds_alternative<Command>(top)) return std::nullopt;
  if (std::holds_alternative<Provoked>(top)) return Action{verb::pass};
  if (const auto* dice = std::get_if<Throw>(&top))
    return Action{6 * dice->score < (7 - dice->need) * dice->dice ? verb::reroll : verb::confirm};
  return game.observe(side).options().front().action;
}

/// Confirms the attack that is ready, and gives the chance of each number of blue bases left in the hex.
std::map<int, double> survivors(Battle& battle, const char* hex) {
  battle.act(verb::confirm);
  Rng rng;
  std::map<int, double> chances;
  const View view = battle.view();
  const Setup& setup = TypedView<ActionPointRules>::of(view).rules().setup();
  for (const Branch& branch : exact_odds(view.imagine(rng), by_the_book)) {
    const State state = state_of(branch.game);
    const Position at(setup, state);
    chances[at.holder(battle.hex(hex)) == blue ? count(at.in(battle.hex(hex))) : 0] += branch.probability;
  }
  return chances;
}

std::map<std::string, double> look_up(Book book, const char* id, const char* keys) {
  Fields given;
  std::istringstream words(keys);
  for (std::string word; words >> word;)
    given[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  std::map<std::string, double> odds;
  for (const ResultOdds& result :
       std::ranges::find(rules_of(book).odds, id, &OddsTable::id)->work_out(given).odds)
    odds[result.code] = result.probability;
  return odds;
}

struct Case {
  Book book;
  const char* attackers;
  std::vector<const char*> targets;  ///< Each is a unit.
  const char* terrain;
  const char* hex = "0506";
};

void aim(Battle& battle, const Case& each) {
  battle.place(red, "A", "0505", each.attackers);
  for (const char* troops : each.targets) battle.place(blue, troops, each.hex, troops);
  battle.ground(each.hex, each.terrain);
  battle.activate("0505", 5);
  battle.pick(each.hex);
}

}  // namespace

TEST_CASE("The preview of a shot is what every roll through the machine gives") {
  const Case each = GENERATE(values<Case>({
      {Book::Mexico, "4 mgs=1", {"3 officer mgs=1"}, "scrub", "0507"},
      {Book::Mexico, "4 veteran", {"3 officer taking-cover", "2 mounted raw"}, "solid-buildings"},
      {Book::Mexico, "3 mgs=2", {"1 general", "1 gun", "1 mounted officer"}, "wood"},
      {Book::BushWar, "3 mgs=1", {"4 leader mortars=1", "1 general"}, "huts", "0507"},
      {Book::BushWar, "1 mortars=1", {"6 leader", "2 militia aboard"}, "jungle", "0508"},
      {Book::BushWar, "2 gun", {"1 technical", "1 armoured-mg"}, "scrub"},
      {Book::BushWar, "2 tank", {"2 tank", "3"}, "open"},
  }));
  CAPTURE(each.attackers, each.terrain);
  Battle battle(each.book);
  aim(battle, each);
  const CombatSheet preview = battle.view().preview().value();
  const int before = battle.count(each.hex);
  std::map<int, double> played = survivors(battle, each.hex);
  double sum = 0;
  for (const ResultOdds& result : preview.odds) {
    CHECK(result.probability == Approx(played[before - std::stoi(result.code)]).margin(tolerance));
    sum += result.probability;
  }
  CHECK(sum == Approx(1));
}

TEST_CASE("The preview of an assault is what every roll through the machine gives") {
  const Case each = GENERATE(values<Case>({
      {Book::Mexico, "2 officer veteran", {"2 mgs=1"}, "rough-hill"},
      {Book::Mexico, "1 mounted raw", {"1 general", "2 mounted"}, "open"},
      {Book::BushWar, "2 leader", {"2 militia"}, "jungle"},
      {Book::BushWar, "2 armoured-mg", {"2 mgs=1"}, "solid-buildings"},
      {Book::BushWar, "2", {"1 tank", "1 gun", "1 technical"}, "open"},
      {Book::BushWar, "1 tank", {"1 armoured-gun"}, "scrub"},
  }));
  CAPTURE(each.attackers, each.terrain);
  Battle battle(each.book);
  aim(battle, each);
  if (battle.offers(verb::assault)) battle.act(verb::assault);
  const CombatSheet preview = battle.view().preview().value();
  const double taken = survivors(battle, each.hex)[0];
  REQUIRE(preview.odds.front().code == "assaulter");
  CHECK(preview.odds.front().probability == Approx(taken).margin(tolerance));
  CHECK(preview.odds.back().probability == Approx(1 - taken).margin(tolerance));
}

// These values were summed in exact fractions, from dice and saves read off the sheets.

TEST_CASE("The shoot tables give the chance of each number of bases lost") {
  const auto [book, keys, chances] = GENERATE(table<Book, const char*, std::vector<double>>({
      {Book::Mexico, "rifles=1 bases=1", {0.833333333, 0.166666667}},
      {Book::Mexico,
       "rifles=4 mgs=1 bases=3 cover=partial",
       {0.438462386, 0.392964286, 0.146038162, 0.022535166}},
      {Book::Mexico, "rifles=6 mgs=1 guns=1 bases=2", {0.193806699, 0.429809949, 0.376383352}},
      {Book::Mexico,
       "rifles=3 quality=better bases=5 proximity=yes",
       {0.253591650, 0.402693808, 0.285457840, 0.054372922, 0.003883780}},
      {Book::Mexico,
       "rifles=1 quality=worse bases=4 cover=solid taking-cover=yes",
       {0.944444444, 0.055555556}},
      {Book::Mexico,
       "mgs=2 reaction=yes bases=6 taking-cover=yes",
       {0.612443544, 0.334355831, 0.049169975, 0.003856469, 0.000170138, 0.000004003, 0.000000039}},
      {Book::Mexico,
       "guns=2 bases=2 officer=yes mounted=yes cover=solid",
       {0.511659808, 0.409122085, 0.079218107}},
      {Book::BushWar,
       "shooter=foot count=8 target=foot bases=3",
       {0.334897977, 0.408114712, 0.208912037, 0.048075274}},
      {Book::BushWar,
       "shooter=mg count=2 target=foot bases=4 cover=partial",
       {0.403115407, 0.412889510, 0.156666211, 0.025434742, 0.001894131}},
      {Book::BushWar,
       "shooter=mortar count=1 target=foot bases=8 cover=solid",
       {0.717881944, 0.252604167, 0.028645833, 0.000868056}},
      {Book::BushWar,
       "shooter=tank count=2 target=tank bases=2 proximity=yes cover=solid",
       {0.493270184, 0.396988565, 0.109741251}},
      {Book::BushWar,
       "shooter=recoilless count=2 target=light-armour bases=2",
       {0.624295077, 0.320682823, 0.055022100}},
      {Book::BushWar,
       "shooter=technical count=2 target=towed-gun bases=1 cover=partial",
       {0.624295077, 0.375704923}},
      {Book::BushWar,
       "shooter=towed-gun count=2 target=vehicle bases=2",
       {0.694444444, 0.277777778, 0.027777778}},
      {Book::BushWar,
       "shooter=foot count=6 target=foot bases=2 reaction=militia proximity=yes",
       {0.702331962, 0.264060357, 0.033607682}},
      {Book::BushWar,
       "shooter=foot count=6 target=tank bases=1 reaction=professional proximity=yes",
       {0.751418843, 0.248581157}},
      {Book::BushWar,
       "shooter=foot count=3 target=foot bases=2 leader=yes equipment=yes",
       {0.458333333, 0.447916667, 0.093750000}},
      {Book::BushWar, "shooter=mg count=2 target=tank bases=1", {1.000000000}},
      {Book::BushWar, "shooter=mortar count=2 target=foot bases=1 proximity=yes", {1.000000000}},
  }));
  CAPTURE(keys);
  std::map<std::string, double> odds = look_up(book, "shoot", keys);
  CHECK(odds.size() == chances.size());
  for (std::size_t lost = 0; lost < chances.size(); ++lost)
    CHECK(odds[std::to_string(lost)] == Approx(chances[lost]).margin(tolerance));
}

TEST_CASE("The assault tables give each side's chance") {
  const auto [book, keys, chance] = GENERATE(table<Book, const char*, double>({
      {Book::Mexico, "attackers=1 defenders=1", 0.305555556},
      {Book::Mexico, "attackers=6 defenders=3 officer=yes short=yes pinned=yes", 0.888443721},
      {Book::Mexico, "attackers=5 defenders=4 mgs=3 cover=solid", 0.166698734},
      {Book::Mexico, "attackers=4 defenders=2 cover=partial bombers=2 quality=better", 0.742875506},
      {Book::Mexico, "attackers=4 defenders=4 mounted=yes target-mounted=yes quality=worse", 0.275863808},
      {Book::BushWar, "attackers=4 defenders=3", 0.512732783},
      {Book::BushWar,
       "attackers=9 quality=militia leader=yes short=yes defenders=4 target-quality=professional mgs=1 "
       "weapons=1 cover=solid",
       0.817285002},
      {Book::BushWar, "assaulter=tank attackers=2 defenders=3 pinned=yes cover=solid", 0.479317077},
      {Book::BushWar, "attackers=5 target=light-armour defenders=2", 0.457709713},
  }));
  CAPTURE(keys);
  std::map<std::string, double> odds = look_up(book, "assault", keys);
  CHECK(odds["assaulter"] == Approx(chance).margin(tolerance));
  CHECK(odds["target"] == Approx(1 - chance).margin(tolerance));
}

TEST_CASE("The odds tables refuse keys that contradict each other") {
  CHECK_THROWS_AS(look_up(Book::Mexico, "shoot", "bases=3"), BadInput);
  CHECK_THROWS_AS(look_up(Book::Mexico, "shoot", "rifles=3"), BadInput);
  CHECK_THROWS_AS(look_up(Book::Mexico, "assault", "attackers=2 defenders=1 mgs=2"), BadInput);
  CHECK_THROWS_AS(look_up(Book::Mexico, "assault", "attackers=2 defenders=1 mounted=yes cover=solid"),
                  BadInput);
  CHECK_THROWS_AS(look_up(Book::BushWar, "shoot", "count=1 bases=1 target=tank leader=yes"), BadInput);
}

}  // namespace setpiece::action_points::test
