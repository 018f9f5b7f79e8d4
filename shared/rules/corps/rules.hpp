// The corps rules as the engine's machine: see engine/adapter.hpp.
#pragma once

#include "board/paths.hpp"
#include "engine/events.hpp"
#include "engine/random.hpp"
#include "rules/corps/position.hpp"

namespace setpiece::corps {

class CorpsRules {
 public:
  using State = corps::State;
  using Seen = corps::Seen;

  explicit CorpsRules(std::shared_ptr<const Scenario> scenario) : setup_(std::move(scenario)) {}
  [[nodiscard]] const Setup& setup() const { return setup_; }

  // rules.cpp
  [[nodiscard]] State opening(Events& events) const;
  [[nodiscard]] Pending pending(const State& state) const;
  [[nodiscard]] static int turn(const State& state) { return state.turn; }
  void act(State& state, const Action& action, Events& events) const;
  void resolve(State& state, const Roll& roll, Events& events) const;
  [[nodiscard]] Options options(const Seen& seen) const;
  [[nodiscard]] Why refusal(const Seen& seen, const Action& action) const;
  [[nodiscard]] Why why_not(const Seen& seen, Handle unit, Hex hex) const;
  [[nodiscard]] Reach reach(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<CombatSheet> preview(const Seen& seen) const;

  // secrecy.cpp
  [[nodiscard]] Seen observe(const State& state, Side viewer) const;
  [[nodiscard]] State imagine(const Seen& seen, Rng& rng) const;

  // present.cpp
  [[nodiscard]] Scene present(const Seen& seen) const;

  // advice.cpp
  [[nodiscard]] std::vector<Overlay> overlays(const Seen& seen) const;
  [[nodiscard]] std::vector<Reminder> reminders(const Seen& seen) const;
  [[nodiscard]] std::optional<Overlay> field_of_fire(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<SightLine> sight(const Seen& seen, Hex from, Hex to) const;

  // snapshot.cpp
  [[nodiscard]] xml::Element snapshot(const State& state) const;
  [[nodiscard]] State restore(const xml::Element& snapshot) const;

 private:
  [[nodiscard]] static bool decides(const Seen& seen);
  [[nodiscard]] std::string prompt(const Seen& seen) const;
  /// The unit on the table that has this handle.
  [[nodiscard]] static std::optional<UnitId> identify(const Seen& seen, Handle handle);

  Setup setup_;
};

CounterFace counter_face(const UnitType& type, int bp);

}  // namespace setpiece::corps
