// Rule 11: what a Chain of Command die buys in a side's own phase, and the period's events.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// Peons appear so far from their victim, who is no further than this from a building.
constexpr int peon_distance = 2;

struct PloyWords {
  const char* name;
  const char* help;
  const char* prompt;
};

constexpr std::array<PloyWords, 8> ploy_words{{
    {"End the turn", "Broken teams rout, pins may lift, stances end and held jump-off points are captured.",
     ""},
    {"Move a jump-off point", "It can go as far forward as your leading team.",
     "Pick the jump-off point to move."},
    {"Red Persuasion", "Dynamite for a section that has a leader.",
     "Pick the section that gets the dynamite."},
    {"Tequila", "A section ignores two shock and fires a die fewer, for the rest of the battle.",
     "Pick the section that gets the tequila."},
    {"Ammunition shortage", "An enemy section fires with half its men until it is re-supplied.",
     "Pick the enemy section that runs short."},
    {"Re-supplied", "It ends a section's shortage of ammunition.", "Pick the section to re-supply."},
    {"Peons!", "Six peons appear beside an enemy who is near a building, and may charge.",
     "Click where the peons appear."},
    {"Stubborn mules", "When the enemy next deploys, a 4 or more stops all his deployment for that phase.",
     ""},
}};

bool suits(const Position& at, Side side, Ploy ploy, UnitId id) {
  const Unit& unit = at.unit(id);
  if (at.kind(id) != Kind::Section || !unit.in_battle() || (at.side(id) == side) == (ploy == Ploy::Shortage))
    return false;
  if (ploy == Ploy::RedPersuasion)
    return unit.sticks <= most_sticks - at.numbers.sticks &&
           std::ranges::any_of(at.leaders_with(id), [&](UnitId each) { return at.unit(each).leader.fit(); });
  if (ploy == Ploy::Tequila) return !unit.tequila;
  return ploy == Ploy::Resupply ? unit.short_of_ammo
                                : !unit.short_of_ammo && at.weapon(unit) != Weapon::HandWeapons;
}

std::vector<Hex> peon_hexes(const Position& at, Side side) {
  std::vector<Hex> hexes;
  if (at.force(side).traits.peons == 0 ||
      at.state.units.size() >= at.setup.scenario->units.size() + most_raised)
    return hexes;
  for (const UnitId victim : at.heads(enemy(side))) {
    const std::vector<Hex> around = at.setup.grid().within(at.hex(victim), peon_distance);
    if (std::ranges::none_of(
            around, [&](Hex hex) { return at.setup.passable(hex) && at.setup.ground(hex).building; }))
      continue;
    for (const Hex hex : around)
      if (at.distance(hex, at.hex(victim)) == peon_distance && at.setup.passable(hex) && !at.head(hex) &&
          at.contacts(side, hex).empty() &&
          std::ranges::count(at.setup.scenario->objectives, hex, &Objective::hex) == 0)
        add_once(hexes, hex);
  }
  return hexes;
}

std::vector<Hex> new_places(const Position& at, Side side, Hex point) {
  int foremost = at.setup.depth(side, point);
  for (const UnitId id : at.teams(side)) foremost = std::max(foremost, at.setup.depth(side, at.hex(id)));
  std::vector<Hex> enemies = at.force(enemy(side)).points;
  for (const UnitId id : at.heads(enemy(side))) enemies.push_back(at.hex(id));
  std::vector<Hex> hexes = at.setup.grid().within(point, at.numbers.point_move);
  std::erase_if(hexes, [&](Hex hex) {
    return !at.setup.passable(hex) || has(at.force(side).points, hex) ||
           at.setup.depth(side, hex) > foremost || std::ranges::any_of(enemies, [&](Hex other) {
             return at.distance(hex, other) < at.numbers.patrol_lock;
           });
  });
  return hexes;
}

/// Without a way to decline.
Options uses_of(const Position& at, const Task& task) {
  Options uses;
  const Side side = task.side;
  if (task.ploy == Ploy::EndTurn || task.ploy == Ploy::Mules) {
    if (task.ploy == Ploy::EndTurn || !at.force(enemy(side)).mules)
      uses.push_back({{verb::confirm}, Gesture::Confirm, "Play it"});
  } else if (task.ploy == Ploy::Peons) {
    for (const Hex hex : peon_hexes(at, side)) uses.push_back(pick(hex, "They appear here"));
  } else if (task.ploy != Ploy::MovePoint) {
    for (const UnitId id : at.units_where([&](UnitId each) { return suits(at, side, task.ploy, each); }))
      uses.push_back(pick(id, "Choose this section"));
  } else if (has(at.force(side).points, task.hex)) {
    for (const Hex hex : new_places(at, side, task.hex)) uses.push_back(pick(hex, "Move it here"));
  } else {
    for (const Hex point : at.force(side).points)
      if (!new_places(at, side, point).empty())
        uses.push_back(pick(point, "Move the point at " + at.label(point)));
  }
  return uses;
}

