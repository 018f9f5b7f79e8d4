// What the two action-point games are played with: bases of several kinds, in units of three qualities.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/pending.hpp"
#include "rules/lists.hpp"

namespace setpiece::action_points {

/// A position in Setup::bases.
enum class BaseId : std::int32_t {};
/// A position in Setup::units.
enum class UnitId : std::int32_t {};
using Bases = std::vector<BaseId>;

inline constexpr int max_bases = 20000;

/// Each game has some of these.
enum class Kind : std::uint8_t {
  Foot,
  Bomber,
  Mounted,
  MachineGun,
  Recoilless,
  Mortar,
  Gun,
  Technical,
  RecoillessJeep,
  ArmouredMg,
  ArmouredGun,
  Tank,
  Helicopter,
  General,
};
inline constexpr std::size_t kind_count = 14;

/// Raw and militia are the lowest, veterans and professionals the highest.
enum class Quality : std::uint8_t { Low, Middle, High };

/// What a unit is made of. Only troops have a leader, casualty markers and morale.
enum class Arm : std::uint8_t { Troops, Guns, Vehicles, Air, General };

/// A column of the weapon table.
enum class Target : std::uint8_t { Foot, Gun, Vehicle, Tank };
inline constexpr std::size_t target_count = 4;

/// A row of the cost table.
enum class Deed : std::uint8_t {
  LeaveDifficult,
  LeaveOther,
  FirstShot,
  SecondShot,
  Assault,
  ShockAssault,
  RemoveCasualty,
  NewLeader,
  Dismount,
  RemovePin,
};
inline constexpr std::size_t deed_count = 10;

enum class Cover : std::uint8_t { None, Partial, Solid };

constexpr Arm arm_of(Kind kind) {
  if (kind < Kind::Gun) return Arm::Troops;
  if (kind == Kind::Gun) return Arm::Guns;
  if (kind == Kind::Helicopter) return Arm::Air;
  return kind == Kind::General ? Arm::General : Arm::Vehicles;
}

constexpr bool is_vehicle(Kind kind) {
  return kind >= Kind::Technical && kind <= Kind::Helicopter;
}

/// Men on their feet, with or without a heavy weapon.
constexpr bool on_foot(Kind kind) {
  return arm_of(kind) == Arm::Troops && kind != Kind::Mounted;
}

/// The name of each Kind in a save.
inline constexpr std::array<std::string_view, kind_count> kind_ids{
    "foot",      "bomber",          "mounted",     "mg",           "recoilless", "mortar",     "gun",
    "technical", "recoilless-jeep", "armoured-mg", "armoured-gun", "tank",       "helicopter", "general"};

/// What players are told that one base is called.
inline constexpr std::array<std::string_view, kind_count> kind_names{
    "rifle base", "bomber base", "mounted base", "machine gun",     "recoilless gun",
    "mortar",     "gun",         "technical",    "recoilless jeep", "machine-gun car",
    "gun car",    "tank",        "helicopter",   "general"};

// A single base, and the counter that a base comes first in, each have a handle of their own.
inline constexpr int first_part = 30000;
inline constexpr int first_group = 60000;

constexpr Handle part_handle(BaseId id) {
  return static_cast<Handle>(first_part + static_cast<int>(id));
}
constexpr Handle group_handle(BaseId first) {
  return static_cast<Handle>(first_group + static_cast<int>(first));
}
/// Of either kind of handle.
constexpr BaseId base_of(Handle handle) {
  return static_cast<BaseId>(static_cast<int>(handle) % first_part);
}

}  // namespace setpiece::action_points
