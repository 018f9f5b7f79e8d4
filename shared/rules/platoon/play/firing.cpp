// Rules 7 and 12: the dice of a shot or a blast.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// So many 1s jam a potato digger, set off a stick in the hand, or send a shot astray.
constexpr int unlucky_ones = 3;
constexpr int dud_ones = 2;

int ones_in(const Roll& roll) {
  return static_cast<int>(std::ranges::count(roll.faces, 1));
}

Firing firing_in(const Position& at, const Task& task) {
  const Unit& target = at.unit(*task.other);
  return is_blast(task.weapon) ? blast_of(at, task.weapon, target)
                               : firing_of(at, at.unit(*task.unit), target, task.ticked);
}

Shot shot_in(const Position& at, const Task& task) {
  return work_out(at.setup.tables, at.numbers, firing_in(at, task));
}

Units victims(const Position& at, const Task& task) {
  return is_blast(task.weapon) ? Units{*task.other} : sharers(at, at.unit(*task.unit), *task.other);
}

/// The shot has been fired, or could be.
bool in_the_air(const Position& at, const Task& task) {
  if (!task.other || !at.unit(*task.other).present()) return false;
  if (is_blast(task.weapon)) return shot_in(at, task).dice > 0;
  return unit_present(at, task) &&
         shot_at(at, at.unit(*task.unit), at.unit(*task.other), task.ticked).dice > 0;
}

bool has_hits(const Position& at, const Task& task) {
  return in_the_air(at, task) && task.amount > 0;
}

/// Logs the result among the odds that it had.
void conclude(Play& play, const Task& task, const std::string& code) {
  if (play.events.tallying()) {
    Units parties = victims(play, task);
    if (task.unit) parties.push_back(*task.unit);
    play.events.engage(play.hex(*task.other), handle_of, parties);
  }
  play.events.add([&] {
    CombatSheet sheet = sheet_of(play, task);
    const auto found = std::ranges::find(sheet.odds, code, &ResultOdds::code);
    // More kills than there are men is the best result, and a miss the last.
    const int result = found != sheet.odds.end() ? static_cast<int>(found - sheet.odds.begin())
                       : code == "0"             ? count(sheet.odds) - 1
                                                 : 0;
    std::string text = fmt::format("{}: {}", sheet.title, sheet.odds[result].meaning);
    return Event{std::move(text), play.hex(*task.other), "7.4",
                 Event::Fought{.sheet = std::move(sheet), .result = result}};
  });
}

void land(Play& play, Task task, int hits) {
  if (hits == 0) return conclude(play, task, "0");
  task.amount = hits;
  play.push(shot_in(play, task).armoured ? Step::ArmourRoll : Step::EffectRoll, std::move(task));
}

/// Rule 12.3. Returns whether the stick has missed its target altogether.
bool stick_fails(Play& play, const Task& task, int ones) {
  if (task.weapon != Weapon::Dynamite || task.ticked || ones < dud_ones) return false;
  play.so(play.hex(*task.other), "12.3",
          [&] { return ones == dud_ones ? "It fails to explode" : "It explodes before it is thrown"; });
  conclude(play, task, "0");
  if (ones >= unlucky_ones && task.unit)
    play.push({.step = Step::FireRoll,
               .side = task.side,
               .other = task.unit,
               .ticked = true,
               .weapon = Weapon::Dynamite});
  return true;
}

void roll_to_hit(Play& play, const Task& task, const Roll& roll) {
  const int need = std::max(shot_in(play, task).need, 2);
  const int hits = at_least(roll, need);
  const int ones = ones_in(roll);
  play.thrown(task, roll, "7.3", [&] {
    return Pool{.name = "To hit", .need = need, .note = hits == 0 ? "No hits" : counted(hits, "hit")};
  });
  if (stick_fails(play, task, ones)) return;
  if (ones >= unlucky_ones && !is_blast(task.weapon)) {
    const int stray_range = play.setup.camps[task.side].stray_range;
    if (play.setup.depth(enemy(task.side), play.hex(*task.other)) < stray_range) {
      play.so(play.hex(*task.other), "10.2",
              [] { return "Stray shots carry beyond the field, among those who are not fighting"; });
      play.push({.step = Step::Loss, .side = task.side, .amount = 1});
    }
    if (task.weapon == Weapon::PotatoDigger) {
      play.change(*task.unit).jammed = true;
      play.so(play.hex(*task.unit), "12.1", [&] { return play.called(*task.unit) + " jams"; });
    }
  }
  if (task.weapon != Weapon::AutomaticPistol || ones == 0) return land(play, task, hits);
  Task again = task;
  again.amount = hits;
  again.round = ones;
  play.push(Step::AgainRoll, again);
}

int mortals(const Position& at, UnitId id) {
  return at.unit(id).ranks() + count(at.leaders_with(id));
}

struct Hurt {
  int kills = 0;
  int shock = 0;
};

/// Rule 7.5: kills and then shock, the target first, passing over a team that has nobody left.
std::vector<Hurt> dealt_round(const Position& at, const Units& teams, int kills, int shock) {
  std::vector<Hurt> hurts(teams.size());
  for (int next = 0, passed = 0; kills + shock > 0 && passed < count(teams);
       next = (next + 1) % count(teams)) {
    Hurt& hurt = hurts[next];
    passed = hurt.kills < mortals(at, teams[next]) ? 0 : passed + 1;
    if (passed > 0) continue;
    ++(kills > 0 ? hurt.kills : hurt.shock);
    --(kills > 0 ? kills : shock);
  }
  return hurts;
}

std::string effect_words(int kills, int shock) {
  std::vector<std::string> parts;
  if (kills > 0) parts.push_back(counted(kills, "kill"));
  if (shock > 0) parts.push_back(fmt::format("{} shock", shock));
  return parts.empty() ? "None" : joined(parts);
}

