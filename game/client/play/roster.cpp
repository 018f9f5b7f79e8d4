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

Roster::Unit unit_of(const Tabletop& tabletop, std::size_t position, const Counter& counter) {
  const Placement& placement = tabletop.scenario().units[position];
  const Scene& scene = tabletop.playback().scenes()[placement.side];
  Roster::Unit unit{.handle = static_cast<Handle>(position),
                    .label = counter.label,
                    .name = counter.name,
                    .full_steps = counter.steps};
  if (const SceneCounter* shown = main_counter(scene, unit.handle)) {
    for (const SceneCounter& part : scene.counters) unit.steps += steps_in(part, unit.handle).value_or(0);
    // What is in play without a step, such as a leader, has none to lose.
    if (unit.steps == 0 && shown->face.full_steps == 0) unit.full_steps = 0;
    unit.hex = shown->hex;
    unit.badges = shown->face.badges;
  } else if (tabletop.playback().has_fielded(placement.side, unit.handle)) {
    const std::vector<std::string>& lost = scene.situation.tallies[placement.side].units_lost;
    // Bases are lost one by one, and the tally names only whole formations of them.
    const bool destroyed = strength_noun(scene) == "base" || std::ranges::count(lost, counter.label) > 0;
    unit.whereabouts = destroyed ? Whereabouts::Lost : Whereabouts::Gone;
  } else {
    unit.whereabouts = placement.there_from_start() ? Whereabouts::Gone : Whereabouts::Coming;
    if (!placement.on_call && placement.arrives > scene.situation.turn) unit.arrives = placement.arrives;
  }
  const Order* order = order_of(tabletop.orders(), unit.handle);
  if (order != nullptr && takes_orders(unit)) unit.order = *order;
  return unit;
}

}  // namespace

Roster::Roster(const Tabletop& tabletop, Side side) {
  const Scenario& scenario = tabletop.scenario();
  const std::vector<const Counter*> counters = scenario.unit_counters();
  const std::vector<bool> never = never_called(scenario);
  for (std::size_t at = 0; at < counters.size(); ++at) {
    if (scenario.units[at].side != side || never[at]) continue;
    const std::string name = counters[at]->formation.empty() ? "Other units" : counters[at]->formation;
    const auto found = std::ranges::find(formations, name, &Formation::name);
    Formation& formation = found != formations.end() ? *found : formations.emplace_back(Formation{name});
    formation.units.push_back(unit_of(tabletop, at, *counters[at]));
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
