// A small battlefield on which a test places what it needs, then plays with typed dice.
#pragma once

#include <optional>
#include <string>

#include "rules/sand_table.hpp"
#include "rules/siege/state.hpp"

namespace setpiece::test {

inline constexpr Side besieger = Side::First;
inline constexpr Side garrison = Side::Second;

struct Troops {
  Side side;
  int steps;
  Fields fields;
  Fields reduced;
};

inline const Troops battalion{besieger, 3, {{"fire", "6"}, {"close", "9"}, {"morale", "4"}}};
inline const Troops besieging_guns{besieger, 1, {{"arm", "guns"}, {"fire", "12"}, {"range", "40"}}};
inline const Troops legion{
    garrison, 2, {{"fire", "3"}, {"close", "3"}, {"morale", "4"}}, {{"fire", "2"}, {"close", "2"}}};
inline const Troops paratroops{garrison, 2, {{"fire", "3"}, {"close", "4"}, {"morale", "5"}}};
/// Infantry with no fire, so that a 1 on the defensive fire does nothing.
inline const Troops unarmed{garrison, 3, {{"close", "3"}, {"morale", "4"}}};
inline const Troops tanks{
    garrison, 3, {{"arm", "tanks"}, {"fire", "4"}, {"close", "2"}, {"move", "16"}, {"range", "5"}}};
inline const Troops battery{garrison, 1, {{"arm", "guns"}, {"fire", "4"}, {"move", "0"}, {"range", "40"}}};

/// Twelve by twelve hexes of open ground, at night, with jungle down column 12. Around 0505 lie, clockwise
/// from the north: 0504, 0604, 0605, 0506, 0405, 0404.
class Battlefield : public SandTable {
 public:
  Battlefield();

  /// A null label is off the map.
  [[nodiscard]] Hex hex(const char* label) const {
    return label == nullptr ? nowhere : SandTable::hex(label);
  }
  Placement& add(const std::string& id, const Troops& troops, const char* label);
  void marker(const char* kind, const char* label, Side side, int level = 0);

  // The game starts when one of these is first called.
  Match& match();
  /// The true state, but for the enemy's hidden units, as the besieger knows it.
  siege::State state();
  siege::Unit unit(const std::string& id);
  [[nodiscard]] Handle handle(const std::string& id) const;
  Side decider();
  /// The purpose of the pending roll; empty if there is none.
  std::string rolling();
  CombatSheet preview();
  std::string column();
  /// The sum of the preview's shifts whose reasons begin so.
  int shift(const std::string& reason);
  std::optional<int> cost(const std::string& id, const char* label);
  bool offers(Verb verb, const std::string& id = "");
  /// The number of the rule that refuses the action; "allowed" if none does.
  std::string refused(Verb verb, const std::string& id, const char* label = nullptr);

  // These throw if the rules refuse.
  void act(Verb verb, const std::string& id = "", const char* label = nullptr);
  void roll(std::initializer_list<int> dice);
  /// Passes until this phase, which must have a choice in it.
  void skip_to(Side side, siege::Phase phase, int turn = 1);
  /// With the party that is proposed.
  void bombard(Side side, const char* label, int die);
  void assault(Side side, const char* label);
  /// Has the defender open fire, and rolls for that and for close combat.
  void round(int fire_die, int close_die);

 private:
  [[nodiscard]] Action action(Verb verb, const std::string& id, const char* label) const;
};

}  // namespace setpiece::test
