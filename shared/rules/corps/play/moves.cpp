// Rule 4: a side moves, turns and reforms its units.
#include "rules/corps/movement.hpp"
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

constexpr int all_facings = 0b111111;
constexpr std::array shapes{Shape::Line, Shape::Column, Shape::Square, Shape::March, Shape::Limbered};

int bit(Corner corner) {
  return 1 << static_cast<int>(corner);
}

bool can_reform(const Position& at, UnitId id) {
  return at.unit(id).turn.spent + reform_cost <= whole_move;
}

std::string shape_label(Arm arm, Shape shape) {
  if (arm == Arm::Artillery && shape != Shape::March) return shape == Shape::Line ? "Unlimber" : "Limber";
  return capitalised(std::string(shape_names[at_index(shape)]));
}

void offer_moves(const Position& at, UnitId id, Options& offers) {
  const Unit& unit = at.unit(id);
  const Handle handle = handle_of(id);
  if (at.engaged(id) || at.retreating(id)) return;
  if (can_move(at, id)) offers.push_back({{verb::move, handle}, Gesture::MoveUnit, "Move"});
  if (at.arm(id) == Arm::Leader) return;
  for (const Corner corner : corners) {
    const bool free = (unit.turn.free_facings & bit(corner)) != 0;
    if (corner != unit.facing && !at.all_round(id) && (free || can_reform(at, id)))
      offers.push_back({{verb::face, handle, nowhere, facing_of(corner)},
                        Gesture::FaceUnit,
                        free ? "Wheel" : "Reform facing",
                        free});
  }
  if (!unit.turn.free_shape && !can_reform(at, id)) return;
  const bool near = at.nearest(enemy(at.side(id)), unit.hex) <= at.numbers.march_distance;
  const auto barred = [&](Shape shape) {
    return shape == Shape::March ? near : shape == Shape::Square && at.in_buildings(id);
  };
  for (const Shape shape : shapes)
    if (shape != unit.shape && can_form(at.arm(id), shape) && !barred(shape))
      offers.push_back({.action = {verb::of(shape), handle},
                        .gesture = Gesture::FormUnit,
                        .label = shape_label(at.arm(id), shape),
                        .shape = shape});
}

/// Play::ask, without a search for moves while any unit can still turn.
bool ask_moves(Play& play, Side side) {
  play.wait(Stop::Moves, side);
  const auto can_turn = [&](UnitId id) {
    return play.unit(id).present() && can_reform(play, id) && !play.all_round(id) && !play.retreating(id) &&
           !play.engaged(id);
  };
  return std::ranges::any_of(play.setup.armies[side], can_turn) || play.ask(Stop::Moves, side);
}

void end_moves(Play& play, Side side) {
  for (const CorpsId id : play.formations(side)) press_attack(play, id);
  if (side == play.state.first) return begin_moves(play, enemy(side));
  begin_fire(play);
}

void move(Play& play, UnitId id, Hex to) {
  const Route route = *move_route(play, id, to);
  Unit& unit = play.change(id);
  unit.shape = moving_shape(play, id);
  unit.facing = route.facing;
  unit.turn.spent = route.spent;
  unit.turn.free_facings = route.free_facings;
  unit.turn.free_shape = false;
  unit.turn.halted = route.halted;
  play.travel(id, route.path, "moves to", "4.1");
}

// Rule 4.3: one reform may change both shape and facing, in either order.
void face(Play& play, UnitId id, Corner corner) {
  Unit& unit = play.change(id);
  if ((unit.turn.free_facings & bit(corner)) == 0) {
    unit.turn.spent += reform_cost;
    unit.turn.free_shape = true;
  }
  unit.turn.free_facings = 0;
  unit.facing = corner;
}

void form(Play& play, UnitId id, Shape shape) {
  Unit& unit = play.change(id);
  if (!std::exchange(unit.turn.free_shape, false)) {
    unit.turn.spent += reform_cost;
    unit.turn.free_facings = all_facings;
  }
  unit.shape = shape;
  play.note(unit.hex, "4.3", [&] {
    if (play.arm(id) == Arm::Artillery && shape != Shape::March)
      return fmt::format("{} {}", play.labels({id}), shape == Shape::Line ? "unlimbers" : "limbers up");
    return fmt::format("{} forms {}", play.labels({id}),
                       shape == Shape::March ? "for the march" : shape_names[at_index(shape)]);
  });
}

void act(Play& play, const Action& action) {
  const Side side = play.state.asked;
  const auto id = static_cast<UnitId>(action.unit);
  if (action.verb == verb::move) {
    move(play, id, action.hex);
  } else if (action.verb == verb::face) {
    face(play, id, static_cast<Corner>(index(*action.facing)));
  } else if (action.verb != verb::pass) {
    form(play, id, *std::ranges::find(shapes, action.verb, [](Shape shape) { return verb::of(shape); }));
  }
  if (action.verb == verb::pass || !ask_moves(play, side)) end_moves(play, side);
}

}  // namespace

void begin_moves(Play& play, Side side) {
  bring_arrivals(play, side);
  if (!brief(play, side)) open_moves(play, side);
}

void open_moves(Play& play, Side side) {
  for (const CorpsId id : play.formations(side))
    if (play.corps(id).order.task == Task::Retreat) retreat(play, id);
  if (!ask_moves(play, side)) end_moves(play, side);
}

const Procedure moves{
    .prompt = [](const Position& /*at*/) -> std::string {
      return "Move your units and leaders. A change of formation, or a sharp turn, takes half a move.";
    },
    .offer =
        [](const Position& /*at*/, Options& offers) {
          offers.push_back({{verb::pass}, Gesture::Pass, "End movement"});
        },
    .offer_unit = offer_moves,
    .reach = move_reach,
    .why_not = [](const Position& at, UnitId id, Hex hex) -> Why {
      if (hex != nowhere) return move_route(at, id, hex) ? Why() : why_not_move(at, id, hex);
      return bar_move(at, id).value_or(
          Refusal{"It has nowhere to go with the movement that it has left, and under its orders.", "4.2"});
    },
    .act = act,
};

}  // namespace setpiece::corps
