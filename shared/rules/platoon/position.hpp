// Questions about a state that need no search.
#pragma once

#include "rules/platoon/setup.hpp"
#include "rules/platoon/state.hpp"
#include "xml/words.hpp"

namespace setpiece::platoon {

class Position {
 public:
  Position(const Setup& battle, const State& position)
      : setup(battle), state(position), numbers(position.numbers) {}

  const Setup& setup;
  const State& state;
  const Numbers& numbers;

  [[nodiscard]] const Unit& unit(UnitId id) const { return state.units[at_index(id)]; }
  [[nodiscard]] const UnitType& type(const Unit& unit) const { return setup.types[at_index(unit.type)]; }
  [[nodiscard]] const UnitType& type(UnitId id) const { return type(unit(id)); }
  [[nodiscard]] Side side(UnitId id) const { return type(id).side; }
  [[nodiscard]] Hex hex(UnitId id) const { return unit(id).hex; }
  [[nodiscard]] const Force& force(Side side) const { return state.forces[side]; }
  [[nodiscard]] int distance(Hex a, Hex b) const { return setup.grid().distance(a, b); }

  /// A team whose men have all fallen is its leader's counter.
  [[nodiscard]] Kind kind(const Unit& unit) const {
    return unit.ranks() == 0 ? Kind::Leader : type(unit).kind;
  }
  [[nodiscard]] Kind kind(UnitId id) const { return kind(unit(id)); }
  /// A hex holds one team, and any number of leaders, orderlies and motorcars.
  [[nodiscard]] bool is_team(UnitId id) const { return kind(id) <= Kind::ArmouredCar; }
  [[nodiscard]] bool on_wheels(UnitId id) const {
    return kind(id) == Kind::ArmouredCar || kind(id) == Kind::Motorcar;
  }
  /// Whether it must point at what it shoots.
  [[nodiscard]] bool has_front(const Unit& unit) const;
  [[nodiscard]] Weapon weapon(const Unit& unit) const;

  /// Those for which `test`, given a UnitId, holds.
  template <class Test>
  [[nodiscard]] Units units_where(const Test& test) const {
    Units found;
    for (std::size_t at = 0; at < state.units.size(); ++at)
      if (test(static_cast<UnitId>(at))) found.push_back(static_cast<UnitId>(at));
    return found;
  }
  /// On the table or waiting.
  [[nodiscard]] Units army(Side of) const;
  /// On the table.
  [[nodiscard]] Units teams(Side of) const;
  /// All that are on the ground in the hex.
  [[nodiscard]] Units party(Hex place) const;
  /// The one of those that a shot at the hex is aimed at: its team, if it has one.
  [[nodiscard]] std::optional<UnitId> head(Hex place) const;
  /// The head of each hex that the side has anyone in.
  [[nodiscard]] Units heads(Side of) const;
  [[nodiscard]] bool has_team(Hex place) const;
  /// The units with a living leader that stand with this one, itself first.
  [[nodiscard]] Units leaders_with(UnitId id) const;
  /// Rule 8.1: its own figures, and the leaders on their feet who are with it.
  [[nodiscard]] int strength(UnitId id) const;

  /// The hexside as it is now, with wire and breaches.
  [[nodiscard]] Way way(Hex from, Direction direction) const;
  /// Whether two hexes are side by side, with nothing between that would stop a close combat.
  [[nodiscard]] bool touching(Hex a, Hex b) const;
  /// The enemy heads that a unit of this side in this hex would have to fight.
  [[nodiscard]] Units contacts(Side of, Hex place) const;
  [[nodiscard]] bool entrenched(Hex place) const;
  /// The nearest enemy on the ground, or else his nearest jump-off point, or else the middle of his edge.
  [[nodiscard]] Hex threat(Side of, Hex from) const;
  /// Rule 5.2: an enemy team is at the jump-off point.
  [[nodiscard]] bool blocked(Side of, Hex point) const;

  [[nodiscard]] int command_dice(Side of) const;
  [[nodiscard]] bool has_die(Side side) const { return force(side).pips >= numbers.pips_a_die; }
  [[nodiscard]] int command_reach(UnitId leader) const;

  [[nodiscard]] std::string label(const Unit& unit) const;
  [[nodiscard]] std::string label(Hex hex) const { return setup.grid().label(hex); }
  /// Its label, with its side's name if the enemy has the like.
  [[nodiscard]] std::string called(UnitId id) const;
  /// The same for its leader.
  [[nodiscard]] std::string leader_called(UnitId id) const;
  [[nodiscard]] const std::string& name(Side side) const { return setup.scenario->sides[side].name; }
};

/// A unit as its counter has it, waiting to deploy.
Unit new_unit(const UnitType& made, const Numbers& numbers);
Unit new_unit(const Setup& setup, const Numbers& numbers, TypeId type);

/// Whether it is a section that a support of this kind can be given to.
bool can_take(const Position& at, const Unit& unit, Gift gift);

}  // namespace setpiece::platoon
