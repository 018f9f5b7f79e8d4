// Who won, how often, and by how much.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/chart.hpp"
#include "report/page.hpp"
#include "report/study_sections.hpp"
#include "report/words.hpp"
#include "study/scoring.hpp"

namespace setpiece::report {
namespace {

std::string interval_text(study::Share share) {
  return fmt::format("{} to {}", per_cent(share.low()), per_cent(share.high()));
}

std::string who_won(const Subject& subject) {
  const study::Summary& summary = subject.summary;
  const Side ahead =
      summary.wins[Side::Second].count > summary.wins[Side::First].count ? Side::Second : Side::First;
  const study::Share most = summary.wins[ahead];
  const int others = summary.wins[enemy(ahead)].count;
  if (summary.games == 1)
    return most.count == 0 ? "The one game was drawn."
                           : fmt::format("{} won the one game.", subject.name(ahead));
  if (most.count == 0) return fmt::format("All {} games were drawn.", grouped(summary.games));
  if (most.count == summary.games)
    return fmt::format("{} won all {} games.", subject.name(ahead), grouped(summary.games));
  const int draws = summary.draws.count;
  return fmt::format("{} won {} of {} games ({}) and {} {}{}.", subject.name(ahead), grouped(most.count),
                     grouped(summary.games), per_cent(most.value()), subject.name(enemy(ahead)),
                     others == 0 ? "none" : grouped(others),
                     draws == 0 ? "" : fmt::format(", with {} drawn", grouped(draws)));
}

std::string against_history(const Subject& subject) {
  const study::Summary& summary = subject.summary;
  const std::optional<Side> victor = subject.scenario.history.victor;
  if (summary.games == 1) return "One game says little about the odds.";
  if (!victor || summary.draws.count == summary.games) return {};
  const study::Share decided{summary.wins[*victor].count, summary.games - summary.draws.count};
  const char* verdict =
      "may or may not be the likelier to win on points: these games are too few, or too even";
  if (decided.low() > 0.5) verdict = "is the likelier to win on points here too";
  if (decided.high() < 0.5) verdict = "is here the less likely to win on points";
  if (decided.count == 0) verdict = "never won on points here";
  return fmt::format("The real victor ({}) {}.", subject.name(*victor), verdict);
}

/// Of the last place that history dates, which is the nearest thing to who kept the field.
std::string on_the_ground(const Subject& subject) {
  const study::PlaceSummary* last = nullptr;
  for (const study::PlaceSummary& each : subject.summary.places)
    if (each.place.real && (last == nullptr || each.place.real->when >= last->place.real->when)) last = &each;
  if (last == nullptr || subject.summary.games == 1) return {};
  return fmt::format("{}{} fell in {} of the games.", last->place.name,
                     subject.scenario.history.falls.size() > 1 ? ", the last place to fall in history,"
                                                               : ", which really fell,",
                     per_cent(last->fell.value()));
}

Markup wins_chart(const Subject& subject) {
  std::vector<Interval> rows;
  const auto add = [&rows](const std::string& label, study::Share share, const Style& style) {
    rows.push_back({label, fmt::format("{} ({})", per_cent(share.value()), interval_text(share)),
                    Interval::Look::Bar, style, share.value(), std::pair{share.low(), share.high()}});
  };
  for (const Side side : both_sides)
    add(subject.name(side), subject.summary.wins[side], style_of(subject.scenario, side));
  add("Drawn", subject.summary.draws, neutral_style());
  return at_both_widths("outcomes", [&](const std::string& id, double width) {
    const std::string title = "Share of the games won";
    Drawing drawing(id, title, width);
    return drawing.svg(draw_intervals(drawing, title, share_axis(), rows));
  });
}

Markup score_chart(const Subject& subject, const std::string& id, double width) {
  const study::Summary& summary = subject.summary;
  const double step = nice_step(std::max(summary.highest.score, 0) - std::min(summary.lowest.score, 0),
                                width < wide ? 24 : 48);
  // Bins run outwards from zero and again from a draw's margin, so that none mixes two results.
  const double drawn = study::drawn_margin(subject.scenario);
  std::map<std::pair<double, double>, int> bins;
  int tallest = 0;
  for (const auto& [score, count] : summary.scores.counts()) {
    const double lead = std::abs(score);
    const double origin = lead > drawn ? drawn : 0;
    const double near = origin + (std::ceil((lead - origin) / step) - 1) * step + 0.5;
    const double far = lead > drawn ? near + step : std::min(near + step, drawn + 0.5);
    const double half = drawn > 0 ? 0.5 : std::max(0.5, step / 6);
    std::pair span = score > 0 ? std::pair(near, far) : std::pair(-far, -near);
    if (score == 0) span = {-half, half};
    tallest = std::max(tallest, bins[span] += count);
  }
  Chart chart(
      id, "Games, by final score", {width, 250},
      number_axis(std::min(0.0, bins.begin()->first.first - step / 2),
                  std::max(0.0, bins.rbegin()->first.second + step / 2), width < wide ? 6 : 12,
                  fmt::format("Points: {} less {}", subject.name(Side::First), subject.name(Side::Second))),
      number_axis(0, tallest, 5));
  bool any_drawn = false;
  for (const auto& [span, count] : bins) {
    const double middle = (span.first + span.second) / 2;
    const bool level = std::abs(middle) <= drawn;
    any_drawn = any_drawn || level;
    chart.bar({{span.first, 0}, {span.second, static_cast<double>(count)}},
              level ? neutral_style() : style_of(subject.scenario, middle > 0 ? Side::First : Side::Second));
  }
  for (const Side side : both_sides)
    chart.key(Mark::Block, style_of(subject.scenario, side), subject.name(side) + " ahead");
  if (any_drawn) chart.key(Mark::Block, neutral_style(), "Drawn on points");
  return chart.svg();
}

}  // namespace

Markup answer(const Subject& subject) {
  Markup all =
      tag("p", {{"class", "answer"}},
          fmt::format("{} {} {}", who_won(subject), on_the_ground(subject), greatest_change(subject)));
  all += tag("p", fmt::format("{} {}", study::how_games_are_won(subject.scenario), against_history(subject)));
  if (!subject.scenario.history.result.empty())
    all += tag("p", tag("em", "In history: ") + subject.scenario.history.result);
  return all;
}

Markup outcomes(const Subject& subject) {
  const study::Summary& summary = subject.summary;
  const std::string lengths =
      summary.turns.low == summary.turns.high
          ? fmt::format("The median game ended on turn {}.", summary.turns.median)
          : fmt::format("The median game ended on turn {}, and the middle 90% on turns {} to {}.",
                        summary.turns.median, summary.turns.low, summary.turns.high);
  const std::string scores =
      summary.games == 1
          ? fmt::format("It was {}, after turn {}.", grouped(summary.score.median), summary.turns.median)
          : fmt::format("Its median was {}, and the middle 90% of the games lay between {} and {}. {}",
                        grouped(summary.score.median), grouped(summary.score.low),
                        grouped(summary.score.high), lengths);
  return tag("p", fmt::format("The score is one side’s points less the other’s: {} less {}. {}",
                              subject.name(Side::First), subject.name(Side::Second), scores)) +
         figure(wins_chart(subject),
                "Each whisker, given in brackets too, is Wilson’s 95% interval: where the share would "
                "probably lie "
                "after very many more games.") +
         figure(at_both_widths("scores", [&](const std::string& id,
                                             double width) { return score_chart(subject, id, width); }),
                "How the scores fell.");
}

}  // namespace setpiece::report
