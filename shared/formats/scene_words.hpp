// Words that depend on what kind of game a scene shows.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/scene.hpp"

namespace setpiece {

/// What losses are counted in: "step" or "base".
inline std::string_view strength_noun(const Scene& scene) {
  const auto has_bases = [](const SceneCounter& counter) { return counter.face.bases > 0; };
  return std::ranges::any_of(scene.counters, has_bases) ? "base" : "step";
}

/// "turn 3 of 8", or "turn 3" where nobody knows which will be the last.
inline std::string turn_text(const Situation& now, int turns) {
  return now.open_ended ? fmt::format("turn {}", now.turn) : fmt::format("turn {} of {}", now.turn, turns);
}

}  // namespace setpiece
