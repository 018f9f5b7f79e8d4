// Rules 3.1 and 3.2: which counter acts next, and whether it rolls.
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

bool rolls_singly(const Position& at, BaseId id) {
  return at.kind(id) == Kind::Gun && at.traits.guns_roll_singly;
}

bool has_roll(const Position& at, BaseId id) {
  return rolls_singly(at, id) || at.unit(at.unit_of(id)).rolls < at.numbers.rolled_hexes;
}

/// Whether the base could still be activated in this turn.
bool ready(const Position& at, BaseId id) {
  const Base& base = at.base(id);
  const Arm arm = arm_of(base.kind);
  if (base.progress != Progress::Fresh || !base.present() || arm == Arm::General || arm == Arm::Air)
    return false;
  return base.aboard || ((has_roll(at, id) || at.numbers.residual_points > 0) &&
                         !(base.pinned() && at.traits.pin_costs_turn));
}

bool waits(const Position& at, const Bases& bases) {
  return std::ranges::any_of(bases, [&](BaseId id) { return ready(at, id); });
}

/// Those of a counter's bases that an activation would take.
Bases able(const Position& at, const Bases& counter) {
  Bases some = at.among(counter, [&](BaseId id) { return ready(at, id); });
  if (!at.base(counter.front()).aboard && rolls_singly(at, counter.front()) && !some.empty()) some.resize(1);
  return some;
}

std::string activation_label(const Position& at, const Bases& counter) {
  const BaseId first = counter.front();
  if (at.base(first).aboard) return fmt::format("Move the {}", at.traits.transport);
  if (!has_roll(at, first)) return fmt::format("Act with {}", counted(at.numbers.residual_points, "point"));
  constexpr std::array<std::string_view, 3> rerolls{"", "; you may re-roll",
                                                    "; the enemy may force a re-roll"};
  const Allowance allowance = at.sheet.allowance(at, able(at, counter));
  int sum = 0;
  for (const Reason& reason : allowance.modifiers) sum += reason.amount;
  return fmt::format("Roll D6{}{}", sum == 0 ? "" : fmt::format("{}{}", sum < 0 ? "−" : "+", std::abs(sum)),
                     rerolls.at(at_index(allowance.chooser)));
}

void finish_unit(Play& play) {
  for (const BaseId id : play.of(*play.state.acting))
    if (!(play.base(id).pinned() && play.traits.pin_costs_turn)) play.finish(id);
  play.now.acting.reset();
}

void activate(Play& play, const Bases& bases) {
  const BaseId first = bases.front();
  const UnitId unit = play.unit_of(first);
  const Hex hex = play.base(first).hex;
  const bool riding = play.base(first).aboard;
  play.now.acting = unit;
  play.change(unit).general = play.general_of(unit);
  for (const BaseId id : bases) {
    Base& base = play.change(id);
    base.progress = Progress::Acting;
    base.chosen = true;
    base.points = riding ? 1 : play.numbers.residual_points;
    if (base.kind == Kind::Mounted) base.free_moves = play.numbers.gallop;
  }
  if (riding || !has_roll(play, first)) {
    if (!riding)
      play.note(hex, "3.2", [&] {
        return fmt::format("{} in {} got {}", play.label(unit), play.label(hex),
                           counted(play.numbers.residual_points, "residual point"));
      });
    play.push(Activation{Activation::Stage::Settle});
    return;
  }
  ++play.change(unit).rolls;
  play.push(Activation{}, Throw{.purpose = Purpose::Points,
                                .side = play.state.active,
                                .hex = hex,
                                .chooser = play.sheet.allowance(play, bases).chooser,
                                .about = first});
}

}  // namespace

void begin_actions(Play& play) {
  play.push(Command{}, Arrival{timed_arrivals(play)});
}

std::vector<Bases> waiting_counters(const Position& at) {
  std::vector<Bases> counters = at.counters(at.state.active);
  std::erase_if(counters, [&](const Bases& counter) { return !waits(at, counter); });
  return counters;
}

std::vector<Bases> waiting_counters(const Position& at, UnitId unit) {
  std::vector<Bases> counters = at.counters(unit);
  std::erase_if(counters, [&](const Bases& counter) { return !waits(at, counter); });
  return counters;
}

