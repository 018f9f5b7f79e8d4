// The forces of a generated battle: two armies of the same make, in divisions.
#include <fmt/format.h>

#include <map>

#include "engine/deployment.hpp"
#include "rules/corps/corps.hpp"
#include "rules/corps/setup.hpp"

namespace setpiece::corps {
namespace {

constexpr Side attacker = Side::First;
constexpr Side defender = Side::Second;

constexpr int counters_a_division = 5;
constexpr int army_leader_from = 6;  // Counters a side.
constexpr int objective_points = 10;
constexpr int attackers_share = 5;  // His opening points for each objective.
/// Added to the defender's line infantry, since the attacker can mass against one part of it.
constexpr int defending_bp = 1;
constexpr int start_distance = 8;
constexpr PerSide<int> arrival_turns{{2, 4}};

constexpr PerSide<Colour> bodies{{rgb(0xe6ab98), rgb(0xa9c4e6)}};
constexpr std::array box_colours{rgb(0xffffff), rgb(0xf5d95a), rgb(0x9fd49a), rgb(0xf5b06a),
                                 rgb(0xcdb4ea), rgb(0xa8d4f0), rgb(0xf4a9b8), rgb(0xc4c4bc)};

/// An army's arms. All but the first two are ids in the stock.
struct Arms {
  const char* musket;
  const char* horse_gun;
  const char* carbineers;
  std::array<const char*, 3> batteries;  ///< The divisions take these in turn.
  int attacking_bp = 0;                  ///< Added to its infantry in attack, if it is outranged.
};

struct Period {
  int first_year;
  int years;
  const char* words;
  std::array<Arms, 2> arms;
};

constexpr Arms smoothbores{
    "smoothbore-musket", "light-smoothbore", "dragoons", {"field-guns", "heavy-guns", "field-guns"}};
constexpr Arms rifles{"rifled-musket",
                      "light-smoothbore",
                      "mounted-rifles",
                      {"rifled-guns", "heavy-rifled-guns", "field-guns"}};
constexpr Arms chassepots{
    "chassepot", "medium-rifle", "carabiniers", {"rifled-guns", "mitrailleuses", "heavy-rifled-guns"}};
constexpr Arms needle_guns{"bl-rifled-musket",
                           "medium-bl-rifle",
                           "carabiniers",
                           {"steel-guns", "heavy-steel-guns", "steel-guns"},
                           1};
constexpr std::array periods{
    Period{1812, 4, "Both armies have smoothbore muskets and guns.", {smoothbores, smoothbores}},
    Period{1861, 5, "Both armies have rifled muskets, and some rifled guns.", {rifles, rifles}},
    Period{1870,
           1,
           "Both armies have breech-loaders: one has the better rifle, and the other the better guns.",
           {chassepots, needle_guns}}};

struct Division {
  bool mounted = false;
  bool late = false;
  int counters = 0;
  int sector = 0;
};

/// The third of every four is cavalry and the fourth of all arrives late. The rest share out the front, with
/// the first cavalry on a wing.
std::vector<Division> order_of_battle(int counters, int sectors, bool mirrored) {
  const int divisions = std::max(1, (counters + 2) / counters_a_division);
  std::vector<Division> all(divisions);
  std::vector<Division*> front;
  for (int at = 0; at < divisions; ++at) {
    all[at] = {at % 4 == 2, at == 3, (counters + divisions - 1 - at) / divisions, sectors / 2};
    if (!all[at].late) front.insert(at == 2 ? front.begin() : front.end(), &all[at]);
  }
  for (int at = 0; at < count(front); ++at) {
    const int sector = (2 * at + 1) * sectors / (2 * count(front));
    front[at]->sector = mirrored ? sectors - 1 - sector : sector;
  }
  return all;
}

/// The step in columns and rows towards the edge that this hex is on.
Hex outward(const Grid& grid, Hex rear) {
  if (rear.row == 0 || rear.row == grid.rows - 1) return {0, rear.row == 0 ? -1 : 1};
  return {rear.column == 0 ? -1 : 1, 0};
}

class Recruiter {
 public:
  Recruiter(Scenario& scenario, const Deployment& deployment, Side side, const Arms& arms, int lot)
      : scenario_(scenario),
        board_(scenario.board),
        grid_(board_.grid()),
        deployment_(deployment),
        side_(side),
        arms_(arms),
        lot_(lot),
        back_(outward(grid_, deployment.rear[side])) {
    free_.reserve(deployment.sectors.size());
    for (const Deployment::Sector& sector : deployment.sectors) free_.push_back(sector.ground[side]);
  }

