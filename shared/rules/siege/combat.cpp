#include "rules/siege/combat.hpp"

#include <fmt/format.h>

#include <tuple>

#include "rules/siege/movement.hpp"

namespace setpiece::siege {
namespace {

// Rule 13.4.
Barred bar_flight(const Position& at, UnitId id) {
  if (at.night()) return Bar{"Aircraft strike only by day.", "13.4"};
  if (at.state.weather == Weather::Rain) return Bar{"The rain has grounded it.", "13.4"};
  if (at.unit(id).exerted) return Bar{"It has flown once in this turn.", "13.4"};
  return std::nullopt;
}

/// Flak that is still hidden holds its fire.
bool under_flak(const Position& at, Side flyer, Hex target) {
  return std::ranges::any_of(at.setup.armies[enemy(flyer)], [&](UnitId id) {
    return !at.unit(id).hidden() && flak_over(at, id, target) > 0;
  });
}

Barred bar_shot(const Position& at, UnitId id, Hex target) {
  const Unit& unit = at.unit(id);
  if (!unit.present()) return Bar{"It is not in the battle.", ""};
  if (at.factors(id).fire == 0) return Bar{"It has no fire strength.", "5.1"};
  if (unit.place == Place::Map && at.grid().distance(unit.hex, target) > at.factors(id).range)
    return Bar{"The target is out of its range.", "5.2"};
  if (at.is(id, Arm::Aircraft)) return bar_flight(at, id);
  if (at.is(id, Arm::Guns))
    return at.state.shells[at.side(id)] > 0 ? Barred{} : Bar{"There are no shells left.", "5.3"};
  if (!at.sees(id, target)) return Bar{"It cannot see the target.", "5.2"};
  return std::nullopt;
}

bool any_tired(const Position& at, const Units& units) {
  return std::ranges::any_of(units, [&](UnitId id) { return at.unit(id).tired; });
}

bool any_on_hill(const Position& at, const Units& units, Hex target) {
  return std::ranges::any_of(units, [&](UnitId id) { return at.setup.same_hill(at.unit(id).hex, target); });
}

int worst_depletion(const Position& at, const Units& units) {
  int worst = 0;
  for (const UnitId id : units) worst = std::max(worst, at.depletion(id));
  return worst;
}

int close_strength(const Position& at, const Units& units) {
  int strength = 0;
  for (const UnitId id : units) strength += at.close_strength(id);
  return strength;
}

/// Says what the general meanings of the codes come to for this target.
void particularise(const Position& at, Side side, Hex target, CombatSheet& sheet) {
  const Units targets = at.at(target);
  const bool known = std::ranges::none_of(targets, [&](UnitId id) { return at.unit(id).hidden(); });
  for (ResultOdds& odds : sheet.odds) {
    const Result result = Result::parse(Combat::Fire, odds.code);
    if (result.star && side == at.setup.besieger && (!known || at.any(targets, Arm::Tanks)))
      odds.meaning += known ? "; a tank is hit" : "; any tank is hit";
  }
  if (at.has_work(target, WorkKind::AssaultBase) && targets.size() > 1)
    sheet.note = "In an assault base, a D disorganises the whole stack. ";
  if (!known) return;
  if (at.steps_of(targets) == 1)
    sheet.note += "The last step in the hex is safe from fire.";
  else if (under_fire(at, target).size() == 1)
    sheet.note += "A lone unit loses one step at most.";
}

}  // namespace

int flak_over(const Position& at, UnitId id, Hex hex) {
  const Unit& unit = at.unit(id);
  const bool reaches =
      unit.place == Place::OffMap ||
      (unit.place == Place::Map && at.grid().distance(unit.hex, hex) <= at.factors(id).range);
  return reaches && !unit.disorganised && !unit.tired ? at.factors(id).flak : 0;
}

Barred bar_fire_target(const Position& at, Side side, Hex target) {
  const Units& enemies = at.round(enemy(side), target, 0);
  const auto there = [&](UnitId id) { return at.unit(id).hex == target; };
  if (std::ranges::none_of(enemies, there)) return Bar{"There is no enemy there to fire at.", "5.2"};
  if (has(at.state.struck, target)) return Bar{"That hex has been bombarded once in this impulse.", "5.1"};
  // Every gun has the range of every strongpoint.
  if (at.has_work(target, WorkKind::Strongpoint)) return std::nullopt;
  if (at.conceals(target) &&
      std::ranges::none_of(enemies, [&](UnitId id) { return there(id) && !at.unit(id).hidden(); }))
    return Bar{"Hidden units under cover give nothing to aim at.", "5.2"};
  if (!at.seen_by(side, target)) return Bar{"None of your units can see that hex to direct the fire.", "5.2"};
  return std::nullopt;
}

Barred bar_bombard(const Position& at, UnitId id, Hex target) {
  if (at.unit(id).fired) return Bar{"It has fired once in this impulse.", "5.1"};
  if (at.campaign() && at.is(id, Arm::Infantry) && (at.night() || at.work(target) != nullptr))
    return Bar{"In a campaign, infantry bombards only by day, and only troops who are in no work.", "13.2"};
  return bar_shot(at, id, target);
}

Barred bar_support(const Position& at, UnitId id, Hex aim) {
  if (at.unit(id).hex == at.assault()->target) return Bar{"The defenders always fire.", "6.3"};
  if (at.is(id, Arm::Infantry) || at.is(id, Arm::Aircraft))
    return Bar{"Only guns and tanks can fire in support of another hex.", "6.3"};
  if (at.unit(id).supported) return Bar{"It has fired for another hex in this impulse.", "6.3"};
  return bar_shot(at, id, aim);
}

Units able_to_support(const Position& at, Side side, Hex aim) {
  return those(at.setup.armies[side], [&](UnitId id) { return !bar_support(at, id, aim); });
}

int shells_for(const Position& at, const Units& firers) {
  // Guns that are assaulted fire over open sights with what they have to hand.
  const Assault* assault = at.assault();
  return static_cast<int>(std::ranges::count_if(firers, [&](UnitId id) {
    return at.is(id, Arm::Guns) && (assault == nullptr || at.unit(id).hex != assault->target);
  }));
}

void strongest_first(const Position& at, Units& firers) {
  const auto strength = [&](UnitId id) { return at.fire_strength(id); };
  if (!std::ranges::is_sorted(firers, std::greater{}, strength))
    std::ranges::stable_sort(firers, std::greater{}, strength);
}

Units fill_up(const Position& at, Side side, Units able, int strength, int wanted) {
  strongest_first(at, able);
  Units party;
  party.reserve(std::min(able.size(), usual_party));
  int shells = at.state.shells[side];
  for (const UnitId id : able) {
    if (strength >= wanted) break;
    if (at.is(id, Arm::Guns) && shells-- <= 0) continue;
    strength += at.fire_strength(id);
    toggle(party, id);
  }
  return party;
}

int fire_strength(const Position& at, const Units& firers) {
  int strength = 0;
  for (const UnitId id : firers) strength += at.fire_strength(id);
  return strength;
}

FireCase fire_case(const Position& at, const Units& firers, Hex target) {
  const Assault* assault = at.assault();
  return {.strength = fire_strength(at, firers),
          .cover = at.cover(target),
          // Rule 6.5.
          .storming = assault != nullptr && at.cover(assault->target).strongpoint && !at.jump_off(target),
          .same_hill = any_on_hill(at, firers, target),
          .tired = any_tired(at, firers),
          .depleted = worst_depletion(at, firers),
          .flak = at.any(firers, Arm::Aircraft) && under_flak(at, at.side(firers.front()), target)};
}

CombatSheet fire_sheet(const Position& at, Side side, const Units& firers, Hex target) {
  CombatSheet sheet = at.tables().sheet(fire_case(at, firers, target));
  const Assault* assault = at.assault();
  sheet.title = assault != nullptr
                    ? fmt::format("Defensive fire from {}", at.setup.place_name(assault->target))
                    : fmt::format("Fire on {}", at.setup.place_name(target));
  sheet.side = side;
  particularise(at, side, target, sheet);
  return sheet;
}

CombatSheet fire_proposal(const Position& at, Side side, const Units& firers, Hex target) {
  CombatSheet sheet = fire_sheet(at, side, firers, target);
  if (const int shells = shells_for(at, firers); shells > 0)
    sheet.note = fmt::format("Shells: {} of your {}. {}", shells, at.state.shells[side], sheet.note);
  if (at.any(firers, Arm::Aircraft) && at.state.weather == Weather::Overcast)
    sheet.note.insert(0, "Cloud halves the aircraft's strength. ");
  return sheet;
}

Barred bar_assault(const Position& at, UnitId id, Hex target) {
  const Unit& unit = at.unit(id);
  if (at.is(id, Arm::Guns)) return Bar{"Guns do not assault.", "6.1"};
  if (!at.adjacent(id, target)) return Bar{"It is not next to the target.", "6.1"};
  if (unit.fired) return Bar{"It has fired in this impulse, so it cannot assault.", "5.1"};
  if (unit.dug) return Bar{"It has been digging, and cannot assault before the second night.", "12.1"};
  if (unit.assaulted) return Bar{"It has assaulted once in this impulse.", "6.1"};
  if (!can_enter(at, id, target)) return Bar{"It cannot enter that ground from where it stands.", "4.2"};
  return std::nullopt;
}

Units able_to_assault(const Position& at, Side side, Hex target) {
  return those(at.round(side, target, 1), [&](UnitId id) { return !bar_assault(at, id, target); });
}

std::optional<UnitId> natural_lead(const Position& at, const Units& units) {
  const auto steadiness = [&](UnitId id) {
    return std::tuple(at.morale(id), at.unit(id).steps, at.is(id, Arm::Infantry), !at.unit(id).disorganised);
  };
  std::optional<UnitId> lead;
  for (const UnitId id : units)
    if (!at.is(id, Arm::Tanks) && (!lead || steadiness(*lead) < steadiness(id))) lead = id;
  return lead;
}

CloseCase close_case(const Position& at, const Units& attackers, UnitId lead, Hex target,
                     std::optional<UnitId> defence_lead) {
  const Units defenders = at.at(target);
  if (!defence_lead) defence_lead = natural_lead(at, defenders);
  const auto crosses_river = [&](UnitId id) {
    const Hex from = at.unit(id).hex;
    return at.setup.passage(from, *at.grid().direction(from, target), Arm::Infantry).river;
  };
  CloseCase made{.attack = close_strength(at, attackers),
                 .defend = std::max(close_strength(at, defenders), 1),
                 .cover = at.cover(target),
                 .same_hill = any_on_hill(at, attackers, target),
                 .across_river = std::ranges::all_of(attackers, crosses_river),
                 .tired = any_tired(at, attackers),
                 .depleted = worst_depletion(at, attackers),
                 .concentric = std::ranges::any_of(
                     attackers, [&](UnitId id) { return at.unit(id).hex != at.unit(lead).hex; }),
                 .attacker_morale = at.morale(lead),
                 .defender_morale = defence_lead ? at.morale(*defence_lead) : 0,
                 .tanks = at.any(attackers, Arm::Tanks)};
  // The search for a supply line is dear, and can add nothing to a concentric attack.
  made.surrounded =
      made.cover.strongpoint && !made.concentric && Front(at, enemy(at.side(lead))).surrounded(target);
  if (at.side(lead) != at.setup.besieger) return made;
  made.besieger_losses = at.state.besieger_losses;
  made.wire = at.campaign() &&
              std::ranges::none_of(attackers, [&](UnitId id) { return at.work(at.unit(id).hex) != nullptr; });
  return made;
}

CombatSheet close_sheet(const Position& at, const Units& attackers, UnitId lead, Hex target,
                        std::optional<UnitId> defence_lead) {
  CombatSheet sheet = at.tables().sheet(close_case(at, attackers, lead, target, defence_lead));
  sheet.title = fmt::format("Assault on {}", at.setup.place_name(target));
  sheet.side = at.side(lead);
  return sheet;
}

bool is_bystander(const Position& at, UnitId id) {
  const Assault* assault = at.assault();
  return assault != nullptr && at.side(id) == assault->side && !has(assault->attackers, id);
}

Units under_fire(const Position& at, Hex target) {
  Units struck = at.at(target);
  std::erase_if(struck, [&](UnitId id) { return is_bystander(at, id); });
  return struck;
}

bool interchangeable(const Position& at, UnitId a, UnitId b) {
  const auto traits = [&at](UnitId id) {
    const Unit& unit = at.unit(id);
    const UnitType& type = at.type(id);
    return std::tie(unit.hex, unit.steps, unit.commanders_lost, unit.disorganised, unit.tired, unit.hunger,
                    unit.raw, type.arm, type.steps, type.full, type.reduced);
  };
  return traits(a) == traits(b);
}

}  // namespace setpiece::siege
