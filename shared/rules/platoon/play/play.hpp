// The changes that rules make to a state, and what each kind of task does.
#pragma once

#include "engine/events.hpp"
#include "engine/recruitment.hpp"
#include "rules/platoon/fire.hpp"
#include "rules/platoon/movement.hpp"

namespace setpiece::platoon {

class Play : public Position {
 public:
  Play(const Setup& battle, State& position, Events& log)
      : Position(battle, position), now(position), events(log) {}

  State& now;
  Events& events;

  Unit& change(UnitId id) { return now.units[at_index(id)]; }
  Force& change(Side side) { return now.forces[side]; }

  /// It is done before all that was pushed earlier.
  void push(Task task) { now.tasks.push_back(std::move(task)); }
  void push(Step step, UnitId id) { push({step, side(id), id}); }
  /// The task again, as another step.
  void push(Step step, Task task) {
    task.step = step;
    push(std::move(task));
  }
  /// Works through the tasks as far as a roll, a real choice or the end.
  void run();

  template <class Words>
  void note(Hex place, const char* rule, const Words& text) {
    events.add([&] { return Event{text(), place, rule, Event::Note{}}; });
  }
  /// A note on what follows from the line before.
  template <class Words>
  void so(Hex place, const char* rule, const Words& text) {
    events.add([&] { return Event{text(), place, rule, Event::Note{true}}; });
  }
  template <class Words>
  void heading(const char* rule, const Words& text) {
    events.add([&] { return Event{text(), nowhere, rule, Event::Heading{}}; });
  }
  /// Logs a task's dice. `make` gives their name, need and note.
  template <class MakePool>
  void thrown(const Task& task, const Roll& roll, const char* rule, const MakePool& make) {
    events.add([&] { return throw_event(task, roll, rule, make()); });
  }

  /// Along a path from its hex, with those of the party who are still there.
  void travel(const March& march, const Path& path, std::string_view how, const char* rule);
  /// Puts it on the table, facing the enemy.
  void appear(UnitId id, Hex place);
  void remove(UnitId id, Place place);
  UnitId raise(Unit unit);
  void end_battle(std::optional<Side> victor, const char* rule, const std::string& why);

 private:
  [[nodiscard]] Event throw_event(const Task& task, const Roll& roll, const char* rule, Pool pool) const;
  void enter(UnitId id, Hex place);
};

/// A task is a decision, a roll or neither. It has left the stack by the time that it is carried out.
struct Procedure {
  /// Whether it still makes sense. The rest may rely on all that this checks, and on nothing else.
  bool (*due)(const Position&, const Task&) = nullptr;

  void (*run)(Play&, const Task&) = nullptr;

  // A decision. With no choice it is dropped, and an only choice is taken unasked.
  std::string (*prompt)(const Position&, const Task&) = nullptr;
  void (*offer)(const Position&, const Task&, Options&) = nullptr;
  void (*act)(Play&, const Task&, const Action&) = nullptr;
  Reach (*reach)(const Position&, const Task&, Handle) = nullptr;
  /// Why a click on a counter or a hex is not on offer; nothing if there is no special reason.
  Why (*why_not)(const Position&, const Task&, Handle, Hex) = nullptr;

  // A roll.
  Chance (*dice)(const Position&, const Task&) = nullptr;
  void (*resolve)(Play&, const Task&, const Roll&) = nullptr;
};

const Procedure& procedure(Step step);
bool is_due(const Position& at, const Task& task);
Options offered(const Position& at, const Task& task);

int total(const Roll& roll);
int at_least(const Roll& roll, int need);
/// For Procedure::due: the task's unit is its side's, and is on the table.
bool unit_present(const Position& at, const Task& task);
std::optional<UnitId> unit_of(const Position& at, Handle handle);
Choice pick(UnitId id, std::string label);
Choice pick(Hex hex, std::string label);
Choice button(Action action, std::string label, std::string help = {});
Choice pass(std::string label);
Choice back();

// choosing.cpp
Recruitment recruitment_of(const Position& at, const Task& task);
extern const Procedure choose_army, support_roll, choose_supports;

// raising.cpp
void open_battle(Play& play);
void give_dynamite(Play& play, UnitId id);
extern const Procedure raise_units, allot, venerable_roll, morale_roll;

// patrols.cpp
extern const Procedure open_patrols, free_moves_roll, patrol_move;

// works.cpp
/// Rule 3.3: where the marker could put a jump-off point.
std::vector<Hex> jump_off_hexes(const Position& at, Side side, const Patrol& marker);
extern const Procedure jump_off, fortify;

// phases.cpp
void run_events(Play& play);
extern const Procedure begin_phase, command_roll, end_phase, end_turn, begin_turn;

// command.cpp
/// How a unit would be activated: as its leader or not, and with which dice of the tray.
struct Activation {
  bool leading = false;
  std::vector<int> dice;
};
/// With the dice that are held or, if none are, with the most fitting.
std::optional<Activation> activation(const Position& at, UnitId id);
extern const Procedure command, lead;

// deploying.cpp
void deploy(Play& play, UnitId id, Mode mode);
/// Rule 11.2: where a waiting team could appear and shoot at the enemy.
std::vector<Hex> ambush_hexes(const Position& at, UnitId id, UnitId target);
extern const Procedure hazard_roll, deploy_unit, advance_roll;

// orders.cpp
void give_orders(Play& play, UnitId id, Mode mode);
March march_of(const Position& at, const Task& orders);
extern const Procedure unit_orders;

// stances.cpp
std::vector<Hex> coverable(const Position& at, UnitId id);
extern const Procedure turn_to_face, covering_fire, unjam_roll;

// moving.cpp
extern const Procedure move_roll, walk, react;

// firing.cpp
void open_fire(Play& play, UnitId id, UnitId target, bool moving);
void blast(Play& play, Side side, Weapon weapon, UnitId target);
/// For a task of the fire steps that is due.
CombatSheet sheet_of(const Position& at, const Task& shot);
extern const Procedure mishap_roll, fire_roll, again_roll, effect_roll, armour_roll;

// dynamite.cpp
bool can_throw(const Position& at, UnitId id);
extern const Procedure throw_stick, breach_roll;

// losses.cpp
/// The caller pushes Step::Steady first.
void suffer(Play& play, UnitId id, int kills, int shock);
void kill(Play& play, UnitId id, int men);
/// The whole unit is lost: destroyed, abandoned or captured.
void destroy(Play& play, UnitId id, std::string_view how, const char* rule);
void mark_broken(Play& play, UnitId id);
void rout(Play& play, UnitId id);
extern const Procedure leader_hit_roll, who_roll, wound_roll, steady, flee_roll;

// melee.cpp
CombatSheet melee_sheet(const Position& at, UnitId attacker, Hex from, int movement_dice);
extern const Procedure attack_roll, defence_roll, verdict;

// morale.cpp
void setback(Play& play, Side side, Setback cause, Hex place);
extern const Procedure morale_test, setback_roll, morale_loss, hold_roll, execute, forfeit;

// ploys.cpp
void pay_die(Play& play, Side side);
extern const Procedure spend, use_ploy, event_roll;

// aircraft.cpp
void activate_aircraft(Play& play, UnitId id);
void drift(Play& play, UnitId id);
extern const Procedure enter_table, fly_roll, steer, bomb_run, spot_roll, scatter_roll, crash_roll,
    glide_roll, explode_roll;

}  // namespace setpiece::platoon
