// What the ground alone says about ways and sight. It is worked out when first asked for, and remembered.
#pragma once

#include <map>

#include "rules/action_points/setup.hpp"
#include "rules/distances.hpp"

namespace setpiece::action_points {

/// The action points that it takes to reach one hex from those round it, with nobody in the way.
class Approach {
 public:
  Approach(const Setup& setup, Kind kind, Distances& known) : setup_(setup), kind_(kind), known_(known) {}
  [[nodiscard]] int from(Hex hex) const;

 private:
  const Setup& setup_;
  Kind kind_;
  Distances& known_;
};

class Atlas {
 public:
  /// This thread's atlas of the battle. It lasts until the thread asks for another battle's.
  static Atlas& of(const Setup& setup);

  Approach approach(const Setup& setup, Hex goal, Kind kind);
  bool in_sight(const Setup& setup, Hex from, Hex to);
  /// Scenario::units_named.
  const std::vector<std::size_t>& named(const Setup& setup, const std::string& name);

 private:
  static constexpr int remembered = 8;  ///< The longest line of sight that is.
  static constexpr std::size_t span = 2 * remembered + 1;
  enum class Line : std::uint8_t { Unknown, Clear, Blocked };

  std::weak_ptr<const Scenario> scenario_;
  std::map<std::pair<Hex, Kind>, Distances> approaches_;
  HexMap<std::array<Line, span * span>> lines_;
  std::map<std::string, std::vector<std::size_t>> names_;
};

}  // namespace setpiece::action_points
