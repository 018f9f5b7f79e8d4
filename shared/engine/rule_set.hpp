// Everything the rest of the program may know about a rule set.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/doctrine.hpp"
#include "engine/game.hpp"
#include "scenario/scenario.hpp"

namespace setpiece {

/// One combat worked out from keys and values, for use at a real table.
struct OddsTable {
  std::string id;
  FieldList keys;
  /// The keys have passed check_fields. Throws BadInput if they contradict each other.
  std::function<CombatSheet(const Fields& keys)> work_out;
};

struct Deployment;

struct RuleSet {
  std::string id;
  std::string title;
  int revision = 1;  ///< Rises whenever the same actions and rolls could give another game.
  Schema schema;
  std::vector<std::string> verbs;  ///< The name of each Verb in a save.
  std::string_view rulebook;       ///< Markdown.
  std::vector<OddsTable> odds;
  std::shared_ptr<const Doctrine> doctrine;

  /// The scale of a new board, and how many units a side a generated battle has unless it is told; with 0,
  /// as many as suit its board.
  int metres_a_hex = Board().metres_a_hex;
  int usual_units = 0;
  /// A counter sheet with the standard army lists, as XML, which every new scenario is given; may be empty.
  std::string_view lists;
  /// Typical counters, for a designer to start from.
  std::vector<Counter> stock;
  /// A counter with this many steps left, outside any game. Its fields need not be valid.
  std::function<CounterFace(const Counter&, int steps)> face;
  /// How a unit is drawn up when it is placed, if the rules have such things. Its fields need not be valid.
  std::function<std::optional<Shape>(const Counter&, const Placement&)> shape;
  /// Gives a generated battle, which has its ground and objectives, fair forces and what they need.
  std::function<void(Scenario&, const Deployment&, Rng&)> raise_forces;

  /// The faults that only these rules can find, in a scenario that validate() has passed.
  std::function<void(const Scenario&, Faults&)> check;
  /// The opening position of a scenario without errors, run up to its first stop.
  std::function<Game(std::shared_ptr<const Scenario>, Events&)> start;
};

/// The rule sets that a caller knows, which is how lower layers stay ignorant of them.
using Catalogue = std::vector<const RuleSet*>;

/// Null if there is none of that id.
const RuleSet* find_rules(const Catalogue& catalogue, std::string_view id);
std::vector<std::string_view> rule_ids(const Catalogue& catalogue);

}  // namespace setpiece
