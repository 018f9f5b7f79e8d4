// Rule 13.3: the light aircraft.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int flight_dice = 3;
constexpr int drift_inches = 8;
/// It crashes on the table, and then explodes, on this or more.
constexpr int crash_need = 5;

bool flying(const Position& at, const Task& task) {
  return unit_present(at, task) && at.kind(*task.unit) == Kind::Aircraft;
}

/// From a hex, as far as the table goes.
Path course(const Position& at, Hex from, Direction heading, int hexes) {
  Path path{from};
  while (count(path) <= hexes) {
    const Hex next = at.setup.grid().neighbour(path.back(), heading);
    if (!at.setup.scenario->in_play(next)) break;
    path.push_back(next);
  }
  return path;
}

void fly(Play& play, UnitId id, Direction heading, int hexes) {
  Unit& unit = play.change(id);
  const Path path = course(play, unit.hex, heading, hexes);
  unit.facing = heading;
  unit.hex = path.back();
  if (path.size() > 1)
    play.events.add([&] {
      return Event{fmt::format("{} flies to {}", play.called(id), play.label(path.back())), path.back(),
                   "13.3", Event::Moved{handle_of(id), path}};
    });
  if (count(path) > hexes) return;
  const Hex beyond = play.setup.grid().neighbour(unit.hex, heading);
  unit.entry = std::ranges::min({Edge::North, Edge::East, Edge::South, Edge::West}, {},
                                [&](Edge edge) { return play.setup.depth(edge, beyond); });
  play.so(unit.hex, "13.3",
          [&] { return play.called(id) + " leaves the table, and needs a 4 to come back"; });
  unit.place = Place::Waiting;
  unit.hex = nowhere;
}

std::array<Direction, 3> headings(const Unit& unit) {
  return {unit.facing, turned(unit.facing, -1), turned(unit.facing, 1)};
}

std::optional<Direction> way_out(const Position& at, const Task& task) {
  for (const Direction heading : headings(at.unit(*task.unit)))
    if (count(course(at, at.hex(*task.unit), heading, task.amount)) <= task.amount) return heading;
  return std::nullopt;
}

void come_over(Play& play, const Task& task, const Action& action) {
  Unit& unit = play.change(*task.unit);
  const HexRect area = play.setup.scenario->play_area();
  const Hex middle{(area.first.column + area.last.column) / 2, (area.first.row + area.last.row) / 2};
  const Grid& grid = play.setup.grid();
  unit.place = Place::Present;
  unit.hex = action.hex;
  unit.fresh = true;
  // Straight in from the edge; of two such ways, the one nearer to the middle.
  unit.facing = std::ranges::max(directions, {}, [&](Direction heading) {
    const Hex ahead = grid.hex(grid.axial(action.hex) + grid.step(heading) * 2);
    return std::pair(play.setup.depth(unit.entry, ahead), -play.distance(ahead, middle));
  });
  play.note(action.hex, "13.3", [&] { return play.called(*task.unit) + " comes over the field"; });
  play.push(Step::FlyRoll, *task.unit);
}

void offer_courses(const Position& at, const Task& task, Options& offers) {
  for (const Direction heading : headings(at.unit(*task.unit))) {
    const Path path = course(at, at.hex(*task.unit), heading, task.amount);
    for (const Hex hex : std::span(path).subspan(1)) offers.push_back(pick(hex, "Fly here"));
  }
  if (way_out(at, task)) offers.push_back(button({verb::leave}, "Fly off the table"));
}

void take_course(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  if (action.verb == verb::leave) return fly(play, id, *way_out(play, task), task.amount);
  fly(play, id, play.setup.towards(play.hex(id), action.hex), play.distance(play.hex(id), action.hex));
  play.push(Step::Bomb, id);
}

void scatter(Play& play, const Task& task, const Roll& roll) {
  const int aside = (total(roll) - 1) / 2 - 1;
  const Hex hex = aside == 0
                      ? task.hex
                      : play.setup.grid().neighbour(task.hex, turned(play.unit(*task.unit).facing, aside));
  const std::optional<UnitId> victim = play.head(hex);
  --play.change(*task.unit).sticks;
  play.thrown(task, roll, "13.3", [&] {
    return Pool{.name = "The bomb",
                .note = fmt::format("It falls {}{}",
                                    aside == 0  ? "true"
                                    : aside < 0 ? "to the left"
                                                : "to the right",
                                    victim ? "" : ", on nobody")};
  });
  if (victim) blast(play, task.side, Weapon::Bomb, *victim);
}

