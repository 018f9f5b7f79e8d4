// The table as a Scene.
#include "rules/corps/combat.hpp"
#include "rules/corps/obedience.hpp"
#include "rules/corps/rules.hpp"
#include "rules/script.hpp"

namespace setpiece::corps {
namespace {

constexpr Colour danger = rgb(0xd9482b);
constexpr Colour warning = rgb(0xe08a2c);
constexpr Colour grey = rgb(0x8a8f98);

enum class Phase : std::uint8_t { Initiative, Charge, Move, Fire, Melee, Leaders, Orders, Morale };

Phase phase_of(const State& state) {
  using enum Phase;
  constexpr std::array<Phase, at_index(Stop::Over) + 1> by_stop{
      Orders, Initiative, Initiative, Charge,  Charge,  Charge, Move,   Fire,   Fire,   Melee, Melee,
      Melee,  Leaders,    Leaders,    Leaders, Leaders, Orders, Orders, Morale, Morale, Morale};
  return by_stop.at(at_index(state.stop));
}

std::vector<Badge> badges(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  std::vector<Badge> all;
  if (at.retreating(id)) all.push_back({"R", "Its corps is retreating", danger});
  if (at.arm(id) == Arm::Leader) {
    if (unit.absent_until != 0) all.push_back({"S", "A stand-in, rated 0", grey});
    if (at.type(id).corps && at.morale_need(*at.type(id).corps) > 0)
      all.push_back({"!", "His corps tests its morale every turn", warning});
    return all;
  }
  if (out_of_command(at, id) && !at.retreating(id))
    all.push_back({"L", "Too far from its leader to advance", grey});
  if (const int hits = unit.hits + unit.turn.incoming; hits > 0)
    all.push_back({std::to_string(hits), counted(hits, "hit") + " not yet counted", warning});
  return all;
}

std::string leader_details(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (unit.absent_until == never) return "A stand-in, rated 0: he has fallen, or left the field";
  if (unit.absent_until != 0) return fmt::format("A stand-in, rated 0, until turn {}", unit.absent_until);
  const int rating = at.rating(id);
  return fmt::format("{}, rated {}\nHe can ignore {} of morale",
                     at.type(id).army ? "The army's leader" : "Leader", rating,
                     counted(std::max(rating - unit.failures_ignored, 0), "more failure"));
}

std::string troop_details(const Position& at, UnitId id) {
  const UnitType& type = at.type(id);
  const Unit& unit = at.unit(id);
  const std::string arm =
      type.arm == Arm::Cavalry
          ? fmt::format("{} cavalry", std::array{"Light", "Medium", "Heavy"}.at(at_index(type.weight)))
      : type.arm == Arm::Artillery ? (type.mounted ? "Horse artillery" : "Artillery")
                                   : (type.light ? "Light infantry" : "Infantry");
  const std::string_view shape =
      type.arm == Arm::Artillery && unit.shape == Shape::Line
          ? "deployed"
          : std::array{"in line", "in column", "in square", "on the march", "limbered"}.at(
                at_index(unit.shape));
  std::string text =
      fmt::format("{}, {}\nCV {}, and {} of {} BP", arm, shape, type.cv, unit.bp, type.counter->steps);
  if (type.weapon != Weapon::None)
    text += fmt::format("\n{}, range {}", capitalised(std::string(weapon_names[at_index(type.weapon)])),
                        at.setup.tables.range(type.weapon));
  return text;
}

/// Rule 8.2, for whoever is choosing.
std::string order_meanings(const Position& at) {
  return fmt::format(
      "\n\nAttack: may charge; half must advance"
      "\nHold: may charge; stays within {} hexes"
      "\nMove: no charges; stays within {} hexes"
      "\nReserve: stands still; easy to order again"
      "\nRetreat: leaves by its own edge{}",
      at.numbers.hold_radius, at.numbers.arrived,
      at.state.stop == Stop::Orders ? "\nThe figure is its chance of getting through" : "");
}

std::string details(const Position& at, UnitId id, Side viewer) {
  std::string text = at.arm(id) == Arm::Leader ? leader_details(at, id) : troop_details(at, id);
  const std::optional<CorpsId> corps = at.type(id).corps;
  if (!corps) return text;
  text += fmt::format("\n{}: {}% lost", at.type(*corps).name, at.losses(*corps));
  if (at.side(id) != viewer) return text;
  text += "\nOrder: " + at.words(at.corps(*corps).order);
  if (at.corps(*corps).sent) text += "\nBeing sent: " + at.words(*at.corps(*corps).sent);
  const bool writing =
      (at.state.stop == Stop::Briefing || at.state.stop == Stop::Orders) && at.state.asked == viewer;
  if (writing && at.figurehead(*corps) == id && !at.corps(*corps).broken) text += order_meanings(at);
  return text;
}

SceneCounter counter_of(const Position& at, UnitId id, Side viewer) {
  const Unit& unit = at.unit(id);
  const Counter& counter = *at.type(id).counter;
  const bool leader = at.arm(id) == Arm::Leader;
  const bool moving = at.state.stop == Stop::Moves && at.state.asked == at.side(id);
  SceneCounter shown{.handle = handle_of(id),
                     .side = at.side(id),
                     .hex = unit.hex,
                     .face = counter_face(at.type(id), unit.bp),
                     .facing = at.all_round(id) ? std::nullopt : std::optional(facing_of(unit.facing)),
                     .spent = moving && (unit.turn.spent >= whole_move || unit.turn.halted || at.engaged(id)),
                     .name = counter.name.empty() ? counter.label : counter.name,
                     .details = details(at, id, viewer),
                     .shape = leader ? std::nullopt : std::optional(unit.shape)};
  if (leader) shown.face.factors = fmt::format("+{}", at.rating(id));
  shown.face.badges = badges(at, id);
  return shown;
}

void add_arrows(const Position& at, Side viewer, Situation& now) {
  for (const Side side : both_sides) {
    for (const UnitId id : at.troops(side)) {
      const Doings& doings = at.unit(id).turn;
      if (doings.charged != nowhere) now.arrows.push_back({at.hex(id), doings.charged});
      const bool shown = at.state.stop == Stop::Aims ? side == at.state.asked : at.state.unit == id;
      if (doings.aim && shown) now.arrows.push_back({at.hex(id), at.hex(*doings.aim), true});
    }
  }
  for (const CorpsId id : at.formations(viewer)) {
    const std::optional<UnitId> head = at.figurehead(id);
    if (!head) continue;
    const auto add = [&](Command command, bool tentative) {
      now.arrows.push_back({at.hex(*head), command.point == nowhere ? at.hex(*head) : command.point, false,
                            capitalised(std::string(task_names[at_index(command.task)])), tentative});
    };
    const Corps& corps = at.corps(id);
    if (corps.briefed || !corps.sent) add(corps.order, false);
    if (corps.sent) add(*corps.sent, corps.briefed);
  }
}

Hex target_of(const Position& at) {
  const State& state = at.state;
  if (state.stop == Stop::FireRoll) return at.hex(*at.unit(*state.unit).turn.aim);
  if (state.stop == Stop::Lend) return at.hex(*at.figurehead(*state.formation));
  if (state.stop == Stop::Square || state.stop == Stop::SquareRoll) return at.hex(*state.unit);
  return state.hex;
}

std::vector<Track> tracks(const Position& at, Side viewer) {
  const std::optional<Side> first = at.state.first;
  std::vector<Track> all{{"You go", !first ? "–" : (first == viewer ? "1st" : "2nd"),
                          "The first side charges and moves first in this turn"}};
  add_objectives_track(all, at.state.ledger, viewer);
  return all;
}

}  // namespace

CounterFace counter_face(const UnitType& type, int bp) {
  const Counter& counter = *type.counter;
  if (type.arm == Arm::Leader)
    return {.look = counter.look, .label = counter.label, .factors = fmt::format("+{}", type.rating)};
  return {.look = counter.look,
          .label = counter.label,
          .factors = fmt::format("{}·{}", type.cv, bp),
          .steps = bp,
          .full_steps = counter.steps};
}

Scene CorpsRules::present(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const State& state = at.state;
  const bool reacting = state.stop == Stop::Square || state.stop == Stop::SquareRoll;
  Scene scene{.situation = {
                  .turn = state.turn,
                  .night = setup_.scenario->calendar.is_night(state.turn),
                  .active = reacting ? enemy(state.asked) : state.asked,
                  .phases = {"Initiative", "Charge", "Move", "Fire", "Melee", "Leaders", "Orders", "Morale"},
                  .phase = static_cast<int>(phase_of(state)),
                  .tracks = tracks(at, seen.viewer),
                  .prompt = prompt(seen),
                  .target = target_of(at)}};
  add_arrows(at, seen.viewer, scene.situation);
  for (const Side side : both_sides)
    scene.situation.tallies[side] = state.ledger.tally(*setup_.scenario, side);
  for (std::size_t place = 0; place < state.units.size(); ++place) {
    const auto id = static_cast<UnitId>(place);
    if (at.unit(id).present()) scene.counters.push_back(counter_of(at, id, seen.viewer));
    if (at.unit(id).place == Place::Lost)
      scene.situation.tallies[at.side(id)].units_lost.push_back(at.label(id));
  }
  for (const Marker& marker : setup_.scenario->markers)
    scene.markers.push_back({MarkerLook::Trench, marker.hex, marker.side, 0, marker.name,
                             "Redoubt: +2 in melee, and fire at it is halved"});
  for (SceneMarker& flag : state.ledger.markers(*setup_.scenario)) scene.markers.push_back(std::move(flag));
  return scene;
}

}  // namespace setpiece::corps
