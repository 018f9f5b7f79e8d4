#include <fmt/core.h>

#include <cmath>

#include "editor/document/edits.hpp"
#include "editor/document/list_edits.hpp"
#include "editor/forms/counter_views.hpp"
#include "editor/forms/lists.hpp"
#include "editor/forms/wording.hpp"
#include "formats/names.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::Font;
using ui::px;
namespace palette = ui::palette;

void preview(const Form& form, const Counter& counter, Box box) {
  ui::draw::fill(box, rgb(0xe9e5c4), px(6));
  const double side = box.height() - px(34);
  const auto show = [&](double across, int steps, std::string_view caption) {
    const Point corner{std::round(box.min.x + box.width() * across - side / 2), box.min.y + px(10)};
    ui::draw::image(counter_picture(form, counter, steps, side), ui::box_at(corner, {side, side}));
    ui::draw::label(ui::box_at(corner + Point{0, side}, {side, px(20)}), caption, Font::SmallBold,
                    palette::raised, ui::draw::Align::Centre);
  };
  if (counts_bases(form))
    return show(0.5, counter.steps,
                counter.steps == 1 ? "One " + step_noun(form) : counted(counter.steps, step_noun(form)));
  if (counter.steps == 1) return show(0.5, 1, "One step");
  show(0.27, counter.steps, "Full");
  show(0.73, 1, "Reduced");
}

/// The middle of a plain counter: its symbol and its size mark.
ui::Sprite symbol_picture(const Form& form, Symbol symbol, Echelon echelon) {
  const CounterFace face{.look = {.symbol = symbol, .echelon = echelon, .body = palette::text}};
  ui::Sprite sprite = form.workspace().view.counter_sprite(face, static_cast<int>(px(64)));
  sprite.uv = {{0.21, 0.17}, {0.77, 0.73}};
  return sprite;
}

void look_rows(const Form& form, const Slot<Counter>& counter) {
  const Slot<CounterLook> look = counter[&Counter::look];
  form.pictures({"Symbol"}, by_position(look[&CounterLook::symbol]), options_of(formats::names<Symbol>),
                px(30),
                [&](std::size_t at) { return symbol_picture(form, static_cast<Symbol>(at), Echelon::None); });
  form.pictures({"Size"}, by_position(look[&CounterLook::echelon]), options_of(formats::names<Echelon>),
                px(30),
                [&](std::size_t at) { return symbol_picture(form, look->symbol, static_cast<Echelon>(at)); });
  form.colour({"Colour", "The counter"}, look[&CounterLook::body]);
  form.colour({"Box", "The inside of its symbol"}, look[&CounterLook::box]);
  form.colour({"Ink", "Its print"}, look[&CounterLook::ink]);
}

void face_rows(const Tray& tray, const Slot<Counter>& counter) {
  const Form& form = tray.form;
  preview(form, *counter, ui::reserve({ui::room().x, px(160)}));
  ui::gap(8);
  if (counter.several()) {
    note(fmt::format("Changes apply to all {} selected counters.", tray.selection.items().size()),
         palette::even);
    ui::gap(4);
    if (counts_bases(form)) form.text({"Label", "On their faces"}, counter[&Counter::label]);
  } else {
    form.text({"Label", "On its face"}, counter[&Counter::label]);
    form.text({"Name", "In tooltips and the log"}, counter[&Counter::name]);
  }
  look_rows(form, counter);
}

void factor_rows(const Form& form, const Slot<Counter>& counter) {
  const bool two_sided =
      ((counter->steps > 1 || counter.several()) && !counts_bases(form)) || !counter->reduced.empty();
  const std::array<Column, 3> columns{
      {{"Factors"},
       {counts_bases(form) ? "" : "Full", two_sided ? 106.0 : 150.0},
       {two_sided ? "Reduced" : "", 106, "Those that differ from the full side are marked"}}};
  Columns table("factors", columns);
  if (!table) return;
  for (const Field& field : form.schema().counter_fields) {
    table.row();
    table.words(title_of(field.id), palette::muted);
    ui::tip(field.help);
    if (table.cell()) form.bare("counter.field").field(field, counter[&Counter::fields]);
    if (two_sided && table.cell())
      form.bare("counter.reduced").field(field, counter[&Counter::reduced], counter->fields);
  }
}

