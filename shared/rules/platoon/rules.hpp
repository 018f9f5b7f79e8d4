// The platoon rules as the engine's machine: see engine/adapter.hpp.
#pragma once

#include "board/paths.hpp"
#include "engine/events.hpp"
#include "engine/overlay.hpp"
#include "engine/random.hpp"
#include "engine/recruitment.hpp"
#include "rules/platoon/position.hpp"

namespace setpiece::platoon {

class PlatoonRules {
 public:
  using State = platoon::State;
  using Seen = platoon::Seen;

  explicit PlatoonRules(std::shared_ptr<const Scenario> scenario) : setup_(std::move(scenario)) {}
  [[nodiscard]] const Setup& setup() const { return setup_; }

  // rules.cpp
  [[nodiscard]] State opening(Events& events) const;
  [[nodiscard]] Pending pending(const State& state) const;
  [[nodiscard]] static int turn(const State& state) { return state.turn; }
  void act(State& state, const Action& action, Events& events) const;
  void resolve(State& state, const Roll& roll, Events& events) const;
  [[nodiscard]] static Seen observe(const State& state, Side viewer);
  [[nodiscard]] static State imagine(const Seen& seen, Rng& /*rng*/) { return seen.known; }
  [[nodiscard]] Options options(const Seen& seen) const;
  [[nodiscard]] Why refusal(const Seen& seen, const Action& action) const;
  [[nodiscard]] Why why_not(const Seen& seen, Handle unit, Hex hex) const;
  [[nodiscard]] Reach reach(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<CombatSheet> preview(const Seen& seen) const;
  [[nodiscard]] std::optional<Recruitment> recruitment(const Seen& seen) const;

  // present.cpp
  [[nodiscard]] Scene present(const Seen& seen) const;

  // advice.cpp
  [[nodiscard]] std::string hint(const Seen& seen, Handle unit, Hex hex) const;
  [[nodiscard]] std::vector<Overlay> overlays(const Seen& seen) const;
  [[nodiscard]] std::optional<Overlay> field_of_fire(const Seen& seen, Handle unit) const;
  [[nodiscard]] std::optional<SightLine> sight(const Seen& seen, Hex from, Hex to) const;

  // snapshot.cpp
  [[nodiscard]] xml::Element snapshot(const State& state) const;
  [[nodiscard]] State restore(const xml::Element& snapshot) const;

 private:
  /// Null unless the viewer has a decision to make.
  [[nodiscard]] static const Task* decision(const Seen& seen);
  [[nodiscard]] std::string prompt(const Seen& seen) const;

  Setup setup_;
};

}  // namespace setpiece::platoon
