// A position, as a plain value. Only the corps' orders are secret.
#pragma once

#include "engine/ledger.hpp"
#include "rules/corps/pieces.hpp"
#include "rules/corps/schema.hpp"

namespace setpiece::corps {

enum class Place : std::uint8_t { Due, Called, Present, Lost, Gone };

/// What a unit has done and had done to it in this turn.
struct Doings {
  Hex start = nowhere;
  int spent = 0;         ///< Of whole_move.
  int free_facings = 0;  ///< A bit for each Corner that it may now turn to for nothing.
  bool free_shape = false;
  bool moved = false;
  bool halted = false;  ///< In an enemy's front.
  // A charge.
  Hex charged = nowhere;
  Hex contact = nowhere;  ///< Where it will stand, until it has gone there.
  bool flank = false;
  bool tested = false;  ///< It has had its chance to form square.
  // Fire.
  std::optional<UnitId> aim;
  int incoming = 0;
  int lost = 0;  ///< BP; for a leader, the most that a unit has lost with him.
  friend bool operator==(const Doings&, const Doings&) = default;
};

/// For a leader who will not come back.
inline constexpr int never = 99999;

struct Unit {
  Place place{};
  Hex hex = nowhere;
  Corner facing{};
  Shape shape{};
  int bp = 0;
  int hits = 0;  ///< Towards the next BP.
  // A leader.
  int absent_until = 0;  ///< The turn in which he returns, while a stand-in has his counter; else 0.
  int failures_ignored = 0;
  Doings turn;

  [[nodiscard]] bool present() const { return place == Place::Present; }
  friend bool operator==(const Unit&, const Unit&) = default;
};

struct Corps {
  Command order;
  std::optional<Command> sent;  ///< It waits for its roll.
  bool briefed = false;         ///< It has had its first order, which needs no roll.
  bool broken = false;
  friend bool operator==(const Corps&, const Corps&) = default;
};

/// What the game is waiting for. State::asked is the side that decides or rolls, and some have a subject.
enum class Stop : std::uint8_t {
  Briefing,
  InitiativeRoll,
  Precedence,
  Charges,     ///< The last unit to declare, if any.
  Square,      ///< A unit.
  SquareRoll,  ///< The same.
  Moves,
  Aims,      ///< The last unit to be aimed, if any.
  FireRoll,  ///< The firer.
  Melees,
  MeleeRoll,    ///< State::hex.
  TakeGround,   ///< The same.
  LeaderRoll,   ///< A leader.
  WoundRoll,    ///< The same.
  AbsenceRoll,  ///< The same.
  Return,       ///< The same.
  Orders,
  OrderRoll,   ///< A corps.
  MoraleRoll,  ///< The same.
  Lend,        ///< The same.
  Over,
};

struct State {
  int turn = 1;
  std::optional<Side> first;  ///< Nothing until the initiative is settled.
  Stop stop{};
  Side asked{};
  std::optional<UnitId> unit;
  std::optional<CorpsId> formation;
  Hex hex = nowhere;
  int die = 0;  ///< The first of two that are compared, or the dice of a leader's absence.
  std::vector<Unit> units;
  std::vector<Corps> corps;
  Ledger ledger;
  Numbers numbers;
  friend bool operator==(const State&, const State&) = default;
};

/// The enemy's orders are blank in it, but for a retreat, which shows.
struct Seen {
  Side viewer{};
  State known;
  friend bool operator==(const Seen&, const Seen&) = default;
};

namespace verb {
inline constexpr Verb confirm{0};
inline constexpr Verb pass{1};
inline constexpr Verb second{2};
inline constexpr Verb charge{3};
inline constexpr Verb cancel{4};
inline constexpr Verb move{5};
inline constexpr Verb face{6};
inline constexpr Verb aim{7};
inline constexpr Verb aim_at_guns{8};
inline constexpr Verb pick{9};

constexpr Verb of(Shape shape) {
  return static_cast<Verb>(10 + static_cast<int>(shape));
}
constexpr Verb of(Task task) {
  return static_cast<Verb>(15 + static_cast<int>(task));
}
}  // namespace verb

inline constexpr std::array<std::string_view, 20> verb_names{
    "confirm", "pass",        "second",       "charge",     "cancel",        "move",         "face",
    "aim",     "aim-at-guns", "pick",         "form-line",  "form-column",   "form-square",  "form-march",
    "limber",  "order-hold",  "order-attack", "order-move", "order-reserve", "order-retreat"};

}  // namespace setpiece::corps
