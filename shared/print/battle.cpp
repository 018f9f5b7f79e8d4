#include "print/battle.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "print/lookalikes.hpp"

namespace setpiece::print {
namespace {

constexpr int most_steps_flipped = 4;

bool is_fixed(MarkerLook look) {
  using enum MarkerLook;
  return look == Fort || look == Trench || look == JumpOff || look == Supply || look == Objective ||
         look == Airstrip;
}

}  // namespace

Battle::Battle(const Scenario& played, const RuleSet& under, const KitOptions& chosen)
    : scenario(played),
      rules(under),
      options(chosen),
      rulebook(markdown::parse(under.rulebook)),
      counters(played.unit_counters()),
      letters(terrain_letters(played)) {
  Events events;
  const Game game = rules.start(std::make_shared<const Scenario>(scenario), events);
  if (std::ranges::any_of(counters,
                          [](const Counter* counter) { return counter->steps > most_steps_flipped; }))
    losses = Losses::Marked;
  std::set<std::tuple<MarkerLook, Hex>> seen;
  for (const Side side : both_sides) {
    opening[side] = game.observe(side).present();
    for (const SceneMarker& marker : opening[side].markers)
      if (is_fixed(marker.look) && seen.emplace(marker.look, marker.hex).second) fixtures.push_back(marker);
    for (const SceneCounter& counter : opening[side].counters)
      if (!counter.shares.empty()) losses = Losses::Removed;
  }
}

double counter_mm(const KitOptions& options) {
  return std::floor(options.hex_mm * (std::sqrt(3.0) - 1) * 2) / 2;
}

}  // namespace setpiece::print
