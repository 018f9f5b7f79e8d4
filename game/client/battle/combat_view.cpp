#include "client/battle/combat_view.hpp"

#include <algorithm>
#include <cmath>

#include "client/battle/dice_view.hpp"
#include "client/battle/table_view.hpp"
#include "formats/words.hpp"
#include "ui/landmarks.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// What a result is worth to the player or, with no one player, to the side that rolls.
int own_worth(const Desk& desk, const CombatSheet& sheet, int worth) {
  return desk.tabletop.viewer().value_or(sheet.side) == sheet.side ? worth : -worth;
}

Colour tone(const Desk& desk, const CombatSheet& sheet, int worth) {
  if (worth == 0) return palette::even;
  return own_worth(desk, sheet, worth) > 0 ? palette::good : palette::bad;
}

/// Whether the working would run off the foot of the panel, and so should be set closely.
bool is_cramped(const CombatSheet& sheet, const Table* table) {
  const std::size_t lines =
      sheet.shifts.size() + sheet.die_modifiers.size() + (table != nullptr ? table->rows.size() + 1 : 0);
  const double needed =
      px(19) * static_cast<double>(lines) + px(29) * static_cast<double>(sheet.odds.size()) + px(36);
  return ImGui::GetCursorPosY() + needed > ImGui::GetWindowHeight();
}

void draw_modifiers(Desk& desk, const CombatSheet& sheet, const std::vector<Modifier>& modifiers,
                    std::string_view unit, bool cramped, std::optional<Colour> colour = {}) {
  const double whole = room().x;
  const double half = std::floor((whole - ImGui::GetStyle().ItemSpacing.x) / 2);
  const auto figure = [&](std::size_t at) {
    return fmt::format("{}{}", unit, signed_text(modifiers[at].amount));
  };
  const auto narrow = [&](std::size_t at) {
    return at < modifiers.size() &&
           measure(modifiers[at].reason + figure(at), Font::SmallBold).x + px(10) < half;
  };
  bool left = false;
  for (std::size_t at = 0; at < modifiers.size(); ++at) {
    const Modifier& modifier = modifiers[at];
    const bool right = left;
    left = cramped && !right && narrow(at) && narrow(at + 1);
    if (right) flow(half);
    figure_row(modifier.reason, figure(at), colour.value_or(tone(desk, sheet, modifier.amount)), Font::Small,
               left || right ? half : whole);
    landmark("shifts", item_box());
    if (modifier.rule.empty()) continue;
    if (touch_last("shift").clicked) desk.open_rule(modifier.rule);
    tip(fmt::format("Rule {}: click to read it", modifier.rule));
  }
}

std::string percentage(double probability) {
  if (probability > 0 && probability < 0.0005) return "<0.1%";
  std::string figure = fmt::format("{:.1f}", probability * 100);
  if (figure.ends_with(".0")) figure.resize(figure.size() - 2);
  return figure + "%";
}

void draw_odds(const Desk& desk, const CombatSheet& sheet, const Event::Fought* fought, bool cramped) {
  double codes = 0;
  const bool coded = sheet.pools.empty();  // A code is for finding the result in a table.
  for (const ResultOdds& odds : sheet.odds)
    if (coded) codes = std::max(codes, measure(odds.code, Font::Tiny).x + px(8));
  for (int at = 0; at < std::ssize(sheet.odds); ++at) {
    const ResultOdds& odds = sheet.odds[at];
    const bool passed_over = fought != nullptr && fought->result != at;
    const Colour words = passed_over ? palette::faint : palette::text;
    const double wrap = room().x - codes - px(62);
    const double words_height = measure(odds.meaning, Font::Small, wrap).y;
    const Box row = reserve({room().x, words_height + px(cramped ? 4 : 10)});
    landmark("odds", row);
    const Box first_line = box_at(row.min, {row.width(), line_height(Font::Small)});
    if (coded) draw::label(first_line, odds.code, Font::Tiny, passed_over ? palette::faint : palette::muted);
    draw::text(row.min + Point{codes, 0}, odds.meaning, Font::Small, words, wrap);
    draw::label({first_line.min, first_line.max - Point{px(13), 0}}, percentage(odds.probability),
                Font::SmallBold, words, draw::Align::Right);
    draw::verdict({first_line.max.x - px(4), first_line.centre().y}, own_worth(desk, sheet, odds.worth),
                  passed_over ? palette::faint : tone(desk, sheet, odds.worth));
    draw::bar(box_at(row.min + Point{0, words_height}, {row.width(), px(cramped ? 3 : 6)}), odds.probability,
              mix(tone(desk, sheet, odds.worth), palette::raised, passed_over ? 0.6 : 0));
  }
}

/// The odds, until dice have changed them, and each pool that is still to be thrown, with its working.
void draw_pools(Desk& desk, const CombatSheet& sheet) {
  const std::optional<DiceTray>& tray = desk.tabletop.playback().tray();
  const bool begun = tray && tray->target != nowhere;
  if (!begun) draw_odds(desk, sheet, nullptr, true);
  for (const Pool& pool : sheet.pools) {
    const auto same = [&pool](const Throw& made) {
      return made.pool.name == pool.name && made.pool.side == pool.side;
    };
    if (begun && std::ranges::any_of(tray->throws, same)) continue;
    gap(6);
    draw_pool(desk, pool);
    draw_modifiers(desk, sheet, pool.working, "", true, palette::text);
  }
  if (!sheet.note.empty()) text(sheet.note, Font::Small, palette::muted);
}

