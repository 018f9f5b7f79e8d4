// The two ways of listing a sheet's counters.
#include <fmt/core.h>

#include <algorithm>

#include "editor/document/list_edits.hpp"
#include "editor/forms/counter_views.hpp"
#include "editor/forms/lists.hpp"
#include "editor/forms/wording.hpp"
#include "formats/names.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::Font;
using ui::px;
namespace palette = ui::palette;

void select(const Tray& tray, std::size_t at, bool adding) {
  if (ImGui::GetIO().KeyShift) {
    tray.selection.extend(at, tray.listed);
  } else if (adding || ImGui::GetIO().KeyCtrl) {
    tray.selection.toggle(at);
  } else {
    tray.selection = Selection({at});
  }
}

void scroll_to(double top, double height) {
  const double hidden = ImGui::GetScrollY();
  const double shown = ImGui::GetWindowHeight();
  if (top < hidden || top + height > hidden + shown) ImGui::SetScrollY(static_cast<float>(top - shown / 3));
}

void gallery_tile(const Tray& tray, std::size_t at, Point size, bool pattern) {
  const Scenario& scenario = tray.form.scenario();
  const Counter& counter = tray.counters()[at];
  ImGui::PushID(static_cast<int>(at));
  const ui::Touch area = ui::touch("counter:" + counter.id, size);
  ImGui::PopID();
  const bool chosen = tray.selection.has(at);
  if (chosen || area.hovered) ui::draw::fill(area.box, chosen ? palette::lit : palette::raised, px(6));
  if (tray.selection.lead() == at) ui::draw::outline(area.box, palette::accent, px(6));
  const double side = size.x - 2 * px(4);
  ui::draw::image(counter_picture(tray.form, counter, counter.steps, side),
                  ui::box_at(area.box.min + Point{px(4), px(4)}, {side, side}));
  const std::optional<std::size_t> unit = unit_of(scenario, counter.id);
  const char* unplaced = pattern ? "in a list" : "not used";
  ui::draw::label({{area.box.min.x, area.box.max.y - px(21)}, area.box.max},
                  unit ? hex_text(scenario.board.grid(), scenario.units[*unit].hex) : unplaced, Font::Tiny,
                  unit ? palette::text : palette::faint, ui::draw::Align::Centre);
  ui::tip(counter.name);
  if (area.clicked) select(tray, at, false);
}

/// Reduced sides are shown where the rules have them, or where a counter was given one by mistake.
bool shows_reduced(const Tray& tray) {
  return !counts_bases(tray.form) || std::ranges::any_of(tray.counters(), [](const Counter& counter) {
    return !counter.reduced.empty();
  });
}

/// Wide enough for its longest choice.
double field_width(const Field& field) {
  if (field.type != FieldType::Choice) return 46;
  double width = 92;
  for (const std::string& choice : field.choices)
    width = std::max(width, ui::measure(title_of(choice), Font::Body).x * 100 / px(100) + 42);
  return width;
}

std::vector<Column> table_columns(const Form& form, bool with_reduced) {
  std::vector<Column> columns{{"", 54, "Tick counters to change them together"},
                              {"Label", 104, "On its face"}};
  columns.push_back({title_of(step_noun(form) + "s"), 52});
  for (const bool reduced : {false, true}) {
    if (reduced && !with_reduced) break;
    for (const Field& field : form.schema().counter_fields) {
      const std::string title = reduced ? "Reduced\n" + field.id : title_of(field.id);
      const double least = field_width(field);
      columns.push_back(
          {title, std::max(least, ui::measure(title, Font::SmallBold).x * 100 / px(100) + 6), field.help});
    }
  }
  columns.insert(columns.end(), {{"Symbol", 124},
                                 {"Size", 106},
                                 {"Colour", 48},
                                 {"Box", 48},
                                 {"Ink", 48},
                                 {"Formation", 200},
                                 {"Name", 300},
                                 {"Id", 130}});
  return columns;
}

void tick_cell(const Tray& tray, std::size_t at) {
  const Counter& counter = tray.counters()[at];
  ImGui::PushID(static_cast<int>(at));
  const ui::Touch area = ui::touch("counter:" + counter.id, {ui::room().x, cell_height()});
  ImGui::PopID();
  const Box tick = ui::box_at({area.box.min.x + px(2), area.box.centre().y - px(8)}, {px(16), px(16)});
  ui::draw::outline(tick, area.hovered ? palette::text : palette::faint, px(4));
  if (tray.selection.has(at)) ui::draw::fill(ui::inset(tick, px(3)), palette::text, px(2));
  ui::draw::image(counter_picture(tray.form, counter, counter.steps, cell_height()),
                  {{area.box.max.x - cell_height(), area.box.min.y}, area.box.max});
  ui::tip(counter.name);
  if (area.clicked) select(tray, at, true);
}

