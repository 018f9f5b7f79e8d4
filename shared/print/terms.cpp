#include "formats/spoken.hpp"
#include "formats/words.hpp"
#include "print/chapters.hpp"

namespace setpiece::print {
namespace {

std::string worth_text(const Objective& objective, Side side) {
  std::vector<std::string> parts;
  if (objective.points[side] != 0) parts.push_back(fmt::format("{} at the end", objective.points[side]));
  if (objective.points_a_turn[side] != 0)
    parts.push_back(fmt::format("{} a turn", objective.points_a_turn[side]));
  return parts.empty() ? "–" : fmt::format("{}", fmt::join(parts, ", "));
}

void write_victory(Flow& flow, const Scenario& scenario) {
  const Army& first = scenario.sides[Side::First];
  const Army& second = scenario.sides[Side::Second];
  Listing points{.head = {"Points for", "Hex", "Held at the start by", first.name, second.name}};
  for (const Objective& objective : scenario.objectives) {
    points.add({{bold(objective.name)},
                {roman(scenario.board.grid().label(objective.hex))},
                {roman(objective.holder ? scenario.sides[*objective.holder].name : "Nobody")},
                {roman(worth_text(objective, Side::First))},
                {roman(worth_text(objective, Side::Second))}});
  }
  const auto add = [&](const char* reason, int Army::*value) {
    points.add({{roman(reason)},
                {},
                {},
                {roman(std::to_string(first.*value))},
                {roman(std::to_string(second.*value))}});
  };
  add("Each step that the enemy loses", &Army::points_a_step);
  add("Opening points", &Army::opening_points);
  flow.heading(2, "Objectives and points");
  flow.table(points);

  std::vector<VictoryLevel> levels = scenario.levels;
  std::ranges::stable_sort(levels, {}, &VictoryLevel::margin);
  Listing results{.head = {"Result", "A lead of at least"}, .centred = true, .wide = false};
  for (const VictoryLevel& level : levels)
    results.add({{bold(level.name)}, {roman(std::to_string(level.margin))}});
  flow.table(results);
  flow.paragraph(
      roman(levels.empty()
                ? "Any lead in points wins. The rules may give other points, and other ways to win."
                : "Any less is a draw. The rules may give other points, and other ways to win."),
      note_style);
}

std::string trigger_text(const Scenario& scenario, const Trigger& when) {
  const std::string& side = scenario.sides[when.side].name;
  if (when.kind == Trigger::Kind::Turn) return fmt::format("As turn {} begins", when.turn);
  if (when.kind == Trigger::Kind::Falls) return fmt::format("When {} falls to {}", when.objective, side);
  return fmt::format("When the losses of {} reach {}", side, counted(when.steps, "step"));
}

std::string effect_text(const Battle& battle, const Effect& effect) {
  const Scenario& scenario = battle.scenario;
  const auto units = [&]() -> std::string {
    const std::vector<std::size_t> named = scenario.units_named(effect.units);
    if (named.empty() || battle.counters[named.front()]->id != effect.units) return effect.units;
    const Counter& counter = *battle.counters[named.front()];
    return counter.name.empty() ? counter.label : counter.name;
  };
  switch (effect.kind) {
    case Effect::Kind::Arrive: return fmt::format("Bring on {}.", units());
    case Effect::Kind::Withdraw: return fmt::format("Withdraw {}, at no loss.", units());
    case Effect::Kind::Set: {
      const FieldList& options = battle.rules.schema.options;
      const auto option = std::ranges::find(options, effect.option, &Field::id);
      return fmt::format("Change {} to {}{}.", in_words(effect.option), effect.value,
                         option == options.end() ? "" : fmt::format(" ({})", in_brackets(option->help)));
    }
    case Effect::Kind::Score:
      return fmt::format("Points for {}: {}.", scenario.sides[effect.side].name, signed_text(effect.points));
    case Effect::Kind::Text: break;
  }
  return effect.text;
}

void add_events(Listing& list, const Battle& battle, std::string_view what_if) {
  for (const ScriptedEvent& event : battle.scenario.events) {
    if (event.what_if != what_if) continue;
    Words effects;
    effects.reserve(event.effects.size());
    for (const Effect& effect : event.effects)
      effects.push_back({effect_text(battle, effect).append("\n"), false, effect.kind == Effect::Kind::Text});
    list.add({{roman(trigger_text(battle.scenario, event.when)), event.name}, {effects}});
  }
}

void write_events(Flow& flow, const Battle& battle) {
  Listing events{.head = {"When", "What happens, once"}};
  add_events(events, battle, {});
  if (!events.rows.empty()) flow.heading(2, "Events");
  flow.table(events);

  Listing what_ifs{.head = events.head};
  for (const WhatIf& what_if : battle.scenario.what_ifs) {
    what_ifs.rows.push_back(
        {{{led(fmt::format("{}{}.", what_if.name, what_if.on ? " (in force)" : ""), what_if.text)}}, true});
    add_events(what_ifs, battle, what_if.id);
  }
  if (!what_ifs.rows.empty()) flow.heading(2, "What-ifs, to agree on before play");
  flow.table(what_ifs);
}

void write_options(Flow& flow, const Battle& battle) {
  const FieldList& options = battle.rules.schema.options;
  Listing list{.head = {"Option", "Here", "Usually", "Meaning"}};
  for (const Field& option : options) {
    const int value = value_of(options, battle.scenario.options, option.id);
    if (value == option.fallback) continue;
    list.add({{roman(spoken(option.id))},
              {bold(value_text(option, value))},
              {roman(value_text(option, option.fallback))},
              {roman(option.help)}});
  }
  if (!list.rows.empty()) flow.heading(2, "Where this battle changes the rules");
  flow.table(list);
}

}  // namespace

void write_terms(Flow& flow, const Battle& battle) {
  flow.heading(1, "Victory and special rules");
  write_victory(flow, battle.scenario);
  write_options(flow, battle);
  write_events(flow, battle);
}

}  // namespace setpiece::print
