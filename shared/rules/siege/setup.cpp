#include "rules/siege/setup.hpp"

#include <algorithm>

#include "rules/siege/chart.hpp"
#include "rules/siege/counters.hpp"
#include "rules/siege/schema.hpp"
#include "scenario/unit_index.hpp"

namespace setpiece::siege {
namespace {

Table table(const Scenario& scenario, std::string_view id) {
  return scenario.overridden(*schema().find_table(id));
}

}  // namespace

Ground Ground::of(const TerrainKind& kind) {
  const auto value = [&kind](std::string_view field) { return schema().value(kind, field); };
  return {.name = kind.name,
          .cost = value("cost"),
          .tanks = value("tanks") != 0,
          .fire_shift = value("fire-shift"),
          .close_shift = value("close-shift"),
          .hill = value("hill") != 0,
          .refuge = value("refuge") != 0,
          .screens = kind.screen > 0};
}

Feature Feature::of(const FeatureKind& kind) {
  const auto value = [&kind](std::string_view field) { return schema().value(kind, field); };
  return {setpiece::course(kind.style), value("cost"), value("tanks") != 0, value("river") != 0};
}

std::optional<Side> find_besieger(const Scenario& scenario) {
  enum class Role : std::uint8_t { ByOrder, Besieger, Garrison };
  const auto role = [&scenario](Side side) {
    return static_cast<Role>(value_of(schema().side_fields, scenario.sides[side].fields, "role"));
  };
  if (role(Side::First) != Role::ByOrder && role(Side::First) == role(Side::Second)) return std::nullopt;
  return role(Side::First) == Role::Garrison || role(Side::Second) == Role::Besieger ? Side::Second
                                                                                     : Side::First;
}

Setup::Setup(std::shared_ptr<const Scenario> battle)
    : scenario(std::move(battle)),

      tables(table(*scenario, "fire"), table(*scenario, "close")),
      besieger(find_besieger(*scenario).value_or(Side::First)) {
  for (const TerrainKind& kind : board().terrain_kinds) grounds_.push_back(Ground::of(kind));
  for (const FeatureKind& kind : board().feature_kinds) features_.push_back(Feature::of(kind));
  for (const Counter* counter : scenario->unit_counters()) {
    const Side side = scenario->units[types.size()].side;
    everyone.push_back(static_cast<UnitId>(types.size()));
    armies[side].push_back(everyone.back());
    types.push_back(unit_type(*counter, side));
  }
  read_markers();
  campaign = Numbers::from(scenario->options).campaign != 0;
  for (const UnitId id : armies[garrison()])
    if (campaign && value_of(schema().placement_fields, placement(id).fields, "parachute") != 0)
      paratroops.push_back(id);
  std::ranges::stable_sort(paratroops, {}, [this](UnitId id) { return placement(id).arrives; });
  goals.resize(types.size());
  if (scenario->goals.empty()) return;
  const UnitIndex index(*scenario);
  for (const Goal& goal : scenario->goals)
    for (const std::size_t unit : index.named(goal.units)) goals[unit].push_back(&goal);
}

void Setup::read_markers() {
  std::vector<Work> works;
  std::vector<const Marker*> mines;
  for (const Marker& marker : scenario->markers) {
    const MarkerKind& kind = *schema().find_marker(marker.kind);
    const auto value = [&](std::string_view field) { return value_of(kind.fields, marker.fields, field); };
    if (kind.look == MarkerLook::Supply) {
      supply[marker.side].push_back(marker.hex);
      if (value("outlying") != 0)
        outlying.push_back(marker.hex);
      else if (marker.side == garrison() && main_source == nowhere)
        main_source = marker.hex;
    } else if (kind.look == MarkerLook::Airstrip) {
      airstrip.push_back(marker.hex);
    } else if (kind.look == MarkerLook::Mine) {
      mines.push_back(&marker);
    } else if (kind.look == MarkerLook::Fort) {
      works.push_back({.hex = marker.hex, .side = marker.side, .damage = value("damage")});
      if (site(marker.hex) == nullptr) sites_[marker.hex] = {&marker, value("fortified")};
      if (value("command-post") != 0) command_posts.push_back(marker.hex);
    } else {
      works.push_back({kind.look == MarkerLook::Trench ? WorkKind::Trench : WorkKind::AssaultBase, marker.hex,
                       marker.side, value("level")});
      if (site(marker.hex) == nullptr) sites_[marker.hex] = {&marker};
    }
  }
  opening_works = Works(std::move(works));
  for (const Marker* mine : mines) {
    Work* above = opening_works.find(mine->hex);
    if (above == nullptr || !above->strongpoint()) continue;
    above->mined = true;
    above->mine_turns = value_of(schema().find_marker(mine->kind)->fields, mine->fields, "turns");
  }
}

std::vector<Hex> Setup::hexes() const {
  const HexRect area = scenario->play_area();
  std::vector<Hex> all;
  all.reserve(static_cast<std::size_t>(area.columns()) * area.rows());
  for (int row = area.first.row; row <= area.last.row; ++row)
    for (int column = area.first.column; column <= area.last.column; ++column)
      if (board().contains({column, row})) all.push_back({column, row});
  return all;
}

// Rule 4.2.
Passage Setup::passage(Hex from, Direction direction, Arm arm) const {
  const Hex to = grid().neighbour(from, direction);
  if (!scenario->in_play(to)) return {};
  constexpr int closed = 1'000'000;
  const auto price = [arm](const auto& kind) { return arm != Arm::Tanks || kind.tanks ? kind.cost : closed; };

  Passage made;
  int entry = price(ground(to));
  const FeatureSet present = board().features({from, direction});
  if (present.empty()) return entry < closed ? Passage{entry} : made;
  int obstacles = 0;
  int crossing = closed;
  for (std::size_t id = 0; id < features_.size(); ++id) {
    if (!present.has(static_cast<FeatureId>(id))) continue;
    const Feature& feature = features_[id];
    if (feature.course == Course::Along) {
      made.river = made.river || feature.river;
      obstacles += price(feature);
    } else if (feature.course == Course::Crossing) {
      made.bridged = true;
      crossing = std::min(crossing, price(feature));
    } else {
      entry = std::min(entry, std::max(price(feature), 1));
    }
  }
  if (const int cost = entry + std::min(obstacles, crossing); cost < closed) made.cost = cost;
  return made;
}

const std::shared_ptr<const Chart>& Setup::chart() const {
  std::call_once(charted_, [this] { chart_ = std::make_shared<const Chart>(*this); });
  return chart_;
}

bool Setup::same_hill(Hex a, Hex b) const {
  if (a == nowhere || !ground(b).hill) return false;
  const Chart& drawn = *chart();
  return drawn.same_hill(drawn.tile(a), drawn.tile(b));
}

std::string Setup::place_name(Hex hex) const {
  if (const Site* found = site(hex); found != nullptr && !found->marker->name.empty())
    return found->marker->name;
  const auto objective = std::ranges::find(scenario->objectives, hex, &Objective::hex);
  return objective != scenario->objectives.end() ? objective->name : grid().label(hex);
}

}  // namespace setpiece::siege
