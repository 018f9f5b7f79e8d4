#include "client/replay/timeline_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr double track_height = 60;

/// The timeline across a box.
struct Axis {
  const Timeline& line;
  Box box;

  [[nodiscard]] double x(std::size_t moment) const {
    return std::round(box.min.x + box.width() * line.place_of(moment));
  }
  [[nodiscard]] std::size_t moment(double pixel) const {
    return line.moment_at((pixel - box.min.x) / box.width());
  }
};

void upright(double x, double top, double bottom, Colour colour, double opacity = 1) {
  draw::fill({{x, top}, {x + px(1), bottom}}, colour, 0, opacity);
}

/// "14 March" where turns last days, and otherwise "17:00".
std::string turn_date(const Calendar& calendar, int turn) {
  if (calendar.turn_length < std::chrono::days{1}) return calendar.time_text(turn);
  const std::string date = calendar.date_text(turn);
  return date.substr(0, date.find(' ') + 4);
}

void draw_turns(const Reading& reading, const Axis& axis, double rail) {
  double free = axis.box.min.x;
  for (const Timeline::Turn& turn : axis.line.turns()) {
    const double x = axis.x(turn.begins);
    const std::string number = std::to_string(turn.number);
    const std::string date = turn_date(reading.scenario().calendar, turn.number);
    const double indent = measure(number, Font::SmallBold).x + px(7);
    const double end = x + indent + measure(date, Font::Tiny).x;
    const bool labelled = x >= free && end <= axis.box.max.x + px(12);
    upright(x, rail, rail + px(labelled ? 26 : 9), labelled ? palette::faint : palette::line);
    if (!labelled) continue;
    draw::label({{x + px(4), rail + px(11)}, {end, rail + px(29)}}, number, Font::SmallBold, palette::text);
    draw::label({{x + indent, rail + px(12)}, {end + px(4), rail + px(29)}}, date, Font::Tiny,
                palette::muted);
    free = end + px(6);
  }
}

/// Each side's share is filled from its own edge, and what lies between is the draws.
void draw_curve(const Reading& reading, const Axis& axis, const std::vector<study::Prospect>& curve) {
  const Box box = axis.box;
  const auto edge = [&](const study::Prospect& at, Side side) {
    const double depth = box.height() * at.wins[side].value();
    return Point{axis.x(at.entries), side == Side::First ? box.max.y - depth : box.min.y + depth};
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags = list.Flags;
  list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // It would show the seams.
  for (const Side side : both_sides) {
    const double base = side == Side::First ? box.max.y : box.min.y;
    for (std::size_t at = 1; at < curve.size(); ++at) {
      const Point from = edge(curve[at - 1], side);
      const Point to = edge(curve[at], side);
      list.AddQuadFilled(vec(from), vec(to), vec({to.x, base}), vec({from.x, base}),
                         ink(reading.desk.army(side).colour, 0.8));
    }
  }
  const auto bound = [&](const study::Prospect& at, bool upper) {
    const study::Share& wins = at.wins[Side::First];
    const double share = upper ? wins.high() : wins.low();
    return vec({axis.x(at.entries), box.max.y - box.height() * (at.over ? wins.value() : share)});
  };
  for (std::size_t at = 1; at < curve.size(); ++at)
    list.AddQuadFilled(bound(curve[at - 1], true), bound(curve[at], true), bound(curve[at], false),
                       bound(curve[at - 1], false), ink(palette::text, 0.18));
  list.Flags = flags;
  for (std::size_t at = 1; at < curve.size(); ++at)
    list.AddLine(vec(edge(curve[at - 1], Side::First)), vec(edge(curve[at], Side::First)), ink(palette::text),
                 static_cast<float>(px(3) / 2));
}

void draw_graph(const Reading& reading, const Axis& axis) {
  const study::Chances& chances = reading.weighing->chances();
  const Box box = axis.box;
  draw::fill(box, palette::panel);
  probe::fact("chances", std::to_string(chances.per_cent_done));
  if (chances.curve.size() < 2) {
    draw::label(
        box, chances.trouble.empty() ? "Working out each side's chances…" : "There are no chances to show.",
        Font::Small, palette::muted, draw::Align::Centre);
    return;
  }
  draw_curve(reading, axis, chances.curve);
  const double middle = std::round(box.centre().y);
  draw::fill({{box.min.x, middle}, {box.max.x, middle + 1}}, palette::text, 0, 0.25);
  for (const Timeline::Turn& turn : axis.line.turns())
    upright(axis.x(turn.begins), box.min.y, box.max.y, palette::bar, 0.35);
  for (const Side side : both_sides) {
    const std::string& words = reading.desk.army(side).name;
    const Point size = measure(words, Font::Tiny) + Point{px(10), px(2)};
    const Box plate = box_at(
        {box.min.x + px(3), side == Side::First ? box.max.y - size.y - px(3) : box.min.y + px(3)}, size);
    draw::fill(plate, palette::bar, px(3), 0.7);
    draw::label(plate, words, Font::Tiny, palette::text, draw::Align::Centre);
  }
  int number = 0;
  for (const study::TurningPoint& turning : chances.turning_points) {
    const Box span{{axis.x(turning.before.entries), box.min.y},
                   {axis.x(turning.after.entries) + 1, box.max.y}};
    draw::fill(span, palette::even, 0, 0.2);
    const Box disc = box_at({std::round(span.centre().x) - px(8), middle - px(8)}, {px(16), px(16)});
    draw::fill(disc, palette::even, px(8));
    draw::label(disc, std::to_string(++number), Font::SmallBold, palette::bar, draw::Align::Centre);
  }
}

/// Flags above the rail. One that is clicked goes to its own moment exactly.
void draw_bookmarks(Reading& reading, const Axis& axis, double top) {
  int number = 0;
  for (const Bookmark& bookmark : reading.match().bookmarks()) {
    const double x = axis.x(bookmark.entries);
    move_to({x - px(7), top});
    const Touch flag = touch(fmt::format("flag:{}", ++number), {px(14), px(16)});
    tip(bookmark.note.empty() ? "A bookmark" : bookmark.note);
    const Colour colour = flag.hovered ? palette::text : palette::link;
    draw::fill({{x - px(5), top + px(2)}, {x + px(5), top + px(9)}}, colour);
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        vec({x - px(5), top + px(9)}), vec({x + px(5), top + px(9)}), vec({x, top + px(15)}), ink(colour));
    if (flag.clicked) reading.jump(bookmark.entries);
  }
}

