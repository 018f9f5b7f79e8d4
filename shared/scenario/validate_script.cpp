#include "scenario/validate_script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "scenario/checker.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

using text::quote;

class ScriptChecker : Checker {
 public:
  ScriptChecker(const Scenario& scenario, const Schema& schema, Faults& faults)
      : Checker(faults), scenario_(scenario), schema_(schema) {}

  void run() {
    for (const WhatIf& each : scenario_.what_ifs) what_if(each);
    for (const ScriptedEvent& event : scenario_.events) {
      const Subject subject = named("event", event.name, event.source);
      belonging(subject, event.what_if);
      trigger(subject, event.when);
      if (event.effects.empty()) warn(subject, "does nothing");
      for (const Effect& each : event.effects)
        effect({subject.what, each.source.origin.line > 0 ? each.source.origin : subject.origin}, each);
    }
    for (const Goal& each : scenario_.goals) goal(each);
    for (std::size_t at = 0; at < scenario_.units.size(); ++at) {
      const Placement& unit = scenario_.units[at];
      if (unit.on_call && !called_.contains(at))
        warn(named("unit", unit.counter, unit.source), "is on call, but no event calls it");
    }
  }

 private:
  void warn(const Subject& subject, std::string_view cause) {
    faults().warn(subject.origin, fmt::format("{} {}", subject.what, cause));
  }

  void what_if(const WhatIf& what_if) {
    const Subject subject = named("what-if", what_if.id, what_if.source);
    identity(subject, what_if.id);
    if (!what_if.id.empty() && std::ranges::count(scenario_.events, what_if.id, &ScriptedEvent::what_if) == 0)
      warn(subject, "changes nothing: no event belongs to it");
  }

  void belonging(const Subject& subject, const std::string& id) {
    if (id.empty() || std::ranges::count(scenario_.what_ifs, id, &WhatIf::id) > 0) return;
    error(subject, fmt::format("belongs to {}, but no what-if has that id{}", quote(id),
                               text::suggestion(text::ids(scenario_.what_ifs), id)));
  }

  void turn(const Subject& subject, std::string_view name, int value) {
    range(subject, name, value, 1, max_turns);
    if (value > scenario_.calendar.turns)
      warn(subject,
           fmt::format("waits for turn {}, but the last turn is {}", value, scenario_.calendar.turns));
  }

  void trigger(const Subject& subject, const Trigger& when) {
    if (when.kind == Trigger::Kind::Turn) {
      turn(subject, "turn", when.turn);
    } else if (when.kind == Trigger::Kind::Losses) {
      range(subject, "steps", when.steps, 1, max_units * max_steps);
    } else if (std::ranges::count(scenario_.objectives, when.objective, &Objective::name) == 0) {
      std::vector<std::string_view> names;
      names.reserve(scenario_.objectives.size());
      for (const Objective& objective : scenario_.objectives) names.emplace_back(objective.name);
      error(subject, fmt::format("waits for {} to fall, but no objective has that name{}",
                                 quote(when.objective), text::suggestion(names, when.objective)));
    }
  }

  std::vector<std::size_t> units(const Subject& subject, const std::string& name) {
    std::vector<std::size_t> found = scenario_.units_named(name);
    if (!found.empty()) return found;
    std::vector<std::string_view> names;
    for (const Counter* counter : scenario_.unit_counters())
      if (counter != nullptr) names.insert(names.end(), {counter->id, counter->formation});
    error(subject, fmt::format("names {}, which is no unit or formation in the battle{}", quote(name),
                               text::suggestion(names, name)));
    return found;
  }

  void arrival(const Subject& subject, const std::string& name) {
    const std::vector<std::size_t> called = units(subject, name);
    called_.insert(called.begin(), called.end());
    if (!called.empty() && std::ranges::all_of(called, [this](std::size_t at) {
          return scenario_.units[at].there_from_start();
        }))
      warn(subject, fmt::format("calls for {}, which is there from the start", quote(name)));
  }

  void effect(const Subject& subject, const Effect& effect) {
    switch (effect.kind) {
      case Effect::Kind::Arrive: arrival(subject, effect.units); break;
      case Effect::Kind::Withdraw: units(subject, effect.units); break;
      case Effect::Kind::Set: fields(subject, schema_.options, {{effect.option, effect.value}}); break;
      case Effect::Kind::Score: range(subject, "points", effect.points, -max_points, max_points); break;
      case Effect::Kind::Text:
        if (effect.text.empty()) warn(subject, "shows an empty text");
    }
  }

  void goal(const Goal& goal) {
    const Subject subject = named("the goal for", goal.units, goal.source);
    units(subject, goal.units);
    turn(subject, "from-turn", goal.from_turn);
    if (goal.hex != nowhere && !scenario_.in_play(goal.hex)) error(subject, "is not a hex in play");
  }

  const Scenario& scenario_;
  const Schema& schema_;
  std::set<std::size_t> called_;
};

}  // namespace

void validate_script(const Scenario& scenario, const Schema& schema, Faults& faults) {
  ScriptChecker(scenario, schema, faults).run();
}

}  // namespace setpiece
