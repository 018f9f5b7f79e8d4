// The tray of dice that a side spends in its phase.
#pragma once

#include <optional>

#include "client/play/offer.hpp"
#include "client/play/throws.hpp"

namespace setpiece::client {

/// What the key of a face does: it picks up a die that shows it or, when all those are held, puts one down.
std::optional<Choice> die_showing(int face, const Situation& now, const Offer& offer);

/// Whether these are the very dice that lie in the tray, and so need no showing beside it.
bool fills_tray(const Throw& thrown, const Situation& now);

}  // namespace setpiece::client
