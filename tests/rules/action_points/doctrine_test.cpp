#include "ai/player.hpp"
#include "engine/adapter.hpp"
#include "generate/generate.hpp"
#include "rules/action_points/doctrine/estimates.hpp"
#include "rules/action_points/odds.hpp"
#include "rules/action_points/rules.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;
using namespace setpiece::action_points;

namespace {

Scenario shipped(const std::string& name) {
  Faults faults;
  return load_scenario(test::source_dir() / "maps" / (name + ".xml"), catalogue(), faults);
}

Scenario generated(const char* rules, std::uint64_t seed) {
  return generate::generated_battle(*find_rules(catalogue(), rules), Grid{16, 14}, 100, "", seed, 10);
}

Match seated(const Scenario& battle, const char* first, const char* second, std::uint64_t seed) {
  Match match(*find_rules(catalogue(), battle.rules), std::make_shared<const Scenario>(battle), seed,
              Match::Journal::None);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  return match;
}

bool over(const Match& match) {
  return std::holds_alternative<Outcome>(match.pending());
}

Position position(const View& view) {
  const auto& typed = TypedView<ActionPointRules>::of(view);
  return {typed.rules().setup(), typed.seen().known};
}

/// Calls back at each of the first side's decisions, which is then played unless the callback has done so.
void watch(Match& match, const auto& at_decision) {
  constexpr int far_too_many = 20000;
  for (int steps = 0; !over(match); ++steps) {
    REQUIRE(steps < far_too_many);
    if (match.pending() != Pending(Decide{Side::First}) || !at_decision(match.view(Side::First)))
      ai::play_step(match);
  }
}

int score_of(Match match) {
  watch(match, [](const View& /*view*/) { return false; });
  return std::get<Outcome>(match.pending()).score;
}

std::vector<Scenario> both_games() {
  return {shipped("celaya"), shipped("quifangondo"), generated("mexico", 3), generated("bush-war", 5)};
}

}  // namespace

TEST_CASE("The action-point doctrine beats random play on generated battles") {
  for (const char* rules : {"mexico", "bush-war"}) {
    int won = 0;
    for (int seed = 1; seed <= 12; ++seed) {
      const Scenario battle = generated(rules, seed);
      won += score_of(seated(battle, "regular", "random", seed)) >
                     score_of(seated(battle, "random", "regular", seed))
                 ? 1
                 : 0;
    }
    CHECK(won >= 11);
  }
}

TEST_CASE("The action-point doctrine can take over at any stop of a random game") {
  for (const Scenario& battle : both_games()) {
    Match match = seated(battle, "random", "regular", 2);
    const Doctrine& doctrine = *match.rules().doctrine;
    watch(match, [&](const View& view) {
      CHECK(!view.refusal(doctrine.follow(view, doctrine.plans(view, 1).front())));
      CHECK(!view.refusal(doctrine.follow(view, {})));
      return false;
    });
  }
}

TEST_CASE("Every standing answer is legal, and every re-roll is one of the questions") {
  for (const Scenario& battle : both_games()) {
    Match match = seated(battle, "random", "regular", 4);
    const Doctrine& doctrine = *match.rules().doctrine;
    const std::vector<Question> questions = doctrine.questions();
    int rolls = 0;
    watch(match, [&](const View& view) {
      CHECK(!doctrine.asked(match.view(Side::Second)));
      const std::optional<Asked> asked = doctrine.asked(view);
      const auto* dice = std::get_if<Throw>(&position(view).state.frames.back());
      if (dice != nullptr) REQUIRE(asked);
      if (!asked) return false;
      REQUIRE(asked->actions.size() == questions.at(asked->question).answers.size());
      for (const Action& action : asked->actions) CHECK(!view.refusal(action));
      if (dice != nullptr && dice->purpose == Purpose::Points) {
        // One die's mean is three and a half.
        const bool again = dice->chooser == Chooser::Owner ? dice->score <= 3 : dice->score >= 4;
        CHECK(asked->actions.front().verb == (again ? verb::reroll : verb::confirm));
        CHECK(asked->actions.back().verb == verb::confirm);
        ++rolls;
      }
      return false;
    });
    CHECK(rolls > 0);
  }
}

