// How each kind of computer chooses; see Level::choose.
#pragma once

#include "ai/strategy.hpp"

namespace setpiece::ai {

/// Whether the mind needs a new plan.
bool plan_is_due(const View& view, const Brief& brief, const Mind& mind);
/// The victory points as the view has them.
Ledger ledger_of(const View& view);

Action choose_as_novice(const View& view, const Brief& brief, Mind& mind);

// sparring.cpp
Action choose_to_rush(const View& view, const Brief& brief, Mind& mind);
Action choose_to_stand(const View& view, const Brief& brief, Mind& mind);
Action choose_to_bait(const View& view, const Brief& brief, Mind& mind);
Action choose_to_shell(const View& view, const Brief& brief, Mind& mind);

}  // namespace setpiece::ai
