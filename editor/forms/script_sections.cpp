// Events, what-ifs and goals, each of which reads as a sentence.
#include <fmt/core.h>

#include "editor/forms/bindings.hpp"
#include "editor/forms/sections.hpp"
#include "editor/forms/wording.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::Font;
using ui::px;
namespace palette = ui::palette;

/// What a reference can name, and how each is offered.
struct Names {
  std::vector<std::string> names;
  std::vector<Option> options;

  void add(std::string name, Option option) {
    names.push_back(std::move(name));
    options.push_back(std::move(option));
  }
};

Names units_of(const Scenario& scenario) {
  Names units;
  for (UnitName& unit : unit_names(scenario)) {
    units.add(std::move(unit.name),
              {std::move(unit.label), unit.members > 0 ? counted(unit.members, "unit") : "",
               scenario.sides[unit.side].colour});
  }
  return units;
}

/// Words and controls on one line.
class Sentence {
 public:
  Sentence(const Form& form, std::string name, std::string_view opening)
      : form_(form), name_(std::move(name)) {
    ui::draw::label(ui::reserve({px(44), cell_height()}), opening, Font::Bold, palette::muted);
  }

  void say(std::string_view words) {
    ImGui::SameLine();
    ui::draw::label(ui::reserve({ui::measure(words, Font::Body).x, cell_height()}), words, Font::Body,
                    palette::text);
  }
  /// The form for the next control. With no width it takes all but the room for the line's buttons.
  [[nodiscard]] Form next(double unscaled_width = 0) const {
    ImGui::SameLine();
    return form_.bare(name_,
                      unscaled_width > 0 ? px(unscaled_width) : ui::room().x - item_buttons_width() - px(8));
  }
  /// Returns whether it was clicked.
  [[nodiscard]] bool offer(std::string_view id, std::string_view words) const {
    ImGui::SameLine();
    return ui::button(fmt::format("{}.{}", name_, id), words, {.size = {0, cell_height()}});
  }
  void end_with_buttons(const ListEdits& edits, std::size_t at) const {
    ImGui::SameLine();
    ui::move_to(ui::cursor() + Point{ui::room().x - item_buttons_width(), 0});
    item_buttons(form_.bare(name_), edits, at);
  }

 private:
  const Form& form_;
  std::string name_;
};

/// Choosing another kind starts the thing afresh.
template <class Thing, class Fresh>
Binding<std::size_t> kind_of(const Slot<Thing>& thing, Fresh fresh) {
  return {static_cast<std::size_t>(thing->kind), [thing, fresh](Scenario& scenario, std::size_t at) {
            const auto kind = static_cast<typename Thing::Kind>(at);
            thing.change([&](Thing& old) {
              if (old.kind != kind) old = fresh(kind, old);
            })(scenario);
          }};
}

void trigger_line(const Form& form, const std::string& name, const Slot<Trigger>& when) {
  static const std::array<Option, 3> kinds{{{"a turn comes"}, {"a place falls"}, {"losses pass a mark"}}};
  const Scenario& scenario = form.scenario();
  Sentence line(form, name, "When");
  line.next(170).choice(
      {"Trigger"},
      kind_of(when, [&](Trigger::Kind kind, const Trigger&) { return fresh_trigger(kind, scenario); }),
      kinds);
  if (when->kind == Trigger::Kind::Turn) {
    line.say("turn");
    line.next(110).number({"Turn"}, when[&Trigger::turn], {1, max_turns});
    line.say(fmt::format("begins, at {} on {}", scenario.calendar.time_text(when->turn),
                         scenario.calendar.date_text(when->turn)));
    return;
  }
  line.next(160).side({"Side"}, when[&Trigger::side]);
  if (when->kind == Trigger::Kind::Falls) {
    Names objectives;
    for (const Objective& objective : scenario.objectives)
      objectives.add(objective.name, {objective.name, hex_text(scenario.board.grid(), objective.hex)});
    line.say("takes");
    line.next(220).reference({"Objective"}, when[&Trigger::objective], objectives.names, objectives.options);
  } else {
    line.say("has lost");
    line.next(110).number({"Steps"}, when[&Trigger::steps], {1, max_units * max_steps});
    line.say(when->steps == 1 ? "step" : "steps");
  }
}

void option_words(const Form& form, Sentence& line, const Slot<Effect>& effect) {
  const FieldList& all = form.schema().options;
  Names options;
  for (const Field& field : all) options.add(field.id, {title_of(field.id), field.help});
  const auto set_option = [&](Scenario& scenario, const std::string& id) {
    const Field& field = *std::ranges::find(all, id, &Field::id);
    effect.change([&](Effect& changed) {
      if (changed.option != id) set_option_of(changed, field, scenario);
    })(scenario);
  };
  line.next(220).reference({"Option"}, {effect->option, set_option}, options.names, options.options);
  const auto field = std::ranges::find(all, effect->option, &Field::id);
  if (field == all.end()) return;
  line.say("to");
  const auto value = [&](const std::string& written) {
    return field->parse(written).value_or(field->fallback);
  };
  line.next(130).field({"Value"}, *field,
                       shown_as<int>(Binding<std::string>(effect[&Effect::value]), value,
                                     [&](int chosen) { return field_text(*field, chosen); }));
}

