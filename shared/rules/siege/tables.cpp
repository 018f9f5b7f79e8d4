#include "rules/siege/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "rules/siege/schema.hpp"

namespace setpiece::siege {
namespace {

constexpr std::array fire_strengths{0, 1, 2, 3, 4, 5, 6, 8, 10, Tables::most_useful_fire};
constexpr int last_fire_column = fire_strengths.size() - 1;
constexpr int last_close_column = 8;

// Rule 7.1. The ladder: ... 1-3 (-1), 1-2 (0), 2-3, 1-1, 3-2, 2-1 (4), 3-1 (5) ...
int rung(int attack, int defend) {
  if (attack >= 2 * defend) return attack / defend + 2;
  if (2 * attack >= 3 * defend) return 3;
  if (attack >= defend) return 2;
  if (3 * attack >= 2 * defend) return 1;
  return 2 - (defend + attack - 1) / attack;
}

int shifted(const Assessment& assessment) {
  return std::accumulate(assessment.shifts.begin(), assessment.shifts.end(), assessment.start);
}

int attacking_morale(const CloseCase& assault) {
  return assault.attacker_morale * (assault.tanks ? 2 : 1);
}

void list(std::vector<Modifier>& modifiers, int amount, std::string reason, const char* rule) {
  if (amount != 0) modifiers.push_back({std::move(reason), amount, rule});
}

}  // namespace

std::string ratio_name(int rung) {
  if (rung <= 0) return fmt::format("1-{}", 2 - rung);
  if (rung >= 4) return fmt::format("{}-1", rung - 2);
  return std::array{"2-3", "1-1", "3-2"}[rung - 1];
}

const Tables& standard_tables() {
  static const TableCells cells(*schema().find_table("fire"), *schema().find_table("close"));
  static const Numbers numbers = Numbers::from({});
  static const Tables tables(cells, numbers);
  return tables;
}

TableCells::TableCells(const Table& fire, const Table& close) {
  for (const Combat combat : {Combat::Fire, Combat::Close}) {
    for (const std::vector<std::string>& codes : (combat == Combat::Fire ? fire : close).cells) {
      std::vector<Result>& row = results[static_cast<std::size_t>(combat)].emplace_back();
      for (const std::string& code : codes) row.push_back(Result::parse(combat, code));
    }
  }
}

Assessment Tables::assess(const FireCase& fire) const {
  // Rule 5.4. The highest column at or under the strength.
  const auto* const above = std::ranges::upper_bound(fire_strengths, fire.strength);
  Assessment made{.combat = Combat::Fire,
                  .start = static_cast<int>(above - fire_strengths.begin()) - 1,
                  .depleted = fire.depleted};
  const Cover& cover = fire.cover;
  const Ground& ground = cover.ground;

  // Rule 5.5.
  if (fire.storming) {
    made[Reason::Storming] = numbers_.exposed_fire_shift;
  } else {
    if (cover.strongpoint) made[Reason::Strongpoint] = numbers_.strongpoint_fire_shift;
    if (cover.trench > 0) made[Reason::Trench] = numbers_.trench_fire_shift;
    made[Reason::Terrain] = ground.fire_shift;
    if (ground.hill) {
      if (fire.same_hill) made[Reason::Terrain] = 0;
    } else if (ground.fire_shift > 0) {
      // Open ground helps the firer only against troops who are not dug in.
      if (cover.strongpoint || cover.trench > 0) made[Reason::Terrain] = 0;
    } else {
      // Trench or jungle counts once.
      made[made[Reason::Terrain] < made[Reason::Trench] ? Reason::Trench : Reason::Terrain] = 0;
    }
  }
  if (fire.tired) made[Reason::Tired] = numbers_.tired_shift;
  if (fire.flak) made[Reason::Flak] = numbers_.flak_shift;

  made.column = std::clamp(shifted(made), 0, last_fire_column);
  return made;
}

Assessment Tables::assess(const CloseCase& assault) const {
  Assessment made{
      .combat = Combat::Close, .start = rung(assault.attack, assault.defend), .depleted = assault.depleted};
  const Cover& cover = assault.cover;

  // Rule 7.2.
  if (cover.strongpoint) {
    made[Reason::Strongpoint] = numbers_.strongpoint_close_shift;
    made[Reason::Fortified] = -cover.fortified;
    made[Reason::Damage] =
        std::min(cover.damage, std::max(cover.fortified - numbers_.strongpoint_close_shift, 0));
    // Rule 13.3. Only so many can get through the gaps.
    if (assault.wire)
      made[Reason::Wire] = numbers_.wire_shift - std::max(made.start - rung(numbers_.wire_limit, 1), 0);
  }
  made[Reason::Trench] = cover.trench * numbers_.trench_close_shift;

  // Rule 7.3. Hill and river do not add up.
  if (!(cover.ground.hill && assault.same_hill)) made[Reason::Terrain] = cover.ground.close_shift;
  if (assault.across_river) made[Reason::River] = numbers_.river_shift;
  if (assault.across_river && cover.ground.hill)
    made[made[Reason::River] < made[Reason::Terrain] ? Reason::Terrain : Reason::River] = 0;

  // Rules 7.4 and 7.5.
  if (assault.tired) made[Reason::Tired] = numbers_.tired_shift;
  if (assault.concentric || (assault.surrounded && cover.strongpoint))
    made[Reason::Concentric] = numbers_.concentric_shift;

  // Rule 7.6.
  if (assault.besieger_losses) {
    if (*assault.besieger_losses <= numbers_.fresh_until) made[Reason::Losses] = 1;
    if (*assault.besieger_losses >= numbers_.worn_from) made[Reason::Losses] = -1;
  }

  // Rule 7.7.
  made[Reason::Morale] = attacking_morale(assault) - assault.defender_morale;

  // Rule 7.8.
  made.column = std::clamp(shifted(made), 0, last_close_column);
  made.beyond_table = std::max(shifted(made) - last_close_column, 0);
  return made;
}

int Tables::row(const Assessment& assessment, int die) {
  const bool seventh_row = assessment.combat == Combat::Close && assessment.column == last_close_column;
  return std::clamp(die - assessment.depleted + assessment.beyond_table, 1,
                    die_faces + (seventh_row ? 1 : 0)) -
         1;
}

const Result& Tables::result(const Assessment& assessment, int die) const {
  return cells_.results[static_cast<std::size_t>(assessment.combat)][row(assessment, die)][assessment.column];
}

CombatSheet Tables::sheet(const FireCase& fire) const {
  const Assessment found = assess(fire);
  CombatSheet made = sheet(found);
  made.basis = fmt::format("Strength {} starts on column {}", fire.strength,
                           found.start == 0 ? "<1" : std::to_string(fire_strengths[found.start]));
  list(made.shifts, found[Reason::Strongpoint], "Strongpoint", "5.5");
  list(made.shifts, found[Reason::Trench], "Trench", "5.5");
  list(made.shifts, found[Reason::Terrain], std::string(fire.cover.ground.name), "5.5");
  list(made.shifts, found[Reason::Storming], "Storming out of the open", "6.5");
  list(made.shifts, found[Reason::Tired], "A firer is tired", "5.5");
  list(made.shifts, found[Reason::Flak], "Flak", "13.4");
  list(made.die_modifiers, -found.depleted, "A firer is depleted", "5.6");
  return made;
}

CombatSheet Tables::sheet(const CloseCase& assault) const {
  const Assessment found = assess(assault);
  CombatSheet made = sheet(found);
  made.basis =
      fmt::format("{} against {} starts at {}", assault.attack, assault.defend, ratio_name(found.start));
  list(made.shifts, found[Reason::Strongpoint], "Strongpoint", "7.2");
  list(made.shifts, found[Reason::Fortified], "Fortified", "7.2");
  list(made.shifts, found[Reason::Damage], "Damaged", "7.2");
  list(made.shifts, found[Reason::Wire], "Uncut wire", "13.3");
  list(made.shifts, found[Reason::Trench], fmt::format("Trench, level {}", assault.cover.trench), "7.2");
  list(made.shifts, found[Reason::Terrain], std::string(assault.cover.ground.name), "7.3");
  list(made.shifts, found[Reason::River], "Across a river", "7.3");
  list(made.shifts, found[Reason::Tired], "An attacker is tired", "7.4");
  list(made.shifts, found[Reason::Concentric], assault.concentric ? "Two hexsides or more" : "Surrounded",
       "7.5");
  list(made.shifts, found[Reason::Losses],
       found[Reason::Losses] > 0 ? fmt::format("Fresh army: {} steps lost or fewer", numbers_.fresh_until)
                                 : fmt::format("Worn army: {} steps lost or more", numbers_.worn_from),
       "7.6");
  list(made.shifts, found[Reason::Morale],
       fmt::format("Morale {}{} against {}", attacking_morale(assault), assault.tanks ? " with tanks" : "",
                   assault.defender_morale),
       "7.7");
  list(made.die_modifiers, -found.depleted, "An attacker is depleted", "7.8");
  list(made.die_modifiers, found.beyond_table,
       fmt::format("{} is beyond the table", ratio_name(shifted(found))), "7.8");
  return made;
}

CombatSheet Tables::sheet(const Assessment& assessment) const {
  CombatSheet made{.table = assessment.combat == Combat::Fire ? "fire" : "close",
                   .column = assessment.column};
  for (int die = die_faces; die >= 1; --die) {
    const Result& rolled = result(assessment, die);
    auto listed = std::ranges::find(made.odds, rolled.code, &ResultOdds::code);
    if (listed == made.odds.end())
      listed = made.odds.insert(listed, {rolled.code, rolled.meaning(assessment.combat), 0, rolled.worth()});
    listed->probability += 1;
  }
  for (ResultOdds& odds : made.odds) odds.probability /= die_faces;
  std::ranges::stable_sort(made.odds, std::greater{}, &ResultOdds::worth);
  return made;
}

}  // namespace setpiece::siege
