// Who may fire and assault, and what the tables need to know about them.
#pragma once

#include "rules/siege/position.hpp"

namespace setpiece::siege {

/// Rule 11.3: the points of flak that the unit puts over a hex.
int flak_over(const Position& at, UnitId id, Hex hex);
/// Rule 5.2: whether the hex is a target at all.
Barred bar_fire_target(const Position& at, Side side, Hex target);
/// Rules 5.1 to 5.3, for a bombardment.
Barred bar_bombard(const Position& at, UnitId id, Hex target);
/// Rule 6.3, for a unit outside the assaulted hex.
Barred bar_support(const Position& at, UnitId id, Hex aim);
Units able_to_support(const Position& at, Side side, Hex aim);
/// Rule 5.3.
int shells_for(const Position& at, const Units& firers);
/// Equals keep their order.
void strongest_first(const Position& at, Units& firers);
/// The strongest of `able` that bring `strength` up to `wanted`, as far as the shells go.
Units fill_up(const Position& at, Side side, Units able, int strength, int wanted);
int fire_strength(const Position& at, const Units& firers);
FireCase fire_case(const Position& at, const Units& firers, Hex target);
CombatSheet fire_sheet(const Position& at, Side side, const Units& firers, Hex target);

/// The same before the shells are spent, with what they will cost.
CombatSheet fire_proposal(const Position& at, Side side, const Units& firers, Hex target);

/// Rule 6.1.
Barred bar_assault(const Position& at, UnitId id, Hex target);
Units able_to_assault(const Position& at, Side side, Hex target);
/// Rule 6.2: the steadiest that may lead, if any may.
std::optional<UnitId> natural_lead(const Position& at, const Units& units);
/// The lead is one of the attackers. With no defending lead named, the natural one leads.
CloseCase close_case(const Position& at, const Units& attackers, UnitId lead, Hex target,
                     std::optional<UnitId> defence_lead = std::nullopt);
CombatSheet close_sheet(const Position& at, const Units& attackers, UnitId lead, Hex target,
                        std::optional<UnitId> defence_lead = std::nullopt);

/// Rule 6.3: whether the unit is on the attacking side of an assault, but not in it.
bool is_bystander(const Position& at, UnitId id);
/// Those in the hex that fire at it is aimed at.
Units under_fire(const Position& at, Hex target);

/// Whether it can make no difference which of the two is picked.
bool interchangeable(const Position& at, UnitId a, UnitId b);

}  // namespace setpiece::siege
