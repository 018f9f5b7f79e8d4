// The forms of what lies on the map.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "editor/document/edits.hpp"
#include "editor/document/facings.hpp"
#include "editor/forms/bindings.hpp"
#include "editor/forms/common_rows.hpp"
#include "editor/forms/pages.hpp"
#include "editor/forms/wording.hpp"
#include "formats/names.hpp"

namespace setpiece::editor {
namespace forms {
namespace {

using Kind = Spot::Kind;
using ui::Font;
using ui::px;

void title(std::string_view words) {
  ui::text(words, Font::Bold);
  ui::gap(4);
}

void remove_button(const Form& form, const std::string& noun, const Change& remove) {
  ui::gap(8);
  if (!small_button(form.id("remove"), "Remove " + noun)) return;
  form.edit("Remove " + noun, remove);
  form.workspace().selected = {};
}

const Counter* counter_of(const Scenario& scenario, const Spot& spot) {
  return spot.kind == Kind::Counter ? &scenario.sheets[spot.sheet].counters[spot.index] : nullptr;
}

Option describe(const Form& form, const Spot& spot) {
  const Scenario& scenario = form.scenario();
  if (spot.kind == Kind::Unit) {
    const Placement& unit = scenario.units[spot.index];
    const Counter* counter = counter_of(scenario, find_counter(scenario, unit.counter));
    return {counter != nullptr ? counter->label : unit.counter, "unit", scenario.sides[unit.side].colour};
  }
  if (spot.kind == Kind::Marker) {
    const Marker& marker = scenario.markers[spot.index];
    const MarkerKind* kind = form.schema().find_marker(marker.kind);
    return {kind != nullptr ? kind->name : marker.kind, "marker", scenario.sides[marker.side].colour};
  }
  if (spot.kind == Kind::Objective) return {scenario.objectives[spot.index].name, "objective"};
  if (spot.kind == Kind::Label) return {scenario.board.labels[spot.index].text, "label"};
  return {scenario.board.areas[spot.index].name, "area"};
}

void hexside_rows(const Form& form, Hex hex) {
  const Board& board = form.scenario().board;
  for (std::size_t kind = 0; kind < board.feature_kinds.size(); ++kind) {
    std::vector<std::string_view> sides;
    for (const Direction way : directions)
      if (board.features({hex, way}).has(static_cast<FeatureId>(kind)))
        sides.push_back(board.grid().name(way));
    if (!sides.empty())
      form.fact({board.feature_kinds[kind].name}, fmt::format("{}", fmt::join(sides, ", ")));
  }
}

void hex_form(const Form& form, Hex hex) {
  const Board& board = form.scenario().board;
  title("Hex " + board.grid().label(hex));
  std::vector<Option> kinds;
  kinds.reserve(board.terrain_kinds.size() + 1);
  for (const TerrainKind& kind : board.terrain_kinds) kinds.push_back({kind.name, {}, kind.colour});
  const std::size_t outside = kinds.size();
  kinds.push_back({"Outside the outline"});
  const auto set_terrain = [hex, outside](Scenario& scenario, std::size_t at) {
    scenario.board.set_terrain(hex, at == outside ? off_map : static_cast<TerrainId>(at));
  };
  form.choice({"Terrain"}, {std::min(static_cast<std::size_t>(board.terrain(hex)), outside), set_terrain},
              kinds);
  form.number(
      {"Height"},
      {board.height(hex), [hex](Scenario& scenario, int level) { scenario.board.set_height(hex, level); }},
      {0, max_height});
  hexside_rows(form, hex);

  const std::vector<Spot> things = things_in(form.scenario(), hex);
  if (things.empty()) return;
  ui::gap(8);
  ui::caption("In this hex");
  const ui::Spacing close({0, 0});
  visible_rows(things.size(), [&](std::size_t at) {
    if (list_row(form.id(fmt::format("thing {}", at + 1)), describe(form, things[at]), false))
      form.workspace().selected = things[at];
  });
}

void unit_heading(const Form& form, const Placement& unit, const Spot& spot) {
  const Counter* counter = counter_of(form.scenario(), spot);
  if (counter == nullptr) {
    title(unit.counter);
    note("No sheet has a counter with this id.", ui::palette::bad);
    return;
  }
  show_counter(form, *counter, counter->steps - unit.steps_lost, px(72));
  ImGui::SameLine();
  ImGui::BeginGroup();
  ui::text(counter->name, Font::Bold);
  if (!counter->formation.empty()) note(counter->formation);
  if (ui::link(form.id("counter"), "Edit its counter")) form.workspace().jump = spot;
  ImGui::EndGroup();
  ui::gap(4);
}

/// "North-north-east" for "nne".
std::string compass_words(std::string_view point) {
  static const std::map<char, std::string_view> words{
      {'n', "north"}, {'e', "east"}, {'s', "south"}, {'w', "west"}};
  std::string all;
  for (const char letter : point) all.append(all.empty() ? "" : "-").append(words.at(letter));
  all.front() = static_cast<char>(all.front() - 'a' + 'A');
  return all;
}

void facing_row(const Form& form, const Slot<Placement>& unit, const Counter* counter) {
  using Way = std::optional<Facing>;
  const Grid& grid = form.scenario().board.grid();
  std::vector<Way> ways{std::nullopt};
  std::ranges::copy(facings_for(form.workspace().document.rules(), grid, counter, *unit),
                    std::back_inserter(ways));
  // One that the rules do not allow still shows, so that it can be put right.
  if (std::ranges::count(ways, unit->facing) == 0) ways.push_back(unit->facing);
  if (ways.size() == 1) return;
  std::vector<Option> options;
  options.reserve(ways.size());
  for (const Way way : ways) options.push_back({way ? compass_words(grid.name(*way)) : "Not set"});
  const auto position = [ways](Way way) {
    return static_cast<std::size_t>(std::ranges::find(ways, way) - ways.begin());
  };
  const auto facing = [ways](std::size_t at) { return ways.at(at); };
  form.choice({"Facing"}, shown_as<std::size_t>(Binding<Way>(unit[&Placement::facing]), position, facing),
              options);
}

void unit_form(const Form& form, std::size_t at) {
  const Slot<Placement> unit = form.root()[&Scenario::units][at];
  const Spot home = find_counter(form.scenario(), unit->counter);
  const Counter* counter = counter_of(form.scenario(), home);
  unit_heading(form, *unit, home);
  form.side({"Side"}, unit[&Placement::side]);
  unit_hex_row(form, unit);
  entry_row(form, unit);
  if (entry_of(*unit) == Entry::OnTurn) arrival_turn_row(form, unit);
  if (counter == nullptr || counter->steps > 1 || unit->steps_lost != 0)
    form.number({"Steps lost"}, unit[&Placement::steps_lost],
                {0, (counter != nullptr ? counter->steps : max_steps) - 1});
  if (form.schema().hides || unit->hidden)
    form.toggle({"Hidden", "The enemy sees only its back"}, unit[&Placement::hidden]);
  facing_row(form, unit, counter);
  form.fields(form.schema().placement_fields, unit[&Placement::fields]);
  remove_button(form, "unit", [at](Scenario& scenario) { remove_unit(scenario, at); });
  // The counter covers whatever else is there.
  if (unit->hex == nowhere) return;
  ImGui::SameLine();
  if (small_button(form.id("its hex"), "All in its hex"))
    form.workspace().selected = {.kind = Kind::Hex, .hex = unit->hex};
}

void marker_form(const Form& form, std::size_t at) {
  const auto markers = form.root()[&Scenario::markers];
  const Slot<Marker> marker = markers[at];
  const std::vector<MarkerKind>& kinds = form.schema().marker_kinds;
  const auto kind = std::ranges::find(kinds, marker->kind, &MarkerKind::id);
  std::vector<Option> options;
  options.reserve(kinds.size());
  for (const MarkerKind& each : kinds) options.push_back({each.name});
  const auto set = [&kinds, at](Scenario& scenario, std::size_t chosen) {
    set_kind(scenario.markers[at], kinds[chosen]);
  };

  title("Marker");
  form.choice({"Kind"}, {static_cast<std::size_t>(kind - kinds.begin()), set}, options, marker->kind);
  form.text({"Name", "Printed on the map"}, marker[&Marker::name]);
  form.side({"Side"}, marker[&Marker::side]);
  form.hex({"Hex"}, marker[&Marker::hex]);
  if (kind != kinds.end()) form.fields(kind->fields, marker[&Marker::fields]);
  remove_button(form, "marker", erasing(markers, at));
}

void objective_form(const Form& form, std::size_t at) {
  const Slot<Objective> objective = form.root()[&Scenario::objectives][at];
  title("Objective");
  objective_name_row(form, at);
  form.hex({"Hex"}, objective[&Objective::hex]);
  form.side_or_nobody({"Holder", "Who holds it at the start"}, objective[&Objective::holder]);
  for (const Side side : both_sides) {
    ui::gap(8);
    ui::caption("Points for " + side_name(form.scenario(), side));
    const Form award = form.part(side == Side::First ? "objective.first" : "objective.second");
    award.number({"At the end", "For holding it when the battle ends"}, objective[&Objective::points][side],
                 points_range);
    award.number({"Each turn", "For holding it as a turn ends"}, objective[&Objective::points_a_turn][side],
                 points_range);
  }
  remove_button(form, "objective", [at](Scenario& scenario) { remove_objective(scenario, at); });
}

void label_form(const Form& form, std::size_t at) {
  const auto labels = form.root()[&Scenario::board][&Board::labels];
  const Slot<Label> label = labels[at];
  title("Label");
  form.text({"Text"}, label[&Label::text], refuse_empty);
  form.choice({"Style"}, by_position(label[&Label::style]), options_of(formats::names<LabelStyle>));
  form.hex({"Hex"}, label[&Label::hex]);
  remove_button(form, "label", erasing(labels, at));
}

void area_form(const Form& form, std::size_t at) {
  const auto areas = form.root()[&Scenario::board][&Board::areas];
  const Slot<Area> area = areas[at];
  title("Area");
  const auto rename = [at](Scenario& scenario, const std::string& name) {
    return rename_area(scenario, at, name);
  };
  form.text({"Name"}, {area->name, rename}, refusal_of(form, rename));
  form.fact({"Size"}, counted(area->hexes.size(), "hex"));
  remove_button(form, "area", [at](Scenario& scenario) { remove_area(scenario, at); });
}

}  // namespace
}  // namespace forms

void inspect(Workspace& workspace) {
  using namespace forms;
  const Form form(workspace, "inspector");
  const Scenario& scenario = form.scenario();
  const Spot spot = workspace.selected;
  const auto is = [&spot](Kind kind, const auto& list) {
    return spot.kind == kind && spot.index < list.size();
  };

  if (spot.kind == Kind::Hex && scenario.board.grid().contains(spot.hex)) {
    hex_form(form.part("hex"), spot.hex);
  } else if (is(Kind::Unit, scenario.units)) {
    unit_form(form.part("unit"), spot.index);
  } else if (is(Kind::Marker, scenario.markers)) {
    marker_form(form.part("marker"), spot.index);
  } else if (is(Kind::Objective, scenario.objectives)) {
    objective_form(form.part("objective"), spot.index);
  } else if (is(Kind::Label, scenario.board.labels)) {
    label_form(form.part("label"), spot.index);
  } else if (is(Kind::Area, scenario.board.areas)) {
    area_form(form.part("area"), spot.index);
  } else {
    note("Select a hex, or something on the map, to see it here.");
  }
}

}  // namespace setpiece::editor
