// Victory points and the scenario's events, kept the same way by every rule set.
#pragma once

#include <optional>
#include <vector>

#include "engine/events.hpp"
#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece {

/// Part of a rule set's state. Nothing in it is secret.
struct Ledger {
  std::vector<std::optional<Side>> holders;  ///< Of each of the scenario's objectives.
  PerSide<int> points_for_turns;
  PerSide<int> steps_lost;
  // Positions in Scenario::events.
  std::vector<int> happened;  ///< In order.
  std::vector<int> ripe;      ///< Their objective has fallen, and they wait for a quiet moment.
  // Minutes after the calendar's start.
  int clock = 0;           ///< Now, as the rules have set it.
  std::vector<int> since;  ///< When each objective last changed hands.
  // A rule set's own way of winning, which stands whatever the points say.
  std::optional<Side> victor;
  int victory_points = 0;  ///< Added to the victor's.

  PerSide<std::vector<Tally::Line>> awards;  ///< A rule set's own points, such as for prisoners.

  static Ledger opening(const Scenario& scenario);

  /// A unit of `side` has entered the hex. Returns whether an objective changed hands.
  bool enter(const Scenario& scenario, Hex hex, Side side);
  void end_turn(const Scenario& scenario);
  void award(Side side, std::string_view reason, int points);

  /// Makes the next event that is due happen, as far as points and words go, and returns it so that the rules
  /// can move its units and read options() again. Null if none is due. Call it between combats.
  const ScriptedEvent* next_event(const Scenario& scenario, int turn, Events& events);
  /// The scenario's, with the changes that events have made.
  [[nodiscard]] Fields options(const Scenario& scenario) const;

  [[nodiscard]] bool holds_all(Side side) const;
  /// As if the battle ended now.
  [[nodiscard]] Tally tally(const Scenario& scenario, Side side) const;
  [[nodiscard]] Outcome outcome(const Scenario& scenario) const;
  /// A flag for each objective.
  [[nodiscard]] std::vector<SceneMarker> markers(const Scenario& scenario) const;

  friend bool operator==(const Ledger&, const Ledger&) = default;
};

}  // namespace setpiece
