#include "report/after_action.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "formats/scene_words.hpp"
#include "report/after_action_figures.hpp"
#include "report/page.hpp"
#include "report/words.hpp"
#include "study/places.hpp"

namespace setpiece::report {
namespace {

constexpr std::size_t bytes_for_maps = 4'000'000;
/// Any more are listed without one.
constexpr std::size_t most_bookmarks_with_maps = 10;
constexpr std::size_t events_a_turn = 4;

Markup event_list(const std::vector<study::ChiefEvent>& events) {
  Markup items;
  for (const study::ChiefEvent& event : events) items += tag("li", event.text);
  return items.empty() ? items : tag("ul", items);
}

Markup note(const Markup& words) {
  return tag("p", {{"class", "note"}}, words);
}

class Author {
 public:
  Author(const MatchRecord& record, const AfterAction& request)
      : record_(&record),
        scenario_(record.scenario.get()),
        ending_(request.ending),
        viewer_(request.viewer),
        chances_(viewer_ ? nullptr : request.chances),
        notable_(study::notable_events(record, viewer_)),
        last_(scenes_at(record.journal.size())),
        step_(strength_noun(*scenario_, last_[viewer_.value_or(Side::First)])) {
    // A bookmark does not say whose it is, and a note may tell the other player's plans.
    const bool shared = std::ranges::all_of(record.seats.values,
                                            [](const Seat& seat) { return seat.player == human_player; });
    if (ending_ || !shared || !record.curtain) bookmarks_ = record.bookmarks;
    std::ranges::stable_sort(bookmarks_, {}, &Bookmark::entries);
  }

  [[nodiscard]] std::string html() const {
    Page page("After-action report", scenario_->title,
              fmt::format("{} against {}", player(Side::First), player(Side::Second)));
    page.open_with(tag("p", {{"class", "answer"}}, result()));
    if (viewer_) page.open_with(note(fmt::format("This report shows only what {} knew.", name(*viewer_))));
    page.section("opening", "The opening",
                 paragraphs(scenario_->summary) + map("opening-map", 1, "The opening."));
    page.section("chances", "The chances", chances());
    page.section("turning-points", "Turning points", turning_points());
    page.section("bookmarks", "Bookmarks", bookmarks());
    page.section(
        "end", ending_ ? "The end" : "The position now",
        map("end-map", record_->journal.size(), ending_ ? "The end." : "The battle goes on.") + points());
    page.section("losses", "Losses", losses());
    page.section("history", "Against history", history());
    page.section("luck", "The dice", dice());
    page.section("turns", "Turn by turn", turns());
    page.section("method", "Method and limits", method());
    return page.html();
  }

 private:
  [[nodiscard]] const std::string& name(Side side) const { return scenario_->sides[side].name; }
  [[nodiscard]] const Tally& tally(Side side) const {
    return last_[viewer_.value_or(side)].situation.tallies[side];
  }

  [[nodiscard]] std::string player(Side side) const {
    const std::string& seated = record_->seats[side].player;
    return fmt::format("{} ({})", name(side), seated == human_player ? "a person" : "computer, " + seated);
  }

  [[nodiscard]] PerSide<Scene> scenes_at(std::size_t entries) const {
    PerSide<Scene> scenes;
    for (std::size_t at = 0; at < std::min(std::max<std::size_t>(entries, 1), record_->journal.size()); ++at)
      for (const Side side : both_sides) record_->journal[at].changes[side].apply(scenes[side]);
    return scenes;
  }

  [[nodiscard]] std::string when(const Situation& situation) const {
    const Calendar& calendar = scenario_->calendar;
    if (!situation.when.empty()) return situation.when;
    return fmt::format("{}, {}", calendar.date_text(situation.turn), calendar.time_text(situation.turn));
  }

  [[nodiscard]] Markup map(const std::string& id, std::size_t entries, const std::string& caption,
                           Hex focus = nowhere) const {
    const PerSide<Scene> scenes = scenes_at(entries);
    Scene scene = viewer_ ? scenes[*viewer_] : all_seeing(scenes, scenes[Side::First].situation.active);
    // By day, and with every counter fresh, it is easier to read on paper.
    scene.situation.night = false;
    for (SceneCounter& counter : scene.counters) counter.spent = false;
    const std::size_t maps = 2 + std::min(bookmarks_.size(), most_bookmarks_with_maps) +
                             (chances_ != nullptr ? chances_->turning_points.size() : 0);
    const std::string words =
        fmt::format("Turn {} ({}). {}", scene.situation.turn, when(scene.situation), caption);
    return figure(scene_picture(id, words, *scenario_, scene, focus, bytes_for_maps / maps), words);
  }

