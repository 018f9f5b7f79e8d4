// The preview against every roll of the machine, and the odds tables against values worked out apart from it.
#include "engine/odds.hpp"

#include <sstream>

#include "battle.hpp"
#include "rules/corps/corps.hpp"
#include "support/catch.hpp"

namespace setpiece::corps::test {
namespace {

using Text = Battle::Text;

void check_same(Odds found, const Odds& expected) {
  std::erase_if(found, [](const auto& result) { return result.second == 0; });
  CHECK(found.size() == expected.size());
  for (const auto& [code, chance] : expected) {
    INFO("result " << code);
    CHECK(found[code] == Approx(chance).margin(1e-9));
  }
}

/// The odds table gives each result so many ways in `of`.
void check_table(const char* id, const char* keys, int of, const std::map<std::string, int>& ways) {
  INFO(id << " " << keys);
  Fields given;
  std::istringstream words(keys);
  for (std::string word; words >> word;)
    given[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  Odds expected;
  for (const auto& [code, number] : ways) expected[code] = static_cast<double>(number) / of;
  check_same(odds_of(std::ranges::find(rule_set().odds, id, &OddsTable::id)->work_out(given)), expected);
}

/// Throws every roll of the pending combat, and names each end.
Odds every_roll(Battle& battle, const std::function<std::string(const State&)>& code) {
  Odds odds;
  for (const Branch& branch : exact_odds(battle.game(), [](const Game&, Side) { return std::nullopt; }))
    odds[code(state_of(branch.game))] += branch.probability;
  return odds;
}

TEST_CASE("The preview of fire is what every roll gives") {
  for (const auto& [firer, target] :
       std::map<Text, Text>{{"cv=3", "weapon=none"},
                            {"weapon=chassepot", "weapon=none square bp=2"},
                            {"artillery weapon=heavy-rifle", "cavalry facing=e"},
                            {"column cv=5", "artillery weapon=none"}}) {
    Battle battle;
    battle.place(red, "A", "1010", firer);
    battle.place(blue, "T", "1011", target);
    battle.skip_to(Stop::FireRoll);
    const int before = battle.bp("T");
    INFO(firer);
    check_same(odds_of(battle.view().preview().value()), every_roll(battle, [&](const State& end) {
                 return std::to_string(before - end.units[1].bp);
               }));
  }
}

TEST_CASE("The preview of a melee, from its declaration on, is what every roll gives") {
  for (const auto& [attacker, defender] : std::map<Text, Text>{{"line", "line"},
                                                               {"column bp=6", "artillery bp=2"},
                                                               {"cavalry weight=heavy", "column bp=7"},
                                                               {"cavalry bp=2", "square"},
                                                               {"bp=7", "cavalry facing=e"}}) {
    Battle battle;
    battle.place(red, "A", "1018", attacker);
    battle.place(blue, "D", "1020", defender);
    battle.place(red, "Ney", "1018", "leader");
    battle.feature("1019", "1020", "wall");
    battle.charge("A", "1020");
    const Odds declared = odds_of(battle.view().preview().value());
    battle.skip_to(Stop::MeleeRoll);
    const State start = battle.state();
    const Odds thrown = every_roll(battle, [&](const State& end) -> std::string {
      const int loss = start.units[1].bp - end.units[1].bp - (start.units[0].bp - end.units[0].bp);
      if (loss != 0) return std::to_string(loss);
      return end.units[1].hex == start.units[1].hex ? "-0" : "+0";
    });
    INFO(attacker);
    check_same(declared, thrown);
    check_same(odds_of(battle.view().preview().value()), thrown);
  }
}

TEST_CASE("odds corps fire") {
  // Two dice, each 2 in 3.
  check_table("fire", "weapon=chassepot cv=4 hexes=4", 9, {{"0", 1}, {"1", 4}, {"2", 4}});
  check_table("fire", "weapon=chassepot cv=4 hexes=4 target-bp=1", 9, {{"0", 1}, {"1", 8}});
  check_table("fire", "weapon=chassepot cv=4 hexes=5", 3, {{"0", 2}, {"1", 1}});
  check_table("fire", "weapon=chassepot cv=4 hexes=9", 1, {{"0", 1}});
  // Four dice, each 1 in 2.
  check_table("fire", "weapon=heavy-bl-rifle cv=3 hexes=9 target=square", 16,
              {{"0", 1}, {"1", 4}, {"2", 6}, {"3", 4}, {"4", 1}});
  // Two dice, each 1 in 6.
  check_table("fire", "weapon=heavy-bl-rifle cv=4 hexes=18 target=artillery", 36,
              {{"0", 25}, {"1", 10}, {"2", 1}});
  check_table("fire", "weapon=smoothbore-musket cv=5 hexes=1 target=cavalry", 3, {{"0", 2}, {"1", 1}});
  check_table("fire", "weapon=rifled-musket cv=5 hexes=1 cover=stone flank=yes", 36,
              {{"0", 25}, {"1", 10}, {"2", 1}});
  check_table("fire", "weapon=rifled-musket cv=4 hexes=1 cover=woods target-light=yes", 3,
              {{"0", 2}, {"1", 1}});
  check_table("fire", "weapon=rifled-musket cv=4 hexes=1 firer=buildings", 3, {{"0", 2}, {"1", 1}});
  check_table("fire", "weapon=rifled-musket cv=4 hexes=1 firer=light-in-buildings", 3, {{"0", 1}, {"1", 2}});
}

// One die beats another by 5, 4, ... -5 in 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways.
TEST_CASE("odds corps melee") {
  // Level.
  check_table("melee", "attacker-bp=4 defender-bp=4", 36,
              {{"2", 3}, {"1", 7}, {"0", 16}, {"-1", 7}, {"-2", 3}});
  // 4 + 2 + 4 against 5, so from 10 to 0, doubled, and no more than 5.
  check_table("melee", "attacker=heavy-cavalry attacker-bp=4 defender-bp=5", 36,
              {{"5", 15}, {"4", 11}, {"2", 7}, {"0", 3}});
  // 3 against 4 + 6, so from -2 to -12, and no more than 3.
  check_table("melee", "attacker=heavy-cavalry attacker-bp=3 defender=square defender-bp=4", 36,
              {{"-1", 3}, {"-2", 7}, {"-3", 26}});
  // 4 + 1 + 0 against 5.
  check_table("melee", "attacker=medium-cavalry attacker-bp=4 defender-bp=5 arms=breechloader", 36,
              {{"4", 3}, {"2", 7}, {"0", 16}, {"-1", 7}, {"-2", 3}});
  // 4 + 1 + 2 against 6, so from 6 to -4.
  check_table("melee",
              "attacker=light-cavalry attacker-bp=4 defender=column defender-bp=6 arms=rifled flank=yes", 36,
              {{"6", 1}, {"4", 5}, {"2", 9}, {"0", 15}, {"-1", 5}, {"-2", 1}});
  // 5 + 2 against 2 + 4, with the same leads.
  check_table("melee", "attacker=column attacker-bp=5 defender=artillery defender-bp=2 cover=4", 36,
              {{"2", 6}, {"1", 9}, {"0", 15}, {"-1", 5}, {"-2", 1}});
  // 3 + 4 against 6 + 1.
  check_table("melee", "attacker-bp=3 attacker-supports=3 defender-bp=6 defender-leader=yes", 36,
              {{"2", 3}, {"1", 7}, {"0", 16}, {"-1", 7}, {"-2", 3}});
}

TEST_CASE("odds corps orders") {
  check_table("orders", "hexes=0", 36, {{"pass", 26}, {"fail", 10}});
  check_table("orders", "sender=1 hexes=6", 36, {{"pass", 15}, {"fail", 21}});
  check_table("orders", "sender=2 receiver=1 hexes=7", 36, {{"pass", 21}, {"fail", 15}});
  check_table("orders", "sender=3 receiver=3 hexes=0", 36, {{"pass", 35}, {"fail", 1}});
  check_table("orders", "hexes=60", 36, {{"pass", 1}, {"fail", 35}});
  check_table("orders", "hexes=60 reserve=yes", 36, {{"pass", 35}, {"fail", 1}});
  check_table("orders", "hexes=60 retreat=yes", 36, {{"pass", 35}, {"fail", 1}});
}

TEST_CASE("odds corps square, morale and leader") {
  check_table("square", "cv=4 hexes=4", 6, {{"pass", 4}, {"fail", 2}});
  check_table("square", "cv=5 hexes=3", 6, {{"pass", 2}, {"fail", 4}});
  check_table("square", "cv=4 hexes=3 line=yes flank=yes", 6, {{"pass", 1}, {"fail", 5}});
  check_table("morale", "losses=49", 1, {{"pass", 1}});
  check_table("morale", "losses=50", 36, {{"pass", 15}, {"fail", 21}});
  check_table("morale", "losses=75", 36, {{"pass", 6}, {"fail", 30}});
  check_table("leader", "bp-lost=1", 1, {{"unhurt", 1}});
  // Hit 6 times in 36, and then by eighths.
  check_table("leader", "bp-lost=4", 48, {{"gone", 4}, {"away", 3}, {"unhurt", 41}});
}

}  // namespace
}  // namespace setpiece::corps::test
