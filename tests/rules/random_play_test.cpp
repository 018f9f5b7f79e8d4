// The suite that every rule set passes: seeded games with every stop examined.
#include <algorithm>

#include "ai/player.hpp"
#include "formats/save_file.hpp"
#include "generate/generate.hpp"
#include "recruiter.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/skirmish.hpp"

using namespace setpiece;

namespace {

constexpr int most_stops = 20000;
/// Stops times units. Past this, a scenario gets only its least games: the pairings that have a doctrine.
constexpr std::size_t most_work = 200'000;
constexpr int least_games = 3;

// Catch2's macros are too slow for a million checks; a broken one is reported with its game and stop.
void expect(bool holds, const char* what) {
  if (!holds) FAIL(what);
}

class Examiner {
 public:
  Examiner(const RuleSet& rules, const std::shared_ptr<const Scenario>& scenario, std::uint64_t seed,
           PerSide<const char*> players)
      : rules_(rules),
        match_(rules, scenario, seed),
        unbroken_(rules, scenario, seed, Match::Journal::None),
        rng_{seed + 1000},
        bulk_(test::bulk(*scenario)) {
    for (const Side side : both_sides) match_.seat(side).player = unbroken_.seat(side).player = players[side];
  }

  /// Returns the number of stops. A recruiter may act in the players' stead.
  int play(test::Recruiter* recruiter = nullptr) {
    const int file_stop = 1 + rng_.below(60);
    watch(match_.journal().back(), match_.scenes());
    int stop = 0;
    for (; !std::holds_alternative<Outcome>(match_.pending()); ++stop) {
      INFO("stop " << stop);
      expect(stop < most_stops, "the game goes on for ever");
      for (const Side side : both_sides) {
        check_choices(side);
        check_secrecy(side);
      }
      if (sampled()) check_snapshot();
      if (stop == file_stop) match_ = Match(rules_, through_a_file());

      const PerSide<Scene> before = match_.scenes();
      step(recruiter != nullptr ? recruiter->steer(match_) : std::nullopt);
      watch(match_.journal().back(), before);
    }
    CHECK(match_.digest() == unbroken_.digest());
    CHECK(verify(rules_, through_a_file()).digest() == match_.digest());
    const PerSide<Tally>& tallies = match_.scenes()[Side::First].situation.tallies;
    CHECK(std::get<Outcome>(match_.pending()).score ==
          tallies[Side::First].total() - tallies[Side::Second].total());
    return stop;
  }

 private:
  void step(const std::optional<Action>& steered) {
    for (Match* each : {&match_, &unbroken_}) {
      if (steered)
        expect(!each->act(std::get<Decide>(each->pending()).side, *steered), "a steered choice is refused");
      else
        ai::play_step(*each);
    }
  }

  /// The dearest checks are always made in a small battle, and by lot in a large one.
  bool sampled() { return rng_.below(bulk_) == 0; }

  /// No dead end, no stop without a choice, and no choice or refusal without its words.
  void check_choices(Side side) {
    const View view = match_.view(side);
    const Options options = view.options();
    expect(!match_.scenes()[side].situation.prompt.empty(), "there is no prompt");
    if (match_.pending() != Pending(Decide{side})) {
      expect(options.empty(), "a side has options out of turn");
      return;
    }
    expect(options.size() >= least_options(), "a stop has no choice");
    for (const Gesture button : {Gesture::Confirm, Gesture::Pass, Gesture::Back})
      expect(std::ranges::count(options, button, &Choice::gesture) <= 1, "two choices share a main button");
    for (const Choice& choice : options) {
      if (takes_hex(choice.gesture) && !sampled()) continue;
      Action action = choice.action;
      if (takes_hex(choice.gesture)) action.hex = any_destination(view, action.unit);
      expect(!choice.label.empty() && !view.refusal(action), "an offered choice is unlabelled or refused");
    }
    try_wild_actions(view, options);
  }

