#include "client/battle/bars.hpp"

#include <algorithm>

#include "client/battle/tips.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "ui/landmarks.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

Box upper(Box cell) {
  return {{cell.min.x, cell.centre().y - px(20)}, {cell.max.x, cell.centre().y}};
}

Box lower(Box cell) {
  return {{cell.min.x, cell.centre().y}, {cell.max.x, cell.centre().y + px(20)}};
}

bool hovered(Box cell) {
  move_to(cell.min);
  reserve(cell.max - cell.min);
  return touch_last("figure").hovered;
}

std::string time_text(const Calendar& calendar, const Situation& now) {
  if (!now.when.empty()) return now.when;
  return fmt::format("{} · {} · {}", calendar.date_text(now.turn), calendar.time_text(now.turn),
                     now.night ? "night" : "day");
}

void draw_title(const Desk& desk, Strip& strip) {
  const Scenario& scenario = desk.tabletop.scenario();
  const Situation& now = desk.tabletop.scene().situation;
  const Calendar& calendar = scenario.calendar;
  const std::string when = time_text(calendar, now);
  const std::string turn = capitalised(turn_text(now, calendar.turns));
  const double turn_width = measure(turn, Font::Small).x + px(12);
  const double title_width = std::min(measure(scenario.title, Font::Bold).x, strip.free.width() / 4);
  const Box cell =
      strip.left(std::max(title_width + turn_width, measure(when, Font::Small).x + px(8)) + px(14));
  draw::label(box_at(upper(cell).min, {title_width, px(20)}), scenario.title, Font::Bold, palette::text);
  draw::label({upper(cell).min + Point{title_width + px(12), px(2)}, upper(cell).max}, turn, Font::Small,
              palette::even);
  draw::label(lower(cell), when, Font::Small, palette::muted);
}

void draw_page_button(Desk& desk, Strip& strip, Page page, std::string_view id, std::string_view help) {
  const std::string label = capitalised(id);
  const ButtonStyle style{.size = {0, px(30)}, .small = true, .tip = help};
  const Box cell = strip.right(button_width(label, style) + px(6));
  move_to({cell.min.x + px(6), cell.centre().y - px(15)});
  if (button(id, label, style)) desk.shell.page = page;
}

void draw_score(const Desk& desk, Strip& strip) {
  const PerSide<Tally>& tallies = desk.tabletop.scene().situation.tallies;
  const double names = std::max(measure(desk.army(Side::First).name, Font::Small).x,
                                measure(desk.army(Side::Second).name, Font::Small).x);
  strip.right(px(12));
  const Box cell = strip.right(std::min(names, px(120)) + px(50));
  for (const Side side : both_sides) {
    const Box row = side == Side::First ? upper(cell) : lower(cell);
    draw::swatch(box_at(row.min + Point{0, px(4)}, {px(12), px(12)}), desk.army(side).colour, side);
    draw::label({row.min + Point{px(16), 0}, row.max - Point{px(30), 0}}, desk.army(side).name, Font::Small,
                palette::muted);
    draw::label(row, std::to_string(tallies[side].total()), Font::SmallBold, palette::text,
                draw::Align::Right);
  }
  strip.right(px(12));
  landmark("score", {cell.min + Point{-px(3), px(6)}, cell.max - Point{-px(3), px(6)}});
  if (!hovered(cell)) return;
  const Tooltip tooltip;
  caption("Victory points as things stand");
  for (const Side side : both_sides) {
    gap(6);
    draw_points(desk.army(side), tallies[side], px(340));
  }
}

double track_width(const Track& track) {
  return std::max(measure(track.name, Font::Tiny).x, measure(track.value, Font::Bold).x) + px(18);
}

