#include "scenario/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "xml/text.hpp"

namespace setpiece {
namespace {

/// Two hexes without a road lie between ends this far apart.
constexpr int widest_gap = 3;
constexpr std::size_t most_remarks = 1000;

bool is_water(FeatureStyle style) {
  return style == FeatureStyle::River || style == FeatureStyle::Stream;
}
bool is_road(FeatureStyle style) {
  return style == FeatureStyle::Road || style == FeatureStyle::Track;
}
bool is_railway(FeatureStyle style) {
  return style == FeatureStyle::Railway;
}
template <Course Wanted>
bool runs(FeatureStyle style) {
  return course(style) == Wanted;
}

using StyleTest = bool (*)(FeatureStyle);

class GroundReview {
 public:
  GroundReview(const Scenario& scenario, std::vector<Remark>& remarks)
      : scenario_(scenario), board_(scenario.board), grid_(board_.grid()), remarks_(remarks) {}

  void run() {
    std::vector<Hex> marked;
    for (std::size_t at = 0; at < grid_.size(); ++at) {
      const Hex hex = grid_.hex(at);
      const auto has_features = [&](Direction way) { return !board_.features({hex, way}).empty(); };
      if (scenario_.in_play(hex) && std::ranges::any_of(directions, has_features)) marked.push_back(hex);
    }
    for (const Hex hex : marked)
      for (const Direction way : directions) crossing({hex, way});
    gaps(marked, is_road);
    gaps(marked, is_railway);
  }

 private:
  /// A hex where a road stops, and the way that it was going.
  struct End {
    Axial heading;
    const FeatureKind* kind = nullptr;
  };

  [[nodiscard]] const FeatureKind* find(Hexside side, StyleTest wanted) const {
    const FeatureSet features = board_.features(side);
    const std::size_t kinds = std::min<std::size_t>(board_.feature_kinds.size(), max_feature_kinds);
    for (std::size_t at = 0; at < kinds; ++at)
      if (features.has(static_cast<FeatureId>(at)) && wanted(board_.feature_kinds[at].style))
        return &board_.feature_kinds[at];
    return nullptr;
  }

  void remark(const FeatureKind& kind, Hex from, Hex to, std::string_view cause) {
    if (remarks_.size() >= most_remarks) return;
    const std::string words = fmt::format("the {} between {} and {} {}", text::lower(kind.name),
                                          grid_.label(from), grid_.label(to), cause);
    remarks_.push_back({{kind.source.origin, words, Severity::Warning}, from});
  }

  void crossing(Hexside side) {
    const Hex beyond = grid_.neighbour(side.hex, side.direction);
    if (beyond < side.hex || !scenario_.in_play(beyond)) return;
    if (const FeatureKind* bridge = find(side, runs<Course::Crossing>)) {
      if (find(side, runs<Course::Along>) == nullptr) remark(*bridge, side.hex, beyond, "crosses nothing");
      return;
    }
    const FeatureKind* road = find(side, runs<Course::Through>);
    const FeatureKind* water = find(side, is_water);
    if (road != nullptr && water != nullptr)
      remark(*road, side.hex, beyond,
             fmt::format("crosses the {} with no bridge or ford", text::lower(water->name)));
  }

  [[nodiscard]] std::map<Hex, End> ends_among(const std::vector<Hex>& hexes, StyleTest wanted) const {
    std::map<Hex, End> ends;
    for (const Hex hex : hexes) {
      std::vector<End> ways;
      for (const Direction way : directions)
        if (const FeatureKind* kind = find({hex, way}, wanted))
          ways.push_back({grid_.step(opposite(way)), kind});
      if (ways.size() == 1) ends.emplace(hex, ways.front());
    }
    return ends;
  }

