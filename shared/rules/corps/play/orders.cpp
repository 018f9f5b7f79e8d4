// Rule 8: orders are written in secret, and then rolled for.
#include "rules/corps/combat.hpp"
#include "rules/corps/play/play.hpp"
#include "rules/script.hpp"

namespace setpiece::corps {
namespace {

constexpr std::array tasks{Task::Attack, Task::Hold, Task::Move, Task::Reserve, Task::Retreat};
/// How far off the point of an order may be.
constexpr int furthest_point = 60;

/// The corps that this counter takes orders for, if it can have new ones at this stop.
std::optional<CorpsId> orderable(const Position& at, UnitId id) {
  const std::optional<CorpsId> corps = at.type(id).corps;
  if (!corps || at.figurehead(*corps) != id || at.corps(*corps).broken ||
      at.state.turn < at.type(*corps).held_until)
    return std::nullopt;
  return at.corps(*corps).briefed == (at.state.stop == Stop::Orders) ? corps : std::nullopt;
}

/// Rule 8.1: the scenario's goal for it, or else to attack or hold the nearest objective.
Command usual_order(const Position& at, CorpsId id) {
  const Scenario& scenario = *at.setup.scenario;
  const Hex here = at.hex(*at.figurehead(id));
  const Goal* latest = goal_in_force(scenario, at.state.turn,
                                     [&](const Goal& goal) { return goal.units == at.type(id).name; });
  if (latest != nullptr && latest->stance == Stance::Rest)
    return latest->hex == nowhere ? Command{} : Command{Task::Move, latest->hex};
  if (latest != nullptr && latest->stance == Stance::Hold)
    return {Task::Hold, latest->hex == nowhere ? here : latest->hex};
  if (latest != nullptr && latest->stance == Stance::Attack && latest->hex != nowhere)
    return {Task::Attack, latest->hex};
  if (scenario.objectives.empty()) return {Task::Hold, here};
  const auto nearest = std::ranges::min_element(
      scenario.objectives, {}, [&](const Objective& each) { return at.distance(here, each.hex); });
  return {at.state.ledger.holders[nearest - scenario.objectives.begin()] == at.type(id).side ? Task::Hold
                                                                                             : Task::Attack,
          nearest->hex};
}

void offer_orders(const Position& at, UnitId id, Options& offers) {
  const std::optional<CorpsId> own = orderable(at, id);
  if (!own) return;
  const Corps& corps = at.corps(*own);
  const Task coming = corps.sent.value_or(corps.order).task;
  for (const Task task : tasks) {
    const bool has_point = task != Task::Reserve && task != Task::Retreat;
    if (!has_point && task == coming) continue;
    const int ways = ways_to_make(order_need(order_case(at, *own, task), at.numbers));
    offers.push_back({{verb::of(task), handle_of(id)},
                      has_point ? Gesture::AimUnit : Gesture::UnitButton,
                      capitalised(std::string(task_names[at_index(task)])) +
                          (corps.briefed ? fmt::format(" {}%", (100 * ways + 18) / 36) : "")});
  }
  if (corps.sent)
    offers.push_back({{verb::cancel, handle_of(id)}, Gesture::UnitButton, "Keep the old order"});
}

Reach points(const Position& at, UnitId id) {
  std::vector<Hex> hexes = at.setup.grid().within(at.hex(id), furthest_point);
  std::erase_if(hexes, [&](Hex hex) { return !at.setup.scenario->in_play(hex); });
  return aimed_at(at, id, hexes);
}

Why why_no_order(const Position& at, UnitId id, Hex hex) {
  if (hex != nowhere) {
    if (!at.setup.scenario->in_play(hex)) return Refusal{"That is outside the battlefield."};
    return at.distance(at.hex(id), hex) > furthest_point ? Why({"That is too far off for an order.", "8.1"})
                                                         : Why();
  }
  const std::optional<CorpsId> corps = at.type(id).corps;
  if (!corps)
    return Refusal{"He sends the orders. Click the leader of the corps that is to have one.", "8.1"};
  const std::optional<UnitId> head = at.figurehead(*corps);
  if (!head || at.corps(*corps).broken) return Refusal{"That corps is beyond orders.", "9.3"};
  if (at.state.turn < at.type(*corps).held_until)
    return Refusal{fmt::format("{} is held under its orders until {}.", at.type(*corps).name,
                               at.setup.scenario->calendar.time_text(at.type(*corps).held_until)),
                   "8.1"};
  if (head != id)
    return Refusal{fmt::format("Orders go to the whole corps: click {}.", at.label(*head)), "8.1"};
  return Refusal{"It has its orders. They can be changed in the orders phase.", "8.3"};
}

void write_order(Play& play, const Action& action) {
  Corps& corps = play.change(*play.type(static_cast<UnitId>(action.unit)).corps);
  corps.sent.reset();
  if (action.verb == verb::cancel) return;
  const Command command{*std::ranges::find(tasks, action.verb, [](Task task) { return verb::of(task); }),
                        action.hex};
  if (command != corps.order) corps.sent = command;
}

void announce(Play& play, CorpsId id) {
  const Command order = play.corps(id).order;
  const std::optional<Side> only =
      order.task == Task::Retreat ? std::nullopt : std::optional(play.type(id).side);
  play.note(
      order.point, "8.2", [&] { return fmt::format("{} is to {}", play.type(id).name, play.words(order)); },
      only);
}

void take_first_orders(Play& play, Side side) {
  for (const CorpsId id : play.formations(side)) {
    Corps& corps = play.change(id);
    if (corps.briefed || !play.figurehead(id)) continue;
    corps = {.order = corps.sent.value_or(corps.order), .briefed = true};
    announce(play, id);
  }
}

void end_briefing(Play& play) {
  const Side side = play.state.asked;
  take_first_orders(play, side);
  if (play.state.first) return open_moves(play, side);
  if (side == Side::Second || !brief(play, Side::Second)) play.wait(Stop::InitiativeRoll, Side::First);
}

/// The first corps after this one, in the order of the sides' turns, that has an order on its way.
void next_order_roll(Play& play, std::optional<CorpsId> after) {
  for (const Side side : play.in_turn_order()) {
    for (const CorpsId id : play.formations(side)) {
      if (!after && play.corps(id).sent && play.figurehead(id)) return play.wait(Stop::OrderRoll, id);
      if (after == id) after.reset();
    }
  }
  begin_morale(play);
}

void after_orders(Play& play, Side side) {
  if (side != play.state.first || !play.ask(Stop::Orders, enemy(side))) next_order_roll(play, std::nullopt);
}

void roll_order(Play& play, const Roll& roll) {
  const CorpsId id = *play.state.formation;
  Corps& corps = play.change(id);
  const OrderCase order = order_case(play, id, corps.sent->task);
  const int need = order_need(order, play.numbers);
  const Hex hex = play.hex(*play.figurehead(id));
  play.thrown(
      roll, hex, "8.3",
      [&] {
        return Pool{.name = "Orders: " + play.type(id).name,
                    .note = fmt::format("It needs a total of {}", need),
                    .working = order.easy ? std::vector<Modifier>()
                                          : modifiers_of(order_score(order, play.numbers).working, "8.3")};
      },
      play.state.asked);
  if (total(roll) >= need) {
    corps.order = *std::exchange(corps.sent, std::nullopt);
    announce(play, id);
  } else {
    play.so(
        hex, "8.3",
        [&] {
          return fmt::format("The order does not get through to {}. It will be sent again",
                             play.type(id).name);
        },
        play.state.asked);
  }
  next_order_roll(play, id);
}

}  // namespace

bool brief(Play& play, Side side) {
  bool any = false;
  for (const CorpsId id : play.formations(side)) {
    if (play.corps(id).briefed || !play.figurehead(id)) continue;
    play.change(id).order = usual_order(play, id);
    any = true;
  }
  if (any && play.ask(Stop::Briefing, side)) return true;
  take_first_orders(play, side);
  return false;
}

void begin_orders(Play& play) {
  if (!play.ask(Stop::Orders, *play.state.first)) after_orders(play, *play.state.first);
}

const Procedure briefing{
    .prompt = [](const Position& /*at*/) -> std::string {
      return "First orders need no roll. To change one, click the leader, the order and then its point.";
    },
    .offer =
        [](const Position& /*at*/, Options& offers) {
          offers.push_back({{verb::pass}, Gesture::Pass, "Give these orders"});
        },
    .offer_unit = offer_orders,
    .reach = points,
    .why_not = why_no_order,
    .act =
        [](Play& play, const Action& action) {
          action.verb == verb::pass ? end_briefing(play) : write_order(play, action);
        },
};

const Procedure orders{
    .prompt = [](const Position& /*at*/) -> std::string {
      return "To send a new order, click the leader, the order and then its point. It must be rolled for.";
    },
    .offer =
        [](const Position& at, Options& offers) {
          const auto sent =
              static_cast<int>(std::ranges::count_if(at.formations(at.state.asked), [&](CorpsId id) {
                return at.corps(id).sent && at.figurehead(id);
              }));
          offers.push_back(
              {{verb::pass}, Gesture::Pass, sent == 0 ? "No new orders" : "Send " + counted(sent, "order")});
        },
    .offer_unit = offer_orders,
    .reach = points,
    .why_not = why_no_order,
    .act =
        [](Play& play, const Action& action) {
          action.verb == verb::pass ? after_orders(play, play.state.asked) : write_order(play, action);
        },
};

const Procedure order_roll{
    .fits =
        [](const Position& at) {
          return at.corps(*at.state.formation).sent && at.figurehead(*at.state.formation);
        },
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, 2, "a change of orders"};
        },
    .resolve = roll_order,
};

}  // namespace setpiece::corps
