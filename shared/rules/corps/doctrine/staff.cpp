#include "rules/corps/doctrine/staff.hpp"
#include "rules/script.hpp"

namespace setpiece::corps {
namespace {

constexpr int last_turns = 4;

std::optional<Mission> mission_of(const Scenario& scenario, Stance stance, Hex goal) {
  if (stance == Stance::Free) return std::nullopt;
  return Mission{stance == Stance::Dig ? Stance::Hold : stance, scenario.in_play(goal) ? goal : nowhere};
}

}  // namespace

Staff::Staff(const Setup& battle, const State& position, Side side, const Temper& weights,
             const std::vector<Order>* orders)
    : Position(battle, position),
      us(side),
      them(enemy(side)),
      temper(weights),
      atlas(Atlas::of(*this)),
      standing_(orders) {}

bool Staff::commands(UnitId id) const {
  return side(id) == us && (standing_ == nullptr ||
                            std::ranges::find(*standing_, handle_of(id), &Order::unit) != standing_->end());
}

bool Staff::supreme() const {
  return std::ranges::all_of(present(setup.armies[us]), [this](UnitId id) { return commands(id); });
}

std::optional<Mission> Staff::standing_order(UnitId id) const {
  if (standing_ == nullptr) return std::nullopt;
  const auto found = std::ranges::find(*standing_, handle_of(id), &Order::unit);
  return found == standing_->end() ? std::nullopt : mission_of(*setup.scenario, found->stance, found->goal);
}

std::optional<Mission> Staff::goal_for(const std::string& name) const {
  const Goal* latest =
      goal_in_force(*setup.scenario, state.turn, [&](const Goal& goal) { return goal.units == name; });
  return latest == nullptr ? std::nullopt : mission_of(*setup.scenario, latest->stance, latest->hex);
}

Mission Staff::mission(UnitId id) const {
  std::optional<Mission> given = standing_order(id);
  if (!given) given = goal_for(type(id).counter->id);
  if (given && given->goal != nowhere) return *given;
  if (given && given->stance != Stance::Attack) return {given->stance, unit(id).turn.start};
  const Command command = order(id);
  if (command.point == nowhere) return {Stance::Rest, unit(id).turn.start};
  if (command.task == Task::Move) return {Stance::Rest, command.point};
  // What is to be held must first be retaken, and what has been taken must be held.
  if (const std::optional<std::size_t> objective = objective_at(command.point))
    return {state.ledger.holders[*objective] == us ? Stance::Hold : Stance::Attack, command.point};
  return {command.task == Task::Attack ? Stance::Attack : Stance::Hold, command.point};
}

bool Staff::spent(UnitId id) const {
  return 3 * unit(id).bp <= type(id).counter->steps;
}

int Staff::strength(UnitId id) const {
  return arm(id) == Arm::Leader ? 0 : unit(id).bp * (type(id).cv + 2);
}

std::optional<std::size_t> Staff::objective_at(Hex place) const {
  const std::vector<Objective>& objectives = setup.scenario->objectives;
  const auto found = std::ranges::find(objectives, place, &Objective::hex);
  return found == objectives.end() ? std::nullopt : std::optional<std::size_t>(found - objectives.begin());
}

int Staff::stake(std::size_t objective) const {
  const Objective& each = setup.scenario->objectives[objective];
  return std::max(each.points[us] + each.points[them] +
                      turns_left() * (each.points_a_turn[us] + each.points_a_turn[them]),
                  0);
}

int Staff::prize(Hex place) const {
  const std::optional<std::size_t> objective = objective_at(place);
  if (!objective) return 0;
  std::int64_t greatest = 1;
  for (std::size_t each = 0; each < state.ledger.holders.size(); ++each)
    greatest = std::max<std::int64_t>(greatest, stake(each));
  // Even a small one is worth a garrison.
  const auto value =
      static_cast<int>(temper.prize * (greatest + 2 * std::int64_t{stake(*objective)}) / (3 * greatest));
  return value * (2 + std::max(last_turns + 1 - turns_left(), 0)) / 2;
}

int Staff::lead() const {
  const Scenario& scenario = *setup.scenario;
  const int score = state.ledger.outcome(scenario).score * (us == Side::First ? 1 : -1);
  if (state.stop == Stop::Over) return score;
  // Each objective may yet pass to the side that is stronger round it.
  std::int64_t shift = 0;
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    const Objective& objective = scenario.objectives[at];
    const std::optional<Side> holder = state.ledger.holders[at];
    PerSide<std::int64_t> force;
    for (const Side each : both_sides)
      for (const UnitId id : troops(each))
        if (!retreating(id) && distance(hex(id), objective.hex) <= turns_left() * numbers.foot_move / 2)
          force[each] += strength(id) * (holder == each ? 3 : 2);
    const std::int64_t all = force[us] * force[us] + force[them] * force[them];
    for (const Side each : both_sides) {
      const int now = holder == each ? 100 : 0;
      const std::int64_t then = all == 0 ? now : 100 * force[each] * force[each] / all;
      const std::int64_t gain = (then - now) * objective.points[each] +
                                (then + now) * objective.points_a_turn[each] * turns_left() / 2;
      shift += each == us ? gain : -gain;
    }
  }
  return score + static_cast<int>(shift / 100);
}

}  // namespace setpiece::corps
