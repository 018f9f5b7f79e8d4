#include "rules/action_points/forces.hpp"
#include "scenario/edges.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace setpiece::action_points {
namespace {

constexpr Side attacker = Side::First;
constexpr Side defender = Side::Second;

constexpr int counters_a_unit = 3;
constexpr int objective_points = 10;
constexpr int most_turns = 21;
constexpr int start_distance = 5;  // From the objective, give or take a hex.
constexpr int reserve_distance = 4;

constexpr PerSide<Colour> bodies{{rgb(0xdd9a84), rgb(0xa9c4e6)}};
constexpr std::array box_colours{rgb(0xffffff), rgb(0xf5d95a), rgb(0x9fd49a), rgb(0xa8d4f0),
                                 rgb(0xf4a9b8), rgb(0xf5b06a), rgb(0xcdb4ea), rgb(0xc4c4bc)};
constexpr std::array qualities{Quality::Middle, Quality::Low, Quality::High, Quality::Middle};
constexpr std::array edge_ids{"north", "east", "south", "west"};

Edge edge_at(const Grid& grid, Hex rear) {
  if (rear.row == 0) return Edge::North;
  if (rear.row == grid.rows - 1) return Edge::South;
  return rear.column == 0 ? Edge::West : Edge::East;
}

class Recruiter {
 public:
  Recruiter(const Sheet& sheet, const Levy& levy, Scenario& scenario, const Deployment& deployment, Rng& rng)
      : sheet_(sheet),
        levy_(levy),
        scenario_(scenario),
        board_(scenario.board),
        grid_(board_.grid()),
        deployment_(deployment),
        rng_(rng),
        lot_(rng.below(5040)) {}

  void raise(Side side) {
    side_ = side;
    troops_ = supports_ = 0;
    formations_ = 0;
    numbers_.clear();
    first_quality_ = rng_.below(static_cast<int>(qualities.size()));
    for (const Deployment::Sector& sector : deployment_.sectors) man(sector);
  }

 private:
  using Hexes = std::vector<Hex>;

  void man(const Deployment::Sector& sector) {
    objective_ = sector.ground[defender].front();
    free_ = sector.ground[side_];
    if (side_ == attacker) {
      std::ranges::stable_sort(free_, {}, [&](Hex hex) {
        return std::max(std::abs(grid_.distance(hex, objective_) - start_distance), 1);
      });
    }
    const int sectors = count(deployment_.sectors);
    const int flank = lot_ % 2 == 0 ? 0 : std::min(sectors, 4) - 1;
    for (int left = sector.units; left > 0; left -= counters_a_unit + 1) {
      // One unit in four waits behind the defender's line, so long as a support can hold its ground.
      const bool reserve = side_ == defender && left > counters_a_unit && sectors > 2 && troops_ % 4 == flank;
      troops(std::min(left, counters_a_unit), reserve);
      if (left > counters_a_unit) support();
    }
  }

  void troops(int counters, bool reserve) {
    std::vector<Counter> parts = levy_.troops({side_ == attacker, troops_, lot_}, rng_);
    parts.resize(counters);
    const Quality quality = qualities.at((first_quality_ + troops_++) % qualities.size());
    // The worse the men, the more of them.
    parts.back().steps += 1 - static_cast<int>(quality);
    form_up(parts, quality);
    const Hexes seats = side_ == attacker ? seats_for(parts) : Hexes{};
    for (std::size_t at = 0; at < parts.size(); ++at) {
      Placement& unit =
          enlist(parts[at], reserve ? behind_the_line() : take(seats.empty() ? free_.front() : seats[at]));
      if (!seats.empty()) unit.fields["aboard"] = "yes";
      if (reserve) unit.fields["reserve"] = "yes";
      if (side_ == defender && !reserve && at < 2) dig(unit.hex);
    }
  }

