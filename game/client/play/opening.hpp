// Reading battles from files, and finding where to look on them.
#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "engine/match.hpp"

namespace setpiece::client {

/// A scenario that can be started.
struct Battle {
  std::filesystem::path file;
  const RuleSet* rules = nullptr;
  std::shared_ptr<const Scenario> scenario;
  bool open_ended = false;  ///< See Situation::open_ended.

  static Battle of(std::filesystem::path file, const RuleSet& rules,
                   std::shared_ptr<const Scenario> scenario);
};

/// A scenario or a game in progress, whichever the file holds. Throws BadInput; warnings go to `faults`.
std::variant<Battle, Match> open_battle(const std::filesystem::path& file, const Catalogue& catalogue,
                                        Faults& faults);

/// The opening position with each side's counters as the other sees them, which anyone may look at.
Scene public_scene(const Battle& battle);

/// The part of the board where the two sides are nearest each other, in board units.
Box action_area(const Scenario& scenario, const Scene& scene);

/// The middle of the area of this size that holds most counters, with both sides' among them if it can.
Point busiest_place(const Scenario& scenario, const Scene& scene, Point size);

}  // namespace setpiece::client