/// Those that do not fit in `width` are gathered under one heading, with a tooltip.
void draw_tracks(std::vector<Track> tracks, Strip& strip, double width) {
  const auto total = [&tracks] {
    double sum = 0;
    for (const Track& track : tracks) sum += track_width(track);
    return sum;
  };
  Track more{"More", "…"};
  while (!tracks.empty() && total() + (more.help.empty() ? 0 : track_width(more)) > width) {
    more.help = fmt::format("{}: {}{}{}", tracks.back().name, tracks.back().value,
                            more.help.empty() ? "" : "\n", more.help);
    tracks.pop_back();
  }
  if (!more.help.empty()) tracks.push_back(more);
  Strip cells{strip.right(total())};
  for (const Track& track : tracks) {
    const Box cell = cells.left(track_width(track));
    draw::label(upper(cell), track.name, Font::Tiny, palette::muted, draw::Align::Centre);
    draw::label({lower(cell).min - Point{0, px(4)}, lower(cell).max}, track.value, Font::Bold, palette::text,
                draw::Align::Centre);
    landmark("tracks", inset(cell, px(6)));
    if (hovered(cell)) tip(track.help);
  }
}

/// A name and its value side by side, in a row of their own.
void draw_track_row(const std::vector<Track>& tracks, Box row) {
  draw::fill(row, mix(palette::bar, palette::panel, 0.5));
  Strip strip{{row.min + Point{px(16), 0}, row.max - Point{px(16), 0}}};
  double natural = 0;
  for (const Track& track : tracks)
    natural += measure(track.name, Font::Tiny).x + measure(track.value, Font::SmallBold).x + px(6);
  const double count = std::max(1.0, static_cast<double>(tracks.size()));
  const double between = std::clamp((strip.free.width() - natural) / count, px(10), px(34));
  // With too little room the names are cut, and never the values.
  const double lacking = std::max(0.0, natural + between * (count - 1) - strip.free.width()) / count;
  for (const Track& track : tracks) {
    const Box name = strip.left(measure(track.name, Font::Tiny).x - lacking);
    strip.left(px(6));
    const Box value = strip.left(measure(track.value, Font::SmallBold).x);
    draw::label({name.min + Point{0, px(2)}, name.max}, track.name, Font::Tiny, palette::muted);
    draw::label(value, track.value, Font::SmallBold, palette::text);
    if (hovered({name.min, value.max})) tip(fmt::format("{}: {}", track.name, track.help));
    strip.left(between);
  }
}

/// How the phases other than the present one are shown, from the widest way to the narrowest.
enum class Fit : std::uint8_t { Roomy, Tight, Dots, Hidden };

double pill_width(const Situation& now, int at, Fit fit) {
  if (at == now.phase || fit == Fit::Roomy) return measure(now.phases[at], Font::SmallBold).x + px(28);
  if (fit == Fit::Tight) return measure(now.phases[at], Font::Small).x + px(17);
  return fit == Fit::Dots ? px(15) : 0;
}

double phases_width(const Desk& desk, Fit fit) {
  const Situation& now = desk.tabletop.scene().situation;
  double width = measure(desk.army(now.active).name, Font::SmallBold).x + px(10);
  for (int at = 0; at < std::ssize(now.phases); ++at) width += pill_width(now, at, fit);
  return width;
}

void draw_phase(const Situation& now, int at, Fit fit, Box cell) {
  const bool lit = at == now.phase;
  if (!lit && fit == Fit::Dots) {
    draw::fill(box_at({cell.min.x, cell.centre().y - px(5)}, {px(10), px(10)}),
               at < now.phase ? palette::faint : palette::raised, px(5));
    if (hovered(cell)) tip(now.phases[at]);
    return;
  }
  const Box pill{{cell.min.x, cell.centre().y - px(13)}, {cell.max.x - px(5), cell.centre().y + px(13)}};
  landmark("phases", pill);
  draw::fill(pill, lit ? palette::accent : mix(palette::bar, palette::raised, 0.7), px(13));
  draw::label(pill, now.phases[at], lit ? Font::SmallBold : Font::Small, lit ? palette::text : palette::muted,
              draw::Align::Centre);
  if (lit) probe::fact("phase", now.phases[at]);
}

