// What every part of a kit is made from.
#pragma once

#include "engine/rule_set.hpp"
#include "markdown/markdown.hpp"
#include "print/kit.hpp"

namespace setpiece::print {

/// How a counter shows that its unit has lost steps.
enum class Losses : std::uint8_t {
  Flipped,  ///< Each step is a side of a counter, and a unit of three or four has two counters.
  Marked,   ///< Units have too many steps for that, and take markers.
  Removed,  ///< Units split and mingle, so each base is a counter.
};

struct Battle {
  /// The scenario must have no errors, and both it and the rules must outlive this.
  Battle(const Scenario& played, const RuleSet& under, const KitOptions& chosen);

  const Scenario& scenario;
  const RuleSet& rules;
  KitOptions options;
  markdown::Document rulebook;
  std::vector<const Counter*> counters;  ///< Of each unit.
  std::vector<std::string> letters;      ///< Of each kind of terrain; most have none.
  PerSide<Scene> opening;
  std::vector<SceneMarker> fixtures;  ///< The markers that are printed on the map.
  Losses losses = Losses::Flipped;
};

/// A side of the largest square that a hex holds, to the half millimetre below.
double counter_mm(const KitOptions& options);

}  // namespace setpiece::print
