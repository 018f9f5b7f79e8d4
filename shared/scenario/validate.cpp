#include <fmt/core.h>

#include <algorithm>

#include "scenario/checker.hpp"
#include "scenario/history.hpp"
#include "scenario/scenario.hpp"
#include "scenario/validate_lists.hpp"
#include "scenario/validate_script.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

using text::quote;

class Validator : Checker {
 public:
  Validator(const Scenario& scenario, const Schema& schema, Faults& faults)
      : Checker(faults), scenario_(scenario), grid_(scenario.board.grid()), schema_(schema) {}

  void run() {
    heading();
    calendar();
    sides();
    validate(scenario_.board, schema_, faults());
    window();
    for (const CounterSheet& each : scenario_.sheets) sheet(each);
    validate_lists(scenario_, schema_, faults());
    units();
    for (const Marker& each : scenario_.markers) marker(each);
    victory();
    for (const CellOverride& each : scenario_.cells) cell(each);
    validate_script(scenario_, schema_, faults());
    validate_history(scenario_, faults());
  }

 private:
  [[nodiscard]] bool has_sound_window() const {
    const HexRect area = scenario_.play_area();
    return grid_.contains(area.first) && grid_.contains(area.last) && area.columns() > 0 && area.rows() > 0;
  }

  void in_play(const Subject& subject, Hex hex) {
    const HexRect area = scenario_.play_area();
    if (!grid_.contains(hex)) {
      error(subject, "is not on the board");
    } else if (!scenario_.board.contains(hex)) {
      error(subject, fmt::format("is on {}, outside the board's outline", grid_.label(hex)));
    } else if (!area.contains(hex) && has_sound_window()) {
      error(subject, fmt::format("is on {}, outside the window from {} to {}", grid_.label(hex),
                                 grid_.label(area.first), grid_.label(area.last)));
    }
  }

  void heading() {
    const Subject subject{"the scenario", scenario_.source.origin};
    if (scenario_.title.empty()) error(subject, "needs a title");
    if (scenario_.rules != schema_.rules)
      error(subject,
            fmt::format("is for the rules {}, not {}", quote(scenario_.rules), quote(schema_.rules)));
    fields({"<options>", scenario_.options_source.origin}, schema_.options, scenario_.options);
  }

  void calendar() {
    const Calendar& calendar = scenario_.calendar;
    const Subject subject{"the calendar", calendar.source.origin};
    range(subject, "turns", calendar.turns, 1, max_turns);
    range(subject, "turn-minutes", calendar.turn_length.count(), 1, max_turn_length.count());
    for (const std::chrono::minutes time : {calendar.dawn, calendar.dusk})
      if (time.count() < 0 || time > std::chrono::days{1})
        error(subject, "has a dawn or dusk outside the day");
  }

  void sides() {
    for (const Army& army : scenario_.sides.values) {
      const Subject subject = named("side", army.id, army.source);
      identity(subject, army.id);
      range(subject, "opening-points", army.opening_points, -max_points, max_points);
      range(subject, "points-a-step", army.points_a_step, -max_points, max_points);
      fields(subject, schema_.side_fields, army.fields);
    }
  }

  void window() {
    if (!has_sound_window())
      faults().error(scenario_.source.origin, "the window is not a block of the board's hexes");
  }

  void sheet(const CounterSheet& sheet) {
    if (!sheet.rules.empty() && sheet.rules != schema_.rules) {
      error({"the counter sheet", sheet.source.origin},
            fmt::format("is for the rules {}, not {}", quote(sheet.rules), quote(schema_.rules)));
    }
    for (const Counter& counter : sheet.counters) {
      const Subject subject = named("counter", counter.id, counter.source);
      identity(subject, counter.id);
      range(subject, "steps", counter.steps, 1, max_steps);
      fields(subject, schema_.counter_fields, counter.fields);
      const xml::Source* back = counter.source.part("reduced");
      fields({"the reduced side of " + subject.what, back != nullptr ? back->origin : subject.origin},
             schema_.counter_fields, counter.reduced);
      counter_ids_.push_back(counter.id);
    }
  }

  void units() {
    if (scenario_.units.size() > max_units) {
      faults().error(scenario_.units[max_units].source.origin,
                     fmt::format("the scenario has more than the limit of {} units", max_units));
      return;
    }
    const std::vector<const Counter*> counters = scenario_.unit_counters();
    for (std::size_t at = 0; at < counters.size(); ++at) unit(scenario_.units[at], counters[at]);
    for (const Side side : both_sides) {
      if (std::ranges::count(scenario_.units, side, &Placement::side) > 0) continue;
      const Army& army = scenario_.sides[side];
      faults().warn(army.source.origin, fmt::format("side {} has no units", quote(army.id)));
    }
  }