void draw_phases(const Desk& desk, Strip& strip) {
  const Situation& now = desk.tabletop.scene().situation;
  Fit fit = Fit::Hidden;
  for (const Fit wider : {Fit::Dots, Fit::Tight, Fit::Roomy})
    if (phases_width(desk, wider) <= strip.free.width()) fit = wider;
  strip.left(std::max(0.0, std::floor((strip.free.width() - phases_width(desk, fit)) / 2)));
  const Army& army = desk.army(now.active);
  draw::label(strip.left(measure(army.name, Font::SmallBold).x + px(10)), army.name, Font::SmallBold,
              mix(army.colour, palette::text, 0.45));
  for (int at = 0; at < std::ssize(now.phases); ++at)
    if (const double width = pill_width(now, at, fit); width > 0) draw_phase(now, at, fit, strip.left(width));
}

/// Empty unless the hand holds a formation, or an order that needs a goal.
std::string holding_prompt(const Desk& desk) {
  const Hand& hand = desk.hand;
  if (desk.instruments.sighting)
    return desk.instruments.eye == nowhere
               ? "Click the hex to look from. Esc puts the line of sight away."
               : "Point at any hex, or click another to look from. Esc puts the line of sight away.";
  if (hand.aim() == Stance::Attack) return "Click the hex to attack.";
  if (hand.aim() == Stance::Dig) return "Click the hex to dig towards.";
  if (hand.aim()) return "Click the hex to go to, or press Enter to keep them where they stand.";
  if (hand.undecided()) return "Pick the order in the panel. Right-click or Esc deselects.";
  if (hand.aiming())
    return fmt::format("{}: click {}. Right-click or Esc deselects.", hand.way(hand.selected().front()).label,
                       desk.tabletop.writing_orders() ? "the point of the order"
                                                      : "a hatched target, or point at it for the odds");
  if (hand.drills() && hand.reach().empty() && hand.group_reach().empty())
    return "Drag out from the counter to face or form. Right-click or Esc deselects.";
  if (hand.drills())
    return fmt::format("Click {} to move. Drag from it, or from {}, to face or form.",
                       hand.selected().empty() ? "any hex" : "a lit hex",
                       hand.selected().empty() ? "a counter" : "the counter");
  if (hand.group().units.empty()) return {};
  if (hand.group_reach().empty()) return "Give a standing order in the panel. Right-click or Esc deselects.";
  return fmt::format("Click any hex to {} towards it now, or give a standing order in the panel.",
                     desk.tabletop.offer().way_of_moving());
}

std::string prompt(const Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  const Situation& now = tabletop.scene().situation;
  if (std::string held = holding_prompt(desk); !held.empty()) return held;
  switch (tabletop.waiting()) {
    case Waiting::Decision:
      if (!tabletop.staff().warnings().empty())
        return "Something is left undone: see the panel. See to it, or end anyway.";
      if (desk.hand.selected().empty() || desk.hand.leading()) return now.prompt;
      return desk.hand.reach().empty()
                 ? "These units can go nowhere together. Drop some of them in the panel."
                 : fmt::format("Click a lit hex to {} there. Right-click or Esc deselects.",
                               tabletop.offer().way_of_moving());
    case Waiting::Dice: {
      const auto chance = std::get<Chance>(tabletop.match().pending());
      if (now.prompt.find(fmt::format(" {} di", chance.dice)) != std::string::npos)
        return now.prompt + " Click or type what you get.";
      return fmt::format(
          "{} Roll {}, and click or type what you get.", now.prompt,
          chance.dice == 1
              ? (chance.faces == die_faces ? "a die" : fmt::format("a die of {} sides", chance.faces))
              : fmt::format("{} dice", chance.dice));
    }
    case Waiting::Paused: return "Paused. P plays on.";
    case Waiting::Stuck: return tabletop.fault();
    case Waiting::Over: return "The battle is over.";
    default:
      if (tabletop.pondering()) return "The computer is thinking. N makes it move now.";
      if (tabletop.viewer() == now.active) return "Space skips to your next decision.";
      return fmt::format("{} to play. Space skips to {}.", desk.army(now.active).name,
                         tabletop.mode() == Mode::Watching ? "the next turn" : "your next decision");
  }
}

