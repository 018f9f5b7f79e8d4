#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "ai/player.hpp"
#include "cli/account.hpp"
#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/players.hpp"
#include "cli/variation.hpp"
#include "formats/save_file.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

int parse_last_turn(const std::optional<std::string>& typed) {
  const auto turn = typed ? text::number<int>(*typed) : max_turns;
  if (!turn || *turn < 0)
    throw BadUsage("--until-turn is " + text::quote(*typed) + "; expected a turn's number");
  return *turn;
}

void take_seats(Match& match, const std::optional<PerSide<std::string>>& players, const Battle& battle) {
  for (const Side side : both_sides) {
    std::string& player = match.seat(side).player;
    if (players) player = (*players)[side];
    if (player == human_player) player = default_player;
    if (ai::find_level(player) != nullptr) continue;
    throw BadInput(battle.record->source.origin,
                   fmt::format("a seat is held by the unknown player {}; use --players to choose {}",
                               text::quote(player), text::one_of(level_names())));
  }
}

/// Returns the seconds that the slowest turn took.
double play_until(Match& match, int last_turn) {
  using Clock = std::chrono::steady_clock;
  const auto is_over = [&match] { return std::holds_alternative<Outcome>(match.pending()); };
  Progress progress;
  std::chrono::duration<double> slowest{0};
  while (!is_over() && match.turn() <= last_turn) {
    const int turn = match.turn();
    progress.show("turn", turn, std::min(last_turn, match.scenario()->calendar.turns));
    const Clock::time_point start = Clock::now();
    while (!is_over() && match.turn() == turn) ai::play_step(match);
    slowest = std::max<std::chrono::duration<double>>(slowest, Clock::now() - start);
  }
  return slowest.count();
}

std::string account(const Match& match) {
  const Scenario& scenario = *match.scenario();
  const auto who = [&](Side side) {
    return scenario.sides[side].name + " (" + match.seat(side).player + ")";
  };
  return fmt::format("{}\n{} against {}, seed {}\n{}{}\n{}", scenario.title, who(Side::First),
                     who(Side::Second), match.seed(), what_ifs_line(scenario), log_text(match),
                     result_text(match));
}

}  // namespace

void play(const PlayRequest& request, Output output) {
  const auto players = parse_players(request.players);
  const auto seed = parse_seed(request.seed);
  const int effort = parse_count("--effort", request.effort, 0, most_effort);
  const int last_turn = parse_last_turn(request.until_turn);
  if (request.save && request.save->empty()) throw BadUsage("--save needs a file's name");

  Battle battle = Battle::open(request.battle);
  vary(battle, request.variation);
  if (request.save) {
    battle.protect_named_files(*request.save);
    if (!battle.record && same_file(battle.file, *request.save))
      throw BadInput({*request.save}, "this is the scenario itself; save the game to another file");
  }
  const bool needs_journal = request.save || output == Output::Text;
  Match match = battle.take_match(seed.value_or(default_seed),
                                  needs_journal ? Match::Journal::Kept : Match::Journal::None);
  if (seed) match.reseed(*seed);
  take_seats(match, players, battle);
  for (const Side side : both_sides)
    if (request.effort) match.seat(side).effort = effort;

  const double slowest = play_until(match, last_turn);
  if (request.save) save_game(match.record(), *request.save);
  Verdict result = verdict(match);
  result.slowest_turn_s = slowest;
  print(output == Output::Json ? json(result) : account(match));
}

}  // namespace setpiece::cli
