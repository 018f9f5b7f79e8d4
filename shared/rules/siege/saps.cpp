#include "rules/siege/saps.hpp"

namespace setpiece::siege {

Saps::Saps(const Position& position) : at_(position), front_(position, position.setup.besieger) {}

bool under_cover(const Position& at, Hex hex) {
  const Work* work = at.work(hex);
  return work != nullptr ? work->side == at.setup.besieger && !work->fresh : at.setup.ground(hex).refuge;
}

bool Saps::diggable(Tile tile) const {
  const Spot& spot = front_.spot(tile);
  if (spot.work != Holding::None) return spot.work == Holding::EnemySap;
  // Jungle needs no trench, except as an assault base.
  return !front_.chart().refuge(tile) || spot.posts_near > 0;
}

bool Saps::ready(Tile tile) const {
  const Spot& spot = front_.spot(tile);
  return spot.work != Holding::None ? spot.own_work() && !spot.fresh : !diggable(tile);
}

// Rule 12.1.
Flood Saps::explore(UnitId id, Hex aim, const Scout& scout) const {
  const Tile start = front_.chart().tile(at_.unit(id).hex);
  const Numbers& numbers = at_.state.numbers;
  const int budget = at_.allowance(id);
  const auto cost = [&](Tile from, Direction direction, Tile to) {
    if (front_.has_enemy(to)) return barred;
    int step = front_.cost(from, direction, to, Arm::Infantry);
    if (!ready(to)) {
      // A sap ends at the wire.
      if (front_.spot(to).post() || (front_.beside_enemy(from) && !front_.spot(from).post())) return barred;
      const int labour = front_.posts_near(to) > 0 ? numbers.close_sap_cost : numbers.sap_cost;
      step += at_.state.weather == Weather::Rain ? labour + labour / 2 : labour;
    }
    return from == start ? std::min(step, budget) : step;
  };
  Flood flood(front_.chart(), at_.unit(id).hex, budget, aim);
  flood.run([this](const Way& way) { return way.cost == 0 || !front_.halts(way.tile); }, cost, scout);
  return flood;
}

Reach Saps::reach(UnitId id) const {
  Reach found = explore(id, nowhere, everything).reach();
  for (Reach::Stop& stop : found.stops)
    stop.may_end = stop.previous >= 0 && may_end(front_.chart().tile(stop.hex));
  return found;
}

std::optional<Route> Saps::route(UnitId id, Hex to) const {
  return explore(id, to, until(to, only_ties)).route_to(to);
}

bool Saps::can_dig(UnitId id) const {
  if (bar_dig(at_, id)) return false;
  bool found = false;
  explore(id, nowhere, [&](const Way& way) {
    found = may_end(way);
    return found ? enough : anywhere;
  });
  return found;
}

Barred Saps::bar_end(UnitId id, Hex hex) const {
  if (!at_.setup.scenario->in_play(hex)) return Bar{"That hex is outside the battlefield.", ""};
  if (hex == at_.unit(id).hex) return Bar{"It is there already.", ""};
  if (front_.has_enemy(hex) ||
      (at_.has_work(hex, WorkKind::Strongpoint) && at_.holds(at_.setup.garrison(), hex)))
    return Bar{"A sap cannot enter that hex. Dig up to it, and take it by assault.", "12.1"};
  if (!diggable(front_.chart().tile(hex)))
    return Bar{"There is nothing to dig there. Units march once the digging is ended.", "12.1"};
  if (!front_.has_room(hex)) return Bar{"That hex has no room for another unit.", "4.3"};
  if (explore(id, hex, until(hex, enough)).reached(hex)) return std::nullopt;
  const Flood all = explore(id, nowhere, everything);
  if (std::ranges::any_of(directions, [&](Direction direction) {
        const Hex next = at_.grid().neighbour(hex, direction);
        return all.reached(next) && front_.beside_enemy(next) && !at_.has_work(next, WorkKind::Strongpoint);
      }))
    return Bar{"That is out of its reach. A sap that has come next to the enemy goes no further.", "12.1"};
  return Bar{"That is further than the unit can dig in a turn.", "12.1"};
}

Barred bar_dig(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (unit.place != Place::Map) return Bar{"It is not on the map.", ""};
  if (!at.is(id, Arm::Infantry) || at.allowance(id) == 0)
    return Bar{"Only infantry that can move digs saps.", "12.1"};
  if (unit.dug) return Bar{"It has dug once in this turn.", "12.1"};
  if (!under_cover(at, unit.hex))
    return Bar{"A sap starts from the jungle, or from one of your works that is finished.", "12.1"};
  return std::nullopt;
}

bool sapped_up_to(const Position& at, Hex hex) {
  return std::ranges::any_of(directions, [&](Direction direction) {
    const Hex next = at.grid().neighbour(hex, direction);
    return at.holds(at.setup.besieger, next) && at.jump_off(next);
  });
}

Barred bar_mine(const Position& at, Hex hex) {
  const Work* work = at.work(hex);
  if (work == nullptr || !work->strongpoint() || work->side == at.setup.besieger)
    return Bar{"A mine goes under one of the enemy's strongpoints.", "12.4"};
  if (work->mined) return Bar{"There is a mine under it already.", "12.4"};
  if (at.state.mines_dug >= at.state.numbers.mines)
    return Bar{"There is no explosive for another mine.", "12.4"};
  if (!sapped_up_to(at, hex))
    return Bar{"A mine needs one of your assault bases or strongpoints next to it.", "12.4"};
  return std::nullopt;
}

std::vector<Hex> ready_mines(const Position& at) {
  std::vector<Hex> hexes;
  for (const Work& work : at.state.works)
    if (work.mined && work.mine_turns == 0 && work.side != at.setup.besieger) hexes.push_back(work.hex);
  return hexes;
}

bool empty_sap(const Position& at, Hex hex) {
  const Work* work = at.work(hex);
  return work != nullptr && !work->strongpoint() && work->side == at.setup.besieger &&
         at.count_at(hex, at.setup.besieger) == 0;
}

Barred bar_sortie(const Position& at, UnitId id, Hex trench) {
  const Unit& unit = at.unit(id);
  if (!at.is(id, Arm::Infantry)) return Bar{"Only infantry makes sorties.", "12.5"};
  if (unit.place != Place::Map || at.grid().distance(unit.hex, trench) > at.state.numbers.sortie_range)
    return Bar{"It is too far from that trench.", "12.5"};
  if (unit.tired || unit.disorganised || unit.assaulted)
    return Bar{"Only fresh infantry that has not fought in this impulse can make a sortie.", "12.5"};
  return std::nullopt;
}

Units able_to_sortie(const Position& at, Hex trench) {
  if (!at.campaign() || has(at.state.struck, trench) || !empty_sap(at, trench)) return {};
  Units able =
      those(at.setup.armies[at.setup.garrison()], [&](UnitId id) { return !bar_sortie(at, id, trench); });
  std::ranges::stable_sort(able, std::greater{},
                           [&](UnitId id) { return std::pair(at.morale(id), at.unit(id).steps); });
  return able;
}

int to_fill(const Position& at, UnitId id, Hex trench) {
  const int guard = at.beside(at.setup.besieger, trench) ? 1 : 0;
  return std::clamp(at.morale(id) - at.work(trench)->level - guard, 1, die_faces - 1);
}

}  // namespace setpiece::siege
