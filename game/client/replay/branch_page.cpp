#include "client/replay/branch_page.hpp"

#include <fmt/format.h>

#include <random>

#include "ai/player.hpp"
#include "client/pages.hpp"
#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

using namespace ui;

void BranchPage::open() {
  const Match& match = reading_->match();
  Shell& shell = reading_->desk.shell;
  Replay& replay = reading_->replay;
  if (const auto refusal = branch_refusal(match.rules(), match.record())) {
    shell.message = Message{"You cannot take command here", refusal->why};
    return;
  }
  opened_at_ = replay.moment();
  fork_.moment = stop_before(match, replay.moment());
  backed_up_ = replay.timeline().place_of(fork_.moment) != replay.timeline().place_of(replay.moment());
  replay.go_to(fork_.moment);
  choose_side(
      replay.viewer().value_or(reading_->desk.tabletop.viewer().value_or(replay.scene().situation.active)));
  shell.page = Page::Branch;
}

void BranchPage::choose_side(Side side) {
  const Match& match = reading_->match();
  fork_.side = side;
  // One who changes sides with the computer still plays against it.
  fork_.opponent = match.seat(is_person(match, enemy(side)) ? side : enemy(side)).player;
}

void BranchPage::draw_choices() {
  const Replay& replay = reading_->replay;
  const Desk& desk = reading_->desk;
  const Spacing spacing({8, 6});
  ui::text(
      fmt::format("A new game branches off in turn {}{}, with fresh dice. {}", replay.scene().situation.turn,
                  backed_up_ ? ", at the last decision before this moment that was outside a fight" : "",
                  replay.live() ? "The battle in progress is saved as it stands, and Load brings it back."
                                : "The finished game is kept as it was."));
  caption("You command");
  if (replay.live() && replay.viewer()) {
    ui::text(fmt::format("{}. The other side keeps its secrets until the battle is over.",
                         desk.army(fork_.side).name));
  } else {
    std::vector<Segment> sides;
    sides.reserve(both_sides.size());
    for (const Side side : both_sides)
      sides.push_back({"command:" + desk.army(side).id, desk.army(side).name});
    if (const auto chosen = segments(sides, fork_.side == Side::First ? 0 : 1))
      choose_side(both_sides.at(*chosen));
  }
  caption("Against");
  std::vector<std::string_view> players{human_player};
  std::vector<Segment> all{{"against:human", "A person", "Someone at this screen"}};
  for (const ai::Level& level : ai::levels()) {
    players.push_back(level.name);
    all.push_back(
        {fmt::format("against:{}", level.name), capitalised(level.name), std::string(level.description)});
  }
  // Whoever could sit in the computer's seat would see its secrets.
  if (replay.live() && desk.tabletop.mode() == Mode::Solo) {
    players.erase(players.begin());
    all.erase(all.begin());
  }
  const auto at = static_cast<std::size_t>(std::ranges::find(players, fork_.opponent) - players.begin());
  if (const auto chosen = segments(all, at)) fork_.opponent = players[*chosen];
}

void BranchPage::begin() {
  const Match& match = reading_->match();
  original_ = reading_->autosave.keep(match).stem().string();
  fork_.seed = std::random_device()();
  job_.emplace([rules = &match.rules(), record = match.record(), fork = fork_](const std::stop_token& stop) {
    return branch(*rules, record, fork, stop);
  });
}

void BranchPage::finish() {
  std::optional<Match> made = job_->take();
  job_.reset();
  if (!made) return;
  reading_->desk.shell.request =
      OpenBranch{std::move(*made),
                 fmt::format("This is a branch; the original is under Load as {}.", text::quote(original_))};
}

void BranchPage::draw() {
  Shell& shell = reading_->desk.shell;
  const Dialog dialog("branch", "Take command from here", {620, 340});
  close_if_dismissed(shell, dialog);
  if (shell.page != Page::Branch) {
    job_.reset();
    reading_->jump(opened_at_);
    return;
  }
  try {
    if (job_) {
      draw::label(dialog.body(), "Making the moves again, up to that moment…", Font::Body, palette::muted,
                  draw::Align::Centre);
      if (job_->ready()) finish();
    } else {
      {
        const Region region("choices", dialog.above_foot());
        draw_choices();
      }
      move_to(dialog.foot().min);
      const ButtonStyle style{.kind = ButtonStyle::Kind::Primary, .hint = "Enter"};
      if (button("branch-now", "Take command", style) || shell.takes(keys::confirm)) begin();
    }
  } catch (const std::exception& error) {
    job_.reset();
    reading_->jump(opened_at_);
    shell.page = Page::None;
    shell.message = Message{"No branch could be made", error.what()};
  }
  if (job_ || shell.message) shell.window.redraw_in();
}

}  // namespace setpiece::client
