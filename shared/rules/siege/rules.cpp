// Hands each question to the frame that is running.
#include "rules/siege/rules.hpp"

#include "rules/siege/movement.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

template <class AnyState, class Visitor>
auto with_frame(AnyState& state, const Visitor& visitor) {
  Impulse impulse;
  return state.frames.empty() ? visitor(impulse) : std::visit(visitor, state.frames.back());
}

Waiting waiting_for(const Position& at) {
  return with_frame(at.state, [&](const auto& frame) { return waiting(at, frame); });
}

Options offered(const Position& at) {
  Options options;
  // Few enough for the allocator's quickest path.
  constexpr std::size_t usual_choices = 8;
  options.reserve(usual_choices);
  with_frame(at.state, [&](const auto& frame) {
    if constexpr (requires { offer(at, frame, options); }) offer(at, frame, options);
  });
  return options;
}

bool party_is_ready(const Position& at) {
  const Muster* muster = at.state.frames.empty() ? nullptr : std::get_if<Muster>(&at.state.frames.back());
  return muster != nullptr && ready(at, *muster);
}

bool is_offered(const Position& at, const Action& action) {
  if (action == Action{verb::commit} && party_is_ready(at)) return true;
  const Options listed = offered(at);
  return std::ranges::find(listed, action, &Choice::action) != listed.end();
}

/// Whether it is the phase's own kind of Gesture::MoveUnit.
bool goes_somewhere(const Position& at, const Action& action) {
  return !action.facing && ((at.state.phase == Phase::Move && action.verb == verb::move) ||
                            (at.state.phase == Phase::Dig && action.verb == verb::dig));
}

Barred bar_going(const Position& at, UnitId id, Hex hex) {
  const bool digging = at.state.phase == Phase::Dig;
  if (const Barred bar = digging ? bar_dig(at, id) : bar_move(at, id)) return bar;
  return digging ? Saps(at).bar_end(id, hex) : Front(at, at.side(id)).bar_destination(id, hex);
}

/// A mine has buttons, not a click on its hex, so why_not does not speak of it.
Barred bar_mining(const Position& at, const Action& action) {
  if (at.state.active != at.setup.besieger) return std::nullopt;
  if (action.verb == verb::mine && at.state.phase == Phase::Dig) return bar_mine(at, action.hex);
  if (action.verb == verb::blow && at.state.phase == Phase::Bombard && !has(ready_mines(at), action.hex))
    return Bar{"No mine is ready there.", "12.4"};
  return std::nullopt;
}

void carry_out(Play& play, const Action& action) {
  with_frame(play.now, [&](auto& frame) {
    if constexpr (requires { act(play, frame, action); }) act(play, frame, action);
  });
}

}  // namespace

State SiegeRules::opening(Events& events) const {
  State state;
  Play play(setup_, state, events);
  open_battle(play);
  run(state, events);
  return state;
}

Pending SiegeRules::pending(const State& state) const {
  return waiting_for({setup_, state}).value();
}

bool SiegeRules::at_rest(const State& state) const {
  return waiting_for({setup_, state}).has_value();
}

void SiegeRules::run(State& state, Events& events) const {
  Play play(setup_, state, events);
  for (;;) {
    if (state.frames.empty() && state.phase != Phase::Over) run_events(play);
    const Waiting stop = waiting_for(play);
    if (!stop) {
      with_frame(state, [&](auto& frame) {
        if constexpr (requires { proceed(play, frame); }) proceed(play, frame);
      });
      continue;
    }
    if (!std::holds_alternative<Decide>(*stop)) return;
    if (state.frames.empty()) {
      if (!idle(play, Impulse{})) return;
      end_phase(play);
      continue;
    }
    if (party_is_ready(play)) return;
    const Options options = offered(play);
    if (options.size() != 1) return;
    carry_out(play, options.front().action);
  }
}

void SiegeRules::act(State& state, const Action& action, Events& events) const {
  Play play(setup_, state, events);
  carry_out(play, action);
  run(state, events);
}

void SiegeRules::resolve(State& state, const Roll& roll, Events& events) const {
  Play play(setup_, state, events);
  const int die = roll.faces.at(0);
  with_frame(state, [&](auto& frame) {
    if constexpr (requires { siege::resolve(play, frame, die); }) siege::resolve(play, frame, die);
  });
  run(state, events);
}

bool SiegeRules::decides(const Seen& seen) const {
  return pending(seen.known) == Pending(Decide{seen.viewer});
}

