#include "editor/document/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "engine/ledger.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

constexpr Colour arrival_colour = rgb(0x7fb8e6);
constexpr Colour switch_colour = rgb(0x6a4fa8);
constexpr Colour fault_colour = rgb(0xe5604d);

CounterFace face_of(const Placement& unit, const Counter* counter, const RuleSet& rules) {
  if (counter == nullptr)
    return {.label = unit.counter, .badges = {{"?", "Its counter is on no sheet", fault_colour}}};
  Counter sound = *counter;
  sound.steps = std::clamp(sound.steps, 1, max_steps);
  const int steps = sound.steps - std::clamp(unit.steps_lost, 0, sound.steps - 1);
  if (rules.face) return rules.face(sound, steps);
  return {.look = sound.look, .label = sound.label, .steps = steps, .full_steps = sound.steps};
}

SceneCounter counter_of(const Scenario& scenario, std::size_t at, const Counter* counter,
                        const RuleSet& rules) {
  const Placement& unit = scenario.units[at];
  SceneCounter made{.handle = static_cast<Handle>(at),
                    .side = unit.side,
                    .hex = scenario.board.grid().contains(unit.hex) ? unit.hex : nowhere,
                    .face = face_of(unit, counter, rules),
                    .facing = unit.facing,
                    .name = counter != nullptr ? counter->name : unit.counter,
                    .details = scenario.sides[unit.side].name};
  made.face.hidden = unit.hidden;
  if (rules.shape && counter != nullptr) made.shape = rules.shape(*counter, unit);
  if (rules.shape && !made.shape) made.facing.reset();
  if (unit.on_call) {
    made.face.badges.push_back({"E", "Arrives when an event calls for it", arrival_colour});
  } else if (unit.arrives != 0) {
    made.face.badges.push_back(
        {std::to_string(unit.arrives), fmt::format("Arrives on turn {}", unit.arrives), arrival_colour});
  }
  if (counter != nullptr && !counter->formation.empty()) made.details += ", " + counter->formation;
  if (unit.hidden) made.details += "\nStarts hidden";
  const FieldList& fields = rules.schema.placement_fields;
  for (const Field& field : fields) {
    if (field.type != FieldType::Switch || field.fallback != 0 ||
        value_of(fields, unit.fields, field.id) == 0)
      continue;
    const auto initial = static_cast<char>(std::toupper(static_cast<unsigned char>(field.id.front())));
    made.face.badges.push_back({std::string(1, initial), field.help, switch_colour});
  }
  return made;
}

SceneMarker marker_of(const Marker& marker, const Schema& schema) {
  SceneMarker made{.hex = marker.hex, .side = marker.side, .name = marker.name, .details = marker.kind};
  if (const MarkerKind* kind = schema.find_marker(marker.kind)) {
    made.look = kind->look;
    made.details = kind->name;
    if (std::ranges::count(kind->fields, "level", &Field::id) > 0)
      made.level = value_of(kind->fields, marker.fields, "level");
  }
  return made;
}

}  // namespace

Scene design_scene(const Scenario& scenario, const RuleSet& rules) {
  Scene scene;
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (std::size_t at = 0; at < counters.size(); ++at)
    scene.counters.push_back(counter_of(scenario, at, counters[at], rules));

  std::set<Hex> named;
  for (const Marker& marker : scenario.markers) {
    scene.markers.push_back(marker_of(marker, rules.schema));
    if (!marker.name.empty()) named.insert(marker.hex);
  }
  for (SceneMarker& flag : Ledger::opening(scenario).markers(scenario)) {
    if (named.contains(flag.hex)) flag.name.clear();
    scene.markers.push_back(std::move(flag));
  }
  std::erase_if(scene.markers,
                [&](const SceneMarker& marker) { return !scenario.board.grid().contains(marker.hex); });
  return scene;
}

}  // namespace setpiece::editor
