// What every rule set does alike with a scenario's events, goals and objectives.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "engine/ledger.hpp"

namespace setpiece {

/// Makes each event that is due happen. `renumber` is given the options as the event leaves them; then
/// `shift` is called for each effect that moves units, with whether they arrive and their places among the
/// scenario's.
void run_script(const Scenario& scenario, Ledger& ledger, int turn, Events& events, const auto& renumber,
                const auto& shift) {
  while (const ScriptedEvent* event = ledger.next_event(scenario, turn, events)) {
    renumber(ledger.options(scenario));
    for (const Effect& effect : event->effects) {
      if (effect.kind == Effect::Kind::Arrive || effect.kind == Effect::Kind::Withdraw)
        shift(effect.kind == Effect::Kind::Arrive, scenario.units_named(effect.units));
    }
  }
}

/// Of the goals that have begun and that `concerns` accepts, the one that began last; null if there is none.
const Goal* goal_in_force(const Scenario& scenario, int turn, const auto& concerns) {
  const Goal* latest = nullptr;
  for (const Goal& goal : scenario.goals) {
    if (goal.from_turn <= turn && (latest == nullptr || goal.from_turn >= latest->from_turn) &&
        concerns(goal))
      latest = &goal;
  }
  return latest;
}

/// Adds how many objectives the viewer holds, if the battle has any.
inline void add_objectives_track(std::vector<Track>& tracks, const Ledger& ledger, Side viewer,
                                 std::string help = "How many you hold") {
  if (ledger.holders.empty()) return;
  const auto held = std::ranges::count(ledger.holders, std::optional(viewer));
  tracks.push_back({"Objectives", fmt::format("{} of {}", held, ledger.holders.size()), std::move(help)});
}

}  // namespace setpiece
