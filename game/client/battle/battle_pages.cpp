#include "client/battle/battle_pages.hpp"

#include <cmath>

#include "client/battle/bars.hpp"
#include "client/pages.hpp"
#include "client/play/hindsight.hpp"
#include "client/shortcuts.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "report/after_action.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

void draw_victory_terms(const Scenario& scenario) {
  if (scenario.levels.empty()) return;
  gap(4);
  caption("Unless a side wins outright, more points win");
  for (const VictoryLevel& level : scenario.levels)
    figure_row(level.name, fmt::format("a lead of {}", level.margin), palette::text, Font::Small, px(340));
}

std::string verdict(const Desk& desk, const Outcome& outcome) {
  if (!outcome.winner) return "A draw";
  const std::string& name = desk.army(*outcome.winner).name;
  return fmt::format("{} for {}", outcome.level.empty() ? "Victory" : capitalised(outcome.level), name);
}

/// The verdict, with the date of the end where the battle has dates.
std::string result_title(const Desk& desk) {
  const Match& match = desk.tabletop.match();
  const Situation& now = desk.tabletop.scene().situation;
  std::string words = verdict(desk, std::get<Outcome>(match.pending()));
  if (now.when.empty()) return words;
  return fmt::format("{}: {}, {}", words, now.when, turn_text(now, match.scenario()->calendar.turns));
}

void draw_luck(const Luck& luck, std::string_view step) {
  if (luck.rolls == 0) {
    figure_row("Luck", "No combats", palette::muted, Font::Bold);
    return;
  }
  figure_row("Luck", report::luck_in_words(luck), palette::even, Font::Bold);
  text(fmt::format("The dice averaged {:.1f}. The results of {} were worth {:.1f} {}, where {:.1f} were to "
                   "be expected, give or take {:.1f}.",
                   luck.mean_die, counted(luck.rolls, "combat"), luck.worth, plural(step),
                   luck.expected_worth, luck.deviation),
       Font::Small, palette::muted);
}

void draw_side_result(const Desk& desk, Side side, const Luck& luck) {
  const Tally& tally = desk.tabletop.scene().situation.tallies[side];
  const std::string_view step = strength_noun(desk.tabletop.scenario(), desk.tabletop.scene());
  const Spacing spacing({8, 2});
  draw::fill(reserve({room().x, px(4)}), desk.army(side).colour, px(2));
  gap(4);
  draw_points(desk.army(side), tally, 0);
  divider();
  figure_row("Losses", counted(tally.steps_lost, step), palette::even, Font::Bold);
  text(tally.units_lost.empty() ? "No unit was destroyed."
                                : fmt::format("Lost: {}.", fmt::join(tally.units_lost, "; ")),
       Font::Small, palette::muted);
  divider();
  draw_luck(luck, step);
}

void draw_comparisons(std::string_view heading, const std::vector<Comparison>& rows) {
  if (rows.empty()) return;
  const Spacing spacing({8, 0});
  const auto draw_row = [](const Comparison& row, Font which, Colour colour, Colour game_colour) {
    Strip strip{reserve({room().x, px(21)})};
    const double width = strip.free.width();
    draw::label(strip.left(std::floor(width * 0.32)), row.subject, which, colour);
    draw::label(strip.left(std::floor(width * 0.28)), row.history, which, colour);
    draw::label(strip.free, row.game, which, game_colour);
    tip(row.note);
  };
  draw_row({std::string(heading), "In history", "In this game"}, Font::SmallBold, palette::muted,
           palette::muted);
  for (const Comparison& row : rows) {
    draw_row(row, Font::Small, palette::text, palette::even);
    probe::fact("compared:" + row.subject, row.game);
  }
  gap(10);
}

void draw_history(const Match& match) {
  const History& history = match.scenario()->history;
  text("In history", Font::Heading);
  text(history.result.empty() ? "This battle has no history written for it." : history.result, Font::Bold,
       palette::even);
  gap(4);
  draw_comparisons("Men lost", compare_tolls(*match.scenario(), match.ledger(),
                                             strength_noun(*match.scenario(), match.scenes()[Side::First])));
  draw_comparisons("What fell", compare_falls(*match.scenario(), match.ledger()));
  paragraphs(history.account);
  if (!history.sources.empty()) caption("Sources");
  for (const Citation& source : history.sources) {
    const Spacing spacing({8, 0});
    text(source.title, Font::Small);
    if (!source.url.empty()) text(source.url, Font::Tiny, palette::muted);
    gap(5);
  }
}

