#include "ai/search.hpp"

#include "ai/advice.hpp"
#include "ai/player.hpp"
#include "formats/save_file.hpp"
#include "generate/generate.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;

namespace {

Match small_battle(const RuleSet& rules, const char* first, const char* second) {
  Match match(rules,
              std::make_shared<const Scenario>(
                  generate::generated_battle(rules, {12, 12}, rules.metres_a_hex, "", 5, 5)),
              9);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  for (const Side side : both_sides) match.seat(side).effort = 3;
  return match;
}

Match beatrice(const char* second, int effort = 100) {
  Faults faults;
  Match match(*find_rules(catalogue(), "siege"),
              std::make_shared<const Scenario>(
                  load_scenario(test::source_dir() / "maps" / "beatrice.xml", catalogue(), faults)),
              1);
  match.seat(Side::First).player = "regular";
  match.seat(Side::First).effort = effort;
  match.seat(Side::Second).player = second;
  return match;
}

bool finished(const Match& match) {
  return std::holds_alternative<Outcome>(match.pending());
}

/// Plays on to the first side's first stop at which it has orders to give.
void play_to_orders(Match& match) {
  while (match.pending() != Pending(Decide{Side::First}) ||
         match.rules().doctrine->plans(match.view(Side::First), 1).front().orders.empty())
    ai::play_step(match);
}

}  // namespace

TEST_CASE("The expert plays the same game on any number of threads, and through a save") {
  for (const RuleSet* rules : catalogue()) {
    INFO(rules->id);
    Match alone = small_battle(*rules, "expert", "regular");
    Match shared = small_battle(*rules, "expert", "regular");
    for (int stop = 0; !finished(alone); ++stop) {
      if (stop == 60) {
        Faults faults;
        shared = Match(*rules, read_save(xml::parse(xml::to_string(write_save(shared.record())), "save"),
                                         catalogue(), faults));
      }
      ai::play_step(alone, 1);
      ai::play_step(shared, 3);
    }
    CHECK(alone.digest() == shared.digest());
    CHECK(alone.seat(Side::First) == shared.seat(Side::First));
    CHECK(alone.seat(Side::First).mind.next_review > 0);
  }
}

TEST_CASE("The novice and every sparring partner play legal games under every rule set") {
  for (const RuleSet* rules : catalogue()) {
    for (const ai::Level& partner : ai::sparring_partners()) {
      INFO(rules->id << ", " << partner.name);
      const bool first = &partner < &ai::sparring_partners()[2];
      Match match = small_battle(*rules, first ? partner.name.data() : "novice",
                                 first ? "novice" : partner.name.data());
      while (!finished(match)) ai::play_step(match);
      CHECK(verify(*rules, match.record()).digest() == match.digest());
    }
  }
}

TEST_CASE("A script sends units at an objective until it is theirs, and then has them hold it") {
  Match match = small_battle(*find_rules(catalogue(), "siege"), "regular", "regular");
  play_to_orders(match);
  const View view = match.view(Side::First);
  const ai::Brief brief(match, Side::First);
  const Hex goal = brief.objectives.front().hex;
  const Plan usual = brief.doctrine->plans(view, 1).front();
  const Strategy strategy{0,
                          {{Handle::None, Stance::Attack, goal}, {usual.orders.front().unit, Stance::Free}}};
  Ledger ledger = match.ledger();
  for (const Stance stance : {Stance::Attack, Stance::Hold}) {
    const Plan plan = ai::plan_under(strategy, view, brief, ledger);
    REQUIRE(plan.orders.size() == usual.orders.size());
    CHECK(plan.orders.front() == usual.orders.front());
    CHECK(plan.orders.back() == Order{usual.orders.back().unit, stance, goal});
    ledger.holders.front() = Side::First;
  }
}

TEST_CASE("The search gives up a strategy that loses, and keeps it only if it is told to move now") {
  Match match = beatrice("regular", 50);
  play_to_orders(match);
  const View view = match.view(Side::First);
  ai::Brief brief(match, Side::First);
  const Strategy idle{
      0, ai::standing_still(view.present(), brief.doctrine->plans(view, 1).front().orders, Stance::Rest)};
  Rng rng{1};
  const ai::Race race = ai::search(view, brief, idle, rng);
  CHECK(race.to_the_end);
  CHECK(race.runners.front().candidate.strategy != idle);

  const std::atomic<bool> now = true;
  brief.hurry = &now;
  const ai::Race hurried = ai::search(view, brief, idle, rng);
  CHECK(hurried.runners.front().candidate.strategy == idle);
  CHECK(hurried.runners.front().trials.empty());
}

TEST_CASE("Advice draws arrows from the side's own units, and says how the plan fared") {
  for (const RuleSet* rules : catalogue()) {
    INFO(rules->id);
    Match match = small_battle(*rules, "regular", "regular");
    const auto deployed = [&match] {
      return std::ranges::any_of(match.scenes()[Side::First].counters, [](const SceneCounter& counter) {
        return counter.side == Side::First && counter.hex != nowhere &&
               counter.face.steps + counter.face.bases > 0;
      });
    };
    for (play_to_orders(match); !deployed(); play_to_orders(match)) ai::play_step(match);
    const std::optional<ai::Advice> advice =
        ai::advise(match.view(Side::First), ai::Brief(match, Side::First), Rng{1});
    REQUIRE(advice);
    REQUIRE_FALSE(advice->arrows.empty());
    CHECK_FALSE(advice->tasks.empty());
    CHECK(advice->reasons.front().find("imagined games") != std::string::npos);
    for (const Arrow& arrow : advice->arrows)
      CHECK(std::ranges::any_of(match.scenes()[Side::First].counters, [&](const SceneCounter& counter) {
        return counter.side == Side::First && counter.hex == arrow.from;
      }));
  }
}

TEST_CASE("The journal keeps a computer's orders each time that they change") {
  Match match = beatrice("random");
  std::vector<std::vector<Order>> followed;
  while (!finished(match)) {
    const bool ours = match.pending() == Pending(Decide{Side::First});
    ai::play_step(match);
    const std::optional<Plan>& plan = match.seat(Side::First).mind.plan;
    if (ours && !plan->orders.empty() && (followed.empty() || followed.back() != plan->orders))
      followed.push_back(plan->orders);
  }
  Faults faults;
  std::vector<std::vector<Order>> kept;
  for (const Entry& entry :
       read_save(xml::parse(xml::to_string(write_save(match.record())), "save"), catalogue(), faults).journal)
    if (const auto* acted = std::get_if<Entry::Acted>(&entry.input);
        acted != nullptr && !acted->intent.empty())
      kept.push_back(acted->intent);
  CHECK(followed.size() > 2);
  CHECK(kept == followed);
}
