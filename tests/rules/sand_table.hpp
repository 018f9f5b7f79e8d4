// What every rule set's small test battlefield has: ground to shape, and a game that starts from it.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>

#include "engine/match.hpp"

namespace setpiece::test {

/// Throws if the rules have refused.
inline void insist(const std::optional<Refusal>& refusal) {
  if (refusal) throw std::runtime_error("refused: " + refusal->why);
}

/// A digit for each die.
inline Roll typed_roll(std::string_view faces) {
  Roll typed;
  for (const char face : faces) typed.faces.push_back(face - '0');
  return typed;
}

class SandTable {
 public:
  using Text = std::string_view;

  Scenario scenario;

  /// Nowhere, if the label is empty.
  [[nodiscard]] Hex hex(Text label) const {
    return label.empty() ? nowhere : scenario.board.grid().parse(label).value();
  }

  void ground(Text label, Text terrain) {
    scenario.board.set_terrain(hex(label), scenario.board.find_terrain(terrain).value());
  }

  void feature(Text from, Text to, Text kind) {
    scenario.board.set_feature({hex(from), scenario.board.grid().direction(hex(from), hex(to)).value()},
                               scenario.board.find_feature(kind).value());
  }

  /// It is worth 10 points to either side.
  void objective(Text name, Text label, Side holder) {
    Objective& made = scenario.objectives.emplace_back(Objective{std::string(name), hex(label), holder});
    made.points[Side::First] = made.points[Side::Second] = 10;
  }

  /// The causes of all the scenario's errors.
  [[nodiscard]] std::string faults() const {
    Faults found;
    validate(scenario, rule_set_->schema, found);
    if (!found.has_errors()) rule_set_->check(scenario, found);
    std::string causes;
    for (const Fault& fault : found.all())
      if (fault.severity == Severity::Error) causes += fault.cause;
    return causes;
  }

 protected:
  /// The board is given the rules' own kinds of ground, and the scenario a sheet if it has none.
  SandTable(const RuleSet& rules, Scenario begun) : scenario(std::move(begun)), rule_set_(&rules) {
    scenario.rules = rules.id;
    scenario.board.terrain_kinds = rules.schema.terrain_kinds;
    scenario.board.feature_kinds = rules.schema.feature_kinds;
    if (scenario.sheets.empty()) scenario.sheets.emplace_back();
  }

  /// Throws if the scenario has an error.
  Match& start() {
    if (const std::string causes = faults(); !causes.empty()) throw std::runtime_error(causes);
    return match_.emplace(*rule_set_, std::make_shared<const Scenario>(scenario), 1);
  }

  std::optional<Match> match_;

 private:
  const RuleSet* rule_set_;
};

/// How many dice are awaited; 0 at a decision.
inline int dice_awaited(const Match& match) {
  const Pending pending = match.pending();
  return std::holds_alternative<Chance>(pending) ? std::get<Chance>(pending).dice : 0;
}

/// How many hexes down the column of `from` a move may end.
inline int reach_southwards(const Reach& within, Hex from) {
  int furthest = 0;
  for (const Reach::Stop& stop : within.stops)
    if (stop.may_end && stop.hex.column == from.column)
      furthest = std::max(furthest, stop.hex.row - from.row);
  return furthest;
}

}  // namespace setpiece::test
