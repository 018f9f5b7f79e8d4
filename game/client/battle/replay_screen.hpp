// The replay of a finished battle, in place of the table.
#pragma once

#include "client/battle/desk.hpp"
#include "client/battle/plan_marks.hpp"
#include "client/play/replay.hpp"

namespace setpiece::client {

class ReplayScreen {
 public:
  ReplayScreen(Desk& desk, Replay replay) : desk_(&desk), replay_(std::move(replay)) {}

  /// When the player has had enough, it clears Desk::replaying.
  void draw();

 private:
  void let_time_pass();
  void draw_top(Box box);
  void draw_panel(Box box);
  void draw_controls(Box box);
  void draw_intent(Side side);
  void draw_log(Box box) const;
  void draw_board(Box box);
  void steer(Box box);
  [[nodiscard]] PlanMarks plan_of(Side side) const;

  Desk* desk_;
  Replay replay_;
  bool intents_shown_ = true;
  bool framed_ = false;
  bool dragging_ = false;
  std::size_t pace_ = 1;
};

}  // namespace setpiece::client
