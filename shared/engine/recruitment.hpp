// A force being chosen before a battle, in a form that a window can offer without knowing the rules.
#pragma once

#include <string>
#include <vector>

#include "engine/scene.hpp"

namespace setpiece {

/// It is worked out when asked for, and never saved. Gesture::Take and Gesture::Drop change it.
struct Recruitment {
  struct Item {
    std::string group;  ///< "Period", "List 3". A group's items stand together.
    std::string name;
    std::string text;
    bool exclusive = false;  ///< Exactly one of its group is taken.
    int taken = 0;
    std::string price;   ///< "3 points"; empty if it has none.
    std::string barred;  ///< Why no more can be taken; empty if one can, or if it is the chosen one.
    std::vector<CounterFace> faces;
  };

  std::string title;
  std::vector<Track> figures;  ///< The budget, the rating and such.
  std::vector<Item> items;
  std::vector<SceneCounter> force;  ///< As it would take the field.
  std::vector<Track> traits;        ///< Its special rules, by name and help.
};

}  // namespace setpiece
