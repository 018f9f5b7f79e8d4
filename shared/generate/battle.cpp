#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "generate/country.hpp"
#include "generate/generate.hpp"

namespace setpiece::generate {
namespace {

void refuse_what_cannot_be(const RuleSet& rules, const Grid& grid, int units) {
  if (!rules.raise_forces) throw BadInput({}, fmt::format("the {} rules cannot generate battles", rules.id));
  if (std::min(grid.columns, grid.rows) < least_battle_side)
    throw BadInput({}, fmt::format("a generated battle needs a board of at least {0}x{0}, not {1}x{2}",
                                   least_battle_side, grid.columns, grid.rows));
  if (units < 1 || units > max_units_a_side)
    throw BadInput({}, fmt::format("a battle has 1 to {} units a side, not {}", max_units_a_side, units));
  if (const int room = room_for_units(Front(grid, false)); units > room)
    throw BadInput({}, fmt::format("a board of {}x{} has room for {} units a side, not {}", grid.columns,
                                   grid.rows, room, units));
}

Deployment wide_ground(Country& country, int units, std::vector<Objective>& objectives) {
  run_waters(country);
  raise_land(country);
  Deployment deployment{.rear = settle(country)};
  dress_land(country);
  deployment.sectors = deploy(country, units, objectives);
  enclose(country);
  return deployment;
}

Deployment close_ground(Country& country, int units, std::vector<Objective>& objectives) {
  Deployment deployment{.sectors = deploy_close(country, units, objectives)};
  deployment.rear = farm_close(country, objectives);
  return deployment;
}

void describe(Scenario& scenario, const Front& front, std::uint64_t seed, int units) {
  const std::string& attacker = scenario.sides[Side::First].name;
  const std::string& defender = scenario.sides[Side::Second].name;
  const std::vector<Objective>& objectives = scenario.objectives;
  const std::string line =
      objectives.size() == 1
          ? objectives.front().name
          : fmt::format("a line from {} to {}", objectives.front().name, objectives.back().name);
  scenario.summary =
      objectives.front().holder
          ? fmt::format("{} attacks from the {}, and {} holds {}.", attacker, front.quarter(), defender, line)
          : fmt::format("{} comes from the {}, and meets {} at {}.", attacker, front.quarter(), defender,
                        objectives[objectives.size() / 2].name);
  scenario.briefing = fmt::format("The battle and its ground are invented. Each side has {} {}.", units,
                                  units == 1 ? "unit" : "units");
  scenario.board.notes = fmt::format("Invented ground, generated from seed {}.", seed);
  scenario.history.result = "This battle is invented.";
}

}  // namespace

Scenario generated_battle(const RuleSet& rules, const Grid& grid, int metres_a_hex, std::string title,
                          std::uint64_t seed, int units) {
  const bool untitled = title.empty();
  Scenario scenario = blank_scenario(rules, grid, metres_a_hex, std::move(title));
  refuse_what_cannot_be(rules, grid, units);

  // Not the stream of a game's dice, since a game is often given its battle's seed.
  Rng rng{Rng{seed}.next()};
  Country country{scenario.board, rng, Names(rng), Front(grid, rng.below(2) == 0)};
  const Deployment deployment = is_close(country) ? close_ground(country, units, scenario.objectives)
                                                  : wide_ground(country, units, scenario.objectives);

  if (untitled) scenario.title = scenario.objectives[scenario.objectives.size() / 2].name;
  describe(scenario, country.front, seed, units);
  rules.raise_forces(scenario, deployment, rng);
  return scenario;
}

int usual_units(const RuleSet& rules, const Grid& grid) {
  if (rules.usual_units > 0) return rules.usual_units;
  // A line from flank to flank, until that would make a long evening.
  return std::clamp(std::max(grid.columns, grid.rows) / 6 * 4, 4, 40);
}

}  // namespace setpiece::generate
