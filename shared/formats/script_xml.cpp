#include "formats/script_xml.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/document.hpp"
#include "formats/file_names.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

constexpr auto trigger_names = spelt("turn", "falls", "losses");
constexpr auto effect_names = spelt("arrive", "withdraw", "set", "score", "text");
constexpr int far = 1'000'000;

Side read_side(xml::Reader& reader, const Scenario& scenario) {
  return both_sides[reader.choice("side", scenario.side_ids())];
}

Effect read_effect(xml::Reader& reader, const Schema& schema, const Scenario& scenario) {
  Effect effect{.kind = static_cast<Effect::Kind>(text::find(effect_names, reader.element().name).value())};
  if (effect.kind == Effect::Kind::Set) {
    effect.option = as_known(text::ids(schema.options), reader.text("option", ""));
    effect.value = reader.text("value", "");
    const auto option = std::ranges::find(schema.options, effect.option, &Field::id);
    if (option != schema.options.end()) effect.value = as_known(*option, effect.value);
  } else if (effect.kind == Effect::Kind::Score) {
    effect.side = read_side(reader, scenario);
    effect.points = read_number(reader, "points", -max_points, max_points);
  } else if (effect.kind == Effect::Kind::Text) {
    effect.text = one_line(reader.content());
  } else {
    effect.units = reader.text("units", "");
  }
  effect.source = reader.finish();
  return effect;
}

WhatIf read_what_if(xml::Reader& reader) {
  WhatIf what_if{.id = reader.text("id", "")};
  what_if.name = reader.text("name", what_if.id);
  what_if.on = reader.flag("on");
  what_if.text = one_line(reader.content());
  what_if.source = reader.finish();
  return what_if;
}

ScriptedEvent read_event(xml::Reader& reader, const Schema& schema, const Scenario& scenario) {
  ScriptedEvent event{.name = reader.text("name", "")};
  event.what_if = as_known(text::ids(scenario.what_ifs), reader.text("what-if", ""));
  Trigger& when = event.when;
  when.kind = static_cast<Trigger::Kind>(reader.choice("when", trigger_names));
  if (when.kind == Trigger::Kind::Turn) when.turn = read_number(reader, "turn", 1, max_turns);
  if (when.kind == Trigger::Kind::Falls) when.objective = reader.text("objective", "");
  if (when.kind != Trigger::Kind::Turn) when.side = read_side(reader, scenario);
  if (when.kind == Trigger::Kind::Losses) when.steps = read_number(reader, "steps", 1, max_units * max_steps);
  for (xml::Reader& effect : reader.children_among(effect_names))
    event.effects.push_back(read_effect(effect, schema, scenario));
  event.source = reader.finish();
  return event;
}

Goal read_goal(xml::Reader& reader, const Grid& grid) {
  Goal goal{.units = reader.text("units", ""), .stance = read_name<Stance>(reader, "stance")};
  if (reader.verbatim("hex")) goal.hex = read_hex(reader, "hex", grid).value_or(nowhere);
  goal.from_turn = read_number(reader, "from-turn", 1, max_turns, 1);
  goal.source = reader.finish();
  return goal;
}

/// Each name by itself in small letters.
using Spellings = std::map<std::string, std::set<std::string_view>>;

void respell(const Spellings& known, std::string& typed) {
  const auto found = known.find(text::lower(typed));
  if (found != known.end() && found->second.size() == 1) typed = *found->second.begin();
}

/// Gives the script's names of units and objectives the letter case of what they name.
void respell_names(Scenario& scenario) {
  if (scenario.events.empty() && scenario.goals.empty()) return;
  Spellings units;
  for (const CounterSheet& sheet : scenario.sheets)
    for (const Counter& counter : sheet.counters)
      for (const std::string* name : {&counter.id, &counter.formation})
        units[text::lower(*name)].insert(*name);
  Spellings objectives;
  for (const Objective& each : scenario.objectives) objectives[text::lower(each.name)].insert(each.name);
  for (ScriptedEvent& event : scenario.events) {
    respell(objectives, event.when.objective);
    for (Effect& effect : event.effects) respell(units, effect.units);
  }
  for (Goal& goal : scenario.goals) respell(units, goal.units);
}