  void raise(int counters) {
    scenario_.sides[side_].fields["edge"] = back_.row < 0      ? "north"
                                            : back_.row > 0    ? "south"
                                            : back_.column < 0 ? "west"
                                                               : "east";
    const bool led = counters >= army_leader_from;
    const std::vector<Division> divisions =
        order_of_battle(counters - (led ? 1 : 0), count(free_), lot_ % 2 == 0);
    for (int at = 0; at < count(divisions); ++at) draw_up(divisions[at], at, count(divisions) < 3);
    if (!led) return;
    sector_ = count(free_) / 2;
    Counter commander = recruit("commander");
    commander.name = fmt::format("Commander of the {} army", scenario_.sides[side_].name);
    commander.formation.clear();
    enlist(commander, take(behind(post(), 3)));
  }

 private:
  /// Its general comes first, unless it is a lone unit. An army with no division of cavalry has some with its
  /// infantry.
  [[nodiscard]] std::vector<const char*> parts_of(const Division& division, int number, bool mixed) const {
    if (division.counters == 1) return {"line"};
    const int turn = number + lot_ / 2;
    const char* third = division.late ? "guard" : turn % 2 == 0 ? "light" : "line";
    const char* light_horse = turn % 2 == 0 ? "hussars" : "lancers";
    std::vector<const char*> parts{"general", "line", "line",   arms_.batteries.at(turn % 3),
                                   third,     "line", "militia"};
    if (mixed && number == 0) parts[4] = light_horse;
    if (division.mounted)
      parts = {"general", arms_.carbineers, "cuirassiers", "horse-guns", light_horse, "hussars", "lancers"};
    parts.resize(division.counters);
    return parts;
  }

  void draw_up(const Division& division, int number, bool mixed) {
    sector_ = division.sector;
    const std::string name = fmt::format("{} Division {}", scenario_.sides[side_].name, number + 1);
    const Hex objective = scenario_.objectives[sector_].hex;
    const Hex centre = division.late ? deployment_.rear[side_] : behind(post(), division.mounted ? 1 : 0);
    const Corner facing = facing_the_enemy();
    Formation formation{
        .name = name,
        .defaults = {.look = {.body = bodies[side_], .box = box_colours.at(number % box_colours.size())}}};
    int files = 0;
    for (const char* id : parts_of(division, number, mixed)) {
      Counter counter = recruit(id);
      counter.formation = name;
      counter.look.box = formation.defaults.look.box;
      const Arm arm = unit_type(counter, side_).arm;
      if (arm == Arm::Leader) {
        counter.name = "General of " + name;
        counter.fields["rating"] = std::to_string(std::array{1, 2, 1, 0, 2, 3}.at((number + lot_ / 12) % 6));
      }
      const Hex hex = division.late
                          ? centre
                          : take(arm == Arm::Leader ? behind(centre, 2) : in_line(centre, facing, files++));
      Placement& unit = enlist(counter, hex);
      formation.members.push_back(counter.id);
      if (division.late) unit.arrives = arrival_turns[side_];
      if (arm == Arm::Leader) continue;
      unit.facing = facing_of(facing);
      if (const Shape shape = shape_of(arm, division); shape != Shape::Line)
        unit.fields["form"] = shape_names.at(at_index(shape));
      if (!division.late) open_way(hex, objective);
    }
    scenario_.sheets.front().formations.push_back(std::move(formation));
    scenario_.goals.push_back({name, side_ == attacker ? Stance::Attack : Stance::Hold, objective});
  }

