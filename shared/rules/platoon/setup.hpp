// A scenario as the rules read it: all that does not change during a battle.
#pragma once

#include <memory>

#include "rules/platoon/lists.hpp"
#include "rules/platoon/tables.hpp"
#include "scenario/edges.hpp"

namespace setpiece::platoon {

struct UnitType {
  std::string label;
  std::string name;
  CounterLook look;
  Side side{};
  int steps = 0;
  Kind kind{};
  Quality quality{};
  Weapon weapon{};
  Rank rank{};
  bool horses = false;
  bool dorados = false;

  /// Without its leader.
  [[nodiscard]] int men() const { return kind == Kind::Leader ? 0 : steps - (rank == Rank::None ? 0 : 1); }
};

/// The counter's fields need not be valid.
UnitType unit_type(const Counter& counter, Side side);

/// What a side's own fields say, besides its traits.
struct Camp {
  Edge edge{};
  bool chooses = false;
  int support_points = 0;
  bool adjutant = false;
  bool barrage = false;
  int crowbars = 0;
  int beaten_at = 0;
  int objectives_to_win = 0;
  int stray_range = 0;
};

struct Ground {
  bool passable = true;
  bool heavy = false;
  bool building = false;
  bool road = false;
  Cover cover{};
  std::optional<Cover> roof;
  int screen = 0;
};

/// What lies on a hexside.
struct Way {
  bool barred = false;
  bool obstacle = false;
  bool road = false;
  bool medium = false;  ///< The obstacle is.
  bool solid = false;
  bool breachable = false;
  Cover cover{};
};

class Setup {
 public:
  explicit Setup(std::shared_ptr<const Scenario> battle);

  std::shared_ptr<const Scenario> scenario;
  Tables tables;
  Lists lists;
  /// Those of the scenario's units, and then each pattern in each side's colours.
  std::vector<UnitType> types;
  PerSide<Camp> camps;

  [[nodiscard]] const Board& board() const { return scenario->board; }
  [[nodiscard]] const Grid& grid() const { return scenario->board.grid(); }
  [[nodiscard]] TypeId type_of(PatternId pattern, Side side) const;
  /// The hex must be in play.
  [[nodiscard]] const Ground& ground(Hex hex) const { return grounds_[at_index(board().terrain(hex))]; }
  [[nodiscard]] bool passable(Hex hex) const { return scenario->in_play(hex) && ground(hex).passable; }
  /// As the board has it, or as it is once dynamite has opened it.
  [[nodiscard]] Way way(Hexside side, bool breached) const;

  [[nodiscard]] const std::vector<Hex>& edge(Edge which) const { return edges_.at(at_index(which)); }
  /// Rows or columns from an edge of the table; negative beyond it.
  [[nodiscard]] int depth(Edge from, Hex hex) const;
  [[nodiscard]] int depth(Side side, Hex hex) const { return depth(camps[side].edge, hex); }
  /// The hexside that points most nearly at another hex.
  [[nodiscard]] Direction towards(Hex from, Hex to) const;
  /// Within 60 degrees of it.
  [[nodiscard]] bool in_arc(Hex from, Direction facing, Hex to) const;

 private:
  std::vector<Ground> grounds_;
  std::vector<Way> ways_;
  std::vector<Way> opened_ways_;
  std::array<std::vector<Hex>, 4> edges_;
};

}  // namespace setpiece::platoon
