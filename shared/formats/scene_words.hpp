// Words that depend on what kind of game a scene shows.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece {

/// Whether counters are groups of bases, which split and mingle.
inline bool has_bases(const Scene& scene) {
  return std::ranges::any_of(scene.counters, [](const SceneCounter& counter) {
    return counter.face.bases > 0 && !counter.shares.empty();
  });
}

/// What losses are counted in: "step", "base" or, where a hex holds only a handful, "man".
inline std::string_view strength_noun(const Scenario& scenario, const Scene& scene) {
  constexpr int most_metres_for_men = 25;
  if (has_bases(scene)) return "base";
  return scenario.board.metres_a_hex <= most_metres_for_men ? "man" : "step";
}

/// "turn 3 of 8", or "turn 3" where nobody knows which will be the last.
inline std::string turn_text(const Situation& now, int turns) {
  return now.open_ended ? fmt::format("turn {}", now.turn) : fmt::format("turn {} of {}", now.turn, turns);
}

}  // namespace setpiece