/// On one line if it fits, or else on two of smaller letters. Returns where it ends.
double draw_sentence(Box box, const std::string& words, Colour colour) {
  const Font which = measure(words, Font::Body).x <= box.width() ? Font::Body : Font::Small;
  const Point size = measure(words, which, box.width());
  draw::text({box.min.x, std::max(box.min.y, std::round(box.centre().y - size.y / 2))}, words, which, colour,
             box.width());
  if (size.y > box.height() && hovered(box)) tip(words);
  return box.min.x + size.x;
}

void draw_hex_summary(const Desk& desk, Box box) {
  if (desk.under_pointer == nowhere) return;
  const std::string summary =
      hex_summary(desk.tabletop.scenario(), desk.tabletop.scene(), desk.under_pointer);
  if (measure(summary, Font::Small).x <= box.width())
    draw::label(box, summary, Font::Small, palette::muted, draw::Align::Right);
  else
    draw_sentence(box, summary, palette::muted);
}

void draw_refusal(Desk& desk, Box box) {
  const Refusal& refusal = *desk.refusal;
  probe::fact("refusal", refusal.why);
  const std::string rule = refusal.rule.empty() ? "" : "Rule " + refusal.rule;
  box.max.x -= measure(rule, Font::Body).x + px(10);
  const double end = draw_sentence(box, refusal.why, palette::bad);
  if (rule.empty()) return;
  move_to({end + px(10), box.centre().y - line_height(Font::Body) / 2});
  if (link("rule", rule, Font::Body)) desk.open_rule(refusal.rule);
}

}  // namespace

void draw_points(const Army& army, const Tally& tally, double width) {
  figure_row(army.name, std::to_string(tally.total()), palette::even, Font::Bold, width);
  for (const Tally::Line& line : tally.points)
    figure_row(line.reason, signed_text(line.points), palette::text, Font::Small, width);
}

double top_bar_height(const Desk& desk) {
  constexpr std::size_t most_beside_the_phases = 4;
  constexpr std::size_t most_beside_the_tracks = 5;
  const Situation& now = desk.tabletop.scene().situation;
  const bool crowded =
      now.tracks.size() > most_beside_the_phases || now.phases.size() > most_beside_the_tracks;
  return px(crowded ? 74 : 50);
}

void draw_top_bar(Desk& desk, Box box) {
  const Pane pane("top", box, palette::bar);
  const std::vector<Track>& tracks = desk.tabletop.scene().situation.tracks;
  const bool two_rows = box.height() > px(50);
  if (two_rows) draw_track_row(tracks, {box.min + Point{0, px(50)}, box.max});
  box.max.y = box.min.y + px(50);
  Strip strip{{box.min + Point{px(16), 0}, box.max - Point{px(16), 0}}};
  draw_title(desk, strip);
  draw_page_button(desk, strip, Page::Menu, "menu", "Save, load, briefing, speed and more (M)");
  draw_page_button(desk, strip, Page::Rulebook, "rules", "The rulebook (R)");
  draw_score(desk, strip);
  if (!two_rows) draw_tracks(tracks, strip, strip.free.width() - phases_width(desk, Fit::Hidden));
  draw_phases(desk, strip);
}

void draw_bottom_bar(Desk& desk, Box box) {
  const Pane pane("bottom", box, palette::bar);
  Strip strip{{box.min + Point{px(16), 0}, box.max - Point{px(16), 0}}};
  const std::string news = desk.news.empty() ? prompt(desk) : desk.news + " " + prompt(desk);
  probe::fact("prompt", news);
  const std::string words = desk.refusal ? desk.refusal->why + " Rule " + desk.refusal->rule : news;
  // The hex keeps its room even with no pointer, so that the words do not jump, unless they need it all.
  const double hex_width = std::floor(std::min(px(250), strip.free.width() * 0.26));
  if (measure(words, Font::Small, strip.free.width() - hex_width - px(80)).y <= box.height()) {
    draw_hex_summary(desk, strip.right(hex_width));
    strip.right(px(10));
  }
  landmark("prompt", {strip.free.min + Point{-px(4), px(6)}, strip.free.max - Point{0, px(6)}});
  if (desk.refusal)
    draw_refusal(desk, strip.free);
  else
    draw_sentence(strip.free, news, palette::text);
}

}  // namespace setpiece::client
