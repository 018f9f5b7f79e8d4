#include "scenario/validate_script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "scenario/checker.hpp"
#include "scenario/unit_index.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

using text::quote;

class ScriptChecker : Checker {
 public:
  ScriptChecker(const Scenario& scenario, const Schema& schema, Faults& faults)
      : Checker(faults),
        scenario_(scenario),
        schema_(schema),
        index_(scenario),
        called_(scenario.units.size()) {
    for (const Objective& objective : scenario.objectives) objectives_.insert(objective.name);
  }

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
      if (unit.on_call && !called_[at])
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
    } else if (!objectives_.contains(when.objective)) {
      const std::string meant =
          may_suggest()
              ? text::suggestion(std::vector(objectives_.begin(), objectives_.end()), when.objective)
              : "";
      error(subject, fmt::format("waits for {} to fall, but no objective has that name{}",
                                 quote(when.objective), meant));
    }
  }

  /// Each suggestion looks at every name, which is too slow for thousands of them.
  bool may_suggest() { return suggestions_left_-- > 0; }

  std::span<const std::size_t> units(const Subject& subject, const std::string& name) {
    const std::span<const std::size_t> found = index_.named(name);
    if (found.empty()) {
      error(subject, fmt::format("names {}, which is no unit or formation in the battle{}", quote(name),
                                 may_suggest() ? text::suggestion(index_.names(), name) : ""));
    }
    return found;
  }

  void arrival(const Subject& subject, const std::string& name) {
    const std::span<const std::size_t> called = units(subject, name);
    const auto [needless, fresh] = needless_.emplace(name, !called.empty());
    for (const std::size_t at : fresh ? called : called.first(0)) {
      called_[at] = true;
      if (!scenario_.units[at].there_from_start()) needless->second = false;
    }
    if (needless->second)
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
  UnitIndex index_;
  std::set<std::string_view> objectives_;
  std::vector<bool> called_;
  std::map<std::string_view, bool>
      needless_;  ///< For each name called, whether all its units are there already.
  int suggestions_left_ = 50;
};

}  // namespace

void validate_script(const Scenario& scenario, const Schema& schema, Faults& faults) {
  ScriptChecker(scenario, schema, faults).run();
}

}  // namespace setpiece
