// A finished battle gone through again, with nothing hidden, and with what the computer meant to do.
#pragma once

#include <optional>
#include <vector>

#include "client/play/playback.hpp"

namespace setpiece::client {

class Replay {
 public:
  /// At the opening, paused. Nothing while the battle is still going, since it shows every secret.
  /// The match must outlive it.
  static std::optional<Replay> of(const Match& match);

  /// Lets this much of the game's time pass, if it is playing. It pauses at the end.
  void advance(double seconds);
  /// To play at the end starts it again.
  void set_playing(bool playing);
  [[nodiscard]] bool playing() const { return playing_; }
  /// To the start of the next turn, or from the last to the end.
  void next_turn();
  /// To the start of this turn, or from there to that of the one before.
  void previous_turn();
  [[nodiscard]] bool at_start() const { return playback_.entries_shown() <= turn_starts_.front(); }
  [[nodiscard]] bool at_end() const { return playback_.caught_up(*match_); }

  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }

  struct Intent {
    std::size_t entry = 0;
    int turn = 0;  ///< In which it was formed.
    const std::vector<Order>* orders = nullptr;
  };
  /// Whether a computer ever had a plan for the side.
  [[nodiscard]] bool planned(Side side) const { return !intents_[side].empty(); }
  /// The side's latest, up to the step that is being shown or is next; null if it has had none yet.
  [[nodiscard]] const Intent* intent(Side side) const;
  /// The same as arrows, from where the units stand.
  [[nodiscard]] std::vector<Arrow> arrows(Side side) const;

 private:
  explicit Replay(const Match& match);
  void go_to(std::size_t shown);
  void refresh();

  const Match* match_;
  std::vector<std::size_t> turn_starts_;  ///< How many entries have been shown as each turn begins.
  PerSide<std::vector<Intent>> intents_;
  Playback playback_;
  Scene scene_;
  bool playing_ = false;
};

}  // namespace setpiece::client
