#include "client/play/targets.hpp"

#include <algorithm>
#include <functional>

namespace setpiece::client {

std::vector<Target> ranked_targets(const View& view, const std::vector<Choice>& picks) {
  Rng rng;
  const Game present = view.imagine(rng);
  std::vector<Target> targets;
  targets.reserve(picks.size());
  for (const Choice& pick : picks) {
    Game game = present;
    Events unheard;
    game.act(pick.action, unheard);
    targets.push_back({pick, game.observe(view.side()).preview()});
  }
  std::ranges::stable_sort(targets, std::greater{}, [](const Target& target) {
    return target.sheet ? std::optional(target.sheet->expected_worth()) : std::nullopt;
  });
  return targets;
}

bool is_rash(const Tabletop& tabletop) {
  const std::optional<CombatSheet>& sheet = tabletop.preview();
  return tabletop.view() && tabletop.offer().confirm && tabletop.offer().pass && sheet &&
         sheet->side == tabletop.view()->side() && sheet->expected_worth() < -1;
}

const std::vector<Target>& Targets::of(const Tabletop& tabletop, const std::vector<Choice>& picks) {
  if (view_ != tabletop.view() || picks_ != picks) {
    view_ = tabletop.view();
    picks_ = picks;
    ranked_ = ranked_targets(*view_, picks);
  }
  return ranked_;
}

}  // namespace setpiece::client
