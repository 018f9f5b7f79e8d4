// The state by named fields, and the checks on one that has been read.
#include <map>

#include "engine/archive.hpp"
#include "rules/corps/combat.hpp"
#include "rules/corps/play/play.hpp"
#include "rules/corps/rules.hpp"
#include "rules/origins.hpp"

namespace setpiece::corps {
namespace {

constexpr std::array<std::string_view, at_index(Stop::Over) + 1> stop_names{
    "briefing",     "initiative-roll", "precedence", "charges",    "square",      "square-roll", "moves",
    "aims",         "fire-roll",       "melees",     "melee-roll", "take-ground", "leader-roll", "wound-roll",
    "absence-roll", "return",          "orders",     "order-roll", "morale-roll", "lend",        "over"};
constexpr std::array<std::string_view, 5> place_names{"due", "called", "present", "lost", "gone"};
constexpr std::array<std::string_view, 6> corner_names{"0", "1", "2", "3", "4", "5"};

void unit_fields(auto& archive, auto& unit) {
  archive.choice("place", unit.place, place_names);
  archive.hex("hex", unit.hex);
  archive.choice("corner", unit.facing, corner_names);
  archive.choice("form", unit.shape, shape_names);
  archive.number("bp", unit.bp, 0, max_steps);
  archive.number("hits", unit.hits, 0, 9);
  archive.number("absent-until", unit.absent_until, 0, never);
  archive.number("failures-ignored", unit.failures_ignored, 0, 3);
  auto& turn = unit.turn;
  archive.hex("start", turn.start);
  archive.number("spent", turn.spent, 0, whole_move);
  archive.number("free-facings", turn.free_facings, 0, 0b111111);
  archive.flag("free-form", turn.free_shape);
  archive.flag("moved", turn.moved);
  archive.flag("halted", turn.halted);
  archive.hex("charged", turn.charged);
  archive.hex("contact", turn.contact);
  archive.flag("flank", turn.flank);
  archive.flag("tested", turn.tested);
  archive.unit("aim", turn.aim);
  archive.number("incoming", turn.incoming, 0, 10 * max_units);
  archive.number("lost", turn.lost, 0, max_steps);
}

void command_fields(auto& archive, auto& command) {
  archive.choice("order", command.task, task_names);
  archive.hex("point", command.point);
}

/// An order that is being sent is a child of its corps.
template <class Archive, class AnyCorps>
void corps_fields(Archive& archive, AnyCorps& corps) {
  command_fields(archive, corps.order);
  archive.flag("briefed", corps.briefed);
  archive.flag("broken", corps.broken);
  std::vector<Command> sent;
  if (corps.sent) sent.push_back(*corps.sent);
  archive.list("sent", sent, [](auto& child, auto& command) { command_fields(child, command); });
  if constexpr (!std::is_const_v<AnyCorps>)
    if (!sent.empty()) corps.sent = sent.back();
}

void state_fields(auto& archive, auto& state, const Setup& setup) {
  archive.number("turn", state.turn, 1, max_turns);
  archive.side("first", state.first);
  archive.choice("stop", state.stop, stop_names);
  archive.side("asked", state.asked);
  archive.unit("unit", state.unit);
  archive.position("corps", state.formation, setup.corps.size());
  archive.hex("hex", state.hex);
  archive.number("die", state.die, 0, 9);
  archive.ledger(state.ledger);
  archive.each_unit("unit", state.units, [](auto& child, auto& unit) { unit_fields(child, unit); });
  archive.list("corps", state.corps, [](auto& child, auto& corps) { corps_fields(child, corps); });
}

/// Empty if there is nothing wrong.
using Cause = std::string_view;

bool whole(Command command) {
  return (command.point == nowhere) == (command.task == Task::Reserve || command.task == Task::Retreat);
}

Cause flaw_of_charge(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Stop stop = at.state.stop;
  if (unit.turn.charged == nowhere)
    return unit.turn.contact == nowhere ? "" : "it has a hex of contact, but has charged nothing";
  const Units targets = at.troops_in(unit.turn.charged);
  const bool emptied = stop == Stop::TakeGround && at.state.hex == unit.turn.charged;
  if (!unit.present() || at.arm(id) > Arm::Cavalry || stop > Stop::TakeGround ||
      (targets.empty() ? !emptied : at.side(targets.front()) == at.side(id)))
    return "it cannot be charging that hex";
  const bool declaring = stop >= Stop::Charges && stop <= Stop::SquareRoll;
  if (unit.turn.contact != nowhere && (!declaring || !at.has_room(id, unit.turn.contact)))
    return "it cannot be on its way to that hex of contact";
  return at.distance(unit.turn.contact == nowhere ? unit.hex : unit.turn.contact, unit.turn.charged) == 1
             ? ""
             : "it is not next to the hex that it has charged";
}

using Stacks = std::map<Hex, Units>;

/// Position::troops_in for every unit's hex, in one pass.
Stacks stacks_of(const Position& at) {
  Stacks stacks;
  for (std::size_t place = 0; place < at.state.units.size(); ++place) {
    const auto id = static_cast<UnitId>(place);
    Units& stack = stacks[at.unit(id).hex];
    if (at.hex(id) != nowhere && at.arm(id) != Arm::Leader) stack.push_back(id);
  }
  return stacks;
}

Cause flaw_of(const Position& at, UnitId id, const Stacks& stacks) {
  const Unit& unit = at.unit(id);
  if (unit.present() == (unit.hex == nowhere)) return "a unit has a hex if it is present, and only then";
  if (unit.bp > at.type(id).counter->steps || (unit.bp == 0) != (unit.place == Place::Lost))
    return "its BP do not fit its counter and its place";
  if (at.arm(id) != Arm::Leader && !can_form(at.arm(id), unit.shape)) return "its arm cannot take that form";
  if (unit.present() && unit.turn.start == nowhere) return "it has no hex where it started the turn";
  const auto clashes = [&](UnitId other) {
    return other != id && (at.side(other) != at.side(id) ||
                           (at.arm(id) != Arm::Leader &&
                            (at.arm(id) == Arm::Artillery) == (at.arm(other) == Arm::Artillery)));
  };
  if (std::ranges::any_of(stacks.at(unit.hex), clashes))
    return "it shares its hex with a unit that it cannot";
  const bool firing = at.state.stop == Stop::Aims || at.state.stop == Stop::FireRoll;
  if (unit.turn.aim && (!firing || !unit.present() || !has(fire_targets(at, id), *unit.turn.aim)))
    return "it cannot be firing at that unit";
  return flaw_of_charge(at, id);
}

bool stop_fits(const Position& at) {
  const State& state = at.state;
  const Stop stop = state.stop;
  if (stop == Stop::Over) return !state.unit && !state.formation;
  const bool needs_unit = stop == Stop::Square || stop == Stop::SquareRoll || stop == Stop::FireRoll ||
                          (stop >= Stop::LeaderRoll && stop <= Stop::Return);
  const bool needs_corps = stop >= Stop::OrderRoll;
  if ((needs_unit && !state.unit) || needs_corps != state.formation.has_value() ||
      (stop > Stop::Precedence && !state.first))
    return false;
  if (state.unit && (!at.unit(*state.unit).present() || at.side(*state.unit) != state.asked)) return false;
  if (state.formation && at.type(*state.formation).side != state.asked) return false;
  return procedure(stop).fits == nullptr || procedure(stop).fits(at);
}

void audit(const Position& at, const xml::Element& snapshot) {
  if (at.state.corps.size() != at.setup.corps.size())
    throw BadInput(snapshot.origin, fmt::format("the state has {} corps, but the scenario has {}",
                                                at.state.corps.size(), at.setup.corps.size()));
  for (std::size_t place = 0; place < at.state.corps.size(); ++place) {
    const Corps& corps = at.state.corps[place];
    if (!whole(corps.order) || !whole(corps.sent.value_or(Command{})))
      throw BadInput(origin_of(snapshot, "corps", place),
                     "an order to attack, hold or move has a point, and no other has");
    if (corps.broken && (corps.order.task != Task::Retreat || corps.sent || !corps.briefed))
      throw BadInput(origin_of(snapshot, "corps", place), "a corps that is broken can only retreat");
  }
  const Stacks stacks = stacks_of(at);
  for (std::size_t place = 0; place < at.state.units.size(); ++place)
    if (const Cause cause = flaw_of(at, static_cast<UnitId>(place), stacks); !cause.empty())
      throw BadInput(origin_of(snapshot, "unit", place), std::string(cause));
  if (!stop_fits(at)) throw BadInput(snapshot.origin, "the game cannot be at this stop in this position");
}

}  // namespace

xml::Element CorpsRules::snapshot(const State& state) const {
  xml::Element element{.name = "state"};
  SnapshotWriter writer(*setup_.scenario, element);
  state_fields(writer, state, setup_);
  return element;
}

State CorpsRules::restore(const xml::Element& snapshot) const {
  Faults faults;
  State state;
  SnapshotReader reader(*setup_.scenario, xml::Reader(snapshot, faults));
  state_fields(reader, state, setup_);
  reader.finish();
  faults.throw_if_errors();
  state.numbers = Numbers::from(state.ledger.options(*setup_.scenario));
  audit({setup_, state}, snapshot);
  return state;
}

}  // namespace setpiece::corps
