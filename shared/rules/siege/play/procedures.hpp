// What each kind of frame does when it is the last one.
//
//   waiting  what it needs: a decision, a roll, or nothing, in which case it can proceed
//   proceed  takes its next step alone
//   offer    lists the decision's choices; if there is only one, it is made without asking
//   act      carries out one of them
//   resolve  takes the die
//   prompt   tells the deciding side what to do
//   why_not  says why a click is not among the choices
//   preview  shows the combat to come
//
// A frame declares only those that it has a use for.
#pragma once

#include <optional>
#include <string>

#include "rules/siege/play/play.hpp"

namespace setpiece::siege {

using Waiting = std::optional<Pending>;

/// Stands for the frame when there is none: the active side plays its phase.
struct Impulse {};

/// What was clicked. A hidden enemy is only its hex.
struct Click {
  std::optional<UnitId> unit;
  Hex hex = nowhere;
};

// turn.cpp
void open_battle(Play& play);
void end_phase(Play& play);
// recovery.cpp
void recover(Play& play);
// digging.cpp
void dig(Play& play, UnitId id, Hex end);
void start_mine(Play& play, Hex hex);
void blow_mine(Play& play, Hex hex);
/// Rule 12.6.
void fill_in_round(Play& play, Hex strongpoint);

/// Between combats.
void run_events(Play& play);
Waiting waiting(const Position& at, const Impulse& impulse);
void offer(const Position& at, const Impulse& impulse, Options& options);
/// Whether the pass is all that would be offered. This and the next are much quicker than the offer.
bool idle(const Position& at, const Impulse& impulse);
bool allows(const Position& at, const Impulse& impulse, const Action& action);
void act(Play& play, Impulse& impulse, const Action& action);
std::string prompt(const Position& at, const Impulse& impulse);
Barred why_not(const Position& at, const Impulse& impulse, Click click);

Muster muster(const Position& at, Muster::Purpose purpose, Side side, Hex target);
Waiting waiting(const Position& at, const Muster& muster);
void offer(const Position& at, const Muster& muster, Options& options);
/// Whether the commit would be offered, beside the way back. It is much quicker than the offer.
bool ready(const Position& at, const Muster& muster);
void act(Play& play, Muster& muster, const Action& action);
std::string prompt(const Position& at, const Muster& muster);
Barred why_not(const Position& at, const Muster& muster, Click click);
std::optional<CombatSheet> preview(const Position& at, const Muster& muster);

Waiting waiting(const Position& at, const Volley& volley);
void resolve(Play& play, Volley& volley, int die);
std::optional<CombatSheet> preview(const Position& at, const Volley& volley);

Waiting waiting(const Position& at, const Assault& assault);
void proceed(Play& play, Assault& assault);
void offer(const Position& at, const Assault& assault, Options& options);
void act(Play& play, Assault& assault, const Action& action);
void resolve(Play& play, Assault& assault, int die);
std::string prompt(const Position& at, const Assault& assault);
Barred why_not(const Position& at, const Assault& assault, Click click);
std::optional<CombatSheet> preview(const Position& at, const Assault& assault);

Hits hits(Combat combat, Side side, Units victims, std::optional<UnitId> lead, const Blow& blow);
Waiting waiting(const Position& at, const Hits& hits);
void proceed(Play& play, Hits& hits);
void offer(const Position& at, const Hits& hits, Options& options);
void act(Play& play, Hits& hits, const Action& action);
void resolve(Play& play, Hits& hits, int die);
std::string prompt(const Position& at, const Hits& hits);
Barred why_not(const Position& at, const Hits& hits, Click click);

Waiting waiting(const Position& at, const Critical& critical);
void resolve(Play& play, Critical& critical, int die);

Waiting waiting(const Position& at, const Withdrawal& withdrawal);
void proceed(Play& play, Withdrawal& withdrawal);
void offer(const Position& at, const Withdrawal& withdrawal, Options& options);
void act(Play& play, Withdrawal& withdrawal, const Action& action);
std::string prompt(const Position& at, const Withdrawal& withdrawal);
Barred why_not(const Position& at, const Withdrawal& withdrawal, Click click);

/// Rule 11.6, once the rations are down and before the men are.
void feed(Play& play);
Waiting waiting(const Position& at, const Upkeep& upkeep);
void proceed(Play& play, Upkeep& upkeep);
void resolve(Play& play, Upkeep& upkeep, int die);

/// With the shares that are proposed.
Airdrop airdrop(const Position& at);
/// The loads that are left for shells; negative if the shares are too large.
int spare_loads(const Position& at, const Airdrop& drop);
/// Whether the loads and the men for these shares exist.
bool possible(const Position& at, const Airdrop& drop);
std::vector<Track> dials(const Position& at, const Airdrop& drop);
Waiting waiting(const Position& at, const Airdrop& drop);
void proceed(Play& play, Airdrop& drop);
void offer(const Position& at, const Airdrop& drop, Options& options);
void act(Play& play, Airdrop& drop, const Action& action);
void resolve(Play& play, Airdrop& drop, int die);
std::string prompt(const Position& at, const Airdrop& drop);
Barred why_not(const Position& at, const Airdrop& drop, Click click);

Waiting waiting(const Position& at, const Sortie& sortie);
void offer(const Position& at, const Sortie& sortie, Options& options);
void act(Play& play, Sortie& sortie, const Action& action);
void resolve(Play& play, Sortie& sortie, int die);
std::string prompt(const Position& at, const Sortie& sortie);
Barred why_not(const Position& at, const Sortie& sortie, Click click);
std::optional<CombatSheet> preview(const Position& at, const Sortie& sortie);

// Shared by several procedures.

/// Rule 6.1: whether anyone can assault the hex.
Barred bar_assault_target(const Position& at, Hex target);

/// The hexes that some of these defenders could withdraw to.
std::vector<Hex> ways_out(const Position& at, const Units& units);
/// Adds or drops the unit. A lead that the player has named stays; otherwise the steadiest leads.
void toggle_attacker(const Position& at, Units& party, std::optional<UnitId>& lead, UnitId id);
/// A toggle for each of `able`, as far as the shells allow.
void offer_firers(const Position& at, const Units& able, const Units& party, Options& options);
/// A "Lead" button for each that may lead, unless it could make no difference.
void offer_leads(const Position& at, const Units& units, std::optional<UnitId> lead, Options& options);
/// Rule 6.5: the assault base that this unit could be fed into; nowhere if it cannot be.
Hex base_to_feed(const Position& at, const Assault& assault, UnitId id);
/// Rule 6.5: who must make way for a unit that is fed into this base, if it is full.
std::optional<UnitId> to_relieve(const Position& at, const Assault& assault, Hex base);
/// Rule 6.8.
Units able_to_advance(const Position& at, const Assault& assault);
/// The defenders and their supports.
Units defensive_firers(const Position& at, const Assault& assault);

}  // namespace setpiece::siege
