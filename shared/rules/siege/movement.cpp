#include "rules/siege/movement.hpp"

namespace setpiece::siege {

Front::Front(const Position& position, Side side)
    : at_(position),
      side_(side),
      spots_(Spots::of(position, side)),
      chart_(spots_->chart()),
      by_tile_(spots_->by_tile()) {}

bool Front::covered(Tile post) const {
  constexpr int covering_distance = 3;
  const Hex hex = chart().hex(post);
  return std::ranges::any_of(at_.setup.armies[enemy(side_)], [&](UnitId id) {
    return at_.unit(id).place == Place::Map &&
           at_.grid().distance(at_.unit(id).hex, hex) <= covering_distance;
  });
}

bool Front::wired_off(Tile from, Tile to) const {
  if (posts_near(to) == 0) return false;
  return in_crossfire(to) || (spot(to).work == Holding::EnemyPost && !spot(from).own_work() && covered(to));
}

Flood Front::explore(UnitId id, Hex aim, const Scout& scout) const {
  const Unit& unit = at_.unit(id);
  const Arm arm = at_.type(id).arm;
  const int left = at_.allowance(id) - unit.spent;
  // Rule 4.1. A unit can always move one hex.
  const Tile unspent = unit.spent == 0 ? tile(unit.hex) : uncharted;
  Flood flood(chart(), unit.hex, left, aim);
  flood.run([this](const Way& way) { return way.cost == 0 || !halts(way.tile); },
            [&](Tile from, Direction direction, Tile to) {
              if (has_enemy(to) || (posts_near(to) > 0 && wired_off(from, to))) return barred;
              const int step = cost(from, direction, to, arm);
              return from == unspent && step != barred ? std::min(step, left) : step;
            },
            scout);
  return flood;
}

Reach Front::reach(UnitId id) const {
  Reach found = explore(id, nowhere, everything).reach();
  for (Reach::Stop& stop : found.stops) stop.may_end = stop.previous >= 0 && has_room(stop.hex);
  return found;
}

std::optional<Route> Front::route(UnitId id, Hex to) const {
  return explore(id, to, until(to, only_ties)).route_to(to);
}

bool Front::can_move(UnitId id) const {
  if (bar_move(at_, id)) return false;
  bool found = false;
  explore(id, nowhere, [&](const Way& way) {
    found = may_end(way);
    return found ? enough : anywhere;
  });
  return found;
}

Barred Front::bar_destination(UnitId id, Hex hex) const {
  if (!at_.setup.scenario->in_play(hex)) return Bar{"That hex is outside the battlefield.", ""};
  if (hex == at_.unit(id).hex) return Bar{"It is there already.", ""};
  if (has_enemy(hex))
    return Bar{"The enemy holds that hex. Move next to it, and take it in the assault phase.", "4.3"};
  if (!has_room(hex)) return Bar{"That hex has no room for another unit.", "4.3"};
  return explore(id, hex, until(hex, enough)).reached(hex) ? Barred{} : why_out_of_reach(id, hex);
}

Bar Front::why_out_of_reach(UnitId id, Hex hex) const {
  if (in_crossfire(hex))
    return {"That ground is swept from two strongpoints. It can be entered only by digging.", "13.1"};
  if (wired_off(nowhere, hex))
    return {
        "While the garrison is within three hexes, an empty strongpoint is entered only from one of your "
        "works.",
        "13.1"};

  enum class Heeding : std::uint8_t { Ground, Enemy, Zones };
  const auto within = [&](Arm arm, Heeding heeding) {
    Flood flood(chart(), at_.unit(id).hex, at_.allowance(id) - at_.unit(id).spent, hex);
    flood.run([&](const Way& way) { return heeding < Heeding::Zones || way.cost == 0 || !halts(way.tile); },
              [&](Tile from, Direction direction, Tile to) {
                return heeding >= Heeding::Enemy && has_enemy(to) ? barred : cost(from, direction, to, arm);
              },
              until(hex, enough));
    return flood.reached(hex);
  };
  const Arm arm = at_.type(id).arm;
  if (at_.campaign() && within(arm, Heeding::Zones))
    return {"The way there is swept from two strongpoints, and needs a trench.", "13.1"};
  if (within(arm, Heeding::Enemy))
    return at_.campaign() ? Bar{"A unit must stop when it enters an enemy zone of control or work.", "13.1"}
                          : Bar{"A unit must stop when it enters an enemy zone of control.", "4.4"};
  if (within(arm, Heeding::Ground)) return {"The enemy bars the way.", "4.3"};
  if (within(Arm::Infantry, Heeding::Enemy))
    return {"Tanks need a road through jungle or swamp, and a bridge or ford over water.", "4.2"};
  return {"That is further than the unit's movement points will take it.", "4.1"};
}

bool Front::surrounded(Hex hex) const {
  // Any line will do, and infantry can cross any ground.
  const auto line = [this](Tile /*from*/, Direction /*direction*/, Tile to) { return open(to) ? 1 : barred; };
  const std::vector<Hex>& sources = at_.setup.supply[side_];
  return !Flood(chart(), hex, unlimited, sources.empty() ? nowhere : sources.front())
              .finds(line, [this](const Way& way) { return is_source(way.hex); });
}

Flood Front::supply_lines(std::vector<Hex> sources, int length) const {
  std::erase_if(sources, [this](Hex hex) { return !safe(tile(hex)); });
  Flood lines(chart(), sources, length);
  lines.run(safely(Arm::Infantry), everything);
  return lines;
}

bool Front::reaches_rear(Hex hex) const {
  return Flood(chart(), hex, unlimited).finds(safely(Arm::Infantry), [this](const Way& way) {
    return chart().refuge(way.tile) || is_source(way.hex);
  });
}

bool Front::is_source(Hex hex) const {
  const std::vector<Hex>& sources = at_.setup.supply[side_];
  if (!sources.empty()) return has(sources, hex);
  return std::ranges::any_of(directions, [&](Direction direction) {
    return !at_.setup.scenario->in_play(at_.grid().neighbour(hex, direction));
  });
}

std::vector<Hex> Front::rout_path(UnitId id) const {
  if (at_.factors(id).move == 0) return {};
  Flood flight(chart(), at_.unit(id).hex, unlimited);
  const Hex refuge = flight.nearest(safely(at_.type(id).arm), [this](const Way& each) {
    return chart().refuge(each.tile) && !beside_enemy(each.tile) && (each.cost == 0 || has_room(each.tile));
  });
  return flight.route_to(refuge).value_or(Route{}).path;
}

bool Front::may_withdraw(UnitId id, Hex to) const {
  return at_.factors(id).move > 0 && can_enter(at_, id, to) && safe(tile(to)) && has_room(to);
}

Hex Front::entry_near(Hex hex, Arm arm) const {
  return Flood(chart(), hex, unlimited)
      .nearest([&](Tile from, Direction direction, Tile to) { return cost(from, direction, to, arm); },
               [this](const Way& each) { return has_room(each.tile); });
}

Barred bar_move(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (unit.place != Place::Map) return Bar{"It is not on the map.", ""};
  if (at.factors(id).move == 0) return Bar{"It is dug in, and never moves.", "4.5"};
  if (unit.disorganised) return Bar{"A disorganised unit cannot move.", "8.2"};
  if (unit.dug) return Bar{"It has been digging, and cannot move before the second night.", "12.1"};
  if (unit.fired) return Bar{"It has fired in this impulse, so it cannot move.", "5.1"};
  if (unit.spent >= at.allowance(id))
    return at.campaign()
               ? Bar{"It has no movement left, or has stopped in an enemy zone of control or work.", "13.1"}
               : Bar{"It has no movement left, or has stopped in an enemy zone of control.", "4.1"};
  return std::nullopt;
}

bool can_enter(const Position& at, UnitId id, Hex hex) {
  if (!at.adjacent(id, hex)) return false;
  const Hex from = at.unit(id).hex;
  return at.setup.passage(from, *at.grid().direction(from, hex), at.type(id).arm).cost.has_value();
}

}  // namespace setpiece::siege
