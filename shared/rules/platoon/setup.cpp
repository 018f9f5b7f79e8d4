#include "rules/platoon/setup.hpp"

#include "rules/ways.hpp"

namespace setpiece::platoon {
namespace {

Camp camp_of(const Scenario& scenario, Side side) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().side_fields, scenario.sides[side].fields, id);
  };
  return {home_edge(scenario, side), value("choose") != 0,       value("support-points"),
          value("adjutant") != 0,    value("barrage") != 0,      value("crowbars"),
          value("beaten-at"),        value("objectives-to-win"), value("stray-range")};
}

Ground ground_of(const TerrainKind& kind) {
  const auto value = [&](std::string_view id) { return schema().value(kind, id); };
  return {value("passable") != 0,
          value("heavy-going") != 0,
          value("building") != 0,
          value("road") != 0,
          static_cast<Cover>(value("cover")),
          value("roof") == 0 ? std::nullopt : std::optional(static_cast<Cover>(value("roof") - 1)),
          kind.screen};
}

Way way_of(const FeatureKind& kind) {
  const auto value = [&](std::string_view id) { return schema().value(kind, id); };
  const auto obstacle = static_cast<Obstacle>(value("obstacle"));
  return {.barred = obstacle == Obstacle::Barrier,
          .obstacle = obstacle == Obstacle::Low || obstacle == Obstacle::Medium,
          .road = kind.style == FeatureStyle::Road || kind.style == FeatureStyle::Track,
          .medium = obstacle == Obstacle::Medium,
          .solid = value("solid") != 0,
          .breachable = value("breach") != 0,
          .cover = static_cast<Cover>(value("cover"))};
}

}  // namespace

UnitType unit_type(const Counter& counter, Side side) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().counter_fields, counter.fields, id);
  };
  const auto kind = static_cast<Kind>(value("kind"));
  const auto rank = static_cast<Rank>(value("leader"));
  return {.label = counter.label,
          .name = counter.name.empty() ? counter.label : counter.name,
          .look = counter.look,
          .side = side,
          .steps = counter.steps,
          .kind = kind,
          .quality = static_cast<Quality>(value("quality")),
          .weapon = static_cast<Weapon>(value("weapon")),
          .rank = kind == Kind::Leader ? std::max(rank, Rank::Junior) : rank,
          .horses = value("horses") != 0,
          .dorados = value("dorados") != 0};
}

Setup::Setup(std::shared_ptr<const Scenario> battle)
    : scenario(std::move(battle)), tables(*scenario), lists(*scenario) {
  const std::vector<const Counter*> counters = scenario->unit_counters();
  PerSide<std::optional<CounterLook>> liveries;
  for (std::size_t at = 0; at < counters.size(); ++at) {
    const Side side = scenario->units[at].side;
    const UnitType& type = types.emplace_back(unit_type(*counters[at], side));
    if (!liveries[side] || type.kind == Kind::Section) liveries[side] = type.look;
  }
  for (const Counter& pattern : lists.patterns) {
    for (const Side side : both_sides) {
      CounterLook& look = types.emplace_back(unit_type(pattern, side)).look;
      const CounterLook livery = liveries[side].value_or(CounterLook{.body = scenario->sides[side].colour});
      look = {look.symbol, look.echelon, livery.body, livery.box, livery.ink};
    }
  }
  for (const Side side : both_sides) camps[side] = camp_of(*scenario, side);
  for (const TerrainKind& kind : board().terrain_kinds) grounds_.push_back(ground_of(kind));
  for (const FeatureKind& kind : board().feature_kinds) {
    const Way& whole = ways_.emplace_back(way_of(kind));
    opened_ways_.push_back(whole.breachable ? Way{} : whole);
  }
  for (std::size_t at = 0; at < edges_.size(); ++at)
    edges_.at(at) = edge_hexes(*scenario, static_cast<Edge>(at));
}

TypeId Setup::type_of(PatternId pattern, Side side) const {
  return static_cast<TypeId>(scenario->units.size() + 2 * at_index(pattern) + at_index(side));
}

Way Setup::way(Hexside side, bool breached) const {
  return way_across(board(), side, breached ? opened_ways_ : ways_, [](Way& all, const Way& one) {
    all.medium = all.medium || one.medium;
    all.solid = all.solid || one.solid;
    all.breachable = all.breachable || one.breachable;
    all.cover = std::max(all.cover, one.cover);
  });
}

int Setup::depth(Edge from, Hex hex) const {
  const HexRect area = scenario->play_area();
  return std::array{hex.row - area.first.row, area.last.column - hex.column, area.last.row - hex.row,
                    hex.column - area.first.column}
      .at(at_index(from));
}

Direction Setup::towards(Hex from, Hex to) const {
  const Axial way = grid().axial(to) - grid().axial(from);
  return std::ranges::max(directions, {}, [&](Direction side) { return twice_dot(grid().step(side), way); });
}

bool Setup::in_arc(Hex from, Direction facing, Hex to) const {
  const Axial way = grid().axial(to) - grid().axial(from);
  const std::int64_t along = twice_dot(grid().step(facing), way);
  return along >= 0 && 2 * along * along >= twice_dot(way, way);
}

}  // namespace setpiece::platoon
