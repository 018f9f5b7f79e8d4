#include "ai/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "ai/levels.hpp"
#include "ai/search.hpp"

namespace setpiece::ai {
namespace {

constexpr std::size_t most_rivals = 2;

const char* word_for(const Order& order, const Scene& scene) {
  // A hold on ground that the enemy has is a march up to it.
  const Hex here = place_of(scene, order.unit);
  const auto own = std::ranges::find(scene.counters, here, &SceneCounter::hex);
  const auto there = std::ranges::find(scene.counters, order.goal, &SceneCounter::hex);
  if (order.stance == Stance::Hold && here != nowhere && order.goal != nowhere &&
      there != scene.counters.end() && there->side != own->side)
    return "Approach";
  return std::array{"Hold", "Attack", "Rest", "Dig", "Free"}.at(static_cast<std::size_t>(order.stance));
}

std::vector<std::string> tasks_of(const Scene& scene, const Brief& brief, std::span<const Order> orders) {
  std::map<std::string, int> counts;
  for (const Order& order : orders) {
    const auto objective = std::ranges::find(brief.objectives, order.goal, &Objective::hex);
    const bool there = order.goal == nowhere || order.goal == place_of(scene, order.unit);
    ++counts[fmt::format("{} {}", word_for(order, scene),
                         objective != brief.objectives.end() ? objective->name
                         : there                             ? "where they are"
                                                             : brief.grid.label(order.goal))];
  }
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater{}, [](const auto& each) { return each.second; });
  std::vector<std::string> lines;
  lines.reserve(sorted.size());
  for (const auto& [task, units] : sorted)
    lines.push_back(fmt::format("{}: {} {}", task, units, units == 1 ? "order" : "orders"));
  return lines;
}

std::string record_of(const Runner& runner, Side side, bool to_the_end) {
  const auto games = std::ssize(runner.trials);
  const long mean = std::lround(static_cast<double>(total_lead(runner)) / static_cast<double>(games));
  if (!to_the_end)
    return fmt::format("was {:+} points on average, a little way into {} imagined games", mean, games);
  return fmt::format("won {} of {} imagined games, and ended {:+} points on average",
                     std::ranges::count(runner.trials, side, &Trial::winner), games, mean);
}

}  // namespace

std::vector<Arrow> arrows_of(const Scene& scene, std::span<const Order> orders) {
  std::vector<Arrow> arrows;
  for (const Order& order : orders) {
    const Hex from = place_of(scene, order.unit);
    const Arrow arrow{from, order.goal == nowhere ? from : order.goal, false, word_for(order, scene), true};
    if (from != nowhere && std::ranges::find(arrows, arrow) == arrows.end()) arrows.push_back(arrow);
  }
  return arrows;
}

std::optional<Advice> advise(const View& view, const Brief& brief, Rng rng) {
  const Brief expert = brief.seasoned();
  if (expert.doctrine->plans(view, 1).front().orders.empty()) return std::nullopt;
  Race race = search(view, expert, {}, rng);
  // The search favours the plan that it has. Advice has none to be faithful to, so it takes the better of the
  // last two.
  if (race.runners.size() > 1 && total_lead(race.runners[1]) > total_lead(race.runners[0]))
    std::swap(race.runners[0], race.runners[1]);
  const Runner& best = race.runners.front();
  const Scene scene = view.present();
  Advice advice{best.candidate.idea,
                plan_under(best.candidate.strategy, view, expert, ledger_of(view)).orders};
  advice.arrows = arrows_of(scene, advice.orders);
  advice.tasks = tasks_of(scene, expert, advice.orders);
  if (best.trials.empty()) return advice;
  advice.reasons.push_back(fmt::format("It {}.", record_of(best, view.side(), race.to_the_end)));
  for (const Runner& rival :
       std::span(race.runners).subspan(1, std::min(most_rivals, race.runners.size() - 1)))
    advice.reasons.push_back(
        fmt::format("\"{}\" {}.", rival.candidate.idea, record_of(rival, view.side(), race.to_the_end)));
  advice.reasons.emplace_back(
      "The computer played both sides of those games, knowing only what you know. Few games mean rough "
      "odds.");
  return advice;
}

}  // namespace setpiece::ai
