#include "client/battle/battle_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "client/battle/advice_view.hpp"
#include "client/battle/answers_view.hpp"
#include "client/battle/bars.hpp"
#include "client/battle/battle_pages.hpp"
#include "client/battle/builder_page.hpp"
#include "client/noises.hpp"
#include "client/pages.hpp"
#include "client/play/answers.hpp"
#include "client/shortcuts.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

using namespace ui;

BattleScreen::BattleScreen(Shell& shell, Match match, const std::filesystem::path& file)
    : desk_(shell, with_remembered_answers(std::move(match), shell.settings)),
      board_(desk_),
      panel_(desk_),
      forces_(desk_),
      autosave_(shell.shelf, desk_.tabletop.match(), file),
      stories_(desk_.tabletop.match()) {}

void BattleScreen::draw() {
  take_shortcuts();
  if (draw_replay()) return;
  let_time_pass();
  const Tabletop& tabletop = desk_.tabletop;
  if (tabletop.waiting() == Waiting::Curtain)
    draw_curtain();
  else if (tabletop.recruitment())
    draw_builder();
  else
    draw_table();
  if (guide_) guide_->point();

  static constexpr std::array states{"play", "decision", "dice", "curtain", "paused", "stuck", "over"};
  probe::fact("screen", "battle");
  probe::fact("waiting", states[static_cast<std::size_t>(tabletop.waiting())]);
  probe::fact("turn", std::to_string(tabletop.match().turn()));
  probe::fact("active", desk_.army(tabletop.scene().situation.active).id);
  probe::fact("entries", std::to_string(tabletop.match().journal().size()));

  do_deed();
}

bool BattleScreen::draw_replay() {
  if (!desk_.replaying && desk_.shell.pressed(keys::replay)) desk_.replaying = true;
  if (desk_.replaying && !replay_) {
    if (auto replay = Replay::at(desk_.tabletop)) replay_.emplace(desk_, autosave_, std::move(*replay));
    desk_.replaying = replay_.has_value();
  }
  if (!desk_.replaying) {
    // A finished battle's is kept, with its chances.
    if (replay_ && replay_->live()) replay_.reset();
    return false;
  }
  board_.forget_view();
  replay_->draw();
  return true;
}

void BattleScreen::take_shortcuts() {
  Shell& shell = desk_.shell;
  if (shell.pressed(keys::menu)) shell.page = Page::Menu;
  if (shell.pressed(keys::save)) shell.page = Page::Save;
  if (shell.pressed(keys::load)) shell.page = Page::Load;
  if (shell.pressed(keys::briefing)) shell.page = Page::Briefing;
  if (shell.pressed(keys::rulebook)) shell.page = Page::Rulebook;
  if (has_answers(desk_) && shell.pressed(keys::answers)) shell.page = Page::Answers;
  if (desk_.instruments.sighting && shell.pressed(keys::back)) desk_.instruments.sighting = false;
  if (shell.pressed(keys::forces)) desk_.forces_open = !desk_.forces_open;
}

void BattleScreen::let_time_pass() {
  Shell& shell = desk_.shell;
  Tabletop& tabletop = desk_.tabletop;
  if (shell.covered()) return;
  const double seconds = shell.window.frame_seconds();
  desk_.camera.advance(seconds);
  if (guide_ && guide_->left()) guide_.reset();
  const bool held = guide_ && guide_->keep_up();
  const Routine routine = shell.settings.routine;
  // Under command dice, nearly every enemy move is a chance to answer, however poor.
  const bool many = is_big(tabletop.scenario()) || tabletop.playback().has_command_dice();
  tabletop.set_routine(!guide_ && (routine == Routine::Always || (routine == Routine::BigBattles && many)));
  const bool playing = !held && tabletop.waiting() == Waiting::Play;
  // Nothing happens until the camera is there to see it.
  if (!held) play_on(seconds);
  desk_.hand.update();
  desk_.dispatches.update(tabletop);
  desk_.lens.update(tabletop);
  await_advice(desk_);
  follow_the_action();
  if (playing && tabletop.waiting() != Waiting::Play) desk_.refusal.reset();
  if (auto trouble = tabletop.take_staff_trouble()) desk_.refusal = std::move(trouble);
  if (playing || desk_.camera.moving()) shell.window.redraw_in();

  if (tabletop.waiting() != Waiting::Curtain && tell_a_story()) return;
  if (guide_ && guide_->keep_up()) return;
  if (tabletop.waiting() == Waiting::Over && !std::exchange(result_shown_, true)) shell.page = Page::Result;
  try {
    autosave_.each_turn(tabletop.match());
  } catch (const BadInput& bad) {
    shell.message = Message{"The autosave failed", bad.what()};
  }
}

