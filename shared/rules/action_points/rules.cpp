// Hands each question to the frame that is running.
#include "rules/action_points/rules.hpp"

#include "engine/adapter.hpp"
#include "rules/action_points/movement.hpp"
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

template <class F>
concept Asks = requires(const Position& at, const F& frame) { decider(at, frame); };

Decider who_decides(const Position& at) {
  return std::visit(
      [&]<class F>(const F& frame) -> Decider {
        if constexpr (Asks<F>) return decider(at, frame);
        return std::nullopt;
      },
      at.state.frames.back());
}

Options offered(const Position& at) {
  Options options;
  std::visit(
      [&]<class F>(const F& frame) {
        if constexpr (Asks<F>) offer(at, frame, options);
      },
      at.state.frames.back());
  return options;
}

bool surely_open(const Position& at) {
  return std::visit(
      [&](const auto& frame) {
        if constexpr (requires { plainly_open(at, frame); }) return plainly_open(at, frame);
        return false;
      },
      at.state.frames.back());
}

bool is_offered(const Position& at, const Action& action) {
  const bool plain = std::visit(
      [&](const auto& frame) {
        if constexpr (requires { plainly_offers(at, frame, action); })
          return plainly_offers(at, frame, action);
        return false;
      },
      at.state.frames.back());
  if (plain) return true;
  const Options listed = offered(at);
  return std::ranges::find(listed, action, &Choice::action) != listed.end();
}

const Throw* waiting_dice(const State& state) {
  const auto* dice = std::get_if<Throw>(&state.frames.back());
  return dice != nullptr && dice->stage != Throw::Stage::Choose && dice->dice > 0 ? dice : nullptr;
}

Frame pop(State& state) {
  Frame top = std::move(state.frames.back());
  state.frames.pop_back();
  return top;
}

void carry_out(Play& play, const Action& action) {
  std::visit(
      [&]<class F>(F frame) {
        if constexpr (Asks<F>) act(play, std::move(frame), action);
      },
      pop(play.now));
}

/// Where the party or the general can go, if this is the handle that a move is offered for.
Reach reach_now(const Position& at, Handle unit) {
  const Frame& frame = at.state.frames.back();
  if (const auto* move = std::get_if<GeneralMove>(&frame);
      move != nullptr && unit == group_handle(move->general))
    return general_reach(at, move->general, move->hexes);
  const Bases party = at.party();
  if (std::holds_alternative<Activation>(frame) && !party.empty() && unit == group_handle(party.front()))
    return reach_of(at, movers(at));
  return {};
}

}  // namespace

State ActionPointRules::opening(Events& events) const {
  State state;
  Play play(setup_, state, events);
  open_battle(play);
  run(state, events);
  return state;
}

Pending ActionPointRules::pending(const State& state) const {
  if (state.over) return state.ledger.outcome(*setup_.scenario);
  if (const Throw* dice = waiting_dice(state)) return chance_of(*dice);
  return Decide{who_decides({setup_, state}).value()};
}

void ActionPointRules::run(State& state, Events& events) const {
  Play play(setup_, state, events);
  while (!state.over) {
    if (state.frames.empty()) {
      next_step(play);
      continue;
    }
    if (waiting_dice(state) != nullptr) break;
    const bool asks = who_decides(play).has_value();
    if (asks && surely_open(play)) break;
    const Options options = asks ? offered(play) : Options{};
    if (options.size() > 1) break;
    if (options.empty())
      std::visit([&](auto frame) { proceed(play, std::move(frame)); }, pop(state));
    else
      carry_out(play, options.front().action);
  }
  // Equal positions must be equal values.
  state.score = 0;
}

void ActionPointRules::act(State& state, const Action& action, Events& events) const {
  Play play(setup_, state, events);
  carry_out(play, action);
  run(state, events);
}

void ActionPointRules::resolve(State& state, const Roll& roll, Events& events) const {
  Play play(setup_, state, events);
  action_points::resolve(play, std::get<Throw>(pop(state)), roll);
  run(state, events);
}

bool ActionPointRules::decides(const Seen& seen) const {
  return pending(seen.known) == Pending(Decide{seen.viewer});
}

std::optional<BaseId> ActionPointRules::identify(const State& state, Handle handle) {
  const int number = static_cast<int>(handle);
  if (number < first_part || number >= first_group + max_bases) return std::nullopt;
  const BaseId id = base_of(handle);
  return at_index(id) < state.bases.size() && state.bases[at_index(id)].present() ? std::optional(id)
                                                                                  : std::nullopt;
}

