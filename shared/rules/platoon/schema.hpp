// What a designer may write for the platoon rules, and the numbers that a scenario may change.
#pragma once

#include "scenario/schema.hpp"

namespace setpiece::platoon {

const Schema& schema();

/// schema.cpp says what each means.
struct Numbers {
  int attack = 0;
  int supports = 0;
  int patrol_markers = 0;
  int patrol_move = 0;
  int patrol_chain = 0;
  int patrol_lock = 0;
  int patrol_moves = 0;
  int jump_off_points = 0;
  int jump_off_back = 0;
  int works_distance = 0;
  int deploy_distance = 0;
  int deploy_need = 0;
  int longest_turn = 0;
  int pips_a_die = 0;
  int point_move = 0;
  int junior_initiatives = 0;
  int senior_initiatives = 0;
  int junior_reach = 0;
  int senior_reach = 0;
  int shock_a_die = 0;
  int flight = 0;
  int quality_dice = 0;
  int light_mg_dice = 0;
  int mg_dice = 0;
  int combat_rounds = 0;
  int wavering = 0;
  int sticks = 0;
  int breach_need = 0;
  int armour_dice = 0;
  int car_seats = 0;
  int bombs = 0;
  int spot_need = 0;
  int morale_points = 0;
  int outright_points = 0;

  static Numbers from(const Fields& written);
  friend bool operator==(const Numbers&, const Numbers&) = default;
};

/// What marks a force out. Its list, period, faction, example and side may each set any, in that order.
struct Traits {
  int command_dice = 0;
  int rating = 0;
  int morale_bonus = 0;
  int paper_thin = 0;
  int hold = 0;
  int venerable = 0;
  int advance = 0;
  int toothless = 0;
  int cheap_gun = 0;
  int peons = 0;

  static Traits from(const Fields& written);
  friend bool operator==(const Traits&, const Traits&) = default;
};

}  // namespace setpiece::platoon
