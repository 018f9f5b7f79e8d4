// Decides which of a person's stops are answered for them, by standing orders or answers, or as routine.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/play/offer.hpp"
#include "client/play/orders.hpp"
#include "engine/match.hpp"

namespace setpiece::client {

/// How far the staff is to go before it hands back.
enum class Errand : std::uint8_t {
  None,
  Obey,     ///< The units with orders do their part of this phase.
  Phase,    ///< They do, and the phase ends.
  Impulse,  ///< The same for each phase, until the side's part of the turn is over.
};

/// Whether the side is running a phase of its own, and is not in the middle of a fight.
bool between_fights(const Situation& now, Side side, const Offer& offer);

class Staff {
 public:
  explicit Staff(Side side) : side_(side) {}

  /// Works out next(). Call it after every change to the match, whoever's stop it is.
  void consider(const Match& match);
  /// Its answer to the present stop; nothing if that is not its to give.
  [[nodiscard]] const std::optional<Action>& next() const { return next_; }

  /// Whether that answer begins something for the units with orders.
  [[nodiscard]] bool obeying() const { return obeying_; }

  /// Which of Doctrine::questions the present stop is, if it is this side's and one of them.
  [[nodiscard]] std::optional<std::size_t> question() const { return question_; }

  void send(Errand errand);
  /// Passes at a stop that is not between fights, unless there is something to warn of.
  void decline();
  /// Drops its errand. A fight that it has begun is still fought out.
  void recall();
  /// After an undo: it answers nothing until the person has acted.
  void stand_by(const Match& match);
  /// After a redo, which may have led to a stop that it would have answered.
  void resume() { standing_by_ = false; }
  /// The person has taken an action of their own, which is this entry of the journal.
  void note_by_hand(const Scene& then, const Offer& offer, const Action& action, std::size_t entry);
  /// These units have new orders, which count for more than what they did by hand before.
  void forget_overrides(std::span<const Order> given);
  void set_routine(bool on) { routine_ = on; }

  [[nodiscard]] Errand errand() const { return errand_; }
  /// Why it has stopped short of a pass. Sent again, it passes in spite of these for the rest of the turn.
  [[nodiscard]] const std::vector<Reminder>& warnings() const { return warnings_; }
  /// The errand that the warnings interrupted.
  [[nodiscard]] Errand interrupted() const { return interrupted_; }
  /// Why an order could not be carried out, once.
  std::optional<Refusal> take_trouble() { return std::exchange(trouble_, std::nullopt); }

 private:
  struct Time {
    int turn = 0;
    Side active{};
    int phase = 0;
    std::string when;
    friend bool operator==(const Time&, const Time&) = default;
  };
  /// A unit that the person has moved, and whose order waits for the next phase.
  struct Override {
    Handle unit = Handle::None;
    std::size_t entry = 0;
    Time time;
  };

  void waive_warnings();
  void keep_time(const Situation& now);
  void give_standing_answer(const Match& match, const View& view);
  void run_phase(const Match& match, const View& view, const Offer& offer);
  void answer_in_passing(const Match& match, const View& view, const Offer& offer);
  void pass_or_warn(const Match& match, const View& view, const Offer& offer);
  [[nodiscard]] bool may_run_alone(const Match& match, const View& view, const Offer& offer) const;
  /// Whether all that the hex is worth a warning for is units, and they are there under orders.
  [[nodiscard]] bool follows_orders(const Match& match, Hex hex) const;
  /// Whether the person has passed in spite of this, and it has applied in every turn since.
  bool accepted(const Match& match, const Reminder& reminder);
  [[nodiscard]] bool all_free(const Match& match) const;
  std::optional<Action> obey(const Match& match, const View& view);
  std::optional<Action> if_legal(const View& view, const std::optional<Action>& action);

  Side side_;
  bool routine_ = false;
  std::optional<Action> next_;
  std::optional<std::size_t> question_;
  bool obeying_ = false;
  Errand errand_ = Errand::None;
  bool declining_ = false;  ///< The person has asked to pass, at whatever kind of stop this is.
  bool standing_by_ = false;
  bool own_fight_ = false;  ///< The person picked the target of the fight in hand.

  Time time_;
  bool phase_begun_ = false;
  bool asked_in_impulse_ = false;
  bool asked_in_turn_ = false;
  std::vector<Override> overrides_;
  std::set<Handle> moved_by_hand_;  ///< In this phase, whatever orders they have had since.
  std::set<std::string> habits_;    ///< Warnings about no one place: once waived, they are not given again.
  /// Between fights, and the length of the journal then. To meet it again later is to go in a circle.
  std::optional<View> last_obeyed_;
  std::size_t obeyed_at_ = 0;
  static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
  std::size_t passed_at_ = never;  ///< Where in the journal the present errand's pass goes.

  std::vector<Reminder> warnings_;
  Errand interrupted_ = Errand::None;
  std::set<std::string> waived_;
  /// In a big battle, the warnings about the side's own forts that it has waived, each with the last turn in
  /// which it applied.
  std::map<std::string, int> accepted_;
  std::optional<Refusal> trouble_;
};

}  // namespace setpiece::client
