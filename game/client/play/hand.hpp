// The player's hand: what it has picked up, and what a click on the map means.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "client/play/manoeuvre.hpp"
#include "client/play/tabletop.hpp"

namespace setpiece::client {

struct Click {
  Hex hex = nowhere;           ///< Under the pointer.
  Handle unit = Handle::None;  ///< The counter under it, which may have fanned out from another hex.
  bool fanned = false;         ///< That counter's stack is spread out, so it was picked from among the rest.
  bool adding = false;         ///< Shift is held.
  bool whole = false;          ///< Ctrl is held, to take the counter's whole formation.
};

struct Select {
  std::vector<Handle> units;
};
struct MoveTo {
  Hex hex;
};
/// The group goes as near to the hex as it can.
struct March {
  Hex hex;
};
/// The hex is the goal of the standing order being given.
struct Direct {
  Hex hex;
};
using Meaning = std::variant<Choice, Select, MoveTo, March, Direct, Refusal>;

/// Units picked by name, wherever they stand and whether or not they can act.
struct Group {
  std::string name;
  std::vector<Handle> units;
};

struct Route {
  std::vector<Hex> path;
  int cost = 0;
};

class Hand {
 public:
  explicit Hand(Tabletop& tabletop) : tabletop_(&tabletop), commander_(tabletop.commander()) {}

  /// Lets go of units that can no longer move. Call it after the tabletop may have changed.
  void update();

  [[nodiscard]] Meaning meaning(const Click& click) const;
  /// What else the click could mean, where the acting counter can also move there; null if nothing. A plain
  /// click does that, and Shift+click moves.
  [[nodiscard]] const Choice* rival_of_move(const Click& click, Hex stack) const;
  /// Does what the click means, or says why nothing, or not all, was done.
  std::optional<Refusal> click(const Click& click);

  /// Units that stand together and are ready to move or turn, or one that is to be aimed.
  [[nodiscard]] const std::vector<Handle>& selected() const { return selected_; }
  [[nodiscard]] bool holds(Handle unit) const;
  /// With none, it goes back to the stop's party, if it has one; see Tabletop::party.
  void select(std::vector<Handle> units);
  /// Whether it holds the stop's party, which it cannot put down.
  [[nodiscard]] bool leading() const { return !selected_.empty() && selected_.front() == party(); }
  /// Whether it holds anything that the person picked up.
  [[nodiscard]] bool full() const { return !held().empty() && !leading(); }
  /// The scenario's units in what it holds, which are those that take orders.
  [[nodiscard]] std::vector<Handle> held_units() const;
  /// Adds or drops a unit. One from another hex starts a new selection.
  void toggle(Handle unit) { select(toggled(unit)); }
  /// The stacks that can move or, if none can, the other places where a click will do something.
  [[nodiscard]] std::set<Hex> places() const;
  /// Goes round those places, selecting what can move. Returns where to look.
  Hex next();

  /// The hand holds a stack or a group, never both.
  [[nodiscard]] const Group& group() const { return group_; }
  void select_group(Group group);
  /// Adds the units to the group, or drops them if it has them all.
  void toggle_group(const Group& group);
  [[nodiscard]] bool holds_all(const std::vector<Handle>& units) const;
  /// The formation of one of the commander's units.
  std::optional<Refusal> select_formation(Handle unit);
  /// Whichever of the two it holds.
  [[nodiscard]] const std::vector<Handle>& held() const {
    return selected_.empty() ? group_.units : selected_;
  }
  /// Where at least one of the group can go.
  [[nodiscard]] const std::vector<Hex>& group_reach() const { return group_reach_; }

  /// The standing order that waits for a click on its goal.
  [[nodiscard]] std::optional<Stance> aim() const { return aim_; }
  void take_aim(std::optional<Stance> stance) { aim_ = held().empty() ? std::nullopt : stance; }
  /// Gives the order to what is held, and lets go. With no goal, each unit's is its own hex.
  void order(Stance stance, Hex goal = nowhere);
  /// What came of the last click, where the map does not show it; once.
  std::string take_news() { return std::exchange(news_, {}); }

  /// Whether it holds a unit that is aimed at a hex, and does not go there.
  [[nodiscard]] bool aiming() const {
    return !selected_.empty() && tabletop_->offer().can_aim(selected_.front());
  }
  /// Whether it holds one that takes several orders, and none has been picked.
  [[nodiscard]] bool undecided() const;
  /// A choice for each hex that the unit in hand can be aimed at.
  [[nodiscard]] std::vector<Choice> aims() const;

  /// Whether what it holds has a front or a shape, at a stop where those can change.
  [[nodiscard]] bool drills() const;
  /// Where a drag from here would first take what is held: nowhere if it would only turn it. Nothing if the
  /// drag is not about what is held.
  [[nodiscard]] std::optional<Hex> drag_goal(const Click& press) const;
  /// What would come of going to the goal, if there is one, and then standing so. It must drill().
  [[nodiscard]] Manoeuvre rehearse(Hex goal, Drill drill) const;
  /// Does that, as one step to undo.
  std::optional<Refusal> perform(Hex goal, Drill drill);
  /// Turns what is held one step. Steps in a row count as one turn, and are paid for once.
  std::optional<Refusal> wheel(bool clockwise);

  /// How the unit would move or be aimed: by the chosen verb if it has it, or else its first. It must have
  /// one.
  [[nodiscard]] const Choice& way(Handle unit) const;
  void choose_way(Verb verb);

  /// Where all of the selection can go.
  [[nodiscard]] const std::vector<Hex>& reach() const { return reach_; }
  [[nodiscard]] bool reaches(Hex hex) const;
  /// That of the unit for which it costs most. The hex must be in reach.
  [[nodiscard]] Route route(Hex hex) const;
  /// What a click on the hex picks up: the units that can move or turn, or else one that can be aimed.
  [[nodiscard]] std::vector<Handle> movers(Hex hex) const;
  [[nodiscard]] Hex place_of(Handle unit) const;

 private:
  [[nodiscard]] Handle party() const { return tabletop_->party(); }
  void pick_up(std::vector<Handle> units);
  /// Those of the selection that have a way().
  [[nodiscard]] std::vector<Handle> goers() const;
  [[nodiscard]] std::optional<Select> next_to_aim(const Click& click, Hex stack) const;
  [[nodiscard]] std::vector<Handle> toggled(Handle unit) const;
  [[nodiscard]] std::optional<Select> selection(const Click& click, Hex stack) const;
  [[nodiscard]] const Choice* only_unit_choice(Hex hex) const;
  [[nodiscard]] Refusal refusal(const Click& click, Hex stack) const;
  [[nodiscard]] Action move_of(Handle unit, Hex hex) const;
  std::optional<Refusal> move(Hex hex);
  std::optional<Refusal> march(Hex goal);
  void survey_group();

  Tabletop* tabletop_;
  int stop_ = -1;
  std::vector<Handle> selected_;
  std::vector<Reach> reaches_;  ///< For each of the selection.
  std::vector<Hex> reach_;      ///< Sorted.
  std::optional<Verb> way_;
  Hex visited_ = nowhere;
  Group group_;
  std::optional<Side> commander_;
  std::vector<Hex> group_reach_;  ///< Sorted.
  std::optional<Stance> aim_;
  std::string news_;
  bool aims_offered_ = false;
  int wheeled_at_ = -1;  ///< The stop that followed the last wheel().
};

}  // namespace setpiece::client
