#include "scenario/history.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "scenario/checker.hpp"
#include "scenario/episodes.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

class HistoryChecker : Checker {
 public:
  HistoryChecker(const Scenario& scenario, Faults& faults) : Checker(faults), scenario_(scenario) {}

  void run() {
    for (const Fall& each : scenario_.history.falls) fall(each);
    for (const Toll& each : scenario_.history.tolls) toll(each);
  }

 private:
  void fall(const Fall& fall) {
    if (fall.place.empty()) {
      error({"this fall", fall.source.origin}, "needs a place");
      return;
    }
    const Subject subject = named("the fall of", fall.place, fall.source);
    once(subject);
    if (!fallen_.insert(fall.place).second) return;
    const std::vector<std::size_t> objectives = objectives_at(scenario_, fall.place);
    const auto held_already = [&](std::size_t at) { return scenario_.objectives[at].holder == fall.to; };
    if (objectives.empty()) {
      const bool area = std::ranges::count(scenario_.board.areas, fall.place, &Area::name) > 0;
      error(subject, area ? "names an area with no objective in it"
                          : "names no objective or area" + suggestion(fall.place));
    } else if (std::ranges::all_of(objectives, held_already)) {
      faults().warn(subject.origin, fmt::format("{} is to side {}, which holds it from the start",
                                                subject.what, text::quote(scenario_.sides[fall.to].id)));
    } else if (fall.when < scenario_.calendar.start) {
      faults().warn(subject.origin, subject.what + " is dated before the battle starts");
    }
  }

  /// Each looks at every place, which is too slow for thousands of them.
  std::string suggestion(std::string_view typed) {
    return suggestions_left_-- > 0 ? text::suggestion(place_names(scenario_), typed) : "";
  }

  void toll(const Toll& toll) {
    const Subject subject = named("the record of losses for", scenario_.sides[toll.side].id, toll.source);
    once(subject);
    range(subject, "low", toll.low, 0, max_men);
    range(subject, "high", toll.high, 0, max_men);
    range(subject, "men-a-step", toll.men_a_step, 1, max_men_a_step);
    if (toll.high >= 0 && toll.low > toll.high)
      error(subject, fmt::format("has low=\"{}\", which is more than high=\"{}\"", toll.low, toll.high));
  }

  const Scenario& scenario_;
  std::set<std::string_view> fallen_;
  int suggestions_left_ = 10;
};

}  // namespace

std::vector<std::size_t> objectives_at(const Scenario& scenario, std::string_view place) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at)
    if (scenario.objectives[at].name == place) found.push_back(at);
  if (!found.empty()) return found;
  std::vector<Hex> hexes;
  for (const Area& area : scenario.board.areas)
    if (area.name == place) hexes.insert(hexes.end(), area.hexes.begin(), area.hexes.end());
  std::ranges::sort(hexes);
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at)
    if (std::ranges::binary_search(hexes, scenario.objectives[at].hex)) found.push_back(at);
  return found;
}

std::vector<std::string_view> place_names(const Scenario& scenario) {
  std::vector<std::string_view> names;
  std::set<std::string_view> listed;
  const auto add = [&](std::string_view name) {
    if (!name.empty() && listed.insert(name).second) names.push_back(name);
  };
  std::set<Hex> prized;
  for (const Objective& objective : scenario.objectives) {
    add(objective.name);
    prized.insert(objective.hex);
  }
  for (const Area& area : scenario.board.areas)
    if (std::ranges::any_of(area.hexes, [&](Hex hex) { return prized.contains(hex); })) add(area.name);
  return names;
}

void validate_history(const Scenario& scenario, Faults& faults) {
  HistoryChecker(scenario, faults).run();
  validate_episodes(scenario, faults);
}

}  // namespace setpiece
