// Cheap ways to win, which a good opponent must not lose to. Each leaves the details to the doctrine.
#include "ai/levels.hpp"

namespace setpiece::ai {
namespace {

/// The bait is so small a part of the army, and the rest waits for this part of the battle.
constexpr int bait_part = 4;
constexpr int waiting_part = 5;

struct Ground {
  Scene scene;
  std::vector<Hex> objectives;  ///< The likeliest first.
  std::vector<Order> units;
};

Action follow_script(const View& view, const Brief& brief, Mind& mind, const auto& write) {
  if (plan_is_due(view, brief, mind)) {
    const Ledger ledger = ledger_of(view);
    Ground ground{.scene = view.present(), .units = brief.doctrine->plans(view, 1).front().orders};
    ground.objectives = likeliest_objectives(ground.scene, brief, ledger, view.side());
    mind.plan = plan_under({0, write(ground)}, view, brief, ledger);
  }
  return brief.doctrine->follow(view, *mind.plan);
}

}  // namespace

Action choose_to_rush(const View& view, const Brief& brief, Mind& mind) {
  return follow_script(view, brief, mind, [](const Ground& ground) {
    return ground.objectives.empty()
               ? std::vector<Order>{}
               : std::vector<Order>{{Handle::None, Stance::Attack, ground.objectives.front()}};
  });
}

Action choose_to_stand(const View& view, const Brief& brief, Mind& mind) {
  return follow_script(view, brief, mind,
                       [](const Ground& ground) { return standing_still(ground.scene, ground.units); });
}

// A few show themselves at the furthest objective, and later the rest go for the nearest.
Action choose_to_bait(const View& view, const Brief& brief, Mind& mind) {
  return follow_script(view, brief, mind, [&brief](const Ground& ground) {
    std::vector<Order> scripts = standing_still(ground.scene, ground.units);
    for (std::size_t at = 0; at < scripts.size() && !ground.objectives.empty(); ++at) {
      const bool bait = at % bait_part == bait_part - 1;
      if (bait || ground.scene.situation.turn > brief.last_turn / waiting_part)
        scripts[at] = {scripts[at].unit, Stance::Attack,
                       bait ? ground.objectives.back() : ground.objectives.front()};
    }
    return scripts;
  });
}

// Only what a doctrine does without orders goes on: its guns fire.
Action choose_to_shell(const View& view, const Brief& brief, Mind& mind) {
  return follow_script(view, brief, mind, [](const Ground& ground) {
    return standing_still(ground.scene, ground.units, Stance::Rest);
  });
}

}  // namespace setpiece::ai
