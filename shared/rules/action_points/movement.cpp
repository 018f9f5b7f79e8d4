#include "rules/action_points/movement.hpp"

#include <fmt/format.h>

namespace setpiece::action_points {
namespace {

bool has_means(const Base& base) {
  return base.points > 0 || base.free_moves > 0;
}

bool holds(const Ground& ground, const Base& base) {
  const bool on_wheels = base.aboard || base.kind == Kind::Gun || is_vehicle(base.kind);
  return ground.passable && (ground.vehicles || !on_wheels);
}

}  // namespace

bool can_stand(const Position& at, const Base& base, Hex hex) {
  return holds(at.setup.ground(hex), base) && !has(at.state.fires, hex);
}

std::string_view Crossing::bar(const Position& at, const Base& base) const {
  if (to == nullptr) return "That is outside the battlefield.";
  if (on_fire) return "That hex is on fire.";
  if (base.aboard && at.traits.rides_rails_only) return way.rail ? "" : "A train keeps to the railway.";
  if (way.barred) return "There is no bridge or ford there.";
  if (way.road || holds(*to, base)) return "";
  return to->passable ? "Vehicles and guns can enter that ground only by road."
                      : "That ground can be entered only by road.";
}

Deed Crossing::leaving(Kind kind) const {
  // Rule 4.4.
  if (way.road && is_vehicle(kind)) return Deed::LeaveOther;
  return way.obstacle || from->difficult ? Deed::LeaveDifficult : Deed::LeaveOther;
}

bool Crossing::pay(const Position& at, Base& purse) const {
  if (purse.free_moves > 0 && (purse.kind != Kind::Mounted || gallops())) {
    --purse.free_moves;
  } else {
    const std::optional<int> cost = at.setup.cost(purse.kind, leaving(purse.kind));
    if (!Position::affords(purse, cost)) return false;
    purse.points = std::max(purse.points - *cost, 0);
    purse.free_moves = 0;
  }
  purse.moved = purse.acted = true;
  return true;
}

int bulk(const Position& at, const Bases& bases) {
  int sum = 0;
  for (const BaseId id : bases) sum += bulk(at, at.kind(id));
  return sum;
}

bool has_room(const Position& at, const Bases& bases, Hex hex) {
  return !at.traits.stack_bars_moves || bulk(at, at.in(hex)) + bulk(at, bases) <= at.numbers.stack;
}

int ride_need(const Position& at, Hex from, Direction direction) {
  const Way way = at.setup.way(from, direction);
  const bool easy = way.road || (way.rail && at.traits.rides_rails_only) ||
                    (!at.setup.ground(from).scenery() && !way.obstacle);
  return easy ? at.numbers.ride_open : at.numbers.ride_scenery;
}

bool may_enter(const Position& at, const Bases& bases, Hex hex) {
  const Bases there = at.in(hex);
  return (there.empty() || at.side(there.front()) == at.side(bases.front())) &&
         (!at.traits.stack_bars_moves || bulk(at, there) + bulk(at, bases) <= at.numbers.stack);
}

bool can_move(const Position& at, const Bases& bases) {
  return !bases.empty() && std::ranges::any_of(directions, [&](Direction direction) {
    const Hex from = at.base(bases.front()).hex;
    const Crossing crossing(at, from, direction);
    return std::ranges::all_of(bases,
                               [&](BaseId id) {
                                 Base purse = at.base(id);
                                 return crossing.bar(at, purse).empty() &&
                                        (purse.aboard || crossing.pay(at, purse));
                               }) &&
           may_enter(at, bases, at.setup.grid().neighbour(from, direction));
  });
}

bool can_each_step(const Position& at, const Bases& bases) {
  // If they can all go together, that settles it.
  return (std::ranges::all_of(bases, [&](BaseId id) { return has_means(at.base(id)); }) &&
          can_move(at, bases)) ||
         std::ranges::all_of(bases, [&](BaseId id) { return can_step(at, id); });
}

bool can_step(const Position& at, BaseId id) {
  return has_means(at.base(id)) && can_move(at, {id});
}

Refusal why_not_reach(const Position& at, const Bases& bases, Hex hex) {
  const Base& first = at.base(bases.front());
  if (hex == first.hex) return {"They are there already."};
  if (at.holder(hex) == enemy(at.side(bases.front()))) return {"The enemy is there.", "4.2"};
  if (!has_room(at, bases, hex))
    return {fmt::format("There is no room for them all: a hex holds {} bases, and a vehicle counts as {}.",
                        at.numbers.stack, at.numbers.vehicle_room),
            "1.4"};
  for (const BaseId id : bases) {
    const std::optional<Direction> way = at.setup.grid().direction(first.hex, hex);
    if (!way && can_stand(at, at.base(id), hex) && !(first.aboard && at.traits.rides_rails_only)) continue;
    // Further off, a hex is closed only if every way into it is.
    std::string_view bar;
    for (const Hex from : way ? std::vector{first.hex} : at.setup.neighbours(hex)) {
      bar = ground_bar(at, at.base(id), from, *at.setup.grid().direction(from, hex));
      if (bar.empty()) break;
    }
    if (!bar.empty()) return {std::string(bar), first.aboard ? "4.3" : "4.2"};
  }
  if (first.kind == Kind::General) return {"The general cannot get that far.", "10.1"};
  if (first.aboard) return {"That is too far to go at one time.", "4.3"};
  const Bases slow = at.among(bases, [&](BaseId id) { return reach_of(at, {id}).find(hex) == nullptr; });
  if (slow.empty() || slow.size() == bases.size())
    return {"They have too few action points to get there.", "4.1"};
  return {fmt::format("{} cannot get that far. Drop bases from the party by clicking them in the panel.",
                      capitalised(at.list(slow))),
          "4.1"};
}

}  // namespace setpiece::action_points