void offer_to_hold_back(const Form& form, const Sentence& line, const std::string& units) {
  if (!any_there_from_start(form.scenario(), units)) return;
  if (line.offer("hold-back", "Hold back until then"))
    form.edit("Hold back units", [units](Scenario& scenario) { hold_back(scenario, units); });
  ui::tip("An event cannot bring in what is there from the start.");
}

void effect_words(const Form& form, Sentence& line, const Slot<Effect>& effect, const Names& units) {
  static const std::array<Option, 5> kinds{
      {{"bring in"}, {"withdraw"}, {"change the number"}, {"score"}, {"show the text"}}};
  const auto fresh = [&form](Effect::Kind kind, const Effect& old) {
    Effect made = fresh_effect(kind, form.scenario(), form.schema());
    made.source = old.source;
    return made;
  };
  line.next(170).choice({"Effect"}, kind_of(effect, fresh), kinds);
  switch (effect->kind) {
    case Effect::Kind::Arrive:
    case Effect::Kind::Withdraw:
      line.next(280).reference({"Units"}, effect[&Effect::units], units.names, units.options);
      if (effect->kind == Effect::Kind::Arrive) offer_to_hold_back(form, line, effect->units);
      break;
    case Effect::Kind::Set: option_words(form, line, effect); break;
    case Effect::Kind::Score:
      line.next(120).number({"Points"}, effect[&Effect::points], points_range);
      line.say(effect->points == 1 ? "point for" : "points for");
      line.next(160).side({"Side"}, effect[&Effect::side]);
      break;
    case Effect::Kind::Text: line.next().text({"Text"}, effect[&Effect::text]); break;
  }
}

void what_if_line(const Form& form, const std::string& name, const Slot<std::string>& id) {
  const std::vector<WhatIf>& all = form.scenario().what_ifs;
  if (all.empty() && id->empty()) return;
  Names games;
  games.add("", {"every game"});
  for (const WhatIf& what_if : all) games.add(what_if.id, {"games with: " + what_if.name});
  Sentence(form, name, "In").next(398).reference({"What-if"}, id, games.names, games.options);
}

void event_card(const Form& form, const ListEdits& edits, std::size_t at, const Names& units) {
  const Slot<ScriptedEvent> event = form.root()[&Scenario::events][at];
  const std::string name = fmt::format("event-{}", at + 1);
  const Sentence title(form, name, "Event");
  title.next(398).text({"Name"}, event[&ScriptedEvent::name]);
  title.end_with_buttons(edits, at);
  what_if_line(form, name, event[&ScriptedEvent::what_if]);
  trigger_line(form, name, event[&ScriptedEvent::when]);

  const auto effects = event[&ScriptedEvent::effects];
  const ListEdits effect_edits =
      plain_edits("effect", effects, fresh_effect(Effect::Kind::Score, form.scenario(), form.schema()));
  for (std::size_t each = 0; each < effects->size(); ++each) {
    Sentence line(form, fmt::format("{}.effect-{}", name, each + 1), each == 0 ? "then" : "and");
    effect_words(form, line, effects[each], units);
    line.end_with_buttons(effect_edits, each);
  }
  ui::move_to(ui::cursor() + Point{px(44) + ImGui::GetStyle().ItemSpacing.x, 0});
  if (ui::link(name + ".add-effect", "Add an effect")) form.edit("Add effect", effect_edits.add);
}

std::string fresh_event_name(const Scenario& scenario, const std::string& wanted) {
  return unused(wanted, [&scenario](const std::string& name) {
    return std::ranges::count(scenario.events, name, &ScriptedEvent::name) > 0;
  });
}

/// Links to the events that belong to it, and one that adds another.
void what_if_events(const Form& form, const WhatIf& what_if) {
  const std::vector<ScriptedEvent>& events = form.scenario().events;
  for (std::size_t at = 0; at < events.size(); ++at) {
    if (what_if.id.empty() || events[at].what_if != what_if.id) continue;
    const std::string id = fmt::format("event-{}", at + 1);
    if (ui::link(form.id(id), events[at].name.empty() ? title_of(id) : "Event: " + events[at].name))
      form.workspace().selected = {Spot::Kind::Event, at};
  }
  if (!ui::link(form.id("add-event"), "Add an event")) return;
  const ScriptedEvent fresh{.name = fresh_event_name(form.scenario(), what_if.name),
                            .effects = {fresh_effect(Effect::Kind::Set, form.scenario(), form.schema())},
                            .what_if = what_if.id};
  form.edit("Add event", [&fresh](Scenario& scenario) { scenario.events.push_back(fresh); });
  form.workspace().selected = {Spot::Kind::Event, events.size()};
}

