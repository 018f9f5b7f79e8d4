#include <fmt/core.h>

#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "cli/console.hpp"
#include "cli/players.hpp"
#include "cli/reports.hpp"
#include "cli/variation.hpp"
#include "study/csv.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

constexpr int usual_games = 100;
constexpr int most_games = 1'000'000;
constexpr int most_jobs = 1024;

std::vector<study::Played> play_all(const RuleSet& rules, const study::Design& design, int jobs) {
  const Progress progress;
  const auto show = [&](int done) { progress.show("game", done, design.games); };
  show(0);
  return study::play_games(rules, design, jobs, show);
}

}  // namespace

void run_study(const StudyRequest& request, Output output) {
  study::Design design{.first_seed = parse_seed(request.seed).value_or(default_seed),
                       .games = parse_count("--games", request.games, usual_games, most_games)};
  design.players = parse_players(request.players).value_or(design.players);
  design.effort = parse_count("--effort", request.effort, design.effort, most_effort);
  const int jobs = parse_count("--jobs", request.jobs, study::usual_jobs(), most_jobs);
  if (request.out.empty()) throw BadUsage("--out needs a folder's name");

  Battle battle = Battle::open(request.scenario);
  if (battle.record) throw BadInput({battle.file.string()}, "this is a save; a study starts from a scenario");
  vary(battle, request.variation);
  design.scenario = battle.scenario;
  make_folder(request.out);

  const std::vector<study::Played> games = play_all(battle.rules(), design, jobs);
  const std::filesystem::path file = std::filesystem::path(request.out) / "games.csv";
  write_atomically(file, study::games_csv(*design.scenario, games));
  const study::Summary summary = study::summarise(*design.scenario, games);
  print(output == Output::Json ? json(design, summary, file)
                               : comparison(design, summary) + "\nWrote " + file.string());
}

}  // namespace setpiece::cli
