// What a designer makes happen without code: events, and goals for the computer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hex/hex.hpp"
#include "scenario/side.hpp"
#include "xml/element.hpp"

namespace setpiece {

/// Each kind uses only its own fields, and leaves the others as they start.
struct Trigger {
  enum class Kind : std::uint8_t {
    Turn,    ///< `turn` begins.
    Falls,   ///< `side` takes `objective`.
    Losses,  ///< `side` has lost `steps` or more.
  };
  Kind kind = Kind::Turn;
  int turn = 1;
  std::string objective;  ///< Its name.
  Side side = Side::First;
  int steps = 1;
  friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// Each kind uses only its own fields, and leaves the others as they start.
struct Effect {
  enum class Kind : std::uint8_t {
    Arrive,    ///< The `units` that are still to come enter at their side's next chance.
    Withdraw,  ///< The `units` leave the battle, or never come. It counts as no loss.
    Set,       ///< The rule set's `option` becomes `value`.
    Score,     ///< `side` gains `points`.
    Text,      ///< Both sides are shown `text`.
  };
  Kind kind = Kind::Text;
  std::string units;  ///< A counter's id, or a formation's name.
  std::string option;
  std::string value;
  Side side = Side::First;
  int points = 0;
  std::string text;
  xml::Source source;
  friend bool operator==(const Effect&, const Effect&) = default;
};

/// It happens once.
struct ScriptedEvent {
  std::string name;
  Trigger when;
  std::vector<Effect> effects;
  xml::Source source;
  std::string what_if;  ///< If not empty, it can happen only while the WhatIf of this id is on.
  friend bool operator==(const ScriptedEvent&, const ScriptedEvent&) = default;
};

/// A way in which the battle might have differed, which a player can switch on before it starts.
struct WhatIf {
  std::string id;
  std::string name;
  std::string text;  ///< What it supposes and changes, in a sentence or two.
  bool on = false;
  xml::Source source;
  friend bool operator==(const WhatIf&, const WhatIf&) = default;
};

enum class Stance : std::uint8_t {
  Hold,    ///< Go to the hex, or as near as there is room, and stay.
  Attack,  ///< March on the hex and assault it.
  Rest,    ///< Go to the hex, and do nothing.
  Dig,     ///< Push works towards the hex.
  Free,    ///< As the computer thinks best.
};

/// Of the goals that name a unit and have begun, it follows the one that began last, or else is listed last.
struct Goal {
  std::string units;  ///< A counter's id, or a formation's name.
  Stance stance = Stance::Hold;
  Hex hex = nowhere;  ///< Nowhere: to hold or rest where they stand, or to attack what the computer picks.
  int from_turn = 1;
  xml::Source source;
  friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace setpiece
