#include "rules/platoon/position.hpp"

#include <fmt/format.h>

#include "hex/hex_map.hpp"

namespace setpiece::platoon {
namespace {

/// Lower for the one that stands for its hex.
int precedence(const Position& at, UnitId id) {
  const Kind kind = at.kind(id);
  return 2 * static_cast<int>(kind) + (kind == Kind::Leader && at.unit(id).leader.down ? 1 : 0);
}

/// What tells it from its likes: a letter, where their label has a number already.
std::string suffix(const UnitType& type, const Unit& unit) {
  constexpr int letters = 26;
  if (unit.number == 0) return {};
  const bool lettered = type.label.find_first_of("0123456789") != std::string::npos && unit.number <= letters;
  return lettered ? fmt::format(" {}", static_cast<char>('A' + unit.number - 1))
                  : fmt::format(" {}", unit.number);
}

}  // namespace

Unit new_unit(const UnitType& made, const Numbers& numbers) {
  const std::array initiatives{0, numbers.junior_initiatives, numbers.senior_initiatives};
  return {.place = Place::Waiting,
          .quality = made.quality,
          .men = made.men(),
          .sticks = made.kind == Kind::Aircraft ? numbers.bombs : 0,
          .leader = {initiatives.at(at_index(made.rank))},
          .horses = made.horses};
}

Unit new_unit(const Setup& setup, const Numbers& numbers, TypeId type) {
  const UnitType& made = setup.types[at_index(type)];
  Unit unit = new_unit(made, numbers);
  unit.type = type;
  unit.entry = setup.camps[made.side].edge;
  return unit;
}

bool can_take(const Position& at, const Unit& unit, Gift gift) {
  if (at.kind(unit) != Kind::Section || !unit.in_battle()) return false;
  if (gift == Gift::PressGang) return unit.quality == Quality::Regular;
  if (gift == Gift::Elite) return unit.quality != Quality::Elite;
  return gift == Gift::Dynamite ? unit.sticks == 0 : gift == Gift::DynamiteBoys && unit.boys == 0;
}

bool Position::has_front(const Unit& unit) const {
  return kind(unit) == Kind::MachineGun || kind(unit) == Kind::Gun;
}

Weapon Position::weapon(const Unit& unit) const {
  const Weapon own = type(unit).weapon;
  // A crew's leader keeps a rifle when his gun is gone.
  if (kind(unit) == Kind::Leader) return is_small_arm(own) ? own : Weapon::Rifle;
  return kind(unit) > Kind::ArmouredCar ? Weapon::HandWeapons : own;
}

Units Position::army(Side of) const {
  return units_where([&](UnitId id) { return unit(id).in_battle() && side(id) == of; });
}

Units Position::teams(Side of) const {
  return units_where([&](UnitId id) { return unit(id).present() && side(id) == of && is_team(id); });
}

Units Position::party(Hex place) const {
  return units_where(
      [&](UnitId id) { return hex(id) == place && unit(id).present() && kind(id) != Kind::Aircraft; });
}

std::optional<UnitId> Position::head(Hex place) const {
  std::optional<UnitId> best;
  for (std::size_t at = 0; at < state.units.size(); ++at) {
    const auto id = static_cast<UnitId>(at);
    if (hex(id) != place || !unit(id).present() || kind(id) == Kind::Aircraft) continue;
    if (!best || precedence(*this, id) < precedence(*this, *best)) best = id;
  }
  return best;
}

Units Position::heads(Side of) const {
  Units found;
  HexMap<std::size_t> places(state.units.size() / 2);
  for (const UnitId id : army(of)) {
    if (!unit(id).present() || kind(id) == Kind::Aircraft) continue;
    if (const std::size_t* known = places.find(hex(id))) {
      if (precedence(*this, id) < precedence(*this, found[*known])) found[*known] = id;
    } else {
      places[hex(id)] = found.size();
      found.push_back(id);
    }
  }
  return found;
}

bool Position::has_team(Hex place) const {
  return std::ranges::any_of(
      state.units, [&](const Unit& each) { return each.hex == place && kind(each) <= Kind::ArmouredCar; });
}

Units Position::leaders_with(UnitId id) const {
  Units found;
  if (unit(id).leader.alive()) found.push_back(id);
  if (kind(id) == Kind::Aircraft) return found;
  for (const UnitId other : party(hex(id)))
    if (other != id && kind(other) == Kind::Leader) found.push_back(other);
  return found;
}

int Position::strength(UnitId id) const {
  return unit(id).ranks() + static_cast<int>(std::ranges::count_if(
                                leaders_with(id), [&](UnitId each) { return unit(each).leader.fit(); }));
}

Way Position::way(Hex from, Direction direction) const {
  if (state.wire.empty() && setup.board().features({from, direction}).empty()) return {};
  if (state.wire.empty() && state.breaches.empty()) return setup.way({from, direction}, false);
  const Hexside between = setup.grid().canonical({from, direction});
  Way found = setup.way({from, direction}, has(state.breaches, between));
  if (has(state.wire, between)) found.barred = found.breachable = true;
  return found;
}

bool Position::touching(Hex a, Hex b) const {
  if (distance(a, b) != 1) return false;
  const Way between = way(a, *setup.grid().direction(a, b));
  return !between.barred && !between.solid;
}

Units Position::contacts(Side of, Hex place) const {
  return units_where([&](UnitId id) {
    return unit(id).present() && side(id) != of && touching(place, hex(id)) && head(hex(id)) == id &&
           kind(id) != Kind::ArmouredCar;
  });
}

bool Position::entrenched(Hex place) const {
  return has(force(Side::First).entrenchments, place) || has(force(Side::Second).entrenchments, place);
}

Hex Position::threat(Side of, Hex from) const {
  std::vector<Hex> places;
  for (const UnitId id : teams(enemy(of))) places.push_back(hex(id));
  if (places.empty()) places = force(enemy(of)).points;
  const std::vector<Hex>& edge = setup.edge(setup.camps[enemy(of)].edge);
  if (places.empty()) return edge[edge.size() / 2];
  return std::ranges::min(places, {}, [&](Hex place) { return distance(from, place); });
}

bool Position::blocked(Side of, Hex point) const {
  return std::ranges::any_of(state.units, [&](const Unit& each) {
    return each.present() && type(each).side != of && kind(each) <= Kind::ArmouredCar && !each.broken &&
           (each.hex == point || touching(each.hex, point));
  });
}

int Position::command_dice(Side of) const {
  constexpr int most_lost = 3;
  constexpr int fewest = 2;
  const int lost = std::clamp(numbers.wavering + 1 - force(of).morale, 0, most_lost);
  return std::max(force(of).traits.command_dice - lost, fewest);
}

int Position::command_reach(UnitId leader) const {
  return type(leader).rank == Rank::Senior ? numbers.senior_reach : numbers.junior_reach;
}

std::string Position::label(const Unit& unit) const {
  return type(unit).label + suffix(type(unit), unit);
}

std::string Position::called(UnitId id) const {
  const Unit& own = unit(id);
  const bool twinned = std::ranges::any_of(state.units, [&](const Unit& other) {
    return other.place != Place::Gone && type(other).side != side(id) && other.number == own.number &&
           type(other).name == type(own).name;
  });
  const std::string words =
      (type(own).name.empty() ? type(own).label : type(own).name) + suffix(type(own), own);
  return twinned ? fmt::format("{} ({})", words, name(side(id))) : words;
}

std::string Position::leader_called(UnitId id) const {
  return type(id).kind == Kind::Leader ? called(id) : "The leader of " + called(id);
}

}  // namespace setpiece::platoon
