// The state by named fields, and the checks on one that has been read.
#include <map>

#include "engine/archive.hpp"
#include "rules/origins.hpp"
#include "rules/platoon/play/play.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::platoon {
namespace {

constexpr Words<at_index(Step::ExplodeRoll) + 1> step_names{"choose-army",
                                                            "support-roll",
                                                            "choose-supports",
                                                            "raise",
                                                            "allot",
                                                            "venerable-roll",
                                                            "morale-roll",
                                                            "open-patrols",
                                                            "free-moves-roll",
                                                            "patrol-move",
                                                            "jump-off",
                                                            "fortify",
                                                            "begin-phase",
                                                            "command-roll",
                                                            "command",
                                                            "end-phase",
                                                            "end-turn",
                                                            "begin-turn",
                                                            "hazard-roll",
                                                            "deploy",
                                                            "advance-roll",
                                                            "lead",
                                                            "orders",
                                                            "face",
                                                            "cover",
                                                            "unjam-roll",
                                                            "move-roll",
                                                            "walk",
                                                            "react",
                                                            "mishap-roll",
                                                            "fire-roll",
                                                            "again-roll",
                                                            "effect-roll",
                                                            "armour-roll",
                                                            "throw",
                                                            "breach-roll",
                                                            "leader-hit-roll",
                                                            "who-roll",
                                                            "wound-roll",
                                                            "steady",
                                                            "flee-roll",
                                                            "attack-roll",
                                                            "defence-roll",
                                                            "verdict",
                                                            "test",
                                                            "setback-roll",
                                                            "loss",
                                                            "hold-roll",
                                                            "execute",
                                                            "forfeit",
                                                            "spend",
                                                            "ploy",
                                                            "event-roll",
                                                            "enter",
                                                            "fly-roll",
                                                            "steer",
                                                            "bomb",
                                                            "spot-roll",
                                                            "scatter-roll",
                                                            "crash-roll",
                                                            "glide-roll",
                                                            "explode-roll"};
static_assert(!step_names.back().empty());
constexpr Words<4> stage_names{"choosing", "patrols", "battle", "over"};
constexpr Words<5> place_names{"due", "waiting", "present", "lost", "gone"};
constexpr Words<3> posture_names{"none", "tactical", "overwatch"};
constexpr Words<7> mode_names{"own", "leading", "led", "interrupt", "ambush", "after-move", "charge"};
constexpr Words<4> edge_names{"north", "east", "south", "west"};
constexpr Words<6> side_names{"0", "1", "2", "3", "4", "5"};

constexpr int most_dice = 999;
constexpr std::size_t longest_list = 9999;
constexpr std::size_t fullest_tray = 8;

void unit_fields(auto& archive, auto& unit, const Setup& setup) {
  archive.position("type", unit.type, setup.types.size());
  archive.number("number", unit.number, 0, max_units + most_raised);
  archive.choice("place", unit.place, place_names);
  archive.hex("hex", unit.hex);
  archive.choice("facing", unit.facing, side_names);
  archive.choice("quality", unit.quality, quality_names);
  archive.number("men", unit.men, 0, max_steps);
  archive.number("boys", unit.boys, 0, max_steps);
  archive.number("sticks", unit.sticks, 0, most_sticks);
  archive.number("shock", unit.shock, 0, most_shock);
  archive.number("initiatives", unit.leader.initiatives, 0, 9);
  archive.flag("leader-down", unit.leader.down);
  archive.flag("leader-acted", unit.leader.acted);
  archive.choice("posture", unit.posture, posture_names);
  archive.flag("horses", unit.horses);
  archive.flag("mounted", unit.mounted);
  archive.flag("roof", unit.roof);
  archive.flag("pinned", unit.pinned);
  archive.flag("broken", unit.broken);
  archive.flag("jammed", unit.jammed);
  archive.flag("immobile", unit.immobile);
  archive.flag("tequila", unit.tequila);
  archive.flag("short-of-ammo", unit.short_of_ammo);
  archive.choice("entry", unit.entry, edge_names);
  archive.flag("acted", unit.acted);
  archive.flag("fresh", unit.fresh);
}

void force_fields(auto& archive, auto& force, const Setup& setup) {
  archive.position("list", force.draft.list, setup.lists.all.size());
  archive.position("period", force.draft.period, longest_list);
  archive.position("faction", force.draft.faction, longest_list);
  archive.choice("core", force.draft.core, core_names);
  archive.position("example", force.draft.example, longest_list);
  archive.list("support", force.draft.supports,
               [](auto& child, auto& line) { child.position("line", line, longest_list); });
  archive.number("budget", force.budget, 0, 99);
  archive.number("morale", force.morale, 0, most_morale);
  archive.number("pips", force.pips, 0, most_pips);
  archive.flag("adjutant", force.adjutant);
  archive.flag("barrage", force.barrage);
  archive.flag("bloodied", force.bloodied);
  archive.flag("held", force.held);
  archive.flag("forfeited", force.forfeited);
  archive.flag("mules", force.mules);
  archive.number("patrol-moves", force.patrol_moves, 0, 99);
  archive.hexes("points", force.points);
  archive.hexes("entrenchments", force.entrenchments);
  archive.hexes("covered", force.covered);
  archive.list("patrol", force.patrols, [](auto& child, auto& marker) {
    child.hex("hex", marker.hex);
    child.flag("locked", marker.locked);
    child.flag("used", marker.used);
  });
}

void task_fields(auto& archive, auto& task, std::size_t units) {
  archive.choice("step", task.step, step_names);
  archive.side("side", task.side);
  archive.position("unit", task.unit, units);
  archive.position("other", task.other, units);
  archive.hex("hex", task.hex);
  archive.number("amount", task.amount, 0, most_dice);
  archive.number("round", task.round, 0, most_dice);
  archive.number("kills", task.kills, -most_dice, most_dice);
  archive.number("shock", task.shock, 0, most_dice);
  archive.flag("ticked", task.ticked);
  archive.choice("mode", task.mode, mode_names);
  archive.choice("pace", task.pace, pace_names);
  archive.choice("weapon", task.weapon, weapon_names);
  archive.choice("setback", task.setback, setback_names);
  archive.choice("gift", task.gift, gift_names);
  archive.choice("ploy", task.ploy, ploy_names);
  archive.choice("heading", task.heading, side_names);
  archive.hexes("path", task.path);
  archive.positions("party", task.party, units);
}

void state_fields(auto& archive, auto& state, auto& forces, const Setup& setup) {
  const auto hexside = [](auto& child, auto& side) {
    child.hex("hex", side.hex);
    child.choice("edge", side.direction, side_names);
  };
  archive.choice("stage", state.stage, stage_names);
  archive.number("turn", state.turn, 1, max_turns);
  archive.number("phase", state.phase, 0, most_dice);
  archive.side("active", state.active);
  archive.flag("stalled", state.stalled);
  archive.flag("interrupted", state.interrupted);
  archive.ledger(state.ledger);
  archive.list("force", forces, [&](auto& child, auto& force) { force_fields(child, force, setup); });
  archive.list("unit", state.units, [&](auto& child, auto& unit) { unit_fields(child, unit, setup); });
  archive.list("wire", state.wire, hexside);
  archive.list("breach", state.breaches, hexside);
  archive.list("die", state.dice, [](auto& child, auto& die) {
    child.number("face", die.face, 1, die_faces);
    child.flag("spent", die.spent);
    child.flag("held", die.held);
  });
  archive.list("task", state.tasks,
               [&](auto& child, auto& task) { task_fields(child, task, state.units.size()); });
}

/// Empty if there is nothing wrong.
using Cause = std::string_view;

Cause flaw_of(const Setup& setup, const Force& force) {
  const Draft& draft = force.draft;
  static const List no_list;
  const List& list = draft.list ? setup.lists.list(draft) : no_list;
  const auto among = [](std::optional<int> place, const auto& lines) {
    return !place || *place < count(lines);
  };
  if (!among(draft.period, list.periods) || !among(draft.faction, list.factions) ||
      !among(draft.example, list.examples) || !std::ranges::is_sorted(draft.supports) ||
      (!draft.supports.empty() && !among(draft.supports.back(), list.supports)))
    return "it has chosen what its list does not offer";
  if ((draft.core == Core::Example) != draft.example.has_value() ||
      (draft.core == Core::Platoon && !draft.period))
    return "its core does not fit its period or example";
  if (count(force.patrols) > most_patrols || std::ranges::count(force.patrols, nowhere, &Patrol::hex) > 0)
    return "it has too many patrols, or one with no hex";
  return "";
}

using Stacks = std::map<Hex, Units>;

/// Position::party for every unit's hex, in one pass.
Stacks stacks_of(const Position& at) {
  Stacks stacks;
  for (std::size_t place = 0; place < at.state.units.size(); ++place) {
    const auto id = static_cast<UnitId>(place);
    Units& stack = stacks[at.unit(id).hex];
    if (at.unit(id).present() && at.kind(id) != Kind::Aircraft) stack.push_back(id);
  }
  return stacks;
}

Cause flaw_of(const Position& at, UnitId id, const Stacks& stacks) {
  const Unit& unit = at.unit(id);
  if (at_index(id) < at.setup.scenario->units.size() ? at_index(unit.type) != at_index(id)
                                                     : unit.place == Place::Due)
    return "it is not the scenario's unit of this place";
  if (unit.present() != (unit.hex != nowhere)) return "a unit on the table has a hex, and no other has";
  if ((unit.place < Place::Lost) != (unit.ranks() > 0 || unit.leader.alive()))
    return "a unit that is in the battle has men, and no other has";
  if (unit.men > at.type(id).men() || (unit.leader.alive() && at.type(id).rank == Rank::None))
    return "it has more men or leaders than its counter";
  if ((unit.broken && !unit.pinned) || (unit.pinned && (!unit.present() || !at.is_team(id))))
    return "only a team on the table can be pinned, and a broken one is";
  if (unit.leader.down && !unit.leader.alive()) return "it has no leader to be out of action";
  if (!unit.present() || at.kind(id) == Kind::Aircraft) return "";
  const bool crowded = std::ranges::any_of(stacks.at(unit.hex), [&](UnitId other) {
    return other != id && (at.side(other) != at.side(id) || (at.is_team(other) && at.is_team(id)));
  });
  return crowded ? "it shares its hex with the enemy, or with another team" : "";
}

bool at_a_stop(const Position& at) {
  const State& state = at.state;
  if (state.stage == Stage::Over || state.tasks.empty())
    return state.stage == Stage::Over && state.tasks.empty();
  const Task& task = state.tasks.back();
  const Procedure& kind = procedure(task.step);
  return is_due(at, task) &&
         (kind.dice != nullptr || (kind.offer != nullptr && offered(at, task).size() > 1));
}

void audit(const Position& at, const xml::Element& snapshot) {
  const State& state = at.state;
  if (state.units.size() < at.setup.scenario->units.size())
    throw BadInput(snapshot.origin, "the state lacks some of the scenario's units");
  const Stacks stacks = stacks_of(at);
  for (std::size_t place = 0; place < state.units.size(); ++place)
    if (const Cause cause = flaw_of(at, static_cast<UnitId>(place), stacks); !cause.empty())
      throw BadInput(origin_of(snapshot, "unit", place), std::string(cause));
  if (std::ranges::count(state.wire, nowhere, &Hexside::hex) +
          std::ranges::count(state.breaches, nowhere, &Hexside::hex) >
      0)
    throw BadInput(snapshot.origin, "wire and breaches need a hex");
  if (state.dice.size() > fullest_tray ||
      std::ranges::any_of(state.dice, [](const Die& die) { return die.spent && die.held; }))
    throw BadInput(origin_of(snapshot, "die", 0), "the command dice are too many, or a spent one is held");
  if (!at_a_stop(at)) throw BadInput(snapshot.origin, "the game cannot be at this task in this position");
}

}  // namespace

