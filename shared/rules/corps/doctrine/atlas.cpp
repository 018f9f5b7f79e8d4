#include "rules/corps/doctrine/atlas.hpp"

#include "board/sight.hpp"

namespace setpiece::corps {
namespace {

constexpr int horizon = 70 * Approach::a_hex;

/// Numbers the cases of a product of short lists.
struct Digits {
  std::size_t value = 0;
  std::size_t cases = 1;
  void add(auto digit, std::size_t base) {
    value = value * base + at_index(digit);
    cases *= base;
  }
};

}  // namespace

int Approach::from(Hex hex) const {
  return known_.from(setup_.board(), hex, [this](Hex to, Direction back, Hex from) -> std::optional<int> {
    if (!setup_.scenario->in_play(from)) return std::nullopt;
    const Way way = setup_.way(from, opposite(back));
    const std::optional<int> cost = gait_.step(way, gait_.entry(setup_.ground(to)));
    // Those who cannot stand in the goal can still come up to it.
    if (!cost || !setup_.scenario->in_play(to))
      return to == known_.goal() && !way.barred ? std::optional(a_hex) : std::nullopt;
    return (*cost * a_hex + gait_.open() / 2) / gait_.open();
  });
}

Atlas& Atlas::of(const Position& at) {
  thread_local Atlas atlas;
  const std::shared_ptr<const Scenario>& scenario = at.setup.scenario;
  if (atlas.scenario_.owner_before(scenario) || scenario.owner_before(atlas.scenario_) ||
      atlas.numbers_ != at.numbers) {
    atlas = {};
    atlas.scenario_ = scenario;
    atlas.numbers_ = at.numbers;
  }
  return atlas;
}

Approach Atlas::approach(const Position& at, UnitId id, Pace pace, Hex goal) {
  const std::tuple key(goal, at.arm(id) == Arm::Cavalry, at.type(id).mounted, pace);
  return {at, id, pace, approaches_.try_emplace(key, goal, Approach::a_hex, horizon).first->second};
}

bool Atlas::in_sight(const Setup& setup, Hex from, Hex to) {
  const Axial apart = setup.grid().axial(to) - setup.grid().axial(from);
  if (std::max(std::abs(apart.q), std::abs(apart.r)) > remembered)
    return setpiece::in_sight(setup.board(), from, to);
  std::vector<Line>& lines = lines_[from];
  if (lines.empty()) lines.resize(span * span);
  Line& line = lines[at_index(apart.q + remembered) * span + at_index(apart.r + remembered)];
  if (line == Line::Unknown) line = setpiece::in_sight(setup.board(), from, to) ? Line::Clear : Line::Blocked;
  return line == Line::Clear;
}

const std::vector<Gate>& Atlas::gates(const Grid& grid, Axial line) {
  const Hex key{line.q, line.r};
  if (const std::vector<Gate>* known = gates_.find(key)) return *known;
  const Segment segment(grid, grid.hex(Axial{}), grid.hex(line));
  std::vector<Gate>& all = gates_[key];
  for (int step = 1; step < segment.steps(); ++step) {
    const Segment::Gate gate = segment.gate(step);
    all.push_back({grid.axial(gate.nearer),
                   grid.axial(gate.cuts_farther || gate.along_hexside ? gate.farther : gate.nearer),
                   gate.along_hexside});
  }
  return all;
}

int Atlas::hits(const Position& at, const Posture& firer, const Posture& target, int hexes, bool flank) {
  const UnitType& own = at.type(firer.id);
  const UnitType& other = at.type(target.id);
  const std::optional<Band> band = at.setup.tables.band(own.weapon, hexes);
  if (!band || firer.shape >= Shape::March) return 0;
  Digits kind;
  kind.add(own.weapon, weapon_count);
  kind.add(own.cv, die_faces + 1);
  kind.add(own.light, 2);
  Digits shot;
  shot.add(built_up(firer.ground.cover) ? 3 : at_index(firer.shape), 4);
  shot.add(*band, 3);
  shot.add(other.light ? 3 : at_index(other.arm), 4);
  shot.add(target.shape, shape_names.size());
  shot.add(target.ground.cover, cover_count);
  shot.add(target.ground.redoubt, 2);
  shot.add(flank, 2);
  if (volleys_.empty()) volleys_.resize(kind.cases);
  if (volleys_[kind.value].empty()) volleys_[kind.value].resize(shot.cases, -1);
  std::int16_t& known = volleys_[kind.value][shot.value];
  if (known >= 0) return known;
  FireCase fire{.firer = at.fighter(firer.id),
                .firer_built_up = built_up(firer.ground.cover),
                .target = at.fighter(target.id),
                .hexes = hexes,
                .flank = flank,
                .covers = {target.ground.cover, target.ground.redoubt ? Cover::Redoubt : Cover::None}};
  fire.firer.shape = firer.shape;
  fire.target.shape = target.shape;
  const Volley volley = at.setup.tables.volley(fire, at.numbers);
  known = static_cast<std::int16_t>(100 * volley.dice * volley.need / die_faces);
  return known;
}

}  // namespace setpiece::corps
