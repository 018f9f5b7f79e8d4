// The replay of a battle, in place of the table.
#pragma once

#include "client/battle/hex_cursor.hpp"
#include "client/replay/replay_panel.hpp"

namespace setpiece::client {

class ReplayScreen {
 public:
  ReplayScreen(Desk& desk, Autosave& autosave, Replay replay)
      : reading_(desk, autosave, std::move(replay)), panel_(reading_), cursor_(desk) {}

  [[nodiscard]] bool live() const { return reading_.replay.live(); }
  /// When the player has had enough, it clears Desk::replaying.
  void draw();
  /// The shell's page, where that is the replay's.
  void draw_page() { panel_.draw_page(); }

 private:
  void let_time_pass();
  void draw_top(Box box);
  void draw_foot(Box box);
  void draw_board(Box box);
  /// From their top right corner.
  void draw_switches(Point corner);
  void steer(Box box);

  Reading reading_;
  ReplayPanel panel_;
  HexCursor cursor_;
  Box switches_;
  bool framed_ = false;
  bool dragging_ = false;
  std::size_t pace_ = 1;
};

}  // namespace setpiece::client
