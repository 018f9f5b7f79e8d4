// What the ground says about ways and sight. It is worked out when first asked for, and remembered.
#pragma once

#include <map>

#include "hex/hex_map.hpp"
#include "rules/platoon/fire.hpp"

namespace setpiece::platoon {

/// The effort of a step over easy ground with cover.
inline constexpr int stride = 10;

/// How a unit gets about. Those on foot differ in what they can open a wall with.
enum class Gait : std::uint8_t { Foot, Crowbars, Dynamite, Wheels };

/// What opening a wall adds to a step; nothing for those who cannot.
std::optional<int> breach_effort(Gait gait);

/// The effort of reaching one hex from those round it, with nobody in the way. It prefers covered ways.
class Approach {
 public:
  Approach(const Position& at, Hex goal, Gait gait);
  [[nodiscard]] int from(Hex hex) const;

 private:
  Grid grid_;
  Hex goal_;
  HexMap<int> costs_;
};

class Atlas {
 public:
  /// This thread's atlas of the position. It lasts until the thread asks about other ground.
  static Atlas& of(const Position& at);

  const Approach& approach(const Position& at, Hex goal, Gait gait);
  bool in_sight(const Position& at, Spot from, Spot to);
  /// Scenario::units_named.
  const std::vector<std::size_t>& named(const Setup& setup, const std::string& name);

 private:
  /// A later line of sight takes the place of an earlier one with the same hash.
  struct Line {
    std::uint64_t ends = 0;
    std::uint32_t edition = 0;
    bool clear = false;
  };
  static constexpr unsigned line_bits = 15;

  std::weak_ptr<const Scenario> scenario_;
  std::vector<Hexside> wire_;
  std::vector<Hexside> breaches_;
  std::uint32_t edition_ = 0;
  std::vector<Line> lines_ = std::vector<Line>(std::size_t{1} << line_bits);
  std::map<std::pair<Hex, Gait>, Approach> approaches_;
  std::map<std::string, std::vector<std::size_t>> names_;
};

}  // namespace setpiece::platoon
