// A position, as a plain value. Only the supports that are being chosen are secret.
#pragma once

#include "engine/ledger.hpp"
#include "rules/platoon/lists.hpp"
#include "scenario/edges.hpp"

namespace setpiece::platoon {

/// Due units have yet to reach the battle; waiting ones are ready to deploy.
enum class Place : std::uint8_t { Due, Waiting, Present, Lost, Gone };
enum class Posture : std::uint8_t { None, Tactical, Overwatch };

inline constexpr int most_shock = 99;
inline constexpr int most_morale = 20;
inline constexpr int most_pips = 99;
inline constexpr int most_sticks = 30;
/// More than this are never raised in play.
inline constexpr int most_raised = 400;

struct Leader {
  int initiatives = 0;  ///< None: there is no leader, or he is dead.
  bool down = false;    ///< Out of action until the turn ends.
  bool acted = false;

  [[nodiscard]] bool alive() const { return initiatives > 0; }
  [[nodiscard]] bool fit() const { return alive() && !down; }
  friend bool operator==(const Leader&, const Leader&) = default;
};

struct Unit {
  TypeId type{};
  int number = 0;  ///< It tells units of one label apart.
  Place place{};
  Hex hex = nowhere;
  Direction facing{};
  Quality quality{};
  int men = 0;  ///< Without its leader and its dynamite boys.
  int boys = 0;
  int sticks = 0;  ///< Besides the boys' own; for an aircraft, its bombs.
  int shock = 0;
  Leader leader;
  Posture posture{};
  bool horses = false;
  bool mounted = false;
  bool roof = false;
  bool pinned = false;
  bool broken = false;
  bool jammed = false;
  bool immobile = false;
  bool tequila = false;
  bool short_of_ammo = false;
  Edge entry{};  ///< Where an aircraft comes on.
  // In this phase.
  bool acted = false;
  bool fresh = false;  ///< It has just deployed.