void affect_section(Play& play, Ploy ploy, UnitId id) {
  if (ploy == Ploy::RedPersuasion) return give_dynamite(play, id);
  Unit& unit = play.change(id);
  if (ploy == Ploy::Tequila) unit.tequila = true;
  if (ploy != Ploy::Tequila) unit.short_of_ammo = ploy == Ploy::Shortage;
  play.so(unit.hex, "11.3", [&] { return "It is played on " + play.called(id); });
  if (ploy == Ploy::Tequila) play.push(Step::Steady, id);
}

void play_ploy(Play& play, const Task& task, const Action& action) {
  const Side side = task.side;
  if (action.verb == verb::pass || action.verb == verb::back) return;
  if (task.ploy == Ploy::MovePoint && !has(play.force(side).points, task.hex)) {
    Task next = task;
    next.hex = action.hex;
    return play.push(next);
  }
  if (!task.ticked) pay_die(play, side);
  play.note(action.hex, task.ploy <= Ploy::MovePoint ? "11.2" : "11.3", [&] {
    return fmt::format("{} for {}: {}", task.ticked ? "A random event" : "A Chain of Command die",
                       play.name(side), ploy_words.at(at_index(task.ploy)).name);
  });
  if (task.ploy == Ploy::EndTurn) {
    play.push({Step::EndTurn});
  } else if (task.ploy == Ploy::Mules) {
    play.change(enemy(side)).mules = true;
  } else if (task.ploy == Ploy::MovePoint) {
    *std::ranges::find(play.change(side).points, task.hex) = action.hex;
  } else if (task.ploy == Ploy::Peons) {
    const UnitId id = play.raise(new_unit(play.setup, play.numbers, play.setup.type_of(peon_pattern, side)));
    play.so(action.hex, "11.3",
            [&] { return fmt::format("{} appears at {}", play.called(id), play.label(action.hex)); });
    play.appear(id, action.hex);
    give_orders(play, id, Mode::Charge);
  } else {
    affect_section(play, task.ploy, static_cast<UnitId>(action.unit));
  }
}

}  // namespace

void pay_die(Play& play, Side side) {
  play.change(side).pips -= play.numbers.pips_a_die;
}

const Procedure spend{
    .due = [](const Position& at, const Task& task) { return at.has_die(task.side); },
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Choose what the die buys. Kept, it can interrupt, ambush or spare you a test of force morale.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back(back());
          for (int item = 0; item < std::ssize(ploy_words); ++item)
            if (!uses_of(at, {.side = task.side, .ploy = static_cast<Ploy>(item)}).empty())
              offers.push_back(button({.verb = verb::spend, .item = item}, ploy_words.at(item).name,
                                      ploy_words.at(item).help));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          if (action.verb == verb::spend)
            play.push({.step = Step::Ploy, .side = task.side, .ploy = static_cast<Ploy>(action.item)});
        },
};

const Procedure use_ploy{
    .due = [](const Position& at, const Task& task) { return task.ticked || at.has_die(task.side); },
    .prompt = [](const Position& /*at*/, const Task& task) -> std::string {
      const PloyWords& words = ploy_words.at(at_index(task.ploy));
      if (task.hex != nowhere) return "Click its new place.";
      // One that was chosen has had its explanation.
      return task.ticked ? fmt::format("{} {}", words.prompt, words.help) : words.prompt;
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers = uses_of(at, task);
          if (task.ploy != Ploy::EndTurn && task.ploy != Ploy::Mules)
            offers.push_back(task.ticked ? pass("Do without") : back());
        },
    .act = play_ploy,
};

const Procedure event_roll{
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "a random event"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const auto chosen = static_cast<Ploy>(static_cast<int>(Ploy::RedPersuasion) + total(roll) - 1);
          const Task event{.step = Step::Ploy, .side = task.side, .ticked = true, .ploy = chosen};
          play.thrown(task, roll, "4.2", [&] {
            return Pool{.name = "A random event",
                        .note = fmt::format("{}{}", ploy_words.at(at_index(chosen)).name,
                                            uses_of(play, event).empty() ? " (it cannot be played)" : "")};
          });
          play.push(event);
        },
};

}  // namespace setpiece::platoon
