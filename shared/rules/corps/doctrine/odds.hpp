// What a melee is likely to bring its attacker, in hundredths of a BP.
#pragma once

#include "rules/corps/doctrine/staff.hpp"

namespace setpiece::corps {

/// The attacker's score less the defender's.
int melee_lead(const MeleeCase& melee);
/// From that lead alone. The value of winning the ground is added for a win.
int melee_gain(int lead, const Fighter& attacker, const Fighter& defender, int ground,
               const Numbers& numbers);
/// For the charges declared at the hex, with the fire that comes first. `in_square` supposes that it forms
/// one.
int charge_gain(const Staff& staff, Hex hex, bool in_square);
/// The same, with the defender's chance of a square.
int charge_gain(const Staff& staff, Hex hex);

}  // namespace setpiece::corps
