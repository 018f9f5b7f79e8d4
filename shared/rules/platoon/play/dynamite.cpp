// Rule 12.3: throwing dynamite, and breaching walls.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

std::vector<Hex> walls_within_reach(const Position& at, const Unit& unit) {
  return unit.roof ? std::vector<Hex>{} : breachable(at, unit.hex);
}

/// A boy goes before the section's own sticks are touched.
void use_stick(Play& play, UnitId id) {
  Unit& unit = play.change(id);
  --(unit.boys > 0 ? unit.boys : unit.sticks);
  if (unit.ranks() > 0) return;
  unit.shock = unit.sticks = 0;
  unit.tequila = unit.short_of_ammo = false;
  if (!unit.leader.alive()) play.remove(id, Place::Gone);
}

void offer_throws(const Position& at, const Task& task, Options& offers) {
  const Unit& unit = at.unit(*task.unit);
  offers.push_back(back());
  for (const Hex hex : walls_within_reach(at, unit))
    offers.push_back(
        {{verb::breach, Handle::None, hex}, Gesture::PickHex, "Breach towards " + at.label(hex)});
  if (task.ticked) return;
  for (const UnitId target : dynamite_targets(at, unit))
    offers.push_back(
        {{verb::fire, Handle::None, at.hex(target)}, Gesture::PickHex, "Throw at " + at.called(target)});
}

Why why_not_throw(const Position& at, const Task& task, Handle /*unit*/, Hex hex) {
  const std::optional<UnitId> other = hex == nowhere ? std::nullopt : at.head(hex);
  if (task.ticked || !other || at.side(*other) == task.side) return std::nullopt;
  const Unit& unit = at.unit(*task.unit);
  const Profile& stick = at.setup.tables.profile(Weapon::Dynamite);
  if (const int hexes = at.distance(unit.hex, hex); hexes < stick.least || hexes > stick.most)
    return Refusal{fmt::format("They are {} away, and a stick is thrown {} to {}.", counted(hexes, "hex"),
                               stick.least, stick.most),
                   "12.3"};
  if (!in_sight(at, {unit.hex, unit.roof}, {hex, at.unit(*other).roof}))
    return Refusal{"It cannot see them from here.", "12.3"};
  return Refusal{"A lone man beside a team cannot be picked out.", "7.5"};
}

void go_back(Play& play, const Task& task) {
  if (task.mode != Mode::Leading) return give_orders(play, *task.unit, task.mode);
  if (!play.state.tasks.empty() && play.state.tasks.back().step == Step::Lead) ++play.now.tasks.back().amount;
}

void let_fly(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  if (action.verb == verb::back) return go_back(play, task);
  play.change(id).posture = Posture::None;
  // A boy who leaves is one fewer to bear the shock.
  play.push(Step::Steady, id);
  if (action.verb == verb::breach) {
    play.push({.step = Step::BreachRoll,
               .side = task.side,
               .hex = play.hex(id),
               .amount = task.ticked ? play.setup.camps[task.side].crowbars : play.numbers.breach_need,
               .heading = *play.setup.grid().direction(play.hex(id), action.hex)});
    play.note(action.hex, "12.3", [&] {
      return fmt::format("{} sets about the wall with {}", play.called(id),
                         task.ticked ? "crowbars" : "dynamite");
    });
  } else {
    const UnitId target = *play.head(action.hex);
    play.note(action.hex, "12.3",
              [&] { return fmt::format("{} throws dynamite at {}", play.called(id), play.called(target)); });
    play.push(
        {.step = Step::FireRoll, .side = task.side, .unit = id, .other = target, .weapon = Weapon::Dynamite});
  }
  if (!task.ticked) use_stick(play, id);
}

void roll_breach(Play& play, const Task& task, const Roll& roll) {
  const bool opened = total(roll) >= task.amount;
  play.thrown(task, roll, "12.3", [&] {
    return Pool{.name = "The breach", .need = task.amount, .note = opened ? "The way is open" : "It holds"};
  });
  if (!opened) return;
  const Hexside side = play.setup.grid().canonical({task.hex, task.heading});
  std::erase(play.now.wire, side);
  if (play.setup.way(side, false).breachable) add_once(play.now.breaches, side);
}

}  // namespace

bool can_throw(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  return unit.boys + unit.sticks > 0 && at.kind(id) == Kind::Section && !unit.pinned &&
         (!walls_within_reach(at, unit).empty() || !dynamite_targets(at, unit).empty());
}

const Procedure throw_stick{
    .due =
        [](const Position& at, const Task& task) {
          return unit_present(at, task) && task.mode <= Mode::Led &&
                 (task.ticked ? at.kind(*task.unit) == Kind::Section : can_throw(at, *task.unit));
        },
    .prompt = [](const Position& /*at*/, const Task& task) -> std::string {
      return task.ticked ? "Click the hex beyond the wall to break through."
                         : "Click an enemy 2 or 3 hexes away, or the hex beyond a wall to breach it.";
    },
    .offer = offer_throws,
    .act = let_fly,
    .why_not = why_not_throw,
};

const Procedure breach_roll{
    .due = [](const Position& /*at*/, const Task& task) { return task.hex != nowhere; },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "the breach"};
        },
    .resolve = roll_breach,
};

}  // namespace setpiece::platoon
