#include "client/replay/history_view.hpp"

#include <fmt/format.h>

#include "client/play/chronicle.hpp"
#include "scenario/episodes.hpp"
#include "ui/episode_marks.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

const char* no_episode(const History& history) {
  return history.episodes.empty() ? "This battle has no historical situations drawn for it."
                                  : "The historical record begins later than this.";
}

void draw_episode_words(const Scenario& scenario, const Episode& episode) {
  text(episode.title, Font::Bold, palette::even);
  text(date_and_time(episode.when), Font::Small, palette::muted);
  gap(4);
  text(episode.text, Font::Small);
  gap(4);
  for (const Side side : both_sides)
    if (const auto men = episode.men_lost[side])
      figure_row(scenario.sides[side].name + ", lost by then", fmt::format("{} men", *men), palette::text,
                 Font::Small);
  if (episode.basis.empty()) return;
  gap(4);
  caption("Basis");
  text(episode.basis, Font::Small, palette::muted);
}

}  // namespace

void draw_history_words(const Scenario& scenario, Moment date) {
  const History& history = scenario.history;
  if (const Episode* episode = episode_at(history, date))
    draw_episode_words(scenario, *episode);
  else
    text(no_episode(history), Font::Small, palette::muted);
  if (!history.falls.empty()) {
    gap(6);
    caption("Really fallen by " + date_and_time(date));
    const std::vector<const Fall*> fallen = fallen_by(history, date);
    if (fallen.empty()) text("None of the places that the record dates.", Font::Small);
    for (const Fall* fall : fallen) {
      figure_row(fall->place, date_and_time(fall->when), palette::muted, Font::Small);
      tip(fmt::format("To {}. {}", scenario.sides[fall->to].name, fall->note));
    }
  }
  if (history.sources.empty()) return;
  gap(6);
  caption("Sources");
  for (const Citation& source : history.sources) {
    text(source.title, Font::Small);
    if (!source.url.empty()) text(source.url, Font::Tiny, palette::muted);
    gap(3);
  }
}

void draw_history_marks(const Desk& desk, Moment date, Box board, Point plate) {
  const Scenario& scenario = desk.tabletop.scenario();
  const Episode* episode = episode_at(scenario.history, date);
  if (episode != nullptr) draw_episode(desk.map, scenario, *episode, board);
  probe::fact("episode", episode != nullptr ? episode->title : "");
  const std::string words =
      episode != nullptr ? fmt::format("In history, {}: {}", date_and_time(episode->when), episode->title)
                         : no_episode(scenario.history);
  const double width = std::min(measure(words, Font::Small).x + px(22), board.max.x - plate.x - px(196));
  const Box box = box_at(plate, {width, px(30)});
  draw::fill(box, palette::bar, px(6), 0.92);
  draw::label({box.min + Point{px(10), 0}, box.max - Point{px(8), 0}}, words, Font::Small, palette::even);
}

}  // namespace setpiece::client