  /// Only ends that face each other count, which leaves out those of a fork or of one short road.
  void gaps(const std::vector<Hex>& hexes, StyleTest wanted) {
    std::map<Hex, End> ends = ends_among(hexes, wanted);
    while (!ends.empty()) {
      const auto [hex, end] = *ends.begin();
      ends.erase(hex);
      for (const Hex near : grid_.within(hex, widest_gap)) {
        const auto other = ends.find(near);
        if (other == ends.end()) continue;
        const Axial across = grid_.axial(near) - grid_.axial(hex);
        const auto ahead = twice_dot(end.heading, across);
        const auto back = -twice_dot(other->second.heading, across);
        if (ahead < 0 || back < 0 || ahead + back == 0) continue;
        remark(*end.kind, hex, near, "is broken");
        ends.erase(other);
        break;
      }
    }
  }

  const Scenario& scenario_;
  const Board& board_;
  const Grid& grid_;
  std::vector<Remark>& remarks_;
};

/// The most that an objective's `points` can add to a side's lead, whoever it takes to hold it.
long long best_of(const Objective& objective, const PerSide<int>& points, Side side) {
  const auto held = std::max<long long>(points[side], -static_cast<long long>(points[enemy(side)]));
  return objective.holder ? held : std::max(held, 0LL);
}

/// Its lead if everything went its way, so a side that this leaves short cannot win without other what-ifs.
long long best_lead(const Scenario& scenario, Side side) {
  const Army& own = scenario.sides[side];
  const Army& other = scenario.sides[enemy(side)];
  long long lead = static_cast<long long>(own.opening_points) - other.opening_points;
  const int turns = std::clamp(scenario.calendar.turns, 1, max_turns);
  for (const Objective& objective : scenario.objectives)
    lead += best_of(objective, objective.points, side) +
            best_of(objective, objective.points_a_turn, side) * turns;

  const auto add = [&](Side to, long long points) { lead += std::max(to == side ? points : -points, 0LL); };
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (std::size_t at = 0; at < counters.size(); ++at) {
    if (counters[at] == nullptr) continue;
    const Placement& unit = scenario.units[at];
    const long long steps = static_cast<long long>(counters[at]->steps) - unit.steps_lost;
    add(enemy(unit.side),
        std::clamp<long long>(steps, 0, max_steps) * scenario.sides[enemy(unit.side)].points_a_step);
  }
  for (const ScriptedEvent& event : scenario.events)
    for (const Effect& effect : event.effects)
      if (effect.kind == Effect::Kind::Score && scenario.in_force(event)) add(effect.side, effect.points);
  return lead;
}

void review_victory(const Scenario& scenario, std::vector<Remark>& remarks) {
  const auto remark = [&](const xml::Source& source, std::string words) {
    remarks.push_back({{source.origin, std::move(words), Severity::Warning}});
  };
  if (scenario.objectives.empty())
    remark(scenario.source, "the scenario has no objectives, so the computer has no ground to take or hold");
  const auto worthless = [](const Objective& each) {
    return each.points == PerSide<int>{} && each.points_a_turn == PerSide<int>{};
  };
  if (!scenario.objectives.empty() && std::ranges::all_of(scenario.objectives, worthless))
    remark(scenario.objectives.front().source, "no objective is worth any points");
  // Until both sides have units, validate() has said all that is useful.
  for (const Side side : both_sides)
    if (std::ranges::count(scenario.units, side, &Placement::side) == 0) return;
  const int needed =
      scenario.levels.empty() ? 1 : std::ranges::min(scenario.levels, {}, &VictoryLevel::margin).margin;
  for (const Side side : both_sides) {
    const long long lead = best_lead(scenario, side);
    if (lead >= needed) continue;
    const Army& army = scenario.sides[side];
    remark(army.source, fmt::format("side {} has no way to win: its lead is {} at best, and a win needs {}",
                                    text::quote(army.id), lead, needed));
  }
}

}  // namespace

std::vector<Remark> review(const Scenario& scenario) {
  std::vector<Remark> remarks;
  review_victory(scenario, remarks);
  GroundReview(scenario, remarks).run();
  return remarks;
}

}  // namespace setpiece
