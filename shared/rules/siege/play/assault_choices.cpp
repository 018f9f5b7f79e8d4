// What an assault offers, shows and says at each of its stops.
#include "rules/siege/combat.hpp"
#include "rules/siege/play/procedures.hpp"

namespace setpiece::siege {
namespace {

using Stage = Assault::Stage;

void offer_withdrawal(const Position& at, const Assault& assault, Options& options) {
  if (!ways_out(at, at.at(assault.target)).empty())
    options.push_back({{verb::withdraw}, Gesture::Button, "Withdraw"});
}

void offer_defence(const Position& at, const Assault& assault, Options& options) {
  options.push_back({{verb::commit}, Gesture::Confirm, assault.round == 1 ? "Open fire" : "Hold and fire"});
  for (const Hex hex : at.hexes_of(assault.attackers))
    if (hex != assault.aim)
      options.push_back(
          {{verb::target, Handle::None, hex}, Gesture::PickHex, "Aim at " + at.labels(at.at(hex))});
  offer_firers(at, able_to_support(at, enemy(assault.side), assault.aim), assault.party, options);
  offer_leads(at, at.at(assault.target), assault.defence_lead, options);
  if (assault.round > 1) offer_withdrawal(at, assault, options);
}

Units reserves(const Position& at, const Assault& assault) {
  return those(at.setup.armies[assault.side],
               [&](UnitId id) { return base_to_feed(at, assault, id) != nowhere; });
}

void offer_press(const Position& at, const Assault& assault, Options& options) {
  options.push_back({{verb::commit}, Gesture::Confirm, fmt::format("Round {}", assault.round + 1)});
  for (const UnitId id : reserves(at, assault)) {
    const Hex base = base_to_feed(at, assault, id);
    const std::optional<UnitId> relieved =
        at.unit(id).hex == base ? std::nullopt : to_relieve(at, assault, base);
    options.push_back({{verb::feed, handle_of(id)},
                       Gesture::PickUnit,
                       relieved ? "Relieve " + at.label(*relieved) : "Feed it in"});
  }
  offer_leads(at, assault.attackers, assault.lead, options);
  options.push_back({{verb::pass}, Gesture::Pass, "Break off"});
}

void offer_advance(const Position& at, const Assault& assault, Options& options) {
  if (!assault.party.empty()) options.push_back({{verb::commit}, Gesture::Confirm, "Advance"});
  const Units able = able_to_advance(at, assault);
  const bool full = std::ssize(assault.party) >= at.stack_limit(assault.side);
  for (const UnitId id : able) {
    const bool selected = has(assault.party, id);
    if (selected ? able.size() > 1 : !full)
      options.push_back({{verb::toggle, handle_of(id)},
                         Gesture::ToggleUnit,
                         selected ? "Keep it back" : "Send it in",
                         selected});
  }
  options.push_back({{verb::pass}, Gesture::Pass, "Stay"});
}

Bar why_not_feed(const Position& at, const Assault& assault, UnitId id) {
  const Unit& unit = at.unit(id);
  if (has(assault.attackers, id)) return {"It is in the assault already, and stays until that ends.", "6.4"};
  if (!at.is(id, Arm::Infantry) || unit.tired || unit.disorganised || unit.fired || unit.assaulted ||
      unit.dug)
    return {"Only fresh infantry that has not fought in this impulse can be fed in.", "6.5"};
  return {"Reserves are fed in only from in or beside an assault base that the attack comes from.", "6.5"};
}

Bar why_not_advance(const Position& at, const Assault& assault, UnitId id) {
  if (!has(assault.attackers, id)) return {"Only units that took part may advance.", "6.8"};
  if (at.unit(id).disorganised && !at.campaign()) return {"A disorganised unit cannot advance.", "8.2"};
  if (at.factors(id).move == 0) return {"It is dug in, and never moves.", "4.5"};
  if (has(assault.party, id)) return {"It is the only unit that can advance. Confirm, or stay.", "6.8"};
  return {"The hex has no room for another unit: keep one back first.", "4.3"};
}

/// Empty if there is support to be had, or the side has no guns.
std::string why_unsupported(const Position& at, const Assault& assault) {
  const Side side = enemy(assault.side);
  const Units guns = those(at.setup.armies[side], [&](UnitId id) {
    return at.is(id, Arm::Guns) && at.unit(id).present() && at.unit(id).hex != assault.target;
  });
  if (guns.empty() || !able_to_support(at, side, assault.aim).empty()) return {};
  if (at.state.shells[side] == 0) return "There are no shells for the guns. ";
  return std::ranges::any_of(guns, [&](UnitId id) { return at.unit(id).supported; })
             ? "The guns in range have fired for other hexes. "
             : "No gun is in range. ";
}

CombatSheet defence_sheet(const Position& at, const Assault& assault) {
  CombatSheet sheet = fire_proposal(at, enemy(assault.side), defensive_firers(at, assault), assault.aim);
  const CloseCase clash =
      close_case(at, assault.attackers, *assault.lead, assault.target, assault.defence_lead);
  sheet.note = fmt::format("{}Unless this fire tells, they close at {}. {}", why_unsupported(at, assault),
                           ratio_name(at.tables().assess(clash).column), sheet.note);
  return sheet;
}

/// Empty unless the advance would take the last infantry out of a strongpoint.
std::string word_on_leaving(const Position& at, const Assault& assault) {
  for (const Hex hex : at.hexes_of(assault.party)) {
    const Units staying = those(at.at(hex), [&](UnitId id) { return !has(assault.party, id); });
    if (at.has_work(hex, WorkKind::Strongpoint) && !at.any(staying, Arm::Infantry))
      return fmt::format(" As picked, {} is left with no infantry.", at.setup.place_name(hex));
  }
  return {};
}

}  // namespace

void offer(const Position& at, const Assault& assault, Options& options) {
  if (assault.stage == Stage::Defence) {
    offer_defence(at, assault, options);
  } else if (assault.stage == Stage::Press) {
    offer_press(at, assault, options);
  } else if (assault.stage == Stage::Advance) {
    offer_advance(at, assault, options);
  } else {
    options.push_back({{verb::commit}, Gesture::Confirm, "Hold"});
    offer_withdrawal(at, assault, options);
  }
}

std::string prompt(const Position& at, const Assault& assault) {
  const std::string place = at.setup.place_name(assault.target);
  switch (assault.stage) {
    case Stage::Defence:
      return fmt::format("{} is under assault{}. {}", place, assault.round > 1 ? " again" : "",
                         able_to_support(at, enemy(assault.side), assault.aim).empty()
                             ? "Fire on the attackers before they close."
                             : "Pick the supporting fire, then fire on the attackers.");
    case Stage::Press:
      return fmt::format("{} still holds. Go in again, {}or break off.", place,
                         reserves(at, assault).empty() ? "" : "click a reserve to feed it in, ");
    case Stage::Advance:
      return fmt::format("{} is clear. Pick who advances into it.{}", place, word_on_leaving(at, assault));
    default: return fmt::format("The assault on {} is spent. Hold, or withdraw a hex.", place);
  }
}

Barred why_not(const Position& at, const Assault& assault, Click click) {
  const bool attacker = click.unit && at.side(*click.unit) == assault.side;
  const bool defender = click.unit && !attacker;
  if (assault.stage == Stage::Defence) {
    if (defender)
      return bar_support(at, *click.unit, assault.aim)
          .value_or(Bar{"There are not shells enough for another unit of guns.", "5.3"});
    return Bar{click.hex == assault.aim ? "That is the aim already. Confirm to fire."
                                        : "Defensive fire goes at a hex that the assault comes from.",
               "6.3"};
  }
  if (assault.stage == Stage::Press && attacker) return why_not_feed(at, assault, *click.unit);
  if (assault.stage == Stage::Advance && attacker) return why_not_advance(at, assault, *click.unit);
  return Bar{"This assault must be settled first, with the buttons.", "6.4"};
}

std::optional<CombatSheet> preview(const Position& at, const Assault& assault) {
  if (assault.stage == Stage::Defence) return defence_sheet(at, assault);
  if (assault.stage != Stage::Clash && assault.stage != Stage::Press) return std::nullopt;
  CombatSheet sheet = close_sheet(at, assault.attackers, *assault.lead, assault.target, assault.defence_lead);
  const int round = assault.round + (assault.stage == Stage::Press ? 1 : 0);
  if (round > 1) sheet.title += fmt::format(", round {}", round);
  if (assault.stage == Stage::Press) sheet.note = "The defender fires first, which may change these odds.";
  return sheet;
}

}  // namespace setpiece::siege
