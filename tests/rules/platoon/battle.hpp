// A small battlefield on which a test places what it needs, then plays with typed dice.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "rules/platoon/rules.hpp"
#include "rules/sand_table.hpp"

namespace setpiece::platoon::test {

using Text = std::string_view;

/// Red's edge is the north, and Blue's the south.
inline constexpr Side red = Side::First;
inline constexpr Side blue = Side::Second;

/// The label of a hex in column 10, which is a straight line.
std::string row(int number);

/// Twenty columns and thirty rows of open ground. Around 1010 lie, clockwise from the north: 1009, 1110,
/// 1111, 1011, 0911, 0910. Each side has an adjutant, a jump-off point in a far corner, and force morale 10.
///
/// The snapshot is checked at every stop.
class Battle : public setpiece::test::SandTable {
 public:
  Battle();

  /// One man of each side waits off the table, so that no phase or battle ends for want of a team.
  bool reserves = true;

  // Before the game.
  /// The troops are six regular rifles, but for any of: a kind, quality, weapon or rank, a switch of the
  /// counter or the unit, or as key=value "steps", "facing", "arrives", "dynamite" or "dynamite-boys". With
  /// no hex they wait.
  void place(Side side, Text name, Text hex, Text troops = "");
  void marker(Side side, Text kind, Text hex);
  /// Moves the side's jump-off point.
  void point(Side side, Text hex);
  /// As key=value words.
  void fields(Side side, Text words);

  // Looking. The game starts when any of these or the later ones is first called.
  Match& match();
  Position at();
  const State& state() { return at().state; }
  const Force& force(Side side) { return state().forces[side]; }
  Step step() { return state().tasks.at(state().tasks.size() - 1).step; }
  /// Who decides or rolls.
  Side asked();
  View view() { return match().view(asked()); }
  Game game();
  UnitId id(Text name);
  Unit unit(Text name) { return at().unit(id(name)); }
  /// Empty if it is off the table.
  std::string where(Text name);
  int distance(Text name, Text hex) { return at().distance(unit(name).hex, this->hex(hex)); }
  /// How many dice are awaited; 0 at a decision.
  int dice();
  /// What a die needs to hit in the pending shot.
  int need() { return view().preview().value().pools.at(0).need; }
  /// The cover that the target has against the firer.
  Cover cover(Text firer, Text target);
  std::optional<Outcome> outcome();

  bool may(Verb verb, Text name = "", Text hex = "", int item = 0);
  bool may_pick(Text name) { return may(verb::pick, name); }
  bool may_pick_hex(Text hex) { return may(verb::pick, "", hex); }
  /// How many hexes the unit may be sent towards the south along column 10.
  int reach(Text name);

  // Deciding. These throw if the rules refuse.
  void take(const Action& action);
  void act(Verb verb, Text name = "", Text hex = "", int item = 0);
  void pick(Text name) { act(verb::pick, name); }
  void pick_hex(Text hex) { act(verb::pick, "", hex); }
  void pace(Pace pace) { act(verb::pace, "", "", static_cast<int>(pace)); }
  /// A digit for each die.
  void roll(Text faces);
  /// The rest of the dice show 2, which does nothing in fire or close combat.
  void score(Text faces);

  /// Goes on to the side's next phase, and throws these command dice.
  void phase(Side side, Text faces = "11122");
  /// In its side's next phase.
  void activate(Text name, Text faces = "11122");
  /// The same, through its leader.
  void lead(Text name) { activate(name, "33344"); }
  /// Activates it to fire, and returns the dice that are then awaited.
  int fire(Text name, Text hex);
  void move(Text name, Text hex, Pace pace = Pace::Normal);
  /// Gives the side a Chain of Command die, and spends it in its next phase.
  void spend(Side side, Ploy ploy);

  /// Every choice is declined. Force morale starts on a 5, and any other die is a 1.
  void skip();
  void skip_to(Step wanted);
  /// By three 6s in Red's next phase. It stops at whatever follows.
  void end_turn();

  // What would take many phases to come about. These first go on to the next command dice.
  void edit(const std::function<void(State&)>& change);
  void edit(Text name, const std::function<void(Unit&)>& change);
  void shock(Text name, int points, bool pinned = false);
  void give_die(Side side);

 private:
  Action action(Verb verb, Text name, Text hex, int item);
  void read_snapshot();

  std::optional<PlatoonRules> rules_;
  State now_;
};

State state_of(const Game& game);

}  // namespace setpiece::platoon::test