  [[nodiscard]] bool present() const { return place == Place::Present; }
  [[nodiscard]] bool in_battle() const { return place == Place::Present || place == Place::Waiting; }
  [[nodiscard]] int ranks() const { return men + boys; }
  /// Those on their feet.
  [[nodiscard]] int figures() const { return ranks() + (leader.fit() ? 1 : 0); }
  [[nodiscard]] int felt_shock() const { return std::max(shock - (tequila ? 2 : 0), 0); }
  friend bool operator==(const Unit&, const Unit&) = default;
};

struct Patrol {
  Hex hex;
  bool locked = false;
  bool used = false;  ///< It has given its jump-off point.
  friend bool operator==(const Patrol&, const Patrol&) = default;
};

struct Force {
  Draft draft;
  Traits traits;  ///< They follow from the draft.
  int budget = 0;
  int morale = 0;  ///< 0 until it has been rolled for.
  int pips = 0;
  bool adjutant = false;
  bool barrage = false;
  bool bloodied = false;   ///< A team has been wiped out.
  bool held = false;       ///< Hold! has been used.
  bool forfeited = false;  ///< Low morale has cost it a jump-off point.
  bool mules = false;      ///< They wait for its next deployment.
  int patrol_moves = 0;    ///< Still to make.
  std::vector<Patrol> patrols;
  std::vector<Hex> points;  ///< Jump-off points.
  std::vector<Hex> entrenchments;
  std::vector<Hex> covered;  ///< By its covering fire.
  friend bool operator==(const Force&, const Force&) = default;
};

struct Die {
  int face = 1;
  bool spent = false;
  bool held = false;
  friend bool operator==(const Die&, const Die&) = default;
};

/// What a task is. Beside each are the members of Task that it uses, besides `side`, who decides or rolls.
enum class Step : std::uint8_t {
  // Before the battle.
  ChooseArmy,
  SupportRoll,
  ChooseSupports,
  Raise,
  Allot,  ///< gift
  VenerableRoll,
  MoraleRoll,
  OpenPatrols,  ///< amount: the first side's free moves; round: the second's
  FreeMovesRoll,
  PatrolMove,  ///< amount: free moves left, or 0 for a move in turn
  JumpOff,
  Fortify,  ///< gift
  // A phase.
  BeginPhase,
  CommandRoll,
  Command,
  EndPhase,
  EndTurn,
  BeginTurn,
  // Activations.
  HazardRoll,   ///< unit, amount: a Hazard
  Deploy,       ///< unit, mode, ticked: mounted; other: the target of an ambush
  AdvanceRoll,  ///< unit
  Lead,         ///< unit, amount: initiatives left
  Orders,       ///< unit, mode, pace, ticked: it goes alone
  Face,         ///< unit, mode; ticked: for overwatch
  Cover,        ///< unit, mode
  UnjamRoll,    ///< unit
  MoveRoll,     ///< unit, pace, path, party
  Walk,   ///< unit, path, party, amount: the dice thrown; ticked: the enemy has had his chance to interrupt
  React,  ///< unit: the enemy who acts; ticked: overwatch only
  // Fire.
  MishapRoll,  ///< unit
  FireRoll,    ///< unit, other, weapon; ticked: at half dice or, of dynamite, gone off in the hand
  AgainRoll,   ///< The same, with amount: hits, and round: dice
  EffectRoll,  ///< The same, with amount: hits
  ArmourRoll,  ///< The same
  Throw,       ///< unit, mode; ticked: with crowbars
  BreachRoll,  ///< hex, heading, amount: the need
  // Losses.
  LeaderHitRoll,  ///< unit, kills
  WhoRoll,        ///< party
  WoundRoll,      ///< unit
  Steady,         ///< unit
  FleeRoll,       ///< unit
  // Close combat.
  AttackRoll,   ///< unit, amount: movement dice, round
  DefenceRoll,  ///< The same, with the attacker's kills and shock
  Verdict,      ///< unit, hex: where it fought from, amount, round, kills: the margin
  // Force morale.
  Test,         ///< setback, hex
  SetbackRoll,  ///< The same
  Loss,         ///< amount
  HoldRoll,
  Execute,  ///< amount
  Forfeit,
  // Chain of Command dice.
  Spend,
  Ploy,  ///< ploy; hex: the point to move; ticked: it is free
  EventRoll,
  // Aircraft.
  Enter,        ///< unit
  FlyRoll,      ///< unit
  Steer,        ///< unit, amount: hexes
  Bomb,         ///< unit
  SpotRoll,     ///< unit, hex
  ScatterRoll,  ///< The same
  CrashRoll,    ///< hex, heading
  GlideRoll,    ///< The same
  ExplodeRoll,  ///< hex
};

/// Why a unit is acting.
enum class Mode : std::uint8_t { Own, Leading, Led, Interrupt, Ambush, AfterMove, Charge };

/// What may keep a unit from deploying.
enum class Hazard : std::uint8_t { Mules, Barrage, NoOfficer };

/// Something still to be done. One that no longer makes sense when its time comes is dropped.
struct Task {
  Step step{};
  Side side{};
  std::optional<UnitId> unit;
  std::optional<UnitId> other;
  Hex hex = nowhere;
  int amount = 0;
  int round = 0;
  int kills = 0;
  int shock = 0;
  bool ticked = false;
  Mode mode{};
  Pace pace{};
  Weapon weapon{};
  Setback setback{};
  Gift gift{};
  Ploy ploy{};
  Direction heading{};
  std::vector<Hex> path;
  Units party;
  friend bool operator==(const Task&, const Task&) = default;
};

enum class Stage : std::uint8_t { Choosing, Patrols, Battle, Over };

struct State {
  Stage stage{};
  int turn = 1;
  int phase = 0;  ///< Of this turn, from 1.
  Side active{};
  std::vector<Die> dice;
  bool stalled = false;      ///< The mules have stopped all deployment in this phase.
  bool interrupted = false;  ///< This phase has had its interrupt or ambush.
  PerSide<Force> forces;
  std::vector<Unit> units;
  // By their canonical names.
  std::vector<Hexside> wire;
  std::vector<Hexside> breaches;
  std::vector<Task> tasks;  ///< The last is the present one.
  Ledger ledger;
  Numbers numbers;
  friend bool operator==(const State&, const State&) = default;
};

/// The enemy's supports are missing from it until both sides have chosen.
struct Seen {
  Side viewer{};
  State known;
  friend bool operator==(const Seen&, const Seen&) = default;
};

namespace verb {
inline constexpr Verb confirm{0};
inline constexpr Verb pass{1};
inline constexpr Verb back{2};
inline constexpr Verb take{3};
inline constexpr Verb drop{4};
inline constexpr Verb pick{5};
inline constexpr Verb die{6};
inline constexpr Verb move{7};
inline constexpr Verb pace{8};
inline constexpr Verb escort{9};
inline constexpr Verb fire{10};
inline constexpr Verb assault{11};
inline constexpr Verb overwatch{12};
inline constexpr Verb cover{13};
inline constexpr Verb turn{14};
inline constexpr Verb unjam{15};
inline constexpr Verb dynamite{16};
inline constexpr Verb breach{17};
inline constexpr Verb saddle{18};
inline constexpr Verb climb{19};
inline constexpr Verb tend{20};
inline constexpr Verb rally{21};
inline constexpr Verb spend{22};
inline constexpr Verb interrupt{23};
inline constexpr Verb ambush{24};
inline constexpr Verb hold{25};
inline constexpr Verb leave{26};
}  // namespace verb

inline constexpr Words<27> verb_names{
    "confirm", "pass",  "back",    "take",      "drop",  "pick",      "die",    "move",     "pace",
    "escort",  "fire",  "assault", "overwatch", "cover", "turn",      "unjam",  "dynamite", "breach",
    "saddle",  "climb", "tend",    "rally",     "spend", "interrupt", "ambush", "hold",     "leave"};

/// Patrol markers are counters with handles of their own, below those of hidden units.
inline constexpr int most_patrols = 50;
constexpr Handle patrol_handle(Side side, int marker) {
  return static_cast<Handle>(90000 + most_patrols * static_cast<int>(side) + marker);
}

}  // namespace setpiece::platoon
