// What the rules can be in the middle of. Each frame waits for those above it.
#pragma once

#include <variant>

#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points {

enum class Purpose : std::uint8_t {
  Points,
  Hit,
  Pin,
  Save,
  Assault,
  Defence,
  Pursuit,
  Morale,
  Flight,
  NewLeader,
  Unpin,
  Dismount,
  General,
  Ride,
  Deviation,
  Shell,
  Countdown,
  Asset,
  Reinforcements,
  Bonus,
  Communications,
  Sirocco,
  Drift,
  Fire,
  Helicopter,
  Fuel,
};

/// Rule 3.4: every roll of the game, and its re-roll. It leaves its score in State::score.
struct Throw {
  Purpose purpose{};
  Side side{};
  int dice = 1;
  int need = 0;  ///< Successes are counted, or with 0 the pips.
  Hex hex = nowhere;
  Chooser chooser = Chooser::Nobody;
  std::optional<BaseId> about;  ///< Whose save it is, or a base of the unit that rolls.
  int enough = 0;  ///< If not 0, a score that nobody would re-roll, and below which anyone would.
  enum class Stage : std::uint8_t { First, Choose, Second } stage{};
  int score = 0;
  friend bool operator==(const Throw&, const Throw&) = default;
};

/// Rule 3.1: the side picks the next counter to act.
struct Command {
  friend bool operator==(const Command&, const Command&) = default;
};

/// Rule 3.5: the bases whose Progress is Acting spend their points.
struct Activation {
  enum class Stage : std::uint8_t { Rolled, Settle, Act } stage{};
  friend bool operator==(const Activation&, const Activation&) = default;
};

/// The party makes ready one of the attacks that it has on a hex.
struct Aim {
  Hex hex;
  int attack = 0;
  friend bool operator==(const Aim&, const Aim&) = default;
};

/// Rule 4: bases follow a path, and stop for dice and for fire.
struct March {
  Bases bases;
  std::vector<Hex> path;  ///< The hexes still to enter.
  bool rolled = false;
  friend bool operator==(const March&, const March&) = default;
};

