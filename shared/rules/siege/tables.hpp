// From a combat's circumstances to its column, its die and its result. Play, previews, the computer and
// the odds command all come through here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/combat.hpp"
#include "rules/siege/ground.hpp"
#include "rules/siege/numbers.hpp"
#include "rules/siege/results.hpp"
#include "scenario/schema.hpp"

namespace setpiece::siege {

/// What protects the target.
struct Cover {
  Ground ground;
  bool strongpoint = false;
  int trench = 0;
  int fortified = 0;
  int damage = 0;
};

struct FireCase {
  int strength = 0;
  Cover cover;
  bool storming = false;  ///< The target is assaulting a strongpoint from outside an assault base.
  bool same_hill = false;
  bool tired = false;
  int depleted = 0;
  bool flak = false;  ///< Aircraft are among the firers, and flak covers the target.
};

struct CloseCase {
  int attack = 1;
  int defend = 1;
  Cover cover;
  bool same_hill = false;
  bool across_river = false;
  bool tired = false;
  int depleted = 0;
  bool concentric = false;
  bool surrounded = false;
  int attacker_morale = 0;
  int defender_morale = 0;
  bool tanks = false;                  ///< With the attacker.
  std::optional<int> besieger_losses;  ///< Only when the besieger attacks.
  bool wire = false;                   ///< No sap has reached the strongpoint.
};

enum class Reason : std::uint8_t {
  Strongpoint,
  Trench,
  Terrain,
  River,
  Storming,
  Tired,
  Concentric,
  Losses,
  Morale,
  Fortified,
  Damage,
  Wire,
  Flak,
  Count
};

struct Assessment {
  Combat combat{};
  int start = 0;  ///< Before shifts. In close combat it may lie beyond either end of the table.
  std::array<int, static_cast<std::size_t>(Reason::Count)> shifts{};
  int column = 0;
  int depleted = 0;      ///< Taken from the die.
  int beyond_table = 0;  ///< Added to the die.

  int& operator[](Reason reason) { return shifts[static_cast<std::size_t>(reason)]; }
  int operator[](Reason reason) const { return shifts[static_cast<std::size_t>(reason)]; }
};

/// Both tables, parsed.
struct TableCells {
  TableCells(const Table& fire, const Table& close);

  std::array<std::vector<std::vector<Result>>, 2> results;  ///< By Combat, row and column.
};

/// It refers to the cells and the numbers, which must outlive it.
class Tables {
 public:
  Tables(const TableCells& cells, const Numbers& numbers) : cells_(cells), numbers_(numbers) {}

  [[nodiscard]] Assessment assess(const FireCase& fire) const;
  [[nodiscard]] Assessment assess(const CloseCase& assault) const;
  /// From 0.
  [[nodiscard]] static int row(const Assessment& assessment, int die);
  [[nodiscard]] const Result& result(const Assessment& assessment, int die) const;

  /// All but the title, the note and the side.
  [[nodiscard]] CombatSheet sheet(const FireCase& fire) const;
  [[nodiscard]] CombatSheet sheet(const CloseCase& assault) const;

  /// The strength that reaches the last column of the fire table.
  static constexpr int most_useful_fire = 12;

 private:
  [[nodiscard]] CombatSheet sheet(const Assessment& assessment) const;

  const TableCells& cells_;
  const Numbers& numbers_;
};

/// With no scenario's changes.
const Tables& standard_tables();

/// A rung of the close combat ladder, as in "3-2". The table's first column is rung 0.
std::string ratio_name(int rung);

}  // namespace setpiece::siege
