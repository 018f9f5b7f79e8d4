#include "rules/siege/saps.hpp"

namespace setpiece::siege {

Saps::Saps(const Position& position) : at_(position), front_(position, position.setup.besieger) {}

bool under_cover(const Position& at, Hex hex) {
  const Work* work = at.work(hex);
  return work != nullptr ? work->side == at.setup.besieger && !work->fresh : at.setup.ground(hex).refuge;
}

bool Saps::diggable(Hex hex) const {
  const Work* work = at_.work(hex);
  if (work != nullptr) return !work->strongpoint() && work->side != at_.setup.besieger;
  // Jungle needs no trench, except as an assault base.
  return !at_.setup.ground(hex).refuge || front_.posts_near(hex) > 0;
}

// Rule 12.1.
Reach Saps::search(UnitId id, const HexTest& goal) const {
  const Hex start = at_.unit(id).hex;
  const Numbers& numbers = at_.state.numbers;
  const int budget = at_.allowance(id);
  const StepCost cost = [&](Hex from, Direction direction, Hex to) -> std::optional<int> {
    if (front_.has_enemy(to) || (from != start && front_.halts(from))) return std::nullopt;
    std::optional<int> step = front_.cost(from, direction, to, Arm::Infantry);
    if (!step) return std::nullopt;
    if (diggable(to) || !under_cover(at_, to)) {
      // A sap ends at the wire.
      if (at_.has_work(to, WorkKind::Strongpoint) ||
          (front_.beside_enemy(from) && !at_.has_work(from, WorkKind::Strongpoint)))
        return std::nullopt;
      const int labour = front_.posts_near(to) > 0 ? numbers.close_sap_cost : numbers.sap_cost;
      *step += at_.state.weather == Weather::Rain ? labour + labour / 2 : labour;
    }
    return from == start ? std::min(*step, budget) : step;
  };
  Reach found = reach_until(at_.setup.board(), start, budget, cost, goal);
  for (Reach::Stop& stop : found.stops) stop.may_end = stop.hex != start && may_end(stop.hex);
  return found;
}

Reach Saps::reach(UnitId id, Hex goal) const {
  return search(id, [goal](Hex hex) { return hex == goal; });
}

bool Saps::can_dig(UnitId id) const {
  if (bar_dig(at_, id)) return false;
  return search(id, [&](Hex hex) { return hex != at_.unit(id).hex && may_end(hex); }).stops.back().may_end;
}

Barred Saps::bar_end(UnitId id, Hex hex) const {
  if (!at_.setup.scenario->in_play(hex)) return Bar{"That hex is outside the battlefield.", ""};
  if (hex == at_.unit(id).hex) return Bar{"It is there already.", ""};
  if (front_.has_enemy(hex) ||
      (at_.has_work(hex, WorkKind::Strongpoint) && at_.holds(at_.setup.garrison(), hex)))
    return Bar{"A sap cannot enter that hex. Dig up to it, and take it by assault.", "12.1"};
  if (!diggable(hex))
    return Bar{"There is nothing to dig there. Units march once the digging is ended.", "12.1"};
  if (!front_.has_room(hex)) return Bar{"That hex has no room for another unit.", "4.3"};
  const Reach reached = reach(id, hex);
  if (reached.stops.back().hex == hex) return std::nullopt;
  if (std::ranges::any_of(directions, [&](Direction direction) {
        const Hex next = at_.grid().neighbour(hex, direction);
        return reached.find(next) != nullptr && front_.beside_enemy(next) &&
               !at_.has_work(next, WorkKind::Strongpoint);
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