  void support() {
    std::vector<Counter> parts{levy_.support({side_ == attacker, supports_++, lot_}, rng_)};
    form_up(parts, Quality::Middle);
    const Kind kind = sheet_.muster(parts.front(), 1).kinds.front();
    if (kind == Kind::Helicopter) {
      enlist(parts.front(), nowhere);
      return;
    }
    const auto firm = [&](Hex hex) { return sheet_.ground(board_.kind(hex)).vehicles; };
    const auto site = std::ranges::find_if(free_, firm);
    const Hex hex = take(site == free_.end() ? free_.front() : *site);
    if (!firm(hex)) board_.set_terrain(hex, TerrainId{});
    enlist(parts.front(), hex);
    if (side_ == defender && kind == Kind::Gun) dig(hex);
  }

  /// Where the unit starts aboard its transport; none if it walks.
  Hexes seats_for(const std::vector<Counter>& parts) {
    if (!on_foot(sheet_.muster(parts.front(), 1).kinds.front())) return {};
    const bool rails = sheet_.traits().rides_rails_only;
    if (!rails && (lot_ + troops_) % 3 != 0) return {};
    Hexes seats;
    for (const Hex hex : free_) {
      if (grid_.distance(hex, objective_) > start_distance + 2) break;
      if (rails ? has_feature(hex, FeatureStyle::Railway) : !sheet_.ground(board_.kind(hex)).difficult)
        seats.push_back(hex);
      if (seats.size() == parts.size()) return seats;
    }
    return {};
  }

  void form_up(std::vector<Counter>& parts, Quality quality) {
    const Counter& head = parts.front();
    const int number = ++numbers_[head.formation];
    const bool counted = head.label.starts_with("1 ");
    const std::string label = counted ? fmt::format("{}{}", number, head.label.substr(1)) : head.label;
    std::string name = fmt::format("{} {}", scenario_.sides[side_].name, head.formation);
    if (counted) name += fmt::format(" {}", number);
    const Colour box = box_colours.at(formations_++ % box_colours.size());
    for (Counter& part : parts) {
      part.id = fmt::format("{}-{}", part.id, ++raised_);
      part.label = label;
      part.formation = name;
      part.look.body = bodies[side_];
      part.look.box = box;
      if (quality != Quality::Middle)
        part.fields["quality"] = sheet_.traits().qualities.at(at_index(quality));
    }
    CounterSheet& sheet = scenario_.sheets.front();
    Formation& formation =
        sheet.formations.emplace_back(Formation{.name = name, .defaults = {.look = head.look}});
    formation.members.reserve(parts.size());
    for (const Counter& part : parts) formation.members.push_back(part.id);
  }

  Placement& enlist(const Counter& counter, Hex hex) {
    if (hex != nowhere) open_way(hex);
    scenario_.sheets.front().counters.push_back(counter);
    return scenario_.units.emplace_back(Placement{.counter = counter.id, .side = side_, .hex = hex});
  }

  Hex take(Hex hex) {
    free_.erase(std::ranges::find(free_, hex));
    return hex;
  }

  [[nodiscard]] Hex behind_the_line() const {
    constexpr std::array<Hex, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Hex way = ways.at(at_index(edge_at(grid_, deployment_.rear[side_])));
    return {std::clamp(objective_.column + way.column * reserve_distance, 0, grid_.columns - 1),
            std::clamp(objective_.row + way.row * reserve_distance, 0, grid_.rows - 1)};
  }

  void dig(Hex hex) {
    if (sheet_.ground(board_.kind(hex)).cover != Cover::Solid)
      scenario_.markers.push_back({.kind = "defences", .hex = hex, .side = side_});
  }

  [[nodiscard]] bool has_feature(Hexside side, FeatureStyle style) const {
    for (std::size_t id = 0; id < board_.feature_kinds.size(); ++id)
      if (board_.feature_kinds[id].style == style && board_.features(side).has(static_cast<FeatureId>(id)))
        return true;
    return false;
  }

  [[nodiscard]] bool has_feature(Hex hex, FeatureStyle style) const {
    return std::ranges::any_of(directions, [&](Direction way) { return has_feature({hex, way}, style); });
  }

