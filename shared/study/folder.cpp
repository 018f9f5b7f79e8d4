#include "study/folder.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "formats/save_file.hpp"
#include "study/csv.hpp"
#include "study/manifest.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::study {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view games_file = "games.csv";

bool holds_a_study(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(manifest_file(folder), unreadable);
}

void check_resumable(const fs::path& folder, const Manifest& wanted, const Catalogue& catalogue) {
  const Manifest found = Manifest::load(folder, catalogue);
  std::string difference = found.difference(wanted);
  if (difference.empty() && found.programme.shard != wanted.programme.shard) difference = "another shard";
  if (!difference.empty())
    throw BadInput({folder.string()},
                   fmt::format("this folder holds a study with {}; choose another folder, or add "
                               "--restart to drop its games",
                               difference));
}

void check_finished(const fs::path& folder, const Programme& programme) {
  Faults faults;
  const Logbook logbook(logbook_file(folder), programme, Logbook::Access::Read, faults);
  if (logbook.done() == logbook.size()) return;
  faults.error({folder.string()},
               fmt::format("shard {}/{} has only {} of its {} games; run its command again to finish it",
                           programme.shard.number, programme.shard.of, logbook.done(), logbook.size()));
  faults.throw_if_errors();
}

void check_none_missing(const std::map<int, fs::path>& found, int shards, const fs::path& blamed) {
  constexpr std::size_t most_named = 10;
  std::vector<int> missing;
  for (int number = 1; number <= shards; ++number)
    if (!found.contains(number)) missing.push_back(number);
  if (missing.empty()) return;
  throw BadInput({blamed.string()},
                 fmt::format("its study has {} shards, but {} missing: {}{}", shards,
                             missing.size() == 1 ? "this is" : "these are",
                             fmt::join(std::span(missing).first(std::min(missing.size(), most_named)), ", "),
                             missing.size() > most_named ? " and more" : ""));
}

}  // namespace

Folder::Folder(fs::path path, Programme programme, Opening opening, const Catalogue& catalogue,
               Faults& warnings)
    : path_(std::move(path)), programme_(std::move(programme)), series_(programme_.series()) {
  if (series_.front().over_at_start())
    throw BadInput({programme_.source},
                   "this battle is over, so there is nothing to study; save it at an earlier turn");
  refuse_record_links(path_);
  for (const std::string_view name : {games_file, typical_file, highest_file, lowest_file})
    refuse_link(path_ / name);
  const Manifest manifest = Manifest::of(programme_);
  const bool resumes = opening == Opening::Resume && holds_a_study(path_);
  if (resumes) check_resumable(path_, manifest, catalogue);
  make_folder(path_);
  make_folder(logbook_file(path_).parent_path());
  if (!resumes) {
    // Only once no other program has it.
    Faults of_no_account;
    const Logbook old(logbook_file(path_), programme_, Logbook::Access::Add, of_no_account);
    std::error_code ignored;
    fs::remove(manifest_file(path_), ignored);
    write_atomically(logbook_file(path_), "");
  }
  logbook_.emplace(logbook_file(path_), programme_, Logbook::Access::Add, warnings);
  manifest.save(path_);
}

void Folder::play(int jobs, const std::function<void(int)>& watcher) {
  const auto variants = static_cast<int>(series_.size());
  std::mutex mutex;
  in_parallel(size(), jobs, [&](int number) {
    if (logbook_->has(number)) return;
    const std::size_t variant = number % variants;
    const Line line{variant, series_[variant].play(programme_.shard.game(number / variants)).value()};
    const std::scoped_lock lock(mutex);
    logbook_->add(line);
    if (watcher) watcher(done());
  });
}

void Folder::take(const fs::path& shard, const Programme& its_programme) {
  Faults checked_before;
  Logbook theirs(logbook_file(shard), its_programme, Logbook::Access::Read, checked_before);
  for (int number = 0; number < theirs.size(); ++number) {
    const Line line = theirs.read(number);
    if (!logbook_->has(logbook_->number_of(line).value())) logbook_->add(line);
  }
}

Findings Folder::conclude(int jobs) {
  constexpr std::size_t piece_size = 65536;
  const GamesTable table(programme_);
  Collator collator(programme_, series_);
  std::vector<Played> games(series_.size());
  std::string piece;
  int number = 0;
  bool headed = false;
  write_in_pieces(path_ / games_file, [&]() -> std::string_view {
    piece = std::exchange(headed, true) ? "" : table.heading();
    while (number < size() && piece.size() < piece_size) {
      for (std::size_t variant = 0; variant < games.size(); ++variant) {
        games[variant] = logbook_->read(number++).played;
        piece += table.row(games[variant], variant);
      }
      collator.add(games);
    }
    return piece;
  });
  Findings findings = collator.findings();
  write_examples(findings.variants.front().summary, jobs);
  return findings;
}

void Folder::write_examples(const Summary& summary, int jobs) const {
  const std::array examples{std::pair(summary.typical, typical_file),
                            std::pair(summary.highest, highest_file), std::pair(summary.lowest, lowest_file)};
  in_parallel(static_cast<int>(examples.size()), jobs, [&](int at) {
    const auto& [example, name] = examples.at(at);
    const Match match = series_.front().with_journal(example.game);
    if (std::get<Outcome>(match.pending()).score != example.score)
      throw BadInput({logbook_file(path_).string()},
                     fmt::format("game {} ends otherwise when it is played again, so another "
                                 "version of the program began this study; add --restart to play it anew",
                                 example.game));
    save_game(match.record(), path_ / name);
  });
}

Shards check_shards(std::span<const fs::path> folders, const Catalogue& catalogue) {
  Shards shards;
  std::optional<Manifest> first;
  std::map<int, fs::path> found;
  for (const fs::path& folder : folders) {
    if (!holds_a_study(folder))
      throw BadInput(
          {folder.string()},
          "this is no study's folder, for it has no record/study.xml; name each shard's own, as in shards/*");
    Manifest manifest = Manifest::load(folder, catalogue);
    if (!first) first = manifest;
    Programme& programme = manifest.programme;
    std::string difference = first->difference(manifest);
    if (difference.empty() && programme.design.games != first->programme.design.games)
      difference = "another number of games";
    if (difference.empty() && programme.shard.of != first->programme.shard.of)
      difference = "another number of shards";
    if (!difference.empty())
      throw BadInput({folder.string()}, fmt::format("this is from another study than {}: it has {}",
                                                    folders.front().string(), difference));
    if (manifest.revision != programme.rules->revision)
      throw BadInput(
          {folder.string()},
          "it was played under another revision of the rules; merge it with the program that played it");
    if (const auto [before, fresh] = found.emplace(programme.shard.number, folder); !fresh)
      throw BadInput({folder.string()},
                     fmt::format("shard {}/{} is given twice: {} is the same", programme.shard.number,
                                 programme.shard.of, before->second.string()));
    check_finished(folder, programme);
    // One copy of the battle serves them all.
    programme.design = first->programme.design;
    shards.each.push_back(std::move(programme));
  }
  shards.whole = shards.each.at(0);
  check_none_missing(found, shards.whole.shard.of, folders.front());
  shards.whole.shard = {};
  return shards;
}

}  // namespace setpiece::study
