#include "rules/action_points/odds.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace setpiece::action_points {
namespace {

/// The chance of each count, from 0.
using Spread = std::vector<double>;

constexpr int hundredths = 100;

double chance_of(int need) {
  return std::clamp(die_faces + 1 - need, 0, die_faces) / static_cast<double>(die_faces);
}

/// With `amount` more at this chance.
Spread with(const Spread& spread, int amount, double chance) {
  Spread sum(spread.size() + amount);
  for (std::size_t at = 0; at < spread.size(); ++at) {
    sum[at] += spread[at] * (1 - chance);
    sum[at + amount] += spread[at] * chance;
  }
  return sum;
}

Spread successes(const Dice& dice) {
  Spread once{1.0};
  for (int die = 0; die < dice.count; ++die) once = with(once, 1, chance_of(dice.need));
  if (!dice.again) return once;
  Spread kept = once;
  double rerolled = 0;
  for (int score = 0; below_mean(dice.count, dice.need, score); ++score)
    rerolled += std::exchange(kept[score], 0);
  for (std::size_t score = 0; score < kept.size(); ++score) kept[score] += rerolled * once[score];
  return kept;
}

/// What so many hits do to some bases.
struct Toll {
  Spread bases{1.0};
  Spread casualties{1.0};  ///< As an assault counts them.
};

Toll toll_of(const std::vector<std::pair<int, bool>>& saves, int hits) {
  Toll toll;
  const int bases = count(saves);
  for (int nth = 0; nth < bases; ++nth) {
    const auto [need, vehicle] = saves[nth];
    const int taken = hits / bases + (nth < hits % bases ? 1 : 0);
    const double falls = 1 - std::pow(chance_of(need), taken);
    toll.bases = with(toll.bases, 1, falls);
    toll.casualties = with(toll.casualties, vehicle ? 2 : taken, falls);
  }
  return toll;
}

/// For each number of hits that the dice can give.
std::vector<Toll> tolls(const Position& at, const Bases& bases, Peril peril, const Dice& dice) {
  std::vector<std::pair<int, bool>> saves;
  for (const BaseId id : by_worth(at, bases))
    saves.emplace_back(at.sheet.save(at, id, peril).need, is_vehicle(at.kind(id)));
  std::vector<Toll> all;
  all.reserve(dice.count + 1);
  for (int hits = 0; hits <= dice.count; ++hits) all.push_back(toll_of(saves, hits));
  return all;
}

void mix_in(Spread& sum, const Spread& part, double weight) {
  sum.resize(std::max(sum.size(), part.size()));
  for (std::size_t at = 0; at < part.size(); ++at) sum[at] += part[at] * weight;
}

std::vector<Modifier> working(const std::vector<Reason>& reasons, const char* rule) {
  std::vector<Modifier> lines;
  lines.reserve(reasons.size());
  for (const Reason& reason : reasons) lines.push_back({std::string(reason.text), reason.amount, rule});
  return lines;
}

Pool pool_of(std::string name, Side side, const Dice& dice, const char* rule) {
  return {std::move(name),
          side,
          dice.count,
          dice.need,
          dice.again ? "May be re-rolled" : "",
          working(dice.working, rule)};
}

/// One pool, with no dice yet, for each different save among the bases.
void add_saves(const Position& at, const Bases& bases, Peril peril, CombatSheet& sheet) {
  std::vector<int> needs;
  for (const BaseId id : by_worth(at, bases)) {
    const Save save = at.sheet.save(at, id, peril);
    if (save.need == no_save || has(needs, save.need)) continue;
    needs.push_back(save.need);
    const Bases same =
        at.among(bases, [&](BaseId other) { return at.sheet.save(at, other, peril).need == save.need; });
    sheet.pools.push_back({same.size() == bases.size() ? "Saves" : "Saves: " + at.list(same), at.side(id), 0,
                           save.need, "A die for each hit",
                           working(save.working, peril >= Peril::Assault ? "8.2" : "5.5")});
  }
}

}  // namespace

