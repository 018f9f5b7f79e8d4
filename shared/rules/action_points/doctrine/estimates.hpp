// Quick whole-number estimates of shots and assaults, from where bases are or from where they might be.
#pragma once

#include "rules/action_points/doctrine/staff.hpp"

namespace setpiece::action_points {

/// Bases of one side in one hex, which shoot and are shot at together.
class Group {
 public:
  Group(const Staff& staff, Bases members);

  Bases bases;
  Hex hex;
  BaseId typical{};  ///< The least valued, which takes the first hit.
  Kind kind{};       ///< Its kind.
  int size = 0;
  int price = 0;  ///< Of a base that is lost.
  int range = 0;
  int armour = 0;
  bool uses_cover = false;
  bool assaults = false;  ///< Some of them are of a kind that can.
  bool pinned = false;
  bool mortars = false;

  /// What they throw in one shot at such a target.
  [[nodiscard]] int dice(const Staff& staff, Kind target, int apart, Fire fire) const;

 private:
  static constexpr int remembered = 9;
  /// One more than the dice, by paid or not, foot or the last other target, and range.
  mutable std::array<std::array<std::array<int, remembered>, 2>, 2> known_{};
  mutable Kind other_target_{};
};

/// Each hex's vehicles are a group, and so are the rest. `without` are left out.
std::vector<Group> groups_of(const Staff& staff, Side side, const Bases& without = {});
/// The same, of these bases of one side, which rise.
std::vector<Group> groups_among(const Staff& staff, const Bases& bases);

/// A group as it would stand.
struct Stand {
  const Group& group;
  Hex hex;
  int cover = 0;  ///< Added to its saves.
  bool crowded = false;
};
Stand stand_of(const Staff& staff, const Group& group);
/// After a move, and among so many other bases.
Stand stand_in(const Staff& staff, const Group& group, Hex hex, int others);

/// What the shooters would throw at it from that hex: none if it is out of range or sight.
int dice_at(const Staff& staff, const Group& shooters, Hex from, const Stand& target, Fire fire);
/// The value of one hit.
int hit_value(const Staff& staff, const Stand& target, Hex from);
/// The value of what so many dice kill.
int harm(const Staff& staff, int dice, const Stand& target, Hex from, Fire fire);
/// The value of pinning an enemy group, given who could follow it up.
int pin_value(const Staff& staff, const Group& target, const std::vector<Group>& friends);
/// The value of a paid shot whose hits may be traded for a pin of this value, less that of the return fire.
int shot_value(const Staff& staff, const Stand& shooters, const Stand& target, int pin);
/// The chance that any of so many dice succeeds, if each does so many times in 36.
int any_succeeds(int dice, int in_36);

struct Prospect {
  int chance = 0;    ///< That the assault wins.
  int exchange = 0;  ///< The value of the target's losses, less that of the assaulter's.
};
/// `at` is the staff's position, or one in which the assaulters have moved. They lose `fire`, a value, first.
Prospect assault_prospect(const Staff& staff, const Position& at, const Melee& melee, int fire);

}  // namespace setpiece::action_points
