// The small battlefield as a campaign.
#pragma once

#include "field.hpp"

namespace setpiece::test {

inline const Troops auxiliaries{garrison, 1, {{"close", "1"}, {"morale", "2"}}};
inline const Troops aircraft{garrison, 1, {{"arm", "aircraft"}, {"fire", "5"}}};
/// From 1205 it just reaches the camp.
inline const Troops flak{besieger, 1, {{"arm", "guns"}, {"flak", "5"}, {"range", "10"}}};

/// Eight turns of half a week. The company "staff" holds a strongpoint on the supply source at 0205, and the
/// battalion "a" is in the jungle at 1205. Along a row, each hex is next to the one before.
class Camp : public Battlefield {
 public:
  Camp();

  /// A strongpoint with the company "post" in it. The marker lasts until another is placed.
  Marker& post(const char* label, const Troops& troops = legion);
  /// A unit that is offered for the drop from this turn.
  Placement& jumper(const std::string& id, const Troops& troops, const char* label, int turn = 1);

  /// Rolls for the weather, and drops what is proposed.
  void supply(int die = 1);
  /// Passes, in clear weather, until this phase, which must have a choice in it.
  void go_to(Side side, siege::Phase phase, int turn = 1);
  /// Passes until the next turn's weather, or the end.
  void end_turn();
  /// The besieger assaults on the 1-2 column and breaks off, and nobody is hurt.
  void probe(const char* label);

  bool over();
  /// It throws if there is none.
  siege::Work work(const char* label);
  bool has_work(const char* label);
  /// As its owner sees it.
  CounterFace face(const std::string& id);
  /// The words of the refusal; empty if the action is allowed.
  std::string reason(Verb verb, const std::string& id, const char* label);
  /// Whether any line that this side has read contains the text.
  bool told(Side side, const std::string& text);
};

}  // namespace setpiece::test
