// A person's standing orders, and the words for them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/doctrine.hpp"

namespace setpiece::client {

using Orders = std::vector<Order>;

/// Null if the unit has none.
const Order* order_of(const Orders& orders, Handle unit);
/// That of the first of the counter's units to have one.
const Order* order_of(const Orders& orders, const SceneCounter& counter);
/// Each replaces its unit's old order.
void give(Orders& orders, std::span<const Order> given);
void cancel(Orders& orders, std::span<const Handle> units);

struct StanceLook {
  std::string_view id;
  std::string_view name;
  std::string_view letter;
  std::string_view help;
  Colour colour;
};
const StanceLook& look_of(Stance stance);

/// The name of a marker in the hex, or else its number.
std::string place_name(const Scenario& scenario, const Scene& scene, Hex hex);
/// "Dig towards Éliane 2"
std::string order_text(const Order& order, const Scenario& scenario, const Scene& scene);
/// Puts a chit on each counter that has an order.
void add_badges(Scene& scene, const Orders& orders, const Scenario& scenario);

}  // namespace setpiece::client
