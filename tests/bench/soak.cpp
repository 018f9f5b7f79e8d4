// Ten thousand seeded games under each rule set, examined as in tests/rules/random_play_test.cpp.
// bench-soak [GAMES [RULES [FIRST]]] plays fewer, or repeats one that failed.
#include <cstdio>
#include <ctime>

#include "ai/player.hpp"
#include "formats/save_file.hpp"
#include "generate/generate.hpp"
#include "rules/examiner.hpp"

using namespace setpiece;

namespace {

using Battle = std::shared_ptr<const Scenario>;

constexpr int games_a_battle = 10;
/// One battle in so many is a shipped one, and one game in so many keeps a journal.
constexpr int shipped_rate = 50;
constexpr int journal_rate = 49;
constexpr int stop_rate = 40;

std::string any_value(const Field& field, Rng& rng) {
  if (field.type == FieldType::Switch) return rng.below(2) == 0 ? "yes" : "no";
  if (field.type == FieldType::Choice)
    return field.choices[rng.below(static_cast<int>(field.choices.size()))];
  const int near = std::clamp(field.fallback + rng.below(7) - 3, field.low, field.high);
  return std::to_string(std::array{field.low, near, near, field.high}.at(rng.below(4)));
}

/// Changes a few options, as far as the rules will have them.
void vary(Scenario& scenario, const RuleSet& rules, Rng& rng) {
  const FieldList& options = rules.schema.options;
  for (int change = 0; change < 4 && !options.empty(); ++change) {
    const Field& option = options[rng.below(static_cast<int>(options.size()))];
    Scenario varied = scenario;
    varied.options[option.id] = any_value(option, rng);
    Faults faults;
    validate(varied, rules.schema, faults);
    if (!faults.has_errors() && rules.check) rules.check(varied, faults);
    if (!faults.has_errors()) scenario = std::move(varied);
  }
}

Battle generated(const RuleSet& rules, std::uint64_t seed) {
  Rng rng{seed};
  const Grid grid{8 + rng.below(7), 8 + rng.below(7), static_cast<Orientation>(rng.below(2)),
                  static_cast<Stagger>(rng.below(2))};
  Scenario scenario = generate::generated_battle(rules, grid, rules.metres_a_hex, "", seed, 1 + rng.below(6));
  scenario.calendar.turns = std::min(scenario.calendar.turns, 2 + rng.below(9));
  if (!rules.lists.empty() && rng.below(4) == 0)
    for (const Side side : both_sides) scenario.sides[side].fields["choose"] = "yes";
  if (rng.below(2) == 0) vary(scenario, rules, rng);
  return std::make_shared<const Scenario>(std::move(scenario));
}

Battle battle_of(const RuleSet& rules, int number) {
  static const std::vector<Battle> all = test::shipped_battles();
  if (number % shipped_rate != shipped_rate - 1) return generated(rules, number);
  std::vector<Battle> own;
  for (const Battle& battle : all)
    if (battle->rules == rules.id && battle->units.size() <= 60) own.push_back(battle);
  return own.at(number / shipped_rate % own.size());
}

/// Returns whether every game was sound.
bool soak(const RuleSet& rules, int first, int games) {
  // Two random players seldom come to blows, so in half of the games one side has a doctrine.
  const std::array<PerSide<const char*>, 4> pairings{
      {{{"random", "random"}}, {{"regular", "random"}}, {{"random", "random"}}, {{"random", "novice"}}}};
  const std::clock_t start = std::clock();
  long stops = 0;
  long checked = 0;
  int unsound = 0;
  Battle battle;
  for (int game = first; game < first + games; ++game) {
    if (!battle || game % games_a_battle == 0) battle = battle_of(rules, game / games_a_battle);
    try {
      test::Examiner examiner(rules, battle, game, pairings[game % pairings.size()],
                              {.journal = game % journal_rate == 0, .one_stop_in = stop_rate});
      stops += examiner.play();
      checked += examiner.stops_checked();
    } catch (const std::exception& flaw) {
      if (++unsound <= 20) fmt::print("  {}, game {}, {}: {}\n", rules.id, game, battle->title, flaw.what());
    }
  }
  fmt::print("  {:<9} {} games, {} stops of which {} examined, {} unsound, {:.0f} s of CPU\n", rules.id,
             games, stops, checked, unsound, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  std::fflush(stdout);
  return unsound == 0;
}

}  // namespace

int main(int count, char** words) {
  try {
    bool sound = true;
    for (const RuleSet* rules : catalogue())
      if (count <= 2 || rules->id == words[2])
        sound = soak(*rules, count > 3 ? std::stoi(words[3]) : 0, count > 1 ? std::stoi(words[1]) : 10000) &&
                sound;
    return sound ? 0 : 1;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
