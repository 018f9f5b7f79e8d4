// What a side may do now, in a form that a window can offer without knowing the rules.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/pending.hpp"
#include "scenario/counter.hpp"

namespace setpiece {

/// How a person gives the action.
enum class Gesture : std::uint8_t {
  Confirm,     ///< The main button: go ahead with what is set up. At most one a stop.
  Pass,        ///< The button that ends the phase or declines. At most one a stop.
  Back,        ///< The button that takes back a choice not yet committed. At most one a stop.
  Button,      ///< Any other button. Choice::selected lights one that is a setting.
  PickHex,     ///< A click on `action.hex`.
  PickUnit,    ///< A click on `action.unit`, on the map or in a list.
  ToggleUnit,  ///< The same, where it adds the unit to a party or drops it; see Choice::selected.
  UnitButton,  ///< A button beside `action.unit` in a list, such as "Lead"; see Choice::selected.
  MoveUnit,    ///< Select `action.unit`, then a hex of View::reach, which goes in `action.hex`.
  FaceUnit,    ///< Turn `action.unit` to `action.facing`; it costs nothing if Choice::selected.
  More,        ///< The plus button of Situation::dials at Choice::dial.
  Less,        ///< Its minus button.
  AimUnit,     ///< As MoveUnit, but the hex is a target or a goal, and the unit does not go there.
  FormUnit,    ///< Draw `action.unit` up in Choice::shape.
  PickDie,     ///< A click on the die of Situation::tray at `action.item`; see Choice::selected.
  Take,        ///< Adds or chooses the item of View::recruitment at `action.item`.
  Drop,        ///< Gives one of it back.

};

/// Whether the action is completed by a hex of View::reach.
constexpr bool takes_hex(Gesture gesture) {
  return gesture == Gesture::MoveUnit || gesture == Gesture::AimUnit;
}

struct Choice {
  Action action;
  Gesture gesture = Gesture::Button;
  std::string label;  ///< On a button, or saying what a click will do.
  bool selected = false;
  int dial = 0;
  std::optional<Shape> shape;
  std::string help;  ///< More about it, for a tooltip; may be empty.
  friend bool operator==(const Choice&, const Choice&) = default;
};

/// Empty unless it is this side's decision.
using Options = std::vector<Choice>;

/// Something that a side would probably regret leaving undone.
struct Reminder {
  std::string text;  ///< A sentence for the player.
  Hex hex = nowhere;
  friend bool operator==(const Reminder&, const Reminder&) = default;
};

struct Refusal {
  std::string why;   ///< A sentence for the player.
  std::string rule;  ///< Its number in the rulebook, if it has one.
  friend bool operator==(const Refusal&, const Refusal&) = default;
};

}  // namespace setpiece
