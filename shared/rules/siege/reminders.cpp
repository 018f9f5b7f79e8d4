// What a player would probably regret leaving undone. Each is rare enough in careful play to be read.
#include "rules/siege/combat.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/rules.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

using Reminders = std::vector<Reminder>;

void about_digging(const Position& at, Reminders& all) {
  const Units& army = at.setup.armies[at.state.active];
  if (std::ranges::any_of(army, [&](UnitId id) { return at.unit(id).dug; })) return;
  const Saps saps(at);
  const auto digger = std::ranges::find_if(army, [&](UnitId id) { return saps.can_dig(id); });
  if (digger != army.end() && at.state.turn < at.setup.scenario->calendar.turns)
    all.push_back({"Nobody has dug in this turn.", at.unit(*digger).hex});
}

void about_aircraft(const Position& at, Reminders& all) {
  const Side side = at.state.active;
  const Units& army = at.setup.armies[side];
  // Once there has been an assault, there will be another day to fly in.
  if (at.state.fought && at.state.round < at.state.numbers.impulses) return;
  for (const Hex hex : at.hexes_of(at.setup.armies[enemy(side)])) {
    if (bar_fire_target(at, side, hex) || std::ranges::none_of(army, [&](UnitId id) {
          return at.is(id, Arm::Aircraft) && !bar_bombard(at, id, hex);
        }))
      continue;
    all.push_back(
        {"Aircraft have a target, and have not flown in this turn. They cost no shells, and can be handed to "
         "the computer."});
    return;
  }
}

void about_posts(const Position& at, Reminders& all) {
  const Side side = at.state.active;
  for (const Work& work : at.state.works) {
    if (!work.strongpoint() || work.side != side || at.any(at.at(work.hex), Arm::Infantry)) continue;
    if (at.beside(enemy(side), work.hex) || (side != at.setup.besieger && sapped_up_to(at, work.hex)))
      all.push_back(
          {fmt::format("{} has no infantry, and the enemy is at its wire.", at.setup.place_name(work.hex)),
           work.hex});
  }
}

void about_open_ground(const Position& at, Reminders& all) {
  const Side side = at.state.active;
  for (const Hex hex : at.hexes_of(at.setup.armies[side]))
    if (at.work(hex) == nullptr && at.setup.ground(hex).fire_shift > 0 && !at.beside(enemy(side), hex) &&
        std::ranges::any_of(at.at(hex), [&](UnitId id) { return !bar_move(at, id); }))
      all.push_back(
          {fmt::format("{} will be left in the open, under the enemy's guns.", at.labels(at.at(hex))), hex});
}

void about_assaults(const Position& at, Reminders& all) {
  const Side side = at.state.active;
  for (const Hex hex : at.hexes_of(at.setup.armies[enemy(side)])) {
    if (bar_assault_target(at, hex)) continue;
    if (std::ranges::any_of(able_to_assault(at, side, hex),
                            [&](UnitId id) { return at.unit(id).spent > 0; }) &&
        at.has_work(hex, WorkKind::Strongpoint))
      all.push_back(
          {fmt::format("Units have moved up to {}, but have not assaulted it.", at.setup.place_name(hex)),
           hex});
  }
}

}  // namespace

Reminders SiegeRules::reminders(const Seen& seen) const {
  const Position at(setup_, seen.known);
  Reminders all;
  if (!at.campaign() || !decides(seen) || !seen.known.frames.empty()) return all;
  if (seen.viewer != setup_.besieger && seen.known.phase >= Phase::Move && at.camp_is_falling())
    all.push_back(
        {"The camp will fall when this day ends, unless ground is taken back.", setup_.main_source});
  if (seen.known.phase == Phase::Dig) about_digging(at, all);
  if (seen.known.phase == Phase::Bombard) about_aircraft(at, all);
  if (seen.known.phase == Phase::Move) {
    about_posts(at, all);
    about_open_ground(at, all);
  }
  if (seen.known.phase == Phase::Assault && seen.viewer == setup_.besieger) about_assaults(at, all);
  return all;
}

}  // namespace setpiece::siege
