// A match being played at one screen: who may see what, whose move it is, and how fast things happen.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "client/play/curtain.hpp"
#include "client/play/offer.hpp"
#include "client/play/playback.hpp"
#include "client/play/seating.hpp"
#include "client/play/staff.hpp"
#include "client/play/thinking.hpp"

namespace setpiece::client {

enum class Waiting : std::uint8_t {
  Play,      ///< The computer is thinking, or something is being shown.
  Decision,  ///< For the person at the screen.
  Dice,      ///< For a person to type a roll.
  Curtain,   ///< For the other person to take the screen.
  Paused,
  Stuck,  ///< The computer failed; see Tabletop::fault.
  Over,
};

class Tabletop {
 public:
  /// Throws BadInput if a seat names a computer level that does not exist.
  explicit Tabletop(Match match);

  /// Lets time pass, already scaled for speed, and takes the steps that need no person.
  void advance(double seconds);

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Scenario& scenario() const { return *match_.scenario(); }
  [[nodiscard]] std::vector<Bookmark>& bookmarks() { return match_.bookmarks(); }
  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] Waiting waiting() const;
  [[nodiscard]] const std::string& fault() const { return fault_; }
  /// The side whose view is shown, or will be when the curtain lifts; nothing if all is shown.
  [[nodiscard]] std::optional<Side> viewer() const { return viewer_; }
  /// All that the screen may show. It is empty while the curtain is down.
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Playback& playback() const { return playbacks_[seat()]; }

  /// The deciding person's view and options. Unless one is deciding, there is no view and no option.
  [[nodiscard]] const std::optional<View>& view() const { return view_; }
  [[nodiscard]] const Offer& offer() const { return offer_; }
  /// The force that the person is choosing, if that is the decision.
  [[nodiscard]] const std::optional<Recruitment>& recruitment() const { return recruitment_; }
  /// See is_for_orders.
  [[nodiscard]] bool writing_orders() const { return writing_orders_; }
  /// The combat being set up, or waiting for a typed roll.
  [[nodiscard]] const std::optional<CombatSheet>& preview() const { return preview_; }
  /// A counter or a part of one that the offer names; null if there is none.
  [[nodiscard]] const SceneCounter* offered_counter(Handle unit) const;
  /// The counter that the stop is about, if it can move: Situation::acting, or else a group of bases when
  /// nothing
  /// else can. Otherwise none.
  [[nodiscard]] Handle party() const;
  /// Whether the person is deciding what a party that has begun to act does next.
  [[nodiscard]] bool party_acting() const;
  /// Whether the person is giving the orders of Situation::acting, outside any fight.
  [[nodiscard]] bool commanding() const;
  /// Situation::acting or the party's counter, even if it can move no further; null if there is none.
  [[nodiscard]] const SceneCounter* acting_counter() const;
  /// Changes whenever the offer may have.
  [[nodiscard]] int stop() const { return stop_; }

  /// Why the person at the screen cannot act just now; nothing if they can.
  [[nodiscard]] std::optional<Refusal> busy() const;
  /// Takes the actions in turn, as one step to undo. It stops at the first that is refused, or if play
  /// passes.
  std::optional<Refusal> act(std::span<const Action> actions);
  std::optional<Refusal> act(const Action& action) { return act({&action, 1}); }
  /// The same for actions that each depend on the one before. `next` is asked until it gives none.
  std::optional<Refusal> act_in_turn(const std::function<std::optional<Action>()>& next);
  /// Takes the offered pass, once the units with orders have acted, unless there is something to warn of.
  /// After a warning it goes on with whatever was interrupted.
  std::optional<Refusal> pass();
  /// Passes, for a key or a button that is pressed by habit. If the phase that it was meant for has just
  /// ended by itself, the first press only says so, and the next phase is not thrown away unseen.
  std::optional<Refusal> pass_by_habit();
  std::optional<Refusal> roll(const Roll& typed);

