// The numbers that a scenario may change. Each game's schema names those that it uses, and says what they
// mean.
#pragma once

#include "rules/options.hpp"

namespace setpiece::action_points {

struct Numbers {
  int rolled_hexes = 0;
  int residual_points = 0;
  int most_shooters = 0;
  int hit = 0;
  int provoked_hit = 0;
  int crowded = 0;
  int super_crowded = 0;
  int save = 0;
  int general_save = 0;
  int pin = 0;
  int unpin = 0;
  int assault_bases = 0;
  int fall_back_kill = 0;
  int morale_pass = 0;
  int morale_loss = 0;
  int veteran_loss_dice = 0;
  int few_bases = 0;
  int new_leader = 0;
  int stack = 0;
  int vehicle_room = 0;
  int gallop = 0;
  int ride_open = 0;
  int ride_scenery = 0;
  int shell_hit = 0;
  int asset_works = 0;
  int stretcher_markers = 0;
  int attacker_dice = 0;
  int defender_dice = 0;
  int bonus_works = 0;
  int event_happens = 0;
  int helicopter_leaves = 0;
  int countdown = 0;
  int prisoner_points = 0;
  int gun_points = 0;
  int general_points = 0;
  friend bool operator==(const Numbers&, const Numbers&) = default;
};

using Option = setpiece::Option<Numbers>;

}  // namespace setpiece::action_points
