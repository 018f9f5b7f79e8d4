#include "client/play/roster.hpp"

#include <algorithm>

#include "client/play/shares.hpp"
#include "formats/scene_words.hpp"

namespace setpiece::client {
namespace {

using Whereabouts = Roster::Whereabouts;

bool takes_orders(const Roster::Unit& unit) {
  return unit.whereabouts == Whereabouts::Present || unit.whereabouts == Whereabouts::Coming;
}

/// The units that wait for a call, where no event of this game can make it.
std::vector<bool> never_called(const Scenario& scenario) {
  std::vector<bool> never(scenario.units.size());
  for (std::size_t at = 0; at < never.size(); ++at) never[at] = scenario.units[at].on_call;
  for (const ScriptedEvent& event : scenario.events) {
    for (const Effect& effect : event.effects) {
      if (effect.kind != Effect::Kind::Arrive || !scenario.in_force(event)) continue;
      for (const std::size_t at : scenario.units_named(effect.units)) never[at] = false;
    }
  }
  return never;
}

/// Adds where the unit is and how it stands. One that has never been seen is taken to be coming.
Roster::Unit traced(const Tabletop& tabletop, Side side, Roster::Unit unit) {
  const Scene& scene = tabletop.playback().scenes()[side];
  if (const SceneCounter* shown = main_counter(scene, unit.handle)) {
    for (const SceneCounter& part : scene.counters) unit.steps += steps_in(part, unit.handle).value_or(0);
    // What is in play without a step, such as a leader, has none to lose.
    if (unit.steps == 0 && shown->face.full_steps == 0) unit.full_steps = 0;
    // It may have been given more men than the scenario did.
    if (shown->shares.empty())
      unit.full_steps = std::max({unit.full_steps, shown->face.full_steps, unit.steps});
    unit.hex = shown->hex;
    unit.badges = shown->face.badges;
    if (shown->waiting) {
      unit.whereabouts = Whereabouts::Coming;
      unit.steps = 0;
    }
  } else if (tabletop.playback().has_fielded(side, unit.handle)) {
    const std::vector<std::string>& lost = scene.situation.tallies[side].units_lost;
    // Bases are lost one by one, and the tally names only whole formations of them.
    const bool destroyed =
        has_bases(scene) || std::ranges::count(lost, unit.label) + std::ranges::count(lost, unit.name) > 0;
    unit.whereabouts = destroyed ? Whereabouts::Lost : Whereabouts::Gone;
  } else {
    unit.whereabouts = Whereabouts::Coming;
  }
  const Order* order = order_of(tabletop.orders(), unit.handle);
  if (order != nullptr && takes_orders(unit)) unit.order = *order;
  return unit;
}

/// Nothing for a unit that should have been there from the start but never was, as its side chose another.
std::optional<Roster::Unit> unit_of(const Tabletop& tabletop, std::size_t position, const Counter& counter) {
  const Placement& placement = tabletop.scenario().units[position];
  const Scene& scene = tabletop.playback().scenes()[placement.side];
  Roster::Unit unit = traced(tabletop, placement.side,
                             {.handle = static_cast<Handle>(position),
                              .label = counter.label,
                              .name = counter.name,
                              .full_steps = counter.steps});
  if (unit.whereabouts != Whereabouts::Coming) return unit;
  if (placement.there_from_start() && main_counter(scene, unit.handle) == nullptr) return std::nullopt;
  if (!placement.on_call && placement.arrives > scene.situation.turn) unit.arrives = placement.arrives;
  return unit;
}

}  // namespace

Roster::Roster(const Tabletop& tabletop, Side side) {
  const auto add = [this](const std::string& named, Unit unit) {
    const std::string name = named.empty() ? "Other units" : named;
    const auto found = std::ranges::find(formations, name, &Formation::name);
    (found != formations.end() ? *found : formations.emplace_back(Formation{name}))
        .units.push_back(std::move(unit));
  };
  const Scenario& scenario = tabletop.scenario();
  const std::vector<const Counter*> counters = scenario.unit_counters();
  const std::vector<bool> never = never_called(scenario);
  for (std::size_t at = 0; at < counters.size(); ++at) {
    if (scenario.units[at].side != side || never[at]) continue;
    if (auto unit = unit_of(tabletop, at, *counters[at])) add(counters[at]->formation, std::move(*unit));
  }

  std::map<Handle, SceneCounter> raised = tabletop.playback().raised(side);
  for (const SceneCounter& counter : tabletop.playback().scenes()[side].counters)
    if (counter.side == side) raised.insert_or_assign(counter.handle, counter);
  for (const auto& [handle, counter] : raised) {
    if (!is_raised(scenario, counter)) continue;
    add(counter.formation, traced(tabletop, side,
                                  {.handle = handle,
                                   .label = counter.face.label,
                                   .name = counter.name,
                                   .full_steps = counter.face.full_steps}));
  }
}

std::vector<Handle> Roster::commandable() const {
  std::vector<Handle> all;
  for (const Formation& formation : formations) {
    const std::vector<Handle> units = formation.commandable();
    all.insert(all.end(), units.begin(), units.end());
  }
  return all;
}

std::vector<Handle> Roster::Formation::commandable() const {
  std::vector<Handle> handles;
  for (const Unit& unit : units)
    if (takes_orders(unit)) handles.push_back(unit.handle);
  return handles;
}

int Roster::Formation::count(Whereabouts whereabouts) const {
  return static_cast<int>(std::ranges::count(units, whereabouts, &Unit::whereabouts));
}

int Roster::Formation::steps() const {
  int sum = 0;
  for (const Unit& unit : units) sum += unit.steps;
  return sum;
}

int Roster::Formation::full_steps() const {
  int sum = 0;
  for (const Unit& unit : units) sum += unit.whereabouts == Whereabouts::Coming ? 0 : unit.full_steps;
  return sum;
}

std::vector<std::optional<Stance>> Roster::Formation::stances() const {
  std::vector<std::optional<Stance>> all;
  for (const Unit& unit : units) {
    const auto stance = unit.order ? std::optional(unit.order->stance) : std::nullopt;
    if (takes_orders(unit) && std::ranges::find(all, stance) == all.end()) all.push_back(stance);
  }
  return all;
}

}  // namespace setpiece::client
