// Pools of dice in the side panel, before they are thrown and after.
#pragma once

#include <cstddef>
#include <span>

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// A face for a die in the air. It depends only on the time, so it gives nothing away.
int tumbling_face(double progress, std::size_t die);

/// How many dice, and what each needs.
void draw_pool(const Desk& desk, const Pool& pool);
/// A card for each, with the successes lit. If `rolling`, the last is still in the air.
void draw_throws(const Desk& desk, std::span<const Throw> throws, bool rolling = false);
/// The faces given so far, while a person types a roll of several dice.
void draw_typed_dice(const Desk& desk);

}  // namespace setpiece::client
