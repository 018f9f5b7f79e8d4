// How the computer fights the action-point games.
#pragma once

#include "engine/doctrine.hpp"
#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points {

/// What the doctrine makes of things that it cannot work out. A value is in hundredths of a victory point.
struct Temper {
  int urge = 9;             ///< The value, for each base, of an action point's march towards an attack.
  int recall = 12;          ///< The same, towards a place to hold.
  int attack_caution = 60;  ///< The per cent of next turn's likely losses that attackers heed.
  int hold_caution = 60;    ///< The same, for those who hold.
  int next_shot = 40;       ///< The per cent of a shot's value that it has a turn ahead.
  int next_assault = 40;    ///< The same, for an assault.
  int shelter = 10;         ///< The value, for each base, of +1 to its save with the enemy about.
  int cohesion = 30;        ///< The value of a counter's being beside its leader.
  int mass = 90;            ///< The value of joining another counter of the unit for an attack.
  int parting = 100;        ///< The cost of making two counters of one.
  int prize = 60;           ///< The per cent of an objective's stake that taking it now is worth.
  int garrison = 40;        ///< The same, for standing in it with the enemy at hand.
  int pin = 60;             ///< The per cent of a pin's estimated value that is believed.
  int works = 170;          ///< The per cent of their strength that troops have in solid cover.
  int casualty = 120;       ///< The value of removing a casualty marker that threatens a morale test.
  int eviction = 80;        ///< The value of throwing the enemy out of a hex, for each +1 of its cover.
  int sally = 35;           ///< The per cent chance that an enemy who guards one objective comes for another.
  int daring = 200;  ///< The per cent of its stake that a side which is not winning sees in what it lacks.
  int pace = 75;     ///< The per cent of their strength that troops lose by arriving only at the end.
  int toll =
      30;  ///< The per cent of its strength that an opposed attack is feared to cost; more when winning.
};

std::shared_ptr<const Doctrine> make_doctrine(const Sheet& sheet, Temper temper = {});

}  // namespace setpiece::action_points
