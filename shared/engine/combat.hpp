// A combat explained: the same sheet serves before the roll and after it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/pending.hpp"

namespace setpiece {

struct Modifier {
  std::string reason;
  int amount = 0;
  std::string rule;
  friend bool operator==(const Modifier&, const Modifier&) = default;
};

struct ResultOdds {
  std::string code;  ///< As in the table.
  std::string meaning;
  double probability = 0;
  int worth = 0;  ///< To the side that rolls, in hundredths of a step; negative if it hurts that side more.
  friend bool operator==(const ResultOdds&, const ResultOdds&) = default;
};

/// A handful of dice.
struct Pool {
  std::string name;  ///< "To hit"
  Side side{};       ///< Who throws them.
  int dice = 0;
  int need = 0;                   ///< A die succeeds on this or more; with 0 their total counts.
  std::string note;               ///< "May be thrown again"; may be empty.
  std::vector<Modifier> working;  ///< How the number of dice, or else the need, came about.
  bool at_most = false;           ///< A die succeeds on `need` or less instead.
  int faces = die_faces;
  friend bool operator==(const Pool&, const Pool&) = default;
};

struct CombatSheet {
  std::string title;  ///< "Assault on Béatrice 1"
  std::string basis;  ///< "18 against 5 starts on the 3-1 column"
  std::string note;   ///< What may still change the odds; may be empty.
  Side side{};        ///< Who rolls.
  std::vector<Modifier> shifts;
  std::vector<Modifier> die_modifiers;
  std::string table;  ///< The id of one of the schema's tables; see Scenario::overridden.
  int column = 0;
  std::vector<ResultOdds> odds;  ///< Best for `side` first.
  std::vector<Pool> pools;       ///< For a combat that is decided by handfuls of dice, and has no table.

  /// The mean worth of the results, in hundredths of a step.
  [[nodiscard]] double expected_worth() const;
  friend bool operator==(const CombatSheet&, const CombatSheet&) = default;
};

}  // namespace setpiece
