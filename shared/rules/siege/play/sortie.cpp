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

std::optional<CombatSheet> preview(const Position& at, const Sortie& sortie) {
  const UnitId id = *sortie.unit;
  const int needed = to_fill(at, id, sortie.target);
  const auto faces = [](int from, int to) {
    return from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
  };
  const auto chance = [](int count) { return static_cast<double>(count) / die_faces; };
  CombatSheet sheet{
      .title = fmt::format("Sortie against {}", at.setup.place_name(sortie.target)),
      .basis = fmt::format("{}, morale {}, against a trench of level {}{}", at.label(id), at.morale(id),
                           at.work(sortie.target)->level,
                           at.beside(at.setup.besieger, sortie.target) ? " with the enemy beside it" : ""),
      .note = "The unit stays in its hex, and is tired afterwards.",
      .side = at.setup.garrison()};
  // A trench is reckoned at half a step.
  sheet.odds.push_back({faces(1, needed), "The trench is filled in", chance(needed), 50});
  if (needed < die_faces - 1)
    sheet.odds.push_back(
        {faces(needed + 1, die_faces - 1), "It is driven back", chance(die_faces - 1 - needed), 0});
  sheet.odds.push_back({std::to_string(die_faces), "It is driven back, and loses a step", chance(1), -100});
  return sheet;
}

Barred why_not(const Position& at, const Sortie& sortie, Click click) {
  if (!click.unit || at.side(*click.unit) == at.setup.besieger)
    return Bar{"Confirm the sortie, or go back to pick another target.", "12.5"};
  return bar_sortie(at, *click.unit, sortie.target)
      .value_or(Bar{"It is the one that goes. Confirm the sortie.", "12.5"});
}

}  // namespace setpiece::siege
