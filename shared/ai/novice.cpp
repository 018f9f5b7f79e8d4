// A beginner knows what each unit can do, but sends them in piecemeal, forgets some of them and does not
// compare his targets.
#include <algorithm>

#include "ai/levels.hpp"

namespace setpiece::ai {
namespace {

/// One in so many units goes off by itself to the nearest flag; one in so many is left where it stands.
constexpr int headstrong = 3;
constexpr int forgotten = 4;
/// At one in so many chances to end a phase or decline, he takes it with things still undone.
constexpr int hasty = 5;
/// One time in so many, he takes the first target that he sees without weighing the others.
constexpr int short_sighted = 3;

Plan piecemeal_plan(const View& view, const Brief& brief, Rng& rng) {
  const Scene scene = view.present();
  Strategy strategy;
  for (Order script : standing_still(scene, brief.doctrine->plans(view, 1).front().orders)) {
    const auto distance = [&](const Objective& objective) {
      return brief.grid.distance(objective.hex, script.goal);
    };
    // He has the same habit with a unit all through the battle.
    const bool rash = Rng{rng.seed + static_cast<std::uint64_t>(script.unit)}.below(headstrong) == 0 &&
                      !brief.objectives.empty();
    if (rash)
      script = {script.unit, Stance::Attack, std::ranges::min_element(brief.objectives, {}, distance)->hex};
    if (rash || rng.below(forgotten) == 0) strategy.scripts.push_back(script);
  }
  return plan_under(strategy, view, brief, ledger_of(view));
}

}  // namespace

Action choose_as_novice(const View& view, const Brief& brief, Mind& mind) {
  if (plan_is_due(view, brief, mind)) mind.plan = piecemeal_plan(view, brief, mind.rng);
  if (mind.rng.below(hasty) == 0) {
    const Options options = view.options();
    if (const auto pass = std::ranges::find(options, Gesture::Pass, &Choice::gesture); pass != options.end())
      return pass->action;
  }
  const Action sound = brief.doctrine->follow(view, *mind.plan);
  if (sound.hex == nowhere || mind.rng.below(short_sighted) != 0) return sound;
  const Options options = view.options();
  const auto first = std::ranges::find_if(options, [&sound](const Choice& choice) {
    return choice.gesture == Gesture::PickHex && choice.action.verb == sound.verb;
  });
  return first != options.end() ? first->action : sound;
}

}  // namespace setpiece::ai