  void unit(const Placement& unit, const Counter* counter) {
    const Subject subject = named("unit", unit.counter, unit.source);
    if (counter != nullptr) {
      once(subject);
      range(subject, "steps-lost", unit.steps_lost, 0, std::max(counter->steps - 1, 0));
    } else {
      // Each suggestion looks at every counter, which is too slow for thousands of them.
      const bool suggest = suggestions_left_-- > 0;
      error(subject,
            "is on no counter sheet" + (suggest ? text::suggestion(counter_ids_, unit.counter) : ""));
    }
    if (unit.hex != nowhere) in_play(subject, unit.hex);
    range(subject, "arrives", unit.arrives, 0, max_turns);
    if (!unit.on_call && unit.arrives > scenario_.calendar.turns) {
      faults().warn(subject.origin, fmt::format("{} arrives on turn {}, but the last turn is {}",
                                                subject.what, unit.arrives, scenario_.calendar.turns));
    }
    if (unit.hidden && !schema_.hides) error(subject, "is hidden, but these rules hide no units");
    if (unit.facing) facing(subject, *unit.facing);
    fields(subject, schema_.placement_fields, unit.fields);
  }

  void facing(const Subject& subject, Facing way) {
    if (schema_.facings == Facings::None) {
      faults().warn(subject.origin, fmt::format("{} has a facing, which these rules ignore", subject.what));
      return;
    }
    const bool corners = schema_.facings == Facings::Corners;
    if (is_corner(way) == corners) return;
    const Facing next = corners ? facing_corner(index(way)) : facing_side(directions.at(index(way)));
    error(subject, fmt::format("faces a {}, but under these rules a unit faces a {}, such as \"{}\"",
                               corners ? "hexside" : "corner", corners ? "corner" : "hexside",
                               scenario_.board.grid().name(next)));
  }

  void marker(const Marker& marker) {
    const Subject subject = named("marker", marker.name.empty() ? marker.kind : marker.name, marker.source);
    in_play(subject, marker.hex);
    if (const MarkerKind* kind = schema_.find_marker(marker.kind)) {
      fields(subject, kind->fields, marker.fields);
    } else {
      faults().error(subject.origin,
                     fmt::format("these rules have no marker of kind {}{}", quote(marker.kind),
                                 text::advice(text::ids(schema_.marker_kinds), marker.kind)));
    }
  }

  void award(const Subject& subject, std::string_view name, const PerSide<int>& points) {
    const auto [first, second] = points.values;
    range(subject, name, first, -max_points, max_points);
    if (second != first) range(subject, name, second, -max_points, max_points);
  }

  void victory() {
    for (const Objective& objective : scenario_.objectives) {
      const Subject subject = named("objective", objective.name, objective.source);
      in_play(subject, objective.hex);
      award(subject, "points", objective.points);
      award(subject, "points-a-turn", objective.points_a_turn);
    }
    for (const VictoryLevel& level : scenario_.levels) {
      if (level.margin < 1) error(named("level", level.name, level.source), "needs a margin of at least 1");
      once({fmt::format("a level with margin {}", level.margin), level.source.origin});
    }
  }

  void among(const Subject& subject, std::string_view part, text::Names names, std::string_view name) {
    if (std::ranges::find(names, name) == names.end())
      error(subject, fmt::format("has no {} {}; expected {}", part, quote(name), text::one_of(names)));
  }

  void cell(const CellOverride& cell) {
    among({"the rule set", cell.source.origin}, "table", text::ids(schema_.tables), cell.table);
    const Table* table = schema_.find_table(cell.table);
    if (table == nullptr) return;
    const Subject subject = named("table", cell.table, cell.source);
    among(subject, "column", text::views(table->columns), cell.column);
    among(subject, "row", text::views(table->rows), cell.row);
    among(subject, "result", table->results(), cell.result);
    once({fmt::format("column {}, row {} of {}", cell.column, cell.row, subject.what), subject.origin});
  }

  const Scenario& scenario_;
  const Grid& grid_;
  const Schema& schema_;
  std::vector<std::string_view> counter_ids_;
  int suggestions_left_ = 50;
};

}  // namespace

void validate(const Scenario& scenario, const Schema& schema, Faults& faults) {
  Validator(scenario, schema, faults).run();
}

}  // namespace setpiece
