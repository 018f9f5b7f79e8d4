// Where units can go: ground, stacking, zones of control, supply, rout and withdrawal.
#pragma once

#include "board/paths.hpp"
#include "rules/siege/position.hpp"

namespace setpiece::siege {

/// The map as one side's units find it. It is a snapshot: make a new one after anything moves.
class Front {
 public:
  Front(const Position& position, Side side);

  [[nodiscard]] bool has_enemy(Hex hex) const { return spot(hex).enemies > 0; }
  [[nodiscard]] bool has_room(Hex hex) const { return !has_enemy(hex) && room(hex) > 0; }
  [[nodiscard]] bool beside_enemy(Hex hex) const { return spot(hex).beside_enemy; }
  /// Rule 4.4.
  [[nodiscard]] bool in_enemy_zone(Hex hex) const;

  /// What entering the next hex costs this arm, whoever stands there.
  [[nodiscard]] std::optional<int> cost(Hex from, Direction direction, Hex to, Arm arm) const;
  /// Rules 4.4 and 13.1: whether a unit that enters the hex goes no further.
  [[nodiscard]] bool halts(Hex hex) const;
  /// For the besieger in a campaign, how many of the garrison's strongpoints are within two hexes; else 0.
  [[nodiscard]] int posts_near(Hex hex) const { return spot(hex).posts_near; }
  /// Rule 13.1: whether the hex is open ground inside the camp, which the besieger can only dig through.
  [[nodiscard]] bool in_crossfire(Hex hex) const;
  /// Rule 13.1: whether the step is into that, or into an empty strongpoint that he may not just walk into.
  [[nodiscard]] bool wired_off(Hex from, Hex to) const;
  /// Where the unit may move now. The start is among the stops, but not as an end. Given a goal, the search
  /// ends there.
  [[nodiscard]] Reach reach(UnitId id, Hex goal = nowhere) const;
  [[nodiscard]] bool can_move(UnitId id) const;
  /// Why a unit that may move cannot end in this hex.
  [[nodiscard]] Barred bar_destination(UnitId id, Hex hex) const;

  /// A side with no sources draws supply from any edge.
  [[nodiscard]] bool is_source(Hex hex) const;
  /// Rule 7.5.
  [[nodiscard]] bool surrounded(Hex hex) const;
  /// Rule 11.2: every hex that a line of this length reaches from those of the sources that are safe.
  [[nodiscard]] Reach supply_lines(std::vector<Hex> sources, int length) const;
  /// Rule 11.2, for the besieger: whether a line leads from the hex to the jungle or to a source.
  [[nodiscard]] bool reaches_rear(Hex hex) const;
  /// Rule 8.4. Empty if there is no path.
  [[nodiscard]] std::vector<Hex> rout_path(UnitId id) const;
  /// Rule 6.6.
  [[nodiscard]] bool may_withdraw(UnitId id, Hex to) const;
  /// How many more units the hex can take.
  [[nodiscard]] int room(Hex hex) const { return at_.stack_limit(side_) - spot(hex).friends; }
  /// Rule 2.2. Nowhere if there is no room within reach.
  [[nodiscard]] Hex entry_near(Hex hex, Arm arm) const;

 private:
  struct Spot {
    int friends = 0;
    int enemies = 0;
    int posts_near = 0;
    bool beside_enemy = false;
    bool zone = false;
  };

  [[nodiscard]] Spot spot(Hex hex) const;
  [[nodiscard]] std::optional<WorkKind> work_of(Side holder, Hex hex) const;
  /// Free of enemy units, their trenches and their uncontested zones of control.
  [[nodiscard]] bool open(Hex hex) const;
  /// Open, and not one of the enemy's strongpoints either.
  [[nodiscard]] bool safe(Hex hex) const { return open(hex) && !work_of(enemy(side_), hex); }

  const Position& at_;
  Side side_;
  HexMap<Spot> spots_;
};

/// Rule 4.5.
Barred bar_move(const Position& at, UnitId id);
/// Whether the ground lets the unit into a hex next to it.
bool can_enter(const Position& at, UnitId id, Hex hex);

}  // namespace setpiece::siege
