// Rules 7.6 and 12.1: overwatch, covering fire, turning a gun and clearing its jam.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int unjam_need = 5;

void offer_directions(const Position& at, const Task& task, Options& offers) {
  const Hex own = at.hex(*task.unit);
  offers.push_back(back());
  for (const Direction side : directions)
    if (const Hex hex = at.setup.grid().neighbour(own, side); at.setup.scenario->in_play(hex))
      offers.push_back(
          pick(hex, fmt::format("{} {}", task.ticked ? "Watch" : "Face", upper(at.setup.grid().name(side)))));
}

void set_facing(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  if (action.verb == verb::back) return give_orders(play, id, task.mode);
  Unit& unit = play.change(id);
  unit.facing = *play.setup.grid().direction(unit.hex, action.hex);
  unit.posture = task.ticked ? Posture::Overwatch : Posture::None;
  play.note(unit.hex, "7.6", [&] {
    return fmt::format("{} {} {}", play.called(id), task.ticked ? "goes on overwatch to the" : "turns to the",
                       upper(play.setup.grid().name(unit.facing)));
  });
}

void give_cover(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  if (action.verb == verb::back) return give_orders(play, id, task.mode);
  play.change(id).posture = Posture::None;
  play.change(id).facing = play.setup.towards(play.hex(id), action.hex);
  add_once(play.change(task.side).covered, action.hex);
  play.note(action.hex, "7.6", [&] {
    return fmt::format("{} keeps {} under covering fire", play.called(id), play.label(action.hex));
  });
}

bool under_orders(const Position& at, const Task& task) {
  return unit_present(at, task) && at.is_team(*task.unit) &&
         (task.mode == Mode::Own || task.mode == Mode::Led);
}

}  // namespace

std::vector<Hex> coverable(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Side other = enemy(at.side(id));
  std::vector<Hex> hexes;
  for (const UnitId target : targets(at, unit, false))
    if (at.kind(target) <= Kind::Gun) hexes.push_back(at.hex(target));
  // Ground where the enemy may yet appear.
  const Units army = at.army(other);
  if (std::ranges::any_of(army, [&](UnitId each) { return !at.unit(each).present(); })) {
    for (const Hex point : at.force(other).points)
      for (const Hex hex : at.setup.grid().within(point, at.numbers.deploy_distance))
        if (at.setup.passable(hex) && !at.head(hex) && shot_at(at, unit, {.hex = hex}).dice > 0)
          add_once(hexes, hex);
  }
  std::erase_if(hexes, [&](Hex hex) { return has(at.force(at.side(id)).covered, hex); });
  return hexes;
}

const Procedure turn_to_face{
    .due = under_orders,
    .prompt = [](const Position& /*at*/, const Task& task) -> std::string {
      return task.ticked ? "Click the way to watch. The arc spreads 60 degrees to each side."
                         : "Click the way to face.";
    },
    .offer = offer_directions,
    .act = set_facing,
};

const Procedure covering_fire{
    .due = under_orders,
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Click the hex to keep under fire.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back(back());
          for (const Hex hex : coverable(at, *task.unit))
            offers.push_back(pick(hex, "Cover " + at.label(hex)));
        },
    .act = give_cover,
};

const Procedure unjam_roll{
    .due = unit_present,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "clearing the jam"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const bool cleared = total(roll) >= unjam_need;
          if (cleared) play.change(*task.unit).jammed = false;
          play.thrown(task, roll, "12.1", [&] {
            return Pool{.name = "Clearing the jam",
                        .need = unjam_need,
                        .note = cleared ? "It can fire again" : "Still jammed"};
          });
        },
};

}  // namespace setpiece::platoon
