// What the corps rules are played with.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/pending.hpp"
#include "rules/lists.hpp"
#include "scenario/counter.hpp"

namespace setpiece::corps {

/// A position in Scenario::units.
enum class UnitId : std::int32_t {};
/// A position in Setup::corps.
enum class CorpsId : std::int32_t {};
using Units = std::vector<UnitId>;

constexpr Handle handle_of(UnitId id) {
  return static_cast<Handle>(id);
}

enum class Arm : std::uint8_t { Infantry, Cavalry, Artillery, Leader };
enum class Weight : std::uint8_t { Light, Medium, Heavy };

/// In the order of the weapons table.
enum class Weapon : std::uint8_t {
  SmoothboreMusket,
  SmoothboreCarbine,
  RifledMusket,
  RifledCarbine,
  BlRifledMusket,
  BlCarbine,
  Chassepot,
  Mitrailleuse,
  LightSmoothbore,
  MediumSmoothbore,
  HeavySmoothbore,
  MediumBlRifle,
  HeavyBlRifle,
  MediumRifle,
  HeavyRifle,
  None,
};
inline constexpr std::size_t weapon_count = 15;

inline constexpr std::array<std::string_view, weapon_count + 1> weapon_names{"smoothbore muskets",
                                                                             "smoothbore carbines",
                                                                             "rifled muskets",
                                                                             "rifled carbines",
                                                                             "breech-loading rifles",
                                                                             "breech-loading carbines",
                                                                             "chassepots",
                                                                             "mitrailleuses",
                                                                             "light smoothbore guns",
                                                                             "medium smoothbore guns",
                                                                             "heavy smoothbore guns",
                                                                             "medium breech-loading guns",
                                                                             "heavy breech-loading guns",
                                                                             "medium rifled guns",
                                                                             "heavy rifled guns",
                                                                             "no firearms"};

/// In the order of the cover table, after None.
enum class Cover : std::uint8_t {
  None,
  Wooden,
  WoodStone,
  Stone,
  Fortified,
  Hedge,
  Wall,
  Redoubt,
  Rough,
  Woods
};
inline constexpr std::size_t cover_count = 10;

constexpr bool built_up(Cover cover) {
  return cover >= Cover::Wooden && cover <= Cover::Fortified;
}

inline constexpr std::array<std::string_view, 5> shape_names{"line", "column", "square", "march", "limbered"};

enum class Task : std::uint8_t { Hold, Attack, Move, Reserve, Retreat };
inline constexpr std::array<std::string_view, 5> task_names{"hold", "attack", "move", "reserve", "retreat"};

/// A corps' order. Reserve and Retreat have no point.
struct Command {
  Task task = Task::Reserve;
  Hex point = nowhere;
  friend bool operator==(const Command&, const Command&) = default;
};

/// A corner of a hex, as Grid::corners numbers them. The two hexes that meet there are a unit's front.
enum class Corner : std::uint8_t {};
inline constexpr std::array<Corner, 6> corners{Corner{0}, Corner{1}, Corner{2},
                                               Corner{3}, Corner{4}, Corner{5}};

constexpr Corner turned(Corner corner, int clockwise) {
  return static_cast<Corner>((static_cast<int>(corner) + clockwise + 6) % 6);
}
constexpr std::array<Direction, 2> front_of(Corner corner) {
  return {static_cast<Direction>(turned(corner, -1)), static_cast<Direction>(corner)};
}
constexpr Facing facing_of(Corner corner) {
  return facing_corner(static_cast<int>(corner));
}

/// A turn's movement, in parts so fine that any usual allowance divides it.
inline constexpr int whole_move = 720720;
inline constexpr int reform_cost = whole_move / 2;

}  // namespace setpiece::corps