  /// The skirmish game does not pass its empty turns by itself.
  [[nodiscard]] std::size_t least_options() const { return &rules_ == &test::skirmish_rules() ? 1 : 2; }

  Hex any_destination(const View& view, Handle unit) {
    std::vector<Reach::Stop> stops = view.reach(unit).stops;
    std::erase_if(stops, [](const Reach::Stop& stop) { return !stop.may_end; });
    expect(!stops.empty(), "a unit is offered a move, but has nowhere to go");
    return stops[rng_.below(static_cast<int>(stops.size()))].hex;
  }

  void try_wild_actions(const View& view, const Options& options) {
    const std::vector<SceneCounter>& counters = match_.scenes()[view.side()].counters;
    const Grid& grid = match_.scenario()->board.grid();
    for (int attempt = 0; attempt < 4; ++attempt) {
      const SceneCounter& counter = counters[rng_.below(static_cast<int>(counters.size()))];
      const std::array units{Handle::None, counter.handle, static_cast<Handle>(rng_.below(60) - 5)};
      const std::array hexes{nowhere, counter.hex,
                             Hex{rng_.below(grid.columns + 4) - 2, rng_.below(grid.rows + 4) - 2}};
      const Action action{static_cast<Verb>(rng_.below(static_cast<int>(rules_.verbs.size()))),
                          units[rng_.below(3)], hexes[rng_.below(3)]};
      const bool offered = std::ranges::any_of(options, [&](const Choice& choice) {
        if (!takes_hex(choice.gesture)) return choice.action == action;
        if (choice.action != Action{action.verb, action.unit}) return false;
        const Reach reach = view.reach(choice.action.unit);
        const Reach::Stop* stop = reach.find(action.hex);
        return stop != nullptr && stop->may_end;
      });
      const std::optional<Refusal> refusal = view.refusal(action);
      expect(offered != refusal.has_value(), "what is allowed is not what is offered");
      expect(!refusal || !refusal->why.empty(), "a refusal gives no reason");
      const std::optional<Refusal> why = view.why_not(action.unit, action.hex);
      expect(!why || !why->why.empty(), "a click is refused with no reason");
    }
  }

  /// Any world that fits a view gives that view again, and the scene shows no hidden enemy.
  void check_secrecy(Side side) {
    const View view = match_.view(side);
    expect(view.imagine(rng_).observe(side) == view, "the view depends on what is hidden");
    for (const SceneCounter& counter : match_.scenes()[enemy(side)].counters)
      if (counter.face.hidden)
        expect(match_.scenes()[side].find(counter.handle) == nullptr, "a hidden unit is on the enemy's map");
    for (const SceneCounter& counter : match_.scenes()[side].counters)
      if (counter.face.back)
        expect(static_cast<int>(counter.handle) >= first_veiled && counter.face.label.empty() &&
                   counter.face.steps == 0 && counter.face.badges.empty(),
               "the back of a counter shows its front");
  }

  /// The position goes to text and comes back the same.
  void check_snapshot() {
    MatchRecord record{.scenario = match_.scenario()};
    record.state = xml::parse(xml::to_string(match_.snapshot()), "state");
    const Match resumed(rules_, std::move(record));
    for (const Side side : both_sides)
      expect(resumed.view(side) == match_.view(side), "a snapshot does not resume as it was saved");
  }

  /// The journal alone shows the game, and tells nobody of a unit that stayed hidden from him.
  void watch(const Entry& entry, const PerSide<Scene>& before) {
    for (const Side side : both_sides) {
      entry.changes[side].apply(watched_[side]);
      expect(watched_[side] == match_.scenes()[side], "the journal's changes do not add up to the scene");
      for (const SceneCounter& counter : match_.scenes()[enemy(side)].counters) {
        if (!counter.face.hidden || before[side].find(counter.handle) != nullptr) continue;
        for (const Event& event : entry.events) {
          const auto* moved = std::get_if<Event::Moved>(&event.detail);
          const bool names_it = (" " + event.text).find(" " + counter.face.label) != std::string::npos ||
                                (moved != nullptr && moved->unit == counter.handle);
          expect(!(names_it && event.audience.includes(side)), "an event names a hidden unit to the enemy");
        }
      }
    }
  }

