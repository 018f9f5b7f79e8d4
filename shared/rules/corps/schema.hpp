// What a designer may write for the corps rules, and the numbers that a scenario may change.
#pragma once

#include "scenario/schema.hpp"

namespace setpiece::corps {

const Schema& schema();

/// schema.cpp says what each means.
struct Numbers {
  int foot_move = 0;
  int foot_march = 0;
  int foot_retreat = 0;
  int mounted_move = 0;
  int mounted_march = 0;
  int mounted_retreat = 0;
  int leader_move = 0;
  int road_march = 0;
  int march_distance = 0;
  int fronts_stop = 0;
  int short_charge = 0;
  int fire_dice = 0;
  int hits_a_bp = 0;
  int column_halves = 0;
  int points_a_bp = 0;
  int foot_fall_back = 0;
  int mounted_fall_back = 0;
  int return_distance = 0;
  int order_pass = 0;
  int order_distance = 0;
  int command_range = 0;
  int hold_radius = 0;
  int arrived = 0;
  int shaken_share = 0;
  int shaken_pass = 0;
  int wrecked_share = 0;
  int wrecked_pass = 0;
  int outright_points = 0;

  static Numbers from(const Fields& written);
  friend bool operator==(const Numbers&, const Numbers&) = default;
};

}  // namespace setpiece::corps
