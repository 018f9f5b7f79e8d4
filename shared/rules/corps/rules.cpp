// Hands each question to the procedure of the present stop.
#include "rules/corps/rules.hpp"

#include "rules/corps/combat.hpp"
#include "rules/corps/movement.hpp"
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {

State CorpsRules::opening(Events& events) const {
  State state;
  Play play(setup_, state, events);
  open_battle(play);
  return state;
}

Pending CorpsRules::pending(const State& state) const {
  if (state.stop == Stop::Over) return state.ledger.outcome(*setup_.scenario);
  const Procedure& stop = procedure(state.stop);
  return stop.dice != nullptr ? Pending(stop.dice({setup_, state})) : Decide{state.asked};
}

void CorpsRules::act(State& state, const Action& action, Events& events) const {
  Play play(setup_, state, events);
  procedure(state.stop).act(play, action);
}

void CorpsRules::resolve(State& state, const Roll& roll, Events& events) const {
  Play play(setup_, state, events);
  procedure(state.stop).resolve(play, roll);
}

bool CorpsRules::decides(const Seen& seen) {
  return seen.known.stop != Stop::Over && seen.known.asked == seen.viewer &&
         procedure(seen.known.stop).act != nullptr;
}

std::optional<UnitId> CorpsRules::identify(const Seen& seen, Handle handle) {
  const std::vector<Unit>& units = seen.known.units;
  return at_index(handle) < units.size() && units[at_index(handle)].present()
             ? std::optional(static_cast<UnitId>(handle))
             : std::nullopt;
}

Options CorpsRules::options(const Seen& seen) const {
  return decides(seen) ? offered({setup_, seen.known}) : Options{};
}

Why CorpsRules::refusal(const Seen& seen, const Action& action) const {
  if (!decides(seen)) return Refusal{prompt(seen)};
  const Position at(setup_, seen.known);
  const Procedure& stop = procedure(at.state.stop);
  const std::optional<UnitId> id = identify(seen, action.unit);
  const bool own = id && at.side(*id) == seen.viewer && stop.offer_unit != nullptr;
  // The commonest action needs no list of the others.
  if (own && at.state.stop == Stop::Moves && action == Action{verb::move, action.unit, action.hex} &&
      move_route(at, *id, action.hex))
    return std::nullopt;
  Options listed;
  own ? stop.offer_unit(at, *id, listed) : stop.offer(at, listed);
  for (const Choice& choice : listed) {
    if (!takes_hex(choice.gesture) && choice.action == action) return std::nullopt;
    if (takes_hex(choice.gesture) && choice.action.verb == action.verb && !action.facing &&
        action.hex != nowhere)
      return stop.why_not(at, *id, action.hex);
  }
  if (own && at.state.stop == Stop::Moves && action.verb != verb::move && !at.engaged(*id) &&
      !at.retreating(*id))
    return Refusal{"It cannot reform like that. A reform takes half a move.", "4.3"};
  if (own && stop.why_not != nullptr) return stop.why_not(at, *id, nowhere);
  return Refusal{"That cannot be done now. " + prompt(seen)};
}

Why CorpsRules::why_not(const Seen& seen, Handle unit, Hex /*hex*/) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = identify(seen, unit);
  if (!decides(seen) || !id || at.side(*id) != seen.viewer || procedure(at.state.stop).why_not == nullptr)
    return Refusal{prompt(seen)};
  return procedure(at.state.stop).why_not(at, *id, nowhere);
}

Reach CorpsRules::reach(const Seen& seen, Handle unit) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = identify(seen, unit);
  if (!decides(seen) || !id || at.side(*id) != seen.viewer || procedure(at.state.stop).reach == nullptr)
    return {};
  return procedure(at.state.stop).reach(at, *id);
}

std::optional<CombatSheet> CorpsRules::preview(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const State& state = at.state;
  if (state.stop == Stop::MeleeRoll) return melee_sheet(at, state.hex);
  if (!state.unit) return std::nullopt;
  const Doings& doings = at.unit(*state.unit).turn;
  if (doings.aim) return fire_sheet(at, *state.unit, *doings.aim);
  const bool charged = state.stop == Stop::Square || state.stop == Stop::SquareRoll;
  if (!charged && (state.stop != Stop::Charges || doings.charged == nowhere)) return std::nullopt;
  const Hex hex = charged ? at.hex(*state.unit) : doings.charged;
  CombatSheet sheet = melee_sheet(at, hex);
  sheet.note = "Both sides fire first, which may change these odds.";
  if (const UnitId target = at.troops_in(hex).front(); may_form_square(at, target))
    sheet.note = fmt::format("These odds are without a square, which {} forms on {} or less. {}",
                             at.label(target), square_need(at, target), sheet.note);
  return sheet;
}

std::string CorpsRules::prompt(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const Pending stop = pending(seen.known);
  if (std::holds_alternative<Outcome>(stop)) return "The battle is over.";
  if (const auto* chance = std::get_if<Chance>(&stop))
    return fmt::format("{} to roll for {}.", at.name(chance->side), chance->purpose);
  return decides(seen) ? procedure(at.state.stop).prompt(at)
                       : fmt::format("Waiting for {}.", at.name(at.state.asked));
}

}  // namespace setpiece::corps
