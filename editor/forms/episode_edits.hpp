// Changes to the episodes of a history. None needs a window.
#pragma once

#include "scenario/scenario.hpp"

namespace setpiece::editor::forms {

/// A moment for a new episode that is to stand at this position in the list: the battle's start, half-way
/// between its neighbours, or six hours after the last.
Moment moment_for_episode(const Scenario& scenario, std::size_t position);

/// A position gains the hex, or loses it if it had it. A line or a thrust goes on to it, or back from it if
/// it ended there.
void click_hex(Disposition& disposition, Hex hex);

/// Names with spaces or commas between them; nothing if any is no hex of the grid.
std::optional<std::vector<Hex>> parse_hexes(std::string words, const Grid& grid);

/// Where the episode that was at `position` is now. If it has been changed or removed, that is `position`.
std::size_t follow_episode(const Scenario& before, const Scenario& now, std::size_t position);

}  // namespace setpiece::editor::forms
