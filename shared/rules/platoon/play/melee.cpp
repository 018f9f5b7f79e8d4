// Rule 9: close combat.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

bool engaged(const Position& at, const Task& task) {
  return unit_present(at, task) && at.kind(*task.unit) == Kind::Section &&
         !at.contacts(task.side, at.hex(*task.unit)).empty();
}

Clash clash_in(const Position& at, const Task& task) {
  return clash(at, *task.unit, at.hex(*task.unit), task.amount);
}

void log_throw(Play& play, Task task, const Roll& roll, Side side) {
  const char* name = side == task.side ? "The attackers" : "The defenders";
  task.side = side;
  play.thrown(task, roll, "9.2", [&] {
    return Pool{.name = name, .need = melee_need, .note = counted(at_least(roll, melee_need), "kill")};
  });
}

void roll_attack(Play& play, const Task& task, const Roll& roll) {
  if (task.round == 0)
    play.note(play.hex(*task.unit), "9.1",
              [&] { return play.called(*task.unit) + " closes with the enemy"; });
  log_throw(play, task, roll, task.side);
  Task next = task;
  next.kills = at_least(roll, melee_need);
  next.shock = at_least(roll, die_faces);
  play.push(Step::DefenceRoll, next);
}

void roll_defence(Play& play, const Task& task, const Roll& roll) {
  const UnitId id = *task.unit;
  const Clash sides = clash_in(play, task);
  const Units defenders = play.contacts(task.side, play.hex(id));
  const int losses = at_least(roll, melee_need);
  const int margin = std::min(task.kills, sides.defender_men) - std::min(losses, sides.attacker_men);
  log_throw(play, task, roll, enemy(task.side));
  play.events.engage(play.hex(defenders.front()), handle_of, std::array{id}, defenders);
  play.events.add([&] {
    CombatSheet sheet = melee_sheet(play, id, play.hex(id), task.amount);
    const int middle = count(sheet.odds) / 2;
    const int result = middle - std::clamp(margin, -middle, middle);
    std::string text = fmt::format("{}: {}", sheet.title, sheet.odds[result].meaning);
    return Event{std::move(text), play.hex(defenders.front()), "9.3",
                 Event::Fought{.sheet = std::move(sheet), .result = result}};
  });
  play.push({.step = Step::Verdict,
             .side = task.side,
             .unit = id,
             .hex = play.hex(id),
             .amount = task.amount,
             .round = task.round + 1,
             .kills = margin});
  suffer(play, id, losses, at_least(roll, die_faces));
  // Each kill goes to the hex that has most men left.
  std::vector<int> left;
  left.reserve(defenders.size());
  for (const UnitId each : defenders)
    left.push_back(play.unit(each).ranks() + count(play.leaders_with(each)));
  std::vector<std::pair<int, int>> shares(defenders.size());
  for (int man = 0; man < task.kills; ++man) {
    const auto place = std::ranges::max_element(left) - left.begin();
    --left[place];
    ++shares[place].first;
    shares[place].second += man < task.shock ? 1 : 0;
  }
  for (std::size_t place = 0; place < defenders.size(); ++place)
    suffer(play, defenders[place], shares[place].first, shares[place].second);
}

/// The head of a hex leaves it, one way or another.
void give_way(Play& play, UnitId id, Defeat defeat) {
  const Kind kind = play.kind(id);
  const Path path = line_of_flight(play, id, defeat.hexes);
  if (kind == Kind::Gun || kind == Kind::Motorcar) return destroy(play, id, "is overrun", "9.3");
  if (path.size() == 1 || play.unit(id).figures() == 0)
    return destroy(play, id, "cannot get away, and surrenders", "9.3");
  Unit& unit = play.change(id);
  unit.posture = Posture::None;
  const int breaking =
      2 * play.strength(id) - unit.felt_shock() + (unit.tequila ? std::max(2 - unit.shock, 0) : 0);
  suffer(play, id, 0, defeat.breaks ? std::max(breaking, defeat.shock) : defeat.shock);
  // One that breaks here has made its run.
  if (play.is_team(id) && unit.felt_shock() >= 2 * play.strength(id)) mark_broken(play, id);
  Units party = play.party(unit.hex);
  std::erase_if(party, [&](UnitId each) { return play.kind(each) < Kind::Leader; });
  play.travel({id, Pace::Normal, party}, path, "falls back to", "9.3");
}

void fall_back(Play& play, Hex hex, Defeat defeat) {
  while (const std::optional<UnitId> head = play.head(hex)) give_way(play, *head, defeat);
}

void give_verdict(Play& play, const Task& task) {
  const UnitId id = *task.unit;
  if (task.kills == 0 && task.round < play.numbers.combat_rounds && engaged(play, task))
    return play.push({.step = Step::AttackRoll,
                      .side = task.side,
                      .unit = id,
                      .amount = task.amount,
                      .round = task.round});
  const Units defenders = play.contacts(task.side, task.hex);
  for (const UnitId each : defenders) play.push(Step::Steady, each);
  play.push(Step::Steady, id);
  if (defenders.empty()) return;
  const bool all_down = std::ranges::all_of(defenders, [&](UnitId each) { return play.strength(each) == 0; });
  if ((task.kills <= 0 && !all_down) || !play.has_team(task.hex))
    return fall_back(play, task.hex, play.setup.tables.defeat(std::max(-task.kills, 1)));
  for (const UnitId each : defenders) fall_back(play, play.hex(each), play.setup.tables.defeat(task.kills));
}

}  // namespace

CombatSheet melee_sheet(const Position& at, UnitId attacker, Hex from, int movement_dice) {
  const Clash sides = clash(at, attacker, from, movement_dice, true);
  CombatSheet sheet =
      melee_sheet(at.setup.tables, sides.attack, sides.defence, sides.attacker_men, sides.defender_men);
  std::vector<std::string> names;
  for (const UnitId id : at.contacts(at.side(attacker), from)) names.push_back(at.called(id));
  sheet.title = "Close combat with " + joined(names);
  return sheet;
}

const Procedure attack_roll{
    .due = engaged,
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{task.side, clash_in(at, task).attack.dice, "close combat", {0, 0, 0, 0, 1, 2}};
        },
    .resolve = roll_attack,
};

const Procedure defence_roll{
    .due = engaged,
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{
              enemy(task.side), clash_in(at, task).defence.dice, "close combat", {0, 0, 0, 0, 1, 2}};
        },
    .resolve = roll_defence,
};

const Procedure verdict{
    .due =
        [](const Position& at, const Task& task) {
          return task.unit && task.hex != nowhere && at.side(*task.unit) == task.side &&
                 at.type(*task.unit).kind == Kind::Section;
        },
    .run = give_verdict,
};

}  // namespace setpiece::platoon
