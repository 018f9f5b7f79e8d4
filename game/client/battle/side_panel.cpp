#include "client/battle/side_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/battle/advice_view.hpp"
#include "client/battle/answers_view.hpp"
#include "client/battle/choice_list.hpp"
#include "client/battle/combat_view.hpp"
#include "client/battle/command_view.hpp"
#include "client/battle/dice_view.hpp"
#include "client/battle/drill_view.hpp"
#include "client/battle/main_buttons.hpp"
#include "client/battle/staff_view.hpp"
#include "client/battle/target_list.hpp"
#include "client/play/command_dice.hpp"
#include "client/play/shares.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// The dice of the combat in hand, if it has had any.
const DiceTray* combat_dice(const Desk& desk) {
  const std::optional<DiceTray>& tray = desk.tabletop.playback().tray();
  return tray && tray->target != nowhere ? &*tray : nullptr;
}

/// The prompt again, beside the dice that it is about.
void draw_question(const Desk& desk) {
  if (desk.tabletop.view()) text(desk.tabletop.scene().situation.prompt, Font::Small, palette::even);
}

bool is_reacting(const Desk& desk) {
  return desk.tabletop.view() && desk.tabletop.view()->side() != desk.tabletop.scene().situation.active;
}

/// All that is asked in the middle of a fight.
void draw_asked(Desk& desk) {
  if (combat_dice(desk) != nullptr || (is_reacting(desk) && desk.tabletop.playback().has_command_dice()))
    draw_question(desk);
  draw_dials(desk);
  draw_choices(desk);
  draw_answer_offer(desk);
}

/// A decision can fall to a side in the other's turn, and to either of two people with no curtain between.
void draw_decider(const Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  if (!tabletop.view() || tabletop.mode() == Mode::Solo || tabletop.has_secrets()) return;
  const Side side = tabletop.view()->side();
  if (side == tabletop.scene().situation.active) return;
  const Box banner = reserve({room().x, px(24)});
  draw::fill(banner, mix(desk.army(side).colour, palette::bar, 0.45), px(5));
  draw::label(banner, desk.army(side).name + " to decide", Font::SmallBold, palette::text,
              draw::Align::Centre);
}

void draw_preview(Desk& desk, const CombatSheet& sheet) {
  draw_combat_title(sheet);
  const auto& last = desk.tabletop.playback().combat();
  if (const DiceTray* tray = combat_dice(desk))
    draw_throws(desk, tray->throws);
  else if (last && last->ongoing)
    draw_previous_result(desk, *last);
  draw_asked(desk);
  gap(4);
  draw_combat_working(desk, sheet, nullptr);
}

void draw_fought(Desk& desk, const Combat& combat, bool with_choices) {
  draw_combat_title(combat.fought.sheet);
  draw_combat_result(desk, combat);
  if (with_choices) draw_asked(desk);
  gap(4);
  draw_combat_working(desk, combat.fought.sheet, combat.rolling ? nullptr : &combat.fought);
}

/// A combat whose sheet has not been told yet goes by what the map shows of it.
void draw_unfinished(Desk& desk, const DiceTray& tray) {
  const Scene& scene = desk.tabletop.scene();
  const auto foe = std::ranges::find(scene.counters, tray.target, &SceneCounter::hex);
  const bool assault =
      std::ranges::any_of(scene.situation.arrows,
                          [](const Arrow& arrow) { return !arrow.fire && arrow.order.empty(); }) &&
      std::ranges::none_of(scene.situation.arrows,
                           [&tray](const Arrow& arrow) { return arrow.fire && arrow.to == tray.target; });
  const std::string place = place_name(desk.tabletop.scenario(), scene, tray.target);
  draw_combat_title({.title = fmt::format("{} on {}", assault ? "Assault" : "Fire", place),
                     .basis = foe != scene.counters.end() ? foe->name : " "});
  draw_throws(desk, tray.throws, tray.rolling);
  draw_asked(desk);
}

