#include "client/replay/replay_panel.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "client/play/report_export.hpp"
#include "client/replay/history_view.hpp"
#include "client/replay/plans_view.hpp"
#include "client/shortcuts.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Tab = Reading::Tab;

void draw_views(Reading& reading) {
  static constexpr std::array<std::optional<Side>, 3> views{std::nullopt, Side::First, Side::Second};
  std::vector<Segment> all{
      {"view:all", "All", fmt::format("Nothing is hidden. {} changes the view.", keys::view.name())}};
  for (const Side side : both_sides) {
    const Army& army = reading.desk.army(side);
    all.push_back({"view:" + army.id, army.name, "Only what this side saw, and was told"});
  }
  const auto now =
      static_cast<std::size_t>(std::ranges::find(views, reading.replay.viewer()) - views.begin());
  std::optional<std::size_t> chosen = segments(all, now);
  if (reading.desk.shell.pressed(keys::view)) chosen = (now + 1) % views.size();
  if (chosen) reading.replay.set_viewer(views.at(*chosen));
}

void draw_head(Reading& reading) {
  const Replay& replay = reading.replay;
  const Situation& now = replay.scene().situation;
  const Spacing spacing({8, 2});
  text(capitalised(turn_text(now, reading.scenario().calendar.turns)), Font::Heading);
  const std::string state = replay.at_end() && !replay.live()
                                ? "The battle is over"
                                : reading.desk.army(now.active).name + " to play";
  draw::label(
      reserve({room().x, px(18)}),
      fmt::format("{} · {}",
                  now.when.empty() ? date_and_time(date_of(reading.scenario().calendar, now)) : now.when,
                  state),
      Font::Small, palette::muted);
  gap(4);
  if (!replay.live())
    draw_views(reading);
  else if (replay.viewer())
    text("Only what your side has seen, until the battle is over.", Font::Small, palette::muted);
}

void draw_tabs(Reading& reading, Box box) {
  struct Name {
    const char* id;
    const char* label;
  };
  static constexpr std::array<Name, 5> names{{{"tab:log", "Log"},
                                              {"tab:notes", "Notes"},
                                              {"tab:history", "History"},
                                              {"tab:plans", "Plans"},
                                              {"tab:chances", "Chances"}}};
  const std::size_t count = reading.replay.live() ? static_cast<std::size_t>(Tab::Plans) : names.size();
  const double width = std::floor(box.width() / static_cast<double>(count));
  draw::fill({{box.min.x, box.max.y - px(1)}, box.max}, palette::line);
  Strip strip{box};
  for (std::size_t at = 0; at < count; ++at) {
    move_to(strip.left(width).min);
    const Touch area = touch(names.at(at).id, {width, box.height()});
    if (area.clicked) reading.tab = static_cast<Tab>(at);
    if (area.clicked && reading.tab == Tab::History)
      reading.desk.instruments.history = !reading.scenario().history.episodes.empty();
    if (area.clicked && reading.tab == Tab::Plans) reading.desk.instruments.history = false;
    const bool open = reading.tab == static_cast<Tab>(at);
    draw::label(area.box, names.at(at).label, Font::SmallBold,
                open || area.hovered ? palette::text : palette::muted, draw::Align::Centre);
    if (open) draw::fill({{area.box.min.x, box.max.y - px(2)}, area.box.max}, palette::accent);
  }
}

// As many of the latest lines as fit.
void draw_log(const Replay& replay, Box box) {
  double bottom = box.max.y;
  for (const Event* event :
       replay.log(static_cast<std::size_t>(std::max(0.0, box.height()) / line_height(Font::Small)))) {
    const bool heading = std::holds_alternative<Event::Heading>(event->detail);
    const Font which = heading ? Font::SmallBold : Font::Small;
    bottom -= measure(event->text, which, box.width()).y + px(1);
    if (bottom < box.min.y) return;
    draw::text({box.min.x, bottom}, event->text, which, heading ? palette::even : palette::text, box.width());
  }
}

void draw_turning_points(Reading& reading) {
  const study::Chances& chances = reading.weighing->chances();
  if (!chances.trouble.empty()) {
    text(chances.trouble, Font::Small, palette::muted);
    return;
  }
  if (!reading.weighing->done()) {
    text("Playing on from many moments, to find the turning points…", Font::Small, palette::muted);
    draw::bar(reserve({room().x, px(6)}), chances.per_cent_done / 100.0, palette::accent);
  } else if (chances.turning_points.empty()) {
    text("This game had no clear turning point.", Font::Small);
  }
  if (!chances.curve.empty()) {
    const std::string rough = study::roughness(chances);
    text(fmt::format("The graph rests on {} games a moment. {}", chances.curve.front().draws.of, rough),
         Font::Tiny, rough.empty() ? palette::muted : palette::even);
  }
  if (!chances.turning_points.empty()) text(study::measured_afresh, Font::Tiny, palette::muted);
  gap(6);
  int number = 0;
  for (const study::TurningPoint& turning : chances.turning_points) {
    ++number;
    if (link(fmt::format("turning:{}", number),
             fmt::format("{}. {}", number, study::headline(turning, reading.scenario())), Font::SmallBold))
      reading.jump(turning.before.entries, turning.hex);
    text(study::explanation(turning, reading.scenario()), Font::Small);
    for (const study::ChiefEvent& event : turning.events) text(event.text, Font::Tiny, palette::muted);
    gap(8);
  }
  gap(4);
  text(
      "A chance is the share of games won when the regular computer plays both sides on from that moment. "
      "The pale band on the graph is its 95% interval.",
      Font::Tiny, palette::faint);
}