Decider decider(const Position& at, const Command& /*frame*/) {
  return at.state.active;
}

void offer(const Position& at, const Command& /*frame*/, Options& offers) {
  const std::optional<UnitId> acting = at.state.acting;
  for (const Bases& counter : acting ? waiting_counters(at, *acting) : waiting_counters(at))
    offers.push_back(pick_counter(counter, activation_label(at, counter)));
  // A unit with nothing left finishes by itself.
  if (acting && offers.empty()) return;
  const auto other = [&](BaseId id) { return at.unit_of(id) != acting && ready(at, id); };
  // Not the main button, where one click too many on Done would cost the other counters their turn.
  if (acting && std::ranges::any_of(at.setup.armies[at.state.active], other))
    offers.push_back(
        {{verb::confirm}, Gesture::Button, fmt::format("Finish {}: the rest stay idle", at.label(*acting))});
  if (at.traits.pin_costs_turn &&
      std::ranges::any_of(at.counters(at.state.active),
                          [&](const Bases& counter) { return may_fall_back(at, counter); }))
    offers.push_back({{verb::fall_back}, Gesture::Button, "Fall back…"});
  offers.push_back({{verb::pass}, Gesture::Pass, "End the turn"});
}

bool plainly_open(const Position& at, const Command& /*frame*/) {
  return waits(at, at.state.acting ? at.type(*at.state.acting).bases : at.setup.armies[at.state.active]);
}

bool plainly_offers(const Position& at, const Command& frame, const Action& action) {
  if (action == Action{verb::pass}) return !at.state.acting || plainly_open(at, frame);
  const BaseId id = base_of(action.unit);
  if (at_index(id) >= at.state.bases.size() || action != Action{verb::pick, group_handle(id)}) return false;
  return ready(at, id) && at.side(id) == at.state.active &&
         at.state.acting.value_or(at.unit_of(id)) == at.unit_of(id) && at.counter_of(id).front() == id;
}

std::string prompt(const Position& at, const Command& /*frame*/) {
  const std::optional<UnitId> acting = at.state.acting;
  if (!acting)
    return waiting_counters(at).empty() ? "No counter can act. End the turn, or fall back first."
                                        : "Click a counter to start its unit.";
  const int rolls = std::max(at.numbers.rolled_hexes - at.unit(*acting).rolls, 0);
  if (at.type(*acting).arm != Arm::Troops)
    return fmt::format("Click the next counter of {}.", at.label(*acting));
  return fmt::format("Click the next counter of {}: {} left.", at.label(*acting), counted(rolls, "roll"));
}

void act(Play& play, Command frame, const Action& action) {
  if (action.verb == verb::pass) {
    play.now.acting.reset();
    return;
  }
  if (action.verb == verb::confirm) return proceed(play, frame);
  play.push(frame);
  if (action.verb == verb::fall_back) play.push(Withdrawal{});
  if (action.verb == verb::pick) activate(play, able(play, play.counter_of(base_of(action.unit))));
}

void proceed(Play& play, Command frame) {
  if (play.state.acting) finish_unit(play);
  run_events(play);
  play.push(frame);
}

Why why_not(const Position& at, const Command& /*frame*/, const Click& click) {
  if (!click.base || at.side(*click.base) != at.state.active)
    return Refusal{"Click one of your own counters first, to give it action points.", "3.1"};
  const BaseId id = *click.base;
  const Base& base = at.base(id);
  if (base.kind == Kind::General)
    return Refusal{"The general moves in his own step, before the units.", "10.1"};
  if (base.pinned() && at.traits.pin_costs_turn)
    return Refusal{"They are pinned: this turn they can only fall back.", "7.2"};
  if (base.progress == Progress::Done) return Refusal{"They have finished for this turn.", "3.1"};
  if (at.state.acting && at.state.acting != at.unit_of(id))
    return Refusal{fmt::format("One unit at a time: finish {} first.", at.label(*at.state.acting)), "3.1"};
  return Refusal{fmt::format("Only {} hexes of a unit act in a turn.", at.numbers.rolled_hexes), "3.2"};
}

}  // namespace setpiece::action_points