/// The bases and buttons come first, and so keep their places whatever has just happened.
void draw_party(Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  draw_party_choices(desk);
  const auto& combat = tabletop.playback().combat();
  if (combat && combat->current && combat->fresh) {
    draw_exchange(desk, *combat);
  } else if (const auto& tray = tabletop.playback().tray(); tray && tray->fresh) {
    draw_throws(desk, tray->throws);
  }
  if (!tabletop.offer().hexes.empty()) draw_targets(desk);
}

/// A combat stays at the top of the panel until the player turns to something else.
bool is_the_matter(const Desk& desk, const Combat& combat) {
  if (!combat.current || !desk.hand.held().empty()) return false;
  if (!combat.throws.empty() && desk.tabletop.between_fights()) return false;
  if (desk.dispatches.fresh(desk.tabletop) || (!combat.ongoing && desk.tabletop.offer().has_moves()))
    return false;
  return combat.ongoing || combat.fresh;
}

Font log_font(const Event& event) {
  return std::holds_alternative<Event::Heading>(event.detail) ? Font::SmallBold : Font::Small;
}

double log_indent(const Event& event) {
  const auto* note = std::get_if<Event::Note>(&event.detail);
  return note != nullptr && note->consequence ? px(14) : 0;
}

/// A new summary comes before the units, and an old one after. Dials keep their place while they are turned.
void draw_phase(Desk& desk) {
  const bool summary_first = !desk.hand.full() && !desk.dispatches.lines(desk.tabletop).empty() &&
                             (desk.dispatches.fresh(desk.tabletop) || !desk.tabletop.offer().dials.empty());
  const auto& tray = desk.tabletop.playback().tray();
  const bool choosing = desk.tabletop.between_fights() && !desk.hand.leading();
  const bool dice = tray && tray->fresh && !choosing;
  if (dice) {
    draw_throws(desk, tray->throws);
    draw_question(desk);
  }
  draw_dials(desk);
  if (summary_first) {
    draw_summary(desk);
    divider();
  }
  if (desk.hand.group().units.empty()) draw_choices(desk);
  draw_answer_offer(desk);
  draw_off_map(desk);
  const auto& combat = desk.tabletop.playback().combat();
  // A party's last shot ends its turn to act, and must not be lost under old news.
  if (summary_first || dice || (combat && combat->current && !combat->throws.empty())) return;
  gap(8);
  draw_summary(desk);
}

void draw_last_combat(Desk& desk, const Combat& combat) {
  if (!combat.throws.empty()) {
    if (combat.current && desk.tabletop.question() == nullptr) draw_exchange(desk, combat);
    return;
  }
  // Its title would stand over the button that confirms something else.
  if (desk.tabletop.offer().confirm) return;
  divider();
  caption("The last combat");
  draw_fought(desk, combat, false);
}

std::string phase_title(const Desk& desk) {
  if (desk.tabletop.waiting() == Waiting::Over) return "The battle is over";
  const Situation& now = desk.tabletop.scene().situation;
  const std::string& side = desk.army(now.active).name;
  return now.phase >= 0 && now.phase < std::ssize(now.phases) ? side + ": " + now.phases[now.phase] : side;
}

/// Under command dice the upper row of main buttons is mostly empty, and the dice need its room.
bool has_one_row_of_buttons(const Desk& desk) {
  const Offer& offer = desk.tabletop.offer();
  const bool next = !desk.hand.leading() && (offer.has_moves() || offer.has_aims() || offer.hexes.size() > 1);
  const bool dice = desk.tabletop.playback().has_command_dice() || has_reserves(desk.tabletop.scene());
  return dice && desk.tabletop.waiting() == Waiting::Decision && !offer.confirm && !offer.back && !next &&
         !desk.hand.full() && !desk.hand.aim();
}

/// What the last die was spent on came to.
void draw_latest(Desk& desk) {
  const Playback& playback = desk.tabletop.playback();
  if (const auto& combat = playback.combat(); combat && combat->current && combat->fresh)
    draw_exchange(desk, *combat);
  if (const auto& tray = playback.tray();
      tray && !fills_tray(tray->throws.back(), desk.tabletop.scene().situation)) {
    gap(6);
    draw_throws(desk, tray->throws);
  }
}

