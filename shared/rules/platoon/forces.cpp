// The forces of a generated battle: a Government and a Revolutionary platoon, which wait off the table.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/deployment.hpp"
#include "rules/platoon/pieces.hpp"
#include "rules/platoon/platoon.hpp"

namespace setpiece::platoon {
namespace {

constexpr Side attacker = Side::First;
constexpr Side defender = Side::Second;

constexpr int objective_points = 15;
constexpr int least_to_choose = 5;  // Units a side that a list's platoon could stand in for.
constexpr int most_to_choose = 9;
constexpr int patrol_markers = 4;
constexpr int patrol_chain = 4;

constexpr PerSide<Colour> bodies{{rgb(0xdd9a84), rgb(0xa9c4e6)}};
constexpr std::array box_colours{rgb(0xffffff), rgb(0xf5d95a), rgb(0x9fd49a), rgb(0xa8d4f0),
                                 rgb(0xf4a9b8), rgb(0xf5b06a), rgb(0xcdb4ea), rgb(0xc4c4bc)};

enum class Part : std::uint8_t { Major, Lieutenant, Sergeant, Section, MachineGun };
using enum Part;

/// The order in which a force grows. The first seven are a list's platoon.
constexpr std::array first_platoon{Section, Lieutenant, Section,    Sergeant, Section,
                                   Major,   Section,    MachineGun, Section};
constexpr std::array later_platoon{Section, Lieutenant, Section, Section, MachineGun, Sergeant, Section};
constexpr int list_platoon = 7;

Counter pattern(Part part, bool rebel) {
  const auto leader = [](const char* id, const char* label, const char* name, const char* rank) {
    return Counter{.id = id,
                   .label = label,
                   .name = name,
                   .look = {.symbol = Symbol::Leader},
                   .fields = {{"kind", "leader"}, {"leader", rank}}};
  };
  Counter made;
  switch (part) {
    case Major: made = leader("major", "Major", "Major", "senior"); break;
    case Lieutenant: made = leader("lieutenant", "Lieut", "Lieutenant", "senior"); break;
    case Sergeant: made = leader("sergeant", "Sgt", "Sergeant", "junior"); break;
    case Section:
      made = {.id = "section",
              .label = "Sec",
              .name = rebel ? "Mounted section" : "Rifle section",
              .look = {rebel ? Symbol::Cavalry : Symbol::Infantry, Echelon::Section},
              .steps = 7,
              .fields = {{"leader", "junior"}}};
      break;
    case MachineGun:
      made = {.id = "mg",
              .label = "MG",
              .name = "Machine gun",
              .look = {Symbol::MachineGun, Echelon::Team},
              .steps = 4,
              .fields = {{"kind", "machine-gun"}, {"weapon", "colt-mg"}}};
      break;
  }
  if (rebel && (part == Major || part == Section)) made.fields["horses"] = "yes";
  if (!rebel && (part == Major || part == Lieutenant)) made.fields["weapon"] = "pistol";
  return made;
}

std::vector<std::vector<Part>> platoons_of(int units) {
  std::vector<std::vector<Part>> platoons;
  while (units > 0) {
    const auto order = platoons.empty() ? std::span<const Part>(first_platoon) : later_platoon;
    const int size = std::min(units, static_cast<int>(order.size()));
    std::ranges::sort(platoons.emplace_back(order.begin(), order.begin() + size));
    units -= size;
  }
  return platoons;
}

void enlist(Scenario& scenario, Side side, bool rebel, int units) {
  const Army& army = scenario.sides[side];
  CounterSheet& sheet = scenario.sheets.front();
  const std::vector<std::vector<Part>> platoons = platoons_of(units);
  std::map<Part, int> numbers;
  for (std::size_t at = 0; at < platoons.size(); ++at) {
    Formation formation{.name = fmt::format("{} Platoon {}", army.name, at + 1)};
    formation.defaults.look.body = bodies[side];
    formation.defaults.look.box = box_colours.at(at % box_colours.size());
    formation.members.reserve(platoons[at].size());
    for (const Part part : platoons[at]) {
      Counter counter = pattern(part, rebel);
      const int number = ++numbers[part];
      counter.id = fmt::format("{}-{}-{}", army.id, counter.id, number);
      if (part == Section || (platoons.size() > 1 && part != Major)) {
        counter.label = fmt::format("{} {}", number, counter.label);
        counter.name = fmt::format("{} {}", counter.name, number);
      }
      counter.formation = formation.name;
      counter.look.body = formation.defaults.look.body;
      counter.look.box = formation.defaults.look.box;
      formation.members.push_back(counter.id);
      scenario.units.push_back({.counter = counter.id, .side = side});
      sheet.counters.push_back(std::move(counter));
    }
    sheet.formations.push_back(std::move(formation));
  }
}

const char* edge_at(const Grid& grid, Hex rear) {
  if (rear.row == 0) return "north";
  if (rear.row == grid.rows - 1) return "south";
  return rear.column == 0 ? "west" : "east";
}

/// An unbroken line from flank to flank through the objectives, and a little beyond them.
std::vector<Hex> defended_line(const Scenario& scenario, Hex rear) {
  const Grid& grid = scenario.board.grid();
  const bool across = rear.row == 0 || rear.row == grid.rows - 1;
  const auto beyond = [&](Hex hex, int hexes) {
    return Hex{std::clamp(hex.column + (across ? hexes : 0), 0, grid.columns - 1),
               std::clamp(hex.row + (across ? 0 : hexes), 0, grid.rows - 1)};
  };
  std::vector<Hex> line{beyond(scenario.objectives.front().hex, -patrol_chain)};
  const auto go_to = [&](Hex hex) {
    const std::vector<Hex> leg = grid.line(line.back(), hex);
    line.insert(line.end(), leg.begin() + 1, leg.end());
  };
  for (const Objective& objective : scenario.objectives) go_to(objective.hex);
  go_to(beyond(scenario.objectives.back().hex, patrol_chain));
  return line;
}

/// A chain of markers along the middle of the defender's line.
void post_patrols(Scenario& scenario, Hex rear) {
  const std::vector<Hex> line = defended_line(scenario, rear);
  const int gap = std::clamp((count(line) - 1) / (patrol_markers - 1), 1, patrol_chain);
  const int first = std::max((count(line) - 1 - gap * (patrol_markers - 1)) / 2, 0);
  for (int posted = 0, at = first; posted < patrol_markers && at < count(line); ++posted, at += gap)
    scenario.markers.push_back({.kind = "patrol", .hex = line[at], .side = defender});
}

/// The attacker's opening points put him ahead once he has a third of the objectives.
void level_odds(Scenario& scenario) {
  const int objectives = count(scenario.objectives);
  const int needed = (objectives + 2) / 3;
  scenario.sides[attacker].opening_points =
      std::min(objective_points * (objectives - 2 * needed + 1), max_points);
}

void brief(Scenario& scenario, Side rebels, bool meeting, bool choose) {
  scenario.briefing = fmt::format(
      "The battle and its ground are invented. Both forces wait off the table while their patrols feel "
      "forward, and then deploy from jump-off points.{}",
      scenario.sides[attacker].opening_points > 0 ? " Opening points level the odds." : "");
  for (const Side side : both_sides) {
    const char* task = side == attacker ? "The enemy holds the objectives: pin him with fire, and then close."
                                        : "You hold the objectives: keep to cover, and fire as he comes on.";
    scenario.sides[side].briefing = fmt::format(
        "You lead {}{}. {}\n\nEach objective is worth {} points to whoever holds it at the end, and each man "
        "that the enemy loses is worth 1. Break his force morale, and you win outright.",
        side == rebels ? "mounted Revolutionaries" : "Government infantry",
        choose ? ", unless you choose another army" : "",
        meeting ? "Nobody holds the objectives yet: push your patrols forward, and get there first." : task,
        objective_points);
  }
}

/// Sets the date, and returns the period that it falls in.
std::string_view date(Calendar& calendar, int units, Rng& rng) {
  using namespace std::chrono;
  // At the start of the war the Government's platoon is a section short.
  const int first = units == list_platoon ? 1913 : 1911;
  const int drawn = first + rng.below(1916 - first);
  calendar.start = local_days{year{drawn} / March / 1} + days{rng.below(270)} + hours{7 + rng.below(8)};
  if (drawn < 1913) return period_names[0];
  return drawn < 1914 ? period_names[1] : period_names[2];
}

}  // namespace

void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng) {
  using namespace std::chrono;
  scenario.levels = {{"Narrow victory", 1}, {"Victory", 20}, {"Decisive victory", 80}};
  scenario.calendar.start = local_days{1913y / June / 1} + 9h;
  scenario.calendar.turn_length = 5min;
  scenario.calendar.turns = 8;
  scenario.sheets.front().title = "Forces";
  if (deployment.sectors.empty()) {
    scenario.sides[attacker].fields = {{"army", "revolutionary"}, {"period", "middle"}, {"edge", "south"}};
    scenario.sides[defender].fields = {{"army", "government"}, {"period", "middle"}, {"edge", "north"}};
    return;
  }

  int units = 0;
  for (const Deployment::Sector& sector : deployment.sectors) units += sector.units;
  const bool choose = units >= least_to_choose && units <= most_to_choose;
  const Side rebels = both_sides[rng.below(2)];
  const std::string_view period = date(scenario.calendar, units, rng);
  const bool villistas = rng.below(2) == 0 && period != period_names[0];
  for (const Side side : both_sides) {
    Fields& fields = scenario.sides[side].fields;
    fields = {{"army", side == rebels ? "revolutionary" : "government"},
              {"period", std::string(period)},
              {"edge", edge_at(scenario.board.grid(), deployment.rear[side])}};
    if (side == rebels && villistas) fields["faction"] = "villista";
    if (choose) fields["choose"] = "yes";
    enlist(scenario, side, side == rebels, units);
  }

  for (Objective& objective : scenario.objectives) objective.points = {{objective_points, objective_points}};
  const bool meeting = !scenario.objectives.front().holder;
  scenario.options["game"] = meeting ? "meeting" : "attack";
  if (!meeting) {
    post_patrols(scenario, deployment.rear[defender]);
    level_odds(scenario);
  }
  brief(scenario, rebels, meeting, choose);
}

}  // namespace setpiece::platoon