void battle_rows(const Tray& tray, const Counter& lead) {
  const Form& form = tray.form;
  const std::optional<std::size_t> unit = unit_of(form.scenario(), lead.id);
  const auto set = [&tray](Scenario& scenario, std::optional<Side> side) {
    enlist(scenario, tray.sheet, tray.selection.items(), side);
  };
  form.side_or_nobody({"Fights for", "Give it a side to bring it into this battle"},
                      {unit ? std::optional(form.scenario().units[*unit].side) : std::nullopt, set});
  if (unit && tray.selection.items().size() == 1) unit_hex_row(form, form.root()[&Scenario::units][*unit]);
}

void strength_rows(const Tray& tray, const Slot<Counter>& counter) {
  const Form& form = tray.form;
  if (counts_bases(form)) {
    form.number({title_of(step_noun(form) + "s"), "How many it stands for, of all sorts"},
                counter[&Counter::steps], {1, max_steps});
  } else {
    form.number({"Steps", "How many losses it takes to destroy"}, counter[&Counter::steps], {1, max_steps});
  }
  ui::gap(4);
  factor_rows(form, counter);
  ui::divider();
  formation_row(form, counter, formation_options(tray));
  if (!counter.several()) counter_id_row(form, tray.sheet, *tray.selection.lead());
  battle_rows(tray, *counter);
}

}  // namespace

bool counts_bases(const Form& form) {
  return form.workspace().document.rules().face({}, 1).bases > 0;
}

std::string step_noun(const Form& form) {
  if (!counts_bases(form)) return "step";
  return has_units_in_parts(form.workspace().document.rules()) ? "base" : "figure";
}

void counter_id_row(const Form& form, std::size_t sheet, std::size_t counter) {
  const auto rename = [sheet, counter](Scenario& scenario, const std::string& id) {
    return rename_counter(scenario, sheet, counter, id);
  };
  const CounterSheet& home = form.scenario().sheets[sheet];
  const std::string& id = home.counters[counter].id;
  const auto refusal = [&](const std::string& words) -> std::string {
    if (text::words(words).size() > 1 && patterns_of(home).contains(id))
      return "An army list fields it, so its id must be one word";
    return refusal_of(form, rename)(words);
  };
  form.text({"Id", "What scenarios call it"}, {id, rename}, refusal);
}

std::vector<Option> formation_options(const Tray& tray) {
  std::vector<Option> options{{"None"}};
  for (const FormationSize& formation : tray.formations) options.push_back({formation.name});
  options.push_back({"A new formation"});
  return options;
}

void formation_row(const Form& form, const Slot<Counter>& counter, std::span<const Option> options) {
  const auto named = std::ranges::find(options.subspan(1), counter->formation, &Option::label);
  const auto set = [&](Scenario& scenario, std::size_t at) {
    std::string name = at + 1 == options.size() ? fresh_formation_name(scenario) : options[at].label;
    if (at == 0) name.clear();
    counter.change([&name](Counter& each) { each.formation = name; })(scenario);
  };
  form.choice({"Formation"},
              {counter->formation.empty() ? 0 : static_cast<std::size_t>(named - options.begin()), set},
              options);
}

void counter_designer(const Tray& tray, Box box) {
  const std::optional<std::size_t> lead = tray.selection.lead();
  if (!lead) {
    ui::move_to(box.min);
    note("Select a counter, or make a new one.");
    return;
  }
  const Slot<Counter> counter = counters_at(tray.form.scenario(), tray.sheet, *lead, tray.selection.items());
  const double half = std::floor((box.width() - px(24)) / 2);
  if (half < px(310)) {
    const ui::Region both("designer", box);
    face_rows(tray, counter);
    strength_rows(tray, counter);
    return;
  }
  {
    const ui::Region left("face", {box.min, {box.min.x + half, box.max.y}});
    face_rows(tray, counter);
  }
  const ui::Region right("strength", {{box.max.x - half, box.min.y}, box.max});
  strength_rows(tray, counter);
}

}  // namespace setpiece::editor::forms