/// A phase of command dice is short and there are many, so its choices always come first, and news after
/// them.
void draw_command_phase(Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  const SceneCounter* acting = tabletop.acting_counter();
  if (acting != nullptr)
    draw_acting(desk, *acting);
  else if (desk.hand.group().units.empty())
    text(phase_title(desk), Font::Heading);
  if (!desk.hand.leading() && tabletop.offer().dice.empty()) draw_question(desk);
  draw_dials(desk);
  draw_choices(desk);
  draw_answer_offer(desk);
  if (acting == nullptr && !is_reacting(desk)) draw_off_map(desk);
  draw_latest(desk);
  if (acting == nullptr && desk.dispatches.fresh(tabletop)) draw_summary(desk);
}

}  // namespace

void SidePanel::draw(Box box) {
  const Pane pane("panel", box, palette::panel);
  const Box inner{box.min + Point{px(16), px(12)}, box.max - Point{px(16), px(8)}};
  // A combat needs about this much; the log has most of what is left.
  const double log = std::round(std::max(
      px(76), (inner.height() - px(desk_->tabletop.playback().has_command_dice() ? 690 : 640)) * 0.8));
  const double buttons = inner.max.y - log - px(10) - main_buttons_height();
  const bool reading = desk_->reading_log;
  const double errand_row = errand_buttons_height(*desk_);
  const double errands = buttons - (errand_row > 0 ? errand_row + px(6) : 0);
  const double tray = command_tray_height(*desk_);
  draw_command_tray(*desk_, box_at(inner.min, {inner.width(), tray}));
  {
    const Point corner = inner.min + Point{0, tray > 0 ? tray + px(8) : 0};
    const double spare = errand_row == 0 && has_one_row_of_buttons(*desk_) ? px(44) : 0;
    const Region region(reading ? "whole-log" : "matter", {corner, {inner.max.x, errands + spare - px(8)}});
    if (reading)
      draw_log();
    else
      draw_matter();
  }
  draw_errand_buttons(*desk_, box_at({inner.min.x, errands}, {inner.width(), errand_row}));
  draw_main_buttons(*desk_, box_at({inner.min.x, buttons}, {inner.width(), main_buttons_height()}));
  draw::fill({{box.min.x, inner.max.y - log - px(2)}, box.max}, mix(palette::panel, palette::bar, 0.6));
  const Region region("log", {{inner.min.x, inner.max.y - log + px(4)}, inner.max + Point{0, px(4)}});
  if (reading)
    text("Click a line to see its hex, or right-click it for its rule. Esc closes the log.", Font::Small,
         palette::muted);
  else
    draw_log();
}

void SidePanel::draw_matter() {
  Desk& desk = *desk_;
  const Tabletop& tabletop = desk.tabletop;
  const auto& combat = tabletop.playback().combat();
  std::string matter;
  draw_pondering(desk);
  draw_decider(desk);
  draw_typed_dice(desk);
  draw_warnings(desk);
  draw_advice(desk);
  draw_order_bar(desk);
  if (tabletop.preview() && !desk.hand.aiming()) {
    matter = tabletop.preview()->title;
    draw_preview(desk, *tabletop.preview());
  } else if (const DiceTray* tray = combat_dice(desk)) {
    matter = "dice";
    draw_unfinished(desk, *tray);
  } else if (const Situation& now = tabletop.scene().situation;
             (tabletop.playback().has_command_dice() || has_reserves(tabletop.scene())) &&
             tabletop.waiting() != Waiting::Over) {
    matter = fmt::format("{} {}", phase_title(desk), static_cast<int>(now.acting));
    draw_command_phase(desk);
  } else if (tabletop.party_acting() && !desk.hand.full()) {
    const SceneCounter* party = tabletop.acting_counter();
    matter = party != nullptr ? party->name : phase_title(desk);
    text(matter, measure(matter, Font::Heading).x <= room().x ? Font::Heading : Font::Bold);
    draw_party(desk);
  } else if (combat && is_the_matter(desk, *combat)) {
    matter = fmt::format("{} {}", combat->fought.sheet.title, tabletop.playback().log().size());
    draw_fought(desk, *combat, true);
    draw_off_map(desk);
  } else {
    matter = phase_title(desk);
    if (desk.hand.group().units.empty()) text(matter, Font::Heading);
    gap(4);
    draw_drill(desk);
    draw_phase(desk);
    if (combat) draw_last_combat(desk, *combat);
  }
  matter += fmt::format(" {} {} {}", desk.hand.held().empty(), tabletop.staff().warnings().size(),
                        desk.adviser.active());
  if (std::exchange(matter_, matter) != matter) ImGui::SetScrollY(0);
}

