#include "study/logbook.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "xml/text.hpp"

namespace setpiece::study {
namespace {

/// A killed program loses nothing that it wrote. A power cut may lose so much, which is then played again.
constexpr std::chrono::seconds sync_interval{2};

BadInput failure(const std::filesystem::path& file, std::string_view doing) {
  return {{file.string()},
          fmt::format("cannot {}: {}", doing, text::lower(std::generic_category().message(errno)))};
}

/// Whether its numbers are such as a game can give, and so are safe to add up.
bool is_plausible(const Played& game, const Scenario& scenario) {
  constexpr int most_score = 1'000'000'000;
  constexpr int most_count = max_units * max_steps;
  const auto count = [](int number) { return number >= 0 && number <= most_count; };
  const auto counts = [&](const PerSide<int>& numbers) { return std::ranges::all_of(numbers.values, count); };
  const auto in_time = [&](std::optional<Moment> when) {
    const Moment start = scenario.calendar.start;
    return !when || (*when >= start - max_turn_length && *when <= start + (max_turns + 1) * max_turn_length);
  };
  const Detail& detail = game.detail;
  return game.score >= -most_score && game.score <= most_score && game.turns >= 1 &&
         game.turns <= max_turns && counts(game.steps_lost) && in_time(game.ended) &&
         std::ranges::all_of(game.fell, in_time) &&
         std::ranges::all_of(detail.course, counts, &Standing::steps_lost) &&
         std::ranges::all_of(detail.course, counts, &Standing::held) &&
         std::ranges::all_of(detail.fighting, count, &Fighting::combats) &&
         std::ranges::all_of(
             detail.fates, [](int steps) { return steps >= 0 && steps <= 10 * max_steps; }, &Fate::steps);
}

}  // namespace

Logbook::Logbook(std::filesystem::path file, const Programme& programme, Access access, Faults& warnings)
    : file_(std::move(file)),
      programme_(&programme),
      falls_(places_of(*programme.design.scenario).size()),
      stream_(std::fopen(file_.c_str(), access == Access::Add ? "ae" : "re"), &std::fclose),
      places_(programme.shard.count(programme.design.games) * programme.variants.size(), -1) {
  if (!stream_) throw failure(file_, access == Access::Add ? "write" : "read");
  // Some network file systems have no locks.
  if (::flock(::fileno(stream_.get()), (access == Access::Add ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK)
    throw BadInput({file_.string()},
                   "another program is at work on this study; wait for it, or use another folder");
  in_.open(file_, std::ios::binary);
  if (!in_) throw failure(file_, "read");
  scan(warnings);
}

std::optional<int> Logbook::number_of(const Line& line) const {
  const int game = line.played.game;
  const Shard& shard = programme_->shard;
  if (game > programme_->design.games || !shard.has(game)) return std::nullopt;
  return (game - 1) / shard.of * static_cast<int>(programme_->variants.size()) +
         static_cast<int>(line.variant);
}

bool Logbook::fits(const Played& game) const {
  const Scenario& scenario = *programme_->design.scenario;
  const Detail& detail = game.detail;
  const auto in_play = [&](Hex hex) { return scenario.in_play(hex); };
  const auto all_in_play = [&](const PerSide<std::vector<Hex>>& hexes) {
    return std::ranges::all_of(hexes[Side::First], in_play) &&
           std::ranges::all_of(hexes[Side::Second], in_play);
  };
  return game.game >= 1 && game.seed == programme_->design.seed_of(game.game) && game.fell.size() == falls_ &&
         !detail.course.empty() && std::ssize(detail.course) <= max_turns + 1 &&
         detail.fates.size() == scenario.units.size() && is_plausible(game, scenario) &&
         std::ranges::all_of(detail.fighting, in_play, &Fighting::hex) &&
         std::ranges::all_of(detail.occupied, all_in_play);
}

void Logbook::scan(Faults& warnings) {
  int count = 0;
  int beyond = 0;
  for (std::string written; std::getline(in_, written);) {
    ++count;
    cut_short_ = in_.eof();
    const std::streamoff place = std::exchange(end_, end_ + std::ssize(written) + (cut_short_ ? 0 : 1));
    const std::optional<Line> line = parse_line(written);
    if (!line || line->variant >= programme_->variants.size() || !fits(line->played)) {
      if (!cut_short_ && !written.ends_with('!'))
        warnings.warn({file_.string(), count},
                      "this line is damaged or from another study, so its game counts as not played");
      continue;
    }
    whole_tail_ = cut_short_;
    if (const std::optional<int> number = number_of(*line); !number) {
      ++beyond;
    } else if (!has(*number)) {
      places_[*number] = place;
      ++done_;
    }
  }
  if (in_.bad()) throw failure(file_, "read");
  if (beyond > 0)
    warnings.warn(
        {file_.string()},
        fmt::format("it holds more games than were asked for; {} are kept, but left out of the results",
                    beyond));
}

void Logbook::add(const Line& line) {
  const std::string own = line_text(line) + '\n';

  // A line that was cut short is closed with a mark, so that it is not taken for damage later.
  const std::string_view before = !cut_short_ ? "" : (whole_tail_ ? "\n" : "!\n");
  const std::string bytes = std::string(before) + own;
  const int descriptor = ::fileno(stream_.get());
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t written = ::write(descriptor, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) {
      const int cause = errno;
      cut_short_ = ::ftruncate(descriptor, end_) != 0 || cut_short_;
      errno = cause;
      throw failure(file_, "write");
    }
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
  cut_short_ = false;
  places_.at(number_of(line).value()) = end_ + std::ssize(before);
  end_ += std::ssize(bytes);
  if (const auto now = std::chrono::steady_clock::now(); now - synced_ > sync_interval) {
    ::fdatasync(descriptor);
    synced_ = now;
  }
  ++done_;
}

Line Logbook::read(int number) {
  std::string written;
  in_.clear();
  std::getline(in_.seekg(places_.at(number)), written);
  std::optional<Line> line = parse_line(written);
  if (!line || number_of(*line) != number)
    throw BadInput({file_.string()}, "this file was changed while the study ran; run it again");
  return std::move(*line);
}

}  // namespace setpiece::study
