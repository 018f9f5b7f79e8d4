#include "client/battle/staff_view.hpp"

#include <algorithm>
#include <cmath>

#include "client/play/shares.hpp"
#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// The different orders that the units have, in words.
std::vector<std::string> orders_held(const Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  std::vector<std::string> texts;
  for (const Handle unit : desk.hand.held_units()) {
    const Order* order = order_of(tabletop.orders(), unit);
    if (order == nullptr) continue;
    std::string words = order_text(*order, tabletop.scenario(), tabletop.scene());
    if (std::ranges::count(texts, words) == 0) texts.push_back(std::move(words));
  }
  return texts;
}

void draw_stances(Desk& desk) {
  const std::vector<Stance>& stances = desk.tabletop.stances();
  std::vector<Segment> all;
  all.reserve(stances.size());
  for (const Stance stance : stances) {
    const StanceLook& look = look_of(stance);
    all.push_back({fmt::format("stance:{}", look.id), std::string(look.name), std::string(look.help)});
  }
  const auto picked = segments(all, std::ranges::find(stances, desk.hand.aim()) - stances.begin());
  if (!picked) return;
  desk.deed = [&hand = desk.hand, stance = stances[*picked]] {
    if (stance == Stance::Free)
      hand.order(stance);
    else
      hand.take_aim(hand.aim() == stance ? std::nullopt : std::optional(stance));
    return std::nullopt;
  };
}

/// A sentence with a coloured edge, which shows its hex on a click.
void draw_pointing_line(Desk& desk, const std::string& id, const std::string& words, Hex hex, Colour edge) {
  const double link_width = hex == nowhere ? 0 : measure("Show", Font::Tiny).x + px(8);
  const double wrap = room().x - px(10) - link_width;
  const Touch line = touch(id, {room().x, measure(words, Font::Small, wrap).y + px(2)});
  if (line.hovered && hex != nowhere) {
    draw::fill(line.box, palette::raised, px(3));
    desk.pointed_out = hex;
  }
  if (edge == palette::good || edge == palette::bad)
    draw::verdict(line.box.min + Point{px(4), px(10)}, edge == palette::good ? 1 : -1, edge);
  else
    draw::fill(box_at(line.box.min + Point{0, px(3)}, {px(3), line.box.height() - px(6)}), edge, px(1));
  draw::text(line.box.min + Point{px(10), px(1)}, words, Font::Small, palette::text, wrap);
  if (hex != nowhere)
    draw::label(box_at(line.box.min, {line.box.width() - px(2), px(20)}), "Show", Font::Tiny, palette::link,
                draw::Align::Right);
  if (line.clicked) desk.camera.centre_on(hex);
}

void draw_dial_button(Desk& desk, Box cell, const std::string& id, std::string_view sign,
                      const std::optional<Choice>& choice) {
  move_to({cell.min.x, cell.centre().y - px(14)});
  const ButtonStyle style{.size = {cell.width(), px(28)},
                          .enabled = choice.has_value(),
                          .tip = choice ? std::string_view(choice->label) : std::string_view()};
  if (button(id, sign, style) && choice) desk.choose(*choice);
}

/// The phases that come before the troops deploy are stages of the battle, and not parts of one side's turn.
bool has_later_phases(const Scene& scene) {
  return scene.situation.phase + 1 < std::ssize(scene.situation.phases) && !has_reserves(scene);
}

}  // namespace

void draw_order_bar(Desk& desk) {
  const Hand& hand = desk.hand;
  if (!hand.full() || hand.aiming()) return;
  const Spacing spacing({8, 4});
  if (!hand.group().units.empty()) {
    text(hand.group().name, Font::Heading);
    probe::fact("group", hand.group().name);
  }
  if (desk.tabletop.stances().empty()) return;
  const std::vector<std::string> texts = orders_held(desk);
  Strip line{reserve({room().x, px(24)})};
  if (!texts.empty()) {
    const Point below = cursor();
    const bool handed = std::ranges::all_of(hand.held_units(), [&desk](Handle unit) {
      const Order* order = order_of(desk.tabletop.orders(), unit);
      return order == nullptr || order->stance == Stance::Free;
    });
    const std::string label = handed ? "Take back" : "Cancel";
    const std::string hint = keys::cancel.name();
    ButtonStyle style{.small = true, .hint = hint};
    style.size = {button_width(label, style), px(24)};
    move_to(line.right(style.size.x).min);
    if (button("cancel-order", label, style) || desk.shell.pressed(keys::cancel)) {
      desk.deed = [&desk] {
        desk.tabletop.cancel_orders(desk.hand.held_units());
        return std::nullopt;
      };
    }
    move_to(below);
  }
  draw::label(line.free, texts.empty() ? "Give a standing order" : fmt::format("{}", fmt::join(texts, "; ")),
              Font::SmallBold, texts.empty() ? palette::muted : palette::even);
  draw_stances(desk);
  divider();
}