  /// The side whose orders the person at the screen may give, at any time; nothing if there is none.
  [[nodiscard]] std::optional<Side> commander() const;
  /// The commander's; empty if there is none.
  [[nodiscard]] const Orders& orders() const;
  [[nodiscard]] const std::vector<Stance>& stances() const { return stances_; }
  void give_orders(std::span<const Order> given);
  void cancel_orders(std::span<const Handle> units);
  /// Whether the person is deciding, in a phase of their own and outside any fight.
  [[nodiscard]] bool between_fights() const;
  std::optional<Refusal> send_staff(Errand errand);
  /// Brings the person back in at their next stop between fights.
  void recall_staff();
  /// Whether stops that the doctrine thinks routine are answered unasked.
  void set_routine(bool on);
  [[nodiscard]] const Staff& staff() const { return staffs_[side_to_act()]; }
  std::optional<Refusal> take_staff_trouble() { return staffs_[side_to_act()].take_trouble(); }
  /// Rises whenever standing orders begin something between fights.
  [[nodiscard]] int errands_run() const { return errands_run_; }

  /// The kinds of stop that can be given a standing answer.
  [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
  /// The one of them that the person is being asked; null if there is none.
  [[nodiscard]] const Question* question() const;
  /// With no answer the side is asked each time. An answer holds for the present stop too.
  void set_answer(Side side, const Question& question, std::optional<std::size_t> answer);

  [[nodiscard]] std::optional<Refusal> undo_refusal() const;
  [[nodiscard]] std::optional<Refusal> redo_refusal() const;
  std::optional<Refusal> undo();
  std::optional<Refusal> redo();

  // See Curtain.
  [[nodiscard]] bool has_secrets() const { return curtain_.has_secrets(); }
  void lift_curtain();
  [[nodiscard]] bool shares_screen() const { return curtain_.shares_screen(); }
  void set_peeking(bool on);
  [[nodiscard]] bool hides_orders() const { return curtain_.hides_orders(); }
  /// As much of the playback's as the screen may show.
  [[nodiscard]] const std::vector<Event>& log() const {
    return hides_orders() ? open_log_ : playback().log();
  }
  void set_paused(bool paused) { paused_ = paused; }
  [[nodiscard]] bool paused() const { return paused_; }
  /// Shows nothing more until a person is needed or, when watching, until the next turn.
  void skip();
  [[nodiscard]] bool skipping() const { return skipping_from_.has_value(); }

  struct Pondering {
    Side side{};
    double seconds = 0;
  };
  /// Nothing unless play has been waiting for a computer for more than a moment.
  [[nodiscard]] std::optional<Pondering> pondering() const;
  /// The computer ends its present search, and plays the best that it has found.
  void move_now();

 private:
  struct Thought {
    Action action;
    Mind mind;
  };

  struct Moment {
    int turn = 0;
    Side active{};
    int phase = 0;
  };

  [[nodiscard]] Side seat() const { return viewer_.value_or(Side::First); }
  [[nodiscard]] Side side_to_act() const;
  bool step();
  bool think(Side side);
  void hand_screen_to(Side side);
  void take_staff_step(Side side, bool joined);
  void start_staff();
  void join(std::size_t entry, bool to_last);
  void consult();
  void show(double seconds);
  void changed();
  void refresh();
  void hide_orders();
  void brighten_the_able();

  Match match_;
  Mode mode_;
  std::optional<Side> viewer_;
  PerSide<Playback> playbacks_;  ///< Behind a curtain each person has one, and catches up in turn.
  PerSide<Staff> staffs_{{Staff(Side::First), Staff(Side::Second)}};
  std::vector<Stance> stances_;
  std::optional<Side> stances_for_;
  bool routine_ = false;
  int errands_run_ = 0;
  std::vector<Question> questions_;
  std::vector<Event> open_log_;
  Curtain curtain_;
  bool paused_ = false;
  std::optional<int> skipping_from_;  ///< The turn.
  std::unique_ptr<Thinking<Thought>> thought_;
  std::string fault_;
  std::set<std::size_t> joined_;    ///< The entries of the journal that are undone with the one before.
  std::optional<Moment> acted_in_;  ///< The phase of the person's last action, unless that was a pass.

  Scene scene_;
  std::optional<View> view_;
  Offer offer_;
  std::optional<Recruitment> recruitment_;
  bool writing_orders_ = false;
  std::optional<CombatSheet> preview_;
  int stop_ = 0;
};

}  // namespace setpiece::client