void BattleScreen::play_on(double seconds) {
  Tabletop& tabletop = desk_.tabletop;
  const Speed speed = desk_.shell.settings.speed;
  const bool watched = speed != Speed::Instant && !tabletop.skipping();
  const std::optional<Side> viewer = tabletop.viewer();
  const Noises before = tabletop.playback().noises();
  tabletop.advance(desk_.camera.moving() ? 0 : paced(speed, seconds));
  if (watched && tabletop.viewer() == viewer) make_noises(desk_.shell, before, tabletop.playback().noises());
}

bool BattleScreen::tell_a_story() {
  const Tabletop& tabletop = desk_.tabletop;
  const std::optional<std::string> story = stories_.next(tabletop.playback().log(), tabletop.viewer());
  if (!story) return false;
  desk_.shell.message = Message{tabletop.scenario().title, *story};
  desk_.shell.window.redraw_in();
  return true;
}

void BattleScreen::follow_the_action() {
  const Tabletop& tabletop = desk_.tabletop;
  Camera& camera = desk_.camera;
  if (!board_.framed()) {
    followed_ = nowhere;
    return;
  }
  const bool playing = tabletop.waiting() == Waiting::Play;
  Hex focus = playing ? tabletop.playback().focus() : tabletop.scene().situation.target;
  if (const SceneCounter* acting = tabletop.acting_counter(); acting != nullptr && focus == nowhere)
    focus = acting->hex;
  if (const auto& warnings = tabletop.staff().warnings(); tabletop.view() && !warnings.empty())
    focus = warnings.front().hex;
  if (std::exchange(followed_, focus) != focus) camera.bring_into_view(focus);

  // The other side's moves, or the last phase, may have led the camera away from all that the player can do.
  const int phase = tabletop.scene().situation.phase;
  const bool new_phase = std::exchange(phase_, phase) != phase;
  const bool new_actor =
      std::exchange(acting_, tabletop.scene().situation.acting) != tabletop.scene().situation.acting;
  if (!(std::exchange(was_playing_, playing) || new_phase || new_actor) || playing || focus != nowhere)
    return;
  const std::set<Hex> places = desk_.hand.places();
  if (places.empty() || std::ranges::any_of(places, [&camera](Hex hex) { return camera.sees(hex); })) return;
  const Grid& grid = tabletop.scenario().board.grid();
  const Hex here = grid.at(desk_.map.visible().centre());
  camera.bring_into_view(
      *std::ranges::min_element(places, {}, [&](Hex hex) { return grid.distance(here, hex); }));
}

void BattleScreen::draw_table() {
  const Point size = desk_.shell.window.size();
  const double top = top_bar_height(desk_);
  const double bottom = size.y - px(44);
  const double right = size.x - px(size.x < px(1200) ? 390 : 420);
  desk_.pointed_out = nowhere;
  board_.take_cursor_keys();
  draw_top_bar(desk_, {{0, 0}, {size.x, top}});
  focus::start_here();
  panel_.draw({{right, top}, size});
  const double left = desk_.forces_open ? px(size.x < px(1200) ? 210 : 236) : 0;
  if (desk_.forces_open) forces_.draw({{0, top}, {left, bottom}});
  const Box board{{left, top}, {right, bottom}};
  board_.draw(guide_ ? guide_->draw(board) : board);
  draw_bottom_bar(desk_, {{0, bottom}, {right, size.y}});
}

void BattleScreen::draw_builder() {
  const Point size = desk_.shell.window.size();
  const double top = top_bar_height(desk_);
  const double bottom = size.y - px(44);
  const double right = size.x - px(size.x < px(1400) ? 280 : 330);
  desk_.pointed_out = desk_.under_pointer = nowhere;
  draw_top_bar(desk_, {{0, 0}, {size.x, top}});
  draw_chosen_force(desk_, {{right, top}, size});
  focus::start_here();
  if (desk_.peeking) {
    board_.take_cursor_keys();
    board_.draw({{0, top}, {right, bottom}});
  } else {
    board_.forget_view();
    desk_.map.skip_frame();
    draw_army_lists(desk_, {{0, top}, {right, bottom}});
  }
  draw_bottom_bar(desk_, {{0, bottom}, {right, size.y}});
}

