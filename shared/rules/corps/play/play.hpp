// The changes that rules make to a state, and what each stop does.
#pragma once

#include <fmt/format.h>

#include "board/paths.hpp"
#include "engine/events.hpp"
#include "rules/corps/position.hpp"

namespace setpiece::corps {

class Play : public Position {
 public:
  Play(const Setup& battle, State& position, Events& log)
      : Position(battle, position), now(position), events(log) {}

  State& now;
  Events& events;

  Unit& change(UnitId id) { return now.units[at_index(id)]; }
  Corps& change(CorpsId id) { return now.corps[at_index(id)]; }

  /// Waits at a stop that has no subject yet.
  void wait(Stop stop, Side side);
  void wait(Stop stop, UnitId id);
  void wait(Stop stop, CorpsId id);
  /// The same, unless the side would have nothing to choose. Returns whether it waits.
  bool ask(Stop stop, Side side);

  template <class Words>
  void note(Hex place, const char* rule, const Words& text, std::optional<Side> only = std::nullopt) {
    events.add([&] { return Event{text(), place, rule, Event::Note{}, {only}}; });
  }
  /// A note on what follows from the line before.
  template <class Words>
  void so(Hex place, const char* rule, const Words& text, std::optional<Side> only = std::nullopt) {
    events.add([&] { return Event{text(), place, rule, Event::Note{true}, {only}}; });
  }
  /// Logs the dice of the present stop.
  template <class MakePool>
  void thrown(const Roll& roll, Hex place, const char* rule, const MakePool& make,
              std::optional<Side> only = std::nullopt) {
    events.add([&] {
      Pool pool = make();
      pool.side = state.asked;
      pool.dice = count(roll.faces);
      std::string text = fmt::format("{}: {}{}{}", pool.name, fmt::join(roll.faces, " "),
                                     pool.note.empty() ? "" : ". ", pool.note);
      return Event{std::move(text), place, rule, Event::Thrown{std::move(pool), roll}, {only}};
    });
  }

  /// Along a path from its hex. It takes what objectives it passes, and pushes enemy leaders aside.
  void travel(UnitId id, const std::vector<Hex>& path, std::string_view how, const char* rule);
  /// The same, with the leaders who are attached to it.
  void travel_with_leaders(UnitId id, const std::vector<Hex>& path, std::string_view how, const char* rule);
  /// Takes objectives and pushes leaders aside as a unit enters a hex.
  void enter(UnitId id, Hex place);
  void lose(UnitId id, int bp, const char* rule);
  void remove(UnitId id, Place place);
  /// Ends the charges at hexes that no longer have anyone to fight.
  void drop_stale_charges();

 private:
  void push_aside(UnitId leader);
};

/// A stop is either a decision or a roll.
struct Procedure {
  /// Whether a state can be at this stop, given that it has the subject which the stop needs.
  bool (*fits)(const Position&) = nullptr;

  // A decision.
  std::string (*prompt)(const Position&) = nullptr;
  void (*offer)(const Position&, Options&) = nullptr;               ///< What is not about one unit.
  void (*offer_unit)(const Position&, UnitId, Options&) = nullptr;  ///< For each of the side's on the table.
  Reach (*reach)(const Position&, UnitId) = nullptr;
  /// Why the unit may not take the hex or, with nowhere, why it is offered nothing.
  Why (*why_not)(const Position&, UnitId, Hex) = nullptr;
  void (*act)(Play&, const Action&) = nullptr;

  // A roll.
  Chance (*dice)(const Position&) = nullptr;
  void (*resolve)(Play&, const Roll&) = nullptr;
};

/// For any stop but Over.
const Procedure& procedure(Stop stop);
/// At a decision. With `enough`, it may stop looking once it has so many.
Options offered(const Position& at, std::size_t enough = unlimited);

int total(const Roll& roll);
/// A reach of hexes that are pointed at from the unit, and not gone to.
Reach aimed_at(const Position& at, UnitId id, const std::vector<Hex>& hexes);

// Each part of the turn runs on into the next, as far as the next stop.

// turn.cpp
void open_battle(Play& play);
void end_turn(Play& play);
void run_events(Play& play);
extern const Procedure initiative_roll, precedence;

// charges.cpp
void begin_charges(Play& play, Side side);
extern const Procedure charges, square, square_roll;

// moves.cpp
void begin_moves(Play& play, Side side);
/// After any arrivals have had their orders.
void open_moves(Play& play, Side side);
extern const Procedure moves;

// marching.cpp
void bring_arrivals(Play& play, Side side);
/// Rule 9.3: a retreat move for each of its units.
void retreat(Play& play, CorpsId id);
/// Rule 8.2: moves on the units that an Attack still needs.
void press_attack(Play& play, CorpsId id);
/// Rule 6.4. Returns whether there was room for all of it.
bool fall_back(Play& play, UnitId id, Hex from);

// firing.cpp
void begin_fire(Play& play);
extern const Procedure aims, fire_roll;

// melees.cpp
void next_melee(Play& play);
extern const Procedure melees, melee_roll, take_ground;

// leaders.cpp
void next_leader(Play& play);
extern const Procedure leader_roll, wound_roll, absence_roll, leader_return;

// orders.cpp
/// Gives the side's new corps their usual orders, and asks. Returns whether it waits.
bool brief(Play& play, Side side);
void begin_orders(Play& play);
extern const Procedure briefing, orders, order_roll;

// morale.cpp
void begin_morale(Play& play);
extern const Procedure morale_roll, lend;

}  // namespace setpiece::corps