/// A deed that has been paid for and rolled for.
struct Attempt {
  Deed deed{};
  Bases bases;
  friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// Rule 5.
struct Shooting {
  Shot shot;
  enum class Stage : std::uint8_t { Fire, Count, Trade, Pin, Losses } stage{};
  int hits = 0;
  int traded = 0;
  friend bool operator==(const Shooting&, const Shooting&) = default;
};

/// Rule 6: each of these hexes in turn may fire, at `at` or, if that is nowhere, at any hex beside it.
struct Provoked {
  Side side{};
  Fire fire = Fire::Opportunity;
  std::vector<Hex> hexes;
  Hex at = nowhere;
  friend bool operator==(const Provoked&, const Provoked&) = default;
};

/// Rule 5.5: hits are shared out and saved against. It leaves State::fallen, and the casualties as an assault
/// counts them in State::score.
struct Hits {
  struct Mark {
    BaseId base{};
    int hits = 0;
    bool fell = false;
    friend bool operator==(const Mark&, const Mark&) = default;
  };
  Peril peril{};
  std::vector<Mark> marks;
  int spare = 0;  ///< Hits that the owner has still to place.
  int casualties = 0;
  Bases saving;  ///< Those whose dice have just been thrown.
  friend bool operator==(const Hits&, const Hits&) = default;
};

/// Takes State::fallen off the table.
struct Losses {
  Peril peril{};
  friend bool operator==(const Losses&, const Losses&) = default;
};

/// Rule 8.
struct Assault {
  Melee melee;
  enum class Stage : std::uint8_t {
    Declared,
    FirstThrow,
    SecondThrow,
    Thrown,
    TargetHit,
    AssaulterHit,
    FallBack,
    Enter
  } stage{};
  int hits_on_target = 0;
  int hits_on_assaulter = 0;
  int target_casualties = 0;
  Bases fallen;  ///< The target's.
  bool won = false;
  friend bool operator==(const Assault&, const Assault&) = default;
};

/// Rule 8.4: the dice at those who fall back have been thrown.
struct Pursuit {
  Bases bases;
  Peril peril{};
  friend bool operator==(const Pursuit&, const Pursuit&) = default;
};

/// Rules 8.4 and 8.5: the owner picks the hex.
struct Retreat {
  Bases bases;
  bool voluntary = false;
  bool carry = true;  ///< They take casualty markers with them.
  friend bool operator==(const Retreat&, const Retreat&) = default;
};

/// Rule 9.2, for this unit and those after it.
struct Morale {
  int unit = 0;
  enum class Stage : std::uint8_t { Look, Tested, Fled } stage{};
  friend bool operator==(const Morale&, const Morale&) = default;
};

/// Rule 10.1.
struct GeneralMove {
  BaseId general{};
  enum class Stage : std::uint8_t { Begin, Rolled, Go } stage{};
  int hexes = 0;
  friend bool operator==(const GeneralMove&, const GeneralMove&) = default;
};

/// Rule 11.2: a barrage or HE on three hexes.
struct Shelling {
  enum class Stage : std::uint8_t { Aim, Deviated, Land, Rolled, Losses } stage{};
  std::vector<Hex> hexes;  ///< The one aimed at, then those still to suffer.
  Bases rolled;            ///< In the first of them.
  Bases struck;
  friend bool operator==(const Shelling&, const Shelling&) = default;
};

/// The side lifts casualty markers from anywhere.
struct Lifting {
  int markers = 1;
  friend bool operator==(const Lifting&, const Lifting&) = default;
};

/// Rule 12.2: these bases enter, a counter at a time.
struct Arrival {
  Bases bases;
  friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// Rule 13.1: its die has been thrown.
struct Countdown {
  friend bool operator==(const Countdown&, const Countdown&) = default;
};

// Only mexico has these.

enum class Asset : std::uint8_t { Barrage, Stretchers, Surge };

/// Rule 11.1.
struct Assets {
  enum class Stage : std::uint8_t { Pick, Spend, Rolled, Surge } stage{};
  Asset asset{};
  int dice = 0;
  std::optional<Asset> first;  ///< The one that has come already.
  friend bool operator==(const Assets&, const Assets&) = default;
};

/// Rule 8.5: the side picks who falls back.
struct Withdrawal {
  friend bool operator==(const Withdrawal&, const Withdrawal&) = default;
};

/// Rule 1.4: the opponent moves a hex's excess bases.
struct Overflow {
  friend bool operator==(const Overflow&, const Overflow&) = default;
};

/// Rule 12.1.
struct Reinforcing {
  std::optional<UnitId> unit;  ///< Once it is named, its dice have been thrown.
  friend bool operator==(const Reinforcing&, const Reinforcing&) = default;
};

// Only bush-war has these.

enum class Bonus : std::uint8_t { Leader, Men, Equipment, Cause };

/// Rule 11.6.
struct Bonuses {
  std::optional<UnitId> unit;  ///< Once it is named, its die has been thrown.
  Bonus bonus{};
  friend bool operator==(const Bonuses&, const Bonuses&) = default;
};

/// Rule 11.1: one roll on the table, and the choice that it may need.
struct Signal {
  enum class Stage : std::uint8_t { Call, Rolled, Aircraft, Reinforce, Militia } stage{};
  friend bool operator==(const Signal&, const Signal&) = default;
};

/// Rule 14.1.
struct Sirocco {
  enum class Stage : std::uint8_t { Call, Rolled, Place, Drift, Drifted } stage{};
  friend bool operator==(const Sirocco&, const Sirocco&) = default;
};

/// Rule 14.2.
struct Kindling {
  Hex hex = nowhere;  ///< Once it is named, its die has been thrown.
  friend bool operator==(const Kindling&, const Kindling&) = default;
};

/// Rule 14.3.
struct Sortie {
  BaseId helicopter{};
  enum class Stage : std::uint8_t { Call, Rolled, Fly, Shoot, Leave, Fuelled } stage{};
  friend bool operator==(const Sortie&, const Sortie&) = default;
};

using Frame =
    std::variant<Throw, Command, Activation, Aim, March, Attempt, Shooting, Provoked, Hits, Losses, Assault,
                 Pursuit, Retreat, Morale, GeneralMove, Shelling, Lifting, Arrival, Countdown, Assets,
                 Withdrawal, Overflow, Reinforcing, Bonuses, Signal, Sirocco, Kindling, Sortie>;

}  // namespace setpiece::action_points
