// How the computer's levels and sparring partners fare against each other, in side-swapped pairs.
// Arguments, each optional: the number of pairs; a rule set's id or "all"; one match, as "expert,regular";
// the effort; the first seed.
#include <fmt/format.h>

#include <future>

#include "ai/player.hpp"
#include "bench/measure.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "study/games.hpp"
#include "study/statistics.hpp"
#include "xml/text.hpp"

using namespace setpiece;

namespace {

using Battle = std::shared_ptr<const Scenario>;

struct Bout {
  std::string stronger;
  std::string weaker;
  int target = 0;  ///< The per cent of pairs that the stronger should win.
};

struct Terms {
  int pairs = 0;
  int effort = 0;
  int first_seed = 0;
};

int score_of(const Battle& battle, const std::string& first, const std::string& second, int seed,
             int effort) {
  Match match(*find_rules(catalogue(), battle->rules), battle, seed, Match::Journal::None);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  for (const Side side : both_sides) match.seat(side).effort = effort;
  while (!std::holds_alternative<Outcome>(match.pending())) ai::play_step(match, 1);
  return std::get<Outcome>(match.pending()).score;
}

/// The stronger's lead over each pair. `battle_of` takes a seed.
std::vector<int> leads(const Bout& bout, const Terms& terms, const std::function<Battle(int)>& battle_of) {
  std::vector<int> found(terms.pairs);
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers(study::usual_jobs());
  for (std::future<void>& worker : workers)
    worker = std::async(std::launch::async, [&] {
      for (int pair = next++; pair < terms.pairs; pair = next++) {
        const int seed = terms.first_seed + pair;
        const Battle battle = battle_of(seed);
        found[pair] = score_of(battle, bout.stronger, bout.weaker, seed, terms.effort) -
                      score_of(battle, bout.weaker, bout.stronger, seed, terms.effort);
      }
    });
  for (std::future<void>& worker : workers) worker.get();
  return found;
}

/// A drawn pair counts as not won.
bool report(std::string_view where, const Bout& bout, const std::vector<int>& leads) {
  const auto count = [&](const auto& test) { return static_cast<int>(std::ranges::count_if(leads, test)); };
  const study::Share won{count([](int lead) { return lead > 0; }), static_cast<int>(leads.size())};
  const int lost = count([](int lead) { return lead < 0; });
  bench::report(fmt::format("{} beats {}, {}", bout.stronger, bout.weaker, where), 100 * won.value(),
                fmt::format("%  ({:.0f} to {:.0f}; target {}), lost {} of {}, median lead {}",
                            100 * won.low(), 100 * won.high(), bout.target, lost, leads.size(),
                            bench::median({leads.begin(), leads.end()})));
  std::fflush(stdout);
  return 100 * won.value() >= bout.target;
}

bool compare(const RuleSet& rules, const std::vector<Bout>& bouts, const Terms& terms) {
  std::vector<Battle> shipped;
  for (const std::filesystem::path& file : shipped_scenarios()) {
    Faults faults;
    auto battle = std::make_shared<const Scenario>(load_scenario(file, catalogue(), faults));
    // A battle of days takes some tens of times as long as one of a night.
    if (battle->rules == rules.id && battle->calendar.turn_length < std::chrono::days{1})
      shipped.push_back(std::move(battle));
  }
  const Grid grid{20, 16};
  const auto generated = [&](int seed) {
    return std::make_shared<const Scenario>(generate::generated_battle(
        rules, grid, rules.metres_a_hex, "", seed, generate::usual_units(rules, grid)));
  };
  fmt::print("{}: {} pairs from seed {}, the shipped battles in turn; effort {}\n", rules.id, terms.pairs,
             terms.first_seed, terms.effort);
  bool met = true;
  for (const Bout& bout : bouts) {
    met = report("shipped", bout,
                 leads(bout, terms, [&](int seed) { return shipped[seed % shipped.size()]; })) &&
          met;
    met = report("generated", bout, leads(bout, terms, generated)) && met;
  }
  return met;
}

}  // namespace

int main(int argc, char** argv) try {
  const auto number = [&](int place, int fallback) {
    return argc > place ? std::max(text::number<int>(argv[place]).value_or(1), 1) : fallback;
  };
  // Seeds below a thousand are for tuning.
  const Terms terms{number(1, 40), number(4, 100), number(5, 1001)};
  const std::string_view wanted = argc > 2 ? argv[2] : "all";
  std::vector<Bout> bouts{{"expert", "regular", 70}, {"regular", "novice", 70}, {"novice", "random", 85}};
  for (const ai::Level& partner : ai::sparring_partners())
    bouts.push_back({"expert", std::string(partner.name), 50});
  if (argc > 3) {
    const std::vector<std::string_view> names = text::split(argv[3], ',');
    if (names.size() != 2) throw std::runtime_error("a match is two players with a comma between them");
    const auto usual = std::ranges::find_if(
        bouts, [&](const Bout& bout) { return bout.stronger == names[0] && bout.weaker == names[1]; });
    bouts = {usual != bouts.end() ? *usual : Bout{std::string(names[0]), std::string(names[1]), 50}};
  }
  if (wanted != "all" && find_rules(catalogue(), wanted) == nullptr)
    throw std::runtime_error(fmt::format("no rule set is called {}", wanted));
  bool met = true;
  for (const RuleSet* rules : catalogue())
    if (wanted == "all" || wanted == rules->id) met = compare(*rules, bouts, terms) && met;
  return met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
