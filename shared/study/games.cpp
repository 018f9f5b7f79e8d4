#include "study/games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "ai/player.hpp"
#include "engine/threads.hpp"
#include "study/witness.hpp"

namespace setpiece::study {
namespace {

bool over(const Match& match) {
  return std::holds_alternative<Outcome>(match.pending());
}

}  // namespace

Series::Series(const RuleSet& rules, Design design)
    : rules_(&rules),
      design_(std::move(design)),
      places_(places_of(*design_.scenario)),
      start_(opened(Match::Journal::None)) {}

const Match& Series::own_start() const {
  const std::scoped_lock lock(starts_->mutex);
  auto found = starts_->by_thread.find(std::this_thread::get_id());
  if (found == starts_->by_thread.end())
    found = starts_->by_thread
                .emplace(std::this_thread::get_id(),
                         opened(design_.detailed ? Match::Journal::Tally : Match::Journal::None))
                .first;
  return found->second;
}

Match Series::opened(Match::Journal journal) const {
  if (!design_.position) return {*rules_, design_.scenario, design_.first_seed, journal};
  MatchRecord record = *design_.position;
  // Its journal was not played under the changed scenario, so it cannot be verified.
  if (*record.scenario != *design_.scenario) record.revision = 0;
  record.scenario = design_.scenario;
  return {*rules_, std::move(record), journal};
}

Match Series::seated(Match match, int game) const {
  match.reseed(design_.seed_of(game));
  for (const Side side : both_sides) {
    match.seat(side).player = design_.players[side];
    match.seat(side).effort = design_.effort;
  }
  return match;
}

std::optional<Played> Series::play(int game, const std::stop_token& stop,
                                   const std::function<void(const Match&)>& at_end) const try {
  Match match = seated(own_start(), game);
  std::optional<Witness> witness;
  if (design_.detailed) witness.emplace(match);
  std::atomic<bool> hurry = false;
  const std::stop_callback on_stop(stop, [&hurry] { hurry = true; });
  while (!over(match)) {
    // The games already fill the cores.
    ai::play_step(match, 1, &hurry);
    if (stop.stop_requested()) return std::nullopt;
    if (witness) witness->watch();
  }

  const Outcome outcome = std::get<Outcome>(match.pending());
  const Ledger& ledger = match.ledger();
  Played played{.game = game,
                .seed = match.seed(),
                .winner = outcome.winner,
                .score = outcome.score,
                .turns = match.turn(),
                .steps_lost = ledger.steps_lost,
                .ended = moment_of(*design_.scenario, ledger.clock)};
  played.fell.reserve(places_.size());
  for (const Place& place : places_) played.fell.push_back(place.fell(*design_.scenario, ledger));
  if (witness) played.detail = witness->detail();
  if (at_end) at_end(match);
  return played;
} catch (const std::exception& failure) {
  throw std::runtime_error(
      fmt::format("game {}, with seed {}, failed: {}", game, design_.seed_of(game), failure.what()));
}

Match Series::with_journal(int game) const {
  Match match = seated(opened(Match::Journal::Kept), game);
  while (!over(match)) ai::play_step(match, 1);
  return match;
}

int usual_jobs() {
  return usual_threads();
}

void in_parallel(int count, int jobs, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::mutex mutex;
  std::map<int, std::exception_ptr> failures;
  const auto toil = [&] {
    for (int job = next++; job < count; job = next++) {
      try {
        work(job);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        failures[job] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> others(affordable_threads(std::min(jobs, count)) - 1);
    for (std::jthread& other : others) other = std::jthread(toil);
    toil();
  }
  if (!failures.empty()) std::rethrow_exception(failures.begin()->second);
}

std::vector<Played> play_games(const RuleSet& rules, const Design& design, int jobs) {
  const Series series(rules, design);
  std::vector<Played> games(design.games);
  in_parallel(design.games, jobs, [&](int at) { games[at] = series.play(at + 1).value(); });
  return games;
}

}  // namespace setpiece::study
