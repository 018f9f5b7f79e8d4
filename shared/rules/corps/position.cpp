#include "rules/corps/position.hpp"

#include <fmt/format.h>

#include "board/paths.hpp"
#include "board/sight.hpp"

namespace setpiece::corps {
namespace {

// A unit that is off the table is nowhere, so its hex alone rules it out.
Units standing_in(const Position& at, Hex place, bool leaders) {
  Units all;
  if (place == nowhere) return all;
  for (const UnitId id : at.round(at.setup.everyone, place, 0))
    if (at.hex(id) == place && (at.arm(id) == Arm::Leader) == leaders) all.push_back(id);
  return all;
}

/// All who stand in the hex, or could charge it or through it, and maybe others.
const Units& concerned(const Position& at, Hex place) {
  return at.round(at.setup.everyone, place, std::max(at.numbers.foot_move, at.numbers.mounted_move) + 1);
}

}  // namespace

std::array<Side, 2> Position::in_turn_order() const {
  const Side first = state.first.value_or(Side::First);
  return {first, enemy(first)};
}

const Units& Position::round(const Units& list, Hex place, int radius) const {
  if (!vicinity) return list;
  return vicinity->round(list, place, radius, [this](UnitId id, HexRect area) {
    const Doings& turn = unit(id).turn;
    return area.contains(hex(id)) || area.contains(turn.charged) || area.contains(turn.contact);
  });
}

Units Position::present(Units some) const {
  std::erase_if(some, [this](UnitId id) { return !unit(id).present(); });
  return some;
}

Units Position::troops(Side side) const {
  Units all = setup.armies[side];
  std::erase_if(all, [this](UnitId id) { return !unit(id).present() || arm(id) == Arm::Leader; });
  return all;
}

Units Position::troops_near(Side side, Hex place, int hexes) const {
  Units near;
  for (const UnitId id : round(setup.armies[side], place, hexes)) {
    const Hex there = hex(id);
    if (std::abs(there.column - place.column) > hexes || std::abs(there.row - place.row) > hexes) continue;
    if (!unit(id).present() || arm(id) == Arm::Leader || distance(place, there) > hexes) continue;
    if (near.empty()) near.reserve(16);
    near.push_back(id);
  }
  return near;
}

Units Position::leaders(Side side) const {
  Units all = setup.armies[side];
  std::erase_if(all, [this](UnitId id) { return !unit(id).present() || arm(id) != Arm::Leader; });
  return all;
}

Units Position::troops_in(Hex place) const {
  Units all = standing_in(*this, place, false);
  if (all.size() > 1) std::ranges::stable_sort(all, {}, [this](UnitId id) { return arm(id); });
  return all;
}

Units Position::leaders_in(Hex place) const {
  return standing_in(*this, place, true);
}

std::vector<CorpsId> Position::formations(Side side) const {
  std::vector<CorpsId> all;
  for (std::size_t at = 0; at < setup.corps.size(); ++at)
    if (setup.corps[at].side == side && !setup.corps[at].units.empty())
      all.push_back(static_cast<CorpsId>(at));
  return all;
}

int Position::nearest(Side side, Hex place) const {
  int least = unlimited;
  for (const UnitId id : setup.armies[side])
    if (unit(id).present() && arm(id) != Arm::Leader) least = std::min(least, distance(place, hex(id)));
  return least;
}

bool Position::has_room(UnitId id, Hex place) const {
  for (const UnitId each : concerned(*this, place)) {
    const Unit& other = unit(each);
    if (other.hex != place && other.turn.contact != place && other.turn.charged != place) continue;

    if (other.turn.charged == place && arm(id) != Arm::Leader && place != hex(id)) return false;
    if (each == id || (other.hex != place && other.turn.contact != place)) continue;
    const UnitType& kind = type(each);
    // Troops push an enemy leader aside.
    if (kind.side != side(id) && (kind.arm != Arm::Leader || arm(id) == Arm::Leader)) return false;
    if (kind.arm != Arm::Leader && arm(id) != Arm::Leader &&
        (kind.arm == Arm::Artillery) == (arm(id) == Arm::Artillery))
      return false;
  }
  return true;
}

Fighter Position::fighter(UnitId id) const {
  const UnitType& kind = type(id);
  return {kind.arm, unit(id).shape, unit(id).bp, kind.cv, kind.weapon, kind.weight, kind.light};
}

bool Position::all_round(UnitId id) const {
  return arm(id) == Arm::Leader || unit(id).shape == Shape::Square || in_buildings(id);
}

bool Position::faces(UnitId id, Hex place) const {
  return all_round(id) || setup.in_arc(hex(id), unit(id).facing, place);
}

bool Position::flanked_from(UnitId id, Hex place) const {
  return !all_round(id) && setup.behind_flank(hex(id), unit(id).facing, place);
}

bool Position::sees(Hex from, Hex to) const {
  // A hex that the line passes through is nearer to either end than they are to each other.
  const int within = distance(from, to) - 1;
  std::vector<Hex> screen;
  for (const UnitId id : round(setup.everyone, to, within)) {
    if (within <= 0) break;
    const Hex there = hex(id);
    if (std::abs(there.column - from.column) > within || std::abs(there.row - to.row) > within) continue;
    if (screen.empty()) screen.reserve(32);
    if (distance(there, to) <= within && arm(id) != Arm::Leader) screen.push_back(there);
  }
  return in_sight(setup.board(), from, to, [&screen](Hex between) { return has(screen, between) ? 1 : 0; });
}

Units Position::chargers(Hex place) const {
  Units all;
  if (place == nowhere) return all;
  for (const UnitId id : concerned(*this, place))
    if (unit(id).turn.charged == place) all.push_back(id);
  return all;
}

bool Position::engaged(UnitId id) const {
  if (!unit(id).present() || arm(id) == Arm::Leader) return false;
  return unit(id).turn.charged != nowhere ||
         std::ranges::any_of(concerned(*this, hex(id)),
                             [&](UnitId other) { return unit(other).turn.charged == hex(id); });
}

int Position::rating(std::optional<UnitId> leader) const {
  return leader && unit(*leader).absent_until == 0 ? type(*leader).rating : 0;
}

std::optional<UnitId> Position::commander(Side side) const {
  std::optional<UnitId> best;
  for (const UnitId id : setup.armies[side])
    if (type(id).army && unit(id).present() && (!best || rating(id) > rating(best))) best = id;
  return best;
}

std::optional<UnitId> Position::leader(CorpsId id) const {
  const std::optional<UnitId> own = type(id).leader;
  return own && unit(*own).present() ? own : std::nullopt;
}

std::optional<UnitId> Position::figurehead(CorpsId id) const {
  const auto found =
      std::ranges::find_if(type(id).units, [this](UnitId each) { return unit(each).present(); });
  if (found == type(id).units.end()) return std::nullopt;
  return leader(id).value_or(*found);
}

Command Position::order(UnitId id) const {
  return type(id).corps ? corps(*type(id).corps).order : Command{Task::Move};
}

int Position::losses(CorpsId id) const {
  int start = 0;
  int left = 0;
  for (const UnitId each : type(id).units) {
    const Placement& placed = setup.scenario->units[at_index(each)];
    if (placed.on_call && unit(each).place == Place::Due) continue;
    start += type(each).counter->steps - placed.steps_lost;
    left += unit(each).bp;
  }
  return start == 0 ? 0 : 100 * std::max(start - left, 0) / start;
}

int Position::morale_need(CorpsId id) const {
  return corps(id).broken || !figurehead(id) ? 0 : corps::morale_need(losses(id), numbers);
}

std::string Position::labels(const Units& some) const {
  std::vector<std::string> each;
  each.reserve(some.size());
  // Guns are often labelled with the number of their division, which in a sentence would mean all of it.
  for (const UnitId id : some) each.push_back(arm(id) == Arm::Artillery ? label(id) + " battery" : label(id));
  return joined(each);
}

std::string Position::place_name(Hex place) const {
  const std::vector<Objective>& objectives = setup.scenario->objectives;
  const auto found = std::ranges::find(objectives, place, &Objective::hex);
  return found == objectives.end() || found->name.empty() ? label(place) : found->name;
}

std::string Position::words(Command command) const {
  if (command.task == Task::Reserve) return "stay in reserve";
  if (command.point == nowhere) return std::string(task_names[at_index(command.task)]);
  return fmt::format("{}{} {}", task_names[at_index(command.task)], command.task == Task::Move ? " to" : "",
                     place_name(command.point));
}

}  // namespace setpiece::corps
