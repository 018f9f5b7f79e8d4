#include "rules/platoon/fire.hpp"

namespace setpiece::platoon {
namespace {

Spot spot_of(const Unit& unit) {
  return {unit.hex, unit.roof};
}

void describe_target(const Position& at, Hex from, const Unit& target, Firing& firing) {
  firing.quality = target.quality;
  firing.airborne = at.kind(target) == Kind::Aircraft;
  firing.armoured = at.kind(target) == Kind::ArmouredCar;
  firing.cover = cover_from(at, from, spot_of(target));
  firing.tactical = target.posture == Posture::Tactical;
  firing.target_pinned = target.pinned;
  firing.target_mounted = target.mounted;
  firing.enclosed = at.setup.ground(target.hex).building && !target.roof;
}

/// What one hex brings to any close combat.
Fighters fighters_of(const Position& at, UnitId head, Quality against) {
  const Unit& unit = at.unit(head);
  Fighters fighters{.men = at.strength(head),
                    .better = static_cast<int>(unit.quality) - static_cast<int>(against),
                    .shock = unit.felt_shock(),
                    .pinned = unit.pinned};
  for (const UnitId id : at.leaders_with(head))
    if (at.unit(id).leader.fit()) fighters.initiatives += at.unit(id).leader.initiatives;
  return fighters;
}

int mortals(const Position& at, UnitId head) {
  return at.unit(head).ranks() + count(at.leaders_with(head));
}

}  // namespace

Why cannot_fire(const Position& at, const Unit& firer) {
  if (at.weapon(firer) == Weapon::HandWeapons) return Refusal{"It has nothing to shoot with.", "7.2"};
  if (firer.broken) return Refusal{"It is broken.", "8.3"};
  if (firer.jammed) return Refusal{"Its gun is jammed.", "12.1"};
  if (firer.men == 0 && !firer.leader.fit()) return Refusal{"It has nobody left to shoot.", "7.2"};
  return std::nullopt;
}

Firing firing_of(const Position& at, const Unit& firer, const Unit& target, bool moving) {
  const UnitType& type = at.type(firer);
  Firing firing{.weapon = at.weapon(firer),
                .men = firer.figures() - firer.boys,
                .shock = firer.felt_shock(),
                .hexes = at.distance(firer.hex, target.hex),
                .toothless = firer.quality == Quality::Green && at.force(type.side).traits.toothless != 0,
                .short_of_ammo = firer.short_of_ammo,
                .tequila = firer.tequila,
                .pinned = firer.pinned,
                .moving = moving,
                .mounted = firer.mounted && !type.dorados,
                .suppressed = has(at.force(enemy(type.side)).covered, firer.hex)};
  describe_target(at, firer.hex, target, firing);
  return firing;
}

Firing blast_of(const Position& at, Weapon weapon, const Unit& target) {
  Firing firing{.weapon = weapon};
  describe_target(at, target.hex, target, firing);
  return firing;
}

Shot shot_at(const Position& at, const Unit& firer, const Unit& target, bool moving) {
  if (at.distance(firer.hex, target.hex) > at.setup.tables.profile(at.weapon(firer)).most) return {};
  if (at.kind(target) != Kind::Aircraft && !in_sight(at, spot_of(firer), spot_of(target))) return {};
  return work_out(at.setup.tables, at.numbers, firing_of(at, firer, target, moving));
}

bool must_turn(const Position& at, const Unit& firer, Hex target) {
  return at.has_front(firer) && !firer.fresh && !at.setup.in_arc(firer.hex, firer.facing, target);
}

Units exposed(const Position& at, Side of_enemy_to) {
  const Side side = enemy(of_enemy_to);
  Units all = at.heads(side);
  const Units teams = at.teams(side);
  std::erase_if(all, [&](UnitId id) {
    return at.kind(id) >= Kind::Leader && std::ranges::any_of(teams, [&](UnitId team) {
             return at.distance(at.hex(team), at.hex(id)) == 1;
           });
  });
  for (const UnitId id : at.army(side))
    if (at.unit(id).present() && at.kind(id) == Kind::Aircraft) all.push_back(id);
  return all;
}

Units targets(const Position& at, const Unit& firer, bool moving) {
  if (cannot_fire(at, firer)) return {};
  Units all = exposed(at, at.type(firer).side);
  std::erase_if(all, [&](UnitId id) {
    return shot_at(at, firer, at.unit(id), moving || must_turn(at, firer, at.hex(id))).dice == 0;
  });
  return all;
}

Units sharers(const Position& at, const Unit& firer, UnitId target) {
  Units all{target};
  if (at.kind(target) > Kind::Gun) return all;
  const Cover cover = shot_at(at, firer, at.unit(target)).cover;
  for (const UnitId id : at.teams(at.side(target))) {
    if (at.kind(id) > Kind::Gun || at.distance(at.hex(id), at.hex(target)) != 1) continue;
    const Shot shot = shot_at(at, firer, at.unit(id));
    if (shot.dice > 0 && shot.cover == cover) all.push_back(id);
  }
  return all;
}

Units dynamite_targets(const Position& at, const Unit& thrower) {
  const Profile& stick = at.setup.tables.profile(Weapon::Dynamite);
  Units all = exposed(at, at.type(thrower).side);
  std::erase_if(all, [&](UnitId id) {
    const int hexes = at.distance(thrower.hex, at.hex(id));
    return at.kind(id) == Kind::Aircraft || hexes < stick.least || hexes > stick.most ||
           !in_sight(at, spot_of(thrower), spot_of(at.unit(id)));
  });
  return all;
}

std::vector<Hex> breachable(const Position& at, Hex from) {
  std::vector<Hex> beyond;
  for (const Direction side : directions) {
    const Hex hex = at.setup.grid().neighbour(from, side);
    if (at.setup.scenario->in_play(hex) && at.way(from, side).breachable) beyond.push_back(hex);
  }
  return beyond;
}

Clash clash(const Position& at, UnitId attacker, Hex from, int movement_dice, bool with_working) {
  const Side side = at.side(attacker);
  Clash made{{"Attack", side, 0, melee_need}, {"Defence", enemy(side), 0, melee_need}, mortals(at, attacker)};
  Quality best = Quality::Green;
  bool in_the_open = true;
  for (const UnitId id : at.contacts(side, from)) {
    const Unit& unit = at.unit(id);
    Fighters fighters = fighters_of(at, id, at.unit(attacker).quality);
    fighters.movement_dice = std::exchange(movement_dice, 0);
    // Men on a roof fight for the house below them.
    fighters.cover = unit.mounted ? Cover::Open : cover_from(at, from, {unit.hex});
    const bool in_front = at.setup.in_arc(unit.hex, unit.facing, from);
    fighters.rear = !in_front && (at.has_front(unit) || unit.posture == Posture::Overwatch);
    if (at.kind(id) == Kind::MachineGun && in_front && !cannot_fire(at, unit))
      fighters.facing_gun = at.weapon(unit);
    made.defence.dice += melee_dice(at.numbers, fighters, with_working ? &made.defence.working : nullptr);
    made.defender_men += mortals(at, id);
    best = std::max(best, unit.quality);
    in_the_open = in_the_open && fighters.cover == Cover::Open;
  }
  Fighters fighters = fighters_of(at, attacker, best);
  if (at.unit(attacker).mounted && in_the_open && !at.setup.ground(from).heavy)
    fighters.riders = fighters.men;
  made.attack.dice = melee_dice(at.numbers, fighters, with_working ? &made.attack.working : nullptr);
  return made;
}

}  // namespace setpiece::platoon
