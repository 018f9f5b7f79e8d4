// The commands study and merge.
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "cli/console.hpp"
#include "cli/players.hpp"
#include "cli/reports.hpp"
#include "cli/variation.hpp"
#include "report/study_page.hpp"
#include "rules/catalogue.hpp"
#include "study/folder.hpp"
#include "study/manifest.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

namespace fs = std::filesystem;

constexpr int usual_games = 100;
constexpr int most_jobs = 1024;

study::Shard parse_shard(const std::optional<std::string>& typed) {
  if (!typed) return {};
  const std::vector<std::string_view> parts = text::split(*typed, '/');
  const study::Shard shard{text::number<int>(parts.front()).value_or(0),
                           text::number<int>(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.number < 1 || shard.number > shard.of || shard.of > study::most_shards)
    throw BadUsage(fmt::format("--shard is {}; expected I/N, as in 2/8, with I from 1 to N and N at most {}",
                               text::quote(*typed), study::most_shards));
  return shard;
}

study::Folder::Opening opening_of(const std::string& out, bool restart) {
  if (out.empty()) throw BadUsage("--out needs a folder's name");
  return restart ? study::Folder::Opening::Restart : study::Folder::Opening::Resume;
}

void protect(const Battle& battle, const fs::path& out) {
  for (const std::string_view name : {study::typical_file, study::highest_file, study::lowest_file}) {
    battle.protect_named_files(out / name);
    if (same_file(battle.file, out / name))
      throw BadInput({battle.file.string()}, "the study would write over this file; choose another folder");
  }
}

/// A folder that no study has used may hold the user's own files.
void protect_others(const fs::path& out) {
  std::error_code missing;
  if (fs::exists(study::logbook_file(out), missing) || fs::exists(study::manifest_file(out), missing)) return;
  using namespace std::string_view_literals;
  for (const std::string_view name : {"games.csv"sv, "summary.json"sv, "report.html"sv, study::typical_file,
                                      study::highest_file, study::lowest_file})
    if (fs::is_regular_file(out / name, missing))
      throw BadInput(
          {(out / name).string()},
          "this is no part of a study, and would be written over; move it, or choose another folder");
}

void tell_how_to_go_on(int signal) {
  constexpr std::string_view words =
      "\nStopped. The finished games are kept, and the same command goes on from them.\n";
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, words.data(), words.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void conclude(study::Folder& folder, const fs::path& out, int jobs, Output output) {
  for (const char* name : {"summary.json", "report.html"}) refuse_link(out / name);
  const study::Findings findings = folder.conclude(jobs);
  write_atomically(out / "summary.json", summary_json(findings) + '\n');
  write_atomically(out / "report.html", report::study_page(findings));
  print(output == Output::Json
            ? json(findings, out)
            : fmt::format("{}\nWrote {}, with games.csv, summary.json and three of the games beside it.",
                          comparison(findings), (out / "report.html").string()));
}

}  // namespace

void run_study(const StudyRequest& request, Output output) {
  study::Programme programme{.shard = parse_shard(request.shard)};
  study::Design& design = programme.design;
  design.first_seed = parse_seed(request.seed).value_or(default_seed);
  design.games = parse_count("--games", request.games, usual_games, study::most_games);
  if (programme.shard.of > design.games)
    throw BadUsage(fmt::format("{} cannot be shared among {} shards", counted(design.games, "game"),
                               programme.shard.of));
  design.players = parse_players(request.players).value_or(design.players);
  design.effort = parse_count("--effort", request.effort, design.effort, most_effort);
  const int jobs = parse_count("--jobs", request.jobs, study::usual_jobs(), most_jobs);
  const study::Folder::Opening opening = opening_of(request.out, request.restart);

  Battle battle = Battle::open(request.scenario);
  protect(battle, request.out);
  protect_others(request.out);
  programme.rules = &battle.rules();
  programme.source = fs::path(request.scenario).filename().string();
  design.scenario = battle.scenario;
  if (battle.record) design.position = std::make_shared<const MatchRecord>(std::move(*battle.record));
  lay_out(programme, sweeps_of(request.variation, *design.scenario), request.each_what_if);

  Faults warnings;
  study::Folder folder(request.out, std::move(programme), opening, catalogue(), warnings);
  for (const Fault& warning : warnings.all()) complain(warning.text());
  if (folder.done() > 0 && output == Output::Text)
    print(
        fmt::format("The folder already has {} of the {}.\n", folder.done(), counted(folder.size(), "game")));
  if (std::signal(SIGINT, tell_how_to_go_on) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  {
    Progress progress;
    const auto show = [&](int done) { progress.show("game", done, folder.size()); };
    show(folder.done());
    folder.play(jobs, show);
  }
  conclude(folder, request.out, jobs, output);
}

void merge(const MergeRequest& request, Output output) {
  const study::Folder::Opening opening = opening_of(request.out, request.restart);
  const std::vector<fs::path> folders(request.shards.begin(), request.shards.end());
  for (const fs::path& shard : folders)
    if (same_file(shard, request.out))
      throw BadInput({request.out}, "this is one of the shards; merge into another folder");
  protect_others(request.out);
  const study::Shards shards = study::check_shards(folders, catalogue());
  Faults mended_by_the_shards;
  study::Folder folder(request.out, shards.whole, opening, catalogue(), mended_by_the_shards);
  for (std::size_t at = 0; at < folders.size(); ++at) folder.take(folders[at], shards.each[at]);
  conclude(folder, request.out, study::usual_jobs(), output);
}

}  // namespace setpiece::cli
