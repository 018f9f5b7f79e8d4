// What the active side may do in each phase.
#include "rules/siege/combat.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"
#include "rules/siege/standstill.hpp"

namespace setpiece::siege {
namespace {

void move(Play& play, UnitId id, Hex hex) {
  const Front front(play, play.side(id));
  const Route route = front.route(id, hex).value();
  Unit& unit = play.change(id);
  unit.spent = front.halts(hex) ? play.allowance(id) : unit.spent + route.cost;
  play.march(id, route.path, "moves to");
}

Barred bar_bombardment(const Position& at, Hex target) {
  if (const Barred bar = bar_fire_target(at, at.state.active, target)) return bar;
  if (std::ranges::any_of(at.setup.armies[at.state.active],
                          [&](UnitId id) { return !bar_bombard(at, id, target); }))
    return std::nullopt;
  if (at.state.shells[at.state.active] == 0)
    return Bar{"There are no shells left, and nobody else can reach that hex.", "5.3"};
  return Bar{"None of your units that has yet to fire can reach that hex.", "5.2"};
}

bool besieging(const Position& at) {
  return at.state.active == at.setup.besieger;
}

// Each of these calls `found` with the phase's actions, the pass apart, until it returns true.

template <class Found>
bool any_digging(const Position& at, const Found& found) {
  const Saps saps(at);
  return std::ranges::any_of(at.setup.armies[at.state.active],
                             [&](UnitId id) {
                               return saps.can_dig(id) && found({verb::dig, handle_of(id)});
                             }) ||
         std::ranges::any_of(at.state.works, [&](const Work& work) {
           return !bar_mine(at, work.hex) && found({verb::mine, Handle::None, work.hex});
         });
}

template <class Found>
bool any_fire(const Position& at, const Found& found) {
  const bool blown = besieging(at) && std::ranges::any_of(ready_mines(at), [&](Hex hex) {
                       return found({verb::blow, Handle::None, hex});
                     });
  return blown || std::ranges::any_of(at.hexes_of(at.setup.armies[enemy(at.state.active)]), [&](Hex hex) {
           return !bar_bombardment(at, hex) && found({verb::target, Handle::None, hex});
         });
}

template <class Found>
bool any_assault(const Position& at, const Found& found) {
  const Front defence(at, enemy(at.state.active));
  const bool assaulted =
      std::ranges::any_of(at.hexes_of(at.setup.armies[enemy(at.state.active)]), [&](Hex hex) {
        return defence.beside_enemy(hex) && !bar_assault_target(at, hex) &&
               found({verb::target, Handle::None, hex});
      });
  return assaulted || (!besieging(at) && std::ranges::any_of(at.state.works, [&](const Work& work) {
           return !able_to_sortie(at, work.hex).empty() && found({verb::sortie, Handle::None, work.hex});
         }));
}

template <class Found>
bool any_action(const Position& at, const Found& found) {
  if (at.state.phase == Phase::Dig) return any_digging(at, found);
  if (at.state.phase == Phase::Bombard) return any_fire(at, found);
  if (at.state.phase != Phase::Move) return any_assault(at, found);
  const Front front(at, at.state.active);
  return std::ranges::any_of(at.setup.armies[at.state.active], [&](UnitId id) {
    return front.can_move(id) && found({verb::move, handle_of(id)});
  });
}

Choice describe(const Position& at, const Action& action) {
  if (action.verb == verb::move) return {action, Gesture::MoveUnit, "Move"};
  if (action.verb == verb::dig) return {action, Gesture::MoveUnit, "Dig"};
  const std::string place = at.setup.place_name(action.hex);
  if (action.verb == verb::mine) return {action, Gesture::Button, "Start a mine under " + place};
  if (action.verb == verb::blow) return {action, Gesture::Button, "Blow the mine under " + place};
  if (action.verb == verb::sortie) return {action, Gesture::PickHex, "Sortie against the trench at " + place};
  return {action, Gesture::PickHex, (at.state.phase == Phase::Bombard ? "Fire on " : "Assault ") + place};
}

Bar why_no_digging(const Position& at, Click click, bool own) {
  if (own)
    return bar_dig(at, *click.unit)
        .value_or(
            Bar{"It is too far from any ground that it could dig. Units march once the digging is ended.",
                "12.1"});
  return {"Click one of your battalions first, then where its sap should end.", "12.1"};
}

Barred why_no_assault(const Position& at, Hex hex) {
  const Work* work = at.work(hex);
  if (!at.campaign() || besieging(at) || work == nullptr || work->strongpoint() ||
      work->side == at.state.active || !at.at(hex).empty())
    return bar_assault_target(at, hex);
  if (has(at.state.struck, hex)) return Bar{"That trench has been attacked once in this impulse.", "12.5"};
  if (!able_to_sortie(at, hex).empty()) return std::nullopt;
  return Bar{"No fresh infantry is near enough for a sortie against that trench.", "12.5"};
}

}  // namespace

Barred bar_assault_target(const Position& at, Hex target) {
  if (at.count_at(target, enemy(at.state.active)) == 0)
    return Bar{"There is no enemy there to assault.", "6.1"};
  if (has(at.state.struck, target)) return Bar{"That hex has been assaulted once in this impulse.", "6.1"};
  Bar bar{"An assault needs infantry next to the target.", "6.1"};
  for (const UnitId id : at.round(at.state.active, target, 1)) {
    if (!at.is(id, Arm::Infantry) || !at.adjacent(id, target)) continue;
    const Barred own = bar_assault(at, id, target);
    if (!own) return std::nullopt;
    bar = *own;
  }
  return bar;
}

Waiting waiting(const Position& at, const Impulse& /*impulse*/) {
  if (at.state.phase == Phase::Over) return at.state.ledger.outcome(*at.setup.scenario);
  return Decide{at.state.active};
}

void offer(const Position& at, const Impulse& /*impulse*/, Options& options) {
  static constexpr std::array passes{"", "End digging", "End bombardment", "End movement", "End assaults"};
  any_action(at, [&](const Action& action) {
    options.push_back(describe(at, action));
    return false;
  });
  options.push_back({{verb::pass}, Gesture::Pass, passes.at(static_cast<std::size_t>(at.state.phase))});
}

bool idle(const Position& at, const Impulse& /*impulse*/) {
  Position still = at;
  const Standstill standstill(still);
  return !any_action(still, [](const Action& /*action*/) { return true; });
}

bool allows(const Position& at, const Impulse& /*impulse*/, const Action& action) {
  if (action == Action{verb::pass}) return true;
  if (action != Action{action.verb, Handle::None, action.hex} || !at.setup.scenario->in_play(action.hex))
    return false;
  if (action.verb == verb::target && at.state.phase == Phase::Bombard)
    return !bar_bombardment(at, action.hex);
  if (action.verb == verb::target && at.state.phase == Phase::Assault)
    return !bar_assault_target(at, action.hex);
  if (action.verb == verb::sortie && at.state.phase == Phase::Assault)
    return !besieging(at) && !able_to_sortie(at, action.hex).empty();
  return any_action(at, [&](const Action& listed) { return listed == action; });
}

void act(Play& play, Impulse& /*impulse*/, const Action& action) {
  if (action.verb == verb::pass) {
    end_phase(play);
  } else if (action.verb == verb::move) {
    move(play, unit_of(action.unit), action.hex);
  } else if (action.verb == verb::dig) {
    dig(play, unit_of(action.unit), action.hex);
  } else if (action.verb == verb::mine) {
    start_mine(play, action.hex);
  } else if (action.verb == verb::blow) {
    blow_mine(play, action.hex);
  } else if (action.verb == verb::sortie) {
    play.push(Sortie{action.hex, able_to_sortie(play, action.hex).front()});
  } else {
    const auto purpose =
        play.state.phase == Phase::Bombard ? Muster::Purpose::Bombard : Muster::Purpose::Assault;
    play.push(muster(play, purpose, play.state.active, action.hex));
  }
}

std::string prompt(const Position& at, const Impulse& /*impulse*/) {
  if (at.state.phase == Phase::Dig)
    return fmt::format(
        "Click a battalion, then where its sap should end. A trench next to a strongpoint is an assault base "
        "from next turn. Mines left: {}.",
        std::max(at.state.numbers.mines - at.state.mines_dug, 0));
  if (at.state.phase == Phase::Bombard)
    return "Click a lit hex to bombard it, or end the bombardment and go on to move.";
  if (at.state.phase == Phase::Move)
    return "Click a unit or a stack, then where it should go. To assault a hex, stop next to it.";
  if (at.campaign() && !besieging(at))
    return "Click a lit hex to assault it, or an empty trench to fill it in; or end your impulse.";
  return "Click a lit hex to assault it, or end your impulse.";
}

Barred why_not(const Position& at, const Impulse& /*impulse*/, Click click) {
  const bool own = click.unit && at.side(*click.unit) == at.state.active;
  if (at.state.phase == Phase::Dig) return why_no_digging(at, click, own);
  if (at.state.phase == Phase::Bombard)
    return own ? Bar{"Pick the target first, then who fires. Units move once the bombardment is ended.",
                     "5.1"}
               : bar_bombardment(at, click.hex);
  if (at.state.phase == Phase::Assault)
    return own ? Bar{"Movement is over. Pick the hex to assault first, then who goes in.", "6.1"}
               : why_no_assault(at, click.hex);
  if (own)
    return bar_move(at, *click.unit)
        .value_or(Bar{"There is no hex within its reach that it can enter.", "4.1"});
  if (at.count_at(click.hex, enemy(at.state.active)) > 0)
    return Bar{"That is the enemy's. Assaults come after movement.", "2.1"};
  return Bar{"Click one of your units first, then where it should go.", "4.1"};
}

}  // namespace setpiece::siege
