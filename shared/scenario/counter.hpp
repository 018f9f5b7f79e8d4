// Counters as printed, before any battle.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/kinds.hpp"

namespace setpiece {

/// The NATO symbol in a counter's box.
enum class Symbol : std::uint8_t {
  Infantry,
  Paratroop,
  Irregular,
  Cavalry,
  Armour,
  Artillery,
  Mortar,
  MachineGun,
  AntiAir,
  Engineer,
  Headquarters,
  Aircraft,
  Leader,
  Bomber,
  AntiTank,
  Motorised,
  ArmouredCar,
  Helicopter,
  Train,
  // As maps of the horse-and-musket age drew them.
  Foot,
  LightFoot,
  Horse,
  HeavyHorse,
  Lancers,
  Cannon,
  General,
  // For single men and small parties.
  Medic,
  Scout,
};

/// How a unit's men are drawn up. Guns that are ready to fire are in line.
enum class Shape : std::uint8_t { Line, Column, Square, March, Limbered };

/// The size mark above the box.
enum class Echelon : std::uint8_t {
  None,
  Team,
  Section,
  Platoon,
  Company,
  Battalion,
  Regiment,
  Brigade,
  Division
};

/// What the back of a side's hidden counters shows.
enum class Emblem : std::uint8_t { Query, Star, Roundel };

struct CounterLook {
  Symbol symbol = Symbol::Infantry;
  Echelon echelon = Echelon::None;
  Colour body = rgb(0xc8c8c0);
  Colour box = rgb(0xffffff);  ///< Inside the symbol's frame.
  Colour ink = rgb(0x14161a);
  friend auto operator<=>(const CounterLook&, const CounterLook&) = default;
};

inline constexpr int max_steps = 20;

struct Counter {
  std::string id;
  std::string label;  ///< The short designation on its face.
  std::string name;
  std::string formation;
  CounterLook look;
  int steps = 1;
  Fields fields;
  Fields reduced;  ///< The fields that differ on its reduced side.
  xml::Source source;
  friend bool operator==(const Counter&, const Counter&) = default;
};

/// How a sheet's author grouped counters, and the attributes written once for them all. Each Counter holds
/// its own values in full, so this matters only to whoever writes the sheet again.
struct Formation {
  std::string name;
  std::vector<std::string> members;  ///< Counters' ids.
  Counter defaults;                  ///< Its look, steps and fields.
  xml::Source source;
};

/// One line of an army list.
struct ListEntry {
  std::string kind;  ///< The id of one of Schema::entry_kinds.
  std::string id;
  std::string name;
  std::string text;                   ///< What it is or does, for whoever is choosing.
  std::vector<std::string> counters;  ///< Ids of the patterns that it fields; one for each unit.
  Fields fields;
  xml::Source source;
  friend bool operator==(const ListEntry&, const ListEntry&) = default;
};

/// What a player may choose a force from. Its counters are patterns: any number of units can copy one.
struct ArmyList {
  std::string id;
  std::string name;
  std::string text;
  Fields fields;
  std::vector<ListEntry> entries;
  xml::Source source;
  friend bool operator==(const ArmyList&, const ArmyList&) = default;
};

struct CounterSheet {
  std::string file;  ///< As the scenario names it; empty when the sheet stands inside the scenario.
  std::string title;
  std::string rules;
  std::string notes;  ///< Sources, and what is estimated.
  std::vector<Counter> counters;
  xml::Source source;
  std::vector<Formation> formations;
  std::vector<ArmyList> lists;  ///< They name this sheet's counters.

  friend bool operator==(const CounterSheet& a, const CounterSheet& b) {
    return a.file == b.file && a.title == b.title && a.rules == b.rules && a.notes == b.notes &&
           a.counters == b.counters && a.lists == b.lists;
  }
};

}  // namespace setpiece
