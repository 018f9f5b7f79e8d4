#include "client/battle/advice_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/battle/plan_marks.hpp"
#include "client/shortcuts.hpp"
#include "paint/shapes.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// No order, side or lit hex has it.
constexpr Colour advice_colour = rgb(0x4fe3e8);
constexpr std::size_t most_tasks = 5;

void show_whole_plan(Desk& desk) {
  const Grid& grid = desk.tabletop.scenario().board.grid();
  std::vector<Point> ends;
  for (const Arrow& arrow : desk.adviser.arrows(desk.tabletop))
    if (arrow.from != arrow.to) ends.insert(ends.end(), {grid.centre(arrow.from), grid.centre(arrow.to)});
  const Box seen = desk.map.visible();
  if (std::ranges::all_of(ends, [seen](Point end) { return seen.contains(end); })) return;
  desk.camera.stop();
  desk.map.frame(paint::grown(paint::box_of(ends), 3));
}

bool small_button(Strip& row, std::string_view id, std::string_view label, std::string_view help = {},
                  std::string_view hint = {}) {
  ButtonStyle style{.small = true, .hint = hint, .tip = help};
  style.size = {button_width(label, style), row.free.height()};
  move_to(row.right(style.size.x).min);
  row.right(px(6));
  return button(id, label, style);
}

/// The card's first line, which is all of it when it is folded.
void draw_head(Desk& desk, bool folded) {
  Adviser& adviser = desk.adviser;
  Strip row{reserve({room().x, px(26)})};
  const Point below = cursor();
  const std::optional<double> seconds = adviser.thinking();
  const std::string hint = keys::advice.name();
  std::string title = seconds ? fmt::format("Thinking… {:.0f} s", *seconds) : "Advice";
  if (small_button(row, "dismiss-advice", seconds ? "Cancel" : "Dismiss", {},
                   seconds ? std::string_view() : hint)) {
    desk.deed = [&adviser] {
      adviser.dismiss();
      return std::nullopt;
    };
  }
  if (seconds && small_button(row, "hurry-advice", "Answer now", "With the best plan found so far", hint))
    adviser.hurry();
  if (adviser.advice()) {
    if (small_button(row, "fold-advice", folded ? "More" : "Less")) desk.advice_folded = !folded;
    if (folded) title = adviser.advice()->idea;
  }
  draw::label(row.free, title, Font::SmallBold, advice_colour);
  move_to(below);
}

void draw_follow_button(Desk& desk) {
  if (!desk.adviser.can_follow(desk.tabletop)) return;
  gap(3);
  const ButtonStyle style{
      .size = {room().x, px(28)},
      .small = true,
      .tip =
          "It replaces your standing orders, and the computer plays the units that it leaves out. "
          "Nothing moves yet, and you can change or cancel any order."};
  if (!button("follow-advice", "Follow this plan", style)) return;
  desk.deed = [&desk] {
    desk.adviser.follow(desk.tabletop);
    desk.news = "Your units have the plan as standing orders.";
    return std::nullopt;
  };
}

void draw_details(Desk& desk, const ai::Advice& advice) {
  text(advice.idea, Font::Bold);
  // One line to say that there is one more would save nothing.
  const std::size_t listed = advice.tasks.size() > most_tasks + 1 ? most_tasks : advice.tasks.size();
  for (std::size_t at = 0; at < listed; ++at) text(advice.tasks[at], Font::Small);
  if (listed < advice.tasks.size()) {
    text(fmt::format("And {} smaller tasks", advice.tasks.size() - listed), Font::Small, palette::muted);
    tip(fmt::format("{}", fmt::join(std::span(advice.tasks).subspan(listed), "\n")));
  }
  draw_follow_button(desk);
  gap(3);
  for (const std::string& reason : advice.reasons) text(reason, Font::Small, palette::muted);
  if (advice.reasons.empty())
    text("There was no time to try it in imagined games, so this is the usual plan.", Font::Small,
         palette::muted);
}

}  // namespace

void draw_pondering(Desk& desk) {
  const auto pondering = desk.tabletop.pondering();
  if (!pondering) return;
  Strip row{reserve({room().x, px(26)})};
  const Point below = cursor();
  if (small_button(row, "move-now", "Move now",
                   "It stops thinking, and plays the best plan that it has found", keys::move_now.name()))
    desk.tabletop.move_now();
  draw::label(row.free, fmt::format("The computer is thinking… {:.0f} s", pondering->seconds),
              Font::SmallBold, palette::even);
  move_to(below);
  divider();
}

void await_advice(Desk& desk) {
  constexpr double glance = 0.1;
  const bool come = desk.adviser.update(desk.tabletop);
  if (come && !desk.adviser.overtaken(desk.tabletop) && !desk.hand.full()) show_whole_plan(desk);
  if (desk.adviser.thinking()) desk.shell.window.redraw_in(glance);
}

void press_advice(Desk& desk) {
  desk.deed = [&desk]() -> std::optional<Refusal> {
    desk.advice_folded.reset();
    if (!desk.adviser.active()) return desk.adviser.ask(desk.tabletop);
    if (desk.adviser.thinking())
      desk.adviser.hurry();
    else
      desk.adviser.dismiss();
    return std::nullopt;
  };
}

void draw_advice(Desk& desk) {
  const Adviser& adviser = desk.adviser;
  if (!adviser.active()) return;
  const Spacing spacing({8, 2});
  // It makes way for the game as soon as the player goes on with that.
  const bool folded = desk.advice_folded.value_or(adviser.overtaken(desk.tabletop));
  draw_head(desk, folded);
  if (adviser.thinking()) {
    probe::fact("advice", "thinking");
    text("The computer is trying plans in imagined games, knowing only what you know.", Font::Small,
         palette::muted);
  } else if (const auto& advice = adviser.advice()) {
    probe::fact("advice", advice->idea);
    if (!folded) draw_details(desk, *advice);
  } else {
    probe::fact("advice", "none");
    text(adviser.excuse(), Font::Small);
  }
  divider();
}

void draw_advice_arrows(const Desk& desk, Box board) {
  if (!desk.adviser.advice()) return;
  const Grid& grid = desk.tabletop.scenario().board.grid();
  const PlanMarks plan{thrusts_of(grid, desk.adviser.arrows(desk.tabletop)), advice_colour};
  draw_plans(desk.map, grid, desk.tabletop.scene(), board, {&plan, 1});
}

}  // namespace setpiece::client
