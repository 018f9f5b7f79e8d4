// One game as an illustrated page. It needs no rules to run, so it outlasts a change in them.
#pragma once

#include <optional>
#include <string>

#include "engine/match.hpp"
#include "study/chances.hpp"

namespace setpiece::report {

/// How a finished game ended.
struct Ending {
  Outcome outcome;
  Ledger ledger;
};
/// Nothing while the battle goes on.
std::optional<Ending> ending_of(const Match& match);

/// "Lucky", "About average" and so on.
std::string_view luck_in_words(const Luck& luck);

struct AfterAction {
  std::optional<Ending> ending;  ///< Nothing for an unfinished game.
  /// Whose view is shown; nothing for an onlooker's. An unfinished game must have one.
  std::optional<Side> viewer;
  /// They are shown only for a finished game, and only to an onlooker.
  const study::Chances* chances = nullptr;
};

/// A whole HTML file. Throws std::invalid_argument for an unfinished game with no viewer.
std::string after_action_report(const MatchRecord& record, const AfterAction& request);

}  // namespace setpiece::report
