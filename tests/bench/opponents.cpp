// How the computer's levels fare on every shipped scenario, and on generated battles. An argument sets the
// number of seeds, and a second keeps to the rule set of that id.
#include <fmt/format.h>

#include <map>
#include <set>

#include "ai/player.hpp"
#include "bench/measure.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "study/statistics.hpp"
#include "xml/text.hpp"

using namespace setpiece;

namespace {

/// Scripts are tried only in a battle with no more than this many.
constexpr std::size_t few_objectives = 3;

struct Played {
  Outcome outcome;
  Scene end;
  std::map<Hex, int> fell;  ///< The turn on which each objective last left its first holder's hands.
  std::set<Hex> retaken;    ///< Those that he has won back at least once.
};

Played play(const std::shared_ptr<const Scenario>& scenario, const char* first, const char* second,
            std::uint64_t seed) {
  Match match(*find_rules(catalogue(), scenario->rules), scenario, seed, Match::Journal::None);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  Played played;
  const auto over = [&match] { return std::holds_alternative<Outcome>(match.pending()); };
  while (!over()) {
    const int turn = match.turn();
    while (!over() && match.turn() == turn) ai::play_step(match);
    played.end = match.view(Side::First).present();
    for (const SceneMarker& marker : played.end.markers) {
      if (marker.look != MarkerLook::Objective) continue;
      if (marker.side == std::ranges::find(scenario->objectives, marker.hex, &Objective::hex)->holder) {
        if (played.fell.erase(marker.hex) > 0) played.retaken.insert(marker.hex);
      } else {
        played.fell.emplace(marker.hex, turn);
      }
    }
  }
  played.outcome = std::get<Outcome>(match.pending());
  return played;
}

/// With its 95% Wilson interval.
void report_share(std::string_view what, int count, int of) {
  const study::Share share{count, of};
  bench::report(what, 100 * share.value(),
                fmt::format("%  ({:.1f} to {:.1f})", 100 * share.low(), 100 * share.high()));
}

void report_spread(std::string_view what, std::vector<double> values) {
  if (values.empty()) return;
  std::ranges::sort(values);
  bench::report(what, bench::median(values),
                fmt::format("   (middle 90%: {} to {})", values[values.size() / 20],
                            values[values.size() - 1 - values.size() / 20]));
}

bool wins_pair(const std::shared_ptr<const Scenario>& scenario, int seed) {
  return play(scenario, "regular", "random", seed).outcome.score >
         play(scenario, "random", "regular", seed).outcome.score;
}

bool regular_beats_random(const std::shared_ptr<const Scenario>& scenario, int seeds) {
  int won = 0;
  for (int seed = 1; seed <= seeds; ++seed)
    if (wins_pair(scenario, seed)) ++won;
  report_share("regular beats random, side-swapped pairs (target 95)", won, seeds);
  return won * 100 >= seeds * 95;
}

/// Each side in turn is given one simple order for every counter, and the other plays freely.
void scripts_against_regular(const std::shared_ptr<const Scenario>& scenario, int seeds) {
  const std::vector<Objective>& objectives = scenario->objectives;
  for (const Side side : both_sides) {
    const auto wins = [&](Stance stance, Hex hex) {
      auto scripted = std::make_shared<Scenario>(*scenario);
      scripted->goals.clear();
      for (const Placement& unit : scenario->units)
        if (unit.side == side) scripted->goals.push_back({unit.counter, stance, hex});
      int won = 0;
      for (int seed = 1; seed <= seeds; ++seed)
        if (play(scripted, "regular", "regular", seed).outcome.winner == side) ++won;
      return won;
    };
    const std::string& name = scenario->sides[side].name;
    report_share(fmt::format("{} win by never moving", name), wins(Stance::Hold, nowhere), seeds);
    for (const Objective& objective : objectives)
      report_share(fmt::format("{} win with all on {}", name, objective.name),
                   wins(objective.holder == side ? Stance::Hold : Stance::Attack, objective.hex), seeds);
  }
}

void regular_against_itself(const std::shared_ptr<const Scenario>& scenario, int seeds) {
  std::vector<Played> games;
  const double seconds = bench::seconds([&] {
    for (int seed = 1; seed <= seeds; ++seed) games.push_back(play(scenario, "regular", "regular", seed));
  });
  const auto count = [&games](const auto& test) {
    return static_cast<int>(std::ranges::count_if(games, test));
  };
  const auto each = [&games](const auto& figure) {
    std::vector<double> values;
    for (const Played& game : games)
      if (const std::optional<int> value = figure(game)) values.push_back(*value);
    return values;
  };
  for (const Side side : both_sides) {
    const std::string& name = scenario->sides[side].name;
    report_share(fmt::format("regular against regular: {} wins", name),
                 count([side](const Played& game) { return game.outcome.winner == side; }), seeds);
    report_spread(fmt::format("  steps lost by {}", name),
                  each([side](const Played& game) { return game.end.situation.tallies[side].steps_lost; }));
  }
  report_spread("score", each([](const Played& game) { return game.outcome.score; }));
  for (const Objective& objective : scenario->objectives) {
    const auto fell = [&](const Played& game) {
      return game.fell.contains(objective.hex) ? std::optional(game.fell.at(objective.hex)) : std::nullopt;
    };
    report_share(objective.name + " changes hands", static_cast<int>(each(fell).size()), seeds);
    report_spread("  on turn", each(fell));
    report_share("  is lost, won back and kept", count([&](const Played& game) {
                   return game.retaken.contains(objective.hex) && !fell(game);
                 }),
                 seeds);
  }
  report_share("the second side loses every objective that it held", count([&](const Played& game) {
                 return std::ranges::all_of(scenario->objectives, [&](const Objective& objective) {
                   return objective.holder != Side::Second || game.fell.contains(objective.hex);
                 });
               }),
               seeds);
  bench::report("games a second, on one core", seeds / seconds, "");
}

/// Each seed has its own battle.
bool generated_battles_are_fair(const RuleSet& rules, const Grid& grid, int seeds) {
  const int units = generate::usual_units(rules, grid);
  fmt::print("Generated {} battles, {}x{}, {} units a side, seeds 1 to {}\n", rules.id, grid.columns,
             grid.rows, units, seeds);
  PerSide<int> wins;
  const int pairs = (seeds + 4) / 5;
  int pairs_won = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const auto battle = std::make_shared<const Scenario>(
        generate::generated_battle(rules, grid, rules.metres_a_hex, "", seed, units));
    if (const std::optional<Side> winner = play(battle, "regular", "regular", seed).outcome.winner)
      ++wins[*winner];
    if (seed <= pairs && wins_pair(battle, seed)) ++pairs_won;
  }
  report_share("regular beats random, side-swapped pairs (target 95)", pairs_won, pairs);
  report_share("regular against regular: the attacker wins", wins[Side::First], seeds);
  report_share("regular against regular: the defender wins", wins[Side::Second], seeds);
  // Some rules call a narrow lead a draw.
  const int decided = std::max(wins[Side::First] + wins[Side::Second], 1);
  report_share("  the attacker's share of those (target 35 to 65)", wins[Side::First], decided);
  return pairs_won * 100 >= pairs * 95 &&
         std::ranges::all_of(wins.values, [decided](int won) { return won * 100 >= decided * 35; });
}

}  // namespace

