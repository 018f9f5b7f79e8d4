// The arithmetic of fire and close combat, without a map.
#pragma once

#include "engine/combat.hpp"
#include "rules/platoon/pieces.hpp"
#include "rules/platoon/schema.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::platoon {

inline constexpr int any_range = 9999;
inline constexpr int toothless_range = 8;
/// A die against armour scores, and an armour die cancels, on this or more.
inline constexpr int armour_need = 5;
/// So does a die in close combat kill.
inline constexpr int melee_need = 5;

/// Rule 1.2.
constexpr int hexes_of(int inches) {
  return inches <= 0 ? 0 : (inches + 1) / 3;
}

/// A row of the weapons table.
struct Profile {
  int firepower = 0;
  int least = 0;
  int close = 0;
  int most = 0;
  int alone = 0;
  int armour = 0;
};

struct Defeat {
  int hexes = 0;
  int shock = 0;
  bool breaks = false;
};

class Tables {
 public:
  /// With the scenario's own cells written over the standard ones.
  explicit Tables(const Scenario& scenario);
  static const Tables& standard();

  [[nodiscard]] const Profile& profile(Weapon weapon) const { return weapons_[at_index(weapon)]; }
  [[nodiscard]] int to_hit(Quality target, bool close) const {
    return to_hit_[at_index(target)][close ? 0 : 1];
  }
  [[nodiscard]] int shock_need(Cover cover) const { return effect_[at_index(cover)][0]; }
  [[nodiscard]] int kill_need(Cover cover) const { return effect_[at_index(cover)][1]; }
  [[nodiscard]] int starting_morale(int score) const;
  [[nodiscard]] int loss(Setback setback, int face) const { return setbacks_[at_index(setback)][face - 1]; }
  [[nodiscard]] Defeat defeat(int margin) const;

 private:
  using Cells = std::vector<std::vector<int>>;
  std::vector<Profile> weapons_;
  Cells to_hit_;
  Cells effect_;
  Cells morale_;
  Cells setbacks_;
  Cells defeats_;
};

/// All that bears on a shot or a blast.
struct Firing {
  Weapon weapon{};
  int men = 0;  ///< Who serve the weapon.
  int shock = 0;
  int hexes = 0;
  bool toothless = false;
  bool short_of_ammo = false;
  bool tequila = false;
  bool pinned = false;
  bool moving = false;
  bool mounted = false;
  bool suppressed = false;  ///< By covering fire.

  // The target.
  Quality quality = Quality::Regular;
  Cover cover{};  ///< Of its ground.
  bool tactical = false;
  bool target_pinned = false;
  bool target_mounted = false;
  bool enclosed = false;
  bool airborne = false;
  bool armoured = false;
};

struct Shot {
  Weapon weapon{};
  int dice = 0;  ///< None if it can do nothing.
  int need = 0;
  Cover cover{};
  bool armoured = false;
};

/// How the dice, the need and the cover came about.
struct Workings {
  std::vector<Modifier> dice;
  std::vector<Modifier> cover;
  std::string range;
};

bool in_range(const Tables& tables, const Firing& firing);
Shot work_out(const Tables& tables, const Numbers& numbers, const Firing& firing,
              Workings* workings = nullptr);
/// Its results are the men killed, up to `target_men`, or what befalls an armoured car. It has no title.
CombatSheet fire_sheet(const Tables& tables, const Numbers& numbers, const Firing& firing, int target_men,
                       Side side = Side::First);

/// One hex's men in a close combat.
struct Fighters {
  int men = 0;
  int initiatives = 0;
  int better = 0;  ///< Steps of quality over the enemy.
  int shock = 0;
  int riders = 0;  ///< Who charge in the open.
  bool pinned = false;
  // A defender.
  int movement_dice = 0;
  std::optional<Weapon> facing_gun;
  Cover cover{};
  bool rear = false;
};

int melee_dice(const Numbers& numbers, const Fighters& fighters, std::vector<Modifier>* working = nullptr);
/// One round, by its margin in kills: positive for the attacker. `men` are those who can be killed.
CombatSheet melee_sheet(const Tables& tables, const Pool& attack, const Pool& defence, int attacker_men,
                        int defender_men);

}  // namespace setpiece::platoon