  [[nodiscard]] std::string result() const {
    const int turn = last_[viewer_.value_or(Side::First)].situation.turn;
    const std::string score =
        fmt::format("{} {}, {} {}", name(Side::First), counted(tally(Side::First).total(), "point"),
                    name(Side::Second), grouped(tally(Side::Second).total()));
    if (!ending_) return fmt::format("Unfinished, in turn {}: {}.", turn, score);
    const Outcome& outcome = ending_->outcome;
    if (!outcome.winner) return fmt::format("A draw after {}: {}.", counted(turn, "turn"), score);
    return fmt::format("{} for {} after {}: {}.", outcome.level.empty() ? "Victory" : outcome.level,
                       name(*outcome.winner), counted(turn, "turn"), score);
  }

  [[nodiscard]] Markup chances() const {
    if (chances_ == nullptr) return {};
    if (chances_->curve.empty()) return paragraphs(chances_->trouble);
    const std::string rough = study::roughness(*chances_);
    return figure(
        chances_chart(*record_, *chances_),
        fmt::format("At each of {}, the share of {} that each side won when the computer played on for both. "
                    "The bands are 95% intervals. Busier turns are drawn wider.{}{}",
                    counted(std::ssize(chances_->curve), "moment"),
                    counted(chances_->curve.front().draws.of, "game"), rough.empty() ? "" : " ", rough));
  }

  [[nodiscard]] Markup turning_points() const {
    if (chances_ == nullptr || chances_->curve.empty()) return {};
    Markup all;
    if (!chances_->turning_points.empty()) all += note(study::measured_afresh);
    int number = 0;
    for (const study::TurningPoint& point : chances_->turning_points) {
      const std::string id = fmt::format("turning-point-{}", ++number);
      all += tag("h3", fmt::format("{}. {}", number, study::headline(point, *scenario_)));
      all += tag("p", study::explanation(point, *scenario_));
      all += event_list(point.events);
      all += map(id + "-map", point.after.entries, fmt::format("Just after turning point {}.", number),
                 point.hex);
      all +=
          figure(split_chart(id + "-split", *scenario_, point),
                 fmt::format("From {} on either side of it, with 95% intervals. A draw counts as half a win.",
                             counted(point.before.draws.of, "game")));
    }
    if (chances_->per_cent_done < 100) return all + note("The search for turning points had not finished.");
    return all.empty() ? tag("p", "No swing in this game stands clear of the noise.") : all;
  }

  [[nodiscard]] Markup bookmarks() const {
    Markup all;
    for (std::size_t at = 0; at < bookmarks_.size(); ++at) {
      const Bookmark& mark = bookmarks_[at];
      all += tag("h3", fmt::format("Bookmark {}", at + 1));
      if (at < most_bookmarks_with_maps)
        all += map(fmt::format("bookmark-{}", at + 1), mark.entries, mark.note);
      else
        all += tag(
            "p", fmt::format("Turn {}. {}", scenes_at(mark.entries)[Side::First].situation.turn, mark.note));
    }
    return all;
  }

  [[nodiscard]] Markup points() const {
    Markup both;
    for (const Side side : both_sides) {
      Markup rows;
      for (const Tally::Line& line : tally(side).points)
        rows += table_row({line.reason, grouped(line.points)});
      rows += table_row({tag("b", "In all"), tag("b", grouped(tally(side).total()))});
      both += table({name(side), "Points"}, rows);
    }
    return abreast(both);
  }

  [[nodiscard]] Markup losses() const {
    Markup rows;
    for (const Side side : both_sides) {
      const Tally& lost = tally(side);
      rows += table_row({name(side), counted(lost.steps_lost, step_),
                         lost.units_lost.empty() ? "None" : joined(lost.units_lost, "")});
    }
    return table({"Side", "Lost", "Units lost"}, rows);
  }

  [[nodiscard]] Markup falls() const {
    Markup rows;
    for (const study::Place& place : study::places_of(*scenario_)) {
      if (!place.real) continue;
      const std::optional<Moment> fell = place.fell(*scenario_, ending_->ledger);
      rows += table_row({place.name, name(place.real->to), fell ? moment_text(*fell) : "Not taken",
                         moment_text(place.real->when)});
    }
    return rows.empty() ? rows : table({"Place", "Falls to", "In this game", "In history"}, rows);
  }

  [[nodiscard]] Markup tolls() const {
    Markup rows;
    for (const Toll& toll : scenario_->history.tolls) {
      const long long men = static_cast<long long>(tally(toll.side).steps_lost) * toll.men_a_step;
      rows +=
          table_row({name(toll.side),
                     fmt::format("About {}, at {} a {}", grouped(men), grouped(toll.men_a_step), step_),
                     toll.low == toll.high ? grouped(toll.low)
                                           : fmt::format("{} to {}", grouped(toll.low), grouped(toll.high))});
    }
    return rows.empty() ? rows : table({"Men lost", "In this game", "In history"}, rows);
  }