/// Why the battle ended, where the rules closed their log by saying so.
std::string last_word(const Match& match) {
  if (match.journal().empty() || match.journal().back().events.empty()) return {};
  const Event& last = match.journal().back().events.back();
  return std::holds_alternative<Event::Heading>(last.detail) ? last.text : "";
}

}  // namespace

void draw_menu(Desk& desk) {
  Shell& shell = desk.shell;
  const Dialog dialog("menu", "Menu", {460, 580});
  close_if_dismissed(shell, dialog);
  const Region region("body", dialog.body());
  const Point half{std::floor((room().x - px(8)) / 2), 0};
  const auto item = [&half](std::string_view id, std::string_view label, const std::string& key = {}) {
    const bool clicked = button(id, label, {.size = half, .hint = key});
    flow(half.x);
    return clicked;
  };
  {
    const Spacing spacing({8, 8});
    if (item("resume", desk.replaying ? "Back to the replay" : "Back to the battle", keys::back.name()))
      shell.page = Page::None;
    if (item("briefing", "Briefing", keys::briefing.name())) shell.page = Page::Briefing;
    if (item("save", "Save", keys::save.name())) shell.page = Page::Save;
    if (item("load", "Load", keys::load.name())) shell.page = Page::Load;
    if (item("rulebook", "Rulebook", keys::rulebook.name())) shell.page = Page::Rulebook;
    if (item("shortcuts", "Mouse and keys", keys::help.name())) shell.page = Page::Shortcuts;
    if (desk.tabletop.waiting() != Waiting::Curtain && item("open-replay", "Replay", keys::replay.name())) {
      desk.replaying = true;
      shell.page = Page::None;
    }
    if (item("start-screen", "Start screen")) shell.request = ToStartScreen{};
    if (item("quit", "Quit", keys::quit.name())) shell.request = Quit{};
  }
  gap(6);
  settings_controls(shell.settings);
}

void draw_briefing(Desk& desk) {
  const Scenario& scenario = desk.tabletop.scenario();
  const Dialog dialog("briefing", scenario.title, {760, 640});
  close_if_dismissed(desk.shell, dialog);
  const Region region("body", dialog.body());
  what_ifs_in_force(scenario);
  paragraphs(scenario.briefing);
  paragraphs(fmt::format("A hex is {} m across.", scenario.board.metres_a_hex));
  for (const Side side : both_sides) {
    const bool may_read =
        desk.tabletop.waiting() != Waiting::Curtain && desk.tabletop.viewer().value_or(side) == side;
    if (!may_read || desk.army(side).briefing.empty()) continue;
    text("Orders: " + desk.army(side).name, Font::Bold, palette::even);
    paragraphs(desk.army(side).briefing);
  }
  draw_victory_terms(scenario);
}

void draw_rulebook(Desk& desk) {
  const Dialog dialog("rulebook", "Rulebook", {1060, 900});
  close_if_dismissed(desk.shell, dialog);
  desk.rulebook.draw(dialog.body());
}

void draw_result(Desk& desk) {
  Shell& shell = desk.shell;
  const Match& match = desk.tabletop.match();
  const Dialog dialog("result", result_title(desk), {1180, 660});
  close_if_dismissed(shell, dialog);
  const Box body = dialog.above_foot();
  const double column = std::floor(body.width() * 0.26);
  const PerSide<Luck> lucks = luck(match.journal());
  Point corner = body.min;
  for (const Side side : both_sides) {
    const Region region(side == Side::First ? "first" : "second", box_at(corner, {column, body.height()}));
    draw_side_result(desk, side, lucks[side]);
    corner.x += column + px(26);
  }
  {
    const Region region("history", {corner, body.max});
    draw_history(match);
  }
  move_to(dialog.foot().min);
  if (button("look", "Look at the board", {.hint = "Esc"})) shell.page = Page::None;
  ImGui::SameLine();
  if (button("replay", "Watch the replay",
             {.hint = "J",
              .tip = "With nothing hidden, the turning points, and what really happened. You can take "
                     "command at any moment."}) ||
      shell.takes(keys::replay)) {
    desk.replaying = true;
    shell.page = Page::None;
  }
  ImGui::SameLine();
  if (button("save", "Save")) shell.page = Page::Save;
  draw::label({{item_box().max.x, dialog.foot().min.y}, dialog.foot().max - Point{px(190), 0}},
              last_word(match), Font::Bold, palette::even, draw::Align::Centre);
  move_to({body.max.x - px(180), dialog.foot().min.y});
  if (button("start-screen", "Another battle", {.kind = ButtonStyle::Kind::Primary, .size = {px(180), 0}}))
    shell.request = ToStartScreen{};
}

}  // namespace setpiece::client