  [[nodiscard]] Shape shape_of(Arm arm, const Division& division) const {
    if (division.late) return arm == Arm::Artillery ? Shape::Limbered : Shape::March;
    if (side_ == defender || arm == Arm::Cavalry) return Shape::Line;
    return arm == Arm::Artillery ? Shape::Limbered : Shape::Column;
  }

  Counter recruit(std::string_view id) {
    Counter counter = *std::ranges::find(stock_, id, &Counter::id);
    const int number = ++numbers_[counter.id];
    const UnitType type = unit_type(counter, side_);
    if (type.arm == Arm::Infantry) counter.fields["weapon"] = arms_.musket;
    if (type.arm == Arm::Artillery && type.mounted) counter.fields["weapon"] = arms_.horse_gun;
    if (type.arm == Arm::Infantry && side_ == attacker) counter.steps += arms_.attacking_bp;
    if (id == "line" && side_ == defender) counter.steps += defending_bp;
    if (!type.army) counter.label.replace(0, 1, std::to_string(number));
    counter.name += fmt::format(" {}", number);
    counter.id += fmt::format("-{}", scenario_.units.size() + 1);
    counter.look.body = bodies[side_];
    return counter;
  }

  Placement& enlist(const Counter& counter, Hex hex) {
    const TerrainKind& kind = board_.kind(hex);
    if (schema().value(kind, "passable") == 0 || schema().value(kind, "cavalry") == 0)
      board_.set_terrain(hex, TerrainId{});
    scenario_.sheets.front().counters.push_back(counter);
    return scenario_.units.emplace_back(Placement{.counter = counter.id, .side = side_, .hex = hex});
  }

  [[nodiscard]] Hex behind(Hex hex, int hexes) const {
    return {std::clamp(hex.column + back_.column * hexes, 0, grid_.columns - 1),
            std::clamp(hex.row + back_.row * hexes, 0, grid_.rows - 1)};
  }

  /// The middle of this side's line in the sector.
  [[nodiscard]] Hex post() const {
    return behind(scenario_.objectives[sector_].hex, side_ == attacker ? start_distance : 0);
  }

  /// Where no corner points straight at him, the attacker's wings turn inward and the defender's meet them.
  [[nodiscard]] Corner facing_the_enemy() const {
    const Axial forward = grid_.axial({2, 2}) - grid_.axial({2 + 2 * back_.column, 2 + 2 * back_.row});
    const Axial along = grid_.axial(back_.row == 0 ? Hex{0, 2} : Hex{2, 0}) - grid_.axial({0, 0});
    const int lean = (2 * sector_ < count(free_)) == (side_ == attacker) ? 1 : -1;
    return std::ranges::max(corners, {}, [&](Corner corner) {
      const Axial way = grid_.step(front_of(corner).front()) + grid_.step(front_of(corner).back());
      return std::pair(twice_dot(way, forward), lean * twice_dot(way, along));
    });
  }

  /// Files go to the right and the left in turn.
  [[nodiscard]] Hex in_line(Hex centre, Corner facing, int file) const {
    const auto flank = static_cast<Direction>(turned(facing, file % 2 == 1 ? 1 : -2));
    for (int left = (file + 1) / 2; left > 0; --left) centre = grid_.neighbour(centre, flank);
    return centre;
  }

  /// The nearest free hex in this sector or the next on either hand; if they are full, further afield.
  Hex take(Hex wanted) {
    for (int reach = 1;; reach *= 2) {
      std::optional<std::tuple<int, int, Hex>> best;
      for (int at = std::max(sector_ - reach, 0); at < std::min(sector_ + reach + 1, count(free_)); ++at) {
        for (const Hex hex : free_[at]) {
          const std::tuple offer{grid_.distance(hex, wanted), at, hex};
          if (!best || offer < *best) best = offer;
        }
      }
      if (!best) continue;
      const auto [distance, sector, hex] = *best;
      std::erase(free_[sector], hex);
      return hex;
    }
  }

