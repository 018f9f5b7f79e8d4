// What a game is waiting for, and the two kinds of answer.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hex/hex.hpp"
#include "scenario/side.hpp"

namespace setpiece {

/// What one side calls a counter. A unit that it knows goes by its position in Scenario::units; a
/// hidden enemy goes by a number from `first_veiled` up, which says nothing about it. Rules whose
/// units split give their counters numbers in between; see SceneCounter::shares. So do rules
/// that raise units from an army list.
enum class Handle : std::int32_t { None = -1 };
inline constexpr std::int32_t first_veiled = 100000;

/// A position in RuleSet::verbs.
enum class Verb : std::uint8_t {};

struct Action {
  Verb verb{};
  Handle unit = Handle::None;
  Hex hex = nowhere;
  std::optional<Facing> facing;
  int item = 0;  ///< A position in a list that the verb is about, such as the tray's dice.
  friend bool operator==(const Action&, const Action&) = default;
};

inline constexpr int die_faces = 6;
inline constexpr int most_die_faces = 8;

struct Roll {
  std::vector<int> faces;
  friend bool operator==(const Roll&, const Roll&) = default;
};

struct Decide {
  Side side{};
  friend bool operator==(const Decide&, const Decide&) = default;
};

/// Dice, whose order never matters.
struct Chance {
  Side side{};  ///< Who rolls.
  int dice = 1;
  std::string_view purpose;  ///< A literal: "fire", "morale check".
  /// Faces with the same number here have the same effect, which keeps exact odds cheap.
  std::array<std::uint8_t, most_die_faces> classes{0, 1, 2, 3, 4, 5, 6, 7};
  int faces = die_faces;
  friend bool operator==(const Chance&, const Chance&) = default;
};

struct Outcome {
  std::optional<Side> winner;
  int score = 0;      ///< The first side's points less the second's.
  std::string level;  ///< The scenario's name for this margin; empty for a draw or if it has none.
  friend bool operator==(const Outcome&, const Outcome&) = default;
};

using Pending = std::variant<Decide, Chance, Outcome>;

}  // namespace setpiece
