// The siege rules as the engine's machine: see engine/adapter.hpp.
#pragma once

#include "board/paths.hpp"
#include "engine/events.hpp"
#include "engine/options.hpp"
#include "engine/overlay.hpp"
#include "engine/random.hpp"
#include "rules/siege/state.hpp"

namespace setpiece::siege {

class SiegeRules {
 public:
  using State = siege::State;
  using Seen = siege::Seen;

  explicit SiegeRules(std::shared_ptr<const Scenario> scenario) : setup_(std::move(scenario)) {}
  [[nodiscard]] const Setup& setup() const { return setup_; }

  // rules.cpp
  [[nodiscard]] State opening(Events& events) const;
  [[nodiscard]] Pending pending(const State& state) const;
  [[nodiscard]] static int turn(const State& state) { return state.turn; }
  void act(State& state, const Action& action, Events& events) const;
  void resolve(State& state, const Roll& roll, Events& events) const;
  [[nodiscard]] Options options(const Seen& seen) const;
  [[nodiscard]] std::optional<Refusal> refusal(const Seen& seen, const Action& action) const;
  [[nodiscard]] std::optional<Refusal> why_not(const Seen& seen, Handle unit, Hex hex) const;
  [[nodiscard]] Reach reach(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<CombatSheet> preview(const Seen& seen) const;

  // secrecy.cpp
  [[nodiscard]] Seen observe(const State& state, Side viewer) const;
  [[nodiscard]] State imagine(const Seen& seen, Rng& rng) const;

  // present.cpp
  [[nodiscard]] Scene present(const Seen& seen) const;

  // overlays.cpp
  [[nodiscard]] std::vector<Overlay> overlays(const Seen& seen) const;

  // reminders.cpp
  [[nodiscard]] std::vector<Reminder> reminders(const Seen& seen) const;

  // snapshot.cpp
  [[nodiscard]] xml::Element snapshot(const State& state) const;
  [[nodiscard]] State restore(const xml::Element& snapshot) const;

 private:
  void run(State& state, Events& events) const;
  /// Whether the state waits for something, as it does between any two calls.
  [[nodiscard]] bool at_rest(const State& state) const;
  [[nodiscard]] bool decides(const Seen& seen) const;
  [[nodiscard]] std::string prompt(const Seen& seen) const;
  /// The unit that the viewer knows by this handle.
  [[nodiscard]] std::optional<UnitId> identify(const Seen& seen, Handle handle) const;

  Setup setup_;
};

}  // namespace setpiece::siege
