// Hands each question to the procedure of the present task.
#include "rules/platoon/rules.hpp"

#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

Task pop(State& state) {
  Task task = std::move(state.tasks.back());
  state.tasks.pop_back();
  return task;
}

}  // namespace

State PlatoonRules::opening(Events& events) const {
  State state;
  Play play(setup_, state, events);
  open_battle(play);
  play.run();
  return state;
}

Pending PlatoonRules::pending(const State& state) const {
  if (state.stage == Stage::Over) return state.ledger.outcome(*setup_.scenario);
  const Task& task = state.tasks.back();
  const Procedure& kind = procedure(task.step);
  return kind.dice != nullptr ? Pending(kind.dice({setup_, state}, task)) : Decide{task.side};
}

void PlatoonRules::act(State& state, const Action& action, Events& events) const {
  Play play(setup_, state, events);
  const Task task = pop(state);
  procedure(task.step).act(play, task, action);
  play.run();
}

void PlatoonRules::resolve(State& state, const Roll& roll, Events& events) const {
  Play play(setup_, state, events);
  const Task task = pop(state);
  procedure(task.step).resolve(play, task, roll);
  play.run();
}

// Rule 2.3.
Seen PlatoonRules::observe(const State& state, Side viewer) {
  Seen seen{viewer, state};
  if (state.stage == Stage::Choosing) seen.known.forces[enemy(viewer)].draft.supports.clear();
  return seen;
}

const Task* PlatoonRules::decision(const Seen& seen) {
  const std::vector<Task>& tasks = seen.known.tasks;
  return !tasks.empty() && tasks.back().side == seen.viewer && procedure(tasks.back().step).act != nullptr
             ? &tasks.back()
             : nullptr;
}

Options PlatoonRules::options(const Seen& seen) const {
  const Task* task = decision(seen);
  return task != nullptr ? offered({setup_, seen.known}, *task) : Options{};
}

Why PlatoonRules::refusal(const Seen& seen, const Action& action) const {
  for (const Choice& choice : options(seen)) {
    if (!takes_hex(choice.gesture) && choice.action == action) return std::nullopt;
    if (!takes_hex(choice.gesture) || action != Action{choice.action.verb, choice.action.unit, action.hex})
      continue;
    const Reach open = reach(seen, action.unit);
    if (const Reach::Stop* stop = open.find(action.hex); stop != nullptr && stop->may_end)
      return std::nullopt;
  }
  return why_not(seen, action.unit, action.hex);
}

Why PlatoonRules::why_not(const Seen& seen, Handle unit, Hex hex) const {
  const Task* task = decision(seen);
  if (task != nullptr && task->step == Step::ChooseSupports)
    return Refusal{"The budget and the list's limits do not allow that.", "2.3"};
  if (task != nullptr && procedure(task->step).why_not != nullptr)
    if (Why why = procedure(task->step).why_not({setup_, seen.known}, *task, unit, hex)) return why;
  return Refusal{prompt(seen)};
}

Reach PlatoonRules::reach(const Seen& seen, Handle unit) const {
  const Task* task = decision(seen);
  if (task == nullptr || procedure(task->step).reach == nullptr) return {};
  return procedure(task->step).reach({setup_, seen.known}, *task, unit);
}

std::optional<CombatSheet> PlatoonRules::preview(const Seen& seen) const {
  const Position at(setup_, seen.known);
  // A shot's odds are wanted while the enemy thinks about answering it.
  const auto task = std::find_if(at.state.tasks.rbegin(), at.state.tasks.rend(),
                                 [](const Task& each) { return each.step != Step::React; });
  if (task == at.state.tasks.rend() || !is_due(at, *task)) return std::nullopt;
  if (task->step >= Step::MishapRoll && task->step <= Step::ArmourRoll) return sheet_of(at, *task);
  if (task->step == Step::AttackRoll || task->step == Step::DefenceRoll)
    return melee_sheet(at, *task->unit, at.hex(*task->unit), task->amount);
  return std::nullopt;
}

std::optional<Recruitment> PlatoonRules::recruitment(const Seen& seen) const {
  const Task* task = decision(seen);
  if (task == nullptr || (task->step != Step::ChooseArmy && task->step != Step::ChooseSupports))
    return std::nullopt;
  return recruitment_of({setup_, seen.known}, *task);
}

std::string PlatoonRules::prompt(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const Pending stop = pending(seen.known);
  if (std::holds_alternative<Outcome>(stop)) return "The battle is over.";
  if (const auto* chance = std::get_if<Chance>(&stop))
    return fmt::format("{} to roll for {}.", at.name(chance->side), chance->purpose);
  const Task* task = decision(seen);
  return task != nullptr ? procedure(task->step).prompt(at, *task)
                         : fmt::format("Waiting for {}.", at.name(enemy(seen.viewer)));
}

}  // namespace setpiece::platoon