  /// A river bars the way, so it gets a ford wherever it lies between a unit and its objective.
  void open_way(Hex from, Hex objective) {
    if (grid_.distance(from, objective) > 2 * start_distance) return;
    const std::vector<Hex> way = grid_.line(from, objective);
    for (std::size_t at = 1; at < way.size(); ++at) {
      if (!grid_.contains(way[at]) || !grid_.contains(way[at - 1])) continue;
      const Hexside side{way[at], *grid_.direction(way[at], way[at - 1])};
      const FeatureSet features = board_.features(side);
      if (features.has(*board_.find_feature("river")) && !features.has(*board_.find_feature("bridge")))
        board_.set_feature(side, *board_.find_feature("ford"));
    }
  }

  Scenario& scenario_;
  Board& board_;
  Grid grid_;
  const Deployment& deployment_;
  Side side_;
  const Arms& arms_;
  int lot_;  ///< The same for both sides, which makes them alike.
  Hex back_;
  std::vector<Counter> stock_ = stock_counters();
  std::vector<std::vector<Hex>> free_;  ///< By sector.
  std::map<std::string, int> numbers_;
  int sector_ = 0;
};

/// The generator's towns would be fortresses, and its railway may be too early.
void suit_ground(Board& board, const Period& period) {
  for (std::size_t at = 0; at < board.grid().size(); ++at) {
    const Hex hex = board.grid().hex(at);
    if (board.kind(hex).id == "fortified-town")
      board.set_terrain(hex, *board.find_terrain("stone-buildings"));
    if (period.first_year > 1830) continue;
    for (const Direction way : directions)
      board.set_feature({hex, way}, *board.find_feature("railway"), false);
  }
}

void brief(Scenario& scenario, const Period& period) {
  scenario.briefing =
      fmt::format("The battle and its ground are invented. {} {}'s opening points level the odds.",
                  period.words, scenario.sides[attacker].name);
  const std::string worth = fmt::format(
      "Each objective is worth {} points to whoever holds it at the end, and each enemy BP lost is worth 1. ",
      objective_points);
  scenario.sides[attacker].briefing = worth + "Bring up the guns, and fall on one part of the line.";
  scenario.sides[defender].briefing =
      worth + "Keep to cover, guard your flanks, and fire as the enemy comes on.";
  for (const Side side : both_sides) {
    const auto late = [side](const Placement& unit) { return unit.side == side && unit.arrives != 0; };
    if (std::ranges::any_of(scenario.units, late))
      scenario.sides[side].briefing +=
          fmt::format(" A division arrives by the high road on turn {}.", arrival_turns[side]);
  }
}

}  // namespace

void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng) {
  using namespace std::chrono;
  scenario.levels = {{"Victory", 5}, {"Decisive victory", 30}};
  Calendar& calendar = scenario.calendar;
  calendar.start = local_days{1815y / June / 1} + 10h;
  calendar.turn_length = 15min;
  calendar.turns = 16;
  scenario.options["hits-a-bp"] = "3";
  if (deployment.sectors.empty()) return;

  int counters = 0;
  for (const Deployment::Sector& sector : deployment.sectors) counters += sector.units;

  const Period& period = periods.at(rng.below(static_cast<int>(periods.size())));
  calendar.start = local_days{year{period.first_year + rng.below(period.years)} / May / 1};
  calendar.start += days{rng.below(150)};
  calendar.start += hours{8 + rng.below(5)};
  calendar.turns += 2 * rng.below(3);
  suit_ground(scenario.board, period);
  const int lot = rng.below(72);
  const int first_arms = rng.below(2);
  for (const Side side : both_sides)
    Recruiter(scenario, deployment, side, period.arms.at((first_arms + at_index(side)) % 2), lot)
        .raise(counters);
  for (Objective& objective : scenario.objectives) objective.points = {{objective_points, objective_points}};
  scenario.sides[attacker].opening_points =
      std::min(attackers_share * count(scenario.objectives), max_points);
  brief(scenario, period);
}

}  // namespace setpiece::corps
