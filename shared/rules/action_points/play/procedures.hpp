// What each frame does. A frame that has a decider() and any options stops for that side, unless it has only
// one; otherwise it proceeds. Its prompt() is for the side that decides.
#pragma once

#include "board/paths.hpp"
#include "engine/options.hpp"
#include "rules/action_points/play/play.hpp"

namespace setpiece::action_points {

using Decider = std::optional<Side>;
using Why = std::optional<Refusal>;

/// A click that is not among the options.
struct Click {
  std::optional<BaseId> base;
  Hex hex;
};

/// Every frame that ever asks has these.
#define SETPIECE_ASKS(Type)                                           \
  Decider decider(const Position& at, const Type& frame);             \
  void offer(const Position& at, const Type& frame, Options& offers); \
  std::string prompt(const Position& at, const Type& frame);          \
  void act(Play& play, Type frame, const Action& action);             \
  void proceed(Play& play, Type frame)

/// The commonest also have short cuts, which spare the machine their lists of options. Each says yes only if
/// offer() would list several options, or this action; where that is hard to tell, it says no.
#define SETPIECE_SHORT_CUTS(Type)                           \
  bool plainly_open(const Position& at, const Type& frame); \
  bool plainly_offers(const Position& at, const Type& frame, const Action& action)

// turn.cpp
void open_battle(Play& play);
/// With no frame left: the next step, side or turn.
void next_step(Play& play);
void run_events(Play& play);
void end_battle(Play& play, const std::string& why);
void mark_taking_cover(Play& play);
void begin_countdown(Play& play);
void proceed(Play& play, Countdown frame);

// dice.cpp
SETPIECE_ASKS(Throw);
SETPIECE_SHORT_CUTS(Throw);
Chance chance_of(const Throw& frame);
void resolve(Play& play, Throw frame, const Roll& roll);
/// Whether the side that may have the dice thrown again wants them high; nothing if that depends.
std::optional<bool> chooser_wants_high(const Throw& frame);

// command.cpp
void begin_actions(Play& play);
SETPIECE_ASKS(Command);
SETPIECE_SHORT_CUTS(Command);
Why why_not(const Position& at, const Command& frame, const Click& click);
/// The counters that could be activated, if no other unit were acting.
std::vector<Bases> waiting_counters(const Position& at);
std::vector<Bases> waiting_counters(const Position& at, UnitId unit);

// activation.cpp
SETPIECE_ASKS(Activation);
SETPIECE_SHORT_CUTS(Activation);
Why why_not(const Position& at, const Activation& frame, const Click& click);
/// Those of the party that can go anywhere.
Bases movers(const Position& at);

// deeds.cpp
/// The buttons for what the party can do besides moving and attacking.
void offer_deeds(const Position& at, const Bases& party, Options& offers);
void do_deed(Play& play, Verb deed);
void proceed(Play& play, const Attempt& frame);

// march.cpp
/// Sets out for a hex of the reach.
March march_to(const Bases& bases, const Reach& reach, Hex hex);
void proceed(Play& play, March frame);
void begin_general(Play& play);
SETPIECE_ASKS(GeneralMove);
Why why_not(const Position& at, const GeneralMove& frame, const Click& click);

// shooting.cpp
SETPIECE_ASKS(Aim);
SETPIECE_SHORT_CUTS(Aim);
SETPIECE_ASKS(Shooting);
SETPIECE_ASKS(Provoked);
/// What the first of the frame's hexes can fire, the best first.
std::vector<Shot> provoked_shots(const Position& at, const Provoked& frame);
/// Rule 6.1: the enemy beside the hex may fire at it.
Provoked provoked_by(const Position& at, Side mover, Hex hex);

// hits.cpp
SETPIECE_ASKS(Hits);
Why why_not(const Position& at, const Hits& frame, const Click& click);
void proceed(Play& play, Losses frame);
SETPIECE_ASKS(Lifting);

// assault.cpp
void proceed(Play& play, Assault frame);
void proceed(Play& play, const Pursuit& frame);
/// Rule 8.4: the winners' dice at those who fall back.
void pursue(Play& play, const Bases& winners, const Bases& losers, Peril peril);

// retreat.cpp
SETPIECE_ASKS(Retreat);
Why why_not(const Position& at, const Retreat& frame, const Click& click);
std::vector<Hex> retreat_hexes(const Position& at, const Retreat& frame);

// morale.cpp
void begin_morale(Play& play);
void proceed(Play& play, Morale frame);

// shelling.cpp
SETPIECE_ASKS(Shelling);
SETPIECE_SHORT_CUTS(Shelling);
Why why_not(const Position& at, const Shelling& frame, const Click& click);

// arrival.cpp
SETPIECE_ASKS(Arrival);
/// Those of the side that enter by the clock or at an event's call.
Bases timed_arrivals(const Position& at);

// mexico/assets.cpp
SETPIECE_ASKS(Assets);

// mexico/regrouping.cpp
SETPIECE_ASKS(Withdrawal);
SETPIECE_ASKS(Overflow);
SETPIECE_ASKS(Reinforcing);
/// The counters that may fall back of their own will.
std::vector<Bases> free_to_fall_back(const Position& at);
bool may_fall_back(const Position& at, const Bases& counter);
/// The base that the opponent moves next, if any hex has too many.
std::optional<BaseId> excess_base(const Position& at);

// bush_war/bonuses.cpp
SETPIECE_ASKS(Bonuses);

// bush_war/communications.cpp
SETPIECE_ASKS(Signal);

// bush_war/events.cpp
SETPIECE_ASKS(Sirocco);
SETPIECE_ASKS(Kindling);
SETPIECE_ASKS(Sortie);

#undef SETPIECE_ASKS
#undef SETPIECE_SHORT_CUTS

inline Choice pick_hex(Hex hex, std::string label) {
  return {{verb::pick, Handle::None, hex}, Gesture::PickHex, std::move(label)};
}

inline Choice pick_counter(const Bases& counter, std::string label) {
  return {{verb::pick, group_handle(counter.front())}, Gesture::PickUnit, std::move(label)};
}

/// A button that stands for a base, or for its unit.
inline Choice pick_base(BaseId id, std::string label) {
  return {{verb::pick, part_handle(id)}, Gesture::Button, std::move(label)};
}

}  // namespace setpiece::action_points
