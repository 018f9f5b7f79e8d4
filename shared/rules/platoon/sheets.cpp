// The exact odds of a shot and of a round of close combat, in closed form.
#include <fmt/format.h>

#include <cmath>

#include "rules/platoon/tables.hpp"
#include "xml/words.hpp"

namespace setpiece::platoon {
namespace {

/// The chance of each number of successes.
using Spread = std::vector<double>;

double chance_of(int need) {
  return std::clamp(die_faces + 1 - need, 0, die_faces) / static_cast<double>(die_faces);
}

Spread binomial(int dice, double chance) {
  Spread spread{1};
  for (int die = 0; die < dice; ++die) {
    spread.push_back(0);
    for (int successes = die + 1; successes > 0; --successes)
      spread[successes] = spread[successes] * (1 - chance) + spread[successes - 1] * chance;
    spread[0] *= 1 - chance;
  }
  return spread;
}

Spread capped(Spread spread, int most) {
  for (; count(spread) > most + 1; spread.pop_back()) spread[spread.size() - 2] += spread.back();
  return spread;
}

/// Of hits that each go on to count with the chance `then`.
Spread telling_hits(const Shot& shot, double then) {
  const double one = chance_of(die_faces);
  const double hit = chance_of(std::max(shot.need, 2));
  if (shot.weapon == Weapon::AutomaticPistol) return binomial(shot.dice, hit * (1 + one) * then);
  if (shot.weapon != Weapon::Dynamite && shot.weapon != Weapon::DynamiteGun)
    return binomial(shot.dice, hit * then);

  Spread spread(shot.dice + 1);
  double spoilt = 1;
  const auto add = [&](const Spread& part, double weight) {
    for (std::size_t at = 0; at < part.size(); ++at) spread[at] += part[at] * weight;
    spoilt -= weight;
  };
  if (shot.weapon == Weapon::DynamiteGun) add(binomial(shot.dice, hit * then), 1 - one * one);
  if (shot.weapon == Weapon::Dynamite) {
    const Spread ones = binomial(shot.dice, one);
    for (int number = 0; number <= std::min(shot.dice, 1); ++number)
      add(binomial(shot.dice - number, hit / (1 - one) * then), ones[number]);
  }
  spread[0] += spoilt;
  return spread;
}

std::vector<ResultOdds> against_armour(const Shot& shot, int armour_dice) {
  std::vector<ResultOdds> odds{{"destroyed", "It is destroyed", 0, 400},
                               {"immobilised", "It cannot move again", 0, 150},
                               {"shock", "It takes a shock", 0, 30},
                               {"none", "No effect", 0, 0}};
  const Spread hits = telling_hits(shot, 1);
  const Spread saves = binomial(armour_dice, chance_of(armour_need));
  for (int hit = 0; hit < count(hits); ++hit)
    for (int save = 0; save < count(saves); ++save)
      odds[3 - std::clamp(hit - save, 0, 3)].probability += hits[hit] * saves[save];
  return odds;
}

std::string_view risk_of(Weapon weapon) {
  switch (weapon) {
    case Weapon::AutomaticPistol: return "Each 1 is thrown again.";
    case Weapon::PotatoDigger: return "Three 1s jam it.";
    case Weapon::DynamiteGun: return "First, a double 1 wrecks the gun.";
    case Weapon::Dynamite: return "Two 1s are a dud; with three it goes off among the throwers.";
    default: return "";
  }
}

}  // namespace

CombatSheet fire_sheet(const Tables& tables, const Numbers& numbers, const Firing& firing, int target_men,
                       Side side) {
  Workings workings;
  const Shot shot = work_out(tables, numbers, firing, &workings);
  CombatSheet sheet{
      .basis = workings.range, .note = std::string(risk_of(shot.weapon)), .side = side, .column = -1};
  sheet.pools.push_back({"To hit", side, shot.dice, shot.need, "", workings.dice});
  if (shot.armoured) {
    sheet.pools.push_back({"Armour", enemy(side), numbers.armour_dice, armour_need, "Each cancels a hit"});
    sheet.odds = against_armour(shot, numbers.armour_dice);
    return sheet;
  }
  const int kill = tables.kill_need(shot.cover);
  const int shock = tables.shock_need(shot.cover);
  const double hits = shot.dice * chance_of(shot.need);
  sheet.basis += shot.cover == Cover::Open ? ", in the open"
                                           : fmt::format(", in {} cover", cover_names[at_index(shot.cover)]);
  for (const Modifier& step : workings.cover)
    if (step.rule != "7.4" || step.amount < 0)
      sheet.basis += fmt::format(". {}: cover a level {}", step.reason, step.amount > 0 ? "better" : "worse");
  sheet.note = fmt::format("A hit kills on {}{}{}{}", kill, kill < die_faces ? " or more" : "",
                           firing.airborne ? "."
                                           : fmt::format(", and shocks from {}: about {:.1f} shock.", shock,
                                                         hits * (chance_of(shock) - chance_of(kill))),
                           sheet.note.empty() ? "" : " " + sheet.note);
  const Spread kills = capped(telling_hits(shot, chance_of(kill)), target_men);
  for (int men = count(kills) - 1; men >= 0; --men)
    sheet.odds.push_back(
        {std::to_string(men),
         men == 0 ? "Nobody falls" : fmt::format("{} {}", men, men == 1 ? "man falls" : "men fall"),
         kills[men], 100 * men});
  return sheet;
}

CombatSheet melee_sheet(const Tables& tables, const Pool& attack, const Pool& defence, int attacker_men,
                        int defender_men) {
  constexpr int widest = 4;
  CombatSheet sheet{.basis = fmt::format("{} against {}", counted(attack.dice, "die"), defence.dice),
                    .note = "A 5 kills, and a 6 kills and shocks. Whoever loses more men falls back.",
                    .side = attack.side,
                    .column = -1,
                    .pools = {attack, defence}};
  for (int margin = widest; margin >= -widest; --margin) {
    const Defeat defeat = tables.defeat(std::abs(margin));
    const char* loser = margin > 0 ? "defenders" : "attackers";
    sheet.odds.push_back({std::to_string(margin),
                          margin == 0 ? "Equal losses: they fight on"
                          : defeat.breaks
                              ? fmt::format("The {} break", loser)
                              : fmt::format("The {} fall back {}", loser, counted(defeat.hexes, "hex")),
                          0, 100 * margin});
  }
  const Spread dealt = capped(binomial(attack.dice, chance_of(melee_need)), defender_men);
  const Spread taken = capped(binomial(defence.dice, chance_of(melee_need)), attacker_men);
  for (int kills = 0; kills < count(dealt); ++kills)
    for (int losses = 0; losses < count(taken); ++losses)
      sheet.odds[widest - std::clamp(kills - losses, -widest, widest)].probability +=
          dealt[kills] * taken[losses];
  return sheet;
}

}  // namespace setpiece::platoon
