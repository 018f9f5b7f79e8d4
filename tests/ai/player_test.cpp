#include "ai/player.hpp"

#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;

namespace {

Match seated(const std::shared_ptr<const Scenario>& battle, const char* first, const char* second,
             std::uint64_t seed) {
  Match match(*find_rules(catalogue(), battle->rules), battle, seed, Match::Journal::None);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  return match;
}

bool over(const Match& match) {
  return std::holds_alternative<Outcome>(match.pending());
}

Outcome play_out(Match match) {
  while (!over(match)) ai::play_step(match);
  return std::get<Outcome>(match.pending());
}

}  // namespace

TEST_CASE("regular beats random in side-swapped pairs") {
  for (const auto& battle : test::shipped_battles()) {
    const int pairs = std::max(20 / test::bulk(*battle), 2);
    int won = 0;
    for (int seed = 1; seed <= pairs; ++seed)
      if (play_out(seated(battle, "regular", "random", seed)).score >
          play_out(seated(battle, "random", "regular", seed)).score)
        ++won;
    INFO(battle->title);
    CHECK(won >= pairs - pairs / 20);
  }
}

TEST_CASE("Between regulars, each side sometimes wins") {
  for (const auto& battle : test::shipped_battles()) {
    PerSide<int> wins;
    for (int seed = 1; seed <= 40; ++seed)
      if (const auto winner = play_out(seated(battle, "regular", "regular", seed)).winner) ++wins[*winner];
    INFO(battle->title);
    CHECK(wins[Side::First] >= 4);
    CHECK(wins[Side::Second] >= 4);
  }
}

TEST_CASE("Changing only what is hidden changes no decision") {
  for (const auto& battle : test::shipped_battles()) {
    Match match = seated(battle, "regular", "regular", 7);
    Rng rng{3};
    int other_worlds = 0;
    for (; !over(match); ai::play_step(match)) {
      const Pending pending = match.pending();
      if (!std::holds_alternative<Decide>(pending)) continue;
      const Side side = std::get<Decide>(pending).side;
      const Game other = match.view(side).imagine(rng);
      if (other.digest() != match.digest()) ++other_worlds;
      ai::Brief brief(match, side);
      brief.effort = 2;
      for (const ai::Level& level : ai::levels()) {
        Mind one = match.seat(side).mind;
        // The expert is made to search afresh, now and then.
        const bool searches = level.name == "expert" && rng.below(150 * test::bulk(*battle)) == 0;
        one.next_review = searches ? 0 : max_turns;
        if (searches) one.plan.reset();
        Mind two = one;
        REQUIRE(level.choose(match.view(side), brief, one) == level.choose(other.observe(side), brief, two));
        REQUIRE(one == two);
      }
    }
    if (std::ranges::any_of(battle->units, &Placement::hidden)) CHECK(other_worlds > 0);
  }
}

TEST_CASE("Every candidate plan can be followed, and the evaluation ends as the score") {
  for (const auto& battle : test::shipped_battles()) {
    Match match = seated(battle, "regular", "regular", 11);
    const Doctrine& doctrine = *match.rules().doctrine;
    std::size_t most_plans = 0;
    while (!over(match)) {
      const Pending pending = match.pending();
      if (const auto* decide = std::get_if<Decide>(&pending)) {
        const View view = match.view(decide->side);
        std::optional<Plan>& plan = match.seat(decide->side).mind.plan;
        if (!plan || plan->period != doctrine.period(view)) {
          const std::vector<Plan> plans = doctrine.plans(view, 4);
          most_plans = std::max(most_plans, plans.size());
          plan = plans.back();
        }
      }
      ai::play_step(match);
    }
    CHECK(most_plans > 1);
    CHECK(doctrine.evaluate(match.view(Side::First)) == std::get<Outcome>(match.pending()).score);
    CHECK(doctrine.evaluate(match.view(Side::Second)) == -std::get<Outcome>(match.pending()).score);
  }
}
