#include "engine/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace setpiece {
namespace {

std::string worth_to(const Objective& objective, const Scenario& scenario, Side side) {
  std::vector<std::string> parts;
  if (objective.points[side] != 0) parts.push_back(fmt::format("{} at the end", objective.points[side]));
  if (objective.points_a_turn[side] != 0)
    parts.push_back(fmt::format("{} a turn", objective.points_a_turn[side]));
  if (parts.empty()) return {};
  return fmt::format("\nPoints for {}: {}", scenario.sides[side].name, fmt::join(parts, " and "));
}

bool lists(const std::vector<int>& events, int event) {
  return std::ranges::find(events, event) != events.end();
}

void announce(const Scenario& scenario, const Effect& effect, Events& events) {
  if (effect.kind == Effect::Kind::Text)
    events.add([&] { return Event{.text = effect.text, .detail = Event::Story{}}; });
  if (effect.kind == Effect::Kind::Score)
    events.add([&] {
      return Event{fmt::format("Points for {}: {:+}", scenario.sides[effect.side].name, effect.points)};
    });
  if (effect.kind == Effect::Kind::Set)
    events.add(
        [&] { return Event{fmt::format("The rules change: {} is now {}", effect.option, effect.value)}; });
}

}  // namespace

Ledger Ledger::opening(const Scenario& scenario) {
  Ledger ledger;
  for (const Objective& objective : scenario.objectives) ledger.holders.push_back(objective.holder);
  ledger.since.resize(ledger.holders.size());
  return ledger;
}

bool Ledger::enter(const Scenario& scenario, Hex hex, Side side) {
  bool changed = false;
  for (std::size_t i = 0; i < holders.size(); ++i) {
    if (scenario.objectives[i].hex != hex || holders[i] == side) continue;
    holders[i] = side;
    since[i] = clock;
    changed = true;
    for (int event = 0; event < std::ssize(scenario.events); ++event) {
      const Trigger& when = scenario.events[event].when;
      const bool awaited = when.kind == Trigger::Kind::Falls && when.side == side &&
                           when.objective == scenario.objectives[i].name;
      if (awaited && !lists(happened, event) && !lists(ripe, event)) ripe.push_back(event);
    }
  }
  return changed;
}

void Ledger::end_turn(const Scenario& scenario) {
  for (std::size_t i = 0; i < holders.size(); ++i)
    if (holders[i]) points_for_turns[*holders[i]] += scenario.objectives[i].points_a_turn[*holders[i]];
}

void Ledger::award(Side side, std::string_view reason, int points) {
  const auto found = std::ranges::find(awards[side], reason, &Tally::Line::reason);
  if (found == awards[side].end())
    awards[side].push_back({std::string(reason), points});
  else
    found->points += points;
}

const ScriptedEvent* Ledger::next_event(const Scenario& scenario, int turn, Events& events) {
  std::vector<bool> past(scenario.events.size());
  for (const int position : happened) past[position] = true;
  for (int position = 0; position < std::ssize(scenario.events); ++position) {
    const ScriptedEvent& event = scenario.events[position];
    const Trigger& when = event.when;
    const bool due = std::erase(ripe, position) > 0 ||
                     (when.kind == Trigger::Kind::Turn && turn >= when.turn) ||
                     (when.kind == Trigger::Kind::Losses && steps_lost[when.side] >= when.steps);
    if (!due || past[position] || !scenario.in_force(event)) continue;
    happened.push_back(position);
    events.mark_discovery();
    // A what-if has said in its own words what it changes.
    for (const Effect& effect : event.effects)
      if (event.what_if.empty() || effect.kind != Effect::Kind::Set) announce(scenario, effect, events);
    return &event;
  }
  return nullptr;
}

Fields Ledger::options(const Scenario& scenario) const {
  Fields changed = scenario.options;
  for (const int event : happened)
    for (const Effect& effect : scenario.events[event].effects)
      if (effect.kind == Effect::Kind::Set) changed[effect.option] = effect.value;
  return changed;
}

bool Ledger::holds_all(Side side) const {
  return !holders.empty() && std::ranges::all_of(holders, [side](auto holder) { return holder == side; });
}

Tally Ledger::tally(const Scenario& scenario, Side side) const {
  int objectives = 0;
  for (std::size_t i = 0; i < holders.size(); ++i)
    if (holders[i] == side) objectives += scenario.objectives[i].points[side];

  Tally result{.steps_lost = steps_lost[side]};
  const auto line = [&result](const std::string& reason, int points) {
    if (points != 0) result.points.push_back({reason, points});
  };
  line("Opening points", scenario.sides[side].opening_points);
  line("Won outright", victor == side ? victory_points : 0);
  line("Objectives held", objectives);
  line("Time held", points_for_turns[side]);
  line("Enemy losses", steps_lost[enemy(side)] * scenario.sides[side].points_a_step);
  for (const Tally::Line& earned : awards[side]) line(earned.reason, earned.points);
  for (const int position : happened) {
    const ScriptedEvent& event = scenario.events[position];
    for (const Effect& effect : event.effects)
      if (effect.kind == Effect::Kind::Score && effect.side == side)
        line(event.name.empty() ? "An event" : event.name, effect.points);
  }
  return result;
}

Outcome Ledger::outcome(const Scenario& scenario) const {
  Outcome result{.score = tally(scenario, Side::First).total() - tally(scenario, Side::Second).total()};
  const int lead = std::abs(result.score);
  const VictoryLevel* reached = nullptr;
  for (const VictoryLevel& level : scenario.levels)
    if (lead >= level.margin && (reached == nullptr || level.margin > reached->margin)) reached = &level;
  if (lead == 0) reached = nullptr;
  if (reached != nullptr || (lead != 0 && scenario.levels.empty()))
    result.winner = result.score > 0 ? Side::First : Side::Second;
  if (reached != nullptr && victor.value_or(*result.winner) == result.winner) result.level = reached->name;
  if (victor) result.winner = victor;
  return result;
}

std::vector<SceneMarker> Ledger::markers(const Scenario& scenario) const {
  std::vector<SceneMarker> flags;
  for (std::size_t i = 0; i < holders.size(); ++i) {
    const Objective& objective = scenario.objectives[i];
    flags.push_back({.look = MarkerLook::Objective,
                     .hex = objective.hex,
                     .side = holders[i],
                     .name = objective.name,
                     .details = "Objective" + worth_to(objective, scenario, Side::First) +
                                worth_to(objective, scenario, Side::Second)});
  }
  return flags;
}

}  // namespace setpiece
