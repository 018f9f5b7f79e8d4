// A battle in the window: the board, the bars and the side panel, and the dialogs over them.
#pragma once

#include <filesystem>
#include <string>

#include "client/battle/board_pane.hpp"
#include "client/battle/forces_panel.hpp"
#include "client/battle/guide_pane.hpp"

#include "client/battle/side_panel.hpp"
#include "client/play/stories.hpp"
#include "client/replay/replay_screen.hpp"

namespace setpiece::client {

class BattleScreen {
 public:
  /// `file` is the save that the match came from, if any. Throws BadInput.
  BattleScreen(Shell& shell, Match match, const std::filesystem::path& file);

  void teach(Guide guide) { guide_.emplace(desk_, std::move(guide)); }
  void call_autosave(std::string name) { autosave_.call(std::move(name)); }
  /// In the bottom bar, until the player next acts.
  void tell(std::string news) { desk_.news = std::move(news); }
  void draw();
  /// The shell's page, where that is about this battle.
  void draw_page();
  /// Throws BadInput on failure.
  void autosave() { autosave_.now(desk_.tabletop.match()); }

 private:
  void let_time_pass();
  void play_on(double seconds);
  /// Shows the scenario's next text, if one has come up.
  bool tell_a_story();
  void follow_the_action();
  void take_shortcuts();
  /// Returns whether the replay has the window.
  bool draw_replay();
  void draw_curtain();
  void draw_table();
  void draw_builder();
  void do_deed();
  void draw_save_page();
  void save();

  Desk desk_;
  BoardPane board_;
  SidePanel panel_;
  std::optional<GuidePane> guide_;
  std::optional<ReplayScreen> replay_;
  ForcesPanel forces_;
  Autosave autosave_;
  Stories stories_;
  Hex followed_ = nowhere;
  int phase_ = 0;
  Handle acting_ = Handle::None;
  bool was_playing_ = false;
  bool result_shown_ = false;
  std::string save_name_;
  std::string save_fault_;
  std::string replacing_;  ///< The name that the player has been warned is taken.
};

}  // namespace setpiece::client