Options ActionPointRules::options(const Seen& seen) const {
  return decides(seen) ? offered({setup_, seen.known}) : Options{};
}

std::optional<Refusal> ActionPointRules::refusal(const Seen& seen, const Action& action) const {
  if (!decides(seen)) return Refusal{prompt(seen)};
  if (action.verb == verb::move) {
    const Reach reach = reach_now({setup_, seen.known}, action.unit);
    if (const Reach::Stop* stop = reach.find(action.hex); stop != nullptr && stop->may_end && !action.facing)
      return std::nullopt;
    if (!reach.stops.empty()) return why_not(seen, Handle::None, action.hex);
  } else if (is_offered({setup_, seen.known}, action)) {
    return std::nullopt;
  }
  return Refusal{"That cannot be done now. " + prompt(seen)};
}

std::optional<Refusal> ActionPointRules::why_not(const Seen& seen, Handle unit, Hex hex) const {
  if (!decides(seen)) return Refusal{prompt(seen)};
  const Position at(setup_, seen.known);
  Click click{identify(seen.known, unit), hex};
  if (click.base) click.hex = at.base(*click.base).hex;
  if (!setup_.scenario->in_play(click.hex)) return Refusal{"That is outside the battlefield."};
  const Why why = std::visit(
      [&](const auto& frame) -> Why {
        if constexpr (requires { action_points::why_not(at, frame, click); })
          return action_points::why_not(at, frame, click);
        return std::nullopt;
      },
      seen.known.frames.back());
  return why.value_or(Refusal{prompt(seen)});
}

Reach ActionPointRules::reach(const Seen& seen, Handle unit) const {
  return decides(seen) ? reach_now({setup_, seen.known}, unit) : Reach{};
}

std::optional<Attack> attack_in_hand(const Position& at) {
  const std::vector<Frame>& frames = at.state.frames;
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    if (const auto* shooting = std::get_if<Shooting>(&*frame)) return shooting->shot;
    if (const auto* assault = std::get_if<Assault>(&*frame))
      return assault->stage < Assault::Stage::FallBack ? std::optional<Attack>(assault->melee) : std::nullopt;
    if (frame != frames.rbegin()) continue;
    if (const auto* aim = std::get_if<Aim>(&*frame))
      return attacks_on(at, at.party(), aim->hex).at(aim->attack);
    if (const auto* provoked = std::get_if<Provoked>(&*frame)) return provoked_shots(at, *provoked).at(0);
  }
  return std::nullopt;
}

std::optional<CombatSheet> ActionPointRules::preview(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const std::optional<Attack> attack = attack_in_hand(at);
  if (!attack) return std::nullopt;
  CombatSheet sheet = std::visit([&](const auto& each) { return sheet_of(at, each); }, *attack);
  if (std::holds_alternative<Melee>(*attack) && std::holds_alternative<Aim>(seen.known.frames.back()))
    sheet.note = "The target's opportunity fire comes first, and may change these odds.";
  return sheet;
}

std::string ActionPointRules::prompt(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const Pending stop = pending(seen.known);
  if (std::holds_alternative<Outcome>(stop)) return "The battle is over.";
  if (const auto* chance = std::get_if<Chance>(&stop))
    return fmt::format("{} to roll {}: {}.", at.name(chance->side), counted(chance->dice, "die"),
                       chance->purpose);
  if (!decides(seen)) return fmt::format("Waiting for {}.", at.name(enemy(seen.viewer)));
  return std::visit(
      [&]<class F>(const F& frame) -> std::string {
        if constexpr (Asks<F>) return action_points::prompt(at, frame);
        return {};
      },
      seen.known.frames.back());
}

RuleSet on_common_core(const Sheet& sheet, RuleSet own) {
  own.id = sheet.schema().rules;
  own.schema = sheet.schema();
  own.verbs = {verb_names.begin(), verb_names.end()};
  own.face = [&sheet](const Counter& counter, int steps) {
    const Muster muster = sheet.muster(counter, std::max(steps, 1));
    std::vector<Showing> bases;
    bases.reserve(muster.kinds.size());
    for (const Kind kind : muster.kinds) bases.push_back({kind, muster.leader && bases.empty()});
    return face_of(counter, bases);
  };
  own.check = [&sheet](const Scenario& scenario, Faults& faults) { check_scenario(sheet, scenario, faults); };
  own.start = [&sheet](std::shared_ptr<const Scenario> scenario, Events& events) {
    const auto bound = std::make_shared<const ActionPointRules>(sheet, std::move(scenario));
    return make_game(bound, bound->opening(events));
  };
  return own;
}

}  // namespace setpiece::action_points
