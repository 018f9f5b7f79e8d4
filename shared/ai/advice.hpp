// The computer explaining itself: a plan as arrows on the map, and why it is thought best.
#pragma once

#include <string>
#include <vector>

#include "ai/strategy.hpp"

namespace setpiece::ai {

/// One for each group that stands together and has one order.
std::vector<Arrow> arrows_of(const Scene& scene, std::span<const Order> orders);

struct Advice {
  std::string idea;  ///< "Everything on El Grillo"
  std::vector<Order> orders;
  std::vector<Arrow> arrows;
  std::vector<std::string> tasks;    ///< "Attack La Bufa: 5 orders", the largest first.
  std::vector<std::string> reasons;  ///< How it fared in imagined games, and how the next best did.
};

/// What the expert would do in this side's place. Nothing at a moment when no orders are given.
std::optional<Advice> advise(const View& view, const Brief& brief, Rng rng);

}  // namespace setpiece::ai