bool below_mean(int dice, int need, int score) {
  return need == 0 ? 2 * score < (die_faces + 1) * dice : die_faces * score < (die_faces + 1 - need) * dice;
}

Bases by_worth(const Position& at, Bases bases) {
  std::ranges::stable_sort(bases, {}, [&](BaseId id) { return at.worth(id); });
  return bases;
}

CombatSheet sheet_of(const Position& at, const Shot& shot) {
  constexpr std::array<std::string_view, 3> titles{"Shot at", "Opportunity fire at", "Return fire at"};
  const Dice dice = shot_dice(at, shot);
  const Side side = at.side(shot.shooters.front());
  CombatSheet sheet{.title = fmt::format("{} {}", titles.at(at_index(shot.fire)), at.place(shot.to)),
                    .basis = fmt::format("{}: {}, at {}: {}", at.who(shot.shooters), at.list(shot.shooters),
                                         at.who(shot.targets), at.list(shot.targets)),
                    .side = side,
                    .column = -1,
                    .pools = {pool_of("To hit", side, dice, "5.3")}};
  if (dice.again) sheet.pools.front().note = "Crowded: may be re-rolled";
  add_saves(at, shot.targets, peril_of(at, shot), sheet);

  const Spread hits = successes(dice);
  const std::vector<Toll> by_hits = tolls(at, shot.targets, peril_of(at, shot), dice);
  Spread lost;
  for (std::size_t score = 0; score < hits.size(); ++score) mix_in(lost, by_hits[score].bases, hits[score]);
  for (int bases = std::min(dice.count, count(shot.targets)); bases >= 0; --bases)
    sheet.odds.push_back({std::to_string(bases), bases == 0 ? "No loss" : counted(bases, "base") + " lost",
                          lost[bases], bases * hundredths});
  return sheet;
}

CombatSheet sheet_of(const Position& at, const Melee& melee) {
  const MeleeDice dice = at.sheet.melee(at, melee);
  const Side side = at.side(melee.assaulters.front());
  CombatSheet sheet{
      .title = "Assault on " + at.place(melee.to),
      .basis = fmt::format("{}: {}, against {}: {}", at.who(melee.assaulters), at.list(melee.assaulters),
                           at.who(melee.defenders), at.list(melee.defenders)),
      .side = side,
      .column = -1,
      .pools = {pool_of("Assault", side, dice.assaulter, "8.2"),
                pool_of("Defence", enemy(side), dice.target, "8.2")}};
  add_saves(at, melee.assaulters, peril_of(at, melee), sheet);
  add_saves(at, melee.defenders, peril_of(at, melee), sheet);

  Spread suffered;
  const Spread target_hits = successes(dice.target);
  const std::vector<Toll> on_assaulter = tolls(at, melee.assaulters, peril_of(at, melee), dice.target);
  for (std::size_t score = 0; score < target_hits.size(); ++score)
    mix_in(suffered, on_assaulter[score].casualties, target_hits[score]);

  double wins = 0;
  const Spread hits = successes(dice.assaulter);
  const std::vector<Toll> on_target = tolls(at, melee.defenders, peril_of(at, melee), dice.assaulter);
  for (std::size_t score = 0; score < hits.size(); ++score) {
    // When every base falls the casualties are at their most.
    Spread caused = on_target[score].casualties;
    const double destroyed = on_target[score].bases.back();
    caused.back() -= destroyed;
    double more = destroyed;
    for (std::size_t casualties = 1; casualties < caused.size(); ++casualties)
      more +=
          caused[casualties] *
          std::accumulate(suffered.begin(),
                          suffered.begin() + static_cast<int>(std::min(casualties, suffered.size())), 0.0);
    wins += hits[score] * more;
  }
  constexpr int at_stake = 2 * hundredths;
  sheet.odds = {{"assaulter", "The assaulter wins, and takes the hex", wins, at_stake},
                {"target", "The target holds", 1 - wins, -at_stake}};
  return sheet;
}

}  // namespace setpiece::action_points
