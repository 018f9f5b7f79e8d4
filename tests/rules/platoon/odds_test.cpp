// The sheets against every roll of the machine, and the odds tables against values worked out apart from it.
#include <fmt/format.h>

#include "engine/odds.hpp"

#include <map>
#include <sstream>

#include "battle.hpp"
#include "rules/platoon/platoon.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

/// By the code of each result.
using Odds = std::map<std::string, double>;
using Code = std::function<std::string(const State&)>;

void check_same(const CombatSheet& sheet, Odds expected) {
  for (const ResultOdds& result : sheet.odds) {
    INFO("result " << result.code);
    CHECK(result.probability == Approx(expected[result.code]).margin(1e-9));
    expected.erase(result.code);
  }
  CHECK(expected.empty());
}

/// The odds table gives each result so many ways in `of`.
void check_table(const char* id, const std::string& keys, int of, const std::map<std::string, int>& ways) {
  INFO(id << " " << keys);
  Fields given;
  std::istringstream words(keys);
  for (std::string word; words >> word;)
    given[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  Odds expected;
  for (const auto& [code, number] : ways) expected[code] = static_cast<double>(number) / of;
  check_same(std::ranges::find(rule_set().odds, id, &OddsTable::id)->work_out(given), expected);
}

/// Throws every roll until the pending combat has been logged, and names each end.
void every_roll(const Game& game, Step last, const Code& code, double chance, Odds& odds) {
  const State state = state_of(game);
  const Task& task = state.tasks.back();
  if (task.step < Step::MishapRoll || task.step > last || !std::holds_alternative<Chance>(game.pending())) {
    odds[code(state)] += chance;
    return;
  }
  for (const WeightedRoll& each : possible_rolls(std::get<Chance>(game.pending()))) {
    Game next = game;
    Events silent;
    next.resolve(each.roll, silent);
    if (task.step == last)
      odds[code(state_of(next))] += chance * each.probability;
    else
      every_roll(next, last, code, chance * each.probability, odds);
  }
}

void check_preview(Battle& battle, Step last, const Code& code) {
  Odds odds;
  every_roll(battle.game(), last, code, 1, odds);
  check_same(battle.view().preview().value(), odds);
}

Code men_lost(Battle& battle, Side side) {
  return [side, before = battle.state().ledger.steps_lost[side]](const State& end) {
    return std::to_string(end.ledger.steps_lost[side] - before);
  };
}

std::string fate_of_car(const State& end) {
  const Unit& car = end.units[1];
  if (!car.present()) return "destroyed";
  if (car.immobile) return "immobilised";
  return car.shock > 0 ? "shock" : "none";
}

TEST_CASE("The preview of fire is what every roll gives") {
  for (const auto& [firer, target] : std::map<Text, Text>{{"steps=3", "steps=2 green"},
                                                          {"leader automatic-pistol", ""},
                                                          {"mixed steps=5", "elite"},
                                                          {"light-mg", "horses"}}) {
    INFO(firer);
    Battle battle;
    battle.ground("1013", "maize");
    battle.place(red, "A", "1010", firer);
    battle.place(blue, "T", "1013", target);
    battle.fire("A", "1013");
    check_preview(battle, Step::ArmourRoll, men_lost(battle, blue));
  }
}

TEST_CASE("The preview of shared fire is what every roll gives") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=4");
  battle.place(blue, "T", "1013", "steps=1");
  battle.place(blue, "U", "1113");
  battle.fire("A", "1013");
  check_preview(battle, Step::ArmourRoll, men_lost(battle, blue));
}

TEST_CASE("The preview of the dynamite gun counts its mishap") {
  Battle battle;
  battle.scenario.cells.push_back({"weapons", "firepower", "dynamite-gun", "2"});
  battle.place(red, "A", "1010", "dynamite-gun");
  battle.place(blue, "T", "1018");
  CHECK(battle.fire("A", "1018") == 2);
  check_preview(battle, Step::ArmourRoll, men_lost(battle, blue));
}