void look_cells(const Form& form, Columns& table, const Slot<CounterLook>& look) {
  static const std::vector<Option> symbols = options_of(formats::names<Symbol>);
  static const std::vector<Option> sizes = options_of(formats::names<Echelon>);
  if (table.cell()) form.choice({"Symbol"}, by_position(look[&CounterLook::symbol]), symbols);
  if (table.cell()) form.choice({"Size"}, by_position(look[&CounterLook::echelon]), sizes);
  if (table.cell()) form.colour({"Colour"}, look[&CounterLook::body]);
  if (table.cell()) form.colour({"Box"}, look[&CounterLook::box]);
  if (table.cell()) form.colour({"Ink"}, look[&CounterLook::ink]);
}

void table_row(const Tray& tray, Columns& table, std::size_t at, std::span<const Option> formations,
               bool with_reduced) {
  const std::string name = fmt::format("counter-{}", at + 1);
  const Form form = tray.form.bare(name);
  const Slot<Counter> one = counters_at(form.scenario(), tray.sheet, at, {at});
  const Slot<Counter> all =
      tray.selection.has(at) ? counters_at(form.scenario(), tray.sheet, at, tray.selection.items()) : one;
  table.row(tray.selection.has(at));
  if (table.cell()) tick_cell(tray, at);
  if (table.cell()) form.text({"Label"}, one[&Counter::label]);
  if (table.cell()) form.number({"Steps"}, all[&Counter::steps], {1, max_steps});
  for (const Field& field : form.schema().counter_fields)
    if (table.cell()) form.bare(name + ".field").field(field, all[&Counter::fields]);
  const bool two_sided = one->steps > 1 || !one->reduced.empty();
  for (const Field& field : form.schema().counter_fields)
    if (with_reduced && table.cell() && two_sided)
      form.bare(name + ".reduced").field(field, all[&Counter::reduced], one->fields);
  look_cells(form, table, all[&Counter::look]);
  if (table.cell()) formation_row(form, all, formations);
  if (table.cell()) form.text({"Name"}, one[&Counter::name]);
  if (table.cell()) counter_id_row(form, tray.sheet, at);
}

}  // namespace

std::size_t Tray::lead_place() const {
  return std::ranges::lower_bound(listed, selection.lead().value_or(0)) - listed.begin();
}

void counter_gallery(const Tray& tray, Box box) {
  const ui::Region region("gallery", box);
  if (tray.listed.empty())
    note(tray.counters().empty() ? "This sheet has no counters yet." : "No counter matches.");
  const ui::Spacing close({2, 2});
  const Point tile{px(72), px(88)};
  const auto across = static_cast<std::size_t>(std::max(1.0, (box.width() + px(2)) / (tile.x + px(2))));
  const std::size_t lead_row = tray.lead_place() / across;
  if (tray.reveal) scroll_to(static_cast<double>(lead_row) * (tile.y + px(2)), tile.y);
  const std::set<std::string_view> patterns = patterns_of(tray.form.scenario().sheets[tray.sheet]);
  visible_rows((tray.listed.size() + across - 1) / across, [&](std::size_t row) {
    for (std::size_t at = row * across; at < std::min((row + 1) * across, tray.listed.size()); ++at) {
      if (at > row * across) ImGui::SameLine();
      gallery_tile(tray, tray.listed[at], tile, patterns.contains(tray.counters()[tray.listed[at]].id));
    }
  });
}

void counter_table(const Tray& tray, Box box) {
  ui::move_to(box.min);
  const bool with_reduced = shows_reduced(tray);
  Columns table("counters", table_columns(tray.form, with_reduced), box.height(), 2);
  if (!table) return;
  const double height = cell_height() + 2 * px(2);
  if (tray.reveal) scroll_to(static_cast<double>(tray.lead_place()) * height, 3 * height);
  const std::vector<Option> formations = formation_options(tray);
  visible_rows(tray.listed.size(),
               [&](std::size_t row) { table_row(tray, table, tray.listed[row], formations, with_reduced); });
}

}  // namespace setpiece::editor::forms
