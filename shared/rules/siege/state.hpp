// Everything that changes in a siege, as a plain value.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/ledger.hpp"
#include "rules/siege/setup.hpp"

namespace setpiece::siege {

enum class Place : std::uint8_t {
  Map,
  OffMap,
  Due,     ///< On its turn, or when it is called.
  Called,  ///< An event has sent for it.
  Gone,    ///< An event has withdrawn it.
  Lost,
};

/// Rule 11.2, as it was traced when the turn began.
enum class Supply : std::uint8_t { Supplied, Isolated, CutOff };

struct Unit {
  Place place = Place::Due;
  Hex hex = nowhere;  ///< Nowhere unless it is on the map.
  int steps = 0;
  int commanders_lost = 0;
  bool disorganised = false;
  bool tired = false;
  int veil = 0;  ///< While it is hidden, the serial number of the counter that the enemy sees; else 0.
  Supply supply = Supply::Supplied;
  int hunger = 0;
  bool raw = false;

  // In this impulse.
  int spent = 0;  ///< Movement points.
  bool fired = false;
  bool assaulted = false;
  bool supported = false;  ///< It has given its defensive fire to another hex.
  bool dug = false;        ///< It lasts through the turn's first night.

  // In this turn.
  bool exerted = false;

  [[nodiscard]] bool present() const { return place == Place::Map || place == Place::OffMap; }
  [[nodiscard]] bool coming() const { return place == Place::Due || place == Place::Called; }
  [[nodiscard]] bool hidden() const { return veil != 0; }
  friend bool operator==(const Unit&, const Unit&) = default;
};

enum class Weather : std::uint8_t { Clear, Overcast, Rain };
enum class Airstrip : std::uint8_t { Open, Shelled, Closed };

/// What this turn's flights came to.
struct Airlift {
  Airstrip airstrip = Airstrip::Open;
  int zone = 0;  ///< The per cent of the drop zone that is held.
  int flak = 0;
  int loads = 0;  ///< Gathered or landed.
  int astray = 0;
  friend bool operator==(const Airlift&, const Airlift&) = default;
};

// The frames. Each is a procedure of the rules that is under way, and play/ has a file for each.

/// A party is being picked.
struct Muster {
  enum class Purpose : std::uint8_t { Bombard, Assault, Counterattack };
  Purpose purpose{};
  Side side{};
  Hex target = nowhere;
  Units party;
  std::optional<UnitId> lead;
  friend bool operator==(const Muster&, const Muster&) = default;
};

/// Fire waits for its die.
struct Volley {
  Side side{};
  Hex target = nowhere;
  Units firers;
  friend bool operator==(const Volley&, const Volley&) = default;
};

struct Assault {
  enum class Stage : std::uint8_t {
    Begin,     ///< A round begins.
    Defence,   ///< The defender arranges his fire.
    Clash,     ///< Close combat waits for its die.
    Reckon,    ///< Must the defender give ground?
    Press,     ///< The attacker goes on or stops.
    LastWord,  ///< The defender holds or withdraws.
    Settle,    ///< Is the hex empty?
    Advance,   ///< The attacker picks who moves in.
  };
  Stage stage = Stage::Begin;
  Side side{};  ///< The attacker.
  Hex target = nowhere;
  bool counterattack = false;
  int round = 1;
  Units attackers;
  std::optional<UnitId> lead;
  std::optional<UnitId> defence_lead;
  Hex aim = nowhere;     ///< Of the defensive fire.
  Units party;           ///< The defender's supports, or the attackers about to advance.
  Units on_call;         ///< Supports that have fired for this hex.
  int steps_before = 0;  ///< Lost by the defender's side before the last close combat.
  bool broken = false;   ///< The last result was D2 or D3.
  friend bool operator==(const Assault&, const Assault&) = default;
};

/// One side takes what a result gives it, in the order of these fields.
struct Hits {
  Combat combat{};
  Side side{};
  Units victims;
  std::optional<UnitId> lead;  ///< Takes the first step.
  int steps = 0;
  bool tank_step = false;
  bool disorganise = false;
  bool disorganise_all = false;
  bool check_one = false;
  bool check_all = false;
  Units checking;  ///< Waiting for their morale dice.
  Units stepped;   ///< Have had the one step that a result can take from them.
  friend bool operator==(const Hits&, const Hits&) = default;
};

/// A critical hit waits for its die. It stands on an Assault.
struct Critical {
  friend bool operator==(const Critical&, const Critical&) = default;
};

/// Defenders leave their hex. It stands on an Assault.
struct Withdrawal {
  Units leaving;
  bool optional = false;  ///< The defender may still change his mind.
  friend bool operator==(const Withdrawal&, const Withdrawal&) = default;
};

/// The start of a campaign turn.
struct Upkeep {
  enum class Stage : std::uint8_t { Weather, Drop, Desertion };
  Stage stage = Stage::Weather;
  Units wavering;  ///< Waiting for their dice.
  friend bool operator==(const Upkeep&, const Upkeep&) = default;
};

/// The garrison shares out its loads; what is left over is shells. It stands on an Upkeep.
struct Airdrop {
  int rations = 0;
  int companies = 0;
  int replacements = 0;
  bool dropped = false;
  Units landing;  ///< Waiting for their dice.
  friend bool operator==(const Airdrop&, const Airdrop&) = default;
};

/// A company goes out to fill in a trench.
struct Sortie {
  Hex target = nowhere;
  std::optional<UnitId> unit;
  bool gone = false;  ///< It waits for its die.
  friend bool operator==(const Sortie&, const Sortie&) = default;
};

using Frame = std::variant<Muster, Volley, Assault, Hits, Critical, Withdrawal, Upkeep, Airdrop, Sortie>;

enum class Phase : std::uint8_t { Supply, Dig, Bombard, Move, Assault, Over };

struct State {
  int turn = 1;
  Side active{};
  Phase phase = Phase::Bombard;
  std::vector<Hex> struck;  ///< Bombarded or assaulted in this phase.
  std::vector<Unit> units;
  Works works;
  PerSide<int> shells;
  int besieger_losses = 0;
  int last_veil = 0;
  // Only in a campaign.
  int round = 1;        ///< Of impulses, in this turn.
  bool fought = false;  ///< There has been an assault in this round.
  Weather weather = Weather::Clear;
  Airlift airlift;
  int rations = 0;
  int mines_dug = 0;