void draw_warnings(Desk& desk) {
  if (!desk.tabletop.view()) return;
  const std::vector<Reminder>& warnings = desk.tabletop.staff().warnings();
  if (warnings.empty()) return;
  const Spacing spacing({8, 3});
  text("Before you go on", Font::Heading, palette::even);
  if (desk.tabletop.hides_orders()) {
    text(fmt::format("This may be about your orders. Have the other player look away, and press {}.",
                     keys::orders.name()),
         Font::Small);
    divider();
    return;
  }
  for (std::size_t at = 0; at < warnings.size(); ++at)
    draw_pointing_line(desk, fmt::format("warning:{}", at), warnings[at].text, warnings[at].hex,
                       palette::even);
  divider();
}

void draw_summary(Desk& desk) {
  const std::vector<SummaryLine>& lines = desk.dispatches.lines(desk.tabletop);
  if (lines.empty() || !desk.tabletop.view()) return;
  const Spacing spacing({8, 2});
  caption("While you waited");
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const SummaryLine& line = lines[at];
    Colour edge = palette::line;
    if (line.tone == SummaryLine::Tone::Good) edge = palette::good;
    if (line.tone == SummaryLine::Tone::Bad) edge = palette::bad;
    draw_pointing_line(desk, fmt::format("summary:{}", at), line.text, line.hex, edge);
  }
}

void draw_dials(Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  const std::vector<Track>& dials = tabletop.scene().situation.dials;
  if (!tabletop.view() || dials.empty()) return;
  const Spacing spacing({8, 2});
  double widest = px(72);
  for (const Track& dial : dials) widest = std::max(widest, measure(dial.value, Font::Bold).x + px(12));
  for (int at = 0; at < std::ssize(dials); ++at) {
    const Track& dial = dials[at];
    Strip row{reserve({room().x, px(30)})};
    const Point below = cursor();
    const auto offered = tabletop.offer().dials.find(at);
    const DialOffer buttons = offered == tabletop.offer().dials.end() ? DialOffer{} : offered->second;
    const Box more = row.right(px(34));
    const Box value = row.right(widest);
    const Box less = row.right(px(34));
    if (buttons.more || buttons.less) {
      draw_dial_button(desk, less, fmt::format("less:{}", at), "−", buttons.less);
      draw_dial_button(desk, more, fmt::format("more:{}", at), "+", buttons.more);
    }
    draw::label(row.free, dial.name, Font::Bold, palette::text);
    draw::label(value, dial.value, Font::Bold, palette::even, draw::Align::Centre);
    probe::fact(fmt::format("dial:{}", at), dial.value);
    move_to(below);
    text(dial.help, Font::Tiny, palette::muted);
    gap(4);
  }
}

double errand_buttons_height(const Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  const bool any = !tabletop.orders().empty() || has_later_phases(tabletop.scene());
  return tabletop.between_fights() && any ? px(28) : 0;
}

void draw_errand_buttons(Desk& desk, Box box) {
  if (box.height() <= 0) return;
  const Point half{std::floor((box.width() - px(6)) / 2), box.height()};
  const auto errand_button = [&](Point corner, std::string_view id, std::string_view label,
                                 const keys::Command& key, std::string_view help, Errand errand) {
    move_to(corner);
    const std::string hint = key.name();
    if (button(id, label, {.size = half, .small = true, .hint = hint, .tip = help}) ||
        desk.shell.pressed(key)) {
      desk.deed = [&desk, errand] {
        desk.hand.select({});
        return desk.tabletop.send_staff(errand);
      };
    }
  };
  if (!desk.tabletop.orders().empty())
    errand_button(
        box.min, "carry-out", "Carry out orders", keys::carry_out,
        "The units with standing orders act now, and the phase stays open. They also act when you end it.",
        Errand::Obey);
  if (has_later_phases(desk.tabletop.scene()) || !desk.tabletop.orders().empty())
    errand_button(
        {box.max.x - half.x, box.min.y}, "pass-all", "End all phases", keys::pass_all,
        "End this phase and your others, until the enemy plays. Units with standing orders act in each.",
        Errand::Impulse);
}

}  // namespace setpiece::client
