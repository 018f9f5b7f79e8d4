// Plays a seeded game and checks its stops for dead ends, leaks and snapshots that do not resume.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "ai/player.hpp"
#include "formats/save_file.hpp"
#include "support/shipped.hpp"

namespace setpiece::test {

struct Rigour {
  /// Whether the game is also watched from its journal, resumed from a file, played a second time without a
  /// journal, and verified.
  bool journal = true;
  int one_stop_in =
      1;  ///< How many stops there are for each whose choices, secrets and snapshot are checked.
  std::size_t least_options = 2;
};

class Examiner {
 public:
  /// May act in the players' stead.
  using Steering = std::function<std::optional<Action>(const Match&)>;

  Examiner(const RuleSet& rules, const std::shared_ptr<const Scenario>& scenario, std::uint64_t seed,
           PerSide<const char*> players, Rigour rigour = {})
      : rules_(rules),
        rigour_(rigour),
        match_(rules, scenario, seed, rigour.journal ? Match::Journal::Kept : Match::Journal::None),
        rng_{seed + 1000},
        bulk_(bulk(*scenario)) {
    for (const Side side : both_sides) match_.seat(side).player = players[side];
    if (rigour.journal) unbroken_.emplace(rules, match_.record(), Match::Journal::None);
  }

  /// Returns the number of stops. Throws std::logic_error with the first that is unsound, and why.
  int play(const Steering& steering = {}) {
    constexpr int most_stops = 50000;
    int stop = 0;
    try {
      const int file_stop = 1 + rng_.below(60);
      if (rigour_.journal) watch(match_.journal().back(), match_.scenes());
      for (; !std::holds_alternative<Outcome>(match_.pending()); ++stop) {
        expect(stop < most_stops, "the game goes on for ever");
        if (rigour_.one_stop_in == 1 || rng_.below(rigour_.one_stop_in) == 0) check_stop();
        if (rigour_.journal && stop == file_stop) match_ = Match(rules_, through_a_file());
        step(steering ? steering(match_) : std::nullopt);
      }
      check_end();
    } catch (const std::exception& flaw) {
      throw std::logic_error(fmt::format("stop {}: {}", stop, flaw.what()));
    }
    return stop;
  }

  [[nodiscard]] int stops_checked() const { return stops_checked_; }

 private:
  static void expect(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
  }

  void step(const std::optional<Action>& steered) {
    const auto take = [&steered](Match& match) {
      if (!steered) return ai::play_step(match);
      expect(!match.act(std::get<Decide>(match.pending()).side, *steered), "a steered choice is refused");
    };
    if (!rigour_.journal) return take(match_);
    const PerSide<Scene> before = match_.scenes();
    take(match_);
    take(*unbroken_);
    watch(match_.journal().back(), before);
  }

  [[nodiscard]] const PerSide<Scene>& scenes() const {
    return rigour_.journal ? match_.scenes() : presented_;
  }

  void check_stop() {
    ++stops_checked_;
    if (!rigour_.journal)
      for (const Side side : both_sides) presented_[side] = match_.view(side).present();
    for (const Side side : both_sides) {
      check_choices(side);
      check_secrecy(side);
    }
    if (sampled()) check_snapshot();
  }

  void check_end() {
    const PerSide<Tally> tallies = match_.view(Side::First).present().situation.tallies;
    expect(std::get<Outcome>(match_.pending()).score ==
               tallies[Side::First].total() - tallies[Side::Second].total(),
           "the score is not the difference of the points shown");
    if (!rigour_.journal) return;
    expect(match_.digest() == unbroken_->digest(), "a journal, or a save, changes the game");
    expect(verify(rules_, through_a_file()).digest() == match_.digest(), "the save does not verify");
  }

  /// The dearest checks are always made in a small battle, and by lot in a large one.
  bool sampled() { return rng_.below(bulk_) == 0; }

  /// No dead end, no stop without a choice, and no choice or refusal without its words.
  void check_choices(Side side) {
    const View view = match_.view(side);
    const Options options = view.options();
    expect(!scenes()[side].situation.prompt.empty(), "there is no prompt");
    if (match_.pending() != Pending(Decide{side})) {
      expect(options.empty(), "a side has options out of turn");
      return;
    }
    expect(options.size() >= rigour_.least_options, "a stop has no choice");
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

  Hex any_destination(const View& view, Handle unit) {
    std::vector<Reach::Stop> stops = view.reach(unit).stops;
    std::erase_if(stops, [](const Reach::Stop& stop) { return !stop.may_end; });
    expect(!stops.empty(), "a unit is offered a move, but has nowhere to go");
    return stops[rng_.below(static_cast<int>(stops.size()))].hex;
  }

  void try_wild_actions(const View& view, const Options& options) {
    const std::vector<SceneCounter>& counters = scenes()[view.side()].counters;
    const Grid& grid = match_.scenario()->board.grid();
    for (int attempt = 0; attempt < 4; ++attempt) {
      static const SceneCounter nobody{.handle = Handle::None, .hex = nowhere};
      const SceneCounter& counter =
          counters.empty() ? nobody : counters[rng_.below(static_cast<int>(counters.size()))];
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
    for (const SceneCounter& counter : scenes()[enemy(side)].counters)
      if (counter.face.hidden)
        expect(scenes()[side].find(counter.handle) == nullptr, "a hidden unit is on the enemy's map");
    for (const SceneCounter& counter : scenes()[side].counters)
      if (counter.face.back)
        expect(static_cast<int>(counter.handle) >= first_veiled && counter.face.label.empty() &&
                   counter.face.steps == 0 && counter.face.badges.empty(),
               "the back of a counter shows its front");
  }

  /// The position goes to text and comes back the same.
  void check_snapshot() {
    MatchRecord record{.scenario = match_.scenario()};
    record.state = xml::parse(xml::to_string(match_.snapshot()), "state");
    const Match resumed(rules_, std::move(record),
                        rigour_.journal ? Match::Journal::Kept : Match::Journal::None);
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
  Rigour rigour_;
  Match match_;
  std::optional<Match> unbroken_;
  Rng rng_;
  int bulk_;
  int stops_checked_ = 0;
  PerSide<Scene> watched_;
  PerSide<Scene> presented_;
};

}  // namespace setpiece::test