std::optional<UnitId> SiegeRules::identify(const Seen& seen, Handle handle) const {
  const auto position = static_cast<std::size_t>(handle);
  if (position >= seen.known.units.size()) return std::nullopt;
  if (setup_.types[position].side != seen.viewer && seen.known.units[position].hidden()) return std::nullopt;
  return unit_of(handle);
}

Options SiegeRules::options(const Seen& seen) const {
  return decides(seen) ? offered({setup_, seen.known}) : Options{};
}

std::optional<Refusal> SiegeRules::refusal(const Seen& seen, const Action& action) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = identify(seen, action.unit);
  if (decides(seen) && seen.known.frames.empty()) {
    if (goes_somewhere(at, action) && id && at.side(*id) == seen.viewer) {
      const Barred bar = bar_going(at, *id, action.hex);
      return bar ? std::optional(bar->refusal()) : std::nullopt;
    }
    if (allows(at, Impulse{}, action)) return std::nullopt;
    if (const Barred bar = bar_mining(at, action)) return bar->refusal();
  } else if (decides(seen) && is_offered(at, action)) {
    return std::nullopt;
  }
  if (decides(seen) && action.verb == verb::lead)
    return Refusal{"A lead is one of your units in the fight, and never tanks.", "6.2"};
  std::optional<Refusal> why;
  if (action.unit != Handle::None || action.hex != nowhere) why = why_not(seen, action.unit, action.hex);
  return why.value_or(Refusal{"That cannot be done now. " + prompt(seen)});
}

std::optional<Refusal> SiegeRules::why_not(const Seen& seen, Handle unit, Hex hex) const {
  if (!decides(seen)) return Refusal{prompt(seen)};
  const Position at(setup_, seen.known);
  Click click{identify(seen, unit), hex};
  for (const Unit& each : seen.known.units)
    if (each.hidden() && veiled_handle(each) == unit) click.hex = each.hex;
  if (click.unit) click.hex = at.unit(*click.unit).hex;
  if (!setup_.scenario->in_play(click.hex)) {
    if (!click.unit) return Refusal{"That is outside the battlefield."};
    if (at.side(*click.unit) != seen.viewer) return Refusal{"It is off the map, beyond your reach.", "5.2"};
  }
  const Barred bar = with_frame(seen.known, [&](const auto& frame) -> Barred {
    if constexpr (requires { siege::why_not(at, frame, click); }) return siege::why_not(at, frame, click);
    return std::nullopt;
  });
  return bar ? std::optional(bar->refusal()) : std::nullopt;
}

Reach SiegeRules::reach(const Seen& seen, Handle unit) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = identify(seen, unit);
  if (!id || at.side(*id) != seen.viewer) return {};
  if (seen.known.phase == Phase::Dig && seen.viewer == setup_.besieger)
    return bar_dig(at, *id) ? Reach{} : Saps(at).reach(*id);
  return bar_move(at, *id) ? Reach{} : Front(at, seen.viewer).reach(*id);
}

std::optional<CombatSheet> SiegeRules::preview(const Seen& seen) const {
  // The enemy's party may have hidden units in it until he commits it.
  if (!decides(seen) && !std::holds_alternative<Chance>(pending(seen.known))) return std::nullopt;
  const Position at(setup_, seen.known);
  return with_frame(seen.known, [&](const auto& frame) -> std::optional<CombatSheet> {
    if constexpr (requires { siege::preview(at, frame); }) return siege::preview(at, frame);
    return std::nullopt;
  });
}

std::string SiegeRules::prompt(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const Pending stop = pending(seen.known);
  if (std::holds_alternative<Outcome>(stop)) return "The battle is over.";
  if (const auto* chance = std::get_if<Chance>(&stop)) {
    const auto* hits = std::get_if<Hits>(&seen.known.frames.back());
    if (hits != nullptr)
      return fmt::format("{} rolls to check the morale of {}.", at.name(chance->side),
                         at.label(hits->checking.front()));
    return fmt::format("{} rolls for {}.", at.name(chance->side), chance->purpose);
  }
  if (!decides(seen)) return fmt::format("Waiting for {}.", at.name(enemy(seen.viewer)));
  return with_frame(seen.known, [&](const auto& frame) -> std::string {
    if constexpr (requires { siege::prompt(at, frame); }) return siege::prompt(at, frame);
    return {};
  });
}

}  // namespace setpiece::siege