xml::Element PlatoonRules::snapshot(const State& state) const {
  xml::Element element{.name = "state"};
  SnapshotWriter writer(*setup_.scenario, element);
  const std::vector<Force> forces(state.forces.values.begin(), state.forces.values.end());
  state_fields(writer, state, forces, setup_);
  return element;
}

State PlatoonRules::restore(const xml::Element& snapshot) const {
  const Scenario& scenario = *setup_.scenario;
  Faults faults;
  State state;
  std::vector<Force> forces;
  SnapshotReader reader(scenario, xml::Reader(snapshot, faults));
  state_fields(reader, state, forces, setup_);
  reader.finish();
  faults.throw_if_errors();
  if (forces.size() != both_sides.size())
    throw BadInput(snapshot.origin, "the state needs one force for each side");
  for (const Side side : both_sides) {
    Force& force = state.forces[side] = forces[at_index(side)];
    if (const Cause cause = flaw_of(setup_, force); !cause.empty())
      throw BadInput(origin_of(snapshot, "force", at_index(side)), std::string(cause));
    force.traits = setup_.lists.traits(force.draft, scenario.sides[side]);
  }
  state.numbers = Numbers::from(state.ledger.options(scenario));
  audit({setup_, state}, snapshot);
  return state;
}

}  // namespace setpiece::platoon
