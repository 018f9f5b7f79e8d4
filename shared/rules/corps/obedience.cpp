#include "rules/corps/obedience.hpp"

#include <fmt/format.h>

#include "board/paths.hpp"

namespace setpiece::corps {
namespace {

/// A unit with the enemy this near, or within the close fire of its small arms, is already attacking.
constexpr int in_action = 2;
constexpr int longest_action = 4;

Units attackers(const Position& at, CorpsId id) {
  Units units = at.present(at.type(id).units);
  std::erase_if(units, [&](UnitId each) { return at.arm(each) == Arm::Artillery; });
  return units;
}

/// Whether the corps could still obey its Attack if this unit went elsewhere.
bool can_be_spared(const Position& at, UnitId id) {
  const Units units = attackers(at, *at.type(id).corps);
  const auto may_close = std::ranges::count_if(
      units, [&](UnitId each) { return each != id && (!at.unit(each).turn.moved || has_closed(at, each)); });
  return 2 * may_close >= count(units);
}

}  // namespace

bool out_of_command(const Position& at, UnitId id) {
  const std::optional<CorpsId> corps = at.type(id).corps;
  const std::optional<UnitId> leader = corps ? at.leader(*corps) : std::nullopt;
  return leader && at.distance(at.hex(id), at.hex(*leader)) > at.numbers.command_range;
}

Why orders_bar_charge(const Position& at, UnitId id, Hex target) {
  const Command order = at.order(id);
  if (order.task != Task::Attack && order.task != Task::Hold)
    return Refusal{fmt::format("Its order is to {}. Only Attack and Hold allow a charge.", at.words(order)),
                   "8.2"};
  if (out_of_command(at, id))
    return Refusal{fmt::format("It is over {} hexes from its leader.", at.numbers.command_range), "8.4"};
  if (order.task == Task::Hold && target != nowhere &&
      at.distance(target, order.point) > at.numbers.hold_radius)
    return Refusal{fmt::format("Its order is to {}, so it charges only within {} hexes of there.",
                               at.words(order), at.numbers.hold_radius),
                   "8.2"};
  return std::nullopt;
}

bool has_closed(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Hex point = at.order(id).point;
  const int apart = at.distance(unit.hex, point);
  const int action = std::clamp(at.setup.tables.range(at.type(id).weapon), in_action, longest_action);
  return apart <= at.numbers.arrived || apart < at.distance(unit.turn.start, point) ||
         unit.turn.charged != nowhere || !at.troops_near(enemy(at.side(id)), unit.hex, action).empty();
}

int closers_wanted(const Position& at, CorpsId id) {
  if (at.corps(id).order.task != Task::Attack) return 0;
  const Units units = attackers(at, id);
  const auto closed =
      static_cast<int>(std::ranges::count_if(units, [&](UnitId each) { return has_closed(at, each); }));
  return std::max((count(units) + 1) / 2 - closed, 0);
}

Leash::Leash(const Position& at, UnitId id) : at_(at), id_(id), order_(at.order(id)), radius_(unlimited) {
  if (at.arm(id) == Arm::Leader) return;
  if (at.unit(id).shape != Shape::March && out_of_command(at, id))
    clearance_ = at.nearest(enemy(at.side(id)), at.hex(id));
  if (order_.point == nowhere) return;
  if (order_.task == Task::Hold) radius_ = at.numbers.hold_radius;
  const bool bound_to_attack =
      order_.task == Task::Attack && at.arm(id) != Arm::Artillery && !can_be_spared(at, id);
  if (order_.task == Task::Move || bound_to_attack) radius_ = at.numbers.arrived;
  must_beat_ = at.distance(at.unit(id).turn.start, order_.point);
}

Leash::Bond Leash::broken(Hex hex) const {
  if (clearance_ && !at_.troops_near(enemy(at_.side(id_)), hex, *clearance_ - 1).empty())
    return Bond::Command;
  if (radius_ == unlimited) return Bond::None;
  const int apart = at_.distance(hex, order_.point);
  // Keeping its distance lets it find a way round an obstacle, unless the attack waits for it.
  return apart <= radius_ || apart < must_beat_ + (order_.task == Task::Attack ? 0 : 1) ? Bond::None
                                                                                        : Bond::Order;
}

Why Leash::why_not(Hex hex) const {
  const Bond bond = broken(hex);
  if (bond == Bond::None) return std::nullopt;
  if (bond == Bond::Command)
    return Refusal{fmt::format("It is over {} hexes from its leader, so it may not advance. Move him first.",
                               at_.numbers.command_range),
                   "8.4"};
  if (order_.task == Task::Attack)
    return Refusal{fmt::format("The order is to {}, and half the corps must close on it.", at_.words(order_)),
                   "8.2"};
  return Refusal{
      fmt::format("The order is to {}: it must stay within {} hexes of there, or go no further off.",
                  at_.words(order_), radius_),
      "8.2"};
}

}  // namespace setpiece::corps
