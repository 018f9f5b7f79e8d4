// Scripts laid over a doctrine's plan, which last from one plan to the next.
#pragma once

#include <atomic>
#include <span>

#include "engine/match.hpp"

namespace setpiece::ai {

/// All that a computer is told besides its view. None of it is secret. The scenario must outlive it.
struct Brief {
  explicit Brief(const Match& match, Side side);

  /// The same for one who follows Doctrine::seasoned.
  [[nodiscard]] Brief seasoned() const;

  const Doctrine* doctrine;
  const Doctrine* enemy_doctrine;  ///< How the enemy is imagined to play.
  Grid grid;
  std::span<const Objective> objectives;
  int last_turn;
  int effort;       ///< In per cent of a search's usual length.
  int threads = 0;  ///< For a search; with 0, one for each core. It changes no choice.
  const std::atomic<bool>* hurry = nullptr;  ///< Once this is set, a search ends with what it has.
};

/// The doctrine's plan of the strategy's variant, with its scripts in place of the doctrine's orders.
Plan plan_under(const Strategy& strategy, const View& view, const Brief& brief, const Ledger& ledger);

/// Where a unit that takes orders stands; nowhere if it is off the map.
Hex place_of(const Scene& scene, Handle unit);
/// Scripts for these units to stay where they are.
std::vector<Order> standing_still(const Scene& scene, std::span<const Order> units,
                                  Stance stance = Stance::Hold);
/// The objectives, those that are not the side's first, and then the nearest to its units first.
std::vector<Hex> likeliest_objectives(const Scene& scene, const Brief& brief, const Ledger& ledger,
                                      Side side);

}  // namespace setpiece::ai
