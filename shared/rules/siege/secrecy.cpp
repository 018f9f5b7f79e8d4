// Rule 3.2. A side knows where the enemy's hidden counters are, and which units are hidden, but not which
// is where. So in its view the hidden units are dealt to those counters in a fixed order: every question
// about the map then has its true answer, and the answer holds no secret.
#include <algorithm>

#include "rules/siege/position.hpp"
#include "rules/siege/rules.hpp"

namespace setpiece::siege {
namespace {

struct Shadow {
  int veil = 0;
  Hex hex;
};

Units hidden_units(const Position& at, Side side) {
  return those(at.setup.armies[side], [&](UnitId id) { return at.unit(id).hidden(); });
}

std::vector<Shadow> shadows(const Position& at, const Units& hidden) {
  std::vector<Shadow> all;
  for (const UnitId id : hidden) all.push_back({at.unit(id).veil, at.unit(id).hex});
  std::ranges::sort(all, {}, &Shadow::veil);
  return all;
}

/// Losses stay with the unit: the enemy saw them all.
void deal(State& state, const Units& hidden, const std::vector<Shadow>& places) {
  for (std::size_t i = 0; i < hidden.size(); ++i) {
    Unit& unit = state.units[static_cast<std::size_t>(hidden[i])];
    unit = {.place = Place::Map,
            .hex = places[i].hex,
            .steps = unit.steps,
            .commanders_lost = unit.commanders_lost,
            .veil = places[i].veil};
  }
}

}  // namespace

Seen SiegeRules::observe(const State& state, Side viewer) const {
  const Position at(setup_, state);
  const Units hidden = hidden_units(at, enemy(viewer));
  Seen seen{viewer, state};
  deal(seen.known, hidden, shadows(at, hidden));
  const auto is_hidden = [&hidden](UnitId id) { return has(hidden, id); };
  for (Frame& frame : seen.known.frames) {
    if (auto* muster = std::get_if<Muster>(&frame)) std::erase_if(muster->party, is_hidden);
    if (auto* assault = std::get_if<Assault>(&frame)) std::erase_if(assault->party, is_hidden);
    if (auto* sortie = std::get_if<Sortie>(&frame);
        sortie != nullptr && sortie->unit && is_hidden(*sortie->unit))
      sortie->unit.reset();
  }
  return seen;
}

State SiegeRules::imagine(const Seen& seen, Rng& rng) const {
  const Position at(setup_, seen.known);
  const Units hidden = hidden_units(at, enemy(seen.viewer));
  std::vector<Shadow> places = shadows(at, hidden);
  rng.shuffle(places);
  State state = seen.known;
  deal(state, hidden, places);
  return state;
}

}  // namespace setpiece::siege
