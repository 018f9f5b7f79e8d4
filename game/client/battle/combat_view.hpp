// A combat in the side panel, before its roll and after.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

void draw_combat_title(const CombatSheet& sheet);
/// The die, and the result in words.
void draw_combat_result(const Desk& desk, const Combat& combat);
/// The dice and the result in little room, after the result of the combat that it answered.
void draw_exchange(const Desk& desk, const Combat& combat);
/// A line about the roll before the one that is being set up.
void draw_previous_result(const Desk& desk, const Combat& combat);
/// The shifts, the table and the odds. `fought` is null until the die has come to rest.
void draw_combat_working(Desk& desk, const CombatSheet& sheet, const Event::Fought* fought);

}  // namespace setpiece::client
