// Rule 12: where the besieger can dig and mine, and what a sortie can reach.
#pragma once

#include "rules/siege/movement.hpp"

namespace setpiece::siege {

/// Like Front, it is a snapshot.
class Saps {
 public:
  explicit Saps(const Position& position);

  [[nodiscard]] const Front& front() const { return front_; }
  /// Where the unit's sap may end.
  [[nodiscard]] Reach reach(UnitId id) const;
  /// As Front::explore.
  Flood explore(UnitId id, Hex aim, const Scout& scout) const;
  [[nodiscard]] std::optional<Route> route(UnitId id, Hex to) const;
  [[nodiscard]] bool may_end(const Way& way) const { return way.cost > 0 && may_end(way.tile); }
  [[nodiscard]] bool can_dig(UnitId id) const;
  /// Why a unit that may dig cannot end its sap in this hex.
  [[nodiscard]] Barred bar_end(UnitId id, Hex hex) const;

 private:
  [[nodiscard]] bool may_end(Tile tile) const { return diggable(tile) && front_.has_room(tile); }
  [[nodiscard]] bool diggable(Tile tile) const;
  /// Whether it can be passed through without digging.
  [[nodiscard]] bool ready(Tile tile) const;

  const Position& at_;
  Front front_;
};

/// Jungle, or one of the besieger's works that was not dug in this turn.
bool under_cover(const Position& at, Hex hex);
Barred bar_dig(const Position& at, UnitId id);

/// Whether the besieger has an assault base or a strongpoint next to the hex.
bool sapped_up_to(const Position& at, Hex hex);
/// Rule 12.4.
Barred bar_mine(const Position& at, Hex hex);
/// Rule 12.4. The strongpoints whose mines can be blown.
std::vector<Hex> ready_mines(const Position& at);

/// Whether the hex has one of the besieger's trenches, with none of his units in it.
bool empty_sap(const Position& at, Hex hex);
/// Rule 12.5.
Barred bar_sortie(const Position& at, UnitId id, Hex trench);
/// Those that can go, the steadiest first.
Units able_to_sortie(const Position& at, Hex trench);
/// The highest die that fills the trench in.
int to_fill(const Position& at, UnitId id, Hex trench);

}  // namespace setpiece::siege