/// A card with the dice on its left, and a heading over further lines.
void draw_roll_card(const std::vector<int>& faces, double side, std::string_view heading, Font heading_font,
                    Colour colour, const std::string& lines) {
  const double pad = px(8);
  const std::size_t across = std::min<std::size_t>(faces.size(), 3);
  const std::size_t down = (faces.size() + 2) / 3;
  const double dice = (side + pad) * static_cast<double>(across);
  const double wrap = room().x - dice - pad * 2;
  const double first = measure(heading, heading_font, wrap).y;
  const double words = first + (lines.empty() ? 0 : measure(lines, Font::Small, wrap).y);
  const Box card =
      reserve({room().x, std::max((side + pad) * static_cast<double>(down) + pad, words + pad * 1.5)});
  landmark("roll", card);
  draw::fill(card, palette::bar, px(6));
  for (std::size_t at = 0; at < faces.size(); ++at) {
    const std::size_t row = at / 3;
    const Point place{static_cast<double>(at % 3), static_cast<double>(row)};
    draw::die(box_at(card.min + Point{pad, pad} + place * (side + pad), {side, side}), faces[at]);
  }
  const Point corner{card.min.x + dice + pad + px(2), std::round(card.centre().y - words / 2)};
  draw::text(corner, heading, heading_font, colour, wrap);
  draw::text(corner + Point{0, first}, lines, Font::Small, palette::muted, wrap);
}

}  // namespace

void draw_combat_title(const CombatSheet& sheet) {
  probe::fact("combat", sheet.title);
  const Spacing spacing({8, 1});
  text(sheet.title, measure(sheet.title, Font::Heading).x <= room().x ? Font::Heading : Font::Bold);
  text(sheet.basis, Font::Small, palette::muted);
  gap(6);
}

void draw_combat_result(const Desk& desk, const Combat& combat) {
  const Event::Fought& fought = combat.fought;
  if (combat.rolling) {
    std::vector<int> faces(fought.roll.faces.size());
    for (std::size_t at = 0; at < faces.size(); ++at)
      faces[at] = tumbling_face(desk.tabletop.playback().progress(), at);
    draw_roll_card(faces, px(42), desk.army(fought.sheet.side).name + " rolls…", Font::Bold, palette::muted,
                   "");
    return;
  }
  draw_throws(desk, combat.throws);
  const ResultOdds& result = fought.sheet.odds[fought.result];
  draw_roll_card(fought.roll.faces, px(42), result.meaning, Font::Bold,
                 tone(desk, fought.sheet, result.worth),
                 fmt::format("{}", fmt::join(combat.consequences, "\n")));
}

void draw_exchange(const Desk& desk, const Combat& combat) {
  const Spacing spacing({8, 3});
  const auto draw_line = [&desk](const Event::Fought& fought) {
    const ResultOdds& result = fought.sheet.odds[fought.result];
    figure_row(fought.sheet.title, result.meaning, tone(desk, fought.sheet, result.worth), Font::Small);
  };
  probe::fact("combat", combat.fought.sheet.title);
  divider();
  if (combat.answered) draw_line(*combat.answered);
  draw_line(combat.fought);
  draw_throws(desk, combat.throws);
  for (const std::string& consequence : combat.consequences) text(consequence, Font::Small, palette::muted);
  divider();
}

void draw_previous_result(const Desk& desk, const Combat& combat) {
  const Event::Fought& fought = combat.fought;
  const ResultOdds& result = fought.sheet.odds[fought.result];
  const std::string what = combat.throws.empty() ? "Last roll" : fought.sheet.title;
  draw_roll_card(fought.roll.faces, px(22), fmt::format("{}: {}", what, result.meaning), Font::Small,
                 tone(desk, fought.sheet, result.worth), "");
  tip(fmt::format("{}\n{}", fought.sheet.title, fmt::join(combat.consequences, "\n")));
}

void draw_combat_working(Desk& desk, const CombatSheet& sheet, const Event::Fought* fought) {
  const Spacing spacing({20, 1});
  if (!sheet.pools.empty()) {
    if (fought == nullptr) draw_pools(desk, sheet);
    return;
  }
  const Table* table = desk.tabletop.match().rules().schema.find_table(sheet.table);
  const bool cramped = is_cramped(sheet, table);
  draw_modifiers(desk, sheet, sheet.shifts, "", cramped);
  draw_modifiers(desk, sheet, sheet.die_modifiers, "die ", cramped);

  gap(6);
  if (table != nullptr) {
    draw_table(desk.tabletop.scenario().overridden(*table), sheet.column,
               fought != nullptr ? std::optional(fought->row) : std::nullopt, px(cramped ? 15 : 18));
    landmark("table", item_box());
    gap(8);
  }
  draw_odds(desk, sheet, fought, cramped);
  if (fought == nullptr && !sheet.note.empty()) text(sheet.note, Font::Small, palette::muted);
}

}  // namespace setpiece::client
