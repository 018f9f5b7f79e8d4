// The sheet's arithmetic: fire, melee, forming square and changing orders. It knows nothing of the map.
#pragma once

#include <optional>

#include "engine/combat.hpp"
#include "rules/corps/pieces.hpp"
#include "rules/corps/schema.hpp"

namespace setpiece::corps {

enum class Band : std::uint8_t { Close, Effective, Long };

struct Reason {
  std::string_view text;
  int amount = 0;
};

/// A unit as fire and melee see it.
struct Fighter {
  Arm arm{};
  Shape shape{};
  int bp = 0;
  int cv = 0;
  Weapon weapon = Weapon::None;
  Weight weight{};
  bool light = false;
};

struct FireCase {
  Fighter firer;
  bool firer_built_up = false;
  Fighter target;
  int hits_taken = 0;  ///< Towards the target's next BP.
  int hexes = 1;
  bool flank = false;
  std::vector<Cover> covers;  ///< The target's; the best counts.
};

/// Rule 5.3.
struct Volley {
  int dice = 0;
  int need = 0;  ///< A die hits on this or less.
  std::vector<Reason> working;
  std::vector<std::string_view> halvings;
};

struct MeleeSide {
  std::vector<Fighter> units;  ///< The one that leads is first.
  bool leader = false;
};

struct MeleeCase {
  MeleeSide attacker;
  MeleeSide defender;
  int cover = 0;
  bool flank = false;
};

/// Rule 6.2: what a side adds to its die.
struct Score {
  int total = 0;
  std::vector<Reason> working;
  void add(std::string_view reason, int amount);
};

struct OrderCase {
  int sender = 0;
  int receiver = 0;
  std::optional<int> hexes;  ///< Nothing if no leader sends it.
  bool easy = false;         ///< The corps is in reserve, or is told to retreat.
};

class Tables {
 public:
  Tables(const Table& weapons, const Table& cover);
  static const Tables& standard();

  [[nodiscard]] std::optional<Band> band(Weapon weapon, int hexes) const;
  /// 0 for none.
  [[nodiscard]] int range(Weapon weapon) const;
  [[nodiscard]] int melee_cover(Cover cover) const { return covers_[at_index(cover)].melee; }

  /// It has no dice if the target is out of range.
  [[nodiscard]] Volley volley(const FireCase& fire, const Numbers& numbers) const;
  /// Its odds are of the BP lost, the most first.
  [[nodiscard]] CombatSheet sheet(const FireCase& fire, const Numbers& numbers) const;

 private:
  enum class Shelter : std::uint8_t { None, Light, Half, Ones };
  struct CoverRow {
    int melee = 0;
    Shelter artillery{};
    Shelter small_arms{};
  };
  struct BandRow {
    int last_hex = 0;
    int dice = 0;
  };
  [[nodiscard]] Shelter shelter(const FireCase& fire) const;

  std::array<std::array<BandRow, 3>, weapon_count + 1> weapons_{};
  std::array<CoverRow, cover_count> covers_{};
};

/// The BP that so many hits cost the target.
int fire_loss(const FireCase& fire, int hits, const Numbers& numbers);

Score attacker_score(const MeleeCase& melee);
Score defender_score(const MeleeCase& melee);
/// Rule 6.3: the BP that the defender loses when the attacker's total is `lead` above his; negative for the
/// attacker's. Neither loses more than he has.
int melee_loss(const MeleeCase& melee, int lead, const Numbers& numbers);
/// Its odds are by melee_loss(), the defender's worst first. With `by_winner`, a loss of none is two results:
/// the attacker's win, then his repulse.
CombatSheet melee_sheet(const MeleeCase& melee, const Numbers& numbers, bool by_winner);
/// Which of melee_sheet()'s results, by winner, a lead is.
int melee_result(const CombatSheet& sheet, int loss, bool won);

/// Rule 3.3: the die forms square on this or less.
int square_need(int cv, bool short_charge, bool in_line, bool flank);

Score order_score(const OrderCase& order, const Numbers& numbers);
/// Rule 8.3: two dice pass on this or more.
int order_need(const OrderCase& order, const Numbers& numbers);
/// Rule 9.1: the same for a corps that has lost this per cent; 0 if it takes no test.
int morale_need(int losses, const Numbers& numbers);
/// Out of 36.
int ways_to_make(int need);

std::vector<Modifier> modifiers_of(const std::vector<Reason>& reasons, const char* rule);

}  // namespace setpiece::corps
