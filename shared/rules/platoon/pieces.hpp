// The small types of the platoon rules, and their names in files.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/options.hpp"
#include "rules/lists.hpp"

namespace setpiece::platoon {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

/// A position in State::units: the scenario's own, and then those raised in play.
enum class UnitId : std::int32_t {};
using Units = std::vector<UnitId>;
/// A position in Setup::types.
enum class TypeId : std::int32_t {};

constexpr Handle handle_of(UnitId id) {
  return static_cast<Handle>(id);
}

using Why = std::optional<Refusal>;

enum class Kind : std::uint8_t { Section, MachineGun, Gun, ArmouredCar, Motorcar, Aircraft, Leader, Medic };
inline constexpr Words<8> kind_names{"section",  "machine-gun", "gun",    "armoured-car",
                                     "motorcar", "aircraft",    "leader", "medic"};

enum class Quality : std::uint8_t { Green, Regular, Elite };
inline constexpr Words<3> quality_names{"green", "regular", "elite"};

enum class Rank : std::uint8_t { None, Junior, Senior };
inline constexpr Words<3> rank_names{"none", "junior", "senior"};

/// The rows of the weapons table. No counter carries one of the last three.
enum class Weapon : std::uint8_t {
  Rifle,
  Pistol,
  AutomaticPistol,
  Mixed,
  HandWeapons,
  PotatoDigger,
  ColtMg,
  LightMg,
  TripodMg,
  DynamiteGun,
  Hotchkiss37,
  Mondragon75,
  Dynamite,
  Bomb,
  Wreck,
};
inline constexpr Words<15> weapon_names{
    "rifle",         "pistol",       "automatic-pistol", "mixed",     "hand-weapons",
    "potato-digger", "colt-mg",      "light-mg",         "tripod-mg", "dynamite-gun",
    "hotchkiss-37",  "mondragon-75", "dynamite",         "bomb",      "wreck"};
inline constexpr Words<15> weapon_titles{
    "Rifles",       "Pistol",        "Automatic pistol",     "Mixed weapons",
    "Hand weapons", "Potato digger", "Colt or Hotchkiss MG", "Light MG",
    "Tripod MG",    "Dynamite gun",  "37 mm Hotchkiss",      "75 mm Mondragón",
    "Dynamite",     "Bomb",          "Exploding wreck"};

constexpr bool is_small_arm(Weapon weapon) {
  return weapon <= Weapon::HandWeapons;
}
constexpr bool is_cannon(Weapon weapon) {
  return weapon == Weapon::Hotchkiss37 || weapon == Weapon::Mondragon75;
}
/// It bursts where it lands, and is not shot along a line.
constexpr bool is_blast(Weapon weapon) {
  return weapon >= Weapon::Dynamite;
}

enum class Cover : std::uint8_t { Open, Light, Hard };
inline constexpr Words<3> cover_names{"open", "light", "hard"};

enum class Obstacle : std::uint8_t { None, Low, Medium, Barrier };
inline constexpr Words<4> obstacle_names{"none", "low", "medium", "barrier"};

enum class Pace : std::uint8_t { Normal, Tactical, Firing, Double };
inline constexpr Words<4> pace_names{"normal", "tactical", "firing", "double"};

/// The rows of the setbacks table.
enum class Setback : std::uint8_t {
  TeamBreaks,
  TeamLost,
  SectionBreaks,
  SectionLost,
  SupportLost,
  JuniorWounded,
  JuniorKilled,
  JuniorRouts,
  SeniorWounded,
  SeniorKilled,
  SeniorRouts,
  PointLost,
};
inline constexpr Words<12> setback_names{"team-breaks",    "team-lost",      "section-breaks", "section-lost",
                                         "support-lost",   "junior-wounded", "junior-killed",  "junior-routs",
                                         "senior-wounded", "senior-killed",  "senior-routs",   "point-lost"};

/// What a support gives, besides any units.
enum class Gift : std::uint8_t {
  Nothing,
  PressGang,
  Elite,
  Dynamite,
  DynamiteBoys,
  Entrenchment,
  Wire,
  Adjutant,
  Scouts,
  Barrage,
};
inline constexpr Words<10> gift_names{"nothing",      "press-gang", "elite",    "dynamite", "dynamite-boys",
                                      "entrenchment", "wire",       "adjutant", "scouts",   "barrage"};

/// What a Chain of Command die buys in a side's own phase. The last six are the period's events.
enum class Ploy : std::uint8_t {
  EndTurn,
  MovePoint,
  RedPersuasion,
  Tequila,
  Shortage,
  Resupply,
  Peons,
  Mules
};
inline constexpr Words<8> ploy_names{"end-turn",      "move-point",  "red-persuasion", "tequila",
                                     "ammo-shortage", "re-supplied", "peons",          "stubborn-mules"};

inline constexpr Words<3> army_names{"none", "government", "revolutionary"};
inline constexpr Words<3> faction_names{"none", "villista", "zapatista"};
inline constexpr Words<3> period_names{"early", "middle", "late"};
inline constexpr int support_lists = 6;

}  // namespace setpiece::platoon