void what_if_card(const Form& form, const ListEdits& edits, std::size_t at) {
  const Slot<WhatIf> what_if = form.root()[&Scenario::what_ifs][at];
  const std::string name = fmt::format("what-if-{}", at + 1);
  const auto rename = [at](Scenario& scenario, const std::string& id) {
    return rename_what_if(scenario, at, id);
  };
  Sentence title(form, name, "Name");
  title.next(260).text({"Name"}, what_if[&WhatIf::name], refuse_empty);
  title.say("id");
  title.next(160).text({"Id"}, {what_if->id, rename}, refusal_of(form, rename));
  static const std::array<Option, 2> settings{{{"usually off"}, {"usually on"}}};
  title.next(130).choice({"Setting"}, by_position(what_if[&WhatIf::on]), settings);
  title.end_with_buttons(edits, at);
  Sentence(form, name, "Text")
      .next()
      .text({"Text", "For players: what it supposes and changes"}, what_if[&WhatIf::text]);
  const auto margin = static_cast<float>(px(44)) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Indent(margin);
  what_if_events(form.part(name), *what_if);
  ImGui::Unindent(margin);
}

/// Each has a bar down its side, and the button that adds one comes last.
void cards(const Form& form, const ListEdits& edits, std::size_t count, Focus& focus,
           const std::function<void(std::size_t)>& card) {
  for (std::size_t at = 0; at < count; ++at) {
    const Point corner = ui::cursor();
    focus.reveal(at);
    ImGui::Indent(static_cast<float>(px(14)));
    card(at);
    ImGui::Unindent(static_cast<float>(px(14)));
    ui::draw::fill({corner, {corner.x + px(3), ui::item_box().max.y}},
                   focus.on(at) ? palette::accent : palette::line, px(2));
    ui::gap(18);
  }
  if (add_button(form, edits)) focus = Focus(count);
}

void goal_cells(const Form& item, Columns& table, std::size_t at, const Names& units) {
  const Slot<Goal> goal = item.root()[&Scenario::goals][at];
  if (table.cell()) item.reference({"Units"}, goal[&Goal::units], units.names, units.options);
  static const std::array<Option, 5> stances{{{"Hold", "go there and stay"},
                                              {"Attack", "assault it"},
                                              {"Rest", "do nothing"},
                                              {"Dig", "push works towards it"},
                                              {"Free", "ends an earlier goal"}}};
  if (table.cell()) item.choice({"Stance"}, by_position(goal[&Goal::stance]), stances);
  const bool advances = goal->stance == Stance::Attack || goal->stance == Stance::Dig;
  if (goal->stance == Stance::Free && goal->hex == nowhere)
    table.words("As it thinks best", palette::muted);
  else if (table.cell())
    item.hex({"Hex"}, goal[&Goal::hex], advances ? "Whatever it picks" : "Where they stand");
  if (table.cell()) item.number({"First turn"}, goal[&Goal::from_turn], {1, max_turns});
}

}  // namespace

void events_section(const Form& form, Bench& bench) {
  const auto events = form.root()[&Scenario::events];
  const auto fresh_name = [&form](const std::string& wanted) {
    return fresh_event_name(form.scenario(), wanted);
  };
  const ScriptedEvent fresh{.name = fresh_name("Event 1"), .effects = {{.text = "Something has happened."}}};
  const ListEdits edits =
      plain_edits("event", events, fresh, [&](ScriptedEvent& copy) { copy.name = fresh_name(copy.name); });
  const Names units = units_of(form.scenario());
  cards(form, edits, events->size(), bench.focus,
        [&](std::size_t at) { event_card(form, edits, at, units); });
}

void what_ifs_section(const Form& form, Bench& bench) {
  const auto what_ifs = form.root()[&Scenario::what_ifs];
  const auto tell_apart = [&what_ifs](WhatIf& added) {
    added.id = unused(
        added.id, [&](const std::string& id) { return std::ranges::count(*what_ifs, id, &WhatIf::id) > 0; });
    added.name = unused(added.name, [&](const std::string& name) {
      return std::ranges::count(*what_ifs, name, &WhatIf::name) > 0;
    });
  };
  WhatIf fresh{.id = "what-if-1", .name = "What-if 1"};
  tell_apart(fresh);
  ListEdits edits = plain_edits("what-if", what_ifs, fresh, tell_apart);
  edits.remove = remove_what_if;
  cards(form, edits, what_ifs->size(), bench.focus, [&](std::size_t at) { what_if_card(form, edits, at); });
  ui::gap(8);
  note("Removing a what-if removes its events too.");
}

void goals_section(const Form& form, Bench& bench) {
  const auto goals = form.root()[&Scenario::goals];
  const Names units = units_of(form.scenario());
  if (units.names.empty() && goals->empty()) return note("There are no units yet to give goals to.");
  edit_rows(
      form, plain_edits("goal", goals, {.units = units.names.empty() ? "" : units.names.front()}),
      {{"Formation or unit"}, {"Stance", 130}, {"Hex", 210}, {"From turn", 120}}, goals->size(), bench.focus,
      [&units](const Form& item, Columns& table, std::size_t at) { goal_cells(item, table, at, units); });
  ui::gap(8);
  note(
      "Of the goals that name a unit and have begun, it follows the one that began last, or else is listed "
      "last.");
}

}  // namespace setpiece::editor::forms
