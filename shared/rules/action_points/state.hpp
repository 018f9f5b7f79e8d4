// A position, as a plain value. Nothing in it is secret.
#pragma once

#include "engine/ledger.hpp"
#include "rules/action_points/frames.hpp"

namespace setpiece::action_points {

enum class Status : std::uint8_t {
  Coming,
  Called,  ///< It enters at its side's next chance.
  Present,
  Aloft,  ///< A helicopter between its passes.
  Dead,
  Gone,  ///< Withdrawn, or holding horses.
};

enum class Progress : std::uint8_t { Fresh, Acting, Done };

enum class Pin : std::uint8_t {
  None,
  Pinned,
  New,  ///< In its own turn, so it outlasts that turn's end.
};

struct Base {
  Hex hex = nowhere;
  Kind kind{};
  Status status{};
  bool leads = false;
  bool aboard = false;
  Pin pin{};
  // These last for its side's turn.
  Progress progress{};
  bool chosen = false;  ///< It is in the party: those who will do the next thing.
  bool moved = false;
  bool acted = false;  ///< It has done something, even for nothing.
  int points = 0;      ///< For passengers, 1 while their transport can go on.
  int shots = 0;
  int free_moves = 0;

  [[nodiscard]] bool present() const { return status == Status::Present; }
  [[nodiscard]] bool pinned() const { return pin != Pin::None; }
  friend bool operator==(const Base&, const Base&) = default;
};

struct Unit {
  bool half_ready = false;
  // These last for its side's turn.
  int rolls = 0;
  std::optional<BaseId> general;  ///< He was with it as it began to act, and counts though it leaves him.
  std::array<bool, 4> bonuses{};  ///< By Bonus. A surge is a Leader bonus.

  [[nodiscard]] bool has(Bonus bonus) const { return bonuses[at_index(bonus)]; }
  friend bool operator==(const Unit&, const Unit&) = default;
};

struct CasualtyMarker {
  Hex hex;
  UnitId unit{};
  friend bool operator==(const CasualtyMarker&, const CasualtyMarker&) = default;
};

struct Stores {
  std::array<int, 3> asset_dice{};  ///< By Asset.
  std::array<int, 4> bonuses{};     ///< By Bonus.
  int fires = 0;
  bool sirocco_due = false;
  Hex sirocco = nowhere;  ///< The top left of its four hexes.
  friend bool operator==(const Stores&, const Stores&) = default;
};

struct State {
  int turn = 1;
  Side active{};
  int step = 0;  ///< A position in Sheet::steps.
  int countdown = 0;
  bool over = false;
  std::optional<UnitId> acting;  ///< The unit that must finish before another starts.
  std::vector<Base> bases;
  std::vector<Unit> units;
  std::vector<CasualtyMarker> casualties;
  std::vector<Hex> taking_cover;
  std::vector<Hex> stirred;  ///< Bases have entered or left them in this turn.
  std::vector<Hex> fires;
  PerSide<Stores> stores;
  Ledger ledger;
  Numbers numbers;
  std::vector<Frame> frames;
  // What the last frame to end has left for the one under it.
  int score = 0;
  Bases fallen;
  friend bool operator==(const State&, const State&) = default;
};

struct Seen {
  Side viewer{};
  State known;
  friend bool operator==(const Seen&, const Seen&) = default;
};

namespace verb {
inline constexpr Verb confirm{0};
inline constexpr Verb pass{1};
inline constexpr Verb back{2};
inline constexpr Verb pick{3};  ///< The unit or hex that the stop asks for.
inline constexpr Verb move{4};
inline constexpr Verb toggle{5};
inline constexpr Verb only{6};
inline constexpr Verb shoot{7};
inline constexpr Verb assault{8};
inline constexpr Verb reroll{9};
inline constexpr Verb more{10};
inline constexpr Verb less{11};
inline constexpr Verb remove_casualty{12};
inline constexpr Verb new_leader{13};
inline constexpr Verb dismount{14};
inline constexpr Verb remove_pin{15};
inline constexpr Verb get_out{16};
inline constexpr Verb fall_back{17};
inline constexpr Verb carry{18};

constexpr Verb of(Asset asset) {
  return static_cast<Verb>(19 + static_cast<int>(asset));
}
constexpr Verb of(Bonus bonus) {
  return static_cast<Verb>(22 + static_cast<int>(bonus));
}
}  // namespace verb

inline constexpr std::array<std::string_view, 26> verb_names{"confirm",
                                                             "pass",
                                                             "back",
                                                             "pick",
                                                             "move",
                                                             "toggle",
                                                             "only",
                                                             "shoot",
                                                             "assault",
                                                             "re-roll",
                                                             "more",
                                                             "less",
                                                             "remove-casualty",
                                                             "new-leader",
                                                             "dismount",
                                                             "remove-pin",
                                                             "get-out",
                                                             "fall-back",
                                                             "carry",
                                                             "barrage",
                                                             "stretchers",
                                                             "surge",
                                                             "leader-bonus",
                                                             "men-bonus",
                                                             "equipment-bonus",
                                                             "cause-bonus"};

}  // namespace setpiece::action_points
