// The two armies of a generated battle, as far as the games raise them alike.
#pragma once

#include <string_view>
#include <vector>

#include "engine/deployment.hpp"
#include "engine/random.hpp"
#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points {

/// What a game is asked for. Of every four counters, three are a unit of troops and one supports them.
struct Draft {
  bool attacker = false;
  int nth = 0;  ///< Among the side's troops, or its supports.
  int lot = 0;  ///< Chance, but the same for both sides and for the whole battle.
};

/// A game's own part in raising armies.
struct Levy {
  /// Three counters of the stock, the leader's first.
  std::vector<Counter> (*troops)(const Draft&, Rng&);
  /// One that is a unit by itself.
  Counter (*support)(const Draft&, Rng&);
  /// The sides' fields.
  void (*equip)(Scenario&, Rng&);
  int first_year = 0;
  int years = 1;
  int minutes_a_turn = 30;
  /// The attacker's opening points: so many for each objective, less so many for each unit that the defender
  /// has in reserve. They are fitted to the median of games between regular players.
  int points_an_objective = 0;
  int points_a_reserve = 0;
};

/// A counter for RuleSet::stock. Those with the same `formation` are the parts of one unit.
Counter stock_counter(std::string id, std::string label, std::string name, std::string formation,
                      Symbol symbol, int bases, Fields fields);

/// See RuleSet::raise_forces. Throws BadInput if there would be more bases than the rules take.
void raise_armies(const Sheet& sheet, const Levy& levy, Scenario& scenario, const Deployment& deployment,
                  Rng& rng);

}  // namespace setpiece::action_points