void BattleScreen::draw_curtain() {
  board_.forget_view();
  desk_.instruments.sighting = false;
  Shell& shell = desk_.shell;
  const Point size = shell.window.size();
  const Pane pane("curtain", {{}, size}, palette::bar);
  const Side side = *desk_.tabletop.viewer();
  const auto row = [&](double from_middle, Point shape) {
    return box_at({std::round((size.x - shape.x) / 2), std::round(size.y / 2) + px(from_middle)}, shape);
  };
  draw::fill(row(-130, {px(120), px(8)}), desk_.army(side).colour, px(4));
  draw::label(row(-104, {size.x, px(44)}), desk_.army(side).name, Font::Title, palette::text,
              draw::Align::Centre);
  draw::label(row(-50, {size.x, px(24)}),
              fmt::format("It is your decision. {} should look away.", desk_.army(enemy(side)).name),
              Font::Body, palette::muted, draw::Align::Centre);

  // Not Enter: the player who has just confirmed something may press it once too often.
  move_to(row(0, {px(260), 0}).min);
  const ButtonStyle style{.kind = ButtonStyle::Kind::Primary, .size = {px(260), px(46)}, .hint = "L"};
  if (button("lift", "Lift the curtain", style) || shell.pressed(keys::lift)) {
    desk_.deed = [this] {
      desk_.tabletop.lift_curtain();
      return std::nullopt;
    };
  }
  move_to(row(58, {px(260), 0}).min);
  if (button("menu", "Menu", {.kind = ButtonStyle::Kind::Quiet, .size = {px(260), 0}}))
    shell.page = Page::Menu;
}

void BattleScreen::do_deed() {
  const auto deed = std::exchange(desk_.deed, nullptr);
  if (!deed) return;
  desk_.news.clear();
  desk_.reading_log = false;
  desk_.refusal = deed();
  if (std::string news = desk_.hand.take_news(); !news.empty()) desk_.news = std::move(news);
  desk_.hand.update();
  desk_.shell.window.redraw_in();
}

void BattleScreen::draw_page() {
  switch (desk_.shell.page) {
    case Page::Menu: draw_menu(desk_); break;
    case Page::Save: draw_save_page(); break;
    case Page::Briefing: draw_briefing(desk_); break;
    case Page::Rulebook: draw_rulebook(desk_); break;
    case Page::Answers: draw_answers_page(desk_); break;
    case Page::Result: draw_result(desk_); break;
    case Page::Bookmark:
    case Page::Branch: replay_->draw_page(); break;
    default: break;
  }
  do_deed();
}

void BattleScreen::draw_save_page() {
  Shell& shell = desk_.shell;
  const Dialog dialog("save", "Save the game", {560, 250});
  close_if_dismissed(shell, dialog);
  const bool opening = ImGui::IsWindowAppearing();
  if (opening) {
    save_name_ =
        fmt::format("{}, turn {}", file_safe(desk_.tabletop.scenario().title), desk_.tabletop.match().turn());
    save_fault_.clear();
    replacing_.clear();
  }
  const bool replaces = !replacing_.empty() && replacing_ == save_name_;
  move_to(dialog.body().min);
  if (opening || (!focus::shown() && shell.window.keyboard().held(Key::Enter))) ImGui::SetKeyboardFocusHere();
  if (text_field("name", save_name_, "A name", dialog.body().width())) save_fault_.clear();
  {
    const Region region("note", {dialog.body().min + Point{0, px(42)}, dialog.above_foot().max});
    probe::fact("save-fault", save_fault_);
    ui::text(save_fault_, Font::Small, palette::bad);
  }
  move_to(dialog.foot().min);
  const ButtonStyle style{.kind = ButtonStyle::Kind::Primary, .size = {px(150), 0}, .hint = "Enter"};
  if (button("save-now", replaces ? "Replace" : "Save", style) || shell.takes(keys::confirm)) save();
}

void BattleScreen::save() {
  Shell& shell = desk_.shell;
  try {
    if (shell.shelf.has(save_name_) && std::exchange(replacing_, save_name_) != save_name_) {
      save_fault_ = "There is already a game of this name. Replace it, or type another.";
      return;
    }
    shell.shelf.save(desk_.tabletop.match(), save_name_);
    desk_.refusal.reset();
    desk_.news = fmt::format("Saved as {}.", text::quote(save_name_));
    shell.page = Page::None;
  } catch (const BadInput& bad) {
    save_fault_ = bad.what();
  }
}

}  // namespace setpiece::client
