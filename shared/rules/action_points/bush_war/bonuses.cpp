// Rule 11.6 of bush-war: bonuses.
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

constexpr std::array all_bonuses{Bonus::Leader, Bonus::Men, Bonus::Equipment, Bonus::Cause};
constexpr std::array<std::string_view, 4> bonus_names{"Leader", "Men", "Equipment", "Cause"};
constexpr std::array<std::string_view, 4> effects{"+1 action point", "an assault costs 3",
                                                  "shots hit on one less", "+2 to morale"};

int held(const Position& at, Bonus bonus) {
  return at.state.stores[at.state.active].bonuses[at_index(bonus)];
}

}  // namespace

Decider decider(const Position& at, const Bonuses& frame) {
  return frame.unit ? std::nullopt : Decider(at.state.active);
}

void offer(const Position& at, const Bonuses& /*frame*/, Options& offers) {
  for (const UnitId unit : at.units(at.state.active)) {
    const std::optional<BaseId> leader = at.own_leader(unit);
    if (!leader) continue;
    for (const Bonus bonus : all_bonuses)
      if (held(at, bonus) > 0 && !at.unit(unit).has(bonus))
        offers.push_back({{verb::of(bonus), group_handle(at.counter_of(*leader).front())},
                          Gesture::UnitButton,
                          std::string(bonus_names[at_index(bonus)])});
  }
  offers.push_back({{verb::pass}, Gesture::Pass, "Keep the bonuses"});
}

std::string prompt(const Position& at, const Bonuses& /*frame*/) {
  std::vector<std::string> stock;
  for (const Bonus bonus : all_bonuses)
    if (held(at, bonus) > 0)
      stock.push_back(
          fmt::format("{} ×{}: {}", bonus_names[at_index(bonus)], held(at, bonus), effects[at_index(bonus)]));
  return fmt::format("A bonus works on {}+, for a turn. {}.", at.numbers.bonus_works, fmt::join(stock, "; "));
}

void act(Play& play, Bonuses /*frame*/, const Action& action) {
  if (action.verb == verb::pass) return;
  const Bonus bonus = *std::ranges::find(all_bonuses, action.verb, [](Bonus each) { return verb::of(each); });
  const BaseId base = base_of(action.unit);
  --play.now.stores[play.state.active].bonuses[at_index(bonus)];
  play.note(play.base(base).hex, "11.6", [&] {
    return fmt::format("{} tried for the {} bonus", play.label(base), bonus_names[at_index(bonus)]);
  });
  play.push(Bonuses{play.unit_of(base), bonus},
            Throw{Purpose::Bonus, play.state.active, 1, play.numbers.bonus_works, play.base(base).hex,
                  Chooser::Nobody, base});
}

void proceed(Play& play, Bonuses frame) {
  if (!frame.unit) return;
  if (play.state.score > 0) {
    play.change(*frame.unit).bonuses[at_index(frame.bonus)] = true;
    play.so(nowhere, "11.6", [&] {
      return fmt::format("For {} this turn, {}", play.label(*frame.unit), effects[at_index(frame.bonus)]);
    });
  }
  play.push(Bonuses{});
}

}  // namespace setpiece::action_points
