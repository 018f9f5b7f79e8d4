#include "ai/player.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace setpiece::ai {
namespace {

Action choose_at_random(const View& view, const Doctrine& /*doctrine*/, Mind& mind) {
  Options options = view.options();
  // Taking a choice back only leads to where it was made.
  if (options.size() > 1)
    std::erase_if(options, [](const Choice& choice) { return choice.gesture == Gesture::Back; });
  const Choice& choice = options.at(mind.rng.below(static_cast<int>(options.size())));
  Action action = choice.action;
  if (takes_hex(choice.gesture)) {
    std::vector<Reach::Stop> stops = view.reach(action.unit).stops;
    std::erase_if(stops, [](const Reach::Stop& stop) { return !stop.may_end; });
    action.hex = stops.at(mind.rng.below(static_cast<int>(stops.size()))).hex;
  }
  return action;
}

Action choose_by_doctrine(const View& view, const Doctrine& doctrine, Mind& mind) {
  if (!mind.plan || mind.plan->period != doctrine.period(view)) mind.plan = doctrine.plans(view, 1).at(0);
  return doctrine.follow(view, *mind.plan);
}

constexpr std::array all_levels{
    Level{"random", "Does anything that is legal. For learning the rules.", choose_at_random},
    Level{"regular", "Softens, masses, attacks at good odds, holds and counterattacks.", choose_by_doctrine},
};

}  // namespace

std::span<const Level> levels() {
  return all_levels;
}

const Level* find_level(std::string_view name) {
  const auto* const found = std::ranges::find(all_levels, name, &Level::name);
  return found == all_levels.end() ? nullptr : found;
}

void play_step(Match& match) {
  const Pending pending = match.pending();
  if (std::holds_alternative<Chance>(pending)) {
    match.roll();
    return;
  }
  const Side side = std::get<Decide>(pending).side;
  Seat& seat = match.seat(side);
  const Level* level = find_level(seat.player);
  if (level == nullptr) throw std::logic_error("no computer plays as " + seat.player);
  const Action action = level->choose(match.view(side), *match.rules().doctrine, seat.mind);
  if (const auto refusal = match.act(side, action))
    throw std::logic_error("the computer broke a rule: " + refusal->why);
}

}  // namespace setpiece::ai
