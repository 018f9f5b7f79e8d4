// A small battlefield on which a test places what it needs, then plays with typed dice.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "rules/corps/state.hpp"
#include "rules/sand_table.hpp"

namespace setpiece::corps::test {

/// Red's edge is the north, and Blue's the south.
inline constexpr Side red = Side::First;
inline constexpr Side blue = Side::Second;

/// The look-up from the sheet's inches. It throws for a distance that the sheet does not use.
int hexes(int inches);
/// The label of a hex in column 10, which is a straight line.
std::string row(int number);
/// By the code of each result.
using Odds = std::map<std::string, double>;
Odds odds_of(const CombatSheet& sheet);

/// Twenty columns and forty rows of open ground. Around 1010 lie, clockwise from the north: 1009, 1110, 1111,
/// 1011, 0911, 0910. Red faces "sse" and Blue "nnw", so each has the next hex of its column in its front.
///
/// Each side is one corps without a leader, which holds with a radius so wide that its order bars nothing.
/// The snapshot is checked at every stop.
class Battle : public setpiece::test::SandTable {
 public:
  Battle();

  Side first = red;  ///< Who goes first, when the initiative is skipped.

  // Before the game.
  /// The troops are infantry in line, of CV 4 and 4 BP, but for any of: an arm, a form, a counter's switch,
  /// or as key=value its field, "bp", "corps", "facing", "arrives" or "held-until".
  Placement& place(Side side, Text name, Text hex, Text troops = "");
  /// Along column 10.
  void road(int from_row, int to_row);
  void redoubt(Text hex);

  // Looking. The game starts when any of these or the later ones is first called.
  Match& match();
  /// The true game, with both sides' orders.
  Game game();
  State state();
  Stop stop() { return state().stop; }
  Side asked() { return state().asked; }
  View view() { return match().view(asked()); }
  [[nodiscard]] UnitId id(Text name) const;
  Unit unit(Text name);
  int bp(Text name) { return unit(name).bp; }
  /// Empty if it is off the table.
  std::string where(Text name);
  std::string facing(Text name);
  /// The corps that the unit belongs to.
  Corps corps(Text name);
  /// The unit that the stop is about; empty if there is none.
  std::string subject();
  /// How many dice are awaited; 0 at a decision.
  int dice();
  /// Whether the side has been told these words.
  bool told(Side side, Text words);

  // Deciding.
  /// The rule that refuses it, or "no" if the refusal cites none; empty if it is allowed.
  std::string refusal(Verb verb, Text name, Text hex = "");
  bool may(Verb verb, Text name, Text hex = "") { return refusal(verb, name, hex).empty(); }
  /// How many hexes the unit can move towards the south along column 10.
  int reach(Text name);
  // These throw if the rules refuse.
  void act(Verb verb, Text name = "", Text hex = "");
  void face(Text name, Text corner);
  /// A digit for each die.
  void roll(Text faces);
  /// Two dice with this total.
  void roll_total(int total);
  /// Goes on to its side's charges, and declares one.
  void charge(Text name, Text hex);
  /// Goes on to its side's movement, and moves.
  void move(Text name, Text hex);
  /// Goes on to the next melee, and throws these.
  void fight(int attacker, int defender);
  /// Gives the unit's corps its first order.
  void brief(Text name, Task task, Text hex = "");
  /// Goes on to its side's orders, and writes one.
  void order(Text name, Task task, Text hex = "");

  // Skipping: every choice is declined, Red has the initiative, and any other die is a 6, which misses in
  // fire, spares a leader and passes a test.
  void skip();
  /// Returns whether it came to such a stop before the turn ended.
  bool comes_to(Stop wanted, std::optional<Side> side = std::nullopt);
  /// The same, but throws if it did not.
  void skip_to(Stop wanted, std::optional<Side> side = std::nullopt);
  void skip_to_turn(int turn);
  Outcome skip_to_end();

  /// What would take many turns to come about: it loses so many BP, as if in this turn.
  void hurt(Text name, int bp);

 private:
  [[nodiscard]] Action action(Verb verb, Text name, Text hex) const;
  void take(const Action& action);
  void check_snapshot();
};

/// As Red sees it.
State state_of(const Game& game);

}  // namespace setpiece::corps::test
