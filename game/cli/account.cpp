#include "cli/account.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "cli/console.hpp"
#include "formats/scene_words.hpp"

namespace setpiece::cli {
namespace {

Tally tally_of(const Match& match, Side side) {
  return match.view(side).present().situation.tallies[side];
}

std::string log_line(const Event& event) {
  if (std::holds_alternative<Event::Heading>(event.detail)) return '\n' + event.text;
  const auto* note = std::get_if<Event::Note>(&event.detail);
  return (note != nullptr && note->consequence ? "    " : "  ") + event.text;
}

std::string headline(const Match& match) {
  const Verdict now = verdict(match);
  const PerSide<Army>& sides = match.scenario()->sides;
  const std::string margin = counted(std::abs(now.score), "point");
  const std::string after = counted(now.turns, "turn");
  const Pending pending = match.pending();
  if (const auto* outcome = std::get_if<Outcome>(&pending)) {
    if (!outcome->winner) return fmt::format("A draw after {}.", after);
    // A side that has won outright may be behind on points.
    const bool ahead = (now.score > 0) == (outcome->winner == Side::First) && now.score != 0;
    return fmt::format("Victory for {} {} after {}{}.", sides[*outcome->winner].name,
                       ahead ? "by " + margin : "outright", after,
                       outcome->level.empty() ? "" : ": " + outcome->level);
  }
  if (now.score == 0) return fmt::format("Unfinished after {}: the sides are level.", after);
  return fmt::format("Unfinished after {}: {} in the lead by {}.", after,
                     sides[now.score > 0 ? Side::First : Side::Second].name, margin);
}

}  // namespace

Verdict verdict(const Match& match) {
  const Pending pending = match.pending();
  const auto* outcome = std::get_if<Outcome>(&pending);
  if (outcome == nullptr) {
    return {.score = tally_of(match, Side::First).total() - tally_of(match, Side::Second).total(),
            .turns = match.turn() - 1,
            .digest = match.digest()};
  }
  Verdict result{.score = outcome->score, .turns = match.turn(), .digest = match.digest(), .finished = true};
  if (outcome->winner) result.winner = match.scenario()->sides[*outcome->winner].id;
  return result;
}

std::string log_text(const Match& match) {
  std::string lines;
  for (const Entry& entry : match.journal())
    for (const Event& event : entry.events)
      if (event.audience.includes(std::nullopt) && !event.text.empty()) lines += log_line(event) + '\n';
  return lines;
}

std::string result_text(const Match& match) {
  std::string lines = headline(match) + '\n';
  const std::string_view step = strength_noun(*match.scenario(), match.view(Side::First).present());
  for (const Side side : both_sides) {
    const Tally tally = tally_of(match, side);
    lines += fmt::format("  {}: {}; lost {} and {}\n", match.scenario()->sides[side].name,
                         counted(tally.total(), "point"), counted(tally.steps_lost, step),
                         counted(std::ssize(tally.units_lost), "unit"));
    for (const Tally::Line& line : tally.points)
      lines += fmt::format("  {:>+6}  {}\n", line.points, line.reason);
  }
  return lines + "Digest: " + match.digest();
}

}  // namespace setpiece::cli
