// A small battlefield on which a test places what it needs, then plays with typed dice.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/action_points/state.hpp"
#include "rules/sand_table.hpp"

namespace setpiece::action_points {
class Play;
}

namespace setpiece::action_points::test {

/// Red attacks, from the west.
inline constexpr Side red = Side::First;
inline constexpr Side blue = Side::Second;

enum class Book : std::uint8_t { Mexico, BushWar };
inline constexpr std::array both_books{Book::Mexico, Book::BushWar};
const RuleSet& rules_of(Book book);

/// Twelve by twelve hexes of open ground. A column is a straight line. Around 0505 lie, clockwise from the
/// north: 0504, 0604, 0605, 0506, 0405, 0404.
///
/// So that nothing happens unasked, there are no asset dice and no unit has too few bases. Each side has a
/// camp of one base, in 0101 and 1212, so that its turn waits to be ended.
class Battle : public setpiece::test::SandTable {
 public:
  explicit Battle(Book book);

  bool camps = true;

  // Before the game.
  /// Counters with one name are a unit, and an empty hex is off the map. The troops are a number of bases and
  /// then any of: an arm, a quality, "leader", a placement's switch, or a counter's field as key=value.
  Placement& place(Side side, Text unit, Text hex, Text troops);
  void defences(Text hex);

  // Looking. The game starts when any of these or the later ones is first called.
  Match& match();
  View view();
  State state();
  std::vector<Base> bases(Text hex);
  int count(Text hex);
  int count(Text hex, Kind kind);
  int leaders(Text hex);
  int pinned(Text hex);
  int markers(Text hex);
  bool taking_cover(Text hex);
  /// What the first base of the party has left; 0 if there is no party.
  int points();
  int victory_points(Side side);
  /// Whether the game waits in this sort of frame.
  template <class Sort>
  bool at() {
    const State now = state();
    return !now.over && std::holds_alternative<Sort>(now.frames.back());
  }
  Side decider();
  bool offers(Verb verb);
  /// Whether any choice has these words in its label.
  bool offers(Text words);
  bool can_pick(Text hex);
  /// What the party or the general would pay to get there.
  std::optional<int> cost(Text hex);
  /// The answer to a click on the hex, or on the first counter in it.
  Refusal why_not(Text hex);
  Refusal why_not_counter(Text hex);

  // Dice.
  /// The purpose of the pending roll; empty if there is none.
  std::string rolling();
  int dice();
  Side roller();
  /// The least face that counts as a success.
  int need();
  /// Who is being asked whether to have the dice thrown again.
  std::optional<Side> rerolls();
  /// How many throws so far have had this purpose.
  int thrown(Text purpose);
  /// A digit for each die.
  void roll(Text faces);
  /// So many sixes, and the rest ones.
  void sixes(int number);
  /// Declines a re-roll, if one is offered.
  void keep();
  /// Throws so many sixes and keeps them, trading none.
  void score(int number);

  // Deciding. These throw if the rules refuse.
  void act(Verb verb);
  void choose(Text words);
  void pick(Text hex);
  void pick_counter(Text hex);
  void move(Text hex);
  /// Makes the party the first acting base of this kind that is no leader.
  void only(Kind kind);
  void shoot(Text hex);
  void assault(Text hex);
  /// Declines all provoked fire that is offered now.
  void hold_fire();
  /// Goes on to its side's turn, picks the hex's first fresh counter and keeps this die, if it is not 0.
  void activate(Text hex, int die);

  // Skipping: every choice is declined, morale holds, communications are a 7 and any other die is a 1.
  void skip_until(const std::function<bool()>& there);
  void skip_to_roll(Text purpose);
  void skip_to_orders(Side side, int turn = 1);
  Outcome skip_to_end();

  // What would take many turns to come about.
  void pin(Text hex);
  /// The last bases of the hex are shot, and leave markers.
  void kill(Text hex, int number);

 private:
  void arrange(const std::function<void(Play&)>& change);
  void take(const Action& action);
  void skip();
  [[nodiscard]] std::optional<Action> counter_choice(Text hex);

  Book book_;
  std::vector<std::string> purposes_;
};

}  // namespace setpiece::action_points::test
