// The order of battle, beside the map.
#pragma once

#include <set>
#include <string>

#include "client/battle/desk.hpp"
#include "client/play/roster.hpp"

namespace setpiece::client {

class ForcesPanel {
 public:
  explicit ForcesPanel(Desk& desk) : desk_(&desk) {}
  void draw(Box box);

 private:
  void draw_formation(const Roster::Formation& formation, std::size_t at);
  void draw_unit(const Roster::Unit& unit);
  void draw_foot(Box box);
  void pick(Group group, Hex hex);

  Desk* desk_;
  Roster roster_;
  int stop_ = -1;
  std::set<std::string> unfolded_;
};

}  // namespace setpiece::client