TEST_CASE("The countdown is re-rolled to suit the score") {
  const Match match = seated(shipped("celaya"), "regular", "regular", 1);
  const View view = match.view(Side::Second);
  const Position at = position(view);
  const Temper temper;
  const auto rerolls = [&](Side side, int countdown, int die) {
    State state = at.state;
    state.countdown = countdown;
    const Throw dice{.purpose = Purpose::Countdown, .side = side, .chooser = Chooser::Owner, .score = die};
    return choose(Staff(at.setup, state, side, temper), {}, dice, view).verb == verb::reroll;
  };
  // Obregón holds every objective.
  CHECK(rerolls(Side::Second, 21, 3));
  CHECK(!rerolls(Side::Second, 21, 4));
  CHECK(!rerolls(Side::Second, 2, 2));
  CHECK(rerolls(Side::First, 21, 4));
  CHECK(!rerolls(Side::First, 21, 3));
  CHECK(rerolls(Side::First, 2, 2));
}

TEST_CASE("The doctrine's estimate of an assault is near the exact odds") {
  int assaults = 0;
  double errors = 0;
  for (const Scenario& battle : {shipped("zacatecas"), generated("bush-war", 5), generated("mexico", 3)}) {
    Match match = seated(battle, "regular", "regular", 6);
    watch(match, [&](const View& view) {
      const Position at = position(view);
      const auto* aim = std::get_if<Aim>(&at.state.frames.back());
      const std::optional<Melee> melee = aim != nullptr ? assault_on(at, at.party(), aim->hex) : std::nullopt;
      if (!melee) return false;
      const Temper temper;
      const int estimate =
          assault_prospect(Staff(at.setup, at.state, Side::First, temper), at, *melee, 0).chance;
      const double exact = sheet_of(at, *melee).odds.front().probability;
      // It is rough where a side may re-roll.
      CHECK(std::abs(estimate - 100 * exact) < 25);
      errors += std::abs(estimate - 100 * exact);
      ++assaults;
      return false;
    });
  }
  REQUIRE(assaults >= 5);
  CHECK(errors / assaults < 10);
}

TEST_CASE("Action-point counters obey a designer's goals") {
  Scenario battle = shipped("zacatecas");
  // Behind their own lines, where they would never go.
  const Hex rear = *battle.board.grid().parse("2002");
  battle.goals.push_back({"madero-1", Stance::Hold, rear});
  battle.goals.push_back({"madero-3", Stance::Hold});
  Match match = seated(battle, "regular", "regular", 1);
  watch(match, [](const View& /*view*/) { return false; });
  const View view = match.view(Side::First);
  const Position at = position(view);
  for (const auto& [counter, hex] :
       {std::pair("madero-1", rear), {"madero-3", *battle.board.grid().parse("1905")}}) {
    const Bases bases =
        at.bases([&, name = counter](BaseId id) { return at.setup.placement(id).counter == name; });
    REQUIRE(!bases.empty());
    for (const BaseId id : bases) CHECK(at.base(id).hex == hex);
  }
}

TEST_CASE("Standing orders move only the action-point counters that have them, and never end the turn") {
  const Scenario battle = shipped("zacatecas");
  std::vector<Order> orders;
  for (const std::size_t placement : battle.units_named("Urbina's brigades"))
    orders.push_back({static_cast<Handle>(placement), Stance::Attack, battle.objectives.front().hex});
  Match match = seated(battle, "regular", "regular", 3);
  int obeyed = 0;
  watch(match, [&](const View& view) {
    const Position at = position(view);
    const bool commanding = std::holds_alternative<Command>(at.state.frames.back());
    const std::optional<Action> action = match.rules().doctrine->obey(view, orders);
    if (!action) return commanding && !match.act(Side::First, {verb::pass});
    if (commanding) CHECK(action->verb != verb::pass);
    for (const BaseId id : at.acting())
      if (at.side(id) == Side::First) CHECK(at.label(id) == "Urbina");
    REQUIRE(!match.act(Side::First, *action));
    ++obeyed;
    return true;
  });
  CHECK(obeyed >= 10);
}
