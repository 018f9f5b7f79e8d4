// Where units can go: ground, stacking, zones of control, supply, rout and withdrawal.
#pragma once

#include "rules/siege/flood.hpp"
#include "rules/siege/spots.hpp"

namespace setpiece::siege {

/// The map as one side's units find it. It is a snapshot: make a new one after anything moves.
/// What searches ask at every step takes a Tile as well as a Hex.
class Front {
 public:
  Front(const Position& position, Side side);

  [[nodiscard]] const Chart& chart() const { return chart_; }
  [[nodiscard]] std::uint64_t revision() const { return spots_->revision(); }
  [[nodiscard]] const Spot& spot(Tile tile) const { return by_tile_[static_cast<std::size_t>(tile)]; }
  [[nodiscard]] const Spot& spot(Hex hex) const { return spot(tile(hex)); }

  [[nodiscard]] bool has_enemy(Where auto where) const { return spot(where).enemies > 0; }
  [[nodiscard]] bool has_room(Where auto where) const { return !has_enemy(where) && room(where) > 0; }
  [[nodiscard]] bool beside_enemy(Where auto where) const { return spot(where).enemies_beside > 0; }
  /// Rules 4.4 and 13.1.
  [[nodiscard]] bool in_enemy_zone(Where auto where) const {
    const Spot& here = spot(where);
    return here.zones > 0 && (at_.campaign() ? !here.own_work() : here.work != Holding::OwnPost);
  }

  /// What entering the next hex costs this arm, whoever stands there; it may be `barred`.
  [[nodiscard]] int cost(Tile from, Direction direction, Tile to, Arm arm) const {
    const int plain = chart().cost(from, direction, arm);
    // Rule 4.2. A sap makes rough ground easy, but does not bridge a river.
    const bool eased =
        spot(to).work == Holding::OwnSap && arm != Arm::Tanks && !chart().river(from, direction);
    return eased ? std::min(plain, at_.state.numbers.trench_cost) : plain;
  }
  /// Rules 4.4 and 13.1: whether a unit that enters the hex goes no further.
  [[nodiscard]] bool halts(Where auto where) const {
    return in_enemy_zone(where) || (at_.campaign() && spot(where).enemy_work());
  }
  /// For the besieger in a campaign, how many of the garrison's strongpoints are within two hexes; else 0.
  [[nodiscard]] int posts_near(Where auto where) const { return spot(where).posts_near; }
  /// Rule 13.1: whether the hex is open ground inside the camp, which the besieger can only dig through.
  [[nodiscard]] bool in_crossfire(Where auto where) const {
    return posts_near(where) > 1 && spot(where).work == Holding::None && !chart().refuge(tile(where));
  }
  /// Rule 13.1: whether the step is into that, or into an empty strongpoint that he may not just walk into.
  [[nodiscard]] bool wired_off(Hex from, Hex to) const { return wired_off(tile(from), tile(to)); }
  /// Where the unit may move now. The start is among the stops, but not as an end.
  [[nodiscard]] Reach reach(UnitId id) const;
  /// Shows the scout the ways by which the unit may move now, as far as he cares to look.
  Flood explore(UnitId id, Hex aim, const Scout& scout) const;
  [[nodiscard]] std::optional<Route> route(UnitId id, Hex to) const;
  [[nodiscard]] bool may_end(const Way& way) const { return way.cost > 0 && has_room(way.tile); }
  [[nodiscard]] bool can_move(UnitId id) const;
  /// Why a unit that may move cannot end in this hex.
  [[nodiscard]] Barred bar_destination(UnitId id, Hex hex) const;

  /// A side with no sources draws supply from any edge.
  [[nodiscard]] bool is_source(Hex hex) const;
  /// Rule 7.5.
  [[nodiscard]] bool surrounded(Hex hex) const;
  /// Rule 11.2: every hex that a line of this length reaches from those of the sources that are safe.
  [[nodiscard]] Flood supply_lines(std::vector<Hex> sources, int length) const;
  /// Rule 11.2, for the besieger: whether a line leads from the hex to the jungle or to a source.
  [[nodiscard]] bool reaches_rear(Hex hex) const;
  /// Rule 8.4. Empty if there is no path.
  [[nodiscard]] std::vector<Hex> rout_path(UnitId id) const;
  /// Rule 6.6.
  [[nodiscard]] bool may_withdraw(UnitId id, Hex to) const;
  /// How many more units the hex can take.
  [[nodiscard]] int room(Where auto where) const { return at_.stack_limit(side_) - spot(where).friends; }
  /// Rule 2.2. Nowhere if there is no room within reach.
  [[nodiscard]] Hex entry_near(Hex hex, Arm arm) const;

 private:
  [[nodiscard]] Tile tile(Hex hex) const { return chart().tile(hex); }
  [[nodiscard]] static Tile tile(Tile same) { return same; }
  [[nodiscard]] bool wired_off(Tile from, Tile to) const;
  /// Whether the enemy is near enough to keep the besieger out of an empty strongpoint.
  [[nodiscard]] bool covered(Tile post) const;
  /// Free of enemy units, their trenches and their uncontested zones of control.
  [[nodiscard]] bool open(Tile tile) const {
    if (has_enemy(tile) || (in_enemy_zone(tile) && spot(tile).friends == 0)) return false;
    return spot(tile).work != Holding::EnemySap;
  }
  /// Open, and not one of the enemy's strongpoints either.
  [[nodiscard]] bool safe(Tile tile) const { return open(tile) && !spot(tile).enemy_work(); }
  /// The cost of a step for this arm, if it is to a safe hex.
  [[nodiscard]] auto safely(Arm arm) const {
    return [this, arm](Tile from, Direction direction, Tile to) {
      return safe(to) ? cost(from, direction, to, arm) : barred;
    };
  }
  [[nodiscard]] Bar why_out_of_reach(UnitId id, Hex hex) const;

  const Position& at_;
  Side side_;
  std::shared_ptr<const Spots> spots_;
  const Chart& chart_;
  std::span<const Spot> by_tile_;
};

/// Rule 4.5.
Barred bar_move(const Position& at, UnitId id);
/// Whether the ground lets the unit into a hex next to it.
bool can_enter(const Position& at, UnitId id, Hex hex);

}  // namespace setpiece::siege
