// The numbers that a scenario may change, with <options> or an event. schema.cpp gives their defaults.
#pragma once

#include "board/kinds.hpp"

namespace setpiece::siege {

struct Numbers {
  int strongpoint_fire_shift = 0;
  int trench_fire_shift = 0;
  int exposed_fire_shift = 0;
  int strongpoint_close_shift = 0;
  int trench_close_shift = 0;
  int river_shift = 0;
  int tired_shift = 0;
  int concentric_shift = 0;
  int opening_losses = 0;
  int fresh_until = 0;
  int worn_from = 0;
  int critical_tank = 0;
  int critical_commander = 0;
  int rounds = 0;
  int garrison_stack = 0;
  int besieger_stack = 0;
  int trench_cost = 0;
  int night_sight = 0;
  int day_sight = 0;
  int ends_when_taken = 0;
  int flak_shift = 0;

  // Only in a campaign.
  int campaign = 0;
  int impulses = 0;
  int pace = 0;
  int rains_from = 0;
  int monsoon_from = 0;
  int airlift = 0;
  int landings = 0;
  int airstrip_distance = 0;
  int drop_radius = 0;
  int flak_toll = 0;
  int shells_a_load = 0;
  int steps_a_ration = 0;
  int volunteers = 0;
  int supply_range = 0;
  int besieger_shells = 0;
  int besieger_replacements = 0;
  int shaky_morale = 0;
  int desertion = 0;
  int sap_cost = 0;
  int close_sap_cost = 0;
  int wire_shift = 0;
  int wire_limit = 0;
  int sortie_range = 0;
  int mines = 0;
  int mine_turns = 0;
  int fall_share = 0;
  int holds_out = 0;
  int outright_points = 0;

  [[nodiscard]] int stack_limit(bool besieger) const { return besieger ? besieger_stack : garrison_stack; }

  static Numbers from(const Fields& written);
  friend bool operator==(const Numbers&, const Numbers&) = default;
};

}  // namespace setpiece::siege
