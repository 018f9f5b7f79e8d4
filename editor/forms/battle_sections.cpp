// The heading, the sides and the calendar.
#include <array>
#include <cmath>

#include "editor/document/side_edits.hpp"
#include "editor/forms/bindings.hpp"
#include "editor/forms/layered_fields.hpp"
#include "editor/forms/sections.hpp"
#include "editor/forms/wording.hpp"
#include "formats/names.hpp"

namespace setpiece::editor::forms {
namespace {

using std::chrono::minutes;
using ui::px;

void side_form(const Form& form, Side side) {
  const Slot<Army> army = form.root()[&Scenario::sides][side];
  heading(side == Side::First ? "First side" : "Second side");
  form.text({"Name"},
            {army->name,
             [side](Scenario& scenario, const std::string& name) { retitle_side(scenario, side, name); }},
            [](const std::string& name) { return name.empty() ? "A side needs a name" : ""; });
  const auto rename = [side](Scenario& scenario, const std::string& id) {
    return rename_side(scenario, side, id);
  };
  form.text({"Id", "What files and the command line call it"}, {army->id, rename}, refusal_of(form, rename));
  form.colour({"Colour", "For its markers and panels, and counters with no colour of their own"},
              {army->colour,
               [side](Scenario& scenario, const Colour& colour) { recolour_side(scenario, side, colour); }});
  form.pictures({"Emblem", "On the back of its hidden counters"}, by_position(army[&Army::emblem]),
                options_of(formats::names<Emblem>), px(36), [&](std::size_t at) {
                  const CounterFace back{.look = {.body = army->colour}, .back = static_cast<Emblem>(at)};
                  return form.workspace().view.counter_sprite(back, static_cast<int>(px(36)));
                });
  form.number({"Opening points", "Victory points that it starts with"}, army[&Army::opening_points],
              points_range);
  form.number({"Points a step", "For each step that the enemy loses"}, army[&Army::points_a_step],
              points_range);
  layered_fields(form, form.schema().side_fields, army[&Army::fields], "As its army list");
  ui::gap(4);
  form.prose({"Briefing", "For this side alone"}, army[&Army::briefing]);
}

void turn_list(const Calendar& calendar) {
  heading("The turns", "A turn that begins from dusk until before dawn is a night turn.");
  static const std::array<Column, 4> columns{{{"Turn", 60}, {"Date", 180}, {"Begins", 80}, {"Light"}}};
  Columns table("turns", columns);
  if (!table) return;
  visible_rows(std::max(calendar.turns, 0), [&](std::size_t at) {
    const int turn = static_cast<int>(at) + 1;
    table.row();
    table.words(std::to_string(turn), ui::palette::muted);
    table.words(calendar.date_text(turn));
    table.words(calendar.time_text(turn));
    table.words(calendar.is_night(turn) ? "Night" : "Day",
                calendar.is_night(turn) ? ui::palette::link : ui::palette::even);
  });
}

}  // namespace

void heading_section(const Form& form, Bench& /*bench*/) {
  const Slot<Scenario> scenario = form.root();
  form.text({"Title"}, scenario[&Scenario::title], refuse_empty);
  form.text({"Summary", "A line for lists"}, scenario[&Scenario::summary]);
  form.prose({"Briefing", "For both sides. Enter starts a paragraph"}, scenario[&Scenario::briefing], 8);
  form.fact({"Rules"}, form.workspace().document.rules().title);
}

void sides_section(const Form& form, Bench& /*bench*/) {
  const Box both = ui::box_at(ui::cursor(), ui::room() - Point{px(14), 0});
  const double half = std::floor((both.width() - px(36)) / 2);
  for (const Side side : both_sides) {
    const char* name = side == Side::First ? "side-1" : "side-2";
    const double left = side == Side::First ? both.min.x : both.max.x - half;
    const ui::Region column(name, ui::box_at({left, both.min.y}, {half, both.height()}));
    side_form(form.part(name), side);
  }
}

void calendar_section(const Form& form, Bench& /*bench*/) {
  const Slot<Calendar> calendar = form.root()[&Scenario::calendar];
  form.date({"First day", "Year, month and day"}, day_of(calendar[&Calendar::start]));
  form.time({"Starts at", "Local time"}, time_of(calendar[&Calendar::start]));
  form.number({"Turns"}, calendar[&Calendar::turns], {1, max_turns});
  form.number({"Minutes a turn", "120 is two hours, and 1440 a day"},
              shown_as<int>(
                  Binding<minutes>(calendar[&Calendar::turn_length]),
                  [](minutes length) { return static_cast<int>(length.count()); },
                  [](int count) { return minutes{count}; }),
              {1, static_cast<int>(max_turn_length.count())});
  form.time({"Dawn"}, calendar[&Calendar::dawn]);
  form.time({"Dusk"}, calendar[&Calendar::dusk]);
  turn_list(*calendar);
}

}  // namespace setpiece::editor::forms
