#include "rules/platoon/doctrine/staff.hpp"

#include "rules/script.hpp"

namespace setpiece::platoon {
namespace {

constexpr int very_far = 999;

const Order* order_for(const std::vector<Order>& orders, UnitId id) {
  const auto found = std::ranges::find(orders, handle_of(id), &Order::unit);
  return found == orders.end() ? nullptr : &*found;
}

}  // namespace

Staff::Staff(const Setup& battle, const State& position, Side own, const Temper& weights,
             const std::vector<Order>* standing)
    : Position(battle, position),
      us(own),
      them(enemy(own)),
      temper(weights),
      friends(teams(us)),
      foes(teams(them)),
      marks(exposed(*this, us)),
      standing_(standing),
      atlas_(Atlas::of(*this)) {
  if (!waiting_teams(them).empty()) lairs = force(them).points;
  for (const UnitId id : foes)
    if (!unit(id).broken) lairs.push_back(hex(id));

  const int whole = std::max(setup.scenario->calendar.turns * numbers.longest_turn, 1);
  if (!winning()) press = std::clamp(temper.haste + temper.urgency * (whole - phases_left()) / whole, 0, 100);
}

bool Staff::commands(UnitId id) const {
  return side(id) == us && (standing_ == nullptr || order_for(*standing_, id) != nullptr);
}

bool Staff::supreme() const {
  return standing_ == nullptr || std::ranges::all_of(army(us), [this](UnitId id) { return commands(id); });
}

std::optional<Order> Staff::directive(UnitId id) const {
  Order order{handle_of(id), Stance::Free};
  if (const Order* given = standing_ != nullptr ? order_for(*standing_, id) : nullptr) order = *given;
  if (order.stance == Stance::Free) {
    const auto concerns = [&](const Goal& each) {
      return has(atlas_.named(setup, each.units), at_index(id));
    };
    if (const Goal* goal = goal_in_force(*setup.scenario, state.turn, concerns))
      order = {order.unit, goal->stance, goal->hex};
  }
  if (order.stance == Stance::Free) return std::nullopt;
  if (order.stance == Stance::Dig) order.stance = Stance::Hold;
  if (!setup.scenario->in_play(order.goal)) order.goal = nowhere;
  return order;
}

Duty Staff::duty(UnitId id) const {
  const std::optional<Order> ordered = directive(id);
  if (ordered && ordered->goal != nowhere) return {ordered->stance, ordered->goal, true};
  if (ordered && ordered->stance != Stance::Attack) return {ordered->stance, hex(id), true};
  const Order* planned = plan != nullptr ? order_for(plan->orders, id) : nullptr;
  if (planned == nullptr || !setup.scenario->in_play(planned->goal)) return {};
  return {planned->stance, planned->goal};
}

int Staff::lead() const {
  const int score = state.ledger.outcome(*setup.scenario).score;
  return us == Side::First ? score : -score;
}

bool Staff::winning() const {
  return state.ledger.outcome(*setup.scenario).winner == us;
}

int Staff::phases_left() const {
  return std::max((setup.scenario->calendar.turns - state.turn + 1) * numbers.longest_turn - state.phase, 0);
}

int Staff::stake(std::size_t objective) const {
  const Objective& prize = setup.scenario->objectives[objective];
  const int turns = setup.scenario->calendar.turns - state.turn + 1;
  return prize.points[us] + prize.points[them] +
         turns * (prize.points_a_turn[us] + prize.points_a_turn[them]);
}

bool Staff::decisive(std::size_t objective, Side of) const {
  return setup.camps[of].objectives_to_win > 0 && setup.scenario->objectives[objective].holder != of;
}

int Staff::power(const Unit& unit) const {
  const Kind sort = kind(unit);
  if (sort > Kind::ArmouredCar) return 0;
  const Weapon arm = weapon(unit);
  const int men = unit.figures();
  int made = arm == Weapon::Rifle ? man * men : (arm == Weapon::HandWeapons ? man / 4 : man / 2) * men;
  if (!is_small_arm(arm)) made += man * setup.tables.profile(arm).firepower / 2;
  if (sort == Kind::ArmouredCar) made *= 3;
  made = made * (3 + static_cast<int>(unit.quality)) / 4;
  return std::max(made - unit.felt_shock() * man / 3, 0) / (unit.broken ? 4 : 1);
}

Units Staff::waiting_teams(Side of) const {
  return units_where(
      [&](UnitId id) { return unit(id).place == Place::Waiting && side(id) == of && is_team(id); });
}

Gait Staff::gait(const Unit& unit) const {
  const Kind sort = kind(unit);
  if (sort >= Kind::Gun && sort <= Kind::Motorcar) return Gait::Wheels;
  if (sort != Kind::Section) return Gait::Foot;
  if (unit.boys > 0 || (unit.sticks > 0 && unit.leader.alive())) return Gait::Dynamite;
  return setup.camps[type(unit).side].crowbars > 0 ? Gait::Crowbars : Gait::Foot;
}

const Approach& Staff::approach(Hex goal, Gait way) const {
  return atlas_.approach(*this, goal, way);
}

int Staff::gap(Hex from, const std::vector<Hex>& hexes) const {
  int least = very_far;
  for (const Hex other : hexes) least = std::min(least, distance(from, other));
  return least;
}

int Staff::gap(Hex from, const Units& units) const {
  int least = very_far;
  for (const UnitId id : units) least = std::min(least, distance(from, hex(id)));
  return least;
}

}  // namespace setpiece::platoon
