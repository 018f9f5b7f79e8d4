#pragma once

#include <string>

#include "battle.hpp"

namespace setpiece::platoon::test {

/// A, in 1010, faces T, in 1014.
class Duel : public Battle {
 public:
  explicit Duel(Text firer = "", Text target = "") {
    place(red, "A", "1010", firer);
    place(blue, "T", "1014", target);
  }
  /// A hits once for each of these dice of effect.
  void hit(Text effects) {
    fire("A", "1014");
    score(std::string(effects.size(), '6'));
    roll(effects);
  }
  /// A moves next to T with two dice, or three on horseback.
  void charge() {
    move("A", "1013");
    roll(std::string(dice(), '6'));
  }
  void fight(Text attack, Text defence) {
    score(attack);
    score(defence);
  }
};

}  // namespace setpiece::platoon::test
