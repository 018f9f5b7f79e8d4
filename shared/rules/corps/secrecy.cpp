// Rule 8.1: a side does not know the enemy's orders, nor which of his corps is being sent a new one.
#include "rules/corps/rules.hpp"

namespace setpiece::corps {

Seen CorpsRules::observe(const State& state, Side viewer) const {
  Seen seen{viewer, state};
  for (std::size_t at = 0; at < setup_.corps.size(); ++at) {
    Corps& corps = seen.known.corps[at];
    if (setup_.corps[at].side == viewer) continue;
    corps.sent.reset();
    if (corps.order.task != Task::Retreat || !corps.briefed) corps.order = {};
  }
  if (state.stop == Stop::OrderRoll && state.asked != viewer) seen.known.formation.reset();
  return seen;
}

State CorpsRules::imagine(const Seen& seen, Rng& rng) const {
  State state = seen.known;
  const Position at(setup_, state);
  const std::vector<Objective>& objectives = setup_.scenario->objectives;
  for (const CorpsId id : at.formations(enemy(seen.viewer))) {
    const std::optional<UnitId> head = at.figurehead(id);
    if (!head) continue;
    // It makes for the nearer of two objectives picked by lot, to take it or to keep it.
    Command guess{Task::Hold, at.hex(*head)};
    if (!objectives.empty()) {
      const std::array picks{rng.below(count(objectives)), rng.below(count(objectives))};
      const int pick = std::ranges::min(
          picks, {}, [&](int each) { return at.distance(at.hex(*head), objectives[each].hex); });
      guess = {state.ledger.holders[pick] == at.side(*head) ? Task::Hold : Task::Attack,
               objectives[pick].hex};
    }
    Corps& corps = state.corps[at_index(id)];
    if (corps.order.task != Task::Retreat) corps.order = guess;
    if (state.stop != Stop::OrderRoll || state.formation || corps.broken) continue;
    state.formation = id;
    corps.sent = guess;
  }
  return state;
}

}  // namespace setpiece::corps
