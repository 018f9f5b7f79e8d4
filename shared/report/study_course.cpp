// The battle through time, with history drawn over it.
#include <fmt/core.h>

#include <algorithm>

#include "report/chart.hpp"
#include "report/page.hpp"
#include "report/study_sections.hpp"
#include "report/words.hpp"

namespace setpiece::report {
namespace {

using study::Juncture;

struct Period {
  Moment from;
  Moment to;
  [[nodiscard]] bool has(Moment when) const { return when >= from && when <= to; }
};

/// That of the games, and on to the last that history dates within the scenario's calendar.
Period period_of(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  Period period{subject.summary.panorama.course.front().when, subject.summary.panorama.course.back().when};
  const Moment end = scenario.calendar.start_of(scenario.calendar.turns + 1);
  for (const Fall& fall : scenario.history.falls) period.to = std::max(period.to, std::min(fall.when, end));
  for (const Episode& episode : scenario.history.episodes)
    period.to = std::max(period.to, std::min(episode.when, end));
  return period;
}

struct Bands {
  std::vector<Point> lows;
  std::vector<Point> medians;
  std::vector<Point> highs;
  double top = 0;
};

Bands bands_of(const Subject& subject, PerSide<study::Spread<int>> Juncture::*figures, Side side,
               double times) {
  Bands bands;
  const auto add = [&](Moment when, study::Spread<int> spread) {
    bands.lows.push_back({minutes_of(when), spread.low * times});
    bands.medians.push_back({minutes_of(when), spread.median * times});
    bands.highs.push_back({minutes_of(when), spread.high * times});
    bands.top = std::max(bands.top, spread.high * times);
  };
  const std::vector<Juncture>& junctures = subject.summary.panorama.course;
  for (const Juncture& each : junctures) add(each.when, (each.*figures)[side]);
  add(period_of(subject).to, (junctures.back().*figures)[side]);
  return bands;
}

Chart banded(const Subject& subject, Side side, std::string_view id, std::string_view what,
             const Bands& bands, double top) {
  const Period period = period_of(subject);
  const Style style = style_of(subject.scenario, side);
  Chart chart(fmt::format("{}-{}", id, static_cast<int>(side) + 1),
              fmt::format("{}: {}", subject.name(side), what), {narrow, 260},
              time_axis(period.from, period.to, 6), number_axis(0, top, 6));
  chart.band(bands.lows, bands.highs, style);
  chart.line(bands.medians, style);
  chart.key(Mark::Line, style, "Median");
  chart.key(Mark::Band, style, "Middle 90%");
  return chart;
}

Markup loss_chart(const Subject& subject, Side side) {
  const std::optional<Toll>& toll = subject.summary.losses[side].real;
  const Period period = period_of(subject);
  const Bands bands = bands_of(subject, &Juncture::steps_lost, side, toll ? toll->men_a_step : 1);
  const bool in_men = toll || subject.step == "man";
  double top = std::max<double>(bands.top, toll ? toll->high : 0);
  std::vector<Point> known;
  for (const Episode& episode : subject.scenario.history.episodes) {
    if (!in_men || !episode.men_lost[side] || !period.has(episode.when)) continue;
    known.push_back({minutes_of(episode.when), static_cast<double>(*episode.men_lost[side])});
    top = std::max(top, known.back().y);
  }
  Chart chart = banded(subject, side, "losses", plural(in_men ? "man" : subject.step) + " lost", bands, top);
  if (toll) {
    const double end = minutes_of(period.to);
    chart.whisker(end, toll->low, toll->high, {});
    known.push_back({end, static_cast<double>(toll->low)});
    known.push_back({end, static_cast<double>(toll->high)});
  }
  for (const Point point : known) chart.mark(point, Mark::Diamond, {});
  if (!known.empty()) chart.key(Mark::Diamond, {}, "History");
  return chart.svg();
}

Markup held_chart(const Subject& subject, Side side) {
  const Scenario& scenario = subject.scenario;
  Chart chart = banded(subject, side, "held", "objectives held", bands_of(subject, &Juncture::held, side, 1),
                       static_cast<double>(scenario.objectives.size()));
  if (scenario.history.falls.empty()) return chart.svg();
  const Period period = period_of(subject);
  std::vector<Moment> changes{period.from, period.to};
  for (const Fall& fall : scenario.history.falls)
    if (period.has(fall.when)) changes.push_back(fall.when);
  std::ranges::sort(changes);
  std::vector<Point> stairs;
  for (const Moment when : changes) {
    if (!stairs.empty()) stairs.push_back({minutes_of(when), stairs.back().y});
    stairs.push_back({minutes_of(when), static_cast<double>(study::really_held(scenario, when)[side])});
  }
  chart.line(stairs, {}, 1.2);
  for (std::size_t at = 1; at < stairs.size(); ++at)
    if (stairs[at].y != stairs[at - 1].y) chart.mark(stairs[at], Mark::Diamond, {});
  chart.key(Mark::Diamond, {}, "History");
  return chart.svg();
}

template <class Number>
std::string spread_text(study::Spread<Number> spread, std::string_view noun) {
  const std::string median = counted(spread.median, noun);
  return spread.low == spread.high
             ? median
             : fmt::format("{} ({} to {})", median, grouped(spread.low), grouped(spread.high));
}

Markup loss_table(const Subject& subject) {
  const bool any = subject.summary.losses[Side::First].real || subject.summary.losses[Side::Second].real;
  Markup rows;
  for (const Side side : both_sides) {
    const study::LossSummary& losses = subject.summary.losses[side];
    std::vector<Markup> cells{subject.name(side), spread_text(losses.steps, subject.step)};
    if (const std::optional<Toll>& toll = losses.real) {
      cells.back() = spread_text(losses.men(), "man");
      if (toll->men_a_step > 1)
        cells.back() +=
            leaf("br", {}) +
            tag("small", fmt::format("A {} is {} men.", subject.step == "man" ? "figure" : subject.step,
                                     grouped(toll->men_a_step)));
      cells.push_back(Markup(toll->low == toll->high
                                 ? grouped(toll->low)
                                 : fmt::format("{} to {}", grouped(toll->low), grouped(toll->high))) +
                      (losses.fits() ? ", which meets the middle 90%" : ", outside the middle 90%") +
                      leaf("br", {}) + tag("small", toll->note));
    } else if (any) {
      cells.emplace_back("Not recorded");
    }
    rows += table_row(cells);
  }
  std::vector<Markup> headings{"Side", "Lost: median (middle 90%)"};
  if (any) headings.emplace_back("In history");
  return table(headings, rows);
}

std::string never_text(study::Share fell) {
  if (fell.count == fell.of) return "always fell";
  return fell.count == 0 ? "never fell" : "held out in " + per_cent(1 - fell.value());
}

Markup falls_chart(const Subject& subject, std::span<const study::PlaceSummary* const> places,
                   const std::string& id, double width) {
  Period period = period_of(subject);
  const auto include = [&period](Moment when) {
    period = {std::min(period.from, when), std::max(period.to, when)};
  };
  for (const study::PlaceSummary* each : places) {
    if (each->place.real) include(each->place.real->when);
    if (each->when.low) include(*each->when.low);
  }
  const Style style{"#b04630"};
  std::vector<Interval> rows;
  rows.reserve(places.size());
  for (const study::PlaceSummary* each : places) {
    Interval row{each->place.name, never_text(each->fell), Interval::Look::Band, style};
    if (each->when.median) row.value = minutes_of(*each->when.median);
    if (each->when.low)
      row.range = {minutes_of(*each->when.low), minutes_of(each->when.high.value_or(period.to))};
    if (each->place.real) row.real = minutes_of(each->place.real->when);
    rows.push_back(std::move(row));
  }
  const std::string title = "When each place fell";
  Drawing drawing(id, title, width);
  drawing.key(Mark::Dot, style, "Median");
  drawing.key(Mark::Band, style, "Middle 90%");
  if (places.front()->place.real) drawing.key(Mark::Diamond, {}, "History");
  return drawing.svg(
      draw_intervals(drawing, title, time_axis(period.from, period.to, width < wide ? 6 : 9), rows));
}

Markup falls_table(std::span<const study::PlaceSummary* const> places) {
  const auto when = [](std::optional<Moment> moment) { return moment ? moment_text(*moment) : "never"; };
  Markup rows;
  for (const study::PlaceSummary* each : places) {
    std::vector<Markup> cells{each->place.name, when(each->when.low), when(each->when.median),
                              when(each->when.high)};
    if (const std::optional<Fall>& real = each->place.real)
      cells.push_back(Markup(moment_text(real->when)) + " " + tag("small", real->note));
    rows += table_row(cells);
  }
  std::vector<Markup> headings{"Place", "Early (5%)", "Median", "Late (95%)"};
  if (places.front()->place.real) headings.emplace_back("In history");
  return tag("details", tag("summary", "The dates in full") + table(headings, rows));
}

/// History dates all of the places, or none.
Markup falls_figure(const Subject& subject, std::span<const study::PlaceSummary* const> places,
                    const std::string& name, std::string_view caption) {
  if (places.empty()) return {};
  const auto draw = [&](const std::string& id, double width) {
    return falls_chart(subject, places, id, width);
  };
  return figure(at_both_widths(name, draw), caption) + falls_table(places);
}

}  // namespace

Markup course(const Subject& subject) {
  if (subject.summary.panorama.course.empty()) return {};
  const History& history = subject.scenario.history;
  Markup all =
      loss_table(subject) +
      figure(abreast(loss_chart(subject, Side::First) + loss_chart(subject, Side::Second)),
             Markup("Losses so far, each side on its own scale. A game that is over counts as it ended.") +
                 (history.tolls.empty()
                      ? ""
                      : " The diamonds at the right edge span the sources’ figures for the whole battle."));
  if (!subject.scenario.objectives.empty())
    all += figure(abreast(held_chart(subject, Side::First) + held_chart(subject, Side::Second)),
                  Markup(fmt::format("Objectives held as each turn ended, out of {}.",
                                     subject.scenario.objectives.size())) +
                      (history.falls.empty() ? ""
                                             : " The thin black line is history. An objective whose fall the "
                                               "record does not date is taken to keep its first holder."));
  return all;
}

Markup falls(const Subject& subject) {
  if (subject.summary.panorama.course.empty()) return {};
  std::vector<const study::PlaceSummary*> dated;
  std::vector<const study::PlaceSummary*> others;
  std::vector<std::string> kept;
  for (const study::PlaceSummary& each : subject.summary.places) {
    if (each.place.real)
      dated.push_back(&each);
    else if (each.fell.count > 0)
      others.push_back(&each);
    else
      kept.push_back(each.place.name);
  }
  constexpr std::string_view caption =
      "A place falls when it leaves its first holder for good. A game dates that by the start of its turn or "
      "impulse, and so a little early. Never counts as later than any date, so a band runs to "
      "the right edge if the place held out in more than 5% of the games, and has no dot if it did in most.";
  Markup all;
  if (dated.empty()) {
    all = falls_figure(subject, others, "falls", caption);
  } else {
    const auto fitting = std::ranges::count_if(dated, &study::PlaceSummary::fits);
    all = tag("p", fmt::format("Real dates that lie within the middle 90% of the games: {} of {}.", fitting,
                               dated.size())) +
          falls_figure(subject, dated, "falls", caption) +
          falls_figure(subject, others, "other-falls",
                       "The same for the objectives that have no date of their own.");
  }
  if (!kept.empty())
    all += tag("p", fmt::format("In no game did these end in new hands: {}.", joined(kept, "")));
  return all;
}

}  // namespace setpiece::report
