// Rule 12.5: sorties against the besieger's trenches.
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {

Waiting waiting(const Position& at, const Sortie& sortie) {
  if (sortie.gone) return Chance{at.setup.garrison(), 1, "a sortie"};
  return Decide{at.setup.garrison()};
}

void offer(const Position& at, const Sortie& sortie, Options& options) {
  options.push_back({{verb::commit}, Gesture::Confirm, "Sortie"});
  for (const UnitId id : able_to_sortie(at, sortie.target))
    if (id != sortie.unit)
      options.push_back({{verb::pick, handle_of(id)},
                         Gesture::PickUnit,
                         fmt::format("Send it instead: {} in 6", to_fill(at, id, sortie.target))});
  options.push_back({{verb::back}, Gesture::Back, "Back"});
}

void act(Play& play, Sortie& sortie, const Action& action) {
  if (action.verb == verb::pick) {
    sortie.unit = unit_of(action.unit);
  } else if (action.verb == verb::back) {
    play.pop();
  } else {
    sortie.gone = true;
    play.reveal(*sortie.unit);
  }
}

void resolve(Play& play, Sortie& sortie, int die) {
  const UnitId id = *sortie.unit;
  const Hex target = sortie.target;
  play.pop();
  const int needed = to_fill(play, id, target);
  play.note(target, "12.5", [&] {
    return fmt::format("{} makes a sortie, and {} the trench at {}: {} against {}", play.label(id),
                       die <= needed ? "fills in" : "is driven back from", play.setup.place_name(target), die,
                       needed);
  });
  play.now.struck.push_back(target);
  if (die <= needed) play.now.works.remove(target);
  Unit& unit = play.change(id);
  unit.assaulted = unit.exerted = unit.tired = true;
  if (die == die_faces) play.lose_step(id, "12.5");
  play.expose();
}

std::string prompt(const Position& at, const Sortie& sortie) {
  return fmt::format(
      "{} fills in the trench with {} chances in 6, and loses a step with 1. It comes back tired.",
      at.label(*sortie.unit), to_fill(at, *sortie.unit, sortie.target));
}

Barred why_not(const Position& at, const Sortie& sortie, Click click) {
  if (!click.unit || at.side(*click.unit) == at.setup.besieger)
    return Bar{"Confirm the sortie, or go back to pick another target.", "12.5"};
  return bar_sortie(at, *click.unit, sortie.target)
      .value_or(Bar{"It is the one that goes. Confirm the sortie.", "12.5"});
}

}  // namespace setpiece::siege
