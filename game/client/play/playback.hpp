// Shows a match's journal to one viewer, at a pace that can be followed.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/play/throws.hpp"
#include "engine/match.hpp"
#include "formats/settings.hpp"

namespace setpiece::client {

/// Enough time to show everything.
inline constexpr double at_once = std::numeric_limits<double>::infinity();

/// How much of the game's time passes in this much of the clock's.
double paced(Speed speed, double seconds);

/// Whether it has so many counters that routine is better left to the computer, and shown briskly.
bool is_big(const Scenario& scenario);

/// Makes one of the scenes fit for a screen at which both sides are looking.
void leave_out_orders(Scene& scene, const PerSide<Scene>& scenes);

/// The last combat, and what came of it.
struct Combat {
  Event::Fought fought;
  Hex hex = nowhere;
  std::vector<Throw> throws;  ///< If pools of dice decided it.
  std::vector<std::string> consequences;
  std::optional<Event::Fought>
      answered;          ///< The enemy's combat just before, if the viewer has not acted between.
  bool rolling = false;  ///< The die has not come to rest, so the result must not show yet.
  bool current = true;   ///< No heading has come since.
  bool ongoing = true;   ///< The fight that it was part of is not over.
  bool fresh = true;     ///< The viewer has done nothing since.
};

/// A counter part of the way along its path.
struct Slide {
  Handle unit = Handle::None;
  std::vector<Hex> path;
  double progress = 0;  ///< From 0 to 1.
  /// Its picture, if it leaves one counter and joins another, and so is in no scene.
  std::optional<SceneCounter> stand_in;
};

/// How many of the things that make a noise have been shown.
struct Noises {
  int throws = 0;
  int combats = 0;
};

class Playback {
 public:
  /// Starts with all that has happened already shown. With no viewer it shows everything.
  Playback(const Match& match, std::optional<Side> viewer)
      : Playback(match, viewer, match.journal().size()) {}
  /// Starts with only so many of the journal's entries shown, from 1 up.
  Playback(const Match& match, std::optional<Side> viewer, std::size_t shown);

  /// The same from the scenes that those entries add up to. It reads none of them, so it has no past: its log
  /// and its lists of counters begin here.
  Playback(const Match& match, std::optional<Side> viewer, std::size_t shown, PerSide<Scene> scenes);

  /// Lets this much time pass. Steps with nothing to show take none.
  void play(const Match& match, double seconds);
  [[nodiscard]] bool caught_up(const Match& match) const;

  /// Says whether a person's action at this place in the journal is their staff's, and so needs showing.
  void set_delegated(std::size_t entry, bool delegated);

  /// Every action needs showing, whoever took it.
  void delegate_all() { all_delegated_ = true; }

  /// As far as has been shown. A viewer must be given only its own.
  [[nodiscard]] const PerSide<Scene>& scenes() const { return scenes_; }
  [[nodiscard]] std::size_t entries_shown() const { return entry_; }
  [[nodiscard]] const std::vector<Event>& log() const { return log_; }
  /// Whether any phase so far has had a Situation::tray.
  [[nodiscard]] bool has_command_dice() const { return has_command_dice_; }
  /// The side's counters that name a formation of their own and have been in play, as they were last seen.
  [[nodiscard]] const std::map<Handle, SceneCounter>& raised(Side side) const { return raised_[side]; }
  /// Whether the unit has ever been in the side's scene, other than waiting to come on.
  [[nodiscard]] bool has_fielded(Side side, Handle unit) const { return fielded_[side].contains(unit); }
  [[nodiscard]] const std::optional<Combat>& combat() const { return combat_; }
  /// The dice last thrown, unless they have gone to a combat().
  [[nodiscard]] const std::optional<DiceTray>& tray() const { return tray_; }
  [[nodiscard]] const std::vector<Slide>& slides() const { return slides_; }
  void add_stand_ins(Scene& scene) const;
  [[nodiscard]] Noises noises() const { return noises_; }
  /// How far the present pause or animation has got, from 0 to 1.
  [[nodiscard]] double progress() const { return beat_ ? beat_->elapsed / beat_->length : 0; }
  /// Where the present animation is; nowhere if there is none.
  [[nodiscard]] Hex focus() const { return beat_ ? beat_->focus : nowhere; }

 private:
  struct Beat {
    double length = 0;
    Hex focus = nowhere;
    double elapsed = 0;
  };

  void begin_event(const Match& match, const Event& event);
  void begin_throw(const Event& event, const Event::Thrown& thrown);
  void begin_move(const Match& match, const Event::Moved& moved);
  /// See DiceTray::add.
  bool lay_out(const Event::Thrown& thrown);
  void end_beat(const Match& match);
  void end_entry(const Match& match);
  void apply_changes(const Match& match);
  void write(const Event& event);
  void note_counters(const Entry& entry);
  Beat brisk(Beat beat);
  [[nodiscard]] bool hurried() const;
  [[nodiscard]] bool on_board(Handle unit) const;
  [[nodiscard]] bool done_by_viewer(const Match& match) const;
  [[nodiscard]] bool awaits_viewer(const Match& match) const;

  std::optional<Side> viewer_;
  PerSide<Scene> scenes_;
  std::size_t entry_ = 0;  ///< The entry being shown,
  std::size_t event_ = 0;  ///< and the next of its events.
  std::optional<Beat> beat_;
  std::optional<Beat> rest_;  ///< Time to read what this entry has written, once it is all on the board.
  std::vector<Slide> slides_;
  Noises noises_;
  std::vector<Event> log_;
  std::optional<Combat> combat_;
  std::optional<DiceTray> tray_;
  Hex target_ = nowhere;  ///< What was being fought over before this entry.
  int phase_ = 0;
  bool fought_in_entry_ = false;
  bool following_combat_ = false;
  bool following_throw_ = false;
  std::set<std::size_t> delegated_;
  bool all_delegated_ = false;
  PerSide<std::set<Handle>> fielded_;
  PerSide<std::map<Handle, SceneCounter>> raised_;
  bool has_command_dice_ = false;
  int run_ = 0;  ///< Moves and notes shown since the last roll on a table, heading or action of the viewer's.
  double combat_pace_;
};

}  // namespace setpiece::client
