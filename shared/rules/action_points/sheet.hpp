// All that one of the two games has of its own. The rest of this folder is common to both.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/action_points/numbers.hpp"
#include "rules/action_points/pieces.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::action_points {

class Position;
class Play;

/// A part of a side's turn. One with no name is not shown.
struct Step {
  std::string_view name;
  void (*begin)(Play& play);
};

/// The bases that a counter stands for.
struct Muster {
  std::vector<Kind> kinds;
  bool leader = false;  ///< The first of them leads the unit.
  Quality quality = Quality::Middle;
  bool shock = false;
  bool shock_on_foot = false;  ///< Otherwise only while mounted.
  bool anti_tank = false;
};

struct Ground {
  bool passable = true;
  bool difficult = false;
  Cover cover = Cover::None;
  bool broken = false;   ///< It hinders an assault on foot bases, though its cover is not solid.
  bool horses = true;    ///< Mounted bases may assault into it.
  bool vehicles = true;  ///< Vehicles and guns may enter it off the road.
  bool dead = false;
  bool burns = false;
  [[nodiscard]] bool scenery() const { return difficult || cover != Cover::None; }
};

/// Where a number came from.
struct Reason {
  std::string_view text;
  int amount = 0;
};

struct Dice {
  int count = 0;
  int need = 0;
  bool again = false;  ///< Whoever throws them may re-roll.
  std::vector<Reason> working;

  void add(std::string_view reason, int amount) {
    if (amount == 0) return;
    count += amount;
    working.push_back({reason, amount});
  }
};

/// Why bases are firing.
enum class Fire : std::uint8_t { Paid, Opportunity, Return };

struct Shot {
  Fire fire = Fire::Paid;
  Hex from;
  Hex to;
  Bases shooters;
  Bases targets;
  bool splinter =
      false;  ///< Others in the hex have already taken the shot that these are only now paying for.
  friend bool operator==(const Shot&, const Shot&) = default;
};

struct Melee {
  Hex from;
  Hex to;
  Bases assaulters;
  Bases defenders;
  friend bool operator==(const Melee&, const Melee&) = default;
};

struct MeleeDice {
  Dice assaulter;
  Dice target;
  bool target_first = true;
};

/// What a hit comes from, which decides the save.
enum class Peril : std::uint8_t {
  Far,
  Near,     ///< Fire from the next hex.
  Assault,  ///< Or a fall-back.
  Streets,  ///< The same, where the hex fought over has solid cover.
  Flight,
  Horses
};

/// A save that needs more than a die can show.
inline constexpr int no_save = 7;

struct Save {
  int need = no_save;
  std::vector<Reason> working;  ///< Added to the die.
};

/// Who, if anyone, may have dice thrown again.
enum class Chooser : std::uint8_t { Nobody, Owner, Opponent };

/// How a counter gets its action points.
struct Allowance {
  Chooser chooser = Chooser::Nobody;
  std::vector<Reason> modifiers;
};

/// The dice that a unit throws for its losses when its morale fails.
struct Flight {
  int dice = 0;
  Chooser chooser = Chooser::Nobody;
};

struct Traits {
  std::string_view leader;                    ///< "officer"
  std::array<std::string_view, 3> qualities;  ///< By Quality.
  std::string_view transport;                 ///< "train"
  Symbol transport_symbol = Symbol::Train;
  bool rides_rails_only = false;
  bool guns_roll_singly = false;
  bool guns_are_pinned = false;
  /// Pinned bases lose a whole turn and may fall back, where otherwise they have fewer points until unpinned.
  bool pin_costs_turn = false;
  bool shells_pin_on_hit = false;  ///< Otherwise on a kill.
  bool stack_bars_moves = false;   ///< Otherwise it is checked after moving.
  bool failed_leader_is_lost = false;
  bool general_rolls_each_hex = false;
};

class Sheet {
 public:
  virtual ~Sheet() = default;

  // What a designer writes.
  [[nodiscard]] virtual const Schema& schema() const = 0;
  [[nodiscard]] virtual const std::vector<Option>& options() const = 0;
  /// The counter's fields need not be valid, and its special bases may outnumber `bases`.
  [[nodiscard]] virtual Muster muster(const Counter& counter, int bases) const = 0;
  [[nodiscard]] virtual Ground ground(const TerrainKind& kind) const = 0;
  /// Empty for a kind that has none.
  [[nodiscard]] virtual std::string_view cost_column(Kind kind) const = 0;
  [[nodiscard]] virtual std::string_view weapon_row(Kind kind) const = 0;

  // The turn.
  [[nodiscard]] virtual const Traits& traits() const = 0;
  [[nodiscard]] virtual std::span<const Step> steps() const = 0;
  /// Fills the sides' stores, before the first turn.
  virtual void open(Play& play) const = 0;
  /// Rules 3.2 and 3.3, for bases of one unit in one hex.
  [[nodiscard]] virtual Allowance allowance(const Position& at, const Bases& bases) const = 0;

  // Shooting.
  /// The sets of bases in a hex that can each be the target of one shot.
  [[nodiscard]] virtual std::vector<Bases> targets(const Position& at, Hex hex, Fire fire) const = 0;
  /// The dice that one base throws at a target so many hexes away; 0 if it cannot shoot at it.
  [[nodiscard]] virtual int dice(const Position& at, BaseId shooter, Kind target, int range,
                                 Fire fire) const = 0;
  [[nodiscard]] virtual int most_shooters(const Position& at, const Bases& shooters, Fire fire) const = 0;
  /// Adds what the game has of its own to the shooters' dice.
  virtual void modify(const Position& at, const Shot& shot, Dice& dice) const = 0;
  [[nodiscard]] virtual Save save(const Position& at, BaseId base, Peril peril) const = 0;

  // Assault and morale.
  [[nodiscard]] virtual MeleeDice melee(const Position& at, const Melee& melee) const = 0;
  /// What the winners throw at those who fall back.
  [[nodiscard]] virtual Dice pursuit(const Position& at, const Bases& winners, const Bases& losers) const = 0;
  [[nodiscard]] virtual Flight flight(const Position& at, UnitId unit) const = 0;

  [[nodiscard]] Numbers numbers(const Fields& written) const;
};

}  // namespace setpiece::action_points
