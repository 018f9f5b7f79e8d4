#include <fmt/format.h>

#include <algorithm>

#include "engine/match.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

/// Each returns what is wrong with the step, or nothing.
std::optional<Refusal> replay(Match& /*match*/, const Entry::Opening& /*opening*/) {
  return std::nullopt;
}

std::optional<Refusal> replay(Match& match, const Entry::Acted& acted) {
  const std::vector<std::string>& verbs = match.rules().verbs;
  const auto verb = static_cast<Verb>(std::ranges::find(verbs, text::lower(acted.verb)) - verbs.begin());
  if (auto refusal = match.act(acted.side, {verb, acted.unit, acted.hex, acted.facing, acted.item}))
    return refusal;
  match.note_intent(acted.side, acted.intent);
  return std::nullopt;
}

std::optional<Refusal> replay(Match& match, const Entry::Rolled& rolled) {
  if (rolled.typed || !std::holds_alternative<Chance>(match.pending())) return match.roll(rolled.roll);
  const Roll drawn = match.roll();
  if (drawn == rolled.roll) return std::nullopt;
  return Refusal{fmt::format("The seed gives {}, not {}.", fmt::join(drawn.faces, " "),
                             fmt::join(rolled.roll.faces, " "))};
}

}  // namespace

std::optional<Refusal> retrace(Match& match, const Entry& entry) {
  return std::visit([&match](const auto& input) { return replay(match, input); }, entry.input);
}

Match verify(const RuleSet& rules, const MatchRecord& record) {
  if (record.revision != rules.revision)
    throw BadInput(
        record.source.origin,
        fmt::format("this game was not played wholly under revision {} of the {} rules, so it cannot be "
                    "verified; it can still be resumed",
                    rules.revision, rules.id));
  const Match resumed(rules, record);
  Match match(rules, record.scenario, record.dice.seed);
  for (const Entry& entry : record.journal)
    if (const auto refusal = retrace(match, entry))
      throw BadInput(entry.source.origin, "this step does not verify: " + refusal->why);
  if (match.digest() != resumed.digest())
    throw BadInput(record.state.origin,
                   "the saved position is not the one that the recorded actions and rolls lead to");
  for (const Side side : both_sides) match.seat(side) = record.seats[side];
  return match;
}

}  // namespace setpiece