xml::Element write_effect(const Effect& effect, const Scenario& scenario) {
  xml::Writer writer(effect_names[static_cast<std::size_t>(effect.kind)], effect.source);
  if (effect.kind == Effect::Kind::Set)
    writer.set("option", effect.option).set("value", effect.value);
  else if (effect.kind == Effect::Kind::Score)
    writer.set("side", scenario.sides[effect.side].id).set("points", effect.points);
  else if (effect.kind == Effect::Kind::Text)
    writer.words(one_line(effect.text));
  else
    writer.set("units", effect.units);
  return writer.finish();
}

}  // namespace

void read_script(xml::Reader& root, const Schema& schema, Scenario& scenario) {
  for (xml::Reader& element : root.children("what-if")) scenario.what_ifs.push_back(read_what_if(element));
  for (xml::Reader& element : root.children("event"))
    scenario.events.push_back(read_event(element, schema, scenario));
  for (xml::Reader& element : root.children("goal"))
    scenario.goals.push_back(read_goal(element, scenario.board.grid()));
  respell_names(scenario);
}

// A pin may lie beyond the board, which has no label for it, so it goes by column and row.
Tracing read_tracing(xml::Reader& reader) {
  Tracing tracing{.file = as_on_disk(home_folder(reader.element().origin.file), reader.text("file", ""))};
  tracing.opacity = reader.integer("opacity", 0, 100, tracing.opacity);
  std::vector<xml::Reader> pins = reader.children("pin");
  if (pins.size() != tracing.pins.size()) reader.error("<tracing> needs two <pin>");
  for (std::size_t at = 0; at < std::min(pins.size(), tracing.pins.size()); ++at) {
    const auto number = [&](std::string_view name) { return pins[at].integer(name, -far, far); };
    tracing.pins[at] = {number("x"), number("y"), {number("column") - 1, number("row") - 1}};
    tracing.source.keep(std::to_string(at), pins[at].finish());
  }
  reader.finish(tracing.source);
  return tracing;
}

xml::Element write_what_if(const WhatIf& what_if) {
  return xml::Writer("what-if", what_if.source)
      .set("id", what_if.id)
      .set("name", what_if.name, what_if.id)
      .flag("on", what_if.on)
      .words(one_line(what_if.text))
      .finish();
}

xml::Element write_event(const ScriptedEvent& event, const Scenario& scenario) {
  const Trigger& when = event.when;
  xml::Writer writer("event", event.source);
  writer.set("name", event.name, "").set("what-if", event.what_if, "");
  writer.set("when", trigger_names[static_cast<std::size_t>(when.kind)]);
  if (when.kind == Trigger::Kind::Turn) writer.set("turn", when.turn);
  if (when.kind == Trigger::Kind::Falls) writer.set("objective", when.objective);
  if (when.kind != Trigger::Kind::Turn) writer.set("side", scenario.sides[when.side].id);
  if (when.kind == Trigger::Kind::Losses) writer.set("steps", when.steps);
  for (const Effect& effect : event.effects) writer.add(write_effect(effect, scenario));
  return writer.finish();
}

xml::Element write_goal(const Goal& goal, const Grid& grid) {
  xml::Writer writer("goal", goal.source);
  writer.set("units", goal.units).set("stance", name_of(goal.stance));
  if (grid.contains(goal.hex)) writer.set("hex", grid.label(goal.hex));
  return writer.set("from-turn", goal.from_turn, 1).finish();
}

xml::Element write_tracing(const Tracing& tracing, std::string_view file) {
  xml::Writer writer("tracing", tracing.source);
  writer.set("file", file).set("opacity", tracing.opacity, Tracing{}.opacity);
  for (std::size_t at = 0; at < tracing.pins.size(); ++at) {
    const Tracing::Pin& pin = tracing.pins[at];
    writer.add(xml::Writer("pin", writer.part(std::to_string(at)))
                   .set("x", pin.x)
                   .set("y", pin.y)
                   .set("column", pin.hex.column + 1)
                   .set("row", pin.hex.row + 1)
                   .finish());
  }
  return writer.finish();
}

}  // namespace setpiece::formats