  [[nodiscard]] Markup history() const {
    if (!ending_) return {};
    const History& real = scenario_->history;
    const Markup sources = source_list(real.sources);
    return paragraphs(real.result) + falls() + tolls() +
           (sources.empty() ? sources : tag("details", tag("summary", "Sources") + sources));
  }

  [[nodiscard]] PerSide<Luck> luck_seen() const {
    if (!viewer_) return luck(record_->journal);
    std::vector<Entry> seen(1);
    for (const Entry& entry : record_->journal)
      for (const Event& event : entry.events)
        if (event.audience.includes(viewer_)) seen.front().events.push_back(event);
    return luck(seen);
  }

  [[nodiscard]] Markup dice() const {
    const PerSide<Luck> both = luck_seen();
    Markup rows;
    for (const Side side : both_sides) {
      const Luck& its = both[side];
      if (its.rolls == 0) continue;
      rows += table_row(
          {name(side), grouped(its.rolls), fmt::format("{:.2f}", its.mean_die), change_text(its.worth),
           fmt::format("{} ± {:.1f}", change_text(its.expected_worth), its.deviation), luck_in_words(its)});
    }
    if (rows.empty()) return rows;
    return table({"Side", "Combats", "Mean die", "Worth", "Expected", "Verdict"}, rows) +
           note(fmt::format(
               "Worth is what a side's own combats gained it, in {}; the ± is one standard deviation. "
               "Every combat counts alike here, whether or not the battle hung on it.",
               plural(step_)));
  }

  [[nodiscard]] Markup turns() const {
    Markup rows;
    const Situation* open = nullptr;
    std::size_t from = 0;
    const auto close = [&](std::size_t to) {
      if (open == nullptr) return;
      const Markup events = event_list(study::chief_events(notable_, from, to, events_a_turn));
      if (!events.empty())
        rows +=
            table_row({tag("b", grouped(open->turn)) + leaf("br", {}) + tag("small", when(*open)), events});
      from = to;
    };
    for (std::size_t at = 0; at < record_->journal.size(); ++at) {
      const std::optional<Situation>& now =
          record_->journal[at].changes[viewer_.value_or(Side::First)].situation;
      if (!now || (open != nullptr && now->turn == open->turn)) continue;
      // The step that begins a turn first finishes the one before.
      close(at + 1);
      open = &*now;
    }
    close(record_->journal.size());
    return rows.empty() ? rows : table({"Turn", "Chief events"}, rows);
  }

  [[nodiscard]] Markup method() const {
    Markup text = tag(
        "p",
        "The maps and events come from the game's own record. A turn's chief events are its captures and its "
        "heaviest combats. A game is a model: it shows what these rules allow, not what would have "
        "happened.");
    if (chances_ == nullptr || chances_->curve.empty()) return text;
    text += tag(
        "p",
        fmt::format(
            "The chances come from {} in which the computer's regular level played both sides on from the "
            "true position, each side seeing only what it could see. Stronger or weaker players would have "
            "other "
            "chances, and a plan that the computer would not carry through gets no credit until it pays.",
            counted(chances_->games, "game")));
    text += tag("p",
                "The turning points are the steepest swings that stand clear of the noise, narrowed and then "
                "measured again on "
                "fresh dice. An action that the computer would also have taken is worth exactly nothing. The "
                "change across a "
                "side's other actions is its choice, and the change across the rolls is luck. Choice "
                "therefore means better or "
                "worse than the computer, and includes a fortunate guess at what was hidden. A slow drift "
                "has no turning point.");
    return text;
  }

  const MatchRecord* record_;
  const Scenario* scenario_;
  std::optional<Ending> ending_;
  std::optional<Side> viewer_;
  const study::Chances* chances_;
  std::vector<study::ChiefEvent> notable_;
  PerSide<Scene> last_;
  std::string step_;  ///< What strength is counted in.
  std::vector<Bookmark> bookmarks_;
};

}  // namespace

std::string_view luck_in_words(const Luck& luck) {
  const double gain = luck.worth - luck.expected_worth;
  if (std::abs(gain) <= luck.deviation) return "About average";
  if (std::abs(gain) <= 2 * luck.deviation) return gain > 0 ? "Lucky" : "Unlucky";
  return gain > 0 ? "Very lucky" : "Very unlucky";
}

std::optional<Ending> ending_of(const Match& match) {
  const Pending pending = match.pending();
  const auto* outcome = std::get_if<Outcome>(&pending);
  if (outcome == nullptr) return std::nullopt;
  return Ending{*outcome, match.ledger()};
}

std::string after_action_report(const MatchRecord& record, const AfterAction& request) {
  if (!request.ending && !request.viewer)
    throw std::invalid_argument("an unfinished game is reported from one side's view");
  return Author(record, request).html();
}

}  // namespace setpiece::report