  /// A river bars the way in these games, so it gets a ford wherever it lies between a counter and its
  /// objective.
  void open_way(Hex from) {
    if (grid_.distance(from, objective_) > 2 * start_distance) return;
    const Hexes way = grid_.line(from, objective_);
    for (std::size_t at = 1; at < way.size(); ++at) {
      if (!grid_.contains(way[at]) || !grid_.contains(way[at - 1])) continue;
      const Hexside side{way[at], *grid_.direction(way[at], way[at - 1])};
      if (has_feature(side, FeatureStyle::River) && !has_feature(side, FeatureStyle::Bridge))
        board_.set_feature(side, *board_.find_feature("ford"));
    }
  }

  const Sheet& sheet_;
  const Levy& levy_;
  Scenario& scenario_;
  Board& board_;
  Grid grid_;
  const Deployment& deployment_;
  Rng& rng_;
  int lot_;
  int raised_ = 0;

  // Of the side being raised.
  Side side_{};
  int troops_ = 0;
  int supports_ = 0;
  std::size_t formations_ = 0;
  int first_quality_ = 0;
  std::map<std::string, int> numbers_;

  // Of the sector being manned.
  Hex objective_;
  Hexes free_;
};

void level_odds(Scenario& scenario, const Levy& levy) {
  const auto waiting = std::ranges::count_if(
      scenario.units, [](const Placement& unit) { return unit.fields.contains("reserve"); });
  const int points = levy.points_an_objective * count(scenario.objectives) -
                     levy.points_a_reserve * static_cast<int>(waiting) / counters_a_unit;
  scenario.sides[points > 0 ? attacker : defender].opening_points = std::min(std::abs(points), max_points);
}

void brief(Scenario& scenario) {
  scenario.briefing =
      "The battle and its ground are invented. It ends when the countdown runs out. Opening points level the "
      "odds.";
  const std::string worth = fmt::format(
      "Each objective is worth {} points to whoever holds it at the end, and each enemy base lost is worth "
      "1. ",
      objective_points);
  scenario.sides[attacker].briefing =
      worth + "Time is short: close quickly, pin the defenders with fire, and then assault.";
  scenario.sides[defender].briefing = worth + "Keep to cover, and fire as the enemy comes on.";
  if (std::ranges::any_of(scenario.units,
                          [](const Placement& unit) { return unit.fields.contains("reserve"); }))
    scenario.sides[defender].briefing += " Your reserve comes up as the dice allow.";
}

}  // namespace

Counter stock_counter(std::string id, std::string label, std::string name, std::string formation,
                      Symbol symbol, int bases, Fields fields) {
  return {.id = std::move(id),
          .label = std::move(label),
          .name = std::move(name),
          .formation = std::move(formation),
          .look = {.symbol = symbol},
          .steps = bases,
          .fields = std::move(fields)};
}

void raise_armies(const Sheet& sheet, const Levy& levy, Scenario& scenario, const Deployment& deployment,
                  Rng& rng) {
  using namespace std::chrono;
  scenario.sides[attacker].fields["role"] = "attacker";
  scenario.sides[defender].fields["role"] = "defender";
  scenario.levels = {{"Victory", 5}, {"Decisive victory", 15}};
  Calendar& calendar = scenario.calendar;
  calendar.start = local_days{year{levy.first_year} / June / 1} + 7h;
  calendar.turn_length = minutes{levy.minutes_a_turn};
  calendar.turns = most_turns;
  if (deployment.sectors.empty()) return;

  calendar.start += days{rng.below(365 * levy.years)};
  Recruiter recruiter(sheet, levy, scenario, deployment, rng);
  for (const Side side : both_sides) {
    scenario.sides[side].fields["edge"] =
        edge_ids.at(at_index(edge_at(scenario.board.grid(), deployment.rear[side])));
    recruiter.raise(side);
  }
  int bases = 0;
  for (const Counter& counter : scenario.sheets.front().counters) bases += counter.steps;
  if (bases > max_bases)
    throw BadInput({}, fmt::format("{} counters a side would be {} bases, and the {} rules take at most {}",
                                   scenario.units.size() / 2, bases, scenario.rules, max_bases));
  for (Objective& objective : scenario.objectives) objective.points = {{objective_points, objective_points}};
  levy.equip(scenario, rng);
  level_odds(scenario, levy);
  brief(scenario);
}

}  // namespace setpiece::action_points
