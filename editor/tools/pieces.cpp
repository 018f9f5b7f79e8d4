#include "editor/tools/pieces.hpp"

#include <algorithm>
#include <set>

#include "editor/document/edits.hpp"
#include "editor/document/facings.hpp"
#include "editor/document/list_edits.hpp"
#include "editor/document/side_edits.hpp"
#include "editor/tools/stock.hpp"
#include "paint/formations.hpp"

namespace setpiece::editor {
namespace {

using Kind = Spot::Kind;

/// Works on a scenario that is const or not.
auto* hex_of(auto& scenario, const Spot& spot) {
  switch (spot.kind) {
    case Kind::Unit: return &scenario.units[spot.index].hex;
    case Kind::Marker: return &scenario.markers[spot.index].hex;
    case Kind::Objective: return &scenario.objectives[spot.index].hex;
    default: return &scenario.board.labels[spot.index].hex;
  }
}

std::string noun(Kind kind) {
  switch (kind) {
    case Kind::Unit: return "a unit";
    case Kind::Marker: return "a marker";
    case Kind::Objective: return "an objective";
    case Kind::Label: return "a label";
    default: return "an area";
  }
}

bool stands_on_hex(const Bench& bench) {
  return std::ranges::any_of(std::array{Kind::Unit, Kind::Marker, Kind::Objective, Kind::Label},
                             [&](Kind kind) { return bench.has_selected(kind); });
}

void change_unit(Bench& bench, std::string_view name, const std::function<void(Placement&)>& change) {
  if (!bench.has_selected(Kind::Unit)) throw Declined("Select a unit first.");
  bench.require(MapLayer::Counters);
  bench.document.edit(name, [&](Scenario& scenario) { change(scenario.units[bench.selected.index]); });
}

/// A shared sheet is other scenarios' too, so new counters keep out of it, and out of any army lists' sheet.
std::size_t private_sheet(Scenario& scenario) {
  const auto own = std::ranges::find_if(
      scenario.sheets, [](const CounterSheet& sheet) { return sheet.file.empty() && sheet.lists.empty(); });
  return own != scenario.sheets.end() ? own - scenario.sheets.begin() : add_sheet(scenario, "Counters");
}

std::optional<Facing> first_facing(const Bench& bench, const Counter& counter, const Placement& unit) {
  const Grid& grid = bench.grid();
  const std::vector<Facing> ways = facings_for(bench.document.rules(), grid, &counter, unit);
  if (ways.empty() || unit.hex == nowhere) return std::nullopt;
  if (bench.has_selected(Kind::Unit)) {
    const Placement& last = bench.scenario().units[bench.selected.index];
    if (last.side == unit.side && std::ranges::count(ways, last.facing) > 0) return last.facing;
  }
  // Straight in from its edge, so that units placed along that edge face alike.
  const Box area = grid.bounds(bench.scenario().play_area());
  const Point in = area.centre() - grid.centre(unit.hex);
  const bool across = std::abs(in.x) / area.width() > std::abs(in.y) / area.height();
  const Point ahead = across ? Point{in.x, in.y / 100} : Point{in.x / 100, in.y};
  return std::ranges::max(ways, {},
                          [&](Facing way) { return paint::dot(paint::bearing(grid.degrees(way)), ahead); });
}

template <class Thing>
void add_spots(std::vector<Spot>& spots, const std::vector<Thing>& things, Kind kind, Hex hex) {
  for (std::size_t at = things.size(); at-- > 0;)
    if (things[at].hex == hex) spots.push_back({.kind = kind, .index = at, .hex = hex});
}

}  // namespace

std::vector<const Counter*> unplaced_counters(const Scenario& scenario) {
  std::set<std::string_view> placed;
  for (const Placement& unit : scenario.units) placed.insert(unit.counter);
  std::vector<const Counter*> counters;
  for (const CounterSheet& sheet : scenario.sheets) {
    const std::set<std::string_view> patterns = patterns_of(sheet);
    for (const Counter& counter : sheet.counters)
      if (!placed.contains(counter.id) && !patterns.contains(counter.id)) counters.push_back(&counter);
  }
  return counters;
}

std::optional<Counter> counter_in_hand(const Bench& bench) {
  if (bench.settings.stock) return stock_counter(bench, *bench.settings.stock);
  for (const Counter* counter : unplaced_counters(bench.scenario()))
    if (counter->id == bench.settings.counter) return *counter;
  return std::nullopt;
}

void place_counter(Bench& bench, Hex hex) {
  bench.require(MapLayer::Counters);
  if (hex != nowhere) bench.require_on_board(hex);
  std::optional<Counter> counter = counter_in_hand(bench);
  if (!counter) throw Declined("Choose a counter from the tray first.");
  if (std::ssize(bench.scenario().units) >= max_units)
    throw Declined("The scenario has all the units that it can hold.");
  Placement unit{.side = bench.settings.side, .hex = hex};
  unit.facing = first_facing(bench, *counter, unit);
  const std::string formation = formation_for_stray(bench);
  bench.document.edit("Place " + counter->name, [&](Scenario& scenario) {
    if (bench.settings.stock) {
      number_apart(*counter, scenario, bench.document.rules().stock[*bench.settings.stock]);
      add_counter(scenario, private_sheet(scenario), *counter);
    } else if (Counter* own = private_counter(scenario, counter->id)) {
      if (own->formation.empty()) own->formation = formation;
      dress_for_side(*own, scenario.sides[unit.side]);
    }
    unit.counter = counter->id;
    scenario.units.push_back(unit);
  });
  bench.selected = {.kind = Kind::Unit, .index = bench.scenario().units.size() - 1, .hex = hex};
  if (bench.settings.stock)
    bench.settings.stock = next_in_stock(bench.document.rules().stock, *bench.settings.stock);
  const std::vector<const Counter*> left = unplaced_counters(bench.scenario());
  const auto next = std::ranges::find(left, counter->formation, &Counter::formation);
  bench.settings.counter = next != left.end() ? (*next)->id : "";
}

MapLayer layer_holding(Kind kind) {
  if (kind == Kind::Unit) return MapLayer::Counters;
  return kind == Kind::Marker || kind == Kind::Objective ? MapLayer::Markers : MapLayer::Labels;
}

std::vector<Spot> things_on(const Bench& bench, Hex hex) {
  const Scenario& scenario = bench.scenario();
  std::vector<Spot> spots;
  add_spots(spots, scenario.units, Kind::Unit, hex);
  add_spots(spots, scenario.objectives, Kind::Objective, hex);
  add_spots(spots, scenario.markers, Kind::Marker, hex);
  add_spots(spots, scenario.board.labels, Kind::Label, hex);
  std::erase_if(spots, [&](const Spot& spot) { return bench.settings.hidden.has(layer_holding(spot.kind)); });
  if (bench.grid().contains(hex)) spots.push_back({.kind = Kind::Hex, .hex = hex});
  return spots;
}

Hex selected_hex(const Bench& bench) {
  if (bench.has_selected(Kind::Hex)) return bench.selected.hex;
  return stands_on_hex(bench) ? *hex_of(bench.scenario(), bench.selected) : nowhere;
}

void move_selected(Bench& bench, Hex to, bool whole_stack) {
  if (!stands_on_hex(bench)) throw Declined("Select something to move first.");
  const Spot spot = bench.selected;
  bench.require(layer_holding(spot.kind));
  if (to != nowhere || spot.kind != Kind::Unit) bench.require_on_board(to);
  const Hex from = selected_hex(bench);
  const auto twin = [&](const Marker& marker) {
    return marker.hex == to && marker.kind == bench.scenario().markers[spot.index].kind;
  };
  if (spot.kind == Kind::Marker && to != from && std::ranges::any_of(bench.scenario().markers, twin))
    throw Declined("That hex has a marker of this kind already.");
  bench.document.edit("Move " + noun(spot.kind), [&](Scenario& scenario) {
    *hex_of(scenario, spot) = to;
    if (!whole_stack || spot.kind != Kind::Unit || from == nowhere) return;
    for (Placement& unit : scenario.units)
      if (unit.hex == from) unit.hex = to;
  });
  bench.selected.hex = to;
}

void delete_selected(Bench& bench) {
  if (!stands_on_hex(bench) && !bench.has_selected(Kind::Area))
    throw Declined("Select something to delete first.");
  const Spot spot = bench.selected;
  bench.require(layer_holding(spot.kind));
  const auto erase = [&](auto& things) {
    things.erase(things.begin() + static_cast<std::ptrdiff_t>(spot.index));
  };
  bench.document.edit("Delete " + noun(spot.kind), [&](Scenario& scenario) {
    switch (spot.kind) {
      case Kind::Unit: return remove_unit(scenario, spot.index);
      case Kind::Objective: return remove_objective(scenario, spot.index);
      case Kind::Marker: return erase(scenario.markers);
      case Kind::Label: return erase(scenario.board.labels);
      default: return remove_area(scenario, spot.index);
    }
  });
  bench.selected = {};
}

std::vector<Facing> facings_of_selected(const Bench& bench) {
  if (!bench.has_selected(Kind::Unit)) return {};
  const Scenario& scenario = bench.scenario();
  const Placement& unit = scenario.units[bench.selected.index];
  const Counter* counter = nullptr;
  for (const CounterSheet& sheet : scenario.sheets)
    if (const auto found = std::ranges::find(sheet.counters, unit.counter, &Counter::id);
        found != sheet.counters.end())
      counter = &*found;
  return facings_for(bench.document.rules(), bench.grid(), counter, unit);
}

void turn_selected(Bench& bench, int clockwise) {
  if (bench.schema().facings == Facings::None) throw Declined("Units have no facing under these rules.");
  const std::vector<Facing> ways = facings_of_selected(bench);
  if (ways.empty() && bench.has_selected(Kind::Unit)) throw Declined("This counter has no front to turn.");
  change_unit(bench, "Turn a unit", [&](Placement& unit) {
    const auto now = std::ranges::find(ways, unit.facing);
    unit.facing = now == ways.end()
                      ? ways.front()
                      : ways[(now - ways.begin() + clockwise + std::ssize(ways)) % std::ssize(ways)];
  });
}

void hide_selected(Bench& bench) {
  const bool hidden = bench.has_selected(Kind::Unit) && bench.scenario().units[bench.selected.index].hidden;
  if (!bench.schema().hides && !hidden) throw Declined("No unit is hidden under these rules.");
  change_unit(bench, "Hide or reveal a unit", [](Placement& unit) { unit.hidden = !unit.hidden; });
}

void raise_selected(Bench& bench) {
  if (!bench.has_selected(Kind::Unit)) throw Declined("Select a unit first.");
  bench.require(MapLayer::Counters);
  const std::size_t top = things_on(bench, selected_hex(bench)).front().index;
  bench.document.edit("Restack units", [&](Scenario& scenario) {
    const auto unit = scenario.units.begin() + static_cast<std::ptrdiff_t>(bench.selected.index);
    std::rotate(unit, unit + 1, scenario.units.begin() + static_cast<std::ptrdiff_t>(top) + 1);
  });
  bench.selected.index = top;
}

}  // namespace setpiece::editor