TEST_CASE("The preview of dynamite is what every roll gives") {
  for (const Text target : {"open", "house", "tripod-mg", "in the hand"}) {
    INFO(target);
    Battle battle;
    if (target == "house") battle.ground("1013", target);
    battle.place(red, "A", "1010", "dynamite-boys=1");
    battle.place(blue, "T", "1013", target == "tripod-mg" ? target : "");
    battle.activate("A");
    battle.act(verb::dynamite);
    battle.act(verb::fire, "", "1013");
    if (target == "in the hand") battle.roll("111");
    check_preview(
        battle, Step::ArmourRoll,
        target == "tripod-mg" ? fate_of_car : men_lost(battle, target == "in the hand" ? red : blue));
  }
}

TEST_CASE("The preview of a shot at armour is what every roll gives") {
  Battle battle;
  battle.place(red, "A", "1010", "hotchkiss-37");
  battle.place(blue, "T", "1015", "tripod-mg");
  battle.fire("A", "1015");
  check_preview(battle, Step::ArmourRoll, fate_of_car);
}

TEST_CASE("The preview of a close combat is what every roll gives") {
  Battle battle;
  battle.place(red, "A", "1010", "steps=5");
  battle.place(blue, "T", "1012", "steps=3");
  battle.move("A", "1011");
  battle.roll("66");
  check_preview(battle, Step::DefenceRoll, [](const State& end) {
    return std::to_string(std::max(end.ledger.steps_lost[blue] - end.ledger.steps_lost[red], -4));
  });
}

TEST_CASE("odds platoon fire") {
  // Each die hits 1 in 2, and kills 1 in 3.
  check_table("fire", "weapon=rifle men=2 hexes=6 target=6", 36, {{"0", 25}, {"1", 10}, {"2", 1}});
  check_table("fire", "weapon=rifle men=2 hexes=6 target=1", 36, {{"0", 25}, {"1", 11}});
  check_table("fire", "weapon=rifle men=1 hexes=7 quality=green cover=light", 12, {{"0", 11}, {"1", 1}});
  check_table("fire", "weapon=mixed men=2 hexes=5 quality=elite cover=hard", 36, {{"0", 35}, {"1", 1}});
  check_table("fire", "weapon=mixed men=8 hexes=9 target=6", 1, {{"0", 1}});
  check_table("fire", "weapon=colt-mg men=1 hexes=3 target=1", 1296, {{"0", 625}, {"1", 671}});
  // Each die hits 7 in 12, so kills 7 in 36.
  check_table("fire", "weapon=automatic-pistol men=1 hexes=3", 1296, {{"0", 841}, {"1", 406}, {"2", 49}});
  // Of 18 ways for a die, 3 are a 1, 3 kill and 12 do neither. Two 1s spoil the throw.
  check_table("fire", "weapon=dynamite hexes=2", 216, {{"0", 128}, {"1", 72}, {"2", 15}, {"3", 1}});
}

TEST_CASE("odds platoon combat") {
  check_table("combat", "attackers=1 defenders=1", 9, {{"1", 2}, {"0", 5}, {"-1", 2}});
  // Two dice against one man, who falls 5 times in 9.
  check_table("combat", "attackers=2 defenders=1", 27, {{"1", 10}, {"0", 13}, {"-1", 4}});
}

TEST_CASE("odds platoon morale") {
  for (const auto& [event, losses] : std::map<Text, Text>{{"team-breaks", "011112"},
                                                          {"team-lost", "001111"},
                                                          {"junior-wounded", "001111"},
                                                          {"section-breaks", "112222"},
                                                          {"section-lost", "112222"},
                                                          {"support-lost", "111122"},
                                                          {"junior-killed", "111222"},
                                                          {"junior-routs", "111222"},
                                                          {"senior-wounded", "111222"},
                                                          {"point-lost", "111222"},
                                                          {"senior-killed", "122223"},
                                                          {"senior-routs", "222233"}}) {
    std::map<std::string, int> ways;
    for (const char loss : losses) ++ways[{loss}];
    check_table("morale", fmt::format("event={}", event), 6, ways);
  }
}

}  // namespace
}  // namespace setpiece::platoon::test