  [[nodiscard]] MatchRecord through_a_file() const {
    Faults faults;
    return read_save(xml::parse(xml::to_string(write_save(match_.record())), "save"), {&rules_}, faults);
  }

  const RuleSet& rules_;
  Match match_;
  Match unbroken_;
  Rng rng_;
  int bulk_;
  PerSide<Scene> watched_;
};

void examine(const RuleSet& rules, const std::shared_ptr<const Scenario>& scenario, int seeds) {
  // Random players seldom come to blows, so the doctrine takes each seat in turn.
  const std::array<PerSide<const char*>, 4> pairings{
      {{{"regular", "regular"}}, {{"regular", "random"}}, {{"random", "regular"}}, {{"random", "random"}}}};
  std::size_t work = 0;
  for (int seed = 0; seed < seeds && (seed < least_games || work < most_work); ++seed) {
    INFO(scenario->title << ", seed " << seed);
    const int stops = Examiner(rules, scenario, seed, pairings[seed % pairings.size()]).play();
    work += stops * scenario->units.size();
  }
}

}  // namespace

TEST_CASE("Seeded games of every shipped scenario are sound at every stop") {
  const auto battles = test::shipped_battles();
  for (const RuleSet* rules : catalogue())
    CHECK(std::ranges::any_of(battles, [rules](const auto& battle) { return battle->rules == rules->id; }));
  for (const auto& battle : battles) examine(*find_rules(catalogue(), battle->rules), battle, 16);
}

TEST_CASE("Seeded games of generated battles are sound at every stop, under every rule set") {
  const std::array<std::pair<Grid, int>, 3> battles{
      {{{8, 8}, 1}, {{9, 12, Orientation::Pointy}, 11}, {{20, 14, Orientation::Flat, Stagger::Odd}, 8}}};
  for (const RuleSet* rules : catalogue())
    for (const auto& [grid, units] : battles)
      examine(
          *rules,
          std::make_shared<const Scenario>(generate::generated_battle(*rules, grid, 150, "", units, units)),
          4);
}

TEST_CASE("Every support of every army list is bought and used in a game that is sound at every stop") {
  constexpr int most_games = 24;
  for (const RuleSet* rules : catalogue()) {
    if (rules->lists.empty()) continue;
    test::Recruiter recruiter(generate::blank_scenario(*rules, {8, 8}, rules->metres_a_hex, ""));
    CHECK_FALSE(recruiter.left().empty());
    for (int seed = 0; seed < most_games && !recruiter.left().empty(); ++seed) {
      INFO(rules->id << ", seed " << seed);
      Scenario scenario =
          generate::generated_battle(*rules, {24, 16}, rules->metres_a_hex, "", seed, rules->usual_units);
      scenario.calendar.turns = 2;
      for (const Side side : both_sides) {
        scenario.sides[side].fields["choose"] = "yes";
        scenario.sides[side].fields["support-points"] = "30";
      }
      recruiter.begin_game();
      Examiner(*rules, std::make_shared<const Scenario>(std::move(scenario)), seed, {{"regular", "regular"}})
          .play(&recruiter);
    }
    const std::set<std::string> unused = recruiter.left();
    CAPTURE(unused);
    CHECK(unused.empty());
  }
}

TEST_CASE("Seeded games of the test-only skirmish are sound at every stop") {
  const auto scenario = test::skirmish_scenario({{Side::First, "0402", "s"},
                                                 {Side::First, "0303", "se"},
                                                 {Side::First, "0603", "sw", true},
                                                 {Side::Second, "0406", "n", true},
                                                 {Side::Second, "0505", "nw"},
                                                 {Side::Second, "0205", "ne", true}});
  examine(test::skirmish_rules(), scenario, 40);
}
