// Questions about a state.
#pragma once

#include "engine/options.hpp"
#include "engine/overlay.hpp"
#include "rules/corps/setup.hpp"
#include "rules/corps/state.hpp"
#include "rules/vicinity.hpp"
#include "xml/words.hpp"

namespace setpiece::corps {

/// Why a thing may not be done; nothing if it may.
using Why = std::optional<Refusal>;

class Position {
 public:
  Position(const Setup& battle, const State& position)
      : setup(battle), state(position), numbers(position.numbers) {}

  const Setup& setup;
  const State& state;
  const Numbers& numbers;
  /// Null unless nothing can move. Charges may still be declared.
  std::shared_ptr<Vicinity<UnitId>> vicinity;

  [[nodiscard]] const Unit& unit(UnitId id) const { return state.units[at_index(id)]; }
  [[nodiscard]] const UnitType& type(UnitId id) const { return setup.types[at_index(id)]; }
  [[nodiscard]] const Corps& corps(CorpsId id) const { return state.corps[at_index(id)]; }
  [[nodiscard]] const CorpsType& type(CorpsId id) const { return setup.corps[at_index(id)]; }
  [[nodiscard]] Side side(UnitId id) const { return type(id).side; }
  [[nodiscard]] Arm arm(UnitId id) const { return type(id).arm; }
  [[nodiscard]] Hex hex(UnitId id) const { return unit(id).hex; }
  [[nodiscard]] int distance(Hex a, Hex b) const { return setup.grid().distance(a, b); }
  [[nodiscard]] std::array<Side, 2> in_turn_order() const;

  /// Of one of the Setup's lists, all that are within the radius, and maybe others, in order.
  [[nodiscard]] const Units& round(const Units& list, Hex place, int radius) const;
  /// Those of these that are on the table.
  [[nodiscard]] Units present(Units some) const;
  /// On the table, without leaders.
  [[nodiscard]] Units troops(Side side) const;
  /// Those of them no further than this from the hex.
  [[nodiscard]] Units troops_near(Side side, Hex place, int hexes) const;
  [[nodiscard]] Units leaders(Side side) const;
  /// Infantry or cavalry first, then artillery.
  [[nodiscard]] Units troops_in(Hex place) const;
  [[nodiscard]] Units leaders_in(Hex place) const;
  [[nodiscard]] std::vector<CorpsId> formations(Side side) const;
  /// Hexes to the nearest of the side's troops.
  [[nodiscard]] int nearest(Side side, Hex place) const;
  /// Rule 1.3: whether the unit could stop there.
  [[nodiscard]] bool has_room(UnitId id, Hex place) const;

  [[nodiscard]] Fighter fighter(UnitId id) const;
  [[nodiscard]] bool in_buildings(UnitId id) const { return built_up(setup.ground(hex(id)).cover); }
  /// Rule 1.4: a square, a unit in buildings and a leader have no facing.
  [[nodiscard]] bool all_round(UnitId id) const;
  [[nodiscard]] bool faces(UnitId id, Hex place) const;
  [[nodiscard]] bool flanked_from(UnitId id, Hex place) const;
  /// Rule 5.2.
  [[nodiscard]] bool sees(Hex from, Hex to) const;

  /// The units that have charged the hex.
  [[nodiscard]] Units chargers(Hex place) const;
  /// It has charged or been charged.
  [[nodiscard]] bool engaged(UnitId id) const;

  /// 0 for a stand-in, or for nobody.
  [[nodiscard]] int rating(std::optional<UnitId> leader) const;
  /// Rule 7.3: the best of the army's leaders on the table.
  [[nodiscard]] std::optional<UnitId> commander(Side side) const;
  [[nodiscard]] std::optional<UnitId> leader(CorpsId id) const;
  /// The counter that stands for it when it is given orders; nothing if none of its troops is on the table.
  [[nodiscard]] std::optional<UnitId> figurehead(CorpsId id) const;
  /// A leader of the army is free, as if under Move with no point.
  [[nodiscard]] Command order(UnitId id) const;
  [[nodiscard]] bool retreating(UnitId id) const { return order(id).task == Task::Retreat; }
  /// Rule 9.1: in per cent of its BP at the start, rounded down.
  [[nodiscard]] int losses(CorpsId id) const;
  /// What its test needs; 0 if it takes none.
  [[nodiscard]] int morale_need(CorpsId id) const;

  // Words.
  [[nodiscard]] const std::string& name(Side side) const { return setup.scenario->sides[side].name; }
  [[nodiscard]] const std::string& label(UnitId id) const { return type(id).counter->label; }
  [[nodiscard]] std::string label(Hex place) const { return setup.grid().label(place); }
  [[nodiscard]] std::string labels(const Units& some) const;
  /// An objective's name, or else the hex's number.
  [[nodiscard]] std::string place_name(Hex place) const;
  /// "attack Quatre Bras"
  [[nodiscard]] std::string words(Command command) const;
};

}  // namespace setpiece::corps
