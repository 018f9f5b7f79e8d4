// What the ground and the tables alone say. It is worked out when first asked for, and remembered.
#pragma once

#include <map>

#include "hex/segment.hpp"
#include "rules/corps/movement.hpp"
#include "rules/distances.hpp"

namespace setpiece::corps {

/// The way to one hex from those round it, with nobody in it.
class Approach {
 public:
  static constexpr int a_hex = 10;  ///< Of open ground.

  Approach(const Position& at, UnitId id, Pace pace, Distances& known)
      : setup_(at.setup), gait_(at, id, pace), known_(known) {}
  [[nodiscard]] int from(Hex hex) const;

 private:
  const Setup& setup_;
  Gait gait_;
  Distances& known_;
};

/// A unit as it is, or as it might be.
struct Posture {
  UnitId id{};
  Hex hex = nowhere;
  Shape shape{};
  Ground ground;
};

/// A step along a line of sight, as in Segment::Gate, from the line's start.
struct Gate {
  Axial nearer;
  Axial farther;  ///< The same as `nearer`, if the line touches no other hex.
  bool along_hexside = false;
};

class Atlas {
 public:
  /// This thread's atlas of the battle. It lasts until the thread asks for another battle's.
  static Atlas& of(const Position& at);

  Approach approach(const Position& at, UnitId id, Pace pace, Hex goal);
  /// Over the bare ground.
  bool in_sight(const Setup& setup, Hex from, Hex to);
  /// The same wherever the line starts.
  const std::vector<Gate>& gates(const Grid& grid, Axial line);
  /// The hits to expect, in hundredths. It takes no account of walls.
  int hits(const Position& at, const Posture& firer, const Posture& target, int hexes, bool flank);

 private:
  static constexpr int remembered = 18;  ///< The longest line of sight that is.
  static constexpr std::size_t span = 2 * remembered + 1;
  enum class Line : std::uint8_t { Unknown, Clear, Blocked };

  std::weak_ptr<const Scenario> scenario_;
  Numbers numbers_;
  std::map<std::tuple<Hex, bool, bool, Pace>, Distances> approaches_;
  HexMap<std::vector<Line>> lines_;
  HexMap<std::vector<Gate>> gates_;                 ///< By the line, taken as a hex.
  std::vector<std::vector<std::int16_t>> volleys_;  ///< By weapon and CV; -1 until it is known.
};

}  // namespace setpiece::corps