void roll_effect(Play& play, const Task& task, const Roll& roll) {
  const Shot shot = shot_in(play, task);
  const int kills = at_least(roll, play.setup.tables.kill_need(shot.cover));
  const int shock = std::max(at_least(roll, play.setup.tables.shock_need(shot.cover)) - kills, 0);
  play.thrown(task, roll, "7.4", [&] {
    return Pool{.name = "Effect",
                .need = play.setup.tables.shock_need(shot.cover),
                .note = effect_words(kills, shock)};
  });
  conclude(play, task, std::to_string(kills));
  const Units teams = victims(play, task);
  const std::vector<Hurt> hurts = dealt_round(play, teams, kills, shock);
  for (const UnitId id : teams) play.push(Step::Steady, id);
  for (int place = 0; place < count(teams); ++place)
    suffer(play, teams[place], hurts[place].kills, hurts[place].shock);
}

void roll_armour(Play& play, const Task& task, const Roll& roll) {
  const UnitId car = *task.other;
  const int net = std::clamp(task.amount - at_least(roll, armour_need), 0, 3);
  play.thrown(task, roll, "13.2", [] { return Pool{.name = "Armour", .need = armour_need}; });
  conclude(play, task, std::array{"none", "shock", "immobilised", "destroyed"}.at(net));
  if (net == 3) return destroy(play, car, "is destroyed", "13.2");
  if (net == 2) play.change(car).immobile = true;
  if (net != 1) return;
  play.push(Step::Steady, car);
  suffer(play, car, 0, 1);
}

}  // namespace

void open_fire(Play& play, UnitId id, UnitId target, bool moving) {
  Unit& unit = play.change(id);
  const bool turning = must_turn(play, unit, play.hex(target));
  if (!play.setup.in_arc(unit.hex, unit.facing, play.hex(target)))
    unit.facing = play.setup.towards(unit.hex, play.hex(target));
  unit.posture = Posture::None;
  const Task shot{.step = Step::FireRoll,
                  .side = play.side(id),
                  .unit = id,
                  .other = target,
                  .ticked = moving || turning,
                  .weapon = play.weapon(unit)};
  play.note(play.hex(target), "7.3", [&] {
    return fmt::format("{} fires at {}",
                       play.kind(id) == Kind::Leader ? play.leader_called(id) : play.called(id),
                       play.called(target));
  });
  play.push(shot);
  if (shot.weapon == Weapon::DynamiteGun) play.push(Step::MishapRoll, shot);
  if (shot.side == play.state.active) play.push({Step::React, enemy(shot.side), id});
}

void blast(Play& play, Side side, Weapon weapon, UnitId target) {
  play.push({.step = Step::FireRoll, .side = side, .other = target, .weapon = weapon});
}

CombatSheet sheet_of(const Position& at, const Task& shot) {
  int men = 0;
  std::vector<std::string> names;
  for (const UnitId id : victims(at, shot)) {
    men += mortals(at, id);
    names.push_back(at.called(id));
  }
  CombatSheet sheet = fire_sheet(at.setup.tables, at.numbers, firing_in(at, shot), men, shot.side);
  if (shot.weapon == Weapon::Dynamite && shot.ticked) {
    // A stick that has gone off cannot fail, so its odds are those of as many dice of plain fire.
    sheet.odds = fire_sheet(at.setup.tables, at.numbers,
                            {.weapon = Weapon::Rifle,
                             .men = sheet.pools.front().dice,
                             .hexes = 1,
                             .quality = at.unit(*shot.other).quality},
                            men)
                     .odds;
    sheet.note = "It has gone off among the throwers.";
  }
  sheet.title = fmt::format("{} on {}", is_blast(shot.weapon) ? weapon_titles[at_index(shot.weapon)] : "Fire",
                            joined(names));
  if (at.side(*shot.other) == shot.side)
    for (ResultOdds& result : sheet.odds) result.worth = -result.worth;
  return sheet;
}

const Procedure mishap_roll{
    .due = [](const Position& at,
              const Task& task) { return unit_present(at, task) && fire_roll.due(at, task); },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 2, "the dynamite gun", {0, 1, 1, 1, 1, 1}};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          play.thrown(task, roll, "12.2",
                      [] { return Pool{.name = "The dynamite gun", .note = "A double 1 wrecks it"}; });
          if (ones_in(roll) < 2) return;
          conclude(play, task, "0");
          destroy(play, *task.unit, "is out of action", "12.2");
        },
};

const Procedure fire_roll{
    .due =
        [](const Position& at, const Task& task) {
          return in_the_air(at, task) && (is_blast(task.weapon) || !cannot_fire(at, at.unit(*task.unit)));
        },
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{task.side, shot_in(at, task).dice, "hits"};
        },
    .resolve = roll_to_hit,
};

const Procedure again_roll{
    .due = [](const Position& at, const Task& task) { return in_the_air(at, task) && task.round > 0; },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, task.round, "the 1s again"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const int need = std::max(shot_in(play, task).need, 2);
          play.thrown(task, roll, "12.1", [&] { return Pool{.name = "The 1s again", .need = need}; });
          land(play, task, task.amount + at_least(roll, need));
        },
};

const Procedure effect_roll{
    .due = [](const Position& at,
              const Task& task) { return has_hits(at, task) && !shot_in(at, task).armoured; },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, task.amount, "the effect of the hits"};
        },
    .resolve = roll_effect,
};

const Procedure armour_roll{
    .due = [](const Position& at,
              const Task& task) { return has_hits(at, task) && shot_in(at, task).armoured; },
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{enemy(task.side), at.numbers.armour_dice, "armour"};
        },
    .resolve = roll_armour,
};

}  // namespace setpiece::platoon
