#include <map>
#include <set>

#include "formats/words.hpp"
#include "print/chapters.hpp"
#include "print/chits.hpp"

namespace setpiece::print {
namespace {

Figure picture_of(const CounterFace& face, Side owner) {
  static constexpr Box square{{0, 0}, {9.5 * mm, 9.5 * mm}};
  return {
      square.max, [side = ChitSide(face), owner](Pen& pen) {
        pen.box(square, 1.5).keep().fill(ground_of(side)).stroke(paint::darker(ground_of(side), 0.6), 0.4);
        draw_chit(pen, side, square, owner);
      }};
}

/// A box to tick for each step, in fives; those already lost are crossed.
Figure step_boxes(int steps, int lost) {
  constexpr double pitch = 8;
  const int rows = (steps + 4) / 5;
  return {{std::min(steps, 5) * pitch, rows * pitch}, [steps, lost](Pen& pen) {
            for (int step = 0; step < steps; ++step) {
              const Box box = paint::grown(paint::square_box({step % 5, step / 5}, pitch), -1);
              pen.box(box);
              if (step < lost)
                pen.segment(box.min, box.max).segment({box.min.x, box.max.y}, {box.max.x, box.min.y});
            }
            pen.stroke(soft_ink, 0.5);
          }};
}

std::string name_of(const Counter& counter) {
  return counter.name.empty() ? counter.label : counter.name;
}

std::string values_of(const Schema& schema, const Counter& counter) {
  std::string text = capitalised(fields_text(schema.counter_fields, counter.fields));
  if (!counter.reduced.empty())
    text.append(text.empty() ? "" : ". ")
        .append("When reduced, ")
        .append(fields_text(schema.counter_fields, counter.reduced));
  return text;
}

/// Where the scenario gives none, the rules may have chosen one.
std::optional<Facing> facing_of(const Battle& battle, std::size_t at) {
  const Placement& unit = battle.scenario.units[at];
  if (unit.facing || unit.hex == nowhere) return unit.facing;
  const SceneCounter* shown = battle.opening[unit.side].find(static_cast<Handle>(at));
  return shown != nullptr && shown->hex == unit.hex ? shown->facing : std::nullopt;
}

std::string state_of(const Schema& schema, const Grid& grid, const Placement& unit,
                     std::optional<Facing> facing) {
  std::vector<std::string> parts;
  if (facing) parts.push_back("facing " + compass_point(grid, *facing));
  if (unit.hidden) parts.emplace_back("hidden");
  if (unit.steps_lost > 0) parts.push_back(counted(unit.steps_lost, "step") + " lost");
  if (!unit.fields.empty()) parts.push_back(fields_text(schema.placement_fields, unit.fields));
  return capitalised(fmt::format("{}", fmt::join(parts, ", ")));
}

std::string counters_text(const Battle& battle) {
  std::string text;
  switch (battle.losses) {
    case Losses::Flipped:
      text =
          "Turn a counter over when its unit loses a step. A unit of more than two steps has a further "
          "counter, "
          "which takes the place of the first.";
      break;
    case Losses::Marked:
      text =
          "A counter's front is its unit at full strength, and its back the last step. In between, put a "
          "marker "
          "of steps lost under it, or tick its boxes below.";
      break;
    case Losses::Removed:
      text =
          "Each base is a counter, since units can split. The pictures below show a hex's bases together: "
          "the figure is how many, and the small signs are those that differ from the rest.";
      break;
  }
  if (battle.rules.schema.hides) text += " Cover a hidden unit with one of its side's emblems.";
  if (battle.rules.schema.facings != Facings::None) text += " A counter's top edge is its front.";
  return text;
}

void write_side(Flow& flow, const Battle& battle, Side side) {
  const Scenario& scenario = battle.scenario;
  const Grid& grid = scenario.board.grid();
  const Army& army = scenario.sides[side];
  const Schema& schema = battle.rules.schema;
  flow.heading(2, army.name, paint::darker(army.colour, paint::ink_on(army.colour).red > 128 ? 0.25 : 0.6));

  constexpr int on_call = max_turns + 1;
  std::map<int, std::vector<std::size_t>> waves;
  for (std::size_t at = 0; at < scenario.units.size(); ++at) {
    const Placement& unit = scenario.units[at];
    if (unit.side == side) waves[unit.on_call ? on_call : unit.arrives].push_back(at);
  }
  Listing list{.head = {"", "Unit", "Formation", "Hex", "Steps", "State"}};
  for (const auto& [turn, units] : waves) {
    if (turn == 0 || turn == on_call) {
      list.band(turn == 0 ? "At the start" : "When an event calls for them");
    } else {
      list.band(fmt::format("Reinforcements on turn {}: {}", turn, turn_text(scenario.calendar, turn)));
    }
    for (const std::size_t at : units) {
      const Placement& unit = scenario.units[at];
      const Counter& counter = *battle.counters[at];
      list.add({{.figure = picture_of(battle.rules.face(counter, counter.steps - unit.steps_lost), side)},
                {roman(name_of(counter)), values_of(schema, counter)},
                {roman(counter.formation)},
                {grid.contains(unit.hex) ? bold(grid.label(unit.hex)) : roman("Off\u00a0map")},
                {.figure = step_boxes(counter.steps, unit.steps_lost)},
                {roman(state_of(schema, grid, unit, facing_of(battle, at)))}});
    }
  }
  flow.introduce(fields_explained(schema.side_fields, army.fields), {}, list);
  flow.table(list);
}

void write_markers(Flow& flow, const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  if (scenario.markers.empty()) return;
  std::map<std::pair<std::string, Side>, std::vector<std::string>> places;
  for (const Marker& marker : scenario.markers) {
    const MarkerKind& kind = *battle.rules.schema.find_marker(marker.kind);
    std::string text = scenario.board.grid().label(marker.hex);
    if (!marker.name.empty()) text.append(" ").append(marker.name);
    if (!marker.fields.empty()) text += fmt::format(" ({})", fields_text(kind.fields, marker.fields));
    places[{kind.name, marker.side}].push_back(std::move(text));
  }
  Listing list{.head = {"Marker", "Side", "Hexes"}};
  for (const auto& [kind, hexes] : places) {
    list.add({{bold(kind.first)},
              {roman(scenario.sides[kind.second].name)},
              {roman(fmt::format("{}", fmt::join(hexes, ", ")))}});
  }
  flow.heading(2, "Markers at the start");
  flow.table(list);
}

/// "2 × Rifle section"
std::string fielded_text(const CounterSheet& sheet, const ListEntry& entry) {
  std::vector<std::string> parts;
  std::set<std::string_view> seen;
  for (const std::string& id : entry.counters) {
    const auto counter = std::ranges::find(sheet.counters, id, &Counter::id);
    if (counter == sheet.counters.end() || !seen.insert(id).second) continue;
    const auto copies = std::ranges::count(entry.counters, id);
    parts.push_back(copies > 1 ? fmt::format("{} × {}", copies, name_of(*counter)) : name_of(*counter));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

/// Namesakes are told apart by their first choice, such as a period.
std::string entry_name(const ArmyList& army, const EntryKind& kind, const ListEntry& entry) {
  const auto choice = std::ranges::find(kind.fields, FieldType::Choice, &Field::type);
  if (choice == kind.fields.end() || std::ranges::count(army.entries, entry.name, &ListEntry::name) < 2)
    return entry.name;
  return fmt::format("{}, {}", entry.name,
                     value_text(*choice, value_of(kind.fields, entry.fields, choice->id)));
}

/// Those that come up so often that the glossary is the place to explain them.
std::set<std::string> familiar_fields(const ArmyList& army, const EntryKind& kind) {
  constexpr int often = 10;
  std::set<std::string> familiar;
  for (const Field& field : kind.fields) {
    const auto has = [&](const ListEntry& entry) {
      return entry.kind == kind.id && entry.fields.contains(field.id);
    };
    if (std::ranges::count_if(army.entries, has) >= often) familiar.insert(field.id);
  }
  return familiar;
}

void write_lists(Flow& flow, const Battle& battle, const CounterSheet& sheet) {
  std::set<std::string_view> patterns;
  for (const ArmyList& army : sheet.lists) {
    flow.heading(2, "Army list: " + army.name);

    Listing list{.head = {"Choice", "What it is", "Terms"}};
    for (const EntryKind& kind : battle.rules.schema.entry_kinds) {
      if (std::ranges::count(army.entries, kind.id, &ListEntry::kind) > 0) list.band(kind.name);
      const std::set<std::string> familiar = familiar_fields(army, kind);
      for (const ListEntry& entry : army.entries) {
        if (entry.kind != kind.id) continue;
        patterns.insert(entry.counters.begin(), entry.counters.end());
        list.add({{roman(entry_name(army, kind, entry))},
                  {roman(entry.text), fielded_text(sheet, entry)},
                  {fields_explained(kind.fields, entry.fields, familiar)}});
      }
    }
    Words about = fields_explained(battle.rules.schema.list_fields, army.fields);
    if (!army.text.empty()) about.insert(about.begin(), {army.text + "\n"});
    flow.introduce(about, {}, list);
    flow.table(list);
  }
  Listing list{.head = {"", "Unit", "Values", "Steps"}};
  for (const Counter& counter : sheet.counters) {
    if (!patterns.contains(counter.id)) continue;
    list.add({{.figure = picture_of(battle.rules.face(counter, counter.steps), Side::First)},
              {roman(name_of(counter))},
              {roman(values_of(battle.rules.schema, counter))},
              {roman(std::to_string(counter.steps))}});
  }
  if (!list.rows.empty()) flow.heading(2, "The lists' units");
  flow.table(list);
}

}  // namespace

void write_setup(Flow& flow, const Battle& battle) {
  flow.heading(1, "Setting up");
  flow.paragraph(roman(counters_text(battle)));
  for (const Side side : both_sides) {
    // Where there are secrets, a player can be handed just their own pages.
    if (side == Side::Second && battle.rules.schema.hides) flow.turn_page();
    write_side(flow, battle, side);
  }
  write_markers(flow, battle);
  for (const CounterSheet& sheet : battle.scenario.sheets) write_lists(flow, battle, sheet);
  write_glossary(flow, battle);
}

}  // namespace setpiece::print
