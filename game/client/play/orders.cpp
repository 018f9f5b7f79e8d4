#include "client/play/orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace setpiece::client {

const Order* order_of(const Orders& orders, Handle unit) {
  const auto found = std::ranges::find(orders, unit, &Order::unit);
  return found == orders.end() ? nullptr : &*found;
}

const Order* order_of(const Orders& orders, const SceneCounter& counter) {
  for (const Share& share : counter.shares)
    if (const Order* order = order_of(orders, share.unit)) return order;
  return order_of(orders, counter.handle);
}

void give(Orders& orders, std::span<const Order> given) {
  std::erase_if(orders, [given](const Order& old) {
    return std::ranges::find(given, old.unit, &Order::unit) != given.end();
  });
  orders.insert(orders.end(), given.begin(), given.end());
  std::ranges::sort(orders, {}, &Order::unit);
}

void cancel(Orders& orders, std::span<const Handle> units) {
  std::erase_if(orders,
                [units](const Order& order) { return std::ranges::find(units, order.unit) != units.end(); });
}

const StanceLook& look_of(Stance stance) {
  static constexpr std::array<StanceLook, 5> looks{{
      {"hold", "Hold", "•", "Go to a hex, or as near as there is room, and defend it.", rgb(0x2f6fd0)},
      {"attack", "Attack", "!", "March on a hex, and assault it. In a siege, dig up to a strongpoint first.",
       rgb(0xd92b1c)},
      {"rest", "Rest", "z", "Go to a hex and do nothing, so as to recover.", rgb(0x2f8f55)},
      {"dig", "Dig", "»", "Push trenches towards a hex, turn after turn.", rgb(0x8a5a22)},
      {"free", "Computer", "C", "The computer plays them until you take them back.", rgb(0x6b4fb0)},
  }};
  return looks.at(static_cast<std::size_t>(stance));
}

std::string place_name(const Scenario& scenario, const Scene& scene, Hex hex) {
  for (const SceneMarker& marker : scene.markers)
    if (marker.hex == hex && !marker.name.empty()) return marker.name;
  return scenario.board.grid().label(hex);
}

std::string order_text(const Order& order, const Scenario& scenario, const Scene& scene) {
  if (order.stance == Stance::Free) return "Played by the computer";
  const std::string_view name = look_of(order.stance).name;
  if (!scenario.in_play(order.goal)) return std::string(name);
  std::string_view link = " ";
  if (order.stance == Stance::Dig) link = " towards ";
  if (order.stance == Stance::Rest) link = " at ";
  return fmt::format("{}{}{}", name, link, place_name(scenario, scene, order.goal));
}

void add_badges(Scene& scene, const Orders& orders, const Scenario& scenario) {
  for (SceneCounter& counter : scene.counters) {
    const Order* order = order_of(orders, counter);
    if (order == nullptr) continue;
    const StanceLook& look = look_of(order->stance);
    counter.face.badges.push_back(
        {std::string(look.letter), order_text(*order, scenario, scene), look.colour});
  }
}

}  // namespace setpiece::client
