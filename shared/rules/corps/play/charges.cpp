// Rule 3: declaring charges, forming square, and going in.
#include "rules/corps/combat.hpp"
#include "rules/corps/movement.hpp"
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

Units declared(const Position& at, Side side) {
  Units units = at.troops(side);
  std::erase_if(units, [&](UnitId id) { return at.unit(id).turn.contact == nowhere; });
  return units;
}

void go_in(Play& play, Side side) {
  for (const UnitId id : declared(play, side)) {
    const Doings charge = play.unit(id).turn;
    const Route route = charge_route(play, id, charge.charged, charge.contact)
                            .value_or(Route{{play.hex(id), charge.contact},
                                            play.setup.towards(charge.contact, charge.charged)});
    play.travel_with_leaders(id, route.path, "charges to", "3.2");
    Unit& unit = play.change(id);
    unit.facing = route.facing;
    unit.turn.contact = nowhere;
    unit.turn.spent = whole_move;
  }
  if (side == play.state.first) return begin_charges(play, enemy(side));
  begin_moves(play, *play.state.first);
}

void next_square(Play& play, Side charging) {
  for (const UnitId id : play.troops(enemy(charging)))
    if (may_form_square(play, id)) return play.wait(Stop::Square, id);
  go_in(play, charging);
}

void offer_charge(const Position& at, UnitId id, Options& offers) {
  const bool has_declared = at.unit(id).turn.contact != nowhere;
  const auto open = [&](Hex target) { return charge_route(at, id, target).has_value(); };
  if (std::ranges::any_of(charge_prospects(at, id), open))
    offers.push_back({{verb::charge, handle_of(id)}, Gesture::AimUnit, "Charge", has_declared});
  if (has_declared) offers.push_back({{verb::cancel, handle_of(id)}, Gesture::UnitButton, "Call off"});
}

void declare(Play& play, const Action& action) {
  const Side side = play.state.asked;
  if (action.verb == verb::pass) {
    for (const UnitId id : declared(play, side)) {
      const Doings& charge = play.unit(id).turn;
      play.note(charge.charged, "3.1", [&] {
        return fmt::format("{} declares a charge at {}{}", play.label(id),
                           play.labels(play.troops_in(charge.charged)),
                           charge.flank ? ", from behind the flank" : "");
      });
    }
    return next_square(play, side);
  }
  const auto id = static_cast<UnitId>(action.unit);
  const bool charges_now = action.verb == verb::charge;
  const Hex contact = charges_now ? charge_route(play, id, action.hex)->path.back() : nowhere;
  Doings& charge = play.change(id).turn;
  charge.charged = charges_now ? action.hex : nowhere;
  charge.contact = contact;
  charge.flank = charges_now && play.flanked_from(play.troops_in(action.hex).front(), play.hex(id));
  play.now.unit = charges_now ? std::optional(id) : std::nullopt;
}

bool may_try(const Position& at) {
  return may_form_square(at, *at.state.unit);
}

void roll_square(Play& play, const Roll& roll) {
  const UnitId id = *play.state.unit;
  const int need = square_need(play, id);
  const bool formed = total(roll) <= need;
  play.thrown(roll, play.hex(id), "3.3", [&] {
    return Pool{.name = "Square: " + play.label(id),
                .need = need,
                .note = fmt::format("It needs {} or less", need),
                .at_most = true};
  });
  play.so(play.hex(id), "3.3", [&] {
    return fmt::format("{} {}", play.label(id),
                       formed ? "forms square" : "is caught before it can form square");
  });
  if (formed) play.change(id).shape = Shape::Square;
  play.change(id).turn.tested = true;
  next_square(play, enemy(play.side(id)));
}

}  // namespace

void begin_charges(Play& play, Side side) {
  if (!play.ask(Stop::Charges, side)) go_in(play, side);
}

const Procedure charges{
    .prompt = [](const Position& at) -> std::string {
      return declared(at, at.state.asked).empty() ? "To declare a charge, click a unit and then its target."
                                                  : "Declare more charges, or send these in.";
    },
    .offer =
        [](const Position& at, Options& offers) {
          const int number = count(declared(at, at.state.asked));
          offers.push_back({{verb::pass},
                            Gesture::Pass,
                            number == 0 ? "No charges" : "Send in " + counted(number, "charge")});
        },
    .offer_unit = offer_charge,
    .reach = [](const Position& at, UnitId id) { return aimed_at(at, id, charge_targets(at, id)); },
    .why_not = [](const Position& at, UnitId id, Hex hex) -> Why {
      if (hex != nowhere) return charge_route(at, id, hex) ? Why() : why_not_charge(at, id, hex);
      return bar_charge(at, id).value_or(
          Refusal{"No enemy that it can reach is in its front arc and in sight.", "3.1"});
    },
    .act = declare,
};

const Procedure square{
    .fits = may_try,
    .prompt =
        [](const Position& at) {
          const UnitId id = *at.state.unit;
          return fmt::format(
              "{} is charged by cavalry. It forms square on {} or less, and otherwise stays as it is.",
              at.label(id), square_need(at, id));
        },
    .offer =
        [](const Position& at, Options& offers) {
          const Shape shape = at.unit(*at.state.unit).shape;
          offers = {{{verb::confirm}, Gesture::Confirm, "Form square"},
                    {{verb::pass}, Gesture::Pass, fmt::format("Stay in {}", shape_names[at_index(shape)])}};
        },
    .act =
        [](Play& play, const Action& action) {
          const UnitId id = *play.state.unit;
          if (action.verb == verb::confirm) return play.wait(Stop::SquareRoll, id);
          play.change(id).turn.tested = true;
          next_square(play, enemy(play.side(id)));
        },
};

const Procedure square_roll{
    .fits = may_try,
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, 1, "forming square"};
        },
    .resolve = roll_square,
};

}  // namespace setpiece::corps