void explode(Play& play, const Task& task, const Roll& roll) {
  const bool bursts = total(roll) >= crash_need;
  play.thrown(task, roll, "13.3", [&] {
    return Pool{
        .name = "The wreck", .need = crash_need, .note = bursts ? "It explodes" : "It does not explode"};
  });
  if (!bursts) return;
  for (const Hex hex : play.setup.grid().within(task.hex, play.setup.tables.profile(Weapon::Wreck).most))
    if (const std::optional<UnitId> victim = play.head(hex))
      blast(play, enemy(play.side(*victim)), Weapon::Wreck, *victim);
}

bool has_hex(const Position& /*at*/, const Task& task) {
  return task.hex != nowhere;
}

bool bombing(const Position& at, const Task& task) {
  return flying(at, task) && at.unit(*task.unit).sticks > 0 &&
         (task.step == Step::Bomb || task.hex != nowhere);
}

}  // namespace

void activate_aircraft(Play& play, UnitId id) {
  play.change(id).acted = true;
  play.push(play.unit(id).present() ? Step::FlyRoll : Step::Enter, id);
}

void drift(Play& play, UnitId id) {
  fly(play, id, play.unit(id).facing, hexes_of(drift_inches));
}

const Procedure enter_table{
    .due =
        [](const Position& at, const Task& task) {
          return task.unit && at.unit(*task.unit).place == Place::Waiting &&
                 at.kind(*task.unit) == Kind::Aircraft;
        },
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Click where the aircraft comes on. It flies three dice straight in.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          for (const Hex hex : at.setup.edge(at.unit(*task.unit).entry))
            offers.push_back(pick(hex, "Come on here"));
        },
    .act = come_over,
};

const Procedure fly_roll{
    .due = flying,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, flight_dice, "flight"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const Unit& unit = play.unit(*task.unit);
          const int hexes = hexes_of(total(roll));
          play.thrown(task, roll, "13.3",
                      [&] { return Pool{.name = "Flight", .note = counted(hexes, "hex")}; });
          // The hex of the edge is the first.
          if (unit.fresh) return fly(play, *task.unit, unit.facing, hexes - 1);
          play.push({.step = Step::Steer, .side = task.side, .unit = task.unit, .amount = hexes});
        },
};

const Procedure steer{
    .due = flying,
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Click where to fly. It can then bomb that hex or one beside it.";
    },
    .offer = offer_courses,
    .act = take_course,
};

const Procedure bomb_run{
    .due = bombing,
    .prompt =
        [](const Position& at, const Task& task) {
          return fmt::format(
                     "Click a target. The crew spots it on {} or more, and one bomb in three falls true.",
                     at.numbers.spot_need) +
                 fmt::format(" It has {}.", counted(at.unit(*task.unit).sticks, "bomb"));
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back(pass("Keep the bombs"));
          for (const UnitId id : at.heads(enemy(task.side)))
            if (at.distance(at.hex(id), at.hex(*task.unit)) <= at.setup.tables.profile(Weapon::Bomb).most &&
                at.kind(id) != Kind::ArmouredCar)
              offers.push_back(pick(at.hex(id), "Bomb " + at.called(id)));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          if (action.verb == verb::pick)
            play.push({.step = Step::SpotRoll, .side = task.side, .unit = task.unit, .hex = action.hex});
        },
};

const Procedure spot_roll{
    .due = bombing,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "spotting"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const bool spotted = total(roll) >= play.numbers.spot_need;
          play.thrown(task, roll, "13.3", [&] {
            return Pool{.name = "Spotting",
                        .need = play.numbers.spot_need,
                        .note = spotted ? "Bomb away" : "They see nothing"};
          });
          if (spotted) play.push(Step::ScatterRoll, task);
        },
};

const Procedure scatter_roll{
    .due = bombing,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "the bomb's fall", {0, 0, 1, 1, 2, 2}};
        },
    .resolve = scatter,
};

const Procedure crash_roll{
    .due = has_hex,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "the crash"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const bool crashes = total(roll) >= crash_need;
          play.thrown(task, roll, "13.3", [&] {
            return Pool{.name = "The stricken aircraft",
                        .need = crash_need,
                        .note = crashes ? "It crashes" : "It comes down far away"};
          });
          if (crashes) play.push(Step::GlideRoll, task);
        },
};

const Procedure glide_roll{
    .due = has_hex,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, flight_dice, "the crash"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const Path path = course(play, task.hex, task.heading, hexes_of(total(roll)));
          const bool on_table = count(path) > hexes_of(total(roll));
          play.thrown(task, roll, "13.3", [&] {
            return Pool{
                .name = "Its fall",
                .note = on_table ? "It strikes " + play.label(path.back()) : "It strikes beyond the table"};
          });
          if (on_table) play.push({.step = Step::ExplodeRoll, .side = task.side, .hex = path.back()});
        },
};

const Procedure explode_roll{
    .due = has_hex,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "the wreck"};
        },
    .resolve = explode,
};

}  // namespace setpiece::platoon