int main(int argc, char** argv) try {
  const int seeds = std::max(argc > 1 ? text::number<int>(argv[1]).value_or(0) : 500, 1);
  const auto wanted = [&](std::string_view rules) { return argc <= 2 || rules == argv[2]; };
  if (argc > 2 && find_rules(catalogue(), argv[2]) == nullptr)
    throw std::runtime_error(fmt::format("no rule set is called {}", argv[2]));
  bool met = !shipped_scenarios().empty();
  for (const std::filesystem::path& file : shipped_scenarios()) {
    Faults faults;
    const auto scenario = std::make_shared<const Scenario>(load_scenario(file, catalogue(), faults));
    if (!wanted(scenario->rules)) continue;
    // A battle of days takes some tens of times as long as one of a night.
    const int games = scenario->calendar.turn_length >= std::chrono::days{1} ? (seeds + 4) / 5 : seeds;
    fmt::print("{}, seeds 1 to {}\n", scenario->title, games);
    met = regular_beats_random(scenario, games) && met;
    regular_against_itself(scenario, games);
    if (scenario->objectives.size() <= few_objectives) scripts_against_regular(scenario, (games + 4) / 5);
  }
  for (const RuleSet* rules : catalogue())
    for (const Grid& grid : {Grid{16, 14}, Grid{24, 18}, Grid{42, 28}})
      if (wanted(rules->id)) met = generated_battles_are_fair(*rules, grid, seeds) && met;
  return met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