/// The news lies where the tip would.
const char* export_tip(bool allowed, bool news) {
  if (!allowed) return "It can be written once the battle is over";
  return news ? "" : "An illustrated after-action report from this view, as one HTML file";
}

std::string report_title(const Scenario& scenario, std::optional<Side> viewer) {
  return viewer ? fmt::format("{}, as seen by {}", scenario.title, scenario.sides[*viewer].name)
                : scenario.title;
}

}  // namespace

void ReplayPanel::draw(Box box) {
  const Pane pane("replay-panel", box, palette::panel);
  Box inner = inset(box, px(16));
  draw_actions({{inner.min.x, inner.max.y - px(70)}, inner.max});
  inner.max.y -= px(80);
  if (!reading_->news.empty()) {
    probe::fact("news", reading_->news);
    inner.max.y -= measure(reading_->news, Font::Small, inner.width()).y;
    draw::text({inner.min.x, inner.max.y}, reading_->news, Font::Small, palette::good, inner.width());
    inner.max.y -= px(8);
  }
  const double head = inner.min.y + px(reading_->replay.live() ? 76 : 92);
  {
    const Region region("head", {inner.min, {inner.max.x, head}});
    draw_head(*reading_);
  }
  draw_tabs(*reading_, {{inner.min.x, head}, {inner.max.x, head + px(30)}});
  inner.min.y = head + px(38);
  const bool whole = reading_->tab == Tab::Log;
  const double log = whole ? inner.min.y : inner.max.y - std::round(inner.height() * 0.25);
  draw::fill({{box.min.x, log - px(4)}, {box.max.x, inner.max.y}}, mix(palette::panel, palette::bar, 0.6));
  draw_log(reading_->replay, {{inner.min.x, log}, inner.max - Point{0, px(4)}});
  if (!whole) draw_tab({inner.min, {inner.max.x, log - px(10)}});
}

void ReplayPanel::draw_tab(Box box) {
  const Region region(fmt::format("tab-{}", static_cast<int>(reading_->tab)).c_str(), box);
  const Spacing spacing({8, 2});
  switch (reading_->tab) {
    case Tab::Notes: bookmarks_.draw_list(); break;
    case Tab::History: draw_history_words(reading_->scenario(), reading_->date()); break;
    case Tab::Plans: draw_plan_words(*reading_); break;
    case Tab::Chances: draw_turning_points(*reading_); break;
    case Tab::Log: break;
  }
}

void ReplayPanel::draw_actions(Box box) {
  Shell& shell = reading_->desk.shell;
  const auto command = [&shell](Box place, const char* id, const char* label, const keys::Command& key,
                                const char* help) {
    move_to(place.min);
    const std::string hint = key.name();
    return button(id, label, {.size = place.max - place.min, .small = true, .hint = hint, .tip = help}) ||
           shell.pressed(key);
  };
  Strip row{box_at(box.min, {box.width(), px(32)})};
  const double half = std::floor((box.width() - px(6)) / 2);
  if (command(row.left(half), "bookmark", "Bookmark", keys::bookmark, "Mark this moment, with a note"))
    bookmarks_.add();
  draw_export(row.right(half));
  if (command({{box.min.x, box.max.y - px(32)}, box.max}, "take-command", "Take command from here",
              keys::take_command, "Play on from this moment, in a new game. This one is kept."))
    branch_.open();
}

void ReplayPanel::draw_export(Box box) {
  Shell& shell = reading_->desk.shell;
  const Replay& replay = reading_->replay;
  if (export_ && export_->ready()) {
    try {
      reading_->news = "The report is in " + std::exchange(export_, nullptr)->take().string();
    } catch (const std::exception& error) {
      shell.message = Message{"The report could not be written", error.what()};
    }
  }
  const bool weighed = reading_->weighing && reading_->weighing->done();
  const bool wanted = std::exchange(export_wanted_, false);
  const char* label = wanted ? "After the chances…" : "Export a report";
  const bool allowed = !replay.live() || (replay.viewer() && !reading_->desk.tabletop.hides_orders());
  move_to(box.min);
  const bool busy = export_ || wanted;
  const ButtonStyle style{.size = box.max - box.min,
                          .enabled = allowed && !busy,
                          .small = true,
                          .tip = export_tip(allowed, busy || !reading_->news.empty())};
  if (button("export", export_ ? "Writing…" : label, style) || wanted) {
    // Only the all-seeing report shows the chances, and it waits for them.
    export_wanted_ = !replay.viewer() && !weighed;
    if (!export_wanted_)
      export_ = export_report(reading_->match(), replay.viewer(),
                              weighed ? &reading_->weighing->chances() : nullptr,
                              shell.shelf.new_report(report_title(reading_->scenario(), replay.viewer())));
  }
  if (export_) shell.window.redraw_in(0.1);
}

void ReplayPanel::draw_page() {
  if (reading_->desk.shell.page == Page::Bookmark)
    bookmarks_.draw_page();
  else
    branch_.draw();
}

}  // namespace setpiece::client
