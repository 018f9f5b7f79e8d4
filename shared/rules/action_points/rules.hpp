// The action-point games as the engine's machine: see engine/adapter.hpp.
#pragma once

#include "engine/rule_set.hpp"
#include "rules/action_points/position.hpp"

namespace setpiece::action_points {

class ActionPointRules {
 public:
  using State = action_points::State;
  using Seen = action_points::Seen;

  ActionPointRules(const Sheet& sheet, std::shared_ptr<const Scenario> scenario)
      : setup_(sheet, std::move(scenario)) {}
  [[nodiscard]] const Setup& setup() const { return setup_; }

  // rules.cpp
  [[nodiscard]] State opening(Events& events) const;
  [[nodiscard]] Pending pending(const State& state) const;
  [[nodiscard]] static int turn(const State& state) { return state.turn; }
  void act(State& state, const Action& action, Events& events) const;
  void resolve(State& state, const Roll& roll, Events& events) const;
  [[nodiscard]] static Seen observe(const State& state, Side viewer) { return {viewer, state}; }
  [[nodiscard]] static State imagine(const Seen& seen, Rng& /*rng*/) { return seen.known; }
  [[nodiscard]] Options options(const Seen& seen) const;
  [[nodiscard]] std::optional<Refusal> refusal(const Seen& seen, const Action& action) const;
  [[nodiscard]] std::optional<Refusal> why_not(const Seen& seen, Handle unit, Hex hex) const;
  [[nodiscard]] Reach reach(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<CombatSheet> preview(const Seen& seen) const;

  // present.cpp
  [[nodiscard]] Scene present(const Seen& seen) const;

  // advice.cpp
  [[nodiscard]] std::vector<Overlay> overlays(const Seen& seen) const;
  [[nodiscard]] std::vector<Reminder> reminders(const Seen& seen) const;

  // snapshot.cpp
  [[nodiscard]] xml::Element snapshot(const State& state) const;
  [[nodiscard]] State restore(const xml::Element& snapshot) const;

 private:
  /// On to the next stop, from any state.
  void run(State& state, Events& events) const;
  [[nodiscard]] bool decides(const Seen& seen) const;
  [[nodiscard]] std::string prompt(const Seen& seen) const;
  /// The base on the table that a handle stands for, or begins with.
  [[nodiscard]] static std::optional<BaseId> identify(const State& state, Handle handle);

  Setup setup_;
};

/// Fills in what a game's RuleSet has from the common core.
RuleSet on_common_core(const Sheet& sheet, RuleSet own);

/// The shot or assault that is being made ready or fought.
std::optional<std::variant<Shot, Melee>> attack_in_hand(const Position& at);

// faces.cpp
/// What a counter on the table is made of.
struct Showing {
  Kind kind{};
  bool leads = false;
};
Symbol symbol_of(Kind kind, const Counter& counter);
CounterFace face_of(const Counter& counter, const std::vector<Showing>& bases);

// check.cpp
void check_scenario(const Sheet& sheet, const Scenario& scenario, Faults& faults);

}  // namespace setpiece::action_points