void SidePanel::draw_log() {
  const std::vector<Event>& log = desk_->tabletop.log();
  const Spacing spacing({8, 0});
  measure_log(log);
  // A campaign's log has thousands of lines, so only those in view are laid out.
  const auto line_at = [this](double y) {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_ends_, y) - line_ends_.begin());
  };
  const std::size_t first = line_at(ImGui::GetScrollY());
  const std::size_t end = std::min(log.size(), line_at(ImGui::GetScrollY() + ImGui::GetWindowHeight()) + 1);
  if (first > 0) reserve({1, line_ends_[first - 1]});
  for (std::size_t at = first; at < end; ++at) draw_log_line(log[at], at);
  if (end < log.size()) reserve({1, line_ends_.back() - line_ends_[end - 1]});
  const bool resized = std::exchange(log_height_, ImGui::GetWindowHeight()) != ImGui::GetWindowHeight();
  // A region that has just appeared does not know its length until its second frame.
  if (std::exchange(logged_, log.size()) != log.size() || resized) log_scroll_frames_ = 2;
  if (log_scroll_frames_ == 0) return;
  --log_scroll_frames_;
  ImGui::SetScrollHereY(1);
}

void SidePanel::measure_log(const std::vector<Event>& log) {
  const Point shape{room().x, line_height(Font::Small)};
  // An undo or a change of viewer gives another log.
  const bool continues = !line_ends_.empty() && line_ends_.size() <= log.size() &&
                         log[line_ends_.size() - 1].text == last_line_ && desk_->tabletop.viewer() == reader_;
  if (std::exchange(log_shape_, shape) != shape || !continues) line_ends_.clear();
  reader_ = desk_->tabletop.viewer();
  for (std::size_t at = line_ends_.size(); at < log.size(); ++at) {
    const double height = measure(log[at].text, log_font(log[at]), shape.x - log_indent(log[at])).y + px(1);
    line_ends_.push_back((at == 0 ? 0 : line_ends_.back()) + height);
    last_line_ = log[at].text;
  }
}

void SidePanel::draw_log_line(const Event& event, std::size_t at) {
  const bool heading = std::holds_alternative<Event::Heading>(event.detail);
  const Font which = log_font(event);
  const double indent = log_indent(event);
  const bool follows = indent > 0;
  const double wrap = room().x - indent;
  const Point size{room().x, line_ends_[at] - (at == 0 ? 0 : line_ends_[at - 1])};

  probe::fact(fmt::format("line:{}", at), event.text);
  const Touch line = touch(fmt::format("log:{}", at), size);
  if (line.hovered && event.hex != nowhere) {
    draw::fill(line.box, palette::raised, px(3));
    desk_->pointed_out = event.hex;
  }
  const Colour plain = follows ? palette::muted : palette::text;
  draw::text(line.box.min + Point{indent, 0}, event.text, which, heading ? palette::even : plain, wrap);
  if (line.clicked) desk_->camera.centre_on(event.hex);
  if (event.rule.empty()) return;
  tip(fmt::format("Rule {}: right-click, or Shift+click, to read it", event.rule));
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right) ||
      (line.clicked && desk_->shell.window.keyboard().held(Key::Shift)))
    desk_->open_rule(event.rule);
}

}  // namespace setpiece::client
