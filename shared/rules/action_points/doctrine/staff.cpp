#include "rules/action_points/doctrine/staff.hpp"

#include "rules/action_points/play/procedures.hpp"
#include "rules/script.hpp"

namespace setpiece::action_points {

Staff::Staff(const Setup& battle, const State& position, Side side, const Temper& manner,
             const std::vector<Order>* orders)
    : Position(battle, position),
      us(side),
      them(enemy(side)),
      temper(manner),
      standing_(orders),
      atlas_(Atlas::of(battle)) {}

const Order* Staff::standing_order(BaseId id) const {
  if (standing_ == nullptr) return nullptr;
  const auto found = std::ranges::find(*standing_, static_cast<Handle>(recruit(id).placement), &Order::unit);
  return found == standing_->end() ? nullptr : &*found;
}

bool Staff::commands(BaseId id) const {
  return side(id) == us && (standing_ == nullptr || standing_order(id) != nullptr);
}

bool Staff::commands_all(const Bases& some) const {
  return std::ranges::all_of(some, [this](BaseId id) { return commands(id); });
}

bool Staff::supreme() const {
  return commands_all(bases([this](BaseId id) { return side(id) == us && kind(id) != Kind::Helicopter; }));
}

std::optional<Order> Staff::directive(BaseId id) const {
  const std::size_t placement = recruit(id).placement;
  Order order{static_cast<Handle>(placement), Stance::Free};
  if (const Order* given = standing_order(id)) order = *given;
  if (order.stance == Stance::Free) {
    const auto concerns = [&](const Goal& each) { return has(atlas_.named(setup, each.units), placement); };
    if (const Goal* goal = goal_in_force(*setup.scenario, state.turn, concerns))
      order = {order.unit, goal->stance, goal->hex};
  }
  if (order.stance == Stance::Free) return std::nullopt;
  if (order.stance == Stance::Dig) order.stance = Stance::Hold;
  if (!setup.scenario->in_play(order.goal)) order.goal = nowhere;
  return order;
}

Task Staff::task(const Plan& plan, BaseId id) const {
  const auto planned =
      std::ranges::find(plan.orders, static_cast<Handle>(recruit(id).placement), &Order::unit);
  return task(planned == plan.orders.end() ? nullptr : &*planned, id);
}

Task Staff::task(const Order* planned, BaseId id) const {
  const std::optional<Order> ordered = directive(id);
  if (ordered && ordered->goal != nowhere) return {ordered->stance, ordered->goal, true};
  if (ordered && ordered->stance != Stance::Attack) return {ordered->stance, base(id).hex, true};
  if (planned == nullptr || !setup.scenario->in_play(planned->goal)) return {Stance::Hold, base(id).hex};
  return {planned->stance, planned->goal};
}

int Staff::price(BaseId id) const {
  const Arm arm = arm_of(kind(id));
  const int award =
      arm == Arm::General ? numbers.general_points : (arm == Arm::Troops ? 0 : numbers.gun_points);
  const int points = setup.scenario->sides[enemy(side(id))].points_a_step + award;
  return (point * points + temper.usefulness * worth(id)) * (side(id) == us ? temper.thrift : temper.zeal) /
         100;
}

int Staff::stake(std::size_t objective) const {
  const Objective& each = setup.scenario->objectives[objective];
  const int points = each.points[us] + each.points[them] +
                     (each.points_a_turn[us] + each.points_a_turn[them]) * (time_left() / whole_turn);
  // More would change no choice, and might overflow.
  constexpr int most = 200;
  return point * std::clamp(points, 0, most);
}

int Staff::relief(UnitId id) const {
  const int lying = markers(id);
  if (lying == 0) return 0;
  const bool shaken = leaderless(id) || count(of(id)) <= numbers.few_bases + 1;
  return lying >= (shaken ? 2 : 3) ? temper.casualty : temper.casualty * lying / 4;
}

int Staff::time_left() const {
  // A sheet whose last step is always the countdown throws for it in both sides' turns.
  const int a_turn = sheet.steps().back().begin == &begin_countdown ? 70 : 35;
  const int by_countdown = whole_turn + std::max(state.countdown - 2, 0) * whole_turn * 10 / a_turn;
  return std::min(by_countdown, whole_turn * (setup.scenario->calendar.turns - state.turn + 1));
}

int Staff::lead() const {
  Ledger ledger = state.ledger;
  for (int turn = 0; !state.over && turn < time_left() / whole_turn; ++turn) ledger.end_turn(*setup.scenario);
  const int score = ledger.outcome(*setup.scenario).score;
  return us == Side::First ? score : -score;
}

int Staff::winning_lead() const {
  const std::vector<VictoryLevel>& levels = setup.scenario->levels;
  return levels.empty() ? 1
                        : std::max(std::ranges::min_element(levels, {}, &VictoryLevel::margin)->margin, 1);
}

bool Staff::sees(Hex from, Hex to) const {
  return distance(from, to) <= 1 ||
         (atlas_.in_sight(setup, from, to) && !in_sirocco(from) && !in_sirocco(to));
}

}  // namespace setpiece::action_points
