// Goes between the scenario's units and the counters on the table, which differ where units split and mingle.
#pragma once

#include <span>
#include <vector>

#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::client {

/// Whether it is a unit that a player took from an army list, and so none of the scenario's.
bool is_raised(const Scenario& scenario, const SceneCounter& counter);
/// Whether it is moved like a counter, but stands for no unit at all.
bool is_mere_marker(const Scenario& scenario, const SceneCounter& counter);

/// Whether any unit is waiting to deploy.
bool has_reserves(const Scene& scene);

/// What the counter is made of: its shares, or else itself.
std::vector<Share> shares_of(const SceneCounter& counter);
/// The steps that the unit has in the counter; nothing if it has no part in it.
std::optional<int> steps_in(const SceneCounter& counter, Handle unit);
/// The counter of this handle, or else the one that holds most of this unit; null if there is none.
const SceneCounter* main_counter(const Scene& scene, Handle unit);
/// The scenario's units in these counters, each once. A handle of no counter stands for itself.
std::vector<Handle> units_in(const Scene& scene, std::span<const Handle> counters);
/// The counters that hold any part of these units, or that these handles name.
std::vector<Handle> counters_with(const Scene& scene, std::span<const Handle> units);

}  // namespace setpiece::client
