// One combat laid out from the keys of an odds table, so that the game's own code can work it out.
#pragma once

#include "engine/rule_set.hpp"
#include "rules/action_points/sheet.hpp"
#include "rules/keys.hpp"

namespace setpiece::action_points {

/// Bases of one kind.
struct Squad {
  Kind kind{};
  int bases = 0;
  bool leads = false;
};

struct Party {
  std::vector<Squad> squads;
  Quality quality = Quality::Middle;
};

struct Layout {
  Party attacker;
  Party target;
  std::string terrain = "open";  ///< The target's.
  int range = 1;
  bool taking_cover = false;
  bool pinned = false;
  bool moved = false;  ///< The assault is not a short one.
  bool equipment = false;
};

/// Where nobody can shoot at that target, its one result is no loss.
CombatSheet work_out_shot(const Sheet& sheet, const Layout& layout, Fire fire);
CombatSheet work_out_assault(const Sheet& sheet, const Layout& layout);

/// Adds plain bases to make up the number. Throws BadInput if the squads are more than that.
Party made_up(Party party, Kind plain, int bases, std::string_view key);

}  // namespace setpiece::action_points
