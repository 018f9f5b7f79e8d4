#include "rules/corps/play/play.hpp"

#include <numeric>

namespace setpiece::corps {

const Procedure& procedure(Stop stop) {
  static const std::array all{&briefing,      &initiative_roll, &precedence,  &charges,     &square,
                              &square_roll,   &moves,           &aims,        &fire_roll,   &melees,
                              &melee_roll,    &take_ground,     &leader_roll, &wound_roll,  &absence_roll,
                              &leader_return, &orders,          &order_roll,  &morale_roll, &lend};
  static_assert(all.size() == at_index(Stop::Over));
  return *all.at(at_index(stop));
}

Options offered(const Position& at, std::size_t enough) {
  const Procedure& stop = procedure(at.state.stop);
  Options options;
  stop.offer(at, options);
  for (const UnitId id : at.setup.armies[at.state.asked]) {
    if (stop.offer_unit == nullptr || options.size() >= enough) break;
    if (at.unit(id).present()) stop.offer_unit(at, id, options);
  }
  return options;
}

int total(const Roll& roll) {
  return std::accumulate(roll.faces.begin(), roll.faces.end(), 0);
}

Reach aimed_at(const Position& at, UnitId id, const std::vector<Hex>& hexes) {
  Reach reach{{{at.hex(id), 0, -1, has(hexes, at.hex(id))}}};
  for (const Hex hex : hexes)
    if (hex != at.hex(id)) reach.stops.push_back({hex, at.distance(at.hex(id), hex), 0});
  std::ranges::stable_sort(reach.stops, {}, &Reach::Stop::cost);
  return reach;
}

void Play::wait(Stop stop, Side side) {
  now.stop = stop;
  now.asked = side;
  now.unit.reset();
  now.formation.reset();
  now.hex = nowhere;
  now.die = 0;
}

void Play::wait(Stop stop, UnitId id) {
  wait(stop, side(id));
  now.unit = id;
}

void Play::wait(Stop stop, CorpsId id) {
  wait(stop, type(id).side);
  now.formation = id;
}

bool Play::ask(Stop stop, Side side) {
  wait(stop, side);
  return offered(*this, 2).size() > 1;
}

// Rule 7.4.
void Play::push_aside(UnitId leader) {
  const Units friends = troops(side(leader));
  if (friends.empty()) return remove(leader, Place::Gone);
  const UnitId refuge = std::ranges::min(friends, {}, [&](UnitId id) {
    return std::pair(type(leader).corps && type(id).corps != type(leader).corps,
                     distance(hex(id), hex(leader)));
  });
  change(leader).hex = hex(refuge);
  so(hex(refuge), "7.4", [&] { return fmt::format("{} escapes to {}", label(leader), label(refuge)); });
}

void Play::enter(UnitId id, Hex place) {
  change(id).hex = place;
  if (arm(id) == Arm::Leader) return;
  for (const UnitId other : leaders_in(place))
    if (side(other) != side(id)) push_aside(other);
  if (!retreating(id) && now.ledger.enter(*setup.scenario, place, side(id)))
    note(place, "10.2", [&] { return fmt::format("{} is taken by {}", place_name(place), name(side(id))); });
}

void Play::travel(UnitId id, const std::vector<Hex>& path, std::string_view how, const char* rule) {
  if (path.size() < 2) return;
  events.add([&] {
    return Event{fmt::format("{} {} {}", labels({id}), how, label(path.back())), path.back(), rule,
                 Event::Moved{handle_of(id), path}};
  });
  change(id).turn.moved = true;
  for (const Hex place : std::span(path).subspan(1)) enter(id, place);
}

void Play::travel_with_leaders(UnitId id, const std::vector<Hex>& path, std::string_view how,
                               const char* rule) {
  const Units attached = leaders_in(hex(id));
  travel(id, path, how, rule);
  for (const UnitId each : attached) {
    travel(each, path, "goes with it to", rule);
    if (path.size() > 1) change(each).turn.spent = whole_move;
  }
}

void Play::lose(UnitId id, int bp, const char* rule) {
  bp = std::min(bp, unit(id).bp);
  if (bp <= 0 || !unit(id).present()) return;
  Unit& hurt = change(id);
  hurt.bp -= bp;
  hurt.turn.lost += bp;
  now.ledger.steps_lost[side(id)] += bp;
  for (const UnitId each : leaders_in(hurt.hex))
    change(each).turn.lost = std::max(unit(each).turn.lost, hurt.turn.lost);
  so(hurt.hex, rule, [&] {
    return hurt.bp == 0 ? fmt::format("{} is broken, and leaves the field", labels({id}))
                        : fmt::format("{} loses {} BP, and has {} left", labels({id}), bp, hurt.bp);
  });
  if (hurt.bp == 0) remove(id, Place::Lost);
}

void Play::remove(UnitId id, Place place) {
  change(id) = {.place = place, .bp = unit(id).bp};
}

void Play::drop_stale_charges() {
  for (Unit& each : now.units)
    if (each.turn.charged != nowhere && troops_in(each.turn.charged).empty()) each.turn.charged = nowhere;
}

}  // namespace setpiece::corps
