#include "rules/siege/audit.hpp"

#include <fmt/core.h>

#include "rules/siege/combat.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"
#include "rules/siege/standstill.hpp"

namespace setpiece::siege {
namespace {

/// Null if all is well.
using Cause = const char*;
using Stage = Assault::Stage;

Cause unit_flaw(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Side side = at.side(id);
  if ((unit.place == Place::Map) != (unit.hex != nowhere))
    return "must have a hex if, and only if, its place is \"map\"";
  if (unit.steps > at.type(id).steps) return "has more steps than its counter";
  if ((unit.place == Place::Lost) != (unit.steps == 0))
    return "must have no steps if, and only if, it is lost";
  if (unit.place == Place::OffMap && !at.is(id, Arm::Guns) && !at.is(id, Arm::Aircraft))
    return "is off the map, where only guns and aircraft can be";
  if (unit.place == Place::Map && at.is(id, Arm::Aircraft)) return "is aircraft, which stay off the map";
  if (unit.place != Place::Map) return unit.hidden() ? "is hidden, but not on the map" : nullptr;
  if (at.count_at(unit.hex, enemy(side)) > 0) return "shares its hex with the enemy";
  if (at.holds(enemy(side), unit.hex)) return "stands in a work that the enemy holds";
  if (!unit.hidden()) return nullptr;
  if (unit.veil > at.state.last_veil || std::ranges::count(at.state.units, unit.veil, &Unit::veil) > 1)
    return "has a veil that is not its own";
  if (std::ranges::any_of(at.setup.armies[enemy(side)],
                          [&](UnitId other) { return at.adjacent(other, unit.hex); }))
    return "is hidden next to the enemy";
  return unit.disorganised ? "is both hidden and disorganised" : nullptr;
}

template <class Test>
bool all_of_side(const Position& at, const Units& units, Side side, const Test& test) {
  return std::ranges::all_of(units, [&](UnitId id) { return at.side(id) == side && test(id); });
}

bool within(const Units& part, const Units& whole) {
  return std::ranges::all_of(part, [&](UnitId id) { return has(whole, id); });
}

bool may_lead(const Position& at, std::optional<UnitId> lead, const Units& units) {
  return !lead || (has(units, *lead) && !at.is(*lead, Arm::Tanks));
}

bool holds(const Position& at, Side side, Hex hex) {
  return hex != nowhere && at.count_at(hex, side) > 0;
}

Cause flaw(const Position& at, const Muster& muster) {
  if (!holds(at, enemy(muster.side), muster.target)) return "has no enemy in its target hex";
  const bool fire = muster.purpose == Muster::Purpose::Bombard;
  const auto able = [&](UnitId id) {
    return !(fire ? bar_bombard(at, id, muster.target) : bar_assault(at, id, muster.target));
  };
  if (!all_of_side(at, muster.party, muster.side, able) ||
      shells_for(at, muster.party) > at.state.shells[muster.side])
    return "has a party that cannot take part";
  if (!fire && !muster.lead && at.any(muster.party, Arm::Infantry)) return "lacks a lead";
  return may_lead(at, muster.lead, muster.party) ? nullptr : "has a lead who is not of its party";
}

Cause flaw(const Position& at, const Volley& volley) {
  if (!holds(at, enemy(volley.side), volley.target)) return "has no enemy in its target hex";
  return all_of_side(at, volley.firers, volley.side,
                     [&](UnitId id) { return at.unit(id).present() && !at.unit(id).hidden(); })
             ? nullptr
             : "has a firer that is absent or hidden";
}

Cause stage_flaw(const Position& at, const Assault& assault) {
  const Side defender = enemy(assault.side);
  const bool held = holds(at, defender, assault.target);
  const bool led = assault.lead.has_value();
  if (assault.stage == Stage::Advance) {
    const bool fits =
        within(assault.party, assault.attackers) && std::ssize(assault.party) <= at.stack_limit(assault.side);
    return !held && fits ? nullptr : "cannot advance with that party";
  }
  if (assault.stage == Stage::Defence) {
    if (!led || !has(at.hexes_of(assault.attackers), assault.aim)) return "lacks a lead or an aim";
    const bool able = all_of_side(at, assault.party, defender,
                                  [&](UnitId id) { return !bar_support(at, id, assault.aim); });
    return able && shells_for(at, assault.party) <= at.state.shells[defender]
               ? nullptr
               : "has supports that cannot fire";
  }
  if (assault.aim != nowhere || !assault.party.empty())
    return "has an aim or a party at a stage that has none";
  if (assault.stage == Stage::Begin && !led) return "lacks a lead";
  return assault.stage == Stage::Press && !(led && held) ? "lacks a lead or a defender" : nullptr;
}

Cause flaw(const Position& at, const Assault& assault) {
  if (assault.target == nowhere || holds(at, assault.side, assault.target)) return "has no target";
  if (!all_of_side(at, assault.attackers, assault.side, [&](UnitId id) {
        return at.adjacent(id, assault.target) && at.unit(id).assaulted && !at.is(id, Arm::Guns);
      }))
    return "has an attacker that cannot take part";
  if (!may_lead(at, assault.lead, assault.attackers) ||
      !may_lead(at, assault.defence_lead, at.at(assault.target)))
    return "has a lead who is not in the fight";
  return stage_flaw(at, assault);
}

Cause flaw(const Position& at, const Hits& hits) {
  const bool struck = all_of_side(at, hits.victims, hits.side, [&](UnitId id) {
    return at.unit(id).place == Place::Map && !at.unit(id).hidden();
  });
  return struck && within(hits.checking, hits.victims) ? nullptr
                                                       : "names a unit that cannot have been struck";
}

Cause flaw(const Position& at, const Critical& /*critical*/) {
  return at.assault() != nullptr && at.assault()->stage == Stage::Reckon
             ? nullptr
             : "does not follow a round of close combat";
}

Cause flaw(const Position& at, const Withdrawal& withdrawal) {
  return at.assault() != nullptr && within(withdrawal.leaving, at.at(at.assault()->target))
             ? nullptr
             : "is not from an assaulted hex";
}

Cause flaw(const Position& at, const Upkeep& upkeep) {
  const bool able = all_of_side(at, upkeep.wavering, at.setup.garrison(), [&](UnitId id) {
    return upkeep.stage == Upkeep::Stage::Desertion && at.unit(id).place == Place::Map &&
           !at.unit(id).hidden() && std::ranges::count(upkeep.wavering, id) == 1;
  });
  return able ? nullptr : "names a unit that cannot desert";
}

Cause flaw(const Position& at, const Airdrop& drop) {
  if (!drop.dropped)
    return possible(at, drop) && drop.landing.empty() ? nullptr : "shares out more than there is";
  const bool landed = all_of_side(at, drop.landing, at.setup.garrison(), [&](UnitId id) {
    return at.unit(id).place == Place::Map && std::ranges::count(drop.landing, id) == 1;
  });
  return landed ? nullptr : "names a unit that has not jumped";
}

Cause flaw(const Position& at, const Sortie& sortie) {
  if (at.state.active == at.setup.besieger || at.state.phase != Phase::Assault)
    return "is a sortie outside the garrison's assault phase";
  return sortie.unit && has(able_to_sortie(at, sortie.target), *sortie.unit)
             ? nullptr
             : "is no sortie that can be made";
}

Cause work_flaw(const Position& at, const Work& work) {
  if (work.hex == nowhere || at.work(work.hex) != &work) return "needs a hex of its own";
  if (work.mine_turns > 0 && !work.mined) return "has turns to dig, but no mine";
  if (work.strongpoint())
    return work.level == 0 && !work.fresh ? nullptr
                                          : "is a strongpoint, which has no level and is never fresh";
  return work.level == 0 || work.mined || work.damage > 0
             ? "is a trench, which has a level, and no mine or damage"
             : nullptr;
}

bool phase_fits(const Position& at) {
  const State& state = at.state;
  const bool upkeep = !state.frames.empty() && std::holds_alternative<Upkeep>(state.frames.front());
  if (upkeep != (state.phase == Phase::Supply)) return false;
  if (state.phase == Phase::Dig && (state.active != at.setup.besieger || !state.frames.empty())) return false;
  return at.campaign() || state.phase >= Phase::Bombard;
}

/// Whether the frame can stand on the one before it.
bool stands(const std::vector<Frame>& frames, std::size_t position) {
  const Frame& frame = frames[position];
  if (std::holds_alternative<Airdrop>(frame)) {
    const auto* upkeep = std::get_if<Upkeep>(&frames.front());
    return position == 1 && upkeep != nullptr && upkeep->stage == Upkeep::Stage::Drop;
  }
  if (position == 0) return true;
  if (std::holds_alternative<Upkeep>(frame) || std::holds_alternative<Sortie>(frame)) return false;
  if (std::holds_alternative<Muster>(frame) || std::holds_alternative<Assault>(frame)) return false;
  const auto* assault = std::get_if<Assault>(&frames.front());
  if (assault == nullptr) return false;
  if (std::holds_alternative<Hits>(frame))
    return (assault->stage == Stage::Clash || assault->stage == Stage::Reckon) &&
           !std::holds_alternative<Volley>(frames[position - 1]) &&
           !std::holds_alternative<Withdrawal>(frames[position - 1]);
  if (std::holds_alternative<Volley>(frame)) return position == 1 && assault->stage == Stage::Clash;
  return position == 1 && assault->stage != Stage::Press && assault->stage != Stage::Clash;
}

}  // namespace

std::optional<Flaw> audit(const Position& at) {
  const State& state = at.state;
  if (state.turn > at.setup.scenario->calendar.turns) return Flaw{"the turn is after the scenario's last"};
  if (!phase_fits(at)) return Flaw{"the phase does not fit what is under way"};
  for (std::size_t i = 0; const Work& work : state.works) {
    if (const Cause cause = work_flaw(at, work)) return Flaw{fmt::format("this work {}", cause), "work", i};
    ++i;
  }
  for (const Work& work : at.setup.opening_works)
    if (work.strongpoint() && !at.has_work(work.hex, WorkKind::Strongpoint))
      return Flaw{fmt::format("the state lacks the strongpoint at {}", at.grid().label(work.hex))};
  Position still = at;
  const Standstill standstill(still);
  for (std::size_t i = 0; i < state.units.size(); ++i)
    if (const Cause cause = unit_flaw(still, static_cast<UnitId>(i)))
      return Flaw{fmt::format("unit \"{}\" {}", at.setup.scenario->units[i].counter, cause), "unit", i};
  for (std::size_t i = 0; i < state.frames.size(); ++i) {
    const bool placed = state.phase != Phase::Over && stands(state.frames, i);
    const Cause cause = placed
                            ? std::visit([&](const auto& frame) { return flaw(at, frame); }, state.frames[i])
                            : "cannot stand here";
    if (cause != nullptr) return Flaw{fmt::format("this frame {}", cause), "frame", i};
  }
  return std::nullopt;
}

}  // namespace setpiece::siege