  Ledger ledger;
  Numbers numbers;  ///< As events have left them. They follow from the ledger, so a snapshot leaves them out.
  std::vector<Frame> frames;  ///< The last is the one that runs. With none, the active side plays its phase.
  friend bool operator==(const State&, const State&) = default;
};

/// A state from which the enemy's secrets are gone; see secrecy.cpp.
struct Seen {
  Side viewer{};
  State known;
  friend bool operator==(const Seen&, const Seen&) = default;
};

namespace verb {
inline constexpr Verb pass{0};
inline constexpr Verb target{1};
inline constexpr Verb toggle{2};
inline constexpr Verb lead{3};
inline constexpr Verb commit{4};
inline constexpr Verb back{5};
inline constexpr Verb move{6};
inline constexpr Verb pick{7};
inline constexpr Verb feed{8};
inline constexpr Verb withdraw{9};
inline constexpr Verb dig{10};
inline constexpr Verb mine{11};
inline constexpr Verb blow{12};
inline constexpr Verb sortie{13};
inline constexpr Verb more_rations{14};
inline constexpr Verb less_rations{15};
inline constexpr Verb more_companies{16};
inline constexpr Verb less_companies{17};
inline constexpr Verb more_replacements{18};
inline constexpr Verb less_replacements{19};
}  // namespace verb

inline constexpr std::array<std::string_view, 20> verb_names{"pass",
                                                             "target",
                                                             "toggle",
                                                             "lead",
                                                             "commit",
                                                             "back",
                                                             "move",
                                                             "pick",
                                                             "feed",
                                                             "withdraw",
                                                             "dig",
                                                             "mine",
                                                             "blow",
                                                             "sortie",
                                                             "more-rations",
                                                             "less-rations",
                                                             "more-companies",
                                                             "less-companies",
                                                             "more-replacements",
                                                             "less-replacements"};

constexpr Handle handle_of(UnitId id) {
  return static_cast<Handle>(id);
}
constexpr UnitId unit_of(Handle handle) {
  return static_cast<UnitId>(handle);
}

}  // namespace setpiece::siege