void describe(const Reading& reading, std::size_t moment) {
  const Timeline::Turn& turn = reading.replay.timeline().turn_at(moment);
  const Tooltip tooltip;
  text(fmt::format("Turn {}, {}", turn.number, turn_date(reading.scenario().calendar, turn.number)),
       Font::SmallBold, palette::text, px(240));
  if (!reading.weighing) return;
  const std::vector<study::Prospect>& curve = reading.weighing->chances().curve;
  const auto later = std::ranges::upper_bound(curve, moment, {}, &study::Prospect::entries);
  if (later == curve.begin()) return;
  for (const Side side : both_sides)
    text(fmt::format("{} {:.0f}%", reading.desk.army(side).name, 100 * (later - 1)->wins[side].value()),
         Font::Small, palette::muted, px(240));
}

void scrub(Reading& reading, const Axis& axis, const char* id, Box area, focus::Role role) {
  move_to(area.min);
  const Touch touched = touch(id, area.max - area.min, role);
  // The keys have moved the moment already, and the graph reads out where it is.
  if (focus::on(id) && role == focus::Role::Surface)
    focus::point_at({axis.x(reading.replay.moment()), area.centre().y});
  const std::size_t moment = axis.moment(ImGui::GetMousePos().x);
  if ((ImGui::IsItemActive() || touched.clicked) && ImGui::IsMousePosValid()) {
    if (moment != reading.replay.moment() || reading.replay.playing()) reading.jump(moment);
  } else if (touched.hovered) {
    upright(axis.x(moment), area.min.y, area.max.y, palette::text, 0.4);
    describe(reading, moment);
  }
}

}  // namespace

double timeline_height(const Reading& reading) {
  const bool roomy = reading.desk.shell.window.size().y >= px(800);
  return px(track_height) + (reading.weighing ? px(roomy ? 84 : 56) : 0);
}

void draw_timeline(Reading& reading, Box box) {
  const double top = box.max.y - px(track_height);
  const Axis axis{reading.replay.timeline(), {box.min, {box.max.x, top}}};
  const double rail = top + px(24);
  if (reading.weighing) {
    draw_graph(reading, axis);
    scrub(reading, axis, "graph", axis.box, focus::Role::Surface);
  }
  scrub(reading, axis, "timeline", {{box.min.x - px(8), top + px(16)}, box.max + Point{px(8), 0}},
        focus::Role::Home);
  draw_turns(reading, axis, rail);
  const double now = axis.x(reading.replay.moment());
  draw::fill({{box.min.x, rail - px(3)}, {box.max.x, rail + px(3)}}, palette::line, px(3));
  draw::fill({{box.min.x, rail - px(3)}, {now, rail + px(3)}}, palette::accent, px(3));
  for (const std::size_t combat : axis.line.combats())
    upright(axis.x(combat), rail - px(10), rail - px(5), palette::muted, 0.55);
  if (reading.weighing) draw::fill({{now - px(1), box.min.y}, {now + px(1), rail}}, palette::text);
  draw_bookmarks(reading, axis, top);
  const Box knob = box_at({now - px(7), rail - px(7)}, {px(14), px(14)});
  draw::fill(knob, palette::text, px(7));
  if (focus::on("timeline")) draw::outline(inset(knob, -px(4)), palette::text, px(11), px(2));
  probe::spot("timeline-start", {box.min.x, rail});
  probe::spot("timeline-end", {box.max.x, rail});
}

}  // namespace setpiece::client
